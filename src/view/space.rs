//! Places on screen, and how the deck's own units map to them.

use std::ops::{Add, Div, Mul, Sub};

use crate::scene::{Body, Deck, Direction, Marine, Player, TILE, TilePos, WorldPos};

/// A place or a size in pixels, or in characters in the ASCII look.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Px {
    pub x: i32,
    pub y: i32,
}

pub const fn px(x: i32, y: i32) -> Px {
    Px { x, y }
}

impl Px {
    pub fn toward(direction: Direction) -> Self {
        let (x, y) = direction.delta();
        px(x, y)
    }

    /// One pixel to the side of `direction`: down, or to the right.
    pub fn across(direction: Direction) -> Self {
        let (x, y) = direction.delta();
        px(y.abs(), x.abs())
    }

    /// Combines two of them axis by axis.
    #[inline]
    pub fn zip(self, other: Self, combine: impl Fn(i32, i32) -> i32) -> Self {
        px(combine(self.x, other.x), combine(self.y, other.y))
    }

    pub fn fits_in(self, other: Self) -> bool {
        self.x <= other.x && self.y <= other.y
    }

    /// The longer of its two sides.
    pub fn reach(self) -> i32 {
        self.x.abs().max(self.y.abs())
    }

    /// The direction that it mostly points in.
    pub fn heading(self) -> Direction {
        match (self.x.abs() >= self.y.abs(), self.x < 0, self.y < 0) {
            (true, true, _) => Direction::Left,
            (true, false, _) => Direction::Right,
            (false, _, true) => Direction::Up,
            (false, _, false) => Direction::Down,
        }
    }
}

impl Add for Px {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        px(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Px {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        px(self.x - other.x, self.y - other.y)
    }
}

impl Mul<i32> for Px {
    type Output = Self;

    fn mul(self, factor: i32) -> Self {
        px(self.x * factor, self.y * factor)
    }
}

impl Div<i32> for Px {
    type Output = Self;

    fn div(self, divisor: i32) -> Self {
        px(self.x / divisor, self.y / divisor)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub at: Px,
    pub size: Px,
}

impl Area {
    pub fn sized(size: Px) -> Self {
        Self { at: Px::default(), size }
    }

    /// Just past the bottom right corner.
    #[inline]
    pub fn end(self) -> Px {
        self.at + self.size
    }

    #[inline]
    pub fn contains(self, point: Px) -> bool {
        self.at.fits_in(point) && point.x < self.end().x && point.y < self.end().y
    }

    #[inline]
    pub fn overlap(self, other: Self) -> Self {
        let at = self.at.zip(other.at, i32::max);
        Self { at, size: (self.end().zip(other.end(), i32::min) - at).zip(Px::default(), i32::max) }
    }

    /// The point nearest to `point` that is at least `inset` inside the edges.
    pub fn pin(self, point: Px, inset: Px) -> Px {
        point.zip(self.end() - inset - px(1, 1), i32::min).zip(self.at + inset, i32::max)
    }

    pub fn points(self) -> impl Iterator<Item = Px> {
        (self.at.y..self.end().y).flat_map(move |y| (self.at.x..self.end().x).map(move |x| px(x, y)))
    }
}

/// The size of a tile on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale(pub Px);

impl Scale {
    pub const ASCII: Self = Self(px(2, 1));

    pub const fn square(size: i32) -> Self {
        Self(px(size, size))
    }

    pub fn deck(self, deck: &Deck) -> Px {
        self.tile(TilePos::new(deck.tiles.width(), deck.tiles.height()))
    }

    /// A tile's top left corner.
    pub fn tile(self, pos: TilePos) -> Px {
        px(pos.x * self.0.x, pos.y * self.0.y)
    }

    pub fn tile_at(self, at: Px) -> TilePos {
        TilePos::new(at.x.div_euclid(self.0.x), at.y.div_euclid(self.0.y))
    }

    pub fn point(self, point: WorldPos) -> Px {
        px(point.x, point.y).zip(self.0, |units, size| (units * size).div_euclid(TILE))
    }

    /// The top left corner of a marine. It is rounded the way that the marine is going, so the very
    /// first tick of a step shows.
    pub fn marine(self, marine: &Marine) -> Px {
        let goal = marine.tile.centre();
        let left = px(goal.x - marine.at.x, goal.y - marine.at.y);
        self.tile(marine.tile) - left.zip(self.0, |units, size| units * size / TILE)
    }

    /// The middle of a player's body.
    pub fn player(self, player: &Player) -> Px {
        match &player.body {
            Body::Marine(marine) => self.marine(marine) + self.0 / 2,
            _ => self.point(player.at()),
        }
    }
}

/// One view of the deck on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pane {
    pub area: Area,
    /// Where on screen the deck's top left corner falls.
    pub shift: Px,
    /// Whose view it is, on a split screen.
    pub seat: Option<usize>,
    /// A marine that the view is moving up or down with. See [`Pane::on_whole_cells`].
    pub carried: Option<usize>,
}

impl Pane {
    /// A view that is nobody's own.
    pub fn new(area: Area, shift: Px) -> Self {
        Self { area, shift, seat: None, carried: None }
    }

    /// Moves the deck up a pixel if it would start in the middle of a cell, since a terminal can scroll
    /// by whole rows only. A marine that is still `carried` after this is drawn that pixel lower, so that
    /// it stays steady on screen.
    pub fn on_whole_cells(self) -> Self {
        let odd = self.shift.y.rem_euclid(2);
        Self { shift: self.shift - px(0, odd), carried: self.carried.filter(|_| odd == 1), ..self }
    }

    /// The tiles of `deck` that show, in reading order.
    pub fn tiles(self, scale: Scale, deck: &Deck) -> impl Iterator<Item = TilePos> + use<> {
        let seen = self.area.overlap(Area { at: self.shift, size: scale.deck(deck) });
        let (first, last) =
            (scale.tile_at(seen.at - self.shift), scale.tile_at(seen.end() - self.shift - px(1, 1)));
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| TilePos::new(x, y)))
    }
}
