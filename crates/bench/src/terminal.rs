//! The terminal game beside Debian's nsnake, in one run, and again after years of play.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, thread};

use tanchi_app::Scenery;
use tempfile::tempdir;

use crate::process::{Process, quantile};
use crate::{Outcome, history};

const NSNAKE: &str = "/usr/games/nsnake";
/// Speed 8 is 100 ms a step. With `teleport`, a snake that goes straight on never crashes.
const NSNAKE_SETTINGS: &str = "[game]\nstarting_speed=8\nteleport=1\n";
const STEP: Duration = Duration::from_millis(100);

const LAUNCHES: usize = 101;
const KEYS: usize = 300;
const PLAY: Duration = Duration::from_secs(30);
const PAUSE: Duration = Duration::from_secs(5);
/// Long enough for a program to finish answering a key.
const SETTLE: Duration = Duration::from_secs(1);

/// Both programs write this last on their title screens, give or take a line.
const ON_TITLE: &str = "Quit";
const END_OF_FRAME: &str = "\x1b[?2026l";

pub(crate) fn report() -> Outcome {
    let tanchi = build_tanchi()?;
    let (fresh, veteran) = (tempdir()?, tempdir()?);
    let (fresh, veteran) = (fresh.path(), veteran.path());
    let nsnake_folder = fresh.join(".local/share/nsnake");
    fs::create_dir_all(&nsnake_folder)?;
    fs::write(nsnake_folder.join("settings.ini"), NSNAKE_SETTINGS)?;

    compare(&tanchi, fresh)?;
    compare_looks(&tanchi, fresh)?;
    let keys = key_times(&tanchi, fresh)?;
    println!("\nA key reaches the screen in `step` mode in {}.", spread(keys));

    println!("\n{}.", history::fill(veteran)?);
    let title = |home| Contender::tanchi(&tanchi, "garden", home);
    let launches = launch_times(&[title(fresh), title(veteran)])?;
    println!("Launch to first frame: {} before them, {} after.", launches[0], launches[1]);
    let openings = (0..LAUNCHES).map(|_| open_hall_of_fame(&title(veteran)));
    println!("The hall of fame opens in {}.", spread(openings.collect::<Outcome<_>>()?));
    Ok(())
}

/// Builds the game for release, which puts it beside this program.
pub(crate) fn build_tanchi() -> Outcome<PathBuf> {
    if cfg!(debug_assertions) {
        return Err("run this with --release".into());
    }
    let mut cargo = Command::new(env!("CARGO"));
    if !cargo.args(["build", "--release", "--quiet", "--package", "tanchi"]).status()?.success() {
        return Err("the game doesn't build".into());
    }
    Ok(env::current_exe()?.with_file_name("tanchi"))
}

/// A program, and how to make it play.
struct Contender<'a> {
    name: String,
    program: &'a Path,
    home: &'a Path,
    look: Vec<&'a str>,
    game: &'a [&'a str],
}

impl<'a> Contender<'a> {
    fn nsnake(home: &'a Path) -> Self {
        Self { name: "nsnake".into(), program: NSNAKE.as_ref(), home, look: Vec::new(), game: &[] }
    }

    fn tanchi(program: &'a Path, theme: &'a str, home: &'a Path) -> Self {
        let (name, look) = (format!("tanchi, `{theme}`"), vec!["--mute", "--theme", theme]);
        Self { name, program, home, look, game: &["--step-ms", "100", "--twist", "wrap"] }
    }

    fn launch(&self, more_arguments: &[&str]) -> Outcome<Process> {
        Process::launch(self.program, &[&self.look, more_arguments].concat(), self.home)
    }
}

/// What a game costs while the snake goes straight on, and then while it is paused.
struct Costs {
    processor_share: f64,
    period_error: f64,
    bytes_a_step: f64,
    paused_wake_ups_a_second: f64,
    peak_memory_kib: u64,
}

fn compare(tanchi: &Path, home: &Path) -> Outcome {
    let contenders = [
        Contender::nsnake(home),
        Contender::tanchi(tanchi, "ascii", home),
        Contender::tanchi(tanchi, "garden", home),
    ];
    let launches = launch_times(&contenders)?;
    let costs = play_together(&contenders)?;

    let row = |label: &str, cells: &[String]| println!("| {label} | {} |", cells.join(" | "));
    let each = |cell: fn(&Costs) -> String| costs.iter().map(cell).collect::<Vec<_>>();
    row("", &contenders.map(|contender| contender.name));
    println!("|---|---|---|---|");
    row("launch to first frame", &launches);
    row("CPU in play", &each(|of| format!("{:.2}%", 100.0 * of.processor_share)));
    row("wake-ups a second, paused", &each(|of| format!("{:.1}", of.paused_wake_ups_a_second)));
    row("error in the step's period", &each(|of| format!("{:.3}%", 100.0 * of.period_error)));
    row("bytes written a step", &each(|of| format!("{:.0}", of.bytes_a_step)));
    row("peak memory", &each(|of| format!("{:.1} MiB", of.peak_memory_kib as f64 / 1024.0)));
    Ok(())
}

/// Each scenery has its own colours and its own motion to send, and so has `lcd`.
fn compare_looks(tanchi: &Path, home: &Path) -> Outcome {
    let in_scenery = |scenery: Scenery| {
        let mut contender = Contender::tanchi(tanchi, "garden", home);
        contender.look.extend(["--scenery", scenery.id()]);
        Contender { name: format!("tanchi, `{}`", scenery.id()), ..contender }
    };
    let mut contenders = Vec::from(Scenery::ALL.map(in_scenery));
    contenders.push(Contender::tanchi(tanchi, "lcd", home));
    println!(
        "\n| | bytes written a step | CPU in play | wake-ups a second, paused |\n|---|---|---|---|"
    );
    for (Contender { name, .. }, costs) in contenders.iter().zip(play_together(&contenders)?) {
        let (bytes, wake_ups) = (costs.bytes_a_step, costs.paused_wake_ups_a_second);
        println!("| {name} | {bytes:.0} | {:.2}% | {wake_ups:.1} |", 100.0 * costs.processor_share);
    }
    Ok(())
}

/// All at once, so that whatever else the machine is doing falls on them alike.
fn play_together(contenders: &[Contender]) -> Outcome<Vec<Costs>> {
    thread::scope(|scope| {
        let games: Vec<_> =
            contenders.iter().map(|contender| scope.spawn(|| play(contender))).collect();
        games.into_iter().map(|game| game.join().map_err(|_| "a thread panicked")?).collect()
    })
}

/// The median for each contender. They take turns, so that none has a quieter minute.
fn launch_times(contenders: &[Contender]) -> Outcome<Vec<String>> {
    let mut times = vec![Vec::new(); contenders.len()];
    for _ in 0..LAUNCHES {
        for (contender, times) in contenders.iter().zip(&mut times) {
            times.push(contender.launch(&[])?.wait_for(ON_TITLE)?);
        }
    }
    Ok(times.into_iter().map(|times| milliseconds(quantile(times, 0.5))).collect())
}

fn play(contender: &Contender) -> Outcome<Costs> {
    let mut process = contender.launch(contender.game)?;
    process.watch(SETTLE)?;
    process.press("\r")?;
    // Half a step more, so that the watch begins between two frames.
    process.watch(3 * SETTLE + STEP / 2)?;

    let before = process.usage()?;
    let pieces = process.watch(PLAY)?;
    let processor = process.usage()?.processor - before.processor;
    // A frame may arrive in several pieces, and a new one begins after a silence.
    let gaps = pieces.windows(2).filter(|pair| pair[1].0 - pair[0].0 > STEP / 10);
    let frames: Vec<_> = gaps.map(|pair| pair[1].0).collect();
    let (first, last) = match frames[..] {
        [first, .., last] if last - first > PLAY - SETTLE => (first, last),
        _ => return Err(format!("{} didn't keep moving", contender.name).into()),
    };
    let period = (last - first) / (frames.len() as u32 - 1);
    let bytes: usize = pieces.iter().map(|&(_, bytes)| bytes).sum();

    process.press("p")?;
    process.wait_for("Paused")?;
    process.watch(SETTLE)?;
    let before = process.usage()?;
    process.watch(PAUSE)?;
    let wake_ups = process.usage()?.wake_ups - before.wake_ups;
    Ok(Costs {
        processor_share: processor.div_duration_f64(PLAY),
        period_error: period.abs_diff(STEP).div_duration_f64(STEP),
        bytes_a_step: bytes as f64 / PLAY.div_duration_f64(period),
        paused_wake_ups_a_second: wake_ups as f64 / PAUSE.as_secs_f64(),
        peak_memory_kib: process.peak_memory_kib()?,
    })
}

/// From writing a key to reading the end of its frame, as the snake circles the top row.
fn key_times(tanchi: &Path, home: &Path) -> Outcome<Vec<Duration>> {
    let game = ["--mode", "step", "--twist", "wrap", "--max-length", "5"];
    let mut process = Contender::tanchi(tanchi, "garden", home).launch(&game)?;
    process.watch(SETTLE)?;
    let time_key = |_| {
        process.watch(STEP / 10)?;
        process.press("\x1b[C")?;
        process.wait_for(END_OF_FRAME)
    };
    (0..KEYS).map(time_key).collect()
}

/// From Enter on the title's row to the table's first name, in a newly launched game.
fn open_hall_of_fame(contender: &Contender) -> Outcome<Duration> {
    /// Up from the menu's first row, round by its last.
    const ROWS_UP: usize = 5;
    let mut process = contender.launch(&[])?;
    process.wait_for(ON_TITLE)?;
    process.press(&"\x1b[A".repeat(ROWS_UP))?;
    process.watch(STEP / 5)?;
    process.press("\r")?;
    process.wait_for(history::PLAYER)
}

fn spread(times: Vec<Duration>) -> String {
    let [median, slow] = [0.5, 0.99].map(|share| milliseconds(quantile(times.clone(), share)));
    format!("{median} at the median, and {slow} at the 99th percentile")
}

fn milliseconds(time: Duration) -> String {
    format!("{:.2} ms", 1e3 * time.as_secs_f64())
}
