//! The boxes and lines of text that the screens are made of.

use ratatui::layout::{Constraint, Margin, Rect, Size};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Clear, Paragraph, Widget, Wrap};
use unicode_width::UnicodeWidthStr;

use super::{Context, SizeClass};
use crate::party::Party;
use crate::scene::{Scene, Seat, SuitColour};
use crate::view::{Banner, Frame, Logo, Look, shortened, starfield, suit_colour, ui};

pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    area.centered(Constraint::Length(width), Constraint::Length(height))
}

/// So many whole rows, halfway down `area`.
pub fn middle(area: Rect, rows: u16) -> Rect {
    centred(area, area.width, rows)
}

/// Row `index` of `area`, which is empty if `area` has no such row.
pub fn row(area: Rect, index: u16) -> Rect {
    Rect { y: area.y + index, height: 1, ..area }.intersection(area)
}

pub fn last_row(area: Rect) -> Rect {
    row(area, area.height.saturating_sub(1))
}

/// Draws a box that fills `area`, and returns the room inside it.
pub fn bordered(title: &str, border: Color, area: Rect, frame: &mut Frame) -> Rect {
    let mut block = Block::bordered().border_type(BorderType::Rounded).border_style(border).bg(ui::PANEL);
    if !title.is_empty() {
        block = block.title(Line::from(format!(" {title} ")).fg(ui::TEXT).bold().centered());
    }
    Clear.render(area, frame);
    block.render(area, frame);
    area.inner(Margin::new(2, 1))
}

/// Draws a box in the middle of `area` with `width` by `height` of room inside, and returns that room.
pub fn panel(title: &str, width: u16, height: u16, area: Rect, frame: &mut Frame) -> Rect {
    bordered(title, ui::BORDER, centred(area, width + 4, height + 2), frame)
}

/// Lays out a whole screen: stars, `title` in large letters where there are rows for them, and a
/// panel with at most `width` by `height` of room inside, which it returns. The last row is left
/// for the [`footer`].
pub fn page(title: &str, width: u16, height: u16, area: Rect, frame: &mut Frame, cx: &Context) -> Rect {
    starfield(cx.viewer.look, area, frame);
    headed_panel(title, title, Size::new(width, height), area, frame, cx.viewer.look)
}

/// A [`page`] over whatever is on screen, whose large letters may say something other than its title,
/// or nothing.
pub fn headed_panel(words: &str, title: &str, size: Size, area: Rect, frame: &mut Frame, look: Look) -> Rect {
    let room = Rect { height: area.height - 1, ..area };
    let (width, height) = (size.width.min(room.width - 4), size.height.min(room.height - 2));
    let most = if words.is_empty() { 0 } else { SizeClass::of(area).pick([0, 5, 5, 10]) };
    let heading = (room.height - height - 2).min(most) / 5 * 5;
    let gap = u16::from(heading > 0 && room.height > heading + height + 3);
    let whole = centred(room, room.width, heading + gap + height + 2);
    if heading > 0 {
        Banner { text: words, colour: ui::TEXT, look }.render(Rect { height: heading, ..whole }, frame);
    }
    panel(title, width, height, Rect { y: whole.y + heading + gap, height: height + 2, ..whole }, frame)
}

/// The most rows that a [`page`] holds with its title in large letters.
pub fn page_rows(area: Rect) -> u16 {
    area.height - SizeClass::of(area).pick([3, 8, 11, 16])
}

/// The names of a screen's pages, in a row. `has_cursor` says that the cursor is on them.
pub fn tabs<'a>(names: impl Iterator<Item = &'a str>, open: usize, has_cursor: bool) -> Line<'static> {
    let tab = |(index, name)| match format!("  {name}  ") {
        text if index != open => text.fg(ui::MUTED),
        text if has_cursor => text.fg(ui::BACKGROUND).bg(ui::ACCENT).bold(),
        text => text.fg(ui::ACCENT).bold().underlined(),
    };
    Line::from_iter(names.enumerate().map(tab)).centered()
}

/// Centred text that wraps.
pub fn prose<'a>(text: impl Into<Text<'a>>) -> Paragraph<'a> {
    Paragraph::new(text).centered().wrap(Wrap { trim: true })
}

/// Keys and what each does, as in `Enter choose   Esc back`.
pub fn hints<'a>(pairs: impl IntoIterator<Item = (&'a str, &'a str)>) -> Line<'static> {
    let mut spans = Vec::new();
    for (key, action) in pairs {
        let gap = if spans.is_empty() { "" } else { "   " };
        spans.extend([format!("{gap}{key}").fg(ui::ACCENT).bold(), format!(" {action}").fg(ui::MUTED)]);
    }
    Line::from(spans).centered()
}

/// A screen's own keys, on the last row of `area`.
pub fn footer<'a>(pairs: impl IntoIterator<Item = (&'a str, &'a str)>, area: Rect, frame: &mut Frame) {
    Clear.render(last_row(area), frame);
    hints(pairs).render(last_row(area), frame);
}

/// A seat's number and name in its colour, padded or cut to `width` columns.
pub fn seat_tag(seat: Seat, name: &str, colour: SuitColour, width: usize) -> Span<'static> {
    Span::styled(fitted(&format!("{} {name}", seat + 1), width), Style::new().fg(suit_colour(colour)).bold())
}

/// The [`seat_tag`] of a seat in a match or a replay.
pub fn member_tag(scene: &Scene, seat: Seat, width: usize) -> Span<'static> {
    seat_tag(seat, &scene.info.members[seat].name, scene.info.outfit(seat).colour, width)
}

/// The [`seat_tag`] of whoever has the seat now.
pub fn player_tag(party: &Party, seat: Seat, width: usize) -> Span<'static> {
    seat_tag(seat, &party.name(seat), party.outfit(seat).colour, width)
}

/// `text`, padded or cut to `width` columns.
pub fn fitted(text: &str, width: usize) -> String {
    let kept = shortened(text, width);
    let padding = width.saturating_sub(kept.width());
    kept + &" ".repeat(padding)
}

/// `text`, or as much as fits `width` columns with an ellipsis.
pub fn elided(text: &str, width: usize) -> String {
    if text.width() <= width { text.to_owned() } else { shortened(text, width.saturating_sub(1)) + "…" }
}

/// `text` in lines of at most `width` columns. A longer word is broken.
pub fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines = vec![String::new()];
    for word in text.split_whitespace() {
        let mut line = lines.pop().unwrap_or_default();
        if !line.is_empty() && line.width() + 1 + word.width() > width {
            lines.push(std::mem::take(&mut line));
        }
        line.extend((!line.is_empty()).then_some(' '));
        for letter in word.chars() {
            if line.width() >= width {
                lines.push(std::mem::take(&mut line));
            }
            line.push(letter);
        }
        lines.push(line);
    }
    lines
}

/// Wraps `text` in a box at the top of `area`, under the status row.
pub fn message(title: &str, text: &str, border: Color, area: Rect, frame: &mut Frame) {
    let widest = area.width.min(100) - 8;
    let length = Line::from(text).width().min(usize::from(widest) * 5) as u16;
    // Wrapping at words can need a row more than the length alone says.
    let (width, rows) =
        if length <= widest { (length, 1) } else { (widest, (length + widest / 4).div_ceil(widest)) };
    let outside = Rect { y: area.y + 1, ..centred(area, width.max(title.len() as u16) + 4, rows + 2) };
    let inside = bordered(title, border, outside, frame);
    Paragraph::new(text).fg(ui::TEXT).wrap(Wrap { trim: true }).render(inside, frame);
}

/// What a guest sees while the host is on a screen of their own.
pub(super) fn waiting_room(area: Rect, frame: &mut Frame, cx: &Context) {
    let (look, logo_rows) = (cx.viewer.look, Logo::rows(area));
    starfield(look, area, frame);
    let both = middle(area, logo_rows + 7);
    Logo { look, ticks: 0 }.render(Rect { height: logo_rows, ..both }, frame);
    let inside = panel("", 56, 3, Rect { y: both.bottom() - 5, height: 5, ..both }, frame);
    Line::from("Waiting for the host to open the lobby.".fg(ui::TEXT))
        .centered()
        .render(row(inside, 1), frame);
}

pub(super) fn notice(text: &str, area: Rect, frame: &mut Frame) {
    message("", text, ui::ACCENT, area, frame);
}

/// `paused` says that no other terminal is large enough either.
pub fn too_small(needed: Size, paused: bool, area: Rect, frame: &mut Frame) {
    let text = format!(
        "{}termkreep needs {}x{}, and this terminal is {}x{}. Enlarge the window or shrink the font.",
        if paused { "Paused: " } else { "" },
        needed.width,
        needed.height,
        area.width,
        area.height
    );
    let room = if area.width >= 40 && area.height >= 6 { centred(area, 38, 4) } else { area };
    prose(text).fg(ui::ACCENT).render(room, frame);
}
