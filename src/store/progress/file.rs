//! `progress.toml` into [`Progress`], and back.

use std::path::Path;

use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, Value, value};

use super::{BestRun, FORMAT, MissionKey, Progress, Trail, Win};
use crate::scene::Medals;
use crate::store::entries::{Entry, count, entries_of, fields, word, words};
use crate::store::toml_file::TomlFile;
use crate::store::{FileError, ProfileId};
use crate::text::choose;

const SECTIONS: [&str; 3] = ["format", "lesson", "wins"];
const FIELDS: [&str; 5] = ["profile", "mission", "medals", "ticks", "ghost"];
const OPTIONAL_FIELDS: [&str; 2] = ["ticks", "ghost"];
const MEDALS: [&str; 3] = ["finish", "par", "feat"];

impl Progress {
    pub(in crate::store) fn parse(path: &Path, text: String) -> Result<Self, FileError> {
        let toml = TomlFile::parse(path, text, FORMAT)?;
        let mut progress = Self::default();
        for (name, _, item) in
            toml.entries(toml.document.as_table(), |name| choose("name", name, &SECTIONS))?
        {
            match name {
                "lesson" => {
                    progress.has_taken_lesson =
                        item.as_bool().ok_or_else(|| toml.mistyped(name, item, "true or false"))?;
                }
                "wins" => {
                    for entry in entries_of(&toml, name, item)? {
                        progress.read_win(&toml, entry)?;
                    }
                }
                _ => {}
            }
        }
        Ok(progress)
    }

    fn read_win(&mut self, toml: &TomlFile, entry: Entry) -> Result<(), FileError> {
        let (mut profile, mut mission, mut medals) = (0, String::new(), Medals::default());
        let (mut ticks, mut trail) = (None, Trail::default());
        for (field, item) in fields(toml, entry, &FIELDS, &OPTIONAL_FIELDS)? {
            match field {
                "profile" => profile = count(toml, field, item)?,
                "mission" => mission = word(toml, field, item)?,
                "medals" => medals = read_medals(toml, item)?,
                "ticks" => ticks = Some(count(toml, field, item)?),
                _ => {
                    let damaged = || toml.error(item.span(), "this ghost is damaged; delete its line");
                    trail = Trail::parse(toml.string(field, item)?).ok_or_else(damaged)?;
                }
            }
        }
        let win = Win { medals, best: ticks.map(|ticks| BestRun { ticks, trail }) };
        self.add(ProfileId(profile), MissionKey::spelled(&mission), &win);
        Ok(())
    }

    pub(super) fn document(&self) -> DocumentMut {
        let mut wins = ArrayOfTables::new();
        for ((profile, mission), Win { medals, best }) in &self.wins {
            let won = MEDALS
                .into_iter()
                .zip([medals.finish, medals.par, medals.feat])
                .filter(|&(_, is_won)| is_won);
            let mut entry = Table::new();
            entry["profile"] = value(i64::from(profile.0));
            entry["mission"] = value(&mission.0);
            entry["medals"] = value(won.map(|(name, _)| name).collect::<Value>());
            if let Some(BestRun { ticks, trail }) = best {
                entry["ticks"] = value(i64::from(*ticks));
                if *trail != Trail::default() {
                    entry["ghost"] = value(trail.to_string());
                }
            }
            wins.push(entry);
        }
        let mut document = DocumentMut::new();
        document["format"] = value(FORMAT);
        document["lesson"] = value(self.has_taken_lesson);
        document["wins"] = wins.into();
        document
    }
}

fn read_medals(toml: &TomlFile, item: &Item) -> Result<Medals, FileError> {
    let medal =
        |word: &String| choose("medal", word, &MEDALS).map_err(|message| toml.error(item.span(), message));
    let won: Vec<_> = words(toml, "medals", item)?.iter().map(medal).collect::<Result<_, _>>()?;
    let [finish, par, feat] = MEDALS.map(|name| won.contains(&name));
    Ok(Medals { finish, par, feat })
}
