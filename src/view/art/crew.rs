//! Marines and drones.
//!
//! `H` helmet, `L` its highlight, `v` visor, `w` dark glass, `W` its glint, `S` suit, `s` shade, `b` boots, `g` gun,
//! `G` muzzle, `k` pack, `r` rotor, `V` a drone's eye, and on a helmet `F` feathers, `M` metal, `Y` gold, `N` a leaf.

use super::{Sheet, Sheets};
use crate::scene::{Direction, Helmet, Marine, Motion, Outfit, STEP_TICKS};
use crate::view::canvas::Canvas;
use crate::view::colour::Rgb;
use crate::view::palette::{self, Kit};
use crate::view::space::{Px, px};
use crate::view::stretch::Stretch;

/// Facing right, down and up, with a pixel to spare around the tile for the gun.
#[rustfmt::skip]
const BODY: Sheets = Sheets([
    Sheet(&[
        "...... ...... ...G..",
        ".HHH.. ..HH.. ..Hg..",
        ".Hvv.. .HvvH. .HHHH.",
        ".SSSgG .SSSS. .SkkS.",
        "...... ...g.. ......",
        "...... ...G.. ......",
    ]),
    Sheet(&[
        "........ ........ ......G.",
        "..LHHH.. ..LHHH.. ..LHHHg.",
        ".HHwwWH. .HWwwwH. .HHHHHg.",
        ".sHHHH.. .sHHHHs. ..ssssS.",
        ".kSSgggG .SSSgSS. .SSkkSS.",
        "..SSs... ..SSgS.. ..SSSS..",
        "........ ....g... ........",
        "........ ....G... ........",
    ]),
    Sheet(&[
        ".......... .......... ........G.",
        "...LLHH... ...LLHH... ...LLHH.g.",
        "..LHwwWwH. ..LwWwwH.. ..LHHHHHg.",
        "..HHwwwwH. ..HwwwwH.. ..HHHHHHg.",
        ".kksHHHH.. ..sHHHHs.. ..ssssssS.",
        ".kkSSggggG .SSssggSS. .SSkggkSS.",
        "..SSSLk... .LSSSggSL. .LSkkkkS..",
        ".......... .....g.... ..........",
        ".......... .....g.... ..........",
        ".......... .....G.... ..........",
    ]),
]);

/// Standing and two strides from the side, then the same from the front.
#[rustfmt::skip]
const LEGS: Sheets = Sheets([
    Sheet(&["b.b. .b.. b..b b..b b... ...b"]),
    Sheet(&[".b.b.. ..bb.. b...b. .b..b. .b.... ....b."]),
    Sheet(&[
        "..s.s... ...ss... .ss.ss.. ..s..s.. ..s..b.. ..b..s..",
        "..bbbb.. ...bbb.. .b...bb. .bb..bb. .bb..... .....bb.",
    ]),
]);

/// By [`Helmet`], to go above the head.
#[rustfmt::skip]
const CRESTS: Sheets = Sheets([
    Sheet(&[".... .L.. L.L. L... HH.. ..L. ssss s.s. H.H. LLL. N..N MMM. .N.. F..F YYY. Y.Y."]),
    Sheet(&[
        "...... ...... ...... .L.... ...... ..LL.. ...... ...... .H..H. .L.L.. N....N ..MM.. .NN.N. F....F .YYYY. .Y.Y.Y",
        "...... ..LL.. .L..L. .s.... .HHH.. ...s.. .ssss. .L.L.. .HLLH. .LLLL. .s..s. .MMMM. ...N.. FF..FF ...... .YYYYY",
    ]),
    Sheet(&[
        "........ ........ .L....L. ..L..... .HH..... ...LL... ........ ........ ..H...H. ..L.L.L. .N.....N ...MMM.. ..NN.NN. FF....FF ..YYYYY. ..Y.Y.Y.",
        "........ ...LL... .HH..HH. ..s..... ..HHHH.. ....s... .ssssss. ..L.L.L. ..HL.LH. ..LLLLL. ..s...s. .MMsssMM ....N... .FF..FF. ........ ..YYYYY.",
    ]),
]);

/// With its rotors in two positions.
#[rustfmt::skip]
pub const DRONE: Sheets = Sheets([
    Sheet(&[
        "r.r r.r",
        "HVH HVH",
        ".H. .H.",
    ]),
    Sheet(&[
        "rr.rr .r.r.",
        ".HVH. .HVH.",
        ".sHs. .sHs.",
    ]),
    Sheet(&[
        "rrr.rrr .r...r.",
        ".s.H.s. .s.H.s.",
        ".HHVHH. .HHVHH.",
        "..sss.. ..sss..",
    ]),
]);

/// Head and shoulders, for the lobby and the results.
#[rustfmt::skip]
pub const PORTRAIT: Sheet = Sheet(&[
    "...LLLHHH...",
    "..LLHHHHHH..",
    ".HLHHHHHHHs.",
    ".HHwwwwwwHs.",
    "gHwWWwwwwwsg",
    "gHwWwwwwwwsg",
    ".sHwwwwwwHs.",
    "..sHHggHHs..",
    ".SSssssssSS.",
    "SLSSSbbSSSSs",
]);

/// By [`Helmet`], to go above a portrait.
#[rustfmt::skip]
pub const PORTRAIT_CRESTS: Sheet = Sheet(&[
    "............ .....LL..... .L........L. ...L........ ..HHH....... .....LLL.... ............ ...L..L..L.. ..HH....HH.. ....L.L.L... .NN......NN. ....MMMM.... ...NNN.NNN.. FFF......FFF ..YYYYYYYY.. ..Y..YY..Y..",
    "............ ....LLLL.... .HH......HH. ...s........ ...HHHHHH... ......s..... .ssssssssss. ...HHHHHHH.. ..HLH..HLH.. ....LLLLL... ...s....s... .MMMssssMMM. ......N..... .FFF....FFF. ............ ..YYYYYYYY..",
]);

/// How a marine is standing.
#[derive(Clone, Copy, Debug)]
pub struct MarinePose {
    pub facing: Direction,
    /// 0 at rest, or stride 1 or 2.
    pub stride: usize,
}

impl MarinePose {
    pub fn of(marine: &Marine) -> Self {
        let stride = match marine.motion {
            Motion::Stepping { ticks, .. } => 1 + usize::from(ticks > STEP_TICKS / 2),
            Motion::Leaping { .. } => 2,
            // Its legs keep running while it teeters.
            Motion::Teetering { ticks, .. } => 1 + ticks as usize / 2 % 2,
            Motion::Standing | Motion::Sliding { .. } => 0,
        };
        Self { facing: marine.facing, stride }
    }
}

pub fn ink(kit: &Kit, ink: u8) -> Rgb {
    match ink {
        b'H' => kit.helmet,
        b'L' => kit.helmet.mix(Rgb::WHITE, 55),
        b'v' => kit.visor,
        b'w' => Rgb(0x142448),
        b'W' => Rgb(0xb8f0ff),
        b'S' => kit.suit,
        b's' => kit.shade,
        b'b' => kit.boots,
        b'G' | b'F' => Rgb::WHITE,
        b'Y' => palette::GOLD,
        b'N' => palette::SUPPLY[0],
        b'k' => kit.shade.mix(palette::DARK_METAL, 60),
        _ => palette::METAL,
    }
}

/// Calls `visit` with each pixel of a marine, counted from the corner of its tile.
pub fn trace(helmet: Helmet, size: i32, pose: MarinePose, mut visit: impl FnMut(Px, u8)) {
    let (view, turned) = match pose.facing {
        Direction::Down => (1, Direction::Right),
        Direction::Up => (2, Direction::Right),
        sideways => (0, sideways),
    };
    // Its parts are stretched together, so that they still meet.
    let stretch = Stretch::to_tile(size);
    let size = stretch.from;
    let mut visit =
        |at: Px, ink| stretch.span(at.x).for_each(|x| stretch.span(at.y).for_each(|y| visit(px(x, y), ink)));
    let legs = LEGS.frame(size, view.min(1) * 3 + pose.stride).facing(turned);
    let crest = CRESTS.frame(size, helmet as usize).facing(turned);
    legs.each(|at, ink| visit(at + px(0, size - legs.size().y), ink));
    crest.each(|at, ink| visit(at - px(0, crest.size().y), ink));
    BODY.frame(size, view).facing(turned).each(|at, ink| visit(at - px(1, 1), ink));
}

pub fn draw(canvas: &mut Canvas, corner: Px, outfit: Outfit, size: i32, pose: MarinePose) {
    let kit = palette::suit(outfit.colour);
    trace(outfit.helmet, size, pose, |at, letter| canvas.set(corner + at, ink(&kit, letter)));
}
