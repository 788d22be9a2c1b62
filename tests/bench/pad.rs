//! From a pad's press to the first bytes that move the marine.

use std::ffi::c_long;
use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::process::Command;
use std::time::{Instant, UNIX_EPOCH};

use crate::measures::{SIZES, TAPS, deck, report_taps, taps, wait_for_stillness};
use crate::program::{GAME, Program, Terminal};

const RIG: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/rigs/virtual-pads");
/// Runs the game, once it has noted where the emulated devices are.
const NOTE_THE_DEVICES: &str = r#"printf %s "$UMOCKDEV_DIR" > devices; exec "$@""#;

/// The press is written straight into the emulated device. The game's reads of it pass through the
/// emulator, whose time is counted too.
pub fn latency() {
    if !Command::new(RIG).arg("--help").output().is_ok_and(|output| output.status.success()) {
        return println!("  no virtual pads: install umockdev, gir1.2-umockdev-1.0 and python3-gi");
    }
    let rig = ["--script", "/dev/null", "--", "/bin/sh", "-c", NOTE_THE_DEVICES, "sh"];
    let game = [GAME.as_str(), "play", "--level", "practice", "--seats", "pad", "--calm"];
    for size in SIZES {
        let mut program =
            Program::start(Path::new(RIG), &[rig, game].concat(), Terminal { size, ..Terminal::QUICK });
        wait_for_stillness(&mut program);
        let devices = std::fs::read_to_string(program.path("devices")).unwrap();
        let node = File::options().write(true).open(format!("{devices}/dev/input/event900")).unwrap();
        let dpad = |_: &Program, right: bool, down: bool| {
            let report = dpad_report(i32::from(down) * if right { 1 } else { -1 });
            let now = Instant::now();
            (&node).write_all(&report).unwrap();
            now
        };
        report_taps(&format!("d-pad {}x{}", size.0, size.1), taps(&mut program, TAPS, dpad, deck));
    }
}

/// The hat's horizontal axis and the end of the report, as two of Linux's `input_event`.
fn dpad_report(position: i32) -> Vec<u8> {
    const EV_ABS: u16 = 3;
    const ABS_HAT0X: u16 = 0x10;
    let now = UNIX_EPOCH.elapsed().unwrap();
    let time =
        [now.as_secs(), now.subsec_micros().into()].map(|part| (part as c_long).to_ne_bytes()).concat();
    let event = |kind: u16, code: u16, value: i32| {
        [&time[..], &kind.to_ne_bytes(), &code.to_ne_bytes(), &value.to_ne_bytes()].concat()
    };
    [event(EV_ABS, ABS_HAT0X, position), event(0, 0, 0)].concat()
}
