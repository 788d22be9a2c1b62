//! What must stay readable at 80x24.

use super::sofa::*;
use crate::devices::network::Address;
use crate::party::DoorSign;
use crate::scene::MAX_SEATS;

#[test]
fn the_lists_of_players_name_everyone_at_any_size_of_table() {
    for list in ["Teams", "Seats and shields"] {
        let mut sofa = Sofa::in_the_lobby(&[phone(0)]);
        sofa.type_name(phone(0), "Maximilian W");
        sofa.menu(phone(0));
        sofa.choose(phone(0), list);
        for seats in 2..=MAX_SEATS {
            sofa.app.party.seats.fill_to(seats);
            for seat in 0..seats {
                sofa.assert_shows(&format!("{} {}", seat + 1, sofa.party().name(seat)));
            }
        }
        sofa.assert_shows("1 Maximilian W");
    }
}

#[test]
fn the_ssh_command_leaves_the_lobbys_menu_whole() {
    let mut sofa = Sofa::in_the_lobby(&[ARROWS]);
    sofa.app.party.guests.sign = Some(DoorSign {
        addresses: vec![Address { ip: [127, 0, 0, 1].into(), interface: "lo".to_owned() }],
        port: 2222,
        code: "one-two".to_owned(),
        fingerprint: "SHA256:key".to_owned(),
    });
    for words in ["ssh -p 2222 one-two@127.0.0.1", "SHA256:key", "▾ more"] {
        sofa.assert_shows(words);
    }
}
