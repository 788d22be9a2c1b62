//! Which part of the deck is in view, and drawing it.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use crate::scene::{Direction, TilePos};
use crate::store::{Draft, DraftMap};
use crate::view::{Blueprint, Frame, Look, TileGrid, seat_colour, ui};

#[derive(Default)]
pub struct EditorViewport {
    /// As of the last frame.
    pub grid: Option<TileGrid>,
    /// The top left tile.
    first: TilePos,
    picture: Option<(Draft, Blueprint)>,
}

impl EditorViewport {
    /// In whole tiles, across and down.
    pub fn room(&self) -> (i32, i32) {
        self.grid.map_or((i32::MAX / 2, i32::MAX / 2), |grid| grid.room())
    }

    pub fn shows(&self, tile: TilePos) -> bool {
        let (across, down) = self.room();
        (0..across).contains(&(tile.x - self.first.x)) && (0..down).contains(&(tile.y - self.first.y))
    }

    /// Scrolls no more than it takes to have `margin` tiles in view around `tile`.
    pub fn bring_into_view(&mut self, tile: TilePos, margin: i32) {
        let (across, down) = self.room();
        let nearest =
            |first: i32, tile: i32, room: i32| first.max(tile + margin + 1 - room).min(tile - margin);
        self.first = TilePos::new(nearest(self.first.x, tile.x, across), nearest(self.first.y, tile.y, down));
    }

    /// Returns how far it could go.
    pub fn scroll_by(&mut self, across: i32, down: i32, map: &DraftMap) -> TilePos {
        let (room, old) = (self.room(), self.first);
        let within = |first: i32, length: i32, room: i32| first.min(length - room).max(0);
        self.first = TilePos::new(
            within(old.x + across, map.width(), room.0),
            within(old.y + down, map.height(), room.1),
        );
        TilePos::new(self.first.x - old.x, self.first.y - old.y)
    }

    /// Draws the deck with its spawns' numbers, and arrows where it goes on out of view.
    pub fn draw(
        &mut self,
        draft: &Draft,
        cursor: TilePos,
        area: Rect,
        look: Look,
        frame: &mut Frame,
    ) -> TileGrid {
        let map = &draft.map;
        let whole = TileGrid::fit(map.width(), map.height(), area, look);
        if self.grid.replace(whole).is_none_or(|old| old.area != area)
            || self.picture.as_ref().is_none_or(|(old, _)| old.map != *map)
        {
            self.bring_into_view(cursor, 0);
        }
        self.scroll_by(0, 0, map);
        let grid = *self.grid.insert(whole.scrolled_to(self.first));
        self.picture.take_if(|(old, _)| old != draft);
        let (_, picture) = self.picture.get_or_insert_with(|| (draft.clone(), Blueprint::new(draft.scene())));
        picture.draw(grid, frame);

        let (scene, (across, down)) = (picture.scene(), grid.room());
        if !look.is_ascii() {
            for (seat, marine) in scene.marines() {
                grid.label(marine.tile, char::from(b'1' + seat as u8), seat_colour(scene, seat), frame);
            }
        }
        scene.deck.sites.iter().for_each(|site| grid.label(site.at, site.kind.symbol(), ui::TEXT, frame));
        let middle = Position::new(area.x + area.width / 2, area.y + area.height / 2);
        for way in Direction::ALL {
            let (is_cut, x, y, arrow) = match way {
                Direction::Up => (self.first.y > 0, middle.x, area.top(), "▲"),
                Direction::Down => (self.first.y + down < map.height(), middle.x, area.bottom() - 1, "▼"),
                Direction::Left => (self.first.x > 0, area.left(), middle.y, "◀"),
                Direction::Right => (self.first.x + across < map.width(), area.right() - 1, middle.y, "▶"),
            };
            if is_cut {
                frame.set_string(x, y, arrow, Style::new().fg(ui::ACCENT).bg(ui::BACKGROUND));
            }
        }
        grid
    }
}
