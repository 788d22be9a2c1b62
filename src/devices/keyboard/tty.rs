//! The reading thread on Unix.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::os::fd::{AsFd, OwnedFd};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;

use super::Keyboard;
use super::decoder::{Decoded, Decoder};
use super::x11::Server;

/// How often X11 is asked about keys that are down: four times a tick.
const X11_PERIOD: Duration = Duration::from_millis(4);
const BACKGROUND_PERIOD: Duration = Duration::from_millis(50);

/// Reads until the terminal is gone.
pub fn read(keyboard: &Keyboard, on_answer: impl Fn()) {
    let Ok(terminal) = open() else { return };
    let mut decoder = Decoder::default();
    let (mut x11, mut tried_x11) = (None, false);
    let mut bytes = [0; 1024];
    let mut next_look = Instant::now();
    loop {
        if !tried_x11 && keyboard.tracker().wants_x11() {
            (x11, tried_x11) = (Server::connect(), true);
            if let Some(server) = &x11 {
                keyboard.tracker().x11_connected(server.likely_ours);
            }
        }
        let look = keyboard.tracker().is_watching().then_some(next_look);
        let wake = decoder.deadline().into_iter().chain(look).min();
        let Ok(length) = read_until(&terminal, &mut bytes, wake) else { return };
        let now = Instant::now();
        let decoded = match length {
            0 if decoder.deadline().is_some_and(|deadline| now >= deadline) => {
                Vec::from_iter(decoder.give_up())
            }
            0 => Vec::new(),
            _ => decoder.feed(&bytes[..length], now),
        };
        let mut is_down = |report: &_| x11.as_mut()?.is_down(report);
        for decoded in decoded {
            match decoded {
                Decoded::Answer => on_answer(),
                Decoded::Report(report) => keyboard.tracker().report(report, now, &mut is_down),
            }
        }
        if look.is_some_and(|look| now >= look) {
            keyboard.tracker().look_for_releases(now, &mut is_down);
            next_look = now + X11_PERIOD;
        }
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
