//! Typed names, rebound keys, and the other ways in which a player's hands reach the game.

use tanchi_app::{
    Action, Command, Copied, Edit, Effect, FrontEnd, GameOptions, Input, Key, Language, Launch,
    Link, PageKind, Screen, Tool, Viewport,
};
use tanchi_rules::{Cell, Direction, Mode, Rules};

use crate::rig::{Rig, new_disk, quick};

const UP: Action = Action::Steer(Direction::Up);
const LEFT: Action = Action::Steer(Direction::Left);

fn on_the_web() -> Rig {
    Rig::launch(&new_disk(), Launch::new(FrontEnd::Web, Language::English))
}

fn rebind<'a>(rig: &'a mut Rig, action: Action, key: &str) -> &'a mut Rig {
    rig.run(Command::Open(Screen::Keys)).run(Command::Open(Screen::Rebind(action))).press(key)
}

fn keys(rig: &Rig, action: Action) -> String {
    rig.app.item(Command::Open(Screen::Rebind(action))).value.unwrap_or_default()
}

fn viewport(rig: &Rig) -> Viewport {
    rig.app.view().canvas.expect("a canvas").viewport
}

fn challenge() -> Link {
    let (rules, decor) = (Rules::new(Mode::Step), Default::default());
    Link::Challenge { rules, seed: 7, decor, friend: None, ghost: None }
}

#[test]
fn a_typed_name_is_kept_however_its_prompt_is_left() {
    let link = Input::Link(challenge().encode());
    for way in [Input::Key(Key::Escape), Input::Focus(false), Input::Close, link] {
        let mut rig = Rig::game(quick());
        rig.eat(1).run(Command::EndGame).press("B o").send(way.clone());
        assert_eq!(rig.scores(), [[("Bo".into(), 1)]], "{way:?}");
    }
}

#[test]
fn typing_goes_on_after_the_game_has_been_hidden() {
    let mut rig = Rig::game(quick());
    rig.eat(1).run(Command::EndGame).press("a c").send(Input::Focus(false));
    rig.send(Input::Focus(true)).press("Left b End ц Enter");
    assert_eq!(rig.scores(), [[("abcц".into(), 1)]]);
}

#[test]
fn a_new_name_in_the_hall_of_fame_is_kept_by_escape() {
    let mut rig = Rig::game(quick());
    rig.eat(1).finish("Ann").pick("Hall of fame").pick("Rename").press("Home Enter End a Esc");
    assert_eq!(rig.scores(), [[("Anna".into(), 1)]]);
}

#[test]
fn a_levels_typed_name_is_kept_too_and_can_be_undone() {
    let name = |rig: &Rig| rig.app.view().canvas.unwrap().layout.name.clone();
    let mut rig = Rig::title();
    rig.run(Command::NewLevel).press("Esc").pick("Name").press("M a z e Esc Esc");
    assert_eq!(name(&rig), "Maze");
    assert_eq!(name(rig.press("z")), "My level");
}

#[test]
fn a_key_in_use_is_offered_in_a_swap_that_lasts() {
    let mut rig = Rig::title();
    rebind(&mut rig, UP, "z");
    rebind(&mut rig, LEFT, "q");
    assert_eq!(rig.fact("Quit"), "H  F4");
    rig.pick("Back");
    assert_eq!([keys(&rig, LEFT), keys(&rig, Action::Quit)], ["←  A  H", "Q  F4"]);

    rebind(&mut rig, LEFT, "q").pick("Swap");
    let mut rig = rig.next_run();
    assert_eq!(
        [UP, LEFT, Action::Quit].map(|action| keys(&rig, action)),
        ["↑  Z", "←  Q", "H  F4"]
    );
    assert_eq!(rig.warnings(), [""; 0]);
}

#[test]
fn whatever_is_swapped_the_next_run_has_the_same_keys() {
    let steering = Direction::ALL.map(Action::Steer);
    let seats = (0..4).flat_map(|seat| Direction::ALL.map(|way| Action::Seat(seat, way)));
    let commands = [Action::Start, Action::Pause, Action::Mute, Action::Hint, Action::Quit];
    let actions: Vec<Action> = seats.chain(steering).chain(commands).collect();
    let names: Vec<&str> = "w a d i k l m t q p 8 x Up Left Space Enter F2".split(' ').collect();
    let all_keys = |rig: &Rig| actions.iter().map(|&action| keys(rig, action)).collect::<Vec<_>>();
    let (mut rig, mut random) = (Rig::title(), tanchi_rules::Random::new(1));
    for _ in 0..300 {
        rebind(&mut rig, random.pick(&actions).unwrap(), random.pick(&names).unwrap());
        if rig.labels()[0] == "Swap" {
            rig.press("Enter");
        }
        let mut next = rig.next_run();
        assert_eq!(all_keys(&next), all_keys(&rig));
        assert_eq!(next.warnings(), [""; 0]);
    }
}

#[test]
fn an_absent_players_key_can_be_had() {
    let mut rig = Rig::title();
    rebind(&mut rig, Action::Mute, "i").pick("Swap");
    assert_eq!([keys(&rig, Action::Mute), keys(&rig, Action::Seat(2, Direction::Up))], ["I", "M"]);
}

#[test]
fn on_the_web_nothing_is_said_of_quit() {
    let mut rig = on_the_web();
    rebind(&mut rig, LEFT, "q");
    assert_eq!(keys(&rig, LEFT), "←  Q");
    assert!(rig.page().pager.is_some() && !rig.labels().contains(&"Quit".into()));
}

#[test]
fn a_key_that_the_action_has_already_changes_nothing() {
    for key in ["Left", "a"] {
        assert_eq!(keys(rebind(&mut Rig::title(), LEFT, key), LEFT), "←  A  H");
    }
}

#[test]
fn versus_opens_on_its_own_keys_and_they_steer() {
    let mut rig = Rig::title();
    assert_eq!(rig.press("v").pick("Keys").page().pager.unwrap().sheet, 1);
    rig.press("Enter x Esc").run(Command::StartVersus).wait(3500).press("x");
    assert_eq!(rig.app.view().scene.unwrap().snakes[0].looking, Direction::Up);
}

#[test]
fn cyrillic_letters_steer_by_their_place() {
    let mut rig = Rig::game(quick());
    for (key, way) in [
        ("ц", Direction::Up),
        ("Ф", Direction::Left),
        ("ы", Direction::Down),
        ("в", Direction::Right),
    ] {
        assert_eq!(rig.press(key).wait(100).field().snakes()[0].heading(), way);
    }
}

#[test]
fn between_rounds_a_late_turn_and_enter_end_nothing() {
    let mut rig = Rig::game(GameOptions { seed: Some(1), ..GameOptions::default() });
    rig.run(Command::StartVersus);
    while rig.app.view().page.is_none() {
        rig.wait(100);
    }
    assert_eq!(rig.press("Down Enter").page().kind, PageKind::Dialog);
    assert_eq!(rig.press("Enter").labels()[0], "Next round");
    assert_eq!(rig.press("Enter Down Enter").labels()[0], "Rematch");
}

#[test]
fn the_keys_zoom_within_limits_and_bring_the_cursor_into_sight() {
    let mut rig = Rig::title();
    assert_eq!(viewport(rig.run(Command::NewLevel).press("- + PgUp")).zoom, 2.25);
    rig.send(Input::Viewport(Viewport { centre: (-5.0, f32::NAN), zoom: f32::INFINITY }));
    let corner = Viewport { centre: (0.0, 20.0), zoom: 32.0 / 6.0 };
    assert_eq!(viewport(&rig), corner);
    assert_eq!(viewport(rig.run(Command::Edit(Edit::Press(Cell::new(2, 17))))), corner);
    assert_eq!(viewport(rig.press("Up")).centre, (2.5, 16.5));
}

#[test]
fn an_eleventh_pair_of_portals_is_refused_and_clears_no_wall() {
    let mut rig = Rig::title();
    rig.run(Command::NewLevel).run(Command::Edit(Edit::Tool(Tool::Portal)));
    for x in 1..=20 {
        rig.run(Command::Edit(Edit::Press(Cell::new(x, 3))));
    }
    let layout = |rig: &Rig| rig.app.view().canvas.unwrap().layout.clone();
    let full = layout(&rig);
    rig.run(Command::Edit(Edit::Press(Cell::new(0, 0))));
    assert_eq!(rig.notice(), "A level has at most 10 pairs of portals. Erase one first.");
    assert_eq!((full.portals.len(), layout(&rig)), (20, full));
}

#[test]
fn copied_and_saved_are_said_only_when_they_are_known() {
    let mut rig = on_the_web();
    rig.run(Command::NewLevel).run(Command::CopyLink);
    assert!(rig.app.take_effects().iter().any(|effect| matches!(effect, Effect::CopyLink(_))));
    assert_eq!(rig.notice(), "");
    for (copied, words) in [
        (Copied::Refused, "The clipboard can't be used, so nothing was copied"),
        (
            Copied::Unconfirmed("abc".into()),
            "Try pasting. If nothing comes, copy this by hand: abc",
        ),
        (Copied::Done, "Copied to the clipboard"),
    ] {
        assert_eq!(rig.send(Input::Copied(copied)).notice(), words);
    }
    assert_eq!(
        rig.run(Command::Export).notice(),
        "The browser was asked to download my-level.level"
    );
}

#[test]
fn a_link_opens_with_a_chats_punctuation_after_it() {
    for tail in [".", ")", ").", "%E3%80%82", "，来挑战", "!?"] {
        let mut rig = on_the_web();
        rig.send(Input::Link(challenge().encode() + tail));
        assert_eq!(rig.app.link_to_reopen(), Some(&challenge()), "{tail}");
    }
}

#[test]
fn a_challenge_is_reopened_by_its_link_whenever_it_has_no_save() {
    let mut rig = on_the_web();
    rig.send(Input::Link(challenge().encode()));
    assert_eq!(rig.eat(1).app.link_to_reopen(), None);
    assert_eq!(rig.finish("Bo").app.link_to_reopen(), Some(&challenge()));
    assert_eq!(rig.run(Command::Title).app.link_to_reopen(), None);
}
