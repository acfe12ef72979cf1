//! Two copies of the game on one store: neither overwrites what it hasn't seen.

use tanchi_app::{
    Command, Edit, Folder, FrontEnd, GameOptions, Input, Language, Launch, Memory, Opening, Screen,
    Store, new_level,
};
use tanchi_rules::{Cell, Twist};

use crate::rig::{Rig, new_disk, put, quick};

const BORDER: usize = 100;

fn copy_on(disk: &Memory) -> Rig {
    Rig::on(disk, GameOptions::default())
}

fn wall(rig: &mut Rig, x: u16) -> &mut Rig {
    rig.run(Command::Edit(Edit::Press(Cell::new(x, 3))))
}

fn save(rig: &mut Rig) -> &mut Rig {
    rig.run(Command::Edit(Edit::Save))
}

fn edit_first_level(rig: &mut Rig) -> &mut Rig {
    rig.run(Command::Open(Screen::OwnLevels)).run(Command::Open(Screen::OwnLevel(0))).pick("Edit")
}

/// The name of each stored level, and its walls besides the border.
fn levels(disk: &Memory) -> Vec<(String, usize)> {
    let own = Store::new(disk.clone()).own_levels().into_iter().map(|own| own.level.layout);
    own.map(|layout| (layout.name.clone(), layout.walls.len() - BORDER)).collect()
}

fn saved_scores(disk: &Memory) -> Vec<String> {
    let rows = copy_on(disk).run(Command::Open(Screen::Saves)).page().items;
    rows.into_iter().filter_map(|row| row.value).collect()
}

#[test]
fn closing_an_idle_copy_rolls_no_save_back() {
    let mut idle = Rig::game(quick());
    idle.eat(2).press("Space");
    idle.next_run().run(Command::Continue).press("Space").eat(5).send(Input::Close);
    assert_eq!(saved_scores(&idle.send(Input::Close).disk), ["Score 5"]);
}

#[test]
fn closing_an_idle_copy_brings_no_finished_game_back() {
    let mut idle = Rig::game(quick());
    idle.eat(2).press("Space");
    idle.next_run().run(Command::Continue).finish("");
    assert!(idle.send(Input::Close).files(Folder::Saves).is_empty());
}

#[test]
fn two_copies_that_go_on_from_one_save_both_keep_their_game() {
    let disk = Rig::game(quick()).eat(1).send(Input::Close).disk.clone();
    let [mut one, mut other] = [(); 2].map(|()| copy_on(&disk));
    one.run(Command::Continue);
    other.run(Command::Continue).press("Space").eat(4).send(Input::Close);
    one.press("Space").eat(2).send(Input::Close);
    assert_eq!(saved_scores(&disk), ["Score 2", "Score 4"]);
}

#[test]
fn continue_opens_the_save_as_another_copy_has_left_it() {
    let disk = Rig::game(quick()).eat(1).send(Input::Close).disk.clone();
    let [mut waiting, mut late] = [(); 2].map(|()| copy_on(&disk));
    copy_on(&disk).run(Command::Continue).press("Space").eat(3).send(Input::Close);
    assert_eq!(waiting.run(Command::Continue).stat("Score"), "3");
    waiting.finish("");
    assert_eq!(
        late.run(Command::Continue).notice(),
        "That game has been finished or deleted elsewhere."
    );
}

#[test]
fn the_worse_finish_of_one_save_says_why_it_has_no_rank() {
    let disk = Rig::game(quick()).eat(1).send(Input::Close).disk.clone();
    let [mut one, mut other] = [(); 2].map(|()| copy_on(&disk));
    other.run(Command::Continue);
    one.run(Command::Continue).press("Space").eat(4).finish("");
    assert_eq!(other.finish("").fact("Rank"), "None (finished better elsewhere)");
}

#[test]
fn a_draft_that_another_copy_has_finished_is_neither_replaced_nor_deleted() {
    for (way_out, drafts) in [(Input::Close, 1), (Input::Command(Command::Edit(Edit::Discard)), 0)]
    {
        let mut drafter = Rig::title();
        wall(drafter.run(Command::NewLevel), 10).send(Input::Focus(false));
        save(wall(edit_first_level(&mut drafter.next_run()), 12));
        let walls: Vec<_> =
            levels(&drafter.send(way_out).disk).iter().map(|level| level.1).collect();
        assert_eq!(walls, [vec![1; drafts], vec![2]].concat());
    }
}

#[test]
fn when_two_copies_save_one_level_both_versions_survive() {
    let mut one = Rig::title();
    save(one.run(Command::NewLevel));
    save(wall(wall(edit_first_level(&mut one.next_run()), 12), 14));
    assert!(save(wall(&mut one, 10)).notice().contains("\"Copy of My level\""));
    assert_eq!(save(wall(wall(&mut one, 16), 18)).notice(), "The level is saved");
    assert_eq!(levels(&one.disk), [("Copy of My level".into(), 3), ("My level".into(), 2)]);
}

#[test]
fn a_named_file_that_a_text_editor_has_changed_is_not_overwritten() {
    let (disk, level) = (new_disk(), new_level("Maze", Language::English));
    put(&disk, Folder::Named, "", level.to_text());
    let opening = Opening::Edit { bytes: Some(level.to_text().into()), level };
    let launch = Launch { opening, ..Launch::new(FrontEnd::Terminal, Language::English) };
    let mut rig = Rig::launch(&disk, launch);
    assert_eq!(save(wall(&mut rig, 10)).notice(), "The level is saved");
    let theirs = format!("; a note\n{}", rig.text(Folder::Named, ""));
    put(&disk, Folder::Named, "", theirs.clone());
    assert_eq!(save(wall(&mut rig, 12)).text(Folder::Named, ""), theirs);
    assert_eq!(levels(&disk), [("Copy of Maze".into(), 2)]);
}

#[test]
fn a_level_that_has_changed_since_the_question_is_not_deleted() {
    let mut editor = Rig::title();
    let mut deleter = save(editor.run(Command::NewLevel)).next_run();
    deleter.run(Command::Open(Screen::OwnLevels)).pick("My level").pick("Delete");
    save(wall(&mut editor, 10));
    assert!(deleter.pick("Delete").notice().contains("changed elsewhere"));
    assert_eq!(levels(&editor.disk), [("My level".into(), 1)]);
}

#[test]
fn twists_chosen_in_two_copies_both_hold() {
    let disk = new_disk();
    let [mut one, mut other] = [(); 2].map(|()| copy_on(&disk));
    one.run(Command::ToggleTwist(Twist::Wrap));
    other.run(Command::ToggleTwist(Twist::Feast));
    let twists = copy_on(&disk).run(Command::Start).field().rules().twists;
    assert_eq!(twists.iter().collect::<Vec<_>>(), [Twist::Wrap, Twist::Feast]);
}
