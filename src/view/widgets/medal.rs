//! A medal on its ribbon, or the empty place for one.

use ratatui::layout::Rect;

use crate::view::art::Sheet;
use crate::view::canvas::Canvas;
use crate::view::colour::Rgb;
use crate::view::frame::Frame;
use crate::view::layout::pixels_in;
use crate::view::look::Look;
use crate::view::palette::{self, kreep, ui};
use crate::view::space::px;

#[rustfmt::skip]
const MEDAL: Sheet = Sheet(&[
    ".rrR...Rrr.",
    "..rrR.Rrr..",
    "...ggggg...",
    "..gLL*GGg..",
    ".gLLG*GGGg.",
    ".g*******g.",
    ".gG*****Gg.",
    ".gGG***GGg.",
    "..g**G**g..",
    "...ggggg...",
]);

/// It takes 11x5 cells, or a multiple of that.
#[derive(Clone, Copy, Debug)]
pub struct Medal {
    pub is_won: bool,
    pub look: Look,
}

impl Medal {
    pub fn render(self, area: Rect, frame: &mut Frame) {
        if self.look.is_ascii() {
            let (face, colour) = if self.is_won { ("( * )", ui::ACCENT) } else { ("(   )", ui::FAINT) };
            return super::write_rows(&[" \\ / ", " .-. ", face, " '-' "], colour, area, frame);
        }
        let (sprite, room) = (MEDAL.frame(0), pixels_in(area));
        let ink = |ink| match (self.is_won, ink) {
            (true, b'r') => kreep::SHEEN,
            (true, b'R') => kreep::LIGHT,
            (true, b'g') => Rgb(0xb07818),
            (true, b'G') => Rgb(0xe0a830),
            (true, b'L') => palette::GOLD,
            (true, _) => palette::FIRE[0],
            (false, b'g' | b'r' | b'R') => Rgb(0x3a4260),
            (false, _) => Rgb(0x1c2234),
        };
        let mut canvas = Canvas::new(sprite.size(), Rgb::CLEAR);
        sprite.draw(&mut canvas, px(0, 0), ink);
        let zoom = (room.x / sprite.size().x).min(room.y / sprite.size().y).max(1);
        canvas.enlarged(zoom).show_centred(area, frame);
    }
}
