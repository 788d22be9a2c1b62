//! What a tournament counts as it plays, and the figures that come of it.

use crate::scene::{Event, MAX_SEATS, Motion, Outcome, Scene, Seat, StepKind, TICKS_PER_SECOND, TilePos};

/// A step back within this many ticks of the step before only undoes it.
const UNDO_WINDOW: u32 = 24;

pub struct RoundResult {
    pub outcome: Outcome,
    pub ticks: u32,
    /// This round's pay, by seat.
    pub credits: Vec<u32>,
}

#[derive(Default)]
pub struct Results {
    pub rounds: Vec<RoundResult>,
    /// One for each finished match, and `None` for a draw.
    winners: Vec<Option<Seat>>,
    pub deaths: Vec<DeathRecord>,
    marks: Vec<Seat>,
    living_ticks: usize,
    still_ticks: usize,
    steps: usize,
    undoing_steps: usize,
    /// By seat, for the round under way: the tick of the last step or leap, and where it came from.
    last_moves: [Option<(u32, TilePos)>; MAX_SEATS],
}

pub struct DeathRecord {
    pub tick: u32,
    pub at: TilePos,
    pub by_lash_or_creature: bool,
    pub had_moved: bool,
}

impl Results {
    pub fn observe(&mut self, scene: &Scene) {
        for (_, marine) in scene.marines() {
            self.living_ticks += 1;
            // Riding a belt is standing still too.
            self.still_ticks +=
                usize::from(!matches!(marine.motion, Motion::Stepping { .. } | Motion::Leaping { .. }));
        }
        let tick = scene.tick;
        for event in &scene.events {
            match *event {
                Event::RoundStart => self.last_moves = Default::default(),
                Event::Step { kind: StepKind::Conveyor, .. } => {}
                Event::Step { seat, from, to, .. } | Event::Leap { seat, from, to } => {
                    let before = self.last_moves[seat].replace((tick, from));
                    self.steps += 1;
                    self.undoing_steps += usize::from(
                        before.is_some_and(|(then, left)| left == to && tick - then <= UNDO_WINDOW),
                    );
                }
                Event::Death { seat, at, kind, .. } => {
                    self.deaths.push(DeathRecord {
                        tick,
                        at: at.tile(),
                        by_lash_or_creature: kind.is_some(),
                        had_moved: self.last_moves[seat].is_some(),
                    });
                }
                Event::Marked { seat } => self.marks.push(seat),
                Event::RoundEnd { outcome, ref credits } => {
                    self.rounds.push(RoundResult { outcome, ticks: tick, credits: credits.clone() });
                }
                Event::MatchEnd { winner, .. } => self.winners.push(winner),
                _ => {}
            }
        }
    }

    pub fn add(&mut self, other: Self) {
        self.rounds.extend(other.rounds);
        self.winners.extend(other.winners);
        self.deaths.extend(other.deaths);
        self.marks.extend(other.marks);
        self.living_ticks += other.living_ticks;
        self.still_ticks += other.still_ticks;
        self.steps += other.steps;
        self.undoing_steps += other.undoing_steps;
    }

    /// The percentage of rounds that are so.
    pub fn rounds_that(&self, are: impl Fn(&RoundResult) -> bool) -> f64 {
        percent(self.rounds.iter().filter(|round| are(round)).count(), self.rounds.len())
    }

    pub fn ending(&self, outcome: Outcome) -> f64 {
        self.rounds_that(|round| round.outcome == outcome)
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

    pub fn standing_still(&self) -> f64 {
        percent(self.still_ticks, self.living_ticks)
    }

    pub fn undoing_steps(&self) -> f64 {
        percent(self.undoing_steps, self.steps)
    }

    pub fn deaths_a_round(&self) -> f64 {
        self.deaths.len() as f64 / self.rounds.len().max(1) as f64
    }

    pub fn deaths_a_minute_alive(&self) -> f64 {
        f64::from(60 * TICKS_PER_SECOND) * self.deaths.len() as f64 / self.living_ticks.max(1) as f64
    }

    pub fn deaths_by_lash_or_creature(&self) -> f64 {
        percent(self.deaths.iter().filter(|death| death.by_lash_or_creature).count(), self.deaths.len())
    }

    /// The largest percentage of the marks that one seat earned.
    pub fn most_marks(&self) -> f64 {
        let of_seat = |seat: Seat| self.marks.iter().filter(|&&marked| marked == seat).count();
        percent((0..MAX_SEATS).map(of_seat).max().unwrap_or(0), self.marks.len())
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

pub fn seconds(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(TICKS_PER_SECOND)
}
