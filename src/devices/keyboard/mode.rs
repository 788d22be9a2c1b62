//! The three keyboard modes, and the evidence that picks one.

use std::time::{Duration, Instant};

use serde::Deserialize;
use strum::{Display, VariantArray};

/// Presses in a row that X11 did not see, after which it is taken to be another keyboard's.
const X11_MISSES: u8 = 3;
/// A terminal that promised releases is shown as `hold` for this long after a press without one.
const BENEFIT_OF_THE_DOUBT: Duration = Duration::from_millis(800);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Display, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum ModeChoice {
    Auto,
    Hold,
    X11,
    Steer,
}

/// How the game learns that a key came up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    /// The terminal says.
    Hold,
    /// The X server says.
    X11,
    /// It never does.
    Steer,
}

impl Mode {
    /// One line of at most 62 columns.
    pub fn how_to_play(self) -> &'static str {
        match self {
            Self::Hold | Self::X11 => "Hold a direction to walk. Tap sideways to change lane.",
            Self::Steer => "Tap a direction to keep walking. Tap the opposite to stop.",
        }
    }
}

/// What has been seen to work.
pub struct Evidence {
    pub choice: ModeChoice,
    /// The terminal has reported a release.
    pub released: bool,
    /// The terminal said that it would, which some multiplexers say and never do.
    pub promised: bool,
    pub waiting_since: Option<Instant>,
    /// `None` without a connection to X11.
    x11_misses: Option<u8>,
}

impl Evidence {
    pub fn new(choice: ModeChoice) -> Self {
        Self { choice, released: false, promised: false, waiting_since: None, x11_misses: None }
    }

    /// The mode that keys are read in.
    pub fn working(&self) -> Mode {
        let is_trusted = self.promised && self.choice == ModeChoice::Hold;
        if is_trusted || self.released && self.choice != ModeChoice::Steer {
            Mode::Hold
        } else if self.wants_x11() && self.x11_misses.is_some_and(|misses| misses < X11_MISSES) {
            Mode::X11
        } else {
            Mode::Steer
        }
    }

    /// The mode to tell the player, which is `hold` already while the first release is expected.
    pub fn shown(&self, now: Instant) -> Mode {
        let expected =
            self.promised && self.waiting_since.is_none_or(|since| now < since + BENEFIT_OF_THE_DOUBT);
        match self.choice {
            ModeChoice::Hold if self.waiting_since.is_none() => Mode::Hold,
            ModeChoice::Auto if expected => Mode::Hold,
            _ => self.working(),
        }
    }

    pub fn wants_x11(&self) -> bool {
        !self.released && matches!(self.choice, ModeChoice::Auto | ModeChoice::X11)
    }

    /// An X server that is `likely` to have this keyboard is believed at once, any other only once
    /// it has seen a press.
    #[cfg(unix)]
    pub fn x11_connected(&mut self, likely: bool) {
        self.x11_misses = Some(if likely || self.choice == ModeChoice::X11 { 0 } else { X11_MISSES });
    }

    pub fn x11_saw(&mut self, seen: bool) {
        self.x11_misses = self.x11_misses.map(|misses| if seen { 0 } else { misses.saturating_add(1) });
    }
}
