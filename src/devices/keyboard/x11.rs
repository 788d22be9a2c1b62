//! Asking the X server whether a key is still down.

use std::env;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{ConnectionExt, GetKeyboardMappingReply};
use x11rb::rust_connection::RustConnection;

use super::Key;
use super::report::KeyReport;

/// The first keycode of each row of a PC keyboard, and the row under a US layout.
const ROWS: [(usize, &str); 4] =
    [(10, "1234567890-="), (24, "qwertyuiop[]"), (38, "asdfghjkl;'`"), (51, "\\zxcvbnm,./")];

pub struct Server {
    connection: RustConnection,
    mapping: GetKeyboardMappingReply,
    /// Over ssh the display has another keyboard, and under Wayland it sees only its own windows' keys.
    pub likely_ours: bool,
}

impl Server {
    /// Only a display on this machine: a forwarded one would put a round trip before every press.
    pub fn connect() -> Option<Self> {
        let display =
            env::var("DISPLAY").ok().filter(|name| name.starts_with(':') || name.starts_with("unix:"))?;
        let (connection, _) = RustConnection::connect(Some(&display)).ok()?;
        let likely_ours =
            ["SSH_CONNECTION", "WAYLAND_DISPLAY"].iter().all(|name| env::var_os(name).is_none());
        Some(Self { mapping: mapping(&connection)?, connection, likely_ours })
    }

    /// A server that has gone sees nothing down, and so is soon given up.
    pub fn is_down(&mut self, report: &KeyReport) -> Option<bool> {
        let state = self.connection.query_keymap().ok().and_then(|cookie| cookie.reply().ok());
        let Some(state) = state else { return Some(false) };
        while let Ok(Some(event)) = self.connection.poll_for_event() {
            if let Event::MappingNotify(_) = event {
                self.mapping = mapping(&self.connection)?;
            }
        }
        Some(
            self.keycodes(report)
                .any(|code| state.keys.get(code / 8).is_some_and(|bits| bits >> (code % 8) & 1 == 1)),
        )
    }

    /// Every key that could have typed this.
    fn keycodes(&self, report: &KeyReport) -> impl Iterator<Item = usize> {
        let wanted = keysyms(report.key);
        let first = usize::from(self.connection.setup().min_keycode);
        let keys = self.mapping.keysyms.chunks(usize::from(self.mapping.keysyms_per_keycode).max(1));
        let labelled =
            (first..).zip(keys).filter(move |(_, symbols)| symbols.iter().any(|s| wanted.contains(s)));
        // Older scripts have keysyms of their own, so those letters are found by their place.
        let placed = match (report.key, report.position) {
            (Key::Char(label), Key::Char(place)) if !label.is_ascii() => {
                ROWS.iter().find_map(|(first, row)| Some(first + row.find(place)?))
            }
            _ => None,
        };
        labelled.map(|(code, _)| code).chain(placed)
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
