//! Bots in small games: a map, who plays, and what happened.

mod burning;
mod fighting;
mod manners;
mod motives;
mod teams;
mod travel;

use std::sync::Arc;

use super::{Character, Profile, Skill};
use crate::game::Level;
use crate::intent::{Button, Input};
use crate::runner::{Plan, Runner, SeatPlan};
use crate::scene::{Event, Mutator, Outcome, Scene, Seat, TilePos};
use crate::store::Settings;

const PERSON: Option<Profile> = None;
const LOYAL: Option<Profile> = normal(Character::Loyal);

const fn normal(character: Character) -> Option<Profile> {
    Some(Profile { character, skill: Skill::Normal })
}

/// A match on `map` in which the KREEP does not spread or hatch, nothing drops, and bolts kill from the first tick.
fn plan(map: &str, seats: &[Option<Profile>]) -> Plan {
    let Settings { controls, forgiveness, mut rules, .. } = Settings::built_in();
    (rules.safe_start, rules.creatures, rules.pickups) = (0, false, false);
    let level = Level { growth: 0, ..Level::from_map(map) };
    let seat = |&bot| SeatPlan {
        name: String::new(),
        outfit: None,
        bot,
        secret: false,
        resolver: controls.resolver,
        shield: false,
    };
    let seats = seats.iter().map(seat).collect();
    Plan {
        teams: Vec::new(),
        chosen_kind: None,
        seats,
        levels: vec![Arc::new(level)],
        mutators: Default::default(),
        seed: 1,
        controls,
        forgiveness,
        rules,
    }
}

fn with(mutator: Mutator, mut plan: Plan) -> Plan {
    plan.mutators.toggle(mutator);
    plan
}

/// A round, and every event so far with its tick.
struct Game {
    runner: Runner,
    events: Vec<(u32, Event)>,
}

impl Game {
    fn new(plan: Plan) -> Self {
        Self { runner: Runner::new(&plan), events: Vec::new() }
    }

    fn scene(&self) -> &Scene {
        self.runner.scene()
    }

    /// Plays for `ticks`, or to the round's end.
    fn run(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            if self.scene().outcome.is_none() {
                let scene = self.runner.tick();
                self.events.extend(scene.events.iter().map(|event| (scene.tick, event.clone())));
            }
        }
        self
    }

    fn hold(&mut self, seat: Seat, button: Button, ticks: u32) -> &mut Self {
        self.runner.send(seat, Input::Press(button));
        self.run(ticks).runner.send(seat, Input::Release(button));
        self
    }

    fn first(&self, wanted: impl Fn(&Event) -> bool) -> Option<u32> {
        self.events.iter().find(|(_, event)| wanted(event)).map(|&(tick, _)| tick)
    }

    fn has_fired(&self, who: Seat) -> bool {
        self.first(|event| matches!(*event, Event::Shot { seat, .. } if seat == who)).is_some()
    }

    fn is_alive(&self, seat: Seat) -> bool {
        self.scene().players[seat].marine().is_some()
    }

    fn tile(&self, seat: Seat) -> TilePos {
        self.scene().players[seat].at().tile()
    }

    /// Asserts that the round is purged within ten seconds, with nobody lost.
    #[track_caller]
    fn purges(&mut self) -> &mut Self {
        self.run(600);
        assert_eq!(self.first(|event| matches!(event, Event::Death { .. })), None, "somebody died");
        assert_eq!(self.scene().outcome, Some(Outcome::Purged));
        self
    }
}

fn alone(map: &str) -> Game {
    Game::new(plan(map, &[LOYAL]))
}
