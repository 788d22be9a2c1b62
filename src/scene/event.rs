//! What happened in a tick. Effects, sound, rumble, the log and the awards all read these.

use strum::Display;

use super::{Seat, TilePos, WorldPos};
use crate::intent::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Cause {
    Shot,
    Kreep,
    Blast,
    Pit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    Purged,
    Delivered,
    Overrun,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepKind {
    Walk,
    /// A late turn, which takes back the step before it.
    Late,
    Conveyor,
}

/// What a bolt, blast or dash did to the KREEP.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Burn {
    Bud,
    Cell,
    NestHit,
    Nest,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub enum Event {
    /// The first event of tick 0. The scene names the deck and the round.
    RoundStart,
    /// A marine came onto the deck: at tick 0, or back from the dead.
    Spawn { seat: Seat, at: TilePos },
    Step { seat: Seat, from: TilePos, to: TilePos, kind: StepKind },
    Face { seat: Seat, direction: Direction },
    Leap { seat: Seat, from: TilePos, to: TilePos },
    Teleport { seat: Seat, from: TilePos, to: TilePos },
    Shot { seat: Seat, direction: Direction },
    /// A bolt ended or bounced on a wall or a door, or met another bolt.
    Spark { at: WorldPos },
    Burned { by: Seat, at: TilePos, what: Burn },
    Budded { at: TilePos },
    /// A bud became a cell.
    Ripened { at: TilePos },
    CrateBroken { by: Seat, at: TilePos },
    /// It covers `at` and the eight tiles around it.
    Blast { by: Seat, at: TilePos },
    DoorOpened { at: TilePos },
    ShieldBroken { seat: Seat },
    Death { seat: Seat, at: WorldPos, cause: Cause, by: Option<Seat> },
    Marked { seat: Seat },
    Dash { seat: Seat },
    Stunned { seat: Seat, by: Seat },
    /// One marine is left, and the pickup countdown begins.
    LastMarine { seat: Seat },
    /// `credits` is this round's pay, by seat.
    RoundEnd { outcome: Outcome, credits: Vec<u32> },
    /// `credits` is the totals, by seat.
    MatchEnd { winner: Option<Seat>, credits: Vec<u32> },
}
