//! A share code: `KREEP`, the version, the number of blocks, and the blocks, all in letters and digits.
//!
//! A block is 8 bytes as 11 digits of base 62. The bytes are a CRC-32 of the rest, and then the level's
//! file, deflated as if it followed [`DICTIONARY`], and padded with zeros.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;

use crate::store::{FileError, levels};

const MARK: &str = "KREEP";
const VERSION: u8 = b'1';
const COUNT_DIGITS: usize = 3;
const BLOCK_DIGITS: usize = 11;
const BLOCK_BYTES: usize = 8;
const CHECKSUM_BYTES: usize = 4;
const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const LONGEST_CODE: usize = 64 << 10;

/// What most levels say. It is part of version 1, and must never change.
const DICTIONARY: &str = "goal = \"purge\"\nstory = \"The \"\npar = \nfeat = \"no deaths at least \"\nlives = \ncreatures = [\"crawler\", \
    \"charger\", \"pod\"]\ndrops = [\"lashes = false\n the KREEP and the crew, with a nest in each of the deck. \"\n\
    theme = \"steel\"\nrust\"\nice\"\nreactor\"\ngarden\"\nvoid\"\ngrowth = 100\nname = \"\"\nauthor = \"\"\ndescription = \"\
    \nmap = '''\n####################\n#..................#\n####################\n'''\n";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("there is no level code in that; a code begins with {MARK}{}", char::from(VERSION))]
    Missing,
    #[error("the code is damaged: it is cut short, at {found} of {whole} characters; copy all of it")]
    CutShort { found: usize, whole: usize },
    #[error("the code is damaged; copy it again, or ask for it to be sent again")]
    Damaged,
    #[error("the code is damaged, or from a newer termkreep; copy it again, or upgrade termkreep")]
    Newer,
    #[error("too large: the limit for a code is {} KiB; send the level's file instead", LONGEST_CODE >> 10)]
    TooLong,
    #[error(transparent)]
    BadLevel(#[from] FileError),
}

pub fn checksum(bytes: &[u8]) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum()
}

/// Whether `text` seems to be meant as a code, whole or not.
pub fn has_code(text: &str) -> bool {
    starts(&Letters::of(text).kept).next().is_some()
}

pub fn pack(text: &str) -> Result<String, CodeError> {
    let deflate = || {
        let mut encoder = DeflateEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(DICTIONARY.as_bytes())?;
        // A flush ends on a whole byte, so the reader can put the dictionary back in front.
        encoder.flush()?;
        *encoder.get_mut() = vec![0; CHECKSUM_BYTES];
        encoder.write_all(text.as_bytes())?;
        encoder.finish()
    };
    let mut bytes = deflate().expect("memory takes every write");
    bytes.resize(bytes.len().next_multiple_of(BLOCK_BYTES), 0);
    let sum = checksum(&bytes[CHECKSUM_BYTES..]);
    bytes[..CHECKSUM_BYTES].copy_from_slice(&sum.to_be_bytes());
    let (blocks, _) = bytes.as_chunks::<BLOCK_BYTES>();
    let mut code = format!("{MARK}{}", char::from(VERSION));
    code.extend(digits(blocks.len() as u64, COUNT_DIGITS));
    code.extend(blocks.iter().flat_map(|&block| digits(u64::from_be_bytes(block), BLOCK_DIGITS)));
    if code.len() > LONGEST_CODE { Err(CodeError::TooLong) } else { Ok(code) }
}

/// The file in the first whole code of `text`. It is no larger than a level may be.
pub fn unpack(text: &str) -> Result<Vec<u8>, CodeError> {
    /// The words before a code may happen to look like its start, but not this often.
    const MOST_TRIES: usize = 8;
    let letters = Letters::of(text);
    if letters.kept.len() > LONGEST_CODE {
        return Err(CodeError::TooLong);
    }
    let mut tries = starts(&letters.kept).take(MOST_TRIES).map(|start| letters.blocks_at(start));
    let first = tries.next().ok_or(CodeError::Missing)?;
    inflate(&first.or_else(|fault| tries.find_map(Result::ok).ok_or(fault))?)
}

/// A text's letters and digits. Whatever else it has may have been put there by a chat.
struct Letters {
    kept: Vec<u8>,
    /// For each, whether it was the last of a word.
    ends_word: Vec<bool>,
}

impl Letters {
    fn of(text: &str) -> Self {
        let words = text.as_bytes().split(|byte| !byte.is_ascii_alphanumeric());
        let marked =
            words.flat_map(|word| word.iter().zip(1..).map(|(&letter, count)| (letter, count == word.len())));
        let (kept, ends_word) = marked.take(LONGEST_CODE + 1).unzip();
        Self { kept, ends_word }
    }

    /// The checked bytes of the code whose version is at `start`.
    fn blocks_at(&self, start: usize) -> Result<Vec<u8>, CodeError> {
        if self.kept[start] != VERSION {
            return Err(CodeError::Newer);
        }
        let body = start + 1 + COUNT_DIGITS;
        let count = self.kept.get(start + 1..body).and_then(number).ok_or(CodeError::Damaged)?;
        let (first, end) = (start - MARK.len(), body + count as usize * BLOCK_DIGITS);
        let cut_short = CodeError::CutShort { found: self.kept.len() - first, whole: end - first };
        let blocks = self.kept.get(body..end).ok_or(cut_short)?.chunks(BLOCK_DIGITS);
        let blocks: Option<Vec<_>> = blocks.map(|block| Some(number(block)?.to_be_bytes())).collect();
        let bytes = blocks.ok_or(CodeError::Damaged)?.concat();
        match bytes.split_first_chunk() {
            Some((&sum, rest)) if u32::from_be_bytes(sum) == checksum(rest) && self.ends_word[end - 1] => {
                Ok(rest.to_vec())
            }
            _ => Err(CodeError::Damaged),
        }
    }
}

/// The place of each digit that follows the mark.
fn starts(letters: &[u8]) -> impl Iterator<Item = usize> {
    let windows = letters.windows(MARK.len() + 1).zip(MARK.len()..);
    windows
        .filter(|(window, _)| window.starts_with(MARK.as_bytes()) && window[MARK.len()].is_ascii_digit())
        .map(|(_, at)| at)
}

fn inflate(deflated: &[u8]) -> Result<Vec<u8>, CodeError> {
    // Deflate's header for a block that is stored as it is.
    let length = DICTIONARY.len() as u16;
    let stored = [&[0][..], &length.to_le_bytes(), &(!length).to_le_bytes(), DICTIONARY.as_bytes()].concat();
    let most = u64::from(length) + levels::LIMIT.bytes;
    let mut bytes = Vec::new();
    let read = DeflateDecoder::new(stored.as_slice().chain(deflated)).take(most + 1).read_to_end(&mut bytes);
    if read.map_err(|_| CodeError::Damaged)? as u64 > most {
        return Err(
            FileError::too_large(super::NO_FILE.as_ref(), levels::LIMIT.kind, levels::LIMIT.bytes).into()
        );
    }
    bytes.get(DICTIONARY.len()..).map(<[u8]>::to_vec).ok_or(CodeError::Damaged)
}

fn digits(number: u64, count: usize) -> impl Iterator<Item = char> {
    let base = DIGITS.len() as u64;
    (0..count as u32).rev().map(move |place| DIGITS[(number / base.pow(place) % base) as usize].into())
}

/// `None` if it is too large for a block.
fn number(digits: &[u8]) -> Option<u64> {
    digits.iter().try_fold(0u64, |number, digit| {
        number.checked_mul(DIGITS.len() as u64)?.checked_add(DIGITS.binary_search(digit).ok()? as u64)
    })
}
