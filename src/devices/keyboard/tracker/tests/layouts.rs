//! Layouts that rename a key or move it, and input methods.

use super::*;

impl Typing {
    /// A key that the terminal names by what it types with Shift down.
    fn shifted(&mut self, c: char, motion: KeyMotion) -> &mut Self {
        self.report(TerminalReport::Key(KeyReport { named_by_shift: true, ..KeyReport::of_char(c, motion) }))
    }

    fn advice(&mut self) -> String {
        self.take(|event| if let DeviceEvent::KeyAdvice(advice) = event { Some(advice) } else { None })
    }

    fn for_wasd() -> Self {
        let mut typing = Self::holding();
        typing.tracker.set_lone_player(Some(KeySet::Wasd));
        typing
    }
}

#[test]
fn a_key_typed_with_shift_comes_up_under_its_other_name() {
    // AZERTY's full stop and slash, the German slash, and a terminal that repeats under the new name.
    for (typed, rest, button) in
        [('.', "-;", "fire"), ('/', "-:", "leap"), ('/', "-7", "leap"), ('.', "+; -;", "fire")]
    {
        let mut typing = Typing::holding();
        typing.keys("+d +right").inputs();
        assert_eq!(
            typing.shifted(typed, KeyMotion::Press).keys(rest).inputs(),
            format!("+{button} -{button}")
        );
    }
}

#[test]
fn a_key_comes_up_under_another_name_when_shift_went_down_meanwhile() {
    // A German full stop is a colon with Shift, and Thai has another letter on each key.
    assert_eq!(Typing::holding().keys("+.").shifted(':', KeyMotion::Release).inputs(), "+fire -fire");
    assert_eq!(Typing::holding().keys("+ก").shifted('ฏ', KeyMotion::Release).inputs(), "w:+right w:-right");
}

#[test]
fn the_release_of_another_key_lets_go_of_nothing() {
    let mut typing = Typing::holding();
    typing.keys("+. +в +w").inputs();
    assert_eq!(typing.keys("+, -, -x -left").shifted('X', KeyMotion::Release).inputs(), "");
}

#[test]
fn azerty_without_places_is_told_what_to_rebind() {
    let mut typing = Typing::for_wasd();
    assert_eq!(typing.keys("+z").advice(), "Z is not bound. On AZERTY, open Options and bind it to up.");
    assert_eq!(typing.keys("q").advice(), "Q is not bound. On AZERTY, open Options and bind it to left.");
}

#[test]
fn a_slip_of_the_finger_or_a_player_on_the_arrows_is_told_nothing() {
    let mut typing = Typing::for_wasd();
    assert_eq!(typing.keys("w q a z q w x q z").advice(), "");
    assert!(typing.keys("z").advice().contains("AZERTY"));
    assert_eq!(Typing::holding().keys("z q წ").advice(), "");
}

#[test]
fn text_from_an_input_method_plays_where_it_is_bound_and_else_says_to_switch_it_off() {
    let composed = |text: &str| TerminalReport::Composed(text.into());
    assert_eq!(Typing::holding().report(composed("dｆ")).inputs(), "w:+right w:-right w:+fire w:-fire");
    assert!(Typing::holding().report(composed("é")).advice().contains("switch it off"));
    assert!(Typing::holding().keys("あ").advice().contains("switch it off"));
}

#[test]
fn a_script_whose_places_are_unknown_is_told_to_change_layout() {
    assert!(Typing::for_wasd().keys("წ").advice().contains("Latin layout"));
    assert_eq!(Typing::for_wasd().keys("й é").advice(), "");
}
