//! Sprites and fonts, as rows of characters that look like what they draw.

pub mod creatures;
pub mod crew;
pub mod font;
pub mod kreep;
pub mod missions;
pub mod pickups;
pub mod props;
pub mod queens;

use super::canvas::Canvas;
use super::colour::Rgb;
use super::space::{Px, px};
use crate::scene::Direction;

/// Frames of one size side by side, with a space between them. A `.` is clear, and the caller says
/// which colour every other character stands for.
#[derive(Clone, Copy, Debug)]
pub struct Sheet(pub &'static [&'static str]);

/// A sheet for each tile size: 4, 6 and 8 pixels.
#[derive(Clone, Copy, Debug)]
pub struct Sheets(pub [Sheet; 3]);

#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    rows: &'static [&'static str],
    left: usize,
    width: usize,
    facing: Direction,
}

impl Sheets {
    pub fn frame(&self, tile_size: i32, index: usize) -> Sprite {
        self.0[tile_size as usize / 2 - 2].frame(index)
    }
}

impl Sheet {
    pub fn frame(self, index: usize) -> Sprite {
        let width = self.0[0].bytes().take_while(|&byte| byte != b' ').count();
        Sprite { rows: self.0, left: index * (width + 1), width, facing: Direction::Right }
    }
}

impl Sprite {
    /// Turns a sprite that was drawn facing right.
    pub fn facing(self, facing: Direction) -> Self {
        Self { facing, ..self }
    }

    pub fn size(self) -> Px {
        let (width, height) = (self.width as i32, self.rows.len() as i32);
        match self.facing {
            Direction::Left | Direction::Right => px(width, height),
            Direction::Up | Direction::Down => px(height, width),
        }
    }

    /// Calls `visit` with each pixel that is not clear.
    pub fn each(self, mut visit: impl FnMut(Px, u8)) {
        let last = self.width as i32 - 1;
        for (row, y) in self.rows.iter().zip(0..) {
            for (&ink, x) in row.as_bytes()[self.left..][..self.width].iter().zip(0..) {
                match self.facing {
                    _ if ink == b'.' => {}
                    Direction::Right => visit(px(x, y), ink),
                    Direction::Left => visit(px(last - x, y), ink),
                    Direction::Down => visit(px(y, x), ink),
                    Direction::Up => visit(px(y, last - x), ink),
                }
            }
        }
    }

    pub fn draw(self, canvas: &mut Canvas, at: Px, colour_of: impl Fn(u8) -> Rgb) {
        self.each(|offset, ink| canvas.set(at + offset, colour_of(ink)));
    }

    pub fn draw_centred(self, canvas: &mut Canvas, centre: Px, colour_of: impl Fn(u8) -> Rgb) {
        self.draw(canvas, centre - self.size() / 2, colour_of);
    }
}
