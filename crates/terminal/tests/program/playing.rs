//! Whole games, by keys and by mouse.

use crate::home::Home;
use crate::pty::{DOWN, ESC, RIGHT, Terminal};

#[test]
fn play_eat_die_sign_restart_and_quit() {
    let home = Home::new().with_snack();
    let mut terminal = Terminal::open(&home, "--level snack.level --seed 1 --theme ascii");
    terminal
        .expect("* X X H $   * *")
        .send(RIGHT)
        .expect("Score 5")
        .expect("Game over")
        .expect("The snake hit a wall.");
    assert!(terminal.text().contains("X H @"), "the fatal cell is marked:\n{}", terminal.text());
    terminal.send("小明\r").expect("Play again").send("\r").expect("Score 0   Best 5");
    terminal.send("Q").expect("Leave the game?").send("\r");
    assert!(terminal.exit().success() && terminal.is_restored());
    assert_eq!(home.scores(), [("小明".into(), 5)]);
}

#[test]
fn one_key_starts_from_the_title_and_focus_lost_pauses() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "");
    terminal
        .expect("Hall of fame")
        .send("\r")
        .expect("Press an arrow key")
        .send(&format!("{RIGHT}\x1b[O"))
        .expect("Paused");
}

#[test]
fn menus_work_with_the_mouse() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "");
    terminal
        .click("Set up")
        .click("Mode")
        .click("Arcade")
        .expect("Original look")
        .click("Start  ")
        .expect("Press an arrow key")
        .expect("Arcade, Intermediate, 57×33");
    terminal.click("Quit").expect("Leave the game?").click("> Quit");
    assert!(terminal.exit().success());
    assert!(
        std::fs::read_to_string(home.path("settings.toml")).unwrap().contains("mode = \"arcade\"")
    );
}

#[test]
fn an_arrow_split_across_reads_steers_as_an_arrow() {
    let home = Home::new();
    let mut terminal =
        Terminal::open(&home, "--mode step --difficulty beginner --theme ascii --seed 1");
    terminal.expect("X X X X H").send(&DOWN[..2]).read();
    terminal.send(&DOWN[2..]).expect("*   X X X X  ");
    assert!(terminal.text().contains("*         H"), "{}", terminal.text());
}

#[test]
fn a_replay_file_can_be_watched_and_raced() {
    let home = Home::new();
    home.run("sim --seed 1 --record game.tanchi", "up\n\n\nright\n");
    let mut terminal = Terminal::open(&home, "replay game.tanchi --theme ascii");
    terminal
        .expect("4/4")
        .send("\r")
        .expect("Press an arrow key")
        .send(&format!("{DOWN}\x1b[O"))
        .send(" ")
        .expect("~");
}

#[test]
fn the_editor_paints_with_the_mouse_and_saves_to_its_file() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "level edit new.level");
    terminal.expect("32×20").send("\x1b[<0;30;5M\x1b[<32;38;5M\x1b[<0;38;5m").expect("Cursor 15,4");
    terminal
        .send(ESC)
        .click("Close the editor")
        .expect("Save your changes")
        .send("\r")
        .expect("Hall of fame");
    let saved = home.run("level check new.level --json", "").json();
    assert_eq!(saved["walls"], 105);
    assert_eq!(saved["name"], "new", "a new level is named after its file");
}

#[test]
fn a_name_is_edited_at_the_caret_and_kept_by_escape() {
    const SCIENTIST: &str = "👩\u{200d}🔬";
    let home = Home::new().with_snack();
    let mut terminal = Terminal::open(&home, "--level snack.level --seed 1");
    // The key that is D in a Latin layout.
    terminal.expect("Score 0").send("в").expect("Your name");
    let (left, start, delete) = ("\x1b[D", "\x1b[H", "\x1b[3~");
    terminal.send(&format!("xa{SCIENTIST}{left}b{start}{delete}")).expect("[ ab");
    terminal.send(ESC).expect("Play again");
    assert_eq!(home.scores(), [(format!("ab{SCIENTIST}"), 5)]);

    let mut terminal =
        Terminal::open(&home, &format!("--level snack.level --seed 1 --name {SCIENTIST}"));
    terminal.expect("Score 0").send(RIGHT).expect("Play again");
    assert!(home.scores().contains(&(SCIENTIST.into(), 5)));
}

#[test]
fn the_editor_zooms_and_pans_and_only_the_left_button_paints() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "level edit new.level");
    let wheel = |button: u8, notches| format!("\x1b[<{button};40;10M").repeat(notches);
    let (closer, up, left) = (wheel(80, 1), wheel(64, 9), wheel(68, 9));
    terminal.expect("32×20").send(&format!("{closer}{up}{left}"));
    // A drag with the right button, two cells left and one up, and then a left click.
    terminal.send("\x1b[<2;29;6M\x1b[<34;21;4M\x1b[<2;21;4m");
    terminal.send("\x1b[<0;2;2M\x1b[<0;2;2m").expect("Cursor 3,2");
    terminal.send("0").expect("The level is saved");
    assert_eq!(home.run("level check new.level --json", "").json()["walls"], 101);
}

#[test]
fn a_board_too_big_for_the_screen_scrolls_with_the_head() {
    let home = Home::new();
    let mut terminal = Terminal::open(
        &home,
        "--mode step --difficulty beginner --board 200x100 --theme ascii --seed 1",
    );
    terminal
        .expect("* X X X X H")
        .send(&"d".repeat(100))
        .send(&"s".repeat(50))
        .until("open floor all round the head", |terminal| !terminal.text().contains('*'))
        .expect(" H ");
}

#[test]
fn watch_and_daily_open() {
    let home = Home::new();
    Terminal::open(&home, "watch --mode steady --board 6x6 --step-ms 20")
        .expect("fills the whole board");
    Terminal::open(&home, "daily").expect("Best today").send("\r").expect("Press an arrow key");
}
