//! Replay files, the viewer, ghosts and links.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tanchi_app::{Block, Command, Effect, Fault, Folder, Input, Notes, Replay};
use tanchi_levels::BuiltIn;
use tanchi_rules::{Direction, Mode, RecordedGame, Rules, Twist};

use crate::rig::{Rig, quick};

fn watching() -> (Rig, u64) {
    let mut rig = Rig::game(quick());
    let steps = rig.eat(4).steps();
    rig.finish("Ann").pick("Hall of fame").press("Enter");
    (rig, steps)
}

fn sample_file() -> String {
    let (rig, _) = watching();
    rig.text(Folder::Games, &rig.files(Folder::Games)[0])
}

#[test]
fn an_entry_can_be_watched_paused_stepped_and_sought() {
    let (mut rig, steps) = watching();
    assert_eq!(rig.wait(900).steps(), 3);
    assert_eq!(rig.press("Space").wait(900).steps(), 3);
    assert_eq!(rig.press("Right Right Left").steps(), 4);
    assert_eq!(rig.press("5").steps(), steps / 2);
    assert_eq!(rig.press("Home Up Space").wait(200).steps(), 5);
    assert_eq!(rig.wait(60_000).stat("Score"), "4");
    assert_eq!((rig.app.next_wake(), rig.press("Esc").page().title), (None, "Hall of fame".into()));
}

#[test]
fn a_ghost_runs_beside_the_player_on_its_seed_and_the_race_ranks_apart() {
    let (mut rig, _) = watching();
    let first_food = rig.field().food().to_vec();
    let recorded_head = rig.press("Right Right").field().snakes()[0].head();
    assert_eq!(rig.press("Enter").field().food(), first_food);
    rig.press("Down").wait(100);
    assert_eq!(rig.app.view().scene.unwrap().ghost.unwrap().0.head(), recorded_head);

    let mut rig = rig.send(Input::Close).next_run();
    assert_eq!(rig.press("Enter").app.view().scene.unwrap().ghost.unwrap().0.head(), recorded_head);
    rig.press("Space").eat(1).finish("Bo");
    assert_eq!(rig.scores(), [[("Bo".to_owned(), 1)], [("Ann".to_owned(), 4)]]);
}

#[test]
fn a_race_gives_the_score_to_beat_and_says_who_won() {
    for (foods, verdict) in [(3, "4 (you lose)"), (4, "4 (a tie)"), (5, "4 (you win)")] {
        let (mut rig, _) = watching();
        assert_eq!(rig.press("Enter").stat("vs Ann"), "4");
        assert_eq!(rig.eat(foods).run(Command::EndGame).fact("vs Ann"), verdict);
        let is_record = rig.page().body.contains(&Block::Highlight("A new record!".into()));
        assert_eq!(is_record, verdict.contains("win"));
    }
}

#[test]
fn an_exported_replay_opens_on_another_machine() {
    let (mut rig, _) = watching();
    rig.run(Command::Export);
    let (name, bytes) = rig.disk.0.borrow_mut().exported.pop_first().unwrap();
    assert_eq!(name, "steady-4-2026-12-25.tanchi");
    assert!(bytes.len() < 400);
    assert_eq!(Rig::title().send(Input::File { name, bytes }).press("End").stat("Score"), "4");
}

#[test]
fn an_edited_replay_is_refused_with_its_cause() {
    let file = sample_file();
    let fault = |from: &str, to: &str| Replay::decode(file.replacen(from, to, 1).as_bytes()).err();
    assert_eq!(fault("Ann", "Bo"), None);
    assert_eq!(fault("steady", "Steady"), Some(Fault::Damaged));
    assert_eq!(fault("\"seed\":", "\"seed\":1"), Some(Fault::Diverged));
    assert_eq!(fault("\"turns\":[\"", "\"turns\":[\"1"), Some(Fault::Diverged));
    assert_eq!(fault("\"version\":1", "\"version\":3"), Some(Fault::Newer));
    assert_eq!(fault("\"steps\":", "\"steps\":5000000"), Some(Fault::TooManySteps));
    assert!(matches!(fault("\"width\":10", "\"width\":9999"), Some(Fault::Rules(_))));
    assert!(matches!(fault("}", ""), Some(Fault::NotAReplay { .. })));
}

#[test]
fn a_replay_notices_a_change_that_only_moves_a_thing() {
    let rules = Rules { twists: [Twist::Poison].into_iter().collect(), ..Rules::new(Mode::Steady) };
    let mut game = RecordedGame::new(rules, 1).unwrap();
    game.step(&[]);
    let file = String::from_utf8(Replay::new(&game, Notes::default()).encode().unwrap()).unwrap();
    let without_poison = file.replacen("\"poison\"", "", 1);
    assert_eq!(Replay::decode(without_poison.as_bytes()), Err(Fault::Diverged));
    // The first release wrote no such field, and its own check leaves things out.
    assert!(
        Replay::decode(without_poison.replacen("state_check", "unknown", 1).as_bytes()).is_ok()
    );
}

#[test]
fn a_replay_of_exactly_the_largest_size_opens() {
    let mut bytes = sample_file().into_bytes();
    bytes.resize(Replay::MAX_BYTES, b' ');
    assert!(Replay::decode(&bytes).is_ok());
    bytes.push(b' ');
    assert!(matches!(Replay::decode(&bytes), Err(Fault::TooLarge { .. })));
}

#[test]
fn a_link_carries_a_challenge_and_a_damaged_one_leaves_the_title_up() {
    let (mut rig, _) = watching();
    let first = rig.field();
    let Some(Effect::CopyLink(link)) = rig.run(Command::CopyLink).app.take_effects().pop() else {
        panic!("no link")
    };
    let opened = Rig::title().send(Input::Link(link.clone())).field();
    assert_eq!((opened.rules(), opened.food()), (first.rules(), first.food()));

    let mut rig = Rig::title();
    rig.send(Input::Link(link[..link.len() - 5].into()));
    assert_eq!(
        (rig.notice(), rig.labels()[0].clone()),
        ("That link is damaged or incomplete.".into(), "Start".into())
    );
}

fn any_replay() -> impl Strategy<Value = Replay> {
    let twists = prop::sample::subsequence(Twist::ALL[..7].to_vec(), 0..4);
    let moves = prop::collection::vec(prop::array::uniform3(0..12usize), 0..200);
    (0..5usize, twists, 0..3usize, 0..12usize, any::<u64>(), moves, "[a-z蛇\"\\\\{}]{0,8}")
        .prop_map(|(mode, twists, rivals, arena, seed, moves, name)| {
            let rules = Rules {
                twists: twists.into_iter().collect(),
                rivals,
                rounds_to_win: 3,
                ..Rules::new(Mode::ALL[mode])
            };
            let rules = tanchi_levels::arenas()
                .get(arena)
                .map(BuiltIn::level)
                .map_or(rules.clone(), |level| level.rules(rules));
            let mut game = RecordedGame::new(rules, seed).expect("playable rules");
            moves
                .iter()
                .for_each(|step| game.step(&step.map(|way| Direction::ALL.get(way).copied())));
            let mut notes = Notes::default();
            notes.name = name;
            Replay::new(&game, notes)
        })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_replay_survives_its_file(replay in any_replay()) {
        prop_assert_eq!(Replay::decode(&replay.encode().unwrap()), Ok(replay));
    }

    #[test]
    fn no_changed_byte_forges_a_score(replay in any_replay(), place: prop::sample::Index, byte: u8) {
        let mut bytes = replay.encode().unwrap();
        *place.get_mut(&mut bytes) = byte;
        prop_assert_eq!(Replay::decode(&bytes).map_or(replay.score, |opened| opened.score), replay.score);
    }
}
