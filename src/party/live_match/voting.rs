//! The crew's vote on an upgrade, which a survival run shows in place of a round's result. Times are in ticks.

use super::{LiveMatch, MatchPhase, StartedFrom};
use crate::game::Ballot;
use crate::party::Seats;
use crate::scene::{Seat, TICKS_PER_SECOND};

/// Presses that were meant for the deck count for nothing until the cards have shown for this long,
const UNREAD: u32 = 30;
/// and fire counts only after a lull this long, unless its player has pointed at a card.
const CEASE_FIRE: u32 = 30;
/// The chosen card shows for this long.
const CHOSEN: u32 = 45;
/// How long the rest have, once one vote is cast.
const LAST_CALL: u32 = 8 * TICKS_PER_SECOND;
/// From the command line nothing may wait for a press, and nobody at all votes at a table of bots.
const DIRECT: u32 = 10 * TICKS_PER_SECOND;
const UNATTENDED: u32 = 4 * TICKS_PER_SECOND;

#[derive(Default)]
pub struct Voting {
    /// The phase's age at which the next deck is laid out.
    ends_at: Option<u32>,
    last_stray_fire: u32,
}

impl Voting {
    pub fn is_over(&self, phase_age: u32) -> bool {
        self.ends_at.is_some_and(|end| phase_age >= end)
    }
}

impl LiveMatch {
    /// The vote, while it is on show.
    pub fn ballot(&self) -> Option<&Ballot> {
        self.runner.ballot().filter(|_| matches!(self.phase, MatchPhase::RoundResult(_)))
    }

    /// Whether the vote is settled, and only its winner is still to be seen.
    pub fn is_vote_closed(&self) -> bool {
        self.voting.ends_at.is_some_and(|end| self.phase_age + CHOSEN >= end)
    }

    /// The seconds until the vote closes by itself, if it will.
    pub fn seconds_to_vote(&self) -> Option<u32> {
        Some(self.voting.ends_at?.saturating_sub(self.phase_age + CHOSEN).div_ceil(TICKS_PER_SECOND))
    }

    /// Moves a seat's vote by this many cards.
    pub(in crate::party) fn point(&mut self, seat: Seat, by: isize) -> bool {
        let is_open = self.phase_age >= UNREAD && !self.is_vote_closed();
        self.runner.ballot_mut().filter(|_| is_open).map(|ballot| ballot.point(seat, by)).is_some()
    }

    pub(in crate::party) fn cast(&mut self, seat: Seat) -> bool {
        let (age, is_closed) = (self.phase_age, self.is_vote_closed());
        let Some(ballot) = self.runner.ballot_mut().filter(|_| !is_closed) else { return false };
        if ballot.votes[seat].is_none() && age < UNREAD.max(self.voting.last_stray_fire) + CEASE_FIRE {
            self.voting.last_stray_fire = age;
            return false;
        }
        ballot.cast(seat);
        true
    }

    /// Brings the vote's end nearer as votes are cast and voters leave.
    pub(in crate::party) fn tick_vote(&mut self, seats: &Seats) {
        let Some(ballot) = self.ballot().filter(|_| self.pause.is_none()) else { return };
        let voters: Vec<Seat> = seats.devices().map(|(seat, _)| seat).collect();
        let cast = voters.iter().filter(|&&seat| ballot.votes[seat].is_some_and(|vote| vote.is_cast)).count();
        let wait = match self.entry {
            _ if voters.is_empty() => Some(UNATTENDED),
            _ if cast == voters.len() => Some(CHOSEN),
            _ if cast > 0 => Some(LAST_CALL),
            StartedFrom::Direct => Some(DIRECT),
            StartedFrom::Lobby => None,
        };
        let ends = self.voting.ends_at.into_iter().chain(wait.map(|wait| self.phase_age + wait));
        self.voting.ends_at = ends.min();
    }
}
