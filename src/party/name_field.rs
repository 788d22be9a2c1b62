//! A name being written: typed on a keyboard, or dialled a letter at a time on a pad or phone.

use crate::devices::keyboard::{Key, KeySet};
use crate::devices::{Device, DeviceEvent, KeyPress, MenuAction};
use crate::intent::Direction;
use crate::store::{LONGEST_NAME, tidy_name};
use crate::text::printable;

const DIAL: &[u8] = b"abcdefghijklmnopqrstuvwxyz0123456789 -.";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NameField {
    /// The dial turns its last character.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameOutcome {
    Open,
    Saved,
    Cancelled,
}

impl NameField {
    /// Whether `event` goes to a name that is being typed, whichever half of the keyboard it is from.
    /// The arrow keys stay with their own player.
    pub(super) fn takes_from_keyboard(event: &DeviceEvent) -> bool {
        match event.press().map(|press| (press.device, press.menu)) {
            Some((Device::Keys(_, KeySet::Arrows), Some(MenuAction::Move(_)))) => {
                event.key().is_some_and(|key| key.typed.is_some())
            }
            Some((device, _)) => matches!(device, Device::Keys(..)),
            None => matches!(event, DeviceEvent::Paste(_)),
        }
    }

    pub fn name(&self) -> String {
        tidy_name(&self.text)
    }

    pub fn event(&mut self, event: &DeviceEvent) -> NameOutcome {
        if let DeviceEvent::Paste(text) = event {
            text.trim().chars().for_each(|letter| self.write(letter));
        }
        match (event.key(), event.menu()) {
            (Some(KeyPress { key: Key::Escape, .. }), _) => return NameOutcome::Cancelled,
            (Some(KeyPress { key: Key::Enter, .. }), _) => return NameOutcome::Saved,
            (Some(KeyPress { key: Key::Backspace, .. }), _) => _ = self.text.pop(),
            (Some(KeyPress { typed: Some(letter), .. }), _) => self.write(letter),
            (_, Some((Device::Pad(_) | Device::Phone(_), action))) => match action {
                MenuAction::Confirm | MenuAction::Start => return NameOutcome::Saved,
                MenuAction::Back | MenuAction::Escape if self.text.is_empty() => {
                    return NameOutcome::Cancelled;
                }
                MenuAction::Back | MenuAction::Escape | MenuAction::Move(Direction::Left) => {
                    _ = self.text.pop()
                }
                MenuAction::Move(Direction::Right) => self.write_dialled(0),
                MenuAction::Move(way) => self.turn_dial(way.delta().1 as isize),
            },
            _ => {}
        }
        NameOutcome::Open
    }

    fn write(&mut self, letter: char) {
        if !letter.is_control() && self.text.chars().count() < LONGEST_NAME {
            self.text += &printable(&letter.to_string());
        }
    }

    fn turn_dial(&mut self, by: isize) {
        let last = self.text.pop().map(|letter| letter.to_ascii_lowercase());
        let place = DIAL.iter().position(|&letter| Some(char::from(letter)) == last);
        self.write_dialled(
            place.map_or(0, |place| (place as isize + by).rem_euclid(DIAL.len() as isize) as usize),
        );
    }

    /// Each word begins with a capital.
    fn write_dialled(&mut self, place: usize) {
        let (letter, begins_word) =
            (char::from(DIAL[place]), self.text.is_empty() || self.text.ends_with([' ', '-']));
        self.write(if begins_word { letter.to_ascii_uppercase() } else { letter });
    }
}
