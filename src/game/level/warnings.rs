//! Likely mistakes in a map that can still be played.

use std::collections::BTreeMap;
use std::fmt;

use super::Level;
use super::survey::{areas, flood, in_line_of_fire, reach};
use crate::scene::{Grid, Tile, TileContent, TilePos};

/// A row that is off by more tiles than this is taken to be shaped that way on purpose.
const LARGEST_SLIP: i32 = 2;
/// A map is walled if its edge has at least this many walls for each open tile.
const WALLS_PER_GAP: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MapWarning {
    pub flaw: Flaw,
    /// The tile to point at.
    pub at: TilePos,
    /// Every tile that it concerns.
    pub tiles: Vec<TilePos>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The KREEP can grow here, and no bolt can arrive.
    Pocket,
    /// The marine on this spawn, counted from 1, is cut off from the game.
    SealedSpawn(usize),
    /// A row of a walled box is this many tiles longer than the others, or shorter if negative.
    UnevenRow(i32),
    /// Floor meets the outside, in a map that is walled elsewhere.
    Gap,
}

impl Level {
    /// In reading order. It takes a few passes over the deck.
    pub fn warnings(&self) -> Vec<MapWarning> {
        let exposed = in_line_of_fire(&self.deck, &reach(&self.deck, &self.spawns, true));
        let growable = self.growable(&exposed);
        let mut warnings = self.wall_flaws();
        warnings.extend(self.sealed_spawns(&growable));
        if self.growth > 0 && self.must_be_purged() {
            warnings.extend(self.patches(Flaw::Pocket, |pos| growable.get(pos) && !exposed.get(pos)));
        }
        warnings.sort_by_key(|warning| (warning.at.y, warning.at.x));
        warnings
    }

    /// The tiles that the KREEP holds or can spread to. A prop stops it only if no bolt can clear that away.
    fn growable(&self, exposed: &Grid<bool>) -> Grid<bool> {
        let kreep = self.contents.iter().filter(|(_, content)| content.is_alive()).map(|(pos, _)| pos);
        let is_prop = |pos| matches!(self.contents.get(pos), TileContent::Crate | TileContent::Barrel);
        let mut growable = Grid::new(exposed.width(), exposed.height());
        flood(&mut growable, kreep, |pos| {
            self.deck.tiles.get(pos).is_footing() && (!is_prop(pos) || exposed.get(pos))
        });
        growable
    }

    fn sealed_spawns(&self, growable: &Grid<bool>) -> Vec<MapWarning> {
        let areas = areas(&self.deck, &self.spawns, true);
        let largest = areas.iter().map(|area| marked(area).count()).max().unwrap_or(0);
        let footing = self.deck.tiles.iter().filter(|(_, tile)| tile.is_footing()).count();
        let is_roaming = self.is_practice() || !self.must_be_purged();
        let is_sealed = |area: &Grid<bool>| match marked(area).count() {
            1 => footing > 1,
            // With no KREEP to purge, only a room far smaller than another player's looks like a slip.
            size if is_roaming => size * 2 < largest,
            _ => !marked(&in_line_of_fire(&self.deck, area)).any(|pos| growable.get(pos)),
        };
        let mut warnings = Vec::new();
        for area in areas.iter().filter(|area| is_sealed(area)) {
            for (&at, number) in self.spawns.iter().zip(1..).filter(|&(&spawn, _)| area[spawn]) {
                warnings.push(MapWarning {
                    flaw: Flaw::SealedSpawn(number),
                    at,
                    tiles: marked(area).collect(),
                });
            }
        }
        warnings
    }

    fn wall_flaws(&self) -> Vec<MapWarning> {
        let tiles = &self.deck.tiles;
        let is_edge =
            |pos: TilePos| pos.neighbours().iter().any(|&beside| tiles.get(beside) == Tile::Outside);
        let is_gap = |pos: TilePos| tiles.get(pos).is_footing() && is_edge(pos);
        let walls = tiles.iter().filter(|&(pos, tile)| tile == Tile::Wall && is_edge(pos)).count();
        if walls < WALLS_PER_GAP * tiles.iter().filter(|&(pos, _)| is_gap(pos)).count() {
            return Vec::new();
        }
        let mut warnings = uneven_rows(tiles);
        // An uneven row leaves gaps in and beside itself, and one warning is enough.
        let is_explained = |pos: TilePos| warnings.iter().any(|row| row.at.distance(pos) <= LARGEST_SLIP);
        let gaps = self.patches(Flaw::Gap, |pos| is_gap(pos) && !is_explained(pos));
        warnings.extend(gaps);
        warnings
    }

    /// One warning for each connected patch of flawed tiles.
    fn patches(&self, flaw: Flaw, is_flawed: impl Fn(TilePos) -> bool) -> Vec<MapWarning> {
        let mut seen = Grid::new(self.contents.width(), self.contents.height());
        let patches = self.contents.iter().map(|(at, _)| MapWarning {
            flaw,
            at,
            tiles: flood(&mut seen, [at], &is_flawed),
        });
        patches.filter(|warning| !warning.tiles.is_empty()).collect()
    }
}

fn marked(grid: &Grid<bool>) -> impl Iterator<Item = TilePos> {
    grid.iter().filter(|&(_, marked)| marked).map(|(pos, _)| pos)
}

/// Where most rows begin and end alike, those that begin with them and end just off.
fn uneven_rows(tiles: &Grid<Tile>) -> Vec<MapWarning> {
    let extent = |y: i32| {
        let mut drawn = (0..tiles.width()).filter(move |&x| tiles.get(TilePos::new(x, y)) != Tile::Outside);
        drawn.next().map(|first| (first, drawn.next_back().unwrap_or(first)))
    };
    let extents: Vec<_> = (0..tiles.height()).map(extent).collect();
    let mut counts = BTreeMap::new();
    extents.iter().flatten().for_each(|&extent| *counts.entry(extent).or_insert(0) += 1);
    let commonest =
        counts.into_iter().max_by_key(|&(_, rows)| rows).filter(|&(_, rows)| rows * 2 >= extents.len());
    let Some(((usual_first, usual_last), _)) = commonest else { return Vec::new() };
    let uneven = |(extent, y): (Option<(i32, i32)>, i32)| {
        let (first, last) = extent?;
        let extra = last - usual_last;
        let columns = last.min(usual_last) + 1..=last.max(usual_last);
        (first == usual_first && (1..=LARGEST_SLIP).contains(&extra.abs())).then(|| MapWarning {
            flaw: Flaw::UnevenRow(extra),
            at: TilePos::new(*columns.start(), y),
            tiles: columns.map(|x| TilePos::new(x, y)).collect(),
        })
    };
    extents.into_iter().zip(0..).filter_map(uneven).collect()
}

/// The cause, a semicolon, and the remedy.
impl fmt::Display for MapWarning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let tile = format!("tile [{}, {}]", self.at.x, self.at.y);
        let patch = match self.tiles.len() {
            ..=1 => tile.clone(),
            count => format!("{tile} and {} more beside it", count - 1),
        };
        match self.flaw {
            Flaw::Pocket => write!(
                f,
                "the KREEP can grow onto {patch}, where no bolt can reach, and the deck can then never be \
                 purged; open a way or a line of fire to it, or wall it up"
            ),
            Flaw::SealedSpawn(number) => write!(
                f,
                "spawn {number}, on {tile}, is sealed in, so its marine cannot join the game; open a way out, \
                 or move the spawn"
            ),
            Flaw::UnevenRow(extra) => write!(
                f,
                "this row is {} {} {} than the others, at {tile}; {} it so that the walls line up",
                extra.abs(),
                if extra.abs() == 1 { "tile" } else { "tiles" },
                if extra < 0 { "shorter" } else { "longer" },
                if extra < 0 { "lengthen" } else { "shorten" }
            ),
            Flaw::Gap => write!(
                f,
                "the wall has a gap at {patch}, where marines stop at an edge that is not drawn; close it with #"
            ),
        }
    }
}
