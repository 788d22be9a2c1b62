//! The keyboard: whatever the terminal reports, turned into presses and releases where that can be done.
//!
//! [`Keyboard::start`] reads the local terminal on its own thread, and `Keyboard::over` any byte
//! stream. A key going down is one `Press`. A repeat that can be told from a press only moves in a
//! menu, and is a stroke where no releases are known.
//!
//! - Esc, and Enter, Space and the arrows while unbound, work menus as the lone player, or else as `Arrows`.
//! - Losing focus gives `ReleaseAll` for both key sets.
//! - Ctrl+Z gives `ReleaseAll` for both, then `Suspend`. Ctrl+C and a closed terminal give `Quit`.

mod advice;
#[cfg(any(windows, test))]
mod console;
mod decoder;
pub mod desktop;
mod key;
mod layouts;
mod mode;
mod report;
mod settings;
mod stream;
mod tracker;
#[cfg(unix)]
mod tty;

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread::Thread;
use std::time::Instant;

pub use key::Key;
pub use mode::{Mode, ModeChoice};
use report::TerminalReport;
pub use settings::{KeySet, Settings};
pub use stream::{KeyStream, MOST_BYTES_A_READ};
use tracker::Tracker;

use super::{Sink, TerminalId};

/// A handle on the reading thread, which lasts as long as the terminal.
#[derive(Clone)]
pub struct Keyboard {
    tracker: Arc<Mutex<Tracker>>,
    /// Only the local terminal's keys may be on this machine's desktop.
    desktop_watcher: Arc<OnceLock<Thread>>,
}

impl Keyboard {
    /// Reads the local terminal. Open it first, and pass its `answers()` as `on_answer`.
    pub fn start(settings: &Settings, sink: Sink, on_answer: impl Fn(Option<u16>) + Send + 'static) -> Self {
        #[cfg(unix)]
        let keyboard = Self::over(tty::Tty::open(), TerminalId::LOCAL, settings, sink, on_answer);
        #[cfg(windows)]
        let keyboard = {
            // The console is asked no questions, so it gives no answers.
            drop(on_answer);
            Self::reading(TerminalId::LOCAL, settings, sink, console::read)
        };
        keyboard.desktop_watcher.get_or_init(|| desktop::watcher::start(keyboard.clone())).unpark();
        keyboard
    }

    /// Reads the keys of `terminal` from `keys`.
    pub fn over(
        keys: impl KeyStream,
        terminal: TerminalId,
        settings: &Settings,
        sink: Sink,
        on_answer: impl Fn(Option<u16>) + Send + 'static,
    ) -> Self {
        Self::reading(terminal, settings, sink, move |keyboard| stream::read(keyboard, keys, on_answer))
    }

    fn reading(
        terminal: TerminalId,
        settings: &Settings,
        sink: Sink,
        read: impl FnOnce(&Self) + Send + 'static,
    ) -> Self {
        let tracker = Arc::new(Mutex::new(Tracker::new(terminal, settings, sink)));
        let keyboard = Self { tracker, desktop_watcher: Arc::default() };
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

    /// In `desktop` mode, what tells when a key comes up.
    pub fn source_name(&self) -> Option<&'static str> {
        self.tracker().source_name()
    }

    pub fn reconfigure(&self, settings: &Settings) {
        self.tracker().reconfigure(settings, Instant::now());
        self.wake_desktop_watcher();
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

    fn report(&self, report: TerminalReport, at: Instant) {
        self.tracker().report(report, at);
        self.wake_desktop_watcher();
    }

    fn wake_desktop_watcher(&self) {
        if let Some(watcher) = self.desktop_watcher.get() {
            watcher.unpark();
        }
    }

    fn tracker(&self) -> MutexGuard<'_, Tracker> {
        self.tracker.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
