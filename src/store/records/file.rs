//! `records.toml` into [`Records`].

use std::path::Path;

use strum::VariantArray;

use super::{FORMAT, PlayerRecord, Records, SurvivalRun};
use crate::game::Difficulty;
use crate::scene::Mutator;
use crate::store::entries::{Entry, count, entries_of, fields, word, words};
use crate::store::toml_file::TomlFile;
use crate::store::{FileError, ProfileId};
use crate::text::{choose, printable};

const SECTIONS: [&str; 3] = ["format", "survival", "players"];
const RUN_FIELDS: [&str; 8] =
    ["purges", "seconds", "crew", "difficulty", "mutators", "date", "with", "daily"];
const PLAYER_FIELDS: [&str; 5] = ["name", "matches", "wins", "awards", "profile"];
const OPTIONAL_FIELDS: [&str; 4] = ["awards", "profile", "with", "daily"];

pub struct RecordsFile {
    pub toml: TomlFile,
    /// In the order of the file.
    pub records: Records,
}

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
            for entry in entries_of(&toml, section, item)? {
                match section {
                    "survival" => records.survival.push(run(&toml, entry)?),
                    _ => records.players.push(player(&toml, entry)?),
                }
            }
        }
        Ok(Self { toml, records })
    }
}

fn run(toml: &TomlFile, entry: Entry) -> Result<SurvivalRun, FileError> {
    let mut run = SurvivalRun::default();
    for (field, item) in fields(toml, entry, &RUN_FIELDS, &OPTIONAL_FIELDS)? {
        match field {
            "purges" => run.purges = count(toml, field, item)?,
            "seconds" => run.seconds = count(toml, field, item)?,
            "crew" => run.crew = words(toml, field, item)?,
            "difficulty" => run.difficulty = respelled(word(toml, field, item)?, Difficulty::VARIANTS),
            "mutators" => {
                let typed = words(toml, field, item)?.into_iter();
                run.mutators = typed.map(|name| respelled(name, Mutator::VARIANTS)).collect();
            }
            "with" => run.with = words(toml, field, item)?,
            "daily" => run.daily = word(toml, field, item)?,
            _ => run.date = word(toml, field, item)?,
        }
    }
    Ok(run)
}

fn player(toml: &TomlFile, entry: Entry) -> Result<PlayerRecord, FileError> {
    let (mut player, mut profile) = (PlayerRecord::default(), None);
    for (field, item) in fields(toml, entry, &PLAYER_FIELDS, &OPTIONAL_FIELDS)? {
        match field {
            "name" => player.name = word(toml, field, item)?,
            "matches" => player.matches = count(toml, field, item)?,
            "profile" => profile = Some(ProfileId(count(toml, field, item)?)),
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
    Ok(PlayerRecord { profile: profile.unwrap_or(ProfileId::of_name(&player.name)), ..player })
}

/// A name that is not known stays as it is, since another release may have written it.
fn respelled<T: Clone + ToString>(typed: String, known: &[T]) -> String {
    choose("name", &typed, known).map_or(typed, |name| name.to_string())
}
