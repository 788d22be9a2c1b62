//! Text in a code page, such as Windows-1251 or Shift JIS. Nothing in the file says which one.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, WINDOWS_1252};
use toml_parser::lexer::TokenKind;

use super::tidy;
use crate::store::error::{FileError, FileWarning, LineColumn};
use crate::store::toml_file::tokens;
use crate::text::clipped;

/// The guess looks at no more bytes than this.
const SAMPLE_BYTES: usize = 64 << 10;
/// With fewer characters outside ASCII than this, the detector can take French for Czech.
const ENOUGH_EVIDENCE: usize = 12;
/// These have the same bytes in the Western, Central European and Turkish code pages.
const SHARED_LETTERS: &str = "ÁÂÄÇÉËÍÎÓÔÖÚÜßáâäçéëíîóôöúü";
const WESTERN_PUNCTUATION: &str = "\u{a0}‘’“”–—…«»¡¿€°";

/// A file with some lines that are not UTF-8. The others are, as when two editors have had a turn.
pub struct LegacyText {
    bytes: Vec<u8>,
    pub(super) encoding: &'static Encoding,
}

impl LegacyText {
    pub(super) fn guess(bytes: Vec<u8>) -> Self {
        let sample: Vec<u8> = legacy_lines(&bytes).flatten().copied().take(SAMPLE_BYTES).collect();
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&sample, sample.len() < SAMPLE_BYTES);
        // The detector takes a country's domain as a hint.
        let hint = is_brief_and_western(&sample).then_some(b"fr".as_slice());
        Self { bytes, encoding: detector.guess(hint, Utf8Detection::Deny) }
    }

    pub(super) fn text(&self) -> String {
        lines(&self.bytes).map(|line| self.decode_line(line)).collect()
    }

    /// Whether no other likely code page would read it differently.
    pub(super) fn is_certain(&self) -> bool {
        legacy_lines(&self.bytes).all(|line| self.first_unsure(&self.decode_line(line), |_| true).is_none())
    }

    /// Names the first TOML value that the guess may have misread. Comments do not count.
    pub fn doubt(&self, path: &Path) -> Option<FileWarning> {
        let (text, guessed) = (tidy(self.text()), self.guessed_characters());
        let mut values = tokens(&text).filter(|token| token.kind != TokenKind::Comment);
        let (token, at) = values.find_map(|token| {
            self.first_unsure(token.text, |c| guessed.contains(&c)).map(|at| (token, at))
        })?;
        let message = format!(
            "this is not UTF-8, and was read as {}, which gives {}; if that is wrong, save the file as UTF-8",
            self.encoding.name(),
            clipped(token.text, 40)
        );
        Some(FileError::new(path, message).at(LineColumn::of(&text, token.start + at)).into_warning())
    }

    /// An edited copy of the text as bytes. What came from the file gets its old bytes back, so a
    /// wrong guess does no harm.
    pub fn encode(&self, edited: &str) -> Vec<u8> {
        let guessed = self.guessed_characters();
        let old_lines: HashMap<_, _> =
            lines(&self.bytes).map(without_line_end).map(|line| (self.decode_line(line), line)).collect();
        let mut bytes = Vec::with_capacity(edited.len());
        for line in edited.split_inclusive('\n') {
            let (body, end) = line.split_at(without_line_end(line.as_bytes()).len());
            let (encoded, _, unmappable) = self.encoding.encode(body);
            let was_legacy = !unmappable && body.chars().all(|c| c.is_ascii() || guessed.contains(&c));
            let changed = if was_legacy { &encoded } else { body.as_bytes() };
            bytes.extend(old_lines.get(body).copied().unwrap_or(changed));
            bytes.extend(end.as_bytes());
        }
        bytes
    }

    fn decode_line<'a>(&self, line: &'a [u8]) -> Cow<'a, str> {
        str::from_utf8(line).map_or_else(|_| self.encoding.decode_without_bom_handling(line).0, Cow::from)
    }

    fn guessed_characters(&self) -> HashSet<char> {
        let text: String = legacy_lines(&self.bytes).map(|line| self.decode_line(line)).collect();
        text.chars().filter(|c| !c.is_ascii()).collect()
    }

    /// The offset of the first guessed character that could well be another. Alone, `ö` could be
    /// the Russian key `ц`, but inside a word of Latin letters it could not.
    fn first_unsure(&self, text: &str, is_guessed: impl Fn(char) -> bool) -> Option<usize> {
        let is_sure = |at: usize, c: char| {
            let is_letter = |c: char| c.is_ascii_alphabetic();
            let in_a_word =
                text[..at].ends_with(is_letter) || text[at + c.len_utf8()..].starts_with(is_letter);
            self.encoding == WINDOWS_1252
                && if in_a_word { SHARED_LETTERS.contains(c) } else { c == '\u{a0}' }
        };
        text.char_indices()
            .find(|&(at, c)| !c.is_ascii() && is_guessed(c) && !is_sure(at, c))
            .map(|(at, _)| at)
    }
}

/// Each line with its line end, and without a UTF-8 byte-order mark.
fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let lines = bytes.split_inclusive(|byte| b"\r\n".contains(byte));
    lines.map(|line| line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line))
}

fn legacy_lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    lines(bytes).filter(|line| str::from_utf8(line).is_err())
}

fn without_line_end(line: &[u8]) -> &[u8] {
    &line[..line.len() - line.iter().rev().take_while(|byte| b"\r\n".contains(byte)).count()]
}

/// Whether there is little to go on, and no symbol stands in a word, as in Polish misread: `Micha³`.
fn is_brief_and_western(sample: &[u8]) -> bool {
    let text: Vec<char> = WINDOWS_1252.decode_without_bom_handling(sample).0.chars().collect();
    let is_symbol = |c: char| !(c.is_ascii() || c.is_alphabetic() || WESTERN_PUNCTUATION.contains(c));
    let has_symbol_in_word =
        |pair: &[char]| pair.iter().any(|&c| is_symbol(c)) && pair.iter().any(|c| c.is_alphabetic());
    text.iter().filter(|c| !c.is_ascii()).count() < ENOUGH_EVIDENCE
        && !text.windows(2).any(has_symbol_in_word)
}
