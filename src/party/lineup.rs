//! Keeps a running game in step with the seats: who is shown in each, and who is at its controls.

use std::sync::Arc;

use super::{Party, PartyEvent};
use crate::bots::{Character, Profile, Skill};
use crate::game::Level;
use crate::intent;
use crate::runner::{Plan, Runner};
use crate::scene::{Outfit, Seat};

const STAND_IN: Profile = Profile { character: Character::Loyal, skill: Skill::Normal };

/// What a runner has been told of one seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Role {
    name: String,
    outfit: Outfit,
    is_persons: bool,
    is_played_by_bot: bool,
    controls: intent::Settings,
}

/// By seat.
pub struct Lineup(Vec<Role>);

impl Lineup {
    pub fn of(plan: &Plan) -> Self {
        let roles = plan.seats.iter().enumerate().map(|(seat, planned)| Role {
            name: planned.name.clone(),
            outfit: planned.outfit.unwrap_or(Outfit::of_seat(seat)),
            is_persons: planned.bot.is_none(),
            is_played_by_bot: planned.bot.is_some(),
            controls: intent::Settings { resolver: planned.resolver, ..plan.controls },
        });
        Self(roles.collect())
    }

    pub fn is_played_by_bot(&self, seat: Seat) -> bool {
        self.0.get(seat).is_some_and(|role| role.is_played_by_bot)
    }

    /// Tells `runner` what has changed.
    pub fn follow(&mut self, wanted: impl IntoIterator<Item = Role>, runner: &mut Runner) {
        for (seat, (role, wanted)) in
            self.0.iter_mut().zip(wanted).enumerate().filter(|(_, (a, b))| **a != *b)
        {
            if role.is_played_by_bot != wanted.is_played_by_bot {
                runner.stand_in(seat, wanted.is_played_by_bot.then_some(STAND_IN));
            }
            if role.controls != wanted.controls {
                runner.reconfigure(seat, wanted.controls);
            }
            runner.show_as(seat, wanted.name.clone(), wanted.outfit, wanted.is_persons);
            *role = wanted;
        }
    }
}

impl Party {
    /// Has the match, or else the warm-up, catch up with the seats. A round that has ended stays as it
    /// ended, so nobody who comes or goes changes a result.
    pub(super) fn follow_seats(&mut self) {
        self.follow_shifts();
        self.seats.rename_namesake_bots(&self.settings);
        let roles: Vec<_> = (0..self.seats.len()).map(|seat| self.role(seat)).collect();
        if let Some(live) = &mut self.live_match {
            if live.scene().outcome.is_none() {
                live.lineup.follow(roles, &mut live.runner);
            }
        } else if let Some(reseated) = self.warm_up.as_ref().and_then(|warm_up| warm_up.reseated(self)) {
            self.warm_up = Some(reseated);
        } else if let Some(warm_up) = &mut self.warm_up {
            let idle = roles.into_iter().map(|role| Role { is_played_by_bot: false, ..role });
            warm_up.lineup.follow(idle, &mut warm_up.runner);
        }
    }

    /// Deals the rounds to come from the decks that suit the table as it is now.
    pub(super) fn adapt_rotation(&mut self) {
        if self.live_match.is_none() {
            return;
        }
        let is_too_large = |arena: &mut Arc<Level>| !self.seats.fits(arena) && !arena.is_practice();
        if let Some(arena) = self.setup.arena.take_if(is_too_large) {
            self.setup.arena_file = None;
            let notice = format!("{} is too large for so many, so other arenas follow", arena.deck.name);
            self.events.push(PartyEvent::Notice(notice));
        }
        let mut levels = self.setup.levels(&self.seats, &self.catalogue);
        self.views.sift(&mut levels, &self.seats);
        if let Some(live) = &mut self.live_match {
            live.runner.deal_from(levels);
        }
    }

    fn role(&self, seat: Seat) -> Role {
        let occupant = self.seats[seat].occupant;
        let resolver = self.setup.resolver_of(seat, &self.seats, &self.settings);
        Role {
            name: self.name(seat),
            outfit: self.outfit(seat),
            is_persons: !occupant.is_bot(),
            is_played_by_bot: occupant.is_bot() || occupant.absence().is_some_and(|gone| gone.has_stand_in),
            controls: intent::Settings { resolver, ..self.settings.controls },
        }
    }
}
