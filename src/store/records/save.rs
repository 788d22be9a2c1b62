//! Adding a match to `records.toml`. Only the lines that change are written anew.

use std::path::Path;

use toml_edit::{DocumentMut, Table, TableLike, Value, value};

use super::file::RecordsFile;
use super::{FORMAT, LIMIT, MatchReport, PlayerResult, Records, SurvivalResult, SurvivalRun};
use crate::store::editing::{edit, replace_value};
use crate::store::entries::{find_entry, find_or_add, push_entry, remove_entry, set_field};
use crate::store::{FileError, ProfileId};
use crate::text::{printable, same_person};

impl Records {
    pub(in crate::store) fn add_to(path: &Path, report: &MatchReport) -> Result<Option<usize>, FileError> {
        let mut place = None;
        edit(path, LIMIT, RecordsFile::parse, |RecordsFile { toml, records }| {
            let mut document = toml.document.into_mut();
            find_or_add(document.as_table_mut(), "format", value(FORMAT));
            if let Some(survived) = &report.survival {
                place = add_run(&mut document, &records.survival, new_run(survived, &report.players));
            }
            for person in one_per_profile(&report.players) {
                let known = records.players.iter().position(|player| player.profile == person.profile);
                credit(&mut document, known.map(|index| (index, &*records.players[index].name)), &person);
            }
            document
        })?;
        Ok(place)
    }
}

/// Seats that share a profile share a record, in which the match counts once.
fn one_per_profile(seats: &[PlayerResult]) -> Vec<PlayerResult> {
    let mut people: Vec<PlayerResult> = Vec::new();
    for seat in seats {
        let name = printable(seat.name.trim());
        match people.iter_mut().find(|person| person.profile == seat.profile) {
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

/// `known` is the person's index among the file's players and their name there, unless they are new.
fn credit(document: &mut DocumentMut, known: Option<(usize, &str)>, person: &PlayerResult) {
    let count_match = |entry: &mut dyn TableLike| {
        if known.is_none_or(|(_, name)| !same_person(name, &person.name)) {
            let is_implied = person.profile == ProfileId::of_name(&person.name);
            set_field(entry, "name", Some(person.name.as_str().into()));
            set_field(entry, "profile", (!is_implied).then(|| i64::from(person.profile.0).into()));
        }
        add_to_count(entry, "matches", 1);
        add_to_count(entry, "wins", person.won.into());
        for title in &person.awards {
            if let Some(awards) = find_or_add(entry, "awards", Table::new().into()).as_table_like_mut() {
                add_to_count(awards, &printable(title), 1);
            }
        }
    };
    match known.and_then(|(index, _)| find_entry(document, "players", index)) {
        Some(entry) => count_match(entry),
        None => {
            let mut entry = Table::new();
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

pub(super) fn new_run(survived: &SurvivalResult, crew: &[PlayerResult]) -> SurvivalRun {
    SurvivalRun {
        purges: survived.purges,
        seconds: survived.seconds,
        crew: crew.iter().map(|seat| printable(&seat.name)).collect(),
        difficulty: survived.difficulty.to_string(),
        mutators: survived.mutators.iter().map(|mutator| mutator.to_string()).collect(),
        date: jiff::ZonedDateTime::now().date().to_string(),
        with: survived.with.iter().map(|help| printable(help)).collect(),
        daily: survived.daily.map(|day| day.to_string()).unwrap_or_default(),
    }
}

/// Returns the run's place among those that it ranks against, if it is good enough to keep.
fn add_run(document: &mut DocumentMut, stored: &[SurvivalRun], run: SurvivalRun) -> Option<usize> {
    let rivals = || stored.iter().enumerate().filter(|(_, rival)| rival.board() == run.board());
    let ahead = rivals().filter(|(_, rival)| rival.rank_key() <= run.rank_key()).count();
    // A daily run counts toward the streak however it went.
    if run.purges == 0 && run.daily.is_empty() || ahead >= run.runs_kept() {
        return None;
    }
    let worst =
        rivals().max_by_key(|(_, rival)| rival.rank_key()).filter(|_| rivals().count() >= run.runs_kept());
    if let Some((index, _)) = worst {
        remove_entry(document, "survival", index);
    }
    let fields: [(&str, Value); 6] = [
        ("purges", i64::from(run.purges).into()),
        ("seconds", i64::from(run.seconds).into()),
        ("crew", Value::from_iter(run.crew)),
        ("difficulty", run.difficulty.into()),
        ("mutators", Value::from_iter(run.mutators)),
        ("date", run.date.into()),
    ];
    let with = (!run.with.is_empty()).then(|| ("with", Value::from_iter(run.with)));
    let daily = (!run.daily.is_empty()).then(|| ("daily", run.daily.into()));
    push_entry(document, "survival", Table::from_iter(fields.into_iter().chain(with).chain(daily)));
    Some(ahead + 1)
}
