//! Scripts: one press, release, stick position or beacon a line.

use std::ops::RangeInclusive;
use std::path::Path;

use super::encoding;
use super::error::{FileError, LineColumn};
use super::reading::{self, Limit};
use crate::game::level::MAX_SIDE;
use crate::intent::{Beacon, Button, Input, Stick};
use crate::scene::{MAX_SEATS, Seat};
use crate::text::{choose, quoted};

const LIMIT: Limit = Limit { kind: "script", bytes: 64 << 20 };
const FORMS: &str = "write TICK SEAT and then +BUTTON, -BUTTON, stick X Y or beacon X Y";

#[derive(Clone, Debug, Default)]
pub struct Script {
    /// In tick order, and in file order within a tick.
    lines: Vec<ScriptLine>,
    taken: usize,
}

/// Eight bytes, which is no more than the shortest line, so a script never outgrows its file.
#[derive(Clone, Copy, Debug)]
struct ScriptLine {
    tick: u32,
    seat: u8,
    action: ScriptAction,
}

#[derive(Clone, Copy, Debug)]
enum ScriptAction {
    Press(Button),
    Release(Button),
    Stick(Stick),
    Beacon(u8, u8),
}

impl Script {
    /// Reads a script for a table where `scripted[seat]` says whether that seat is `script`.
    ///
    /// # Errors
    /// The first bad line, which may be one for a seat that takes no script.
    pub fn load(path: &Path, scripted: &[bool]) -> Result<Self, FileError> {
        let bytes = reading::read_bytes(path, LIMIT)?;
        // A script holds no text but comments, so a wrong guess at its encoding changes nothing.
        Ok(encoding::decode(path, bytes, |path, text| Self::parse(path, text, scripted))?.0)
    }

    pub(super) fn parse(path: &Path, text: String, scripted: &[bool]) -> Result<Self, FileError> {
        let mut lines = Vec::new();
        for (whole, line) in text.lines().zip(1..) {
            let content = whole.split_once('#').map_or(whole, |(content, _)| content).trim_end();
            if content.is_empty() {
                continue;
            }
            let mut words = Words { rest: content, word_from_end: 0 };
            lines.push(words.line(scripted).map_err(|message| {
                let column = LineColumn::of(content, content.len() - words.word_from_end).column;
                FileError::new(path, message).at(LineColumn { line, column })
            })?);
        }
        drop(text);
        lines.sort_by_key(|line| line.tick);
        Ok(Self { lines, taken: 0 })
    }

    /// Takes the inputs up to and including `tick`, which counts play from the start of the run.
    pub fn take_due(&mut self, tick: u64) -> impl Iterator<Item = (Seat, Input)> {
        let waiting = &self.lines[self.taken..];
        let due = waiting.iter().take_while(|line| u64::from(line.tick) <= tick).count();
        self.taken += due;
        waiting[..due].iter().map(|line| (Seat::from(line.seat), line.action.into()))
    }
}

impl From<ScriptAction> for Input {
    fn from(action: ScriptAction) -> Self {
        match action {
            ScriptAction::Press(button) => Self::Press(button),
            ScriptAction::Release(button) => Self::Release(button),
            ScriptAction::Stick(stick) => Self::Stick(stick),
            ScriptAction::Beacon(x, y) => Self::Beacon(Beacon::Tile { x, y }),
        }
    }
}

/// One line being read. An error is about the last word taken.
struct Words<'a> {
    rest: &'a str,
    word_from_end: usize,
}

impl<'a> Words<'a> {
    fn line(&mut self, scripted: &[bool]) -> Result<ScriptLine, String> {
        let tick = self.number("tick", 0..=u32::MAX.into())? as u32;
        let seat = self.number("seat", 1..=MAX_SEATS as i64)? as usize;
        match scripted.get(seat - 1) {
            Some(true) => {}
            Some(false) => {
                return Err(format!("seat {seat} is not a script seat; make it `script` in --seats"));
            }
            None => {
                return Err(format!("there is no seat {seat} in this match; add it to --seats as `script`"));
            }
        }
        let action = self.action()?;
        match self.next() {
            "" => Ok(ScriptLine { tick, seat: seat as u8 - 1, action }),
            extra => Err(format!("{} is one word too many; give each action its own line", quoted(extra))),
        }
    }

    fn action(&mut self) -> Result<ScriptAction, String> {
        let button = |name: &str| name.parse().or_else(|_| choose("button", name, &Button::ALL));
        let word = self.next();
        if let Some(name) = word.strip_prefix('+') {
            Ok(ScriptAction::Press(button(name)?))
        } else if let Some(name) = word.strip_prefix(['-', '–', '−']) {
            Ok(ScriptAction::Release(button(name)?))
        } else if word.eq_ignore_ascii_case("stick") {
            let (x, y) = (self.number("stick's X", -127..=127)?, self.number("stick's Y", -127..=127)?);
            Ok(ScriptAction::Stick(Stick { x: x as i8, y: y as i8 }))
        } else if word.eq_ignore_ascii_case("beacon") {
            let last = MAX_SIDE as i64 - 1;
            let (x, y) = (self.number("beacon's X", 0..=last)?, self.number("beacon's Y", 0..=last)?);
            Ok(ScriptAction::Beacon(x as u8, y as u8))
        } else if word.is_empty() {
            Err(format!("the action is missing; {FORMS}"))
        } else {
            Err(format!("unknown action {}; {FORMS}", quoted(word)))
        }
    }

    fn number(&mut self, what: &str, range: RangeInclusive<i64>) -> Result<i64, String> {
        let word = self.next();
        word.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| match word {
            "" => format!("the {what} is missing; {FORMS}"),
            _ => format!(
                "the {what} cannot be {}; use a whole number from {} to {}",
                quoted(word),
                range.start(),
                range.end()
            ),
        })
    }

    /// The next word, which is empty at the end of the line.
    fn next(&mut self) -> &'a str {
        let start = self.rest.trim_start();
        self.word_from_end = start.len();
        let word;
        (word, self.rest) = start.split_once(char::is_whitespace).unwrap_or((start, ""));
        word
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parsed(text: &str) -> Result<Script, FileError> {
        Script::parse(Path::new("s"), text.to_owned(), &[true, true, false])
    }

    #[test]
    fn lines_are_taken_in_tick_order_and_then_file_order() {
        let text = "# a tap\n5 1 +UP\n  5\t1 -up # so soon\n\n0 2 Stick -127 5\n9 1 beacon 3 4";
        let mut script = parsed(text).unwrap();
        let mut due = |tick| script.take_due(tick).collect::<Vec<_>>();
        assert_eq!(due(0), [(1, Input::Stick(Stick { x: -127, y: 5 }))]);
        assert_eq!(due(4), []);
        assert_eq!(due(5), [(0, Input::Press(Button::Up)), (0, Input::Release(Button::Up))]);
        assert_eq!(due(9), [(0, Input::Beacon(Beacon::Tile { x: 3, y: 4 }))]);
    }

    #[test]
    fn a_bad_line_is_named_with_the_word_at_fault() {
        for (line, column, words) in [
            ("-1 1 +up", 1, "the tick cannot be \"-1\""),
            ("99999999999 1 +up", 1, "from 0 to 4294967295"),
            ("0 0 +up", 3, "from 1 to 8"),
            ("0 3 +up", 3, "not a script seat"),
            ("0 4 +up", 3, "no seat 4"),
            ("0 1", 4, "action is missing"),
            ("0 1 up", 5, "unknown action \"up\""),
            ("0 1 +rihgt", 5, "did you mean \"right\""),
            ("0 1 stick 0 -128", 13, "from -127 to 127"),
            ("0 1 beacon 128 0", 12, "from 0 to 127"),
            ("0 1 +up +fire", 9, "one word too many"),
        ] {
            let error = parsed(&format!("0 1 +up\n{line}")).unwrap_err();
            assert_eq!(error.place, Some(LineColumn { line: 2, column }), "{line}");
            assert!(error.message.contains(words), "{error}");
        }
    }

    #[test]
    fn a_parsed_line_is_no_larger_than_its_text() {
        assert!(size_of::<ScriptLine>() <= "0 1 +up\n".len());
    }
}
