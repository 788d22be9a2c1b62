//! Adding a match to `records.toml`. Only the lines that change are written anew.

use std::path::Path;

use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, TableLike, Value, value};

use super::file::RecordsFile;
use super::{FORMAT, LIMIT, MatchReport, PlayerResult, Records, SurvivalResult, SurvivalRun};
use crate::store::FileError;
use crate::store::editing::{edit, replace_value};
use crate::text::{printable, same_name};

/// At each difficulty, so that easy runs never push out hard ones.
const RUNS_KEPT: usize = 10;

impl Records {
    pub(in crate::store) fn add_to(path: &Path, report: &MatchReport) -> Result<Option<usize>, FileError> {
        let mut place = None;
        edit(path, LIMIT, RecordsFile::parse, |RecordsFile { toml, records }| {
            let mut document = toml.document.into_mut();
            if !document.iter().any(|(name, _)| same_name(name, "format")) {
                document.insert("format", value(FORMAT));
            }
            if let Some(survived) = report.survival {
                place = add_run(&mut document, &records.survival, new_run(survived, &report.players));
            }
            for person in one_per_name(&report.players) {
                let known = records.players.iter().position(|player| same_person(&player.name, &person.name));
                credit(&mut document, known, &person);
            }
            document
        })?;
        Ok(place)
    }
}

fn same_person(a: &str, b: &str) -> bool {
    a.trim().to_lowercase() == b.trim().to_lowercase()
}

/// Seats that share a name share a record, in which the match counts once.
fn one_per_name(seats: &[PlayerResult]) -> Vec<PlayerResult> {
    let mut people: Vec<PlayerResult> = Vec::new();
    for seat in seats {
        let name = printable(seat.name.trim());
        match people.iter_mut().find(|person| same_person(&person.name, &name)) {
            Some(person) => {
                person.won |= seat.won;
                person.awards.retain(|title| !seat.awards.contains(title));
                person.awards.extend_from_slice(&seat.awards);
            }
            None => people.push(PlayerResult { name, ..seat.clone() }),
        }
    }
    people
}

/// `known` is the person's index among the file's players, unless they are new.
fn credit(document: &mut DocumentMut, known: Option<usize>, person: &PlayerResult) {
    let count_match = |entry: &mut dyn TableLike| {
        add_to_count(entry, "matches", 1);
        add_to_count(entry, "wins", person.won.into());
        for title in &person.awards {
            if let Some(awards) = find_or_add(entry, "awards", Table::new().into()).as_table_like_mut() {
                add_to_count(awards, &printable(title), 1);
            }
        }
    };
    match known.and_then(|index| find_entry(document, "players", index)) {
        Some((list, index)) => list[index].as_table_like_mut().into_iter().for_each(count_match),
        None => {
            let mut entry = Table::from_iter([("name", &person.name)]);
            count_match(&mut entry);
            push_entry(document, "players", entry);
        }
    }
}

fn add_to_count(table: &mut dyn TableLike, name: &str, more: u32) {
    let item = find_or_add(table, name, value(0));
    let total = (item.as_integer().unwrap_or(0) as u32).saturating_add(more);
    replace_value(item, i64::from(total).into());
}

fn new_run(survived: SurvivalResult, crew: &[PlayerResult]) -> SurvivalRun {
    SurvivalRun {
        purges: survived.purges,
        seconds: survived.seconds,
        crew: crew.iter().map(|seat| printable(&seat.name)).collect(),
        difficulty: survived.difficulty.to_string(),
        mutators: survived.mutators.iter().map(|mutator| mutator.to_string()).collect(),
        date: jiff::ZonedDateTime::now().date().to_string(),
    }
}

/// Returns the run's place among those at its difficulty, if it is good enough to keep.
fn add_run(document: &mut DocumentMut, stored: &[SurvivalRun], run: SurvivalRun) -> Option<usize> {
    let rivals = || stored.iter().enumerate().filter(|(_, rival)| rival.difficulty == run.difficulty);
    let ahead = rivals().filter(|(_, rival)| rival.rank_key() <= run.rank_key()).count();
    if run.purges == 0 || ahead >= RUNS_KEPT {
        return None;
    }
    let worst = rivals().max_by_key(|(_, rival)| rival.rank_key()).filter(|_| rivals().count() >= RUNS_KEPT);
    match worst.and_then(|(index, _)| find_entry(document, "survival", index)) {
        Some((Item::ArrayOfTables(tables), index)) => _ = tables.remove(index),
        Some((Item::Value(Value::Array(list)), index)) => _ = list.remove(index),
        _ => {}
    }
    let fields: [(&str, Value); 6] = [
        ("purges", i64::from(run.purges).into()),
        ("seconds", i64::from(run.seconds).into()),
        ("crew", Value::from_iter(run.crew)),
        ("difficulty", run.difficulty.into()),
        ("mutators", Value::from_iter(run.mutators)),
        ("date", run.date.into()),
    ];
    push_entry(document, "survival", Table::from_iter(fields));
    Some(ahead + 1)
}

/// The item called `name`, however the player spelled it.
fn find_or_add<'a>(table: &'a mut dyn TableLike, name: &str, empty: Item) -> &'a mut Item {
    let spelled =
        table.iter().map(|(key, _)| key).find(|key| same_name(key, name)).unwrap_or(name).to_owned();
    if !table.contains_key(&spelled) {
        table.insert(&spelled, empty);
    }
    table.get_mut(&spelled).expect("it was there, or has just been added")
}

/// The list that holds a section's entry number `index`, and its index there. Each spelling of the
/// section's name is a list of its own.
fn find_entry<'a>(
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

fn push_entry(document: &mut DocumentMut, section: &str, entry: Table) {
    // The last spelling, so that no earlier entry's index changes.
    let spelled = document.iter().map(|(key, _)| key).filter(|key| same_name(key, section)).last();
    let spelled = spelled.unwrap_or(section).to_owned();
    match document.entry(&spelled).or_insert_with(|| ArrayOfTables::new().into()) {
        Item::ArrayOfTables(tables) => tables.push(entry),
        list => list.as_array_mut().expect("the file was checked").push(entry.into_inline_table()),
    }
}
