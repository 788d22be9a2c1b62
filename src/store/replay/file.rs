//! What every format shares: a signature, then parts with checksums, then an end mark.

use std::io::{self, Read, Write};

use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use flate2::{Compression, Crc};

use crate::store::reading::Limit;

/// It is followed by the format, as two bytes with the low one first.
pub const SIGNATURE: &[u8; 16] = b"termkreep replay";
pub const END_MARK: &[u8; 8] = b"\0\0\0\0END\n";

pub const LIMIT: Limit = Limit { kind: "replay, unpacked,", bytes: 256 << 20 };

/// The most bytes in a part, packed or not. It bounds the memory that reading one takes.
pub const LARGEST_PART: usize = 4 << 20;

pub enum NextPart {
    Part(Vec<u8>),
    End,
    /// The file stops here with no end mark.
    CutShort,
    Damaged,
}

/// `body` behind its length and its checksum.
pub fn framed(body: &[u8]) -> Vec<u8> {
    let length = u32::try_from(body.len()).unwrap_or(u32::MAX);
    [&length.to_le_bytes()[..], &checksum(body), body].concat()
}

pub fn next_part(from: &mut impl Read) -> io::Result<NextPart> {
    match whole_part(from) {
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Ok(NextPart::CutShort),
        other => other,
    }
}

fn whole_part(from: &mut impl Read) -> io::Result<NextPart> {
    let mut head = [0; 8];
    from.read_exact(&mut head)?;
    if &head == END_MARK {
        return Ok(NextPart::End);
    }
    let length = u32::from_le_bytes([head[0], head[1], head[2], head[3]]) as usize;
    if length > LARGEST_PART {
        return Ok(NextPart::Damaged);
    }
    let mut body = vec![0; length];
    from.read_exact(&mut body)?;
    Ok(if checksum(&body) == head[4..] { NextPart::Part(body) } else { NextPart::Damaged })
}

pub fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mut crc = Crc::new();
    crc.update(bytes);
    crc.sum().to_le_bytes()
}

/// Deflated bytes, and how many they unpack to.
pub struct Packed {
    pub length: u32,
    pub deflated: Vec<u8>,
}

impl Packed {
    pub fn new(bytes: &[u8]) -> Self {
        let mut packer = DeflateEncoder::new(Vec::new(), Compression::default());
        let deflated = packer.write_all(bytes).and_then(|()| packer.finish()).expect("memory can be written");
        Self { length: u32::try_from(bytes.len()).unwrap_or(u32::MAX), deflated }
    }

    pub fn unpacked(&self) -> Option<Vec<u8>> {
        let length = Some(self.length).filter(|&length| length as usize <= LARGEST_PART)?;
        let mut bytes = Vec::new();
        DeflateDecoder::new(&*self.deflated).take(length.into()).read_to_end(&mut bytes).ok()?;
        Some(bytes)
    }

    /// What it counts toward [`LIMIT`].
    pub fn weight(&self) -> usize {
        self.deflated.len().max(self.length as usize)
    }
}
