//! `check`, `levels` and `config`.

#[cfg(target_os = "linux")]
use serde_json::{Value, json};

use crate::support::Home;

const LEVEL: &str = include_str!("../samples/level.toml");

#[test]
fn check_describes_each_good_file_and_explains_each_bad_one() {
    let home = Home::new();
    home.write("good.toml", LEVEL);
    home.write("wide.toml", "map = '''\n1.\n..\n'''");
    home.write("tile.toml", "map = '''\n  1.\n  .?\n'''");
    home.write("alone.toml", "map = '1A'");
    home.write("sealed.toml", "map = '1#N'");
    let run =
        home.run(&["check", "tile.toml", "good.toml", "alone.toml", "sealed.toml", "gone.toml", "wide.toml"]);
    assert_eq!(run.status, Some(1));
    assert_eq!(
        run.stdout,
        "good.toml: Café Deck, 12x7, 4 seats, not roomy\nwide.toml: wide, 2x2, 1 seat, roomy\n"
    );
    let starts = [
        "termkreep: tile.toml, line 3, column 4: unknown character '?'",
        "termkreep: alone.toml, line 1, column 9: teleporter A is unpaired",
        "termkreep: sealed.toml, line 1, column 10: no marine could ever reach",
        "termkreep: gone.toml: cannot be read: no such file",
    ];
    assert_eq!(run.stderr.lines().count(), starts.len());
    assert!(run.stderr.lines().zip(starts).all(|(line, start)| line.starts_with(start)), "{}", run.stderr);
    assert_eq!(home.run(&["check"]).status, Some(2));
}

#[cfg(target_os = "linux")]
#[test]
fn levels_lists_the_players_own_and_skips_the_bad_ones() {
    let home = Home::new();
    let listed = |stdout: &str| serde_json::from_str::<Vec<Value>>(stdout).unwrap();
    let built_in = listed(&home.run(&["levels", "--json"]).ok());
    let own = home.write("data/termkreep/levels/mine.toml", LEVEL);
    home.write("data/termkreep/levels/bad.toml", "map = '?'");
    home.write("levels/in-the-working-directory.toml", LEVEL);
    let pipe = home.path("data/termkreep/levels/pipe.toml");
    assert!(std::process::Command::new("mkfifo").arg(pipe).status().unwrap().success());

    let run = home.run(&["levels", "--json"]);
    assert!(run.stderr.contains("bad.toml, line 1, column 8") && run.stderr.contains("pipe.toml"), "{run:?}");
    let added: Vec<Value> = listed(&run.ok()).into_iter().filter(|level| !built_in.contains(level)).collect();
    let mine = json!({
        "id": "mine", "name": "Café Deck", "width": 12, "height": 7, "seats": 4, "roomy": false,
        "author": null, "description": null,
        "theme": "rust", "file": own,
    });
    assert_eq!(added, [mine]);
    let table = home.run(&["levels"]).ok();
    assert_eq!(table.lines().count(), 1 + built_in.len() + 1);
    assert!(table.lines().any(|line| line.starts_with("mine ") && line.contains(" 12x7 ")), "{table}");
}

#[test]
fn config_prints_the_settings_in_effect_in_a_form_that_it_reads() {
    let home = Home::new();
    let defaults = include_str!("../../config.toml");
    home.write("config.toml", "sound.volume = 1");
    assert_eq!(home.run(&["config"]).ok(), defaults, "the working directory is not searched");

    home.write("mine.toml", include_str!("../samples/settings.toml"));
    let printed = home.run(&["config", "--config", "mine.toml"]).ok();
    for line in
        ["late_turn = 2 # 0 to 6", "1 = { name = \"Zoë\", resolver = \"intent\" }", "leap = [\"west\"]"]
    {
        assert!(printed.lines().any(|printed| printed == line), "{line} is not in {printed}");
    }
    assert_eq!(printed.lines().count(), defaults.lines().count());
    home.write("printed.toml", &printed);
    assert_eq!(home.run(&["config", "--config", "printed.toml"]).ok(), printed);
}

#[cfg(target_os = "linux")]
#[test]
fn config_writes_a_file_only_where_none_exists() {
    const OWN_SETTINGS: &str = "config/termkreep/config.toml";
    let home = Home::new();
    assert!(home.run(&["config", "--write"]).ok().contains(OWN_SETTINGS));
    assert_eq!(std::fs::read_to_string(home.path(OWN_SETTINGS)).unwrap(), include_str!("../../config.toml"));

    let own = home.write(OWN_SETTINGS, "[sound]\nvolume = 1");
    let again = home.run(&["config", "--write"]);
    assert!(again.status == Some(1) && again.stderr.contains("already exists"), "{again:?}");
    assert_eq!(std::fs::read_to_string(own).unwrap(), "[sound]\nvolume = 1");
    assert!(home.run(&["config"]).ok().contains("\nvolume = 1 #"));
}

#[test]
fn every_command_refuses_a_missing_or_bad_settings_file() {
    let home = Home::new();
    home.write("level.toml", LEVEL);
    home.write("typo.toml", "[sound]\nvolme = 1");
    for command in [&["check", "level.toml"][..], &["levels"], &["config"], &["replay", "x", "--events"]] {
        for (file, words) in [("gone.toml", "gone.toml: cannot be read"), ("typo.toml", "typo.toml, line 2")]
        {
            let run = home.run(&[command, &["--config", file]].concat());
            assert!(run.status == Some(1) && run.stdout.is_empty() && run.stderr.contains(words), "{run:?}");
        }
    }
}

#[test]
fn a_closed_pipe_is_a_quiet_exit_and_hides_no_fault() {
    let home = Home::new();
    home.write("level.toml", LEVEL);
    home.write("match.replay", include_bytes!("../samples/match.replay"));
    let with_closed_pipe = |arguments: &[&str]| {
        let (_, writer) = std::io::pipe().unwrap();
        let output = home.command(arguments).stdout(writer).output().unwrap();
        (output.status.code(), output.stderr.is_empty())
    };
    for command in
        [&["check", "level.toml"][..], &["levels"], &["config"], &["replay", "match.replay", "--events"]]
    {
        assert_eq!(with_closed_pipe(command), (Some(0), true), "{command:?}");
    }
    assert_eq!(with_closed_pipe(&["check", "level.toml", "gone.toml"]), (Some(1), false));
}
