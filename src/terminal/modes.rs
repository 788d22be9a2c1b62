//! Taking the terminal over and giving it back. Every byte for it passes through here.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crossterm::event::{DisableFocusChange, EnableFocusChange};
use crossterm::style::ResetColor;
use crossterm::terminal::{DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, queue};

use super::{Environment, Stream};

/// Pushes all five kitty keyboard flags, and asks whether they took. Each screen has its own stack
/// of flags, so this goes inside the alternate one.
const PUSH_KEYBOARD: &[u8] = b"\x1b[>31u\x1b[?u";
const POP_KEYBOARD: &[u8] = b"\x1b[<1u";
/// Has pastes marked, so that they do not arrive as keys.
const TAKE_PASTE: &[u8] = b"\x1b[?2004h";
/// Without mouse reports, terminals turn the wheel into arrows on the alternate screen.
const TAKE_MOUSE: &[u8] = b"\x1b[?1000h\x1b[?1006h";
const GIVE_BACK_PASTE_AND_MOUSE: &[u8] = b"\x1b[?1003l\x1b[?1002l\x1b[?1000l\x1b[?1006l\x1b[?2004l";
/// Windows's console reads no mouse reports as bytes, so there the wheel's arrows are switched off.
const WHEEL_ARROWS_OFF: &[u8] = b"\x1b[?1007l";
const WHEEL_ARROWS_ON: &[u8] = b"\x1b[?1007h";
/// GNU screen by default, and some consoles, have no alternate screen to leave.
const ERASE_PICTURE: &[u8] = b"\x1b[H\x1b[J";

/// Who has the mouse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MouseUse {
    /// Only buttons and the wheel are reported, which keeps the wheel from pressing arrows.
    #[default]
    Ignored,
    /// Every move is reported too.
    Tracked,
    /// Nothing is reported, so that the player can select text.
    Selecting,
}

impl MouseUse {
    fn bytes(self) -> &'static [u8] {
        match self {
            // Ending one kind of report ends them all.
            Self::Ignored => b"\x1b[?1003l\x1b[?1002l\x1b[?1000h",
            // A terminal that lacks the second still reports drags.
            Self::Tracked => b"\x1b[?1002h\x1b[?1003h",
            Self::Selecting => b"\x1b[?1003l\x1b[?1002l\x1b[?1000l",
        }
    }
}

pub struct Modes {
    stream: Arc<dyn Stream>,
    takes_mouse: bool,
    /// Held for the whole of a write, so that no frame is sent after the modes are restored.
    line: Mutex<Line>,
}

#[derive(Default)]
struct Line {
    /// The mouse's use, while the terminal is ours.
    taken: Option<MouseUse>,
    /// The end of a frame that did not fit. It goes ahead of all else, so that no sequence is cut in two.
    unsent: Vec<u8>,
}

/// The right to make one write that does not wait.
pub struct FreeLine<'a> {
    stream: &'a dyn Stream,
    line: MutexGuard<'a, Line>,
}

impl FreeLine<'_> {
    /// Returns whether all of it went. If not, call [`Modes::write`] to send the rest.
    pub fn write(mut self, bytes: &[u8]) -> bool {
        let sent = self.stream.send_what_fits(bytes);
        self.line.unsent.extend(&bytes[sent..]);
        sent == bytes.len()
    }
}

impl Modes {
    pub fn new(stream: Arc<dyn Stream>, environment: Environment) -> Self {
        // While the mouse is reported, GNU screen holds Esc back until the next key.
        Self { stream, takes_mouse: !environment.in_gnu_screen, line: Mutex::default() }
    }

    /// Whether the terminal can be asked questions, and told how to report keys.
    pub fn answers_in_bytes(&self) -> bool {
        self.stream.answers_in_bytes()
    }

    pub fn take(&self) -> io::Result<()> {
        let mut line = self.lock();
        self.stream.set_raw(true)?;
        line.taken = Some(MouseUse::Ignored);
        let mut bytes = Vec::new();
        queue!(bytes, EnterAlternateScreen, cursor::Hide, DisableLineWrap, EnableFocusChange)?;
        if self.answers_in_bytes() {
            bytes.extend(
                [TAKE_PASTE, if self.takes_mouse { TAKE_MOUSE } else { b"" }, PUSH_KEYBOARD].concat(),
            );
        } else {
            bytes.extend(WHEEL_ARROWS_OFF);
        }
        self.stream.send(&bytes)
    }

    /// Does nothing while the terminal is not ours.
    pub fn write(&self, bytes: &[u8]) -> io::Result<()> {
        let mut line = self.lock();
        if line.taken.is_some() { self.send(&mut line, bytes) } else { Ok(()) }
    }

    /// `None` if a write might wait, or the terminal is not ours with the mouse as `wanted`.
    pub fn free_line(&self, wanted: MouseUse) -> Option<FreeLine<'_>> {
        let line = self.stream.sends_at_once().then(|| self.line.try_lock())?.ok()?;
        (line.taken == Some(wanted) && line.unsent.is_empty())
            .then_some(FreeLine { stream: &*self.stream, line })
    }

    /// Does nothing while the terminal is not ours, or already has the mouse so.
    pub fn use_mouse(&self, wanted: MouseUse) -> io::Result<()> {
        let mut line = self.lock();
        match line.taken.as_mut().filter(|current| self.takes_mouse && **current != wanted) {
            Some(current) => *current = wanted,
            None => return Ok(()),
        }
        self.stream.capture_mouse(wanted == MouseUse::Tracked);
        if self.answers_in_bytes() { self.send(&mut line, wanted.bytes()) } else { Ok(()) }
    }

    /// Ends the modes with `last` as the final bytes, and calls `settle` before echo is back on.
    /// Errors are ignored: the terminal may be gone, and each step is worth trying regardless.
    pub fn give_back(&self, last: impl FnOnce() -> &'static [u8], settle: impl FnOnce()) {
        let mut line = self.lock();
        match line.taken.take() {
            None => return,
            Some(MouseUse::Tracked) => self.stream.capture_mouse(false),
            Some(_) => {}
        }
        let mut bytes = if self.answers_in_bytes() {
            [POP_KEYBOARD, GIVE_BACK_PASTE_AND_MOUSE].concat()
        } else {
            WHEEL_ARROWS_ON.to_vec()
        };
        let _ = queue!(bytes, DisableFocusChange, ResetColor, EnableLineWrap);
        bytes.extend(ERASE_PICTURE);
        let _ = queue!(bytes, LeaveAlternateScreen, cursor::Show);
        bytes.extend(last());
        if self.send(&mut line, &bytes).is_ok() {
            settle();
        }
        self.stream.discard_input();
        let _ = self.stream.set_raw(false);
    }

    /// Sets raw mode again, after a shell has had the terminal without our knowing.
    #[cfg(unix)]
    pub fn reassert(&self) {
        let line = self.lock();
        if line.taken.is_some() {
            let _ = self.stream.set_raw(false).and_then(|()| self.stream.set_raw(true));
        }
    }

    fn send(&self, line: &mut Line, bytes: &[u8]) -> io::Result<()> {
        let unsent = std::mem::take(&mut line.unsent);
        [&unsent, bytes]
            .into_iter()
            .filter(|part| !part.is_empty())
            .try_for_each(|part| self.stream.send(part))
    }

    fn lock(&self) -> MutexGuard<'_, Line> {
        self.line.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
