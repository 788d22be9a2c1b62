//! From a key to the paint on screen, in the editor, on the largest level.

use std::path::Path;

use crate::measures::{SIZES, TAPS, report_taps, taps};
use crate::program::{GAME, Program, Terminal};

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
        let mut program = Program::start(
            Path::new(GAME),
            &["edit", level.to_str().unwrap()],
            Terminal { size, ..Terminal::QUICK },
        );
        program.run_until(|program| program.screen().contents().contains("Playable"));
        let paint = |program: &Program, is_barrel: bool, is_down: bool| {
            program.send(match (is_down, is_barrel) {
                (true, true) => " ",
                (true, false) => "\x7f",
                (false, _) => "",
            })
        };
        program.send(if is_judging { "oj" } else { "o" });
        let tile = |screen: &vt100::Screen| screen.rows_formatted(8, 4).skip(5).take(2).collect();
        let times = taps(&mut program, TAPS, paint, tile);
        let shown = program.screen().contents();
        assert_eq!(is_judging, shown.contains('░'), "the bots must be at work until the end:\n{shown}");
        report_taps(&format!("{}x{}{}", size.0, size.1, if is_judging { ", judging" } else { "" }), times);
    }
}
