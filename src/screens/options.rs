//! The options screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::{Next, Screen, Shell};
use crate::devices::DeviceEvent;

pub struct Options;

impl Options {
    pub fn new(_shell: &mut Shell) -> Self {
        Self
    }
}

impl Screen for Options {
    fn event(&mut self, _event: &DeviceEvent, _shell: &mut Shell) -> Next {
        Next::Close
    }
    fn draw(&mut self, _area: Rect, _buffer: &mut Buffer, _shell: &Shell) {}
}
