//! macOS's key state, which it gives only to a terminal that has the Input Monitoring permission.

use objc2_core_graphics::{CGEventSource, CGEventSourceStateID, CGPreflightListenEventAccess};

use super::KeySource;
use crate::devices::keyboard::Key;
use crate::devices::keyboard::report::KeyReport;

/// What a US layout has on each virtual key code from 0. A space is a key that types no character.
const PLACES: &str = "asdfhgzxcv bqweryt123465=97-80]ou[ip lj'k;\\,/nm.  `";
/// The keypad, from [`FIRST_KEYPAD_CODE`].
const KEYPAD: &str = ". * +     /  -  =01234567 89";
const FIRST_KEYPAD_CODE: u16 = 65;
const FUNCTION_KEYS: [u16; 12] = [122, 120, 99, 118, 96, 97, 98, 100, 101, 109, 103, 111];

/// It shows no prompt. The key state is not touched without the permission, in case that would.
pub fn is_allowed() -> bool {
    CGPreflightListenEventAccess()
}

#[derive(Default)]
pub struct Finder {
    found: bool,
}

impl Finder {
    pub fn new_sources(&mut self) -> Vec<Box<dyn KeySource>> {
        if self.found || !is_allowed() {
            return Vec::new();
        }
        self.found = true;
        vec![Box::new(KeyState)]
    }
}

struct KeyState;

impl KeySource for KeyState {
    fn name(&self) -> &'static str {
        "macOS"
    }

    fn codes(&mut self, report: &KeyReport) -> Vec<u16> {
        match report.key {
            Key::Char(label) => {
                let keypad = KEYPAD.find(label).map(|index| FIRST_KEYPAD_CODE + index as u16);
                let places = report.places().into_iter().filter_map(|place| PLACES.find(place));
                places.map(|code| code as u16).chain(keypad).collect()
            }
            Key::Space => vec![49],
            Key::Enter => vec![36, 76],
            Key::Backspace => vec![51],
            Key::Tab => vec![48],
            Key::Escape => vec![53],
            Key::Up => vec![126],
            Key::Down => vec![125],
            Key::Left => vec![123],
            Key::Right => vec![124],
            Key::Home => vec![115],
            Key::End => vec![119],
            Key::PageUp => vec![116],
            Key::PageDown => vec![121],
            Key::Insert => vec![114],
            Key::Delete => vec![117],
            Key::Function(number) => Vec::from_iter(FUNCTION_KEYS.get(usize::from(number) - 1).copied()),
        }
    }

    fn is_down(&mut self, code: u16) -> Option<bool> {
        Some(CGEventSource::key_state(CGEventSourceStateID::CombinedSessionState, code))
    }
}
