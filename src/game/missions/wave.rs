//! The wave: a flood that follows the corridors from where it breaks. It hurries while it is far behind.

use super::Mission;
use crate::game::round::Round;
use crate::scene::{Event, MissionEvent, SuddenDeath, TICKS_PER_SECOND};

/// From its breaking to its first tile.
const HEAD_START: u32 = 3 * TICKS_PER_SECOND;
/// In tiles behind the last marine: beyond `FAR_BEHIND` it outpaces a run, and within `NEAR` it is heard.
const FAR_BEHIND: i32 = 16;
const NEAR: i32 = 4;
const HURRIED_PERIOD: u32 = 11;
/// How many tiles it falls back when a spare life is spent.
const RECOIL: i32 = 8;

impl Round {
    pub(super) fn advance_wave(&mut self, mission: &Mission) {
        if self.scene.deck.wave.is_none() {
            return;
        }
        let Some(mut wave) = self.scene.sudden_death else {
            // With cargo aboard, it waits for the first piece to be lifted.
            if self.scene.cargo().iter().all(|cargo| cargo.carrier.is_none())
                && !self.scene.cargo().is_empty()
            {
                return;
            }
            self.scene.sudden_death =
                Some(SuddenDeath { ring: 0, timer: HEAD_START, period: mission.wave_period });
            return self.report(MissionEvent::WaveBroke);
        };
        let Some(lead) = self.scene.lead_over_wave() else { return };
        wave.timer -= 1;
        if wave.timer == 0 {
            wave.ring += 1;
            wave.timer = if lead > FAR_BEHIND { HURRIED_PERIOD.min(wave.period) } else { wave.period };
            if lead <= NEAR {
                self.emit(Event::Flooded);
            }
        }
        self.scene.sudden_death = Some(wave);
        self.drown_marines();
        let mut creatures = std::mem::take(&mut self.scene.creatures);
        creatures.retain(|creature| !self.scene.is_flooded(creature.tile()));
        self.scene.creatures = creatures;
    }

    /// Gives a marine who comes back on `ring` room to run.
    pub(super) fn drive_wave_back(&mut self, ring: i32) {
        if let Some(wave) = self.scene.sudden_death.as_mut().filter(|_| self.scene.deck.wave.is_some()) {
            (wave.ring, wave.timer) = (wave.ring.min(ring - RECOIL).max(0), TICKS_PER_SECOND);
        }
    }
}
