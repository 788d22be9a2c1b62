//! A queen's strikes: how long the warning lasts, and whom they catch.

use crate::game::paths::distances;
use crate::game::round::Round;
use crate::scene::{
    Attacker, Event, Lane, Lash, Marine, Queen, STEP_TICKS, Strike, StrikeKind, TileContent, TilePos,
};

/// By phase, for a marine who is one step from safety. It is never shorter than a lash's.
const WARNING: [u32; 3] = [48, 44, 40];
/// Each further step that a marine needs lengthens the warning, up to this many.
const LONGEST_ESCAPE: u16 = 8;
/// Ticks for a charge to cross a tile.
pub const CHARGE_PACE: u32 = 4;

impl Round {
    /// Marks `lanes`, and returns the ticks until the first tile is struck. Everyone has time to walk clear.
    pub(super) fn announce(&mut self, queen: &Queen, kind: StrikeKind, mut lanes: Vec<Lane>) -> u32 {
        let (pace, holds) = match kind {
            StrikeKind::Rocks | StrikeKind::Spikes => (0, Lash::STRIKE),
            StrikeKind::Tendril | StrikeKind::Tide => (1, Lash::STRIKE),
            StrikeKind::Acid => (2, Lash::STRIKE),
            // For as long as her body is over the tile.
            StrikeKind::Charge => (CHARGE_PACE, 3 * CHARGE_PACE),
        };
        for pos in self.marine_tiles().into_iter().filter(|_| kind != StrikeKind::Charge) {
            // She spares a marine whose only way out is blocked by her own body.
            if self.steps_clear_of(&lanes, pos, true).is_none()
                && self.steps_clear_of(&lanes, pos, false).is_some()
            {
                lanes.retain(|lane| !lane.contains(pos));
            }
        }
        let escapes = self
            .marine_tiles()
            .into_iter()
            .map(|pos| self.steps_clear_of(&lanes, pos, true).unwrap_or(LONGEST_ESCAPE));
        let further_steps = u32::from(escapes.max().unwrap_or(0).saturating_sub(1));
        let strikes_at = self.warning(queen.by_phase(WARNING)) + further_steps * STEP_TICKS;
        if let Some(at) = lanes.first().map(|lane| lane.from) {
            self.scene.strikes.push(Strike { kind, lanes, age: 0, strikes_at, pace, holds });
            self.emit(Event::StrikeMarked { kind, at });
        }
        strikes_at
    }

    fn steps_clear_of(&self, lanes: &[Lane], from: TilePos, round_her: bool) -> Option<u16> {
        let scene = &self.scene;
        let is_open = |pos| {
            scene.deck.tiles.get(pos).is_footing()
                && scene.contents.get(pos) == TileContent::Nothing
                && !(round_her && scene.has_queen_on(pos))
        };
        let is_clear = |pos| {
            !lanes.iter().any(|lane| lane.contains(pos))
                && scene.strikes.iter().all(|strike| strike.ticks_until(pos).is_none())
        };
        let steps = distances(&scene.deck, &[from], LONGEST_ESCAPE, is_open);
        steps.iter().filter_map(|(pos, steps)| steps.filter(|_| is_clear(pos))).min()
    }

    pub(super) fn land_strikes(&mut self) {
        for mut strike in std::mem::take(&mut self.scene.strikes) {
            strike.age += 1;
            if strike.age == strike.strikes_at {
                self.emit(Event::Struck { kind: strike.kind, at: strike.lanes[0].from });
            }
            for seat in self.seats() {
                if self.marine(seat).is_some_and(|marine| catches(&strike, &marine)) {
                    self.maul(seat, Attacker::Queen);
                }
            }
            if strike.tiles().next().is_some() {
                self.scene.strikes.push(strike);
            }
        }
    }
}

/// As with a lash, a marine who has begun to step out is out, and one who steps in is not in until halfway.
fn catches(strike: &Strike, marine: &Marine) -> bool {
    marine.is_exposed()
        && strike.ticks_until(marine.tile) == Some(0)
        && strike.lanes.iter().any(|lane| lane.contains(marine.at.tile()))
}
