//! The same presses, at the same decisions, through all four resolvers.

use std::collections::VecDeque;

use strum::VariantArray;

use crate::intent::{self, Button, Buttons, Controller, Direction, Input, Move, Phase, Resolver, Situation};
use crate::scene::STEP_TICKS;

const RESOLVERS: usize = Resolver::VARIANTS.len();
/// More than the widest terminal shows.
const KEPT_TICKS: usize = 600;

/// One tick of the timeline.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub buttons: Buttons,
    /// A step ended, so the marine chose a direction.
    pub decision: bool,
}

/// A press across the run, short enough to be meant as one lane.
#[derive(Clone, Copy, Debug)]
pub struct Tap {
    pub direction: Direction,
    pub pressed: u32,
    pub released: Option<u32>,
    /// How far into a step it began.
    pub into_step: u32,
    /// The lanes that each resolver moved for it.
    pub lanes: [u32; RESOLVERS],
    /// No resolver can still serve it.
    pub judged: bool,
}

pub struct Trial {
    /// Each resolver, and the way that its marine would be facing.
    rivals: Vec<(Controller, Direction)>,
    inputs: Vec<Input>,
    /// The timeline's own clock. It stops while nothing happens, so the last taps can be studied.
    pub now: u32,
    pub samples: VecDeque<Sample>,
    pub taps: VecDeque<Tap>,
    pub judged: u32,
    pub served: [u32; RESOLVERS],
}

impl Trial {
    pub fn new(settings: intent::Settings) -> Self {
        let rival =
            |&resolver| (Controller::new(intent::Settings { resolver, ..settings }), Direction::Right);
        Self {
            rivals: Resolver::VARIANTS.iter().map(rival).collect(),
            inputs: Vec::new(),
            now: 0,
            samples: VecDeque::new(),
            taps: VecDeque::new(),
            judged: 0,
            served: [0; RESOLVERS],
        }
    }

    pub fn clear_scores(&mut self) {
        (self.judged, self.served) = (0, [0; RESOLVERS]);
        self.taps.clear();
    }

    pub fn send(&mut self, input: Input) {
        self.inputs.push(input);
    }

    /// `situation` is the real marine's, so every resolver decides on the same ticks.
    pub fn tick(&mut self, situation: &Situation) {
        let inputs = std::mem::take(&mut self.inputs);
        for &input in &inputs {
            self.note(input, situation);
        }
        let mut buttons = Buttons::NONE;
        for (index, (controller, facing)) in self.rivals.iter_mut().enumerate() {
            let command = controller.command(&inputs, &Situation { facing: *facing, ..*situation });
            buttons = command.buttons;
            if let Move::Go(direction) | Move::LateTurn(direction) = command.movement {
                *facing = direction;
                let open = |tap: &&mut Tap| tap.direction == direction && !tap.judged;
                if let Some(tap) = self.taps.iter_mut().filter(open).find(|tap| tap.lanes[index] == 0) {
                    tap.lanes[index] = 1;
                }
            }
        }
        self.judge();
        if situation.phase != Phase::Standing || !inputs.is_empty() || self.taps.iter().any(|tap| !tap.judged)
        {
            self.samples.push_back(Sample { buttons, decision: situation.phase == Phase::Arriving });
            self.now += 1;
            if self.samples.len() > KEPT_TICKS {
                self.samples.pop_front();
            }
        }
    }

    fn note(&mut self, input: Input, situation: &Situation) {
        // When steering, the next key is what lets go of the one before.
        let lets_go = |button: Button| match input {
            Input::Release(released) => released == button,
            Input::Stroke(struck, _) => struck != button,
            Input::Held(held) => !held.contains(button),
            _ => input == Input::ReleaseAll,
        };
        for tap in self.taps.iter_mut().filter(|tap| tap.released.is_none() && lets_go(tap.direction.into()))
        {
            tap.released = Some(self.now);
        }

        let (Input::Press(button) | Input::Stroke(button, _)) = input else { return };
        let Some(direction @ (Direction::Up | Direction::Down)) = button.direction() else { return };
        let into_step = match situation.phase {
            Phase::Moving { ticks, .. } => ticks,
            Phase::Arriving => 0,
            _ => return,
        };
        let running = self
            .samples
            .back()
            .is_some_and(|last| direction.sides().into_iter().any(|way| last.buttons.contains(way)));
        let repeating = self.taps.iter().any(|tap| tap.direction == direction && tap.released.is_none());
        if running && !repeating && !situation.ahead.is_solid(direction) {
            let lanes = [0; RESOLVERS];
            self.taps.push_back(Tap {
                direction,
                pressed: self.now,
                released: None,
                into_step,
                lanes,
                judged: false,
            });
        }
    }

    fn judge(&mut self) {
        let now = self.now;
        // Held for longer than a step, it was a turn.
        self.taps.retain(|tap| tap.released.unwrap_or(now) - tap.pressed <= STEP_TICKS);
        for tap in self.taps.iter_mut().filter(|tap| !tap.judged) {
            // Only `intent`, the last of them, can hold a press over a second decision.
            let patience = if tap.lanes[RESOLVERS - 1] > 0 { STEP_TICKS } else { 2 * STEP_TICKS };
            if tap.released.is_some() && now >= tap.pressed + patience {
                tap.judged = true;
                self.judged += 1;
                self.served.iter_mut().zip(tap.lanes).for_each(|(served, lanes)| *served += lanes);
            }
        }
        while self.taps.len() > 1 && self.taps[0].pressed + (KEPT_TICKS as u32) < now {
            self.taps.pop_front();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::intent::{Around, Ground};
    use crate::store::Settings;

    /// Holds Right along open lanes, and taps Up for `length` ticks once at each tick of a step.
    fn twelve_taps(length: u32) -> Trial {
        let mut trial = Trial::new(Settings::built_in().controls);
        trial.send(Input::Press(Button::Right));
        for tick in 0..13 * 49 {
            if tick >= 49 && tick % 49 == 0 {
                trial.send(Input::Press(Button::Up));
            }
            if tick % 49 == length {
                trial.send(Input::Release(Button::Up));
            }
            let phase = match tick % STEP_TICKS {
                0 => Phase::Arriving,
                ticks => Phase::Moving { ticks, left: STEP_TICKS - ticks },
            };
            trial.tick(&Situation { phase, ahead: Around([Ground::Open; 4]), ..Situation::ABSENT });
        }
        trial
    }

    #[test]
    fn the_scores_are_the_lane_change_table() {
        for (length, served) in
            [(0, [0, 0, 0, 12]), (3, [0, 3, 6, 12]), (6, [0, 6, 10, 12]), (12, [0, 12, 12, 12])]
        {
            let trial = twelve_taps(length);
            assert_eq!((trial.judged, trial.served), (12, served), "taps of {length} ticks");
        }
    }

    #[test]
    fn a_long_press_is_a_turn_and_is_not_scored() {
        assert_eq!(twelve_taps(13).judged, 0);
    }
}
