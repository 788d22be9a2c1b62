//! Holding leap once every person is a drone.

use super::*;
use crate::devices::pads::PadId;
use crate::devices::phones::PhoneId;
use crate::game::Level;
use crate::intent::{Button, Input, Scheme};
use crate::party::{Occupant, StartedFrom};

/// The first two spawns are beside pits.
const BRINKS: &str = "
    #########
    #1_..3..#
    #.......#
    #2_..4.N#
    #########";
const GUEST_KEYS: Device = Device::Keys(TerminalId(GUEST), KeySet::Arrows);

impl Room {
    /// A match of `device`, the guest's keys and two bots, with the first person dead.
    fn with_one_drone(device: Device) -> Self {
        let mut room = Self::at_the_title();
        let party = &mut room.app.party;
        party.setup = MatchSetup::on(Level::from_map(BRINKS));
        // Nothing but a pit can kill, and the nest outlasts the test, whatever the bots do.
        let rules = &mut party.settings.rules;
        (rules.creatures, rules.pickups, rules.sudden_death) = (false, false, false);
        (rules.safe_start, rules.round_limit) = (u32::MAX / 2, u32::MAX / 2);
        (rules.kreep.normal, rules.kreep.nest_hits) = (0, 100_000);
        party.seats = [Occupant::PLAIN_BOT; 4].into_iter().collect();
        party.seats.join(device);
        party.seats.join(GUEST_KEYS);
        party.note(&DeviceEvent::Connected(device));
        party.start_match(StartedFrom::Direct);
        room.until("play", |room| room.ticks() > 0);
        room.fall(0, device);
        room
    }

    fn fall(&mut self, seat: Seat, device: Device) {
        self.app.party.play(device, Input::Press(Button::Right));
        self.until("fall", |room| room.app.party.scene().unwrap().players[seat].marine().is_none());
        self.app.party.play(device, Input::Release(Button::Right));
    }

    /// The ticks played in the time of ten.
    fn pace(&mut self) -> u32 {
        let before = self.ticks();
        (0..10).for_each(|_| self.turn());
        self.ticks() - before
    }
}

#[test]
fn holding_leap_on_any_device_runs_the_round_at_four_times_the_speed_once_nobody_lives() {
    let keys = Device::local_keys(KeySet::Wasd);
    for (device, hint) in
        [(keys, "Hold G"), (Device::Pad(PadId(0)), "Hold (B)"), (Device::Phone(PhoneId(0)), "Hold FASTER")]
    {
        let mut room = Room::with_one_drone(device);
        room.app.party.play(device, Input::Press(Button::Leap));
        assert_eq!([(); 6].map(|()| room.pace()), [10; 6], "the guest still lives");
        room.fall(1, GUEST_KEYS);
        assert_eq!(room.pace(), 10, "the guest sees how they died");
        room.until_both_show("4× SPEED");
        assert_eq!(room.pace(), 40);
        room.app.party.play(device, Input::Release(Button::Leap));
        room.until_shown(HOST, hint);
        assert_eq!(room.pace(), 10);
    }
}

#[test]
fn without_releases_it_lasts_as_long_as_the_key_repeats() {
    let mut room = Room::with_one_drone(Device::Pad(PadId(0)));
    room.fall(1, GUEST_KEYS);
    room.until_shown(GUEST, "Hold [/] for 4× speed");
    room.ends[GUEST].type_in("/");
    room.until("speed", |room| room.app.party.is_fast_forwarding());
    // Half a second passes before the first repeat.
    assert_eq!([(); 3].map(|()| room.pace()), [40; 3]);
    for _ in 0..6 {
        room.app.party.play(GUEST_KEYS, Input::Stroke(Button::Leap, Scheme::Step));
        assert_eq!(room.pace(), 40);
    }
    room.pace();
    assert_eq!(room.pace(), 10);
}

#[test]
fn at_speed_the_bots_shots_are_not_heard() {
    let pad = Device::Pad(PadId(0));
    let mut room = Room::with_one_drone(pad);
    room.fall(1, GUEST_KEYS);
    room.app.party.play(pad, Input::Press(Button::Leap));
    room.until("speed", |room| room.app.party.is_fast_forwarding());
    let sound = &mut room.app.viewers.get_mut(&TerminalId::LOCAL).unwrap().state.sound;
    sound.apply(&crate::sound::Settings { music: 0, ..room.app.party.settings.sound });
    let mut speaker = sound.source();
    let mut is_heard = |room: &mut Room| {
        let mut samples = [0.0; 1600];
        room.turn();
        speaker(&mut samples);
        samples.iter().any(|&sample| sample != 0.0)
    };
    assert!((0..60).all(|_| !is_heard(&mut room)));
    room.app.party.play(pad, Input::Release(Button::Leap));
    assert!((0..3600).any(|_| is_heard(&mut room)));
}
