//! The deck: what never changes in a round, and the things that stand on it.

use strum::{Display, VariantArray};

use super::{Grid, Site, TilePos};
use crate::intent::Direction;

/// The way that a thin thing runs: a `Horizontal` one is drawn like `-`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Horizontal,
    Vertical,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tile {
    #[default]
    Outside,
    Wall,
    Floor,
    Pit,
    Grille(Axis),
    Door(Axis),
    /// One end of pair 0, 1 or 2.
    Teleporter(u8),
    Conveyor(Direction),
}

impl Tile {
    /// Whether a marine can never enter it.
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Outside | Self::Wall | Self::Grille(_))
    }

    /// Whether it always stops a bolt.
    pub fn is_opaque(self) -> bool {
        matches!(self, Self::Outside | Self::Wall)
    }

    /// Whether it bears a marine or the KREEP.
    #[inline]
    pub fn is_footing(self) -> bool {
        !self.is_solid() && self != Self::Pit
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    #[default]
    Steel,
    Rust,
    Ice,
    Reactor,
    Garden,
    Void,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deck {
    /// The level file's stem.
    pub id: String,
    /// Free of control characters.
    pub name: String,
    pub theme: Theme,
    pub tiles: Grid<Tile>,
    /// The two ends of each teleporter pair.
    pub teleporters: Vec<[TilePos; 2]>,
    /// A mission's, in reading order.
    pub sites: Vec<Site>,
    /// Where a mission has a wave: the steps from its start to each tile that it can reach.
    pub wave: Option<Grid<Option<u32>>>,
}

impl Deck {
    /// Whether it fits an 80x24 terminal without a camera.
    pub fn is_standard_size(&self) -> bool {
        self.tiles.width() <= 20 && self.tiles.height() <= 11
    }

    /// Whether it is a standard size, with nothing underfoot but floor and doors.
    pub fn is_plain(&self) -> bool {
        let is_plain = |tile: Tile| matches!(tile, Tile::Outside | Tile::Wall | Tile::Floor | Tile::Door(_));
        self.is_standard_size() && self.tiles.iter().all(|(_, tile)| is_plain(tile))
    }

    /// Where a marine who steps onto `pos` comes out, if it is a teleporter.
    #[inline]
    pub fn exit_from(&self, pos: TilePos) -> Option<TilePos> {
        self.teleporters.iter().find_map(|&[a, b]| match pos {
            _ if pos == a => Some(b),
            _ if pos == b => Some(a),
            _ => None,
        })
    }
}

/// What stands on a tile, marines aside. Anything but `Nothing` blocks the way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TileContent {
    #[default]
    Nothing,
    Crate,
    Barrel,
    Cell,
    /// `health` runs from 100 down to 1.
    Nest {
        health: u8,
    },
    /// It becomes a cell when `age` reaches `ripe_at`.
    Bud {
        age: u8,
        ripe_at: u8,
    },
}

impl TileContent {
    /// Whether it is grown KREEP, which buds and must be burned.
    #[inline]
    pub fn is_alive(self) -> bool {
        matches!(self, Self::Cell | Self::Nest { .. })
    }

    /// Whether a marine can leap over it.
    pub fn is_low(self) -> bool {
        matches!(self, Self::Nothing | Self::Cell | Self::Bud { .. })
    }

    pub fn is_nest(self) -> bool {
        matches!(self, Self::Nest { .. })
    }

    pub fn is_kreep(self) -> bool {
        self.is_alive() || matches!(self, Self::Bud { .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Door {
    pub pos: TilePos,
    /// From 0, shut, to [`Door::OPEN`].
    pub gap: u8,
}

impl Door {
    pub const OPEN: u8 = 8;

    /// Whether it stops bolts and drones.
    pub fn is_shut(self) -> bool {
        self.gap < Self::OPEN / 2
    }
}
