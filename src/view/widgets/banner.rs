//! A few words in large letters.

use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;

use crate::scene::{Outcome, Scene};
use crate::view::art::font::Font;
use crate::view::canvas::{Canvas, centred};
use crate::view::colour::Rgb;
use crate::view::frame::Frame;
use crate::view::layout::pixels_in;
use crate::view::look::Look;
use crate::view::palette::ui;
use crate::view::space::px;
use crate::view::{palette, status};

/// Text as large as its area allows: 5 rows hold the normal size, 10 the double, and so on. Text that
/// is too long, or in letters that the pixel font lacks, becomes one bold line.
#[derive(Clone, Copy, Debug)]
pub struct Banner<'a> {
    pub text: &'a str,
    pub colour: Color,
    pub look: Look,
}

impl Banner<'_> {
    /// How a round ended.
    pub fn of(outcome: Outcome, look: Look) -> Self {
        let (text, colour) = match outcome {
            Outcome::Purged => ("PURGED", ui::GOOD),
            Outcome::Delivered => ("DELIVERED", ui::ACCENT),
            Outcome::Overrun => ("OVERRUN", ui::KREEP),
        };
        Self { text, colour, look }
    }

    /// How the round or the mission in `scene` ended, once it has.
    pub fn of_ending(scene: &Scene, look: Look) -> Option<Self> {
        Some(match (scene.outcome?, &scene.mission) {
            (outcome, Some(_)) => Self::of_mission(outcome == Outcome::Purged, look),
            (outcome, None) => Self::of(outcome, look),
        })
    }

    pub fn of_mission(is_won: bool, look: Look) -> Self {
        let (text, colour) = if is_won { ("CLEARED", ui::GOOD) } else { ("FAILED", ui::KREEP) };
        Self { text, colour, look }
    }

    /// The columns that `text` takes at the normal size, with its outline.
    pub fn columns(text: &str) -> u16 {
        Font::BOLD.measure(text).x as u16 + 2
    }

    pub fn render(self, area: Rect, frame: &mut Frame) {
        let drawn = Font::can_write(self.text)
            && if self.look.is_ascii() {
                self.in_characters(area, frame)
            } else {
                self.in_pixels(area, frame)
            };
        if !drawn {
            let line = Line::from(self.text).fg(self.colour).bold();
            status::overlay(line, centred(area, px(area.width.into(), 1)), frame);
        }
    }

    fn in_pixels(self, area: Rect, frame: &mut Frame) -> bool {
        // An outline all round, and a shadow below.
        let size = |font: Font| font.measure(self.text) + px(2, 3);
        let room = pixels_in(area);
        let zooms = (1..=room.y / size(Font::BOLD).y).rev();
        let mut choices =
            zooms.flat_map(|zoom| [(Font::BOLD, zoom), (Font::LARGE, zoom)]).chain([(Font::SMALL, 1)]);
        let Some((font, zoom)) = choices.find(|&(font, zoom)| (size(font) * zoom).fits_in(room)) else {
            return false;
        };
        let colour = Rgb::of(self.colour).unwrap_or(palette::TEXT);
        let mut canvas = Canvas::new(size(font), Rgb::CLEAR);
        font.trace(self.text, |at| canvas.set(at + px(1, 2), colour.mix(Rgb::BLACK, 74)));
        font.trace(self.text, |at| {
            let shade = match at.y {
                0 => colour.mix(Rgb::WHITE, 55),
                1..=3 => colour,
                _ => colour.mix(Rgb::BLACK, 14),
            };
            canvas.set(at + px(1, 1), shade);
        });
        canvas.outline(palette::SPACE);
        canvas.enlarged(zoom).show_centred(area, frame);
        true
    }

    fn in_characters(self, area: Rect, frame: &mut Frame) -> bool {
        let size = Font::SMALL.measure(self.text);
        let room = px(area.width.into(), area.height.into());
        let Some(stroke) = [2, 1].into_iter().find(|stroke| px(size.x * stroke + 2, size.y).fits_in(room))
        else {
            return false;
        };
        let mut rows = vec![" ".repeat((size.x * stroke + 2) as usize); size.y as usize];
        Font::SMALL.trace(self.text, |at| {
            let start = (at.x * stroke + 1) as usize;
            rows[at.y as usize].replace_range(start..start + stroke as usize, &"##"[..stroke as usize]);
        });
        super::write_rows(&rows, self.colour, area, frame);
        true
    }
}
