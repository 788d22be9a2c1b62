//! What happened in a tick. Effects, sound, rumble, the log and the awards all read these.

use strum::Display;

use super::{Character, CreatureKind, Lane, MissionEvent, PickupKind, Seat, StrikeKind, TilePos, WorldPos};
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

/// The part of the KREEP that killed, where it was not plain growth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attacker {
    Lash,
    Creature(CreatureKind),
    Queen,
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
    /// From the gun or from a weapon, which also has an event of its own.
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
    Death { seat: Seat, at: WorldPos, cause: Cause, by: Option<Seat>, kind: Option<Attacker> },
    Marked { seat: Seat },
    Dash { seat: Seat },
    Stunned { seat: Seat, by: Seat },
    /// A shot did nothing to a shut eye or to armour.
    Glanced { at: WorldPos },
    EyeShut { at: TilePos },
    /// A nest that had shut one side was hit from another.
    Flanked { by: Seat, at: TilePos },
    LashWarning { lane: Lane },
    Lash { lane: Lane },
    Hatch { kind: CreatureKind, at: TilePos },
    /// A charger gave its warning, set off, and hit something.
    Reared { lane: Lane },
    Rushed { at: TilePos },
    Crashed { at: WorldPos },
    /// A charger that had reared at `seat` ran into a pit, a barrel or another marine.
    Lured { seat: Seat },
    /// A pod is about to burst.
    Swelled { at: TilePos },
    /// With no `by`, it died of its own bite, burst or fall.
    Slain { kind: CreatureKind, at: WorldPos, by: Option<Seat> },
    /// A supply drop is on its way to `at`.
    DropMarked { at: TilePos },
    Drop { kind: PickupKind, at: TilePos },
    PickedUp { seat: Seat, kind: PickupKind },
    /// One of the up to three lanes of a flame.
    Flame { seat: Seat, lane: Lane },
    Rail { seat: Seat, lane: Lane },
    Lobbed { seat: Seat },
    MineLaid { seat: Seat, at: TilePos },
    MineTripped { at: TilePos },
    SuddenDeath,
    /// Sudden death took another ring.
    Flooded,
    QueenArrived { at: TilePos },
    /// A queen marked the tiles of a strike, which begins on `at`.
    StrikeMarked { kind: StrikeKind, at: TilePos },
    Struck { kind: StrikeKind, at: TilePos },
    QueenHit { by: Seat, at: WorldPos },
    /// One of her phases has ended.
    QueenRoared { at: TilePos },
    QueenSlain { at: TilePos },
    Mission(MissionEvent),
    /// One marine or one team is left, and the countdown to extraction begins.
    LastMarine { seat: Seat },
    /// `credits` is this round's pay, by seat.
    RoundEnd { outcome: Outcome, credits: Vec<u32> },
    /// A winning team is given by its first seat.
    /// `credits` is the totals, by seat. `characters` is by seat too, with `None` for a person. Replays of
    /// format 1 have none at all.
    MatchEnd { winner: Option<Seat>, credits: Vec<u32>, characters: Vec<Option<Character>> },
}
