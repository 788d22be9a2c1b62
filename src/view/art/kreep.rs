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

/// Whole, and then ever more wounded. `w` is blood and `k` a gash.
#[rustfmt::skip]
pub const NEST: Sheets = Sheets([
    Sheet(&[
        "LeeL Leew wwww wwww",
        "eeee eeee eeee weew",
        "eeee eeee eeee weew",
        "LeeL weeL weew wwww",
    ]),
    Sheet(&[
        ".LLLL. .LLLk. .kLLk. .kwLk.",
        "LeeeeL LeeewL LweewL kwwkwk",
        "eeeeee eeeeee eeeeee weeeew",
        "eeeeee eeeeee weeeew weeeew",
        "LeeeeL LweeeL kwwwwk kwkwwk",
        ".LLLL. .kLLL. .kLwL. .kw.w.",
    ]),
    Sheet(&[
        "..LLLL.. ..LLLk.. ..kLLk.. ..kwLk..",
        ".LeeeeL. .LeewkL. .LkwwkL. .wkwwkw.",
        "LeeeeeeL LeeeeweL LeweewwL kwwwkwwk",
        "eeeeeeee eeeeeeee eeeeeeee wweeeeww",
        "eeeeeeee eweeeeee wweeeeew weeeeeew",
        "LeeeeeeL LkweeeeL kkweewkL kkwwwwkk",
        ".LeeeeL. .kLeeeL. .kwwwwk. .kwkwwk.",
        "..LLLL.. ..LLLL.. ..LwLL.. ..w..w..",
    ]),
]);

/// The armour over the right side of a nest: with two or more hits to go, with one, and shut. It is a pixel
/// larger than the tile all round.
#[rustfmt::skip]
pub const LID: Sheets = Sheets([
    Sheet(&[
        "...... ....a. ....a.",
        ".....a .....A ....aA",
        "...... ...... ....aA",
        "...... ...... ....aA",
        ".....a .....A ....aA",
        "...... ....a. ....a.",
    ]),
    Sheet(&[
        ".....AA. ....AAA. ...AAAA.",
        ".......a .....kAA ....kaAA",
        "........ .......A ....kaAA",
        "........ ........ ....kaAA",
        "........ ........ ....kaAA",
        "........ .......A ....kaAA",
        ".......a .....kAA ....kaAA",
        ".....AA. ....AAA. ...AAAA.",
    ]),
    Sheet(&[
        "......AA.. .....AAA.. ....AAAA..",
        ".......aA. ......kAA. .....kaAA.",
        ".......... .......kAA ......kaAA",
        ".......... .........A ......kaAA",
        ".......... .......... ......kaAA",
        ".......... .......... ......kaAA",
        ".......... .........A ......kaAA",
        ".......... .......kAA ......kaAA",
        ".......aA. ......kAA. .....kaAA.",
        "......AA.. .....AAA.. ....AAAA..",
    ]),
]);

/// The mouth that a lash comes out of, opening and then wide. It has the creatures' inks.
#[rustfmt::skip]
pub const ROOT: Sheets = Sheets([
    Sheet(&[
        ".LL. .LLp",
        "LLep Lek.",
        "LLep Lek.",
        ".LL. .LLp",
    ]),
    Sheet(&[
        "...... .LLLLp",
        ".LLLp. LLLpk.",
        "LLekkp Leekk.",
        "LLekkp Leekk.",
        ".LLLp. LLLpk.",
        "...... .LLLLp",
    ]),
    Sheet(&[
        "........ ..LLLLLp",
        "..LLLL.. .LLLpkp.",
        ".LLLLLp. LLLkkk..",
        "LLeekkkp LLeeek..",
        "LLeekkkp LLeeek..",
        ".LLLLLp. LLLkkk..",
        "..LLLL.. .LLLpkp.",
        "........ ..LLLLLp",
    ]),
]);

/// A lash's two bends, and its tip.
#[rustfmt::skip]
pub const TENDRIL: Sheets = Sheets([
    Sheet(&[
        ".... .LL. ....",
        "L..L LppL LL..",
        "pLLp p..p ppLp",
        ".pp. .... ....",
    ]),
    Sheet(&[
        "...... ..L... ......",
        "...... .LLLL. ......",
        "LL..LL LppppL LLL...",
        "ppLLpp ppLLpp ppppLp",
        "LppppL LL..LL LL....",
        ".LLLL. ...... ......",
    ]),
    Sheet(&[
        "........ ...L.... ........",
        "........ ..LLLL.. ........",
        "L......L LLppppLL LLL.....",
        "pLL..LLp pppppppp ppLLLL..",
        "pppLLppp ppLLLLpp ppppppLp",
        "LLppppLL LL....LL LLLL....",
        "..LLLL.. ........ ........",
        "....L... ........ ........",
    ]),
]);

/// The flood: three ripples to scatter at the smallest size, and otherwise the crest and the trough of a wave.
#[rustfmt::skip]
pub const WAVES: Sheets = Sheets([
    Sheet(&[
        ".ww. .... ....",
        "w..w .... .w..",
        ".... .ww. ....",
        ".... w..w ...w",
    ]),
    Sheet(&[
        "...... ......",
        ".wwww. ......",
        "w....w ......",
        "...... w....w",
        "...... .wwww.",
        "...... ......",
    ]),
    Sheet(&[
        "........ ........",
        "........ ........",
        "..wwww.. ........",
        "ww....ww ........",
        "........ ww....ww",
        "........ ..wwww..",
        "........ ........",
        "........ ........",
    ]),
]);

/// Which of [`NEST`]'s frames shows this health.
pub fn wounds(health: u8) -> usize {
    [80, 55, 30].into_iter().filter(|&step| health <= step).count()
}

/// Which of [`LID`]'s frames shows an eye that will take this many more hits.
pub fn lid_frame(hits_left: u8) -> usize {
    2 - usize::from(hits_left.min(2))
}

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
