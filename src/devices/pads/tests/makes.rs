//! Pads of many makes. Their lists of controls are rebuilt from public reports, not read from hardware.

use std::time::{Duration, Instant};

use super::{DEFAULTS, Plugged, device};
use crate::devices::MenuAction::{Back, Confirm};
use crate::devices::pads::hardware::{Hardware, System, linux_axis};
use crate::devices::pads::model::MappingOrigin;
use crate::devices::pads::reader::FirstScan;
use crate::devices::pads::{PadButton, Settings};

pub const UNKNOWN: &str = "03000000addeefbe0000000010010000";
const SNES: &str = "030000001f08000001e4000010010000";
const X: u32 = 0;
const Y: u32 = 1;
const HAT_X: u32 = 0x10;
const HAT_Y: u32 = 0x11;

fn snes() -> Hardware {
    device("USB gamepad", SNES, 0x120..0x12a, &[X, Y])
}

pub fn arcade() -> Hardware {
    let axes = [X, Y, 2, 5, HAT_X, HAT_Y];
    device("Generic USB Joystick", "03000000790000000600000010010000", 0x120..0x12c, &axes)
}

/// With the controls that Linux's drivers for Sony's and Nintendo's pads declare.
pub fn console_pad(name: &str, guid: &str) -> Hardware {
    let has_capture = name.contains("Nintendo");
    let buttons = (0x130..0x13f).filter(|&code| code != 0x132 && (code != 0x135 || has_capture));
    let axes: &[u32] =
        if has_capture { &[X, Y, 3, 4, HAT_X, HAT_Y] } else { &[X, Y, 2, 3, 4, 5, HAT_X, HAT_Y] };
    device(name, guid, buttons, axes)
}

#[test]
fn a_dpad_on_half_axes_goes_left_and_up_and_stops() {
    let mut pad = Plugged::new(snes());
    assert_eq!(pad.abs(X, &[0, 127]).abs(Y, &[0, 127]).ms(1000).played(), "+left -left +up -up");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux's codes and mappings")]
fn an_unknown_stick_plays_at_once_and_every_main_button_joins_or_leaps() {
    let mut pad = Plugged::new(arcade());
    assert_eq!(pad.layout.origin, MappingOrigin::Guess);
    assert_eq!(pad.abs(X, &[255, 127]).abs(HAT_Y, &[1, 0]).played(), "+right -right +down -down");
    let played = [0x120, 0x121, 0x122, 0x123, 0x129].map(|button| pad.tap(button).played());
    assert_eq!(played, ["+fire -fire", "+leap -leap", "+fire -fire", "+fire -fire", "pause"]);
    assert_eq!([pad.layout.labels.fire, pad.layout.labels.leap], ["(1)", "(2)"]);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux's codes and mappings")]
fn a_stick_of_switches_serves_a_tap_made_on_the_diagonal() {
    let mut pad = Plugged::new(arcade());
    assert_eq!(
        pad.abs(X, &[255]).abs(Y, &[0, 128]).abs(Y, &[255, 128]).played(),
        "+right +up -up +down -down"
    );
    // An analogue stick on the same axes shows itself on the way out, and holds one direction.
    let mut pad = Plugged::new(arcade());
    assert_eq!(pad.abs(X, &[160, 255]).abs(Y, &[90, 0, 128]).played(), "+right");
}

#[test]
fn a_pad_with_two_buttons_pauses_by_holding_both_while_it_stands() {
    let mut pad = Plugged::new(device("Stick", UNKNOWN, [0x100, 0x101], &[X, Y]));
    assert_eq!(pad.layout.labels.pause, "Hold 2 buttons");
    assert_eq!(pad.key(0x100, true).key(0x101, true).ms(900).played(), "+fire +leap");
    assert_eq!(pad.ms(100).played(), "pause");
    assert_eq!(pad.ms(2000).played(), "set-up");
    assert_eq!(pad.key(0x101, false).abs(X, &[0]).key(0x101, true).ms(2000).played(), "-leap +left +leap");
}

#[test]
fn a_known_pad_never_pauses_on_fire_and_leap() {
    assert_eq!(Plugged::new(snes()).key(0x122, true).key(0x121, true).ms(2000).played(), "+fire +leap");
}

#[test]
fn an_action_whose_buttons_the_pad_lacks_gets_a_spare_one() {
    let settings = Settings { fire: vec![PadButton::RightTrigger], ..DEFAULTS.clone() };
    assert_eq!(Plugged::with(snes(), "", &settings).tap(0x122).played(), "+fire -fire");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux's codes and mappings")]
fn single_joy_cons_play_sideways_over_either_bus() {
    let left = [0x135, 0x136, 0x137, 0x138, 0x139, 0x13a, 0x13d, 0x220, 0x221, 0x222, 0x223];
    let right = [0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x138, 0x139, 0x13b, 0x13c, 0x13e];
    for (bus, version) in [("05", "0180"), ("03", "1181")] {
        let guid = |product: &str| format!("{bus}0000007e050000{product}200000{version}0000");
        // Its top points left, so pushing toward its own right edge is up.
        let mut pad = Plugged::new(device("Joy-Con (L)", &guid("06"), left, &[X, Y]));
        pad.abs(X, &[255, 127]).abs(Y, &[0, 127]).tap(0x222).tap(0x221).tap(0x13a);
        assert_eq!(pad.played(), "+up -up +left -left +fire -fire +leap -leap pause");
        let mut pad = Plugged::new(device("Joy-Con (R)", &guid("07"), right, &[3, 4]));
        pad.abs(3, &[255, 127]).abs(4, &[0, 127]).tap(0x131).tap(0x133).tap(0x13b);
        assert_eq!(pad.played(), "+down -down +right -right +fire -fire +leap -leap pause");
        assert_eq!([pad.layout.labels.fire, pad.layout.labels.of(PadButton::Start)], ["(A)", "(+)"]);
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux's codes and mappings")]
fn prompts_and_menus_follow_the_maker() {
    for (name, guid, labels, menus) in [
        (
            "Nintendo Switch Pro Controller",
            "050000007e0500000920000001800000",
            ["(B)", "(A)", "(A)", "(B)", "(+)"],
            [Back, Confirm],
        ),
        (
            "DualSense Wireless Controller",
            "030000004c050000e60c000011810000",
            ["Cross", "Circle", "Cross", "Circle", "Options"],
            [Confirm, Back],
        ),
        ("A new pad", UNKNOWN, ["(A)", "(B)", "(A)", "(B)", "Start"], [Confirm, Back]),
    ] {
        let mut pad = Plugged::new(console_pad(name, guid));
        let shown = pad.layout.labels;
        assert_eq!([shown.fire, shown.leap, shown.confirm, shown.back, shown.pause], labels);
        assert_eq!(pad.tap(0x130).tap(0x131).menus(), menus);
        assert_eq!(pad.tap(0x130).tap(0x131).played(), "+fire -fire +leap -leap");
    }
}

#[test]
fn back_and_confirm_held_together_choose_nothing() {
    let mut pad = Plugged::new(arcade());
    assert_eq!(pad.key(0x121, true).tap(0x120).key(0x121, false).tap(0x120).menus(), [Back, Confirm]);
}

#[test]
fn xinput_has_up_at_the_top_of_its_axis() {
    use gilrs_core::native_ev_codes::*;
    let mut hardware = device("Xbox Controller", &"0".repeat(32), [], &[X, Y, 3, 4]);
    hardware.system = System::Windows;
    hardware.buttons = [BTN_SOUTH, BTN_EAST, BTN_START].map(|code| code.into_u32()).into();
    for (axis, code) in hardware.axes.iter_mut().zip([AXIS_LSTICKX, AXIS_LSTICKY, AXIS_RT2, AXIS_LT2]) {
        axis.code = code.into_u32();
    }
    let mut pad = Plugged::new(hardware);
    for (code, value) in [(AXIS_LSTICKY, 240), (AXIS_RT2, 100), (AXIS_RT2, 0)] {
        pad.read(super::Reading::Axis(code.into_u32(), value));
    }
    assert_eq!((pad.played().as_str(), pad.layout.origin), ("+up +fire -fire", MappingOrigin::Driver));
}

#[test]
fn a_lighting_controller_does_not_walk() {
    let mut lights = Plugged::new(device("LED Controller", UNKNOWN, 0x120..0x126, &Vec::from_iter(0..11)));
    assert!(lights.layout.is_doubtful());
    assert_eq!(lights.abs(X, &[0, 9]).abs(Y, &[255]).played(), "");
    assert_eq!(lights.tap(0x120).abs(X, &[0]).played(), "+fire -fire +left");
}

#[test]
fn the_environment_outranks_the_database_and_its_last_line_for_this_system_wins() {
    let line = |fields: &str| format!("{SNES},Mine,dpleft:+a0,dpright:-a0,dpup:-a1,dpdown:+a1,{fields}\n");
    let lines = [line("a:b3,b:b1"), line("a:b0,b:b7,x:nonsense,"), line("a:b4,b:b5,platform:Windows,")];
    let mut pad = Plugged::under_environment(snes(), &format!("# Mine\nrubbish\n{}", lines.concat()));
    assert_eq!((pad.layout.origin, pad.layout.model.name.as_str()), (MappingOrigin::Environment, "Mine"));
    assert_eq!(pad.abs(X, &[0, 127]).tap(0x120).tap(0x127).played(), "+right -right +fire -fire +leap -leap");
}

#[test]
fn controls_are_numbered_as_sdl_numbers_them() {
    // Codes below the joystick's come last, and a hat's are not counted among the axes.
    let hardware = device("Odd", UNKNOWN, [0x100, 0x130, 0x9e], &[X, Y, HAT_X, HAT_Y, 0x12, 0x13, 0x28]);
    let line = format!("{UNKNOWN},Odd,a:b0,b:b1,start:b2,leftx:a2,lefty:a1,dpup:h1.1");
    let mut pad = Plugged::under_environment(hardware.clone(), &line);
    pad.tap(0x130).tap(0x9e).tap(0x100).abs(0x28, &[0, 127]).abs(0x13, &[-1, 0]);
    assert_eq!(pad.played(), "+fire -fire +leap -leap pause +left -left +up -up");
    // A touch pad on a hat's codes is two axes.
    let mut touch = hardware;
    touch.axes.iter_mut().filter(|axis| axis.code >= linux_axis(HAT_X)).for_each(|axis| axis.max = 999);
    let mut pad = Plugged::under_environment(touch, &format!("{UNKNOWN},Odd,a:b0,b:b1,leftx:a2,lefty:a3"));
    assert_eq!(pad.abs(HAT_X, &[999]).played(), "+right");
}

#[test]
fn the_first_scan_on_macos_lasts_until_pads_stop_coming() {
    let (start, ms) = (Instant::now(), Duration::from_millis);
    assert_eq!(FirstScan::new(System::Linux, start).ends, start);
    let mut scan = FirstScan::new(System::MacOs, start);
    assert_eq!(scan.ends, start + ms(500));
    scan.found_one(start + ms(400));
    assert_eq!(scan.ends, start + ms(900));
}
