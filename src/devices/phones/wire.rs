//! The messages between page and server, and their limits. `docs/phones.md` describes them.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthChar;

use super::PhoneStatus;
use crate::intent::Button;

pub const MOST_BYTES: usize = 1024;
pub const MOST_MESSAGES_A_SECOND: usize = 200;

const NAME_COLUMNS: usize = 12;
/// Combining marks take no columns, so their number needs a limit of its own.
const NAME_CHARACTERS: usize = 24;

/// From the page. Times are milliseconds on the phone's own clock.
#[derive(Debug, Deserialize)]
pub struct PageReport {
    /// When it was sent. Whatever is pressed was still down then.
    pub time: u64,
    /// Every press and release since the last report, in order, and when each happened.
    #[serde(default)]
    pub edges: Vec<(u64, Edge)>,
    pub stick: Option<[i8; 2]>,
    /// Where the touch pad was last touched.
    pub finger: Option<[u16; 2]>,
    pub name: Option<String>,
}

/// Written like `+fire` or `-up`.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Edge {
    pub control: PhoneControl,
    pub down: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum PhoneControl {
    Button(Button),
    Pause,
    Pad,
    Leave,
}

impl TryFrom<String> for Edge {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let Some((sign @ ("+" | "-"), name)) = text.split_at_checked(1) else {
            return Err("an edge begins with + or -");
        };
        let control = match name {
            "pause" => PhoneControl::Pause,
            "pad" => PhoneControl::Pad,
            "leave" => PhoneControl::Leave,
            _ => PhoneControl::Button(Button::from_str(name).map_err(|_| "no such button")?),
        };
        Ok(Self { control, down: sign == "+" })
    }
}

/// To the page.
#[derive(Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum PageNotice {
    Status(Box<PhoneStatus>),
    /// Milliseconds.
    Buzz(u32),
}

/// Why the server ends a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CloseReason {
    Malformed,
    TooLarge,
    TooFast,
    Silent,
    Crowded,
    Replaced,
    KeyInUse,
    Ended,
}

impl CloseReason {
    /// As a WebSocket's close frame has them.
    pub fn code_and_text(self) -> (u16, &'static str) {
        match self {
            Self::Malformed => (1007, "not a report"),
            Self::TooLarge => (1009, "a message is limited to 1 KiB"),
            Self::TooFast => (1008, "more than 200 messages in a second"),
            Self::Silent => (4000, "nothing heard for too long"),
            Self::Crowded => (1013, "too many phones"),
            Self::Replaced => (4001, "this phone connected again"),
            Self::KeyInUse => (4002, "another page is using this key"),
            Self::Ended => (4003, "the host has ended the game"),
        }
    }
}

/// A typed name as one short line, with nothing that a terminal would act on or reorder.
pub fn clean_name(typed: &str) -> String {
    let words = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    let visible = words.chars().filter(|&c| !c.is_control() && !is_formatting(c));
    let mut columns = 0;
    let fitting = visible.skip_while(|&c| c == ' ' || c.width() == Some(0)).take_while(|c| {
        columns += c.width().unwrap_or(0);
        columns <= NAME_COLUMNS
    });
    fitting.take(NAME_CHARACTERS).collect::<String>().trim_end().to_owned()
}

/// Characters that change the direction or width of their neighbours.
fn is_formatting(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
        || matches!(c, '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{fff9}'..='\u{fffb}' | '\u{e0000}'..='\u{e0fff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_one_short_line_of_text() {
        for (typed, clean) in [
            ("  Ada \r\n L  ", "Ada L"),
            ("\x1b[2J\x07Bo\u{9b}", "[2JBo"),
            ("\u{202e}live\u{200b}", "live"),
            ("<b>Cy</b>", "<b>Cy</b>"),
            ("Bartholomew the Third", "Bartholomew"),
            ("一二三四五六七八", "一二三四五六"),
            ("\u{301}Zoe\u{308}", "Zoe\u{308}"),
            ("\x00 \u{feff}", ""),
        ] {
            assert_eq!(clean_name(typed), clean);
        }
        assert_eq!(clean_name(&format!("a{}", "\u{301}".repeat(400))).chars().count(), NAME_CHARACTERS);
    }
}
