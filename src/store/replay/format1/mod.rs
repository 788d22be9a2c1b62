//! The reader of format 1. It is frozen: it names no type of the scene, and gives the values that
//! format 2 would hold, with the tags that format 2 began with.
//!
//! Each part is a [`StoredBlock`] in postcard's encoding.

mod frames;
mod shapes;

use serde::Deserialize;

use self::frames::{FrameDecoder, FrameDelta};
use self::shapes::{Numbers, Shape};
use super::block::{Block, BlockContent, BlockSetup, FilePart, Landmark, StoredTick};
use super::file::Packed;
use super::value::Value;

pub const FORMAT: u16 = 1;

#[derive(Deserialize)]
struct StoredBlock {
    frames: u8,
    landmarks: Vec<(u8, StoredLandmark)>,
    unpacked_length: u32,
    /// A [`Header`] and then each [`FrameDelta`].
    deflated: Vec<u8>,
}

#[derive(Deserialize)]
enum StoredLandmark {
    Round,
    Death,
    MatchEnd,
}

#[derive(Deserialize)]
struct Header {
    /// Each seat's name, and whether a person played it.
    members: Vec<(String, bool)>,
    id: String,
    name: String,
    width: u8,
    height: u8,
    /// The kind of game, mutators, stakes, theme, teleporters and tiles.
    numbers: Vec<i32>,
}

/// `None` if the part is damaged.
pub fn read_part(body: &[u8]) -> Option<FilePart> {
    let StoredBlock { frames, landmarks, unpacked_length, deflated } = postcard::from_bytes(body).ok()?;
    let landmark = |(frame, landmark)| match landmark {
        StoredLandmark::Round => (frame, Landmark::Round),
        StoredLandmark::Death => (frame, Landmark::Death),
        StoredLandmark::MatchEnd => (frame, Landmark::MatchEnd),
    };
    let landmarks = landmarks.into_iter().map(landmark).collect();
    let content = Packed { length: unpacked_length, deflated };
    let bytes = content.weight();
    let block = Block { frames, landmarks, content: BlockContent::Format1(content) };
    block.is_plausible().then_some(FilePart { block: Some(block), bytes, skipped: false })
}

/// A block's ticks. They end early where it is damaged.
pub struct Format1Ticks {
    frames: std::vec::IntoIter<FrameDelta>,
    decoder: FrameDecoder,
}

impl Iterator for Format1Ticks {
    type Item = StoredTick<'static>;

    fn next(&mut self) -> Option<Self::Item> {
        self.decoder.decode(&self.frames.next()?)
    }
}

pub fn unpack(content: &Packed, count: u8) -> Option<(BlockSetup, Format1Ticks)> {
    let bytes = content.unpacked()?;
    let (header, mut rest): (Header, _) = postcard::take_from_bytes(&bytes).ok()?;
    let mut frames = Vec::new();
    for _ in 0..count {
        let frame: FrameDelta;
        (frame, rest) = postcard::take_from_bytes(rest).ok()?;
        frames.push(frame);
    }
    let ticks = Format1Ticks { frames: frames.into_iter(), decoder: FrameDecoder::new(header.members.len()) };
    Some((header.into_setup()?, ticks))
}

impl Header {
    fn into_setup(self) -> Option<BlockSetup> {
        const MOST_SEATS: usize = 8;

        let Self { members, id, name, width, height, numbers } = self;
        if members.len() > MOST_SEATS {
            return None;
        }
        let mut numbers = Numbers(&numbers);
        let mut next = |shape: &Shape| numbers.take(shape);
        let member =
            |(name, human): (_, bool)| Value::record([Value::Text(name), Value::Number(human.into())]);
        let members = Value::List(members.into_iter().map(member).collect());
        let info = [members, next(&shapes::GAME_KIND)?, next(&shapes::MUTATORS)?, next(&shapes::STAKES)?];
        let (theme, teleporters) = (next(&shapes::THEME)?, next(&shapes::TELEPORTERS)?);
        let tiles = (0..usize::from(width) * usize::from(height)).map(|_| next(&shapes::TILE));
        let tiles = Value::List(tiles.collect::<Option<_>>()?);
        let tiles = Value::record([Value::Number(width.into()), Value::Number(height.into()), tiles]);
        let deck = [Value::Text(id), Value::Text(name), theme, teleporters, tiles];
        Some(BlockSetup { info: Value::record(info), deck: Value::record(deck), contents: Value::Nothing })
    }
}
