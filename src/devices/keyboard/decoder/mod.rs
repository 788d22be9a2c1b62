//! A terminal's bytes into reports: the legacy encodings and the kitty keyboard protocol.
//!
//! crossterm's parser drops the key's position, has no timer to tell Esc from an arrow that a slow
//! link has split, and hides the answers that pace the frames.

mod sequences;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use super::Key;
use super::report::{KeyMotion, KeyReport, TerminalReport};
use sequences::{control_sequence, lettered, mouse};

const ESC: u8 = 0x1b;
/// A lone escape byte is the Esc key if nothing follows it in this time.
const ESC_WAIT: Duration = Duration::from_millis(120);
/// How long the rest of a sequence may take.
const SEQUENCE_WAIT: Duration = Duration::from_secs(1);
const LONGEST_SEQUENCE: usize = 512;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// In bytes. The rest of a longer paste is dropped.
const LONGEST_PASTE: usize = 256 << 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Decoded {
    Report(TerminalReport),
    /// Device attributes, or with a column, the cursor's position.
    Answer(Option<u16>),
}

enum Parsed {
    Incomplete,
    /// This many bytes were used.
    Took(usize, Option<Decoded>),
}

#[derive(Default)]
pub struct Decoder {
    pending: Vec<u8>,
    /// The text so far, while a paste is arriving.
    paste: Option<Vec<u8>>,
    last_read: Option<Instant>,
    /// The last thing decoded was an escape byte that waited in vain.
    gave_up_on_esc: bool,
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8], now: Instant) -> Vec<Decoded> {
        let (bytes, mut decoded) = without_answers(bytes);
        if bytes.is_empty() {
            return decoded;
        }
        let continues = matches!(bytes.first(), Some(b'[' | b'O'));
        let recent = self.last_read.replace(now).is_some_and(|last| now < last + SEQUENCE_WAIT);
        // Too late to take the Esc back, but `[A` must not become the A key as well.
        if std::mem::take(&mut self.gave_up_on_esc) && recent && continues {
            self.pending.push(ESC);
        } else if self.pending == [ESC] && !continues && self.paste.is_none() {
            // Alt and a key come in one read, so these are two keys.
            decoded.extend(self.give_up());
            self.gave_up_on_esc = false;
        }
        self.pending.extend(bytes);
        let mut used = 0;
        while let Parsed::Took(length, found) = step_or_paste(&self.pending[used..], &mut self.paste) {
            used += length;
            decoded.extend(found);
        }
        self.pending.drain(..used);
        if self.pending.len() > LONGEST_SEQUENCE {
            self.pending.clear();
        }
        decoded
    }

    /// When to call [`Self::give_up`], if nothing has come by then.
    pub fn deadline(&self) -> Option<Instant> {
        match self.pending[..] {
            _ if self.paste.is_some() => Some(self.last_read? + SEQUENCE_WAIT),
            [] => None,
            [ESC] => Some(self.last_read? + ESC_WAIT),
            _ => Some(self.last_read? + SEQUENCE_WAIT),
        }
    }

    pub fn give_up(&mut self) -> Option<Decoded> {
        // A paste that never ends must not swallow the keyboard.
        if let Some(text) = self.paste.take() {
            self.pending.clear();
            return Some(pasted(&text));
        }
        self.gave_up_on_esc = std::mem::take(&mut self.pending) == [ESC];
        self.gave_up_on_esc.then(|| key(KeyReport::new(Key::Escape, KeyMotion::Typed)))
    }
}

/// Takes whole answers out first. A multiplexer can answer while it is passing on a key in pieces,
/// so an answer can land in the middle of one.
fn without_answers(mut bytes: &[u8]) -> (Vec<u8>, Vec<Decoded>) {
    let (mut rest, mut answers) = (Vec::new(), Vec::new());
    while let Some(&first) = bytes.first() {
        if let Parsed::Took(length, Some(answer @ Decoded::Answer(_))) = step(bytes) {
            answers.push(answer);
            bytes = &bytes[length..];
        } else {
            rest.push(first);
            bytes = &bytes[1..];
        }
    }
    (rest, answers)
}

fn key(report: KeyReport) -> Decoded {
    Decoded::Report(TerminalReport::Key(report))
}

fn pasted(text: &[u8]) -> Decoded {
    Decoded::Report(TerminalReport::Paste(String::from_utf8_lossy(text).into_owned()))
}

/// Between the marks of a paste, nothing is a key.
fn step_or_paste(bytes: &[u8], paste: &mut Option<Vec<u8>>) -> Parsed {
    match paste {
        None if bytes.starts_with(PASTE_START) => {
            *paste = Some(Vec::new());
            Parsed::Took(PASTE_START.len(), None)
        }
        None => step(bytes),
        Some(_) if bytes.starts_with(PASTE_END) => {
            Parsed::Took(PASTE_END.len(), paste.take().map(|text| pasted(&text)))
        }
        Some(_) if PASTE_END.starts_with(bytes) => Parsed::Incomplete,
        Some(text) => {
            text.extend((text.len() < LONGEST_PASTE).then_some(bytes[0]));
            Parsed::Took(1, None)
        }
    }
}

fn step(bytes: &[u8]) -> Parsed {
    match *bytes {
        // A mouse report in the oldest form. Its three bytes would read as letters.
        [ESC, b'[', b'M', ref report @ ..] => {
            match report.iter().take(3).position(|byte| (1..b' ').contains(byte)) {
                Some(cut_short) => Parsed::Took(3 + cut_short, None),
                None if report.len() < 3 => Parsed::Incomplete,
                None => {
                    let numbers = [0, 1, 2].map(|at| u32::from(report[at].saturating_sub(b' ')));
                    Parsed::Took(6, mouse(numbers, false))
                }
            }
        }
        [] | [ESC] | [ESC, b'O' | b']' | b'P' | b'_'] | [ESC, b'[', b'['] => Parsed::Incomplete,
        // The Linux console's F1 to F5.
        [ESC, b'[', b'[', last @ b'A'..=b'E', ..] => {
            Parsed::Took(4, Some(key(KeyReport::new(Key::Function(last - b'A' + 1), KeyMotion::Typed))))
        }
        [ESC, b'[', ..] => match bytes[2..].iter().position(|byte| !(b' '..=b'?').contains(byte)) {
            None => Parsed::Incomplete,
            // Cut short by another key, which must not be lost with it.
            Some(length) if !(b'@'..=b'~').contains(&bytes[2 + length]) => Parsed::Took(2 + length, None),
            Some(length) => {
                Parsed::Took(3 + length, control_sequence(&bytes[2..2 + length], bytes[2 + length]))
            }
        },
        [ESC, b'O', last @ b'@'..=b'~', ..] => {
            let found = if last == b'M' { Some(Key::Enter) } else { lettered(last) };
            Parsed::Took(3, found.map(|found| key(KeyReport::new(found, KeyMotion::Typed))))
        }
        // A string in answer to some earlier program's question.
        [ESC, b']' | b'P', b'0'..=b'9' | b'>' | b'!', ..] | [ESC, b'_', b'G', ..] => {
            match bytes[2..].iter().position(|&byte| byte < b' ').map(|at| at + 2) {
                None => Parsed::Incomplete,
                Some(end) => Parsed::Took(end + usize::from(bytes[end] == 0x07), None),
            }
        }
        [ESC, b'\\', ..] => Parsed::Took(2, None),
        [ESC, ESC, ..] => Parsed::Took(1, Some(key(KeyReport::new(Key::Escape, KeyMotion::Typed)))),
        // Alt and a key is that key.
        [ESC, ..] => Parsed::Took(1, None),
        [byte @ (b'\r' | b'\n' | b'\t' | 0x08), ..] => {
            Parsed::Took(1, Some(key(KeyReport::of_char(byte.into(), KeyMotion::Typed))))
        }
        [byte @ 0x01..=0x1a, ..] => {
            let letter = KeyReport::new(Key::Char((byte - 1 + b'a').into()), KeyMotion::Typed);
            Parsed::Took(1, Some(key(KeyReport { control: true, ..letter })))
        }
        [0x00 | 0x1c..=0x1f, ..] => Parsed::Took(1, None),
        _ => character(bytes),
    }
}

fn character(bytes: &[u8]) -> Parsed {
    let start = &bytes[..bytes.len().min(4)];
    match start.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next()) {
        Some('\u{80}'..='\u{9f}') => Parsed::Took(2, None),
        Some(c) => Parsed::Took(c.len_utf8(), Some(key(KeyReport::of_char(c, KeyMotion::Typed)))),
        None if std::str::from_utf8(start).is_err_and(|error| error.error_len().is_none()) => {
            Parsed::Incomplete
        }
        None => Parsed::Took(1, None),
    }
}
