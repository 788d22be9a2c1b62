//! Records: the best survival runs, and wins and awards by player name.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::atomic::Saving;
use super::source::Source;
use super::text::{self, Limit};
use super::words::printable;
use super::{FileError, Folders};
use crate::game::Difficulty;
use crate::scene::Mutators;

const FORMAT: i64 = 1;
const LIMIT: Limit = Limit { kind: "records file", bytes: 1 << 20 };

/// At each difficulty, so that easy runs never push out hard ones.
const RUNS_KEPT: usize = 10;

/// A finished match, as the records need it.
#[derive(Clone, Debug)]
pub struct MatchReport {
    /// The people who played. Leave bots out.
    pub players: Vec<Standing>,
    pub survival: Option<Survived>,
}

#[derive(Clone, Debug)]
pub struct Standing {
    pub name: String,
    pub won: bool,
    /// Their titles.
    pub awards: Vec<String>,
}

#[derive(Clone, Copy, Debug)]
pub struct Survived {
    pub purges: u32,
    pub seconds: u32,
    pub difficulty: Difficulty,
    pub mutators: Mutators,
}

/// All of its text is free of control characters.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Records {
    format: i64,
    /// Best first: most purges, then fewest seconds.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub survival: Vec<Run>,
    /// Most wins first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<Career>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    pub purges: u32,
    pub seconds: u32,
    pub crew: Vec<String>,
    pub difficulty: String,
    pub mutators: Vec<String>,
    pub date: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Career {
    pub name: String,
    pub matches: u32,
    pub wins: u32,
    /// How often each title was won.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub awards: BTreeMap<String, u32>,
}

impl Records {
    /// The player's records, which are empty until a match has ended.
    pub fn load() -> Result<Self, FileError> {
        Self::read(&Folders::find()?.records())
    }

    /// Adds a match to the records on disk. For a survival run that is among the best at its
    /// difficulty, returns its place there, from 1.
    ///
    /// # Errors
    /// The file cannot be read or written. It is then untouched.
    pub fn add(report: &MatchReport) -> Result<Option<usize>, FileError> {
        if report.players.is_empty() { Ok(None) } else { Self::add_to(&Folders::find()?.records(), report) }
    }

    pub(super) fn read(path: &Path) -> Result<Self, FileError> {
        text::read_if_present(path, LIMIT)?
            .map_or_else(|| Ok(Self::default()), |text| Self::parse(path, text))
    }

    pub(super) fn parse(path: &Path, text: String) -> Result<Self, FileError> {
        let source = Source::parse(path, text, FORMAT)?;
        let mut records: Self = toml::from_str(source.text()).map_err(|error| {
            source.error(
                error.span(),
                format!("{}; mend it, or move the file away to start anew", error.message()),
            )
        })?;
        for run in &mut records.survival {
            let words =
                run.crew.iter_mut().chain(&mut run.mutators).chain([&mut run.difficulty, &mut run.date]);
            words.for_each(|word| *word = printable(word));
        }
        for career in &mut records.players {
            career.name = printable(&career.name);
            career.awards = career.awards.iter().map(|(title, &count)| (printable(title), count)).collect();
        }
        records.sort();
        Ok(records)
    }

    pub(super) fn add_to(path: &Path, report: &MatchReport) -> Result<Option<usize>, FileError> {
        let saving = Saving::begin(path)?;
        let mut records = Self { format: FORMAT, ..Self::read(path)? };
        for standing in &report.players {
            records.credit(standing);
        }
        let place = report.survival.and_then(|survived| records.rank(survived, &report.players));
        records.sort();
        let text = toml::to_string(&records).expect("records are plain TOML");
        if text.len() as u64 > LIMIT.bytes {
            return Err(FileError::too_large(path, LIMIT.kind, LIMIT.bytes));
        }
        saving.commit(&text).map(|()| place)
    }

    fn credit(&mut self, standing: &Standing) {
        let name = printable(standing.name.trim());
        let known = self.players.iter().position(|career| career.name.to_lowercase() == name.to_lowercase());
        let index = known.unwrap_or_else(|| {
            self.players.push(Career { name, ..Career::default() });
            self.players.len() - 1
        });
        let career = &mut self.players[index];
        career.matches = career.matches.saturating_add(1);
        career.wins = career.wins.saturating_add(standing.won.into());
        for title in &standing.awards {
            let count = career.awards.entry(printable(title)).or_default();
            *count = count.saturating_add(1);
        }
    }

    fn rank(&mut self, survived: Survived, crew: &[Standing]) -> Option<usize> {
        let run = Run {
            purges: survived.purges,
            seconds: survived.seconds,
            crew: crew.iter().map(|standing| printable(&standing.name)).collect(),
            difficulty: survived.difficulty.to_string(),
            mutators: survived.mutators.iter().map(|mutator| mutator.to_string()).collect(),
            date: jiff::ZonedDateTime::now().date().to_string(),
        };
        let rivals = || (0..).zip(&self.survival).filter(|(_, rival)| rival.difficulty == run.difficulty);
        let ahead = rivals().filter(|(_, rival)| rival.merit() <= run.merit()).count();
        if run.purges == 0 || ahead >= RUNS_KEPT {
            return None;
        }
        if let Some((last, _)) = rivals().nth(RUNS_KEPT - 1) {
            self.survival.remove(last);
        }
        self.survival.push(run);
        Some(ahead + 1)
    }

    fn sort(&mut self) {
        self.survival.sort_by_key(Run::merit);
        self.players.sort_by_key(|career| Reverse((career.wins, career.matches)));
    }
}

impl Run {
    /// Lower is better.
    fn merit(&self) -> (Reverse<u32>, u32) {
        (Reverse(self.purges), self.seconds)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn report(name: &str, won: bool, purges: Option<(u32, Difficulty)>) -> MatchReport {
        MatchReport {
            players: vec![Standing { name: name.to_owned(), won, awards: vec!["Arsonist".to_owned()] }],
            survival: purges.map(|(purges, difficulty)| Survived {
                purges,
                seconds: 100,
                difficulty,
                mutators: Mutators::default(),
            }),
        }
    }

    #[test]
    fn wins_and_awards_add_up_by_name_in_either_case() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/records.toml");
        for (name, won) in [("Bo\x1b", false), ("Zoë", true), ("ZOË", false)] {
            assert_eq!(Records::add_to(&path, &report(name, won, None)), Ok(None));
        }
        let players = Records::read(&path).unwrap().players;
        let totals: Vec<_> =
            players.iter().map(|p| (&*p.name, p.matches, p.wins, p.awards["Arsonist"])).collect();
        assert_eq!(totals, [("Zoë", 2, 1, 2), ("Bo?", 1, 0, 1)]);
    }

    #[test]
    fn the_ten_best_runs_at_each_difficulty_are_kept() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("records.toml");
        let add =
            |purges, difficulty| Records::add_to(&path, &report("Bo", false, Some((purges, difficulty))));
        assert_eq!(add(0, Difficulty::Hard), Ok(None));
        assert_eq!(add(1, Difficulty::Hard), Ok(Some(1)));
        for purges in 2..=12 {
            assert_eq!(add(purges, Difficulty::Easy), Ok(Some(1)));
        }
        assert_eq!(add(3, Difficulty::Easy), Ok(None));
        assert_eq!(add(11, Difficulty::Easy), Ok(Some(3)));
        let purges: Vec<_> = Records::read(&path).unwrap().survival.iter().map(|run| run.purges).collect();
        assert_eq!(purges, [12, 11, 11, 10, 9, 8, 7, 6, 5, 4, 1]);
    }

    #[test]
    fn records_that_cannot_be_read_are_never_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("records.toml");
        for (text, words) in [("format = 2", "format 2 is newer"), ("\n[[players]]\nwins = -1", "line 3")] {
            std::fs::write(&path, text).unwrap();
            let error = Records::add_to(&path, &report("Bo", true, None)).unwrap_err();
            assert!(error.to_string().contains(words), "{error}");
            assert_eq!(std::fs::read_to_string(&path).unwrap(), text);
        }
    }
}
