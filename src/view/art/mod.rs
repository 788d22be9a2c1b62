//! Sprites and fonts, as rows of characters that look like what they draw.

pub mod creatures;
pub mod crew;
pub mod font;
pub mod kreep;
pub mod missions;
pub mod pickups;
pub mod props;
pub mod queens;

use std::ops::Range;

use super::canvas::Canvas;
use super::colour::Rgb;
use super::space::{Px, px};
use super::stretch::Stretch;
use crate::scene::Direction;

/// Frames of one size side by side, with a space between them. A `.` is clear, and the caller says
/// which colour every other character stands for.
#[derive(Clone, Copy, Debug)]
pub struct Sheet(pub &'static [&'static str]);

/// A sheet for tiles of 4, 6 and 8 pixels. Every other size is stretched from one of them.
#[derive(Clone, Copy, Debug)]
pub struct Sheets(pub [Sheet; 3]);

#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    rows: &'static [&'static str],
    left: usize,
    width: usize,
    facing: Direction,
    /// What becomes of a tile's side.
    tile: Stretch,
}

impl Sheets {
    #[inline]
    pub fn frame(&self, tile_size: i32, index: usize) -> Sprite {
        let tile = Stretch::to_tile(tile_size);
        Sprite { tile, ..self.0[tile.from as usize / 2 - 2].frame(index) }
    }
}

impl Sheet {
    #[inline]
    pub fn frame(self, index: usize) -> Sprite {
        let width = self.0[0].bytes().take_while(|&byte| byte != b' ').count();
        Sprite {
            rows: self.0,
            left: index * (width + 1),
            width,
            facing: Direction::Right,
            tile: Stretch { from: 1, to: 1 },
        }
    }
}

impl Sprite {
    /// Turns a sprite that was drawn facing right.
    pub fn facing(self, facing: Direction) -> Self {
        Self { facing, ..self }
    }

    pub fn size(self) -> Px {
        let size = self.unturned_size();
        match self.facing {
            Direction::Left | Direction::Right => size,
            Direction::Up | Direction::Down => px(size.y, size.x),
        }
    }

    fn unturned_size(self) -> Px {
        let Stretch { from, to } = self.tile;
        let length = |drawn: usize| drawn as i32 + drawn as i32 / from * (to - from);
        px(length(self.width), length(self.rows.len()))
    }

    /// Where line `index` of `length` shows. Only whole tiles are stretched, so a margin around them
    /// keeps its width, and so does a sprite that is smaller than a tile.
    fn span(self, index: i32, length: usize) -> Range<i32> {
        let (tiles, margin) = (length as i32 / self.tile.from, length as i32 % self.tile.from / 2);
        let span = Stretch { from: tiles * self.tile.from, to: tiles * self.tile.to }.span(index - margin);
        span.start + margin..span.end + margin
    }

    /// Calls `visit` with each pixel that is not clear. Where two lines were merged, it comes twice.
    pub fn each(self, mut visit: impl FnMut(Px, u8)) {
        let last = self.unturned_size().x - 1;
        let mut turn = |x, y, ink| match self.facing {
            Direction::Right => visit(px(x, y), ink),
            Direction::Left => visit(px(last - x, y), ink),
            Direction::Down => visit(px(y, x), ink),
            Direction::Up => visit(px(y, last - x), ink),
        };
        for (row, y) in self.rows.iter().zip(0..) {
            let inks =
                row.as_bytes()[self.left..][..self.width].iter().zip(0..).filter(|&(&ink, _)| ink != b'.');
            if self.tile.from == self.tile.to {
                inks.for_each(|(&ink, x)| turn(x, y, ink));
                continue;
            }
            let rows = self.span(y, self.rows.len());
            for (&ink, x) in inks {
                self.span(x, self.width).for_each(|x| rows.clone().for_each(|y| turn(x, y, ink)));
            }
        }
    }

    /// What [`Self::each`] would visit.
    pub fn pixels(self) -> Vec<(Px, u8)> {
        let mut pixels = Vec::with_capacity((self.size().x * self.size().y) as usize);
        self.each(|at, ink| pixels.push((at, ink)));
        pixels
    }

    pub fn draw(self, canvas: &mut Canvas, at: Px, colour_of: impl Fn(u8) -> Rgb) {
        self.draw_in(canvas, at, &colour_of);
    }

    /// All sprites share this one loop, since a frame finds the processor's caches cold.
    fn draw_in(self, canvas: &mut Canvas, at: Px, colour_of: &dyn Fn(u8) -> Rgb) {
        self.each(|offset, ink| canvas.set(at + offset, colour_of(ink)));
    }

    pub fn draw_centred(self, canvas: &mut Canvas, centre: Px, colour_of: impl Fn(u8) -> Rgb) {
        self.draw(canvas, centre - self.size() / 2, colour_of);
    }
}
