//! What the players have chosen for the next match, and the plan that comes of it.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Occupant, SeatConfig, Seats};
use crate::bots::{Character, Profile};
use crate::devices::Device;
use crate::game::Level;
use crate::intent::Resolver;
use crate::runner::{Plan, SeatPlan};
use crate::scene::{GameKind, MAX_SEATS, Mutator, Mutators, Seat, Team};
use crate::store::{Catalogue, Day, Settings};

#[derive(Clone, Debug, Default)]
pub struct MatchSetup {
    /// What the lobby was opened for. The table can overrule it: see [`MatchSetup::kind`].
    pub asked_kind: Option<GameKind>,
    pub mutators: Mutators,
    /// By seat, for at least as many as sit. Empty where everyone plays for themselves.
    pub teams: Vec<Team>,
    /// The credits that win, in place of the settings'.
    pub to_win: Option<u32>,
    /// The ids of the arenas to deal from. With none that can be played, it is all of them.
    pub playlist: Vec<String>,
    /// Every round is played here, if one is chosen.
    pub arena: Option<Arc<Level>>,
    /// Where `arena` was read from, to read it again when it is saved.
    pub arena_file: Option<PathBuf>,
    /// The next match's. Without one, each is random.
    pub seed: Option<u64>,
    /// In place of each seat's own.
    pub resolver: Option<Resolver>,
    /// The day whose run is played, whatever else is chosen.
    pub daily: Option<Day>,
}

impl MatchSetup {
    /// Every round on `arena`, and nothing else chosen.
    pub fn on(arena: Level) -> Self {
        Self { arena: Some(Arc::new(arena)), ..Self::default() }
    }

    /// What was asked for, unless a practice arena, a lone seat or a truce rules that out.
    pub fn kind(&self, seats: &Seats) -> GameKind {
        if self.daily.is_some() {
            return GameKind::Survival;
        }
        if self.arena.as_ref().is_some_and(|arena| arena.mission.is_some()) {
            return GameKind::Mission;
        }
        let is_practice = self.arena.as_ref().is_some_and(|arena| arena.is_practice());
        // Whoever joins an empty table will be alone at it.
        match GameKind::of(seats.len().max(1), self.mutators, is_practice) {
            GameKind::Party => self.asked_kind.unwrap_or(GameKind::Party),
            forced => forced,
        }
    }

    /// Each seat's team. A game that is played as one crew has none.
    pub fn teams(&self, seats: &Seats) -> Vec<Team> {
        let has_sides = matches!(self.kind(seats), GameKind::Party | GameKind::Practice);
        self.teams.get(..seats.len()).filter(|_| has_sides).unwrap_or_default().to_vec()
    }

    /// Whether a match would have only one side.
    pub fn is_one_team(&self, seats: &Seats) -> bool {
        let teams = self.teams(seats);
        self.kind(seats) == GameKind::Party
            && teams.first().is_some_and(|first| teams.iter().all(|team| team == first))
    }

    /// Deals every seat in turn to one of `count` teams. With none, everyone plays for themselves.
    pub fn deal_teams(&mut self, count: usize) {
        self.teams = (1..=count).filter_map(Team::numbered).cycle().take(MAX_SEATS).collect();
    }

    /// The playlist's levels that are still there.
    pub fn listed<'a>(&self, catalogue: &'a Catalogue) -> Vec<&'a Level> {
        self.playlist.iter().filter_map(|id| catalogue.level(id)).collect()
    }

    /// Call it when the playlist or the catalogue has changed. A playlist of one is every round's arena.
    pub fn follow_playlist(&mut self, catalogue: &Catalogue) {
        self.arena =
            if let [only] = self.listed(catalogue)[..] { Some(Arc::new(only.clone())) } else { None };
    }

    /// The arenas that a match would be dealt.
    pub fn levels(&self, seats: &Seats, catalogue: &Catalogue) -> Vec<Arc<Level>> {
        let playable =
            self.listed(catalogue).into_iter().filter(|level| !level.is_practice() && seats.fits(level));
        let listed: Vec<_> = playable.cloned().map(Arc::new).collect();
        match &self.arena {
            _ if self.daily.is_some() => super::daily::arenas(seats),
            Some(arena) => vec![Arc::clone(arena)],
            None if listed.is_empty() => rotation(seats, catalogue),
            None => listed,
        }
    }

    pub fn to_win(&self, settings: &Settings) -> u32 {
        self.to_win.unwrap_or(settings.rules.credits.to_win)
    }

    pub(super) fn ask_for(&mut self, kind: GameKind) {
        self.asked_kind = Some(kind);
        // A truce left from an earlier match would overrule it.
        if kind == GameKind::Party && self.mutators.has(Mutator::Truce) {
            self.mutators.toggle(Mutator::Truce);
        }
    }

    pub(super) fn resolver_of(&self, seat: Seat, seats: &Seats, settings: &Settings) -> Resolver {
        self.resolver.or(seats.own_resolver(seat, settings)).unwrap_or(settings.controls.resolver)
    }

    pub fn plan(&self, seats: &Seats, settings: &Settings, catalogue: &Catalogue) -> Plan {
        let seat_plans = seats.iter().enumerate().map(|(seat, config)| SeatPlan {
            name: seats.name(seat, settings),
            outfit: Some(seats.outfit(seat)),
            bot: match config.occupant {
                Occupant::Bot { character, skill } => {
                    Some(Profile { character: character.unwrap_or(Character::Loyal), skill })
                }
                _ => None,
            },
            secret: matches!(config.occupant, Occupant::Bot { character: None, .. }),
            resolver: self.resolver_of(seat, seats, settings),
            shield: config.shield,
        });
        let mut rules = settings.rules;
        rules.credits.to_win = self.to_win(settings);
        let plan = Plan {
            teams: self.teams(seats),
            chosen_kind: Some(self.kind(seats)),
            seats: seat_plans.collect(),
            levels: self.levels(seats, catalogue),
            mutators: self.mutators,
            seed: self.seed.unwrap_or_else(rand::random),
            controls: settings.controls,
            forgiveness: settings.forgiveness,
            rules,
        };
        match self.daily {
            Some(day) => self.daily_plan(day, plan, seats),
            None => plan,
        }
    }
}

/// A phone's delay makes narrow places hard, so with one seated only roomy arenas come up.
fn rotation(seats: &Seats, catalogue: &Catalogue) -> Vec<Arc<Level>> {
    let is_phone = |config: &SeatConfig| {
        matches!(config.occupant.owner(), Some(Device::Phone(_)))
            || config.occupant == Occupant::AwaitingPhone
    };
    let arenas = || catalogue.levels().filter(|level| !level.is_practice() && seats.fits(level));
    let roomy_only = seats.iter().any(is_phone) && arenas().any(|level| level.roomy);
    arenas().filter(|level| level.roomy || !roomy_only).cloned().map(Arc::new).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_playlist_deals_only_its_levels_that_are_still_there() {
        let (catalogue, seats) = (Catalogue::built_in(), Seats::from_iter([Occupant::PLAIN_BOT; 4]));
        let dealt = |ids: &[&str]| {
            let mut setup =
                MatchSetup { playlist: ids.iter().map(|&id| id.to_owned()).collect(), ..Default::default() };
            setup.follow_playlist(&catalogue);
            setup.levels(&seats, &catalogue).iter().map(|level| level.deck.id.clone()).collect::<Vec<_>>()
        };
        assert_eq!(dealt(&["core", "gone", "Orchard"]), ["core", "orchard"]);
        assert_eq!(dealt(&["gone", "core"]), ["core"]);
        assert_eq!(dealt(&["gone"]), dealt(&[]));
    }
}
