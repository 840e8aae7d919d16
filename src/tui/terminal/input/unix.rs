//! Reading a Unix terminal.
//!
//! Crossterm's reader is not used here. It waits for ever for the end of a paste, blocks after a
//! sequence that it doesn't know, and drops the keypad's sequences.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::os::fd::{AsFd, AsRawFd};
use std::thread;
use std::time::{Duration, Instant};

use filedescriptor::{POLLIN, pollfd};

use super::decoder::Decoder;
use super::source::{Input, Source};
use crate::tui::terminal::job_control::{FOREGROUND_CHECK_INTERVAL, is_in_foreground};
use crate::tui::terminal::requests::Requests;

pub struct Tty {
    file: File,
    decoder: Decoder,
}

impl Tty {
    /// Opens standard input, or the controlling terminal if a puzzle was piped in. Crossterm makes
    /// the same choice when it sets raw mode.
    pub fn open(requests: Requests) -> io::Result<Self> {
        let file = match io::stdin().is_terminal() {
            true => io::stdin().as_fd().try_clone_to_owned()?.into(),
            false => File::open("/dev/tty")?,
        };
        Ok(Self { file, decoder: Decoder::new(requests) })
    }

    /// Returns whether there is something to read. It may return `false` before the deadline.
    fn wait_for_bytes(&self, deadline: Option<Instant>) -> io::Result<bool> {
        // `poll` rounds down to milliseconds, and would otherwise return early again and again.
        let timeout = deadline
            .map(|at| at.saturating_duration_since(Instant::now()) + Duration::from_millis(1));
        let mut files = [pollfd { fd: self.file.as_raw_fd(), events: POLLIN, revents: 0 }];
        // The system's `poll` fails on /dev/tty on macOS, where this one uses `select`.
        match filedescriptor::poll(&mut files, timeout) {
            Ok(0) => Ok(false),
            Ok(_) if is_in_foreground() => Ok(true),
            // The bytes are for the shell, and reading them would stop this process.
            Ok(_) => {
                thread::sleep(FOREGROUND_CHECK_INTERVAL);
                Ok(false)
            }
            Err(filedescriptor::Error::Poll(error) | filedescriptor::Error::Io(error))
                if error.kind() == ErrorKind::Interrupted =>
            {
                Ok(false)
            }
            Err(error) => Err(io::Error::other(error)),
        }
    }
}

impl Source for Tty {
    fn read(&mut self, timeout: Option<Duration>) -> io::Result<Vec<Input>> {
        let deadline = timeout.map(|timeout| Instant::now() + timeout);
        let mut bytes = [0; 4096];
        loop {
            let earliest = deadline.into_iter().chain(self.decoder.deadline()).min();
            let inputs = match self.wait_for_bytes(earliest)? {
                true => match self.file.read(&mut bytes) {
                    Ok(0) => return Err(ErrorKind::UnexpectedEof.into()),
                    Ok(length) => self.decoder.decode(&bytes[..length], Instant::now()),
                    // Another program may have left the terminal in non-blocking mode.
                    Err(error) if error.kind() == ErrorKind::WouldBlock => continue,
                    Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                    Err(error) => return Err(error),
                },
                false => Vec::from_iter(self.decoder.time_out(Instant::now())),
            };
            if !inputs.is_empty() || deadline.is_some_and(|at| at <= Instant::now()) {
                return Ok(inputs);
            }
        }
    }
}
