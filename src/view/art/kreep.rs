//! The KREEP. `r` rim, `v` vein, `f` flesh, `L` light, `p` a pustule that pulses, `e` eye.

use super::{Sheet, Sheets};

/// Four patches of flesh. Their outline comes from their neighbours.
#[rustfmt::skip]
pub const FLESH: Sheets = Sheets([
    Sheet(&[
        "ffff fffv ffff vfff",
        "fpff ffff fvff ffpf",
        "fvff ffpf ffff ffvf",
        "fffv ffvf fffv ffff",
    ]),
    Sheet(&[
        "ffffvf fvffff ffffff ffvfff",
        "fppfvf fvffff ffffpf fffvff",
        "fppffv vffppf fvffvf fpffvv",
        "fvvfff fffppf ffvfff fvffff",
        "ffffff fffvvf ffvvff ffffpf",
        "fffvff ffffff ffffvf ffffvf",
    ]),
    Sheet(&[
        "fffffvff ffvfffff ffffffvf fffvffff",
        "ffLLfvff ffvfffff fLffffvf ffffvfff",
        "fLppvfvv vvffLLff fvffffff ffLfvfff",
        "fLppvfff fffLppvf ffffLpff fLpvfvvv",
        "ffvvffff fffLppvf vvffppvf ffvfffff",
        "ffffffLf ffffvvff ffvffvff fffffpff",
        "vvffffvf fLffffff ffvfffff fffffvff",
        "ffvfffff fvffffvf fffvffff ffvfffff",
    ]),
]);

/// Its eye closes as it is hurt.
#[rustfmt::skip]
pub const NEST: Sheets = Sheets([
    Sheet(&[
        "feef feef fLLf",
        "eeee eeee eeee",
        "eeee eeee eeee",
        "feef fLLf fLLf",
    ]),
    Sheet(&[
        ".rrrr. .rrrr. .rrrr.",
        "reeeer rLLLLr rLLLLr",
        "eeeeee eeeeee LeeeeL",
        "eeeeee eeeeee eeeeee",
        "reeeer reeeer rLLLLr",
        ".rrrr. .rrrr. .rrrr.",
    ]),
    Sheet(&[
        "..rrrr.. ..rrrr.. ..rrrr..",
        ".reeeer. .rLLLLr. .rLLLLr.",
        "reeeeeer rLeeeeLr rLLLLLLr",
        "eeeeeeee eeeeeeee reeeeeer",
        "eeeeeeee eeeeeeee eeeeeeee",
        "reeeeeer reeeeeer rLLLLLLr",
        ".reeeer. .rLLLLr. .rLLLLr.",
        "..rrrr.. ..rrrr.. ..rrrr..",
    ]),
]);

/// A bud as it swells. The corners, `w`, warn that the whole tile will be taken.
#[rustfmt::skip]
pub const BUD: Sheets = Sheets([
    Sheet(&[
        "w..w w..w wLLw",
        ".L.. .pp. LppL",
        "..L. .pp. LppL",
        "w..w w..w wLLw",
    ]),
    Sheet(&[
        "w....w w....w w.LL.w",
        "...... ..LL.. .LppL.",
        "..pL.. .LppL. LppppL",
        "..Lf.. .LppL. LppppL",
        "...... ..ff.. .fLLf.",
        "w....w w....w w.ff.w",
    ]),
    Sheet(&[
        "ww....ww ww....ww ww....ww",
        "w......w w......w w.LLLL.w",
        "........ ...LL... .LLppLL.",
        "...pL... ..LppL.. .LppppL.",
        "...Lf... ..LppL.. .LppppL.",
        "........ ...ff... .fLppLf.",
        "w......w w......w w.ffff.w",
        "ww....ww ww....ww ww....ww",
    ]),
]);
