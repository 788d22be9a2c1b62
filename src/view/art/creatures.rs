//! Each creature's art, in both looks. A new one is a row of [`of`].
//!
//! `L` body, `f` its shade, `p` a pale glow, `e` acid, `g` dark acid, `A` armour, `a` its shade, `k` black.

use super::{Sheet, Sheets};
use crate::scene::{Activity, Creature, CreatureKind};
use crate::view::colour::Rgb;
use crate::view::palette::{self, kreep};

pub struct CreatureArt {
    /// Two frames of walking, and then one for each of `poses`.
    pub sheets: Sheets,
    pub poses: &'static [Activity],
    /// The ASCII look of each frame. A single letter gets an arrow for its facing.
    pub letters: &'static [&'static str],
    /// It hangs above its shadow, and never turns. Any other is drawn facing right.
    pub floats: bool,
    /// What the caption says of its victim.
    pub killed: &'static str,
}

pub fn of(kind: CreatureKind) -> &'static CreatureArt {
    match kind {
        CreatureKind::Crawler => &CRAWLER,
        CreatureKind::Charger => &CHARGER,
        CreatureKind::Pod => &POD,
    }
}

impl CreatureArt {
    pub fn frame(&self, creature: &Creature) -> usize {
        let stride = creature.activity == Activity::Moving && creature.age > creature.lasts / 2;
        let pose = self.poses.iter().position(|&pose| pose == creature.activity);
        pose.map_or(usize::from(stride), |pose| 2 + pose)
    }
}

pub fn ink(ink: u8) -> Rgb {
    match ink {
        b'L' => kreep::HOT,
        b'f' => kreep::SHEEN,
        b'p' => kreep::PALE,
        b'e' => kreep::ACID,
        b'g' => kreep::BILE,
        b'A' => palette::ARMOUR[0],
        b'a' => palette::ARMOUR[1],
        _ => kreep::PUPIL,
    }
}

#[rustfmt::skip]
const CRAWLER: CreatureArt = CreatureArt {
    sheets: Sheets([
        Sheet(&[
            "L.Le .L.e",
            ".LL. LLL.",
            ".LL. LLL.",
            "L.Le .L.e",
        ]),
        Sheet(&[
            "L.L..L .L.L..",
            ".L.LL. .L.L.L",
            "LppLLe LppLLe",
            "LLLLLe LLLLLe",
            ".L.LL. .L.L.L",
            "L.L..L .L.L..",
        ]),
        Sheet(&[
            "L..L..L. .L..L..L",
            ".L.L.L.. .L.L..L.",
            "..LLLL.e ..LLLLe.",
            "fLppLLe. fLppLLe.",
            "fLLLLLe. fLLLLLe.",
            "..LLLL.e ..LLLLe.",
            ".L.L.L.. .L.L..L.",
            "L..L..L. .L..L..L",
        ]),
    ]),
    poses: &[],
    letters: &["MM", "WW"],
    floats: false,
    killed: "was bitten by a crawler",
};

#[rustfmt::skip]
const CHARGER: CreatureArt = CreatureArt {
    sheets: Sheets([
        Sheet(&[
            "L.A. .LA. LLAp LLA. .fa.",
            "LLAA LLAA epAA LpAA efaa",
            "LLAA LLAA epAA LpAA efaa",
            "L.A. .LA. LLAp LLA. .fa.",
        ]),
        Sheet(&[
            "L.LA.. .LLA.. L.LApp ..LA.. ..fa..",
            "LLLaA. LLLaA. LLpAA. LLLAA. .ffaa.",
            "eLLaAA eLLaAA eppAAA LppAAA eefkaa",
            "eLLaAA eLLaAA eppAAA LppAAA eefkaa",
            "LLLaA. LLLaA. LLpAA. LLLAA. .ffaa.",
            "L.LA.. .LLA.. L.LApp ..LA.. ..fa..",
        ]),
        Sheet(&[
            "L..LA... .L.LA... L..LA.pp ...LA... ....a...",
            "LLLLaA.. LLLLaA.. LLLLAAp. .LLpAA.. .fffaa..",
            "LppLaAA. LppLaAA. LppkAAA. LLpkAAA. ffffkaa.",
            "eLLLaAAA eLLLaAAA eeppAAAA ppppAAAA eeefkaaa",
            "eLLLaAAA eLLLaAAA eeppAAAA ppppAAAA eeefkaaa",
            "LLLLaAA. LLLLaAA. LppkAAA. LLpkAAA. ffffkaa.",
            "LLLLaA.. LLLLaA.. LLLLAAp. .LLpAA.. .fffaa..",
            "L..LA... .L.LA... L..LA.pp ...LA... ....a...",
        ]),
    ]),
    poses: &[Activity::Rearing, Activity::Rushing, Activity::Dazed],
    letters: &["D", "D", "D", "=", "z"],
    floats: false,
    killed: "was run down by a charger",
};

#[rustfmt::skip]
const POD: CreatureArt = CreatureArt {
    sheets: Sheets([
        Sheet(&[
            "...... ...... .LeeL.",
            "..ee.. ..ee.. LeppeL",
            ".eeeg. .eeeg. eppppe",
            ".LLLL. .LLLL. eppppe",
            ".L.L.. ..L.L. LeppeL",
            "...... ...... .LeeL.",
        ]),
        Sheet(&[
            "........ ........ ..LeeL..",
            "..eeee.. ..eeee.. .eeeeee.",
            ".epeeeg. .epeeeg. LeeppeeL",
            ".eeeegg. .eeeegg. eeppppee",
            "..LLLL.. ..LLLL.. eeppppee",
            "..L..L.. ..L..L.. LeeppeeL",
            ".L..L... ...L..L. .eeeeee.",
            "........ ........ ..LeeL..",
        ]),
        Sheet(&[
            ".......... .......... ...LeeL...",
            "...eeee... ...eeee... .LeeeeeeL.",
            "..eppeeg.. ..eppeeg.. .eeeppeee.",
            ".eepeeeeg. .eepeeeeg. LeeppppeeL",
            ".eeeeeegg. .eeeeeegg. eeppppppee",
            "..LLLLLL.. ..LLLLLL.. eeppppppee",
            "..L.LL.L.. ..L.LL.L.. LeeppppeeL",
            "..L.L..L.. ..L..L.L.. .eeeppeee.",
            ".L..L.L... ...L.L..L. .LeeeeeeL.",
            ".......... .......... ...LeeL...",
        ]),
    ]),
    poses: &[Activity::Swelling],
    letters: &["QQ", "QQ", "QQ"],
    floats: true,
    killed: "was eaten by a pod's buds",
};

/// What any creature comes out of: whole, cracked, and split.
#[rustfmt::skip]
pub const EGG: Sheets = Sheets([
    Sheet(&[
        ".... .gg. g..g",
        ".gg. gkeg gLLg",
        ".gg. gekg gLLg",
        ".... .gg. .gg.",
    ]),
    Sheet(&[
        "...... ..gg.. .g..g.",
        "..gg.. .gekg. gg..gg",
        ".gegg. .gkgg. g.LL.g",
        ".gggg. gggkgg gLeeLg",
        "..gg.. gggggg ggLLgg",
        "...... .gggg. .gggg.",
    ]),
    Sheet(&[
        "........ ...gg... .g....g.",
        "........ ..gekg.. gg....gg",
        "...gg... .gekggg. gg.LL.gg",
        "..gegg.. .gggkgg. g.LLLL.g",
        "..gggg.. .ggkggg. gLeLLeLg",
        "..gggg.. .gggkgg. ggLLLLgg",
        "...gg... .gggggg. .gggggg.",
        "........ ..gggg.. ..gggg..",
    ]),
]);

/// Which of the egg's three frames a hatching creature shows.
pub fn egg_frame(creature: &Creature) -> usize {
    (creature.age * 3 / creature.lasts.max(1)).min(2) as usize
}
