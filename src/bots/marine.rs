//! A living bot's moves and shots, as the buttons that make them.

use super::aim;
use super::motive::Stance;
use super::moves::{Action, Decision};
use super::sight::Sight;
use super::tactics::Tactics;
use crate::intent::{Button, Buttons};
use crate::scene::{Direction, Marine, Motion, STEP_TICKS};

#[derive(Clone)]
pub struct MarineBot {
    tactics: Tactics,
    /// The move under way.
    doing: Action,
    /// The tick on which the gun was last not ready.
    loaded_at: u32,
}

impl MarineBot {
    pub fn new(sight: &Sight) -> Self {
        Self { tactics: Tactics::new(sight), doing: Action::Wait, loaded_at: 0 }
    }

    pub fn play(
        &mut self,
        sight: &Sight,
        stance: &Stance,
        me: &Marine,
        pivots: &mut Option<bool>,
    ) -> Buttons {
        if let Action::Pivot(way) = self.doing
            && me.facing == way
        {
            *pivots = Some(!matches!(me.motion, Motion::Stepping { .. }));
            self.doing = Action::Wait;
        }
        match me.motion {
            _ if me.stun_timer > 1 => self.doing = Action::Wait,
            Motion::Teetering { .. } => return [Button::Leap].into_iter().collect(),
            // Pressing only when the marine decides works the same under every resolver.
            Motion::Stepping { ticks, .. }
            | Motion::Leaping { ticks, .. }
            | Motion::Sliding { ticks, .. }
                if ticks < STEP_TICKS => {}
            _ => self.doing = self.tactics.decide(&Decision::new(sight, stance, me, *pivots)),
        }
        if me.gun_timer > 1 {
            self.loaded_at = sight.scene.tick;
        }
        let mut buttons = Buttons::NONE;
        let fire = match self.doing {
            Action::Wait => self.wants_to_fire(sight, stance, me, me.facing),
            Action::Step(way) | Action::Face(way) => {
                buttons.set(way, true);
                // With fire down, a turn would be a pivot.
                way == me.facing && self.wants_to_fire(sight, stance, me, way)
            }
            Action::Leap(way) => {
                // Should the leap be refused, a direction held with it would be a step into the pit.
                buttons.set(way, way != me.facing);
                buttons.set(Button::Leap, true);
                self.doing = Action::Wait;
                false
            }
            Action::Pivot(way) => {
                buttons.set(way, true);
                true
            }
        };
        buttons.set(Button::Fire, fire);
        buttons
    }

    fn wants_to_fire(&self, sight: &Sight, stance: &Stance, me: &Marine, way: Direction) -> bool {
        // A press made early would be buffered, and go off when the line may no longer be clear.
        if me.gun_timer > 1 || me.stun_timer > 1 || matches!(me.motion, Motion::Leaping { .. }) {
            return false;
        }
        let from = me.at.tile();
        let hesitation = sight.roll(self.loaded_at, 5) % (sight.reflexes.trigger + 1);
        let has_work = sight.scene.tick > self.loaded_at + hesitation
            && (stance.may_burn(sight) && aim::target(sight, from, way, self.tactics.range()).is_some()
                || self.tactics.is_breaking_through(sight, from, way));
        (has_work || aim::lines_up_enemy(sight, stance, me.at, way))
            && aim::is_safe(sight, stance, me.at, way)
    }
}
