//! Saving changed settings into the player's file, with everything else in it left as it was.

use std::path::{Path, PathBuf};

use toml_edit::{DocumentMut, InlineTable, Item, Table, TableLike, Value};

use super::file::is_same_entry;
use super::schema::DEFAULTS;
use super::{BUILT_IN, LIMIT, Settings, lists};
use crate::store::FileError;
use crate::store::atomic::SaveLock;
use crate::store::editing::{edit, replace_value};
use crate::text::same_name;

/// One setting's new value.
#[derive(Clone, Debug)]
pub struct SettingChange {
    path: String,
    value: Value,
}

impl SettingChange {
    /// `path` is dotted and spelled as in `config.toml`, such as `sound.volume`.
    pub fn new(path: impl Into<String>, value: impl Into<Value>) -> Self {
        Self { path: path.into(), value: value.into() }
    }

    pub fn list(path: impl Into<String>, words: impl IntoIterator<Item = String>) -> Self {
        Self::new(path, Value::from_iter(words))
    }
}

impl Settings {
    /// Saves `changes` on top of whatever the file holds now, which another copy may have changed.
    ///
    /// # Errors
    /// The file cannot be read or written, or would be wrong afterwards. It is then untouched.
    pub fn save(config: Option<&Path>, changes: &[SettingChange]) -> Result<(), FileError> {
        if changes.is_empty() {
            return Ok(());
        }
        edit(&Self::file(config)?, LIMIT, super::parse, |(file, _)| {
            let mut document = file.toml.document.into_mut();
            for change in changes {
                apply(&mut document, change);
            }
            document
        })
    }

    /// Writes every default, commented, and returns where.
    ///
    /// # Errors
    /// A file is there already, or cannot be written.
    pub fn write_defaults(config: Option<&Path>) -> Result<PathBuf, FileError> {
        let path = Self::file(config)?;
        let vacant = || match path.symlink_metadata() {
            Ok(_) => {
                Err(FileError::new(&path, "it already exists, and was left alone; edit it, or move it away"))
            }
            Err(_) => Ok(()),
        };
        vacant()?;
        let lock = SaveLock::take(&path)?;
        vacant()?;
        lock.commit(BUILT_IN.as_bytes()).map(|()| path)
    }
}

fn apply(document: &mut DocumentMut, change: &SettingChange) {
    let names: Vec<&str> = change.path.split('.').collect();
    match find(document.as_table_mut(), &names) {
        Some(item) => {
            let value = match (item.as_array(), change.value.as_array()) {
                (Some(old), Some(new)) => lists::rewrite(old, new, |a, b| is_same_entry(&change.path, a, b)),
                _ => change.value.clone(),
            };
            replace_value(item, value);
        }
        None => {
            // Comments that end the file belong to what is above them, not to a new section.
            let sections_before = document.len();
            insert(document.as_item_mut(), DEFAULTS.as_item(), &names, change.value.clone());
            if document.len() > sections_before {
                keep_closing_comments_above(document, &names);
            }
        }
    }
}

/// The value at `names`, however the player spelled them.
fn find<'a>(table: &'a mut dyn TableLike, names: &[&str]) -> Option<&'a mut Item> {
    let (name, rest) = names.split_first()?;
    let mut spellings = table.iter_mut().filter(|(key, _)| same_name(key, name));
    spellings.find_map(
        |(_, item)| if rest.is_empty() { Some(item) } else { find(item.as_table_like_mut()?, rest) },
    )
}

/// Adds a value, and any missing sections in the style that the built-in file uses for them.
fn insert(section: &mut Item, default: &Item, names: &[&str], value: Value) {
    let inside_braces = section.is_inline_table();
    let (Some(table), Some((&name, rest))) = (section.as_table_like_mut(), names.split_first()) else {
        return;
    };
    // The space before a closing brace would otherwise end up before the new comma.
    let adding = inside_braces && table.iter().all(|(key, _)| !same_name(key, name));
    if let Some(last) = table.iter_mut().last().and_then(|(_, item)| item.as_value_mut()).filter(|_| adding)
        && last.decor().suffix().is_some_and(|suffix| suffix.as_str() == Some(" "))
    {
        last.decor_mut().set_suffix("");
    }
    if rest.is_empty() {
        table.insert(name, Item::Value(value));
        return;
    }
    let spelled =
        table.iter().map(|(key, _)| key).find(|key| same_name(key, name)).unwrap_or(name).to_owned();
    let inner = table.entry(&spelled).or_insert_with(|| {
        if inside_braces || default[name].is_inline_table() {
            return InlineTable::new().into();
        }
        let mut table = Table::new();
        table.set_implicit(true);
        Item::Table(table)
    });
    insert(inner, &default[name], rest, value);
}

fn keep_closing_comments_above(document: &mut DocumentMut, names: &[&str]) {
    let comments = document.trailing().as_str().unwrap_or("").trim_end().to_owned();
    let mut heading = document.as_table_mut();
    for name in names {
        if !heading.get(name).is_some_and(Item::is_table) {
            break;
        }
        heading = heading[name].as_table_mut().expect("it was just seen to be a table");
    }
    if !comments.is_empty() {
        heading.decor_mut().set_prefix(format!("{comments}\n\n"));
        document.set_trailing("");
    }
}
