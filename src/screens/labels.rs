//! What each device's buttons are called, for the screens to show.

use super::Context;
use crate::devices::keyboard::{Key, KeySet};
use crate::devices::pads::{PadId, PadLabels};
use crate::devices::{Device, TerminalId};
use crate::intent::Button;

const UNBOUND: &str = "none";
/// For a guest who is watching.
pub const NEXT_IN_LINE: &str = "The table is full: you get the next free seat";

/// What works a menu.
pub struct MenuKeys {
    pub up_down: &'static str,
    pub left_right: &'static str,
    pub confirm: &'static str,
    pub back: &'static str,
    pub pause: &'static str,
    /// What moves a match on, from its briefing or a result.
    pub go_on: &'static str,
}

impl MenuKeys {
    /// Those of the device that was used last.
    pub fn of(cx: &Context) -> Self {
        Self::on(cx.viewer.last_device, cx)
    }

    pub fn on(device: Device, cx: &Context) -> Self {
        let (confirm, back, pause) = match device {
            Device::Keys(..) => ("Enter", "Esc", "Esc"),
            Device::Pad(pad) => {
                let labels = cx.party.devices.pads.labels(pad);
                (labels.confirm, labels.back, labels.pause)
            }
            Device::Phone(_) => ("OK", "Back", "Pause"),
        };
        // On a Nintendo pad, fire is the button that goes back.
        let go_on = if matches!(device, Device::Pad(_)) { confirm } else { "Fire" };
        Self { up_down: "↑↓", left_right: "←→", confirm, back, pause, go_on }
    }
}

/// What plays a marine.
pub struct PlayKeys {
    pub moves: String,
    pub fire: String,
    pub leap: String,
}

impl PlayKeys {
    pub fn of(device: Device, cx: &Context) -> Self {
        match device {
            Device::Keys(terminal, set) => Self::of_keyboard(terminal, set, cx),
            Device::Pad(pad) => {
                let PadLabels { moves, fire, leap, .. } = cx.party.devices.pads.labels(pad);
                Self { moves: moves.into(), fire: fire.into(), leap: leap.into() }
            }
            Device::Phone(_) => Self { moves: "Stick".into(), fire: "FIRE".into(), leap: "LEAP".into() },
        }
    }

    fn of_keyboard(terminal: TerminalId, set: KeySet, cx: &Context) -> Self {
        let keyboard = &cx.party.settings.keyboard;
        let first = |button| keyboard.bindings(set).keys(button).first().copied();
        let label = |key: Option<Key>| key.map_or(UNBOUND.to_owned(), |key| key.to_string());
        let moves = match [Button::Up, Button::Left, Button::Down, Button::Right].map(first) {
            [Some(Key::Up), Some(Key::Left), Some(Key::Down), Some(Key::Right)] => "Arrows".to_owned(),
            keys if keys.iter().all(|key| matches!(key, Some(Key::Char(_)))) => keys.map(label).concat(),
            keys => keys.map(label).join(" "),
        };
        // A full stop is hard to see in a line of text, so the arrows' lone player is told of Space.
        let alone = set == KeySet::Arrows && cx.party.seats.lone_keyboard(terminal) == Some(set);
        let fire = keyboard.lone_fire.first().copied().filter(|_| alone).or(first(Button::Fire));
        Self { moves, fire: bracketed(label(fire)), leap: bracketed(label(first(Button::Leap))) }
    }

    pub fn hints(&self) -> [(&str, &str); 3] {
        [(&self.moves, "move"), (&self.fire, "fire"), (&self.leap, "leap")]
    }
}

/// Punctuation has to look like a key.
fn bracketed(label: String) -> String {
    if label.chars().all(|symbol| symbol.is_ascii_punctuation()) { format!("[{label}]") } else { label }
}

/// The pad that was used last, or else the likeliest to be picked up.
pub fn pad_in_hand(cx: &Context) -> PadId {
    match cx.viewer.last_device {
        Device::Pad(pad) => pad,
        _ => {
            let connected = cx.party.devices.pads.connected();
            connected.iter().min_by_key(|pad| pad.layout.origin.is_guess()).map_or(PadId(0), |pad| pad.id)
        }
    }
}

pub fn labels_in_hand(cx: &Context) -> PadLabels {
    cx.party.devices.pads.labels(pad_in_hand(cx))
}

/// The button that joins, on the pads that have yet to.
pub fn joining_button(cx: &Context) -> &'static str {
    let connected = cx.party.devices.pads.connected();
    let waiting = connected
        .iter()
        .filter(|pad| !pad.layout.is_doubtful() && cx.party.seats.seat_of(Device::Pad(pad.id)).is_none());
    let labels: Vec<_> = waiting.map(|pad| pad.layout.labels.fire).collect();
    match labels[..] {
        [] => labels_in_hand(cx).fire,
        [first, ..] if labels.iter().all(|&label| label == first) => first,
        _ => "Fire",
    }
}

pub fn device_label(device: Device) -> String {
    match device {
        Device::Keys(_, KeySet::Wasd) => "WASD".to_owned(),
        Device::Keys(_, KeySet::Arrows) => "arrow keys".to_owned(),
        Device::Pad(pad) => format!("pad {}", pad.0 + 1),
        Device::Phone(_) => "phone".to_owned(),
    }
}
