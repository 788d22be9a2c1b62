//! What a terminal is reached through.

use std::io;

use ratatui::layout::Size;

/// The way to one terminal. Only [`Stream::send`] may block.
pub trait Stream: Send + Sync + 'static {
    /// Sends all of `bytes`, waiting for room if it must.
    ///
    /// # Errors
    /// The terminal has gone.
    fn send(&self, bytes: &[u8]) -> io::Result<()>;

    /// Whether [`Self::send_what_fits`] ever sends anything.
    fn sends_at_once(&self) -> bool {
        false
    }

    /// Sends as many of `bytes` as there is room for, and returns how many. An error is left for
    /// [`Self::send`] to find.
    fn send_what_fits(&self, _bytes: &[u8]) -> usize {
        0
    }

    /// In cells, as of now.
    fn size(&self) -> Size;

    /// Turns echo and line editing off, or on again, where those are at this end of the stream.
    fn set_raw(&self, _raw: bool) -> io::Result<()> {
        Ok(())
    }

    /// Has the mouse reported, where that takes more than bytes.
    fn capture_mouse(&self, _on: bool) {}

    /// Throws away what has been typed and not yet read.
    fn discard_input(&self) {}

    /// Whether keys and answers come back as bytes. From a Windows console they do not.
    fn answers_in_bytes(&self) -> bool {
        true
    }
}
