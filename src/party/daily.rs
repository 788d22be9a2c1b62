//! The daily run: a survival run that the date alone decides, and the line that tells friends how it went.

use std::sync::{Arc, LazyLock};

use super::{LiveMatch, MatchSetup, Party, Seats};
use crate::devices::Device;
use crate::game::{DECKS_A_QUEEN, Level};
use crate::runner::Plan;
use crate::scene::{Mutators, Outcome, clock};
use crate::store::{Catalogue, Day, Settings};

/// A longer run's line leaves out its picture.
const LONGEST_TRACK: u32 = 25;

/// The built-in arenas that can be seen whole in any window, and played from a phone.
pub(super) fn arenas(seats: &Seats) -> Vec<Arc<Level>> {
    static ARENAS: LazyLock<Vec<Arc<Level>>> = LazyLock::new(|| {
        let suits = |level: &&Level| !level.is_practice() && level.deck.is_standard_size() && level.roomy;
        Catalogue::built_in().levels().filter(suits).cloned().map(Arc::new).collect()
    });
    ARENAS.iter().filter(|level| seats.fits(level)).cloned().collect()
}

impl MatchSetup {
    /// `plan`, with everything that the player's files could change put back as it is built in.
    /// People keep their own controls, and their seats.
    pub(super) fn daily_plan(&self, day: Day, mut plan: Plan, seats: &Seats) -> Plan {
        let Settings { rules, forgiveness, controls, .. } = Settings::built_in();
        for (seat, config) in plan.seats.iter_mut().zip(seats.iter()) {
            if !config.occupant.is_for_a_person() {
                seat.resolver = self.resolver.unwrap_or(controls.resolver);
            }
        }
        Plan {
            controls: if seats.iter().any(|config| config.occupant.is_for_a_person()) {
                plan.controls
            } else {
                controls
            },
            mutators: Mutators::default(),
            seed: day.seed(),
            forgiveness,
            rules,
            ..plan
        }
    }
}

impl Party {
    /// Opens the lobby for today's run, with `first` seated in it.
    pub fn open_daily(&mut self, first: Option<Device>) {
        self.setup = MatchSetup { daily: Some(Day::today()), ..MatchSetup::default() };
        self.seats.fill_to(0);
        self.seat_first(first);
    }

    /// The [`LiveMatch::daily_line`] of the last daily run that was played to its end.
    pub fn daily_line(&self) -> Option<String> {
        self.live_match().and_then(LiveMatch::daily_line).or_else(|| self.daily_line.clone())
    }
}

impl LiveMatch {
    /// For a daily run that has ended: one line to paste to friends.
    pub fn daily_line(&self) -> Option<String> {
        let (day, scene) = (self.summary.daily.filter(|_| self.is_over())?, self.scene());
        let decks = scene.purges();
        let mut line = format!(
            "termkreep daily {day}: {decks} {} in {}",
            if decks == 1 { "deck" } else { "decks" },
            clock(self.summary.ticks as usize)
        );
        let people = scene.info.members.iter().filter(|member| member.human).count();
        let streak = self.summary.standing.as_ref().map_or(0, |standing| standing.streak);
        let notes = [
            (people > 1).then(|| format!("crew of {people}")),
            (streak > 1).then(|| format!("streak {streak}")),
        ];
        for note in self.summary.help().into_iter().chain(notes.into_iter().flatten()) {
            line += &format!(", {note}");
        }
        if decks <= LONGEST_TRACK {
            line.push(' ');
            line.extend((1..=decks).map(|deck| if deck.is_multiple_of(DECKS_A_QUEEN) { '★' } else { '■' }));
            line.extend((scene.outcome != Some(Outcome::Purged)).then_some('×'));
        }
        Some(line)
    }
}
