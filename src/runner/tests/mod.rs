//! The controls and the rules, tested as they are played: a small map, a few presses, what happened.

mod awards;
mod combat;
mod creatures;
mod drones;
mod endings;
mod eye;
mod forgiveness;
mod intent;
mod invariants;
mod kreep;
mod lanes;
mod lash;
mod missions;
mod mutators;
mod pickups;
mod preview;
mod queens;
mod steering;
mod stepping;
mod sudden_death;
mod teams;
mod tiles;
mod upgrades;
mod warnings;

use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

use super::{Plan, Runner, SeatPlan};
use crate::game::Level;
use crate::intent::Button::{Down, Fire, Leap, Left, Right, Up};
use crate::intent::{Button, Direction, Input, Resolver, Scheme};
use crate::scene::{Body, Cause, Drone, Event, Marine, Mutator, Outcome, Scene, Seat, TileContent, TilePos};
use crate::store::Settings;

const NOBODY: [Seat; 0] = [];

/// Who died, of what, and by whose hand.
type Casualty = (Seat, Cause, Option<Seat>);

/// A match about to be played, with a scripted player on every spawn.
#[derive(Clone)]
struct Play {
    plan: Plan,
    script: Vec<(u32, Seat, Input)>,
    seat: Seat,
    arrangements: Vec<Arrangement>,
}

type Arrangement = Rc<dyn Fn(&mut Scene)>;

fn on(map: &str) -> Play {
    let level = Level::from_map(map);
    let settings = Settings::built_in();
    let seat = SeatPlan {
        name: "Test".into(),
        outfit: None,
        bot: None,
        secret: false,
        resolver: Resolver::Intent,
        shield: false,
    };
    let plan = Plan {
        teams: Vec::new(),
        chosen_kind: None,
        seats: vec![seat; level.spawns.len()],
        levels: vec![Arc::new(level)],
        mutators: Default::default(),
        seed: 1,
        controls: settings.controls,
        forgiveness: settings.forgiveness,
        rules: settings.rules,
    };
    Play { plan, script: Vec::new(), seat: 0, arrangements: Vec::new() }
}

impl Play {
    fn tuned(mut self, tune: impl FnOnce(&mut Plan)) -> Self {
        tune(&mut self.plan);
        self
    }

    fn resolver(self, resolver: Resolver) -> Self {
        self.tuned(|plan| plan.seats[0].resolver = resolver)
    }

    fn with(self, mutator: Mutator) -> Self {
        self.tuned(|plan| plan.mutators.toggle(mutator))
    }

    /// Changes the first round's scene before its first tick.
    fn arranged(mut self, arrange: impl Fn(&mut Scene) + 'static) -> Self {
        self.arrangements.push(Rc::new(arrange));
        self
    }

    /// The KREEP only buds under a marine beside it, nothing drops, and bolts kill from the first tick.
    fn quiet(self) -> Self {
        self.tuned(|Plan { rules, .. }| {
            (rules.kreep.normal, rules.safe_start, rules.fight.eye_hits, rules.fight.lash_bolts) =
                (0, 0, 0, 0);
            (rules.creatures, rules.pickups, rules.sudden_death) = (false, false, false);
        })
    }

    /// The presses that follow are this seat's, counted from 0.
    fn seat(self, seat: Seat) -> Self {
        Self { seat, ..self }
    }

    fn input(mut self, tick: u32, input: Input) -> Self {
        self.script.push((tick, self.seat, input));
        self
    }

    fn hold(self, button: impl Into<Button>, from: u32) -> Self {
        self.input(from, Input::Press(button.into()))
    }

    fn tap(self, button: impl Into<Button>, at: u32, ticks: u32) -> Self {
        let button = button.into();
        self.hold(button, at).input(at + ticks, Input::Release(button))
    }

    /// A key under `steer`.
    fn stroke(self, button: Button, at: u32) -> Self {
        self.input(at, Input::Stroke(button, Scheme::Steer))
    }

    /// Plays `ticks`, or to the end of the match, showing every tick to `watch`.
    fn watch(mut self, ticks: u32, mut watch: impl FnMut(&Scene)) -> Story {
        self.script.sort_by_key(|&(tick, ..)| tick);
        let mut script = self.script.into_iter().peekable();
        let mut runner = Runner::new(&self.plan);
        self.arrangements.iter().for_each(|arrange| arrange(runner.scene_mut()));
        let mut events = Vec::new();
        for tick in 0..ticks {
            while let Some((_, seat, input)) = script.next_if(|&(at, ..)| at == tick) {
                runner.send(seat, input);
            }
            let scene = runner.tick();
            events.extend(scene.events.iter().map(|event| (tick, event.clone())));
            watch(scene);
            if runner.is_over() {
                break;
            }
        }
        Story { events, scene: runner.scene().clone() }
    }

    fn run(self, ticks: u32) -> Story {
        self.watch(ticks, |_| {})
    }
}

/// What happened, by tick of the whole run, and how things were left.
struct Story {
    events: Vec<(u32, Event)>,
    scene: Scene,
}

impl Story {
    fn pick<T>(&self, pick: impl Fn(&Event) -> Option<T>) -> Vec<(u32, T)> {
        self.events.iter().filter_map(|(tick, event)| Some((*tick, pick(event)?))).collect()
    }

    fn ticks_of(&self, is: impl Fn(&Event) -> bool) -> Vec<u32> {
        self.events.iter().filter(|(_, event)| is(event)).map(|(tick, _)| *tick).collect()
    }

    /// The first seat's steps.
    fn steps(&self) -> Vec<(u32, Direction)> {
        self.pick(|event| match *event {
            Event::Step { seat: 0, from, to, .. } => {
                Direction::ALL.into_iter().find(|&way| from.next(way) == to)
            }
            _ => None,
        })
    }

    /// The first seat's steps as letters, such as `RRUR`.
    fn path(&self) -> String {
        self.steps().iter().map(|(_, direction)| format!("{direction:?}").remove(0)).collect()
    }

    fn faces(&self) -> Vec<(u32, Direction)> {
        self.pick(
            |event| if let Event::Face { seat: 0, direction } = *event { Some(direction) } else { None },
        )
    }

    fn shots(&self) -> Vec<(u32, Direction)> {
        self.pick(
            |event| if let Event::Shot { seat: 0, direction } = *event { Some(direction) } else { None },
        )
    }

    fn shot_ticks(&self) -> Vec<u32> {
        self.shots().into_iter().map(|(tick, _)| tick).collect()
    }

    /// When the first seat leapt, and the x and y that it landed on.
    fn leaps(&self) -> Vec<(u32, (i32, i32))> {
        self.pick(
            |event| if let Event::Leap { seat: 0, to, .. } = *event { Some((to.x, to.y)) } else { None },
        )
    }

    fn deaths(&self) -> Vec<(u32, Casualty)> {
        self.pick(|event| {
            if let Event::Death { seat, cause, by, .. } = *event { Some((seat, cause, by)) } else { None }
        })
    }

    fn attackers(&self) -> Vec<crate::scene::Attacker> {
        let kinds = self.pick(|event| if let Event::Death { kind, .. } = *event { kind } else { None });
        kinds.into_iter().map(|(_, kind)| kind).collect()
    }

    fn dead(&self) -> Vec<Seat> {
        self.deaths().into_iter().map(|(_, (seat, ..))| seat).collect()
    }

    fn endings(&self) -> Vec<(u32, (Outcome, Vec<u32>))> {
        self.pick(|event| match event {
            Event::RoundEnd { outcome, credits } => Some((*outcome, credits.clone())),
            _ => None,
        })
    }

    fn marine(&self, seat: Seat) -> Marine {
        *self.scene.players[seat].marine().expect("alive")
    }

    fn drone(&self, seat: Seat) -> Drone {
        let Body::Drone(drone) = self.scene.players[seat].body else { panic!("not a drone") };
        drone
    }

    fn content(&self, x: i32, y: i32) -> TileContent {
        self.scene.contents.get(TilePos::new(x, y))
    }
}

/// Open floor, 15 tiles square, with the spawn in the middle.
fn field() -> Play {
    let row = ".".repeat(15) + "\n";
    on(&format!("{}.......1.......\n{}", row.repeat(7), row.repeat(7)))
}
