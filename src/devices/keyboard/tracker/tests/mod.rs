mod desktop;
mod layouts;

use std::sync::{Arc, Mutex, mpsc};

use super::*;
use crate::devices::keyboard::ModeChoice;
use crate::intent::Scheme;

struct Typing {
    tracker: Tracker,
    events: mpsc::Receiver<Stamped>,
    now: Instant,
    /// The keys that are really down, which a source can see.
    fingers: Arc<Mutex<Vec<Key>>>,
}

impl Typing {
    fn new(mode: ModeChoice) -> Self {
        let (send, events) = mpsc::channel();
        let settings = Settings { mode, ..crate::store::Settings::built_in().keyboard };
        let tracker =
            Tracker::new(TerminalId::LOCAL, &settings, Arc::new(move |event| send.send(event).unwrap()));
        Self { tracker, events, now: Instant::now(), fingers: Arc::default() }
    }

    fn holding() -> Self {
        let mut typing = Self::new(ModeChoice::Auto);
        typing.keys("+tab 50 -tab").inputs();
        typing
    }

    /// `+w` is a press, `*w` a repeat, `-w` a release and `w` a bare character. A number waits, in ms.
    fn keys(&mut self, script: &str) -> &mut Self {
        for word in script.split(' ') {
            if let Ok(ms) = word.parse() {
                self.now += Duration::from_millis(ms);
                continue;
            }
            let sign = ["+", "*", "-"].iter().position(|sign| word.starts_with(sign));
            let motion = sign.map_or(KeyMotion::Typed, |sign| {
                [KeyMotion::Press, KeyMotion::Repeat, KeyMotion::Release][sign]
            });
            let key = word[usize::from(sign.is_some())..].parse().unwrap_or(Key::Escape);
            self.report(TerminalReport::Key(KeyReport::new(key, motion)));
        }
        self
    }

    fn report(&mut self, report: TerminalReport) -> &mut Self {
        self.tracker.report(report, self.now);
        self
    }

    fn take(&mut self, describe: fn(DeviceEvent) -> Option<String>) -> String {
        self.events.try_iter().filter_map(|stamped| describe(stamped.event)).collect::<Vec<_>>().join(" ")
    }

    /// The inputs so far, with `w:` before those of the wasd player.
    fn inputs(&mut self) -> String {
        self.take(|event| {
            let (device, input) = event.input()?;
            let who = if device == Device::local_keys(KeySet::Wasd) { "w:" } else { "" };
            Some(match input {
                Input::Press(button) => format!("{who}+{button}"),
                Input::Release(button) => format!("{who}-{button}"),
                Input::Stroke(button, Scheme::Steer) => format!("{who}{button}"),
                Input::Stroke(button, Scheme::Step) => format!("{who}step:{button}"),
                Input::Held(buttons) => format!("{who}{:?}", buttons.iter().collect::<Vec<_>>()),
                other => format!("{who}{other:?}"),
            })
        })
    }

    fn menus(&mut self) -> String {
        self.take(|event| event.menu().map(|(_, action)| format!("{action:?}")))
    }
}

#[test]
fn it_steers_until_a_release_arrives_and_then_holds_what_is_down() {
    for choice in [ModeChoice::Auto, ModeChoice::Hold] {
        let mut typing = Typing::new(choice);
        assert_eq!(typing.keys("+right *right +d +up").inputs(), "right right w:right up");
        assert_eq!(typing.keys("50 -up").inputs(), "w:[Right] [Right]");
        assert_eq!(typing.keys("+up *up -up -right").inputs(), "+up -up -right");
        assert_eq!(typing.tracker.mode(typing.now), Mode::Hold);
    }
}

#[test]
fn one_press_is_one_event_with_all_of_its_meanings() {
    let mut typing = Typing::holding();
    let events: Vec<_> = typing.keys("+f").events.try_iter().map(|stamped| stamped.event).collect();
    let pressed = Some(Pressed::Key(KeyPress { key: 'f'.into(), typed: None, bound: true }));
    let fire = Press { pressed, ..Press::of_button(Device::local_keys(KeySet::Wasd), Button::Fire) };
    assert_eq!(events, [DeviceEvent::Press(fire)]);
}

#[test]
fn chosen_hold_takes_the_terminal_at_its_word() {
    let mut typing = Typing::new(ModeChoice::Hold);
    typing.report(TerminalReport::PromiseOfReleases).inputs();
    assert_eq!(typing.keys("+right *right +up -up").inputs(), "+right +up -up");
}

#[test]
fn chosen_steering_ignores_releases() {
    let mut typing = Typing::new(ModeChoice::Steer);
    assert_eq!(typing.keys("+right 50 -right +f *f -f").inputs(), "right w:fire w:fire");
    assert_eq!(typing.tracker.mode(typing.now), Mode::Strokes(Scheme::Steer));
}

#[test]
fn a_promise_of_releases_is_shown_only_until_it_is_broken() {
    let mut typing = Typing::new(ModeChoice::Auto);
    typing.report(TerminalReport::PromiseOfReleases);
    assert_eq!(typing.tracker.mode(typing.now), Mode::Hold);
    assert_eq!(typing.keys("+up 500 +up 500").inputs(), "up up");
    assert_eq!(typing.tracker.mode(typing.now), Mode::Strokes(Scheme::Steer));
}

#[test]
fn a_release_without_a_press_does_nothing() {
    assert_eq!(Typing::holding().keys("-enter -left -w").take(|event| Some(format!("{event:?}"))), "");
}

#[test]
fn a_button_with_two_keys_is_up_when_both_are() {
    assert_eq!(Typing::holding().keys("+. +enter -. -enter").inputs(), "+fire +fire -fire");
}

#[test]
fn text_that_has_no_release_is_a_tap() {
    assert_eq!(Typing::holding().keys("d").inputs(), "w:+right w:-right");
}

#[test]
fn shift_or_a_change_of_layout_never_leaves_a_key_stuck() {
    assert_eq!(Typing::holding().keys("+. -> +Ц -w").inputs(), "+fire -fire w:+up w:-up");
}

#[test]
fn a_label_beats_a_position_and_a_position_beats_nothing() {
    let mut typing = Typing::new(ModeChoice::Steer);
    for (label, typed, position, expected) in
        [('z', 'z', 'w', "w:up"), ('w', 'w', 'z', "w:up"), ('s', 's', 'd', "w:down"), ('7', '/', '7', "leap")]
    {
        let report = KeyReport {
            position: position.into(),
            typed: Some(typed),
            ..KeyReport::of_char(label, KeyMotion::Press)
        };
        assert_eq!(typing.report(TerminalReport::Key(report)).inputs(), expected, "{label}");
    }
}

#[test]
fn ctrl_c_and_ctrl_z_follow_the_label_or_else_the_place() {
    for (label, position, expected) in
        [('с', 'c', "Quit"), ('c', 'i', "Quit"), ('z', 'w', "Suspend"), ('w', 'z', "")]
    {
        let report = KeyReport {
            position: position.into(),
            control: true,
            ..KeyReport::of_char(label, KeyMotion::Press)
        };
        let signals =
            |event| matches!(event, DeviceEvent::Quit | DeviceEvent::Suspend).then(|| format!("{event:?}"));
        assert_eq!(Typing::holding().report(TerminalReport::Key(report)).take(signals), expected);
    }
}

#[test]
fn space_fires_only_for_a_player_who_is_alone() {
    let mut typing = Typing::holding();
    typing.tracker.set_lone_player(Some(KeySet::Wasd));
    typing.keys("+space").tracker.set_lone_player(None);
    assert_eq!(typing.keys("-space +space -space").inputs(), "w:+fire w:-fire");
    assert_eq!(typing.keys("+space").menus(), "Confirm");
}

#[test]
fn only_directions_repeat_in_menus() {
    let menus = Typing::holding().keys("+enter *enter +enter +esc *esc +g *g +down *down").menus();
    assert_eq!(menus, "Confirm Escape Back Move(Down) Move(Down)");
}

#[test]
fn losing_focus_releases_everything_and_the_next_press_is_new() {
    let mut typing = Typing::holding();
    assert_eq!(
        typing.keys("+left").report(TerminalReport::FocusLost).inputs(),
        "+left w:ReleaseAll ReleaseAll"
    );
    assert_eq!(typing.keys("+left -left").inputs(), "+left -left");
}

#[test]
fn after_a_pause_a_held_direction_walks_on_and_a_held_enter_does_not_fire() {
    let mut typing = Typing::holding();
    let now = typing.now;
    typing.keys("+left +enter +up").tracker.forget_held(now);
    typing.inputs();
    assert_eq!(typing.keys("*enter *left *left -enter -left +up").inputs(), "+left -left +up");
}

#[test]
fn step_is_a_choice_and_a_fallback_that_gives_way_to_releases() {
    assert_eq!(Typing::new(ModeChoice::Step).keys("+up *up 50 -up +up").inputs(), "step:up step:up step:up");
    let mut typing = Typing::new(ModeChoice::Auto);
    typing
        .tracker
        .reconfigure(&Settings { fallback: Scheme::Step, ..typing.tracker.settings.clone() }, typing.now);
    typing.inputs();
    assert_eq!(typing.tracker.mode(typing.now).to_string(), "step");
    assert_eq!(typing.keys("+up 50 -up +up").inputs(), "step:up w:[] [] +up");
}

#[test]
fn a_release_that_comes_with_its_press_proves_nothing() {
    let mut typing = Typing::new(ModeChoice::Auto);
    // The first is the other half of the Enter that launched the game.
    assert_eq!(typing.keys("-enter 900 +right -right 500 +right 2 -right").inputs(), "right right");
    assert_eq!(typing.tracker.mode(typing.now), Mode::Strokes(Scheme::Steer));
}

#[test]
fn a_promised_release_counts_though_a_slow_link_brings_it_with_its_press() {
    let mut typing = Typing::new(ModeChoice::Auto);
    assert_eq!(
        typing.report(TerminalReport::PromiseOfReleases).keys("+up -up +up").inputs(),
        "up w:[] [] +up"
    );
}

#[test]
fn a_paste_is_one_line_of_text_and_no_press() {
    let mut typing = Typing::holding();
    typing.report(TerminalReport::Paste("wasd\r\x03\x1b[Afg".into()));
    let events: Vec<_> = typing.events.try_iter().map(|stamped| stamped.event).collect();
    assert_eq!(events, [DeviceEvent::Paste("wasd [Afg".into())]);
}
