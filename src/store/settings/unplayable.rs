//! Bindings that are accepted, but that leave a player unable to do something.

use toml_edit::Array;

use super::schema::ValueKind;
use crate::devices::keyboard::Key;

/// A lone player still has their half's own fire keys, and most pads need no set-up.
pub const MAY_BE_EMPTY: [&str; 2] = ["keyboard.lone_fire", "pads.setups"];

/// What is wrong with the keys or buttons of the setting at `path`, if anything.
pub fn describe(path: &str, kind: &ValueKind, bound: &Array) -> Option<String> {
    let action = path.rsplit('.').next().unwrap_or(path);
    let verb = if ["up", "down", "left", "right"].contains(&action) { "go " } else { "" };
    let symbols: Vec<char> = match kind {
        ValueKind::Keys => bound.iter().filter_map(|name| untypeable(name.as_str()?.parse().ok()?)).collect(),
        _ => Vec::new(),
    };
    let (who, control) =
        if matches!(kind, ValueKind::Keys) { ("that player", "key") } else { ("pads", "button") };
    let is_unplayable = symbols.len() == bound.len() && !MAY_BE_EMPTY.contains(&path);
    let effect = if is_unplayable { format!(", so {who} cannot {verb}{action}") } else { String::new() };
    match symbols.first() {
        Some(&symbol) => Some(format!(
            "{path} has \"{}\", which no key types{effect}; write the key's name, such as \"{}\"",
            symbol.escape_debug(),
            pictured_key(symbol).name()
        )),
        None => is_unplayable.then(|| format!("{path} has no {control}{effect}; give it one in Options")),
    }
}

/// Arrows, key-cap signs, shapes, emoji and invisible characters can be pasted, but are on no layout.
fn untypeable(key: Key) -> Option<char> {
    let Key::Char(c) = key else { return None };
    matches!(c,
        '\u{200b}' | '\u{2060}' | '\u{2190}'..='\u{21ff}' | '\u{2300}'..='\u{2bff}' | '\u{e000}'..='\u{f8ff}'
        | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffe9}'..='\u{ffff}' | '\u{1f000}'..='\u{1faff}'
    )
    .then_some(c)
}

/// The key that a symbol most likely stands for.
fn pictured_key(symbol: char) -> Key {
    let pictures = [
        ("↑⬆▲△⇡", Key::Up),
        ("↓⬇▼▽⇣", Key::Down),
        ("←⬅◀◄◁⇠", Key::Left),
        ("→➡⮕▶►▷⇢", Key::Right),
        ("⏎↵↩⌤", Key::Enter),
        ("⌫", Key::Backspace),
        ("⌦", Key::Delete),
        ("⇥↹", Key::Tab),
    ];
    pictures.into_iter().find(|(symbols, _)| symbols.contains(symbol)).map_or(Key::Space, |(_, key)| key)
}
