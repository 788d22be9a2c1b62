//! The campaign: its map, the way from one mission to the next, and the medals that come of them.

mod attempt;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use attempt::{Attempt, Debrief, DebriefChoice};

use super::{LARGEST_CREW, MatchSetup, Party, PartyEvent, StartedFrom, WarmUp};
use crate::devices::Device;
use crate::game::Level;
use crate::scene::Seat;
use crate::store::{CatalogueEntry, MissionKey, PlayerProfile, ProfileId, Progress, Win, is_colour_name};

/// A mission that has beaten the crew this many times offers an easier go.
const LOSSES_TO_EASE: u32 = 3;

#[derive(Default)]
pub struct Campaign {
    map: Option<OpenMap>,
    /// While the live match is a mission.
    attempt: Option<Attempt>,
    /// Since launch, or since the mission was last won in full.
    losses: BTreeMap<MissionKey, u32>,
}

struct OpenMap {
    /// An index into [`Party::missions`]. Until someone moves it, it is on the first mission to be won.
    cursor: Option<usize>,
    /// What was set up before the map opened, to be put back.
    other_setup: MatchSetup,
}

impl Party {
    /// The campaign in its order, and then the player's own missions.
    pub fn missions(&self) -> Vec<&CatalogueEntry> {
        self.catalogue.missions().collect()
    }

    pub fn is_map_open(&self) -> bool {
        self.campaign.map.is_some()
    }

    /// Opens the map, for whoever is seated and `first`.
    pub fn open_map(&mut self, first: Device) {
        self.seat_crew(first);
        let for_missions =
            MatchSetup { seed: self.setup.seed, resolver: self.setup.resolver, ..MatchSetup::default() };
        let other_setup = std::mem::replace(&mut self.setup, for_missions);
        self.campaign.map = Some(OpenMap { cursor: None, other_setup });
    }

    pub fn close_map(&mut self) {
        if let Some(map) = self.campaign.map.take() {
            self.setup = map.other_setup;
        }
    }

    /// Ends the lesson, and begins the first mission.
    pub fn go_from_lesson_to_campaign(&mut self, by: Device) {
        if self.waits_for_host() {
            return;
        }
        self.close_lesson();
        self.open_map(by);
        self.start_mission(0, StartedFrom::Lobby);
    }

    /// The mission that the map shows.
    pub fn map_cursor(&self) -> usize {
        let first_to_win = || {
            let missions = self.missions();
            let mut campaign = missions.iter().take_while(|listed| listed.file.is_none());
            campaign.position(|listed| !self.has_finished(listed)).unwrap_or(0)
        };
        self.campaign.map.as_ref().and_then(|map| map.cursor).unwrap_or_else(first_to_win)
    }

    pub fn move_map_cursor(&mut self, to: usize) {
        if let Some(map) = &mut self.campaign.map {
            map.cursor = Some(to);
        }
    }

    /// Opens the lobby over the map, to choose profiles, let phones and guests in, and add bots.
    pub fn open_crew_lobby(&mut self) {
        if self.waits_for_host() {
            return;
        }
        self.setup.arena = Some(Arc::new(self.missions()[self.last_unlocked()].level.clone()));
        self.warm_up = Some(WarmUp::new(self));
        (0..self.seats.len()).for_each(|seat| self.open_picker(seat));
    }

    /// Someone who has played the campaign under a seat's name, such as Amber, and now gives their
    /// own, keeps what they have won. In any other lobby, it is likelier a friend in their chair.
    pub(super) fn pass_on_medals(&mut self, from: Option<PlayerProfile>, seat: Seat) {
        if !self.is_map_open() || self.seats[seat].occupant.is_guest() {
            return;
        }
        let from = from.filter(|profile| is_colour_name(&profile.name));
        let to = self.profile_id(seat).filter(|&id| self.progress.saved.campaign_medals(id) == 0);
        let Some((from, to)) = from.zip(to) else { return };
        let wins = self.progress.saved.wins_passed_on(from.id, to);
        if wins != Progress::default() {
            self.keep_new_profiles();
            self.progress.won.merge(&wins);
            self.save_progress();
        }
    }

    /// The profiles of the people at the table.
    pub fn crew(&self) -> Vec<ProfileId> {
        self.seats.devices().filter_map(|(seat, _)| self.profile_id(seat)).collect()
    }

    /// The best that anyone in the crew has on disk.
    pub fn crew_win(&self, mission: &MissionKey) -> Win {
        self.progress.saved.win_of(&self.crew(), mission)
    }

    /// A player's own missions are always open. One of the campaign is once anyone in the crew has
    /// won it, or the one before.
    pub fn is_unlocked(&self, index: usize) -> bool {
        let missions = self.missions();
        index == 0
            || missions[index].file.is_some()
            || missions[index - 1..=index].iter().any(|listed| self.has_finished(listed))
    }

    /// Starts the mission at `index`, or says why not.
    pub fn start_mission(&mut self, index: usize, entry: StartedFrom) {
        if self.waits_for_host() {
            return;
        }
        let level = self.missions()[index].level.clone();
        let refusal = match entry {
            StartedFrom::Lobby => self.why_crew_cannot_start(index),
            StartedFrom::Direct => None,
        };
        if let Some(reason) = refusal.or_else(|| self.seats.why_unplayable(&level)) {
            return self.events.push(PartyEvent::Notice(reason));
        }
        self.move_map_cursor(index);
        (self.setup.arena, self.setup.arena_file) = (Some(Arc::new(level)), None);
        self.start_match(entry);
    }

    fn why_crew_cannot_start(&self, index: usize) -> Option<String> {
        if self.crew().is_empty() {
            Some("Nobody has joined yet: press fire".to_owned())
        } else if self.seats.len() > LARGEST_CREW {
            Some(format!("A crew is at most {LARGEST_CREW}: press leap to leave it"))
        } else if !self.is_unlocked(index) {
            Some(format!("Win {} first", self.missions()[index - 1].level.deck.name))
        } else {
            None
        }
    }

    fn last_unlocked(&self) -> usize {
        (0..=self.map_cursor()).rfind(|&index| self.is_unlocked(index)).unwrap_or(0)
    }

    /// A win that the disk refused still opens the way on.
    fn has_finished(&self, listed: &CatalogueEntry) -> bool {
        let (crew, key) = (self.crew(), MissionKey::of(listed));
        [&self.progress.saved, &self.progress.won]
            .iter()
            .any(|progress| progress.win_of(&crew, &key).medals.finish)
    }

    /// Where `level` is among the missions. A file or a draft that only has the same id is not.
    fn index_of(&self, level: &Level) -> Option<usize> {
        self.missions().iter().position(|listed| listed.level == *level)
    }
}
