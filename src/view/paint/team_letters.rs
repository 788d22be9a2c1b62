//! The letter that each of a team's marines wears over its head.

use super::Painter;
use crate::scene::Seat;
use crate::view::art::Sheet;
use crate::view::art::font::Font;
use crate::view::palette::SPACE;
use crate::view::space::{Px, px};
use crate::view::teams;

/// Below this tile size the font would hide the tile above.
const FONT_FROM: i32 = 7;

/// By team.
#[rustfmt::skip]
const TINY_LETTERS: Sheet = Sheet(&[
    ".m. mm. mmm mm.",
    "mmm mmm m.. m.m",
    "m.m mmm mmm mm.",
]);

impl Painter<'_> {
    /// `corner` is that of the marine's tile.
    pub(super) fn team_letter(&mut self, seat: Seat, corner: Px) {
        let Some(team) = self.scene.info.team_of(seat) else { return };
        let mut strokes = Vec::new();
        if self.size < FONT_FROM {
            TINY_LETTERS.frame(team as usize).each(|at, _| strokes.push(at - px(0, 3 + self.size / 3)));
        } else {
            Font::SMALL.trace(&team.to_string(), |at| strokes.push(at - px(0, 6 + self.size / 4)));
        }
        let origin = corner + px(self.size / 2 - 1, 0);
        for offset in [px(-1, 0), px(1, 0), px(0, -1)] {
            strokes.iter().for_each(|&at| self.canvas.set(origin + at + offset, SPACE));
        }
        strokes.iter().for_each(|&at| self.canvas.set(origin + at, teams::rgb(team)));
    }
}
