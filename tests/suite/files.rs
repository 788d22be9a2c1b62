//! Files as people really save them, and files past the limits.

#[cfg(target_os = "linux")]
mod disks;
#[cfg(target_os = "linux")]
mod options;
#[cfg(target_os = "linux")]
mod stalls;
mod warnings;

#[cfg(unix)]
use std::{fs, io::Write, process::Stdio};

use crate::support::Home;

const LEVEL: &str = include_str!("../samples/level.toml");
const SETTINGS: &str = include_str!("../samples/settings.toml");
const SCRIPT: &str = include_str!("../samples/script.txt");

/// Every way that an editor or a person might have saved `text`.
fn as_saved(text: &str) -> Vec<Vec<u8>> {
    let crlf = text.replace('\n', "\r\n");
    let marked = format!("\u{feff}{crlf}");
    vec![
        crlf.clone().into(),
        marked.clone().into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        crlf.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        encoding_rs::WINDOWS_1252.encode(&crlf).0.into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', "  \n").into(),
        text.replace('\n', "\n    ").into(),
        text.replace("'''\n ", "'''\n\n\n ").replace("\n'''", "\n\n'''").into(),
        text.trim_end().into(),
        text.to_uppercase().replace("CAFÉ DECK", "Café Deck").replace("ZOË", "Zoë").into(),
    ]
}

#[test]
fn files_as_people_save_them_give_the_same_results() {
    let results = |[level, settings, script]: [&[u8]; 3]| {
        let home = Home::new();
        home.write("level.toml", level);
        home.write("settings.toml", settings);
        home.write("script.txt", script);
        [
            "check level.toml",
            "config --config settings.toml",
            "simulate --level level.toml --seats script,script --script script.txt --seed 1 --ticks 200",
        ]
        .map(|command| home.run(&command.split(' ').collect::<Vec<_>>()).ok())
    };
    let clean = results([LEVEL, SETTINGS, SCRIPT].map(str::as_bytes));
    assert!(clean[2].contains("\"shot\"") && clean[2].contains("\"pit\""), "{}", clean[2]);
    let [levels, settings, scripts] = [LEVEL, SETTINGS, SCRIPT].map(as_saved);
    for way in 0..levels.len() {
        assert_eq!(results([&levels[way], &settings[way], &scripts[way]]), clean, "way {way}");
    }
}

#[cfg(unix)]
#[test]
fn an_endless_or_oversized_file_is_refused_with_the_limit() {
    let home = Home::new();
    fs::File::create(home.path("huge")).unwrap().set_len(257 << 20).unwrap();
    for (command, endless, huge) in [
        (&["check"][..], "1 MiB", "1 MiB"),
        (&["config", "--config"], "1 MiB", "1 MiB"),
        (&["simulate", "--seats", "script", "--script"], "64 MiB", "64 MiB"),
        (&["replay", "--events"], "not a termkreep replay", "256 MiB"),
    ] {
        for (file, words) in [("/dev/zero", endless), ("huge", huge)] {
            let run = home.run(&[command, &[file]].concat());
            assert!(
                run.status == Some(1) && run.stderr.contains(file) && run.stderr.contains(words),
                "{run:?}"
            );
        }
    }
}

#[test]
fn the_largest_level_is_accepted_and_one_tile_more_is_not() {
    let home = Home::new();
    let check = |width: usize, height: usize| {
        let rows = format!("{}\n", ".".repeat(width)).repeat(height).replacen('.', "1", 1);
        home.write("big.toml", format!("map = '''\n{rows}'''"));
        home.run(&["check", "big.toml"])
    };
    assert!(check(128, 128).ok().contains("128x128"));
    assert!(check(129, 1).stderr.contains("line 2, column 129: the map is 129x1"));
    assert!(check(1, 129).stderr.contains("line 130, column 1: the map is 1x129"));
}

#[cfg(unix)]
#[test]
fn a_script_can_come_down_a_pipe() {
    let home = Home::new();
    let arguments =
        ["simulate", "--level", "practice", "--seats", "script", "--ticks", "9", "--script", "/dev/stdin"];
    let mut game = home.command(&arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    game.stdin.take().unwrap().write_all(b"7 1 +fire\n").unwrap();
    let log = String::from_utf8(game.wait_with_output().unwrap().stdout).unwrap();
    assert!(log.contains(r#"{"tick":7,"event":"shot","seat":1"#), "{log}");
}

#[cfg(target_os = "linux")]
#[test]
fn no_control_character_in_a_file_or_its_name_reaches_the_terminal() {
    let home = Home::new();
    let levels = "data/termkreep/levels";
    let good =
        home.write(format!("{levels}/a\x1b[2J.toml"), "name = \"\\u001b]0;x\\u0007\\u009b\"\nmap = '1'");
    let bad = home.write(format!("{levels}/b\x1b[2J.toml"), "\"\\u001b[2J\" = 1");
    let [good, bad] = [&good, &bad].map(|path| path.to_str().unwrap());
    for command in
        [&["check", good, bad][..], &["levels"], &["levels", "--json"], &["config", "--config", bad]]
    {
        let run = home.run(command);
        let output = run.stdout + &run.stderr;
        assert!(
            output.contains("?[2J") && !output.chars().any(|c| c.is_control() && c != '\n'),
            "{output:?}"
        );
    }
}
