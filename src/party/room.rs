//! Where the party is between matches, and who sits in the lesson and on the map.

use super::{Party, PartyEvent};
use crate::devices::keyboard::KeySet;
use crate::devices::{Device, MenuAction, Press, TerminalId};

/// The lesson and the missions have spawns for this many.
pub const LARGEST_CREW: usize = 4;

/// Every viewer shows the party's room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Room {
    Lobby,
    Lesson,
    Map,
}

impl Party {
    /// `None` while the host is on screens of its own, such as the title.
    pub fn room(&self) -> Option<Room> {
        let open = [
            (Room::Lobby, self.is_lobby_open()),
            (Room::Lesson, self.lesson.is_some()),
            (Room::Map, self.is_map_open()),
        ];
        open.into_iter().find_map(|(room, is_open)| is_open.then_some(room))
    }

    /// Whether there is anything to join.
    pub fn has_table(&self) -> bool {
        self.room().is_some() || self.live_match.is_some()
    }

    /// Ask before changing the room, or starting or resuming a match, since each closes whatever the host
    /// has open. Returns whether that must wait, and if so tells everyone.
    pub fn waits_for_host(&mut self) -> bool {
        let is_busy = self.is_covered_at_host || self.typist(TerminalId::LOCAL).is_some();
        if is_busy {
            self.events.push(PartyEvent::Notice("Waiting for the host to finish in a menu".to_owned()));
        }
        is_busy
    }

    /// Seats the device behind `press` if it is asking to join the crew. Returns whether it was asking.
    pub fn offer_crew_seat(&mut self, press: Press) -> bool {
        let is_unseated = self.seats.seat_of(press.device).is_none();
        self.offer_seat(press) || is_unseated && press.menu == Some(MenuAction::Confirm)
    }

    /// Sends the bots away, and seats `first`. Enter works the title for anybody, so it seats the
    /// arrows only at an empty table.
    pub(super) fn seat_crew(&mut self, first: Device) {
        self.seats.fill_to(0);
        let is_meant = first != Device::local_keys(KeySet::Arrows) || self.seats.is_empty();
        if is_meant && self.seat_for(first).is_some_and(|seat| seat < LARGEST_CREW) {
            self.seat_device(first);
        }
    }
}
