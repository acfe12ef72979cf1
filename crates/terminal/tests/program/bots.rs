//! Bots by pipe, well behaved and not. Each is a few lines of shell.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::time::{Duration, Instant};

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::home::Home;
use crate::pty::{RIGHT, Terminal};

/// Goes round a square for ever.
const CIRCLE: &str = r#"while read -r state; do
    case $state in *'"steps":0,'*) set -- down left up right ;; esac
    echo "$1"; set -- "$2" "$3" "$4" "$1"
done"#;
/// Goes up, and says so on both its outputs.
const TALKER: &str = r#"while read -r state; do
    steps=${state#*\"steps\":}; echo "secret $steps" >&2
    printf '{"move": "up", "note": "idea %s \\u001b[2J好", "marks": [[1, 1], [-1, 999]]}\n' "${steps%%,*}"
done"#;
/// Ignores every polite request to end, as does its child, which holds a pipe open for the test.
const STUBBORN: &str = "trap '' HUP INT TERM
(echo started; exec /bin/sleep 600) >alive &
exec /bin/sleep 600";

/// A home with a program `./bot`.
fn home_with(script: &str) -> Home {
    let home = Home::new();
    // Another test's fork could hold a file that this process wrote open, and so unfit to run.
    home.write("script", &format!("#!/bin/sh\n{script}\n"));
    assert!(
        std::process::Command::new("cp")
            .args([home.path("script"), home.path("bot")])
            .status()
            .is_ok()
    );
    fs::set_permissions(home.path("bot"), fs::Permissions::from_mode(0o755)).expect("a file");
    home
}

fn lines_of(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).expect("a line of JSON")).collect()
}

#[test]
fn one_process_gets_sims_lines_with_its_seat_for_game_after_game() {
    let home =
        home_with(r#"echo >>starts; while read -r state; do echo "$state" >>seen; echo; done"#);
    let ran = home.run("match --bot ./bot --games 3 --jobs 1 --seed 5 --move-ms 60000 --json", "");
    assert_eq!((ran.json()["bots"][0]["faults"].as_u64(), ran.err.as_str()), (Some(0), ""));

    let mut seen = lines_of(&fs::read_to_string(home.path("seen")).unwrap());
    for state in &mut seen {
        assert_eq!(state.as_object_mut().unwrap().remove("you"), Some(json!(0)));
    }
    assert_eq!(seen, lines_of(&home.run("sim --games 3 --seed 5", &"\n".repeat(500)).out));
    assert_eq!(fs::read_to_string(home.path("starts")).unwrap(), "\n");
}

#[test]
fn sim_goes_on_to_the_next_seed_as_a_new_process_would() {
    let (home, moves) = (Home::new(), "\n".repeat(500));
    let apart = ["sim --seed 5 --rivals 1", "sim --seed 6 --rivals 1"]
        .map(|call| home.run(call, &moves).out);
    let together = home.run("sim --seed 5 --rivals 1 --games 2 --record games", &moves);
    assert_eq!((together.code, together.out), (Some(0), apart.concat()));
    assert_eq!(home.run("replay games/6.tanchi --trace", "").out, apart[1]);
}

#[test]
fn seats_rotate_and_no_result_depends_on_the_jobs_or_on_the_first_seed() {
    let home =
        home_with(r#"while read -r state; do echo "${state##*\"you\":}" >>seats; echo; done"#);
    let call = "match --bot me=./bot --bot easy --bot easy --board 12x12 --move-ms 60000 --json";
    let play = |flags: &str| home.run(&format!("{call} {flags}"), "").json();
    let whole = play("--seed 3 --games 6 --jobs 1");
    let mut seats: Vec<_> =
        fs::read_to_string(home.path("seats")).unwrap().lines().map(String::from).collect();
    seats.dedup();
    assert_eq!(seats.concat(), "0}1}2}0}1}2}");
    assert_eq!(play("--seed 3 --games 6 --jobs 4"), whole);

    let halves = [play("--seed 3 --games 1"), play("--seed 4 --games 5")];
    for (place, name) in ["me", "easy", "easy-2"].into_iter().enumerate() {
        let count = |result: &Value, what: &str| result["bots"][place][what].as_u64().unwrap();
        assert_eq!(whole["bots"][place]["name"], name);
        assert_eq!(["won", "drawn", "lost"].map(|what| count(&whole, what)).iter().sum::<u64>(), 6);
        assert_eq!(count(&halves[0], "won") + count(&halves[1], "won"), count(&whole, "won"));
    }
}

#[test]
fn the_table_has_intervals_and_the_seeds_of_the_worst_games() {
    let home = home_with("while read -r state; do echo; done");
    let ran = home.run("match --bot ./bot --bot medium --seed 1 --games 4 --move-ms 60000", "");
    for text in [
        "100% (51-100)",
        "0% (0-49)",
        "Seeds of bot's worst games: ",
        "watch --seed",
        " --bot ./bot --bot medium",
    ] {
        assert!(ran.out.contains(text), "no {text:?} in\n{}", ran.out);
    }
}

#[test]
fn a_bot_that_circles_meets_the_step_limit() {
    let home = home_with(CIRCLE);
    for (limit, steps) in [("--max-steps 50", 50), ("", 360)] {
        home.write("ring.level", "######\n#XXH.#\n#....#\n#....#\n#$...#\n######\n");
        let call =
            "match --bot ./bot --level ring.level --seed 1 --games 1 --move-ms 60000 --record .";
        assert!(home.run(&format!("{call} {limit}"), "").out.contains("step limit: 1"));
        assert_eq!(home.run("replay 1.tanchi --json", "").json()["steps"], steps);
    }
}

#[test]
fn each_misbehaviour_is_charged_and_explained_in_both_languages() {
    let each = |body| format!("while read -r state; do {body}; done");
    let once = |body| format!("read -r state; echo up; read -r state; {body}");
    let cases = [
        (
            "echo 'IndexError: no' >&2; exit 3".into(),
            ["(exit code 3) after saying \"IndexError: no\"", "退出码 3"],
        ),
        (once("exit 0"), ["without answering", "没有作答就退出了"]),
        (once("kill -9 $$"), ["by a signal", "被信号终止"]),
        (once("exec /bin/sleep 600"), ["said nothing", "毫秒没有作答"]),
        (
            once("/bin/sleep 0.6; echo up; while read -r state; do echo up; done"),
            ["of the 400 allowed", "超过了 400 毫秒"],
        ),
        (
            once("while read -r state; do :; done; echo left"),
            ["\"left\" came only when", "直到被停止时才送出"],
        ),
        (once("printf left; read -r state"), ["\"left\" came only when", "直到被停止时才送出"]),
        (each(r"printf 'x = 3\033[2J\nup\n'"), ["printed \"x = 3", "不是有效的走法"]),
        (each("echo \"{'move': 'up'}\"; echo up"), ["isn't an answer", "正确的写法"]),
        (each(r"printf 'up\nup\n'"), ["without being asked", "只应回答一次"]),
        (
            "while :; do echo hello; done".into(),
            ["flooded its output with \"hello\"", "不停地输出"],
        ),
        ("exec /bin/cat /dev/zero".into(), ["flooded", "不停地输出"]),
    ];
    std::thread::scope(|scope| {
        for (script, messages) in &cases {
            scope.spawn(move || {
                let home = home_with(script);
                for (language, message) in ["en", "zh"].into_iter().zip(messages) {
                    let call = "match --bot ./bot --games 2 --jobs 1 --seed 1 --move-ms 400 --json";
                    let ran = home.run(&format!("{call} --lang {language}"), "");
                    let bot = &ran.json()["bots"][0];
                    assert!(
                        bot["faults"].as_u64() > Some(0) && bot["lost"] == 2,
                        "{script}: {bot}"
                    );
                    assert!(ran.err.contains(message), "{script}: {}", ran.err);
                    assert!(ran.err.len() < 2000 && !ran.err.contains(['\x1b', '\0']), "{script}");
                }
            });
        }
    });
}

#[test]
fn a_faulty_object_costs_only_its_own_step() {
    // Going up scores nothing, and takes more steps than going straight on would on this board.
    let steps = |answer: &str| {
        let home = home_with(&format!("while read -r state; do echo '{answer}'; done"));
        let call = "match --bot ./bot --board 8x30 --games 1 --seed 1 --move-ms 60000 --record .";
        let faults = home.run(&format!("{call} --json"), "").json()["bots"][0]["faults"].clone();
        [home.run("replay 1.tanchi --json", "").json()["steps"].clone(), faults]
    };
    let [up, _] = steps("up");
    assert_eq!(steps(r#"{"move": "up", "marks": [[4.0, 4]]}"#), [up.clone(), json!(0)]);
    assert_eq!(steps(r#"{"move": "up", "marks": [1, 1]}"#), [up.clone(), up]);
    assert_eq!(steps(r#"{"move": "north"}"#), [4, 4]);
}

#[test]
fn a_bot_that_cant_start_loses_its_games_and_the_others_play_on() {
    let home = home_with("");
    for (bot, message) in [("./absent", "no program \"./absent\""), ("./script", "interpreter")] {
        let ran =
            home.run(&format!("match --bot {bot} --bot medium --games 3 --seed 1 --json"), "");
        let bots = &ran.json()["bots"];
        assert_eq!([&bots[0]["faults"], &bots[0]["lost"], &bots[1]["won"]], [3, 3, 3]);
        assert_eq!(ran.err.matches(message).count(), 1, "{}", ran.err);
    }
}

#[test]
fn a_bot_may_answer_the_last_state_or_not_or_leave_after_each_game() {
    for ending in ["echo up", ":", "exit"] {
        let home = home_with(&format!(
            r#"while read -r state; do case $state in *playing*) echo up ;; *) {ending} ;; esac; done"#
        ));
        let ran =
            home.run("match --bot ./bot --games 3 --jobs 1 --seed 1 --move-ms 60000 --json", "");
        assert_eq!((ran.json()["bots"][0]["faults"].as_u64(), ran.err.as_str()), (Some(0), ""));
    }
}

#[test]
fn a_bad_call_is_refused_with_its_reason() {
    let home = Home::new();
    for (call, message) in [
        ("match", "--bot"),
        ("match --bot hard --players 1", "no seats for people"),
        ("match --bot hard --bot hard --rivals 5", "7 snakes"),
        ("match --bot hard --move-ms 0", "--move-ms"),
        ("--players 0", "--players"),
        ("--move-ms 5", "needs --bot"),
        ("--bot hard --max-steps 5", "--players 0"),
        ("--bot hard --plain", "--plain"),
    ] {
        home.run(call, "").assert_fails(2, message);
    }
}

#[test]
fn notes_are_shown_live_and_in_the_replay_and_standard_error_only_in_its_file() {
    let home = home_with(TALKER);
    let flags = "--bot ./bot --seed 1 --theme ascii --move-ms 60000";
    let mut live = Terminal::open(&home, &format!("{flags} --players 0 --step-ms 20"));
    live.expect("The snake hit a wall. idea").expect("[2J好").expect("+");
    assert!(live.send("qy").exit().success() && live.is_restored());
    let output = String::from_utf8_lossy(&live.output);
    assert!(!output.contains("secret") && output.contains("bots/1-bot.log"), "{output}");
    assert!(fs::read_to_string(home.path("bots/1-bot.log")).unwrap().starts_with("secret 0,"));

    assert_eq!(home.run(&format!("match {flags} --games 1 --record ."), "").code, Some(0));
    fs::remove_file(home.path("bot")).unwrap();
    let mut replay = Terminal::open(&home, "replay 1.tanchi");
    replay.send(" \x1b[H").expect("idea 0").send(RIGHT).send(RIGHT).expect("idea 2");
    replay.send("\x1b[F").expect("The snake hit a wall. idea");
}

#[test]
fn a_person_plays_on_against_a_bot_that_has_crashed() {
    let home = home_with("echo 'no luck' >&2; exit 1");
    let mut terminal = Terminal::open(&home, "--bot ann=./bot --mode step --seed 1");
    terminal.expect("ann, step 0: It ended (exit code 1)").send(RIGHT).expect("599");
}

/// Starts a stubborn bot, ends the program somehow, and waits for the bot's child to go too.
fn nothing_outlives(script: &str, call: &str, end: impl Fn(&mut Terminal)) {
    use std::io::Read;
    use std::os::unix::fs::OpenOptionsExt;

    let home = home_with(script);
    assert!(std::process::Command::new("mkfifo").arg(home.path("alive")).status().is_ok());
    let flags = rustix::fs::OFlags::NONBLOCK.bits() as i32;
    let pipe = fs::File::options().read(true).custom_flags(flags).open(home.path("alive"));
    let mut pipe = pipe.expect("a named pipe");
    let mut terminal = Terminal::open(&home, &format!("{call} --bot ./bot --move-ms 600000"));
    terminal.until("the bot start", |_| pipe.read(&mut [0; 64]).is_ok_and(|count| count > 0));
    assert!(pipe.read(&mut [0]).is_err(), "a pipe with a writer has no end");
    end(&mut terminal);
    terminal.exit();
    let deadline = Instant::now() + Duration::from_secs(30);
    while pipe.read(&mut [0]).is_err() {
        assert!(Instant::now() < deadline, "the bot outlived `tanchi {call}`");
        std::thread::sleep(Duration::from_millis(5));
    }
}

#[test]
fn no_process_outlives_the_program_however_it_ends() {
    for call in ["match --games 1", "--players 0"] {
        nothing_outlives(STUBBORN, call, |terminal| _ = terminal.send("\x03"));
        nothing_outlives(STUBBORN, call, |terminal| _ = terminal.signal(Signal::TERM));
        nothing_outlives(STUBBORN, call, |terminal| _ = terminal.signal(Signal::KILL));
        nothing_outlives(STUBBORN, call, |terminal| _ = terminal.hang_up());
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_bot_that_moves_to_a_group_of_its_own_is_ended_too() {
    let script = format!("[ $1 ] || exec /usr/bin/timeout 600 $0 again\n{STUBBORN}");
    nothing_outlives(&script, "match --games 1", |terminal| _ = terminal.signal(Signal::TERM));
}
