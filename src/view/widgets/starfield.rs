//! Empty space, for a screen that has no deck behind it.

use ratatui::layout::Rect;

use crate::view::frame::Frame;
use crate::view::layout::pixels_in;
use crate::view::look::Look;
use crate::view::paint;

/// The ASCII look has none, since its stars would be taken for text.
pub fn starfield(look: Look, area: Rect, frame: &mut Frame) {
    if !look.is_ascii() {
        paint::stars(pixels_in(area)).show(area, frame);
    }
}
