//! Devices of all kinds join, drop, return and leave at random, on every screen.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestRunner;

use super::routes::{ROUTES, Waypoint};
use super::sofa::*;
use crate::devices::keyboard::{Key, KeySet};
use crate::devices::{Device, DeviceEvent, TerminalId};
use crate::intent::Button;
use crate::party::{LARGEST_CREW, LiveMatch, Party};
use crate::scene::{MAX_SEATS, Outfit, Seat, Team};
use crate::text::same_person;

/// More than there are seats.
const DEVICES: [Device; 12] = [
    ARROWS,
    WASD,
    pad(0),
    pad(1),
    pad(2),
    phone(0),
    phone(1),
    phone(2),
    phone(3),
    guest(1),
    Device::Keys(TerminalId(1), KeySet::Wasd),
    guest(2),
];
/// Names that players, seats and bots may have already.
const NAMES: [&str; 7] = ["", "Sam", "sam", "Sam 2", "Amber", "Azure", "Cog"];

#[derive(Clone, Copy, Debug)]
enum Deed {
    Join,
    Drop,
    Return,
    Leave,
    Tap(Button),
    Menu,
    Name(&'static str),
    Wait(u32),
}

fn deeds() -> impl Strategy<Value = Vec<(Device, Deed)>> {
    let deed = prop_oneof![
        6 => Just(Deed::Join),
        4 => Just(Deed::Drop),
        3 => Just(Deed::Return),
        2 => Just(Deed::Leave),
        8 => select(&Button::ALL[..]).prop_map(Deed::Tap),
        1 => Just(Deed::Menu),
        3 => select(&NAMES[..]).prop_map(Deed::Name),
        2 => select(&[1, 1, 1, 20, 20, 20, 4 * SECOND, 10 * SECOND][..]).prop_map(Deed::Wait),
    ];
    prop::collection::vec((select(&DEVICES[..]), deed), 0..80)
}

/// What is one player's own, while they are here or their seat is kept.
#[derive(Clone, Debug, PartialEq)]
struct Belongings {
    name: String,
    outfit: Outfit,
    team: Option<Team>,
    /// With the match's number. Between matches the seats close up.
    seat: Option<(u32, Seat)>,
}

fn belongings(party: &Party, device: Device) -> Option<Belongings> {
    let seat = party.seats.seat_of(device).or(party.seats.kept_for(device))?;
    Some(Belongings {
        name: party.name(seat),
        outfit: party.outfit(seat),
        team: party.setup.teams(&party.seats).get(seat).copied(),
        seat: party.live_match().map(|live| (live.number, seat)),
    })
}

/// Which round has ended, and then who played it and what they and the night's winners have.
fn result(party: &Party) -> Option<((u32, u32), String)> {
    let live = party.live_match().filter(|live| live.scene().outcome.is_some())?;
    let (scene, wins) = (live.scene(), &party.tally.winners);
    let credits: Vec<_> = scene.players.iter().map(|player| player.credits).collect();
    Some(((live.number, scene.round), format!("{:?} {credits:?} {wins:?}", scene.info.members)))
}

fn is_on_the_hosts_screens(party: &Party) -> bool {
    !party.has_table()
}

fn has_a_seat_to_give(party: &Party) -> bool {
    let is_a_crew = party.is_map_open() || party.lesson().is_some();
    let most = if is_a_crew { LARGEST_CREW } else { MAX_SEATS };
    party.live_match().is_none() && party.seats.len() < most
        || party.seats.iter().take(most).any(|config| {
            config.occupant.is_bot() || config.occupant.absence().is_some_and(|gone| gone.seconds_left() == 0)
        })
}

impl Sofa {
    /// Does one thing, as `actor` or as the clock, and checks what it did to everyone else.
    fn checked(&mut self, actor: Option<Device>, act: impl FnOnce(&mut Self)) {
        let party = self.party();
        let may_lose_seat = |device| {
            let gone = party.seats.kept_for(device).and_then(|seat| party.seats[seat].occupant.absence());
            gone.is_some_and(|gone| {
                gone.seconds_left() <= 1 || gone.is_unplugged_pad() && matches!(actor, Some(Device::Pad(_)))
            })
        };
        // The two halves of a keyboard share its pause menu and its link. A name is kept as far as it was typed.
        let shares_with_actor = |device: Device| matches!((device, actor), (Device::Keys(at, _), Some(Device::Keys(actors, _))) if at == actors);
        let is_paused = party.live_match().is_some_and(|live| live.pause.is_some());
        let is_naming = |device| party.picker(device).is_some_and(|picker| picker.naming.is_some());
        let others: Vec<_> = DEVICES
            .into_iter()
            .filter(|&device| Some(device) != actor && !may_lose_seat(device) && !is_naming(device))
            .filter(|&device| !(is_paused && shares_with_actor(device)))
            .filter_map(|device| Some((device, belongings(party, device)?)))
            .collect();
        let (ended, may_set_teams) = (result(party), actor.is_some_and(|actor| self.is_connected(actor)));
        let had_lobby = party.is_lobby_open();

        act(self);

        for (device, before) in others {
            let now = belongings(self.party(), device).map(|mut now| {
                if now.seat.zip(before.seat).is_none_or(|(now, before)| now.0 != before.0) {
                    now.seat = before.seat;
                }
                if now.team.is_none() || before.team.is_none() {
                    now.team = before.team;
                }
                now
            });
            if now.as_ref() != Some(&before) && self.app.viewers.contains_key(&device.terminal()) {
                let text = self.text();
                let screens = ["Takes this player off", "WASD keys", "Teammates", "▸ Teams"];
                let is_on_purpose = had_lobby && may_set_teams && screens.iter().any(|it| text.contains(it));
                assert!(is_on_purpose, "{actor:?} turned {device:?} from {before:?} to {now:?} on\n{text}");
            }
        }
        if let Some(((round, before), (now_round, now))) = ended.zip(result(self.party())) {
            assert!(round != now_round || before == now, "{actor:?} turned {before} into {now}");
        }
        self.assert_nobody_is_doubled();
    }

    fn assert_nobody_is_doubled(&self) {
        let party = self.party();
        let names: Vec<_> = (0..party.seats.len()).map(|seat| party.name(seat)).collect();
        for (seat, other) in (0..names.len()).flat_map(|seat| (0..seat).map(move |other| (seat, other))) {
            let owners = [seat, other].map(|seat| party.seats[seat].occupant.owner());
            assert!(owners[0].is_none() || owners[0] != owners[1], "{owners:?}");
            assert!(!same_person(&names[seat], &names[other]), "{names:?}");
            assert_ne!(party.outfit(seat).colour, party.outfit(other).colour);
        }
        assert!(party.live_match().is_none_or(|live| live.scene().players.len() == names.len()));
    }

    fn checked_tap(&mut self, device: Device, button: Button) {
        self.checked(Some(device), |sofa| sofa.tap(device, button));
    }

    /// Asks for a seat as a newcomer would: with fire, after backing out of any menu that is in the way.
    fn ask_for_seat(&mut self, device: Device) {
        let is_phone = matches!(device, Device::Phone(_));
        let is_in_the_room = device.terminal() == TerminalId::LOCAL;
        if is_in_the_room && !self.party().has_table() && self.text().contains("Quit") {
            self.checked(Some(device), |sofa| sofa.choose(device, "Party"));
        }
        for backs in 0..5 {
            let party = self.party();
            // On the host's own screens fire chooses, and while a name is being typed every key is a letter.
            let is_busy = is_on_the_hosts_screens(party)
                || matches!(device, Device::Keys(at, _) if party.typist(at).is_some());
            if !self.is_connected(device) || self.seat(device).is_some() || is_busy {
                return;
            }
            if !has_a_seat_to_give(party) && party.seats.kept_for(device).is_none() {
                return;
            }
            assert!(!is_phone || backs == 0, "a phone's fire was ignored on\n{}", self.text());
            (0..backs).for_each(|_| self.checked_tap(device, Button::Leap));
            match device {
                _ if !self.is_connected(device) || is_on_the_hosts_screens(self.party()) => {
                    return;
                }
                Device::Keys(_, set) if backs > 0 && self.party().live_match().is_some() => {
                    self.join_from_the_pause_menu(device, set);
                }
                _ => self.checked_tap(device, Button::Fire),
            }
        }
        assert!(
            self.seat(device).is_some(),
            "{device:?} is locked out of\n{}",
            self.text_at(device.terminal())
        );
    }

    fn join_from_the_pause_menu(&mut self, device: Device, set: KeySet) {
        if self.party().live_match().is_some_and(LiveMatch::is_decided) {
            self.checked(Some(device), |sofa| sofa.menu(device));
            return self.checked_tap(device, Button::Fire);
        }
        if self.live().pause.is_none() {
            self.checked(Some(device), |sofa| sofa.menu(device));
        }
        if self.text_at(device.terminal()).contains("How to play  ") {
            self.checked(Some(device), |sofa| sofa.choose(device, "Join or leave"));
            self.checked(Some(device), |sofa| {
                sofa.choose(
                    device,
                    if set == KeySet::Wasd { "Join with WASD" } else { "Join with arrow keys" },
                )
            });
        }
    }

    fn act(&mut self, device: Device, deed: Deed) {
        let is_hosts_keyboard = matches!(device, ARROWS | WASD);
        match deed {
            Deed::Wait(ticks) => (0..ticks).for_each(|_| self.checked(None, |sofa| sofa.wait(1))),
            Deed::Return => self.checked(Some(device), |sofa| sofa.connect(device)),
            Deed::Join => {
                self.act(device, Deed::Return);
                self.ask_for_seat(device);
            }
            _ if !self.is_connected(device) => {}
            Deed::Drop if !is_hosts_keyboard => self.checked(Some(device), |sofa| sofa.disconnect(device)),
            Deed::Leave if device.terminal() != TerminalId::LOCAL => {
                self.checked(Some(device), |sofa| sofa.send(device, DeviceEvent::Quit));
            }
            Deed::Leave | Deed::Drop => {
                self.checked(Some(device), |sofa| sofa.send(device, DeviceEvent::Leave(device)));
            }
            Deed::Name(name) if matches!(device, Device::Phone(_)) => {
                self.checked(Some(device), |sofa| sofa.type_name(device, name));
            }
            Deed::Name(_) => self.checked(Some(ARROWS), |sofa| sofa.key(Key::Char('x'))),
            // Choosing there could quit the game.
            Deed::Tap(Button::Fire) | Deed::Menu if is_on_the_hosts_screens(self.party()) => {}
            Deed::Tap(button) => self.checked_tap(device, button),
            Deed::Menu => self.checked(Some(device), |sofa| sofa.menu(device)),
        }
    }
}

fn play(route: &[Waypoint], guide: Device, crowd: &[Device], teams: usize, deeds: &[(Device, Deed)]) {
    let mut sofa = Sofa::at_the_title();
    let is_for_a_crew = matches!(route.first(), Some(Waypoint::Row("Campaign" | "Lesson")));
    for &device in [guide].iter().chain(crowd).take(if is_for_a_crew { LARGEST_CREW } else { MAX_SEATS }) {
        sofa.connect(device);
        sofa.app.party.seat_device(device);
    }
    let (first, rest) = route.split_at(route.len().min(1));
    sofa.follow(guide, first);
    sofa.app.party.setup.deal_teams(teams);
    sofa.follow(guide, rest);
    for (index, &(device, deed)) in deeds.iter().enumerate() {
        sofa.act(device, deed);
        if index % 16 == 0 {
            // Drawing must bear with any table.
            sofa.text_at(device.terminal());
        }
    }
}

#[test]
fn nobody_is_locked_out_and_nobody_loses_a_seat_name_colour_team_or_result_to_another() {
    let table = (select(vec![ARROWS, pad(0), phone(0)]), prop::collection::vec(select(&DEVICES[..]), 0..12));
    let cases = (table, select(&[0, 2][..]), deeds());
    let config = ProptestConfig { max_shrink_iters: 200, ..crate::seeds::config(3) };
    let mut seeds = TestRunner::new(config.clone());
    let editor = ("paint", &[Waypoint::Row("Editor")][..]);
    for &(screen, route) in ROUTES.iter().chain([&editor]) {
        let mut runner = TestRunner::new_with_rng(config.clone(), seeds.new_rng());
        let outcome = runner.run(&cases, |((guide, crowd), teams, deeds)| {
            play(route, guide, &crowd, teams, &deeds);
            Ok(())
        });
        outcome.unwrap_or_else(|failure| panic!("from the screen with {screen:?}: {failure}"));
    }
}

#[test]
#[should_panic(expected = "turned Pad(PadId(1))")]
fn the_check_notices_a_stolen_seat() {
    let mut sofa = Sofa::in_a_match(&[pad(0), pad(1)]);
    sofa.checked(Some(pad(0)), |sofa| sofa.app.party.leave(pad(1)));
}
