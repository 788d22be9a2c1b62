//! What a terminal says, on any platform.

use super::{Key, layouts};
use crate::devices::Mouse;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TerminalReport {
    Key(KeyReport),
    /// Text that came with no key, from an input method.
    Composed(String),
    Paste(String),
    Mouse(Mouse),
    FocusLost,
    /// The terminal's answer that it will report releases.
    PromiseOfReleases,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyMotion {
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
    /// Shift or AltGr was down, and the terminal named the key by the character that it then types.
    pub named_by_shift: bool,
    pub motion: KeyMotion,
}

impl KeyReport {
    pub fn new(key: Key, motion: KeyMotion) -> Self {
        let position = if let Key::Char(c) = key { Key::Char(layouts::position(c)) } else { key };
        Self { key, position, typed: None, control: false, named_by_shift: false, motion }
    }

    pub fn of_char(c: char, motion: KeyMotion) -> Self {
        Self { typed: (!c.is_control()).then_some(c), ..Self::new(c.into(), motion) }
    }

    /// What to look for among the bindings, best first: the label, then the shifted character (a
    /// German `/` is Shift+7), then the place (ZQSD on AZERTY).
    pub fn names(&self) -> [Key; 3] {
        [self.key, self.typed.map_or(self.key, Key::from), self.position]
    }

    /// Every place where the key that typed this character may be, the likeliest first, named as on
    /// a US layout. A source that knows no layout is asked about these.
    pub fn places(&self) -> Vec<char> {
        let (Key::Char(label), Key::Char(position)) = (self.key, self.position) else { return Vec::new() };
        let mut places = vec![position];
        for place in layouts::other_places(label) {
            if !places.contains(&place) {
                places.push(place);
            }
        }
        places
    }

    /// Whether Shift can give this key a name that [`Self::is_same_key`] would not know: on AZERTY,
    /// `.` without its Shift is `;`. Letters only change case.
    pub fn can_be_renamed(&self) -> bool {
        match (self.key, self.position) {
            (Key::Char(label), Key::Char('a'..='z')) => !label.is_lowercase(),
            (Key::Char(label), _) => !label.is_ascii_lowercase(),
            _ => false,
        }
    }

    /// Shift or the layout can change between a press and its release.
    pub fn is_same_key(&self, other: &Self) -> bool {
        self.key == other.key || self.position == other.position
    }
}
