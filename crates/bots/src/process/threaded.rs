//! Pipes with deadlines on Windows, where a pipe can only block: each has a thread to block on.

use std::io::{self, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Instant;

use super::{CHUNK, Silence};

/// How many chunks or lines may wait, so that a bot that floods or never reads can't fill memory.
const BACKLOG: usize = 16;

pub(super) struct Pipes {
    input: Option<SyncSender<Vec<u8>>>,
    output: Receiver<Vec<u8>>,
}

impl Pipes {
    pub(super) fn new(
        mut input: impl Write + Send + 'static,
        mut output: impl Read + Send + 'static,
    ) -> io::Result<Self> {
        let (to_write, lines) = mpsc::sync_channel::<Vec<u8>>(BACKLOG);
        thread::Builder::new()
            .spawn(move || lines.iter().try_for_each(|line| input.write_all(&line)))?;
        let (chunks, read) = mpsc::sync_channel(BACKLOG);
        thread::Builder::new().spawn(move || {
            let mut chunk = [0; CHUNK];
            while let Ok(count @ 1..) = output.read(&mut chunk)
                && chunks.send(chunk[..count].to_vec()).is_ok()
            {}
        })?;
        Ok(Self { input: Some(to_write), output: read })
    }

    /// It never waits. The input of a process that has stopped reading is closed.
    pub(super) fn write(&mut self, bytes: Vec<u8>, _deadline: Instant) {
        if self.input.as_ref().is_some_and(|input| input.try_send(bytes).is_err()) {
            self.close_input();
        }
    }

    /// Adds to `bytes` whatever comes next.
    pub(super) fn read(&mut self, bytes: &mut Vec<u8>, deadline: Instant) -> Result<(), Silence> {
        let chunk = self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()));
        bytes.extend(chunk.map_err(|error| match error {
            RecvTimeoutError::Timeout => Silence::TimedOut,
            RecvTimeoutError::Disconnected => Silence::Closed,
        })?);
        Ok(())
    }

    pub(super) fn close_input(&mut self) {
        self.input = None;
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_pipe_joined_to_itself_times_out_then_echoes_and_then_closes() {
        let (reader, writer) = io::pipe().unwrap();
        let (mut pipes, mut read) = (Pipes::new(writer, reader).unwrap(), Vec::new());
        assert_eq!(pipes.read(&mut read, Instant::now()), Err(Silence::TimedOut));

        // It is more than a pipe holds, so a write that blocked would never return.
        let (line, deadline) = (vec![b'x'; 1 << 20], Instant::now() + Duration::from_secs(60));
        pipes.write(line.clone(), deadline);
        pipes.close_input();
        let end = std::iter::repeat_with(|| pipes.read(&mut read, deadline)).find(Result::is_err);
        assert!(end == Some(Err(Silence::Closed)) && read == line);
    }
}
