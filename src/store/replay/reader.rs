//! A replay being played. It stays packed in memory, and one block at a time is unpacked.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use super::block::{Block, Landmark};
use super::cursor::Cursor;
use super::file::{self, LIMIT, NextPart, SIGNATURE};
use super::{format1, format2};
use crate::scene::{Scene, clock};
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
    /// With the index of the block that it is in.
    cursor: Option<(usize, Cursor)>,
    opening: Scene,
    skipped: bool,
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
        let format = read_format(path, &mut from)?;
        let mut parts = format2::PartReader::default();
        let (mut blocks, mut landmarks) = (Vec::new(), Vec::new());
        let (mut frames, mut weight, mut skipped) = (0, 0, false);
        let ending = loop {
            let part = match file::next_part(&mut from).map_err(|error| FileError::reading(path, &error))? {
                NextPart::Part(body) if format == format1::FORMAT => format1::read_part(&body),
                NextPart::Part(body) => parts.read(&body),
                NextPart::Damaged => None,
                NextPart::End => break Ending::Whole,
                NextPart::CutShort => break Ending::CutShort,
            };
            let Some(part) = part else { break Ending::Damaged(damaged(path, frames)) };
            weight += part.weight();
            if weight > LIMIT.bytes {
                return Err(FileError::too_large(path, LIMIT.kind, LIMIT.bytes));
            }
            skipped |= part.skipped;
            let Some(block) = part.block else { continue };
            let first = frames;
            landmarks
                .extend(block.landmarks.iter().map(|&(at, landmark)| (first + usize::from(at), landmark)));
            frames += usize::from(block.frames);
            blocks.push((first, block));
        };
        if frames == 0 && !matches!(ending, Ending::Damaged(_)) {
            return Err(FileError::new(path, "this replay ends before its first tick; record it again"));
        }
        let first = blocks.first().and_then(|(_, block)| Cursor::start(block, None));
        let first = first.ok_or_else(|| damaged(path, 0))?;
        let (opening, cursor) = (first.scene.clone(), Some((0, first)));
        Ok(Self { path: path.to_owned(), blocks, frames, landmarks, ending, cursor, opening, skipped })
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

    /// Whether what has been read so far had things from a newer version, which were left out.
    pub fn has_skipped(&self) -> bool {
        self.skipped
    }

    /// The scene at `frame`. The next frame is cheapest, and none costs more than ten seconds of ticks.
    ///
    /// # Errors
    /// The frame is damaged, or past the end.
    pub fn scene(&mut self, frame: usize) -> Result<&Scene, FileError> {
        self.cursor = self.cursor_at(frame);
        let (_, cursor) = self.cursor.as_ref().ok_or_else(|| damaged(&self.path, frame))?;
        self.skipped |= cursor.has_skipped();
        Ok(&cursor.scene)
    }

    fn cursor_at(&mut self, frame: usize) -> Option<(usize, Cursor)> {
        let index = self.blocks.partition_point(|&(first, _)| first <= frame).checked_sub(1)?;
        let within = Some(frame - self.blocks[index].0).filter(|_| frame < self.frames)?;
        let opening = self.blocks[..=index].iter().rposition(|(_, block)| !block.is_sequel())?;
        let (at, mut cursor) = match self.cursor.take() {
            Some((at, cursor)) if at >= opening && (at, cursor.frame) <= (index, within) => (at, cursor),
            other => {
                let other = other.as_ref().map_or(&self.opening, |(_, cursor)| &cursor.scene);
                (opening, Cursor::start(&self.blocks[opening].1, Some(other))?)
            }
        };
        for (_, block) in &self.blocks[..=index][at + 1..] {
            cursor = cursor.enter(block)?;
        }
        Some((index, cursor.advance_to(within)?))
    }
}

fn read_format(path: &Path, from: &mut impl Read) -> Result<u16, FileError> {
    let (mut signature, mut format) = ([0; SIGNATURE.len()], [0; 2]);
    match from.read_exact(&mut signature).and_then(|()| from.read_exact(&mut format)) {
        Err(error) if error.kind() != io::ErrorKind::UnexpectedEof => Err(FileError::reading(path, &error)),
        Ok(()) if &signature == SIGNATURE => match u16::from_le_bytes(format) {
            known @ (format1::FORMAT | format2::FORMAT) => Ok(known),
            0 => Err(damaged(path, 0)),
            newer => Err(FileError::newer_format(path, newer, format2::FORMAT)),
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
