//! The letter that each of a team's marines wears over its head.

use super::Painter;
use crate::view::art::Sheet;
use crate::view::art::font::Font;
use crate::view::palette::SPACE;
use crate::view::space::px;
use crate::view::teams;

/// Below this tile size the font would hide the tile above.
const FONT_FROM: i32 = 7;

/// By team.
#[rustfmt::skip]
const TINY_LETTERS: Sheet = Sheet(&[
    ".m. mm. mmm mm.",
    "mmm mmm m.. m.m",
    "m.m mm. mmm mm.",
]);

impl Painter<'_> {
    /// They are painted before whatever moves, so that they hide no threat.
    pub(super) fn team_letters(&mut self) {
        for (seat, marine) in self.scene.marines() {
            let Some(team) = self.scene.info.team_of(seat) else { continue };
            let head = self.scale().marine(marine) + self.pane.shift + px(self.size / 2 - 1, 0);
            let colour = teams::rgb(team);
            if self.size < FONT_FROM {
                TINY_LETTERS
                    .frame(team as usize)
                    .draw(self.canvas, head - px(0, 3 + self.size / 3), |_| colour);
                continue;
            }
            let corner = head - px(0, 6 + self.size / 4);
            for (offset, ink) in [(px(1, 1), SPACE), (px(0, 0), colour)] {
                Font::SMALL.trace(&team.to_string(), |at| self.canvas.set(corner + offset + at, ink));
            }
        }
    }
}
