//! The `blackout` mutator: nothing shows beyond the lights, but for what kills or can be picked up.

use super::Painter;
use crate::scene::{TILE, TilePos};
use crate::view::colour::Rgb;
use crate::view::danger::{self, Warnings};
use crate::view::space::{Area, Px, px};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Lit {
    Not,
    Dimly,
    Fully,
}

impl Painter<'_> {
    pub(super) fn darkness(&mut self, warnings: &Warnings) {
        let area = self.pane.area;
        let mut lit = vec![Lit::Not; (area.size.x * area.size.y) as usize];
        let index = |at: Px| ((at.y - area.at.y) * area.size.x + at.x - area.at.x) as usize;
        for square in self.glowing(warnings) {
            area.overlap(square).points().for_each(|at| lit[index(at)] = Lit::Fully);
        }
        for light in self.scene.lights() {
            let (centre, radius) = (self.place(light.at), light.radius * self.size / TILE);
            let bright = radius - self.size / 2;
            for at in
                area.overlap(Area { at: centre - px(radius, radius), size: px(radius, radius) * 2 }).points()
            {
                let doubled = (at - centre) * 2 + px(1, 1);
                let squared = (doubled.x.pow(2) + doubled.y.pow(2)) / 4;
                let slot = &mut lit[index(at)];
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

    /// The squares that show whole, whatever light falls on them.
    fn glowing(&self, warnings: &Warnings) -> Vec<Area> {
        let scene = self.scene;
        let square = |middle: Px, margin: i32| {
            let size = px(1, 1) * (self.size + 2 * margin);
            Area { at: middle - size / 2, size }
        };
        let kills = |&pos: &TilePos| warnings.on(pos).is_some() || danger::shows_flood(scene, pos);
        let roots = scene.lashes.iter().map(|lash| lash.lane.from.next(lash.lane.direction.opposite()));
        let tiles = self.pane.tiles(self.scale(), &scene.deck).filter(kills).chain(roots);
        let tiles = tiles.chain(danger::coming_buds(scene)).chain(scene.mines.iter().map(|mine| mine.at));
        let bodies = scene.creatures.iter().map(|creature| creature.at());
        let bodies = bodies.chain(scene.pickups.iter().map(|pickup| pickup.at.centre()));
        let tiles = tiles.map(|pos| square(self.place(pos.centre()), 0));
        tiles.chain(bodies.map(|at| square(self.place(at), 1))).collect()
    }
}
