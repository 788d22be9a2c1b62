//! The keyboard: whatever the terminal reports, turned into presses and releases where that can be done.
//!
//! [`Keyboard::start`] reads the local terminal on its own thread, and `Keyboard::over` any byte
//! stream. A key going down is one `Press`. A repeat that can be told from a press only moves in a
//! menu, and steers when steering.
//!
//! - Esc, and Enter, Space and the arrows while unbound, work menus as the lone player, or else as `Arrows`.
//! - Losing focus gives `ReleaseAll` for both key sets.
//! - Ctrl+Z gives `ReleaseAll` for both, then `Suspend`. Ctrl+C and a closed terminal give `Quit`.

#[cfg(windows)]
mod console;
#[cfg(unix)]
mod decoder;
mod key;
mod layouts;
mod mode;
mod report;
mod settings;
#[cfg(unix)]
mod stream;
mod tracker;
#[cfg(unix)]
mod tty;
#[cfg(unix)]
mod x11;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

pub use key::Key;
pub use mode::{Mode, ModeChoice};
pub use settings::{BoundTwice, KeySet, Settings};
#[cfg(unix)]
pub use stream::KeyStream;
use tracker::Tracker;

use super::{Sink, TerminalId};

/// A handle on the reading thread, which lasts as long as the terminal.
#[derive(Clone)]
pub struct Keyboard(Arc<Mutex<Tracker>>);

impl Keyboard {
    /// Reads the local terminal. Open it first, and pass its `answers()` as `on_answer`.
    pub fn start(settings: &Settings, sink: Sink, on_answer: impl Fn() + Send + 'static) -> Self {
        #[cfg(unix)]
        return Self::over(tty::Tty::open(), TerminalId::LOCAL, settings, sink, on_answer);
        #[cfg(windows)]
        Self::reading(TerminalId::LOCAL, settings, sink, move |keyboard| console::read(keyboard, on_answer))
    }

    /// Reads the keys of `terminal` from `keys`.
    #[cfg(unix)]
    pub fn over(
        keys: impl KeyStream,
        terminal: TerminalId,
        settings: &Settings,
        sink: Sink,
        on_answer: impl Fn() + Send + 'static,
    ) -> Self {
        Self::reading(terminal, settings, sink, move |keyboard| stream::read(keyboard, keys, on_answer))
    }

    fn reading(
        terminal: TerminalId,
        settings: &Settings,
        sink: Sink,
        read: impl FnOnce(&Self) + Send + 'static,
    ) -> Self {
        let keyboard = Self(Arc::new(Mutex::new(Tracker::new(terminal, settings, sink))));
        let reader = keyboard.clone();
        std::thread::spawn(move || {
            read(&reader);
            reader.tracker().quit(Instant::now());
        });
        keyboard
    }

    /// The mode in effect. It can change with any key, so ask when drawing.
    pub fn mode(&self) -> Mode {
        self.tracker().mode(Instant::now())
    }

    pub fn reconfigure(&self, settings: &Settings) {
        self.tracker().reconfigure(settings, Instant::now());
    }

    /// Who the `lone_fire` keys fire for. `None` while two share the keyboard.
    pub fn set_lone_player(&self, player: Option<KeySet>) {
        self.tracker().set_lone_player(player);
    }

    /// For a pause or a suspension: sends `ReleaseAll` for both key sets, and stops counting the
    /// keys that are down as held.
    pub fn forget_held(&self) {
        self.tracker().forget_held(Instant::now());
    }

    fn tracker(&self) -> MutexGuard<'_, Tracker> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Whether an X server on this machine answers.
pub fn has_x11() -> bool {
    #[cfg(unix)]
    return x11::Server::connect().is_some();
    #[cfg(not(unix))]
    false
}
