//! Scenes drawn by hand, for tests of whatever reads a scene.

use std::sync::Arc;

use super::*;

/// The scene before the first tick on `map`, with a person on every spawn.
pub fn sketch(map: &str) -> Scene {
    let level = crate::game::Level::from_map(map);
    let members =
        (1..=level.spawns.len()).map(|n| Member { name: format!("P{n}"), human: true, outfit: None });
    let info = MatchInfo {
        members: members.collect(),
        teams: Vec::new(),
        kind: GameKind::Party,
        mutators: Mutators::default(),
        stakes: Stakes { purge: 2, top_burner: 2, bounty: 5, to_win: 12 },
    };
    let mut scene = level.opening_scene(Arc::new(info), &level.spawns);
    scene.time_left = Some(9000);
    scene
}
