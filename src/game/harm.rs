//! What bolts, blasts and buds do to things and to marines.

use super::actions::Buffers;
use super::mutators::ADRENALINE_TICKS;
use super::round::Round;
use crate::scene::{Body, Burn, Cause, Event, GameKind, Mutator, Seat, TileContent, TilePos};

/// Between one blast of a chain and the next, so that the eye can follow it.
const FUSE_TICKS: u32 = 4;
/// A shield that takes a blast also takes the rest of that chain.
const BLAST_IMMUNITY: u32 = 3 * FUSE_TICKS;
const BLAST_NEST_HITS: u32 = 5;
const FIRELIGHT_TICKS: u32 = 30;

#[derive(Clone, Copy, Debug)]
pub struct Fuse {
    at: TilePos,
    by: Seat,
    ticks_left: u32,
}

impl Round {
    /// Hits whatever stands on `at`. Only a nest needs more than one of the `hits`.
    pub fn damage(&mut self, at: TilePos, by: Seat, hits: u32) {
        match self.scene.contents.get(at) {
            TileContent::Nothing => {}
            _ if self.is_explosive(at) => self.light_fuse(at, by, 0),
            TileContent::Crate | TileContent::Barrel => {
                self.set_content(at, TileContent::Nothing);
                self.emit(Event::CrateBroken { by, at });
            }
            TileContent::Bud { .. } => self.burn(at, by, Burn::Bud),
            TileContent::Cell => self.burn(at, by, Burn::Cell),
            TileContent::Nest { .. } => {
                let what = if self.wound_nest(at, hits) { Burn::Nest } else { Burn::NestHit };
                self.burn(at, by, what);
            }
        }
    }

    fn burn(&mut self, at: TilePos, by: Seat, what: Burn) {
        if what != Burn::NestHit {
            self.set_content(at, TileContent::Nothing);
        }
        self.scene.players[by].burned += 1;
        self.players[by].last_burn = self.scene.tick;
        if self.has(Mutator::Adrenaline) {
            self.players[by].adrenaline = ADRENALINE_TICKS;
        }
        self.emit(Event::Burned { by, at, what });
    }

    fn is_explosive(&self, at: TilePos) -> bool {
        self.scene.info.mutators.explodes(self.scene.contents.get(at))
    }

    fn light_fuse(&mut self, at: TilePos, by: Seat, ticks_left: u32) {
        if self.fuses.iter().all(|fuse| fuse.at != at) {
            self.fuses.push(Fuse { at, by, ticks_left });
        }
    }

    pub fn burn_fuses(&mut self) {
        self.scene.fires.retain_mut(|(_, ticks)| {
            *ticks -= 1;
            *ticks > 0
        });
        while let Some(index) = self.fuses.iter().position(|fuse| fuse.ticks_left == 0) {
            let fuse = self.fuses.remove(index);
            self.blast(fuse.at, fuse.by);
        }
        for fuse in &mut self.fuses {
            fuse.ticks_left -= 1;
        }
    }

    fn blast(&mut self, at: TilePos, by: Seat) {
        self.set_content(at, TileContent::Nothing);
        self.scene.fires.push((at, FIRELIGHT_TICKS));
        self.emit(Event::Blast { by, at });
        for pos in (-1..=1).flat_map(|dy| (-1..=1).map(move |dx| TilePos::new(at.x + dx, at.y + dy))) {
            if self.is_explosive(pos) {
                self.light_fuse(pos, by, FUSE_TICKS);
            } else {
                self.damage(pos, by, BLAST_NEST_HITS);
            }
            for seat in self.seats() {
                let spared = self.players[seat].blast_immunity > 0 || !self.scene.info.may_harm(by, seat);
                if !spared && self.marine(seat).is_some_and(|marine| marine.at.tile() == pos) {
                    self.players[seat].blast_immunity = BLAST_IMMUNITY;
                    self.strike(seat, Cause::Blast, Some(by));
                }
            }
        }
    }

    /// Breaks the marine's shield, or kills it. Returns whether it died.
    pub fn strike(&mut self, seat: Seat, cause: Cause, by: Option<Seat>) -> bool {
        let shielded = self.marine_mut(seat).is_some_and(|marine| std::mem::take(&mut marine.shield));
        if shielded {
            self.emit(Event::ShieldBroken { seat });
        } else {
            self.kill(seat, cause, by);
        }
        !shielded
    }

    pub fn kill(&mut self, seat: Seat, cause: Cause, by: Option<Seat>) {
        let Some(marine) = self.marine(seat) else { return };
        self.emit(Event::Death { seat, at: marine.at, cause, by });
        self.players[seat].buffers = Buffers::default();

        let practice = self.scene.info.kind == GameKind::Practice;
        let player = &mut self.scene.players[seat];
        if practice || player.spare_lives > 0 {
            player.spare_lives -= u8::from(!practice);
            player.body = Body::Respawning { at: marine.at };
            self.players[seat].respawn_in = self.rules.respawn;
        } else {
            self.launch_drone(seat, marine.at, marine.facing);
        }

        // Marks are judged as the tick began, so two who shoot each other are both marked.
        if let Some(killer) =
            by.filter(|&killer| killer != seat && !practice && !self.players[seat].was_marked)
            && !std::mem::replace(&mut self.scene.players[killer].marked, true)
        {
            self.emit(Event::Marked { seat: killer });
        }
    }
}
