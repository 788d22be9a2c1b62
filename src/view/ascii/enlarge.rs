//! The ASCII deck in a large window, where each character becomes a block of them.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;

use crate::view::canvas::centred;
use crate::view::space::{Px, px};

/// A smaller window is read from close by, where single characters are clearer.
const LEAST_ROOM: Px = px(110, 28);

/// How many times as large a deck of so many `cells` is shown in `room`.
pub fn zoom(cells: Px, room: Px) -> i32 {
    if LEAST_ROOM.fits_in(room) { (room.x / cells.x.max(1)).min(room.y / cells.y.max(1)).max(1) } else { 1 }
}

/// Makes the `cells` in the middle of `area` `zoom` times as large.
pub fn enlarge(cells: Px, zoom: i32, area: Rect, buffer: &mut Buffer) {
    let (small, large, zoom) = (centred(area, cells), centred(area, cells * zoom), zoom as u16);
    let drawn: Vec<_> = small.positions().map(|at| buffer[at].clone()).collect();
    for at in large.positions() {
        let (x, y) = (at.x - large.x, at.y - large.y);
        let cell = &drawn[usize::from(y / zoom) * usize::from(small.width) + usize::from(x / zoom)];
        // A block of the floor's dots would stand out like a thing.
        let is_floor = matches!(cell.symbol(), "." | ",") && cell.fg == super::FAINT.colour();
        buffer[at] =
            if is_floor && (x % zoom, y % zoom) != (0, zoom / 2) { Cell::EMPTY } else { cell.clone() };
    }
}
