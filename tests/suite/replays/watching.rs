//! Automatic saves, the browser and playback.

use std::fs;
use std::path::PathBuf;

use rustix::process::Signal;

use super::SAMPLE;
use crate::support::{Home, Pty, wait_until};

const AUTOMATIC: &str = "data/termkreep/replays/auto";
const BOT_MATCH: [&str; 7] = ["play", "--seats", "bot,bot,bot", "--seed", "1", "--log", "log"];

/// The sample, paused on its first tick. Its deaths are on ticks 118, 175 and 267 of round 1, which
/// ends on tick 327, and on ticks 66, 134 and 181 of round 2.
fn paused_at_the_start(home: &Home) -> Pty {
    home.write("m.replay", SAMPLE);
    let game = Pty::kitty(home, &["replay", "m.replay"]).size(80, 24).start();
    game.wait_for("Seek");
    game.tap(", [ [");
    game.wait_for("round 1  tick 0 ");
    game
}

fn automatic_saves(home: &Home) -> Vec<PathBuf> {
    fs::read_dir(home.path(AUTOMATIC)).into_iter().flatten().map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn the_keyboards_shortcuts_step_seek_and_jump() {
    let home = Home::new();
    let mut game = paused_at_the_start(&home);
    for (keys, shown) in [
        (". . . ,", "round 1  tick 2 "),
        ("l", "round 1  tick 302 "),
        ("]", "round 2  tick 0 "),
        (",", "round 1  tick 327 "),
        ("b", "round 1  tick 177 "),
        ("j n", "round 1  tick 28 "),
        ("- -", "1/4x"),
        ("= = = = = = =", " 8x"),
        ("enter", "A draw"),
    ] {
        game.tap(keys);
        game.wait_for(shown);
    }
    game.tap("q");
    assert_eq!(game.wait_for_exit(), Some(0));
    game.assert_given_back();
}

/// Directions, confirm and back are all that a pad or a phone sends to a screen.
#[test]
fn directions_alone_work_every_tool() {
    let home = Home::new();
    let mut game = paused_at_the_start(&home);
    for (keys, shown) in [
        ("right", "round 1  tick 300 "),
        ("down left", "round 1  tick 299 "),
        ("down left", "1/2x"),
        ("down right", "round 2  tick 0 "),
        ("down right", "round 2  tick 44 "),
        ("down right", "4 ←↑↓→FL"),
    ] {
        game.tap(keys);
        game.wait_for(shown);
    }
    game.quit();
}

#[test]
fn a_press_is_lit_on_the_ticks_that_it_was_down() {
    let home = Home::new();
    home.write("taps", "1 1 +fire\n2 1 -fire");
    let simulate = "simulate --level practice --seats script --script taps --ticks 600 --record m.replay";
    home.run(&simulate.split(' ').collect::<Vec<_>>()).ok();
    let mut game = Pty::kitty(&home, &["replay", "m.replay"]).size(80, 24).start();
    game.wait_for("Seek");
    game.tap(", [ p");
    for (tick, keys, lit) in [(0, "", ""), (1, ".", "F"), (4, ". . .", "")] {
        keys.split_whitespace().for_each(|key| game.tap(key));
        game.wait_for(&format!("tick {tick} "));
        game.wait_for("1 ←↑↓→FL");
        let screen = game.screen();
        let cells = (0..80).filter_map(|column| screen.cell(1, column)).filter(|cell| cell.inverse());
        assert_eq!(cells.map(|cell| cell.contents()).collect::<String>(), lit, "tick {tick}");
    }
    game.quit();
}

#[test]
fn the_browser_lists_keeps_and_plays() {
    let home = Home::new();
    let name = "2026-01-02_03-04-05.replay";
    home.write("data/termkreep/replays/0 junk\x1b[2J.replay", "junk");
    let automatic = home.write(format!("{AUTOMATIC}/{name}"), SAMPLE);
    let mut game = Pty::kitty(&home, &[]).size(80, 24).start();
    game.choose("Replays");
    let listed = game.wait_for("Cannot be played");
    assert!(
        ["2026-01-02 03:04", "0:09", "A draw", "junk?[2J"].iter().all(|part| listed.contains(part)),
        "{listed}"
    );
    game.tap("right");
    game.wait_for("stop keeping");
    assert!(!automatic.exists());
    assert_eq!(fs::read(home.path("data/termkreep/replays").join(name)).unwrap(), SAMPLE);
    game.tap("enter");
    game.wait_for("Seek");
    game.tap("esc left");
    game.wait_for("keep for good");
    assert!(automatic.exists());
    game.quit();
}

#[test]
fn a_live_match_is_saved_whole_on_a_quit_and_nearly_whole_on_a_kill() {
    for killed in [false, true] {
        let home = Home::new();
        let mut game = Pty::kitty(&home, &BOT_MATCH).start();
        let last_tick = |log: &[serde_json::Value]| log.last().and_then(|event| event["tick"].as_u64());
        home.wait_for_log("log", |log| last_tick(log) > Some(130));
        let saved = wait_until(|| automatic_saves(&home).pop().ok_or("nothing is saved".to_owned()));
        let events = || home.run(&["replay", saved.to_str().unwrap(), "--events"]);
        if killed {
            wait_until(|| {
                Some(events()).filter(|run| run.status == Some(0)).ok_or("it does not play".to_owned())
            });
            game.signal(Signal::KILL);
            game.wait_for_exit();
            assert!(fs::read_to_string(home.path("log")).unwrap().starts_with(&events().ok()));
            assert!(last_tick(&events().events()) > Some(60));
        } else {
            game.quit();
            assert_eq!(events().stderr, "");
            assert_eq!(events().ok(), fs::read_to_string(home.path("log")).unwrap());
        }
    }
}

#[test]
fn a_data_folder_that_cannot_be_written_costs_a_notice_and_not_the_match() {
    let home = Home::new();
    home.write("data/termkreep", "a file in the way");
    let mut game = Pty::kitty(&home, &BOT_MATCH).size(160, 46).start();
    game.wait_for("replays/auto");
    let so_far = home.log("log").len();
    home.wait_for_log("log", |log| log.len() > so_far + 10);
    game.quit();
}
