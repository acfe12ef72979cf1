//! What gets the room, and what must stay in sight.

use std::time::Duration;

use eframe::egui::accesskit::Role;
use eframe::egui::{Event, Pos2, Rect, TouchDeviceId, TouchId, TouchPhase, Vec2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use tanchi_app::{
    App, BannerKind, Choice, Command, Driver, FrontEnd, GameOptions, Input, Language, Launch,
    Memory, PageKind, Screen, Seats,
};
use tanchi_levels::BuiltIn;
use tanchi_rules::{CellSize, Direction, Mode, Size, Twist};

use crate::player::{DESKTOP, PHONE, Player};

const SIDEWAYS: Vec2 = vec2(PHONE.y, PHONE.x);

fn on(board: Size) -> GameOptions {
    GameOptions { board: Some(board), seed: Some(1), ..GameOptions::default() }
}

fn run(player: &mut Player, command: Command) {
    player.window().send(Input::Command(command));
    player.settle();
}

fn by_touch(size: Vec2, game: GameOptions, has_pad: bool) -> Player {
    let mut player = Player::new(Language::English, size, game);
    for phase in [TouchPhase::Start, TouchPhase::Cancel] {
        let (device_id, id, pos) = (TouchDeviceId(0), TouchId(0), Pos2::ZERO);
        player.harness.event(Event::Touch { device_id, id, phase, pos, force: None });
    }
    run(&mut player, Command::Choose(Choice::Pad(has_pad)));
    player
}

/// The harness keeps a margin round what it shows.
fn screen(size: Vec2) -> Rect {
    Rect::from_min_size(Pos2::new(8.0, 8.0), size).expand(0.5)
}

fn board(player: &Player) -> Rect {
    player.harness.get_by_role(Role::Canvas).rect()
}

fn rects(player: &Player, role: Role) -> Vec<Rect> {
    player.harness.query_all_by_role(role).map(|node| node.rect()).collect()
}

#[test]
fn on_a_phone_the_board_takes_most_of_the_side_that_limits_it() {
    let mut sizes: Vec<Size> = BuiltIn::all().map(|level| level.level().layout.size).collect();
    sizes.extend(Mode::ALL.iter().flat_map(|mode| CellSize::ALL.map(|cells| mode.board(cells))));
    sizes.extend([(10, 8), (12, 10), (17, 15), (24, 20)].map(|(x, y)| Size::new(x, y)));
    sizes.sort_by_key(|size| (size.width, size.height));
    sizes.dedup();
    for size in sizes {
        for (phone, scale) in [(PHONE, 1.0), (SIDEWAYS, 1.0), (PHONE, 2.0), (SIDEWAYS, 2.0)] {
            for (has_pad, least) in [(false, 0.9), (true, 0.7)] {
                let mut player = by_touch(phone, on(size), has_pad);
                let screens = player.harness.input_mut().viewports.values_mut();
                screens.for_each(|screen| screen.native_pixels_per_point = Some(scale));
                player.settle();
                let (board, case) = (board(&player), format!("{size:?} on {phone}, pad {has_pad}"));
                let share = (board.size() / phone).max_elem();
                assert!(share >= least - 1e-4, "{case}: {share}");
                let cells = board.size().max_elem() / board.size().min_elem();
                assert!(
                    (cells - f32::from(size.width) / f32::from(size.height)).abs() < 0.01,
                    "{case} scrolls"
                );
                assert!(rects(&player, Role::Menu).is_empty(), "the menu bar is in the way");
                let score = player.harness.get_by_label("Score 0").rect();
                let [start, menu] = ["Start", "Menu"].map(|name| player.control(name).rect());
                for rect in [score, start, menu] {
                    assert!(
                        screen(phone).contains_rect(rect) && !rect.shrink(0.5).intersects(board),
                        "{case}"
                    );
                }
                assert!(
                    start.size().min_elem() >= 44.0 && menu.size().min_elem() >= 44.0,
                    "{case}"
                );
            }
        }
    }
}

/// Checks the banner on screen against every head, and against the pad.
fn assert_heads_in_sight(player: &Player, kind: BannerKind) {
    let (view, board) = (player.view(), board(player));
    let (banner, field) = (view.banner.expect("a banner"), view.scene.expect("a board").field);
    assert_eq!(banner.kind, kind);
    let words = format!("{} {}", banner.text, banner.detail);
    let card = player.harness.get_by_label(words.trim_end()).rect();
    let size = field.board().size();
    let cell = board.size().max_elem() / f32::from(size.width);
    for head in field.snakes().iter().filter(|snake| snake.is_alive()).map(|snake| snake.head()) {
        let is_turned = board.height() > board.width();
        let (x, y) = if is_turned { (size.height - 1 - head.y, head.x) } else { (head.x, head.y) };
        let head =
            Rect::from_min_size(board.min + vec2(x.into(), y.into()) * cell, Vec2::splat(cell));
        assert!(!card.intersects(head), "{words:?} at {card} covers {head} on {size:?}");
    }
    let pad = player.harness.query_by_label("Direction pad");
    assert!(pad.is_none_or(|pad| !pad.rect().intersects(card)), "{words:?} covers the pad");
}

#[test]
fn neither_a_pause_nor_a_countdown_covers_a_head() {
    let steady = |size| GameOptions { mode: Some(Mode::Steady), ..on(size) };
    let six = |size| GameOptions { rivals: Some(5), ..on(size) };
    let games = [
        steady(Size::new(8, 8)),
        steady(Size::new(57, 33)),
        six(Size::new(20, 12)),
        six(Size::new(30, 18)),
    ];
    for game in games {
        for (size, has_pad) in
            [(PHONE, false), (PHONE, true), (SIDEWAYS, false), (SIDEWAYS, true), (DESKTOP, false)]
        {
            let mut player = by_touch(size, game.clone(), has_pad);
            run(&mut player, Command::Start);
            for _ in 0..2 {
                run(&mut player, Command::Pause);
                assert_heads_in_sight(&player, BannerKind::Paused);
                run(&mut player, Command::Resume);
                assert_heads_in_sight(&player, BannerKind::Countdown);
                while player
                    .view()
                    .banner
                    .is_some_and(|banner| banner.kind == BannerKind::Countdown)
                {
                    player.wait(0.25);
                }
            }
        }
    }
}

/// An app that has played a game with all the autopilot's skill, and is showing its result.
fn after_a_game(language: Language, game: GameOptions, commands: &[Command]) -> App {
    let launch = Launch { game, ..Launch::new(FrontEnd::Web, language) };
    let mut app = App::new(Memory::default(), launch).expect("playable options");
    let mut now = Duration::ZERO;
    commands.iter().for_each(|&command| app.handle(now, Input::Command(command)));
    let field = |app: &App| app.view().scene.expect("a board").field.clone();
    let mut pilot = Seats::new(field(&app).rules(), Driver::Computer, Default::default());
    while app.view().page.is_none() {
        let before = field(&app);
        if before.rules().goal.is_none() && before.snakes()[0].foods() >= 2 {
            app.handle(now, Input::Command(Command::EndGame));
        } else if !before.is_over() {
            app.handle(now, Input::Steer(pilot.take_turns(&before)[0].unwrap_or(Direction::Up)));
        }
        while app.view().page.is_none() && field(&app).steps() == before.steps() {
            now = app.next_wake().expect("a game that goes on");
            app.tick(now);
        }
    }
    app
}

#[test]
fn a_result_leads_with_its_score_and_fits_without_scrolling() {
    let level = [Command::Open(Screen::Campaign), Command::StartLevel(0)];
    let six = GameOptions { rivals: Some(5), ..on(Size::new(30, 18)) };
    let games = [
        (GameOptions::default(), &level[..]),
        (GameOptions::default(), &[Command::StartDaily]),
        (six, &[]),
    ];
    for (game, commands) in games {
        for language in Language::ALL {
            let app = after_a_game(language, game.clone(), commands);
            let mut player = Player::with(app, Memory::default(), PHONE);
            // First with the question of the name, if there is one, and then without.
            for _ in 0..2 {
                for size in [PHONE, SIDEWAYS, vec2(900.0, 560.0), DESKTOP] {
                    player.harness.set_size(size + Vec2::splat(16.0));
                    player.wait(0.2);
                    assert_result_fits(&player, size);
                }
                run(&mut player, Command::Accept);
            }
        }
    }
}

fn assert_result_fits(player: &Player, size: Vec2) {
    let (page, card) = (player.page(), player.harness.get_by_role(Role::Dialog));
    assert_eq!(page.kind, PageKind::Results);
    let within = |role| card.query_all_by_role(role).collect::<Vec<_>>();
    let buttons = within(Role::Button);
    assert_eq!(buttons.len(), page.items.len() + 1, "every item, and Close");
    assert!(buttons.iter().all(|button| screen(size).contains_rect(button.rect())));
    let foot = buttons[1..].iter().map(|button| button.rect().top()).fold(f32::MAX, f32::min);
    let lines = [within(Role::Label), within(Role::TextInput)].concat();
    assert!(lines.len() > page.body.len());
    for line in lines {
        let words = line.accesskit_node().value();
        assert!(
            screen(size).contains_rect(line.rect()) && line.rect().bottom() <= foot,
            "{words:?} at {size}"
        );
    }
}

#[test]
fn the_whole_title_is_in_sight_with_a_game_to_continue() {
    for size in [PHONE, SIDEWAYS, vec2(900.0, 560.0), DESKTOP] {
        let mut player = by_touch(size, on(Size::new(30, 18)), false);
        run(&mut player, Command::Start);
        player.wait(0.5);
        run(&mut player, Command::Title);
        assert_eq!(player.page().items[0].command, Command::Continue);
        let buttons = rects(&player, Role::Button);
        assert_eq!(buttons.len(), player.page().items.len());
        assert!(
            buttons
                .iter()
                .all(|rect| screen(size).contains_rect(*rect) && rect.size().min_elem() >= 44.0)
        );
    }
}

#[test]
fn pictures_on_the_set_up_screen_shape_the_game() {
    let mut player = Player::at_title(Language::English);
    player.click(&["Set up", "Sprint", "Portals", "12×10", "135 ms", "5", "Start"]);
    let rules = player.view().scene.expect("a board").field.rules().clone();
    assert_eq!((rules.mode, rules.arena.size(), rules.foods), (Mode::Sprint, Size::new(12, 10), 5));
    assert_eq!((rules.constant_step_ms, rules.twists.has(Twist::Portals)), (Some(135), true));
}
