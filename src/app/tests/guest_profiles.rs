//! A guest plays as whoever they like, and changes none of the host's profiles or settings.

use super::sofa::*;
use crate::devices::Device;
use crate::intent::Button::{Down, Fire, Right};
use crate::intent::Resolver;
use crate::scene::Outfit;
use crate::store::Settings;

const GUEST: Device = guest(1);

fn style(sofa: &Sofa, device: Device) -> (Outfit, Option<Resolver>) {
    let (party, seat) = (sofa.party(), sofa.seat(device).unwrap());
    (party.outfit(seat), party.seats.own_resolver(seat, &party.settings))
}

/// Turns the colour, the helmet and the resolver, and closes the picker.
fn restyle(sofa: &mut Sofa) {
    let before = style(sofa, GUEST);
    sofa.taps(GUEST, &[Down, Right, Down, Right, Down, Right, Fire]);
    let after = style(sofa, GUEST);
    assert!(after.0.colour != before.0.colour && after.0.helmet != before.0.helmet && after.1 != before.1);
}

#[test]
fn a_guest_restyles_a_profile_only_for_themselves() {
    let mut sofa = Sofa::in_the_lobby(&[]);
    sofa.join(ARROWS);
    sofa.name_new_player(ARROWS, "Ada");
    sofa.app.party.leave(ARROWS);
    let profiles = sofa.party().profiles().clone();
    sofa.join(GUEST);
    sofa.tap(GUEST, Right);
    assert_eq!(sofa.name(GUEST), "Ada");
    restyle(&mut sofa);
    assert_eq!(*sofa.party().profiles(), profiles);
}

#[test]
fn a_guests_resolver_is_played_and_stays_out_of_the_settings() {
    let mut sofa = Sofa::in_the_lobby(&[]);
    sofa.join(GUEST);
    restyle(&mut sofa);
    let party = sofa.party();
    assert_eq!(party.settings.players[0].resolver, Settings::built_in().players[0].resolver);
    sofa.app.party.open_picker(0);
    sofa.taps(GUEST, &[Down, Down, Down, Right]);
    let party = sofa.party();
    let planned = party.setup.plan(&party.seats, &party.settings, &party.catalogue).seats[0].resolver;
    assert!(Some(planned) == style(&sofa, GUEST).1 && planned != party.settings.controls.resolver);
}

#[test]
fn a_guests_new_player_lasts_the_visit_and_is_not_listed() {
    let mut sofa = Sofa::in_the_lobby(&[]);
    sofa.join(GUEST);
    sofa.name_new_player(GUEST, "Zed");
    restyle(&mut sofa);
    let chosen = style(&sofa, GUEST);
    sofa.app.party.leave(GUEST);
    sofa.join(GUEST);
    assert_eq!((sofa.name(GUEST).as_str(), style(&sofa, GUEST)), ("Zed", chosen));
    assert_eq!(sofa.profile_names(), [""; 0]);
}

#[test]
fn a_profile_cannot_be_renamed_to_a_guests_name() {
    let mut sofa = Sofa::in_the_lobby(&[phone(0)]);
    sofa.join(GUEST);
    sofa.name_new_player(GUEST, "Zed");
    sofa.type_name(phone(0), "Ada");
    let ada = sofa.party().profile_id(0).unwrap();
    assert_eq!(sofa.app.party.rename_profile(ada, "zed"), Err("The name zed is taken".to_owned()));
}
