//! A tick of format 1: how it differs from a guess that everything carried on as it was going.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::Deserialize;

use super::shapes::{self, Numbers};
use crate::store::replay::block::StoredTick;
use crate::store::replay::value::{VARIANT, Value};

const MOST_NUMBERS: usize = 1 << 17;
const MOST_BOLTS: usize = 1 << 15;
/// The variant of [`shapes::CONTENT`] that ages by itself.
const BUD: i64 = 5;

#[derive(Deserialize)]
pub struct FrameDelta {
    /// How many numbers describe the clocks, players, doors, spores and fires.
    length: u32,
    /// Those that did not keep their pace: how many were passed over, and how far off this one is.
    surprises: Vec<(u32, i32)>,
    /// The bolts that ended, by index, the bolts that began, the tiles that changed, and the events.
    changes: Vec<i32>,
}

type Coordinates = [i64; 2];

struct TrackedBolt {
    owner: i64,
    at: Coordinates,
    direction: i64,
    speed: i64,
    age: i64,
}

struct TrackedBud {
    age: i64,
    ripe_at: i64,
}

#[derive(Default)]
pub struct FrameDecoder {
    seats: usize,
    /// Each of the last tick's numbers, and how it last changed.
    trend: Vec<(i32, i32)>,
    bolts: Vec<TrackedBolt>,
    buds: BTreeMap<Coordinates, TrackedBud>,
}

impl FrameDecoder {
    pub fn new(seats: usize) -> Self {
        Self { seats, ..Self::default() }
    }

    /// The next tick, or `None` if `frame` makes no sense.
    pub fn decode(&mut self, frame: &FrameDelta) -> Option<StoredTick<'static>> {
        let numbers = self.follow_trend(frame)?;
        let (mut numbers, mut changes) = (Numbers(&numbers), Numbers(&frame.changes));
        let mut scene = numbers.each(&shapes::BEFORE_PLAYERS)?;
        scene.push(Value::List(
            (0..self.seats).map(|_| numbers.take(&shapes::PLAYER)).collect::<Option<_>>()?,
        ));
        scene.extend(numbers.each(&shapes::AFTER_PLAYERS)?);
        scene.push(self.move_bolts(&mut changes)?);
        let tiles = self.change_tiles(&mut changes)?;
        Some(StoredTick {
            scene: Cow::Owned(Value::record(scene)),
            tiles,
            events: changes.take(&shapes::EVENTS)?,
        })
    }

    fn follow_trend(&mut self, frame: &FrameDelta) -> Option<Vec<i32>> {
        let length = Some(frame.length as usize).filter(|&length| length <= MOST_NUMBERS)?;
        let guess =
            |index| self.trend.get(index).map_or(0, |&(old, pace): &(i32, i32)| old.wrapping_add(pace));
        let mut numbers: Vec<i32> = (0..length).map(guess).collect();
        let mut rest = numbers.iter_mut();
        for &(passed, off) in &frame.surprises {
            let number = rest.nth(passed as usize)?;
            *number = number.wrapping_add(off);
        }
        let paced = |(index, &new): (usize, &i32)| {
            (new, self.trend.get(index).map_or(0, |&(old, _)| new.wrapping_sub(old)))
        };
        self.trend = numbers.iter().enumerate().map(paced).collect();
        Some(numbers)
    }

    fn move_bolts(&mut self, changes: &mut Numbers) -> Option<Value> {
        let mut ended = changes.list(Numbers::number)?.into_iter().peekable();
        let mut indices = 0..;
        self.bolts.retain(|_| indices.next().is_some_and(|index| ended.next_if_eq(&index).is_none()));
        for TrackedBolt { at: [x, y], direction, speed, age, .. } in &mut self.bolts {
            match direction {
                0 => *y -= *speed,
                1 => *y += *speed,
                2 => *x -= *speed,
                _ => *x += *speed,
            }
            *age += 1;
        }
        self.bolts.extend(changes.list(|numbers| {
            let (owner, at) = (numbers.number()?, [numbers.number()?, numbers.number()?]);
            Some(TrackedBolt {
                owner,
                at,
                direction: numbers.below(4)?,
                speed: numbers.number()?,
                age: numbers.number()?,
            })
        })?);
        let stored = |&TrackedBolt { owner, at, direction, speed, age }: &TrackedBolt| {
            let [owner, direction, speed, age] = [owner, direction, speed, age].map(Value::Number);
            Value::record([owner, position(at), direction, speed, age])
        };
        (self.bolts.len() <= MOST_BOLTS).then(|| Value::List(self.bolts.iter().map(stored).collect()))
    }

    /// Every bud, a tick older, and then the tiles that did not change in that way.
    fn change_tiles(&mut self, changes: &mut Numbers) -> Option<Value> {
        let tile = |at, content| Value::List(vec![position(at), content]);
        let mut tiles = Vec::new();
        for (&at, TrackedBud { age, ripe_at }) in &mut self.buds {
            *age = (*age + 1).min(*ripe_at);
            tiles.push(tile(
                at,
                Value::variant(BUD, vec![(1, Value::Number(*age)), (2, Value::Number(*ripe_at))]),
            ));
        }
        tiles.extend(changes.list(|numbers| {
            let (at, content) = ([numbers.number()?, numbers.number()?], numbers.take(&shapes::CONTENT)?);
            match [VARIANT, 1, 2].map(|tag| content.field(tag)) {
                [&Value::Number(BUD), &Value::Number(age), &Value::Number(ripe_at)] => {
                    self.buds.insert(at, TrackedBud { age, ripe_at })
                }
                _ => self.buds.remove(&at),
            };
            Some(tile(at, content))
        })?);
        Some(Value::List(tiles))
    }
}

fn position(at: Coordinates) -> Value {
    Value::List(at.map(Value::Number).into())
}
