//! A replay file: a signature, then blocks that each play by themselves, then an end mark.
//!
//! A block is its length, its checksum and a [`Block`]. Since none depends on another, seeking
//! unpacks just one, and a file that stops anywhere plays up to its last whole block.

use std::io::{self, Read, Write};

use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use flate2::{Compression, Crc};
use serde::{Deserialize, Serialize};

use super::frame::Frame;
use super::header::Header;
use crate::store::text::Limit;

/// It is followed by the format, as two bytes with the low one first.
pub const SIGNATURE: &[u8; 16] = b"termkreep replay";
pub const FORMAT: u16 = 1;
pub const END_MARK: &[u8; 8] = b"\0\0\0\0END\n";

pub const LIMIT: Limit = Limit { kind: "replay, unpacked,", bytes: 256 << 20 };

/// Two seconds, which is the most that a killed game loses.
pub const MOST_FRAMES: usize = 120;

/// The most bytes in a block, packed or not. It bounds the memory that reading one takes.
pub const LARGEST: usize = 2 << 20;

#[derive(Serialize, Deserialize)]
pub struct Block {
    pub frames: u8,
    /// Outside the packed part, so that a replay can be listed and searched without unpacking it.
    pub landmarks: Vec<(u8, Landmark)>,
    unpacked_length: u32,
    /// A [`Header`] and then the frames, deflated.
    packed: Vec<u8>,
}

/// A moment that playback can jump to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Landmark {
    Round,
    Death,
    MatchEnd,
}

pub enum Next {
    Block(Block),
    End,
    /// The file stops here with no end mark.
    CutShort,
    Damaged,
}

impl Block {
    pub fn pack(frames: u8, landmarks: Vec<(u8, Landmark)>, unpacked: &[u8]) -> io::Result<Self> {
        let mut packer = DeflateEncoder::new(Vec::new(), Compression::default());
        packer.write_all(unpacked)?;
        Ok(Self { frames, landmarks, unpacked_length: unpacked.len() as u32, packed: packer.finish()? })
    }

    pub fn unpacked(&self) -> Option<Vec<u8>> {
        let mut bytes = Vec::new();
        DeflateDecoder::new(&*self.packed).take(self.unpacked_length.into()).read_to_end(&mut bytes).ok()?;
        Some(bytes)
    }

    pub fn contents(&self) -> Option<(Header, Vec<Frame>)> {
        let bytes = self.unpacked()?;
        let (header, mut rest) = postcard::take_from_bytes(&bytes).ok()?;
        let mut frames = Vec::new();
        for _ in 0..self.frames {
            let frame;
            (frame, rest) = postcard::take_from_bytes(rest).ok()?;
            frames.push(frame);
        }
        Some((header, frames))
    }

    /// What it counts toward [`LIMIT`]. The overhead keeps a flood of tiny blocks within bounds too.
    pub fn weight(&self) -> u64 {
        (self.packed.len().max(self.unpacked_length as usize) + 16 * self.landmarks.len() + 1024) as u64
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let body = postcard::to_stdvec(self).expect("a block is plain data");
        [&(body.len() as u32).to_le_bytes()[..], &checksum(&body), &body].concat()
    }

    pub fn read(from: &mut impl Read) -> io::Result<Next> {
        match Self::read_whole(from) {
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Ok(Next::CutShort),
            other => other,
        }
    }

    fn read_whole(from: &mut impl Read) -> io::Result<Next> {
        let mut head = [0; 8];
        from.read_exact(&mut head)?;
        if &head == END_MARK {
            return Ok(Next::End);
        }
        let length = u32::from_le_bytes([head[0], head[1], head[2], head[3]]) as usize;
        if length > LARGEST {
            return Ok(Next::Damaged);
        }
        let mut body = vec![0; length];
        from.read_exact(&mut body)?;
        let block =
            (checksum(&body) == head[4..]).then(|| postcard::from_bytes::<Self>(&body).ok()).flatten();
        Ok(block.filter(Self::is_plausible).map_or(Next::Damaged, Next::Block))
    }

    fn is_plausible(&self) -> bool {
        (1..=MOST_FRAMES).contains(&self.frames.into())
            && self.unpacked_length as usize <= LARGEST
            && self.landmarks.is_sorted_by_key(|&(frame, _)| frame)
            && self.landmarks.last().is_none_or(|&(frame, _)| frame < self.frames)
    }
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mut crc = Crc::new();
    crc.update(bytes);
    crc.sum().to_le_bytes()
}
