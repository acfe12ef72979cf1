//! A program on a pseudo-terminal: what it writes and when, and what Linux says that it costs.

use std::fs;
use std::io::{Read, Write};
use std::path::Path;
use std::process::Child;
use std::time::{Duration, Instant};

use pty_process::blocking::{Command, Pty, open};
use rustix::event::{PollFd, PollFlags, poll};
use rustix::time::{ClockId, clock_gettime};

use crate::Outcome;

/// How long to wait for text that should come at once.
const PATIENCE: Duration = Duration::from_secs(10);

/// A running program. It is killed when this is dropped.
pub(crate) struct Process {
    child: Child,
    pty: Pty,
    /// When it was launched, or last sent keys.
    prompted: Instant,
}

/// What a process has used so far, over all its threads.
#[derive(Default)]
pub(crate) struct Usage {
    pub(crate) processor: Duration,
    pub(crate) wake_ups: u64,
}

impl Process {
    /// Launches `program` on a true-colour terminal of 80×24, with all its files in `home`.
    pub(crate) fn launch(program: &Path, arguments: &[&str], home: &Path) -> Outcome<Self> {
        let (pty, pts) = open()?;
        pty.resize(pty_process::Size::new(24, 80))?;
        let command = Command::new(program)
            .args(arguments)
            .env_clear()
            .envs([("TERM", "xterm-256color"), ("COLORTERM", "truecolor"), ("LANG", "C.UTF-8")])
            .envs([("HOME", home), ("TANCHI_HOME", home)]);
        let prompted = Instant::now();
        let child = command
            .spawn(pts)
            .map_err(|error| format!("can't run {}: {error}", program.display()))?;
        Ok(Self { child, pty, prompted })
    }

    pub(crate) fn press(&mut self, keys: &str) -> Outcome {
        self.prompted = Instant::now();
        Ok(self.pty.write_all(keys.as_bytes())?)
    }

    /// Reads until `text` is written, and gives the time since the launch or the latest keys.
    pub(crate) fn wait_for(&mut self, text: &str) -> Outcome<Duration> {
        let mut written = Vec::new();
        while let Some(bytes) = self.read_before(self.prompted + PATIENCE)? {
            let waited = self.prompted.elapsed();
            written.extend(bytes);
            if String::from_utf8_lossy(&written).contains(text) {
                return Ok(waited);
            }
        }
        Err(format!("{text:?} never came on screen").into())
    }

    /// Reads for a while, and gives the time and the size of each piece that came.
    pub(crate) fn watch(&mut self, time: Duration) -> Outcome<Vec<(Instant, usize)>> {
        let (deadline, mut pieces) = (Instant::now() + time, Vec::new());
        while let Some(bytes) = self.read_before(deadline)? {
            pieces.push((Instant::now(), bytes.len()));
        }
        Ok(pieces)
    }

    fn read_before(&mut self, deadline: Instant) -> Outcome<Option<Vec<u8>>> {
        let Some(time_left) = deadline.checked_duration_since(Instant::now()) else {
            return Ok(None);
        };
        if poll(&mut [PollFd::new(&self.pty, PollFlags::IN)], Some(&time_left.try_into()?))? == 0 {
            return Ok(None);
        }
        let mut buffer = [0; 4096];
        let count = self.pty.read(&mut buffer).map_err(|_| "the program ended too soon")?;
        Ok(Some(buffer[..count].to_vec()))
    }

    pub(crate) fn usage(&self) -> Outcome<Usage> {
        let mut usage = Usage::default();
        for thread in fs::read_dir(format!("/proc/{}/task", self.child.id()))? {
            let thread = thread?.path();
            usage.processor += Duration::from_nanos(number_after("", &thread.join("schedstat"))?);
            usage.wake_ups += number_after("voluntary_ctxt_switches:", &thread.join("status"))?;
        }
        Ok(usage)
    }

    pub(crate) fn peak_memory_kib(&self) -> Outcome<u64> {
        peak_memory_kib(self.child.id())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Killed, it saves no game that would change the next launch.
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

pub(crate) fn peak_memory_kib(process: u32) -> Outcome<u64> {
    number_after("VmHWM:", format!("/proc/{process}/status").as_ref())
}

/// What all the threads of a process have used, without its children. It may have ended, if it
/// hasn't been waited for.
pub(crate) fn total_processor_time(process: u32) -> Outcome<Duration> {
    let stat = fs::read_to_string(format!("/proc/{process}/stat"))?;
    // The 14th and 15th fields are its own time and the kernel's, in hundredths of a second.
    let times = stat.rsplit(')').next().unwrap_or_default().split_whitespace().skip(11).take(2);
    Ok(Duration::from_millis(10 * times.map(str::parse::<u64>).sum::<Result<u64, _>>()?))
}

/// What this thread has used so far.
pub(crate) fn processor_time() -> Outcome<Duration> {
    Ok(clock_gettime(ClockId::ThreadCPUTime).try_into()?)
}

/// The first number on the first line of `file` that starts with `label`.
fn number_after(label: &str, file: &Path) -> Outcome<u64> {
    let text = fs::read_to_string(file)?;
    let word = text.lines().find_map(|line| line.strip_prefix(label)?.split_whitespace().next());
    Ok(word.ok_or_else(|| format!("{} has no {label}", file.display()))?.parse()?)
}

/// The time that this share of `times` are shorter than.
pub(crate) fn quantile(mut times: Vec<Duration>, share: f64) -> Duration {
    times.sort_unstable();
    times[(times.len() as f64 * share) as usize]
}
