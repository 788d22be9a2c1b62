//! Linux's input devices, where the player may read them. They work under Wayland and on the console.
//!
//! Only a device's present state is asked for. Its stream of events, which has every key, is never read.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::os::unix::fs::DirEntryExt;
use std::path::PathBuf;

use evdevil::Evdev;
use evdevil::event::Key as Code;

use super::KeySource;
use crate::devices::keyboard::report::KeyReport;
use crate::devices::keyboard::{Key, layouts};

const FOLDER: &str = "/dev/input";
/// From Esc to Delete. Mice and pads have only higher codes.
const KEYBOARD_CODES: std::ops::RangeInclusive<u16> = 1..=111;
const KEYPAD: [(char, u16); 15] = [
    ('0', 82),
    ('1', 79),
    ('2', 80),
    ('3', 81),
    ('4', 75),
    ('5', 76),
    ('6', 77),
    ('7', 71),
    ('8', 72),
    ('9', 73),
    ('.', 83),
    ('/', 98),
    ('*', 55),
    ('-', 74),
    ('+', 78),
];

/// A node's path and inode. A device that is plugged in again may get the path back, but not the inode.
type NodeId = (PathBuf, u64);

#[derive(Default)]
pub struct Finder {
    opened: BTreeSet<NodeId>,
}

impl Finder {
    pub fn new_sources(&mut self) -> Vec<Box<dyn KeySource>> {
        let mut found: Vec<Box<dyn KeySource>> = Vec::new();
        for node in nodes() {
            if !self.opened.contains(&node)
                && let Ok(device) = Evdev::open(&node.0)
                && let Ok(keys) = device.supported_keys()
            {
                self.opened.insert(node);
                if keys.iter().any(|key| KEYBOARD_CODES.contains(&key.raw())) {
                    found.push(Box::new(EventDevice(device)));
                }
            }
        }
        found
    }
}

pub fn is_refused() -> bool {
    nodes().any(|(path, _)| File::open(path).is_err_and(|error| error.kind() == ErrorKind::PermissionDenied))
}

fn nodes() -> impl Iterator<Item = NodeId> {
    let entries = fs::read_dir(FOLDER).into_iter().flatten().flatten();
    let events = entries.filter(|entry| entry.file_name().as_encoded_bytes().starts_with(b"event"));
    events.map(|entry| (entry.path(), entry.ino()))
}

struct EventDevice(Evdev);

impl KeySource for EventDevice {
    fn name(&self) -> &'static str {
        "evdev"
    }

    fn codes(&mut self, report: &KeyReport) -> Vec<u16> {
        codes(report)
    }

    fn is_down(&mut self, code: u16) -> Option<bool> {
        Some(self.0.key_state().ok()?.contains(Code::from_raw(code)))
    }
}

/// A named key's second code is that of its twin on the keypad.
fn codes(report: &KeyReport) -> Vec<u16> {
    match report.key {
        Key::Char(label) => {
            let keypad = KEYPAD.iter().filter(|&&(c, _)| c == label).map(|&(_, code)| code);
            report.places().into_iter().filter_map(layouts::scan_code).chain(keypad).collect()
        }
        Key::Space => vec![57],
        Key::Enter => vec![28, 96],
        Key::Backspace => vec![14],
        Key::Tab => vec![15],
        Key::Escape => vec![1],
        Key::Up => vec![103, 72],
        Key::Down => vec![108, 80],
        Key::Left => vec![105, 75],
        Key::Right => vec![106, 77],
        Key::Home => vec![102, 71],
        Key::End => vec![107, 79],
        Key::PageUp => vec![104, 73],
        Key::PageDown => vec![109, 81],
        Key::Insert => vec![110, 82],
        Key::Delete => vec![111, 83],
        Key::Function(number @ ..=10) => vec![58 + u16::from(number)],
        Key::Function(number) => vec![76 + u16::from(number)],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::devices::keyboard::report::KeyMotion;

    #[test]
    fn a_key_is_looked_for_wherever_a_common_layout_puts_it() {
        for (name, expected) in [
            ("w", &[Code::KEY_W, Code::KEY_Z, Code::KEY_COMMA][..]),
            ("ц", &[Code::KEY_W]),
            ("z", &[Code::KEY_Z, Code::KEY_W, Code::KEY_Y, Code::KEY_SLASH]),
            (".", &[Code::KEY_DOT, Code::KEY_COMMA, Code::KEY_E, Code::KEY_SLASH, Code::KEY_KPDOT]),
            ("enter", &[Code::KEY_ENTER, Code::KEY_KPENTER]),
            ("left", &[Code::KEY_LEFT, Code::KEY_KP4]),
            ("pagedown", &[Code::KEY_PAGEDOWN, Code::KEY_KP3]),
            ("f10", &[Code::KEY_F10]),
            ("f11", &[Code::KEY_F11]),
        ] {
            let found = codes(&KeyReport::new(name.parse().unwrap(), KeyMotion::Typed));
            assert_eq!(found.into_iter().map(Code::from_raw).collect::<Vec<_>>(), expected, "{name}");
        }
    }
}
