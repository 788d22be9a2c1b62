//! Barrels, shells and mines going off, and the chains that they start.

use super::harm::{Blow, Hit};
use super::round::Round;
use crate::scene::{Cause, Event, Grid, Seat, TileContent, TilePos};

/// Between one blast of a chain and the next, so that the eye can follow it.
const FUSE_TICKS: u32 = 4;
/// A barrel that a charger has rammed waits this long, as a warning.
const RAMMED_FUSE_TICKS: u32 = 12;
const NEST_HITS: u32 = 2;
const FIRELIGHT_TICKS: u32 = 30;
/// A chain of thousands of barrels spreads over more ticks, and gives the light of only the latest.
const MOST_BLASTS_A_TICK: usize = 64;
const MOST_FIRES: usize = 32;

#[derive(Clone, Copy, Debug)]
struct Fuse {
    at: TilePos,
    by: Seat,
    /// `by` is credited with what it burns, and not blamed for whom it kills.
    accidental: bool,
    due: u32,
}

#[derive(Clone, Debug)]
pub struct Fuses {
    burning: Vec<Fuse>,
    is_lit: Grid<bool>,
}

impl Fuses {
    pub fn new(width: i32, height: i32) -> Self {
        Self { burning: Vec::new(), is_lit: Grid::new(width, height) }
    }

    fn light(&mut self, fuse: Fuse) {
        if !self.is_lit.contains(fuse.at) || !std::mem::replace(&mut self.is_lit[fuse.at], true) {
            self.burning.push(fuse);
        }
    }
}

impl Round {
    /// Blasts `at` and the eight tiles around it, in this tick.
    pub fn detonate(&mut self, at: TilePos, by: Seat) {
        self.fuses.light(Fuse { at, by, accidental: false, due: self.scene.tick });
    }

    pub fn set_off_by_accident(&mut self, at: TilePos, by: Seat) {
        self.fuses.light(Fuse { at, by, accidental: true, due: self.scene.tick + RAMMED_FUSE_TICKS });
    }

    pub fn burn_fuses(&mut self) {
        self.scene.fires.retain_mut(|(_, ticks)| {
            *ticks -= 1;
            *ticks > 0
        });
        let tick = self.scene.tick;
        let due = self.fuses.burning.extract_if(.., |fuse| fuse.due <= tick).take(MOST_BLASTS_A_TICK);
        for fuse in due.collect::<Vec<_>>() {
            self.blast(fuse);
        }
        self.scene.fires.drain(..self.scene.fires.len().saturating_sub(MOST_FIRES));
    }

    fn blast(&mut self, fuse: Fuse) {
        let Fuse { at, by, .. } = fuse;
        if self.is_explosive(at) {
            self.set_content(at, TileContent::Nothing);
        }
        if self.fuses.is_lit.contains(at) {
            self.fuses.is_lit[at] = false;
        }
        self.scene.fires.push((at, FIRELIGHT_TICKS));
        self.emit(Event::Blast { by, at });
        for pos in at.square() {
            self.slay_creatures_on(pos, by);
        }
        for pos in at.square() {
            if self.is_explosive(pos) {
                self.fuses.light(Fuse { at: pos, due: self.scene.tick + FUSE_TICKS, ..fuse });
            } else {
                self.damage(pos, Hit { by, nest_hits: NEST_HITS, heading: None });
            }
        }
        // `any` stops at her first tile, so a queen is hit only once.
        at.square().into_iter().any(|pos| self.hit_queen(pos.centre(), None, by, NEST_HITS));
        for seat in self.seats() {
            let Some(marine) = self.marine(seat).filter(|marine| marine.at.tile().touches(at)) else {
                continue;
            };
            if self.scene.info.may_harm(by, seat) && (seat == by || marine.safe_timer == 0) {
                self.strike(seat, Blow { by: (!fuse.accidental).then_some(by), ..Blow::of(Cause::Blast) });
            }
        }
    }

    pub fn is_explosive(&self, at: TilePos) -> bool {
        self.scene.info.mutators.explodes(self.scene.contents.get(at))
    }
}
