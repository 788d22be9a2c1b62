//! One player's inputs, turned into one command a tick.

use super::held::Held;
use super::polled::Polled;
use super::queue::Queue;
use super::steering::{Steer, Steering, Waiting};
use super::{
    Beacon, Button, Buttons, Command, Finger, Input, Move, Phase, Resolver, Settings, Situation, Stick,
    Trigger,
};

#[derive(Clone, Debug)]
pub struct Controller {
    settings: Settings,
    held: Held,
    /// What went down in this tick.
    pressed: Buttons,
    queue: Queue,
    polled: Polled,
    /// Present while the player's keyboard reports no releases.
    steering: Option<Steering>,
    stick: Stick,
    finger: Option<Finger>,
}

impl Controller {
    pub fn new(settings: Settings) -> Self {
        Self {
            settings,
            held: Held::default(),
            pressed: Buttons::NONE,
            queue: Queue::default(),
            polled: Polled::default(),
            steering: None,
            stick: Stick::CENTRE,
            finger: None,
        }
    }

    pub fn resolver(&self) -> Resolver {
        self.settings.resolver
    }

    pub fn reconfigure(&mut self, settings: Settings) {
        self.settings = settings;
        self.queue.clear();
    }

    /// Empties the queue. What is held stays held, but a steered heading was never really held.
    pub fn forget_presses(&mut self) {
        self.queue.clear();
        if self.steering.take().is_some() {
            self.held.become_exactly(Buttons::NONE);
        }
        self.finger = None;
    }

    /// Applies one tick's inputs in order, and then decides.
    pub fn command(&mut self, inputs: &[Input], situation: &Situation) -> Command {
        self.pressed = Buttons::NONE;
        for &input in inputs {
            self.apply(input, situation);
        }
        if let Some(steering) = &self.steering {
            // With no release to wait for, a struck button is down for this tick alone.
            let struck = self.pressed.iter().filter(|button| button.direction().is_none());
            self.held.become_exactly(struck.chain(steering.walking().map(Button::from)).collect());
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
            buttons: self.held.buttons().iter().chain(self.pressed.iter()).collect(),
        };
        self.queue.end_tick();
        if let Some(finger) = &mut self.finger {
            finger.landed = false;
        }
        command
    }

    fn apply(&mut self, input: Input, situation: &Situation) {
        match input {
            Input::Press(button) => self.press(button),
            Input::Release(button) => self.held.release(button),
            Input::Stroke(button) => self.stroke(button, situation),
            Input::Held(buttons) => {
                self.steering = None;
                self.held.become_exactly(buttons);
            }
            Input::Stick(stick) => self.stick = stick,
            Input::Beacon(Beacon::Lift) => self.finger = None,
            Input::Beacon(on) => {
                let landed =
                    matches!(on, Beacon::Tile { .. }) || self.finger.is_none_or(|finger| finger.landed);
                self.finger = Some(Finger { on, landed });
            }
            Input::ReleaseAll => *self = Self::new(self.settings),
        }
    }

    fn press(&mut self, button: Button) {
        if self.steering.take().is_some() {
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

    fn stroke(&mut self, button: Button, situation: &Situation) {
        self.pressed.set(button, true);
        let queued = self.resolver() == Resolver::Intent && situation.phase != Phase::Absent;
        let waiting = Waiting {
            latest: self.queue.latest(),
            will_be_served: self.queue.next_served(situation, &self.settings).is_some(),
        };
        let steering = self.steering.get_or_insert_default();
        match (steering.stroke(button, waiting, situation), button.direction()) {
            (Steer::Turn, Some(direction)) if queued => self.queue.press(direction, self.held.next_order()),
            (Steer::Turn, Some(direction)) => steering.walk(direction),
            (Steer::Halt, _) => self.queue.clear(),
            _ => {}
        }
    }

    fn resolve(&mut self, situation: &Situation) -> Move {
        self.polled.sample(self.held.buttons());
        let steered = self.steering.is_some();
        let chosen = match self.resolver() {
            Resolver::Intent => {
                let firing = self.held.has(Button::Fire) || steered && situation.gun_recharging;
                let situation = if steered { Steering::cautious(situation) } else { *situation };
                self.queue.resolve(&self.held, firing, &situation, &self.settings)
            }
            _ if !situation.decides() => Move::Stay,
            Resolver::Fixed => self.polled.fixed(situation),
            Resolver::Recent => self.polled.recent(situation),
            Resolver::Buffered => self.polled.buffered(situation, self.settings.missed_tap),
        };
        match &mut self.steering {
            Some(steering) => steering.follow(chosen, situation),
            None => chosen,
        }
    }

    /// The stick if it is pushed, and otherwise the directions that are down or were just tapped.
    fn flight(&self) -> Stick {
        if self.stick != Stick::CENTRE {
            return self.stick;
        }
        let mut down: Buttons = self.held.directions().map(|(_, direction)| direction.into()).collect();
        if down == Buttons::NONE && self.steering.is_none() {
            down = self.pressed;
        }
        let deltas = down.iter().filter_map(Button::direction).map(|direction| direction.delta());
        let (x, y) = deltas.fold((0, 0), |(x, y), (dx, dy)| (x + dx, y + dy));
        Stick { x: x as i8 * i8::MAX, y: y as i8 * i8::MAX }
    }
}
