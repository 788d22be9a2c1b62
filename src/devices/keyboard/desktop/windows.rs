//! Windows's key state, for terminals whose console makes its releases up.

use winsafe::co::{MAPVK, VK};
use winsafe::{GetAsyncKeyState, MapVirtualKey};

use super::KeySource;
use crate::devices::keyboard::report::KeyReport;
use crate::devices::keyboard::{Key, layouts};

/// Every key that can be bound. Safe code cannot make a `VK` from its number, so it is looked up here.
#[rustfmt::skip]
const KEYS: &[VK] = &[
    VK::CHAR_0, VK::CHAR_1, VK::CHAR_2, VK::CHAR_3, VK::CHAR_4, VK::CHAR_5, VK::CHAR_6, VK::CHAR_7,
    VK::CHAR_8, VK::CHAR_9, VK::CHAR_A, VK::CHAR_B, VK::CHAR_C, VK::CHAR_D, VK::CHAR_E, VK::CHAR_F,
    VK::CHAR_G, VK::CHAR_H, VK::CHAR_I, VK::CHAR_J, VK::CHAR_K, VK::CHAR_L, VK::CHAR_M, VK::CHAR_N,
    VK::CHAR_O, VK::CHAR_P, VK::CHAR_Q, VK::CHAR_R, VK::CHAR_S, VK::CHAR_T, VK::CHAR_U, VK::CHAR_V,
    VK::CHAR_W, VK::CHAR_X, VK::CHAR_Y, VK::CHAR_Z,
    VK::OEM_1, VK::OEM_2, VK::OEM_3, VK::OEM_4, VK::OEM_5, VK::OEM_6, VK::OEM_7, VK::OEM_8, VK::OEM_102,
    VK::OEM_PLUS, VK::OEM_COMMA, VK::OEM_MINUS, VK::OEM_PERIOD,
    VK::NUMPAD0, VK::NUMPAD1, VK::NUMPAD2, VK::NUMPAD3, VK::NUMPAD4, VK::NUMPAD5, VK::NUMPAD6,
    VK::NUMPAD7, VK::NUMPAD8, VK::NUMPAD9, VK::MULTIPLY, VK::ADD, VK::SUBTRACT, VK::DECIMAL, VK::DIVIDE,
    VK::SPACE, VK::RETURN, VK::BACK, VK::TAB, VK::ESCAPE, VK::UP, VK::DOWN, VK::LEFT, VK::RIGHT,
    VK::HOME, VK::END, VK::PRIOR, VK::NEXT, VK::INSERT, VK::DELETE,
    VK::F1, VK::F2, VK::F3, VK::F4, VK::F5, VK::F6, VK::F7, VK::F8, VK::F9, VK::F10, VK::F11, VK::F12,
];

#[derive(Default)]
pub struct Finder {
    found: bool,
}

impl Finder {
    pub fn new_sources(&mut self) -> Vec<Box<dyn KeySource>> {
        if std::mem::replace(&mut self.found, true) { Vec::new() } else { vec![Box::new(KeyState)] }
    }
}

struct KeyState;

impl KeySource for KeyState {
    fn name(&self) -> &'static str {
        "Windows"
    }

    fn codes(&mut self, report: &KeyReport) -> Vec<u16> {
        let key = match report.key {
            Key::Char(label) => return character_codes(label, report),
            Key::Function(number) => return vec![VK::F1.raw() + u16::from(number) - 1],
            Key::Space => VK::SPACE,
            Key::Enter => VK::RETURN,
            Key::Backspace => VK::BACK,
            Key::Tab => VK::TAB,
            Key::Escape => VK::ESCAPE,
            Key::Up => VK::UP,
            Key::Down => VK::DOWN,
            Key::Left => VK::LEFT,
            Key::Right => VK::RIGHT,
            Key::Home => VK::HOME,
            Key::End => VK::END,
            Key::PageUp => VK::PRIOR,
            Key::PageDown => VK::NEXT,
            Key::Insert => VK::INSERT,
            Key::Delete => VK::DELETE,
        };
        vec![key.raw()]
    }

    fn is_down(&mut self, code: u16) -> Option<bool> {
        Some(KEYS.iter().find(|key| key.raw() == code).is_some_and(|&key| GetAsyncKeyState(key)))
    }
}

/// The keys with that label, and then those in its usual places, for a character that needs Shift.
fn character_codes(label: char, report: &KeyReport) -> Vec<u16> {
    let label_of = |code: u16| char::from_u32(MapVirtualKey(code.into(), MAPVK::VK_TO_CHAR)).map(Key::from);
    let labelled = KEYS.iter().map(|key| key.raw()).filter(|&code| label_of(code) == Some(Key::Char(label)));
    let places = report.places().into_iter().filter_map(layouts::scan_code);
    labelled.chain(places.map(|scan| MapVirtualKey(scan.into(), MAPVK::VSC_TO_VK) as u16)).collect()
}
