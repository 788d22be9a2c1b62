//! The vote between two decks of a survival run.

use super::*;
use crate::devices::Press;
use crate::devices::pads::PadId;
use crate::devices::phones::PhoneId;
use crate::game::Level;
use crate::intent::{Button, Input};
use crate::party::StartedFrom;
use crate::scene::{GameKind, Upgrade};

const KEYS: Device = Device::local_keys(KeySet::Arrows);
const PAD: Device = Device::Pad(PadId(0));
const PHONE: Device = Device::Phone(PhoneId(0));

impl Room {
    /// A run whose first deck `crew` has just cleared.
    fn at_the_vote(crew: &[Device]) -> Self {
        let mut room = Self::at_the_title();
        let party = &mut room.app.party;
        let deck = Level::from_map("1..*\n2...\n3...");
        party.setup =
            MatchSetup { asked_kind: Some(GameKind::Survival), seed: Some(1), ..MatchSetup::on(deck) };
        party.settings.rules.kreep.normal = 0;
        for &device in crew {
            party.seats.join(device);
            party.note(&DeviceEvent::Connected(device));
        }
        party.start_match(StartedFrom::Lobby);
        party.play(crew[0], Input::Press(Button::Fire));
        while room.offer().is_none() {
            room.wait(1);
        }
        room
    }

    fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.app.tick());
    }

    fn offer(&self) -> Option<[Upgrade; 3]> {
        Some(self.app.party.live_match()?.ballot()?.offer)
    }

    fn press(&mut self, device: Device, button: Button) {
        self.app.handle(TerminalId::LOCAL, DeviceEvent::Press(Press::of_button(device, button)));
        self.app.handle(TerminalId::LOCAL, DeviceEvent::Input(device, Input::Release(button)));
    }

    fn upgrades(&self) -> &[Upgrade] {
        &self.app.party.scene().unwrap().upgrades
    }
}

#[test]
fn a_keyboard_a_pad_or_a_phone_alone_chooses_any_card() {
    for (device, way, card) in [(KEYS, Button::Left, 0), (PAD, Button::Right, 2), (PHONE, Button::Up, 1)] {
        let mut room = Room::at_the_vote(&[device]);
        let offer = room.offer().unwrap();
        offer.iter().for_each(|upgrade| room.until_both_show(upgrade.info().name));
        room.wait(60);
        room.press(device, way);
        room.press(device, Button::Fire);
        room.wait(60);
        assert_eq!(room.upgrades(), [offer[card]], "{device:?}");
    }
}

#[test]
fn mashing_fire_chooses_nothing_and_the_cards_wait() {
    let mut room = Room::at_the_vote(&[PAD]);
    for _ in 0..30 {
        room.press(PAD, Button::Fire);
        room.wait(10);
    }
    room.wait(1200);
    assert!(room.offer().is_some());
}

#[test]
fn the_most_votes_win_and_a_player_who_never_votes_holds_nobody_up() {
    let mut room = Room::at_the_vote(&[KEYS, PAD, PHONE]);
    let offer = room.offer().unwrap();
    room.wait(60);
    for device in [PAD, PHONE] {
        room.press(device, Button::Right);
        room.press(device, Button::Fire);
    }
    room.press(KEYS, Button::Left);
    room.until_both_show("Closes in");
    room.wait(8 * 60 + 1);
    assert_eq!(room.upgrades(), [offer[2]]);
}
