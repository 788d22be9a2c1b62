//! The reading thread, for a terminal that sends its keys as bytes.

use std::io;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Instant;

use super::Keyboard;
use super::decoder::{Decoded, Decoder};

pub const MOST_BYTES_A_READ: usize = 1024;

/// The bytes that a terminal sends.
pub trait KeyStream: Send + 'static {
    /// Waits for bytes, and returns how many it put in `bytes`, or 0 if none came by `deadline`.
    ///
    /// # Errors
    /// Nothing more will ever come.
    fn read_until(&mut self, bytes: &mut [u8], deadline: Option<Instant>) -> io::Result<usize>;
}

/// Each message has at most [`MOST_BYTES_A_READ`].
impl KeyStream for Receiver<Vec<u8>> {
    fn read_until(&mut self, bytes: &mut [u8], deadline: Option<Instant>) -> io::Result<usize> {
        let typed = match deadline {
            Some(at) => self.recv_timeout(at.saturating_duration_since(Instant::now())),
            None => self.recv().map_err(RecvTimeoutError::from),
        };
        match typed {
            Ok(typed) => io::Read::read(&mut &typed[..], bytes),
            Err(RecvTimeoutError::Timeout) => Ok(0),
            Err(RecvTimeoutError::Disconnected) => Err(io::ErrorKind::BrokenPipe.into()),
        }
    }
}

/// Reads until the terminal is gone.
pub fn read(keyboard: &Keyboard, mut keys: impl KeyStream, on_answer: impl Fn(Option<u16>)) {
    let mut decoder = Decoder::default();
    let mut bytes = [0; MOST_BYTES_A_READ];
    loop {
        let Ok(length) = keys.read_until(&mut bytes, decoder.deadline()) else { return };
        let now = Instant::now();
        let decoded = match length {
            0 if decoder.deadline().is_some_and(|deadline| now >= deadline) => {
                Vec::from_iter(decoder.give_up())
            }
            0 => Vec::new(),
            _ => decoder.feed(&bytes[..length], now),
        };
        for decoded in decoded {
            match decoded {
                Decoded::Answer(column) => on_answer(column),
                Decoded::Report(report) => keyboard.report(report, now),
            }
        }
    }
}
