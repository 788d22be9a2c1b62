//! A status row that is worded again only when what it says has changed. Most frames leave it alone.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;

#[derive(Clone, Debug)]
pub struct KeptRow<Facts> {
    facts: Option<Facts>,
    cells: Vec<Cell>,
}

impl<Facts> Default for KeptRow<Facts> {
    fn default() -> Self {
        Self { facts: None, cells: Vec::new() }
    }
}

impl<Facts: PartialEq> KeptRow<Facts> {
    /// Clears `row` and has `write` fill it, unless it is as wide as before and has the same `facts`.
    /// With none, it is always written.
    pub fn draw(
        &mut self,
        facts: Option<Facts>,
        row: Rect,
        buffer: &mut Buffer,
        write: impl FnOnce(&mut Buffer),
    ) {
        let row = row.intersection(buffer.area);
        if row.is_empty() {
            return;
        }
        let start = buffer.index_of(row.x, row.y);
        let place = start..start + usize::from(row.width);
        if facts.is_some() && facts == self.facts && self.cells.len() == place.len() {
            return buffer.content[place].clone_from_slice(&self.cells);
        }
        super::clear(row, buffer);
        write(buffer);
        buffer.content[place].clone_into(&mut self.cells);
        self.facts = facts;
    }
}
