//! A replay being played. It stays packed in memory, and one block at a time is unpacked.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::block::{Block, FORMAT, LIMIT, Landmark, Next, SIGNATURE};
use super::clock;
use super::frame::{Decoder, Frame};
use crate::scene::Scene;
use crate::store::FileError;

/// How a replay's file ends. Whichever it is, everything before the end plays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Whole,
    /// The game was killed, or is still playing.
    CutShort,
    Damaged(FileError),
}

/// A frame is a tick of play, counted from 0 across all rounds.
pub struct Replay {
    path: PathBuf,
    /// Each with its first frame.
    blocks: Vec<(usize, Block)>,
    frames: usize,
    landmarks: Vec<(usize, Landmark)>,
    ending: Ending,
    cursor: Option<Cursor>,
    opening: Scene,
}

struct Cursor {
    block: usize,
    frames: Vec<Frame>,
    decoded: usize,
    decoder: Decoder,
}

impl Replay {
    /// # Errors
    /// It is not a replay, is of a newer format, is too large, or has not one frame that plays.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        let file = File::open(path).map_err(|error| FileError::reading(path, &error))?;
        if file.metadata().is_ok_and(|found| found.len() > LIMIT.bytes) {
            return Err(FileError::too_large(path, LIMIT.kind, LIMIT.bytes));
        }
        Self::read(path, BufReader::new(file))
    }

    pub(in crate::store) fn read(path: &Path, mut from: impl Read) -> Result<Self, FileError> {
        check_signature(path, &mut from)?;
        let (mut blocks, mut landmarks, mut frames, mut weight) = (Vec::new(), Vec::new(), 0, 0);
        let ending = loop {
            let block = match Block::read(&mut from).map_err(|error| FileError::reading(path, &error))? {
                Next::Block(block) => block,
                Next::End => break Ending::Whole,
                Next::CutShort => break Ending::CutShort,
                Next::Damaged => break Ending::Damaged(damaged(path, frames)),
            };
            weight += block.weight();
            if weight > LIMIT.bytes {
                return Err(FileError::too_large(path, LIMIT.kind, LIMIT.bytes));
            }
            landmarks
                .extend(block.landmarks.iter().map(|&(at, landmark)| (frames + usize::from(at), landmark)));
            let first = frames;
            frames += usize::from(block.frames);
            blocks.push((first, block));
        };
        if frames == 0 && !matches!(ending, Ending::Damaged(_)) {
            return Err(FileError::new(path, "this replay ends before its first tick; record it again"));
        }
        let opening =
            blocks.first().and_then(|(_, block)| first_scene(block)).ok_or_else(|| damaged(path, 0))?;
        Ok(Self { path: path.to_owned(), blocks, frames, landmarks, ending, opening, cursor: None })
    }

    /// The scene at frame 0.
    pub fn opening(&self) -> &Scene {
        &self.opening
    }

    /// At least one.
    pub fn frames(&self) -> usize {
        self.frames
    }

    /// The frames on which `landmark` happens, in order.
    pub fn frames_of(&self, landmark: Landmark) -> impl DoubleEndedIterator<Item = usize> + Clone {
        self.landmarks.iter().filter(move |&&(_, kind)| kind == landmark).map(|&(frame, _)| frame)
    }

    /// The first frame of the round that holds `frame`.
    pub fn round_start(&self, frame: usize) -> usize {
        let before = &self.landmarks[..self.landmarks.partition_point(|&(at, _)| at <= frame)];
        before.iter().rfind(|&&(_, kind)| kind == Landmark::Round).map_or(0, |&(start, _)| start)
    }

    pub fn ending(&self) -> &Ending {
        &self.ending
    }

    /// The scene at `frame`. The next frame is cheapest, and none costs more than one block.
    ///
    /// # Errors
    /// The frame is damaged, or past the end.
    pub fn scene(&mut self, frame: usize) -> Result<&Scene, FileError> {
        self.cursor = self.cursor_at(frame);
        self.cursor.as_ref().map(|cursor| &cursor.decoder.scene).ok_or_else(|| damaged(&self.path, frame))
    }

    fn cursor_at(&mut self, frame: usize) -> Option<Cursor> {
        let block = self.blocks.partition_point(|&(first, _)| first <= frame).checked_sub(1)?;
        let within = frame - self.blocks[block].0;
        let mut cursor = match self.cursor.take() {
            Some(cursor) if cursor.block == block && cursor.decoded <= within + 1 => cursor,
            previous => {
                self.unpack(block, previous.as_ref().map_or(&self.opening, |cursor| &cursor.decoder.scene))?
            }
        };
        while cursor.decoded <= within {
            cursor.decoder.decode(cursor.frames.get(cursor.decoded)?)?;
            cursor.decoded += 1;
        }
        Some(cursor)
    }

    fn unpack(&self, block: usize, previous: &Scene) -> Option<Cursor> {
        let (header, frames) = self.blocks[block].1.contents()?;
        let (info, deck) = header.restore()?;
        if info.members.len() != self.opening.players.len() {
            return None;
        }
        let info = shared(info, &previous.info);
        let deck = shared(deck, &previous.deck);
        Some(Cursor { block, frames, decoded: 0, decoder: Decoder::new(info, deck) })
    }
}

fn first_scene(block: &Block) -> Option<Scene> {
    let (header, frames) = block.contents()?;
    let (info, deck) = header.restore()?;
    let mut decoder = Decoder::new(Arc::new(info), Arc::new(deck));
    decoder.decode(frames.first()?).map(|()| decoder.scene)
}

/// The old pointer while the value is the same, which spares the view comparing decks on every tick.
fn shared<T: PartialEq>(value: T, old: &Arc<T>) -> Arc<T> {
    if **old == value { Arc::clone(old) } else { Arc::new(value) }
}

fn check_signature(path: &Path, from: &mut impl Read) -> Result<(), FileError> {
    let (mut signature, mut format) = ([0; SIGNATURE.len()], [0; 2]);
    match from.read_exact(&mut signature).and_then(|()| from.read_exact(&mut format)) {
        Err(error) if error.kind() != io::ErrorKind::UnexpectedEof => Err(FileError::reading(path, &error)),
        Ok(()) if &signature == SIGNATURE => match u16::from_le_bytes(format) {
            FORMAT => Ok(()),
            0 => Err(damaged(path, 0)),
            newer => Err(FileError::newer_format(path, newer, FORMAT)),
        },
        _ => Err(FileError::new(
            path,
            "this is not a termkreep replay; `termkreep doctor` says where yours are",
        )),
    }
}

fn damaged(path: &Path, frame: usize) -> FileError {
    FileError::new(path, format!("this replay is damaged from {} on; use another copy of it", clock(frame)))
}
