//! Bringing the dead back, in practice, in a mission and under `clones`.

use std::collections::VecDeque;

use super::round::Round;
use crate::intent::Direction;
use crate::scene::{Body, Event, GameKind, Grid, Marine, Mutator, Seat, Terrain, Tile, TilePos};

impl Round {
    pub fn respawn_the_dead(&mut self) {
        for seat in self.seats() {
            let Body::Respawning { at } = self.scene.players[seat].body else { continue };
            if self.players[seat].respawn_timer > 0 {
                continue;
            }
            match self.place_to_respawn(seat) {
                Some(tile) => {
                    let ammo = self.has(Mutator::Scarce).then_some(Marine::MAGAZINE);
                    let marine = Marine { safe_timer: self.rules.respawn, ammo, ..Marine::new(tile) };
                    self.scene.players[seat].body = Body::Marine(marine);
                    self.emit(Event::Spawn { seat, at: tile });
                }
                None if self.scene.info.kind == GameKind::Practice => {}
                // The KREEP has taken every tile, and the round must still end.
                None => {
                    self.scene.players[seat].spare_lives = 0;
                    self.launch_drone(seat, at, Direction::Right);
                }
            }
        }
    }

    /// The floor nearest the player's spawn that is vacant and, if any is, clear of the KREEP.
    fn place_to_respawn(&self, seat: Seat) -> Option<TilePos> {
        let tiles = &self.scene.deck.tiles;
        let mut seen = Grid::<bool>::new(tiles.width(), tiles.height());
        let mut frontier = VecDeque::from([self.players[seat].spawn]);
        let mut last_resort = None;
        while let Some(pos) = frontier.pop_front() {
            if !tiles.get(pos).is_footing() || std::mem::replace(&mut seen[pos], true) {
                continue;
            }
            if tiles.get(pos) == Tile::Floor && self.scene.is_vacant(seat, pos) {
                if !pos.neighbours().iter().any(|&beside| self.scene.contents.get(beside).is_kreep()) {
                    return Some(pos);
                }
                last_resort.get_or_insert(pos);
            }
            frontier.extend(pos.neighbours());
        }
        last_resort
    }
}
