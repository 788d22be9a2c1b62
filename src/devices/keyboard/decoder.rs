//! A terminal's bytes into reports: the legacy encodings and the kitty keyboard protocol.
//!
//! crossterm's parser drops the key's position, has no timer to tell Esc from an arrow that a slow
//! link has split, and hides the answers that pace the frames.

use std::time::{Duration, Instant};

use super::Key;
use super::report::{KeyReport, Motion, Report};

const ESC: u8 = 0x1b;
/// A lone escape byte is the Esc key if nothing follows it in this time.
const ESC_WAIT: Duration = Duration::from_millis(120);
/// How long the rest of a sequence may take.
const SEQUENCE_WAIT: Duration = Duration::from_secs(1);
const LONGEST_SEQUENCE: usize = 512;

const SHIFT: u32 = 1;
const CONTROL: u32 = 4;
const CAPS_LOCK: u32 = 64;
const REPORTS_EVENT_TYPES: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decoded {
    Report(Report),
    /// Device attributes.
    Answer,
}

enum Step {
    Incomplete,
    /// This many bytes were used.
    Took(usize, Option<Decoded>),
}

#[derive(Default)]
pub struct Decoder {
    pending: Vec<u8>,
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
        } else if self.pending == [ESC] && !continues {
            // Alt and a key come in one read, so these are two keys.
            decoded.extend(self.give_up());
            self.gave_up_on_esc = false;
        }
        self.pending.extend(bytes);
        let mut used = 0;
        while let Step::Took(length, found) = step(&self.pending[used..]) {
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
            [] => None,
            [ESC] => Some(self.last_read? + ESC_WAIT),
            _ => Some(self.last_read? + SEQUENCE_WAIT),
        }
    }

    pub fn give_up(&mut self) -> Option<Decoded> {
        self.gave_up_on_esc = std::mem::take(&mut self.pending) == [ESC];
        self.gave_up_on_esc.then(|| key(KeyReport::new(Key::Escape, Motion::Typed)))
    }
}

/// Takes whole answers out first. Whatever answers may not be what is passing a key on in pieces,
/// so an answer can land in the middle of one.
fn without_answers(mut bytes: &[u8]) -> (Vec<u8>, Vec<Decoded>) {
    let (mut rest, mut answers) = (Vec::new(), Vec::new());
    while let Some(&first) = bytes.first() {
        if let Step::Took(length, Some(Decoded::Answer)) = step(bytes) {
            answers.push(Decoded::Answer);
            bytes = &bytes[length..];
        } else {
            rest.push(first);
            bytes = &bytes[1..];
        }
    }
    (rest, answers)
}

fn key(report: KeyReport) -> Decoded {
    Decoded::Report(Report::Key(report))
}

fn step(bytes: &[u8]) -> Step {
    match *bytes {
        [] | [ESC] | [ESC, b'O' | b']' | b'P' | b'_'] | [ESC, b'[', b'['] => Step::Incomplete,
        // The Linux console's F1 to F5.
        [ESC, b'[', b'[', last @ b'A'..=b'E', ..] => {
            Step::Took(4, Some(key(KeyReport::new(Key::Function(last - b'A' + 1), Motion::Typed))))
        }
        [ESC, b'[', ..] => match bytes[2..].iter().position(|byte| !(b' '..=b'?').contains(byte)) {
            None => Step::Incomplete,
            // Cut short by another key, which must not be lost with it.
            Some(length) if !(b'@'..=b'~').contains(&bytes[2 + length]) => Step::Took(2 + length, None),
            Some(length) => {
                Step::Took(3 + length, control_sequence(&bytes[2..2 + length], bytes[2 + length]))
            }
        },
        [ESC, b'O', last @ b'@'..=b'~', ..] => {
            let found = if last == b'M' { Some(Key::Enter) } else { lettered(last) };
            Step::Took(3, found.map(|found| key(KeyReport::new(found, Motion::Typed))))
        }
        // A string in answer to some earlier program's question.
        [ESC, b']' | b'P', b'0'..=b'9' | b'>' | b'!', ..] | [ESC, b'_', b'G', ..] => {
            match bytes[2..].iter().position(|&byte| byte < b' ').map(|at| at + 2) {
                None => Step::Incomplete,
                Some(end) => Step::Took(end + usize::from(bytes[end] == 0x07), None),
            }
        }
        [ESC, b'\\', ..] => Step::Took(2, None),
        [ESC, ESC, ..] => Step::Took(1, Some(key(KeyReport::new(Key::Escape, Motion::Typed)))),
        // Alt and a key is that key.
        [ESC, ..] => Step::Took(1, None),
        [byte @ (b'\r' | b'\n' | b'\t' | 0x08), ..] => {
            Step::Took(1, Some(key(KeyReport::of_char(byte.into(), Motion::Typed))))
        }
        [byte @ 0x01..=0x1a, ..] => {
            let letter = KeyReport::new(Key::Char((byte - 1 + b'a').into()), Motion::Typed);
            Step::Took(1, Some(key(KeyReport { control: true, ..letter })))
        }
        [0x00 | 0x1c..=0x1f, ..] => Step::Took(1, None),
        _ => character(bytes),
    }
}

fn character(bytes: &[u8]) -> Step {
    let start = &bytes[..bytes.len().min(4)];
    match start.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next()) {
        Some('\u{80}'..='\u{9f}') => Step::Took(2, None),
        Some(c) => Step::Took(c.len_utf8(), Some(key(KeyReport::of_char(c, Motion::Typed)))),
        None if std::str::from_utf8(start).is_err_and(|error| error.error_len().is_none()) => {
            Step::Incomplete
        }
        None => Step::Took(1, None),
    }
}

/// `CSI code:shifted:position ; modifiers:event ; text FINAL`, where nearly all is optional.
fn control_sequence(parameters: &[u8], last: u8) -> Option<Decoded> {
    let parameters = std::str::from_utf8(parameters).ok()?;
    if let Some(answer) = parameters.strip_prefix('?') {
        let promises =
            last == b'u' && answer.parse().is_ok_and(|flags: u32| flags & REPORTS_EVENT_TYPES != 0);
        return if last == b'c' {
            Some(Decoded::Answer)
        } else {
            promises.then_some(Decoded::Report(Report::PromiseOfReleases))
        };
    }
    if parameters.starts_with(['<', '=', '>']) {
        return None;
    }
    let field = |group, part| parameters.split(';').nth(group)?.split(':').nth(part)?.parse::<u32>().ok();
    let modifiers = field(1, 0).unwrap_or(1).saturating_sub(1);
    let motion = match field(1, 1) {
        Some(2) => Motion::Repeat,
        Some(3) => Motion::Release,
        _ => Motion::Press,
    };
    let mut report = match last {
        b'O' => return Some(Decoded::Report(Report::FocusLost)),
        b'u' => coded(field(0, 0)?, motion)?,
        // xterm's modifyOtherKeys.
        b'~' if field(0, 0) == Some(27) => coded(field(2, 0)?, Motion::Typed)?,
        b'~' => KeyReport::new(numbered(field(0, 0)?)?, motion),
        // Anything else before a letter is an answer, such as the cursor's position.
        _ if field(0, 0).is_some_and(|number| number != 1) => return None,
        _ => KeyReport::new(lettered(last)?, motion),
    };
    report.control = modifiers & CONTROL != 0;
    if let Some(plain) = report.typed {
        let text = |group, part| field(group, part).and_then(char::from_u32).filter(|c| !c.is_control());
        let capital = (modifiers & SHIFT != 0) != (modifiers & CAPS_LOCK != 0);
        let shifted = text(0, 1).filter(|_| modifiers & SHIFT != 0 && !plain.is_alphabetic());
        let cased = if capital { plain.to_uppercase().next() } else { Some(plain) };
        report.typed = text(2, 0).or(shifted).or(cased);
        report.position = text(0, 2).map_or(report.position, Key::from);
    }
    Some(key(report))
}

fn coded(code: u32, motion: Motion) -> Option<KeyReport> {
    use Key::{Delete, Down, End, Home, Insert, Left, PageDown, PageUp, Right, Up};
    const KEYPAD_TEXT: &[u8; 18] = b"0123456789./*-+\r=,";
    const KEYPAD_KEYS: [Key; 10] = [Left, Right, Up, Down, PageUp, PageDown, Home, End, Insert, Delete];
    match code {
        57399..=57416 => Some(KeyReport::of_char(KEYPAD_TEXT[code as usize - 57399].into(), motion)),
        57417..=57426 => Some(KeyReport::new(KEYPAD_KEYS[code as usize - 57417], motion)),
        // Modifiers, locks and media keys.
        57344..=63743 => None,
        _ => {
            let report = KeyReport::of_char(char::from_u32(code)?, motion);
            (!matches!(report.key, Key::Char(c) if c.is_control())).then_some(report)
        }
    }
}

fn lettered(letter: u8) -> Option<Key> {
    Some(match letter {
        // Lower case is rxvt's, under Shift or Ctrl.
        b'A' | b'a' => Key::Up,
        b'B' | b'b' => Key::Down,
        b'C' | b'c' => Key::Right,
        b'D' | b'd' => Key::Left,
        b'H' => Key::Home,
        b'F' => Key::End,
        b'Z' => Key::Tab,
        b'P'..=b'S' => Key::Function(letter - b'P' + 1),
        _ => return None,
    })
}

fn numbered(number: u32) -> Option<Key> {
    Some(match u8::try_from(number).ok()? {
        1 | 7 => Key::Home,
        2 => Key::Insert,
        3 => Key::Delete,
        4 | 8 => Key::End,
        5 => Key::PageUp,
        6 => Key::PageDown,
        number @ 11..=15 => Key::Function(number - 10),
        number @ 17..=21 => Key::Function(number - 11),
        number @ 23..=24 => Key::Function(number - 12),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    fn describe(decoded: impl IntoIterator<Item = Decoded>) -> String {
        let words = decoded.into_iter().map(|decoded| match decoded {
            Decoded::Report(Report::Key(KeyReport { key, control, motion, .. })) => {
                let sign = ["", "+", "*", "-"][motion as usize];
                format!("{sign}{}{key}", if control { "^" } else { "" })
            }
            Decoded::Report(other) => format!("{other:?}"),
            Decoded::Answer => "Answer".into(),
        });
        words.collect::<Vec<_>>().join(" ")
    }

    const SAMPLES: [(&str, &str); 12] = [
        ("wW ц\r\x7f\x08\x03", "W W Space Ц Enter Backspace Backspace ^C"),
        ("\x1b[A\x1bOB\x1b[1;2C\x1b[1;5D", "+Up Down +Right +^Left"),
        ("\x1b[3~\x1b[24~\x1bOP\x1b[[B", "+Delete +F12 F1 F2"),
        ("\x1b[100u\x1b[100;1:2u\x1b[100;65:3u", "+D *D -D"),
        ("\x1b[1;129:1C\x1b[1;1:3C\x1b[27u\x1b[13;1:3u", "+Right -Right +Esc -Enter"),
        ("\x1b[57419u\x1b[57414u\x1b[57409u\x1b[57441;2u", "+Up +Enter +."),
        ("\x1b[99;5u\x1b[27;5;99~", "+^C ^C"),
        ("\x1b[I\x1b[O", "FocusLost"),
        ("\x1b[?62;4c\x1b[?31u\x1b[?1u\x1b[>1;2c", "Answer PromiseOfReleases"),
        ("\x1b[?2026;2$y\x1b[12;40R\x1b[<0;1;1Md", "D"),
        ("\x1b[1;\x03", "^C"),
        ("\x1b\x1b[A", "Esc +Up"),
    ];

    #[test]
    fn keys_are_the_same_however_the_link_splits_them() {
        let now = Instant::now();
        for (bytes, expected) in SAMPLES {
            for piece in 1..=bytes.len() {
                let mut decoder = Decoder::default();
                let decoded = bytes.as_bytes().chunks(piece).flat_map(|chunk| decoder.feed(chunk, now));
                assert_eq!(describe(decoded), expected, "{bytes:?} in pieces of {piece}");
            }
        }
    }

    #[test]
    fn an_answer_in_the_middle_of_a_key_harms_neither() {
        let (mut decoder, now) = (Decoder::default(), Instant::now());
        let pieces = ["\x1b", "\x1b[?62c", "[\x1b[?62c", "A"];
        let decoded = pieces.iter().flat_map(|piece| decoder.feed(piece.as_bytes(), now));
        assert_eq!(describe(decoded), "Answer Answer +Up");
    }

    #[test]
    fn alt_and_the_answers_of_other_programs_are_not_esc() {
        let bytes = b"\x1bd\x1b]11;rgb:aa/dd/ff\x07\x1bP>|kitty\x1b\\\xff\xc3w";
        assert_eq!(describe(Decoder::default().feed(bytes, Instant::now())), "D W");
    }

    #[test]
    fn esc_alone_is_the_key_and_a_late_tail_is_never_letters() {
        let (mut decoder, now) = (Decoder::default(), Instant::now());
        assert_eq!(decoder.feed(b"\x1b", now), []);
        assert_eq!(describe(decoder.feed(b"q\x1b", now)), "Esc Q");
        assert_eq!(decoder.deadline(), Some(now + ESC_WAIT));
        assert_eq!(describe(decoder.give_up()), "Esc");
        assert_eq!(describe(decoder.feed(b"[D", now + ESC_WAIT * 3)), "+Left");
        assert_eq!(decoder.deadline(), None);
    }

    #[test]
    fn text_and_position_come_with_the_key() {
        for (bytes, typed, position) in [
            ("\x1b[122::119u", 'z', 'w'),
            ("\x1b[55:47;2u", '/', '7'),
            ("\x1b[1094;65u", 'Ц', 'w'),
            ("\x1b[97:65;66u", 'a', 'a'),
            ("\x1b[101;1;233u", 'é', 'e'),
        ] {
            let decoded = Decoder::default().feed(bytes.as_bytes(), Instant::now());
            let [Decoded::Report(Report::Key(report))] = decoded[..] else { panic!("{decoded:?}") };
            assert_eq!((report.typed, report.position), (Some(typed), Key::Char(position)), "{bytes:?}");
        }
    }

    #[test]
    fn ctrl_c_gets_through_after_any_noise() {
        const NOISE: &[u8] = b"\x1b\x1b\x1b[[O]P_G;:?019u~cA\\\x07\x00\xd1\xf0\x9f";
        let mut random = Xoshiro256PlusPlus::seed_from_u64(7);
        for _ in 0..5000 {
            let noise: Vec<u8> = (0..12).map(|_| NOISE[random.random_range(0..NOISE.len())]).collect();
            let mut decoder = Decoder::default();
            decoder.feed(&noise, Instant::now());
            assert!(describe(decoder.feed(b"\x03", Instant::now())).ends_with("^C"), "{noise:?}");
        }
    }
}
