//! The `blackout` mutator: nothing shows beyond the lights.

use super::Painter;
use crate::scene::TILE;
use crate::view::colour::Rgb;
use crate::view::space::{Area, px};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Lit {
    Not,
    Dimly,
    Fully,
}

impl Painter<'_> {
    pub(super) fn darkness(&mut self) {
        let area = self.pane.area;
        let mut lit = vec![Lit::Not; (area.size.x * area.size.y) as usize];
        for light in self.scene.lights() {
            let (centre, radius) = (self.place(light.at), light.radius * self.size / TILE);
            let bright = radius - self.size / 2;
            for at in
                area.overlap(Area { at: centre - px(radius, radius), size: px(radius, radius) * 2 }).points()
            {
                let doubled = (at - centre) * 2 + px(1, 1);
                let squared = (doubled.x.pow(2) + doubled.y.pow(2)) / 4;
                let slot = &mut lit[((at.y - area.at.y) * area.size.x + at.x - area.at.x) as usize];
                if squared <= bright * bright {
                    *slot = Lit::Fully;
                } else if squared <= radius * radius {
                    *slot = Lit::Dimly.max(*slot);
                }
            }
        }
        for (at, lit) in area.points().zip(lit) {
            match lit {
                Lit::Not => self.canvas.set(at, Rgb::BLACK),
                Lit::Dimly => self.canvas.tint(at, Rgb::BLACK, 50),
                Lit::Fully => {}
            }
        }
    }
}
