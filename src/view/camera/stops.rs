//! Where a view may aim: inside the level's edges, and off the void around an irregular deck.

use super::follow::Window;
use crate::scene::{Tile, TilePos};
use crate::view::space::{Px, px};

/// A view's top left corner, moved inside the level. Along an axis that fits, the level is centred.
pub fn within_edges(corner: Px, window: Window) -> Px {
    let spare = window.scale.deck(window.deck) - window.size;
    corner.zip(spare, |corner, spare| if spare < 0 { spare / 2 } else { corner.clamp(0, spare) })
}

/// A view's top left corner, moved to show as little empty space as it can.
pub fn stop(corner: Px, window: Window) -> Px {
    let corner = within_edges(corner, window);
    let shift = imbalance(corner, window);
    if shift == Px::default() {
        return corner;
    }
    // Where that only brought in void from the other side, share it between the two.
    let shifted = corner + shift;
    within_edges(shifted + imbalance(shifted, window) / 2, window)
}

/// How much more void a view has before the deck than after it, on each axis.
fn imbalance(corner: Px, window: Window) -> Px {
    let end = corner + window.size;
    let (first, last) = (window.scale.tile_at(corner), window.scale.tile_at(end - px(1, 1)));
    let is_deck = |x, y| window.deck.tiles.get(TilePos::new(x, y)) != Tile::Outside;
    let columns = || (first.x..=last.x).filter(|&x| (first.y..=last.y).any(|y| is_deck(x, y)));
    let rows = || (first.y..=last.y).filter(|&y| (first.x..=last.x).any(|x| is_deck(x, y)));
    let low = columns().next().zip(rows().next());
    let high = columns().next_back().zip(rows().next_back());
    let Some(((left, top), (right, bottom))) = low.zip(high) else { return Px::default() };
    let before = window.scale.tile(TilePos::new(left, top)) - corner;
    let after = end - window.scale.tile(TilePos::new(right + 1, bottom + 1));
    before.zip(after, |before, after| before.max(0) - after.max(0))
}
