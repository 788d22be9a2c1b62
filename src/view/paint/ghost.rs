//! The ghost of a best run: a pale marine that the floor shows through.

use super::Painter;
use crate::scene::{Helmet, Marine, SuitColour};
use crate::view::art::crew::{self, MarinePose};
use crate::view::palette;

impl Painter<'_> {
    pub fn ghost(&mut self, ghost: &Marine) {
        let corner = self.scale().marine(ghost) + self.pane.shift;
        let suit = palette::suit(SuitColour::Ivory);
        crew::trace(Helmet::Plain, self.size, MarinePose::of(ghost), |at, ink| {
            self.canvas.tint(corner + at, crew::ink(&suit, ink).mix(palette::SHIELD, 25), 45);
        });
    }
}
