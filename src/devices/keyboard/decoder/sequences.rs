//! What a whole control sequence means.

use super::{Decoded, key};
use crate::devices::Mouse;
use crate::devices::keyboard::Key;
use crate::devices::keyboard::report::{KeyMotion, KeyReport, TerminalReport};

const SHIFT: u32 = 1;
const ALT: u32 = 2;
const CONTROL: u32 = 4;
const CAPS_LOCK: u32 = 64;
const REPORTS_EVENT_TYPES: u32 = 2;

/// `CSI code:shifted:position ; modifiers:event ; text FINAL`, where nearly all is optional.
pub fn control_sequence(parameters: &[u8], last: u8) -> Option<Decoded> {
    let parameters = std::str::from_utf8(parameters).ok()?;
    if let Some(answer) = parameters.strip_prefix('?') {
        let promises =
            last == b'u' && answer.parse().is_ok_and(|flags: u32| flags & REPORTS_EVENT_TYPES != 0);
        return if last == b'c' {
            Some(Decoded::Answer(None))
        } else {
            promises.then_some(Decoded::Report(TerminalReport::PromiseOfReleases))
        };
    }
    if let Some(report) = parameters.strip_prefix('<').filter(|_| matches!(last, b'M' | b'm')) {
        let mut numbers = report.split(';').map_while(|number| number.parse().ok());
        return mouse([numbers.next()?, numbers.next()?, numbers.next()?], last == b'm');
    }
    if parameters.starts_with(['<', '=', '>']) {
        return None;
    }
    let field = |group, part| parameters.split(';').nth(group)?.split(':').nth(part)?.parse::<u32>().ok();
    let modifiers = field(1, 0).unwrap_or(1).saturating_sub(1);
    let motion = match field(1, 1) {
        Some(2) => KeyMotion::Repeat,
        Some(3) => KeyMotion::Release,
        _ => KeyMotion::Press,
    };
    let mut report = match last {
        b'O' => return Some(Decoded::Report(TerminalReport::FocusLost)),
        b'u' if field(0, 0) == Some(0) => {
            return composed(parameters).filter(|_| motion != KeyMotion::Release);
        }
        b'u' => coded(field(0, 0)?, motion)?,
        // xterm's modifyOtherKeys.
        b'~' if field(0, 0) == Some(27) => coded(field(2, 0)?, KeyMotion::Typed)?,
        b'~' => KeyReport::new(numbered(field(0, 0)?)?, motion),
        // The terminal's probe is on row 2, since an answer from row 1 is also F3.
        b'R' if field(0, 0) == Some(2) => return Some(Decoded::Answer(Some(field(1, 0)?.try_into().ok()?))),
        // Anything else before a letter is the answer to some other program's question.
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
        report.named_by_shift = modifiers & (SHIFT | ALT) != 0 && report.typed == Some(plain);
        report.position = text(0, 2).map_or(report.position, Key::from);
    }
    Some(key(report))
}

pub fn mouse([code, column, row]: [u32; 3], released: bool) -> Option<Decoded> {
    Some(Decoded::Report(TerminalReport::Mouse(Mouse::of_report(code, column, row, released)?)))
}

/// `CSI 0 ; ; code:code:... u` is text that no key typed.
fn composed(parameters: &str) -> Option<Decoded> {
    let codes = parameters.split(';').nth(2)?.split(':');
    let text = codes.filter_map(|code| char::from_u32(code.parse().ok()?)).collect();
    Some(Decoded::Report(TerminalReport::Composed(text)))
}

fn coded(code: u32, motion: KeyMotion) -> Option<KeyReport> {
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

pub fn lettered(letter: u8) -> Option<Key> {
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
