//! Every screen, with nothing but one pad.

use super::routes::ROUTES;
use super::sofa::*;
use crate::intent::Button;

const PAD: crate::devices::Device = pad(0);

/// One press on the way out of whatever is on show.
fn back_out(sofa: &mut Sofa) {
    let text = sofa.text();
    let exits = ["No, keep playing", "Back to the lobby", "Back to the map", "Leave the lesson"];
    let hints = text.lines().last().unwrap_or_default();
    let leap_goes_back = hints.contains("(B) ") && !hints.contains("Hold (B)") && !text.contains("FEEL LAB");
    match exits.into_iter().find(|exit| hints.contains("↑↓ move") && text.contains(exit)) {
        Some("No, keep playing") => sofa.taps(PAD, &[Button::Down, Button::Fire]),
        Some(exit) => sofa.choose(PAD, exit),
        None if text.contains("▸ Start the match") => sofa.taps(PAD, &[Button::Up, Button::Fire]),
        None if leap_goes_back => sofa.tap(PAD, Button::Leap),
        None => sofa.menu(PAD),
    }
}

fn is_at_the_title(sofa: &mut Sofa) -> bool {
    let text = sofa.text();
    text.contains("Feel lab") && text.contains("Quit")
}

#[track_caller]
fn assert_hints_are_a_pads(text: &str) {
    // That row tells of every device, for whoever has yet to join.
    let rows = text.lines().filter(|row| !row.contains("Join with"));
    let mut words = rows.flat_map(|row| row.split(|letter: char| !letter.is_alphabetic()));
    assert!(!words.any(|word| ["Enter", "Esc", "Tab", "Space", "Ctrl"].contains(&word)), "a key in\n{text}");
    assert!(["(A)", "(B)", "Start "].iter().any(|button| text.contains(button)), "no button in\n{text}");
}

fn with_a_pad() -> Sofa {
    let mut sofa = Sofa::at_the_title();
    sofa.connect(PAD);
    sofa.taps(PAD, &[Button::Down, Button::Up]);
    sofa
}

#[test]
fn a_pad_reaches_every_screen_is_told_of_its_own_buttons_there_and_gets_back_to_the_title() {
    for (words, route) in ROUTES {
        let mut sofa = with_a_pad();
        sofa.follow(PAD, route);
        sofa.assert_shows(words);
        assert_hints_are_a_pads(&sofa.text());
        for _ in 0..8 {
            if !is_at_the_title(&mut sofa) {
                back_out(&mut sofa);
            }
        }
        assert!(is_at_the_title(&mut sofa), "no way back from {words:?}, only to\n{}", sofa.text());
    }
}

#[test]
fn the_editor_names_a_pads_buttons() {
    let (mut sofa, deadline) = (with_a_pad(), super::Instant::now() + super::PATIENCE);
    sofa.choose(PAD, "Editor");
    while !sofa.text().contains("paint") && super::Instant::now() < deadline {
        sofa.wait(1);
    }
    assert_hints_are_a_pads(&sofa.text());
}

#[test]
fn any_key_turns_the_hints_back_to_the_keyboard() {
    let mut sofa = Sofa::in_the_lobby(&[ARROWS, PAD]);
    sofa.tap(PAD, Button::Down);
    assert!(!sofa.text().contains("Tab set up"));
    sofa.key(crate::devices::keyboard::Key::Char('x'));
    sofa.assert_shows("Tab set up");
}
