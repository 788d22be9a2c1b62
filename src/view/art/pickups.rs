//! Each pickup's art and words, in both looks. A new one is a row of [`of`].
//!
//! `c` is the pickup's own colour, `d` its shade, `w` white, `y` yellow, `m` metal and `r` red.

use super::{Sheet, Sheets};
use crate::scene::{Lane, Marine, Pickup, PickupKind, Scene, TICKS_PER_SECOND, TilePos};
use crate::view::colour::Rgb;
use crate::view::palette;

/// A pickup blinks for this long before it fades, changing once in a beat.
const FADING: u32 = 3 * TICKS_PER_SECOND;
const BLINK_BEAT: u32 = 12;

pub struct PickupArt {
    pub sheets: Sheets,
    pub colour: Rgb,
    /// Its ASCII look. The first letter also stands for it in a crowded status row.
    pub letters: &'static str,
    pub name: &'static str,
    /// What it does, for How to play and for the caption that greets its finder.
    pub hint: &'static str,
    /// What shows where its holder is aiming.
    pub sight: fn(&Scene, &Marine) -> Option<AimMark>,
}

#[derive(Clone, Copy, Debug)]
pub enum AimMark {
    Line(Lane),
    Spot(TilePos),
}

pub fn of(kind: PickupKind) -> &'static PickupArt {
    match kind {
        PickupKind::Flamer => &FLAMER,
        PickupKind::Rail => &RAIL,
        PickupKind::Mortar => &MORTAR,
        PickupKind::Mines => &MINES,
        PickupKind::Shield => &SHIELD,
        PickupKind::RapidFire => &RAPID_FIRE,
    }
}

impl PickupArt {
    pub fn ink(&self, ink: u8) -> Rgb {
        match ink {
            b'c' => self.colour,
            b'd' => self.colour.mix(Rgb::BLACK, 35),
            b'y' => palette::FIRE[1],
            b'm' => palette::METAL,
            b'r' => palette::ALARM,
            _ => Rgb::WHITE,
        }
    }
}

pub fn sight(scene: &Scene, marine: &Marine) -> Option<AimMark> {
    (of(marine.weapon?.kind).sight)(scene, marine).filter(|_| scene.outcome.is_none())
}

/// Whether a pickup is drawn faint because it will soon be gone. Calm mode keeps it so, without blinking.
pub fn is_faint(pickup: &Pickup, calm: bool) -> bool {
    let left = pickup.fades_at.saturating_sub(pickup.age);
    left < FADING && (calm || (left / BLINK_BEAT).is_multiple_of(2))
}

#[rustfmt::skip]
const FLAMER: PickupArt = PickupArt {
    sheets: Sheets([
        Sheet(&[
            ".c..",
            ".cc.",
            "cyyc",
            "cyyc",
        ]),
        Sheet(&[
            "..c...",
            "..cc.c",
            "c.cycc",
            "ccyycc",
            "cywwyc",
            ".cwwc.",
        ]),
        Sheet(&[
            "...c....",
            "...cc...",
            "..ccc..c",
            "c.ccyccc",
            "cccyyycc",
            "ccywwycc",
            ".cywwyc.",
            "..cyyc..",
        ]),
    ]),
    colour: palette::FIRE[2],
    letters: "Fl",
    name: "flamer",
    hint: "Short, and three lanes wide",
    sight: |_, _| None,
};

#[rustfmt::skip]
const RAIL: PickupArt = PickupArt {
    sheets: Sheets([
        Sheet(&[
            "....",
            "wwww",
            "cc..",
            "c...",
        ]),
        Sheet(&[
            "......",
            ".c.c..",
            "wwwwww",
            "cccd..",
            "cc....",
            "......",
        ]),
        Sheet(&[
            "........",
            "..c.c...",
            "cccccccc",
            "cwwwwwww",
            "ccdddd..",
            "cc.d....",
            "cc......",
            "........",
        ]),
    ]),
    colour: Rgb(0x60b8ff),
    letters: "Ra",
    name: "rail",
    hint: "Whole lane, friends too",
    sight: |scene, marine| scene.rail(marine.at.tile(), marine.facing).map(AimMark::Line),
};

#[rustfmt::skip]
const MORTAR: PickupArt = PickupArt {
    sheets: Sheets([
        Sheet(&[
            "..ww",
            ".ccw",
            "ccc.",
            ".c..",
        ]),
        Sheet(&[
            "...www",
            "..ccww",
            ".ccccw",
            "mcccd.",
            ".mcd..",
            "m.m...",
        ]),
        Sheet(&[
            ".....www",
            "...ccwww",
            "..ccccww",
            "..ccccd.",
            "mmcccdd.",
            ".mmddd..",
            "..mm....",
            ".m.m....",
        ]),
    ]),
    colour: Rgb(0xd0b070),
    letters: "Mo",
    name: "mortar",
    hint: "Lobs a blast over walls",
    sight: |scene, marine| Some(AimMark::Spot(scene.deck.mortar_target(marine.at.tile(), marine.facing))),
};

#[rustfmt::skip]
const MINES: PickupArt = PickupArt {
    sheets: Sheets([
        Sheet(&[
            "c..c",
            ".rr.",
            ".rr.",
            "c..c",
        ]),
        Sheet(&[
            "c....c",
            ".cccc.",
            ".crrc.",
            ".crrc.",
            ".cccc.",
            "c....c",
        ]),
        Sheet(&[
            "c......c",
            ".c.cc.c.",
            "..cccc..",
            ".ccrrcc.",
            ".ccrrcd.",
            "..ccdd..",
            ".c.dd.c.",
            "c......c",
        ]),
    ]),
    colour: Rgb(0xd8dce4),
    letters: "Xx",
    name: "mines",
    hint: "KREEP or rivals trip them",
    sight: |scene, marine| Some(AimMark::Spot(scene.mine_target(marine.at.tile(), marine.facing))),
};

#[rustfmt::skip]
const SHIELD: PickupArt = PickupArt {
    sheets: Sheets([
        Sheet(&[
            "wwcc",
            "wwcc",
            "wwcc",
            ".wc.",
        ]),
        Sheet(&[
            "w.wc.c",
            "wwwccc",
            "wwwccc",
            "wwwccc",
            ".wwcc.",
            "..wc..",
        ]),
        Sheet(&[
            "...wc...",
            "wwwwcccc",
            "wccwcddc",
            "wccwcddc",
            "wccwcddc",
            ".wcwcdc.",
            "..wwcc..",
            "...wc...",
        ]),
    ]),
    colour: palette::SHIELD,
    letters: "Sh",
    name: "shield",
    hint: "Takes one hit for you",
    sight: |_, _| None,
};

#[rustfmt::skip]
const RAPID_FIRE: PickupArt = PickupArt {
    sheets: Sheets([
        Sheet(&[
            "cc..",
            "..cw",
            "..cw",
            "cc..",
        ]),
        Sheet(&[
            "c..c..",
            "cc.cc.",
            ".cw.cw",
            ".cw.cw",
            "cc.cc.",
            "c..c..",
        ]),
        Sheet(&[
            "c...c...",
            "cc..cc..",
            ".cc..cc.",
            "..cw..cw",
            "..cw..cw",
            ".cc..cc.",
            "cc..cc..",
            "c...c...",
        ]),
    ]),
    colour: palette::FIRE[1],
    letters: "Rf",
    name: "rapid fire",
    hint: "A faster gun, for a while",
    sight: |_, _| None,
};

/// The arrow on a tile where a supply drop will land.
#[rustfmt::skip]
pub const DROP: Sheets = Sheets([
    Sheet(&[
        "....",
        "cccc",
        ".cc.",
        "....",
    ]),
    Sheet(&[
        "..cc..",
        "..cc..",
        "..cc..",
        "cccccc",
        ".cccc.",
        "..cc..",
    ]),
    Sheet(&[
        "........",
        "...cc...",
        "...cc...",
        "...cc...",
        ".cccccc.",
        "..cccc..",
        "...cc...",
        "........",
    ]),
]);

/// A mine on the floor: arming, and with its spikes out. `c` is its owner's colour and `r` its lamp.
#[rustfmt::skip]
pub const MINE: Sheets = Sheets([
    Sheet(&[
        ".... c..c",
        ".mm. .rr.",
        ".mm. .rr.",
        ".... c..c",
    ]),
    Sheet(&[
        "...... c....c",
        "..mm.. .cmmc.",
        ".mccm. .mrrm.",
        ".mccm. .mrrm.",
        "..mm.. .cmmc.",
        "...... c....c",
    ]),
    Sheet(&[
        "........ c......c",
        "........ .c.mm.c.",
        "...mm... ..mmmm..",
        "..mccm.. .mmrrmm.",
        "..mccm.. .mmrrmm.",
        "...mm... ..mmmm..",
        "........ .c.mm.c.",
        "........ c......c",
    ]),
]);
