//! Once every person is a drone, holding leap runs the round faster.

use super::LiveMatch;
use crate::intent::{Button, Input};
use crate::party::Seats;
use crate::scene::{Body, Scene};

/// How many ticks are played in the time of one.
pub const SPEED: u32 = 4;
/// The last person to die gets this long to see why, and to let go of a leap that was meant for something else.
const GRACE: u32 = 45;
/// A keyboard with no releases shows that a key is held only by repeating it. In ticks of play, these outlast
/// the longest usual wait for a first repeat, and for each later one.
const FIRST_REPEAT: u32 = 42 * SPEED;
const NEXT_REPEAT: u32 = 12 * SPEED;

#[derive(Default)]
pub struct FastForward {
    /// For how many ticks every person has been a drone.
    drone_ticks: u32,
    is_held: bool,
    /// Ticks for which a stroke of leap still counts as holding it.
    stroke_timer: u32,
}

impl FastForward {
    pub(super) fn hear(&mut self, input: Input) {
        if matches!(input, Input::Stroke(Button::Leap, _)) && self.drone_ticks >= GRACE {
            self.stroke_timer = if self.stroke_timer == 0 { FIRST_REPEAT } else { NEXT_REPEAT };
        }
    }

    /// Takes in a tick of play. A seat that a bot stands in for has no person.
    pub(in crate::party) fn observe(&mut self, scene: &Scene, seats: &Seats) {
        let people = || seats.devices().map(|(seat, _)| &scene.players[seat]);
        let all_drones =
            people().next().is_some() && people().all(|player| matches!(player.body, Body::Drone(_)));
        *self = match all_drones && scene.outcome.is_none() {
            false => Self::default(),
            true => Self {
                drone_ticks: self.drone_ticks.saturating_add(1),
                is_held: people().any(|player| player.buttons.contains(Button::Leap)),
                stroke_timer: self.stroke_timer.saturating_sub(1),
            },
        };
    }

    pub(super) fn let_go(&mut self) {
        (self.is_held, self.stroke_timer) = (false, 0);
    }
}

impl LiveMatch {
    pub fn can_fast_forward(&self) -> bool {
        self.is_playing() && self.fast_forward.drone_ticks >= GRACE
    }

    pub fn is_fast_forwarding(&self) -> bool {
        self.can_fast_forward() && (self.fast_forward.is_held || self.fast_forward.stroke_timer > 0)
    }
}
