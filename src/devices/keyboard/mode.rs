//! The four keyboard modes, and the evidence that picks one.

use std::time::{Duration, Instant};

use serde::Deserialize;
use strum::{Display, VariantArray};

use crate::intent::Scheme;

/// Presses in a row that the desktop did not see, after which it is taken to have another keyboard.
const DESKTOP_MISSES: u8 = 3;
/// A terminal that promised releases is shown as `hold` for this long after a press without one.
const PROMISE_WAIT: Duration = Duration::from_millis(800);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Display, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum ModeChoice {
    Auto,
    Hold,
    Desktop,
    Steer,
    Step,
    /// Another name for `Desktop`.
    X11,
}

impl ModeChoice {
    /// The choice `by` places further round a menu, which offers `desktop` under one name.
    pub fn turned(self, by: isize) -> Self {
        const OFFERED: [ModeChoice; 5] =
            [ModeChoice::Auto, ModeChoice::Hold, ModeChoice::Desktop, ModeChoice::Steer, ModeChoice::Step];
        let place = if self == Self::X11 { Self::Desktop } else { self } as isize;
        OFFERED[(place + by).rem_euclid(OFFERED.len() as isize) as usize]
    }

    /// The scheme that it asks for, even where releases are known.
    pub fn scheme(self) -> Option<Scheme> {
        match self {
            Self::Steer => Some(Scheme::Steer),
            Self::Step => Some(Scheme::Step),
            _ => None,
        }
    }

    /// Whether it asks for releases, which a terminal may not have.
    pub fn needs_releases(self) -> bool {
        matches!(self, Self::Hold | Self::Desktop | Self::X11)
    }
}

impl From<Scheme> for ModeChoice {
    fn from(scheme: Scheme) -> Self {
        if scheme == Scheme::Steer { Self::Steer } else { Self::Step }
    }
}

/// How the game learns that a key came up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    /// The terminal says.
    Hold,
    /// Something else on this machine says.
    Desktop,
    /// It never does.
    #[strum(to_string = "{0}")]
    Strokes(Scheme),
}

impl Mode {
    pub fn scheme(self) -> Option<Scheme> {
        if let Self::Strokes(scheme) = self { Some(scheme) } else { None }
    }

    /// One line of at most 62 columns.
    pub fn how_to_play(self) -> &'static str {
        match self {
            Self::Hold | Self::Desktop => "Hold a direction to walk. Tap sideways to change lane.",
            Self::Strokes(Scheme::Steer) => "Tap a direction to keep walking. Tap the opposite to stop.",
            Self::Strokes(Scheme::Step) => "Tap for one step. Hold to walk, and let go to stop.",
        }
    }

    /// One line of at most 70 columns.
    pub fn how_to_change_lane(self) -> &'static str {
        match self {
            Self::Hold | Self::Desktop => "Hold a direction and tap across it. No tap is too short.",
            Self::Strokes(Scheme::Steer) => "Tap sideways, then quickly forward again.",
            Self::Strokes(Scheme::Step) => {
                "Tap sideways, then hold forward again: any other key ends a walk."
            }
        }
    }
}

/// What has been seen to work.
pub struct Evidence {
    pub choice: ModeChoice,
    /// The scheme for when nothing tells of releases.
    pub fallback: Scheme,
    /// The terminal has reported a real release.
    pub released: bool,
    /// The terminal said that it would, which some multiplexers say and never do.
    pub promised: bool,
    pub waiting_since: Option<Instant>,
    /// A source is open that probably has this keyboard.
    pub desktop_likely: bool,
    /// Presses that the desktop has missed since it last saw one. `None` until it is first asked.
    desktop_misses: Option<u8>,
}

impl Evidence {
    pub fn new(choice: ModeChoice, fallback: Scheme) -> Self {
        Self {
            choice,
            fallback,
            released: false,
            promised: false,
            waiting_since: None,
            desktop_likely: false,
            desktop_misses: None,
        }
    }

    /// The mode that keys are read in.
    pub fn working(&self) -> Mode {
        if let Some(scheme) = self.choice.scheme() {
            Mode::Strokes(scheme)
        } else if self.released || self.promised && self.choice == ModeChoice::Hold {
            Mode::Hold
        } else if self.wants_desktop() && self.desktop_misses.is_some_and(|misses| misses < DESKTOP_MISSES) {
            Mode::Desktop
        } else {
            Mode::Strokes(self.fallback)
        }
    }

    /// The mode to tell the player. Before there is proof, it is the one that is expected.
    pub fn shown(&self, now: Instant) -> Mode {
        let expected = self.promised && self.waiting_since.is_none_or(|since| now < since + PROMISE_WAIT);
        match self.choice {
            ModeChoice::Hold if self.waiting_since.is_none() => Mode::Hold,
            ModeChoice::Auto if expected => Mode::Hold,
            _ if self.wants_desktop() && self.desktop_likely && self.desktop_misses.is_none() => {
                Mode::Desktop
            }
            _ => self.working(),
        }
    }

    pub fn wants_desktop(&self) -> bool {
        !self.released && matches!(self.choice, ModeChoice::Auto | ModeChoice::Desktop | ModeChoice::X11)
    }

    /// The desktop is trusted from the first press that it sees.
    pub fn desktop_saw(&mut self, seen: bool) {
        let missed = self.desktop_misses.map_or(DESKTOP_MISSES, |misses| misses.saturating_add(1));
        self.desktop_misses = Some(if seen { 0 } else { missed });
    }
}
