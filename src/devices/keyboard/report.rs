//! What a terminal says, on any platform.

use super::{Key, layouts};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Report {
    Key(KeyReport),
    FocusLost,
    /// The terminal's answer that it will report releases.
    PromiseOfReleases,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// A bare character, pressed or repeated. No release will follow.
    Typed,
    /// A press, or a repeat from a terminal that does not tell them apart.
    Press,
    Repeat,
    Release,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyReport {
    /// What the key is labelled in the player's layout.
    pub key: Key,
    /// What a US layout has in that place.
    pub position: Key,
    /// Its text, with Shift and Caps Lock applied.
    pub typed: Option<char>,
    pub control: bool,
    pub motion: Motion,
}

impl KeyReport {
    pub fn new(key: Key, motion: Motion) -> Self {
        let position = if let Key::Char(c) = key { Key::Char(layouts::position(c)) } else { key };
        Self { key, position, typed: None, control: false, motion }
    }

    pub fn of_char(c: char, motion: Motion) -> Self {
        Self { typed: (!c.is_control()).then_some(c), ..Self::new(c.into(), motion) }
    }

    /// What to look for among the bindings, best first: the label, then the shifted character (a
    /// German `/` is Shift+7), then the place (ZQSD on AZERTY).
    pub fn names(&self) -> [Key; 3] {
        [self.key, self.typed.map_or(self.key, Key::from), self.position]
    }

    /// Shift or the layout can change between a press and its release.
    pub fn is_same_key(&self, other: &Self) -> bool {
        self.key == other.key || self.position == other.position
    }
}
