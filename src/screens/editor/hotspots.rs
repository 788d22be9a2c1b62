//! The parts of the page that do something when clicked.

use ratatui::layout::{Position, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::actions::Action;
use crate::view::Frame;

#[derive(Default)]
pub struct Hotspots(Vec<(Rect, Action)>);

impl Hotspots {
    pub fn add(&mut self, area: Rect, action: Action) {
        self.0.push((area, action));
    }

    pub fn at(&self, cell: Position) -> Option<Action> {
        self.0.iter().find(|(area, _)| area.contains(cell)).map(|(_, action)| action.clone())
    }

    /// Writes `buttons` from the left of `row`, `gap` columns apart.
    pub fn row<'a>(
        &mut self,
        buttons: impl IntoIterator<Item = (Line<'a>, Option<Action>)>,
        gap: u16,
        row: Rect,
        frame: &mut Frame,
    ) {
        let mut x = row.x;
        for (line, action) in buttons {
            let place = Rect { x, width: line.width() as u16, ..row }.intersection(row);
            x += place.width + gap;
            line.render(place, frame);
            self.0.extend(action.map(|action| (place, action)));
        }
    }
}
