//! How a screen is divided between several views.

use super::Viewport;
use crate::view::space::{Area, Px, px};

/// The tiles that a player needs to see.
const FAIR_VIEW: Px = px(16, 9);
/// A view that is this many half tiles short of that will still do.
const NEAR_ENOUGH: Px = px(3, 1);

/// At least `count` equal areas in reading order, as near to a fair view's shape as they can be. A line
/// of one pixel runs between them.
pub fn areas(viewport: Viewport, count: usize) -> impl Iterator<Item = Area> {
    let (grid, size) = best_grid(viewport, count);
    Area::sized(grid).points().map(move |cell| Area { at: cell.zip(size, |n, size| n * (size + 1)), size })
}

/// Whether each of `count` views would show enough of the deck to play by.
pub fn is_fair(viewport: Viewport, count: usize) -> bool {
    let least = (FAIR_VIEW * 2 - NEAR_ENOUGH).zip(viewport.scale.0, |halves, tile| halves * tile);
    least.fits_in(best_grid(viewport, count).1 * 2)
}

/// The columns and rows, and the size of each view.
fn best_grid(viewport: Viewport, count: usize) -> (Px, Px) {
    let (count, tile) = (count.max(1) as i32, viewport.scale.0);
    let grids = (1..=count).map(|columns| px(columns, (count + columns - 1) / columns));
    let sized =
        grids.map(|grid| (grid, (viewport.size + px(1, 1)).zip(grid, |length, parts| length / parts - 1)));
    let merit = |&(grid, size): &(Px, Px)| {
        ((size.x * tile.y * FAIR_VIEW.y).min(size.y * tile.x * FAIR_VIEW.x), -grid.x * grid.y)
    };
    sized.max_by_key(merit).unwrap_or((px(1, 1), viewport.size))
}
