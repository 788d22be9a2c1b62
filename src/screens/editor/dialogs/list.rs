//! A [`Menu`] that the mouse can work too.

use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use crate::devices::{DeviceEvent, Mouse, MouseAction, MouseButton};
use crate::screens::menu::{Menu, MenuItem, Pick, draw_item};
use crate::screens::{Context, widgets};
use crate::view::{Frame, ui};

#[derive(Default)]
pub struct List {
    pub menu: Menu,
    /// The top item. It changes only when it must, so that rows stay under the pointer.
    first: usize,
    /// As of the last frame.
    area: Rect,
}

impl List {
    pub fn event(&mut self, event: &DeviceEvent, items: &[MenuItem], cx: &Context) -> Option<Pick> {
        self.menu.cursor = self.menu.cursor.min(items.len() - 1);
        let &DeviceEvent::Mouse(Mouse { action, column, row }) = event else {
            return self.menu.event(event, items.len(), cx);
        };
        let cell = Position::new(column, row);
        let under = self
            .area
            .contains(cell)
            .then(|| self.first + usize::from(row - self.area.y))
            .filter(|&index| index < items.len());
        match (action, under) {
            (MouseAction::Wheel(_, down), _) => {
                self.menu.cursor = self.menu.cursor.saturating_add_signed(down as isize).min(items.len() - 1);
            }
            (MouseAction::Hover, Some(index)) => self.menu.cursor = index,
            (MouseAction::Down(MouseButton::Left), Some(index)) => {
                self.menu.cursor = index;
                // The arrows on either side of a value.
                let (item, from_right) = (&items[index], usize::from(self.area.right() - column));
                return Some(match from_right {
                    ..=2 if item.adjustable => Pick::Adjust(1),
                    _ if item.adjustable && from_right.abs_diff(item.value.width() + 4) <= 1 => {
                        Pick::Adjust(-1)
                    }
                    _ => Pick::Choose,
                });
            }
            (MouseAction::Down(_), None) if !self.area.outer(Margin::new(2, 4)).contains(cell) => {
                return Some(Pick::Back);
            }
            _ => {}
        }
        None
    }

    pub fn draw(&mut self, items: &[MenuItem], area: Rect, frame: &mut Frame) {
        let (rows, cursor) = (usize::from(area.height), self.menu.cursor.min(items.len() - 1));
        self.first = self
            .first
            .min(cursor)
            .min(items.len().saturating_sub(rows))
            .max((cursor + 1).saturating_sub(rows));
        (self.area, self.menu.cursor) = (area, cursor);
        for ((index, item), y) in items.iter().enumerate().skip(self.first).zip(0..area.height) {
            draw_item(item, index == cursor, widgets::row(area, y), frame);
        }
        for (has_more, y, arrow) in
            [(self.first > 0, area.top(), "▲"), (self.first + rows < items.len(), area.bottom() - 1, "▼")]
        {
            if has_more {
                frame.set_string(area.right(), y, arrow, Style::new().fg(ui::MUTED));
            }
        }
    }
}
