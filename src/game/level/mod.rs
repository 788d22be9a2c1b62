//! A level: a checked map, and what stands on it when a round begins.

mod map;
mod sites;
mod survey;
#[cfg(test)]
mod tests;
mod unchecked;
mod warnings;

use std::sync::Arc;

pub use map::MapError;
pub use survey::flood;
pub use unchecked::unchecked_scene;
pub use warnings::MapWarning;

use super::Mission;
use crate::scene::{
    Body, Deck, Grid, Marine, MatchInfo, MissionGoal, Player, Scene, Theme, TileContent, TilePos,
};

/// The longest side of a map, in tiles. Bots keep a bit for each row in a `u128`.
pub const MAX_SIDE: usize = 128;

/// What a level file says beside its map.
#[derive(Clone, Debug)]
pub struct LevelInfo {
    pub id: String,
    pub name: String,
    pub theme: Theme,
    /// The KREEP's growth here, in percent of the standard.
    pub growth: u32,
}

#[cfg(test)]
impl LevelInfo {
    pub fn for_tests() -> Self {
        Self { id: "test".into(), name: "Test".into(), theme: Theme::default(), growth: 100 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub deck: Arc<Deck>,
    pub contents: Grid<TileContent>,
    /// Spawn 1 first.
    pub spawns: Vec<TilePos>,
    pub growth: u32,
    /// Wide enough everywhere to play with a phone's delay.
    pub roomy: bool,
    /// Who made it, on one printable line.
    pub author: Option<String>,
    /// Its idea, on one printable line.
    pub description: Option<String>,
    /// With one, the level is played as that mission and never dealt in a party.
    pub mission: Option<Arc<Mission>>,
}

impl Level {
    /// Reads and checks a map, whose rows have lost their common indent and trailing spaces.
    ///
    /// # Errors
    /// The first thing wrong with the map, and where it is.
    pub fn new(info: LevelInfo, rows: &[&str]) -> Result<Self, MapError> {
        Self::with_mission(info, None, rows)
    }

    /// Like [`Level::new`]. A mission's map also has sites, and must suit its goal.
    ///
    /// # Errors
    /// The first thing wrong with the map, and where it is.
    pub fn with_mission(info: LevelInfo, mission: Option<Mission>, rows: &[&str]) -> Result<Self, MapError> {
        let map = map::read(rows, mission.is_some())?;
        let mut deck = Deck {
            id: info.id,
            name: info.name,
            theme: info.theme,
            tiles: map.tiles,
            teleporters: map.teleporters,
            sites: map.sites,
            wave: None,
        };
        deck.wave = sites::chart_wave(&deck);
        let level = Self {
            roomy: survey::is_roomy(&deck, &map.spawns),
            deck: Arc::new(deck),
            contents: map.contents,
            spawns: map.spawns,
            growth: info.growth,
            author: None,
            description: None,
            mission: mission.map(Arc::new),
        };
        if level.must_be_purged()
            && let Some(at) = survey::first_out_of_reach(&level, TileContent::is_alive)
        {
            return Err(MapError::unreachable(at));
        }
        if let Some(mission) = &level.mission {
            sites::check(&level, mission)?;
        }
        Ok(level)
    }

    /// An easier go at its mission, which earns only the medal for finishing.
    pub fn eased(&self) -> Self {
        Self { mission: self.mission.as_ref().map(|mission| Arc::new(mission.eased())), ..self.clone() }
    }

    /// Under other goals, KREEP out of reach does no harm.
    fn must_be_purged(&self) -> bool {
        self.mission.as_ref().is_none_or(|mission| mission.goal == MissionGoal::Purge)
    }

    pub fn is_practice(&self) -> bool {
        self.mission.is_none() && !self.contents.iter().any(|(_, content)| content.is_alive())
    }

    /// The deck before anything has moved, with seat n on `spawns[n]`.
    pub fn opening_scene(&self, info: Arc<MatchInfo>, spawns: &[TilePos]) -> Scene {
        let players = spawns.iter().map(|&spawn| Player::new(Body::Marine(Marine::new(spawn))));
        Scene::new(info, Arc::clone(&self.deck), self.contents.clone(), players.collect())
    }

    /// A level from an indented map in a test.
    #[cfg(test)]
    pub fn from_map(map: &str) -> Self {
        let rows: Vec<_> = map.lines().filter(|row| !row.trim().is_empty()).collect();
        let indent = rows.iter().map(|row| row.len() - row.trim_start().len()).min().unwrap();
        let rows: Vec<_> = rows.iter().map(|row| row[indent..].trim_end()).collect();
        Self::new(LevelInfo::for_tests(), &rows).unwrap()
    }
}
