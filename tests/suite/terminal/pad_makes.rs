//! Virtual pads of other makes than Xbox, through the real gilrs.

use super::field::{Field, assert_lane_changes};
use crate::support::{Home, Pty, VirtualPads};

/// How a kind of pad is worked: the script lines that press and release up, down, left, right, fire and leap.
pub struct Make {
    kind: &'static str,
    controls: [(String, String); 6],
}

fn key(code: u32) -> (String, String) {
    (format!("key {code} 1"), format!("key {code} 0"))
}

fn axis(code: u32, pushed: i32, rest: i32) -> (String, String) {
    (format!("abs {code} {pushed}"), format!("abs {code} {rest}"))
}

impl Make {
    pub fn of(kind: &'static str) -> Self {
        const FAR: i32 = 32767;
        let byte_stick = [axis(1, 0, 127), axis(1, 255, 127), axis(0, 0, 127), axis(0, 255, 127)];
        let hat = [axis(17, -1, 0), axis(17, 1, 0), axis(16, -1, 0), axis(16, 1, 0)];
        let ([up, down, left, right], fire, leap) = match kind {
            "arcade" | "two-button" => (byte_stick, 0x120, 0x121),
            "snes" => (byte_stick, 0x122, 0x121),
            "xbox" | "switch-pro" | "dualsense" => (hat, 0x130, 0x131),
            "joy-con-left" => {
                ([axis(0, FAR, 0), axis(0, -FAR, 0), axis(1, -FAR, 0), axis(1, FAR, 0)], 0x222, 0x221)
            }
            "joy-con-right" => {
                ([axis(3, -FAR, 0), axis(3, FAR, 0), axis(4, FAR, 0), axis(4, -FAR, 0)], 0x131, 0x133)
            }
            _ => panic!("no controls are known for {kind}"),
        };
        Self { kind, controls: [up, down, left, right, key(fire), key(leap)] }
    }

    /// A home-made stick, mounted a quarter turn round and wired to the last terminals.
    pub fn sideways_arcade() -> Self {
        let [up, down, left, right, ..] = Self::of("arcade").controls;
        Self { kind: "arcade", controls: [left, right, down, up, key(0x12b), key(0x126)] }
    }

    /// Taps the control that a trail writes as `mark`.
    pub fn tap(&self, pad: usize, mark: char) -> String {
        let (press, release) = &self.controls["UDLR*^".find(mark).unwrap()];
        format!("{pad} {press}; wait 50; {pad} {release}; wait 50;")
    }
}

pub fn tap(pad: usize, code: u32) -> String {
    format!("{pad} key {code} 1; wait 50; {pad} key {code} 0; wait 50;")
}

pub fn start(field: &Field, count: usize, kinds: &str) -> (Pty, VirtualPads) {
    let pads = VirtualPads::of_kinds(&field.home, count, kinds);
    (field.begin(Pty::kitty(&field.home, &field.arguments(&[])).pads(&pads)), pads)
}

/// Taps each of `marks` on a pad, and waits until the seat has done just that.
#[track_caller]
pub fn play(marks: &str, make: &Make, pad: usize, seat: usize, pads: &VirtualPads, field: &Field) {
    let mut expected = field.trail(seat);
    for mark in marks.chars() {
        pads.play(&make.tap(pad, mark));
        expected.push(mark);
        field.wait_for_trail(seat, |trail| trail.len() >= expected.len());
        field.pass(1);
    }
    assert_eq!(field.trail(seat), expected, "{}", make.kind);
}

#[test]
#[ignore = "needs umockdev"]
fn every_make_steps_each_way_stops_fires_and_leaps() {
    for kind in ["snes", "arcade", "two-button", "switch-pro", "dualsense", "joy-con-left", "joy-con-right"] {
        let field = Field::new("pad");
        let (mut game, pads) = start(&field, 1, kind);
        let make = Make::of(kind);
        play("LURD*", &make, 0, 1, &pads, &field);
        pads.play(&make.tap(0, '^'));
        field.wait_for_trail(1, |trail| trail.contains('^'));
        game.quit();
    }
}

#[test]
#[ignore = "needs umockdev"]
fn an_arcade_stick_changes_lane_on_every_tap() {
    let field = Field::new("pad");
    let (_game, pads) = start(&field, 1, "arcade");
    let taps = "0 abs 1 0; wait 50; 0 abs 1 127; wait 420;".repeat(8);
    pads.play(&format!("0 abs 0 255; wait 400; {taps} wait 300; 0 abs 0 127; wait 400; {}", tap(0, 0x120)));
    assert_lane_changes(field.wait_for_trail(1, |trail| trail.contains('*')).trim_end_matches('*'), 8);
}

#[test]
#[ignore = "needs umockdev"]
fn a_mapping_in_the_environment_is_obeyed() {
    let field = Field::new("pad");
    let pads = VirtualPads::of_kinds(&field.home, 1, "snes");
    let mapping = "030000001f08000001e4000010010000,Mine,a:b5,b:b4,leftx:a0~,lefty:a1,platform:Linux,";
    let launch = Pty::kitty(&field.home, &field.arguments(&[])).env("SDL_GAMECONTROLLERCONFIG", mapping);
    let _game = field.begin(launch.pads(&pads));
    pads.play(&format!("{} wait 400; {}", Make::of("snes").tap(0, 'L'), tap(0, 0x125)));
    assert_eq!(field.wait_for_trail(1, |trail| trail.contains('*')), "R*");
}

#[test]
#[ignore = "needs umockdev"]
fn pads_plugged_in_and_pulled_out_together_are_all_seen() {
    let home = Home::new();
    let pads = VirtualPads::of_kinds(&home, 1, "xbox,snes,arcade,dualsense,xbox");
    let mut game = Pty::kitty(&home, &["doctor"]).size(80, 50).pads(&pads).start();
    game.wait_for("pad 1");
    // The first pad holds fire throughout, so that the test does not end and a lost state would show.
    pads.play("0 press south");
    for _ in 0..3 {
        for (verb, count) in [("plug", 5), ("unplug", 1)] {
            pads.play(&format!("0 dpad up; 0 dpad none; 1 {verb}; 2 {verb}; 3 {verb}; 4 {verb}"));
            game.wait_for_screen("every change", |screen| {
                let text = screen.contents();
                text.matches("leap").count() == count && text.contains("[fire ]")
            });
        }
    }
    game.quit();
}

#[test]
#[ignore = "needs umockdev"]
fn doctor_says_where_each_mapping_came_from() {
    let home = Home::new();
    let pads = VirtualPads::of_kinds(&home, 3, "arcade,lights,switch-pro");
    let mut game = Pty::kitty(&home, &["doctor"]).size(80, 70).pads(&pads).start();
    game.wait_for("pad 3");
    pads.play(&tap(0, 0x128));
    game.wait_for("button 9");
    game.quit();
    let report = game.text().split_whitespace().collect::<Vec<_>>().join(" ");
    for words in [
        "model is unknown. Move: Stick. Fire: (1).",
        "set it up",
        "may not be a pad",
        "Fire: (B). Leap: (A).",
    ] {
        assert!(report.contains(words), "no {words:?} in {report}");
    }
}
