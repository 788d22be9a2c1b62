//! Asks whether the terminal draws the game's characters one cell wide.
//!
//! A terminal that does not read UTF-8, or that makes characters of ambiguous width double as is usual
//! in East Asia, smears the picture whatever the locale says. The question goes out with a frame, so
//! launch never waits for it, and a terminal that does not answer is trusted.

/// Writes three characters, asks where the cursor is, and erases them. The first is wider as bytes
/// than as UTF-8, and the others are of ambiguous width. An answer from row 1 would read as F3.
pub const QUESTION: &[u8] = "\x1b[2Hã▀─\x1b[6n\x1b[2K".as_bytes();

/// Read as single bytes, a half block starts an area that is protected from erasing. This ends the
/// area, and lets erasing through to what is in it.
pub const UNPROTECT: &[u8] = b"\x1bW\x1b[0\"q";

/// A smaller column than 4 only means that the window is tiny.
pub fn is_too_wide(answered_column: u16) -> bool {
    answered_column > 4
}
