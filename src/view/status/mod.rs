//! The text around the deck: a row of players, a row on the round, and a caption that explains.

mod caption;
mod mission;
mod notices;
mod players;
mod queen;
mod summary;

pub use caption::News;
pub use mission::brief_progress;
pub use players::shortened;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::canvas::centred;
use super::layout::TextRows;
use super::palette::ui;
use super::space::px;
use crate::scene::{Scene, TICKS_PER_SECOND};

pub fn draw(scene: &Scene, news: &News, rows: TextRows, buffer: &mut Buffer) {
    if let Some(caption) = caption::caption(scene, news, rows.caption.width.saturating_sub(2).into()) {
        overlay(caption, rows.caption, buffer);
    }
    clear(rows.players, buffer);
    players::draw(scene, rows.players, buffer);
    clear(rows.summary, buffer);
    summary::draw(scene, rows.summary, buffer);
}

pub fn clear(area: Rect, buffer: &mut Buffer) {
    for position in area.intersection(buffer.area).positions() {
        buffer[position].reset();
    }
}

/// Writes a line on a dark strip in the middle of `row`.
pub fn overlay(line: Line, row: Rect, buffer: &mut Buffer) {
    if line.width() == 0 {
        return;
    }
    let width = line.width().min(row.width.into()) as i32;
    let strip = centred(row, px(width + 2, 1));
    clear(strip, buffer);
    buffer.set_style(strip, Style::new().fg(ui::TEXT).bg(ui::BACKGROUND));
    line.render(centred(row, px(width, 1)), buffer);
}

/// Minutes and seconds, rounded up.
pub fn clock(ticks: u32) -> String {
    crate::scene::clock(ticks as usize + TICKS_PER_SECOND as usize - 1)
}

fn text(words: impl Into<std::borrow::Cow<'static, str>>, colour: Color) -> Span<'static> {
    Span::styled(words, Style::new().fg(colour))
}

fn strong(words: impl Into<std::borrow::Cow<'static, str>>, colour: Color) -> Span<'static> {
    Span::styled(words, Style::new().fg(colour).add_modifier(Modifier::BOLD))
}

/// The fullest wording that fits `width`, where `wording(0)` is the fullest and `wording(last)` the shortest.
fn fitting(width: usize, last: usize, wording: impl Fn(usize) -> Line<'static>) -> Line<'static> {
    (0..last).map(&wording).find(|line| line.width() <= width).unwrap_or_else(|| wording(last))
}
