//! Plays seeded bot matches on every core, and sums them up.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;

use crate::bots::{Character, Profile, Skill};
use crate::game::Level;
use crate::runner::{Plan, Runner, SeatPlan};
use crate::scene::{Event, MAX_SEATS, Mutators, Outcome, Seat, TICKS_PER_SECOND};
use crate::store::Settings;

/// The seats that the targets are stated for.
pub const TABLE: usize = 4;

/// A bot, or with `None` a player who presses nothing.
pub type Entrant = Option<Profile>;

pub fn bot(character: Character, skill: Skill) -> Entrant {
    Some(Profile { character, skill })
}

/// The table that `simulate` seats by default.
pub fn plain_bots() -> [Entrant; TABLE] {
    std::array::from_fn(|nth| bot(Character::of_plain_bot(nth), Skill::Normal))
}

pub struct Tournament {
    pub settings: Settings,
    pub arenas: Vec<Arc<Level>>,
    pub matches: u32,
    pub seed: u64,
}

pub struct Round {
    pub outcome: Outcome,
    pub ticks: u32,
    /// This round's pay, by seat.
    pub credits: Vec<u32>,
}

#[derive(Default)]
pub struct Results {
    pub rounds: Vec<Round>,
    /// One for each finished match, and `None` for a draw.
    winners: Vec<Option<Seat>>,
}

impl Tournament {
    /// Match `number`, from 0, about to begin.
    pub fn start(&self, entrants: &[Entrant], levels: &[Arc<Level>], number: u32) -> Runner {
        let settings = &self.settings;
        let seat = |&bot: &Entrant| SeatPlan {
            name: String::new(),
            bot,
            resolver: settings.controls.resolver,
            shield: false,
        };
        Runner::new(&Plan {
            chosen_kind: None,
            seats: entrants.iter().map(seat).collect(),
            levels: levels.to_vec(),
            mutators: Mutators::default(),
            seed: self.seed.wrapping_add(number.into()),
            controls: settings.controls,
            forgiveness: settings.forgiveness,
            rules: settings.rules,
        })
    }

    /// Whole matches over all the arenas.
    pub fn matches(&self, entrants: &[Entrant]) -> Results {
        on_every_core(self.matches, |number, results| {
            let mut runner = self.start(entrants, &self.arenas, number);
            while !runner.is_over() {
                results.play_round(&mut runner);
            }
        })
    }

    /// First rounds on one arena, in which seat n is on spawn n.
    pub fn first_rounds(&self, entrants: &[Entrant], arena: &Arc<Level>, count: u32) -> Results {
        on_every_core(count, |number, results| {
            results.play_round(&mut self.start(entrants, std::slice::from_ref(arena), number));
        })
    }
}

/// The results come in any order, which none of the figures depends on.
fn on_every_core(count: u32, play: impl Fn(u32, &mut Results) + Sync) -> Results {
    let next = AtomicU32::new(0);
    let work = || {
        let mut results = Results::default();
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        numbers.take_while(|&number| number < count).for_each(|number| play(number, &mut results));
        results
    };
    thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        let mut all = Results::default();
        for worker in workers {
            let results = worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            all.rounds.extend(results.rounds);
            all.winners.extend(results.winners);
        }
        all
    })
}

impl Results {
    fn play_round(&mut self, runner: &mut Runner) {
        while runner.tick().outcome.is_none() {}
        let scene = runner.scene();
        for event in &scene.events {
            match event {
                Event::RoundEnd { outcome, credits } => {
                    self.rounds.push(Round {
                        outcome: *outcome,
                        ticks: scene.tick,
                        credits: credits.clone(),
                    });
                }
                Event::MatchEnd { winner, .. } => self.winners.push(*winner),
                _ => {}
            }
        }
    }

    /// The percentage of rounds that ended so.
    pub fn ending(&self, outcome: Outcome) -> f64 {
        percent(self.rounds.iter().filter(|round| round.outcome == outcome).count(), self.rounds.len())
    }

    /// The percentage of matches that `seat` won.
    pub fn wins(&self, seat: Seat) -> f64 {
        percent(self.winners.iter().filter(|&&winner| winner == Some(seat)).count(), self.winners.len())
    }

    /// Each seat's percentage of all the credits paid.
    pub fn pay(&self) -> [f64; MAX_SEATS] {
        let paid =
            |seat: Seat| self.rounds.iter().filter_map(|round| round.credits.get(seat)).sum::<u32>() as usize;
        let total = (0..MAX_SEATS).map(paid).sum();
        std::array::from_fn(|seat| percent(paid(seat), total))
    }

    pub fn median_seconds(&self) -> f64 {
        let mut lengths: Vec<u32> = self.rounds.iter().map(|round| round.ticks).collect();
        lengths.sort_unstable();
        seconds(lengths.get(lengths.len() / 2).copied().unwrap_or(0))
    }

    pub fn longest_seconds(&self) -> f64 {
        seconds(self.rounds.iter().map(|round| round.ticks).max().unwrap_or(0))
    }
}

fn percent(part: usize, whole: usize) -> f64 {
    100.0 * part as f64 / whole.max(1) as f64
}

fn seconds(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(TICKS_PER_SECOND)
}
