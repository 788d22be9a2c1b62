//! One go at a mission: its ghost, what it wins, and what the crew can do after it.

use std::sync::Arc;

use super::LOSSES_TO_EASE;
use crate::game::Level;
use crate::party::{Party, StartedFrom};
use crate::scene::{Marine, Medals, MissionGoal, TICKS_PER_SECOND, TILE};
use crate::store::{BestRun, MissionKey, ProfileId, Trail, Win};

/// A loss is retried at once, but a press that was meant as a shot should not do it.
const LOSS_UNSKIPPABLE: u32 = 15;
/// The first offer of an easier go stays for long enough to be seen.
const OFFER_UNSKIPPABLE: u32 = TICKS_PER_SECOND;

pub struct Attempt {
    /// Its place in [`Party::missions`], unless it is a file from elsewhere.
    pub index: Option<usize>,
    pub key: MissionKey,
    pub is_eased: bool,
    /// Once the mission has ended.
    pub debrief: Option<Debrief>,
    /// The mission in full, even on an easier go.
    level: Arc<Level>,
    ghost: Option<Trail>,
    /// By seat.
    trails: Vec<Trail>,
}

pub struct Debrief {
    /// What this go earned. Show only those that [`Party::stored_medals`] holds.
    pub medals: Medals,
    /// What the crew had before it.
    pub before: Win,
    /// What every one of them had.
    pub shared_before: Medals,
    /// Who they were as it ended, and how many campaign medals each had.
    pub medals_before: Vec<(ProfileId, usize)>,
    /// Only a table with a person at it keeps its medals.
    pub is_kept: bool,
    pub choices: Vec<DebriefChoice>,
    pub cursor: usize,
    /// After a loss, the age at which the result takes a press. A win's waits as any match's does.
    pub ready_at: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DebriefChoice {
    NextMission,
    Retry,
    EasierGo,
    FullGo,
    Leave,
}

impl Party {
    pub fn attempt(&self) -> Option<&Attempt> {
        self.campaign.attempt.as_ref().filter(|_| self.live_match.is_some())
    }

    /// The medals of the mission just ended that the disk holds for everyone who played it.
    pub fn stored_medals(&self, attempt: &Attempt, debrief: &Debrief) -> Medals {
        let crew: Vec<_> = debrief.medals_before.iter().map(|&(profile, _)| profile).collect();
        self.progress.saved.shared_medals(&crew, &attempt.key)
    }

    pub fn debrief_mut(&mut self) -> Option<&mut Debrief> {
        self.campaign.attempt.as_mut()?.debrief.as_mut()
    }

    /// Where the crew's best run of this escape was by now. It is never in front of a marine.
    pub fn ghost(&self) -> Option<Marine> {
        let scene = self.live_match()?.scene();
        let is_clear = |ghost: &Marine| {
            scene
                .marines()
                .all(|(_, marine)| marine.at.distance_squared(ghost.at) > i64::from(TILE * TILE / 4))
        };
        self.attempt()?.ghost.as_ref()?.marine_at(scene.tick).filter(is_clear)
    }

    pub fn choose_after_mission(&mut self, choice: DebriefChoice) {
        let (Some(attempt), Some(live)) = (self.attempt(), self.live_match()) else { return };
        let (level, next, entry) =
            (Arc::clone(&attempt.level), attempt.index.map_or(0, |index| index + 1), live.entry);
        match choice {
            DebriefChoice::NextMission => return self.start_mission(next, entry),
            DebriefChoice::Leave => return self.end_match(),
            DebriefChoice::Retry => {}
            DebriefChoice::EasierGo => self.setup.arena = Some(Arc::new(level.eased())),
            DebriefChoice::FullGo => self.setup.arena = Some(level),
        }
        self.restart_match();
    }

    /// Call it as any match begins.
    pub(in crate::party) fn begin_attempt(&mut self) {
        let previous = self.campaign.attempt.take();
        let Some(played) = self.setup.arena.clone() else { return };
        let Some(is_eased) = played.mission.as_ref().map(|mission| mission.is_eased) else { return };
        let level = previous.filter(|_| is_eased).map_or(played, |previous| previous.level);
        let index = self.index_of(&level);
        let key = index.map_or_else(
            || MissionKey::new(&level.deck.id, false),
            |index| MissionKey::of(self.missions()[index]),
        );
        let trails = vec![Trail::default(); self.seats.len()];
        self.campaign.attempt =
            Some(Attempt { index, key, is_eased, debrief: None, level, ghost: None, trails });
        self.find_ghost();
        if self.is_map_open() {
            // The mission ends on the map, even if it began in the crew's lobby.
            self.close_lobby();
        }
    }

    /// Call it too when the progress has been read, which may be after the mission began.
    pub(in crate::party) fn find_ghost(&mut self) {
        let Some(attempt) = self.campaign.attempt.as_ref().filter(|attempt| attempt.debrief.is_none()) else {
            return;
        };
        let best = self.crew_win(&attempt.key).best;
        let ghost = best.map(|run| run.trail).filter(|trail| trail.fits(&attempt.level.deck));
        self.campaign.attempt.iter_mut().for_each(|attempt| attempt.ghost.clone_from(&ghost));
    }

    /// Call it after each tick of a match.
    pub(in crate::party) fn follow_attempt(&mut self) {
        let (Some(attempt), Some(live)) = (&mut self.campaign.attempt, &self.live_match) else { return };
        let scene = live.scene();
        let Some(state) = &scene.mission else { return };
        if state.goal == MissionGoal::Escape {
            for (trail, player) in attempt.trails.iter_mut().zip(&scene.players) {
                player.marine().into_iter().for_each(|marine| trail.follow(scene.tick, marine.tile));
            }
        }
        if live.is_over() {
            let (medals, ticks) = (state.medals, scene.tick);
            self.end_attempt(medals, ticks);
        }
    }

    fn end_attempt(&mut self, medals: Medals, ticks: u32) {
        let Some(mut attempt) = self.campaign.attempt.take() else { return };
        let (before, is_kept) = (self.crew_win(&attempt.key), !self.crew().is_empty());
        let shared_before = self.progress.saved.shared_medals(&self.crew(), &attempt.key);
        let count = |profile| (profile, self.progress.saved.campaign_medals(profile));
        let medals_before = self.crew().into_iter().map(count).collect();
        if medals.finish && is_kept {
            self.keep_win(&attempt, medals, ticks);
        }
        let losses = self.campaign.losses.entry(attempt.key.clone()).or_default();
        *losses = if medals.finish && !attempt.is_eased { 0 } else { *losses + u32::from(!medals.finish) };
        let losses = *losses;

        let is_in_campaign =
            |index: usize| self.missions().get(index).is_some_and(|listed| listed.file.is_none());
        let has_next = medals.finish && attempt.index.is_some_and(|index| is_in_campaign(index + 1));
        let is_from_the_map = self.live_match().is_some_and(|live| live.entry == StartedFrom::Lobby);
        let choices = [
            (DebriefChoice::NextMission, has_next),
            // With nowhere to go on to, a win leads back to the map.
            (DebriefChoice::Leave, medals.finish && !has_next && is_from_the_map),
            (DebriefChoice::Retry, true),
            (DebriefChoice::EasierGo, !attempt.is_eased && losses >= LOSSES_TO_EASE),
            (DebriefChoice::FullGo, attempt.is_eased),
            (DebriefChoice::Leave, !medals.finish || has_next || !is_from_the_map),
        ];
        let choices =
            choices.into_iter().filter_map(|(choice, is_offered)| is_offered.then_some(choice)).collect();
        let wait = if losses == LOSSES_TO_EASE { OFFER_UNSKIPPABLE } else { LOSS_UNSKIPPABLE };
        let ready_at = (!medals.finish).then_some(wait);
        attempt.debrief = Some(Debrief {
            medals,
            before,
            shared_before,
            medals_before,
            is_kept,
            choices,
            cursor: 0,
            ready_at,
        });
        if let Some(index) = attempt.index.filter(|_| has_next) {
            self.move_map_cursor(index + 1);
        }
        self.campaign.attempt = Some(attempt);
    }

    /// Everyone in the crew wins the same medals, and keeps their own marine's trail.
    fn keep_win(&mut self, attempt: &Attempt, medals: Medals, ticks: u32) {
        for (seat, _) in self.seats.devices().collect::<Vec<_>>() {
            let Some(profile) = self.profile_id(seat) else { continue };
            let trail = attempt.trails.get(seat).cloned().unwrap_or_default();
            let best = (!attempt.is_eased).then_some(BestRun { ticks, trail });
            self.progress.won.add(profile, attempt.key.clone(), &Win { medals, best });
        }
        self.save_progress();
    }
}
