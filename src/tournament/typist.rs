//! A bot at a keyboard that reports no releases. What it would hold becomes taps for `steer` or `step`,
//! no faster than a finger, and each a little late by chance.

use std::collections::VecDeque;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::bots::{Bot, Character, Profile, Skill};
use crate::intent::{Button, Buttons, Direction, Input, Scheme};
use crate::scene::{Motion, STEP_TICKS, Scene};

/// The latest that a tap comes, in ticks. It is the resolver's `late_turn`.
const MOST_LATENESS: u32 = 3;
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
    /// Taps on their way, in order, with the tick on which each lands.
    falling: VecDeque<(u32, Button)>,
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
            falling: VecDeque::new(),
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
        if self.falling.is_empty() {
            // A halt may come at any time in its step, but a bot decides on it only at the very end.
            let lateness =
                if self.wanted(scene).is_none() { 0 } else { self.dice.random_range(0..=MOST_LATENESS) };
            let lands_at = scene.tick + lateness;
            for button in self.keys_to_tap(scene) {
                self.ready_at[button as usize] = lands_at + QUICKEST_TAPS;
                self.falling.push_back((lands_at, button));
            }
        }
        let landed = self.falling.iter().take_while(|&&(lands_at, _)| lands_at <= scene.tick).count();
        self.falling.drain(..landed).map(|(_, button)| Input::Stroke(button, self.scheme)).collect()
    }

    /// Of a run and a tap across it, the tap.
    fn wanted(&self, scene: &Scene) -> Option<Direction> {
        let facing = scene.players[0].marine()?.facing;
        self.held.iter().filter_map(Button::direction).min_by_key(|&way| way == facing)
    }

    fn keys_to_tap(&self, scene: &Scene) -> Vec<Button> {
        let Some(me) = scene.players[0].marine() else { return Vec::new() };
        let is_standing = me.motion == Motion::Standing;
        let is_deciding = match me.motion {
            Motion::Stepping { ticks, .. }
            | Motion::Leaping { ticks, .. }
            | Motion::Sliding { ticks, .. } => ticks == STEP_TICKS,
            Motion::Standing | Motion::Teetering { .. } => true,
        };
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
        // Half of a pivot would be a step, or a shot the wrong way.
        if is_turn
            && self.held.contains(Button::Fire)
            && !(direction.is_some_and(|way| is_ready(way.into())) && is_ready(Button::Fire))
        {
            return Vec::new();
        }
        let direction = direction.filter(|&way| is_ready(way.into()));
        let actions = [Button::Fire, Button::Leap]
            .into_iter()
            .filter(|&button| self.held.contains(button) && is_ready(button));
        direction.map(Button::from).into_iter().chain(actions).collect()
    }
}
