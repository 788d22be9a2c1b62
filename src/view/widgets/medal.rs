//! A medal on its ribbon, or the empty place for one.

use ratatui::layout::Rect;

use crate::view::art::Sheet;
use crate::view::canvas::Canvas;
use crate::view::colour::Rgb;
use crate::view::frame::Frame;
use crate::view::layout::pixels_in;
use crate::view::look::Look;
use crate::view::palette::{self, kreep, ui};
use crate::view::space::{Area, px};

/// By [`Emblem`]. A larger medal is a drawn disc with one of [`EMBLEMS`].
#[rustfmt::skip]
const SMALL: Sheet = Sheet(&[
    ".rrR...Rrr. .rrR...Rrr. .rrR...Rrr.",
    "..rrR.Rrr.. ..rrR.Rrr.. ..rrR.Rrr..",
    "...ggggg... ...ggggg... ...ggggg...",
    "..gLLGGGg.. ..gLL*GGg.. ..gLL*GGg..",
    ".gLLGGG*Gg. .gLLG*GGGg. .gLLG*GGGg.",
    ".gLGGG**Gg. .gLGG*GGGg. .gL*****Gg.",
    ".gG*G**GGg. .gGGG***Gg. .gGG***GGg.",
    ".gG***GGGg. .gGGGGGGGg. .gGG*G*GGg.",
    "..gG*GGGg.. ..gGGGGGg.. ..gGGGGGg..",
    "...ggggg... ...ggggg... ...ggggg...",
]);

#[rustfmt::skip]
const EMBLEMS: Sheet = Sheet(&[
    "......* ..***.. ...*...",
    ".....** .*...*. ...*...",
    "....**. *..*..* *******",
    "*..**.. *..**.* .*****.",
    "****... *.....* ..***..",
    ".**.... .*...*. .**.**.",
    "....... ..***.. .*...*.",
]);

/// What is struck on a medal.
#[derive(Clone, Copy, Debug)]
pub enum Emblem {
    Tick,
    Clock,
    Star,
}

/// It takes 11x5 cells, and from 10 rows on as many as it is given.
#[derive(Clone, Copy, Debug)]
pub struct Medal {
    pub emblem: Emblem,
    pub is_won: bool,
    pub look: Look,
}

impl Medal {
    pub fn render(self, area: Rect, frame: &mut Frame) {
        if self.look.is_ascii() {
            let (face, colour) = if self.is_won { ("( * )", ui::ACCENT) } else { ("(   )", ui::FAINT) };
            return super::write_rows(&[" \\ / ", " .-. ", face, " '-' "], colour, area, frame);
        }
        let (sprite, room) = (SMALL.frame(self.emblem as usize), pixels_in(area));
        let height = room.y.min(room.x * 4 / 3);
        if height >= 2 * sprite.size().y {
            return self.large(height).show_centred(area, frame);
        }
        let mut canvas = Canvas::new(sprite.size(), Rgb::CLEAR);
        sprite.draw(&mut canvas, px(0, 0), |ink| self.colour(ink));
        canvas.show_centred(area, frame);
    }

    fn large(self, height: i32) -> Canvas {
        let emblem = EMBLEMS.frame(self.emblem as usize);
        let zoom = height / 15;
        // The emblem must leave the same margin on each side.
        let margin = (height * 3 / 4 - emblem.size().x * zoom) / 2;
        let across = emblem.size().x * zoom + 2 * margin;
        let top = height - across;
        let mut canvas = Canvas::new(px(across, height), Rgb::CLEAR);
        for at in Area::sized(canvas.size()).points() {
            // In half pixels from the disc's centre.
            let (x, y) = (2 * at.x + 1 - across, 2 * (at.y - top) + 1 - across);
            let is_within = |diameter: i32| x * x + y * y <= diameter * diameter;
            let along_ribbon = (x.abs() / 2 + at.y - top).div_euclid(zoom);
            let ink = match along_ribbon {
                _ if is_within(across - 2 * zoom) && x + y < -across / 3 => b'L',
                _ if is_within(across - 2 * zoom) => b'G',
                _ if is_within(across) => b'g',
                -2..=-1 if at.y <= top + zoom => b'R',
                0..=1 if at.y <= top + zoom => b'r',
                _ => continue,
            };
            canvas.set(at, self.colour(ink));
        }
        let corner = px(margin, top + margin);
        emblem.each(|at, ink| canvas.fill(corner + at * zoom, px(zoom, zoom), self.colour(ink)));
        canvas
    }

    fn colour(self, ink: u8) -> Rgb {
        match (self.is_won, ink) {
            (true, b'r') => kreep::SHEEN,
            (true, b'R') => kreep::LIGHT,
            (true, b'g') => Rgb(0xb07818),
            (true, b'G') => Rgb(0xf0bc40),
            (true, b'L') => palette::GOLD,
            (true, _) => Rgb(0x6a3c08),
            (false, b'G' | b'L') => Rgb(0x1c2234),
            (false, _) => Rgb(0x3a4260),
        }
    }
}
