//! Bots read the scene and press buttons.
//!
//! A bot knows the floor plan, and otherwise only what the screen shows, a reaction time late
//! (`sight`, `memory`). From what it has seen the others do (`trust`), its character picks a goal
//! (`motive`), and a mission adds its duties (`missions`). Alive, it searches for the best place to serve
//! that goal (`work`, `search`, `posts`) and makes for it between dodging and fighting (`tactics`, `moves`,
//! `danger`, `threats`, `taps`), firing when the line is worth it and clear of friends (`marine`, `aim`,
//! `safety`). Dead, it flies (`drone`).
//!
//! One thing is never late: holding fire goes by where friends are now, at every skill.

mod aim;
mod danger;
mod drone;
mod hands;
mod marine;
mod memory;
mod missions;
mod motive;
mod moves;
mod posts;
mod profile;
mod safety;
mod search;
mod sight;
mod tactics;
mod taps;
#[cfg(test)]
mod tests;
mod threats;
mod trust;
mod upgrades;
mod work;

use std::sync::Arc;

pub use profile::{Character, Profile, Skill, deal_characters};
#[cfg(test)]
pub use taps::REAL_TAPS;
pub use upgrades::choose_upgrade;

use self::drone::DroneBot;
use self::hands::{BotControls, Hands};
use self::marine::MarineBot;
use self::memory::Memory;
use self::motive::Stance;
use self::sight::Sight;
use self::trust::Trust;
use crate::intent::Input;
use crate::scene::{Body, Deck, Scene, Seat};

/// Ticks between updates of a bot's [`Stance`].
const REFLECT: u32 = 4;

/// One seat's player for a match. It can take over at any tick.
#[derive(Clone)]
pub struct Bot {
    seat: Seat,
    profile: Profile,
    seed: u64,
    hands: Hands,
    trust: Trust,
    /// Whether turning while firing stays on the spot. Only the `intent` resolver has the pivot,
    /// and a bot finds out as a person would, by trying.
    pivots: Option<bool>,
    round: Option<RoundState>,
}

/// What is forgotten between rounds.
#[derive(Clone)]
struct RoundState {
    number: u32,
    tick: u32,
    deck: Arc<Deck>,
    memory: Memory,
    stance: Stance,
    marine: Option<MarineBot>,
    drone: Option<DroneBot>,
}

impl RoundState {
    fn new(scene: &Scene) -> Self {
        Self {
            number: scene.round,
            tick: scene.tick,
            deck: Arc::clone(&scene.deck),
            memory: Memory::new(scene),
            stance: Stance::default(),
            marine: None,
            drone: None,
        }
    }

    fn continues_in(&self, scene: &Scene) -> bool {
        self.number == scene.round && self.tick <= scene.tick && Arc::ptr_eq(&self.deck, &scene.deck)
    }
}

impl Bot {
    pub fn new(seat: Seat, profile: Profile, seed: u64) -> Self {
        // Neighbouring seeds must not share rolls.
        let seed = seed.wrapping_mul(0xD6E8_FEB8_6659_FD93);
        Self {
            seat,
            profile,
            seed,
            hands: Hands::default(),
            trust: Trust::default(),
            pivots: None,
            round: None,
        }
    }

    /// Looks at the last tick's scene, and adds this tick's presses and releases to `inputs`.
    pub fn play(&mut self, scene: &Scene, inputs: &mut Vec<Input>) {
        if self.round.take_if(|round| !round.continues_in(scene)).is_some() {
            self.trust.new_round();
        }
        let round = self.round.get_or_insert_with(|| RoundState::new(scene));
        let reflexes = self.profile.skill.reflexes();
        round.tick = scene.tick;
        round.memory.watch(scene, reflexes.reaction);
        let seed = self.seed ^ u64::from(scene.round) << 48;
        let sight = Sight {
            scene,
            seat: self.seat,
            reflexes,
            memory: &round.memory,
            seed,
            reads: Default::default(),
        };
        self.trust.watch(&sight);
        if scene.tick.is_multiple_of(REFLECT) {
            round.stance = motive::stance(&sight, self.profile.character, &self.trust, round.stance);
        }
        let player = &scene.players[self.seat];
        let controls = match &player.body {
            Body::Marine(me) => {
                let marine = round.marine.get_or_insert_with(|| MarineBot::new(&sight));
                BotControls {
                    buttons: marine.play(&sight, &round.stance, me, &mut self.pivots),
                    ..BotControls::default()
                }
            }
            Body::Drone(me) => {
                round.drone.get_or_insert_with(|| DroneBot::new(&sight)).play(&sight, &round.stance, me)
            }
            Body::Respawning { .. } => {
                round.marine = None;
                BotControls::default()
            }
        };
        self.hands.take(controls, player.buttons, inputs);
    }
}
