//! The reading thread, for a terminal that sends its keys as bytes.

use std::io;
use std::time::{Duration, Instant};

use super::Keyboard;
use super::decoder::{Decoded, Decoder};
use super::x11::Server;

/// How often X11 is asked about keys that are down: four times a tick.
const X11_PERIOD: Duration = Duration::from_millis(4);

/// The bytes that a terminal sends.
pub trait KeyStream: Send + 'static {
    /// Waits for bytes, and returns how many it put in `bytes`, or 0 if none came by `deadline`.
    ///
    /// # Errors
    /// Nothing more will ever come.
    fn read_until(&mut self, bytes: &mut [u8], deadline: Option<Instant>) -> io::Result<usize>;

    /// Whether the keyboard may be this machine's, so that its desktop can be asked about the keys.
    fn is_local(&self) -> bool {
        false
    }
}

/// Reads until the terminal is gone.
pub fn read(keyboard: &Keyboard, mut keys: impl KeyStream, on_answer: impl Fn()) {
    let mut decoder = Decoder::default();
    let (mut x11, mut tried_x11) = (None, !keys.is_local());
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
        let Ok(length) = keys.read_until(&mut bytes, wake) else { return };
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
