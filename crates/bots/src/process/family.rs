//! A process and all that it starts, which end together, and never later than this program does.

use std::collections::BTreeMap;
use std::io;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use self::system::Leash;

/// Every family that may still be running, so that a signal's handler can reach them all.
static RUNNING: Mutex<BTreeMap<u64, Members>> = Mutex::new(BTreeMap::new());

fn running() -> MutexGuard<'static, BTreeMap<u64, Members>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Ends every bot at once, for a program that is about to end itself. A thread that starts or
/// stops a bot afterwards waits for ever, so none is started again or charged for ending.
pub fn end_all_bots() {
    let mut running = running();
    running.clear();
    std::mem::forget(running);
}

/// A key to [`RUNNING`].
pub(super) struct Family(u64);

struct Members {
    first: Child,
    /// Dropping it kills them all.
    leash: Option<Leash>,
}

impl Family {
    pub(super) fn start(
        mut command: Command,
    ) -> io::Result<(Self, ChildStdin, ChildStdout, ChildStderr)> {
        static NEXT_KEY: AtomicU64 = AtomicU64::new(0);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut running = running();
        let mut leash = Leash::new(&mut command)?;
        let mut members = Members { first: command.spawn()?, leash: None };
        leash.attach(&members.first)?;
        members.leash = Some(leash);
        let Child { stdin, stdout, stderr, .. } = &mut members.first;
        let ((input, output), errors) =
            stdin.take().zip(stdout.take()).zip(stderr.take()).ok_or(io::ErrorKind::BrokenPipe)?;
        let key = NEXT_KEY.fetch_add(1, Ordering::Relaxed);
        running.insert(key, members);
        Ok((Self(key), input, output, errors))
    }

    /// Whether the first process has ended.
    pub(super) fn has_ended(&self) -> bool {
        let is_gone = |members: &mut Members| matches!(members.first.try_wait(), Ok(Some(_)));
        running().get_mut(&self.0).is_none_or(is_gone)
    }

    /// Returns the exit code of the first process, if it had ended by itself.
    pub(super) fn kill(&self) -> Option<i32> {
        running().remove(&self.0)?.kill()
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        self.kill();
    }
}

impl Members {
    fn kill(&mut self) -> Option<i32> {
        self.leash = None;
        let _ = self.first.kill();
        self.first.wait().ok()?.code()
    }
}

impl Drop for Members {
    fn drop(&mut self) {
        self.kill();
    }
}

/// The family is a process group. This program can be killed with no chance to tidy up, so a
/// shell stands by with a pipe from it, and kills the group when that pipe closes. The bot is born
/// into the shell's own group, so there is no moment at which it is unwatched. The shell is then
/// told its id too, since some programs, such as `timeout`, move to a group of their own.
#[cfg(unix)]
mod system {
    use std::io::{self, Write};
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};

    use rustix::process::{Pid, Signal, kill_process_group};

    const WATCH: &str = "trap '' HUP INT TERM TTIN TTOU
        read bot && { read never; kill -s KILL -- \"-$bot\"; }
        kill -s KILL 0";

    pub(super) struct Leash {
        watcher: Child,
        bot: Option<Pid>,
    }

    impl Leash {
        pub(super) fn new(command: &mut Command) -> io::Result<Self> {
            let mut watcher = Command::new("/bin/sh");
            watcher.args(["-c", WATCH]).stdin(Stdio::piped());
            // In a group of its own, it isn't ended by the Ctrl-C that ends this program.
            watcher.stdout(Stdio::null()).stderr(Stdio::null()).process_group(0);
            let watcher = watcher.spawn()?;
            command.process_group(watcher.id().cast_signed());
            Ok(Self { watcher, bot: None })
        }

        pub(super) fn attach(&mut self, child: &Child) -> io::Result<()> {
            self.bot = Some(Pid::from_child(child));
            let line = format!("{}\n", child.id());
            self.watcher.stdin.iter_mut().try_for_each(|pipe| pipe.write_all(line.as_bytes()))
        }
    }

    impl Drop for Leash {
        fn drop(&mut self) {
            for group in self.bot.into_iter().chain([Pid::from_child(&self.watcher)]) {
                // It fails only if there is nobody in that group.
                let _ = kill_process_group(group, Signal::KILL);
            }
            let _ = self.watcher.wait();
        }
    }
}

/// The family is a job, which Windows ends when its last handle closes, however that comes about.
#[cfg(windows)]
mod system {
    use std::io;
    use std::os::windows::io::AsRawHandle;
    use std::os::windows::process::CommandExt;
    use std::process::{Child, Command};

    use win32job::{ExtendedLimitInfo, Job};

    /// Without it, a bot of the window program would open a console of its own.
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;

    pub(super) struct Leash(Job);

    impl Leash {
        pub(super) fn new(command: &mut Command) -> io::Result<Self> {
            command.creation_flags(CREATE_NO_WINDOW);
            let mut limits = ExtendedLimitInfo::new();
            limits.limit_kill_on_job_close();
            Job::create_with_limit_info(&limits).map(Self).map_err(io::Error::other)
        }

        pub(super) fn attach(&mut self, child: &Child) -> io::Result<()> {
            self.0.assign_process(child.as_raw_handle() as isize).map_err(io::Error::other)
        }
    }
}
