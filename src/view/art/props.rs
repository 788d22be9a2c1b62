//! Props, floor fittings and signs. `L`, `m` and `d` are light, middle and dark, `g` is metal, and
//! `y` and `k` are the yellow and black of a warning.

use super::{Sheet, Sheets};

/// Plain, and marked as explosive.
#[rustfmt::skip]
pub const CRATE: Sheets = Sheets([
    Sheet(&[
        "LLLm LLLm",
        "Lmmd Lymd",
        "Lmmd Lmyd",
        "mddd mddd",
    ]),
    Sheet(&[
        "LLLLLm LLLLLm",
        "LddLmd Lyddyd",
        "LdLmmd Ldyymd",
        "LLmmmd Lymmyd",
        "Lmmmmd Lmmmmd",
        "dddddd dddddd",
    ]),
    Sheet(&[
        "LLLLLLLm LLLLLLLm",
        "LddddLLd Lddddddd",
        "LdmmLLdd Ldymmymd",
        "LdmLLdmd Ldmyymmd",
        "LdLLdmmd Ldmyymmd",
        "LLLdmmmd Ldymmymd",
        "LLLLLLLd LLLLLLLd",
        "dddddddd dddddddd",
    ]),
]);

#[rustfmt::skip]
pub const BARREL: Sheets = Sheets([
    Sheet(&[
        ".gg.",
        "mLmd",
        "mLmd",
        ".md.",
    ]),
    Sheet(&[
        ".gggg.",
        "gkkkkg",
        "LLmmmd",
        "yykyyk",
        "Lmmmmd",
        ".mmdd.",
    ]),
    Sheet(&[
        "..gggg..",
        ".gkkkkg.",
        ".mggggd.",
        ".Lmmmmd.",
        ".ykyyky.",
        ".kyykyk.",
        ".Lmmmmd.",
        "..mmdd..",
    ]),
]);

/// Each pair has its own shape as well as its own colour.
#[rustfmt::skip]
pub const TELEPORTER: Sheets = Sheets([
    Sheet(&[
        ".mm. m..m mmmm",
        "mLLm .LL. mLLm",
        "mLLm .LL. mLLm",
        ".mm. m..m mmmm",
    ]),
    Sheet(&[
        ".mmmm. mm..mm mmmmmm",
        "mddddm mddddm mddddm",
        "mdLLdm .dLLd. mdLLdm",
        "mdLLdm .dLLd. mdLLdm",
        "mddddm mddddm mddddm",
        ".mmmm. mm..mm mmmmmm",
    ]),
    Sheet(&[
        "..mmmm.. mmm..mmm mmmmmmmm",
        ".mddddm. mddddddm mddddddm",
        "mddLLddm mddLLddm mdLLLLdm",
        "mdLddLdm .dLLLLd. mdLddLdm",
        "mdLddLdm .dLLLLd. mdLddLdm",
        "mddLLddm mddLLddm mdLLLLdm",
        ".mddddm. mddddddm mddddddm",
        "..mmmm.. mmm..mmm mmmmmmmm",
    ]),
]);

/// With an arrow, and bare. At the smallest size an arrow needs the room of two tiles to be read.
#[rustfmt::skip]
pub const CONVEYOR: Sheets = Sheets([
    Sheet(&[
        "LL.. ....",
        ".LL. ....",
        "LL.. ....",
        "mmmm mmmm",
    ]),
    Sheet(&[
        "mmmmmm",
        ".LL...",
        "..LLL.",
        "..LLL.",
        ".LL...",
        "mmmmmm",
    ]),
    Sheet(&[
        "mmmmmmmm",
        ".LL.....",
        "..LLL...",
        "....LLL.",
        "....LLL.",
        "..LLL...",
        ".LL.....",
        "mmmmmmmm",
    ]),
]);

#[rustfmt::skip]
pub const GRILLE: Sheets = Sheets([
    Sheet(&[
        "....",
        "L.L.",
        ".m.m",
        "....",
    ]),
    Sheet(&[
        "......",
        "......",
        "LmLmLm",
        "m.m.m.",
        "......",
        "......",
    ]),
    Sheet(&[
        "........",
        "........",
        "L...L...",
        "LmLmLmLm",
        "m.m.m.m.",
        "dddddddd",
        "........",
        "........",
    ]),
]);

/// A bolt's white head and coloured tail.
#[rustfmt::skip]
pub const BOLT: Sheets = Sheets([
    Sheet(&["dmLL"]),
    Sheet(&[
        "..dmLL",
        "ddmmLL",
    ]),
    Sheet(&[
        "..ddmLLL",
        "ddmmmLLL",
    ]),
]);

/// A muzzle flash, and the glow that it leaves.
#[rustfmt::skip]
pub const FLASH: Sheets = Sheets([
    Sheet(&[
        "m. ..",
        "LL m.",
        "m. ..",
    ]),
    Sheet(&[
        ".m. ...",
        "LLm mm.",
        ".m. ...",
    ]),
    Sheet(&[
        "..m. ....",
        "mL.. m...",
        "LLLm Lm..",
        "mL.. m...",
        "..m. ....",
    ]),
]);

/// To something far off. It has a shaft and a black edge, as no body has.
#[rustfmt::skip]
pub const ARROW: Sheet = Sheet(&[
    "....kkk..",
    "....kmkk.",
    "kkkkkkmkk",
    "kmmmmmmmk",
    "kkkkkkmkk",
    "....kmkk.",
    "....kkk..",
]);

/// To a creature that is about to come into view.
#[rustfmt::skip]
pub const PROWLER: Sheet = Sheet(&[
    "mk.",
    "mmk",
    "eem",
    "mmk",
    "mk.",
]);
