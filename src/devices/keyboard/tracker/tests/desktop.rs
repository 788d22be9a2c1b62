//! Releases that the desktop sees.

use super::*;
use crate::devices::keyboard::desktop::KeySource;
use crate::devices::keyboard::desktop::watcher::WatchDuty;

/// A source that knows no layout, and sees the keys in the list by their US names.
struct Keys(Arc<Mutex<Vec<Key>>>);

fn code(key: Key) -> u16 {
    key.name().bytes().fold(0, |code: u16, byte| code.wrapping_mul(31).wrapping_add(byte.into()))
}

impl KeySource for Keys {
    fn name(&self) -> &'static str {
        "keys"
    }

    fn is_likely(&self) -> bool {
        true
    }

    fn codes(&mut self, report: &KeyReport) -> Vec<u16> {
        assert_ne!(report.key, Key::Char('p'), "asked about a key that the game does not use");
        report.places().into_iter().map(Key::Char).chain([report.key]).map(code).collect()
    }

    fn is_down(&mut self, wanted: u16) -> Option<bool> {
        Some(self.0.lock().unwrap().iter().any(|&key| code(key) == wanted))
    }
}

impl Typing {
    fn with_source(choice: ModeChoice) -> Self {
        let mut typing = Self::new(choice);
        typing.tracker.add_source(Box::new(Keys(Arc::clone(&typing.fingers))));
        typing
    }

    /// With a source that has seen a press.
    fn on_desktop() -> Self {
        let mut typing = Self::with_source(ModeChoice::Auto);
        typing.really_down(&[Key::Enter]).keys("enter").really_down(&[]).keys("1000").inputs();
        typing
    }

    fn really_down(&mut self, keys: &[Key]) -> &mut Self {
        *self.fingers.lock().unwrap() = keys.to_vec();
        self.tracker.look_for_releases(self.now);
        self
    }
}

#[test]
fn a_held_key_outlasts_the_end_of_its_repeats() {
    let mut typing = Typing::on_desktop();
    assert_eq!(typing.really_down(&[Key::Right]).keys("+right 660 +right 40 +right").inputs(), "+right");
    assert_eq!(typing.really_down(&[Key::Right, Key::Up]).keys("+up 50").inputs(), "+up");
    assert_eq!(typing.really_down(&[Key::Right]).keys("2000").inputs(), "-up");
    assert_eq!(typing.tracker.duty(), WatchDuty::Watch);
    assert_eq!(typing.really_down(&[]).inputs(), "-right");
    assert_eq!(typing.tracker.duty(), WatchDuty::Wait);
}

#[test]
fn a_source_is_expected_at_once_and_trusted_only_when_it_has_seen_a_press() {
    for choice in [ModeChoice::Auto, ModeChoice::Desktop, ModeChoice::X11] {
        let mut typing = Typing::with_source(choice);
        assert_eq!(typing.tracker.mode(typing.now), Mode::Desktop);
        assert_eq!(typing.keys("+up").inputs(), "up");
        assert_eq!(
            (typing.tracker.mode(typing.now).scheme(), typing.tracker.duty()),
            (Some(Scheme::Steer), WatchDuty::Search)
        );
        assert_eq!(typing.really_down(&[Key::Down]).keys("+down").inputs(), "w:[] [] +down");
    }
}

#[test]
fn a_blind_source_does_not_hide_one_that_sees() {
    let mut typing = Typing::new(ModeChoice::Auto);
    typing.tracker.add_source(Box::new(Keys(Arc::default())));
    typing.tracker.add_source(Box::new(Keys(Arc::clone(&typing.fingers))));
    assert_eq!(typing.really_down(&[Key::Up]).keys("+up").really_down(&[Key::Up]).inputs(), "w:[] [] +up");
}

#[test]
fn a_repeat_that_arrives_after_the_release_is_no_step() {
    let mut typing = Typing::on_desktop();
    typing.really_down(&[Key::Right]).keys("+right 700").really_down(&[]);
    assert_eq!(typing.keys("10 +right").inputs(), "+right -right");
}

#[test]
fn two_taps_delivered_together_are_two_taps() {
    assert_eq!(Typing::on_desktop().really_down(&[Key::Up]).keys("+up 1 +up").inputs(), "+up -up +up");
}

#[test]
fn three_unseen_presses_fall_back_and_a_seen_one_returns() {
    let mut typing = Typing::on_desktop();
    assert_eq!(typing.keys("+up esc esc +up").inputs(), "+up -up +up -up");
    assert_eq!(typing.tracker.mode(typing.now), Mode::Desktop);
    assert_eq!(typing.keys("+up +left").inputs(), "w:[] [] up left");
    assert_eq!(typing.really_down(&[Key::Down]).keys("+down").inputs(), "w:[] [] +down");
}

#[test]
fn taps_too_quick_to_see_do_not_end_a_walk_that_is_seen() {
    let mut typing = Typing::on_desktop();
    typing.really_down(&[Key::Right]).keys("+right").inputs();
    assert_eq!(typing.keys("+up 300 +up 300 +up 300 +up").inputs(), ["+up -up"; 4].join(" "));
}

#[test]
fn a_key_that_the_game_does_not_use_is_never_asked_about_and_no_key_presses_itself() {
    let mut typing = Typing::on_desktop();
    assert_eq!(typing.really_down(&[Key::Char('p'), Key::Up]).keys("p").inputs(), "");
    assert_eq!(typing.tracker.duty(), WatchDuty::Wait);
}

#[test]
fn each_letter_finds_its_own_key_on_colemak() {
    // Colemak types S with the key in the place of D, and D with the one in the place of G.
    let (s, d) = (Key::Char('d'), Key::Char('g'));
    let mut typing = Typing::on_desktop();
    typing.really_down(&[s]).keys("s").really_down(&[s, d]).keys("d");
    assert_eq!(typing.really_down(&[d]).inputs(), "w:+down w:+right w:-down");
}

#[test]
fn a_held_esc_pauses_once() {
    let mut typing = Typing::on_desktop();
    let now = typing.now;
    typing.really_down(&[Key::Escape]).keys("esc").tracker.forget_held(now);
    assert_eq!(typing.keys("660 esc 40 esc").menus(), "Escape");
}

#[test]
fn a_made_up_release_does_not_let_go_of_a_key_that_the_desktop_sees() {
    let mut typing = Typing::on_desktop();
    typing.really_down(&[Key::Right]).keys("+right -right 500 +right -right 33 +right -right");
    assert_eq!(typing.inputs(), "+right");
    assert_eq!(typing.really_down(&[]).inputs(), "-right");
}

#[test]
fn a_terminal_that_reports_releases_takes_over_without_a_stumble_and_the_sources_close() {
    let mut typing = Typing::on_desktop();
    typing.really_down(&[Key::Right, Key::Up]).keys("+right +up 50 -up");
    assert_eq!((typing.tracker.mode(typing.now), typing.tracker.duty()), (Mode::Hold, WatchDuty::Close));
    typing.tracker.close_sources();
    assert_eq!(typing.really_down(&[Key::Right]).inputs(), "+right +up -up");
    assert_eq!(typing.keys("-right").inputs(), "-right");
}
