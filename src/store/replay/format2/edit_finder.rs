//! Finding the edits that `trend.rs` reads. Any edits that give the right values will do, so this file
//! is no part of the format.

use std::collections::VecDeque;
use std::mem::take;

use super::trend::{Edit, guess};
use crate::store::replay::value::{Tag, Value};

/// How many items of a list are searched for one that carries on. Missing it costs only bytes.
const LOOK_AHEAD: usize = 16;

/// A number being written.
struct Followed {
    value: i64,
    pace: i64,
    /// The index and change of its jump on the last tick. If it changes so again, that was a turn.
    jump: Option<(usize, i64)>,
}

impl Followed {
    fn new(&value: &i64) -> Self {
        Self { value, pace: 0, jump: None }
    }
}

/// Writes a value's ticks.
#[derive(Default)]
pub struct EditFinder {
    value: Value<Followed>,
    edits: Vec<(i64, Edit)>,
    /// How many edits came before those, and can no longer be changed.
    taken: usize,
    /// How many edits each tick has.
    counts: Vec<usize>,
    passed: i64,
    size: usize,
}

impl EditFinder {
    pub fn add(&mut self, next: Value) {
        let (mut value, before) = (take(&mut self.value), self.edits.len());
        self.follow(&mut value, &next);
        self.counts.push(self.edits.len() - before);
        (self.value, self.passed) = (value, 0);
    }

    /// How many values the edits hold so far.
    pub fn size(&self) -> usize {
        self.size
    }

    /// A list of each tick's edits since the last call.
    pub fn take_edits(&mut self) -> Value {
        (self.taken, self.size) = (self.taken + self.edits.len(), 0);
        let mut edits = self.edits.drain(..).map(|(passed, edit)| edit.store(passed));
        let tick = |count| Value::List(edits.by_ref().take(count).flatten().collect());
        Value::List(self.counts.drain(..).map(tick).collect())
    }

    fn edit(&mut self, edit: Edit) {
        self.size +=
            2 + if let Edit::Replace(value) | Edit::Insert(value) = &edit { value.size() } else { 1 };
        self.edits.push((take(&mut self.passed), edit));
    }

    fn follow(&mut self, old: &mut Value<Followed>, new: &Value) {
        match (old, new) {
            (Value::Number(old), &Value::Number(new)) => self.follow_number(old, new),
            // Most lists are empty. Each has two places: itself and its end.
            (Value::List(old), Value::List(new)) if old.is_empty() && new.is_empty() => self.passed += 2,
            // Most others are a point, whose numbers carry on where they are.
            (Value::List(old), Value::List(new)) if old.len() == new.len() && new.iter().all(is_number) => {
                self.passed += 1;
                old.iter_mut().zip(new).for_each(|(old, new)| self.follow(old, new));
                self.passed += 1;
            }
            (Value::List(old), Value::List(new)) => *old = self.follow_list(take(old).into(), new).into(),
            (Value::Record(old), Value::Record(new)) if old.iter().map(tag).eq(new.iter().map(tag)) => {
                self.passed += 1;
                old.iter_mut().zip(new).for_each(|((_, old), (_, new))| self.follow(old, new));
            }
            (old @ (Value::Nothing | Value::Text(_)), new) if is_foreseen(old, new) => self.passed += 1,
            (old, new) => {
                *old = new.map(&Followed::new);
                self.edit(Edit::Replace(new.clone()));
            }
        }
    }

    fn follow_number(&mut self, old: &mut Followed, new: i64) {
        match old.jump.take() {
            _ if guess(old.value, old.pace) == new => self.passed += 1,
            Some((index, change)) if index >= self.taken && guess(old.value, change) == new => {
                (self.edits[index - self.taken].1, old.pace) = (Edit::Turn(change), change);
                self.passed += 1;
            }
            _ => {
                let change = new.wrapping_sub(old.value);
                old.jump = Some((self.taken + self.edits.len(), change));
                self.edit(Edit::Jump(change));
            }
        }
        old.value = new;
    }

    /// Pairs each new item with the old one that it carries on from, as when one bolt among many ends.
    fn follow_list(
        &mut self,
        mut items: VecDeque<Value<Followed>>,
        new: &[Value],
    ) -> VecDeque<Value<Followed>> {
        self.passed += 1;
        let (mut old, mut new) = (items.len(), new.iter());
        while let Some(item) = new.next() {
            let ended = match item {
                Value::Number(_) => (old > 0).then_some(0),
                _ => ended_before(item, new.as_slice(), &items, old),
            };
            let Some(ended) = ended else {
                items.push_back(item.map(&Followed::new));
                self.edit(Edit::Insert(item.clone()));
                continue;
            };
            self.remove(&mut items, ended);
            self.follow(&mut items[0], item);
            items.rotate_left(1);
            old -= ended + 1;
        }
        self.remove(&mut items, old);
        self.passed += 1;
        items
    }

    fn remove(&mut self, items: &mut VecDeque<Value<Followed>>, count: usize) {
        if count > 0 {
            items.drain(..count);
            self.edit(Edit::Remove(count as i64));
        }
    }
}

/// How many of the first `old` of `items` ended before the one that became `item`. `None` if it is new.
fn ended_before(
    item: &Value,
    later: &[Value],
    items: &VecDeque<Value<Followed>>,
    old: usize,
) -> Option<usize> {
    let first = items.front().filter(|_| old > 0)?;
    let first_comes_later = || later.iter().take(LOOK_AHEAD).any(|later| is_foreseen(first, later));
    let foreseen = items.iter().take(old.min(LOOK_AHEAD)).position(|old| is_foreseen(old, item));
    foreseen.or_else(|| (!first_comes_later()).then_some(0))
}

fn is_number(value: &Value) -> bool {
    matches!(value, Value::Number(_))
}

fn tag<N>((tag, _): &(Tag, Value<N>)) -> Tag {
    *tag
}

/// Whether `old` becomes `new` with no edit.
fn is_foreseen(old: &Value<Followed>, new: &Value) -> bool {
    match (old, new) {
        (Value::Nothing, Value::Nothing) => true,
        (Value::Text(old), Value::Text(new)) => old == new,
        (Value::Number(old), &Value::Number(new)) => {
            guess(old.value, old.pace) == new || old.jump.is_some_and(|(_, by)| guess(old.value, by) == new)
        }
        (Value::List(old), Value::List(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| is_foreseen(old, new))
        }
        (Value::Record(old), Value::Record(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(a, b)| a.0 == b.0 && is_foreseen(&a.1, &b.1))
        }
        _ => false,
    }
}
