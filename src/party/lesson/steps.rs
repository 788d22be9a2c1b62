//! The lesson's steps: each one's room, the rules that it needs, and how much must be done there.

use strum::{Display, VariantArray};

use crate::game::level::LevelInfo;
use crate::game::{Difficulty, Level, Rules};
use crate::scene::{Direction, Theme, TilePos};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray)]
pub enum Step {
    Walk,
    Lanes,
    Pivot,
    Leap,
    Lash,
    Flank,
    Drone,
}

type Map = [&'static str; 9];

#[rustfmt::skip]
const WALK: Map = [
    "####################",
    "#1.....#...........#",
    "#2.....#...........#",
    "#3.....#....#......#",
    "#4.....#....#....>>+",
    "#......#....#....>>+",
    "#...........#....>>+",
    "#...........#....>>+",
    "####################",
];

#[rustfmt::skip]
const LANES: Map = [
    "####################",
    "#3...#......#......#",
    "#.......#.......#.>+",
    "#1...#......#.....>+",
    "#.......#.......#.>+",
    "#2...#......#.....>+",
    "#.......#.......#.>+",
    "#4...#......#......#",
    "####################",
];

/// Each marine's island and cells are added to it.
#[rustfmt::skip]
const PIVOT: Map = [
    "####################",
    "#..................#",
    "#..................#",
    "#..................#",
    "#..................#",
    "#..................#",
    "#..................#",
    "#..................#",
    "####################",
];

#[rustfmt::skip]
const LEAP: Map = [
    "####################",
    "#......_....._.....#",
    "#3....._....._...>>+",
    "#2....._....._...>>+",
    "#1....._....._...>>+",
    "#4....._....._...>>+",
    "#......_....._...>>+",
    "#......_....._.....#",
    "####################",
];

/// A lash reaches the far wall, and pits keep the marines from standing beside a nest.
#[rustfmt::skip]
const LASH: Map = [
    "###########",
    "#.3....._N#",
    "#......._##",
    "#.1....._N#",
    "#......._##",
    "#.2....._N#",
    "#......._##",
    "#.4....._N#",
    "###########",
];

/// The two pillars stop a steered marine in line with the nest.
#[rustfmt::skip]
const FLANK: Map = [
    "###############",
    "#.......#.....#",
    "#.3...........#",
    "#.....___.....#",
    "#1...._N_....2#",
    "#.....___.....#",
    "#.4...........#",
    "#.......#.....#",
    "###############",
];

#[rustfmt::skip]
const DRONE: Map = [
    "####################",
    "#**..............**#",
    "#*...__________...*#",
    "#...____3..2____...#",
    "#...____.1..____...#",
    "#...____4...____...#",
    "#*...__________...*#",
    "#**..............**#",
    "####################",
];

/// How far from a marine on its island each of its cells stands.
pub const CELL_DISTANCE: i32 = 2;

impl Step {
    pub fn next(self) -> Option<Self> {
        Self::VARIANTS.get(self as usize + 1).copied()
    }

    /// The score that passes it: cells burned, lashes dodged, or 1 for the door or the nest.
    pub fn needed(self) -> u32 {
        match self {
            Self::Walk | Self::Lanes | Self::Leap | Self::Flank => 1,
            Self::Lash => 2,
            Self::Drone => 3,
            Self::Pivot => 4,
        }
    }

    /// Its room, for one to four marines.
    pub(super) fn room(self, marines: usize) -> Level {
        let (map, theme) = match self {
            Self::Walk => (WALK, Theme::Steel),
            Self::Lanes => (LANES, Theme::Steel),
            Self::Pivot => (PIVOT, Theme::Rust),
            Self::Leap => (LEAP, Theme::Ice),
            Self::Lash => (LASH, Theme::Garden),
            Self::Flank => (FLANK, Theme::Reactor),
            Self::Drone => (DRONE, Theme::Void),
        };
        let mut rows = map.map(str::to_owned);
        let mut put = |at: TilePos, symbol: &str| {
            rows[at.y as usize].replace_range(at.x as usize..=at.x as usize, symbol);
        };
        for (number, island) in (1..).zip(islands(marines)).filter(|_| self == Self::Pivot) {
            island.square().into_iter().for_each(|at| put(at, "_"));
            Direction::ALL.into_iter().for_each(|way| put(island.moved(way, CELL_DISTANCE), "*"));
            put(island, &number.to_string());
        }
        let info = LevelInfo { id: "lesson".into(), name: self.to_string(), theme, growth: 0 };
        Level::new(info, &rows.each_ref().map(String::as_str)).expect("the lesson's maps are sound")
    }

    /// The player's `rules`, but for any that could keep this step from being passed.
    pub(super) fn rules(self, mut rules: Rules) -> Rules {
        (rules.difficulty, rules.safe_start) = (Difficulty::Easy, 0);
        // A shut side stays shut, so that waiting is no way round it.
        (rules.fight.lash_bolts, rules.fight.eye_hits, rules.fight.eye_shut) = (3, 3, u32::MAX);
        rules.kreep.nest_hits = 7;
        if self == Self::Lash {
            (rules.fight.eye_hits, rules.kreep.nest_hits) = (0, 1_000_000);
        }
        rules
    }
}

/// Four are staggered, so that no two share a cell.
fn islands(marines: usize) -> impl Iterator<Item = TilePos> {
    let count = marines as i32;
    (1..=count).map(move |number| {
        TilePos::new(19 * number / (count + 1), if count < 4 { 4 } else { 5 - number % 2 * 2 })
    })
}
