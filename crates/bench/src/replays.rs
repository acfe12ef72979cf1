//! What the most demanding replays cost to check and to store again.

use std::path::Path;
use std::process::Command;

use tanchi_app::{Notes, Replay};
use tanchi_rules::{Direction, Mode, Playback, RecordedGame, Rules, Twist, limits};

use crate::Outcome;
use crate::process::{peak_memory_kib, processor_time};

pub(crate) fn report() -> Outcome {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("replay");
    println!("| replay | size | result | time | peak memory |\n|---|---|---|---|---|");
    let measure = |name: &str, text: String| -> Outcome {
        std::fs::write(&file, &text)?;
        // A process of its own, so that its peak memory is this file's alone.
        let run = Command::new(std::env::current_exe()?).arg("replay").arg(&file).output()?;
        let figures = String::from_utf8(run.stdout)?;
        print!("| {name} | {:.3} MiB | {figures}", text.len() as f64 / f64::from(1 << 20));
        Ok(())
    };
    for steps in [3_300_000, 33_000_000] {
        measure("a turn at every step", circling(steps)?)?;
    }
    let empty_lists = format!(r#""turns":[{}"#, r#""","#.repeat(22_000_000));
    measure("empty lists of turns", circling(4)?.replace(r#""turns":["#, &empty_lists))?;
    let portals: Vec<_> = (2..256).map(|x| format!("[[{x},0],[2,0],0]")).collect();
    measure("a row of 254 portals", endless(256, "", "", &portals.join(","), "[1,0]"))?;
    let twists = Twist::ALL.map(|twist| format!(r#""{}""#, twist.id())).join(",");
    measure("every twist, waiting at a wall", endless(30, &twists, "[9,1,1]", "", "[1,1]"))?;
    let walls = [1, 2, 3, 4, 5].map(|y| format!("[0,{y},256]")).join(",");
    let body: Vec<_> = (0..255).rev().map(|x| format!("[{x},0]")).collect();
    measure("a flip at every step", endless(256, r#""flip""#, &walls, "", &body.join(",")))
}

/// Checks one file, starts to watch it and stores it again, and prints what that took.
pub(crate) fn open(file: &Path) -> Outcome {
    let replay = Replay::decode(&std::fs::read(file)?);
    let result = replay.and_then(|replay| {
        let _watched = Playback::new(replay.recording.clone());
        replay.encode()
    });
    let result = if result.is_ok() { "opens" } else { "refused" };
    let (seconds, kib) = (processor_time()?.as_secs_f64(), peak_memory_kib(std::process::id())?);
    println!("{result} | {seconds:.2} s | {} MiB |", kib / 1024);
    Ok(())
}

/// A true replay of a snake that goes round in a ring.
fn circling(steps: usize) -> Outcome<String> {
    let mut game = RecordedGame::new(Rules::new(Mode::Steady), 1)?;
    Direction::ALL.iter().cycle().take(steps).for_each(|&way| game.step(&[Some(way)]));
    let bytes = Replay::new(&game, Notes::default()).encode();
    Ok(String::from_utf8(bytes.map_err(|fault| format!("{fault:?}"))?)?)
}

/// A forged replay of the most steps and no turns, which is found out only at its end.
fn endless(width: u16, twists: &str, walls: &str, portals: &str, body: &str) -> String {
    format!(
        r#"{{"version":1,"name":"","score":0,"length":0,"played_ms":0,"date_unix_ms":0,
        "date_utc_offset":0,"seed":1,"steps":{},"turns":[""],"check":"",
        "rules":{{"mode":"steady","difficulty":"beginner","width":{width},"height":6,
        "max_length":255,"twists":[{twists}],"level":{{"name":"","walls":[{walls}],
        "portals":[{portals}],"starts":[["right",[{body}]]],"food":[]}}}}}}"#,
        limits::REPLAY_STEPS
    )
}
