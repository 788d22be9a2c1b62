//! Which settings exist and what each accepts, learned from the built-in `config.toml`.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use strum::VariantArray;
use toml_edit::{DocumentMut, Item, TableLike, Value};

use super::{BUILT_IN, DEFAULT_RESOLVER};
use crate::devices::keyboard::ModeChoice;
use crate::game::Difficulty;
use crate::intent::{Resolver, Scheme};
use crate::text::{likeness, quoted, same_name};
use crate::view::Colours;

pub static DEFAULTS: LazyLock<DocumentMut> =
    LazyLock::new(|| BUILT_IN.parse().expect("the built-in settings are valid"));

pub enum ValueKind {
    Flag,
    Number(RangeInclusive<i64>),
    Choice(Vec<String>),
    Name,
    Keys,
    PadButtons,
    PadSetups,
}

/// What the setting at a dotted `path` accepts, or `None` if `config.toml` does not say.
pub fn kind_of(path: &str, default: &Value) -> Option<ValueKind> {
    fn names<T: VariantArray + ToString>() -> Vec<String> {
        T::VARIANTS.iter().map(T::to_string).collect()
    }
    Some(match (&path.split('.').collect::<Vec<_>>()[..], default) {
        (_, Value::Boolean(_)) => ValueKind::Flag,
        (_, Value::Integer(_)) => ValueKind::Number(stated_range(default)?),
        (["keyboard", ..], Value::Array(_)) => ValueKind::Keys,
        (["pads", "setups"], _) => ValueKind::PadSetups,
        (["pads", _], Value::Array(_)) => ValueKind::PadButtons,
        (["players", _, "name"], _) => ValueKind::Name,
        (["players", _, "resolver"], _) => {
            ValueKind::Choice([vec![DEFAULT_RESOLVER.to_owned()], names::<Resolver>()].concat())
        }
        (["controls", "resolver"], _) => ValueKind::Choice(names::<Resolver>()),
        (["keyboard", "mode"], _) => ValueKind::Choice(names::<ModeChoice>()),
        (["keyboard", "fallback"], _) => ValueKind::Choice(names::<Scheme>()),
        (["view", "colours"], _) => ValueKind::Choice(names::<Colours>()),
        (["rules", "difficulty"], _) => ValueKind::Choice(names::<Difficulty>()),
        _ => return None,
    })
}

/// The `# A to B` after a number.
fn stated_range(number: &Value) -> Option<RangeInclusive<i64>> {
    let comment = number.decor().suffix()?.as_str()?.trim().strip_prefix('#')?;
    let (least, most) = comment.trim().split_once(" to ")?;
    Some(least.parse().ok()?..=most.parse().ok()?)
}

pub fn joined(section: &str, name: &str) -> String {
    if section.is_empty() { name.to_owned() } else { format!("{section}.{name}") }
}

/// Every setting and section, by dotted path, in the order of the file.
pub fn all_paths() -> Vec<(String, &'static Item)> {
    fn walk(section: &str, table: &'static dyn TableLike, found: &mut Vec<(String, &'static Item)>) {
        for (name, item) in table.iter() {
            let path = joined(section, name);
            found.push((path.clone(), item));
            if let Some(inner) = item.as_table_like() {
                walk(&path, inner, found);
            }
        }
    }
    let mut found = Vec::new();
    walk("", DEFAULTS.as_table(), &mut found);
    found
}

/// The proper spelling of `typed` among a section's defaults, or a message with the nearest known name.
pub fn recognise(
    section: &str,
    defaults: &'static dyn TableLike,
    typed: &str,
) -> Result<&'static str, String> {
    if let Some((name, _)) = defaults.iter().find(|(name, _)| same_name(name, typed)) {
        return Ok(name);
    }
    let unknown = quoted(&joined(section, typed));
    if section == "players" && typed.parse::<u64>().is_ok() {
        return Err(format!("unknown setting {unknown}; the seats are 1 to {}", defaults.len()));
    }
    // A name from another section must be clearly nearer to win, as when it was put under the wrong heading.
    const SAME_SECTION_BONUS: f64 = 0.15;
    let all_paths = all_paths();
    let scored = all_paths.iter().map(|(path, _)| {
        let (parent, name) = path.rsplit_once('.').unwrap_or(("", path));
        (likeness(typed, name) + if parent == section { SAME_SECTION_BONUS } else { 0.0 }, parent, name)
    });
    let (_, parent, name) = scored.min_by(|a, b| b.0.total_cmp(&a.0)).expect("there are settings");
    let place = match parent {
        _ if parent == section => String::new(),
        "" => ", at the top level".to_owned(),
        _ => format!(", under [{parent}]"),
    };
    Err(format!("unknown setting {unknown}; did you mean \"{name}\"{place}?"))
}
