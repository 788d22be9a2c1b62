//! A key, as settings and help lines name it.

use std::fmt;
use std::str::FromStr;

use serde::Deserialize;

use super::layouts;

/// A key, whatever Shift and Caps Lock are doing. `Display` is for help lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub enum Key {
    /// In lower case: build it with [`Key::from`].
    Char(char),
    Space,
    Enter,
    Backspace,
    Tab,
    /// It always pauses, so no setting can name it.
    Escape,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    Insert,
    Delete,
    /// From 1 to 12.
    Function(u8),
}

/// A key's first name is the one shown.
const NAMES: [(&str, Key); 21] = [
    ("Space", Key::Space),
    ("Enter", Key::Enter),
    ("Backspace", Key::Backspace),
    ("Tab", Key::Tab),
    ("Esc", Key::Escape),
    ("Up", Key::Up),
    ("Down", Key::Down),
    ("Left", Key::Left),
    ("Right", Key::Right),
    ("Home", Key::Home),
    ("End", Key::End),
    ("PageUp", Key::PageUp),
    ("PageDown", Key::PageDown),
    ("Insert", Key::Insert),
    ("Delete", Key::Delete),
    ("Spacebar", Key::Space),
    ("Return", Key::Enter),
    ("Escape", Key::Escape),
    ("PgUp", Key::PageUp),
    ("PgDn", Key::PageDown),
    ("Del", Key::Delete),
];

impl Key {
    /// What a settings file calls it.
    pub fn name(self) -> String {
        match self {
            Self::Char(c) => c.to_string(),
            _ => self.to_string().to_lowercase(),
        }
    }

    /// Whether this is the key for a lower-case Latin `letter`, on this layout or under a non-Latin one.
    pub fn is(self, letter: char) -> bool {
        matches!(self, Self::Char(c) if c == letter || layouts::latin_twin(c) == Some(letter))
    }
}

impl From<char> for Key {
    fn from(c: char) -> Self {
        match c {
            ' ' => Self::Space,
            '\r' | '\n' => Self::Enter,
            '\t' => Self::Tab,
            '\x08' | '\x7f' => Self::Backspace,
            '\x1b' => Self::Escape,
            _ => Self::Char(c.to_lowercase().next().unwrap_or(c)),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            // Only a capital that leads back to this key: not SS for ß, nor Σ for ς.
            Self::Char(c) => {
                let capital = c.to_uppercase().find(|&capital| Self::from(capital) == *self);
                out.pad(capital.unwrap_or(c).encode_utf8(&mut [0; 4]))
            }
            Self::Function(number) => out.pad(&format!("F{number}")),
            _ => out.pad(NAMES.iter().find(|(_, key)| key == self).map_or("", |(name, _)| name)),
        }
    }
}

impl FromStr for Key {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = text.trim();
        let mut chars = if name.is_empty() { text.chars() } else { name.chars() };
        let key = match (chars.next(), chars.next()) {
            (Some(only), None) => Self::from(only),
            _ => named(name)?,
        };
        match key {
            Self::Escape => Err("Esc always pauses and cannot be bound: choose another key".into()),
            Self::Char(c) if c.is_control() => Err(format!("{text:?} is a control character, not a key")),
            _ => Ok(key),
        }
    }
}

impl TryFrom<String> for Key {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

fn named(text: &str) -> Result<Key, String> {
    let wanted = text.to_lowercase().replace(['-', '_', ' '], "");
    let names = NAMES.iter().map(|&(name, key)| (name.to_lowercase(), key));
    let names: Vec<_> = names.chain((1..=12).map(|n| (format!("f{n}"), Key::Function(n)))).collect();
    if let Some(&(_, key)) = names.iter().find(|(name, _)| *name == wanted) {
        return Ok(key);
    }
    if ["shift", "ctrl", "control", "alt", "caps"].iter().any(|modifier| wanted.contains(modifier)) {
        return Err(format!(
            "{text:?} cannot be bound, as most terminals do not report it: choose a plain key"
        ));
    }
    let distances = names.iter().map(|(name, _)| (strsim::damerau_levenshtein(name, &wanted), name));
    Err(match distances.min().filter(|&(distance, _)| distance <= 2 && distance * 2 < wanted.len()) {
        Some((_, nearest)) => format!("{text:?} is not a key: did you mean {nearest:?}?"),
        None => {
            format!("{text:?} is not a key: write one character, or a name such as space, enter, up or f1")
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_a_key_is_the_same_key() {
        for (spellings, key, shown) in [
            (&["Space", "space", " ", "SPACE ", "spacebar"][..], Key::Space, "Space"),
            (&["w", "W", " w"], Key::Char('w'), "W"),
            (&["Ц", "ц"], Key::Char('ц'), "Ц"),
            (&["ß"], Key::Char('ß'), "ß"),
            (&["ς"], Key::Char('ς'), "ς"),
            (&["-"], Key::Char('-'), "-"),
            (&["page-up", "PgUp", "Page Up"], Key::PageUp, "PageUp"),
            (&["F12", "f12"], Key::Function(12), "F12"),
        ] {
            assert_eq!(key.to_string(), shown);
            assert_eq!(key.name().parse(), Ok(key));
            spellings.iter().for_each(|spelling| assert_eq!(spelling.parse(), Ok(key), "{spelling}"));
        }
    }

    #[test]
    fn what_is_not_a_key_says_why() {
        for (text, cause) in [
            ("spcae", "did you mean \"space\""),
            ("", "one character"),
            ("wasd", "one character"),
            ("Esc", "always pauses"),
            ("left shift", "do not report"),
            ("\u{7}", "\"\\u{7}\" is a control character"),
        ] {
            let error = text.parse::<Key>().unwrap_err();
            assert!(error.contains(cause), "{error}");
        }
    }

    #[test]
    fn a_shortcut_letter_is_found_under_a_cyrillic_layout() {
        assert!(Key::from('Ь').is('m') && Key::from('M').is('m') && !Key::from('n').is('m'));
    }
}
