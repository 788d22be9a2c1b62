//! A seat's portrait and name, for the lists of players that open from the lobby.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::scene::Seat;
use crate::screens::{Context, widgets};
use crate::view::{Frame, Lettering, Portrait, suit_colour};

/// The rows of a portrait of the whole marine, and of its head and shoulders.
const MARINE_ROWS: u16 = 3;
const BUST_ROWS: u16 = 6;
const LETTER_ROWS: u16 = 3;
/// A seat's number and a space, before a name in text.
const NUMBER_COLUMNS: u16 = 2;

/// The portrait goes above the name in a tall `area`, and otherwise beside it, if every name leaves room.
/// Areas of one size give every seat the same layout.
pub fn draw(seat: Seat, area: Rect, frame: &mut Frame, cx: &Context) {
    let (outfit, look) = (cx.party.outfit(seat), cx.viewer.look);
    let names: Vec<_> = (0..cx.party.seats.len()).map(|seat| cx.party.name(seat)).collect();
    let size_in = |columns, rows| Lettering::common_size(&names, Size::new(columns, rows), look);
    let tag_width = size_in(area.width, 1).width + NUMBER_COLUMNS;
    let face_rows = area.height.min(BUST_ROWS);
    let beside = area.width.saturating_sub(2 * face_rows + 1);
    let is_tall = area.height >= BUST_ROWS + LETTER_ROWS;
    let is_stacked = is_tall || beside < tag_width && area.height > MARINE_ROWS;
    let (face, name) = if is_stacked {
        let rows = size_in(area.width, if is_tall { LETTER_ROWS } else { 1 }).height;
        // Pixel letters would run into a portrait of their own colour.
        let gap = u16::from(rows > 1 && area.height > BUST_ROWS + rows);
        let room = area.height - rows - gap;
        let face_rows = if room < BUST_ROWS { room } else { room / BUST_ROWS * BUST_ROWS };
        let face_rows = face_rows.min((area.width / (2 * BUST_ROWS)).max(1) * BUST_ROWS);
        let both = widgets::middle(area, face_rows + gap + rows);
        (Rect { height: face_rows, ..both }, Rect { y: both.bottom() - rows, height: rows, ..both })
    } else if face_rows >= MARINE_ROWS && beside >= tag_width {
        let words = Rect { x: area.right() - beside, width: beside, ..area };
        let rows = size_in(beside, LETTER_ROWS).height;
        (Rect { width: 2 * face_rows, ..area }, widgets::middle(words, rows))
    } else {
        (Rect::ZERO, widgets::middle(area, 1))
    };
    if !face.is_empty() {
        Portrait { seat, outfit, look }.render(face, frame);
    }
    let letters = Lettering::new(&names[seat], suit_colour(outfit.colour), look);
    let letters = if is_stacked { letters.centred() } else { letters };
    if letters.fits(name) {
        return letters.render(name, frame);
    }
    let width = (Line::from(&*names[seat]).width() + usize::from(NUMBER_COLUMNS)).min(name.width.into());
    let tag = Line::from(widgets::player_tag(cx.party, seat, width));
    tag.alignment(letters.align).render(widgets::middle(name, 1), frame);
}
