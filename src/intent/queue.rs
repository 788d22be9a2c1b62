//! The `intent` resolver. A press is served at most once and dropped only by the rules here, and
//! no step happens that nobody asked for.

use super::held::{Held, PressOrder};
use super::{Direction, Ground, Move, Phase, Settings, Situation};

const MOST_WAITING: usize = 2;

#[derive(Clone, Copy, Debug)]
struct QueuedPress {
    direction: Direction,
    order: PressOrder,
    age: u32,
    /// A decision passed over it, so it is an early turn.
    met_solid: bool,
}

#[derive(Clone, Copy, Debug)]
struct Pivot {
    direction: Direction,
    age: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Queue {
    waiting: Vec<QueuedPress>,
    pivot: Option<Pivot>,
}

impl Queue {
    /// A press waits whether or not its button is still down.
    pub fn press(&mut self, direction: Direction, order: PressOrder) {
        self.waiting.retain(|press| press.direction != direction.opposite());
        if self.waiting.len() == MOST_WAITING {
            self.waiting.remove(0);
        }
        self.waiting.push(QueuedPress { direction, order, age: 0, met_solid: false });
    }

    pub fn clear(&mut self) {
        self.waiting.clear();
        self.pivot = None;
    }

    /// Drops the waiting presses of one direction, which turned out to be a held key's repeats.
    pub fn withdraw(&mut self, direction: Direction) {
        self.waiting.retain(|press| press.direction != direction);
    }

    pub fn latest(&self) -> Option<Direction> {
        self.waiting.last().map(|press| press.direction)
    }

    /// The waiting press that the next decision would serve.
    pub fn next_served(&self, situation: &Situation, settings: &Settings) -> Option<Direction> {
        let wait = match situation.phase {
            Phase::Moving { left, .. } => left,
            _ => 0,
        };
        let lasting = self.waiting.iter().filter(|p| !p.met_solid || p.age + wait <= settings.early_turn);
        lasting.map(|press| press.direction).find(|&direction| !situation.ahead.is_solid(direction))
    }

    pub fn resolve(&mut self, held: &Held, firing: bool, situation: &Situation, settings: &Settings) -> Move {
        match situation.phase {
            Phase::Standing | Phase::Arriving => self.decide(held, firing, situation, settings),
            Phase::Moving { ticks, .. } if ticks <= settings.late_turn => self.turn_late(situation),
            Phase::Moving { .. } | Phase::Helpless => Move::Stay,
            Phase::Absent => {
                self.clear();
                Move::Stay
            }
        }
    }

    pub fn end_tick(&mut self) {
        let ages = self.waiting.iter_mut().map(|press| &mut press.age);
        for age in ages.chain(self.pivot.as_mut().map(|pivot| &mut pivot.age)) {
            *age = age.saturating_add(1);
        }
    }

    fn decide(&mut self, held: &Held, firing: bool, situation: &Situation, settings: &Settings) -> Move {
        let kept_moving = situation.phase == Phase::Arriving;
        self.waiting.retain(|press| !press.met_solid || kept_moving && press.age <= settings.early_turn);

        let served = self.serve(situation);
        let open_and_held = held.directions().filter(|&(_, direction)| !situation.ahead.is_solid(direction));
        let Some(direction) = served.or(open_and_held.max().map(|(_, direction)| direction)) else {
            return self.stop(held);
        };

        // Without the pivot, aiming at the KREEP would mean stepping up to it.
        if firing && !kept_moving && direction != situation.facing && settings.pivot > 0 {
            self.pivot = Some(Pivot { direction, age: 0 });
            return Move::Face(direction);
        }
        let still_aiming = |pivot: Pivot| pivot.direction == direction && pivot.age < settings.pivot;
        if served.is_none() && self.pivot.is_some_and(still_aiming) {
            return Move::Face(direction);
        }
        self.pivot = None;
        Move::Go(direction)
    }

    /// Takes the first waiting press that is not solid. Those before it become early turns.
    fn serve(&mut self, situation: &Situation) -> Option<Direction> {
        for (index, press) in self.waiting.iter_mut().enumerate() {
            if !situation.ahead.is_solid(press.direction) {
                return Some(self.waiting.remove(index).direction);
            }
            press.met_solid = true;
        }
        None
    }

    fn stop(&mut self, held: &Held) -> Move {
        let waiting = self.waiting.iter().map(|press| (press.order, press.direction));
        let latest = waiting.chain(held.directions()).max();
        self.clear();
        latest.map_or(Move::Stay, |(_, direction)| Move::Face(direction))
    }

    /// A press that just missed a junction can only have been meant for it.
    fn turn_late(&mut self, situation: &Situation) -> Move {
        let Some(behind) = situation.behind else { return Move::Stay };
        let just_missed = |press: &QueuedPress| {
            press.age == 0
                && press.direction.is_perpendicular_to(situation.facing)
                && matches!(behind[press.direction], Ground::Open | Ground::Pit)
                && situation.ahead.is_solid(press.direction)
        };
        match self.waiting.iter().position(just_missed) {
            Some(index) => Move::LateTurn(self.waiting.remove(index).direction),
            None => Move::Stay,
        }
    }
}
