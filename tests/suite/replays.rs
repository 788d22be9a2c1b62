//! Recording a match, and `termkreep replay` without a terminal.

#[cfg(target_os = "linux")]
mod watching;

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::support::{Home, wait_until};

/// Recorded once, in format 1. It is never made again: that it still opens is the point.
const SAMPLE: &[u8] = include_bytes!("../samples/match.replay");
const SAMPLE_LOG: &str = include_str!("../samples/match.jsonl");

#[test]
fn the_sample_of_format_1_still_gives_its_log() {
    let home = Home::new();
    home.write("match.replay", SAMPLE);
    assert_eq!(home.run(&["replay", "match.replay", "--events"]).ok(), SAMPLE_LOG);
}

#[test]
fn a_replay_gives_the_log_of_its_match_whatever_the_rules_are_now() {
    let home = Home::new();
    home.write("fast.toml", "[rules]\nfire_period = 5\ndifficulty = 'hard'\ncredits.most_rounds = 2");
    home.write("slow.toml", "[rules]\nfire_period = 60\nkreep.bud = 6\ncredits.most_rounds = 1");
    let simulate =
        |rules| home.run(&["simulate", "--seed", "4", "--config", rules, "--record", "m.replay"]).ok();
    let (slow, fast) = (simulate("slow.toml"), simulate("fast.toml"));
    assert!(fast != slow && fast.contains("match_end"));
    let run = home.run(&["replay", "m.replay", "--events", "--config", "slow.toml"]);
    assert_eq!(run.stderr, "");
    assert!(run.ok() == fast);
}

#[test]
fn a_killed_game_leaves_a_replay_that_plays() {
    let home = Home::new();
    let arguments =
        ["simulate", "--level", "practice", "--seats", "bot", "--ticks", "60000000", "--record", "m.replay"];
    let mut game = home.command(&arguments).stdout(Stdio::piped()).spawn().unwrap();
    let first_line = BufReader::new(game.stdout.as_mut().unwrap()).lines().next();
    wait_until(|| fs::metadata(home.path("m.replay")).map_err(|error| error.to_string()));
    game.kill().unwrap();
    game.wait().unwrap();
    let run = home.run(&["replay", "m.replay", "--events"]);
    assert!(run.stderr.contains("cut short"), "{run:?}");
    assert_eq!(run.ok().lines().next(), first_line.map(Result::unwrap).as_deref());
}

#[test]
fn a_damaged_replay_gives_what_comes_before_the_damage_and_fails() {
    let home = Home::new();
    let mut bytes = SAMPLE.to_vec();
    bytes[SAMPLE.len() - 20] ^= 1;
    home.write("m.replay", bytes);
    let run = home.run(&["replay", "m.replay", "--events"]);
    assert!(
        run.status == Some(1) && run.stderr.contains("m.replay: this replay is damaged from 0:"),
        "{run:?}"
    );
    assert!(
        !run.stdout.is_empty() && run.stdout.len() < SAMPLE_LOG.len() && SAMPLE_LOG.starts_with(&run.stdout)
    );
}

#[test]
fn what_is_not_a_replay_of_this_format_is_refused_by_name() {
    let home = Home::new();
    let newer = [&SAMPLE[..16], &[2], &SAMPLE[17..]].concat();
    for (bytes, words) in [
        (&b""[..], "not a termkreep replay"),
        (SAMPLE_LOG.as_bytes(), "not a termkreep replay"),
        (&SAMPLE[..30], "before its first tick"),
        (&newer, "format 2 is newer"),
    ] {
        home.write("m.replay", bytes);
        let run = home.run(&["replay", "m.replay", "--events"]);
        assert!(run.status == Some(1) && run.stdout.is_empty() && run.stderr.contains(words), "{run:?}");
    }
}

/// A GIF's width, how many pictures it has, and how long it lasts in hundredths of a second.
fn measure(home: &Home, range: &[&str]) -> (u16, usize, u32) {
    home.run(&[&["replay", "m.replay", "--gif", "m.gif"], range].concat()).ok();
    let mut gif = gif::DecodeOptions::new().read_info(fs::File::open(home.path("m.gif")).unwrap()).unwrap();
    let delays: Vec<u32> =
        std::iter::from_fn(|| gif.read_next_frame().unwrap().map(|f| f.delay.into())).collect();
    (gif.width(), delays.len(), delays.iter().sum())
}

#[test]
fn a_gif_lasts_as_long_as_its_range_and_a_second_more() {
    let home = Home::new();
    home.write("m.replay", SAMPLE);
    let (width, pictures, length) = measure(&home, &["--from", "0:01", "--to", "1.5"]);
    assert_eq!((width, length), (640, 150));
    assert!(pictures > 5, "{pictures}");
    let (width, _, length) = measure(&home, &["--round", "2", "--to", "1", "--zoom", "1"]);
    assert_eq!((width, length), (160, 200));
}

#[test]
fn a_range_that_holds_nothing_is_a_wrong_call() {
    let home = Home::new();
    home.write("m.replay", SAMPLE);
    for (rest, words) in [
        (&["m.gif", "--round", "9"][..], "its last is round 2"),
        (&["m.gif", "--from", "9:00"], "earlier --from"),
        (&["m.gif", "--from", "2", "--to", "1"], "later than --from"),
        (&["m.gif", "--to", "soon"], "as in 1:15"),
        (&["./m.replay"], "the replay itself"),
    ] {
        let run = home.run(&[&["replay", "m.replay", "--gif"], rest].concat());
        assert!(run.status == Some(2) && run.stderr.contains(words), "{run:?}");
    }
    assert!(!home.path("m.gif").exists());
    assert_eq!(fs::read(home.path("m.replay")).unwrap(), SAMPLE);
}
