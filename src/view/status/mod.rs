//! The text around the deck: a row of players, a row on the round, and a caption that explains.

mod caption;
pub mod cards;
mod kept_row;
mod mission;
mod notices;
mod players;
mod queen;
mod summary;

pub use caption::News;
use kept_row::KeptRow;
pub use mission::brief_progress;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthChar;

use super::canvas::centred;
use super::layout::TextRows;
use super::palette::{seat_colour, ui};
use super::space::px;
use crate::scene::{Scene, Seat, TICKS_PER_SECOND};

const LONGEST_NAME: usize = 12;
/// Between the parts of the summary row.
const GAP: &str = "   ";

/// The rows as they were last drawn, in one round.
#[derive(Clone, Debug, Default)]
pub struct StatusRows {
    players: KeptRow<players::Facts>,
    chips: players::Chips,
    summary: KeptRow<summary::Facts>,
}

impl StatusRows {
    pub fn draw(&mut self, scene: &Scene, news: &News, rows: TextRows, buffer: &mut Buffer) {
        if let Some(caption) = caption::caption(scene, news, rows.caption.width.saturating_sub(2).into()) {
            overlay(caption, rows.caption, buffer);
        }
        self.players.draw(Some(players::Facts::of(scene)), rows.players, buffer, |buffer| {
            players::draw(scene, &mut self.chips, rows.players, buffer)
        });
        self.summary.draw(summary::Facts::of(scene), rows.summary, buffer, |buffer| {
            summary::draw(scene, rows.summary, buffer)
        });
    }
}

pub fn clear(area: Rect, buffer: &mut Buffer) {
    let area = area.intersection(buffer.area);
    for y in (area.top()..area.bottom()).filter(|_| !area.is_empty()) {
        let start = buffer.index_of(area.x, y);
        buffer.content[start..][..area.width.into()].fill(Cell::EMPTY);
    }
}

/// The columns that `line` takes. The status is laid out on every frame, and nearly all of it is ASCII,
/// which needs no Unicode tables.
fn width_of(line: &Line) -> usize {
    line.iter().map(|span| if span.content.is_ascii() { span.content.len() } else { span.width() }).sum()
}

/// Writes as much of `line` as fits, from the left of `row`.
fn write(line: &Line, row: Rect, buffer: &mut Buffer) {
    let row = row.intersection(buffer.area);
    let mut x = row.x;
    for span in line.iter().filter(|_| !row.is_empty()) {
        let (style, room) = (line.style.patch(span.style), usize::from(row.right() - x));
        if span.content.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
            let start = buffer.index_of(row.x, row.y) + usize::from(x - row.x);
            let mut styled = Cell::EMPTY;
            styled.set_style(style);
            for (cell, index) in buffer.content[start..].iter_mut().zip(0..span.content.len().min(room)) {
                let bg = style.bg.unwrap_or(cell.bg);
                cell.set_symbol(&span.content[index..=index]);
                (cell.fg, cell.bg, cell.modifier) = (styled.fg, bg, styled.modifier);
                x += 1;
            }
        } else {
            x = buffer.set_stringn(x, row.y, &span.content, room, style).0;
        }
    }
}

fn write_centred(line: &Line, row: Rect, buffer: &mut Buffer) {
    write(line, centred(row, px(width_of(line).min(row.width.into()) as i32, 1)), buffer);
}

/// Writes a line on a dark strip in the middle of `row`.
pub fn overlay(line: Line, row: Rect, buffer: &mut Buffer) {
    let width = width_of(&line).min(row.width.into()) as i32;
    if width == 0 {
        return;
    }
    let strip = centred(row, px(width + 2, 1));
    clear(strip, buffer);
    buffer.set_style(strip, Style::new().fg(ui::TEXT).bg(ui::BACKGROUND));
    write_centred(&line, row, buffer);
}

/// Minutes and seconds, rounded up.
pub fn clock(ticks: u32) -> String {
    crate::scene::clock(ticks as usize + TICKS_PER_SECOND as usize - 1)
}

/// As much of `name` as fits `width` columns.
pub fn shortened(name: &str, width: usize) -> String {
    let mut used = 0;
    let fits = |letter: &char| {
        used += letter.width().unwrap_or(0);
        used <= width
    };
    name.chars().take_while(fits).collect()
}

fn is_human(scene: &Scene, seat: Seat) -> bool {
    scene.info.members.get(seat).is_some_and(|member| member.human)
}

fn name_of(scene: &Scene, seat: Seat) -> &str {
    scene.info.members.get(seat).map_or("", |member| &member.name)
}

/// In the seat's colour, for a caption.
fn name(scene: &Scene, seat: Seat) -> Span<'static> {
    strong(shortened(name_of(scene, seat), LONGEST_NAME), seat_colour(scene, seat))
}

fn text(words: impl Into<std::borrow::Cow<'static, str>>, colour: Color) -> Span<'static> {
    Span::styled(words, Style::new().fg(colour))
}

fn strong(words: impl Into<std::borrow::Cow<'static, str>>, colour: Color) -> Span<'static> {
    Span::styled(words, Style::new().fg(colour).add_modifier(Modifier::BOLD))
}

/// The fullest wording that fits `width`, where `wording(0)` is the fullest and `wording(last)` the shortest.
fn fitting(width: usize, last: usize, wording: impl Fn(usize) -> Line<'static>) -> Line<'static> {
    (0..last).map(&wording).find(|line| width_of(line) <= width).unwrap_or_else(|| wording(last))
}
