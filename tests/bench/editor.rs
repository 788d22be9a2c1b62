//! From a key to the paint on screen, in the editor, on the largest level.

use std::path::Path;
use std::time::Duration;

use crate::measures::{SIZES, TAPS, game, report_taps, taps};
use crate::program::{Program, Terminal};

/// Few enough that the bots cannot finish meanwhile.
const TAPS_AN_EDITOR: usize = 10;

pub fn painting() {
    let row = |y| match y {
        0 | 127 => "#".repeat(128),
        64 => format!("#1.2.3.4{}#", "..........N......".repeat(7)),
        _ => format!("#{}#", ".".repeat(126)),
    };
    let folder = tempfile::tempdir().unwrap();
    let level = folder.path().join("vast.toml");
    std::fs::write(&level, format!("map = '''\n{}\n'''", (0..128).map(row).collect::<Vec<_>>().join("\n")))
        .unwrap();
    for (size, is_judging) in SIZES.into_iter().flat_map(|size| [(size, false), (size, true)]) {
        let times = (0..TAPS / TAPS_AN_EDITOR).flat_map(|_| paint_in_a_new_editor(&level, size, is_judging));
        report_taps(
            &format!("{}x{}{}", size.0, size.1, if is_judging { ", judging" } else { "" }),
            times.collect(),
        );
    }
}

/// Paints a barrel under the cursor and erases it, in turn.
fn paint_in_a_new_editor(level: &Path, size: (u16, u16), is_judging: bool) -> Vec<Duration> {
    let mut program = game(&["edit", level.to_str().unwrap()], Terminal { size, ..Terminal::QUICK });
    let shows = |program: &Program, text: &str| program.screen().contents().contains(text);
    program.run_until(|program| shows(program, "Playable"));
    program.send(if is_judging { "oj" } else { "o" });
    program.run_until(|program| shows(program, "Barrel") && shows(program, "Judging") == is_judging);
    let paint = |program: &Program, is_barrel: bool, is_down: bool| {
        program.send(match (is_down, is_barrel) {
            (true, true) => " ",
            (true, false) => "\x7f",
            (false, _) => "",
        })
    };
    let tile = |screen: &vt100::Screen| screen.rows_formatted(8, 4).skip(5).take(2).collect();
    let times = taps(&mut program, TAPS_AN_EDITOR, paint, tile);
    let is_at_work = shows(&program, "Judging") || shows(&program, "Trying growth");
    assert_eq!(is_at_work, is_judging, "the bots must be at work until the end");
    times
}
