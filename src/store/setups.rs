//! `setup.toml`: what was last chosen in the lobby, for each kind of game.

use std::path::Path;

use strum::VariantArray;
use toml_edit::{Table, TableLike, Value, value};

use super::editing::edit;
use super::entries::{find_or_add, set_field, words};
use super::reading::{self, Limit};
use super::toml_file::TomlFile;
use super::{FileError, Folders};
use crate::bots::Skill;
use crate::scene::{MAX_SEATS, Mutator, Mutators, Team};
use crate::text::{choose, same_name};

const FORMAT: i64 = 1;
const LIMIT: Limit = Limit { kind: "set-up file", bytes: 1 << 20 };
const FIELDS: [&str; 6] = ["playlist", "to_win", "mutators", "teams", "seats", "skill"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedSetup {
    /// Level ids, some of which may have gone.
    pub playlist: Vec<String>,
    pub to_win: Option<u32>,
    pub mutators: Mutators,
    /// For all eight seats, or empty.
    pub teams: Vec<Team>,
    /// Bots fill the table to this many.
    pub seats: usize,
    pub skill: Skill,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedSetups {
    pub party: SavedSetup,
    pub survival: SavedSetup,
}

impl Default for SavedSetups {
    fn default() -> Self {
        let plain = |seats| SavedSetup {
            playlist: Vec::new(),
            to_win: None,
            mutators: Mutators::default(),
            teams: Vec::new(),
            seats,
            skill: Skill::Normal,
        };
        Self { party: plain(4), survival: plain(0) }
    }
}

impl SavedSetups {
    pub fn load() -> Result<Self, FileError> {
        // With no home there is nothing to remember, and the first save says so.
        Folders::find().map_or(Ok(Self::default()), |folders| Self::read(&folders.setups()))
    }

    /// # Errors
    /// The file cannot be read or written. It is then untouched.
    pub fn save(&self) -> Result<(), FileError> {
        self.save_to(&Folders::find()?.setups())
    }

    fn read(path: &Path) -> Result<Self, FileError> {
        Ok(reading::read_toml_or_default(path, LIMIT, |path, text| Ok(Self::parse(path, text)?.0))?.value)
    }

    pub(super) fn parse(path: &Path, text: String) -> Result<(Self, TomlFile), FileError> {
        let (toml, mut setups) = (TomlFile::parse(path, text, FORMAT)?, Self::default());
        for (name, setup) in [("party", &mut setups.party), ("survival", &mut setups.survival)] {
            if let Some((_, item)) = toml.document.iter().find(|(written, _)| same_name(written, name)) {
                let section = item.as_table_like().ok_or_else(|| toml.mistyped(name, item, "a section"))?;
                setup.read(section, &toml)?;
            }
        }
        Ok((setups, toml))
    }

    fn save_to(&self, path: &Path) -> Result<(), FileError> {
        edit(path, LIMIT, Self::parse, |(_, toml)| {
            let mut document = toml.document.into_mut();
            find_or_add(document.as_table_mut(), "format", value(FORMAT));
            for (name, setup) in [("party", &self.party), ("survival", &self.survival)] {
                let section = find_or_add(document.as_table_mut(), name, Table::new().into());
                if let Some(section) = section.as_table_like_mut() {
                    setup.write(section);
                }
            }
            document
        })
    }
}

impl SavedSetup {
    /// Names that it does not know may be a newer version's, and are passed over.
    fn read(&mut self, section: &dyn TableLike, toml: &TomlFile) -> Result<(), FileError> {
        for name in FIELDS {
            let Some((_, item)) = section.iter().find(|(written, _)| same_name(written, name)) else {
                continue;
            };
            match name {
                "playlist" => self.playlist = words(toml, name, item)?,
                "to_win" => self.to_win = Some(toml.number(name, item, 1..=1000)? as u32),
                "mutators" => {
                    let names = words(toml, name, item)?;
                    self.mutators =
                        names.iter().flat_map(|word| choose(name, word, Mutator::VARIANTS)).collect();
                }
                "teams" => {
                    let list = item
                        .as_array()
                        .ok_or_else(|| toml.mistyped(name, item, "a list in square brackets"))?;
                    let number = |entry: &Value| {
                        toml.number(name, &entry.clone().into(), 1..=Team::VARIANTS.len() as i64)
                    };
                    let numbers = list.iter().map(number).collect::<Result<Vec<_>, _>>()?;
                    self.teams = numbers
                        .iter()
                        .cycle()
                        .take(MAX_SEATS)
                        .filter_map(|&n| Team::numbered(n as usize))
                        .collect();
                }
                "seats" => self.seats = toml.number(name, item, 0..=MAX_SEATS as i64)? as usize,
                "skill" => {
                    self.skill = choose(name, toml.string(name, item)?, Skill::VARIANTS).unwrap_or(self.skill)
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn write(&self, section: &mut dyn TableLike) {
        let fields: [(&str, Option<Value>); 6] = [
            ("playlist", Some(Value::from_iter(&self.playlist))),
            ("to_win", self.to_win.map(|credits| i64::from(credits).into())),
            ("mutators", Some(self.mutators.iter().map(|mutator| mutator.to_string()).collect())),
            ("teams", Some(self.teams.iter().map(|team| team.number() as i64).collect())),
            ("seats", Some((self.seats as i64).into())),
            ("skill", Some(self.skill.to_string().into())),
        ];
        for (name, field) in fields {
            set_field(section, name, field);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::PathBuf;

    use super::*;

    const SAMPLE: &str = include_str!("../../tests/samples/setup.toml");

    fn holding(text: &str) -> (tempfile::TempDir, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("setup.toml");
        fs::write(&path, text).unwrap();
        (folder, path)
    }

    #[test]
    fn the_sample_opens_whole_and_is_written_the_same() {
        let (_folder, path) = holding(SAMPLE);
        let setups = SavedSetups::read(&path).unwrap();
        let party = SavedSetup {
            playlist: vec!["core".into(), "orchard".into()],
            to_win: Some(20),
            mutators: Mutators::from_iter([Mutator::Shield, Mutator::TailGun]),
            teams: [Team::A, Team::B].repeat(4),
            seats: 6,
            skill: Skill::Hard,
        };
        assert_eq!(setups, SavedSetups { party, ..SavedSetups::default() });
        fs::remove_file(&path).unwrap();
        setups.save_to(&path).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), SAMPLE);
    }

    #[test]
    fn a_save_keeps_comments_and_unknown_names() {
        let (_folder, path) =
            holding("[party]\nto_win = 5 # short\nweather = 'rain'\nmutators = ['new', 'chaos']\n");
        assert_eq!(SavedSetups::read(&path).unwrap().party.mutators, Mutators::from_iter([Mutator::Chaos]));
        SavedSetups::default().save_to(&path).unwrap();
        let text = fs::read_to_string(&path).unwrap();
        assert!(text.contains("# short") && text.contains("weather") && !text.contains("to_win"), "{text}");
    }

    #[test]
    fn letter_case_and_a_lone_word_for_a_list_are_read_and_saved_in_place() {
        let (_folder, path) = holding("Format = 1\n[Party]\nSeats = 6\nTo-Win = 5\nplaylist = 'core'\n");
        let mut setups = SavedSetups::read(&path).unwrap();
        let party = &mut setups.party;
        assert_eq!((party.seats, party.to_win, party.playlist.join(" ")), (6, Some(5), "core".into()));
        (party.seats, party.to_win) = (2, None);
        setups.save_to(&path).unwrap();
        assert!(fs::read_to_string(&path).unwrap().starts_with("Format = 1\n[Party]\nSeats = 2\nplaylist"));
        assert_eq!(SavedSetups::read(&path), Ok(setups));
    }

    #[test]
    fn a_bad_file_is_named_and_left_alone() {
        for text in
            ["[party]\nteams = [1, 5]", "[party]\nplaylist = true", "\nparty = 3", "\nformat = 2", "\n[party"]
        {
            let (_folder, path) = holding(text);
            let fault = SavedSetups::read(&path).unwrap_err();
            assert_eq!(fault.place.map(|place| place.line), Some(2), "{fault}");
            assert!(SavedSetups::default().save_to(&path).is_err());
            assert_eq!(fs::read_to_string(&path).unwrap(), text);
        }
    }
}
