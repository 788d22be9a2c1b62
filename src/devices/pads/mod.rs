//! Gamepads.

use serde::Deserialize;
use strum::{Display, EnumString, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PadId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Display, EnumString, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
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
