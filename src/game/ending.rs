//! How a round ends, and what it pays.

use std::cmp::Reverse;

use super::round::Round;
use crate::scene::{Body, Event, Extraction, GameKind, Outcome, Seat};

impl Round {
    pub fn judge(&mut self) {
        if self.scene.info.kind == GameKind::Practice {
            return;
        }
        self.scene.time_left = Some(self.time_left());
        self.count_down_extraction();
        let outcome = if self.scene.is_purged() {
            Outcome::Purged
        } else if self.scene.extraction.is_some_and(|extraction| extraction.ticks_left == 0) {
            Outcome::Delivered
        } else if self.contenders().next().is_none() || self.scene.tick >= self.rules.round_limit {
            Outcome::Overrun
        } else {
            return;
        };
        let credits = self.pay(outcome);
        for (player, earned) in self.scene.players.iter_mut().zip(&credits) {
            player.credits += earned;
        }
        self.scene.outcome = Some(outcome);
        self.emit(Event::RoundEnd { outcome, credits });
    }

    /// Those who are alive, or have a life to come.
    pub fn contenders(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|&seat| !matches!(self.scene.players[seat].body, Body::Drone(_)))
    }

    /// Whether the contenders are one marine, or all of one team.
    pub fn is_down_to_one_side(&self) -> bool {
        let info = &self.scene.info;
        let is_alone = |first: Seat| self.contenders().all(|seat| info.same_side(first, seat));
        info.kind == GameKind::Party && self.contenders().next().is_some_and(is_alone)
    }

    /// A team's countdown goes on while any of it lives.
    fn count_down_extraction(&mut self) {
        let on_offer = self.is_down_to_one_side() && self.scene.kreep > 0;
        let living = self.scene.marines().map(|(seat, _)| seat).filter(|_| on_offer);
        self.scene.extraction =
            match (living.min_by_key(|&seat| self.players[seat].lot), self.scene.extraction) {
                (None, _) => None,
                (Some(seat), Some(extraction)) => {
                    Some(Extraction { seat, ticks_left: extraction.ticks_left - 1 })
                }
                (Some(seat), None) => {
                    self.emit(Event::LastMarine { seat });
                    Some(Extraction { seat, ticks_left: self.rules.pickup })
                }
            };
    }

    /// Teammates are all paid alike, so that each seat's credits are its team's score.
    fn pay(&self, outcome: Outcome) -> Vec<u32> {
        let (scene, rules) = (&self.scene, &self.rules.credits);
        let top = self.best_burner();
        let is_with =
            |seat: Seat, other: Option<Seat>| other.is_some_and(|other| scene.info.same_side(seat, other));
        let pay = |seat: Seat| match outcome {
            Outcome::Purged if scene.players[seat].marked => 0,
            Outcome::Purged if is_with(seat, top) => rules.purge + rules.top_burner,
            Outcome::Purged => rules.purge,
            Outcome::Delivered if is_with(seat, scene.extraction.map(|extraction| extraction.seat)) => {
                rules.bounty
            }
            _ => 0,
        };
        self.seats().map(pay).collect()
    }

    /// A seat of the unmarked side that burned most. Of two that burned as much, the one that got there first.
    fn best_burner(&self) -> Option<Seat> {
        let scene = &self.scene;
        let burners =
            self.seats().filter(|&seat| !scene.players[seat].marked && scene.players[seat].burned > 0);
        burners.min_by_key(|&seat| {
            let last_burn = scene.info.side_of(seat).map(|seat| self.players[seat].last_burn).max();
            (Reverse(scene.side_burned(seat)), last_burn, self.players[seat].lot)
        })
    }
}
