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
        let outcome = if self.scene.kreep == 0 {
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

    fn count_down_extraction(&mut self) {
        let on_offer = self.scene.info.kind == GameKind::Party && self.scene.kreep > 0;
        let last = self.contenders().next().filter(|_| on_offer && self.contenders().count() == 1);
        self.scene.extraction =
            match (last.filter(|&seat| self.marine(seat).is_some()), self.scene.extraction) {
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

    fn pay(&self, outcome: Outcome) -> Vec<u32> {
        let (players, rules) = (&self.scene.players, &self.rules.credits);
        let mut credits = vec![0; players.len()];
        match (outcome, self.scene.extraction) {
            (Outcome::Purged, _) => {
                let unmarked = || self.seats().filter(|&seat| !players[seat].marked);
                for seat in unmarked() {
                    credits[seat] = rules.purge;
                }
                // Of two who burned as much, the one who got there first.
                let burners = unmarked().filter(|&seat| players[seat].burned > 0);
                if let Some(top) = burners.min_by_key(|&seat| {
                    (Reverse(players[seat].burned), self.players[seat].last_burn, self.players[seat].lot)
                }) {
                    credits[top] += rules.top_burner;
                }
            }
            (Outcome::Delivered, Some(extraction)) => credits[extraction.seat] = rules.bounty,
            _ => {}
        }
        credits
    }
}
