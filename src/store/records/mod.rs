//! Records: the best survival runs, and wins and awards by profile.

mod boards;
mod file;
mod save;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;

pub use boards::Standing;
use file::RecordsFile;

use super::reading::{self, Limit};
use super::{Day, FileError, Folders, Loaded, ProfileId};
use crate::game::Difficulty;
use crate::scene::Mutators;

const FORMAT: i64 = 1;
const LIMIT: Limit = Limit { kind: "records file", bytes: 1 << 20 };

/// A finished match, as the records need it.
#[derive(Clone, Debug)]
pub struct MatchReport {
    /// The people who played. Leave bots out.
    pub players: Vec<PlayerResult>,
    pub survival: Option<SurvivalResult>,
}

#[derive(Clone, Debug)]
pub struct PlayerResult {
    pub profile: ProfileId,
    pub name: String,
    pub won: bool,
    /// Their titles.
    pub awards: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct SurvivalResult {
    pub purges: u32,
    pub seconds: u32,
    pub difficulty: Difficulty,
    pub mutators: Mutators,
    /// Whatever else sets it apart from a plain run, such as "2 bots".
    pub with: Vec<String>,
    pub daily: Option<Day>,
}

/// All of its text is free of control characters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    /// Best first: most purges, then fewest seconds.
    pub survival: Vec<SurvivalRun>,
    /// Most wins first.
    pub players: Vec<PlayerRecord>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SurvivalRun {
    pub purges: u32,
    pub seconds: u32,
    pub crew: Vec<String>,
    pub difficulty: String,
    pub mutators: Vec<String>,
    pub date: String,
    pub with: Vec<String>,
    /// A daily run's day, or else empty.
    pub daily: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayerRecord {
    pub profile: ProfileId,
    /// As it was in their last match.
    pub name: String,
    pub matches: u32,
    pub wins: u32,
    /// How often each title was won.
    pub awards: BTreeMap<String, u32>,
}

impl Records {
    /// The player's records, which are empty until a match has ended.
    pub fn load() -> Result<Loaded<Self>, FileError> {
        Self::read(&Folders::find()?.records())
    }

    /// Adds a match to the records on disk. For a survival run that is among the best of its
    /// kind, returns its place there, from 1.
    ///
    /// # Errors
    /// The file cannot be read or written. It is then untouched.
    pub fn add(report: &MatchReport) -> Result<Option<usize>, FileError> {
        if report.players.is_empty() { Ok(None) } else { Self::add_to(&Folders::find()?.records(), report) }
    }

    pub(super) fn read(path: &Path) -> Result<Loaded<Self>, FileError> {
        reading::read_toml_or_default(path, LIMIT, Self::parse)
    }

    pub(super) fn parse(path: &Path, text: String) -> Result<Self, FileError> {
        let mut records = RecordsFile::parse(path, text)?.records;
        records.survival.sort_by_key(SurvivalRun::rank_key);
        records.players.sort_by_key(|player| Reverse((player.wins, player.matches)));
        Ok(records)
    }
}

impl SurvivalRun {
    /// Lower is better.
    fn rank_key(&self) -> (Reverse<u32>, u32) {
        (Reverse(self.purges), self.seconds)
    }
}
