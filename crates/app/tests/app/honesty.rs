//! What the game says has happened is what has happened.

use std::io::ErrorKind;

use tanchi_app::{Block, Choice, Command, Edit, Folder, GameOptions, Input, Screen};
use tanchi_pilot::Strength;
use tanchi_rules::{Mode, Twist, Twists};

use crate::rig::{Rig, mode};

fn with_unsaved_level() -> Rig {
    let mut rig = Rig::title();
    rig.run(Command::NewLevel).press("Space");
    rig
}

fn fill_disk(rig: &mut Rig, is_full: bool) -> &mut Rig {
    rig.disk.0.borrow_mut().fault = is_full.then_some(ErrorKind::StorageFull);
    rig
}

#[test]
fn an_unsaved_level_is_said_to_be_kept_only_if_it_is() {
    let lost = "No copy of your unsaved level could be kept (there is no space left).";
    let mut rig = with_unsaved_level();
    assert!(fill_disk(&mut rig, true).press("q").page().body.contains(&Block::Text(lost.into())));
    assert_eq!(rig.send(Input::Close).warnings(), [lost]);

    let mut rig = with_unsaved_level();
    let kept = Block::Text("The level is unsaved, but a copy is kept in the Workshop.".into());
    assert!(rig.press("q").page().body.contains(&kept));
    assert_eq!(rig.files(Folder::Levels).len(), 1);
}

#[test]
fn with_no_room_for_the_warning_an_unsaved_level_is_not_given_up() {
    let mut rig = with_unsaved_level();
    assert!(!fill_disk(&mut rig, true).send(Input::Room(false)).press("q").has_quit());
    assert!(fill_disk(&mut rig, false).press("q").has_quit());
    assert_eq!(rig.files(Folder::Levels).len(), 1);
}

#[test]
fn work_that_was_discarded_after_a_failed_save_is_never_written() {
    let mut rig = with_unsaved_level();
    let original = rig.press("0").text(Folder::Levels, "my-level.level");
    fill_disk(&mut rig, true).press("Up Space 0");
    assert_eq!(rig.notice(), "The level couldn't be saved (there is no space left)");
    fill_disk(rig.run(Command::Edit(Edit::Discard)), false).press("m").send(Input::Close);
    assert_eq!(rig.text(Folder::Levels, "my-level.level"), original);
    assert_eq!(rig.files(Folder::Levels).len(), 1);
}

#[test]
fn a_level_that_is_deleted_while_it_is_being_edited_is_unsaved_again() {
    let mut rig = with_unsaved_level();
    rig.press("0").run(Command::Open(Screen::OwnLevels)).pick("My level").pick("Delete");
    assert_eq!(rig.pick("Delete").press("Esc").app.view().caption, "Unsaved: My level");
    assert_eq!(rig.press("0").files(Folder::Levels), ["my-level.level"]);
}

#[test]
fn a_deletion_that_fails_says_why() {
    let mut rig = with_unsaved_level();
    rig.press("0").run(Command::Title).pick("My level").pick("Delete");
    rig.disk.0.borrow_mut().fault = Some(ErrorKind::ReadOnlyFilesystem);
    assert_eq!(rig.pick("Delete").notice(), "It couldn't be deleted (the disk is read-only)");
}

#[test]
fn a_failed_write_is_told_in_the_players_words_and_again_after_a_recovery() {
    let mut rig = Rig::title();
    for is_full in [true, false, true] {
        fill_disk(&mut rig, is_full).press("m");
        let told = is_full.then_some("Your settings couldn't be saved (there is no space left)");
        assert_eq!(rig.warnings(), Vec::from_iter(told));
    }
}

#[test]
fn a_level_that_is_opened_takes_none_of_the_players_twists() {
    let mut rig = Rig::title();
    let bytes = "######\n#XH..#\n#....#\n#....#\n#....#\n######\n".into();
    rig.run(Command::ToggleTwist(Twist::Feast)).send(Input::File { name: "a.level".into(), bytes });
    assert_eq!(rig.field().rules().twists, Twists::NONE);
    let refusal = rig.run(Command::Choose(Choice::Mode(Mode::Step))).notice();
    assert_eq!(refusal, "Can't be changed while this level is open");
}

#[test]
fn a_continued_game_starts_over_with_its_own_rules_until_a_setting_changes() {
    let versus =
        GameOptions { rivals: Some(3), strength: Some(Strength::Easy), ..mode(Mode::Steady) };
    for options in [versus, mode(Mode::Sprint)] {
        let mut first = Rig::game(options);
        let rules = first.run(Command::Start).wait(2700).send(Input::Close).field().rules().clone();
        let mut rig = first.next_run();
        assert_eq!(*rig.run(Command::Continue).run(Command::Restart).field().rules(), rules);
        rig.run(Command::Start).wait(2700).finish("").run(Command::Start);
        assert_eq!(*rig.field().rules(), rules);
        rig.run(Command::Start).finish("").run(Command::Choose(Choice::Mode(Mode::Arcade)));
        assert_eq!(rig.run(Command::Start).field().rules().mode, Mode::Arcade);
    }
}
