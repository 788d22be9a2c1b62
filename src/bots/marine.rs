//! A living bot's moves and shots, as the buttons that make them.

use super::aim;
use super::motive::Stance;
use super::moves::{Decision, Manoeuvre};
use super::safety;
use super::sight::Sight;
use super::tactics::Tactics;
use super::taps::LaneChange;
use crate::intent::{Button, Buttons};
use crate::scene::{Direction, Marine, Motion, STEP_TICKS};

#[derive(Clone)]
pub struct MarineBot {
    tactics: Tactics,
    /// The move under way.
    doing: Manoeuvre,
    lane_change: Option<LaneChange>,
    /// The tick on which the gun was last not ready.
    loaded_at: u32,
}

impl MarineBot {
    pub fn new(sight: &Sight) -> Self {
        Self { tactics: Tactics::new(sight), doing: Manoeuvre::Wait, lane_change: None, loaded_at: 0 }
    }

    pub fn play(
        &mut self,
        sight: &Sight,
        stance: &Stance,
        me: &Marine,
        pivots: &mut Option<bool>,
    ) -> Buttons {
        if let Manoeuvre::Pivot(way) = self.doing
            && me.facing == way
        {
            *pivots = Some(!matches!(me.motion, Motion::Stepping { .. }));
            self.doing = Manoeuvre::Wait;
        }
        if me.gun_timer > 1 {
            self.loaded_at = sight.scene.tick;
        }
        if let Some(buttons) = self.change_lane(sight, stance, me) {
            return buttons;
        }
        match me.motion {
            _ if me.stun_timer > 1 => self.doing = Manoeuvre::Wait,
            Motion::Teetering { .. } => return [Button::Leap].into_iter().collect(),
            // A turn that was seen coming is pressed in time and held, which works under every resolver.
            motion if motion.progress().is_some_and(|ticks| ticks < STEP_TICKS) => {}
            _ => self.doing = self.tactics.decide(&Decision::new(sight, stance, me, *pivots)),
        }
        let mut buttons = Buttons::NONE;
        let fire = match self.doing {
            Manoeuvre::Wait => self.wants_to_fire(sight, stance, me, me.facing),
            Manoeuvre::Step(way) | Manoeuvre::Face(way) => {
                buttons.set(way, true);
                // With fire down, a turn would be a pivot.
                way == me.facing && self.wants_to_fire(sight, stance, me, way)
            }
            Manoeuvre::Leap(way) => {
                // Should the leap be refused, a direction held with it would be a step into the pit.
                buttons.set(way, way != me.facing);
                buttons.set(Button::Leap, true);
                self.doing = Manoeuvre::Wait;
                false
            }
            Manoeuvre::Pivot(way) => {
                buttons.set(way, true);
                true
            }
        };
        buttons.set(Button::Fire, fire);
        buttons
    }

    /// The buttons of a dodge on the run, from the moment of noticing until it has worked or plainly failed.
    fn change_lane(&mut self, sight: &Sight, stance: &Stance, me: &Marine) -> Option<Buttons> {
        let tick = sight.scene.tick;
        if let Some(change) =
            self.lane_change.take_if(|change| me.facing == change.side || change.is_plainly_lost(tick))
        {
            self.doing = match me.facing == change.side {
                // A second press would be a second step, and a queen may leave only one lane clear.
                true if !sight.scene.strikes.is_empty() => Manoeuvre::Wait,
                true => Manoeuvre::Step(change.side),
                false => Manoeuvre::Step(change.run),
            };
        }
        if self.lane_change.is_none()
            && let Motion::Stepping { ticks, .. } = me.motion
            && self.doing == Manoeuvre::Step(me.facing)
            && sight.has_moving_threats()
            && let Some(side) = Decision::new(sight, stance, me, None).lane_to_change_to()
        {
            self.lane_change = Some(LaneChange::new(sight, me.facing, side, STEP_TICKS - ticks));
        }
        let change = self.lane_change?;
        let mut buttons = Buttons::NONE;
        buttons.set(change.run, Decision::new(sight, stance, me, None).can_run_on(change.run));
        buttons.set(change.side, change.is_down(tick));
        Some(buttons)
    }

    fn wants_to_fire(&self, sight: &Sight, stance: &Stance, me: &Marine, way: Direction) -> bool {
        // A press made early would be buffered, and go off when the line may no longer be clear.
        if me.gun_timer > 1 || me.stun_timer > 1 || me.is_leaping() {
            return false;
        }
        let from = me.at.tile();
        let hesitation = sight.roll(self.loaded_at, 5) % (sight.reflexes.trigger + 1);
        let has_work = sight.scene.tick > self.loaded_at + hesitation
            && (stance.may_burn(sight) && aim::target(sight, from, way, self.tactics.range()).is_some()
                || self.tactics.is_breaking_through(sight, from, way));
        (has_work
            || aim::lines_up_enemy(sight, stance, me.at, way)
            || aim::creature_in_line(sight, me.at, way, 0).is_some())
            && safety::is_safe(sight, stance, me.at, way)
    }
}
