//! Where a marine went in one run, for its ghost to go again.

use std::fmt;

use crate::scene::{Deck, Direction, Marine, Motion, STEP_TICKS, TilePos};

/// Each tile that the marine set off for, with the tick on which it did, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trail(Vec<(u32, TilePos)>);

impl Trail {
    /// Takes in the tile that the marine holds on `tick`.
    pub fn follow(&mut self, tick: u32, tile: TilePos) {
        if self.0.last().is_none_or(|&(_, last)| last != tile) {
            self.0.push((tick, tile));
        }
    }

    /// Whether it could have been run on `deck`, which may have been edited since.
    pub fn fits(&self, deck: &Deck) -> bool {
        !self.0.is_empty() && self.0.iter().all(|&(_, tile)| !deck.tiles.get(tile).is_solid())
    }

    /// The marine as it was on `tick`. After the run it stays where that ended.
    pub fn marine_at(&self, tick: u32) -> Option<Marine> {
        let begun = &self.0[..self.0.partition_point(|&(at, _)| at <= tick)];
        let (&(since, tile), earlier) = begun.split_last()?;
        let from = earlier.last().map_or(tile, |&(_, from)| from);
        let mut marine = Marine::new(tile);
        // Anything longer than a leap was a teleport or a new life.
        let is_the_way = |&way: &Direction| from.next(way) == tile || from.moved(way, 2) == tile;
        let Some(way) = Direction::ALL.into_iter().find(is_the_way) else { return Some(marine) };
        marine.facing = way;
        let ticks = (tick - since).saturating_add(1);
        if ticks <= STEP_TICKS {
            marine.at = from.centre().toward(tile.centre(), ticks as i32, STEP_TICKS as i32);
            marine.motion = match from.distance(tile) {
                1 => Motion::Stepping { from, ticks },
                _ => Motion::Leaping { from, ticks },
            };
        }
        Some(marine)
    }

    /// Reads what [`Display`](fmt::Display) wrote.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let entry = |word: &str| {
            let (tick, tile) = word.split_once(':')?;
            let (x, y) = tile.split_once(',')?;
            Some((
                tick.parse().ok()?,
                TilePos::new(x.parse::<u8>().ok()?.into(), y.parse::<u8>().ok()?.into()),
            ))
        };
        let entries: Vec<(u32, TilePos)> = text.split_whitespace().map(entry).collect::<Option<_>>()?;
        entries.is_sorted_by_key(|&(tick, _)| tick).then_some(Self(entries))
    }
}

/// As `tick:x,y`, with spaces between.
impl fmt::Display for Trail {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let entries: Vec<_> =
            self.0.iter().map(|(tick, tile)| format!("{tick}:{},{}", tile.x, tile.y)).collect();
        f.write_str(&entries.join(" "))
    }
}
