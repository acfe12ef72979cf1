//! Solving puzzles, keeping them, and making them in the editor.

use tanchi_app::{
    Backdrop, Block, Command, Edit, Effect, Folder, FrontEnd, GameOptions, Input, Language, Launch,
    Screen, Tool,
};
use tanchi_levels::puzzles;
use tanchi_pilot::{Solver, Verdict};
use tanchi_rules::{Cell, Direction, Game, Twist};

use crate::rig::{Rig, new_disk, put};

/// The shortest way through the first puzzle.
const FIRST: &str = "d d d s s s a a s";

/// A ring with a door in it. The pocket at the right is a trap.
const POCKET: &str = "name = Pocket\nmode = step\ngoal = all\n
#########
#XH$....#
#.##.####
#.##.####
#....####
##E######
";

fn opened(level: &str) -> Rig {
    let mut rig = Rig::title();
    rig.send(Input::File { name: "own.level".into(), bytes: level.into() }).wait(50);
    rig
}

fn first_puzzle() -> Rig {
    let mut rig = Rig::title();
    rig.pick("Puzzles").press("Enter");
    rig
}

fn stars(rig: &Rig) -> Option<u8> {
    rig.page().body.iter().find_map(|block| match block {
        Block::Stars(stars) => Some(*stars),
        _ => None,
    })
}

fn listed_stars(rig: &Rig) -> Option<u8> {
    rig.next_run().pick("Puzzles").page().items[0].stars
}

fn hinted_cells(rig: &Rig) -> Vec<(u16, u16)> {
    let scene = rig.app.view().scene.expect("a board on screen");
    scene.hint.iter().map(|cell| (cell.x, cell.y)).collect()
}

fn banner_detail(rig: &Rig) -> String {
    rig.app.view().banner.expect("a banner").detail
}

#[test]
fn a_fatal_move_is_not_made_and_a_step_can_be_undone() {
    let mut rig = first_puzzle();
    assert_eq!((rig.press("w a s").steps(), rig.head()), (0, (2, 1)));
    assert_eq!(rig.press("d d").stat("Goal"), "1/2");
    assert_eq!((rig.press("z").stat("Goal"), rig.head()), ("0/2".into(), (3, 1)));
    assert_eq!(rig.press("Backspace Backspace Enter").steps(), 0);
    assert_eq!((rig.app.view().backdrop, rig.notice()), (Backdrop::Puzzle, String::new()));
}

#[test]
fn starting_over_is_one_key_and_can_be_undone_too() {
    let mut rig = first_puzzle();
    assert_eq!(rig.press("d d d r r").steps(), 0);
    assert_eq!(rig.press("z").steps(), 3);
    assert_eq!(rig.press("r d z z").steps(), 0);
}

#[test]
fn stars_go_by_the_par_and_a_hint_and_the_best_is_kept() {
    let mut rig = first_puzzle();
    assert_eq!(stars(rig.press("t").wait(50).press(FIRST).wait(1000)), Some(2));
    assert_eq!(listed_stars(&rig), Some(2));
    assert_eq!(stars(rig.pick("Play again").press(FIRST).wait(1000)), Some(3));
    let once_round = "d d d s s s a a a a w w w d d d d s s s a a s";
    assert_eq!(stars(rig.pick("Play again").press(once_round).wait(1000)), Some(1));
    assert_eq!(listed_stars(&rig), Some(3));
    assert!(rig.files(Folder::Games).is_empty() && rig.files(Folder::Saves).is_empty());
    assert_eq!(rig.pick("Watch the replay").app.view().timeline.map(|line| line.steps), Some(23));
}

#[test]
fn every_puzzle_can_be_swiped_through_from_a_save_made_half_way() {
    let mut rig = first_puzzle();
    for (place, puzzle) in puzzles::all().enumerate() {
        let start = Game::new(rig.field().rules().clone(), 0).unwrap();
        let Verdict::Solved(moves) = Solver::new(&start, Solver::POSITIONS).finish() else {
            panic!("{} isn't solved", puzzle.board.id)
        };
        let swipe = |rig: &mut Rig, moves: &[Direction]| {
            moves.iter().for_each(|&way| _ = rig.send(Input::Steer(way)));
        };
        let (before, after) = moves.split_at(2 * moves.len() / 3);
        swipe(&mut rig, before);
        rig = rig.send(Input::Close).next_run();
        swipe(rig.pick("Continue"), after);
        assert_eq!(stars(rig.wait(1000)), Some(3), "{}", puzzle.board.id);
        assert_eq!(rig.labels()[0] == "Next puzzle", place < 39);
        rig.press("Enter");
    }
    assert_eq!(rig.next_run().pick("Puzzles").page().title, "Puzzles: 120 of 120 stars");
    assert_eq!(rig.files(Folder::Saves), [""; 0]);
}

#[test]
fn a_half_done_puzzle_is_found_again_from_the_list_with_its_undo_and_its_hint_counted() {
    let mut rig = first_puzzle();
    rig.press("t d d d Esc").pick("Puzzles").press("Right Enter d").send(Input::Focus(false));
    let mut rig = rig.next_run();
    assert_eq!(rig.pick("Puzzles").press("Enter").steps(), 3);
    assert_eq!(stars(rig.press("z z z").press(FIRST).wait(1000)), Some(2));
    assert_eq!(rig.files(Folder::Saves).len(), 1, "only the second puzzle's is left");
}

#[test]
fn a_hint_shows_a_few_steps_and_lasts_while_they_are_followed() {
    let mut rig = first_puzzle();
    assert_eq!(hinted_cells(rig.press("t").wait(50)), [(3, 1), (4, 1), (5, 1), (5, 2)]);
    assert_eq!(hinted_cells(rig.press("d d d")), [(5, 2)]);
    assert_eq!(rig.banner(), "The best way from here takes 6 steps.");
    assert_eq!((hinted_cells(rig.press("s")).len(), rig.banner()), (0, String::new()));
    assert_eq!(hinted_cells(rig.press("t")), [(5, 3), (5, 4), (4, 4), (3, 4)]);
    assert_eq!(hinted_cells(rig.press("r")), []);
}

#[test]
fn a_hint_says_when_the_puzzle_is_lost_and_how_far_to_go_back() {
    let mut rig = opened(POCKET);
    assert_eq!(rig.stat("Par"), "8");
    assert_eq!(rig.press("d d d d t").wait(50).banner(), "This position can no longer be won.");
    assert_eq!(banner_detail(&rig), "Undo 2 steps to have a chance again.");
    assert_eq!(banner_detail(rig.press("z")), "Undo 1 step to have a chance again.");
    assert_eq!(rig.press("z").banner(), "");
    assert_eq!(rig.press("d d d").banner(), "There is no move left. Undo, or start over.");

    let mut rig = opened(&POCKET.replace("$....#", "$...$#"));
    assert_eq!(
        (rig.banner(), rig.stat("Par")),
        ("This puzzle can't be solved.".into(), "?".into())
    );
    assert_eq!(rig.press("d t").wait(50).banner(), "This puzzle can't be solved.");
}

#[test]
fn a_long_search_goes_a_slice_a_tick_and_the_game_answers_meanwhile() {
    let mut rig = Rig::title();
    assert_eq!(rig.run(Command::StartPuzzle(39)).press("t").banner(), "Thinking…");
    assert_eq!(rig.press("Esc").labels()[0], "Back");
    assert!(rig.press("Esc").wait(5000).banner().starts_with("The best way"), "{}", rig.banner());
    assert_eq!(rig.wait(60_000).app.next_wake(), None);
}

#[test]
fn a_refused_move_is_explained() {
    let mut rig =
        opened("mode = step\ngoal = all\n#######\n#.PC.+#\n#XH.RK#\n#.E.L.#\n#.....#\n#######");
    assert_eq!(rig.press("w").banner(), "Take its key first.");
    assert_eq!(rig.press("s").banner(), "The exit opens when all the food is eaten.");
    assert_eq!(rig.press("d w").banner(), "Something is in the crate's way.");
    assert_eq!(rig.press("d w").banner(), "Here you can only follow the arrow.");
    assert_eq!(rig.press("z s d").banner(), "You can't go against the current.");
}

#[test]
fn the_players_settings_change_no_puzzle() {
    let disk = new_disk();
    put(&disk, Folder::Config, "settings.toml", "twists = [\"poison\"]\nmax_length = 6\n");
    let puzzle = puzzles::all().next().unwrap().board.level();
    let mut rig = Rig::on(&disk, GameOptions { level: Some(puzzle), ..GameOptions::default() });
    assert_eq!(rig.warnings(), [""; 0]);
    assert_eq!(stars(rig.press(FIRST).wait(1000)), Some(3));
    assert_eq!(listed_stars(&rig), Some(3));
}

#[test]
fn a_namesake_of_a_built_in_puzzle_earns_it_no_stars() {
    let name = puzzles::all().next().unwrap().board.name.en;
    let mut rig = opened(&POCKET.replace("Pocket", name));
    assert_eq!(stars(rig.press("d d s s s a a s").wait(1000)), Some(3));
    assert_eq!(rig.files(Folder::Progress), [""; 0]);
}

fn paint(rig: &mut Rig, tool: Tool, cells: &[(u16, u16)]) -> String {
    rig.run(Command::Edit(Edit::Tool(tool)));
    cells.iter().for_each(|&(x, y)| _ = rig.run(Command::Edit(Edit::Press(Cell::new(x, y)))));
    rig.wait(200).banner()
}

#[test]
fn the_editor_judges_a_puzzle_after_every_change_and_shares_it_like_any_level() {
    let mut rig = Rig::launch(&new_disk(), Launch::new(FrontEnd::Web, Language::English));
    rig.pick("Workshop").pick("New puzzle");
    assert_eq!(rig.wait(200).banner(), "This puzzle can be solved in 11 steps.");
    paint(&mut rig, Tool::Wall, &[(5, 5), (7, 5), (6, 6)]);
    assert_eq!(
        rig.app.item(Command::Edit(Edit::Try)).disabled.unwrap(),
        "This puzzle can't be solved."
    );
    assert_eq!(
        paint(&mut rig, Tool::Erase, &[(5, 5), (7, 5)]),
        "This puzzle can be solved in 11 steps."
    );
    assert_eq!(rig.press("o").app.view().timeline.map(|line| line.steps), Some(11));

    rig.press("Esc Enter d").run(Command::Title);
    assert_eq!(rig.files(Folder::Saves), [""; 0], "a try isn't kept");
    let effects = rig.run(Command::CopyLink).app.take_effects();
    let link = effects.into_iter().find_map(|effect| match effect {
        Effect::CopyLink(link) => Some(link),
        _ => None,
    });
    let mut friend = Rig::title();
    assert_eq!(friend.send(Input::Link(link.unwrap())).wait(200).stat("Par"), "11");

    rig.run(Command::ToggleTwist(Twist::Bricks));
    assert_eq!(rig.banner(), "It is no puzzle with the twist Bricks.");
}

#[test]
fn the_editor_says_when_it_has_given_up() {
    let mut rig = Rig::title();
    rig.run(Command::NewPuzzle).run(Command::Open(Screen::EditorMenu)).pick("Size");
    rig.send(Input::Text("128x128".into())).press("Enter Esc");
    assert_eq!(paint(&mut rig, Tool::Food, &[(120, 120)]), "Thinking…");
    assert_eq!(rig.wait(10_000).banner(), "The solver gave up after 18750 positions.");
    assert_eq!(
        rig.press("Esc").pick("Puzzle").press("Esc Enter").app.view().backdrop,
        Backdrop::Play
    );
}
