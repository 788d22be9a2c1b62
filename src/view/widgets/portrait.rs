//! A seat's marine, for the lobby and the results.

use ratatui::layout::Rect;

use crate::scene::{Direction, Outfit, Seat};
use crate::view::art::crew::{self, MarinePose};
use crate::view::canvas::Canvas;
use crate::view::colour::Rgb;
use crate::view::frame::Frame;
use crate::view::layout::pixels_in;
use crate::view::look::Look;
use crate::view::palette;
use crate::view::space::px;

/// By [`Helmet`](crate::scene::Helmet).
const ASCII_CRESTS: [&str; 16] = [
    " .-. ", " .o. ", "\\.-./", " !-. ", " <=. ", " .?. ", "_.-._", " ^^^ ", " ^-^ ", " ||| ", "o\\-/o",
    "_[_]_", " .Y. ", ">.-.<", " (_) ", " WWW ",
];

/// Head and shoulders in 12x6 cells, or any multiple of that. With less room it is the whole marine, in
/// 10x5, 8x4 or 6x3 cells.
#[derive(Clone, Copy, Debug)]
pub struct Portrait {
    pub seat: Seat,
    pub outfit: Outfit,
    pub look: Look,
}

impl Portrait {
    pub fn render(self, area: Rect, frame: &mut Frame) {
        let Self { seat, outfit, look } = self;
        if look.is_ascii() {
            let rows =
                [ASCII_CRESTS[outfit.helmet as usize].into(), format!("([{}])", seat + 1), "/|_|\\".into()];
            return super::write_rows(&rows, palette::suit_colour(outfit.colour), area, frame);
        }
        let (room, kit) = (pixels_in(area), palette::suit(outfit.colour));
        let (crest, bust) = (crew::PORTRAIT_CRESTS.frame(outfit.helmet as usize), crew::PORTRAIT.frame(0));
        let size = bust.size() + px(0, crest.size().y);
        if let Some(zoom) = (1..=room.y / size.y).rev().find(|&zoom| (size * zoom).fits_in(room)) {
            let mut canvas = Canvas::new(size, Rgb::CLEAR);
            crest.draw(&mut canvas, px(0, 0), |ink| crew::ink(&kit, ink));
            bust.draw(&mut canvas, px(0, crest.size().y), |ink| crew::ink(&kit, ink));
            return canvas.enlarged(zoom).show_centred(area, frame);
        }
        let size = [8, 6].into_iter().find(|size| px(size + 2, size + 2).fits_in(room)).unwrap_or(4);
        let headroom = if room.y >= size + 2 { 2 } else { 0 };
        let mut canvas = Canvas::new(px(size + 2, size + headroom), Rgb::CLEAR);
        crew::draw(
            &mut canvas,
            px(1, headroom),
            outfit,
            size,
            MarinePose { facing: Direction::Right, stride: 0 },
        );
        canvas.show_centred(area, frame);
    }
}
