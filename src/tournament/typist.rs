//! A bot at a keyboard that reports no releases. What it would hold becomes taps for `steer` or `step`,
//! no faster than a finger, and each a little late by chance.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::bots::{Bot, Character, Profile, Skill};
use crate::intent::{Button, Buttons, Direction, Input, Scheme};
use crate::scene::{Motion, STEP_TICKS, Scene};

/// The latest that a tap comes, in ticks. It is the resolver's `late_turn`.
pub const MOST_LATENESS: u32 = 3;
/// The least time between two taps of one key: about eight a second.
const QUICKEST_TAPS: u32 = 7;

pub struct Typist {
    bot: Bot,
    scheme: Scheme,
    dice: Xoshiro256PlusPlus,
    /// What the bot would be holding down.
    held: Buttons,
    /// By button: the first tick on which it can be tapped again.
    ready_at: [u32; Button::ALL.len()],
    /// While a finger is on its way down, the tick on which it lands.
    lands_at: Option<u32>,
}

impl Typist {
    /// It plays the first seat.
    pub fn new(scheme: Scheme, seed: u64) -> Self {
        Self {
            bot: Bot::new(0, Profile { character: Character::Loyal, skill: Skill::Hard }, seed),
            scheme,
            dice: Xoshiro256PlusPlus::seed_from_u64(seed),
            held: Buttons::NONE,
            ready_at: Default::default(),
            lands_at: None,
        }
    }

    /// The key events for the tick after `scene`.
    pub fn strokes(&mut self, scene: &Scene) -> Vec<Input> {
        let mut inputs = Vec::new();
        self.bot.play(scene, &mut inputs);
        for input in inputs {
            if let Input::Press(button) | Input::Release(button) = input {
                self.held.set(button, input == Input::Press(button));
            }
        }
        let keys = self.keys_to_tap(scene);
        // Under `steer`, a turn or a halt may be tapped at any time in the step before, to the same effect.
        // A person does tap ahead, but a bot decides only at the very end, so that tap is never made late.
        let is_queued = self.scheme == Scheme::Steer
            && scene.players[0].marine().is_some_and(|me| me.motion != Motion::Standing)
            && keys.iter().any(|key| key.direction().is_some());
        if self.lands_at.is_none() && !keys.is_empty() {
            self.lands_at = Some(scene.tick + self.dice.random_range(0..=MOST_LATENESS));
        }
        if self.lands_at.take_if(|&mut tick| tick <= scene.tick || is_queued).is_none() {
            return Vec::new();
        }
        keys.iter().for_each(|&key| self.ready_at[key as usize] = scene.tick + QUICKEST_TAPS);
        keys.into_iter().map(|key| Input::Stroke(key, self.scheme)).collect()
    }

    /// Of a run and a tap across it, the tap.
    fn wanted(&self, scene: &Scene) -> Option<Direction> {
        let facing = scene.players[0].marine()?.facing;
        self.held.iter().filter_map(Button::direction).min_by_key(|&way| way == facing)
    }

    fn keys_to_tap(&self, scene: &Scene) -> Vec<Button> {
        let Some(me) = scene.players[0].marine() else { return Vec::new() };
        let is_standing = me.motion == Motion::Standing;
        let is_deciding = me.motion.progress().is_none_or(|ticks| ticks == STEP_TICKS);
        let is_ready = |button: Button| scene.tick >= self.ready_at[button as usize];
        let wanted = self.wanted(scene);
        // Under `steer`, the way that the marine will go on walking.
        let heading = scene.players[0].buttons.contains(me.facing).then_some(me.facing);
        let is_turn = wanted.is_some_and(|way| way != me.facing);
        // With a wave behind, a steered marine is never halted.
        let direction = match (self.scheme, wanted) {
            (Scheme::Steer, None)
                if is_deciding
                    && !is_standing
                    && scene.wave().is_none()
                    && !self.held.contains(Button::Leap) =>
            {
                heading.map(Direction::opposite)
            }
            (Scheme::Steer, _) => wanted.filter(|_| is_standing || wanted != heading),
            (Scheme::Step, _) => wanted.filter(|_| is_deciding || is_turn),
        };
        let actions = [Button::Fire, Button::Leap].into_iter().filter(|&button| self.held.contains(button));
        let mut keys: Vec<Button> = direction.map(Button::from).into_iter().chain(actions).collect();
        // Half of a pivot or of a turning leap would be a step, or go the wrong way.
        if is_turn && !keys.iter().all(|&key| is_ready(key)) {
            keys.clear();
        }
        keys.retain(|&key| is_ready(key));
        keys
    }
}
