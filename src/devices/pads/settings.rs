//! The `[pads]` section.

use std::time::Duration;

use serde::Deserialize;
use strum::{Display, VariantArray};

use crate::devices::keyboard::BoundTwice;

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

pub(super) fn ticks(count: u32) -> Duration {
    Duration::from_secs(count.into()) / 60
}
