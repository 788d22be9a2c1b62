//! The report: what was found, and a remedy for each shortfall.

use std::fmt;
use std::path::Path;

use ratatui::layout::Size;

use crate::sound;

use crate::terminal::{ColourSupport, Environment};
use crate::text::printable;
use crate::view::Colours;

const TOPIC_WIDTH: usize = 10;
const TEXT_WIDTH: usize = 69;
/// The terminal sizes at which a standard arena is drawn at 4, 6 and 8 pixels a tile.
const SIZES: [(Size, u8); 3] = [(Size::new(80, 24), 4), (Size::new(120, 35), 6), (Size::new(160, 46), 8)];

pub struct Finding {
    topic: &'static str,
    lines: Vec<String>,
}

impl Finding {
    pub fn new(topic: &'static str, summary: impl Into<String>) -> Self {
        Self { topic, lines: vec![summary.into()] }
    }

    pub fn note(&mut self, line: impl Into<String>) {
        self.lines.push(line.into());
    }

    pub fn remedy(&mut self, remedy: &str) {
        self.note(format!("-> {remedy}"));
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut topic = self.topic;
        for line in &self.lines {
            write!(out, "{:TOPIC_WIDTH$}", std::mem::take(&mut topic))?;
            let indent = if line.starts_with("->") { 3 } else { 0 };
            // A path stays on one line, to be copied.
            let may_wrap = !line.split(' ').any(|word| Path::new(word).is_absolute() && word.len() > 20);
            let mut column = 0;
            for word in line.split(' ') {
                if column > 0 && may_wrap && column + 1 + word.chars().count() > TEXT_WIDTH {
                    write!(out, "\n{:1$}", "", TOPIC_WIDTH + indent)?;
                    column = indent;
                } else if column > 0 {
                    write!(out, " ")?;
                    column += 1;
                }
                write!(out, "{word}")?;
                column += word.chars().count();
            }
            writeln!(out)?;
        }
        Ok(())
    }
}

pub fn colours(environment: Environment, choice: Colours) -> Finding {
    let mut finding = Finding::new(
        "Colours",
        match environment.colours() {
            ColourSupport::Truecolour => "Truecolour.",
            ColourSupport::Indexed => "256 colours.",
            ColourSupport::Ascii => "The ASCII look.",
        },
    );
    if choice != Colours::Auto {
        finding.note(format!("The game uses \"{choice}\" instead, as view.colours asks."));
        return finding;
    }
    if environment.no_color {
        finding.remedy("NO_COLOR is set. Unset it, or choose the colours in the options.");
    }
    if !environment.utf8 {
        finding.remedy(
            "The locale is not UTF-8, or the terminal draws block characters too wide. Set LC_ALL to a \
             locale such as C.UTF-8 before starting tmux or screen, and make ambiguous characters narrow.",
        );
    }
    match environment.depth {
        ColourSupport::Truecolour => {}
        ColourSupport::Indexed => finding.remedy(
            "If the terminal has truecolour and does not say so, as over ssh, set COLORTERM=truecolor.",
        ),
        ColourSupport::Ascii => finding.remedy(
            "TERM names a terminal of 16 colours or fewer. If yours has more, set TERM=xterm-256color.",
        ),
    }
    finding
}

pub fn size(size: Option<Size>) -> Finding {
    let Some(size) = size else {
        return Finding::new("Size", format!("Unknown. The game needs {}.", SIZES[0].0));
    };
    let fitting =
        SIZES.iter().take_while(|(least, _)| size.width >= least.width && size.height >= least.height);
    let mut finding = match fitting.clone().last() {
        Some((_, pixels)) => Finding::new("Size", format!("{size}: tiles of at least {pixels} pixels.")),
        None => Finding::new("Size", format!("{size}: too small to play.")),
    };
    if let Some((next, pixels)) = SIZES.get(fitting.count()) {
        finding.remedy(&format!("A larger window or a smaller font: {next} gives tiles of {pixels} pixels."));
    }
    finding
}

pub fn sound(device: Result<String, &'static str>, settings: sound::Settings) -> Finding {
    let mut finding = match &device {
        Ok(name) => Finding::new("Sound", format!("{}, at {}%.", printable(name), settings.volume)),
        Err(why) => Finding::new("Sound", format!("Silent: {why}.")),
    };
    if device.is_err() {
        finding.remedy("Choose an output in the system's sound settings. Sound does not travel over ssh.");
    } else if settings.mute || settings.volume == 0 {
        finding.remedy("The sound is turned off. Turn it on in the options.");
    }
    finding
}
