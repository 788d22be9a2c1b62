//! What hatches from the nests.

use strum::{Display, VariantArray};

use super::{Direction, Event, Lane, Seat, TilePos, WorldPos};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum CreatureKind {
    Crawler,
    Charger,
    Pod,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    /// Harmless until it is out.
    Hatching,
    Waiting,
    Moving,
    /// The warning before a rush from `from` to `to`.
    Rearing,
    Rushing,
    Dazed,
    /// The warning before a pod bursts.
    Swelling,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Creature {
    pub kind: CreatureKind,
    pub activity: Activity,
    /// Where the activity began and where it leads. They are the same for one that goes nowhere.
    pub from: TilePos,
    pub to: TilePos,
    pub facing: Direction,
    /// Ticks since the activity began. It ends when this reaches `lasts`.
    pub age: u32,
    pub lasts: u32,
    /// The marine that it last reared at.
    pub prey: Option<Seat>,
}

impl Creature {
    /// At the start of an `activity` that stays on `at`.
    pub fn new(kind: CreatureKind, at: TilePos, facing: Direction, activity: Activity, lasts: u32) -> Self {
        Self { kind, activity, from: at, to: at, facing, age: 0, lasts, prey: None }
    }

    /// The event of its death, with no `by` where no player did it.
    pub fn slain(&self, by: Option<Seat>) -> Event {
        Event::Slain { kind: self.kind, at: self.at(), by }
    }

    /// The middle of the body.
    #[inline]
    pub fn at(&self) -> WorldPos {
        match self.activity {
            Activity::Moving | Activity::Rushing => {
                let lasts = self.lasts.max(1);
                self.from.centre().toward(self.to.centre(), self.age.min(lasts) as i32, lasts as i32)
            }
            _ => self.from.centre(),
        }
    }

    /// The tile held: while moving, the one ahead.
    #[inline]
    pub fn tile(&self) -> TilePos {
        if self.activity == Activity::Moving { self.to } else { self.at().tile() }
    }

    /// The tiles that it is about to rush down, or has still to.
    pub fn charge(&self) -> Option<Lane> {
        let from = match self.activity {
            Activity::Rearing => self.from.next(self.facing),
            Activity::Rushing => self.at().tile(),
            _ => return None,
        };
        Some(Lane { from, to: self.to, direction: self.facing })
    }

    /// Whether a bolt or a dash that is heading that way glances off.
    pub fn deflects(&self, heading: Direction) -> bool {
        self.kind == CreatureKind::Charger && heading == self.facing.opposite()
    }

    /// Whether it keeps marines off its tile.
    pub fn is_solid(&self) -> bool {
        self.kind == CreatureKind::Charger && self.activity != Activity::Rushing
    }
}
