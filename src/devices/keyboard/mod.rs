//! The keyboard: whatever the terminal reports, turned into presses and releases where that can be done.
//!
//! [`Keyboard::start`] reads on its own thread. A key going down gives `Key`, then `Menu`, then
//! `Input`. A repeat that can be told from a press gives only `Menu(Move)`, and a `Stroke` when steering.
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
use tracker::Tracker;

use super::Sink;

/// A handle on the reading thread, which lasts as long as the process.
#[derive(Clone)]
pub struct Keyboard(Arc<Mutex<Tracker>>);

impl Keyboard {
    /// Starts reading. Open the terminal first, and pass its `answers()` as `on_answer`.
    pub fn start(settings: &Settings, sink: Sink, on_answer: impl Fn() + Send + 'static) -> Self {
        let keyboard = Self(Arc::new(Mutex::new(Tracker::new(settings, sink))));
        let reader = keyboard.clone();
        std::thread::spawn(move || {
            #[cfg(unix)]
            tty::read(&reader, on_answer);
            #[cfg(windows)]
            console::read(&reader, on_answer);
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
