//! Virtual pads, through the real gilrs.

use super::field::{Field, assert_lane_changes};
use crate::support::{Home, Pty, VirtualPads, wait_until};

fn start(field: &Field, count: usize) -> (Pty, VirtualPads) {
    let pads = VirtualPads::new(&field.home, count);
    (field.begin(Pty::kitty(&field.home, &field.arguments(&[])).pads(&pads)), pads)
}

#[test]
#[ignore = "needs umockdev"]
fn four_pads_each_change_lane_on_every_tap() {
    // Four views are the most, so there is no seat for the belt.
    let field = Field::new("pad,pad,pad,pad");
    let pads = VirtualPads::new(&field.home, 4);
    let arguments = ["play", "--level", "field.toml", "--log", "log", "--seats", "pad,pad,pad,pad"];
    let mut game = Pty::kitty(&field.home, &arguments).pads(&pads).start();
    field.home.wait_for_event("log", "round_start");
    // Two on the d-pad and two on the stick.
    let right = "0 dpad right; 1 dpad right; 2 stick left 1 0; 3 stick left 0.8 0.2";
    let up = "0 dpad up-right; 1 dpad up; 2 stick left 0 1; 3 stick left 0.3 0.9";
    pads.play(&format!("{right}; wait 400; {}", format!("{up}; wait 50; {right}; wait 420;").repeat(8)));
    pads.play("wait 300; 0 dpad none; 1 dpad none; 2 stick left 0 0; 3 stick left 0 0; wait 400");
    // Whoever walked on would have a step between the two shots.
    for _ in 0..2 {
        (0..4).for_each(|pad| pads.play(&format!("{pad} press south; {pad} release south")));
        pads.play("wait 600");
    }
    for seat in 1..=4 {
        let trail = field.wait_for_trail(seat, |trail| trail.matches('*').count() == 2);
        assert_lane_changes(trail.trim_end_matches('*'), 8);
    }
    game.quit();
}

#[test]
#[ignore = "needs umockdev"]
fn a_flicked_stick_that_springs_back_makes_one_step() {
    let field = Field::new("pad");
    let (_game, pads) = start(&field, 1);
    for (x, y) in [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)] {
        for (part, ms) in [(1.0, 60), (0.1, 5), (-0.65, 15), (0.2, 10), (0.0, 400)] {
            pads.play(&format!("0 stick left {} {}; wait {ms}", x * part, y * part));
        }
    }
    pads.play("0 press south; 0 release south");
    assert_eq!(field.wait_for_trail(1, |trail| trail.contains('*')), "RULD*");
}

#[test]
#[ignore = "needs umockdev"]
fn a_thumb_wobbling_on_the_diagonal_holds_one_direction() {
    let field = Field::new("pad");
    let (_game, pads) = start(&field, 1);
    pads.play(&"0 stick left 0.78 0.6; wait 45; 0 stick left 0.6 0.78; wait 45;".repeat(14));
    pads.play("0 stick left 0 0; wait 300; 0 press south; 0 release south");
    let trail = field.wait_for_trail(1, |trail| trail.contains('*'));
    assert!(trail.len() > 5 && trail.replace('R', "") == "*", "{trail}");
}

#[test]
#[ignore = "needs umockdev"]
fn a_dpad_rolled_to_the_other_side_makes_no_step_on_the_way() {
    let field = Field::new("pad");
    let (_game, pads) = start(&field, 1);
    pads.play("0 dpad right; wait 300; 0 dpad up-right; wait 4; 0 dpad up; wait 4; 0 dpad up-left; wait 4; 0 dpad left");
    let trail = field.wait_for_trail(1, |trail| trail.ends_with("LL"));
    assert!(!trail.contains('U'), "{trail}");
}

#[test]
#[ignore = "needs umockdev"]
fn an_unplugged_player_pauses_the_round_and_takes_the_seat_back() {
    let field = Field::new("pad,pad");
    let (mut game, pads) = start(&field, 2);
    pads.play("1 dpad right");
    field.wait_for_trail(2, |trail| !trail.is_empty());
    pads.play("1 unplug");
    game.wait_for("unplugged");
    // A pad that has a seat cannot take another, and a new one can.
    pads.play(
        "0 press north; 0 release north; wait 100; 2 plug; wait 500; 2 press south; wait 50; 2 release south",
    );
    game.wait_for_screen("the seat taken", |screen| !screen.contents().contains("unplugged"));
    let before = field.wait_for_rest(2);
    pads.play("2 dpad up; wait 50; 2 dpad none");
    field.wait_for_trail(2, |trail| trail == format!("{before}U"));
    assert_eq!(field.trail(1), "");
    game.quit();
}

#[test]
#[ignore = "needs umockdev"]
fn a_blast_rumbles_unless_rumble_is_off() {
    for percent in [100, 0] {
        let home = Home::new();
        home.write("config/termkreep/config.toml", format!("pads.rumble = {percent}"));
        home.write("barrel.toml", "map = '1o..'");
        let pads = VirtualPads::new(&home, 1);
        let arguments = ["play", "--level", "barrel.toml", "--seats", "pad", "--log", "log"];
        let _game = Pty::kitty(&home, &arguments).pads(&pads).start();
        home.wait_for_event("log", "round_start");
        pads.play("wait 3200; 0 press south; 0 release south");
        let blast = home.wait_for_event("log", "blast")["tick"].as_u64();
        home.wait_for_log("log", |log| log.last().unwrap()["tick"].as_u64() > blast.map(|tick| tick + 30));
        if percent == 0 {
            assert!(pads.rumbles(0).is_empty());
        } else {
            wait_until(|| pads.rumbles(0).ends_with(&[0]).then_some(()).ok_or("no rumble that ended".into()));
        }
    }
}

#[test]
#[ignore = "needs umockdev"]
fn a_pad_plugged_in_at_the_title_gets_into_a_round_and_pauses_it_alone() {
    let home = Home::new();
    let pads = VirtualPads::new(&home, 0);
    let mut game = Pty::kitty(&home, &[]).pads(&pads).start();
    game.wait_for_picture();
    pads.play("0 plug; wait 500");
    for button in ["south", "south", "start", "south", "start"] {
        pads.play(&format!("0 press {button}; wait 50; 0 release {button}; wait 400"));
    }
    game.wait_for("Resume");
    game.quit();
}

#[test]
#[ignore = "needs umockdev"]
fn a_pad_that_sleeps_in_the_lobby_keeps_its_seat_and_a_bot_plays_it() {
    let home = Home::new();
    // The rotation would pick an arena at random, and what the status rows say depends on it.
    home.write("data/termkreep/setup.toml", "party.playlist = ['core']");
    let pads = VirtualPads::new(&home, 1);
    let mut game = Pty::kitty(&home, &[]).pads(&pads).start();
    game.wait_for_picture();
    for shown in ["(A) done", "pad 1"] {
        pads.play("0 press south; wait 50; 0 release south");
        game.wait_for(shown);
    }
    game.tap("enter enter");
    game.wait_for("Space fire");
    pads.play("0 unplug");
    assert!(game.wait_for("unplugged").contains("2 Azure"));
    game.tap("b");
    game.wait_for("Orders");
    assert!(game.wait_for("Nests").contains("Azure"));
    pads.play("1 plug; wait 500; 1 press south; wait 50; 1 release south");
    game.wait_for("Amber takes seat 1");
    game.quit();
}
