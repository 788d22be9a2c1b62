//! Each theme's small palette, once in truecolour and once picked from the 256 colours.

use super::colour::Rgb;
use super::look::Depth;
use super::noise::roll;
use crate::scene::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ThemeColours {
    /// The floor's two chequers.
    pub floor: [Rgb; 2],
    pub shadow: Rgb,
    /// A wall's top: its lit edge, its surface and its grooves.
    pub edge: Rgb,
    pub top: Rgb,
    pub groove: Rgb,
    pub face: Rgb,
    /// The lamps set in a wall's face.
    pub lamp: Rgb,
}

impl ThemeColours {
    pub fn new(theme: Theme, depth: Depth) -> Self {
        let [floor, chequer, shadow, edge, top, groove, face, lamp] = match depth {
            Depth::Indexed => indexed(theme).map(Rgb::indexed),
            _ => exact(theme).map(Rgb),
        };
        Self { floor: [floor, chequer], shadow, edge, top, groove, face, lamp }
    }
}

fn exact(theme: Theme) -> [u32; 8] {
    match theme {
        Theme::Steel => [0x212737, 0x252c3d, 0x161a27, 0x7888a8, 0x55627f, 0x485470, 0x363f58, 0x58b0d0],
        Theme::Rust => [0x2b2120, 0x302523, 0x1b1413, 0x9c6454, 0x74443c, 0x623833, 0x4c2b28, 0xd89440],
        Theme::Ice => [0x1a2a37, 0x1d2f3e, 0x101c26, 0x84b0c4, 0x507f9a, 0x446f8a, 0x30536e, 0xa0d8e8],
        Theme::Reactor => [0x212726, 0x252c2a, 0x141918, 0x858a70, 0x585e50, 0x464c42, 0x3a4037, 0x98c828],
        Theme::Garden => [0x1d2a21, 0x202f25, 0x111a14, 0x64985c, 0x3e6c48, 0x32593e, 0x484230, 0xc8b868],
        Theme::Void => [0x201f34, 0x24233b, 0x141324, 0x6c6cb4, 0x464682, 0x3e3e76, 0x32305e, 0x50c0b8],
    }
}

/// The cube has no dark tints, so floors are grey and the walls carry the theme.
fn indexed(theme: Theme) -> [u8; 8] {
    match theme {
        Theme::Steel => [234, 235, 233, 103, 60, 60, 238, 74],
        Theme::Rust => [234, 235, 233, 138, 95, 95, 52, 172],
        Theme::Ice => [234, 235, 233, 74, 24, 24, 17, 152],
        Theme::Reactor => [234, 235, 233, 101, 240, 239, 237, 106],
        Theme::Garden => [234, 235, 233, 108, 65, 65, 22, 143],
        Theme::Void => [234, 235, 233, 104, 61, 60, 17, 73],
    }
}

/// The pattern on a wall's top at pixel `x`, `y` of a deck whose tiles are `size` pixels.
pub fn wall_grain(theme: Theme, colours: &ThemeColours, x: i32, y: i32, size: i32) -> Rgb {
    let (u, v, half) = (x % size, y % size, size / 2);
    let (grooved, lit) = match theme {
        // Riveted plates.
        Theme::Steel => (x % (2 * size) == 2 * size - 1, size > 4 && v == 2 && x % (2 * size) == 1),
        // Corrugated sheet, worn through in places.
        Theme::Rust => (u % half == half - 1 && roll(x / size, y / size, 3) > 0, roll(x, y, 60) == 0),
        // Slanting glints.
        Theme::Ice => ((x + y) % (3 * size) < 2, (x + y) % (3 * size) == size + 1),
        // Vents in every other block.
        Theme::Reactor => {
            ((x / size + y / size) % 2 == 0 && u > 0 && u < size - 1 && v % 2 == 1 && v < size - 1, false)
        }
        // Leaves.
        Theme::Garden => (roll(x / 2, y + x % 2, 4) == 0, roll(x / 2, y, 14) == 1),
        // Cut facets.
        Theme::Void => ((x + y) % (2 * size) == 0 || (x - y).rem_euclid(2 * size) == 0, roll(x, y, 90) == 0),
    };
    match (grooved, lit) {
        (true, _) => colours.groove,
        (_, true) => colours.edge,
        _ => colours.top,
    }
}
