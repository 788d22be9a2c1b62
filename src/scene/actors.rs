//! Everything that moves: players' bodies, bolts and spores.

use super::{TilePos, Weapon, WorldPos};
use crate::intent::{Buttons, Direction};

/// A place at the table, from 0. People, scripts and logs count from 1.
pub type Seat = usize;

pub const MAX_SEATS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player {
    pub body: Body,
    /// The total so far. It includes this round's pay once the round is over.
    pub credits: u32,
    /// Killed an unmarked marine in this round.
    pub marked: bool,
    /// Cells, buds, nest hits and creatures burned in this round. A nest's last hit counts as 25.
    pub burned: u32,
    /// Lives beyond the present one.
    pub spare_lives: u8,
    /// The buttons that were down at any time in this tick.
    pub buttons: Buttons,
}

impl Player {
    pub fn new(body: Body) -> Self {
        Self { body, credits: 0, marked: false, burned: 0, spare_lives: 0, buttons: Buttons::NONE }
    }

    pub fn marine(&self) -> Option<&Marine> {
        match &self.body {
            Body::Marine(marine) => Some(marine),
            _ => None,
        }
    }

    /// Where the player is drawn.
    pub fn at(&self) -> WorldPos {
        match self.body {
            Body::Marine(marine) => marine.at,
            Body::Drone(drone) => drone.at,
            Body::Respawning { at } => at,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Body {
    Marine(Marine),
    Drone(Drone),
    /// Dead at `at`, and about to come back as a marine.
    Respawning {
        at: WorldPos,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marine {
    /// The tile held: while moving, the one ahead.
    pub tile: TilePos,
    /// The middle of the body. On a move's first tick it is already a twelfth of the way along.
    pub at: WorldPos,
    pub facing: Direction,
    pub motion: Motion,
    pub shield: bool,
    /// Ticks of stun left.
    pub stun_timer: u32,
    /// Ticks left in which others' attacks, lashes and creatures do no harm.
    pub safe_timer: u32,
    /// Ticks until the gun can fire.
    pub gun_timer: u32,
    /// Ticks until the next leap.
    pub leap_timer: u32,
    /// Bolts left, under `scarce`.
    pub ammo: Option<u8>,
    /// The gun is sped up by `adrenaline`.
    pub boosted: bool,
    /// Ticks of rapid fire left.
    pub rapid_timer: u32,
    pub weapon: Option<Weapon>,
}

impl Marine {
    /// Bolts between reloads, under `scarce`.
    pub const MAGAZINE: u8 = 6;

    /// Standing on `tile` and facing right.
    pub fn new(tile: TilePos) -> Self {
        Self {
            tile,
            at: tile.centre(),
            facing: Direction::Right,
            motion: Motion::Standing,
            shield: false,
            stun_timer: 0,
            safe_timer: 0,
            gun_timer: 0,
            leap_timer: 0,
            ammo: None,
            boosted: false,
            rapid_timer: 0,
            weapon: None,
        }
    }

    pub fn is_leaping(&self) -> bool {
        matches!(self.motion, Motion::Leaping { .. })
    }

    /// Whether others' shots, lashes, strikes and creatures can touch it.
    pub fn is_exposed(&self) -> bool {
        self.safe_timer == 0 && !self.is_leaping()
    }
}

/// How a marine is moving. `ticks` runs from 1, on the tick that the move begins, to
/// [`STEP_TICKS`](super::STEP_TICKS); the next decision comes on the tick after that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Standing,
    Stepping {
        from: TilePos,
        ticks: u32,
    },
    Leaping {
        from: TilePos,
        ticks: u32,
    },
    /// Carried by a conveyor.
    Sliding {
        from: TilePos,
        ticks: u32,
    },
    /// Over a pit and about to fall. `ticks` counts on from the move that led there.
    Teetering {
        from: TilePos,
        ticks: u32,
    },
}

impl Motion {
    /// The `ticks` of the step, leap or slide under way.
    pub fn progress(self) -> Option<u32> {
        match self {
            Self::Stepping { ticks, .. } | Self::Leaping { ticks, .. } | Self::Sliding { ticks, .. } => {
                Some(ticks)
            }
            Self::Standing | Self::Teetering { .. } => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drone {
    pub at: WorldPos,
    /// The way it last flew, as a vector of length about [`TILE`](super::TILE).
    pub heading: WorldPos,
    pub dashing: bool,
    /// Ticks until the next dash.
    pub dash_timer: u32,
    pub beacon: Option<WorldPos>,
}

impl Drone {
    /// Half the side of its box.
    pub const HALF: i32 = 60;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bolt {
    pub owner: Seat,
    pub at: WorldPos,
    pub direction: Direction,
    /// [`WorldPos`] units a tick.
    pub speed: i32,
    /// Ticks since it left the gun.
    pub age: u32,
}

/// A bud in the air, under `spores`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spore {
    pub from: TilePos,
    pub to: TilePos,
    pub age: u32,
    pub lands_at: u32,
}
