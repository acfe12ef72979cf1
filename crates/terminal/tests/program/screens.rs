//! What is sent to terminals of each kind.

use unicode_width::UnicodeWidthChar;

use crate::home::Home;
use crate::pty::{DOWN, Terminal};

fn output_of(variables: &[(&str, &str)]) -> String {
    let home = Home::new();
    let mut terminal = Terminal::with(&home, "--mode step", variables);
    String::from_utf8_lossy(&terminal.expect("Score 0").output).into_owned()
}

#[test]
fn colours_keep_to_the_terminals_depth_and_the_screen_is_never_cleared() {
    let uses = |variables| {
        let output = output_of(variables);
        assert!(!output.contains("[2J") && output.contains("\x1b[?2026h"));
        ["[48;2;", "[48;5;", "[40m"].map(|code| output.contains(code))
    };
    assert_eq!(uses(&[("COLORTERM", "truecolor")]), [true, false, false]);
    assert_eq!(uses(&[]), [false, true, false]);
    assert_eq!(uses(&[("TERM", "xterm")]), [false, false, true]);
    assert_eq!(uses(&[("NO_COLOR", "1")]), [false, false, false]);
}

#[test]
fn without_colour_a_character_marks_the_selection() {
    let home = Home::new();
    Terminal::with(&home, "", &[("NO_COLOR", "1")]).expect("> Start").send(DOWN).expect("> Set up");
}

#[test]
fn a_terminal_that_draws_ambiguous_characters_wide_is_sent_none() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "--size 1 --lang zh");
    terminal.expect("▄").send("\x1b[1;11R").expect("⠛").send("?").expect("玩法说明");
    let text = terminal.text();
    assert_eq!(
        text.chars().find(|character| character.width() != character.width_cjk()),
        None,
        "{text}"
    );
}

#[test]
fn a_terminal_that_is_not_utf8_is_sent_only_ascii_and_is_told_why() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "");
    terminal.expect("▄").send("\x1b[1;14R").until("ASCII", |terminal| terminal.text().is_ascii());
    terminal.expect("Start").send("\x03").exit();
    assert!(terminal.is_restored() && terminal.text().contains("isn't set to UTF-8"));
}

#[test]
fn every_scenery_has_narrow_stand_ins_for_its_characters() {
    let home = Home::new();
    for level in ["lily-pond", "waves", "islands", "orbit", "lanterns", "pagoda", "bamboo-grove"] {
        let mut terminal = Terminal::open(&home, &format!("--level {level}"));
        terminal.expect("Score 0").send("\x1b[1;11R").until("narrow characters", |terminal| {
            terminal.text().chars().all(|character| character.width() == character.width_cjk())
        });
        assert!(!terminal.expect("Score 0").text().contains('?'), "{}", terminal.text());
    }
}
