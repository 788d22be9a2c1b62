//! The keyboard.

use serde::Deserialize;
use strum::{Display, EnumString, VariantArray};

/// One player's half of the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum KeySet {
    Wasd,
    Arrows,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Key(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Display, EnumString, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum ModeChoice {
    Auto,
    Hold,
    X11,
    Steer,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub mode: ModeChoice,
    pub lone_fire: Vec<Key>,
    pub wasd: Bindings,
    pub arrows: Bindings,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bindings {
    pub up: Vec<Key>,
    pub down: Vec<Key>,
    pub left: Vec<Key>,
    pub right: Vec<Key>,
    pub fire: Vec<Key>,
    pub leap: Vec<Key>,
}
