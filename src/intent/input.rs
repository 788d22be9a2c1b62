//! What every device, bot and script produces.

use std::ops::BitOr;

use enumset::{EnumSet, EnumSetType};
use serde::Deserialize;
use strum::{Display, EnumString, VariantArray};

/// One of the four ways along the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    /// In the order that the `fixed` resolver prefers them.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The two directions at right angles to this one.
    pub fn sides(self) -> [Self; 2] {
        match self {
            Self::Up | Self::Down => [Self::Left, Self::Right],
            Self::Left | Self::Right => [Self::Up, Self::Down],
        }
    }

    pub fn is_perpendicular_to(self, other: Self) -> bool {
        self.sides().contains(&other)
    }

    /// One unit this way, with y growing downward.
    pub fn delta(self) -> (i32, i32) {
        match self {
            Self::Up => (0, -1),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
        }
    }
}

/// The six buttons of play.
#[derive(Debug, PartialOrd, Ord, Deserialize, Display, EnumSetType, EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Button {
    Up,
    Down,
    Left,
    Right,
    Fire,
    Leap,
}

impl Button {
    pub const ALL: [Self; 6] = [Self::Up, Self::Down, Self::Left, Self::Right, Self::Fire, Self::Leap];

    pub fn direction(self) -> Option<Direction> {
        Direction::ALL.get(self as usize).copied()
    }
}

impl From<Direction> for Button {
    fn from(direction: Direction) -> Self {
        Self::ALL[direction as usize]
    }
}

/// A set of buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buttons(EnumSet<Button>);

impl Buttons {
    pub const NONE: Self = Self(EnumSet::empty());

    #[inline]
    pub fn contains(self, button: impl Into<Button>) -> bool {
        self.0.contains(button.into())
    }

    #[inline]
    pub fn set(&mut self, button: impl Into<Button>, member: bool) {
        self.0 = if member { self.0 | button.into() } else { self.0 - button.into() };
    }

    pub fn iter(self) -> impl Iterator<Item = Button> {
        self.0.iter()
    }
}

impl BitOr for Buttons {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<Button> for Buttons {
    fn from_iter<I: IntoIterator<Item = Button>>(buttons: I) -> Self {
        Self(buttons.into_iter().collect())
    }
}

/// An analogue stick, from -127 to 127 on each axis, with y growing downward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stick {
    pub x: i8,
    pub y: i8,
}

impl Stick {
    pub const CENTRE: Self = Self { x: 0, y: 0 };
}

/// Where a drone is asked to fly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beacon {
    /// The middle of a tile. It counts as a new touch.
    Tile { x: u8, y: u8 },
    /// A finger on a touch pad that maps onto the whole deck, each axis from 0 to
    /// [`Beacon::TOUCH_SPAN`]. The first after a `Lift` is a new touch.
    Touch { x: u16, y: u16 },
    /// The finger left the pad.
    Lift,
}

impl Beacon {
    pub const TOUCH_SPAN: u16 = 1000;
}

/// How to play on a keyboard that reports no releases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Display, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Scheme {
    /// A tap keeps the marine walking.
    Steer,
    /// A tap is one step, and a key that repeats walks.
    Step,
}

impl Scheme {
    pub fn other(self) -> Self {
        if self == Self::Steer { Self::Step } else { Self::Steer }
    }
}

/// One thing that a player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Press(Button),
    Release(Button),
    /// A key event, first or repeated, from a keyboard that will report no release.
    Stroke(Button, Scheme),
    /// Exactly these buttons are down now. It ends a scheme and is not a press.
    Held(Buttons),
    /// Only a drone reads it. A device sends presses for the grid as well.
    Stick(Stick),
    Beacon(Beacon),
    /// Focus was lost or the device went away: let go of every button, the stick and the heading.
    ReleaseAll,
}
