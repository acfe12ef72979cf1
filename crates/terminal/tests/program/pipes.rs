//! `sim`, `--plain`, `replay`, `solve` and `scores`.

use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::home::Home;

#[test]
fn sim_starts_with_the_documented_state() {
    let mut state = Home::new().run("sim --seed 7", "").json();
    assert_eq!(state["food"].take().as_array().unwrap().len(), 1);
    let snake = json!({"body": [[4, 8], [3, 8], [2, 8], [1, 8], [0, 8]], "heading": "right", "score": 0, "death": null});
    assert_eq!(
        state,
        json!({"width": 30, "height": 18, "seed": 7, "steps": 0, "status": "playing", "stage": 1,
        "step_ms": 250, "walls": [], "food": null, "snakes": [snake]})
    );
}

#[test]
fn sim_answers_each_line_at_once_and_stops_when_the_game_does() {
    let home = Home::new();
    let mut child = home.command("sim --mode step").spawn().unwrap();
    let (mut input, mut lines) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    assert!(lines.next().unwrap().unwrap().contains(r#""step_ms":null"#));
    writeln!(input, "UP\r").unwrap();
    assert!(lines.next().unwrap().unwrap().contains(
        r#""body":[[4,0],[3,0],[2,0],[1,0],[0,0]],"heading":"up","score":0,"death":"wall""#
    ));
    assert!(child.wait().unwrap().success());
}

#[test]
fn sim_takes_a_direction_for_each_player_and_names_a_bad_line() {
    let home = Home::new();
    let state = home.run("sim --players 2 --rivals 1", "up down\n\n").json();
    assert_eq!(
        [&state["snakes"][0]["heading"], &state["snakes"][1]["heading"], &state["steps"]],
        [&json!("up"), &json!("down"), &json!(2)]
    );
    home.run("sim --players 2", "up up\nleft\n").assert_fails(1, "line 2: \"left\"");
}

#[test]
fn sim_ignores_the_settings_stores_nothing_and_takes_a_fresh_seed() {
    let home = Home::new();
    home.write("settings.toml", "mode = \"arcade\"");
    let [one, other] = [(); 2].map(|()| home.run("sim", &"\n".repeat(40)).json());
    assert_eq!(one["width"], 30);
    assert!(one["seed"] != other["seed"] && one["seed"].as_u64() < Some(1 << 53));
    assert_eq!(std::fs::read_dir(home.path("")).unwrap().count(), 1);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let home = Home::new();
    for call in ["sim", "--plain", "level list", "--help"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = home.command(call).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{call}");
    }
}

#[test]
fn a_recorded_game_replays_through_the_same_states() {
    let home = Home::new();
    let played =
        home.run("sim --rivals 2 --twist portals --record game", "up\n\nright\n\n\ndown\n");
    assert_eq!(home.run("replay game --trace", "").out, played.out);
    assert_eq!(home.run("replay game --json", "").json(), played.json());
    home.write("cut", &std::fs::read_to_string(home.path("game")).unwrap()[..50]);
    home.run("replay cut --json", "").assert_fails(1, "cut:1:50: is damaged");
    home.run("replay missing --json", "").assert_fails(1, "missing: can't be read");
    home.run("sim --record no/such/folder", "").assert_fails(1, "couldn't be saved");
}

#[cfg(unix)]
#[test]
fn sim_records_the_game_when_it_is_told_to_stop() {
    use std::os::unix::process::ExitStatusExt;

    use rustix::process::{Pid, Signal, kill_process};

    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let home = Home::new();
        let mut child = home.command("sim --record game").spawn().unwrap();
        // Both pipes stay open, so that nothing but the signal ends the game.
        let (mut input, mut output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        input.write_all(b"up\nright\n").unwrap();
        let last_state = BufReader::new(&mut output).lines().nth(2).unwrap().unwrap();
        kill_process(Pid::from_child(&child), signal).unwrap();
        assert_eq!(child.wait().unwrap().signal(), Some(signal.as_raw()));
        assert_eq!(home.run("replay game --json", "").out.trim_end(), last_state);
    }
}

#[test]
fn plain_and_sim_tell_of_the_things_that_a_level_places() {
    let home = Home::new();
    home.write(
        "things.level",
        include_str!("../../../levels/tests/fixtures/version-2-things.level"),
    );
    let told = home.run("--plain --level things.level", "dddd\n").out;
    for words in [
        "Key at column 3, row 3, for the lock at column 9, row 5.",
        "Mark at column 9, row 6. Crate at column 6, row 4.",
        "The shield at column 6, row 7 is open: Up, Left.",
        "Head at column 8, row 2. A current allows only one move: Right.",
    ] {
        assert!(told.contains(words), "{told}");
    }
    let state = home.run("sim --level things.level", "").json();
    assert_eq!(state["locks"][0], json!({"cell": [8, 4], "key": [2, 2]}));
    assert_eq!((&state["crates"], &state["marks"]), (&json!([[5, 3]]), &json!([[8, 5]])));
    assert_eq!(state["shields"], json!([{"cell": [5, 6], "open": ["up", "left"]}]));
    assert_eq!(state["currents"][2], json!({"cell": [9, 1], "way": "down"}));
}

#[test]
fn plain_prints_the_board_after_each_move_and_the_score_counts() {
    let home = Home::new().with_snack();
    let ran = home.run("--plain --level snack.level --name 小明", "D\n");
    assert!(ran.out.starts_with("********\n*XXH$ **\n*      *\n"), "{}", ran.out);
    assert!(
        ran.out.contains(
            "Score: 0. Food at column 5, row 2. Head at column 4, row 2.\n********\n*XXXH"
        ),
        "{}",
        ran.out
    );
    let row = &home.run("scores --json", "").json()[0];
    assert_eq!(
        [&row["mode"], &row["name"], &row["score"], &row["length"]],
        [&json!("step"), &json!("小明"), &json!(1), &json!(4)]
    );
    assert_eq!(
        home.run(&format!("replay {} --json", row["replay"].as_str().unwrap()), "").json()["steps"],
        1
    );
    assert!(home.run("scores", "").out.contains("小明"));
}

#[test]
fn step_mode_without_a_terminal_is_plain_and_says_how_it_ended() {
    let ran = Home::new().run("--mode step --difficulty beginner", "xw");
    assert!(
        ran.out.starts_with("************\n*XXXXH")
            && ran.out.contains("Game over\nThe snake hit a wall.\n"),
        "{}",
        ran.out
    );
    assert!(ran.err.contains("\"x\" isn't a move"));
}

#[test]
fn many_copies_at_once_lose_no_score() {
    let home = Home::new().with_snack();
    std::thread::scope(|scope| {
        for copy in 0..8 {
            let home = &home;
            scope.spawn(move || {
                home.run(&format!("--plain --level snack.level --name {copy}"), "d")
            });
        }
    });
    assert_eq!(home.scores().len(), 8);
}

#[test]
fn with_nowhere_to_write_the_game_plays_on_and_says_so_once() {
    let home = Home::new().with_snack();
    let mut command = home.command("--plain --level snack.level");
    command.env("TANCHI_HOME", home.path("snack.level/home"));
    let ran = crate::home::Ran::of(command, "d");
    assert!(ran.code == Some(0) && ran.out.contains("Score: 1"));
    assert_eq!(
        (ran.err.lines().count(), ran.err.contains("couldn't be saved")),
        (1, true),
        "{}",
        ran.err
    );
}

#[test]
fn solve_fills_every_board_whatever_the_number_of_jobs() {
    let home = Home::new();
    let solve = |more: &str| {
        home.run(&format!("solve --mode steady --board 7x7 --games 4 --seed 10 --json {more}"), "")
            .json()
    };
    let (one, three) = (solve("--jobs 1"), solve("--jobs 3 --record games"));
    assert_eq!(
        (&one["games"], &one["won"], &one["mean_steps"], &one["sd_steps"]),
        (&json!(4), &json!(4), &three["mean_steps"], &three["sd_steps"])
    );
    let steps = (10..14).map(|seed| {
        home.run(&format!("replay games/{seed}.tanchi --json"), "").json()["steps"]
            .as_f64()
            .unwrap()
    });
    assert_eq!(steps.sum::<f64>() / 4.0, one["mean_steps"]);
    assert!(home.scores().is_empty());
}
