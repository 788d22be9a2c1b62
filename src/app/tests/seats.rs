//! Taking a seat, losing it and getting it back.

use super::sofa::*;
use crate::bots::Skill;
use crate::devices::keyboard::Key;
use crate::intent::Button::{Down, Fire, Leap, Left, Right, Up};
use crate::party::{LiveMatch, MatchPhase};
use crate::scene::{Event, Team};

/// Four people and no bots, on a deck where nothing happens until one of them fires.
fn full_match() -> Sofa {
    Sofa::in_a_match(&[ARROWS, phone(0), pad(0), guest(1)])
}

#[test]
fn three_presses_start_a_match_from_any_device_and_one_starts_the_next() {
    for device in [ARROWS, WASD, pad(0), phone(0)] {
        let mut sofa = Sofa::at_the_title();
        sofa.join(device);
        sofa.hide_phone_code();
        sofa.use_the_gallery();
        sofa.app.party.setup.to_win = Some(4);
        match device {
            ARROWS => sofa.tap(device, Fire),
            WASD => {}
            _ => sofa.menu(device),
        }
        if matches!(device, ARROWS | WASD) {
            sofa.key(Key::Char('b'));
        } else {
            sofa.tap(device, Fire);
        }
        sofa.until(LiveMatch::is_playing);
        assert_eq!(sofa.seat(device), Some(0));

        sofa.tap(device, Fire);
        sofa.until(|live| live.is_decided() && live.is_result_read());
        sofa.tap(device, Fire);
        assert!(matches!(sofa.live().phase, MatchPhase::Countdown { .. }), "{device:?}");
    }
}

#[test]
fn trying_fire_in_the_lobby_is_a_shot_and_never_a_start() {
    for device in [ARROWS, WASD, pad(0), phone(0), guest(1)] {
        let mut sofa = Sofa::in_the_lobby(&[]);
        sofa.join(device);
        for _ in 0..3 {
            sofa.wait(SECOND);
            sofa.tap(device, Fire);
            sofa.wait(1);
            let events = &sofa.party().scene().unwrap().events;
            assert!(events.iter().any(|event| matches!(event, Event::Shot { .. })), "{device:?}: {events:?}");
            assert!(sofa.party().live_match().is_none());
        }
    }
}

#[test]
fn throwing_a_match_away_asks_whoever_chose_it_and_the_answer_begins_at_no() {
    for label in ["Back to the lobby", "Restart the match"] {
        let mut sofa = full_match();
        let number = sofa.live().number;
        sofa.key(Key::Escape);
        sofa.wait(SECOND);
        sofa.choose(ARROWS, label);
        sofa.assert_shows("Are you sure?");
        sofa.taps(pad(0), &[Down, Fire]);
        sofa.tap(ARROWS, Fire);
        assert_eq!(sofa.live().number, number);
        sofa.choose(ARROWS, label);
        sofa.choose(ARROWS, label);
        assert_ne!(sofa.party().live_match().map(|live| live.number), Some(number));
    }
}

#[test]
fn a_bot_stands_in_for_a_dropped_link_and_its_owner_gets_the_seat_back() {
    for owner in [phone(0), guest(1)] {
        let mut sofa = full_match();
        let (seat, name) = (sofa.seat(owner), sofa.name(owner));
        sofa.app.party.pause(None);
        sofa.disconnect(owner);
        sofa.wait(2 * SECOND);
        assert!(sofa.party().seats.absences().all(|(_, absence)| !absence.has_stand_in));
        sofa.wait(7 * SECOND);
        assert!(sofa.party().seats.absences().any(|(_, absence)| absence.has_stand_in));
        sofa.join(phone(1));
        assert_eq!(sofa.seat(phone(1)), None);
        sofa.connect(owner);
        assert_eq!((sofa.seat(owner), sofa.name(owner)), (seat, name));
    }
}

#[test]
fn the_stand_in_plays() {
    let mut sofa = Sofa::in_a_match(&[phone(0), ARROWS, WASD, pad(0)]);
    sofa.disconnect(phone(0));
    sofa.until(|live| live.scene().players[0].credits > 0);
}

#[test]
fn after_ten_seconds_anyone_can_take_a_dropped_seat_under_their_own_name() {
    for owner in [phone(0), pad(0), guest(1)] {
        let mut sofa = full_match();
        let seat = sofa.seat(owner);
        sofa.app.party.pause(None);
        sofa.disconnect(owner);
        sofa.wait(10 * SECOND);
        sofa.connect(phone(1));
        sofa.type_name(phone(1), "Bo");
        sofa.tap(phone(1), Fire);
        sofa.connect(owner);
        assert_eq!((sofa.seat(phone(1)), sofa.name(phone(1)).as_str()), (seat, "Bo"));
    }
}

#[test]
fn a_pad_that_stumbles_does_not_lose_its_seat_to_someone_who_is_waiting() {
    let mut sofa = full_match();
    let name = sofa.name(pad(0));
    sofa.connect(guest(2));
    sofa.disconnect(pad(0));
    sofa.wait(5 * SECOND);
    sofa.join(phone(1));
    assert_eq!([guest(2), phone(1)].map(|device| sofa.seat(device)), [None, None]);
    sofa.join(pad(1));
    assert_eq!(sofa.name(pad(1)), name, "a spare pad is the same player");
}

#[test]
fn a_watching_guest_gets_the_next_seat_that_is_left() {
    let mut sofa = full_match();
    sofa.connect(guest(2));
    sofa.menu(pad(0));
    sofa.choose(pad(0), "Join or leave");
    sofa.taps(pad(0), &[Up, Fire]);
    sofa.wait(1);
    assert_eq!([pad(0), guest(2)].map(|device| sofa.seat(device)), [None, Some(2)]);
}

#[test]
fn phones_that_go_away_free_the_lobby_and_no_match_starts_without_them() {
    let phones = [0, 1, 2, 3, 4, 5, 6, 7].map(phone);
    let mut sofa = Sofa::in_the_lobby(&phones);
    phones.into_iter().for_each(|phone| sofa.disconnect(phone));
    sofa.key(Key::Char('b'));
    assert!(sofa.party().live_match().is_none());
    sofa.wait(10 * SECOND);
    assert_eq!((sofa.party().seats.people(), sofa.party().seats.bots()), (0, 4));
}

#[test]
fn a_fifth_person_takes_a_bots_seat_and_later_rounds_are_on_decks_that_all_can_see() {
    let mut sofa = Sofa::in_the_lobby(&[0, 1, 2, 3].map(phone));
    let party = &mut sofa.app.party;
    party.seats.fill_to(5);
    (party.settings.rules.round_limit, party.settings.rules.credits.most_rounds) = (2, 12);
    let levels = party.setup.levels(&party.seats, &party.catalogue);
    assert!(levels.iter().any(|level| !level.deck.is_standard_size()));
    sofa.start();
    sofa.join(phone(4));
    assert_eq!(sofa.seat(phone(4)), Some(4));
    for round in 2..=12 {
        sofa.until(|live| live.scene().round == round);
        assert!(sofa.live().scene().deck.is_standard_size(), "{}", sofa.live().scene().deck.name);
    }
}

#[test]
fn a_result_stands_when_someone_takes_the_winning_bots_seat() {
    let mut sofa = Sofa::in_a_match(&[pad(0), ARROWS, WASD, phone(0)]);
    sofa.app.party.leave(pad(0));
    let winner = sofa.party().name(0);
    sofa.until(|live| live.is_decided() && live.is_result_read());
    sofa.connect(phone(1));
    sofa.type_name(phone(1), "Latecomer");
    sofa.tap(phone(1), Fire);
    sofa.wait(SECOND);
    assert_eq!((sofa.seat(phone(1)), &sofa.live().scene().info.members[0].name), (Some(0), &winner));
    assert_eq!(sofa.party().tally.winners.iter().map(|one| &one.name).collect::<Vec<_>>(), [&winner]);
    sofa.tap(phone(1), Fire);
    assert_eq!(sofa.live().scene().info.members[0].name, "Latecomer");
}

#[test]
fn whoever_leaves_a_match_and_joins_again_cannot_swap_to_another_bots_score() {
    let mut sofa = full_match();
    [ARROWS, pad(0)].into_iter().for_each(|device| sofa.app.party.leave(device));
    sofa.tap(pad(0), Fire);
    assert_eq!(sofa.seat(pad(0)), Some(2));
}

#[test]
fn a_seat_that_is_lent_to_a_bot_is_the_last_to_be_given_away() {
    let mut sofa = Sofa::in_a_match(&[ARROWS, pad(0)]);
    sofa.menu(pad(0));
    sofa.choose(pad(0), "Join or leave");
    sofa.taps(pad(0), &[Down, Fire]);
    sofa.app.party.pause(None);
    sofa.wait(11 * SECOND);
    sofa.join(phone(0));
    sofa.tap(pad(0), Fire);
    assert_eq!([pad(0), phone(0)].map(|device| sofa.seat(device)), [Some(1), Some(2)]);
}

#[test]
fn joining_works_and_the_menu_stays_put_while_another_player_has_it() {
    let mut sofa = Sofa::in_the_lobby(&[pad(0), phone(0)]);
    sofa.menu(pad(0));
    sofa.point_at(pad(0), "Mutators");
    sofa.menu(phone(0));
    sofa.assert_shows("▸ Mutators");
    sofa.tap(pad(0), Fire);
    for joiner in [phone(1), pad(1), WASD] {
        sofa.join(joiner);
        assert!(sofa.seat(joiner).is_some(), "{joiner:?}");
    }
    // Its card is out of sight, so a pad must not be choosing in it.
    let name = sofa.name(pad(1));
    sofa.tap(pad(1), Right);
    sofa.menu(phone(1));
    assert!(sofa.party().picker(pad(1)).is_none() && sofa.party().setup.mutators.iter().next().is_none());
    assert_eq!(sofa.name(pad(1)), name);
}

#[test]
fn a_phone_joins_on_a_screen_that_was_left_open() {
    let mut sofa = Sofa::in_a_match(&[ARROWS]);
    sofa.menu(ARROWS);
    sofa.choose(ARROWS, "How to play");
    sofa.join(phone(0));
    sofa.tap(phone(0), Leap);
    sofa.assert_shows("Resume");
}

#[test]
fn the_fire_that_leaves_does_not_join_again() {
    for device in [ARROWS, pad(0), phone(0), guest(1)] {
        let mut sofa = Sofa::in_the_lobby(&[]);
        sofa.join(device);
        sofa.taps(device, &[Down, Down, Down, Down, Fire]);
        assert_eq!(sofa.party().seats.people(), 0, "{device:?}");
    }
}

#[test]
fn the_code_panel_is_closed_by_the_button_that_its_hint_names() {
    let mut sofa = Sofa::in_the_lobby(&[]);
    sofa.key(Key::Char('p'));
    sofa.join(phone(0));
    sofa.tap(phone(0), Fire);
    sofa.assert_shows("Back done");
    sofa.tap(phone(0), Leap);
    assert!(!sofa.text().contains("Scan the code"));
}

#[test]
fn everyone_keeps_their_team_when_the_seats_close_up() {
    let players = [0, 1, 2, 3, 4, 5].map(pad);
    let mut sofa = Sofa::in_the_lobby(&players);
    sofa.app.party.setup.deal_teams(3);
    sofa.wait(1);
    sofa.app.party.leave(players[1]);
    sofa.wait(1);
    sofa.join(phone(0));
    let (party, [a, b, c]) = (sofa.party(), [Team::A, Team::B, Team::C]);
    assert_eq!(party.setup.teams(&party.seats), [a, c, a, b, c, b], "a newcomer fills the gap");
}

#[test]
fn how_to_play_names_the_keys_in_effect() {
    for (players, fires_with_space) in [(&[ARROWS][..], true), (&[ARROWS, WASD], false)] {
        let mut sofa = Sofa::in_the_lobby(players);
        sofa.menu(ARROWS);
        sofa.choose(ARROWS, "How to play");
        sofa.tap(ARROWS, Right);
        let text = sofa.text();
        let row = text.lines().find(|row| row.contains("Arrow keys")).unwrap();
        assert_eq!(
            (row.contains("Space"), row.contains("[.]")),
            (fires_with_space, !fires_with_space),
            "{row}"
        );
    }
}

#[test]
fn an_unplugged_seat_in_the_lobby_goes_to_the_next_pad_and_nobody_moves() {
    let mut sofa = Sofa::in_the_lobby(&[pad(0), pad(1)]);
    sofa.disconnect(pad(0));
    [phone(0), pad(2)].into_iter().for_each(|device| sofa.join(device));
    assert_eq!([pad(2), pad(1), phone(0)].map(|device| sofa.seat(device)), [0, 1, 2].map(Some));
}

#[test]
fn bots_fill_a_crew_to_four_and_no_further() {
    for (people, way, presses, bots) in [(1, Left, 1, 3), (1, Right, 4, 0), (4, Right, 1, 0), (6, Left, 1, 0)]
    {
        let mut sofa = crew_lobby(people);
        sofa.menu(pad(0));
        sofa.point_at(pad(0), "Bots");
        sofa.taps(pad(0), &vec![way; presses]);
        assert_eq!(sofa.party().seats.bots(), bots, "beside {people}");
    }
}

#[test]
fn five_cannot_start_from_a_crews_lobby_even_on_a_deck_with_room() {
    let mut sofa = crew_lobby(5);
    sofa.use_the_gallery();
    sofa.key(Key::Char('b'));
    assert!(sofa.party().live_match().is_none());
    sofa.assert_shows("A crew is at most 4");
}

/// With so many pads, who sat down before the map opened.
fn crew_lobby(people: usize) -> Sofa {
    let mut sofa = Sofa::at_the_title();
    for device in (0..people).map(pad) {
        sofa.connect(device);
        sofa.app.party.seat_device(device);
    }
    sofa.choose(pad(0), "Campaign");
    sofa.menu(pad(0));
    sofa.hide_phone_code();
    sofa
}

#[test]
fn a_bot_that_returns_to_a_full_table_has_the_skill_that_was_chosen() {
    let mut sofa = Sofa::in_the_lobby(&[]);
    sofa.app.party.seats.set_bot_skill(Skill::Hard);
    [pad(0), pad(1), pad(2), guest(1)].into_iter().for_each(|device| sofa.join(device));
    sofa.app.party.leave(guest(1));
    assert_eq!((sofa.party().seats.bots(), sofa.party().seats.bot_skill()), (1, Skill::Hard));
}
