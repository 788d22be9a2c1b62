//! Loyal bots play the draft on other threads, with the seeds and the table of `termkreep bench arenas`.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use crate::game::Level;
use crate::scene::{Outcome, TilePos};
use crate::store::{Draft, MOST_GROWTH, Settings, Task};
use crate::tournament::{LOYAL, Results, TABLE, Tournament};

pub const ROUNDS: u32 = 100;
/// The purge rates of the built-in arenas, in percent.
pub const GOOD_RATES: RangeInclusive<f64> = 65.0..=90.0;
/// Narrower, since a trial has fewer rounds.
const AIM: RangeInclusive<f64> = 70.0..=85.0;
const ROUNDS_A_TRIAL: u32 = 40;
const MOST_TRIALS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Rounds,
    /// With a marine on every spawn, where there are more than four.
    FullTable,
    TryingGrowth(u32),
}

#[derive(Clone, Debug, Default)]
pub struct Report {
    /// What is being played, and how many rounds out of how many. `None` once all is done.
    pub progress: Option<(Stage, u32, u32)>,
    pub rounds: usize,
    /// In percent.
    pub purged: f64,
    pub median_seconds: f64,
    /// Each spawn's percentage of the pay.
    pub shares: Vec<f64>,
    /// By the level's tiles.
    pub deaths: BTreeMap<TilePos, u32>,
    /// The best growth that was tried, and its purge rate.
    pub advice: Option<(u32, f64)>,
}

/// Dropping it stops the bots after the round that they are in.
pub struct Judge {
    pub draft: Draft,
    pub level: Arc<Level>,
    pub report: Report,
    reports: Receiver<Report>,
}

impl Judge {
    /// `level` is what `draft` makes, and has an ending.
    pub fn start(draft: Draft, level: Arc<Level>, settings: Settings) -> Self {
        let (sender, reports) = mpsc::channel();
        let report = Report { progress: Some((Stage::Rounds, 0, ROUNDS)), ..Report::default() };
        let tournament =
            Tournament { settings, arenas: Vec::new(), teams: Vec::new(), matches: ROUNDS, seed: 1 };
        let (mut jury, judged) = (Jury { tournament, report: report.clone(), sender }, Arc::clone(&level));
        Task::start("judge", move || jury.judge(&judged));
        Self { draft, level, report, reports }
    }

    /// Returns whether the bots have just finished.
    pub fn poll(&mut self) -> bool {
        self.reports.try_iter().last().is_some_and(|report| {
            self.report = report;
            self.report.progress.is_none()
        })
    }

    /// A growth that is better than the level's own.
    pub fn suggestion(&self) -> Option<u32> {
        self.report.advice.map(|(growth, _)| growth).filter(|&growth| growth != self.level.growth)
    }
}

/// The bots' side. Its methods return `None` once nobody is listening.
struct Jury {
    tournament: Tournament,
    report: Report,
    sender: Sender<Report>,
}

impl Jury {
    fn judge(&mut self, level: &Arc<Level>) -> Option<()> {
        let (spawns, is_arena) = (level.spawns.len(), level.mission.is_none());
        let seats = spawns.min(TABLE);
        self.play(level, seats, Stage::Rounds, ROUNDS, |report, results| {
            (report.rounds, report.purged) = (results.rounds.len(), results.ending(Outcome::Purged));
            report.median_seconds = results.median_seconds();
            report.shares = results.pay()[..seats].to_vec();
            report.deaths.clear();
            results.deaths.iter().for_each(|death| *report.deaths.entry(death.at).or_default() += 1);
        })?;
        if is_arena {
            let own = (level.growth, self.report.purged);
            let advice = best_growth(own, |growth| {
                let level = Arc::new(Level { growth, ..Level::clone(level) });
                let results =
                    self.play(&level, seats, Stage::TryingGrowth(growth), ROUNDS_A_TRIAL, |_, _| {})?;
                Some(results.ending(Outcome::Purged))
            });
            self.report.advice = Some(advice?);
        }
        if is_arena && spawns > seats {
            self.report.shares =
                self.play(level, spawns, Stage::FullTable, ROUNDS, |_, _| {})?.pay()[..spawns].to_vec();
        }
        self.report.progress = None;
        self.sender.send(self.report.clone()).ok()
    }

    fn play(
        &mut self,
        level: &Arc<Level>,
        seats: usize,
        stage: Stage,
        rounds: u32,
        note: impl Fn(&mut Report, &Results),
    ) -> Option<Results> {
        // One round to a core, and one core left for the game.
        let at_once = (std::thread::available_parallelism().map_or(1, NonZero::get) as u32 - 1).max(1);
        let mut results = Results::default();
        for done in (0..rounds).step_by(at_once as usize) {
            self.report.progress = Some((stage, done, rounds));
            self.sender.send(self.report.clone()).ok()?;
            let tournament =
                Tournament { seed: self.tournament.seed + u64::from(done), ..self.tournament.clone() };
            results.add(tournament.play(
                &vec![LOYAL; seats],
                std::slice::from_ref(level),
                at_once.min(rounds - done),
                1,
            ));
            note(&mut self.report, &results);
        }
        Some(results)
    }
}

/// Looks for a growth whose purge rate is good, from one that has been tried. More growth is harder.
pub fn best_growth(own: (u32, f64), mut rate_at: impl FnMut(u32) -> Option<f64>) -> Option<(u32, f64)> {
    let mut tried = vec![own];
    let (mut too_easy, mut too_hard) = (None, None);
    while let Some(&(growth, rate)) = tried.last().filter(|_| tried.len() <= MOST_TRIALS) {
        let wanted = if tried.len() == 1 { GOOD_RATES } else { AIM };
        if wanted.contains(&rate) {
            return Some((growth, rate));
        }
        if rate > *AIM.end() {
            too_easy = Some(growth);
        } else {
            too_hard = Some(growth);
        }
        let next = match (too_easy, too_hard) {
            (Some(easy), Some(hard)) => (easy + hard) / 2,
            (Some(easy), None) => (easy * 3 / 2).max(easy + 20).min(MOST_GROWTH),
            _ => growth * 2 / 3,
        };
        if tried.iter().any(|&(growth, _)| growth == next) {
            break;
        }
        tried.push((next, rate_at(next)?));
    }
    let miss = |&(_, rate): &(u32, f64)| (2.0 * rate - AIM.start() - AIM.end()).abs();
    tried.into_iter().min_by(|a, b| miss(a).total_cmp(&miss(b)))
}
