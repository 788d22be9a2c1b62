//! What a match adds up to: its winner, its awards, and its lines in the records.

use crate::game::{Award, Difficulty, Rules, Tally};
use crate::party::MatchSetup;
use crate::runner::Plan;
use crate::scene::{Character, Event, GameKind, Scene, Seat, TICKS_PER_SECOND};
use crate::store::{Day, MatchReport, PlayerProfile, PlayerResult, Settings, Standing, SurvivalResult};

const MOST_AWARDS: usize = 8;

pub struct MatchSummary {
    /// Of play, in all rounds.
    pub ticks: u32,
    /// How a finished survival run compares, once the records have been saved.
    pub standing: Option<Standing>,
    pub daily: Option<Day>,
    /// The most seats that bots have played at once, stand-ins included.
    pub(super) most_bots: usize,
    /// What was set up differently from a plain survival run, bots and mutators aside.
    departures: Vec<String>,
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
        Self {
            ticks: 0,
            standing: None,
            most_bots: 0,
            departures: Vec::new(),
            daily: None,
            tally: Tally::default(),
            difficulty,
        }
    }

    /// Notes which records a survival run with this plan belongs in.
    pub(in crate::party) fn classify(&mut self, plan: &Plan, setup: &MatchSetup) {
        if plan.kind() != GameKind::Survival {
            return;
        }
        let usual = Settings::built_in().rules;
        let departures = [
            plan.seats.iter().any(|seat| seat.shield).then(|| "shields".to_owned()),
            setup
                .arena
                .as_ref()
                .map(|arena| arena.deck.name.clone())
                .or_else(|| (!setup.playlist.is_empty()).then(|| "a playlist".to_owned())),
            (Rules { difficulty: usual.difficulty, credits: usual.credits, ..plan.rules } != usual)
                .then(|| "house rules".to_owned()),
        ];
        (self.departures, self.daily) = (departures.into_iter().flatten().collect(), setup.daily);
    }

    /// What sets a survival run apart from a plain one, mutators aside.
    pub(in crate::party) fn help(&self) -> Vec<String> {
        let bots = match self.most_bots {
            0 => None,
            1 => Some("1 bot".to_owned()),
            bots => Some(format!("{bots} bots")),
        };
        bots.into_iter().chain(self.departures.iter().cloned()).collect()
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
                with: self.help(),
                daily: self.daily,
            }),
        }
    }
}
