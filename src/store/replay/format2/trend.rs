//! A value over many ticks, stored as edits to a guess that every number keeps its pace.
//!
//! The guess knows nothing of the rules or of what a field means. So a new actor is stored as compactly
//! as an old one, and a reader can follow what it does not know.
//!
//! A tick walks the value from the top, a container before what it holds. Each value on the way, and the
//! end of each list, is a place. An edit says how many places to pass, and what to do at the next.

use std::collections::VecDeque;
use std::mem::take;

use crate::store::replay::value::{MOST_VALUES, Value};

pub enum Edit {
    /// A number changes by this, and then goes on at its old pace.
    Jump(i64),
    /// A number changes by this, which becomes its pace.
    Turn(i64),
    Replace(Value),
    /// A new item of a list, before the item or the end that is here.
    Insert(Value),
    /// This many items of a list are gone.
    Remove(i64),
}

impl Edit {
    pub fn store(self, passed: i64) -> [Value; 3] {
        let (kind, value) = match self {
            Self::Jump(change) => (0, Value::Number(change)),
            Self::Turn(change) => (1, Value::Number(change)),
            Self::Replace(value) => (2, value),
            Self::Insert(value) => (3, value),
            Self::Remove(count) => (4, Value::Number(count)),
        };
        [Value::Number(passed), Value::Number(kind), value]
    }

    fn restore(stored: &mut [Value; 3]) -> Option<(i64, Self)> {
        let [Value::Number(passed @ 0..), Value::Number(kind), value] = take(stored) else { return None };
        let edit = match (kind, value) {
            (0, Value::Number(change)) => Self::Jump(change),
            (1, Value::Number(change)) => Self::Turn(change),
            (2, value) => Self::Replace(value),
            (3, value) => Self::Insert(value),
            (4, Value::Number(count @ 1..)) => Self::Remove(count),
            _ => return None,
        };
        Some((passed, edit))
    }
}

/// The guess at a number's next value. One that falls stops at zero, as a timer does.
#[inline]
pub fn guess(value: i64, pace: i64) -> i64 {
    let next = value.saturating_add(pace);
    if value >= 0 { next.max(0) } else { next }
}

/// A number being read, and its pace.
type Paced = (i64, i64);

/// Reads a value's ticks, starting from `Nothing`.
#[derive(Default)]
pub struct Trend {
    paced: Value<Paced>,
    plain: Value,
}

impl Trend {
    /// The value after one tick's edits, or `None` if they do not fit it.
    pub fn advance(&mut self, edits: Value) -> Option<&Value> {
        let mut stored = edits.into_list()?;
        let (stored, []) = stored.as_chunks_mut() else { return None };
        let mut walk = Walk(stored.iter_mut().map(Edit::restore).collect::<Option<_>>()?);
        let may_grow = walk.0.iter().any(|(_, edit)| matches!(edit, Edit::Replace(_) | Edit::Insert(_)));
        walk.visit(&mut self.paced)?;
        (walk.0.is_empty() && (!may_grow || self.paced.size() <= MOST_VALUES)).then_some(())?;
        self.paced.map_into(&mut self.plain, &|&(value, _)| value);
        Some(&self.plain)
    }
}

/// The edits still to come in a tick, each with the places to pass first.
struct Walk(VecDeque<(i64, Edit)>);

impl Walk {
    /// Moves on to the next place, and says whether it has an edit.
    fn meets_edit(&mut self) -> bool {
        self.0.front_mut().is_some_and(|(passed, _)| {
            *passed -= 1;
            *passed < 0
        })
    }

    /// Whether a list of numbers, and its end, all come before the next edit. Most lists are so.
    fn passes(&self, items: &[Value<Paced>]) -> bool {
        self.0.front().is_none_or(|&(passed, _)| passed > items.len() as i64)
            && items.iter().all(|item| matches!(item, Value::Number(_)))
    }

    fn take_edit(&mut self) -> Option<Edit> {
        self.0.pop_front().map(|(_, edit)| edit)
    }

    fn visit(&mut self, value: &mut Value<Paced>) -> Option<()> {
        if self.meets_edit() { apply(self.take_edit()?, value) } else { self.carry_on(value) }
    }

    fn carry_on(&mut self, value: &mut Value<Paced>) -> Option<()> {
        match value {
            Value::Number((number, pace)) => *number = guess(*number, *pace),
            Value::Nothing | Value::Text(_) => {}
            Value::List(items) if self.passes(items) => {
                items.iter_mut().try_for_each(|item| self.visit(item))?;
                self.meets_edit();
            }
            Value::List(items) => *items = self.carry_on_list(take(items).into())?.into(),
            Value::Record(fields) => fields.iter_mut().try_for_each(|(_, field)| self.visit(field))?,
        }
        Some(())
    }

    /// Old items leave by the front and new ones join at the back, so that a long list is never shifted.
    fn carry_on_list(&mut self, mut items: VecDeque<Value<Paced>>) -> Option<VecDeque<Value<Paced>>> {
        let mut old = items.len();
        loop {
            match if self.meets_edit() { self.take_edit() } else { None } {
                None if old == 0 => return Some(items),
                Some(Edit::Insert(new)) => items.push_back(new.map(&|&number| (number, 0))),
                Some(Edit::Remove(count)) => {
                    let count = usize::try_from(count).ok()?;
                    old = old.checked_sub(count)?;
                    items.drain(..count);
                }
                edit => {
                    old = old.checked_sub(1)?;
                    match edit {
                        Some(edit) => apply(edit, &mut items[0])?,
                        None => self.carry_on(&mut items[0])?,
                    }
                    items.rotate_left(1);
                }
            }
        }
    }
}

/// `None` if the edit is not for a value of this kind.
fn apply(edit: Edit, value: &mut Value<Paced>) -> Option<()> {
    match (edit, value) {
        (Edit::Replace(new), value) => *value = new.map(&|&number| (number, 0)),
        (Edit::Jump(change), Value::Number((number, _))) => *number = number.wrapping_add(change),
        (Edit::Turn(change), Value::Number(paced)) => *paced = (paced.0.wrapping_add(change), change),
        _ => return None,
    }
    Some(())
}
