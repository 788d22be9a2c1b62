//! The filters that clean presses.

use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use crate::devices::pads::pad::Pad;
use crate::devices::pads::stick::Tilt;
use crate::devices::pads::{PadButton, PadId, Settings};
use crate::devices::{DeviceEvent, Stamped, ticks};
use crate::intent::Button::{Down, Left, Right, Up};
use crate::intent::{Button, Buttons, Input, Stick};

const MOMENT: Duration = Duration::from_micros(1);

struct Thumb {
    pad: Pad,
    settings: Settings,
    events: mpsc::Receiver<Stamped>,
    now: Instant,
}

impl Thumb {
    fn new() -> Self {
        let ((send, events), now) = (mpsc::channel(), Instant::now());
        let pad = Pad::connected(PadId(0), Arc::new(move |event| send.send(event).unwrap()), now);
        Self { pad, settings: crate::store::Settings::built_in().pads, events, now }
    }

    /// Degrees run from right toward up.
    fn stick(&mut self, degrees: f32, radius: f32) -> &mut Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        self.pad.moved(Buttons::NONE, Tilt { x: cos * radius, y: -sin * radius }, self.now, &self.settings);
        self
    }

    fn dpad(&mut self, closed: &[Button]) -> &mut Self {
        self.pad.moved(closed.iter().copied().collect(), Tilt::default(), self.now, &self.settings);
        self
    }

    fn press(&mut self, button: PadButton) -> &mut Self {
        self.pad.pressed(button, PadButton::South, self.now, &self.settings);
        self
    }

    /// Wakes the pad only when it asked to be, as the reading thread does.
    fn wait(&mut self, time: Duration) -> &mut Self {
        self.now += time;
        while let Some(deadline) = self.pad.deadline(&self.settings).filter(|&at| at <= self.now) {
            self.pad.settle(deadline, &self.settings);
        }
        self
    }

    fn ms(&mut self, ms: u64) -> &mut Self {
        self.wait(Duration::from_millis(ms))
    }

    fn take<T>(&mut self, pick: fn(DeviceEvent) -> Option<T>) -> Vec<T> {
        self.events.try_iter().filter_map(|stamped| pick(stamped.event)).collect()
    }

    fn presses(&mut self) -> String {
        let words = self.take(|event| match event.input()?.1 {
            Input::Press(button) => Some(format!("+{button}")),
            Input::Release(button) => Some(format!("-{button}")),
            _ => None,
        });
        words.join(" ")
    }

    fn menus(&mut self) -> String {
        self.take(|event| event.menu().map(|(_, action)| format!("{action:?}"))).join(" ")
    }
}

#[test]
fn a_stick_trembling_on_a_threshold_presses_once() {
    let mut thumb = Thumb::new();
    assert_eq!(thumb.stick(90.0, 0.49).presses(), "");
    for radius in [0.51, 0.45, 0.55, 0.36, 0.6] {
        thumb.stick(90.0, radius).ms(8);
    }
    assert_eq!(thumb.presses(), "+up");
    assert_eq!(thumb.stick(90.0, 0.34).stick(90.0, 0.49).presses(), "-up");
}

#[test]
fn a_thumb_wobbling_on_any_diagonal_holds_one_direction() {
    for (diagonal, first, second) in
        [(45.0, Right, Up), (135.0, Up, Left), (225.0, Left, Down), (315.0, Down, Right)]
    {
        let mut thumb = Thumb::new();
        for wobble in [-3.0, 8.0, -10.0, 14.9, 0.0] {
            thumb.stick(diagonal + wobble, 0.9).ms(30);
        }
        assert_eq!(thumb.presses(), format!("+{first}"));
        assert_eq!(
            thumb.stick(diagonal + 15.1, 0.9).stick(diagonal - 14.9, 0.9).presses(),
            format!("-{first} +{second}")
        );
    }
}

#[test]
fn a_stick_that_springs_past_the_centre_presses_nothing() {
    for passes_centre in [true, false] {
        // Held as Right, but it springs toward Down.
        for angle in [0.0, 55.0] {
            let mut thumb = Thumb::new();
            thumb.stick(0.0, 1.0).stick(angle, 1.0).ms(80);
            if passes_centre {
                thumb.stick(angle, 0.1).ms(8);
            }
            thumb.stick(angle + 180.0, 0.7).ms(40).stick(angle, 0.2).ms(500);
            assert_eq!(thumb.presses(), "+right -right");
        }
    }
}

#[test]
fn a_swing_is_the_spring_up_to_the_last_moment_of_the_window() {
    for (after, expected) in [(ticks(4) - MOMENT, "+right -right"), (ticks(4), "+right -right +left -left")] {
        let mut thumb = Thumb::new();
        thumb.stick(0.0, 1.0).ms(80).stick(0.0, 0.0).wait(after).stick(180.0, 0.7).ms(20).stick(0.0, 0.0);
        assert_eq!(thumb.ms(200).presses(), expected);
    }
}

#[test]
fn a_real_reversal_is_believed_when_the_window_ends_and_a_turn_at_once() {
    let mut thumb = Thumb::new();
    thumb.stick(0.0, 1.0).ms(80).stick(0.0, 0.0).ms(30).stick(180.0, 1.0);
    assert_eq!(thumb.wait(ticks(4) - Duration::from_millis(30) - MOMENT).presses(), "+right -right");
    assert_eq!(thumb.wait(MOMENT).presses(), "+left");
    assert_eq!(thumb.stick(0.0, 0.0).stick(90.0, 0.6).presses(), "-left +up");
}

#[test]
fn a_dpad_rolled_through_a_third_direction_makes_no_step_there() {
    for (through, expected) in
        [(ticks(2) - MOMENT, "+right -right +left"), (ticks(2), "+right -right +up -up +left")]
    {
        let mut thumb = Thumb::new();
        thumb.dpad(&[Right]).ms(200).dpad(&[Right, Up]).ms(5).dpad(&[Up]);
        thumb.wait(through - Duration::from_millis(5)).dpad(&[Left]).ms(200);
        assert_eq!(thumb.presses(), expected);
    }
}

#[test]
fn a_dpad_rocked_to_the_side_and_straight_back_is_a_tap_however_quick() {
    for ms in [1, 10, 30] {
        let mut thumb = Thumb::new();
        thumb.dpad(&[Right]).ms(200).dpad(&[Up]).ms(ms).dpad(&[Right]).ms(200);
        assert_eq!(thumb.presses(), "+right -right +up +right -up", "{ms} ms");
    }
    let mut thumb = Thumb::new();
    thumb.dpad(&[Right]).ms(200).dpad(&[Up]).ms(10).dpad(&[Right, Up]).ms(5).dpad(&[Right]).ms(200);
    assert_eq!(thumb.presses(), "+right -right +right +up -up");
}

#[test]
fn a_dpad_brushed_while_landing_or_leaving_makes_no_step() {
    let mut thumb = Thumb::new();
    thumb.dpad(&[Right, Up]).ms(10).dpad(&[Right]).ms(200).dpad(&[Right, Down]).ms(10).dpad(&[]).ms(200);
    thumb.dpad(&[Left]).ms(5).dpad(&[Left, Up]).ms(10).dpad(&[Left]).ms(200);
    assert_eq!(thumb.presses(), "+right -right +left");
}

#[test]
fn every_lane_tap_on_a_dpad_is_served_once_however_short() {
    for ms in 0..120 {
        let mut thumb = Thumb::new();
        thumb.dpad(&[Right]).ms(200).dpad(&[Right, Up]).ms(ms).dpad(&[Right]).ms(200);
        assert_eq!(thumb.presses(), "+right +up -up", "{ms} ms");
        assert_eq!(thumb.dpad(&[]).ms(200).dpad(&[Down]).presses(), "-right +down");
    }
}

#[test]
fn a_drone_gets_the_angle_and_no_noise() {
    let mut thumb = Thumb::new();
    thumb.stick(10.0, 0.15).stick(90.0, 1.0).stick(90.2, 0.99).stick(30.0, 1.0).stick(0.0, 0.1);
    let sticks =
        thumb.take(|event| if let DeviceEvent::Input(_, Input::Stick(at)) = event { Some(at) } else { None });
    assert_eq!(sticks, [Stick { x: 0, y: -127 }, Stick { x: 112, y: -64 }, Stick::CENTRE]);
}

#[test]
fn menus_work_whatever_is_bound_and_only_directions_repeat() {
    let mut thumb = Thumb::new();
    (thumb.settings.fire, thumb.settings.leap) =
        (vec![PadButton::East, PadButton::West], vec![PadButton::South]);
    thumb.press(PadButton::South).press(PadButton::East).pad.released(PadButton::East, Instant::now());
    thumb.press(PadButton::West).press(PadButton::Start);
    assert_eq!(thumb.press(PadButton::North).ms(1000).menus(), "Confirm Back Confirm Start");
    assert_eq!(thumb.dpad(&[Down]).ms(520).dpad(&[]).ms(1000).menus(), "Move(Down) Move(Down) Move(Down)");
}

#[test]
fn a_button_is_released_as_it_was_bound_when_the_last_of_its_kind_is_up() {
    let mut thumb = Thumb::new();
    thumb.press(PadButton::South).press(PadButton::RightTrigger).settings.fire.clear();
    thumb.pad.released(PadButton::South, thumb.now);
    assert_eq!(thumb.presses(), "+fire +fire");
    thumb.pad.released(PadButton::RightTrigger, thumb.now);
    assert_eq!(thumb.presses(), "-fire");
}

#[test]
fn a_button_with_two_uses_names_both() {
    let mut settings = Thumb::new().settings;
    assert_eq!(settings.check(), Ok(()));
    settings.pause.push(PadButton::East);
    assert!(
        settings
            .check()
            .unwrap_err()
            .to_string()
            .contains("\"east\" is bound twice, to pads.leap and to pads.pause")
    );
}
