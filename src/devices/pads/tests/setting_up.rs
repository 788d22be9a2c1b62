use super::makes::{UNKNOWN, arcade, console_pad};
use super::{DEFAULTS, Plugged, device};
use crate::devices::DeviceEvent;
use crate::devices::pads::{Settings, SetupProgress, SetupStep, check_setup};

/// Gives the set-up all that the pad has sent. Returns the steps that already had a control.
fn feed(setup: &mut SetupProgress, pad: &mut Plugged) -> Vec<SetupStep> {
    let take = |event| if let DeviceEvent::Pad(_, event) = event { setup.take(event).err() } else { None };
    pad.events().into_iter().filter_map(take).collect()
}

/// Sets the pad up with what it has sent, and plugs it in again.
fn set_up(pad: &mut Plugged, settings: &mut Settings) -> Plugged {
    let mut setup = SetupProgress::new(pad.layout.clone());
    assert_eq!((feed(&mut setup, pad), setup.step()), (vec![], None));
    setup.store(settings);
    assert_eq!(check_setup(settings.setups.last().unwrap()), Ok(()));
    Plugged::with(pad.layout.model.hardware.clone(), "", settings)
}

#[test]
fn a_stick_wired_sideways_is_mended_and_a_second_set_up_replaces_the_first() {
    let mut settings = DEFAULTS.clone();
    for (fire, leap, label) in [(0x126, 0x120, "(7)"), (0x121, 0x12b, "(2)")] {
        let wiring = |pad: &mut Plugged| {
            pad.abs(0, &[255, 127, 127, 0, 127])
                .abs(1, &[255, 127, 127, 0, 127])
                .tap(fire)
                .tap(leap)
                .tap(0x128);
        };
        let mut pad = Plugged::new(arcade());
        wiring(&mut pad);
        let mut pad = set_up(&mut pad, &mut settings);
        wiring(&mut pad);
        assert_eq!(
            pad.played(),
            "+up -up +down -down +left -left +right -right +fire -fire +leap -leap pause"
        );
        assert_eq!((pad.layout.labels.fire, settings.setups.len()), (label, 1));
        assert_eq!(pad.abs(0x10, &[1, 0]).played(), "+right -right");
    }
}

#[test]
fn a_stuck_axis_is_not_learned_and_no_longer_walks() {
    let mut pad = Plugged::new(device("Stick, with a comma", UNKNOWN, 0x120..0x12c, &[0, 1]));
    pad.abs(0, &[0]);
    // Up is asked for twice, since the stuck axis was pushed first. Fire answers for pause.
    for button in [0x124, 0x124, 0x125, 0x126, 0x127, 0x120, 0x121, 0x120] {
        pad.tap(button);
    }
    let mut pad = set_up(&mut pad, &mut DEFAULTS.clone());
    assert_eq!(pad.abs(0, &[0]).tap(0x126).played(), "+left -left");
    assert_eq!(pad.key(0x120, true).key(0x121, true).ms(1000).played(), "+fire +leap pause");
}

#[test]
fn triggers_are_learned_at_their_far_end_and_buttons_keep_their_labels() {
    let mut pad =
        Plugged::new(console_pad("DualSense Wireless Controller", "030000004c050000e60c000011810000"));
    let pull = [3, 128, 255, 128, 0];
    pad.abs(0x11, &[-1, 0, 1, 0]).abs(0x10, &[-1, 0, 1, 0]).abs(5, &pull).tap(0x134).tap(0x13b);
    let mut pad = set_up(&mut pad, &mut DEFAULTS.clone());
    assert_eq!(pad.abs(5, &pull).tap(0x134).abs(0, &[200]).played(), "+fire -fire +leap -leap +right");
    assert_eq!([pad.layout.labels.fire, pad.layout.labels.leap], ["R2", "Square"]);
}

#[test]
fn a_brushed_direction_is_passed_over_and_a_control_cannot_answer_twice() {
    let mut pad = Plugged::new(arcade());
    let mut setup = SetupProgress::new(pad.layout.clone());
    pad.abs(0x11, &[-1]).abs(0x10, &[1, 0]).abs(0x11, &[0, -1, 0]);
    assert_eq!((feed(&mut setup, &mut pad), setup.step()), (vec![SetupStep::Up], Some(SetupStep::Down)));
}
