//! Pipes with deadlines on Unix, where one thread can wait for a pipe and a clock at once.

use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::AsFd;
use std::process::{ChildStdin, ChildStdout};
use std::time::Instant;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, ioctl_fionbio};

use super::{CHUNK, Silence};

pub(super) struct Pipes {
    input: Option<ChildStdin>,
    output: ChildStdout,
}

impl Pipes {
    pub(super) fn new(input: ChildStdin, output: ChildStdout) -> io::Result<Self> {
        ioctl_fionbio(&input, true)?;
        Ok(Self { input: Some(input), output })
    }

    /// Writes it all by the deadline, or else closes the input, which may hold half a line.
    pub(super) fn write(&mut self, bytes: Vec<u8>, deadline: Instant) {
        let mut rest = &bytes[..];
        while let (Some(input), false) = (&mut self.input, rest.is_empty()) {
            match input.write(rest).map_err(|error| error.kind()) {
                Ok(count) => rest = &rest[count..],
                Err(ErrorKind::Interrupted) => {}
                Err(ErrorKind::WouldBlock) if is_ready(&*input, PollFlags::OUT, deadline) => {}
                Err(_) => self.close_input(),
            }
        }
    }

    /// Adds to `bytes` whatever comes next.
    pub(super) fn read(&mut self, bytes: &mut Vec<u8>, deadline: Instant) -> Result<(), Silence> {
        if !is_ready(&self.output, PollFlags::IN, deadline) {
            return Err(Silence::TimedOut);
        }
        let mut chunk = [0; CHUNK];
        let count = self.output.read(&mut chunk).ok().filter(|&count| count > 0);
        bytes.extend(&chunk[..count.ok_or(Silence::Closed)?]);
        Ok(())
    }

    pub(super) fn close_input(&mut self) {
        self.input = None;
    }
}

/// Waits until the pipe can be used without blocking, or has been closed.
fn is_ready(pipe: &impl AsFd, purpose: PollFlags, deadline: Instant) -> bool {
    loop {
        let wait = Timespec::try_from(deadline.saturating_duration_since(Instant::now()));
        match poll(&mut [PollFd::new(pipe, purpose)], Some(&wait.unwrap_or_default())) {
            Err(Errno::INTR) => {}
            ready => return ready.is_ok_and(|pipes| pipes > 0),
        }
    }
}
