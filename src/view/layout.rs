//! How an area is shared between the deck and the status rows, and how large a tile is.

use ratatui::layout::Rect;

use super::camera::humans;
use super::space::{Px, Scale, px};
use crate::scene::Scene;

/// The rows that the status takes.
const STATUS_ROWS: u16 = 2;

/// A tile size: sprites drawn for `art` pixels, each pixel repeated `zoom` times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileSize {
    pub art: i32,
    pub zoom: i32,
}

const SIZES: [TileSize; 7] =
    [size(4, 1), size(6, 1), size(8, 1), size(6, 2), size(8, 2), size(8, 3), size(8, 4)];

const fn size(art: i32, zoom: i32) -> TileSize {
    TileSize { art, zoom }
}

impl TileSize {
    /// The largest that shows the whole deck in `screen` pixels. If none does, the largest that shows
    /// a useful part of it, which is larger when several people have to share or split the screen.
    pub fn choose(scene: &Scene, screen: Px) -> Self {
        let largest = |tiles: Px| SIZES.into_iter().rfind(|size| (tiles * size.pixels()).fits_in(screen));
        let part = if humans(scene).count() > 1 { px(36, 20) } else { px(26, 14) };
        largest(Scale::square(1).deck(&scene.deck)).or_else(|| largest(part)).unwrap_or(SIZES[0])
    }

    pub fn pixels(self) -> i32 {
        self.art * self.zoom
    }

    /// The next size up.
    pub fn closer(self) -> Self {
        SIZES.into_iter().find(|size| size.pixels() > self.pixels()).unwrap_or(self)
    }
}

pub fn pixels_in(area: Rect) -> Px {
    px(area.width.into(), i32::from(area.height) * 2)
}

/// What the status rows leave of `area`.
pub fn deck_area(area: Rect) -> Rect {
    Rect { y: area.y + area.height.min(1), height: area.height.saturating_sub(STATUS_ROWS), ..area }
}

/// Where each line of text goes.
#[derive(Clone, Copy, Debug, Default)]
pub struct TextRows {
    pub players: Rect,
    pub note: Rect,
    pub caption: Rect,
    pub summary: Rect,
}

impl TextRows {
    /// The rows stay near a deck that is `deck_rows` high. With none to spare, the note and the caption
    /// lie over the deck's outer walls.
    pub fn around(area: Rect, deck_rows: i32) -> Self {
        let inner = deck_area(area);
        let deck_rows = inner.height.min(deck_rows as u16);
        let top = inner.y + (inner.height - deck_rows) / 2;
        let row = |y: u16| Rect { y, height: 1, ..area }.intersection(area);
        let players = top.saturating_sub(3).max(area.y);
        let summary = (top + deck_rows + 2).min(area.bottom().saturating_sub(1));
        Self {
            players: row(players),
            note: row((players + 1).max(top.saturating_sub(1))),
            caption: row(summary.saturating_sub(1).min(top + deck_rows)),
            summary: row(summary),
        }
    }
}
