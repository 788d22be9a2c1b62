//! What a match adds up to: its winner, its awards, and its lines in the records.

use crate::game::{Award, Difficulty, Tally};
use crate::scene::{Character, Event, GameKind, Scene, Seat, TICKS_PER_SECOND};
use crate::store::{MatchReport, PlayerProfile, PlayerResult, SurvivalResult};

const MOST_AWARDS: usize = 8;

pub struct MatchSummary {
    /// Of play, in all rounds.
    pub ticks: u32,
    /// A finished survival run's place in the records, from 1, once they have been saved.
    pub record_place: Option<usize>,
    tally: Tally,
    difficulty: Difficulty,
}

pub struct Verdict {
    pub winner: Option<Seat>,
    pub awards: Vec<Award>,
    /// By seat, with `None` for a person.
    pub characters: Vec<Option<Character>>,
}

impl MatchSummary {
    pub(super) fn new(difficulty: Difficulty) -> Self {
        Self { ticks: 0, record_place: None, tally: Tally::default(), difficulty }
    }

    pub(super) fn observe(&mut self, scene: &Scene) {
        self.ticks = self.ticks.saturating_add(1);
        self.tally.observe(scene);
    }

    /// `last` is the match's last scene.
    pub(super) fn verdict(&self, last: &Scene) -> Verdict {
        let ending = last.events.iter().find_map(|event| match event {
            Event::MatchEnd { winner, characters, .. } => Some((*winner, characters.clone())),
            _ => None,
        });
        let (winner, characters) = ending.unwrap_or_default();
        Verdict { winner, characters, awards: self.tally.awards().into_iter().take(MOST_AWARDS).collect() }
    }

    pub(in crate::party) fn report(&self, last: &Scene, players: Vec<(Seat, PlayerProfile)>) -> MatchReport {
        let Verdict { winner, awards, .. } = self.verdict(last);
        let standing = |(seat, profile): (Seat, PlayerProfile)| PlayerResult {
            profile: profile.id,
            name: profile.name,
            won: winner.is_some_and(|winner| last.info.same_side(winner, seat)),
            awards: awards
                .iter()
                .filter(|award| award.seat == seat)
                .map(|award| award.title.to_owned())
                .collect(),
        };
        MatchReport {
            players: players.into_iter().map(standing).collect(),
            survival: (last.info.kind == GameKind::Survival).then(|| SurvivalResult {
                purges: last.purges(),
                seconds: self.ticks / TICKS_PER_SECOND,
                difficulty: self.difficulty,
                mutators: last.info.mutators,
            }),
        }
    }
}
