//! One player's inputs, turned into one command a tick.

use super::held::Held;
use super::polled::Polled;
use super::queue::Queue;
use super::steering::{Steer, Steering, Waiting};
use super::stepping::{Stepping, StrokeKind};
use super::{
    Beacon, Button, Buttons, Command, Direction, Finger, Input, Move, Phase, Resolver, Scheme, Settings,
    Situation, Stick, Trigger,
};

/// What stands in for releases, on a keyboard that reports none.
#[derive(Clone, Debug)]
enum Strokes {
    Steering(Steering),
    Stepping(Stepping),
}

#[derive(Clone, Debug)]
pub struct Controller {
    settings: Settings,
    held: Held,
    /// What went down in this tick.
    pressed: Buttons,
    queue: Queue,
    polled: Polled,
    strokes: Option<Strokes>,
    stick: Stick,
    /// It stays where it lifted, so that the beacon glides on to a tap.
    finger: Option<Finger>,
    is_touching: bool,
}

impl Controller {
    pub fn new(settings: Settings) -> Self {
        Self {
            settings,
            held: Held::default(),
            pressed: Buttons::NONE,
            queue: Queue::default(),
            polled: Polled::default(),
            strokes: None,
            stick: Stick::CENTRE,
            finger: None,
            is_touching: false,
        }
    }

    pub fn resolver(&self) -> Resolver {
        self.settings.resolver
    }

    pub fn reconfigure(&mut self, settings: Settings) {
        self.settings = settings;
        self.queue.clear();
    }

    /// Empties the queue. What is held stays held, but what strokes stood for was never really held.
    pub fn forget_presses(&mut self) {
        self.queue.clear();
        if self.strokes.take().is_some() {
            self.held.become_exactly(Buttons::NONE);
        }
        (self.finger, self.is_touching) = (None, false);
    }

    /// Applies one tick's inputs in order, and then decides.
    pub fn command(&mut self, inputs: &[Input], situation: &Situation) -> Command {
        self.pressed = Buttons::NONE;
        for &input in inputs {
            self.apply(input, situation);
        }
        if let Some(strokes) = &self.strokes {
            let walking = match strokes {
                Strokes::Steering(steering) => steering.walking(),
                Strokes::Stepping(stepping) => stepping.walking(self.is_queued(situation), situation),
            };
            // With no release to wait for, a struck button is down for this tick alone.
            let struck = self.pressed.iter().filter(|button| button.direction().is_none());
            self.held.become_exactly(struck.chain(walking.map(Button::from)).collect());
        }

        let forgiving = self.resolver() == Resolver::Intent;
        let movement = self.resolve(situation);
        let trigger = |button| {
            let held = self.held.has(button);
            Trigger { pressed: self.pressed.contains(button) && (forgiving || held), held }
        };
        let next_served = self.queue.next_served(situation, &self.settings);
        let command = Command {
            movement,
            fire: trigger(Button::Fire),
            leap: trigger(Button::Leap),
            turn_waiting: next_served.is_some_and(|direction| direction != situation.facing),
            forgiving,
            flight: self.flight(),
            finger: self.finger,
            buttons: self.held.buttons() | self.pressed,
        };
        self.queue.end_tick();
        if let Some(Strokes::Stepping(stepping)) = &mut self.strokes {
            stepping.end_tick(situation);
        }
        if let Some(finger) = &mut self.finger {
            finger.landed = false;
        }
        command
    }

    fn apply(&mut self, input: Input, situation: &Situation) {
        match input {
            Input::Press(button) => self.press(button),
            Input::Release(button) => self.held.release(button),
            Input::Stroke(button, scheme) => self.stroke(button, scheme, situation),
            Input::Held(buttons) => {
                self.strokes = None;
                self.held.become_exactly(buttons);
            }
            Input::Stick(stick) => self.stick = stick,
            Input::Beacon(Beacon::Lift) => self.is_touching = false,
            Input::Beacon(on) => {
                let is_new =
                    !std::mem::replace(&mut self.is_touching, true) || matches!(on, Beacon::Tile { .. });
                let landed = is_new || self.finger.is_some_and(|finger| finger.landed);
                self.finger = Some(Finger { on, landed });
            }
            Input::ReleaseAll => *self = Self::new(self.settings),
        }
    }

    fn press(&mut self, button: Button) {
        if self.strokes.take().is_some() {
            self.held.become_exactly(Buttons::NONE);
        }
        let Some(order) = self.held.press(button) else { return };
        self.pressed.set(button, true);
        if let Some(direction) = button.direction()
            && self.resolver() == Resolver::Intent
        {
            self.queue.press(direction, order);
        }
    }

    /// Whether a direction's stroke waits in the queue for a decision.
    fn is_queued(&self, situation: &Situation) -> bool {
        self.resolver() == Resolver::Intent && situation.phase != Phase::Absent
    }

    fn stroke(&mut self, button: Button, scheme: Scheme, situation: &Situation) {
        self.pressed.set(button, true);
        self.strokes = Some(match (scheme, self.strokes.take()) {
            (Scheme::Steer, Some(Strokes::Steering(steering))) => self.steer(steering, button, situation),
            (Scheme::Steer, _) => self.steer(Steering::default(), button, situation),
            (Scheme::Step, Some(Strokes::Stepping(stepping))) => {
                self.step(stepping, button.direction(), situation)
            }
            (Scheme::Step, _) => self.step(Stepping::default(), button.direction(), situation),
        });
    }

    fn steer(&mut self, mut steering: Steering, button: Button, situation: &Situation) -> Strokes {
        let waiting = Waiting {
            latest: self.queue.latest(),
            will_be_served: self.queue.next_served(situation, &self.settings).is_some(),
        };
        match (steering.stroke(button, waiting, situation), button.direction()) {
            (Steer::Turn, Some(direction)) if self.is_queued(situation) => {
                self.queue.press(direction, self.held.next_order());
            }
            (Steer::Turn, Some(direction)) => steering.walk(direction),
            (Steer::Halt, _) => self.queue.clear(),
            _ => {}
        }
        Strokes::Steering(steering)
    }

    fn step(
        &mut self,
        mut stepping: Stepping,
        direction: Option<Direction>,
        situation: &Situation,
    ) -> Strokes {
        if let Some(direction) = direction {
            match stepping.stroke(direction) {
                StrokeKind::Tap if self.is_queued(situation) => {
                    self.queue.press(direction, self.held.next_order())
                }
                StrokeKind::Tap => {}
                StrokeKind::Repeat => self.queue.withdraw(direction),
            }
        }
        Strokes::Stepping(stepping)
    }

    fn resolve(&mut self, situation: &Situation) -> Move {
        self.polled.sample(self.held.buttons());
        let steered = matches!(self.strokes, Some(Strokes::Steering(_)));
        let chosen = match self.resolver() {
            Resolver::Intent => {
                let firing =
                    self.held.has(Button::Fire) || self.strokes.is_some() && situation.gun_recharging;
                let situation = if steered { Steering::cautious(situation) } else { *situation };
                self.queue.resolve(&self.held, firing, &situation, &self.settings)
            }
            _ if !situation.decides() => Move::Stay,
            Resolver::Fixed => self.polled.fixed(situation),
            Resolver::Recent => self.polled.recent(situation),
            Resolver::Buffered => self.polled.buffered(situation, self.settings.missed_tap),
        };
        match &mut self.strokes {
            Some(Strokes::Steering(steering)) => steering.follow(chosen, situation),
            _ => chosen,
        }
    }

    /// The stick if it is pushed, and otherwise the directions that are down or were just tapped.
    fn flight(&self) -> Stick {
        if self.stick != Stick::CENTRE {
            return self.stick;
        }
        let mut down: Buttons = self.held.directions().map(|(_, direction)| direction.into()).collect();
        if down == Buttons::NONE && self.strokes.is_none() {
            down = self.pressed;
        }
        let deltas = down.iter().filter_map(Button::direction).map(|direction| direction.delta());
        let (x, y) = deltas.fold((0, 0), |(x, y), (dx, dy)| (x + dx, y + dy));
        Stick { x: x as i8 * i8::MAX, y: y as i8 * i8::MAX }
    }
}
