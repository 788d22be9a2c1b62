//! An icon with a heading and a line or two, and a page of them.

use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use crate::screens::{Context, widgets};
use crate::view::{Frame, Icon, Lettering, Look, Symbol, ui};

pub struct Topic {
    symbol: Symbol,
    heading: String,
    colour: Color,
    lines: Vec<String>,
}

impl Topic {
    pub fn new(symbol: Symbol, heading: &str, lines: &[&str]) -> Self {
        let lines = lines.iter().map(|&line| line.to_owned()).collect();
        Self { symbol, heading: heading.to_owned(), colour: ui::ACCENT, lines }
    }

    pub fn in_colour(self, colour: Color) -> Self {
        Self { colour, ..self }
    }

    /// The columns that it takes in `area`.
    fn width(&self, heading_rows: u16, area: Rect, look: Look) -> u16 {
        let heading =
            Lettering::new(&self.heading, self.colour, look).width(Rect { height: heading_rows, ..area });
        2 * area.height + 2 + self.lines.iter().map(|line| line.len() as u16).fold(heading, u16::max)
    }

    /// An icon, with the heading and the lines beside it.
    fn draw(&self, heading_rows: u16, area: Rect, frame: &mut Frame, cx: &Context) {
        let (look, icon) = (cx.viewer.look, Rect { width: 2 * area.height, ..area });
        Icon { symbol: self.symbol, look }.render(icon, frame);
        let rows = heading_rows + self.lines.len() as u16;
        let top = area.y + area.height.saturating_sub(rows) / 2;
        let words = Rect::new(icon.right() + 2, top, area.width - icon.width - 2, heading_rows);
        Lettering::new(&self.heading, self.colour, look).render(words, frame);
        let text = Text::from_iter(self.lines.iter().map(String::as_str)).fg(ui::TEXT);
        text.render(Rect { y: words.bottom(), height: rows - heading_rows, ..words }, frame);
    }
}

/// Topics in reading order, as large as `area` allows, over any line of `advice`. Of two columns at
/// 80x24, the left has room for 27 characters a line, and the right for 31.
pub fn draw_topics(
    topics: &[Topic],
    columns: u16,
    advice: Option<Line>,
    area: Rect,
    frame: &mut Frame,
    cx: &Context,
) {
    let room = area.height - if advice.is_some() { 2 } else { 0 };
    let count = (topics.len() as u16).div_ceil(columns);
    // The last topic needs no gap below it.
    let pitch = (room + 1) / count;
    let is_large = pitch > 5 && !cx.viewer.look.is_ascii();
    let height = if is_large || area.width > 76 { (pitch - 1).min(if is_large { 8 } else { 4 }) } else { 3 };
    let left_width = if columns == 1 { area.width } else { area.width / 2 - 2 };
    let letters = topics.iter().map(|topic| topic.heading.len() as u16).max().unwrap_or(0);
    let heading_rows = match is_large {
        true if height > 6 && 2 * height + 2 + 6 * letters <= left_width => 4,
        true => 3,
        false => 1,
    };
    let widths =
        topics.iter().map(|topic| topic.width(heading_rows, Rect { height, ..area }, cx.viewer.look));
    // A single column stands in the middle.
    let indent = if columns == 1 { area.width.saturating_sub(widths.max().unwrap_or(0)) / 2 } else { 0 };
    for (topic, index) in topics.iter().zip(0..) {
        let (x, width) = if index % columns == 0 {
            (indent, left_width - indent)
        } else {
            (left_width, area.width - left_width)
        };
        topic.draw(
            heading_rows,
            Rect::new(area.x + x, area.y + pitch * (index / columns), width, height),
            frame,
            cx,
        );
    }
    advice.map(Line::centered).render(widgets::last_row(area), frame);
}
