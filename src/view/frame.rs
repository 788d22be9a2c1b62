//! What a screen draws on.

use ratatui::buffer::Buffer;

/// One picture for one terminal.
pub type Frame = Buffer;
