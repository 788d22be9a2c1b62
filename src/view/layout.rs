//! How an area is shared between the deck and the status rows, and how large a tile is.

use ratatui::layout::Rect;

use super::camera::{Viewport, split};
use super::look::Look;
use super::space::{Px, Scale, px};
use crate::scene::{Deck, MAX_SEATS};

/// The rows that the status takes.
const STATUS_ROWS: u16 = 2;

const SMALLEST: i32 = 4;
const LARGEST: i32 = 32;
/// A larger tile is painted small and then enlarged whole, so that its lines thicken with its sprites.
pub const LARGEST_PAINTED: i32 = 11;

/// A tile's side on screen, and the side at which it is painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileSize {
    pub pixels: i32,
    pub painted: i32,
}

impl TileSize {
    fn new(pixels: i32) -> Self {
        let painted = match pixels {
            ..=LARGEST_PAINTED => pixels,
            12 | 13 => 6,
            _ => 8,
        };
        Self { pixels, painted }
    }

    /// The sizes in which every painted pixel is as large as any other, from the smallest. A view that
    /// moves needs one, or its picture would ripple.
    pub fn even() -> impl DoubleEndedIterator<Item = Self> {
        (SMALLEST..=LARGEST).map(Self::new).filter(|size| size.zoom().is_some())
    }

    /// The largest that shows the whole deck in `screen` pixels. If none does, the largest that shows
    /// a useful part of it, which is larger when several `people` have to share or split the screen.
    pub fn choose(deck: &Deck, screen: Px, people: usize) -> Self {
        let tiles = Scale::square(1).deck(deck).zip(px(1, 1), i32::max);
        let whole = (screen.x / tiles.x).min(screen.y / tiles.y);
        if whole >= SMALLEST {
            return Self::new(whole.min(LARGEST));
        }
        let part = tiles.zip(if people > 1 { px(36, 20) } else { px(26, 14) }, i32::min);
        let is_useful = |size: &Self| {
            (part * size.pixels).fits_in(screen)
                && split::is_fair(Viewport { scale: Scale::square(size.pixels), size: screen }, people)
        };
        Self::even().rfind(is_useful).unwrap_or(Self::new(SMALLEST))
    }

    /// How many times as large it is shown as painted, if that is a whole number.
    pub fn zoom(self) -> Option<i32> {
        (self.pixels % self.painted == 0).then_some(self.pixels / self.painted)
    }

    /// About a third larger.
    pub fn closer(self) -> Self {
        Self::even().find(|size| size.pixels * 3 >= self.pixels * 4).unwrap_or(Self::new(LARGEST))
    }
}

/// How many people a terminal of this size can each give a fair view of a large deck.
pub fn most_views(screen: Rect, look: Look) -> usize {
    let area = deck_area(screen);
    let viewport = if look.is_ascii() {
        Viewport { scale: Scale::ASCII, size: px(area.width.into(), area.height.into()) }
    } else {
        Viewport { scale: Scale::square(SMALLEST), size: pixels_in(area) }
    };
    (1..=MAX_SEATS).take_while(|&count| split::is_fair(viewport, count)).count()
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
