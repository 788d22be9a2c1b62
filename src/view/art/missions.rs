//! What missions put on a deck.
//!
//! `G` and `g` are the airlock's light and dark green, `m` and `d` light and dark metal, `k` black, `w` white,
//! `c` and `b` light and dark blue, `y` gold, `f` a face, and `p` and `v` the KREEP's bright and dark pink.

use super::{Sheet, Sheets};
use crate::scene::CargoKind;
use crate::view::colour::Rgb;
use crate::view::palette::{self, kreep};

pub const WARD_LIGHT: Rgb = Rgb(0x70e8ff);

pub fn ink(ink: u8) -> Rgb {
    match ink {
        b'G' => palette::SUPPLY[0],
        b'g' => Rgb(0x14502c),
        b'm' => palette::METAL,
        b'd' => palette::DARK_METAL,
        b'k' => Rgb::BLACK,
        b'c' => WARD_LIGHT,
        b'b' => Rgb(0x2878b8),
        b'y' => palette::GOLD,
        b'f' => Rgb(0xf0b890),
        b'p' => kreep::SHEEN,
        b'v' => kreep::RIM,
        _ => Rgb::WHITE,
    }
}

pub struct CargoArt {
    /// Lying on the floor, and carried.
    pub sheets: Sheets,
    pub letters: &'static str,
    pub name: &'static str,
    /// For the caption that greets its carrier.
    pub hint: &'static str,
}

pub fn cargo(kind: CargoKind) -> &'static CargoArt {
    match kind {
        CargoKind::Sample => &SAMPLE,
        CargoKind::Survivor => &SURVIVOR,
    }
}

#[rustfmt::skip]
const SAMPLE: CargoArt = CargoArt {
    sheets: Sheets([
        Sheet(&[
            ".ww. .ww.",
            ".yy. .yy.",
            "yyyy ....",
            "yyyy ....",
        ]),
        Sheet(&[
            ".wwww. ..ww..",
            "..yy.. .yyyy.",
            "..yy.. .yyyy.",
            ".ywyy. ......",
            "yyypyy ......",
            ".yyyy. ......",
        ]),
        Sheet(&[
            "..wwww.. ...ww...",
            "...ww... ...yy...",
            "...yy... ..ywyy..",
            "..ywyy.. ..yyyy..",
            ".ywyyyy. ........",
            ".yyppyy. ........",
            ".yyppyy. ........",
            "..yyyy.. ........",
        ]),
    ]),
    letters: "$$",
    name: "sample",
    hint: "They hatch faster until it is at the airlock",
};

#[rustfmt::skip]
const SURVIVOR: CargoArt = CargoArt {
    sheets: Sheets([
        Sheet(&[
            "y..y ....",
            ".... fwww",
            "fwww ....",
            "yyyy ....",
        ]),
        Sheet(&[
            ".y.... ......",
            "...... ffwwww",
            "ff.... ffww.w",
            "ffwwww ......",
            "wwwwww ......",
            "yyyyyy ......",
        ]),
        Sheet(&[
            "..y..y.. ........",
            "..y..y.. .ffwwww.",
            "........ .ffwwwww",
            ".ff..... ...w...w",
            ".ffwwww. ........",
            ".wwwwwww ........",
            "yyyyyyyy ........",
            ".y....y. ........",
        ]),
    ]),
    letters: "o=",
    name: "survivor",
    hint: "Walk to the airlock: you cannot leap now",
};

/// A hatch, with its lamp off and on.
#[rustfmt::skip]
pub const AIRLOCK: Sheets = Sheets([
    Sheet(&[
        "GgGg gGgG",
        "gGgG GgGg",
        "GgGg gGgG",
        "gGgG GgGg",
    ]),
    Sheet(&[
        "GGggGG GGggGG",
        "GggggG GggggG",
        "ggkkgg ggGGgg",
        "ggkkgg ggGGgg",
        "GggggG GggggG",
        "GGggGG GGggGG",
    ]),
    Sheet(&[
        "GGGggGGG GGGggGGG",
        "GggggggG GggggggG",
        "GggkkggG GggGGggG",
        "ggkkkkgg ggGGGGgg",
        "ggkkkkgg ggGGGGgg",
        "GggkkggG GggGGggG",
        "GggggggG GggggggG",
        "GGGggGGG GGGggGGG",
    ]),
]);

#[rustfmt::skip]
pub const VENT: Sheets = Sheets([
    Sheet(&[
        "vppv",
        "pkkp",
        "pkkp",
        "vppv",
    ]),
    Sheet(&[
        ".vppv.",
        "vpkkpv",
        "pkkkkp",
        "pkkkkp",
        "vpkkpv",
        ".vppv.",
    ]),
    Sheet(&[
        ".vvppvv.",
        "vvpkkpvv",
        "vpkmkkpv",
        "pkkkkkmp",
        "pmkkkkkp",
        "vpkkmkpv",
        "vvpkkpvv",
        ".vvppvv.",
    ]),
]);

/// A lamp in a cage. It fills its tile.
#[rustfmt::skip]
pub const WARD: Sheets = Sheets([
    Sheet(&[
        "dccd",
        "cwwc",
        "cwwc",
        "dccd",
    ]),
    Sheet(&[
        "kdmmdk",
        "dbccbd",
        "mcwwcm",
        "mcwwcm",
        "dbccbd",
        "dmmmmd",
    ]),
    Sheet(&[
        "kkdmmdkk",
        "kdbccbdk",
        "dbccccbd",
        "mccwwccm",
        "mccwwccm",
        "dbccccbd",
        "kdbccbdk",
        "dmmmmmmd",
    ]),
]);

/// Painted on the floor, along the way to the airlock.
#[rustfmt::skip]
pub const CHEVRON: Sheets = Sheets([
    Sheet(&[
        ".G..",
        ".GG.",
        ".G..",
        "....",
    ]),
    Sheet(&[
        ".G....",
        ".GG...",
        ".GGG..",
        ".GG...",
        ".G....",
        "......",
    ]),
    Sheet(&[
        "........",
        "..G.....",
        "..GG....",
        "..GGG...",
        "..GG....",
        "..G.....",
        "........",
        "........",
    ]),
]);
