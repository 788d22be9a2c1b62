//! Play on a keyboard that reports no releases: a key sets the heading, and the marine keeps walking.

use super::{Around, Button, Direction, Ground, Move, Phase, Situation};

/// A pit that the marine stopped short of.
#[derive(Clone, Copy, Debug)]
struct Ledge {
    direction: Direction,
    /// Its key does nothing until another is pressed, since it may still be repeating.
    locked: bool,
    /// It stopped on the tick before this one.
    fresh: bool,
}

/// What a direction key means for the queue of presses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Steer {
    Nothing,
    Turn,
    Halt,
}

/// What already waits in the queue when a key is struck.
#[derive(Clone, Copy, Debug, Default)]
pub struct Waiting {
    pub latest: Option<Direction>,
    pub will_be_served: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Steering {
    /// The direction that counts as held. It lasts while a turn waits, and if that turn is dropped.
    walking: Option<Direction>,
    /// The way to face on stopping.
    halt_facing: Option<Direction>,
    ledge: Option<Ledge>,
}

impl Steering {
    pub fn walking(&self) -> Option<Direction> {
        self.walking
    }

    /// Takes up a heading at once, where there is no queue for it to go through.
    pub fn walk(&mut self, direction: Direction) {
        self.walking = Some(direction);
        self.halt_facing = None;
    }

    pub fn stroke(&mut self, button: Button, waiting: Waiting, situation: &Situation) -> Steer {
        if let Some(ledge) = &mut self.ledge {
            ledge.locked &= button == Button::from(ledge.direction);
            if ledge.locked {
                return Steer::Nothing;
            }
        }
        let Some(direction) = button.direction() else { return Steer::Nothing };
        if waiting.latest.or(self.walking) == Some(direction) {
            return Steer::Nothing;
        }
        // A marine held up by something in the way has stopped already, and wants to get away.
        let under_way = situation.phase != Phase::Standing;
        if under_way && !waiting.will_be_served && self.walking == Some(direction.opposite()) {
            self.walking = None;
            self.halt_facing = Some(direction);
            return Steer::Halt;
        }
        Steer::Turn
    }

    /// The situation as the resolver should see it: a late turn must not slip past the ledge stop.
    pub fn cautious(situation: &Situation) -> Situation {
        let shun_pit = |ground| if ground == Ground::Pit { Ground::Blocked } else { ground };
        Situation { behind: situation.behind.map(|around| Around(around.0.map(shun_pit))), ..*situation }
    }

    /// Makes the resolver's choice the heading, unless it leads over a ledge.
    pub fn follow(&mut self, chosen: Move, situation: &Situation) -> Move {
        if let Some(ledge) = &mut self.ledge {
            // A leap that was waiting for the ledge carries the walk across.
            if std::mem::take(&mut ledge.fresh) && situation.leaping {
                self.walking = Some(ledge.direction);
            }
            if matches!(situation.phase, Phase::Moving { .. }) {
                self.ledge = None;
            }
        }
        match chosen {
            Move::Go(direction) if self.shies_from(direction, situation) => {
                let ledge = Ledge { direction, locked: true, fresh: self.walking == Some(direction) };
                *self = Self { ledge: Some(ledge), ..Self::default() };
                Move::Face(direction)
            }
            Move::Go(direction) | Move::LateTurn(direction) => {
                self.walk(direction);
                chosen
            }
            Move::Face(_) => {
                (self.walking, self.halt_facing) = (None, None);
                chosen
            }
            Move::Stay if situation.decides() => self.halt_facing.take().map_or(Move::Stay, Move::Face),
            Move::Stay => Move::Stay,
        }
    }

    fn shies_from(&self, direction: Direction, situation: &Situation) -> bool {
        let insisted = self.ledge.is_some_and(|ledge| ledge.direction == direction && !ledge.locked);
        situation.ahead[direction] == Ground::Pit && !insisted
    }
}
