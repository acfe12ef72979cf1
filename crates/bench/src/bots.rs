//! What `tanchi match` itself costs for each step, apart from its bots.

use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use serde_json::{Value, json};

use crate::Outcome;
use crate::process::total_processor_time;
use crate::terminal::build_tanchi;

const LIMIT_MICROS: f64 = 50.0;

pub(crate) fn report() -> Outcome {
    let tanchi = build_tanchi()?;
    println!("| match | steps | our CPU a step |\n|---|---|---|");
    let mut worst = 0.0f64;
    for (name, bots, manner, flags) in [
        ("one bot, the first 2,000 steps", 1, "quiet", "--games 100 --max-steps 2000"),
        ("one bot, until it fills 30×18", 1, "quiet", "--games 3"),
        ("one bot with a note and ten marks", 1, "talks", "--games 100 --max-steps 2000"),
        ("two bots", 2, "quiet", "--games 2000"),
        ("two bots, Battlesnake's rules", 2, "quiet", "--games 5000 --rules battlesnake"),
    ] {
        let (steps, micros) = measure(&tanchi, bots, manner, flags)?;
        println!("| {name} | {steps} | {micros:.1} µs |");
        worst = worst.max(micros);
    }
    if worst < LIMIT_MICROS { Ok(()) } else { Err(format!("over {LIMIT_MICROS} µs").into()) }
}

/// The steps of a match, and the microseconds of each.
fn measure(tanchi: &Path, bots: usize, manner: &str, flags: &str) -> Outcome<(u64, f64)> {
    let home = tempfile::tempdir()?;
    let bot = format!("--bot=b='{}' bot {manner}", env::current_exe()?.display());
    let mut child = Command::new(tanchi)
        .args("match --json --seed 1 --jobs 1".split(' ').chain(flags.split(' ')))
        .args(vec![bot; bots])
        .env("TANCHI_HOME", home.path())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()?;
    let mut result = String::new();
    child.stdout.take().ok_or("no output")?.read_to_string(&mut result)?;
    let time = total_processor_time(child.id())?;
    if !child.wait()?.success() || result.matches(r#""faults":0"#).count() != bots {
        return Err(format!("the match went wrong: {result}").into());
    }
    let steps: u64 = fs::read_to_string(home.path().join("bots/1-b.log"))?.trim().parse()?;
    Ok((steps, time.as_secs_f64() * 1e6 / steps as f64))
}

/// A bot that sweeps the board row by row, and at the end logs the steps of all its games.
pub(crate) fn play(talks: bool) -> Outcome {
    let (mut steps, mut mirrored) = (0, (false, false));
    for line in io::stdin().lines() {
        let state: Value = serde_json::from_str(&line?)?;
        let number = |value: &Value| value.as_u64().unwrap_or_default();
        if state["status"] != "playing" {
            steps += number(&state["steps"]);
            continue;
        }
        let snake = &state["snakes"][number(&state["you"]) as usize];
        let (x, y) = (number(&snake["body"][0][0]), number(&snake["body"][0][1]));
        if state["steps"] == 0 {
            mirrored = (snake["heading"] == "left", y % 2 == 1);
        }
        let (right, bottom) = (number(&state["width"]) - 1, number(&state["height"]) - 1);
        let (x, [back, on]) =
            if mirrored.0 { (right - x, ["right", "left"]) } else { (x, ["left", "right"]) };
        let (y, [up, down]) =
            if mirrored.1 { (bottom - y, ["down", "up"]) } else { (y, ["up", "down"]) };
        let turn = match y % 2 {
            _ if x == 0 && y > 0 => up,
            0 if x < right => on,
            1 if x > 1 || y == bottom => back,
            _ => down,
        };
        if talks {
            let marks: Vec<_> = (0..10).map(|column| [column, y]).collect();
            println!("{}", json!({"move": turn, "note": format!("on row {y}"), "marks": marks}));
        } else {
            println!("{turn}");
        }
    }
    eprintln!("{steps}");
    Ok(())
}
