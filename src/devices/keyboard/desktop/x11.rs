//! Asking the X server whether a key is still down.

use std::env;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{ConnectionExt, GetKeyboardMappingReply};
use x11rb::rust_connection::RustConnection;

use super::KeySource;
use crate::devices::keyboard::report::KeyReport;
use crate::devices::keyboard::{Key, layouts};

/// An X keycode is this much above the key's scan code.
const KEYCODE_OFFSET: u16 = 8;

pub struct XServer {
    connection: RustConnection,
    mapping: GetKeyboardMappingReply,
}

impl XServer {
    /// Only a display on this machine: a forwarded one would put a round trip before every press.
    pub fn connect() -> Option<Self> {
        let display =
            env::var("DISPLAY").ok().filter(|name| name.starts_with(':') || name.starts_with("unix:"))?;
        let (connection, _) = RustConnection::connect(Some(&display)).ok()?;
        Some(Self { mapping: mapping(&connection)?, connection })
    }

    fn follow_changes_of_layout(&mut self) {
        while let Ok(Some(event)) = self.connection.poll_for_event() {
            if let Event::MappingNotify(_) = event
                && let Some(mapping) = mapping(&self.connection)
            {
                self.mapping = mapping;
            }
        }
    }
}

impl KeySource for XServer {
    fn name(&self) -> &'static str {
        "X11"
    }

    /// Under Wayland it sees only the keys of its own windows.
    fn is_likely(&self) -> bool {
        !super::is_over_ssh() && env::var_os("WAYLAND_DISPLAY").is_none()
    }

    fn codes(&mut self, report: &KeyReport) -> Vec<u16> {
        self.follow_changes_of_layout();
        let wanted = keysyms(report.key);
        let first = u16::from(self.connection.setup().min_keycode);
        let keys = self.mapping.keysyms.chunks(usize::from(self.mapping.keysyms_per_keycode).max(1));
        let labelled = (first..).zip(keys).filter(|(_, symbols)| symbols.iter().any(|s| wanted.contains(s)));
        // Older scripts have keysyms of their own, so those letters are found by their place.
        let placed = match (report.key, report.position) {
            (Key::Char(label), Key::Char(place)) if !label.is_ascii() => layouts::scan_code(place),
            _ => None,
        };
        labelled.map(|(code, _)| code).chain(placed.map(|scan| scan + KEYCODE_OFFSET)).collect()
    }

    fn is_down(&mut self, code: u16) -> Option<bool> {
        let state = self.connection.query_keymap().ok()?.reply().ok()?;
        Some(state.keys.get(usize::from(code / 8)).is_some_and(|bits| bits >> (code % 8) & 1 == 1))
    }
}

fn mapping(connection: &RustConnection) -> Option<GetKeyboardMappingReply> {
    let (first, last) = (connection.setup().min_keycode, connection.setup().max_keycode);
    connection.get_keyboard_mapping(first, last.saturating_sub(first).saturating_add(1)).ok()?.reply().ok()
}

/// The key's keysym, and that of its twin on the keypad.
fn keysyms(key: Key) -> [u32; 2] {
    match key {
        Key::Char(c @ '*'..='9') => [c.into(), 0xff80 + u32::from(c)],
        Key::Char(c @ ..='ÿ') => [c.into(); 2],
        Key::Char(c) => [0x0100_0000 + u32::from(c); 2],
        Key::Space => [0x20; 2],
        Key::Enter => [0xff0d, 0xff8d],
        Key::Backspace => [0xff08; 2],
        Key::Tab => [0xff09; 2],
        Key::Escape => [0xff1b; 2],
        Key::Home => [0xff50, 0xff95],
        Key::Left => [0xff51, 0xff96],
        Key::Up => [0xff52, 0xff97],
        Key::Right => [0xff53, 0xff98],
        Key::Down => [0xff54, 0xff99],
        Key::PageUp => [0xff55, 0xff9a],
        Key::PageDown => [0xff56, 0xff9b],
        Key::End => [0xff57, 0xff9c],
        Key::Insert => [0xff63, 0xff9e],
        Key::Delete => [0xffff, 0xff9f],
        Key::Function(number) => [0xffbd + u32::from(number); 2],
    }
}
