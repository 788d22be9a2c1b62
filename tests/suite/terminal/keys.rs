//! Keys, from the bytes that a terminal sends to the steps in the log.

use std::thread::sleep;
use std::time::{Duration, Instant};

use super::field::{Field, assert_lane_changes};
use crate::support::{Home, Pty, wait_until};

#[test]
fn with_releases_every_tap_changes_lane_and_letting_go_stops() {
    for mode in ["auto", "hold"] {
        let field = Field::new("arrows");
        let mut game = field.begin(Pty::kitty(&field.home, &field.arguments(&["--keyboard", mode])));
        game.hold("right");
        field.wait_for_trail(1, |trail| !trail.is_empty());
        for taps in 1..=4 {
            game.tap("up");
            field.wait_for_trail(1, |trail| trail.matches("UR").count() == taps);
        }
        game.release("right");
        assert_lane_changes(&field.wait_for_rest(1), 4);
        game.quit();
    }
}

#[test]
fn without_releases_the_marine_walks_on_through_a_shot_and_silence() {
    let field = Field::new("arrows");
    let game = field.start(Pty::legacy);
    game.tap("left left left");
    field.wait_for_trail(1, |trail| !trail.is_empty());
    game.tap("left left .");
    let trail = field.wait_for_trail(1, |trail| trail.ends_with("LLLLL") && trail.contains('*'));
    assert_eq!(trail.replace('L', ""), "*");
    assert!(field.step_ticks(1).windows(2).all(|pair| pair[1] - pair[0] == 12));
}

#[test]
fn without_releases_the_wait_before_repeats_is_no_stall_and_repeats_are_no_steps() {
    for terminal in [Pty::legacy, Pty::silent] {
        let field = Field::new("arrows");
        let game = field.start(terminal);
        game.hold("right");
        field.wait_for_trail(1, |trail| trail.len() >= 4);
        (0..30).for_each(|_| game.repeat("right"));
        field.wait_for_trail(1, |trail| trail.len() >= 6);
        game.tap("left");
        assert!(field.wait_for_rest(1).chars().all(|step| step == 'R'));
        assert!(field.step_ticks(1).windows(2).all(|pair| pair[1] - pair[0] == 12));
    }
}

#[test]
fn a_terminal_that_promises_releases_and_sends_none_is_steered() {
    let field = Field::new("arrows");
    let game = field.start(Pty::kitty);
    game.hold("right");
    field.wait_for_trail(1, |trail| !trail.is_empty());
    game.hold("up");
    field.wait_for_trail(1, |trail| trail.ends_with("UU"));
    game.hold("down");
    assert!(field.wait_for_rest(1).ends_with('U'));
}

#[test]
fn a_release_or_a_repeat_of_the_enter_that_launched_the_game_does_nothing() {
    let field = Field::new("arrows");
    let game = field.start(Pty::kitty);
    game.repeat("enter");
    for key in ["enter", "left", "backspace", "esc", "space", "ctrl+c"] {
        game.release(key);
    }
    field.pass(2);
    game.tap("down");
    field.wait_for_trail(1, |trail| !trail.is_empty());
    assert_eq!(field.wait_for_rest(1), "D");
}

#[test]
fn losing_focus_lets_go_of_keys_and_of_the_heading() {
    for (terminal, proof) in [(Pty::kitty as fn(&Home, &[&str]) -> _, "tab"), (Pty::legacy, "")] {
        let field = Field::new("arrows");
        let game = field.start(terminal);
        game.tap(proof);
        game.hold("right");
        game.hold(".");
        field.wait_for_trail(1, |trail| trail.contains('*') && trail.contains('R'));
        game.lose_focus();
        let trail = field.wait_for_rest(1);
        game.send("\x1b[I");
        game.hold("right");
        field.wait_for_trail(1, |now| now.starts_with(&format!("{trail}RR")));
    }
}

#[test]
fn pausing_lets_go_and_a_held_esc_pauses_once() {
    let field = Field::new("arrows");
    let game = field.start(Pty::kitty);
    game.tap("tab");
    game.hold("right");
    field.wait_for_trail(1, |trail| !trail.is_empty());
    game.hold("esc");
    game.repeat("esc");
    game.wait_for("Resume");
    game.release("esc");
    game.tap("esc");
    field.wait_for_rest(1);
}

#[test]
fn wasd_works_under_shift_caps_lock_and_other_layouts() {
    let home = Home::new();
    home.write("room.toml", format!("map = '''\n{}1{}\n'''", ".".repeat(20), ".".repeat(20)));
    let arguments = ["play", "--level", "room.toml", "--log", "log", "--seats", "wasd"];
    let game = Pty::kitty(&home, &arguments).start();
    home.wait_for_event("log", "round_start");
    game.wait_for_picture();
    game.release("enter");
    let lefts = [
        "A",
        "ф",
        "Ф",
        "α",
        "\x1ba",
        "\x1b[97;65u\x1b[97;65:3u",
        "\x1b[97u\x1b[97:65;2:3u",
        "\x1b[1092u\x1b[1092;1:3u",
        "\x1b[113::97u\x1b[113::97;1:3u",
    ];
    for (before, bytes) in lefts.into_iter().enumerate() {
        game.send(bytes);
        home.wait_for_log("log", |log| log.iter().filter(|event| event["event"] == "step").count() > before);
    }
    // The leap shows where the marine ended: a key left stuck would have walked it on.
    game.tap("f");
    home.wait_for_event("log", "shot");
    game.tap("g");
    assert_eq!(home.wait_for_event("log", "leap")["from"][0], 20 - lefts.len());
}

#[test]
fn an_arrow_split_by_a_slow_link_is_neither_a_pause_nor_a_letter() {
    // A long gap is rightly taken for Esc, so start again if a busy machine has made one.
    let (field, _game) = wait_until(|| {
        let field = Field::new("arrows");
        let (game, start) = (field.start(Pty::legacy), Instant::now());
        for byte in *b"\x1b[A" {
            sleep(Duration::from_millis(10));
            game.send([byte]);
        }
        let took = start.elapsed();
        (took < Duration::from_millis(80)).then_some((field, game)).ok_or(format!("the bytes took {took:?}"))
    });
    field.wait_for_trail(1, |trail| trail.starts_with("UU"));
    assert!(
        !field.home.log("log").iter().any(|event| event["event"] == "face" && event["direction"] == "left")
    );
}

#[test]
fn rebound_keys_replace_the_defaults() {
    let field = Field::new("arrows");
    field.home.write("config/termkreep/config.toml", "[keyboard.arrows]\nup = [\"Ж\"]\nfire = [\"Tab\"]\n");
    let game = field.start(Pty::kitty);
    game.tap("up . ж");
    field.wait_for_trail(1, |trail| !trail.is_empty());
    game.tap("tab");
    field.wait_for_trail(1, |trail| trail.contains('*'));
    assert_eq!(field.wait_for_rest(1), "U*");
}

#[test]
fn space_fires_for_a_lone_player() {
    let home = Home::new();
    let game =
        Pty::legacy(&home, &["play", "--level", "practice", "--log", "log", "--seats", "wasd"]).start();
    home.wait_for_event("log", "round_start");
    game.tap("space");
    assert_eq!(home.wait_for_event("log", "shot")["seat"], 1);
}

#[test]
fn in_step_a_tap_is_one_step_and_a_key_walks_for_as_long_as_it_repeats() {
    let field = Field::new("arrows");
    let game = field.begin(Pty::legacy(&field.home, &field.arguments(&["--keyboard", "step"])));
    game.tap("up");
    field.wait_for_trail(1, |trail| !trail.is_empty());
    assert_eq!(field.wait_for_rest(1), "U");
    wait_until(|| {
        game.repeat("right");
        let trail = field.trail(1);
        trail.ends_with("RRRRRR").then_some(()).ok_or(trail)
    });
    assert_eq!(field.wait_for_rest(1).replace('R', ""), "U");
}

#[test]
fn the_wheel_and_a_paste_do_nothing_in_play() {
    for terminal in [Pty::kitty, Pty::legacy] {
        let field = Field::new("arrows");
        let mut game = field.start(terminal);
        let screen = game.screen();
        assert!(screen.bracketed_paste() && screen.mouse_protocol_mode() != Default::default());
        game.send("\x1b[<64;10;10M\x1b[Ma./\x1b[200~./ \r\x1b[A\x1b\x03\x1a\x1b[201~");
        field.pass(2);
        assert_eq!(field.trail(1), "");
        game.quit();
    }
}

#[test]
fn a_key_typed_with_shift_is_released_under_its_other_name() {
    let field = Field::new("arrows");
    let game = field.start(Pty::kitty);
    game.tap("tab");
    game.send("\x1b[46;2u");
    field.wait_for_trail(1, |trail| trail.starts_with("**"));
    game.send("\x1b[59;1:3u");
    field.wait_for_rest(1);
}

#[test]
fn releases_that_come_with_their_presses_are_not_believed_without_a_promise() {
    let field = Field::new("arrows");
    let game = field.start(Pty::legacy);
    game.send("\x1b[1;1:1C\x1b[1;1:3C");
    field.wait_for_trail(1, |trail| trail.starts_with("RRRR"));
}

#[test]
fn a_display_that_never_answers_costs_no_key_and_no_report() {
    // A display with no socket file is looked for on this machine's port 6000 + its number.
    let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let display = format!(":{}", silent.local_addr().unwrap().port() - 6000);
    silent.set_nonblocking(true).unwrap();
    let field = Field::new("arrows");
    let mut game = field.begin(Pty::legacy(&field.home, &field.arguments(&[])).env("DISPLAY", &display));
    let _connection = wait_until(|| silent.accept().map_err(|error| error.to_string()));
    game.tap("right");
    field.wait_for_trail(1, |trail| trail.starts_with("RR"));
    game.quit();
    assert!(field.home.command(&["doctor"]).env("DISPLAY", &display).output().unwrap().status.success());
}

#[test]
fn the_lobby_lets_a_player_try_both_schemes_and_how_to_play_follows() {
    for (flags, saved) in [(&[][..], "fallback = \"step\""), (&["--keyboard", "steer"], "mode = \"step\"")] {
        let home = Home::new();
        let mut game = Pty::legacy(&home, flags).start();
        game.wait_for_picture();
        game.tap("enter");
        assert!(game.wait_for("Keyboard steer: Tap a direction").contains("K try step"));
        game.tap("k");
        assert!(game.wait_for("Keyboard step: Tap for one step").contains("K try steer"));
        game.tap("tab up up up enter");
        game.wait_for("How to play · The offer");
        game.tap("right");
        assert!(game.wait_for("in step mode").contains("hold forward again"));
        game.quit();
        let settings = std::fs::read_to_string(home.path("config/termkreep/config.toml")).unwrap();
        assert!(settings.lines().any(|line| line == saved), "{settings}");
    }
}

#[test]
fn keys_that_a_layout_or_an_input_method_has_taken_say_what_to_do() {
    for (bytes, advice) in [
        ("\x1b[122u\x1b[122;1:3u", "On AZERTY, open Options and bind it to up"),
        ("q", "On AZERTY, open Options and bind it to left"),
        ("\x1b[0;;20320u", "An input method is taking the keys"),
    ] {
        let home = Home::new();
        let game =
            Pty::kitty(&home, &["play", "--level", "practice", "--log", "log", "--seats", "wasd"]).start();
        home.wait_for_event("log", "round_start");
        game.wait_for_picture();
        game.send(bytes);
        game.wait_for(advice);
    }
}
