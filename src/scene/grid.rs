//! Tile positions, finer points, and a value for every tile.

use std::ops::{Index, IndexMut};

use crate::intent::Direction;

/// A tile's side in [`WorldPos`] units. A step's ticks, a bolt's ticks, an eighth of a tile and
/// every sprite size divide it, so nothing needs rounding.
pub const TILE: i32 = 240;

/// A tile, counted from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct TilePos {
    pub x: i32,
    pub y: i32,
}

impl TilePos {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The next tile that way.
    #[inline]
    pub fn next(self, direction: Direction) -> Self {
        self.moved(direction, 1)
    }

    #[inline]
    pub fn moved(self, direction: Direction, tiles: i32) -> Self {
        let (dx, dy) = direction.delta();
        Self::new(self.x + dx * tiles, self.y + dy * tiles)
    }

    #[inline]
    pub fn neighbours(self) -> [Self; 4] {
        let [a, b, c, d] = Direction::ALL;
        [self.next(a), self.next(b), self.next(c), self.next(d)]
    }

    /// This tile and the eight around it, which is what a blast covers.
    pub fn square(self) -> [Self; 9] {
        std::array::from_fn(|index| Self::new(self.x - 1 + index as i32 % 3, self.y - 1 + index as i32 / 3))
    }

    /// Whether `other` is in this tile's [`square`](Self::square).
    #[inline]
    pub fn touches(self, other: Self) -> bool {
        self.box_distance(other) <= 1
    }

    /// Tiles apart along the axis on which they are farther apart.
    #[inline]
    pub fn box_distance(self, other: Self) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }

    /// Steps apart on an empty floor.
    #[inline]
    pub fn distance(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    pub fn centre(self) -> WorldPos {
        WorldPos::new(self.x * TILE + TILE / 2, self.y * TILE + TILE / 2)
    }
}

/// A place on the deck, in [`TILE`]ths of a tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WorldPos {
    pub x: i32,
    pub y: i32,
}

impl WorldPos {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    #[inline]
    pub fn moved(self, direction: Direction, units: i32) -> Self {
        let (dx, dy) = direction.delta();
        Self::new(self.x + dx * units, self.y + dy * units)
    }

    /// The tile that holds this point.
    #[inline]
    pub fn tile(self) -> TilePos {
        TilePos::new(self.x.div_euclid(TILE), self.y.div_euclid(TILE))
    }

    pub fn distance_squared(self, other: Self) -> i64 {
        i64::from(self.x - other.x).pow(2) + i64::from(self.y - other.y).pow(2)
    }

    /// The distance along the axis on which they are farther apart.
    #[inline]
    pub fn box_distance(self, other: Self) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }

    /// The direction that leads most nearly to `other`.
    pub fn way_to(self, other: Self) -> Direction {
        let ahead = |way: &Direction| self.bearing(*way, other).0;
        Direction::ALL.into_iter().max_by_key(ahead).unwrap_or(Direction::Right)
    }

    /// Where `other` lies for someone here who faces `direction`: how far ahead, and how far aside.
    pub fn bearing(self, direction: Direction, other: Self) -> (i32, i32) {
        let (dx, dy) = direction.delta();
        let (x, y) = (other.x - self.x, other.y - self.y);
        (x * dx + y * dy, (x * dy - y * dx).abs())
    }

    /// The point `done` parts out of `whole` along the way to `other`.
    pub fn toward(self, other: Self, done: i32, whole: i32) -> Self {
        Self::new(self.x + (other.x - self.x) * done / whole, self.y + (other.y - self.y) * done / whole)
    }
}

/// A value for each tile of a deck. Beyond its edge every tile has the default value.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid<T> {
    width: i32,
    height: i32,
    values: Vec<T>,
}

impl<T: Copy + Default> Grid<T> {
    pub fn new(width: i32, height: i32) -> Self {
        Self { width, height, values: vec![T::default(); (width * height) as usize] }
    }

    #[inline]
    pub fn get(&self, pos: TilePos) -> T {
        if self.contains(pos) { self[pos] } else { T::default() }
    }

    /// Every tile and its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (TilePos, T)> {
        let rows = self.values.chunks(self.width.max(1) as usize).zip(0..);
        rows.flat_map(|(row, y)| row.iter().zip(0..).map(move |(&v, x)| (TilePos::new(x, y), v)))
    }
}

impl<T: Copy + PartialEq> Grid<T> {
    /// The tiles that differ from those of an `earlier` grid of the same size, in reading order.
    pub fn changes_since(&self, earlier: &Self) -> impl Iterator<Item = (TilePos, T)> {
        let changed = self.values.iter().zip(&earlier.values).zip(0..).filter(|((now, then), _)| now != then);
        changed.map(|((&now, _), index)| (TilePos::new(index % self.width, index / self.width), now))
    }
}

impl<T> Grid<T> {
    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    #[inline]
    pub fn contains(&self, pos: TilePos) -> bool {
        // A negative number is a very large one, unsigned.
        (pos.x as u32) < self.width as u32 && (pos.y as u32) < self.height as u32
    }

    #[inline]
    fn offset(&self, pos: TilePos) -> usize {
        debug_assert!(self.contains(pos), "{pos:?} is off the grid");
        (pos.y * self.width + pos.x) as usize
    }
}

impl<T> Index<TilePos> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, pos: TilePos) -> &T {
        &self.values[self.offset(pos)]
    }
}

impl<T> IndexMut<TilePos> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, pos: TilePos) -> &mut T {
        let offset = self.offset(pos);
        &mut self.values[offset]
    }
}
