//! A board's look: who chooses it, where it follows the game, and that nothing depends on it.

use tanchi_app::{
    Choice, Command, Edit, Effect, Folder, FrontEnd, GameOptions, Input, Language, Launch, Replay,
    Scenery, Store, Theme,
};
use tanchi_levels::{BuiltIn, Level, daily};
use tanchi_rules::Cell;
use tanchi_sound::{Cue, Song, Sound, Tune};

use crate::rig::{Rig, new_disk, put};

const REEF: &str = "\
scenery = sea
############
#XXH.$.....#
#..........#
#....~~....#
#..........#
############
";

/// The scenery on screen, and how many walls are of its second material.
fn look(rig: &Rig) -> (Scenery, usize) {
    let view = rig.app.view();
    let marks = view.scene.map(|scene| scene.second_material);
    (
        view.look.scenery,
        marks.or(view.canvas.map(|canvas| canvas.second_material)).expect("a board").len(),
    )
}

fn opened(text: &str) -> Rig {
    let mut rig = Rig::title();
    rig.send(Input::File { name: "reef.level".into(), bytes: text.into() });
    rig
}

/// Plays a level to a score of one food, and returns the name and the text of its stored game.
fn played(rig: &mut Rig) -> (String, String) {
    rig.press("Right").eat(1).run(Command::EndGame).finish("Ann");
    let name = rig.files(Folder::Games).remove(0);
    let text = rig.text(Folder::Games, &name);
    (name, text)
}

fn watching(replay: &str) -> Rig {
    let mut rig = Rig::title();
    rig.send(Input::File { name: "a.tanchi".into(), bytes: replay.into() });
    rig
}

fn on_level(name: &str) -> GameOptions {
    GameOptions { level: BuiltIn::find(name).map(BuiltIn::level), ..GameOptions::default() }
}

#[test]
fn the_player_can_choose_one_for_any_game_at_any_time() {
    let mut rig = Rig::title();
    assert_eq!(look(&rig), (Scenery::Garden, 0));
    assert_eq!(look(rig.pick("Settings").pick("Scenery").pick("Dragon Peak")), (Scenery::Peak, 0));
    assert!(rig.text(Folder::Config, "settings.toml").contains("scenery = \"peak\""));

    let mut rig = Rig::on(&rig.disk, on_level("waves"));
    let (scenery, reef) = look(rig.press("Right").wait(500));
    assert!(scenery == Scenery::Peak && reef > 0);
    assert_eq!(look(rig.run(Command::Choose(Choice::Scenery(None)))), (Scenery::Sea, reef));
}

#[test]
fn a_flag_outranks_the_setting_and_is_not_saved() {
    let disk = new_disk();
    put(&disk, Folder::Config, "settings.toml", "scenery = \"peak\"");
    let with_flag = |scenery| {
        let plain = Launch::new(FrontEnd::Window, Language::English);
        look(&Rig::launch(&disk, Launch { scenery, game: on_level("orbit"), ..plain })).0
    };
    let shown = [Some(Some(Scenery::Market)), Some(None), None].map(with_flag);
    assert_eq!(shown, [Scenery::Market, Scenery::Stars, Scenery::Peak]);
}

#[test]
fn the_campaign_the_arenas_and_the_daily_challenge_have_their_own() {
    let mut rig = Rig::title();
    let lily_pond = rig.pick("Campaign").page().items.remove(2).thumbnail.unwrap();
    assert_eq!((lily_pond.scenery, lily_pond.second_material.len()), (Scenery::Garden, 96));
    let next_world = rig.run(Command::TurnSheet { forward: true }).page().items.remove(0);
    assert_eq!(next_world.thumbnail.unwrap().scenery, Scenery::Sea);

    let mut rig = Rig::title();
    rig.run(Command::Choose(Choice::Arena(Some(4)))).run(Command::StartVersus);
    assert_eq!(look(&rig), (Scenery::Sea, 16));

    for _ in Scenery::ALL {
        rig.disk.0.borrow_mut().wall_time.unix_ms += 24 * 60 * 60 * 1000;
        let today = rig.disk.0.borrow().wall_time.date();
        let mut rig = rig.next_run();
        assert_eq!(Some(look(rig.run(Command::StartDaily)).0), daily::decor(today).scenery);
    }
}

#[test]
fn a_levels_look_follows_its_save_its_replay_its_ghost_and_its_link() {
    let reef = (Scenery::Sea, 2);
    let mut rig = opened(REEF);
    assert_eq!(look(rig.press("Right").run(Command::Pause)), reef);
    assert_eq!(look(rig.next_run().run(Command::Continue)), reef);

    let mut rig = opened(REEF);
    let (_, replay) = played(&mut rig);
    assert_eq!(look(&watching(&replay)), reef);
    assert_eq!(look(watching(&replay).run(Command::RaceGhost)), reef);
    let Some(Effect::CopyLink(link)) = rig.run(Command::CopyLink).app.take_effects().pop() else {
        panic!("no link")
    };
    assert_eq!(look(Rig::title().send(Input::Link(link))), reef);
    assert_eq!(look(rig.run(Command::Start)), reef);

    let level = Level::parse("a", REEF.as_bytes()).ok();
    let mut rig = Rig::game(GameOptions { level, ..GameOptions::default() });
    assert_eq!(look(rig.run(Command::Title).run(Command::WatchAutopilot)), reef);
}

#[test]
fn no_table_score_or_check_depends_on_the_look() {
    let plain = played(&mut opened(&REEF.replace("scenery = sea", "").replace('~', "#")));
    let (name, replay) = played(&mut opened(REEF));
    let decor = r#""decor":{"scenery":"sea","second_material":[[5,3,2]]},"#;
    assert!(replay.contains(decor), "{replay}");
    let table = |name: &str| name.split('.').nth(1).map(String::from);
    assert_eq!((table(&name), replay.replace(decor, "")), (table(&plain.0), plain.1));

    let unknown = r#""decor":{"scenery":"moon","second_material":[[6,3,60000]],"more":1},"#;
    assert_eq!(look(&watching(&replay.replace(decor, unknown))), (Scenery::Garden, 2));
}

#[test]
fn a_built_in_boards_look_is_not_stored_and_still_comes_back() {
    let (_, replay) = played(&mut Rig::game(on_level("twin-moons")));
    assert!(!replay.contains("decor"));
    let own = BuiltIn::find("twin-moons").unwrap().level().decor;
    assert_eq!(Replay::decode(replay.as_bytes()).unwrap().notes.decor, own);

    let namesake =
        format!("name = Twin Moons\n{}", REEF.replace("scenery = sea", "").replace('~', "#"));
    assert_eq!(look(&opened(&namesake)), (Scenery::Garden, 0));
}

#[test]
fn the_editor_sets_the_levels_scenery_and_not_the_players() {
    let mut rig = Rig::title();
    rig.run(Command::NewLevel).press("Esc").pick("Scenery").pick("The Night Market");
    assert_eq!(look(&rig), (Scenery::Market, 0));
    assert!(rig.files(Folder::Config).is_empty());
    rig.press("Esc");
    assert!(rig.app.view().buttons.iter().any(|button| button.label == "Lantern"));
    assert_eq!(look(rig.press("z")).0, Scenery::Garden);

    rig.press("y 6 Tab Up Up Tab 0");
    let saved = Store::new(rig.disk.clone()).own_levels().remove(0).level.decor;
    assert_eq!(saved.scenery, Some(Scenery::Market));
    assert_eq!(saved.second_material, [8, 9, 10].map(|y| Cell::new(16, y)));
    assert_eq!(look(rig.run(Command::Edit(Edit::Try))), (Scenery::Market, 3));
    assert_eq!(look(rig.press("Esc").run(Command::Edit(Edit::Play))), (Scenery::Market, 3));
}

#[test]
fn each_wall_tool_turns_the_others_wall_into_its_own_and_erases_its_own() {
    let mut rig = Rig::title();
    rig.run(Command::NewLevel);
    let mut after = |keys| {
        let view = rig.press(keys).app.view();
        let canvas = view.canvas.unwrap();
        (canvas.layout.walls.contains(&Cell::new(16, 10)), canvas.second_material.len())
    };
    let steps = ["1 Space", "6 Space", "1 Space", "6 Space", "Space", "Space", "5 Space"];
    assert_eq!(
        steps.map(&mut after),
        [(true, 0), (true, 1), (true, 0), (true, 1), (false, 0), (true, 1), (false, 0)]
    );
    rig.press("6 Space Esc").pick("Size").send(Input::Text("10x8".into())).press("Enter");
    assert_eq!(look(&rig).1, 0);
}

#[test]
fn the_tune_is_the_scenerys_and_lcd_beeps_instead() {
    for (choice, song, eat) in [
        (Choice::Scenery(None), Song::Sea, Sound::Cue(Cue::Eat)),
        (Choice::Scenery(Some(Scenery::Peak)), Song::Peak, Sound::Cue(Cue::Eat)),
        (Choice::Theme(Theme::Lcd), Song::Beeper, Sound::Beep(Cue::Eat)),
    ] {
        let mut rig = Rig::launch(&new_disk(), Launch::new(FrontEnd::Window, Language::English));
        rig.run(Command::Choose(choice));
        rig.send(Input::File { name: "reef.level".into(), bytes: REEF.into() });
        let effects = rig.press("Right").eat(1).app.take_effects();
        let tune = Sound::Music(Some(Tune::Play { song, stage: 1 }));
        assert!(effects.contains(&Effect::Sound(tune)), "{effects:?}");
        assert!(effects.contains(&Effect::Sound(eat)), "{effects:?}");
    }
}
