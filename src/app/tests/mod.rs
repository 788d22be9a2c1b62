//! One party with a small host and a large guest, over in-memory streams.

mod busy_host;
mod campaign;
mod coming_and_going;
mod fast_forward;
mod guest_profiles;
mod names;
mod pad_alone;
mod routes;
mod seats;
mod smallest_window;
mod sofa;
mod streams;
mod voting;

use ratatui::layout::Size;

use super::*;
use crate::devices::Device;
use crate::devices::keyboard::KeySet;
use crate::devices::network::Address;
use crate::party::{DoorSign, Files, MatchSetup, Seats};
use crate::scene::{Seat, TilePos};
use crate::screens::{Next, Title};
use crate::store::{Catalogue, Settings};
use streams::FarEnd;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// Each is an index into `Room::ends`, and the seat that its player takes.
const HOST: usize = 0;
const GUEST: usize = 1;
const SIZES: [Size; 2] = [Size::new(80, 24), Size::new(160, 46)];

const ENTER: &str = "\r";
const ESC: &str = "\x1b";
const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const CTRL_C: &str = "\x03";

struct Room {
    app: App,
    inbox: Inbox,
    ends: [FarEnd; 2],
}

impl Room {
    fn at_the_title() -> Self {
        let (inbox, mut settings, catalogue) = (Inbox::new(), Settings::built_in(), Catalogue::built_in());
        settings.replays.keep_megabytes = 0;
        let [(host_end, mut host), (guest_end, guest)] =
            [HOST, GUEST].map(|who| FarEnd::connect(TerminalId(who), SIZES[who], &inbox, &settings));
        let (files, sink) = (Files::new(None, None, None), inbox.sink(TerminalId::LOCAL));
        let mut party = Party::new(settings, catalogue, Seats::default(), MatchSetup::default(), files, sink);
        host.begin(&mut party, |cx| Next::open(Title::new(cx)));
        let mut app = App::new(party);
        app.join(host);
        app.join(guest);
        Self { app, inbox, ends: [host_end, guest_end] }
    }

    /// On a practice level, which never ends and so writes no records.
    fn in_the_lobby() -> Self {
        let mut room = Self::at_the_title();
        room.ends[HOST].type_in(ENTER);
        room.until_both_show("Press fire to join");
        let party = &mut room.app.party;
        party.setup = MatchSetup::on(party.catalogue.resolve("practice".as_ref()).unwrap().level);
        party.seats.fill_to(0);
        for who in [HOST, GUEST] {
            room.ends[who].type_in(ENTER);
            let device = Device::Keys(TerminalId(who), KeySet::Arrows);
            room.until("a seat", |room| room.app.party.seats.seat_of(device) == Some(who));
            room.ends[who].type_in(ENTER);
            room.until("a closed picker", |room| room.app.party.picker(device).is_none());
        }
        // A direction that follows a shot at once only turns the marine.
        (0..60).for_each(|_| room.turn());
        room
    }

    fn in_a_match() -> Self {
        let mut room = Self::in_the_lobby();
        room.app.party.setup =
            MatchSetup::on(room.app.party.catalogue.resolve("practice".as_ref()).unwrap().level);
        room.ends[GUEST].type_in("b");
        room.until_both_show("Esc pause");
        room
    }

    /// One turn of the loop, with one tick however long it has taken.
    fn turn(&mut self) {
        for (terminal, stamped) in self.inbox.wait_until(Instant::now() + Duration::from_millis(1)) {
            self.app.handle(terminal, stamped.event);
        }
        self.app.tick();
        self.app.draw();
        self.ends.iter_mut().for_each(FarEnd::read);
    }

    #[track_caller]
    fn until(&mut self, what: &str, condition: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !condition(self) {
            let shown = |who: usize| self.ends[who].screen().contents();
            assert!(Instant::now() < deadline, "no {what} in\n{}\nand\n{}", shown(HOST), shown(GUEST));
            self.turn();
        }
    }

    #[track_caller]
    fn until_shown(&mut self, who: usize, text: &str) {
        self.until(text, |room| room.ends[who].shows(text));
    }

    #[track_caller]
    fn until_both_show(&mut self, text: &str) {
        self.until(text, |room| room.ends.iter().all(|end| end.shows(text)));
    }

    fn tile(&self, seat: Seat) -> TilePos {
        self.app.party.scene().unwrap().players[seat].at().tile()
    }

    fn ticks(&self) -> u32 {
        self.app.party.scene().unwrap().tick
    }

    /// Has `who` walk, and checks that the other's marine stays where it is.
    #[track_caller]
    fn walk(&mut self, who: usize) {
        let (from, other) = (self.tile(who), self.tile(1 - who));
        self.ends[who].type_in(DOWN);
        self.until("step", |room| room.tile(who) != from);
        assert_eq!(self.tile(1 - who), other);
    }
}

#[test]
fn a_guest_follows_the_host_into_the_lobby_and_out_again() {
    let mut room = Room::at_the_title();
    room.until_shown(GUEST, "Waiting for the host");
    room.until_shown(HOST, "Feel lab");
    room.ends[HOST].type_in(ENTER);
    room.until_shown(GUEST, "Leave the game");
    // The host's menu is longer than its small window.
    room.ends[HOST].type_in(&format!("\t{UP}"));
    room.until_shown(HOST, "Back to the title");
    assert!(room.ends[HOST].shows("Options") && !room.ends[GUEST].shows("Options"));
    room.ends[HOST].type_in("\t");
    room.ends[HOST].type_in(ESC);
    room.until_shown(GUEST, "Waiting for the host");
}

#[test]
fn both_see_one_lobby_each_at_their_own_size_and_walk_in_it() {
    let mut room = Room::in_the_lobby();
    let card_row =
        |end: &FarEnd| end.screen().rows(0, 160).position(|row| row.matches("Space fire").count() == 2);
    room.until("two cards", |room| room.ends.iter().all(|end| card_row(end).is_some()));
    assert!(card_row(&room.ends[GUEST]) > Some(SIZES[HOST].height.into()));
    room.walk(GUEST);
}

#[test]
fn both_play_one_match_and_either_can_pause_and_resume_it() {
    for who in [HOST, GUEST] {
        let mut room = Room::in_a_match();
        // In a larger window the menu is in pixel letters.
        room.ends[GUEST].resize(Size::new(120, 30));
        room.walk(who);
        room.ends[who].type_in(ESC);
        room.until_shown(HOST, "Back to the lobby");
        room.until_shown(GUEST, "Leave the game");
        assert!(!room.ends[GUEST].shows("Options"));
        let paused_at = room.ticks();
        (0..10).for_each(|_| room.turn());
        assert_eq!(room.ticks(), paused_at);
        room.ends[1 - who].type_in(ESC);
        room.until("play", |room| {
            room.ticks() > paused_at && !room.ends.iter().any(|end| end.shows("Paused"))
        });
    }
}

#[test]
fn a_stalled_viewer_holds_up_nobody_and_then_catches_up() {
    for (stalled, other) in [(GUEST, HOST), (HOST, GUEST)] {
        let mut room = Room::in_a_match();
        room.ends[stalled].set_stalled(true);
        room.walk(other);
        room.until("blocked write", |room| room.ends[stalled].is_blocking_a_write());

        let before = room.ticks();
        (0..30).for_each(|_| room.turn());
        assert_eq!(room.ticks(), before + 30);
        room.ends[other].type_in(ESC);
        room.until_shown(other, "Paused");
        assert!(room.ends[stalled].is_blocking_a_write() && !room.ends[stalled].shows("Paused"));

        room.ends[stalled].set_stalled(false);
        room.until_shown(stalled, "Paused");
    }
}

#[test]
fn the_match_waits_only_when_every_viewer_is_too_small() {
    for (small, other) in [(GUEST, HOST), (HOST, GUEST)] {
        let mut room = Room::in_a_match();
        room.ends[small].resize(Size::new(60, 10));
        room.until_shown(small, "needs 80x24");
        assert!(!room.ends[small].shows("Paused"));
        room.ends[small].type_in(UP);
        room.walk(other);

        room.ends[other].resize(Size::new(79, 24));
        room.until_both_show("Paused: termkreep");
        let stopped_at = room.ticks();
        (0..10).for_each(|_| room.turn());
        assert_eq!(room.ticks(), stopped_at);

        room.ends[small].resize(SIZES[small]);
        room.until("play", |room| room.ticks() > stopped_at && room.ends[small].shows("Practice"));
    }
}

#[test]
fn a_guest_who_quits_gets_their_terminal_back_and_only_the_host_ends_the_game() {
    let mut room = Room::in_a_match();
    room.ends[GUEST].type_in(CTRL_C);
    room.until("prompt", |room| !room.ends[GUEST].screen().alternate_screen());
    assert!(room.app.is_running() && room.app.party.seats.devices().count() == 1);
    let left_at = room.ticks();
    room.until("play", |room| room.ticks() > left_at);
    room.ends[HOST].type_in(CTRL_C);
    room.until("end", |room| !room.app.is_running());
}

#[test]
fn a_new_code_keeps_the_address_that_the_host_chose() {
    let address = |ip: [u8; 4]| Address { ip: ip.into(), interface: String::new() };
    let sign = |code: &str| DoorSign {
        addresses: vec![address([127, 0, 0, 1]), address([127, 0, 0, 2])],
        port: 7722,
        code: code.to_owned(),
        fingerprint: String::new(),
    };
    let party = &mut Room::at_the_title().app.party;
    party.post_sign(sign("old"));
    party.guests.sign.as_mut().unwrap().addresses.rotate_left(1);
    party.post_sign(sign("new"));
    assert_eq!(party.guests.sign.as_ref().unwrap().command(), "ssh -p 7722 new@127.0.0.2");
}
