//! The tiles that each tool covers, and their mirror images.

use strum::{Display, VariantArray};

use crate::scene::{Grid, TilePos};
use crate::store::DraftMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
pub enum Tool {
    Draw,
    Line,
    Box,
    /// A box that is filled in.
    Block,
    Fill,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Mirror {
    Off,
    /// Half a turn about the middle.
    Turned,
    Across,
    Down,
    #[strum(serialize = "4-way")]
    FourWay,
}

/// One copy of what is painted: whether it is flipped across, and down.
#[derive(Clone, Copy)]
pub struct Image(bool, bool);

impl Tool {
    /// Whether it takes one press to begin and another to end.
    pub fn has_two_ends(self) -> bool {
        matches!(self, Self::Line | Self::Box | Self::Block)
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Draw => "One tile at a time. Hold the button to keep painting as you move.",
            Self::Line => "Press at one end, and then at the other.",
            Self::Box => "An outline. Press at one corner, and then at the opposite one.",
            Self::Block => "A filled box. Press at one corner, and then at the opposite one.",
            Self::Fill => "Every tile of the same kind that joins this one.",
        }
    }

    pub fn tiles(self, from: TilePos, to: TilePos, map: &DraftMap) -> Vec<TilePos> {
        let (columns, rows) = (from.x.min(to.x)..=from.x.max(to.x), from.y.min(to.y)..=from.y.max(to.y));
        let block = rows.flat_map(|y| columns.clone().map(move |x| TilePos::new(x, y)));
        match self {
            Self::Draw | Self::Line => line(from, to),
            Self::Box => {
                block.filter(|at| [from.x, to.x].contains(&at.x) || [from.y, to.y].contains(&at.y)).collect()
            }
            Self::Block => block.collect(),
            Self::Fill => {
                let symbol = |at| map.get(at).map(|symbol| symbol.to_ascii_lowercase());
                crate::game::level::flood(&mut Grid::new(map.width(), map.height()), [to], |at| {
                    symbol(at) == symbol(to)
                })
            }
        }
    }
}

fn line(from: TilePos, to: TilePos) -> Vec<TilePos> {
    let steps = (to.x - from.x).abs().max((to.y - from.y).abs());
    let along = |start: i32, end: i32, step: i32| {
        start + (2 * (end - start) * step + steps).div_euclid(2 * steps.max(1))
    };
    (0..=steps).map(|step| TilePos::new(along(from.x, to.x, step), along(from.y, to.y, step))).collect()
}

impl Mirror {
    /// The original comes first and its opposite next, so that spawn 1 faces 2, and 3 faces 4.
    pub fn images(self) -> &'static [Image] {
        const SAME: Image = Image(false, false);
        match self {
            Self::Off => &[SAME],
            Self::Turned => &[SAME, Image(true, true)],
            Self::Across => &[SAME, Image(true, false)],
            Self::Down => &[SAME, Image(false, true)],
            Self::FourWay => &[SAME, Image(true, true), Image(true, false), Image(false, true)],
        }
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Off => "What you paint appears once.",
            Self::Turned => "What you paint also appears half a turn round, which is fair to both ends.",
            Self::Across => "The left and right halves match.",
            Self::Down => "The top and bottom halves match.",
            Self::FourWay => "All four quarters match.",
        }
    }
}

impl Image {
    pub fn of_tile(self, at: TilePos, map: &DraftMap) -> TilePos {
        let flipped = |flips: bool, place: i32, length: i32| if flips { length - 1 - place } else { place };
        TilePos::new(flipped(self.0, at.x, map.width()), flipped(self.1, at.y, map.height()))
    }

    /// A belt turns round with its image.
    pub fn of_symbol(self, symbol: char) -> char {
        match (symbol, self) {
            ('<', Self(true, _)) => '>',
            ('>', Self(true, _)) => '<',
            ('^', Self(_, true)) => 'v',
            ('v', Self(_, true)) => '^',
            _ => symbol,
        }
    }
}
