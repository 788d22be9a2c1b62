//! The real binary through the real ALSA library, whose "card" is a pipe that the test reads.
#![cfg(target_os = "linux")]

use std::fs::File;
use std::io::Read;
use std::thread::sleep;
use std::time::Duration;

use rustix::fs::{CWD, Mode, OFlags};

use crate::support::{Home, Pty, wait_until};

fn start_with(home: &Home, device: &str, arguments: &[&str]) -> Pty {
    let config = home.write("alsa.conf", format!("pcm.!default {{ {device} }}"));
    Pty::kitty(home, arguments)
        .env("ALSA_CONFIG_PATH", config.to_str().unwrap())
        .env("PULSE_SERVER", &format!("unix:{}", home.path("no-server").display()))
        .start()
}

fn play_through(home: &Home, device: &str) -> Pty {
    home.write("room.toml", "map = '''\n#######\n#1....#\n#######\n'''");
    let game =
        start_with(home, device, &["play", "--level", "room.toml", "--seats", "arrows", "--log", "log"]);
    home.wait_for_event("log", "round_start");
    game
}

fn has_audio_thread(game: &Pty) -> bool {
    let threads = std::fs::read_dir(format!("/proc/{}/task", game.pid().as_raw_nonzero())).unwrap();
    let mut names =
        threads.filter_map(|thread| std::fs::read_to_string(thread.ok()?.path().join("comm")).ok());
    names.any(|name| name.trim() == "audio")
}

/// An ALSA device, and what waits for a second of its sound to be loud, or silent.
fn listener(home: &Home) -> (String, impl FnMut(bool) + use<>) {
    let pipe = home.path("speaker");
    rustix::fs::mkfifoat(CWD, &pipe, Mode::RWXU).unwrap();
    let mut speaker =
        File::from(rustix::fs::open(&pipe, OFlags::RDWR | OFlags::NONBLOCK, Mode::empty()).unwrap());
    // At about the pace of a sound card.
    let mut is_loud = move || {
        let mut bytes = Vec::new();
        while bytes.len() < 48_000 * 8 {
            let mut period = [0; 4096];
            let length = wait_until(|| speaker.read(&mut period).map_err(|error| error.to_string()));
            bytes.extend(&period[..length]);
            sleep(Duration::from_millis(10));
        }
        bytes.as_chunks().0.iter().any(|&sample| f32::from_ne_bytes(sample).abs() > 0.01)
    };
    let wait_to_be = move |loud| {
        wait_until(|| if is_loud() == loud { Ok(()) } else { Err(format!("loud is not {loud}")) })
    };
    (format!("type file; file {pipe:?}; slave.pcm {{ type null }}"), wait_to_be)
}

#[test]
#[ignore = "needs libasound"]
fn the_title_has_music_which_stops_for_the_feel_lab_and_comes_back() {
    let home = Home::new();
    let (device, mut wait_to_be) = listener(&home);
    let game = start_with(&home, &device, &[]);
    game.wait_for("Feel lab");
    wait_to_be(true);
    game.tap("right down down enter");
    wait_to_be(false);
    game.tap("esc");
    // An effect would be over before the third of these.
    [true; 3].into_iter().for_each(wait_to_be);
}

#[test]
#[ignore = "needs libasound"]
fn shots_are_heard_until_muted_and_a_stuck_device_stops_nothing() {
    let home = Home::new();
    let (device, mut wait_to_be) = listener(&home);
    let mut game = play_through(&home, &device);
    wait_to_be(false);
    game.hold("enter");
    wait_to_be(true);
    game.tap("m");
    wait_to_be(false);

    game.release("enter");
    game.hold("right");
    home.wait_for_log("log", |log| log.iter().filter(|event| event["event"] == "step").count() == 4);
    game.release("right");
    game.quit();
}

#[test]
#[ignore = "needs libasound"]
fn a_missing_card_prints_nothing_and_leaves_nothing_running() {
    let home = Home::new();
    let mut game = play_through(&home, "type no-such-plugin");
    wait_until(|| if has_audio_thread(&game) { Err("the audio thread runs on".into()) } else { Ok(()) });
    game.quit();
    assert!(!String::from_utf8_lossy(&game.output()).contains("ALSA"));
}
