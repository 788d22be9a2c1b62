//! The panel that a result fills, and the headline at its top.

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::scene::{Scene, Seat};
use crate::screens::{Context, SizeClass, widgets};
use crate::view::{Banner, Frame, Portrait, ui};

/// The rows of a [`Banner`] at its plain size.
const BANNER_ROWS: u16 = 5;

/// Draws a panel over all of `screen` but the footer's row, and returns the room inside.
pub fn open(title: &str, screen: Rect, frame: &mut Frame) -> Rect {
    let class = SizeClass::of(screen);
    let room = Rect { height: screen.height - 1, ..screen };
    let width = class.pick([84, 112, 152, 200]).min(room.width - 4);
    widgets::panel(title, width, class.pick([25, 31, 45, 55]).min(room.height - 2), room, frame)
}

/// Parts of these heights, with the spare rows spread around them.
pub fn parts<const N: usize>(rows: [u16; N], inside: Rect) -> [Rect; N] {
    let spare = inside.height.saturating_sub(rows.iter().sum());
    let shown = rows.iter().filter(|&&rows| rows > 0).count() as u16;
    let gap = (spare / (shown + 1)).max(u16::from(spare + 1 >= shown));
    let mut y = inside.y + spare.saturating_sub(gap * shown.saturating_sub(1)) / 2;
    rows.map(|height| {
        let part = Rect { y, height, ..inside }.intersection(inside);
        y += if height > 0 { height + gap } else { 0 };
        part
    })
}

pub struct Headline<'a> {
    pub text: &'a str,
    pub colour: Color,
    /// Whose portraits stand before the text.
    pub portraits: &'a [Seat],
    /// A plain line below.
    pub detail: &'a str,
}

impl Headline<'_> {
    /// The rows that one takes on `screen`, above a table of `seats`.
    pub fn rows(screen: Rect, seats: usize) -> u16 {
        1 + SizeClass::of(screen).pick(if seats <= 4 { [6, 6, 12, 18] } else { [5, 6, 10, 12] })
    }

    pub fn draw(&self, scene: &Scene, area: Rect, frame: &mut Frame, cx: &Context) {
        let (look, top) = (cx.viewer.look, Rect { height: area.height.saturating_sub(1), ..area });
        let text_width = |zoom: u16| (Banner::columns(self.text) + 3) * zoom;
        let count = self.portraits.len() as u16;
        // The portraits give way to the text, down to a marine at its smallest.
        let fits = |rows: &u16| count * (2 * rows + 1) + text_width((rows / BANNER_ROWS).max(1)) <= top.width;
        let each = 2 * (3..=top.height).rfind(fits).unwrap_or(3) + 1;
        let width = text_width((top.height / BANNER_ROWS).max(1)).min(top.width.saturating_sub(count * each));
        let [faces, words] =
            Layout::horizontal([count * each, width].map(Constraint::Length)).flex(Flex::Center).areas(top);
        for (&seat, place) in self.portraits.iter().zip(0..) {
            let frame_of = Rect { x: faces.x + place * each, width: each - 1, ..faces };
            Portrait { seat, outfit: scene.info.outfit(seat), look }.render(frame_of, frame);
        }
        Banner { text: self.text, colour: self.colour, look }.render(words, frame);
        Line::from(self.detail).fg(ui::TEXT).centered().render(widgets::last_row(area), frame);
    }
}
