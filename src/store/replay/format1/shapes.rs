//! The types of format 1, which stored everything as a run of whole numbers.

use Shape::{Below, Choice, List, Number, Optional, Padded, Pair, Record};

use crate::store::replay::value::Value;

const LONGEST_LIST: i32 = 1 << 15;

pub enum Shape {
    Number,
    /// A number from 0, for a choice whose variants have no fields.
    Below(i32),
    /// 0, or 1 and then the value.
    Optional(&'static Self),
    /// A length, and then the items.
    List(&'static Self),
    Pair(&'static Self, &'static Self),
    /// Fields in order.
    Record(&'static [Self]),
    /// A variant's number, and then its fields.
    Choice(&'static [&'static [Self]]),
    /// A value, and then zeros up to this many numbers.
    Padded(usize, &'static Self),
}

const FLAG: Shape = Below(2);
const SEAT: Shape = Number;
const POSITION: Shape = Pair(&Number, &Number);
const AXIS: Shape = Below(2);
const DIRECTION: Shape = Below(4);
const OUTCOME: Shape = Below(3);

pub const GAME_KIND: Shape = Below(3);
pub const MUTATORS: Shape = List(&Below(14));
/// Purge, top burner, bounty, credits to win.
pub const STAKES: Shape = Record(&[Number, Number, Number, Number]);
pub const THEME: Shape = Below(6);
pub const TELEPORTERS: Shape = List(&Pair(&POSITION, &POSITION));
/// Outside, wall, floor, pit, grille, door, teleporter, conveyor.
pub const TILE: Shape = Choice(&[&[], &[], &[], &[], &[AXIS], &[AXIS], &[Number], &[DIRECTION]]);
/// Nothing, crate, barrel, cell, nest (health), bud (age, age when ripe).
pub const CONTENT: Shape = Choice(&[&[], &[], &[], &[], &[Number], &[Number, Number]]);

pub const BEFORE_PLAYERS: [Shape; 6] = [
    Number,                                         // round
    Number,                                         // tick
    Number,                                         // KREEP left
    Padded(3, &Optional(&Number)),                  // time left
    Padded(3, &Optional(&Record(&[SEAT, Number]))), // extraction
    Padded(3, &Optional(&OUTCOME)),
];

/// Credits, marked, burned, spare lives, buttons, body.
pub const PLAYER: Shape = Padded(24, &Record(&[Number, FLAG, Number, Number, Below(64), BODY]));
/// Marine, drone, respawning.
const BODY: Shape = Choice(&[&[MARINE], &[DRONE], &[POSITION]]);
const MARINE: Shape = Record(&[
    POSITION,          // tile
    POSITION,          // middle
    DIRECTION,         // facing
    FLAG,              // shield
    Number,            // stun timer
    Number,            // safe timer
    Number,            // gun timer
    Number,            // leap timer
    FLAG,              // boosted
    Optional(&Number), // ammo
    MOTION,
]);
/// Standing, stepping, leaping, sliding, teetering.
const MOTION: Shape = Choice(&[&[], MOVE, MOVE, MOVE, MOVE]);
/// From, ticks.
const MOVE: &[Shape] = &[POSITION, Number];
/// Middle, heading, dashing, dash timer, beacon.
const DRONE: Shape = Record(&[POSITION, POSITION, FLAG, Number, Optional(&POSITION)]);

pub const AFTER_PLAYERS: [Shape; 3] = [
    List(&Record(&[POSITION, Number])),                   // doors
    List(&Record(&[POSITION, POSITION, Number, Number])), // spores
    List(&Pair(&POSITION, &Number)),                      // fires
];

pub const EVENTS: Shape = List(&Choice(&[
    &[],                                          // round start
    &[SEAT, POSITION],                            // spawn
    &[SEAT, POSITION, POSITION, Below(3)],        // step
    &[SEAT, DIRECTION],                           // face
    &[SEAT, POSITION, POSITION],                  // leap
    &[SEAT, POSITION, POSITION],                  // teleport
    &[SEAT, DIRECTION],                           // shot
    &[POSITION],                                  // spark
    &[SEAT, POSITION, Below(4)],                  // burned
    &[POSITION],                                  // budded
    &[POSITION],                                  // ripened
    &[SEAT, POSITION],                            // crate broken
    &[SEAT, POSITION],                            // blast
    &[POSITION],                                  // door opened
    &[SEAT],                                      // shield broken
    &[SEAT, POSITION, Below(4), Optional(&SEAT)], // death
    &[SEAT],                                      // marked
    &[SEAT],                                      // dash
    &[SEAT, SEAT],                                // stunned
    &[SEAT],                                      // last marine
    &[OUTCOME, List(&Number)],                    // round end
    &[Optional(&SEAT), List(&Number)],            // match end
]));

/// The numbers that are still to be read. Each method gives `None` if they run out or make no sense.
pub struct Numbers<'a>(pub &'a [i32]);

impl Numbers<'_> {
    pub fn number(&mut self) -> Option<i64> {
        self.0.split_off_first().map(|&number| number.into())
    }

    pub fn below(&mut self, end: i32) -> Option<i64> {
        self.number().filter(|number| (0..end.into()).contains(number))
    }

    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        (0..self.below(LONGEST_LIST + 1)?).map(|_| item(self)).collect()
    }

    pub fn each(&mut self, shapes: &[Shape]) -> Option<Vec<Value>> {
        shapes.iter().map(|shape| self.take(shape)).collect()
    }

    pub fn take(&mut self, shape: &Shape) -> Option<Value> {
        Some(match *shape {
            Number => Value::Number(self.number()?),
            Below(end) => Value::Number(self.below(end)?),
            Optional(inner) => match self.below(2)? {
                0 => Value::Nothing,
                _ => self.take(inner)?,
            },
            List(item) => Value::List(self.list(|numbers| numbers.take(item))?),
            Pair(first, second) => Value::List(vec![self.take(first)?, self.take(second)?]),
            Record(fields) => Value::record(self.each(fields)?),
            Choice(variants) => {
                let number = self.below(variants.len() as i32)?;
                Value::variant(number, (1..).zip(self.each(variants[number as usize])?).collect())
            }
            Padded(width, inner) => Numbers(self.0.split_off(..width)?).take(inner)?,
        })
    }
}
