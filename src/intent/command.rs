//! One small command a player a tick, whatever produced it.

use super::{Beacon, Buttons, Direction, Stick};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Move {
    #[default]
    Stay,
    /// Turn on the spot.
    Face(Direction),
    /// Step this way, or face it if the way is not clear.
    Go(Direction),
    /// Take back the step under way, and go this way from where it began.
    LateTurn(Direction),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Trigger {
    /// It went down in this tick, though it may have come up again.
    pub pressed: bool,
    pub held: bool,
}

/// A finger on the drone's touch pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finger {
    pub on: Beacon,
    /// It came down in this tick.
    pub landed: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Command {
    pub movement: Move,
    pub fire: Trigger,
    pub leap: Trigger,
    /// The next decision will turn the marine, so a shot pressed now is meant for that way.
    pub turn_waiting: bool,
    /// Whether actions get their forgiveness. Only the `intent` resolver has it.
    pub forgiving: bool,
    /// Where a drone should fly.
    pub flight: Stick,
    pub finger: Option<Finger>,
    /// The buttons that were down at any time in this tick.
    pub buttons: Buttons,
}
