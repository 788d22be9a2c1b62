//! Sudden death: the KREEP floods the deck from its edges, ring by ring.

use super::harm::Blow;
use super::round::Round;
use crate::scene::{Cause, Deck, Event, GameKind, SuddenDeath, TICKS_PER_SECOND};

/// From the first ring to the last, however many there are.
const CLOSING: u32 = 20 * TICKS_PER_SECOND;
/// Half a marine's pace, so that running always outpaces it.
const SHORTEST_PERIOD: u32 = 24;
const LONGEST_PERIOD: u32 = 5 * TICKS_PER_SECOND;
/// In survival, each nest destroyed buys this long: a small crew has as many nests to burn as a full one.
const REPRIEVE: u32 = 10 * TICKS_PER_SECOND;
/// The width and height of a standard deck, added.
const STANDARD_SPAN: i32 = 31;

impl Round {
    pub fn close_in(&mut self) {
        if self.scene.deck.wave.is_some() {
            return;
        }
        let begins = self.rules.sudden_death && self.scene.tick == self.sudden_death_tick();
        match &mut self.scene.sudden_death {
            Some(flood) if flood.timer > 1 => flood.timer -= 1,
            Some(flood) => {
                (flood.ring, flood.timer) = (flood.ring + 1, flood.period);
                self.emit(Event::Flooded);
            }
            None if begins => {
                self.scene.sudden_death = Some(first_ring(&self.scene.deck));
                self.emit(Event::SuddenDeath);
            }
            None => return,
        }
        self.drown_marines();
    }

    pub fn drown_marines(&mut self) {
        for seat in self.seats() {
            if self.marine(seat).is_some_and(|marine| self.scene.is_flooded(marine.tile)) {
                self.kill(seat, Blow::of(Cause::Kreep));
            }
        }
    }

    /// What the clock shows: the ticks until sudden death, then until its last ring, and never past the limit.
    pub fn time_left(&self) -> u32 {
        let tiles = &self.scene.deck.tiles;
        let last_ring = (tiles.width().min(tiles.height()) - 1) / 2;
        let flood = match self.scene.sudden_death {
            Some(flood) => {
                u32::try_from(last_ring - flood.ring).map_or(0, |rings| flood.timer + rings * flood.period)
            }
            None if self.rules.sudden_death => self.sudden_death_tick().saturating_sub(self.scene.tick),
            None => u32::MAX,
        };
        flood.min(self.rules.round_limit.saturating_sub(self.scene.tick))
    }

    /// A large deck gets up to twice as long.
    fn sudden_death_tick(&self) -> u32 {
        let deck = &self.scene.deck;
        let excess = deck.tiles.width() + deck.tiles.height() - STANDARD_SPAN;
        let extra_percent = if deck.is_standard_size() { 0 } else { (2 * excess).clamp(10, 100) as u32 };
        let reprieves = if self.scene.info.kind == GameKind::Survival { self.nests.destroyed } else { 0 };
        self.rules.fight.sudden_death_at * (100 + extra_percent) / 100 + reprieves * REPRIEVE
    }
}

fn first_ring(deck: &Deck) -> SuddenDeath {
    let rings = || deck.tiles.iter().filter(|(_, tile)| tile.is_footing()).map(|(pos, _)| deck.ring_of(pos));
    let (outer, inner) = (rings().min().unwrap_or(0), rings().max().unwrap_or(0));
    let period = (CLOSING / (inner - outer).max(1) as u32).clamp(SHORTEST_PERIOD, LONGEST_PERIOD);
    SuddenDeath { ring: outer, timer: SuddenDeath::WARNING, period }
}
