//! No press of a guest's closes a screen that the host has opened.

use super::sofa::*;
use crate::devices::keyboard::Key;
use crate::devices::{Device, DeviceEvent};
use crate::intent::Button::{Down, Fire, Left, Right};
use crate::party::{Lesson, Room};
use crate::screens::{Next, Title};

const GUEST: Device = guest(1);

fn ask_to_start(sofa: &mut Sofa) {
    sofa.key_at(GUEST.terminal(), Key::Char('b'));
}

#[track_caller]
fn assert_guest_is_told_to_wait(sofa: &mut Sofa) {
    // Earlier notices show first.
    for _ in 0..20 {
        if sofa.text_at(GUEST.terminal()).contains("Waiting for the host") {
            return;
        }
        sofa.wait(SECOND);
    }
    panic!("no word of the host in\n{}", sofa.text_at(GUEST.terminal()));
}

#[test]
fn a_match_waits_until_the_host_has_left_the_editor() {
    let mut sofa = Sofa::in_the_lobby(&[ARROWS, GUEST]);
    sofa.menu(ARROWS);
    sofa.choose(ARROWS, "Arena");
    sofa.taps(ARROWS, &[Right, Right, Right, Fire]);
    let deadline = super::Instant::now() + super::PATIENCE;
    while !sofa.text().contains("paint") && super::Instant::now() < deadline {
        sofa.wait(1);
    }
    ask_to_start(&mut sofa);
    sofa.assert_shows("paint");
    assert_guest_is_told_to_wait(&mut sofa);
}

#[test]
fn a_match_starts_once_the_hosts_panel_has_closed() {
    for row in ["Options", "Mutators", "Guests"] {
        let mut sofa = Sofa::in_the_lobby(&[ARROWS, GUEST]);
        sofa.menu(ARROWS);
        sofa.choose(ARROWS, row);
        ask_to_start(&mut sofa);
        assert!(sofa.party().live_match().is_none(), "{row}");
        sofa.key(Key::Escape);
        ask_to_start(&mut sofa);
        assert!(sofa.party().live_match().is_some(), "{row}");
    }
}

#[test]
fn a_name_that_the_host_is_typing_is_not_cut_short() {
    let mut sofa = Sofa::in_the_lobby(&[GUEST]);
    sofa.taps(ARROWS, &[Fire, Left, Fire]);
    for part in ["Bar", "bara"] {
        sofa.send(ARROWS, DeviceEvent::Paste(part.to_owned()));
        ask_to_start(&mut sofa);
    }
    sofa.tap(ARROWS, Fire);
    assert_eq!(sofa.profile_names(), ["Barbara"]);
}

#[test]
fn no_way_out_of_a_guests_pause_menu_closes_the_hosts_options() {
    let ways: [fn(&mut Sofa); 4] = [
        |sofa| sofa.menu(GUEST),
        |sofa| sofa.choose(GUEST, "Resume"),
        |sofa| {
            sofa.choose(GUEST, "Join or leave");
            sofa.choose(GUEST, "Azure: leave");
        },
        |sofa| {
            sofa.choose(GUEST, "Leave the game");
            sofa.taps(GUEST, &[Down, Fire]);
        },
    ];
    for way_out in ways {
        let mut sofa = Sofa::in_a_match(&[ARROWS, GUEST]);
        sofa.menu(ARROWS);
        sofa.wait(SECOND);
        sofa.choose(ARROWS, "Options");
        way_out(&mut sofa);
        sofa.assert_shows("WASD keys");
        (0..2).for_each(|_| sofa.key(Key::Escape));
        assert!(sofa.live().is_playing());
    }
}

/// Only a real pad can ask for its set-up, which opens over any screen. The title stands in for it.
fn cover_the_hosts_screen(sofa: &mut Sofa) {
    let host = sofa.app.viewers.get_mut(&ARROWS.terminal()).unwrap();
    host.begin(&mut sofa.app.party, |cx| Next::open(Title::new(cx)));
    sofa.wait(1);
}

#[test]
fn the_map_waits_for_the_host() {
    let mut sofa = Sofa::at_the_title();
    sofa.choose(ARROWS, "Campaign");
    sofa.join(GUEST);
    cover_the_hosts_screen(&mut sofa);
    sofa.tap(GUEST, Fire);
    sofa.menu(GUEST);
    assert!(sofa.party().room() == Some(Room::Map) && sofa.party().live_match().is_none());
    assert_guest_is_told_to_wait(&mut sofa);
}

#[test]
fn the_lessons_ending_waits_for_the_host() {
    let mut sofa = Sofa::at_the_title();
    sofa.choose(ARROWS, "Lesson");
    sofa.join(GUEST);
    while !sofa.party().lesson().is_some_and(Lesson::is_ending_read) {
        sofa.app.party.lesson_mut().unwrap().skip_step();
        sofa.wait(1);
    }
    cover_the_hosts_screen(&mut sofa);
    sofa.tap(GUEST, Fire);
    assert_eq!(sofa.party().room(), Some(Room::Lesson));
}
