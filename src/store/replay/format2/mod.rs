//! Format 2, which `docs/replays.md` describes: the kinds of part, and how they are written and read.

mod draft;
mod edit_finder;
mod trend;

use std::borrow::Cow;
use std::iter::Zip;
use std::sync::Arc;
use std::vec::IntoIter;

pub use draft::{Draft, Sealed};
#[cfg(test)]
pub use edit_finder::EditFinder;
pub use trend::Trend;

use super::block::{Block, BlockContent, BlockSetup, FilePart, Landmark, StoredTick};
use super::file::Packed;
use super::rows::{self, stored_struct};
use super::stored::{self, ReadContext, Stored, Unreadable};
use super::value::{Tag, Value};
use crate::scene::{Deck, MatchInfo};

pub const FORMAT: u16 = 2;

/// The kind of part that holds the match and the deck for the blocks after it.
pub const SETUP: i64 = 1;
/// A block that plays by itself.
pub const OPENING: i64 = 2;
/// A block that goes on from the one before it, which saves storing the whole scene again.
pub const SEQUEL: i64 = 3;

/// The most sequels in a row. It bounds the time that seeking takes.
pub const MOST_SEQUELS: usize = 4;

/// What comes between a part's kind and its packed content.
#[derive(Default)]
pub struct Summary {
    pub unpacked_length: u32,
    pub frames: u8,
    pub landmarks: Vec<(u8, Landmark)>,
}

stored_struct!(Summary { 1 => unpacked_length, 2 => frames, 3 => landmarks });

pub fn part(kind: i64, summary: Summary, content: &[u8]) -> Vec<u8> {
    let Packed { length, deflated } = Packed::new(content);
    let summary = Summary { unpacked_length: length, ..summary };
    [Value::Number(kind).to_bytes(), summary.store().to_bytes(), deflated].concat()
}

pub fn setup_part(info: &MatchInfo, deck: &Deck) -> Vec<u8> {
    part(SETUP, Summary::default(), &Value::record([info.store(), deck.store()]).to_bytes())
}

/// Reads a file's parts in order.
#[derive(Default)]
pub struct PartReader {
    setup: Option<Arc<Packed>>,
    sequels_left: usize,
}

impl PartReader {
    /// `None` if the part is damaged.
    pub fn read(&mut self, mut body: &[u8]) -> Option<FilePart> {
        let kind = stored::number(&Value::read(&mut body)?).ok()?;
        if ![SETUP, OPENING, SEQUEL].contains(&kind) {
            return Some(FilePart { block: None, bytes: body.len(), skipped: true });
        }
        let mut reading = ReadContext::WIDEST;
        let Summary { unpacked_length, frames, landmarks } =
            reading.restore(&Value::read(&mut body)?).ok()?;
        let content = Packed { length: unpacked_length, deflated: body.to_vec() };
        let (bytes, skipped) = (content.weight(), reading.skipped);
        if kind == SETUP {
            (self.setup, self.sequels_left) = (Some(Arc::new(content)), 0);
            return Some(FilePart { block: None, bytes, skipped });
        }
        let content = if kind == OPENING {
            self.sequels_left = MOST_SEQUELS;
            BlockContent::Opening { setup: self.setup.clone()?, ticks: content }
        } else {
            self.sequels_left = self.sequels_left.checked_sub(1)?;
            BlockContent::Sequel(content)
        };
        let block = Block { frames, landmarks, content };
        block.is_plausible().then_some(FilePart { block: Some(block), bytes, skipped })
    }
}

/// A block's ticks. They end early where it is damaged.
pub struct Format2Ticks {
    trend: Trend,
    /// Each tick's edits and events.
    rest: Zip<IntoIter<Value>, IntoIter<Value>>,
}

impl Format2Ticks {
    pub fn opening(setup: &Packed, block: &Packed, reading: &mut ReadContext) -> Option<(BlockSetup, Self)> {
        let [info, deck] = fields(setup, reading)?;
        let [contents, edits, events] = fields(block, reading)?;
        Some((BlockSetup { info, deck, contents }, Self::new(Trend::default(), edits, events)?))
    }

    /// The ticks of the block after this one, which must have been read to its end.
    pub fn sequel(self, block: &Packed, reading: &mut ReadContext) -> Option<Self> {
        let [_, edits, events] = fields(block, reading)?;
        Self::new(self.trend, edits, events)
    }

    fn new(trend: Trend, edits: Value, events: Value) -> Option<Self> {
        Some(Self { trend, rest: edits.into_list()?.into_iter().zip(events.into_list()?) })
    }

    pub fn next_tick(&mut self) -> Option<StoredTick<'_>> {
        let (edits, events) = self.rest.next()?;
        let tick = self.trend.advance(edits)?;
        Some(StoredTick { scene: Cow::Borrowed(tick.field(1)), tiles: tick.field(2).clone(), events })
    }
}

fn fields<const COUNT: usize>(content: &Packed, reading: &mut ReadContext) -> Option<[Value; COUNT]> {
    let record = Value::read(&mut &*content.unpacked()?)?;
    reading.skipped |= record.has_fields_after(COUNT as Tag);
    Some(record.into_fields())
}
