//! All that a resolver is told of the world.

use std::ops::Index;

use super::Direction;

/// What a neighbouring tile is to a marine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Open,
    /// Open too, except that steering stops before it.
    Pit,
    /// It ranks as open, because a player wants to face such a thing and shoot it.
    Blocked,
    Solid,
}

/// The four neighbours of a tile, in the order of [`Direction::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Around(pub [Ground; 4]);

impl Around {
    pub fn is_solid(&self, direction: Direction) -> bool {
        self[direction] == Ground::Solid
    }
}

impl Index<Direction> for Around {
    type Output = Ground;

    fn index(&self, direction: Direction) -> &Ground {
        &self.0[direction as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// At rest, and deciding on every tick.
    Standing,
    /// A step or a leap has just ended, so this tick decides.
    Arriving,
    /// A move began `ticks` ago, and the next decision is in `left`.
    Moving { ticks: u32, left: u32 },
    /// Stunned, or stepping into a pit: presses wait.
    Helpless,
    /// Dead, or between rounds: presses do not wait.
    Absent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Situation {
    pub phase: Phase,
    pub facing: Direction,
    /// Around the tile of the next decision: the one ahead, or the one stood on.
    pub ahead: Around,
    /// Around the tile just left, if the step from it could be taken back.
    pub behind: Option<Around>,
    pub leaping: bool,
    pub gun_recharging: bool,
}

impl Situation {
    pub const ABSENT: Self = Self {
        phase: Phase::Absent,
        facing: Direction::Right,
        ahead: Around([Ground::Open; 4]),
        behind: None,
        leaping: false,
        gun_recharging: false,
    };

    pub fn decides(&self) -> bool {
        matches!(self.phase, Phase::Standing | Phase::Arriving)
    }
}
