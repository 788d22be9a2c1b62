//! Up to two seconds of play, as the reader of any format hands it over.

use std::borrow::Cow;
use std::sync::Arc;

use super::file::Packed;
use super::value::Value;

/// Two seconds, which is the most that a killed game loses.
pub const MOST_FRAMES: u8 = 120;

/// A moment that playback can jump to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landmark {
    Round,
    Death,
    MatchEnd,
}

pub struct Block {
    pub frames: u8,
    /// Each with its frame in the block. They are not packed, so a replay can be searched as it is.
    pub landmarks: Vec<(u8, Landmark)>,
    pub content: BlockContent,
}

pub enum BlockContent {
    Format1(Packed),
    /// It plays by itself, so seeking can begin here.
    Opening {
        setup: Arc<Packed>,
        ticks: Packed,
    },
    /// It goes on from the block before it.
    Sequel(Packed),
}

impl Block {
    pub fn is_sequel(&self) -> bool {
        matches!(self.content, BlockContent::Sequel(_))
    }

    pub fn is_plausible(&self) -> bool {
        (1..=MOST_FRAMES).contains(&self.frames)
            && self.landmarks.is_sorted_by_key(|&(frame, _)| frame)
            && self.landmarks.last().is_none_or(|&(frame, _)| frame < self.frames)
    }
}

/// What one of a file's parts holds.
pub struct FilePart {
    /// `None` for any other kind of part.
    pub block: Option<Block>,
    /// Its size unpacked.
    pub bytes: usize,
    /// It is, or has, something that this version does not know.
    pub skipped: bool,
}

impl FilePart {
    /// What it counts toward a replay's limit. The overhead keeps a flood of tiny parts within bounds.
    pub fn weight(&self) -> u64 {
        (self.bytes + 16 * self.block.as_ref().map_or(0, |block| block.landmarks.len()) + 1024) as u64
    }
}

/// What holds before the first tick of a block that plays by itself.
pub struct BlockSetup {
    pub info: Value,
    pub deck: Value,
    /// What stands on each tile. `Nothing` is an empty deck.
    pub contents: Value,
}

pub struct StoredTick<'a> {
    /// All of the scene that is not stored apart.
    pub scene: Cow<'a, Value>,
    /// Each tile whose content changed, and its new content.
    pub tiles: Value,
    pub events: Value,
}
