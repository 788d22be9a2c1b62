//! Taking the terminal over and giving it back. Every byte for it passes through here.

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crossterm::event::{DisableFocusChange, EnableFocusChange};
use crossterm::style::ResetColor;
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, queue};

/// Pushes all five kitty keyboard flags, and asks whether they took. Each screen has its own stack
/// of flags, so this goes inside the alternate one. The Windows console needs none.
const PUSH_KEYBOARD: &[u8] = if cfg!(unix) { b"\x1b[>31u\x1b[?u" } else { b"" };
const POP_KEYBOARD: &[u8] = if cfg!(unix) { b"\x1b[<1u" } else { b"" };

#[derive(Default)]
pub struct Modes {
    /// Held for the whole of a write, so that no frame can follow the way out.
    taken: Mutex<bool>,
}

impl Modes {
    pub fn take(&self) -> io::Result<()> {
        let mut taken = self.lock();
        terminal::enable_raw_mode()?;
        *taken = true;
        let mut bytes = Vec::new();
        queue!(bytes, EnterAlternateScreen, cursor::Hide, DisableLineWrap, EnableFocusChange)?;
        bytes.extend(PUSH_KEYBOARD);
        write_whole(&bytes)
    }

    /// Does nothing while the terminal is not ours.
    pub fn write(&self, bytes: &[u8]) -> io::Result<()> {
        let taken = self.lock();
        if *taken { write_whole(bytes) } else { Ok(()) }
    }

    /// Ends the modes with `last` as the final bytes, and calls `settle` before echo is back on.
    /// Errors are ignored: the terminal may be gone, and each step is worth trying regardless.
    pub fn give_back(&self, last: impl FnOnce() -> &'static [u8], settle: impl FnOnce()) {
        let mut taken = self.lock();
        if !std::mem::take(&mut *taken) {
            return;
        }
        let mut bytes = POP_KEYBOARD.to_vec();
        let _ =
            queue!(bytes, DisableFocusChange, ResetColor, EnableLineWrap, LeaveAlternateScreen, cursor::Show);
        bytes.extend(last());
        if write_whole(&bytes).is_ok() {
            settle();
        }
        #[cfg(unix)]
        let _ = rustix::termios::tcflush(io::stdout(), rustix::termios::QueueSelector::IFlush);
        let _ = terminal::disable_raw_mode();
    }

    /// Sets raw mode again, after a shell has had the terminal without our knowing.
    #[cfg(unix)]
    pub fn reassert(&self) {
        let taken = self.lock();
        if *taken {
            let _ = terminal::disable_raw_mode().and_then(|()| terminal::enable_raw_mode());
        }
    }

    fn lock(&self) -> MutexGuard<'_, bool> {
        self.taken.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn write_whole(mut bytes: &[u8]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    loop {
        let step = if bytes.is_empty() { out.flush().map(|()| 0) } else { out.write(bytes) };
        match step {
            Ok(0) if bytes.is_empty() => return Ok(()),
            Ok(0) => return Err(io::ErrorKind::WriteZero.into()),
            Ok(written) => bytes = &bytes[written..],
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            // An earlier program may have left the terminal non-blocking.
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                std::thread::sleep(Duration::from_millis(2))
            }
            Err(error) => return Err(error),
        }
    }
}
