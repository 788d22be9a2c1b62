//! Files that are accepted with a warning, and files that need a helping hand.

#[cfg(target_os = "linux")]
use crate::support::Pty;
use crate::support::{Home, Run};

const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases");

/// Runs a command whose last word names a file in `tests/cases`.
fn on_case(command: &str) -> Run {
    let (home, words) = (Home::new(), command.split(' ').collect::<Vec<_>>());
    let name = words[words.len() - 1];
    home.write(name, std::fs::read(format!("{CASES}/{name}")).unwrap());
    home.run(&words)
}

/// Checks for success, and for one line on standard error that starts with each of `starts`.
#[track_caller]
fn assert_warns(run: Run, starts: &[&str]) -> String {
    assert_eq!(run.stderr.lines().count(), starts.len(), "{run:?}");
    for (line, start) in run.stderr.lines().zip(starts) {
        assert!(line.starts_with(&format!("termkreep: {start}")), "{line}");
    }
    run.ok()
}

#[test]
fn a_level_with_a_likely_mistake_passes_with_a_warning_at_the_tile() {
    let pockets = [
        "unreachable-pocket.toml, line 5, column 2: warning: the KREEP can grow onto tile [1, 3] and 1 more",
        "unreachable-pocket.toml, line 5, column 5: warning: the KREEP can grow onto tile [4, 3] and 1 more",
    ];
    assert!(assert_warns(on_case("check unreachable-pocket.toml"), &pockets).contains("7x5, 2 seats"));
    assert_warns(on_case("simulate --ticks 1 --level unreachable-pocket.toml"), &pockets);
    assert_warns(
        on_case("check sealed-spawn.toml"),
        &["sealed-spawn.toml, line 4, column 2: warning: spawn 1,"],
    );

    let home = Home::new();
    home.write("short.toml", "map = '''\n#######\n#1.N.2#\n#....#\n#######\n'''");
    let short = "short.toml, line 4, column 7: warning: this row is 1 tile shorter";
    assert_warns(home.run(&["check", "short.toml"]), &[short]);
}

#[test]
fn a_map_in_single_quotes_is_told_to_use_three() {
    let run = on_case("check map-one-quote.toml");
    assert!(
        run.status == Some(1)
            && run.stderr.contains("line 1, column 7: a map of several lines needs three quotes")
    );
}

#[test]
fn settings_are_read_as_meant() {
    for (name, line) in [
        ("pad-letters.toml", "fire = [\"south\"]"),
        ("bom-line2.toml", "volume = 5 "),
        ("mute-yes.toml", "mute = true"),
    ] {
        assert!(assert_warns(on_case(&format!("config --config {name}")), &[]).contains(line), "{name}");
    }
    let doubt =
        "windows-1251.toml, line 3, column 15: warning: this is not UTF-8, and was read as windows-1251";
    assert!(assert_warns(on_case("config --config windows-1251.toml"), &[doubt]).contains("name = \"Иван\""));
}

#[test]
fn an_unplayable_binding_is_a_warning_on_every_command() {
    for command in ["config", "levels", "simulate --ticks 1"] {
        let no_fire = [
            "no-fire.toml, line 2, column 8: warning: keyboard.wasd.fire has no key",
            "no-fire.toml, line 4, column 8: warning: pads.fire has no button",
        ];
        assert_warns(on_case(&format!("{command} --config no-fire.toml")), &no_fire);
        let glyph = "arrow-glyph.toml, line 2, column 6: warning: keyboard.wasd.up has \"↑\"";
        assert_warns(on_case(&format!("{command} --config arrow-glyph.toml")), &[glyph]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_game_opens_and_shows_each_kind_of_warning() {
    let records = b"[[players]]\nname = '\xce\xeb\xff'\nmatches = 1\nwins = 0\n";
    for (file, bytes, arguments, words) in [
        ("config/termkreep/config.toml", &b"pads.leap = []"[..], &[][..], "Warning: pads.leap has no button"),
        ("data/termkreep/levels/shaft.toml.txt", b"", &[], "Warning: shaft.toml.txt is not listed"),
        ("data/termkreep/records.toml", records, &[], "Warning: this is not UTF-8"),
        ("vault.toml", b"map = '1#2..N'", &["play", "--level", "vault.toml"], "Warning: spawn 1"),
    ] {
        let home = Home::new();
        home.write(file, bytes);
        let mut game = Pty::kitty(&home, arguments).size(80, 24).start();
        game.wait_for(words);
        game.quit();
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_level_saved_as_text_is_named_wherever_levels_are_listed() {
    let home = Home::new();
    let path = home.write("data/termkreep/levels/shaft.toml.txt", "map = '1.'");
    let warning = format!("{}: warning: shaft.toml.txt is not listed", path.display());
    assert_warns(home.run(&["levels"]), &[&warning]);
    assert!(home.run(&["doctor"]).ok().contains("shaft.toml.txt"));
    let asked_for = home.run(&["simulate", "--level", "shaft"]);
    assert!(asked_for.status == Some(2) && asked_for.stderr.contains(&warning), "{asked_for:?}");
}
