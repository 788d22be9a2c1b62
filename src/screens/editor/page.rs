//! The page: a bar above the deck, hints below it, and marks and messages over it.
//!
//! A standard deck fills an 80x24 terminal but for those two rows, so there messages lie over its outer wall.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Block, Clear, Widget};

use super::actions::Action;
use super::hotspots::Hotspots;
use super::shapes::Mirror;
use super::{Editor, words};
use crate::devices::Device;
use crate::devices::pads::PadButton;
use crate::scene::TilePos;
use crate::screens::labels::{MenuKeys, labels_in_hand};
use crate::screens::{Context, SizeClass, widgets};
use crate::store::{DraftMap, Problem, SaveMode};
use crate::view::{Frame, TileGrid, dim, shortened, ui};

const SIDEBAR_WIDTHS: [u16; 4] = [0, 40, 40, 51];
const STANDARD_DECK_COLUMNS: u16 = 80;

impl Editor {
    pub(super) fn draw_page(&mut self, area: Rect, frame: &mut Frame, cx: &Context) {
        self.hotspots = Hotspots::default();
        let [bar, middle, hints] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)]).areas(area);
        let side = Some(SizeClass::of(area).pick(SIDEBAR_WIDTHS))
            .filter(|side| area.width - side >= STANDARD_DECK_COLUMNS);
        let [deck, sidebar] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(side.unwrap_or(0))]).areas(middle);

        let grid = self.viewport.draw(self.easel.draft(), self.easel.cursor(), deck, cx.viewer.look, frame);
        self.draw_marks(&grid, cx, frame);
        self.draw_bar(bar, frame);
        if !sidebar.is_empty() {
            self.draw_sidebar(sidebar, SizeClass::of(area), frame, cx);
        }
        if let Some(dialog) = self.dialogs.last() {
            dim(if dialog.changes_the_deck() { sidebar } else { middle }, frame);
        }
        if self.dialogs.is_empty() || self.note.is_some() {
            draw_strip(
                self.message(deck.width, sidebar.is_empty(), cx),
                grid.cells_of(self.easel.cursor()),
                deck,
                frame,
            );
        }
        match self.dialogs.last_mut() {
            Some(dialog) => dialog.draw(&self.easel, area, frame, cx),
            None => self.draw_hints(hints, frame, cx),
        }
    }

    /// Deaths, problems and the cursor.
    fn draw_marks(&self, grid: &TileGrid, cx: &Context, frame: &mut Frame) {
        let map = &self.easel.draft().map;
        let has_same_size =
            |judged: &DraftMap| (judged.width(), judged.height()) == (map.width(), map.height());
        if let Some(judge) =
            self.judge.as_ref().filter(|judge| self.shows_report && has_same_size(&judge.draft.map))
        {
            let (origin, deaths) = (judge.draft.map.origin(), &judge.report.deaths);
            let most = deaths.values().copied().max().unwrap_or(1);
            for (at, &count) in deaths {
                let (at, heat) = (TilePos::new(at.x + origin.x, at.y + origin.y), (9 * count).div_ceil(most));
                grid.tint(at, if heat > 6 { ui::ACCENT } else { ui::DANGER }, 10 + 7 * heat as i32, frame);
                if cx.viewer.look.is_ascii() {
                    grid.label(at, char::from(b'0' + heat as u8), ui::DANGER, frame);
                }
            }
        }
        if let Some(checked) = self.checker.latest() {
            let (_, colour) = words::status(checked);
            for problem in &checked.problems {
                problem.tiles.iter().for_each(|&at| grid.tint(at, colour, 30, frame));
                let flagged =
                    if cx.viewer.look.is_ascii() { &problem.tiles[..] } else { problem.at.as_slice() };
                flagged.iter().for_each(|&at| grid.label(at, '!', colour, frame));
            }
        }
        let images =
            self.easel.mirror.images().iter().skip(1).map(|image| image.of_tile(self.easel.cursor(), map));
        images.chain(self.easel.anchor()).for_each(|at| grid.outline(at, ui::MUTED, frame));
        grid.outline(self.easel.cursor(), Color::Rgb(255, 255, 255), frame);
    }

    fn draw_bar(&mut self, row: Rect, frame: &mut Frame) {
        Block::new().bg(ui::PANEL).render(row, frame);
        let (easel, TilePos { x, y }) = (&self.easel, self.easel.cursor());
        let (status, colour) = match self.checker.latest() {
            _ if self.keep_fault.is_some() => ("Not on disk".to_owned(), ui::DANGER),
            Some(checked) => words::status(checked),
            None => (String::new(), ui::MUTED),
        };
        let chip = |text: String, action| (Line::from(text).fg(ui::ACCENT), Some(action));
        let mirror = if easel.mirror == Mirror::Off {
            "No mirror".to_owned()
        } else {
            format!("Mirror {}", easel.mirror)
        };
        let right = [
            chip(format!("{:>10}", easel.brush.name), Action::Palette),
            chip(format!("{:5}", easel.tool.to_string()), Action::TurnTool),
            chip(format!("{mirror:13}"), Action::TurnMirror),
            (Line::from(format!("{:7}", format!("{x},{y}"))).fg(ui::MUTED), None),
            (Line::from(format!("{status:>13}")).fg(colour).bold(), Some(Action::NextProblem)),
        ];
        let width = right.iter().map(|(line, _)| line.width() as u16 + 1).sum();
        let [left, rest] = Layout::horizontal([Constraint::Fill(1), Constraint::Length(width)]).areas(row);
        let tag = match (self.is_modified(), self.is_copy) {
            (true, _) => "*",
            (false, true) => " (copy)",
            (false, false) => "",
        };
        // The name comes before its tag.
        let name = format!(" {}", shortened(&easel.draft().name(), usize::from(left.width) - 3));
        let title = Line::from(vec![name.fg(ui::TEXT).bold(), tag.fg(ui::MUTED)]);
        self.hotspots.row([(title, Some(Action::Details))], 0, left, frame);
        self.hotspots.row(right, 1, rest, frame);
    }

    fn draw_hints(&mut self, row: Rect, frame: &mut Frame, cx: &Context) {
        let (keys, pad) = (MenuKeys::of(cx), labels_in_hand(cx));
        let is_wide = row.width >= 110;
        let paint =
            if self.easel.tool.has_two_ends() && !self.easel.brush.is_counted() { "begin" } else { "paint" };
        let confirm = if matches!(cx.viewer.last_device, Device::Keys(..)) { "Space" } else { keys.confirm };
        let mut hints = vec![(confirm, paint, None)];
        match cx.viewer.last_device {
            _ if self.easel.anchor().is_some() => {
                hints =
                    vec![("↑↓←→", "stretch", None), (confirm, "finish", None), (keys.back, "cancel", None)]
            }
            Device::Keys(..) => {
                hints.extend([("Tab", "tiles", Some(Action::Palette)), ("Z", "undo", Some(Action::Undo))]);
                let more = [
                    ("Y", "redo", Some(Action::Redo)),
                    ("E", "details", Some(Action::Details)),
                    ("C", "share", Some(Action::Share)),
                ];
                hints.extend(more.into_iter().filter(|_| is_wide));
                hints.extend([
                    ("P", "play", Some(Action::Play)),
                    ("J", "judge", Some(Action::Judge)),
                    ("S", "save", Some(Action::Save(SaveMode::IfUnchanged))),
                ]);
            }
            Device::Pad(id) => {
                hints.push((keys.back, "tiles", Some(Action::Palette)));
                // The spare buttons of a pad that is only guessed at all confirm.
                if cx.party.devices.pads.layout(id).is_some_and(|layout| !layout.origin.is_guess()) {
                    hints.push((pad.of(PadButton::West), "undo", Some(Action::Undo)));
                    hints.push((pad.of(PadButton::North), "redo", Some(Action::Redo)));
                    hints.push((pad.of(PadButton::Select), "play", Some(Action::Play)));
                }
            }
            Device::Phone(_) => hints.push((keys.back, "tiles", Some(Action::Palette))),
        }
        hints.extend(self.easel.anchor().is_none().then_some((keys.pause, "menu", Some(Action::Menu))));
        let width = widgets::hints(hints.iter().map(|&(key, what, _)| (key, what))).width() as u16;
        let buttons = hints.into_iter().map(|(key, what, action)| (widgets::hints([(key, what)]), action));
        self.hotspots.row(buttons, 3, widgets::centred(row, width, 1), frame);
    }

    /// The most pressing thing to say. With `is_all`, there is no sidebar to say the rest.
    fn message(&self, width: u16, is_all: bool, cx: &Context) -> Vec<Line<'static>> {
        let lines = |text: &str, colour| words::paragraph(text, colour, width - 4);
        if let Some(note) = &self.note {
            return lines(&note.text, note.colour);
        }
        if let Some(checked) = self.checker.latest() {
            let is_due = |problem: &&Problem| {
                problem.tiles.contains(&self.easel.cursor()) || is_all && checked.level.is_none()
            };
            if let Some(problem) = checked.problems.iter().find(is_due) {
                return lines(&words::sentence(&problem.message), ui::TEXT);
            }
        }
        let Some(judge) = self.judge.as_ref().filter(|_| is_all && self.shows_report) else {
            return Vec::new();
        };
        let mut first = words::figures(judge);
        let last = words::progress(judge, 10).or_else(|| words::advice(judge, growth_key(cx)));
        first.extend(last.into_iter().flat_map(|line| ["   ".into()].into_iter().chain(line.spans)));
        let shares = words::shares(judge);
        let mut second = Line::from_iter((!shares.is_empty()).then(|| "Pay by spawn ".fg(ui::MUTED)));
        second.extend(shares.into_iter().flatten());
        if judge.draft != *self.easel.draft() {
            second.push_span(" Edited since".fg(ui::ACCENT));
        } else {
            second.push_span(" ");
            second.extend(words::heat_key(judge, cx.viewer.look));
        }
        [first, second].into_iter().filter(|line| line.width() > 1).collect()
    }
}

/// How to take the bots' advice.
pub fn growth_key(cx: &Context) -> &'static str {
    if matches!(cx.viewer.last_device, Device::Keys(..)) { "G" } else { "in the menu" }
}

/// Along the bottom of `deck`, or along its top while the cursor is down there.
fn draw_strip(lines: Vec<Line>, cursor: Rect, deck: Rect, frame: &mut Frame) {
    let height = (lines.len() as u16).min(deck.height / 3);
    let top = if cursor.bottom() + height > deck.bottom() { deck.top() } else { deck.bottom() - height };
    let width = lines.iter().map(Line::width).max().unwrap_or(0) as u16 + 2;
    let strip = widgets::centred(Rect { y: top, height, ..deck }, width, height);
    Clear.render(strip, frame);
    Block::new().bg(ui::PANEL).render(strip, frame);
    lines
        .into_iter()
        .zip(0..height)
        .for_each(|(line, y)| line.centered().render(widgets::row(strip, y), frame));
}
