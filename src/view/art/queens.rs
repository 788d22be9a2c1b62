//! Each queen's art and words. A new one is a row of [`of`].
//!
//! She is made of tapered strokes, so she is drawn afresh at every tile size. A stroke runs between two discs,
//! each an x, a y and a radius in eighths of a tile from her middle. She faces right, and every stroke is
//! mirrored from top to bottom.

use crate::scene::{QueenKind, StrikeKind};
use crate::view::colour::Rgb;
use crate::view::palette::{ALARM, ARMOUR, DARK_METAL, GOLD, METAL, kreep};

pub struct QueenArt {
    pub name: &'static str,
    /// What the caption says as each phase begins.
    pub advice: [&'static str; 3],
    /// From the bottom layer up.
    pub strokes: &'static [Stroke],
    /// The ASCII look.
    pub letters: [&'static str; 3],
    pub colour: Rgb,
    /// Her armour is a bubble, fed by her nests.
    pub has_bubble: bool,
}

pub type Disc = (f32, f32, f32);

#[derive(Clone, Copy)]
pub struct Stroke {
    pub from: Disc,
    pub to: Disc,
    pub ink: Ink,
    /// How far its far end moves as she breathes or runs, along x and y.
    pub sway: (f32, f32),
}

/// Light, middle and dark.
pub type Ink = [Rgb; 3];

const FLESH: Ink = [kreep::GLOW, kreep::HOT, kreep::SHEEN];
const HIDE: Ink = [kreep::LIGHT, kreep::SHEEN, kreep::FLESH];
const PLATE: Ink = [Rgb(0xe0f0ff), ARMOUR[0], ARMOUR[1]];
const SHELL: Ink = [ARMOUR[0], ARMOUR[1], Rgb(0x304870)];
const ACID: Ink = [kreep::EYE, kreep::ACID, kreep::BILE];
const SCALES: Ink = [kreep::ACID, kreep::BILE, Rgb(0x48701c)];
const BONE: Ink = [Rgb::WHITE, kreep::PALE, kreep::GLOW];
const CROWN: Ink = [kreep::EYE, GOLD, Rgb(0xc09020)];
const STONE: Ink = [Rgb::WHITE, METAL, DARK_METAL];
const EARTH: Ink = [Rgb(0xa08868), Rgb(0x786048), Rgb(0x504030)];
const WHITE: Ink = [kreep::EYE; 3];
const RED: Ink = [ALARM; 3];
const BLACK: Ink = [kreep::PUPIL; 3];

pub fn of(kind: QueenKind) -> &'static QueenArt {
    match kind {
        QueenKind::Matriarch => &MATRIARCH,
        QueenKind::Ram => &RAM,
        QueenKind::Wyrm => &WYRM,
        QueenKind::Empress => &EMPRESS,
    }
}

/// One tile of a strike that is heading right, and its ASCII look. A charge is only her own body.
pub fn of_strike(kind: StrikeKind) -> (&'static [Stroke], &'static str) {
    match kind {
        StrikeKind::Tendril => {
            const {
                (
                    &[
                        line(FLESH, (-4.0, 0.0, 2.2), (2.0, 0.0, 3.2)),
                        line(BONE, (-4.0, 0.0, 1.0), (3.0, 0.0, 1.0)),
                    ],
                    "SS",
                )
            }
        }
        StrikeKind::Charge => (&[], ""),
        StrikeKind::Rocks => const { (&[disc(STONE, (0.0, 0.0, 4.0))], "()") },
        StrikeKind::Spikes => {
            const {
                (
                    &[
                        line(BONE, (-2.5, 2.0, 1.8), (5.0, 3.0, 0.4)),
                        line(BONE, (-2.0, 0.0, 1.8), (7.0, 0.0, 0.4)),
                    ],
                    "/\\",
                )
            }
        }
        StrikeKind::Acid => const { (&[line(ACID, (-3.0, 0.0, 1.5), (1.0, 0.0, 3.4))], "oO") },
        StrikeKind::Tide => {
            const {
                (
                    &[
                        line(FLESH, (-2.0, 0.0, 2.4), (-2.0, 2.0, 2.4)),
                        line(BONE, (2.5, 0.0, 1.4), (1.5, 3.0, 1.2)),
                    ],
                    "~~",
                )
            }
        }
    }
}

/// The hole that a queen who is underground glares out of.
pub const MOUND: &[Stroke] = &[
    disc(EARTH, (0.0, 0.0, 9.5)),
    limb(EARTH, (-6.0, 6.0, 2.5), (-8.0, 7.5, 1.8), (0.0, 1.5)),
    limb(EARTH, (5.0, 7.0, 2.5), (7.0, 8.0, 1.8), (1.5, 0.0)),
    disc(BLACK, (0.0, 0.0, 6.0)),
    limb(RED, (1.0, 3.0, 1.2), (1.0, 3.0, 1.2), (1.0, 0.0)),
];

/// One more shows in each later phase.
pub const GASHES: [Stroke; 2] =
    [line(RED, (-5.0, 3.0, 0.7), (-2.0, 5.0, 0.7)), line(RED, (1.0, 6.5, 0.7), (-1.5, 8.5, 0.7))];

/// It points at a side that bolts wound, from just outside it.
pub const POINTER: &[Stroke] = &[line(ACID, (18.5, 3.0, 0.8), (15.5, 0.0, 0.8))];

const fn limb(ink: Ink, from: Disc, to: Disc, sway: (f32, f32)) -> Stroke {
    Stroke { from, to, ink, sway }
}

const fn line(ink: Ink, from: Disc, to: Disc) -> Stroke {
    limb(ink, from, to, (0.0, 0.0))
}

const fn disc(ink: Ink, at: Disc) -> Stroke {
    line(ink, at, at)
}

/// A great eye in a shell, on six legs.
const MATRIARCH: QueenArt = QueenArt {
    name: "The Matriarch",
    advice: [
        "Only her eye is soft. When it turns, run round her",
        "She lays eggs now. Dodge her crosses on the diagonal",
        "She coils around you. Step in or out of the ring",
    ],
    strokes: &[
        limb(FLESH, (3.0, 7.0, 2.0), (10.5, 11.0, 1.1), (1.5, -1.0)),
        limb(FLESH, (-2.0, 8.0, 2.0), (-1.0, 12.5, 1.1), (-2.0, 0.0)),
        limb(FLESH, (-6.0, 6.0, 2.0), (-11.0, 11.0, 1.1), (1.5, 1.0)),
        disc(SHELL, (-2.0, 0.0, 10.0)),
        line(PLATE, (-9.0, 0.0, 2.2), (-8.0, 3.0, 2.0)),
        line(PLATE, (-4.0, 6.5, 2.2), (2.0, 7.0, 2.2)),
        disc(HIDE, (-2.5, 0.0, 3.6)),
        disc(ACID, (-3.5, 0.0, 1.5)),
        disc(FLESH, (5.5, 0.0, 6.8)),
        disc(WHITE, (6.5, 0.0, 4.9)),
        disc(RED, (8.0, 0.0, 3.0)),
        line(BLACK, (8.6, 0.0, 1.3), (8.6, 1.0, 1.0)),
    ],
    letters: ["\\/^^\\/", "-((@))", "/\\__/\\"],
    colour: kreep::HOT,
    has_bubble: false,
};

/// A horned skull in front, and a glowing sac behind.
const RAM: QueenArt = QueenArt {
    name: "The Ram",
    advice: [
        "Get out of her way, then shoot her while she is dazed",
        "Each crash brings the ceiling down on you",
        "She charges twice before she tires",
    ],
    strokes: &[
        limb(HIDE, (-6.0, 5.0, 2.4), (-8.0, 10.5, 1.6), (2.5, 0.0)),
        limb(HIDE, (-1.0, 6.0, 2.4), (-1.0, 11.0, 1.6), (-2.5, 0.0)),
        line(FLESH, (-6.0, 0.0, 6.0), (0.0, 0.0, 8.2)),
        line(HIDE, (-3.0, 0.0, 1.0), (-3.0, 5.5, 0.9)),
        disc(ACID, (-8.5, 0.0, 3.8)),
        line(SHELL, (3.0, 0.0, 3.0), (3.0, 6.0, 3.0)),
        line(PLATE, (6.0, 0.0, 5.2), (9.5, 0.0, 3.0)),
        line(BONE, (4.0, 7.0, 2.4), (7.5, 10.5, 1.9)),
        line(BONE, (7.5, 10.5, 1.9), (12.5, 8.0, 0.9)),
        line(RED, (6.6, 3.2, 1.2), (7.6, 2.6, 0.9)),
    ],
    letters: ["(\\__/)", " {OO} ", "/ \\/ \\"],
    colour: ALARM,
    has_bubble: false,
};

/// Green coils in a hole, and a beak.
const WYRM: QueenArt = QueenArt {
    name: "The Wyrm",
    advice: [
        "Keep running while she is under. Shoot past her beak",
        "Crawlers come up with her now",
        "Rocks fall all round her. Keep your distance",
    ],
    strokes: &[
        disc(BLACK, (-1.0, 0.0, 11.0)),
        limb(FLESH, (-8.0, 6.0, 1.8), (-12.0, 9.5, 0.9), (0.0, 1.5)),
        limb(FLESH, (-3.0, 9.0, 1.8), (-5.0, 12.5, 0.9), (1.5, 0.0)),
        disc(SCALES, (-8.5, 0.0, 3.8)),
        disc(ACID, (-7.0, 5.0, 3.4)),
        disc(SCALES, (-2.5, 8.0, 3.4)),
        disc(ACID, (2.0, 8.0, 2.8)),
        line(SCALES, (-2.0, 0.0, 3.6), (3.0, 0.0, 5.6)),
        disc(FLESH, (7.0, 0.0, 3.4)),
        disc(BLACK, (8.5, 0.0, 2.0)),
        limb(PLATE, (6.0, 5.0, 2.6), (12.0, 2.6, 1.0), (0.0, 1.6)),
        disc(RED, (2.8, 2.8, 1.4)),
    ],
    letters: [" /SS\\ ", "S(><)S", " \\SS/ "],
    colour: kreep::ACID,
    has_bubble: false,
};

/// A crowned jellyfish. She always faces down, so her crown is on top.
const EMPRESS: QueenArt = QueenArt {
    name: "The Empress",
    advice: [
        "Her nests shield her. Burn them, and keep to the dry lanes",
        "Her nests grow back, and fewer lanes stay dry",
        "Her tides are at their widest. Finish her!",
    ],
    strokes: &[
        limb(HIDE, (2.0, 7.0, 1.8), (9.0, 11.0, 0.9), (-1.5, 1.0)),
        limb(FLESH, (3.0, 5.0, 1.7), (11.0, 6.0, 0.9), (0.0, -1.6)),
        limb(BONE, (3.0, 2.0, 1.2), (12.0, 2.4, 0.9), (0.0, 1.0)),
        line(CROWN, (-6.0, 6.0, 1.6), (-11.0, 7.2, 1.0)),
        line(CROWN, (-7.0, 0.0, 2.2), (-12.0, 0.0, 1.1)),
        line(FLESH, (-1.0, 0.0, 6.0), (0.5, 6.0, 4.4)),
        line(CROWN, (-7.0, 0.0, 1.3), (-6.6, 5.5, 1.3)),
        line(WHITE, (-0.6, 3.4, 2.0), (-1.8, 6.0, 1.4)),
        disc(BLACK, (-0.8, 3.2, 1.1)),
        line(BLACK, (3.0, 0.0, 0.8), (3.4, 1.6, 0.6)),
    ],
    letters: ["\\|WW|/", "(o..o)", "/}||{\\"],
    colour: GOLD,
    has_bubble: true,
};
