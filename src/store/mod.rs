//! Settings, levels, replays and records on disk.

use serde::Deserialize;

use crate::devices::{keyboard, pads, phones};
use crate::{game, intent, sound, view};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Settings {
    pub controls: intent::Settings,
    pub forgiveness: game::Forgiveness,
    pub keyboard: keyboard::Settings,
    pub pads: pads::Settings,
    pub phones: phones::Settings,
    pub view: view::Settings,
    pub sound: sound::Settings,
    pub rules: game::Rules,
}

impl Settings {
    pub fn built_in() -> Self {
        toml::from_str(include_str!("../../config.toml")).expect("the built-in settings are valid")
    }
}
