//! A process and all that it starts, which end together, and never later than this program does.

use std::io;
use std::process::{Child, Command};

use self::system::Leash;

pub(super) struct Family {
    pub(super) child: Child,
    /// Dropping it kills them all.
    leash: Option<Leash>,
}

impl Family {
    pub(super) fn start(mut command: Command) -> io::Result<Self> {
        let mut leash = Leash::new(&mut command)?;
        let mut family = Self { child: command.spawn()?, leash: None };
        leash.attach(&family.child)?;
        family.leash = Some(leash);
        Ok(family)
    }

    /// Returns the exit code of the first process, if it had ended by itself.
    pub(super) fn kill(&mut self) -> Option<i32> {
        self.leash = None;
        let _ = self.child.kill();
        self.child.wait().ok()?.code()
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        self.kill();
    }
}

/// The family is a process group. This program can be killed with no chance to tidy up, so a
/// shell stands by with a pipe from it, and kills the group when that pipe closes.
#[cfg(unix)]
mod system {
    use std::io::{self, Write};
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};

    use rustix::process::{Pid, Signal, kill_process_group};

    const WATCH: &str = r#"read group && { read never; kill -s KILL -- "-$group"; }"#;

    pub(super) struct Leash {
        watcher: Child,
        group: Option<Pid>,
    }

    impl Leash {
        pub(super) fn new(command: &mut Command) -> io::Result<Self> {
            command.process_group(0);
            let mut watcher = Command::new("/bin/sh");
            watcher.args(["-c", WATCH]).stdin(Stdio::piped());
            // In a group of its own, it isn't ended by the Ctrl-C that ends this program.
            watcher.stdout(Stdio::null()).stderr(Stdio::null()).process_group(0);
            Ok(Self { watcher: watcher.spawn()?, group: None })
        }

        pub(super) fn attach(&mut self, child: &Child) -> io::Result<()> {
            self.group = Some(Pid::from_child(child));
            let line = format!("{}\n", child.id());
            self.watcher.stdin.iter_mut().try_for_each(|pipe| pipe.write_all(line.as_bytes()))
        }
    }

    impl Drop for Leash {
        fn drop(&mut self) {
            // It fails only if they have all ended already.
            let _ = self.group.map(|group| kill_process_group(group, Signal::KILL));
            let _ = self.watcher.kill().and_then(|()| self.watcher.wait());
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
