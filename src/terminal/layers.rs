//! A frame as the terminal takes it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Color;

/// A layer of text over a layer of pixels. Only the encoder knows which character draws pixels.
#[derive(Clone, Debug, Default)]
pub struct Layers {
    /// A cell whose symbol is empty lets its pixels show.
    pub text: Buffer,
    /// The upper and the lower pixel of each cell.
    pub pixels: Vec<[Color; 2]>,
    /// Whether to send ASCII in place of other characters, even to a terminal that has them.
    pub only_ascii: bool,
}

impl Layers {
    /// Blank and of the given size, in the same storage.
    pub fn blank(mut self, size: Size) -> Self {
        self.text.reset();
        self.text.resize(Rect::new(0, 0, size.width, size.height));
        self.pixels.resize(self.text.content.len(), [Color::Reset; 2]);
        Self { only_ascii: false, ..self }
    }
}
