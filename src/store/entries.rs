//! Lists of entries in a TOML file, written as `[[name]]` or as `name = [{ ... }]`, in any letter case.

use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, TableLike, Value};

use super::FileError;
use super::editing::replace_value;
use super::toml_file::{Span, TomlFile};
use crate::text::{choose, printable, same_name};

/// An entry, and where it stands.
pub type Entry<'a> = (&'a dyn TableLike, Span);

pub fn entries_of<'a>(toml: &TomlFile, section: &str, item: &'a Item) -> Result<Vec<Entry<'a>>, FileError> {
    let entries = match item {
        Item::ArrayOfTables(tables) => Some(tables.iter().map(|table| (table as _, table.span())).collect()),
        _ => item.as_array().and_then(|list| {
            list.iter().map(|value| Some((value.as_inline_table()? as _, value.span()))).collect()
        }),
    };
    entries.ok_or_else(|| toml.mistyped(section, item, &format!("entries that each begin [[{section}]]")))
}

pub fn fields<'a>(
    toml: &TomlFile,
    (table, span): Entry<'a>,
    known: &[&'static str],
    optional: &[&str],
) -> Result<Vec<(&'static str, &'a Item)>, FileError> {
    let found = toml.entries(table, |name| choose("field", name, known))?;
    let mut required = known.iter().filter(|name| !optional.contains(name));
    match required.find(|&&name| found.iter().all(|field| field.0 != name)) {
        Some(name) => {
            Err(toml.error(span, format!("this entry has no {name}; add that line, or delete the entry")))
        }
        None => Ok(found.into_iter().map(|(name, _, item)| (name, item)).collect()),
    }
}

pub fn count(toml: &TomlFile, field: &str, item: &Item) -> Result<u32, FileError> {
    Ok(toml.number(field, item, 0..=u32::MAX.into())? as u32)
}

/// A date or a number needs no quotes.
pub fn word(toml: &TomlFile, field: &str, item: &Item) -> Result<String, FileError> {
    match item.as_value() {
        Some(Value::Datetime(date)) => Ok(date.value().to_string()),
        Some(Value::Integer(number)) => Ok(number.value().to_string()),
        _ => toml.string(field, item).map(printable),
    }
}

/// One word stands for a list of one.
pub fn words(toml: &TomlFile, field: &str, item: &Item) -> Result<Vec<String>, FileError> {
    match item.as_array() {
        Some(list) => list.iter().map(|one| word(toml, field, &Item::Value(one.clone()))).collect(),
        None => Ok(vec![word(toml, field, item)?]),
    }
}

/// The item called `name`, however the player spelled it.
pub fn find_or_add<'a>(table: &'a mut dyn TableLike, name: &str, empty: Item) -> &'a mut Item {
    let spelled =
        table.iter().map(|(key, _)| key).find(|key| same_name(key, name)).unwrap_or(name).to_owned();
    if !table.contains_key(&spelled) {
        table.insert(&spelled, empty);
    }
    table.get_mut(&spelled).expect("it was there, or has just been added")
}

/// The list that holds a section's entry number `index`, and its index there. Each spelling of the
/// section's name is a list of its own.
fn find_list<'a>(
    document: &'a mut DocumentMut,
    section: &str,
    mut index: usize,
) -> Option<(&'a mut Item, usize)> {
    for (_, list) in document.iter_mut().filter(|(name, _)| same_name(name, section)) {
        let length =
            list.as_array_of_tables().map(ArrayOfTables::len).or(list.as_array().map(|list| list.len()))?;
        if index < length {
            return Some((list, index));
        }
        index -= length;
    }
    None
}

pub fn push_entry(document: &mut DocumentMut, section: &str, entry: Table) {
    // The last spelling, so that no earlier entry's index changes.
    let spelled = document.iter().map(|(key, _)| key).filter(|key| same_name(key, section)).last();
    let spelled = spelled.unwrap_or(section).to_owned();
    match document.entry(&spelled).or_insert_with(|| ArrayOfTables::new().into()) {
        Item::ArrayOfTables(tables) => tables.push(entry),
        list => list.as_array_mut().expect("the file was checked").push(entry.into_inline_table()),
    }
}

pub fn find_entry<'a>(
    document: &'a mut DocumentMut,
    section: &str,
    index: usize,
) -> Option<&'a mut dyn TableLike> {
    let (list, index) = find_list(document, section, index)?;
    list[index].as_table_like_mut()
}

pub fn remove_entry(document: &mut DocumentMut, section: &str, index: usize) {
    match find_list(document, section, index) {
        Some((Item::ArrayOfTables(tables), index)) => _ = tables.remove(index),
        Some((Item::Value(Value::Array(list)), index)) => _ = list.remove(index),
        _ => {}
    }
}

/// With no value, the field is removed.
pub fn set_field(entry: &mut dyn TableLike, name: &str, value: Option<Value>) {
    match value {
        Some(value) => replace_value(find_or_add(entry, name, Item::Value(value.clone())), value),
        None => {
            let spelled = entry.iter().map(|(key, _)| key.to_owned()).find(|key| same_name(key, name));
            spelled.and_then(|key| entry.remove(&key));
        }
    }
}
