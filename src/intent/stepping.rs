//! Play on a keyboard that reports no releases: a tap is one step, and a key is held while it repeats.
//!
//! A terminal sends a held key once, then nothing for a quarter to two thirds of a second, then many
//! times a second. Until the third stroke that looks like taps, so each is one step. Guessing at a
//! hold any sooner would give a tap steps that nobody asked for.

use super::{Direction, Ground, Phase, Situation};

/// Strokes at most this many ticks apart are repeats. macOS's default is 5, and no finger taps so fast.
const SLOWEST_REPEAT: u32 = 6;
/// Strokes this soon after the first are taps that arrived together: no keyboard repeats so early.
const SOONEST_REPEAT: u32 = 9;
/// After a silence this long, a stroke is a new press: no keyboard waits so long to repeat.
const LATEST_REPEAT: u32 = 60;
/// The next repeat is awaited for as long as the last one took, or at least this long.
const SHORTEST_WAIT: u32 = 2;
/// And for this much longer, since strokes do not fall evenly on ticks.
const JITTER: u32 = 1;
/// A tap flies a drone for as long as it would walk a marine.
const FLIGHT_TICKS: u32 = 12;

/// What a direction's stroke turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StrokeKind {
    Tap,
    Repeat,
}

/// The strokes of one direction, with no other direction between them.
#[derive(Clone, Copy, Debug)]
struct StrokeRun {
    direction: Direction,
    since_first: u32,
    since_last: u32,
    /// The ticks between the last two strokes, if they were repeats.
    period: Option<u32>,
    /// A tap that no decision has seen yet.
    undecided: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Stepping {
    run: Option<StrokeRun>,
}

impl Stepping {
    pub fn stroke(&mut self, direction: Direction) -> StrokeKind {
        let before = self.run.filter(|run| run.direction == direction && run.since_last <= LATEST_REPEAT);
        let repeated =
            before.filter(|run| run.since_last <= SLOWEST_REPEAT && run.since_first >= SOONEST_REPEAT);
        self.run = Some(StrokeRun {
            direction,
            since_first: before.map_or(0, |run| run.since_first),
            since_last: 0,
            period: repeated.map(|run| run.since_last),
            undecided: repeated.is_none(),
        });
        if repeated.is_some() { StrokeKind::Repeat } else { StrokeKind::Tap }
    }

    /// The direction that counts as held. Where taps are not `queued`, one is held until a decision sees it.
    pub fn walking(&self, queued: bool, situation: &Situation) -> Option<Direction> {
        let run = self.run?;
        let held = match run.period {
            // Letting go is noticed late, so a walk stops at a ledge by itself.
            Some(period) => {
                run.since_last <= period.max(SHORTEST_WAIT) + JITTER
                    && situation.ahead[run.direction] != Ground::Pit
            }
            None if situation.phase == Phase::Absent => run.since_last < FLIGHT_TICKS,
            None => run.undecided && !queued,
        };
        held.then_some(run.direction)
    }

    pub fn end_tick(&mut self, situation: &Situation) {
        if let Some(run) = &mut self.run {
            run.since_first = run.since_first.saturating_add(1);
            run.since_last = run.since_last.saturating_add(1);
            run.undecided &= !situation.decides() && situation.phase != Phase::Absent;
        }
    }
}
