//! A survival run: a vote on an upgrade after each deck, and a queen on every fifth.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use strum::VariantArray;

use super::queens::room_for_a_queen;
use super::round::Round;
use super::{Dice, Rules};
use crate::scene::{MAX_SEATS, QueenKind, Scene, Seat, Upgrade};

pub const DECKS_A_QUEEN: u32 = 5;
/// The queens of a run that stays on one arena. They need no lair, only room to stand.
const VISITING_QUEENS: [QueenKind; 2] = [QueenKind::Wyrm, QueenKind::Empress];
/// Each queen of a run has this much more health than the last, in percent of her usual.
const HEALTH_RISE: u32 = 15;
const MOST_SPARE_LIVES: u8 = 9;

/// The queen that deck `number` holds. The seed picks the first, and the rest follow in turn.
pub fn queen_of(number: u32, seed: u64, is_one_arena: bool) -> Option<QueenKind> {
    // A crew meets the Empress only after another queen.
    let queens = if is_one_arena { &VISITING_QUEENS } else { QueenKind::VARIANTS };
    let first = (seed % (queens.len() as u64 - 1)) as u32;
    number
        .is_multiple_of(DECKS_A_QUEEN)
        .then(|| queens[(first + number / DECKS_A_QUEEN - 1) as usize % queens.len()])
}

/// The rules for deck `number`. Upgrades multiply each other, so the hits that a nest takes and the rate of
/// broods rise with the square of the decks cleared.
pub fn toughened(mut rules: Rules, number: u32) -> Rules {
    let percent = 100 + 2 * number * (number - 1);
    rules.kreep.nest_hits = rules.kreep.nest_hits * percent / 100;
    rules.fight.hatch_period = rules.fight.hatch_period * 100 / percent;
    rules
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vote {
    /// An index into the offer.
    pub card: usize,
    pub is_cast: bool,
}

/// Three upgrades, and who wants which. The next deck takes the leader, whether or not everyone has voted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ballot {
    pub offer: [Upgrade; 3],
    /// By seat. `None` for whoever has pressed nothing.
    pub votes: [Option<Vote>; MAX_SEATS],
    /// The card that votes start on, and that is taken if there are none.
    pub first_card: usize,
    /// The deck that was cleared.
    round: u32,
}

impl Ballot {
    /// It draws from a random stream of its own, so the choice changes none of the decks to come.
    pub(super) fn after(cleared: &Scene, seed: u64) -> Self {
        let mut upgrades = Upgrade::VARIANTS.to_vec();
        upgrades.shuffle(&mut Dice::seed_from_u64(seed ^ u64::from(cleared.round) << 40));
        upgrades.retain(|upgrade| upgrade.info().repeats || !cleared.upgrades.contains(upgrade));
        Self {
            offer: [upgrades[0], upgrades[1], upgrades[2]],
            votes: [None; MAX_SEATS],
            first_card: 1,
            round: cleared.round,
        }
    }

    /// Moves a seat's vote by this many cards, and takes it back if it was cast.
    pub fn point(&mut self, seat: Seat, by: isize) {
        let card = self.card_of(seat).saturating_add_signed(by).min(self.offer.len() - 1);
        self.votes[seat] = Some(Vote { card, is_cast: false });
    }

    pub fn cast(&mut self, seat: Seat) {
        self.votes[seat] = Some(Vote { card: self.card_of(seat), is_cast: true });
    }

    pub fn card_of(&self, seat: Seat) -> usize {
        self.votes[seat].map_or(self.first_card, |vote| vote.card)
    }

    /// The card that most point at. The seats take turns, deck by deck, to settle a tie.
    pub fn leader(&self) -> usize {
        let mut cards: Vec<usize> = self.votes.iter().flatten().map(|vote| vote.card).collect();
        let turn = (self.round as usize).checked_rem(cards.len()).unwrap_or(0);
        cards.rotate_left(turn);
        let votes_for = |&&card: &&usize| cards.iter().filter(|&&other| other == card).count();
        cards.iter().max_by_key(votes_for).copied().unwrap_or(self.first_card)
    }
}

impl Round {
    /// Gives a round that has yet to begin what the crew had on the `last` deck, and what it has just chosen.
    pub(super) fn carry_on_from(&mut self, last: &Scene, ballot: &Ballot) {
        let chosen = ballot.offer[ballot.leader()];
        for (player, before) in self.scene.players.iter_mut().zip(&last.players) {
            let kept = player.spare_lives.max(before.spare_lives);
            player.spare_lives = (kept + u8::from(chosen == Upgrade::SpareClone)).min(MOST_SPARE_LIVES);
        }
        self.fit_upgrades(last.upgrades.iter().copied().chain([chosen]).collect());
    }

    /// An arena with no room for her is played as it is.
    pub(super) fn meet_queen(&mut self, kind: QueenKind) {
        let earlier_queens = self.scene.round / DECKS_A_QUEEN - 1;
        let Some(at) = room_for_a_queen(&self.scene.deck, &self.scene.contents, &self.marine_tiles()) else {
            return;
        };
        self.summon_queen(kind, at);
        if let Some(queen) = &mut self.scene.queen {
            queen.full_health = queen.full_health * (100 + HEALTH_RISE * earlier_queens) / 100;
            queen.health = queen.full_health;
            // A flood would leave her no room, so the fight has a longer clock instead.
            self.rules.sudden_death = false;
            self.rules.round_limit *= 2;
            self.scene.time_left = Some(self.time_left());
        }
    }
}
