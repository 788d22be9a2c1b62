use super::*;
use crate::bots::Character;
use crate::devices::keyboard::KeySet;
use crate::devices::pads::PadId;
use crate::devices::phones::PhoneId;
use crate::runner::Plan;

fn table_of_four() -> Seats {
    let mut seats = Seats::default();
    seats.fill_to(4);
    seats
}

fn plan(seats: &Seats) -> Plan {
    MatchSetup::default().plan(seats, &Settings::built_in(), &Catalogue::built_in())
}

#[test]
fn people_take_the_bots_seats_and_then_new_ones_up_to_eight() {
    let mut seats = table_of_four();
    let joined = (0..9).map(|pad| (seats.join(Device::Pad(PadId(pad))), seats.len()));
    let sizes: Vec<_> = joined.map(|(seat, size)| (seat.is_some(), size)).collect();
    assert_eq!(sizes[..8], [4, 4, 4, 4, 5, 6, 7, 8].map(|size| (true, size)));
    assert_eq!(sizes[8], (false, 8));
}

#[test]
fn a_bot_replaces_a_person_who_leaves_but_a_removed_bot_stays_away() {
    let mut seats = table_of_four();
    seats.join(Device::local_keys(KeySet::Wasd));
    seats.remove(3);
    assert_eq!((seats.people(), seats.bots()), (1, 2));
    seats.remove(0);
    assert_eq!((seats.people(), seats.bots()), (0, 3));
}

#[test]
fn only_plain_bots_are_dealt_a_secret_character() {
    let mut seats = table_of_four();
    seats.join(Device::local_keys(KeySet::Wasd));
    seats[2].occupant = Occupant::Bot { character: Some(Character::Coward), skill: seats.bot_skill() };
    let planned = plan(&seats).seats;
    assert_eq!(planned.iter().map(|seat| seat.secret).collect::<Vec<_>>(), [false, true, false, true]);
    assert_eq!(planned[2].bot.map(|bot| bot.character), Some(Character::Coward));
}

#[test]
fn a_seated_phone_gets_roomy_arenas() {
    let mut seats = table_of_four();
    assert!(plan(&seats).levels.iter().any(|level| !level.roomy));
    seats.join(Device::Phone(PhoneId(0)));
    let levels = plan(&seats).levels;
    assert!(levels.len() >= 8 && levels.iter().all(|level| level.roomy));
}

#[test]
fn more_than_four_people_get_only_decks_that_fit() {
    let mut seats = table_of_four();
    (0..8).for_each(|phone| _ = seats.join(Device::Phone(PhoneId(phone))));
    let levels = plan(&seats).levels;
    assert!(
        levels.len() >= 2
            && levels.iter().all(|level| level.deck.is_standard_size() && level.spawns.len() == 8)
    );
}

#[test]
fn each_keyboard_has_its_own_lone_player() {
    let (mut seats, guest) = (table_of_four(), TerminalId(1));
    for device in [Device::local_keys(KeySet::Wasd), Device::local_keys(KeySet::Arrows)] {
        seats.join(device);
    }
    seats.join(Device::Keys(guest, KeySet::Wasd));
    assert_eq!([TerminalId::LOCAL, guest].map(|keys| seats.lone_keyboard(keys)), [None, Some(KeySet::Wasd)]);
}

#[test]
fn the_lobby_and_the_match_agree_on_the_kind_of_game() {
    for (asked, table, expected) in [
        (GameKind::Party, 4, GameKind::Party),
        (GameKind::Party, 1, GameKind::Survival),
        (GameKind::Survival, 4, GameKind::Survival),
    ] {
        let (mut setup, seats) =
            (MatchSetup::default(), vec![Occupant::PLAIN_BOT; table].into_iter().collect());
        setup.ask_for(asked);
        let runner =
            crate::runner::Runner::new(&setup.plan(&seats, &Settings::built_in(), &Catalogue::built_in()));
        assert_eq!((setup.kind(&seats), runner.scene().info.kind), (expected, expected));
    }
}
