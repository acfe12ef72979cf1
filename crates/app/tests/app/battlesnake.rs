//! People, rivals, saves and replays under Battlesnake's rules.

use tanchi_app::{
    Backdrop, BotMove, BotReply, Choice, Command, Effect, Folder, FrontEnd, GameOptions, Input,
    Language, Launch, Remark,
};
use tanchi_rules::{Death, Direction, Mode, Rulebook, Size, Twist, Twists};

use crate::rig::{Rig, mode, new_disk};

const CHOOSE: Command = Command::Choose(Choice::Rulebook(Rulebook::Battlesnake));

fn battlesnake() -> GameOptions {
    GameOptions { rulebook: Some(Rulebook::Battlesnake), ..mode(Mode::Steady) }
}

#[test]
fn a_coiled_snake_leaves_any_way_and_no_key_turns_it_back() {
    for (way, mode) in Direction::ALL.into_iter().flat_map(|way| Mode::ALL.map(|it| (way, it))) {
        let mut rig = Rig::game(GameOptions { mode: Some(mode), ..battlesnake() });
        rig.send(Input::Steer(way));
        while rig.steps() == 0 {
            rig.wait(10);
        }
        assert_eq!((rig.field().snakes()[0].heading(), rig.stat("Length")), (way, "3".into()));
        rig.send(Input::Steer(way.opposite())).wait(5000);
        let death = rig.field().snakes()[0].crash().map(|crash| crash.death);
        assert_eq!(death, mode.is_timed().then_some(Death::Wall), "{way:?} in {mode:?}");
    }
}

#[test]
fn a_game_is_saved_resumed_ranked_apart_replayed_and_shared() {
    let mut before = Rig::game(battlesnake());
    before.eat(3).send(Input::Close);
    let save = before.text(Folder::Saves, &before.files(Folder::Saves)[0]);
    assert!(save.starts_with("{\"version\":2,"), "{save}");
    // It has just eaten, so its tail is stacked.
    let state = |rig: &Rig| {
        let field = rig.field();
        (Vec::from_iter(field.snakes()[0].whole_body()), field.food().to_vec(), field.health(0))
    };
    let mut rig = before.next_run();
    assert_eq!(state(rig.run(Command::Continue)), state(&before));
    rig.finish("Ann").run(Command::CopyLink);
    let Some(Effect::CopyLink(link)) = rig.app.take_effects().pop() else { panic!("no link") };
    assert_eq!(Rig::title().send(Input::Link(link)).field().rules(), before.field().rules());
    assert_eq!(state(rig.pick("Watch the replay").press("End")), state(&before));

    let ours = GameOptions { board: Some(Size::new(11, 11)), ..mode(Mode::Steady) };
    assert_eq!(Rig::on(&rig.disk, ours).eat(1).finish("Bo").tables().len(), 2);
}

#[test]
fn a_match_against_rivals_is_played_to_its_end_and_replays() {
    let mut rig = Rig::game(GameOptions { rivals: Some(3), ..battlesnake() });
    while !rig.field().is_over() {
        rig.press("Enter");
        while rig.app.view().page.is_none() {
            rig.wait(1000);
        }
    }
    let wins = rig.field().wins().to_vec();
    assert_eq!(wins.iter().max(), Some(&3));
    assert_eq!(rig.pick("Watch the replay").press("End").field().wins(), wins);
}

#[test]
fn the_setting_passes_over_what_does_not_fit_and_gives_it_back() {
    let mut rig = Rig::title();
    rig.run(Command::ToggleTwist(Twist::Poison)).run(Command::ToggleTwist(Twist::Wrap));
    let ours = rig.pick("Set up").field().rules().clone();
    let theirs = rig.run(CHOOSE).field().rules().clone();
    assert_eq!(theirs.twists, Twists::from_iter([Twist::Wrap]));
    assert_eq!(theirs.arena.size(), Size::new(11, 11));
    assert!(rig.run(Command::ToggleTwist(Twist::Bricks)).notice().contains("their only twist"));
    assert_eq!(rig.next_run().press("Enter").field().rules(), &theirs);
    rig.run(Command::Choose(Choice::Rulebook(Rulebook::Tanchi)));
    assert_eq!(rig.field().rules(), &ours);
}

#[test]
fn a_flag_and_a_game_with_rules_of_its_own_outrank_the_setting() {
    let mut rig = Rig::title();
    rig.run(CHOOSE);
    let twists = Some(Twists::from_iter([Twist::Poison]));
    let flagged = Rig::on(&rig.disk, GameOptions { twists, ..GameOptions::default() });
    assert_eq!(flagged.field().rules().rulebook, Rulebook::Tanchi);
    for command in [Command::QuickGame, Command::StartDaily] {
        let mut rig = rig.next_run();
        assert_eq!(rig.run(command).app.view().backdrop, Backdrop::Play);
        assert_eq!(rig.field().rules().rulebook, Rulebook::Tanchi);
    }
    assert_eq!(rig.pick("Campaign").press("Enter").field().rules().rulebook, Rulebook::Tanchi);
}

#[test]
fn a_server_is_never_asked_to_play_by_other_rules() {
    let disk = new_disk();
    let launch = |rulebook| {
        let game = GameOptions { rulebook: Some(rulebook), rivals: Some(1), ..mode(Mode::Steady) };
        let (bots, has_server) = (vec!["ann".to_owned()], rulebook == Rulebook::Battlesnake);
        let usual = Launch::new(FrontEnd::Terminal, Language::English);
        Rig::launch(&disk, Launch { game, bots, has_server, ..usual })
    };
    let calls = |rig: &mut Rig| {
        let effects = rig.app.take_effects().into_iter();
        Vec::from_iter(effects.filter_map(|effect| match effect {
            Effect::CallBots(call) => Some(call),
            _ => None,
        }))
    };
    // An earlier run leaves a save, against a command of the same name.
    let mut earlier = launch(Rulebook::Tanchi);
    let id = calls(earlier.press("Enter"))[0].id;
    let made =
        BotMove { seat: 1, turn: Direction::Left, remark: Remark::default(), is_fault: false };
    earlier.send(Input::Bots(BotReply { id, moves: vec![made], ..BotReply::default() }));
    earlier.wait(3000).send(Input::Close);

    let mut rig = launch(Rulebook::Battlesnake);
    rig.run(Command::Title).run(Command::SetUp);
    for command in [Command::Choose(Choice::Rulebook(Rulebook::Tanchi)), Command::Shuffle] {
        assert!(rig.wait(9000).run(command).notice().contains("can't be told of other rules"));
    }
    assert_eq!(rig.run(Command::Title).run(Command::Continue).steps(), 1);
    let calls = calls(rig.press("Space").wait(3000));
    assert!(rig.steps() > 1);
    assert!(calls.iter().all(|call| call.game.field().rules().rulebook == Rulebook::Battlesnake));
}
