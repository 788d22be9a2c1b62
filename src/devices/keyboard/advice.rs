//! What to tell a player whose keys do nothing because of their layout or an input method.

use super::report::KeyReport;
use super::{Key, KeySet, Settings, layouts};

const INPUT_METHOD: &str = "An input method is taking the keys: switch it off to play.";
const OTHER_SCRIPT: &str = "These letters are not bound: use a Latin layout, or rebind in Options.";
/// A player who also hits the keys labelled W and A is told of AZERTY only after this many in a row.
const SLIPS_ALLOWED: u8 = 3;
/// Letters from here on are not Latin.
const FIRST_OTHER_LETTER: char = '\u{370}';

#[derive(Default)]
pub struct Adviser {
    /// How many more presses that would work on AZERTY are ignored as typing slips.
    slips_left: u8,
}

impl Adviser {
    pub fn note_bound(&mut self, report: &KeyReport) {
        if azerty_twin(report).is_some() {
            self.slips_left = SLIPS_ALLOWED;
        }
    }

    /// For a key that is not bound. `composed` text came with no key, and `lone_player` has no use
    /// for the other half of the keyboard.
    pub fn advise(
        &mut self,
        report: &KeyReport,
        composed: bool,
        settings: &Settings,
        lone_player: Option<KeySet>,
    ) -> Option<String> {
        let Key::Char(label) = report.key else { return None };
        if composed || layouts::is_composed(label) {
            return Some(INPUT_METHOD.to_owned());
        }
        let mut in_play = settings.uses().filter(|&(_, set, _)| lone_player.is_none_or(|lone| lone == set));
        if label >= FIRST_OTHER_LETTER && label.is_alphabetic() && report.position == report.key {
            return in_play
                .any(|(key, ..)| matches!(key, Key::Char('a'..='z')))
                .then(|| OTHER_SCRIPT.to_owned());
        }
        let twin = azerty_twin(report)?;
        let (_, _, button) = in_play.find(|&(key, ..)| key == twin)?;
        self.slips_left = self.slips_left.saturating_sub(1);
        let key = report.key;
        (self.slips_left == 0)
            .then(|| format!("{key} is not bound. On AZERTY, open Options and bind it to {button}."))
    }
}

/// The US key in the place where AZERTY has this letter, if that is another key and the terminal
/// has not said where the letter is.
fn azerty_twin(report: &KeyReport) -> Option<Key> {
    let Key::Char(label @ 'a'..='z') = report.key else { return None };
    layouts::azerty_place(label)
        .filter(|&place| place != label && report.position == report.key)
        .map(Key::Char)
}
