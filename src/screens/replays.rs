//! The replays screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::{Next, Screen, Shell};
use crate::devices::DeviceEvent;

pub struct Replays;

impl Replays {
    pub fn new(_shell: &mut Shell) -> Self {
        Self
    }
}

impl Screen for Replays {
    fn event(&mut self, _event: &DeviceEvent, _shell: &mut Shell) -> Next {
        Next::Close
    }
    fn draw(&mut self, _area: Rect, _buffer: &mut Buffer, _shell: &Shell) {}
}
