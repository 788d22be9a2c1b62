//! Whether the terminals have room for a deck that scrolls.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Occupant, Seats};
use crate::devices::{Device, TerminalId};
use crate::game::Level;
use crate::scene::Seat;

/// How many fair views of a large deck each terminal can be split into.
#[derive(Debug, Default)]
pub struct Views(BTreeMap<TerminalId, usize>);

impl Views {
    /// `None` is for a terminal that is too small to show the game at all. It has no say in the decks.
    pub fn set(&mut self, terminal: TerminalId, most: Option<usize>) {
        match most {
            Some(most) => self.0.insert(terminal, most),
            None => self.0.remove(&terminal),
        };
    }

    /// Leaves the large decks out of a rotation unless every terminal has a view for each of its own
    /// players, or nothing else is in it.
    pub(super) fn sift(&self, levels: &mut Vec<Arc<Level>>, seats: &Seats) {
        let suffice = self.0.iter().all(|(&terminal, &most)| seats.shown_at(terminal).count() <= most);
        if !suffice && levels.iter().any(|level| level.deck.is_standard_size()) {
            levels.retain(|level| level.deck.is_standard_size());
        }
    }
}

impl Seats {
    /// The seats that a terminal's camera follows. One with no device is the host's to watch.
    pub fn shown_at(&self, terminal: TerminalId) -> impl Iterator<Item = Seat> {
        let is_here = move |occupant: Occupant| match occupant {
            Occupant::Bot { .. } | Occupant::AwaitingGuest => false,
            _ => occupant.owner().map_or(TerminalId::LOCAL, Device::terminal) == terminal,
        };
        self.iter().enumerate().filter(move |(_, config)| is_here(config.occupant)).map(|(seat, _)| seat)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::devices::keyboard::KeySet;
    use crate::store::Catalogue;

    #[test]
    fn guests_do_not_count_against_a_large_deck() {
        let catalogue = Catalogue::built_in();
        let is_large = |level: &&Level| !level.deck.is_standard_size() && level.spawns.len() == 8;
        let large = catalogue.levels().find(is_large).unwrap();
        for (pads, fits) in [(4, true), (5, false)] {
            let occupant = |seat| if seat < pads { Occupant::AwaitingPad } else { Occupant::AwaitingGuest };
            assert_eq!((0..8).map(occupant).collect::<Seats>().fits(large), fits);
        }
    }

    #[test]
    fn large_decks_are_dealt_only_where_each_terminal_has_a_view_for_its_own_players() {
        let (host, guest) = (TerminalId::LOCAL, TerminalId(1));
        let devices = [(host, KeySet::Wasd), (host, KeySet::Arrows), (guest, KeySet::Arrows)];
        let people = devices.map(|(terminal, set)| Occupant::Person(Device::Keys(terminal, set)));
        let seats: Seats = people.into_iter().chain([Occupant::PLAIN_BOT]).collect();
        let all: Vec<_> = Catalogue::built_in().levels().cloned().map(Arc::new).collect();
        for (at_host, at_guest, are_dealt) in [(1, Some(4), false), (2, Some(1), true), (2, None, true)] {
            let (mut views, mut levels) = (Views::default(), all.clone());
            views.set(host, Some(at_host));
            views.set(guest, at_guest);
            views.sift(&mut levels, &seats);
            assert_eq!(levels.iter().any(|level| !level.deck.is_standard_size()), are_dealt);
        }
    }
}
