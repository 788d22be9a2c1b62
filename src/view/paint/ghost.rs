//! The ghost of a best run: a pale marine that the floor shows through.

use super::Painter;
use crate::scene::{Helmet, Marine, Motion, STEP_TICKS, SuitColour};
use crate::view::art::crew::{self, MarinePose};
use crate::view::palette;

impl Painter<'_> {
    pub fn ghost(&mut self, ghost: &Marine) {
        let corner = self.scale().marine(ghost) + self.pane.shift;
        let stride = match ghost.motion {
            Motion::Stepping { ticks, .. } | Motion::Leaping { ticks, .. } => {
                1 + usize::from(ticks > STEP_TICKS / 2)
            }
            _ => 0,
        };
        let suit = palette::suit(SuitColour::Ivory);
        crew::trace(Helmet::Plain, self.size, MarinePose { facing: ghost.facing, stride }, |at, ink| {
            self.canvas.tint(corner + at, crew::ink(&suit, ink).mix(palette::SHIELD, 25), 45);
        });
    }
}
