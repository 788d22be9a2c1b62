//! A terminal in memory: bytes both ways, a size, and a way to stall it.

use std::io;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Condvar, Mutex, MutexGuard};

use ratatui::layout::Size;

use super::PATIENCE;
use crate::app::inbox::signals_to;
use crate::app::{Inbox, Viewer};
use crate::devices::TerminalId;
use crate::devices::keyboard::Keyboard;
use crate::store::Settings;
use crate::terminal::{Environment, Stream, Terminal};

/// The player's end.
pub struct FarEnd {
    link: Arc<Link>,
    keys: Sender<Vec<u8>>,
    parser: vt100::Parser,
}

#[derive(Default)]
struct Link {
    state: Mutex<LinkState>,
    unstalled: Condvar,
}

#[derive(Default)]
struct LinkState {
    size: Size,
    unread: Vec<u8>,
    stalled: bool,
    /// Whether a write is waiting for the stall to end.
    blocked: bool,
}

impl Link {
    fn lock(&self) -> MutexGuard<'_, LinkState> {
        self.state.lock().unwrap()
    }
}

impl Stream for Arc<Link> {
    fn send(&self, bytes: &[u8]) -> io::Result<()> {
        let mut state = self.lock();
        state.blocked = state.stalled;
        let (mut state, _) =
            self.unstalled.wait_timeout_while(state, PATIENCE, |state| state.stalled).unwrap();
        state.blocked = false;
        if state.stalled {
            return Err(io::ErrorKind::TimedOut.into());
        }
        state.unread.extend(bytes);
        Ok(())
    }

    fn size(&self) -> Size {
        self.lock().size
    }
}

impl FarEnd {
    pub fn connect(id: TerminalId, size: Size, inbox: &Inbox, settings: &Settings) -> (Self, Viewer) {
        let (link, (keys, typed)) = (Arc::<Link>::default(), mpsc::channel());
        let mut far_end = Self { link: Arc::clone(&link), keys, parser: vt100::Parser::default() };
        far_end.resize(size);
        let environment =
            Environment::read(|name| (name == "TERM").then(|| "xterm-kitty".to_owned()), || None);
        let terminal = Terminal::new(link, environment, signals_to(inbox.sink(id)));
        terminal.start().unwrap();
        let keyboard = Keyboard::over(typed, id, &settings.keyboard, inbox.sink(id), terminal.answers());
        (far_end, Viewer::new(id, terminal, keyboard, settings))
    }

    pub fn type_in(&self, keys: &str) {
        self.keys.send(keys.into()).unwrap();
    }

    pub fn resize(&mut self, size: Size) {
        self.link.lock().size = size;
        self.parser.set_size(size.height.try_into().unwrap(), size.width.try_into().unwrap());
    }

    /// While stalled, it takes no bytes at all.
    pub fn set_stalled(&self, stalled: bool) {
        self.link.lock().stalled = stalled;
        self.link.unstalled.notify_all();
    }

    pub fn is_blocking_a_write(&self) -> bool {
        self.link.lock().blocked
    }

    /// Draws the bytes that have come.
    pub fn read(&mut self) {
        let bytes = std::mem::take(&mut self.link.lock().unread);
        self.parser.process(&bytes);
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.screen().contents().contains(text)
    }
}
