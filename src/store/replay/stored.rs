//! Turning the game's types into [`Value`]s and back: the trait, and the plain types.
//!
//! Restoring checks every number, so that nothing in a damaged file can reach the renderer as a seat,
//! tile or count that does not exist.

use std::ops::RangeBounds;

use super::value::{Tag, VARIANT, Value};
use crate::game::level;
use crate::scene::{Grid, MAX_SEATS, Seat, TILE, TilePos, WorldPos};
use crate::text::printable;

/// No count or time in a scene comes near this, and sums of a few of them cannot overflow.
const LARGEST: i64 = 1 << 26;
const MAX_SIDE: i32 = level::MAX_SIDE as i32;
/// In bytes.
const LONGEST_TEXT: usize = 4096;
/// How far off the deck a point may be. A spark can be just outside, and a heading is a point too.
const MARGIN: i32 = 2 * TILE;

pub trait Stored: Sized {
    fn store(&self) -> Value;

    /// A field that an older file lacks comes as `Nothing`, and reads as zero, false, empty, `None` or
    /// variant 0.
    fn restore(value: &Value, reading: &mut ReadContext) -> Result<Self, Unreadable>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// A variant from a newer version. The nearest `Option`, list or `else` around it leaves it out.
    Unknown,
    Damaged,
}

/// What seats and places are checked against, and what was found on the way.
pub struct ReadContext {
    pub seats: usize,
    pub width: i32,
    pub height: i32,
    /// How many tiles beyond the deck's edge a tile may be.
    pub margin: i32,
    /// Something from a newer version was left out.
    pub skipped: bool,
}

impl ReadContext {
    /// For what is read before the seats and the deck are known.
    pub const WIDEST: Self =
        Self { seats: MAX_SEATS, width: MAX_SIDE, height: MAX_SIDE, margin: 0, skipped: false };

    pub fn restore<T: Stored>(&mut self, value: &Value) -> Result<T, Unreadable> {
        T::restore(value, self)
    }

    pub fn restore_outside<T: Stored>(&mut self, margin: i32, value: &Value) -> Result<T, Unreadable> {
        self.margin += margin;
        let restored = self.restore(value);
        self.margin -= margin;
        restored
    }

    /// Begins a struct or a variant whose last known field is `last`, and gives the variant's number.
    pub fn enter(&mut self, value: &Value, last: Tag) -> Result<i64, Unreadable> {
        self.skipped |= value.has_fields_after(last);
        number(if let Value::Record(_) = value { value.field(VARIANT) } else { value })
    }

    pub fn unknown<T>(&mut self) -> Result<T, Unreadable> {
        self.skipped = true;
        Err(Unreadable::Unknown)
    }
}

/// `None` in place of what is unknown.
pub fn if_known<T>(restored: Result<T, Unreadable>) -> Result<Option<T>, Unreadable> {
    match restored {
        Err(Unreadable::Unknown) => Ok(None),
        other => other.map(Some),
    }
}

pub fn within<T: PartialOrd>(value: T, range: impl RangeBounds<T>) -> Result<T, Unreadable> {
    if range.contains(&value) { Ok(value) } else { Err(Unreadable::Damaged) }
}

/// The last of `tags`. It runs while compiling, so a tag that is used twice does not build.
pub const fn last_tag(tags: &[Tag]) -> Tag {
    let (mut last, mut index) = (VARIANT, 0);
    while index < tags.len() {
        assert!(tags[index] > last, "tags must rise, from 1");
        (last, index) = (tags[index], index + 1);
    }
    last
}

pub fn number(value: &Value) -> Result<i64, Unreadable> {
    match value {
        Value::Nothing => Ok(0),
        Value::Number(number) => Ok(*number),
        _ => Err(Unreadable::Damaged),
    }
}

fn items(value: &Value) -> Result<&[Value], Unreadable> {
    match value {
        Value::Nothing => Ok(&[]),
        Value::List(items) => Ok(items),
        _ => Err(Unreadable::Damaged),
    }
}

macro_rules! stored_number {
    ($($type:ty: |$reading:pat_param| $range:expr;)*) => {$(
        impl Stored for $type {
            fn store(&self) -> Value {
                Value::Number(*self as i64)
            }

            fn restore(value: &Value, $reading: &mut ReadContext) -> Result<Self, Unreadable> {
                within(number(value)?, $range).map(|number| number as Self)
            }
        }
    )*};
}

stored_number! {
    u8: |_| 0..=255;
    u32: |_| 0..=LARGEST;
    i32: |_| -LARGEST..=LARGEST;
    Seat: |reading| 0..reading.seats as i64;
}

impl Stored for bool {
    fn store(&self) -> Value {
        Value::Number((*self).into())
    }

    fn restore(value: &Value, _: &mut ReadContext) -> Result<Self, Unreadable> {
        within(number(value)?, 0..=1).map(|number| number == 1)
    }
}

impl Stored for String {
    fn store(&self) -> Value {
        Value::Text(self.clone())
    }

    fn restore(value: &Value, _: &mut ReadContext) -> Result<Self, Unreadable> {
        match value {
            Value::Nothing => Ok(Self::new()),
            Value::Text(text) if text.len() <= LONGEST_TEXT => Ok(printable(text)),
            _ => Err(Unreadable::Damaged),
        }
    }
}

impl Stored for TilePos {
    fn store(&self) -> Value {
        (self.x, self.y).store()
    }

    fn restore(value: &Value, reading: &mut ReadContext) -> Result<Self, Unreadable> {
        let (x, y) = reading.restore(value)?;
        let on_deck = |at: i32, tiles: i32| within(at, -reading.margin..tiles + reading.margin);
        Ok(Self::new(on_deck(x, reading.width)?, on_deck(y, reading.height)?))
    }
}

impl Stored for WorldPos {
    fn store(&self) -> Value {
        (self.x, self.y).store()
    }

    fn restore(value: &Value, reading: &mut ReadContext) -> Result<Self, Unreadable> {
        let (x, y) = reading.restore(value)?;
        let near = |at: i32, tiles: i32| within(at, -MARGIN..=tiles * TILE + MARGIN);
        Ok(Self::new(near(x, reading.width)?, near(y, reading.height)?))
    }
}

impl<T: Stored> Stored for Option<T> {
    fn store(&self) -> Value {
        self.as_ref().map_or(Value::Nothing, T::store)
    }

    fn restore(value: &Value, reading: &mut ReadContext) -> Result<Self, Unreadable> {
        if matches!(value, Value::Nothing) { Ok(None) } else { if_known(reading.restore(value)) }
    }
}

impl<T: Stored> Stored for Vec<T> {
    fn store(&self) -> Value {
        Value::List(self.iter().map(T::store).collect())
    }

    fn restore(value: &Value, reading: &mut ReadContext) -> Result<Self, Unreadable> {
        items(value)?.iter().filter_map(|item| if_known(reading.restore(item)).transpose()).collect()
    }
}

impl<A: Stored, B: Stored> Stored for (A, B) {
    fn store(&self) -> Value {
        Value::List(vec![self.0.store(), self.1.store()])
    }

    fn restore(value: &Value, reading: &mut ReadContext) -> Result<Self, Unreadable> {
        match items(value)? {
            [] => Ok((reading.restore(&Value::Nothing)?, reading.restore(&Value::Nothing)?)),
            [a, b] => Ok((reading.restore(a)?, reading.restore(b)?)),
            _ => Err(Unreadable::Damaged),
        }
    }
}

impl<T: Stored + Copy> Stored for [T; 2] {
    fn store(&self) -> Value {
        (self[0], self[1]).store()
    }

    fn restore(value: &Value, reading: &mut ReadContext) -> Result<Self, Unreadable> {
        reading.restore::<(T, T)>(value).map(Self::from)
    }
}

/// Its width, its height, and its values in reading order.
impl<T: Stored + Copy + Default> Stored for Grid<T> {
    fn store(&self) -> Value {
        let values = Value::List(self.iter().map(|(_, value)| value.store()).collect());
        Value::record([self.width().store(), self.height().store(), values])
    }

    fn restore(value: &Value, reading: &mut ReadContext) -> Result<Self, Unreadable> {
        reading.enter(value, 3)?;
        let width = within(reading.restore(value.field(1))?, 1..=MAX_SIDE)?;
        let height = within(reading.restore(value.field(2))?, 1..=MAX_SIDE)?;
        let mut values = items(value.field(3))?.iter();
        let mut grid = Self::new(width, height);
        for pos in (0..height).flat_map(|y| (0..width).map(move |x| TilePos::new(x, y))) {
            grid[pos] = reading.restore(values.next().ok_or(Unreadable::Damaged)?)?;
        }
        Ok(grid)
    }
}
