//! The palette: everything that can be painted.

use crate::scene::{MAX_SEATS, TilePos};
use crate::store::{DraftMap, FLOOR};

#[derive(Debug, PartialEq, Eq)]
pub struct Brush {
    /// Its character in a map.
    pub symbol: char,
    /// At most 10 columns.
    pub name: &'static str,
    pub about: &'static str,
}

const fn brush(symbol: char, name: &'static str, about: &'static str) -> Brush {
    Brush { symbol, name, about }
}

/// Those after [`FOR_ARENAS`] are for missions.
const BRUSHES: [Brush; 24] = [
    brush('#', "Wall", "Stops everything."),
    brush(FLOOR, "Floor", "Paint it over anything to erase that."),
    brush('1', "Spawn", "Where a marine starts. Each takes the next number. A party needs four."),
    brush('N', "Nest", "Drives the growth, and takes many hits. Leave two of its sides open."),
    brush('*', "Cell", "Grown KREEP. It buds onto the floor, and dies of one hit."),
    brush('x', "Crate", "Blocks the way until one bolt breaks it."),
    brush('o', "Barrel", "When shot, blasts the eight tiles around it."),
    brush('_', "Pit", "Kills whoever walks in. A leap clears one tile of it."),
    brush('-', "Grille", "Stops marines and the KREEP, and lets bolts through."),
    brush('|', "Grille", "Stops marines and the KREEP, and lets bolts through."),
    brush('+', "Door", "Opens for a marine, and slows the KREEP."),
    brush('A', "Teleporter", "Every two make a pair. A level can have three pairs."),
    brush('^', "Belt up", "Carries whoever stands still on it."),
    brush('v', "Belt down", "Carries whoever stands still on it."),
    brush('<', "Belt left", "Carries whoever stands still on it."),
    brush('>', "Belt right", "Carries whoever stands still on it."),
    brush(' ', "Outside", "Empty space, for a deck that is not a rectangle."),
    brush('E', "Airlock", "The way out, for the goals escape and carry."),
    brush('W', "Wave", "Where the wave starts."),
    brush('S', "Cargo", "What the goal carry brings out."),
    brush('H', "Ward", "What the goal hold keeps alive."),
    brush('@', "Vent", "A wall that creatures hatch from."),
    brush('P', "Supply", "Where the mission's drops land."),
    brush('Q', "Queen", "Where the queen starts."),
];
const FOR_ARENAS: usize = 17;

const SPAWNS: [char; MAX_SEATS] = ['1', '2', '3', '4', '5', '6', '7', '8'];
const TELEPORTERS: [char; 3] = ['A', 'B', 'C'];

pub const WALL_BRUSH: &Brush = &BRUSHES[0];
pub const ERASER: &Brush = &BRUSHES[1];

pub fn palette(is_mission: bool) -> &'static [Brush] {
    if is_mission { &BRUSHES } else { &BRUSHES[..FOR_ARENAS] }
}

/// The brush that paints `symbol`.
pub fn brush_for(symbol: char, is_mission: bool) -> Option<&'static Brush> {
    palette(is_mission).iter().find(|brush| brush.paints(symbol))
}

impl Brush {
    /// Its place in the [`palette`], or the first if that lacks it.
    pub fn index(&self, is_mission: bool) -> usize {
        palette(is_mission).iter().position(|brush| brush == self).unwrap_or(0)
    }

    /// Whether a level has only a few, so that a press puts down one whatever the tool.
    pub fn is_counted(&self) -> bool {
        self.series().is_some()
    }

    /// Paints one tile with `symbol`, which is this brush's own or its mirror image. Returns false
    /// if the level has as many as it can.
    pub fn put(&self, symbol: char, at: TilePos, map: &mut DraftMap) -> bool {
        let Some((series, most)) = self.series() else {
            map.set(at, symbol);
            return true;
        };
        if map.get(at).is_none_or(|old| self.paints(old)) {
            return true;
        }
        // A teleporter that has no partner comes before a new pair.
        let counts = series.iter().map(|&symbol| (most - map.places_of(symbol).take(most).count(), symbol));
        let next = counts.filter(|&(lacking, _)| lacking > 0).min();
        next.map(|(_, symbol)| map.set(at, symbol)).is_some()
    }

    fn paints(&self, symbol: char) -> bool {
        let symbol = symbol.to_ascii_uppercase();
        self.series()
            .map_or(self.symbol.to_ascii_uppercase() == symbol, |(series, _)| series.contains(&symbol))
    }

    /// The characters that it puts down in turn, and how many of each a level can have.
    fn series(&self) -> Option<(&'static [char], usize)> {
        [(&SPAWNS[..], 1), (&TELEPORTERS, 2)].into_iter().find(|(series, _)| series[0] == self.symbol)
    }
}
