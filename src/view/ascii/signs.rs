//! Signs that lie over the deck, in characters: markers, arrows, the lines between views, and the minimap.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{AsciiRenderer, FAINT, SCALE, bold, digit, plain, pointing};
use crate::scene::{Direction, Scene};
use crate::view::cues::{self, Target};
use crate::view::minimap::{Mark, Minimap};
use crate::view::palette::{self, ALARM, METAL, kreep};
use crate::view::space::{Area, Pane, Px, px};

impl AsciiRenderer<'_> {
    /// They keep off `minimap`.
    pub fn pointers(&mut self, minimap: Area) {
        for pointer in cues::pointers(self.scene, SCALE, self.pane, px(1, 0)) {
            let pointer = pointer.clear_of(minimap, self.pane, px(2, 1));
            let sign = match pointer.target {
                Target::Kreep => '%',
                Target::Player(seat) => digit(seat),
                Target::Creature => '!',
                Target::Cargo => '$',
                Target::Airlock => 'E',
                Target::Ward => 'H',
            };
            let text = pointing(sign, pointer.direction);
            let at = pointer.at - px(i32::from(pointer.direction == Direction::Left), 0);
            self.put(at, &text, bold(pointer.target.colour(self.scene)));
        }
    }

    pub(super) fn markers(&mut self) {
        for marker in cues::markers(self.scene, self.effects, SCALE, self.pane, 1) {
            let at = marker.at - Px::toward(marker.points) - px(1, 0);
            self.put(
                at,
                &format!("P{}", digit(marker.seat)),
                bold(palette::kit(self.scene, marker.seat).main),
            );
        }
    }
}

/// Rules the lines between split views. The panes are written over the rest.
pub fn gutters(area: Rect, panes: &[Pane], buffer: &mut Buffer) {
    for at in Area::sized(px(area.width.into(), area.height.into())).points() {
        let between_rows = !panes.iter().any(|pane| pane.area.contains(px(pane.area.at.x, at.y)));
        if let Some(cell) = buffer.cell_mut((area.x + at.x as u16, area.y + at.y as u16)) {
            cell.reset();
            cell.set_char(if between_rows { '-' } else { '|' });
        }
    }
}

/// `place` includes its frame.
pub fn minimap(
    minimap: &Minimap,
    place: Area,
    scene: &Scene,
    panes: &[Pane],
    area: Rect,
    buffer: &mut Buffer,
) {
    let mut put = |at: Px, letter: char, style: Style| {
        if Area::sized(px(area.width.into(), area.height.into())).contains(at) {
            let cell = &mut buffer[(area.x + at.x as u16, area.y + at.y as u16)];
            cell.reset();
            cell.set_char(letter).set_style(style);
        }
    };
    for at in place.points() {
        let is_side = at.x == place.at.x || at.x == place.end().x - 1;
        put(at, if is_side { '|' } else { '=' }, plain(palette::TEXT));
    }
    minimap.each(scene, panes, SCALE, |at, mark, is_in_view| {
        let (letter, style) = match mark {
            Mark::Floor if is_in_view => ('.', plain(METAL)),
            Mark::Space | Mark::Floor => (' ', Style::new()),
            Mark::Wall => ('#', plain(FAINT)),
            Mark::Flood => ('~', plain(ALARM)),
            Mark::Kreep => ('%', plain(kreep::SHEEN)),
            Mark::Nest => ('@', bold(kreep::LIGHT)),
            Mark::Goal => ('+', bold(palette::SUPPLY[0])),
            Mark::Marine(seat) => (digit(seat), bold(mark.colour(scene, true))),
        };
        put(place.at + px(1, 1) + at, letter, style);
    });
}
