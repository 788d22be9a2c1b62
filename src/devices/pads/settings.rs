//! The `[pads]` section.

use serde::Deserialize;
use strum::{Display, VariantArray};

use crate::devices::BoundTwice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum PadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    LeftStick,
    RightStick,
    Select,
    Start,
}

impl PadButton {
    /// What makers print on this button, which a settings file may call it. Bare A, B, X and Y are
    /// where an Xbox pad has them.
    pub fn labels(self) -> &'static [&'static str] {
        match self {
            Self::South => &["A", "Cross", "✕", "×", "Nintendo B"],
            Self::East => &["B", "Circle", "○", "◯", "Nintendo A"],
            Self::West => &["X", "Square", "□", "Nintendo Y"],
            Self::North => &["Y", "Triangle", "△", "Nintendo X"],
            Self::LeftBumper => &["LB", "L1", "L", "Left shoulder"],
            Self::RightBumper => &["RB", "R1", "R", "Right shoulder"],
            Self::LeftTrigger => &["LT", "L2", "ZL"],
            Self::RightTrigger => &["RT", "R2", "ZR"],
            Self::LeftStick => &["LS", "L3", "LSB"],
            Self::RightStick => &["RS", "R3", "RSB"],
            Self::Select => &["Back", "View", "Share", "Create", "Minus", "-"],
            Self::Start => &["Menu", "Options", "Plus", "+"],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub fire: Vec<PadButton>,
    pub leap: Vec<PadButton>,
    pub pause: Vec<PadButton>,
    pub stick_press: u32,
    pub stick_release: u32,
    pub stick_hysteresis: u32,
    pub spring_back: u32,
    pub dpad_roll: u32,
    pub rumble: u32,
    /// Mappings in SDL's format, which outrank all others.
    pub setups: Vec<String>,
}

impl Settings {
    /// Finds a button with two uses.
    pub fn check(&self) -> Result<(), BoundTwice> {
        let uses = [("pads.fire", &self.fire), ("pads.leap", &self.leap), ("pads.pause", &self.pause)];
        BoundTwice::check(uses.into_iter().flat_map(|(setting, buttons)| {
            buttons.iter().map(move |button| (button.to_string(), setting.to_owned()))
        }))
    }
}
