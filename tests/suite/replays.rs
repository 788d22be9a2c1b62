//! Recording a match, and `termkreep replay` without a terminal.

#[cfg(target_os = "linux")]
mod watching;

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;

use crate::support::{Home, wait_until};

/// Recorded once, in format 1. It is never made again: that it still opens is the point.
const SAMPLE: &[u8] = include_bytes!("../samples/match.replay");
const SAMPLE_LOG: &str = include_str!("../samples/match.jsonl");

/// Each kept replay, and how long its GIF lasts in hundredths of a second.
const SAMPLES: [(&str, u32); 6] = [
    ("match", 1196),
    ("replays/format1-mutators", 1441),
    ("replays/format1-party", 1628),
    ("replays/format1-large", 1100),
    ("replays/format1-practice", 500),
    ("replays/format2-party", 1918),
];

fn sample(name: &str, extension: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/samples/{name}.{extension}"))).unwrap()
}

#[test]
fn each_sample_still_gives_the_log_that_it_was_recorded_with() {
    let home = Home::new();
    for (name, _) in SAMPLES {
        home.write("m.replay", sample(name, "replay"));
        let run = home.run(&["replay", "m.replay", "--events"]);
        assert_eq!(run.stderr, "", "{name}");
        assert!(run.ok().into_bytes() == sample(name, "jsonl"), "{name}");
    }
}

#[test]
fn each_samples_gif_keeps_its_length() {
    let home = Home::new();
    let found = SAMPLES.map(|(name, _)| {
        home.write("m.replay", sample(name, "replay"));
        (name, measure(&home, &["--zoom", "1"]).2)
    });
    assert_eq!(found, SAMPLES);
}

#[test]
fn a_replay_with_parts_from_a_newer_version_plays_and_says_so() {
    // Its length, its checksum, and a kind that nobody knows.
    const UNKNOWN_PART: &[u8] = b"\x01\0\0\0\x4a\x6a\xd1\x51\x17";
    let home = Home::new();
    let known = sample("replays/format2-party", "replay");
    home.write("m.replay", [&known[..18], UNKNOWN_PART, &known[18..]].concat());
    let run = home.run(&["replay", "m.replay", "--events"]);
    assert!(run.stderr.contains("m.replay: parts of this replay are from a newer termkreep"), "{run:?}");
    assert!(run.ok().into_bytes() == sample("replays/format2-party", "jsonl"));
}

/// `/proc` shows when the game has begun to write.
#[cfg(target_os = "linux")]
#[test]
fn an_interrupted_gif_leaves_nothing_behind() {
    use rustix::process::Signal;

    use crate::support::Pty;

    let home = Home::new();
    home.run(&[
        "simulate", "--level", "practice", "--seats", "bot", "--ticks", "3600", "--record", "m.replay",
    ])
    .ok();
    let old = home.write("out/old", "precious");
    let folder = old.parent().unwrap().canonicalize().unwrap();
    for signal in [Signal::INT, Signal::TERM, Signal::HUP, Signal::KILL] {
        let mut game = Pty::kitty(&home, &["replay", "m.replay", "--zoom", "16", "--gif", "out/old"]).start();
        wait_until(|| {
            let open = fs::read_dir(format!("/proc/{}/fd", game.pid().as_raw_nonzero())).unwrap().flatten();
            let mut files = open.filter_map(|entry| fs::read_link(entry.path()).ok());
            files.find(|file| file.starts_with(&folder)).ok_or("nothing is being written".to_owned())
        });
        game.signal(signal);
        assert_ne!(game.wait_for_exit(), Some(0));
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "{signal:?}");
        assert_eq!(fs::read_to_string(&old).unwrap(), "precious");
    }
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
    let newer = [&SAMPLE[..16], &[3], &SAMPLE[17..]].concat();
    for (bytes, words) in [
        (&b""[..], "not a termkreep replay"),
        (SAMPLE_LOG.as_bytes(), "not a termkreep replay"),
        (&SAMPLE[..30], "before its first tick"),
        (&newer, "format 3 is newer"),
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
