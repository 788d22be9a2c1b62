//! The local terminal's keys on Unix.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::os::fd::{AsFd, OwnedFd};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;

use super::KeyStream;

const BACKGROUND_PERIOD: Duration = Duration::from_millis(50);

/// A terminal that could not be opened reads as one that has gone.
pub struct Tty(Option<OwnedFd>);

impl Tty {
    pub fn open() -> Self {
        Self(open().ok())
    }
}

impl KeyStream for Tty {
    fn read_until(&mut self, bytes: &mut [u8], deadline: Option<Instant>) -> io::Result<usize> {
        Ok(read_until(self.0.as_ref().ok_or(Errno::BADF)?, bytes, deadline)?)
    }
}

fn open() -> io::Result<OwnedFd> {
    if io::stdin().is_terminal() {
        return io::stdin().as_fd().try_clone_to_owned();
    }
    // By its own name, because macOS cannot poll /dev/tty.
    let name = rustix::termios::ttyname(io::stdout(), Vec::new())?;
    Ok(File::open(&*name.to_string_lossy())?.into())
}

/// Returns 0 if nothing came in time, and an error once nothing ever will.
fn read_until(terminal: &OwnedFd, bytes: &mut [u8], deadline: Option<Instant>) -> Result<usize, Errno> {
    let timeout =
        deadline.and_then(|at| Timespec::try_from(at.saturating_duration_since(Instant::now())).ok());
    let read =
        poll(&mut [PollFd::new(terminal, PollFlags::IN)], timeout.as_ref()).and_then(|ready| match ready {
            0 => Err(Errno::AGAIN),
            // That input is the shell's. Reading would stop the process, even on its way out.
            _ if rustix::termios::tcgetpgrp(terminal)
                .is_ok_and(|group| group != rustix::process::getpgrp()) =>
            {
                std::thread::sleep(BACKGROUND_PERIOD);
                Err(Errno::AGAIN)
            }
            _ => rustix::io::read(terminal, bytes),
        });
    match read {
        Ok(0) => Err(Errno::IO),
        Err(Errno::INTR | Errno::AGAIN) => Ok(0),
        other => other,
    }
}
