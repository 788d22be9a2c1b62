//! Plays seeded bot matches on every core, for `bench` and for the editor.

mod missions;
mod results;
#[cfg(test)]
mod tests;
mod typist;

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;

pub use missions::{Attempt, Crew};
pub use results::{Results, seconds};

use crate::bots::{Character, Profile, Skill};
use crate::game::Level;
use crate::intent::{Button, Direction, Input};
use crate::runner::{Plan, Runner, SeatPlan};
use crate::scene::{Mutators, STEP_TICKS, Team};
use crate::store::Settings;

/// The seats that the targets are stated for.
pub const TABLE: usize = 4;

#[derive(Clone, Copy, Debug)]
pub enum Contestant {
    /// A bot with a secret character, as the lobby seats.
    Plain(Skill),
    Bot(Character, Skill),
    /// Presses nothing.
    Idle,
    /// Walks some steps one way, and stands there holding fire.
    Camper {
        way: Direction,
        steps: u32,
    },
}

pub const PLAIN: Contestant = Contestant::Plain(Skill::Normal);
pub const LOYAL: Contestant = Contestant::Bot(Character::Loyal, Skill::Normal);

impl Contestant {
    /// What a camper presses on this tick of a round.
    fn input(self, tick: u32) -> Option<Input> {
        let Self::Camper { way, steps } = self else { return None };
        // With fire down the press is a pivot, and with fire up a walk.
        let (fire_at, release_at) =
            if steps == 0 { (1, 3) } else { (steps * STEP_TICKS + 1, steps * STEP_TICKS) };
        match tick {
            0 => Some(Input::ReleaseAll),
            _ if tick == fire_at => Some(Input::Press(Button::Fire)),
            2 => Some(Input::Press(way.into())),
            _ => (tick == release_at).then_some(Input::Release(way.into())),
        }
    }
}

#[derive(Clone)]
pub struct Tournament {
    pub settings: Settings,
    pub arenas: Vec<Arc<Level>>,
    /// By seat, or empty.
    pub teams: Vec<Team>,
    pub matches: u32,
    pub seed: u64,
}

impl Tournament {
    /// The plan of match `number`, from 0.
    pub fn plan(&self, table: &[Contestant], levels: &[Arc<Level>], number: u32) -> Plan {
        let settings = &self.settings;
        let seat = |&contestant: &Contestant| SeatPlan {
            name: String::new(),
            outfit: None,
            bot: match contestant {
                Contestant::Plain(skill) => Some(Profile { character: Character::Loyal, skill }),
                Contestant::Bot(character, skill) => Some(Profile { character, skill }),
                Contestant::Idle | Contestant::Camper { .. } => None,
            },
            secret: matches!(contestant, Contestant::Plain(_)),
            resolver: settings.controls.resolver,
            shield: false,
        };
        Plan {
            seats: table.iter().map(seat).collect(),
            levels: levels.to_vec(),
            teams: self.teams.clone(),
            chosen_kind: None,
            mutators: Mutators::default(),
            seed: self.seed.wrapping_add(number.into()),
            controls: settings.controls,
            forgiveness: settings.forgiveness,
            rules: settings.rules,
        }
    }

    /// Whole matches over all the arenas.
    pub fn matches(&self, table: &[Contestant]) -> Results {
        self.play(table, &self.arenas, self.matches, u32::MAX)
    }

    /// The first `rounds` of each of `matches` matches. In a first round, seat n is on spawn n.
    pub fn play(&self, table: &[Contestant], levels: &[Arc<Level>], matches: u32, rounds: u32) -> Results {
        let play = |number, results: &mut Results| {
            let mut runner = Runner::new(&self.plan(table, levels, number));
            for _ in 0..rounds {
                play_round(&mut runner, table, results);
                if runner.is_over() {
                    break;
                }
            }
        };
        on_every_core(matches, play, Results::add)
    }
}

fn play_round(runner: &mut Runner, table: &[Contestant], results: &mut Results) {
    for tick in 0.. {
        for (seat, contestant) in table.iter().enumerate() {
            if let Some(input) = contestant.input(tick) {
                runner.send(seat, input);
            }
        }
        results.observe(runner.tick());
        if runner.scene().outcome.is_some() {
            break;
        }
    }
}

/// The results come in any order, which none of the figures depends on.
fn on_every_core<T: Default + Send>(count: u32, play: impl Fn(u32, &mut T) + Sync, add: fn(&mut T, T)) -> T {
    let next = AtomicU32::new(0);
    let work = || {
        let mut results = T::default();
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        numbers.take_while(|&number| number < count).for_each(|number| play(number, &mut results));
        results
    };
    thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        let mut all = T::default();
        for worker in workers {
            add(&mut all, worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        all
    })
}
