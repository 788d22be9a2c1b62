//! The values in a player's settings file, checked and respelled as the built-in file would have them.

use std::path::Path;

use strum::VariantArray;
use toml_edit::{Array, Item, TableLike, Value};

use super::schema::{self, DEFAULTS, ValueKind};
use super::{FORMAT, LONGEST_NAME, Settings, unplayable};
use crate::devices::keyboard::Key;
use crate::devices::pads::{MOST_SETUPS, PadButton, check_setup};
use crate::store::editing::replace_value;
use crate::store::toml_file::{Span, TomlFile};
use crate::store::{FileError, FileWarning};
use crate::text::{choose, nearest, printable, quoted, same_name};

/// The most keys or buttons for one action.
const LONGEST_LIST: usize = 16;

pub struct SettingsFile {
    pub toml: TomlFile,
    values: Vec<Setting>,
}

struct Setting {
    path: String,
    kind: ValueKind,
    value: Value,
    span: Span,
}

impl SettingsFile {
    pub fn parse(path: &Path, text: String) -> Result<Self, FileError> {
        let toml = TomlFile::parse(path, text, FORMAT)?;
        let mut values = Vec::new();
        collect(&toml, "", toml.document.as_table(), DEFAULTS.as_table(), &mut values)?;
        Ok(Self { toml, values })
    }

    /// The built-in file with these values in it.
    pub fn merged(&self) -> String {
        let mut document = DEFAULTS.clone();
        for Setting { path, value, .. } in &self.values {
            let item = path.split('.').fold(document.as_item_mut(), |item, name| &mut item[name]);
            replace_value(item, value.clone());
        }
        document.to_string()
    }

    pub fn warnings(&self) -> impl Iterator<Item = FileWarning> {
        self.values.iter().filter_map(|Setting { path, kind, value, span }| {
            let message = unplayable::describe(path, kind, value.as_array()?)?;
            Some(self.toml.error(span.clone(), message).into_warning())
        })
    }

    /// # Errors
    /// Values that are each good, and wrong together.
    pub fn settings(&self) -> Result<Settings, FileError> {
        let settings: Settings =
            toml::from_str(&self.merged()).map_err(|error| self.toml.error(None, error.message()))?;
        match super::clashes::first(&settings) {
            None => Ok(settings),
            Some(clash) => {
                let involved = self.values.iter().filter(|value| clash.paths.contains(&value.path));
                let last = involved.filter_map(|value| value.span.clone()).max_by_key(|span| span.start);
                Err(self.toml.error(last, clash.message))
            }
        }
    }
}

fn collect(
    toml: &TomlFile,
    section: &str,
    table: &dyn TableLike,
    defaults: &'static dyn TableLike,
    values: &mut Vec<Setting>,
) -> Result<(), FileError> {
    for (name, key, item) in toml.entries(table, |typed| schema::recognise(section, defaults, typed))? {
        let path = schema::joined(section, name);
        let default = defaults.get(name).expect("the name was found there");
        if let Some(inner_defaults) = default.as_table_like() {
            let not_a_section = || toml.mistyped(&path, item, &format!("lines of its own under [{path}]"));
            collect(toml, &path, item.as_table_like().ok_or_else(not_a_section)?, inner_defaults, values)?;
        } else if let Some(first) = values.iter().find(|value| value.path == path) {
            return Err(toml.twice(&path, first.span.clone(), key.span()));
        } else if path != "format" {
            let kind = default.as_value().and_then(|value| schema::kind_of(&path, value));
            let kind = kind.expect("every setting has a kind");
            let value = checked(toml, &path, item, &kind)?;
            values.push(Setting { path, kind, value, span: item.span() });
        }
    }
    Ok(())
}

fn checked(toml: &TomlFile, path: &str, item: &Item, kind: &ValueKind) -> Result<Value, FileError> {
    match kind {
        ValueKind::Flag => {
            let flag = item.as_bool().map(Value::from);
            flag.ok_or_else(|| toml.mistyped(path, item, "true or false, without quotes"))
        }
        ValueKind::Number(range) => toml.number(path, item, range.clone()).map(Value::from),
        ValueKind::Choice(choices) => word(toml, path, item, |typed| choose(path, typed, choices)),
        ValueKind::Name => word(toml, path, item, player_name),
        ValueKind::Keys => list(toml, path, item, LONGEST_LIST, key_name),
        ValueKind::PadButtons => list(toml, path, item, LONGEST_LIST, pad_button_name),
        ValueKind::PadSetups => {
            list(toml, path, item, MOST_SETUPS, |line| check_setup(line).map(|()| line.to_owned()))
        }
    }
}

/// A number stands for its digits, as in `colours = 256` or the key `1`.
fn word(
    toml: &TomlFile,
    path: &str,
    item: &Item,
    respell: impl Fn(&str) -> Result<String, String>,
) -> Result<Value, FileError> {
    let typed = match item.as_integer() {
        Some(number) => &number.to_string(),
        None => toml.string(path, item)?,
    };
    respell(typed).map(Value::from).map_err(|message| toml.error(item.span(), message))
}

/// One word stands for a list of one.
fn list(
    toml: &TomlFile,
    path: &str,
    item: &Item,
    longest: usize,
    respell: impl Fn(&str) -> Result<String, String>,
) -> Result<Value, FileError> {
    let words: Result<Array, _> = match item.as_array() {
        Some(array) if array.len() > longest => {
            let message = format!("{path} has {} entries; keep at most {longest}", array.len());
            return Err(toml.error(item.span(), message));
        }
        Some(array) => {
            array.iter().map(|one| word(toml, path, &Item::Value(one.clone()), &respell)).collect()
        }
        None => [word(toml, path, item, &respell)].into_iter().collect(),
    };
    words.map(Value::Array)
}

/// Whether two entries of the list at `path` are spellings of one key or button.
pub fn is_same_entry(path: &str, a: &Value, b: &Value) -> bool {
    if path == "pads.setups" {
        return a.as_str() == b.as_str();
    }
    let respell = if path.starts_with("pads.") { pad_button_name } else { key_name };
    let proper = |entry: &Value| match entry.as_integer() {
        Some(number) => respell(&number.to_string()).ok(),
        None => respell(entry.as_str()?).ok(),
    };
    proper(a) == proper(b)
}

fn player_name(typed: &str) -> Result<String, String> {
    match typed.trim().chars().count() {
        1..=LONGEST_NAME => Ok(printable(typed.trim())),
        length => Err(format!("this name has {length} characters; give one of 1 to {LONGEST_NAME}")),
    }
}

/// A button goes by its position, or by any maker's label for it.
fn pad_button_name(typed: &str) -> Result<String, String> {
    let spellings = |button: PadButton| {
        std::iter::once(button.to_string()).chain(button.labels().iter().map(|&label| label.to_owned()))
    };
    let buttons = PadButton::VARIANTS.iter().copied();
    if let Some(button) =
        buttons.clone().find(|&button| spellings(button).any(|name| same_name(&name, typed)))
    {
        return Ok(button.to_string());
    }
    // A single letter is as near to one label as to any other.
    let guess = nearest(typed, buttons.clone().flat_map(spellings)).filter(|_| typed.chars().count() > 1);
    Err(format!(
        "unknown pad button {}; {}a label such as A, LB, R2 or Cross, or one of {}",
        quoted(typed),
        guess.map_or("write ".to_owned(), |name| format!("did you mean \"{name}\"? Write ")),
        buttons.map(|button| button.to_string()).collect::<Vec<_>>().join(", ")
    ))
}

fn key_name(typed: &str) -> Result<String, String> {
    // No key's name is this long, and the message repeats what was typed.
    const TOO_LONG: usize = 40;
    typed.chars().take(TOO_LONG).collect::<String>().parse().map(Key::name)
}
