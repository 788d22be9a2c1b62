//! The `[keyboard]` section.

use serde::Deserialize;
use strum::Display;

use super::{Key, ModeChoice};
use crate::devices::BoundTwice;
use crate::intent::{Button, Scheme};

/// One player's half of the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display)]
#[strum(serialize_all = "lowercase")]
pub enum KeySet {
    Wasd,
    Arrows,
}

impl KeySet {
    pub const ALL: [Self; 2] = [Self::Wasd, Self::Arrows];
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub mode: ModeChoice,
    pub fallback: Scheme,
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

impl Bindings {
    pub fn keys(&self, button: Button) -> &[Key] {
        match button {
            Button::Up => &self.up,
            Button::Down => &self.down,
            Button::Left => &self.left,
            Button::Right => &self.right,
            Button::Fire => &self.fire,
            Button::Leap => &self.leap,
        }
    }
}

impl Settings {
    pub fn bindings(&self, set: KeySet) -> &Bindings {
        match set {
            KeySet::Wasd => &self.wasd,
            KeySet::Arrows => &self.arrows,
        }
    }

    /// Finds a key with two uses. A `lone_fire` key may also be a set's own fire key, and then it is that set's.
    pub fn check(&self) -> Result<(), BoundTwice> {
        let own = self.uses().map(|(key, set, button)| (key.name(), format!("keyboard.{set}.{button}")));
        let lone = self
            .lone_fire
            .iter()
            .filter(|key| !self.wasd.fire.contains(key) && !self.arrows.fire.contains(key));
        BoundTwice::check(own.chain(lone.map(|key| (key.name(), "keyboard.lone_fire".into()))))
    }

    pub fn is_bound(&self, key: Key) -> bool {
        self.lone_fire.contains(&key) || self.uses().any(|(used, ..)| used == key)
    }

    pub(super) fn uses(&self) -> impl Iterator<Item = (Key, KeySet, Button)> {
        let buttons = KeySet::ALL.into_iter().flat_map(|set| Button::ALL.map(|button| (set, button)));
        buttons.flat_map(|(set, button)| {
            self.bindings(set).keys(button).iter().map(move |&key| (key, set, button))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_with_two_uses_names_both() {
        let mut settings = crate::store::Settings::built_in().keyboard;
        settings.wasd.fire = vec![Key::Space, Key::Space];
        assert_eq!(settings.check(), Ok(()));
        settings.wasd.fire = vec![Key::Enter];
        let error = settings.check().unwrap_err().to_string();
        assert!(
            error.starts_with("\"enter\" is bound twice, to keyboard.wasd.fire and to keyboard.arrows.fire")
        );
        settings.wasd.fire.clear();
        settings.arrows.leap = vec![Key::Space];
        assert_eq!(settings.check().unwrap_err().second, "keyboard.lone_fire");
    }
}
