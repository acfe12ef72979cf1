//! Games with bots, whose part the test plays by answering the app's calls.

use tanchi_app::{
    Block, BotCall, BotMove, BotReply, Command, Driver, Effect, Folder, FrontEnd, GameOptions,
    Input, Language, Launch, Memory, Opening, Remark, Replay,
};
use tanchi_rules::{Cell, Mode};

use crate::rig::{Rig, mode, new_disk};

fn launch(disk: &Memory, game: GameOptions, opening: Opening, bots: &[&str]) -> Rig {
    let bots = bots.iter().map(|&name| name.to_owned()).collect();
    let launch = Launch::new(FrontEnd::Terminal, Language::English);
    Rig::launch(disk, Launch { game, opening, bots, ..launch })
}

/// A person, the bot "ann" and a rival, at a step every 100 ms if the mode has a clock.
fn against_ann(disk: &Memory, its_mode: Mode) -> Rig {
    let step_ms = its_mode.is_timed().then_some(100);
    let game = GameOptions { rivals: Some(2), step_ms, seed: Some(1), ..mode(its_mode) };
    launch(disk, game, Opening::Usual, &["ann"])
}

fn watching(bots: &[&str], seed: u64) -> Rig {
    let (rivals, seed) = (Some(bots.len() - 1), Some(seed));
    let game = GameOptions { rivals, seed, step_ms: Some(100), ..mode(Mode::Steady) };
    launch(&new_disk(), game, Opening::WatchBots, bots)
}

fn latest_call(rig: &mut Rig) -> Option<BotCall> {
    rig.app.take_effects().into_iter().rev().find_map(|effect| match effect {
        Effect::CallBots(call) => Some(call),
        _ => None,
    })
}

/// The bot in `seat` goes straight on, marks a cell, and says which step it is.
fn reply_to(call: &BotCall, seat: usize) -> Input {
    let field = call.game.field();
    let mark = Cell::new(field.steps() as u16 % 10, 0);
    let remark = Remark::new(&format!("at {}", field.steps()), [mark], field.board().size());
    let turn = field.snakes()[seat].heading();
    let moves = vec![BotMove { seat, turn, remark, is_fault: false }];
    Input::Bots(BotReply { id: call.id, moves, ..BotReply::default() })
}

fn answer(rig: &mut Rig, seat: usize) -> &mut Rig {
    let call = latest_call(rig).expect("a call to the bots");
    rig.send(reply_to(&call, seat))
}

/// The first bot's line, and the marks on the board.
fn remarks(rig: &Rig) -> (String, Vec<(Cell, usize)>) {
    let view = rig.app.view();
    let line = &view.bot_lines[0];
    let trouble = line.trouble.as_deref().unwrap_or_default();
    (format!("{}|{trouble}|{}", line.name, line.note), view.scene.expect("a board").marks)
}

#[test]
fn a_bot_sits_after_the_people_under_its_own_name() {
    let rig = against_ann(&new_disk(), Mode::Steady);
    let view = rig.app.view();
    let names: Vec<_> = view.stats.iter().take(3).map(|stat| stat.label.as_str()).collect();
    assert_eq!(names, ["You", "ann", "CPU1"]);
    let snakes = &view.scene.as_ref().unwrap().snakes;
    let drivers: Vec<_> = snakes.iter().map(|look| look.driver).collect();
    assert_eq!(drivers, [Driver::Person, Driver::Outside, Driver::Computer]);
    assert_eq!(snakes[1].label.as_deref(), Some("ann"));
}

#[test]
fn a_slow_bot_holds_the_step_back_and_that_is_no_stall() {
    let mut rig = against_ann(&new_disk(), Mode::Steady);
    let first = latest_call(&mut rig).unwrap();
    rig.press("Enter").wait(5000);
    assert_eq!((rig.steps(), rig.banner().as_str()), (0, "Waiting for ann"));
    rig.send(reply_to(&first, 1));
    assert_eq!((rig.steps(), rig.banner().as_str()), (1, ""));

    // The same reply again is no answer to the new state.
    rig.send(reply_to(&first, 1)).wait(150);
    assert_eq!(rig.steps(), 1);
    assert_eq!(answer(&mut rig, 1).steps(), 2);
    assert_eq!(answer(&mut rig, 1).steps(), 2, "a quick bot doesn't hurry the clock");
    assert_eq!(rig.wait(100).steps(), 3);
}

#[test]
fn with_no_clock_a_step_needs_the_key_and_the_bot_in_either_order() {
    let mut rig = against_ann(&new_disk(), Mode::Step);
    assert_eq!(rig.press("Right").steps(), 0);
    assert_eq!(answer(&mut rig, 1).steps(), 1);
    assert_eq!(answer(&mut rig, 1).steps(), 1);
    assert_eq!(rig.press("Right").steps(), 2);
}

#[test]
fn a_saved_match_has_its_bot_only_in_a_run_that_was_given_it() {
    let disk = new_disk();
    let mut rig = against_ann(&disk, Mode::Step);
    answer(&mut rig, 1).press("Right").send(Input::Close);
    assert!(rig.text(Folder::Saves, &rig.files(Folder::Saves)[0]).starts_with("{\"version\":2"));

    let mut with_ann = launch(&disk, GameOptions::default(), Opening::Usual, &["ann"]);
    assert_eq!(answer(with_ann.run(Command::Continue), 1).steps(), 1);
    assert_eq!(remarks(&with_ann).0, "ann||at 1");

    let mut alone = rig.next_run();
    assert!(alone.run(Command::Continue).notice().contains("the computer plays"));
    assert_eq!(alone.press("Enter Right").steps(), 2);
    assert!(latest_call(&mut alone).is_none());
}

#[test]
fn the_result_and_the_stored_replay_keep_what_the_bot_said_and_how_it_died() {
    let mut rig = against_ann(&new_disk(), Mode::Step);
    for key in ["Right", "Down", "Left", "Left", "Up", "Right"].into_iter().cycle() {
        let call = latest_call(&mut rig).unwrap();
        if call.is_last {
            break;
        }
        rig.send(reply_to(&call, 1)).press(key);
        if !rig.field().snakes()[1].is_alive() {
            break;
        }
        // Once the person is out, the clock makes the steps.
        let steps = call.game.field().steps();
        while rig.steps() == steps {
            rig.wait(10);
        }
    }
    rig.wait(1000).run(Command::EndGame);
    let death = |block: &Block| matches!(block, Block::Text(text) if text.starts_with("ann: The"));
    assert!(rig.page().body.iter().any(death), "{:?}", rig.page().body);

    let file = rig.text(Folder::Games, &rig.files(Folder::Games)[0]);
    let replay = Replay::decode(file.as_bytes()).unwrap();
    let mut viewer =
        launch(&new_disk(), GameOptions::default(), Opening::Replay(replay.into()), &[]);
    assert_eq!(
        remarks(viewer.run(Command::Seek(3))),
        ("ann||at 3".into(), vec![(Cell::new(3, 0), 1)])
    );
    assert!(latest_call(&mut viewer).is_none());
}

#[test]
fn a_watched_bot_can_be_paused_stepped_and_looked_back_on() {
    let mut rig = watching(&["ann"], 7);
    answer(&mut rig, 0).press("Space").wait(5000);
    assert_eq!((rig.steps(), remarks(&rig).0.as_str()), (0, "ann||at 0"));
    rig.press("Right");
    assert_eq!((rig.steps(), remarks(&rig).0.as_str()), (1, "ann||at 0"), "until it has replied");
    assert_eq!(remarks(answer(&mut rig, 0)), ("ann||at 1".into(), vec![(Cell::new(1, 0), 0)]));

    rig.press("Space");
    while let Some(call) = latest_call(rig.wait(100)).filter(|call| !call.is_last) {
        rig.send(reply_to(&call, 0));
    }
    let last = rig.wait(60_000).steps();
    assert_eq!(remarks(&rig).0, format!("ann|The snake hit a wall.|at {}", last - 1));
    assert_eq!(remarks(rig.press("Left Left")).0, format!("ann||at {}", last - 2));
    assert_eq!(rig.press("Esc").steps(), last);
}

#[test]
fn the_next_game_has_the_next_seed_and_its_seats() {
    let mut rig = watching(&["ann", "bob"], 8);
    for (seed, seat) in [(8, 0), (9, 1), (10, 0)] {
        let call = latest_call(&mut rig).unwrap();
        assert_eq!((call.game.seed(), call.roster.unwrap().seat_of("ann")), (seed, Some(seat)));
        rig.press("Enter");
    }
}

#[test]
fn the_step_limit_ends_a_watched_game_for_the_bots_too() {
    let mut rig = watching(&["ann"], 7);
    let id = latest_call(&mut rig).unwrap().id;
    rig.send(Input::Bots(BotReply { id, is_stopped: true, ..BotReply::default() })).wait(5000);
    assert_eq!((rig.steps(), rig.banner().as_str()), (0, "Stopped at the step limit."));
    assert!(latest_call(&mut rig).unwrap().is_last);
}
