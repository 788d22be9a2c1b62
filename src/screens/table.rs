//! A [`Menu`] whose items are rows of cells under headings.

use ratatui::layout::{Alignment, Constraint, Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::menu::{ItemSize, Menu, MenuItem, colours};
use super::widgets::{self, elided};
use crate::view::{Frame, Lettering, Look, ui};

#[derive(Clone, Copy)]
pub struct Column {
    heading: &'static str,
    align: Alignment,
    /// Its share of the width in a table of text, and in one of pixel letters.
    shares: [u16; 2],
    is_small_print: bool,
}

impl Column {
    pub const fn left(heading: &'static str, shares: [u16; 2]) -> Self {
        Self { heading, align: Alignment::Left, shares, is_small_print: false }
    }

    pub const fn right(heading: &'static str, shares: [u16; 2]) -> Self {
        Self { align: Alignment::Right, ..Self::left(heading, shares) }
    }

    /// It stays text in a table of pixel letters.
    pub const fn in_small_print(self) -> Self {
        Self { is_small_print: true, ..self }
    }
}

#[derive(Clone, Default)]
pub struct TableRow {
    pub cells: Vec<String>,
    pub greyed: bool,
}

impl TableRow {
    pub fn new(cells: impl Into<Vec<String>>) -> Self {
        Self { cells: cells.into(), greyed: false }
    }
}

pub struct Table<'a> {
    pub columns: &'a [Column],
    pub rows: &'a [TableRow],
    pub size: ItemSize,
}

impl Table<'_> {
    /// The headings take the first row of `area`.
    pub fn draw(&self, menu: &Menu, area: Rect, frame: &mut Frame, look: Look) {
        let is_lettered = self.size.is_lettered();
        let shares =
            self.columns.iter().map(|column| Constraint::Fill(column.shares[usize::from(is_lettered)]));
        let places = Layout::horizontal(shares)
            .spacing(if is_lettered { 4 } else { 2 })
            .split(area.inner(Margin::new(2, 0)));
        for (column, &place) in self.columns.iter().zip(places.iter()) {
            Line::from(column.heading)
                .fg(ui::MUTED)
                .alignment(column.align)
                .render(widgets::row(place, 0), frame);
        }
        let list = Rect { y: area.y + 1, height: area.height.saturating_sub(1), ..area };
        let bars: Vec<_> =
            self.rows.iter().map(|row| MenuItem { greyed: row.greyed, ..MenuItem::default() }).collect();
        menu.draw_sized(&bars, self.size, list, frame, look);
        for (index, slot) in menu.places(bars.len(), self.size, list) {
            let (colour, _) = colours(&bars[index], index == menu.cursor);
            let content = self.size.content(slot);
            for ((text, column), place) in self.rows[index].cells.iter().zip(self.columns).zip(places.iter())
            {
                let cell = Rect { x: place.x, width: place.width, ..content };
                let letters = Lettering { align: column.align, ..Lettering::new(text, colour, look) };
                if !column.is_small_print && letters.fits(cell) {
                    letters.render(cell, frame);
                } else {
                    let line = Line::from(elided(text, cell.width.into()).fg(colour));
                    line.alignment(column.align).render(widgets::row(cell, cell.height / 2), frame);
                }
            }
        }
    }
}
