//! Values as lists of whole numbers, and back. Reading checks every one, so that nothing in a
//! damaged file can reach the renderer as a seat, tile or count that does not exist.

use crate::scene::{Seat, TILE, TilePos, WorldPos};

/// No count or time in a scene comes near this, and sums of a few of them cannot overflow.
const LARGEST: i32 = 1 << 26;

const LONGEST_LIST: i32 = 1 << 15;

/// How far off the deck a point may be. A spark can be just outside, and a heading is a point too.
const MARGIN: i32 = 2 * TILE;

pub trait Stored: Sized {
    fn put(&self, out: &mut Vec<i32>);

    /// `None` if the numbers run out or make no sense.
    fn get(from: &mut Numbers) -> Option<Self>;
}

/// What seats and places are checked against.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub seats: usize,
    pub width: i32,
    pub height: i32,
}

impl Bounds {
    pub fn is_near(self, point: WorldPos) -> bool {
        let along = |at: i32, tiles: i32| (-MARGIN..=tiles * TILE + MARGIN).contains(&at);
        along(point.x, self.width) && along(point.y, self.height)
    }
}

pub struct Numbers<'a> {
    rest: &'a [i32],
    bounds: Bounds,
}

impl<'a> Numbers<'a> {
    pub fn new(numbers: &'a [i32], bounds: Bounds) -> Self {
        Self { rest: numbers, bounds }
    }

    pub fn get<T: Stored>(&mut self) -> Option<T> {
        T::get(self)
    }

    pub fn within(&mut self, range: impl std::ops::RangeBounds<i32>) -> Option<i32> {
        self.rest.split_off_first().copied().filter(|number| range.contains(number))
    }

    /// A value that was padded to `width` numbers.
    pub fn padded<T: Stored>(&mut self, width: usize) -> Option<T> {
        Self::new(self.rest.split_off(..width)?, self.bounds).get()
    }
}

/// Keeps what follows a value in the same place from tick to tick, whichever variant it is.
pub fn put_padded(value: &impl Stored, width: usize, out: &mut Vec<i32>) {
    let end = out.len() + width;
    value.put(out);
    debug_assert!(out.len() <= end, "a value outgrew its padding");
    out.resize(end, 0);
}

pub fn numbers_of(value: &impl Stored) -> Vec<i32> {
    let mut numbers = Vec::new();
    value.put(&mut numbers);
    numbers
}

/// Stores a struct's fields in the order given. `field in range` refuses any other value.
macro_rules! stored_struct {
    ($type:ident { $($field:ident $(in $range:expr)?),* $(,)? }) => {
        impl Stored for $type {
            fn put(&self, out: &mut Vec<i32>) {
                let Self { $($field),* } = self;
                $($field.put(out);)*
            }

            fn get(from: &mut Numbers) -> Option<Self> {
                Some(Self { $($field: from.get()$(.filter(|value| ($range).contains(value)))??),* })
            }
        }
    };
}

/// Stores a variant as its number and then its fields.
macro_rules! stored_enum {
    ($type:ident { $(
        $number:literal => $variant:ident
            $(($inner:ident $(in $inner_range:expr)?))?
            $({ $($field:ident $(in $range:expr)?),* })?
    ),* $(,)? }) => {
        impl Stored for $type {
            fn put(&self, out: &mut Vec<i32>) {
                match self {
                    $(Self::$variant $(($inner))? $({ $($field),* })? => {
                        out.push($number);
                        $($inner.put(out);)?
                        $($($field.put(out);)*)?
                    })*
                }
            }

            fn get(from: &mut Numbers) -> Option<Self> {
                Some(match from.within(..)? {
                    $($number => {
                        $(let $inner = from.get()$(.filter(|value| ($inner_range).contains(value)))??;)?
                        $($(let $field = from.get()$(.filter(|value| ($range).contains(value)))??;)*)?
                        Self::$variant $(($inner))? $({ $($field),* })?
                    })*
                    _ => return None,
                })
            }
        }
    };
}

pub(super) use {stored_enum, stored_struct};

macro_rules! stored_number {
    ($($type:ty: |$from:ident| $range:expr;)*) => {$(
        impl Stored for $type {
            fn put(&self, out: &mut Vec<i32>) {
                out.push(*self as i32);
            }

            fn get($from: &mut Numbers) -> Option<Self> {
                $from.within($range).map(|number| number as Self)
            }
        }
    )*};
}

stored_number! {
    u8: |from| 0..=255;
    u32: |from| 0..=LARGEST;
    i32: |from| -LARGEST..=LARGEST;
    Seat: |from| 0..from.bounds.seats as i32;
}

impl Stored for bool {
    fn put(&self, out: &mut Vec<i32>) {
        out.push((*self).into());
    }

    fn get(from: &mut Numbers) -> Option<Self> {
        from.within(0..=1).map(|number| number == 1)
    }
}

impl Stored for TilePos {
    fn put(&self, out: &mut Vec<i32>) {
        out.extend([self.x, self.y]);
    }

    fn get(from: &mut Numbers) -> Option<Self> {
        Some(Self::new(from.within(0..from.bounds.width)?, from.within(0..from.bounds.height)?))
    }
}

impl Stored for WorldPos {
    fn put(&self, out: &mut Vec<i32>) {
        out.extend([self.x, self.y]);
    }

    fn get(from: &mut Numbers) -> Option<Self> {
        Some(Self::new(from.get()?, from.get()?)).filter(|&point| from.bounds.is_near(point))
    }
}

impl<T: Stored> Stored for Option<T> {
    fn put(&self, out: &mut Vec<i32>) {
        self.is_some().put(out);
        if let Some(value) = self {
            value.put(out);
        }
    }

    fn get(from: &mut Numbers) -> Option<Self> {
        if from.get()? { from.get().map(Some) } else { Some(None) }
    }
}

impl<T: Stored> Stored for Vec<T> {
    fn put(&self, out: &mut Vec<i32>) {
        out.push(self.len() as i32);
        self.iter().for_each(|value| value.put(out));
    }

    fn get(from: &mut Numbers) -> Option<Self> {
        (0..from.within(0..=LONGEST_LIST)?).map(|_| from.get()).collect()
    }
}

impl<A: Stored, B: Stored> Stored for (A, B) {
    fn put(&self, out: &mut Vec<i32>) {
        self.0.put(out);
        self.1.put(out);
    }

    fn get(from: &mut Numbers) -> Option<Self> {
        Some((from.get()?, from.get()?))
    }
}
