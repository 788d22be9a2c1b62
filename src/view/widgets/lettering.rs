//! A line of plain pixel letters, for names, scores and menus that are read from across a room.

use ratatui::layout::{Alignment, Position, Rect, Size};
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::view::art::font::Font;
use crate::view::canvas::{Canvas, centred};
use crate::view::colour::Rgb;
use crate::view::frame::Frame;
use crate::view::layout::pixels_in;
use crate::view::look::Look;
use crate::view::palette;
use crate::view::space::px;

/// Capitals as large as the area allows: about 4 columns each in 3 rows, 6 in 4 rows, 12 in 7, and so on.
/// With less room, in the ASCII look or in letters that the font lacks, it is one bold line.
#[derive(Clone, Copy, Debug)]
pub struct Lettering<'a> {
    pub text: &'a str,
    pub colour: Color,
    pub look: Look,
    pub align: Alignment,
}

impl<'a> Lettering<'a> {
    pub fn new(text: &'a str, colour: Color, look: Look) -> Self {
        Self { text, colour, look, align: Alignment::Left }
    }

    pub fn centred(self) -> Self {
        Self { align: Alignment::Center, ..self }
    }

    pub fn right_aligned(self) -> Self {
        Self { align: Alignment::Right, ..self }
    }

    /// The columns that it takes in `area`.
    pub fn width(self, area: Rect) -> u16 {
        match self.font(area) {
            Some((font, zoom)) => (font.measure(self.text).x * zoom) as u16,
            None => area.width.min(Line::from(self.text).width() as u16),
        }
    }

    /// The least part of `room` that shows each of `texts` in letters of one height, so that a list is even.
    /// It is one row if any is too long for pixels. A text that the font lacks has no say in the height.
    pub fn common_size(texts: &[impl AsRef<str>], room: Size, look: Look) -> Size {
        let all = || texts.iter().map(|text| Lettering::new(text.as_ref(), Color::Reset, look));
        let area = Rect::from((Position::ORIGIN, room));
        let rows = |letters: Lettering| match letters.font(area) {
            Some((font, zoom)) => ((font.measure("").y * zoom) as u16).div_ceil(2),
            None => 1,
        };
        let height = all().filter(|letters| Font::can_write(letters.text)).map(rows).min().unwrap_or(1);
        Size::new(all().map(|letters| letters.width(Rect { height, ..area })).max().unwrap_or(0), height)
    }

    /// Whether it is drawn in pixels in `area`.
    pub fn fits(self, area: Rect) -> bool {
        self.font(area).is_some()
    }

    fn font(self, area: Rect) -> Option<(Font, i32)> {
        if self.look.is_ascii() || !Font::can_write(self.text) {
            return None;
        }
        let room = pixels_in(area);
        let large = (1..=room.y / Font::LARGE.measure("").y).rev().map(|zoom| (Font::LARGE, zoom));
        large
            .chain([(Font::SMALL_BROAD, 1), (Font::SMALL, 1)])
            .find(|&(font, zoom)| (font.measure(self.text) * zoom).fits_in(room))
    }

    pub fn render(self, area: Rect, frame: &mut Frame) {
        let Some((font, zoom)) = self.font(area) else {
            let line = Line::from(self.text.fg(self.colour).bold()).alignment(self.align);
            return line.render(centred(area, px(area.width.into(), 1)), frame);
        };
        let mut canvas = Canvas::new(font.measure(self.text), Rgb::CLEAR);
        font.trace(self.text, |at| canvas.set(at, Rgb::of(self.colour).unwrap_or(palette::TEXT)));
        let width = self.width(area);
        let x = match self.align {
            Alignment::Left => area.x,
            Alignment::Center => area.x + (area.width - width) / 2,
            Alignment::Right => area.right() - width,
        };
        canvas.enlarged(zoom).show_centred(Rect { x, width, ..area }, frame);
    }
}
