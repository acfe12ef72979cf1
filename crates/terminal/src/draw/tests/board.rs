//! What a player can read off the board, checked by reading the drawn characters back.

use std::collections::HashSet;

use ratatui_core::style::{Color, Modifier};
use tanchi_app::{Banner, BannerKind, Scenery};
use tanchi_levels::Level;
use tanchi_rules::{Cell as Square, Twist};

use super::*;
use crate::draw::mosaic::{BLOCKS, braille};

const DEPTHS: [Depth; 4] = [Depth::None, Depth::Sixteen, Depth::Indexed, Depth::True];

/// Two snakes that lie against themselves, with every kind of bend, and tails at two angles.
const COILS: &str = "\
snake = 7,3 llldddrurdruull
snake = 10,3 dddruuurdddruuu

################
#..............#
#..XXXH..HXXX..#
#..XXXX..XXXX..#
#..XXXX..XXXX..#
#..XXXX..XXXX..#
#..............#
################
";

fn app_on(level: &str, rivals: usize) -> App {
    let mut launch = Launch::new(FrontEnd::Terminal, Language::English);
    launch.game.level = Some(Level::parse("test", level.as_bytes()).unwrap());
    (launch.game.rivals, launch.game.seed) = (Some(rivals), Some(1));
    App::new(Memory::default(), launch).unwrap()
}

/// The view with nothing written over its board.
fn without_words(app: &App) -> View<'_> {
    let mut view = View { banner: None, ..app.view() };
    view.scene.iter_mut().flat_map(|scene| &mut scene.snakes).for_each(|look| look.label = None);
    view
}

/// The colour of one dot of the screen. Writing counts as its paper, and a shade as no colour.
/// In a terminal without colours, whatever is lit is white.
pub(super) fn dot_at(buffer: &Buffer, x: u16, y: u16) -> Option<Color> {
    let cell = &buffer[(x / 2, y / 4)];
    let symbol = cell.symbol().chars().next().filter(|&symbol| !"░▒".contains(symbol))?;
    let (ink, paper) = match cell.bg {
        _ if cell.modifier.contains(Modifier::REVERSED) => (Color::Reset, Color::White),
        Color::Reset => (Color::White, Color::Reset),
        paper => (cell.fg, paper),
    };
    let inked = match symbol {
        '⠀'..='⣿' => (0..=255).find(|&dots| braille(dots) == symbol),
        _ => BLOCKS.iter().find(|block| block.0 == symbol).map(|block| block.1),
    };
    Some(if inked.unwrap_or(0) >> (y % 4 * 2 + x % 2) & 1 == 1 { ink } else { paper })
}

/// Walks along a snake from its neck, going only where its colours cross from cell to cell. It
/// stops at a dead end or a fork.
fn follow(view: &View, seat: usize, display: Display, (width, height): (u16, u16)) -> Vec<Square> {
    let (buffer, drawn) = render_view(view, display, width, height);
    let placement = drawn.placement.unwrap();
    let paints = Palette::new(view, display.depth).snakes[seat];
    let colours = [paints.body, paints.band].map(|paint| paint.at(display.depth));
    let size = 2 * placement.scale;
    let is_snake = |cell: Square, x: u16, y: u16| {
        let origin = placement.area;
        dot_at(&buffer, 2 * origin.x + cell.x * size + x, 4 * origin.y + cell.y * size + y)
            .is_some_and(|colour| colours.contains(&colour))
    };
    let are_joined = |one: Square, other: Square| {
        let (first, second) =
            if one.x + one.y < other.x + other.y { (one, other) } else { (other, one) };
        (0..size).any(|along| match first.y == second.y {
            true => is_snake(first, size - 1, along) && is_snake(second, 0, along),
            false => is_snake(first, along, size - 1) && is_snake(second, along, 0),
        })
    };
    let field = view.scene.as_ref().unwrap().field;
    let snake = &field.snakes()[seat];
    let beside = |cell, way| field.board().size().beside(cell, way);
    // The neck is the cell that the eyes look away from.
    let mut path = vec![snake.head(), beside(snake.head(), snake.heading().opposite()).unwrap()];
    loop {
        let last = path[path.len() - 1];
        let onward: Vec<Square> = (Direction::ALL.into_iter())
            .filter_map(|way| beside(last, way))
            .filter(|&next| next != path[0] && next != path[path.len() - 2])
            .filter(|&next| !field.food().contains(&next) && are_joined(last, next))
            .collect();
        match onward[..] {
            [next] if !path.contains(&next) => path.push(next),
            [] => return path,
            _ => return [path, onward].concat(),
        }
    }
}

#[test]
fn a_coiled_snake_can_be_followed_from_head_to_tail_at_every_depth_and_scale() {
    let mut scales = BTreeSet::new();
    let looks = Scenery::ALL.map(|scenery| (Theme::Garden, scenery));
    let plain = [Theme::Lcd, Theme::Contrast].map(|theme| (theme, Scenery::Garden));
    for (rivals, depth) in [0, 1].into_iter().flat_map(|rivals| DEPTHS.map(|depth| (rivals, depth)))
    {
        // That match is drawn in characters, which have a test of their own.
        if (rivals, depth) == (1, Depth::None) {
            continue;
        }
        let app = app_on(COILS, rivals);
        let mut view = without_words(&app);
        let snakes = view.scene.as_ref().unwrap().field.snakes();
        for (theme, scenery) in looks.into_iter().chain(plain) {
            (view.look.theme, view.look.scenery) = (theme, scenery);
            for (scale, has_half_blocks) in (2..=6).map(|scale| (scale, true)).chain([(2, false)]) {
                let (display, size) =
                    (Display { depth, has_half_blocks }, (98, (4 * scale + 3).max(14)));
                scales
                    .insert(render_view(&view, display, size.0, size.1).1.placement.unwrap().scale);
                for (seat, snake) in snakes.iter().enumerate() {
                    assert_eq!(
                        follow(&view, seat, display, size),
                        snake.cells().collect::<Vec<_>>(),
                        "{theme:?} {scenery:?} {depth:?}, scale {scale}, seat {seat}"
                    );
                }
            }
        }
    }
    assert_eq!(scales, (2..=6).collect());
}

#[test]
fn in_characters_a_coiled_snake_has_dashes_between_its_cells() {
    let app = app_on(COILS, 1);
    let mut view = without_words(&app);
    let shown = |view: &View| {
        rows(&render_view(view, Display { depth: Depth::None, ..COLOUR }, 80, 24).0).join("\n")
    };
    let in_blocks = shown(&view);
    view.look.theme = Theme::Ascii;
    let in_ascii = shown(&view);
    for (text, coils) in [
        (&in_blocks, ["■-■-■-▶", "■ ■-■-■", "■ ■-■ ■", "■-■ ■-■"]),
        (&in_ascii, ["X-X-X-H", "X X-X-X", "X X-X X", "X-X X-X"]),
        (&in_ascii, ["O o-o o", "o o o o", "o o o o", "o-o o-o"]),
    ] {
        assert!(coils.iter().all(|row| text.contains(row)), "{text}");
    }
}

#[test]
fn nothing_covers_a_head_in_a_pause_or_a_countdown() {
    let crowded = "##########\n#XXH..HXX#\n#XXH..HXX#\n#XXH..HXX#\n##########\n##########\n";
    let spread = tanchi_levels::BuiltIn::all().map(|level| level.level());
    let mut apps = vec![app_on(crowded, 5)];
    apps.extend(spread.filter(|level| level.layout.starts.len() == 6).map(|level| {
        let mut launch = Launch::new(FrontEnd::Terminal, Language::Chinese);
        (launch.game.level, launch.game.rivals) = (Some(level), Some(5));
        App::new(Memory::default(), launch).unwrap()
    }));
    assert!(apps.len() > 1);
    for (app, (width, height)) in apps.iter().flat_map(|app| [(app, (80, 24)), (app, (150, 40))]) {
        let bare = without_words(app);
        let (uncovered, drawn) = render_view(&bare, COLOUR, width, height);
        let heads = Picture::of(&bare).unwrap().heads;
        for (kind, text) in [(BannerKind::Paused, "Paused"), (BannerKind::Countdown, "3")] {
            let mut view = app.view();
            let detail = "Space resumes".to_owned();
            view.banner = Some(Banner { kind, text: text.into(), detail, age: Duration::ZERO });
            let covered = render_view(&view, COLOUR, width, height).0;
            assert!(rows(&covered).concat().contains("Space resumes"));
            for at in
                heads.iter().flat_map(|&head| drawn.placement.unwrap().area_of(head).positions())
            {
                assert_eq!(covered[at], uncovered[at], "\n{}", rows(&covered).join("\n"));
            }
        }
    }
}

#[test]
fn a_level_has_arrows_just_where_it_wraps() {
    let app = app_on("###.####\n#......#\n.XXH....\n#......#\n.......#\n###.####\n", 0);
    for depth in DEPTHS {
        let (buffer, drawn) = render(&app, Display { depth, ..COLOUR }, 80, 24);
        let area = drawn.placement.unwrap().area;
        let arrows = area.positions().map(|at| buffer[at].symbol()).filter(|s| "^<>v".contains(s));
        assert_eq!(arrows.collect::<String>(), "^<>v", "{depth:?}");
    }
}

#[test]
fn ten_pairs_of_portals_differ_in_colour_and_in_number() {
    let pairs = "#0.1.2.3.4.5.6.7.8.9#\n#...................#\n";
    let edge = "#####################\n";
    let app = app_on(&format!("{edge}#XXH................#\n{pairs}{pairs}{edge}"), 0);
    for (depth, (width, height)) in
        DEPTHS.into_iter().flat_map(|depth| [(depth, (50, 14)), (depth, (98, 24))])
    {
        let (buffer, drawn) = render(&app, Display { depth, ..COLOUR }, width, height);
        let cells = drawn.placement.unwrap().area.positions().map(|at| &buffer[at]);
        let digits: Vec<&Cell> = cells.filter(|cell| cell.symbol().parse::<u8>().is_ok()).collect();
        let numbers: HashSet<_> = digits.iter().map(|cell| cell.symbol()).collect();
        let colours: HashSet<_> = digits.iter().flat_map(|cell| [cell.fg, cell.bg]).collect();
        assert_eq!((digits.len(), numbers.len()), (20, 10), "{depth:?}");
        assert!(depth == Depth::None || colours.len() > 10, "{depth:?}");
    }
}

/// The board's characters, with the game's clock set to `steps`.
fn board_at(view: &View, steps: u64) -> Buffer {
    let mut picture = Picture::of(view).unwrap();
    picture.steps = steps;
    let mut buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
    let mut frame = Frame::new(view, COLOUR, &mut buffer);
    frame.board(&picture, frame.place(&picture, frame.buffer.area));
    buffer
}

#[test]
fn each_scenery_differs_and_stirs_unless_contrast_or_reduced_motion_is_on() {
    let app = app_after(Language::English, &[Command::Start]);
    let pictures = |theme, reduced_motion| {
        let each =
            Scenery::ALL.into_iter().flat_map(|scenery| [0, 100].map(|steps| (scenery, steps)));
        let draw = |(scenery, steps)| {
            let mut view = app.view();
            view.look = tanchi_app::Look { theme, scenery, reduced_motion, ..view.look };
            board_at(&view, steps)
        };
        each.map(draw).collect::<HashSet<_>>().len()
    };
    assert_eq!(pictures(Theme::Garden, false), 12);
    assert_eq!(pictures(Theme::Garden, true), 6);
    assert_eq!(pictures(Theme::Contrast, false), 1);
}

#[test]
fn a_large_terminal_has_the_figures_and_the_buttons_beside_the_board() {
    let app = app_after(Language::English, &[Command::Start]);
    let (buffer, drawn) = render(&app, COLOUR, 120, 30);
    let board = drawn.placement.unwrap().area;
    for label in app.view().stats.iter().map(|stat| stat.label.as_str()).chain(["Quit"]) {
        let column = rows(&buffer).iter().find_map(|row| Some(row[..row.find(label)?].width()));
        assert!(column > Some(board.right().into()), "{label}");
    }
}

#[test]
fn boards_use_only_characters_that_common_fonts_have() {
    // Box drawing and blocks, and a few signs from Windows Glyph List 4.
    let is_common = |symbol: char| {
        symbol.is_ascii() || ('─'..='▟').contains(&symbol) || "°·•←↑→↓∩≈▲►◊●♣♥".contains(symbol)
    };
    for level in tanchi_levels::BuiltIn::all().map(|level| level.level()) {
        let mut launch = Launch::new(FrontEnd::Terminal, Language::English);
        launch.game.level = Some(level);
        let app = App::new(Memory::default(), launch).unwrap();
        let (buffer, drawn) = render(&app, COLOUR, 80, 24);
        let board = drawn.placement.unwrap().area.positions();
        let rare = board.flat_map(|at| buffer[at].symbol().chars()).find(|&c| !is_common(c));
        assert_eq!(rare, None);
    }
}

#[test]
fn the_dark_differs_from_lit_ground_where_a_cell_is_half_a_character() {
    let commands =
        [Command::Choose(Choice::Mode(Mode::Arcade)), Command::ToggleTwist(Twist::Night)];
    let app = app_after(Language::English, &[&commands[..], &[Command::Start]].concat());
    let view = without_words(&app);
    let head = Picture::of(&view).unwrap().focus;
    for depth in DEPTHS {
        let (buffer, drawn) = render_view(&view, Display { depth, ..COLOUR }, 80, 24);
        let placement = drawn.placement.unwrap();
        assert_eq!(placement.scale, 1);
        let [lit, dark] = [3, 12].map(|rows| {
            let character = &buffer[placement.position_of(Square::new(head.x, head.y - rows))];
            (character.symbol(), character.bg)
        });
        assert_ne!(lit, dark, "{depth:?}");
    }
}
