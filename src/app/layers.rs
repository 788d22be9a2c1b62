//! `view` draws frames and `terminal` sends them, and neither knows the other. Nothing is copied here.

use crate::terminal::Layers;
use crate::view::Frame;

impl From<Layers> for Frame {
    fn from(layers: Layers) -> Self {
        Self::from_layers(layers.text, layers.pixels)
    }
}

impl From<Frame> for Layers {
    fn from(frame: Frame) -> Self {
        let only_ascii = frame.only_ascii;
        let (text, pixels) = frame.into_layers();
        Self { text, pixels, only_ascii }
    }
}
