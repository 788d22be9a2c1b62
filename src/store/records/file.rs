//! `records.toml` into [`Records`].

use std::path::Path;

use strum::VariantArray;
use toml_edit::{Item, TableLike, Value};

use super::{FORMAT, PlayerRecord, Records, SurvivalRun};
use crate::game::Difficulty;
use crate::scene::Mutator;
use crate::store::FileError;
use crate::store::toml_file::{Span, TomlFile};
use crate::text::{choose, printable};

const SECTIONS: [&str; 3] = ["format", "survival", "players"];
const RUN_FIELDS: [&str; 6] = ["purges", "seconds", "crew", "difficulty", "mutators", "date"];
const PLAYER_FIELDS: [&str; 4] = ["name", "matches", "wins", "awards"];
const OPTIONAL_FIELDS: [&str; 1] = ["awards"];

pub struct RecordsFile {
    pub toml: TomlFile,
    /// In the order of the file.
    pub records: Records,
}

/// One run or player, and where it stands.
type RecordTable<'a> = (&'a dyn TableLike, Span);

impl RecordsFile {
    pub fn parse(path: &Path, text: String) -> Result<Self, FileError> {
        let toml = TomlFile::parse(path, text, FORMAT)?;
        let mut records = Records::default();
        for (section, _, item) in
            toml.entries(toml.document.as_table(), |name| choose("section", name, &SECTIONS))?
        {
            if section == "format" {
                continue;
            }
            let not_a_list =
                || toml.mistyped(section, item, &format!("entries that each begin [[{section}]]"));
            for entry in entries_of(item).ok_or_else(not_a_list)? {
                match section {
                    "survival" => records.survival.push(run(&toml, entry)?),
                    _ => records.players.push(player(&toml, entry)?),
                }
            }
        }
        Ok(Self { toml, records })
    }
}

/// The entries of `[[name]]`, or of `name = [{ ... }]`.
fn entries_of(item: &Item) -> Option<Vec<RecordTable<'_>>> {
    match item {
        Item::ArrayOfTables(tables) => Some(tables.iter().map(|table| (table as _, table.span())).collect()),
        _ => {
            item.as_array()?.iter().map(|value| Some((value.as_inline_table()? as _, value.span()))).collect()
        }
    }
}

fn fields<'a>(
    toml: &TomlFile,
    (table, span): RecordTable<'a>,
    known: &[&'static str],
) -> Result<Vec<(&'static str, &'a Item)>, FileError> {
    let found = toml.entries(table, |name| choose("field", name, known))?;
    let mut required = known.iter().filter(|name| !OPTIONAL_FIELDS.contains(name));
    match required.find(|&&name| found.iter().all(|field| field.0 != name)) {
        Some(name) => {
            Err(toml.error(span, format!("this entry has no {name}; add that line, or delete the entry")))
        }
        None => Ok(found.into_iter().map(|(name, _, item)| (name, item)).collect()),
    }
}

fn run(toml: &TomlFile, entry: RecordTable) -> Result<SurvivalRun, FileError> {
    let mut run = SurvivalRun::default();
    for (field, item) in fields(toml, entry, &RUN_FIELDS)? {
        match field {
            "purges" => run.purges = count(toml, field, item)?,
            "seconds" => run.seconds = count(toml, field, item)?,
            "crew" => run.crew = words(toml, field, item)?,
            "difficulty" => run.difficulty = respelled(word(toml, field, item)?, Difficulty::VARIANTS),
            "mutators" => {
                let typed = words(toml, field, item)?.into_iter();
                run.mutators = typed.map(|name| respelled(name, Mutator::VARIANTS)).collect();
            }
            _ => run.date = word(toml, field, item)?,
        }
    }
    Ok(run)
}

fn player(toml: &TomlFile, entry: RecordTable) -> Result<PlayerRecord, FileError> {
    let mut player = PlayerRecord::default();
    for (field, item) in fields(toml, entry, &PLAYER_FIELDS)? {
        match field {
            "name" => player.name = word(toml, field, item)?,
            "matches" => player.matches = count(toml, field, item)?,
            "wins" => player.wins = count(toml, field, item)?,
            _ => {
                let not_a_section = || toml.mistyped(field, item, "lines of its own under [players.awards]");
                for (title, times) in item.as_table_like().ok_or_else(not_a_section)?.iter() {
                    let total = player.awards.entry(printable(title)).or_default();
                    *total = total.saturating_add(count(toml, "an award", times)?);
                }
            }
        }
    }
    Ok(player)
}

fn count(toml: &TomlFile, field: &str, item: &Item) -> Result<u32, FileError> {
    Ok(toml.number(field, item, 0..=u32::MAX.into())? as u32)
}

/// A date or a number needs no quotes.
fn word(toml: &TomlFile, field: &str, item: &Item) -> Result<String, FileError> {
    match item.as_value() {
        Some(Value::Datetime(date)) => Ok(date.value().to_string()),
        Some(Value::Integer(number)) => Ok(number.value().to_string()),
        _ => toml.string(field, item).map(printable),
    }
}

/// One word stands for a list of one.
fn words(toml: &TomlFile, field: &str, item: &Item) -> Result<Vec<String>, FileError> {
    match item.as_array() {
        Some(list) => list.iter().map(|one| word(toml, field, &Item::Value(one.clone()))).collect(),
        None => Ok(vec![word(toml, field, item)?]),
    }
}

/// A name that is not known stays as it is, since another release may have written it.
fn respelled<T: Clone + ToString>(typed: String, known: &[T]) -> String {
    choose("name", &typed, known).map_or(typed, |name| name.to_string())
}
