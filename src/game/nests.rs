//! A nest's wounds, and the eye that shuts the side that it keeps being hit from.

use super::round::Round;
use crate::scene::{Direction, Event, Eye, Grid, Scene, Seat, TileContent, TilePos};

#[derive(Clone, Debug)]
pub struct Nests {
    pub standing: Vec<TilePos>,
    pub destroyed: u32,
    hits_taken: Grid<u32>,
    hits_to_kill: u32,
}

impl Nests {
    pub fn new(scene: &Scene, nest_hits: u32) -> Self {
        let nests = scene.contents.iter().filter(|(_, content)| content.is_nest());
        Self {
            standing: nests.map(|(at, _)| at).collect(),
            destroyed: 0,
            hits_taken: Grid::new(scene.contents.width(), scene.contents.height()),
            // More guns would otherwise end a round before the offer has had time to tempt anyone.
            hits_to_kill: nest_hits * scene.players.len().clamp(2, 4) as u32 / 2,
        }
    }
}

impl Round {
    /// Grows a whole nest on `at`, unless one or a marine is there.
    pub fn plant_nest(&mut self, at: TilePos) {
        if !self.scene.contents.get(at).is_nest() && self.scene.holder_of(at).is_none() {
            self.set_content(at, TileContent::Nest { health: 100 });
            self.scene.nests += 1;
            self.nests.standing.push(at);
            self.nests.hits_taken[at] = 0;
        }
    }

    /// Returns whether that was the end of it. A blast has no `heading`, and opens the eye.
    pub fn wound_nest(&mut self, at: TilePos, by: Seat, hits: u32, heading: Option<Direction>) -> bool {
        let Nests { standing, destroyed, hits_taken, hits_to_kill } = &mut self.nests;
        hits_taken[at] += hits;
        let left = hits_to_kill.saturating_sub(hits_taken[at]);
        if left == 0 {
            standing.retain(|&nest| nest != at);
            *destroyed += 1;
        } else {
            self.scene.contents[at] =
                TileContent::Nest { health: (left * 100).div_ceil(*hits_to_kill) as u8 };
        }
        self.turn_eye(at, by, heading.filter(|_| left > 0).map(Direction::opposite));
        left == 0
    }

    fn turn_eye(&mut self, nest: TilePos, by: Seat, side: Option<Direction>) {
        let rules = self.rules.fight;
        let before =
            self.scene.eyes.iter().position(|eye| eye.nest == nest).map(|i| self.scene.eyes.remove(i));
        let Some(side) = side.filter(|_| rules.eye_hits > 0) else { return };
        if before.is_some_and(|eye| eye.hits_left == 0) {
            self.emit(Event::Flanked { by, at: nest });
        }
        let hits_left = before.filter(|eye| eye.side == side).map_or(rules.eye_hits, |eye| eye.hits_left) - 1;
        self.scene.eyes.push(Eye { nest, side, hits_left, timer: rules.eye_shut });
        if hits_left == 0 {
            self.emit(Event::EyeShut { at: nest });
        }
    }

    pub fn relax_eyes(&mut self) {
        self.scene.eyes.retain_mut(|eye| {
            eye.timer -= 1;
            eye.timer > 0
        });
    }
}
