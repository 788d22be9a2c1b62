//! The game's name: steel letters, and letters of KREEP that drip.

use ratatui::layout::Rect;

use crate::view::art::Sheet;
use crate::view::canvas::Canvas;
use crate::view::colour::Rgb;
use crate::view::frame::Frame;
use crate::view::layout::pixels_in;
use crate::view::look::Look;
use crate::view::noise::roll;
use crate::view::palette::{self, kreep, ui};
use crate::view::space::{Area, Px, px};

/// `#` is steel, `%` is KREEP, and `e` and `o` are an eye and its pupil.
#[rustfmt::skip]
const LETTERS: Sheet = Sheet(&[
    "............................................................................",
    "#######.######.######..##....##...%%%..%%%.%%%%%%...%%%%%%..%%%%%%..%%%%%%..",
    "#######.######.#######.###..###...%%%.%%%%.%%%%%%%.%%%%%%%.%%%%%%%.%%%eee%%.",
    "..###...###....###..##.########...%%%%%%%..%%%..%%.%%%.....%%%.....%%eeoee%%",
    "..###...###....###..##.########...%%%%%%...%%%..%%.%%%.....%%%.....%%eeoee%%",
    "..###...#####..######..##.##.##...%%%%%....%%%%%%..%%%%%%..%%%%%%..%%%eee%%.",
    "..###...###....######..##....##...%%%%%%...%%%%%%..%%%.....%%%.....%%%%%%%..",
    "..###...###....###.###.##....##...%%%%%%%..%%%.%%%.%%%.....%%%.....%%%..%...",
    "..###...######.###.###.##....##...%%%.%%%%.%%%.%%%.%%%%%%%.%%%%%%%.%%%..%...",
    "..###...######.###.###.##....##...%%%..%%%.%%%.%%%.%%%%%%%.%%%%%%%.%%%......",
    "...................................%%...%...%...%%..%..%%...%%...%..%%......",
    "...................................%............%......%.....%......%.......",
    "...................................%...................%....................",
]);

#[rustfmt::skip]
const CHARACTERS: [&str; 6] = [
    "###### ##### #####  ##   ##  %%  %% %%%%%  %%%%% %%%%% %%%%% ",
    "  ##   ##    ##  ## ### ###  %% %%  %%  %% %%    %%    %%@@%%",
    "  ##   ####  #####  ## # ##  %%%%   %%%%%  %%%%  %%%%  %%%%% ",
    "  ##   ##    ## ##  ##   ##  %% %%  %% %%  %%    %%    %%  : ",
    "  ##   ##### ##  ## ##   ##  %%  %% %%  %% %%%%% %%%%% %%    ",
    "                             :    '      :  '  :   :   '     ",
];

/// Steel from the top of a letter to its foot.
const STEEL: [Rgb; 5] = [Rgb(0xffffff), Rgb(0xd4deee), Rgb(0xb0bed8), Rgb(0x8494b8), Rgb(0x646c98)];

/// The title's logo. It takes [`Logo::rows`] rows.
#[derive(Clone, Copy, Debug)]
pub struct Logo {
    pub look: Look,
    /// Ticks on the title, for its slow pulse.
    pub ticks: u32,
}

impl Logo {
    /// How many rows it wants on a screen of this size: 8, or 15 on a large one.
    pub fn rows(screen: Rect) -> u16 {
        if screen.width >= 156 && screen.height >= 38 { 15 } else { 8 }
    }

    pub fn render(self, area: Rect, frame: &mut Frame) {
        if self.look.is_ascii() {
            super::write_rows(&CHARACTERS, ui::TEXT, area, frame);
            for position in area.intersection(frame.area).positions() {
                if ["%", "@", ":", "'"].contains(&frame[position].symbol()) {
                    frame[position].fg = ui::KREEP;
                }
            }
            return;
        }
        let letters = LETTERS.frame(0);
        let zoom = if (letters.size() * 2 + px(2, 4)).fits_in(pixels_in(area)) { 2 } else { 1 };
        // The letters' own characters stand in as colours until they are shaded.
        let mut shape = Canvas::new(letters.size(), Rgb::CLEAR);
        letters.draw(&mut shape, px(0, 0), |ink| Rgb(ink.into()));
        let shape = if zoom == 2 { rounded(&shape) } else { shape };
        let mut canvas = Canvas::new(shape.size() + px(2, 2 + zoom), Rgb::CLEAR);
        for at in Area::sized(shape.size()).points().filter(|&at| shape.get(at) != Rgb::CLEAR) {
            let is_steel = shape.get(at) == Rgb(b'#'.into());
            canvas.fill(at + px(1, 2), px(1, zoom), if is_steel { Rgb(0x303a58) } else { kreep::RIM });
            canvas.set(at + px(1, 1), self.shade(&shape, at, zoom));
        }
        canvas.outline(palette::SPACE);
        canvas.show_centred(area, frame);
    }

    fn shade(self, shape: &Canvas, at: Px, zoom: i32) -> Rgb {
        let is_top = shape.get(at - px(0, 1)) == Rgb::CLEAR;
        let pulse = if self.look.calm { 0 } else { self.ticks as i32 / 20 };
        match shape.get(at).0 as u8 {
            b'#' if is_top => STEEL[usize::from(at.y > 3 * zoom)],
            b'#' => STEEL[(1 + (at.y / zoom - 1) / 2).min(4) as usize],
            b'e' => kreep::EYE,
            b'o' => kreep::PUPIL,
            _ if is_top => kreep::GLOW,
            _ if roll(at.x, at.y, 13) == 0 && (at.x / zoom / 4 - pulse).rem_euclid(6) < 3 => kreep::GLOW,
            _ if at.y < 6 * zoom + roll(at.x / 2, 0, 2 * zoom) => kreep::LIGHT,
            _ => kreep::SHEEN,
        }
    }
}

/// Doubles a picture, smoothing the steps of its diagonals.
fn rounded(shape: &Canvas) -> Canvas {
    let mut doubled = Canvas::new(shape.size() * 2, Rgb::CLEAR);
    for at in Area::sized(doubled.size()).points() {
        let (from, out) = (at / 2, px(at.x % 2 * 2 - 1, at.y % 2 * 2 - 1));
        let near = |x, y| shape.get(from + px(x, y));
        let (beside, above) = (near(out.x, 0), near(0, out.y));
        let is_steel = shape.get(from) == Rgb(b'#'.into());
        let is_step = !is_steel && beside == above && beside != near(-out.x, 0) && above != near(0, -out.y);
        doubled.set(at, if is_step { beside } else { shape.get(from) });
    }
    doubled
}
