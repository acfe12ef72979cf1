//! Signals, a closed terminal, resizing, and being killed.

use std::io::Write;

use rustix::process::Signal;

use crate::home::{Home, PROGRAM, Ran};
use crate::pty::{RIGHT, Terminal};

/// A game of `step` mode that has scored once, so it stays as it is however long a test takes.
fn scored(home: &Home) -> Terminal {
    let mut terminal = Terminal::open(home, "--mode step --level snack.level");
    terminal.expect("Score 0").send(RIGHT).expect("Score 1");
    terminal
}

fn assert_can_continue(home: &Home) {
    Terminal::open(home, "").expect("> Continue").send("\r").expect("Paused").expect("Score 1");
}

#[test]
fn signals_and_ctrl_c_save_the_game_and_restore_the_terminal() {
    for signal in [Some(Signal::TERM), Some(Signal::INT), Some(Signal::HUP), None] {
        let home = Home::new().with_snack();
        let mut terminal = scored(&home);
        assert!(!terminal.is_restored());
        match signal {
            Some(signal) => terminal.signal(signal),
            None => terminal.send("\x03"),
        };
        assert!(terminal.exit().success() && terminal.is_restored(), "{signal:?}");
        assert_can_continue(&home);
    }
}

#[test]
fn a_closed_terminal_saves_the_game_and_ends_the_program() {
    let home = Home::new().with_snack();
    assert!(scored(&home).hang_up().exit().success());
    assert_can_continue(&home);
}

#[test]
fn ctrl_z_gives_the_terminal_back_and_the_game_returns_paused() {
    let home = Home::new().with_snack();
    let mut terminal = scored(&home);
    terminal.send("\x1a").until("the shell's screen", |terminal| terminal.is_restored());
    // The signal only counts once the program has stopped, which comes just after.
    terminal.until("the game again", |terminal| {
        terminal.signal(Signal::CONT).screen().alternate_screen()
    });
    terminal.expect("Paused").expect("Score 1");
}

#[test]
fn shrinking_to_nothing_pauses_and_says_how_much_room_is_needed() {
    let home = Home::new().with_snack();
    let mut terminal = scored(&home);
    terminal.resize(40, 10).expect("Needs 50x14, has 40x10");
    for (columns, rows) in [(7, 3), (1, 1), (0, 0), (0, 30), (300, 1)] {
        terminal.resize(columns, rows).send(RIGHT).read();
    }
    terminal.resize(120, 40).expect("Paused").expect("Score 1");
}

#[test]
fn a_kill_at_any_moment_leaves_every_file_whole() {
    let home = Home::new().with_snack();
    for microseconds in (0..40).map(|run| run * 300) {
        let mut child = home.command("--plain --level snack.level").spawn().unwrap();
        // The first board shows that it has started. From here on it plays, stores and prunes.
        std::io::Read::read_exact(child.stdout.as_mut().unwrap(), &mut [0]).unwrap();
        child.stdin.take().unwrap().write_all(b"d").unwrap();
        std::thread::sleep(std::time::Duration::from_micros(microseconds));
        child.kill().unwrap();
        child.wait().unwrap();
    }
    home.run("--plain --level snack.level", "d");
    assert_eq!(home.run("scores", "").err, "");
    assert!(!home.scores().is_empty());
}

#[test]
fn a_write_that_runs_out_of_room_costs_no_earlier_score() {
    let home = Home::new().with_snack();
    home.run("--plain --level snack.level --name kept", "d");
    let mut limited = std::process::Command::new("/bin/sh");
    limited.args(["-c", "ulimit -f 0; exec \"$0\" --plain --level snack.level", PROGRAM]);
    limited.current_dir(home.path("")).env_clear().envs(home.environment());
    limited
        .stdin(std::process::Stdio::piped())
        .stdout(std::process::Stdio::piped())
        .stderr(std::process::Stdio::piped());
    Ran::of(limited, "d").assert_fails(0, "couldn't be saved");
    assert_eq!(home.scores(), [("kept".into(), 1)]);
    let files = std::fs::read_dir(home.path("games")).unwrap().flatten();
    assert_eq!(files.filter(|file| file.file_name() != ".lock").count(), 1);
}
