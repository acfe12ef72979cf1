//! Layouts, drawn into memory.

mod board;
mod colours;
mod rooms;
mod screens;

use std::collections::BTreeSet;
use std::time::Duration;

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;
use tanchi_app::{
    App, Block, Choice, Command, FoodColour, FrontEnd, Input, Key, Language, Launch, Memory, Menu,
    Prompt, Screen, Setting, SnakeColour, Theme,
};
use tanchi_rules::{CellSize, Direction, Mode};
use unicode_width::UnicodeWidthStr;

use super::masonry::Wall;
use super::picture::{Picture, Shape};
use super::*;

const COLOUR: Display = Display { depth: Depth::True, has_half_blocks: true };

fn app_after(language: Language, commands: &[Command]) -> App {
    let mut app = App::new(Memory::default(), Launch::new(FrontEnd::Terminal, language)).unwrap();
    for &command in commands {
        app.handle(Duration::ZERO, Input::Command(command));
        app.tick(Duration::ZERO);
    }
    app
}

fn render(app: &App, display: Display, width: u16, height: u16) -> (Buffer, Drawn) {
    render_view(&app.view(), display, width, height)
}

fn render_view(view: &View, display: Display, width: u16, height: u16) -> (Buffer, Drawn) {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    let drawn = draw(view, display, &mut buffer);
    (buffer, drawn)
}

/// The rows as a terminal would show them, where a wide character covers the next cell.
fn rows(buffer: &Buffer) -> Vec<String> {
    let row = |cells: &[Cell]| {
        let mut text = String::new();
        for (x, cell) in cells.iter().enumerate() {
            text.extend((text.width() == x).then_some(cell.symbol()));
        }
        text
    };
    buffer.content.chunks(buffer.area.width.into()).map(row).collect()
}

/// Ways to reach every kind of screen.
fn tours() -> Vec<Vec<Command>> {
    use Command::*;
    let screens = [
        Screen::Keys,
        Screen::About,
        Screen::ConfirmQuit,
        Screen::HallOfFame,
        Screen::Daily,
        Screen::Backups,
        Screen::OwnLevels,
        Screen::Prompt(Prompt::Number(Setting::Speed)),
    ];
    let menus = [
        Menu::Settings,
        Menu::Versus,
        Menu::Twists,
        Menu::Choices(Setting::Mode),
        Menu::Choices(Setting::Speed),
    ];
    let sheets = |screen, count| {
        (0..count).map(move |sheet| {
            [vec![Open(screen)], vec![TurnSheet { forward: true }; sheet]].concat()
        })
    };
    (screens.into_iter().chain(menus.map(Screen::Menu)).map(|screen| vec![Open(screen)]))
        .chain(sheets(Screen::HowToPlay, 5))
        .chain(sheets(Screen::Puzzles, 8))
        .chain(sheets(Screen::Collection, 4))
        .chain(sheets(Screen::Campaign, 6))
        .chain([
            vec![],
            vec![SetUp],
            vec![Start],
            vec![Start, Start, Pause],
            vec![Start, Start, Back],
            vec![Start, Start, EndGame],
            vec![Start, Start, EndGame, WatchLastGame],
            vec![Start, Start, EndGame, Open(Screen::HallOfFame)],
            vec![Choose(Choice::Rivals(5)), StartVersus],
            vec![Choose(Choice::Rivals(5)), StartVersus, EndGame],
            vec![WatchAutopilot],
            vec![StartPuzzle(39)],
            vec![NewPuzzle],
            vec![NewLevel],
            vec![NewLevel, Back],
        ])
        .collect()
}

#[test]
fn every_screen_shows_all_of_its_text_at_80_by_24_in_both_languages() {
    for (language, tour) in Language::ALL
        .into_iter()
        .flat_map(|language| tours().into_iter().map(move |tour| (language, tour)))
    {
        let app = app_after(language, &tour);
        let (view, rows) = (app.view(), rows(&render(&app, COLOUR, 80, 24).0));
        let text = rows.join("\n");
        let mut wanted: Vec<String> =
            view.stats.iter().map(|stat| stat.label.clone()).take(5).collect();
        if let Some(page) = view.page {
            wanted.extend(
                page.items
                    .into_iter()
                    .filter(|item| item.columns.is_empty())
                    // Twenty twists fill the screen, and their list scrolls to its Back row.
                    .take(20)
                    .map(|item| item.label),
            );
            let facts = page.body.into_iter().flat_map(|block| match block {
                Block::Facts(facts) => facts,
                Block::TextBox(asked) => vec![(asked.label, asked.text)],
                _ => Vec::new(),
            });
            wanted
                .extend(facts.flat_map(|(label, value)| [label, text::wrap(&value, 56).remove(0)]));
            let borders = |edge: char| {
                rows.iter()
                    .filter(|row| row.contains(edge))
                    .map(|row| row.matches(edge).count())
                    .collect::<Vec<_>>()
            };
            assert!(borders('│').iter().all(|&count| count == 2), "a border is eaten:\n{text}");
        } else {
            wanted.extend(
                view.buttons
                    .into_iter()
                    .filter(|item| item.disabled.is_none())
                    .filter_map(|item| item.shortcut),
            );
        }
        assert_eq!(wanted.iter().find(|words| !text.contains(words.as_str())), None, "\n{text}");
    }
}

#[test]
fn no_size_of_terminal_makes_any_screen_panic() {
    let sides = [
        (0, 0),
        (1, 1),
        (2, 30),
        (49, 14),
        (50, 13),
        (50, 14),
        (51, 15),
        (62, 22),
        (79, 23),
        (81, 25),
        (200, 14),
        (100, 28),
        (131, 37),
        (50, 70),
    ];
    for (tour, theme) in tours()
        .into_iter()
        .flat_map(|tour| [Theme::Garden, Theme::Ascii].map(|theme| (tour.clone(), theme)))
    {
        let app = app_after(
            Language::Chinese,
            &[vec![Command::Choose(Choice::Theme(theme))], tour].concat(),
        );
        for (width, height) in sides {
            let has_room = render(&app, COLOUR, width, height).1.has_room;
            assert!(!has_room || (width >= SMALLEST.width && height >= SMALLEST.height));
        }
    }
}

/// How many columns and half rows the board's border spans.
fn board_span(app: &App, width: u16, height: u16) -> (usize, usize) {
    let wall = Palette::new(&app.view(), Depth::True).land.border.fill.at(Depth::True);
    let buffer = render(app, COLOUR, width, height).0;
    let halves = Rect::new(0, 0, width, 2 * height).positions();
    let in_wall = halves.filter(|at| board::dot_at(&buffer, 2 * at.x, 2 * at.y) == Some(wall));
    let (xs, ys): (BTreeSet<_>, BTreeSet<_>) = in_wall.map(|at| (at.x, at.y)).unzip();
    (xs.len(), ys.len())
}

#[test]
fn every_mode_at_every_size_fits_80_by_24_with_square_cells_and_grows_with_the_terminal() {
    for (mode, size) in
        Mode::ALL.into_iter().flat_map(|mode| CellSize::ALL.map(|size| (mode, size)))
    {
        let app = app_after(
            Language::English,
            &[
                Command::Choose(Choice::Mode(mode)),
                Command::Choose(Choice::Size(size)),
                Command::Start,
            ],
        );
        let cells =
            (usize::from(mode.board(size).width) + 2, usize::from(mode.board(size).height) + 2);
        let scales = [(80, 24), (200, 60)].map(|(width, height)| {
            let span = board_span(&app, width, height);
            let scale = span.0 / cells.0;
            assert_eq!(span, (scale * cells.0, scale * cells.1), "{mode:?} {size:?}");
            scale
        });
        assert!(0 < scales[0] && scales[0] < scales[1]);
    }
}

#[test]
fn the_head_shows_where_it_is_heading() {
    for size in [CellSize::Medium, CellSize::Large] {
        let mut app = app_after(
            Language::English,
            &[Command::Choose(Choice::Size(size)), Command::Start, Command::Start],
        );
        let before = render(&app, COLOUR, 80, 24).0;
        app.handle(Duration::ZERO, Input::Key(Key::Arrow(Direction::Up)));
        assert_ne!(render(&app, COLOUR, 80, 24).0, before);
    }
}

#[test]
fn head_body_food_and_floor_all_differ_in_every_pair_of_colours_at_every_depth() {
    for (snake, food) in
        SnakeColour::ALL[..4].iter().flat_map(|&snake| FoodColour::ALL.map(|food| (snake, food)))
    {
        let app = app_after(
            Language::English,
            &[
                Command::Choose(Choice::SnakeColour(snake)),
                Command::Choose(Choice::FoodColour(food)),
                Command::Start,
            ],
        );
        let picture = Picture::of(&app.view()).unwrap();
        let [head, body] = [0, 1].map(|back| {
            picture.at(tanchi_rules::Cell::new(picture.focus.x - back, picture.focus.y))
        });
        for depth in [Depth::Sixteen, Depth::Indexed, Depth::True] {
            let palette = Palette::new(&app.view(), depth);
            let colours = [head, body, Shape::Food, Shape::Floor, Shape::Wall(Wall::Border)]
                .map(|shape| palette.paint_of(shape).at(depth));
            assert_eq!(
                std::collections::HashSet::from(colours).len(),
                5,
                "{snake:?} {food:?} {depth:?}"
            );
        }
    }
}
