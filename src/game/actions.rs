//! Fire and leap presses: when they are accepted, how long they wait, and the shots that they cause.

use super::mutators::{ADRENALINE_PERIOD_PERCENT, SCARCE_RELOAD};
use super::round::Round;
use crate::intent::{Command, Move, Phase, Situation};
use crate::scene::{Body, Marine, Mutator, Seat};

/// Presses that were accepted and have not yet happened. Each is consumed by the action it causes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Buffers {
    fire: bool,
    /// The shot waits for a turn that was pressed before it.
    aiming: bool,
    leap: bool,
}

impl Round {
    pub fn buffer_actions(&mut self, seat: Seat, command: &Command, situation: &Situation) {
        let buffers = &mut self.players[seat].buffers;
        let to_decision = match situation.phase {
            Phase::Moving { left, .. } if !matches!(command.movement, Move::LateTurn(_)) => left,
            _ => 0,
        };
        buffers.aiming &= to_decision > 0;
        if !command.forgiving {
            return;
        }
        let early = self.forgiveness.action_buffer;
        match self.scene.players[seat].body {
            Body::Marine(marine) => {
                let aims = command.turn_waiting && (1..=self.forgiveness.aimed_fire).contains(&to_decision);
                if command.fire.pressed && marine.gun_timer <= early.max(if aims { to_decision } else { 0 }) {
                    buffers.fire = true;
                    buffers.aiming |= aims;
                }
                buffers.leap |= command.leap.pressed && marine.leap_timer <= early.max(to_decision);
            }
            Body::Drone(drone) => buffers.fire |= command.fire.pressed && drone.dash_timer <= early,
            Body::Respawning { .. } => {}
        }
    }

    /// Whether a leap is wanted and charged. If so the press is used up, wherever the leap would land.
    pub fn take_leap_press(&mut self, seat: Seat, command: &Command) -> bool {
        let charged = self.marine(seat).is_some_and(|marine| marine.leap_timer == 0);
        let polled = !command.forgiving && command.leap.held;
        charged && (std::mem::take(&mut self.players[seat].buffers.leap) || polled)
    }

    /// Whether a charged gun or dash should go off now. If so the press is used up.
    pub fn take_fire_press(&mut self, seat: Seat, command: &Command) -> bool {
        let buffers = &mut self.players[seat].buffers;
        !buffers.aiming && (std::mem::take(&mut buffers.fire) || command.fire.held)
    }

    pub fn fire_guns(&mut self, commands: &[Command]) {
        for seat in self.seats() {
            let Some(marine) = self.marine_mut(seat).filter(|marine| marine.gun_timer == 0) else { continue };
            if marine.ammo == Some(0) {
                marine.ammo = Some(Marine::MAGAZINE);
            }
            if marine.stun_timer == 0 && self.take_fire_press(seat, &commands[seat]) {
                self.shoot(seat);
            }
        }
    }

    fn shoot(&mut self, seat: Seat) {
        let Some(Marine { at, facing, .. }) = self.marine(seat) else { return };
        if !self.fire_weapon(seat) {
            self.recharge_gun(seat);
            self.launch_bolt(seat, at, facing);
        }
        if self.has(Mutator::TailGun) {
            self.launch_bolt(seat, at, facing.opposite());
        }
    }

    fn recharge_gun(&mut self, seat: Seat) {
        let period = self.rules.fire_period;
        let Some(marine) = self.marine_mut(seat) else { return };
        // Rapid fire brings its own bolts.
        marine.ammo = marine.ammo.map(|bolts| bolts - u8::from(marine.rapid_timer == 0));
        marine.gun_timer = match marine.ammo {
            Some(0) => SCARCE_RELOAD,
            _ if marine.rapid_timer > 0 => period / 2,
            _ if marine.boosted => period * ADRENALINE_PERIOD_PERCENT / 100,
            _ => period,
        };
    }
}
