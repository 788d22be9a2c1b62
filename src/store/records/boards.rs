//! Which survival runs rank against each other, and the daily streak.

use std::collections::BTreeSet;

use super::{Records, SurvivalResult, SurvivalRun};
use crate::scene::Mutator;
use crate::store::Day;

/// So that easy or helped runs never push out hard and plain ones.
const RUNS_KEPT: usize = 10;

/// Runs rank together when these are equal.
#[derive(PartialEq, Eq)]
pub(super) struct Board<'a> {
    difficulty: &'a str,
    is_plain: bool,
    daily: &'a str,
    is_in_streak: bool,
}

/// How a run that has just ended compares.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// From 1, if it is good enough to keep.
    pub place: Option<usize>,
    /// Of those that it ranks against, itself included.
    pub best: Option<SurvivalRun>,
    /// The days running on which the daily run was played, up to this run's.
    pub streak: u32,
}

impl SurvivalRun {
    /// Whether it had no bots, mutators, chosen arenas or other help. A truce changes nothing in survival.
    pub fn is_plain(&self) -> bool {
        self.help().next().is_none()
    }

    /// What sets it apart from a plain run.
    pub fn help(&self) -> impl Iterator<Item = &str> {
        let mutators = self.mutators.iter().filter(|&mutator| *mutator != Mutator::Truce.to_string());
        self.with.iter().chain(mutators).map(String::as_str)
    }

    pub(super) fn board(&self) -> Board<'_> {
        let is_in_streak = self.streak_day().is_some();
        Board { difficulty: &self.difficulty, is_plain: self.is_plain(), daily: &self.daily, is_in_streak }
    }

    /// A daily run's board keeps only its best.
    pub(super) fn runs_kept(&self) -> usize {
        if self.daily.is_empty() { RUNS_KEPT } else { 1 }
    }

    /// The day of a daily run that was played on that day. The local date can be a day either side of it.
    fn streak_day(&self) -> Option<Day> {
        let (day, played): (Day, Day) = (self.daily.parse().ok()?, self.date.parse().ok()?);
        (day == played || day.before() == Some(played) || played.before() == Some(day)).then_some(day)
    }
}

impl Records {
    /// For a run that has been added, and took `place`.
    pub fn standing(&self, result: &SurvivalResult, place: Option<usize>) -> Standing {
        let run = super::save::new_run(result, &[]);
        let best = self.survival.iter().find(|rival| rival.board() == run.board()).cloned();
        Standing { place, best, streak: run.streak_day().map_or(0, |day| self.streak_until(day)) }
    }

    /// It stands until a day has passed with no run.
    pub fn streak(&self, today: Day) -> u32 {
        [Some(today), today.before()]
            .into_iter()
            .flatten()
            .map(|day| self.streak_until(day))
            .max()
            .unwrap_or(0)
    }

    fn streak_until(&self, last: Day) -> u32 {
        let played: BTreeSet<Day> = self.survival.iter().filter_map(SurvivalRun::streak_day).collect();
        let days = std::iter::successors(Some(last), |day| day.before());
        days.take_while(|day| played.contains(day)).count() as u32
    }
}
