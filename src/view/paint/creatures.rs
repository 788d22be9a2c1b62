//! Creatures, and the eggs that they hatch from.

use super::Painter;
use crate::scene::{Activity, Creature, Direction};
use crate::view::art::creatures::{self, EGG};
use crate::view::colour::Rgb;
use crate::view::palette::kreep;
use crate::view::space::{Px, px};

impl Painter<'_> {
    pub(super) fn creatures(&mut self) {
        for creature in &self.scene.creatures {
            if self.is_near(creature.at(), 2) {
                self.creature(creature);
            }
        }
    }

    fn creature(&mut self, creature: &Creature) {
        let (art, size, ground) = (creatures::of(creature.kind), self.size, self.place(creature.at()));
        let behind = Px::toward(creature.facing.opposite());
        let body = art.sheets.frame(size, art.frame(creature));
        let (sprite, centre) = match creature.activity {
            Activity::Hatching => (EGG.frame(size, creatures::egg_frame(creature)), ground),
            Activity::Swelling => (body, ground),
            _ if art.floats => {
                self.canvas.fill(ground + px(1 - size / 2, size / 2 - 1), px(size - 2, 1), Rgb::BLACK);
                (body, ground - px(0, size / 4))
            }
            Activity::Rearing => (body.facing(creature.facing), ground + behind * (size / 4)),
            _ => (body.facing(creature.facing), ground),
        };
        let corner = centre - sprite.size() / 2;
        if creature.activity == Activity::Rushing {
            self.wake(corner, creature.facing);
        }
        self.body(corner, &sprite.pixels(), &creatures::ink);
        if creature.activity == Activity::Dazed {
            self.stars(corner);
        }
    }

    /// Two streaks behind a body that is rushing.
    fn wake(&mut self, corner: Px, way: Direction) {
        let aside = Px::across(way);
        let middle = (px(1, 1) - aside) * (self.size / 2);
        for edge in [0, self.size - 1] {
            for back in 0..2 * self.size {
                let colour = if back < self.size { kreep::HOT } else { kreep::SHEEN };
                self.canvas.set(corner + middle + aside * edge - Px::toward(way) * back, colour);
            }
        }
    }
}
