//! Who each player is: names, colours and profiles.

use super::sofa::*;
use crate::devices::keyboard::Key;
use crate::devices::{Device, DeviceEvent};
use crate::intent::Button::{Down, Fire, Leap, Left, Right};
use crate::party::{LiveMatch, MatchPhase};
use crate::scene::Medals;
use crate::store::{MOST_PROFILES, MissionKey, Progress, Win};

fn join_as(sofa: &mut Sofa, phone: Device, name: &str) {
    sofa.connect(phone);
    sofa.type_name(phone, name);
    sofa.taps(phone, &[Fire, Fire]);
}

#[test]
fn a_keyboard_and_a_pad_make_their_profiles_at_the_same_time() {
    let mut sofa = Sofa::in_the_lobby(&[]);
    for device in [ARROWS, pad(0)] {
        sofa.join(device);
        sofa.taps(device, &[Left, Fire]);
    }
    for (letter, dial) in "Mab".chars().zip([Right, Down, Right]) {
        sofa.key(Key::Char(letter));
        sofa.tap(pad(0), dial);
    }
    [ARROWS, pad(0)].into_iter().for_each(|device| sofa.taps(device, &[Fire, Down, Right, Fire]));
    assert_eq!(sofa.profile_names(), ["Mab", "Ba"]);
    for (seat, profile) in sofa.party().profiles().iter().enumerate() {
        assert_eq!(profile.colour, Some(sofa.party().outfit(seat).colour));
    }
    assert!(sofa.party().live_match().is_none());
}

#[test]
fn a_name_is_typed_to_its_end_under_a_panel_that_another_player_opens() {
    let mut sofa = Sofa::in_the_lobby(&[pad(0)]);
    sofa.taps(ARROWS, &[Fire, Left, Fire]);
    sofa.menu(pad(0));
    sofa.choose(pad(0), "Mutators");
    "Sam".chars().for_each(|letter| sofa.key(Key::Char(letter)));
    sofa.tap(ARROWS, Fire);
    assert_eq!(sofa.name(ARROWS), "Sam");
}

#[test]
fn a_device_is_offered_whoever_it_was_last() {
    let mut sofa = Sofa::in_the_lobby(&[]);
    sofa.join(pad(0));
    sofa.taps(pad(0), &[Left, Fire, Right, Fire, Down, Right, Right, Fire]);
    let outfit = sofa.party().outfit(0);
    sofa.app.party.leave(pad(0));
    [pad(1), pad(0)].into_iter().for_each(|device| sofa.join(device));
    assert_ne!(sofa.name(pad(1)), "A");
    assert_eq!((sofa.name(pad(0)).as_str(), sofa.party().outfit(1).helmet), ("A", outfit.helmet));
}

#[test]
fn a_phones_name_can_be_long_corrected_cleared_or_somebody_elses() {
    let mut sofa = Sofa::in_the_lobby(&[]);
    join_as(&mut sofa, phone(0), "Bartholomew");
    sofa.type_name(phone(0), "Bartholomewe");
    sofa.assert_shows("Bartholomewe");
    join_as(&mut sofa, phone(1), "bartholomewe");
    assert_eq!([0, 1].map(|number| sofa.name(phone(number))), ["Bartholomewe", "bartholomewe 2"]);
    sofa.type_name(phone(1), "");
    assert_eq!((sofa.name(phone(1)).as_str(), sofa.profile_names()), ("Azure", vec!["Bartholomewe"]));
}

#[test]
fn bots_never_play_under_a_persons_name() {
    let mut sofa = Sofa::in_the_lobby(&[ARROWS]);
    for (seat, name) in [(1, "Bo"), (2, "Cy")] {
        sofa.app.party.settings.players[seat].name = name.to_owned();
    }
    let taken = sofa.party().name(3);
    join_as(&mut sofa, phone(0), &taken);
    sofa.start();
    let names: Vec<_> = sofa.live().scene().info.members.iter().map(|member| member.name.as_str()).collect();
    assert_eq!(names, ["Amber", "Gizmo", "Servo", "Piston"]);
}

#[test]
fn one_profile_too_many_is_refused_in_words_and_still_plays_tonight() {
    let mut sofa = Sofa::in_the_lobby(&[phone(0)]);
    let mut full = crate::store::Profiles::default();
    for number in 0..MOST_PROFILES {
        full.apply(&crate::store::ProfileChange::Put(full.named_or_new(&format!("P{number}"))));
    }
    sofa.app.party.keep_profiles(full);
    sofa.type_name(phone(0), "Last");
    sofa.assert_shows("There are 200 profiles");
    assert_eq!((sofa.name(phone(0)).as_str(), sofa.profile_names().len()), ("Last", MOST_PROFILES));
}

#[test]
fn the_options_rename_and_delete_profiles_and_ask_before_deleting() {
    let mut sofa = Sofa::in_the_lobby(&[ARROWS]);
    join_as(&mut sofa, phone(0), "Ada");
    join_as(&mut sofa, phone(1), "Bo");
    let ada = sofa.party().profile_id(1);
    sofa.menu(ARROWS);
    sofa.choose(ARROWS, "Options");
    sofa.tap(ARROWS, Right);
    sofa.choose(ARROWS, "Profiles");
    for (name, result) in [("bo", "Ada"), ("Adele", "Adele")] {
        sofa.choose(ARROWS, "Ada");
        sofa.send(ARROWS, DeviceEvent::Paste(name.to_owned()));
        sofa.tap(ARROWS, Fire);
        assert_eq!((sofa.name(phone(0)).as_str(), sofa.party().profile_id(1)), (result, ada));
    }
    sofa.taps(ARROWS, &[Down, Right, Fire]);
    assert_eq!(sofa.profile_names(), ["Adele", "Bo"]);
    sofa.taps(ARROWS, &[Fire, Leap]);
    assert_eq!((sofa.profile_names(), sofa.name(phone(1)).as_str()), (vec!["Adele"], "Jade"));
}

#[test]
fn a_seats_name_can_be_cleared_and_cannot_be_another_players() {
    let mut sofa = Sofa::in_the_lobby(&[ARROWS]);
    join_as(&mut sofa, phone(0), "Ada");
    sofa.menu(ARROWS);
    sofa.choose(ARROWS, "Options");
    sofa.taps(ARROWS, &[Right, Down]);
    for (typed, result) in [("Z", "Z"), ("ada", "Z"), ("", "Amber")] {
        sofa.tap(ARROWS, Fire);
        (0..5).for_each(|_| sofa.key(Key::Backspace));
        sofa.send(ARROWS, DeviceEvent::Paste(typed.to_owned()));
        sofa.tap(ARROWS, Fire);
        assert_eq!(sofa.name(ARROWS), result);
    }
}

#[test]
fn a_name_given_in_a_match_can_be_corrected_until_it_has_played_a_round() {
    let endings: [fn(&mut Sofa); 3] = [
        |sofa| sofa.app.party.end_match(),
        |sofa| sofa.until(|live| matches!(live.phase, MatchPhase::RoundResult(_))),
        |sofa| sofa.until(LiveMatch::is_decided),
    ];
    for (ending, to_win) in endings.into_iter().zip([4, 30, 4]) {
        let mut sofa = Sofa::in_the_lobby(&[ARROWS, phone(0), pad(0), pad(1)]);
        sofa.use_the_gallery();
        sofa.app.party.setup.to_win = Some(to_win);
        sofa.start();
        ["Adq", "Ada"].into_iter().for_each(|name| sofa.type_name(phone(0), name));
        sofa.tap(ARROWS, Fire);
        ending(&mut sofa);
        sofa.type_name(phone(0), "Bo");
        assert_eq!(sofa.profile_names(), ["Ada", "Bo"]);
    }
}

#[test]
fn a_phone_spells_a_seats_name_from_the_grid() {
    let mut sofa = Sofa::in_the_lobby(&[phone(0)]);
    sofa.menu(phone(0));
    sofa.choose(phone(0), "Options");
    sofa.taps(phone(0), &[Right, Down, Fire]);
    sofa.taps(phone(0), &[Right, Fire, Down, Down, Fire, Fire, Leap]);
    sofa.menu(phone(0));
    assert_eq!(sofa.name(phone(0)), "Bb");
}

/// In a crew's lobby, with the picker of `device` open on a seat's name that has won a medal.
fn with_a_medal(device: Device) -> Sofa {
    let mut sofa = Sofa::at_the_title();
    sofa.choose(ARROWS, "Campaign");
    sofa.app.party.leave(ARROWS);
    sofa.join(device);
    let party = &mut sofa.app.party;
    let (seat, mission) = (party.profile_id(0).unwrap(), MissionKey::of(party.missions()[0]));
    let medals = Medals { finish: true, ..Medals::default() };
    party.progress.saved.add(seat, mission, &Win { medals, best: None });
    sofa.menu(device);
    sofa.hide_phone_code();
    sofa
}

#[test]
fn a_profile_that_has_been_given_medals_outlasts_a_phones_next_name() {
    let mut sofa = with_a_medal(phone(0));
    sofa.taps(phone(0), &[Left, Fire, Right, Fire]);
    sofa.type_name(phone(0), "Bo");
    assert_eq!(sofa.profile_names(), ["A", "Bo"]);
}

#[test]
fn a_seats_medals_pass_to_a_new_name_only_in_the_hosts_room() {
    for (device, are_passed_on) in [(ARROWS, true), (guest(1), false)] {
        let mut sofa = with_a_medal(device);
        sofa.name_new_player(device, "Zed");
        assert_eq!(sofa.name(device), "Zed");
        assert_eq!(sofa.party().progress.won != Progress::default(), are_passed_on, "{device:?}");
    }
}
