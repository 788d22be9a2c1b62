//! Progress: each profile's medals and best runs in the missions, and whether the lesson has been taken.

mod file;
#[cfg(test)]
mod tests;
mod trail;

use std::collections::BTreeMap;
use std::path::Path;

pub use trail::Trail;

use super::editing::edit;
use super::reading::{self, Limit};
use super::{CatalogueEntry, FileError, Folders, Loaded, ProfileId};
use crate::scene::Medals;

const FORMAT: i64 = 1;
const LIMIT: Limit = Limit { kind: "progress file", bytes: 16 << 20 };
/// It begins the key of a player's own mission, which may have the id of a built-in one.
const OWN: &str = "own/";

/// Medals are never lost and times only improve, so two of these merge alike in either order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub has_taken_lesson: bool,
    wins: BTreeMap<(ProfileId, MissionKey), Win>,
}

/// What a mission's progress is kept under.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MissionKey(String);

/// The best of all that was won in one mission.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Win {
    pub medals: Medals,
    /// An easier go has none.
    pub best: Option<BestRun>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestRun {
    pub ticks: u32,
    /// Empty but for an escape.
    pub trail: Trail,
}

impl MissionKey {
    pub fn of(listed: &CatalogueEntry) -> Self {
        Self::new(&listed.level.deck.id, listed.file.is_none())
    }

    pub fn new(id: &str, is_built_in: bool) -> Self {
        Self::spelled(&format!("{}{id}", if is_built_in { "" } else { OWN }))
    }

    /// Ids are the same in either letter case.
    fn spelled(key: &str) -> Self {
        Self(key.trim().to_lowercase())
    }
}

impl Win {
    fn merge(&mut self, other: &Self) {
        let (ours, theirs) = (self.medals, other.medals);
        self.medals = Medals {
            finish: ours.finish || theirs.finish,
            par: ours.par || theirs.par,
            feat: ours.feat || theirs.feat,
        };
        self.best = self.best.take().into_iter().chain(other.best.clone()).min_by_key(|run| run.ticks);
    }
}

impl Progress {
    /// The player's progress, which is empty until something has been won.
    pub fn load() -> Result<Loaded<Self>, FileError> {
        Self::read(&Folders::find()?.progress())
    }

    /// Merges this into the file, and returns all that the file then holds.
    ///
    /// # Errors
    /// The file cannot be read or written. It is then untouched.
    pub fn save(&self) -> Result<Self, FileError> {
        self.save_to(&Folders::find()?.progress())
    }

    fn read(path: &Path) -> Result<Loaded<Self>, FileError> {
        reading::read_toml_or_default(path, LIMIT, Self::parse)
    }

    fn save_to(&self, path: &Path) -> Result<Self, FileError> {
        let mut merged = self.clone();
        edit(path, LIMIT, Self::parse, |stored| {
            let news = std::mem::replace(&mut merged, stored);
            merged.merge(&news);
            merged.document()
        })?;
        Ok(merged)
    }

    pub fn add(&mut self, profile: ProfileId, mission: MissionKey, win: &Win) {
        self.wins.entry((profile, mission)).or_default().merge(win);
    }

    pub fn merge(&mut self, other: &Self) {
        self.has_taken_lesson |= other.has_taken_lesson;
        for ((profile, mission), win) in &other.wins {
            self.add(*profile, mission.clone(), win);
        }
    }

    /// Only the wins of `from`, as if `to` had won them.
    pub fn wins_passed_on(&self, from: ProfileId, to: ProfileId) -> Self {
        let theirs = self.wins.iter().filter(|((owner, _), _)| *owner == from);
        let wins = theirs.map(|((_, mission), win)| ((to, mission.clone()), win.clone())).collect();
        Self { wins, ..Self::default() }
    }

    /// The best that any of `profiles` has done in `mission`.
    pub fn win_of(&self, profiles: &[ProfileId], mission: &MissionKey) -> Win {
        best_of(profiles.iter().filter_map(|&profile| self.wins.get(&(profile, mission.clone()))))
    }

    /// The medals of `mission` that every one of `profiles` has.
    pub fn shared_medals(&self, profiles: &[ProfileId], mission: &MissionKey) -> Medals {
        let both = |a: Medals, b: Medals| Medals {
            finish: a.finish && b.finish,
            par: a.par && b.par,
            feat: a.feat && b.feat,
        };
        profiles
            .iter()
            .map(|&profile| self.win_of(&[profile], mission).medals)
            .reduce(both)
            .unwrap_or_default()
    }

    /// The best that anyone has done in `mission`.
    pub fn win_of_anyone(&self, mission: &MissionKey) -> Win {
        best_of(self.wins.iter().filter(|((_, key), _)| key == mission).map(|(_, win)| win))
    }

    /// A player's own missions do not count, since anyone can write an easy one.
    pub fn campaign_medals(&self, profile: ProfileId) -> usize {
        let won = self.wins.iter().filter(|((owner, key), _)| *owner == profile && !key.0.starts_with(OWN));
        won.map(|(_, win)| win.medals.count() as usize).sum()
    }
}

fn best_of<'a>(wins: impl Iterator<Item = &'a Win>) -> Win {
    let mut best = Win::default();
    wins.for_each(|win| best.merge(win));
    best
}
