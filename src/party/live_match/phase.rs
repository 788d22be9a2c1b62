//! The phases of a match, how long each lasts, and when fire skips one. Times are in ticks.

use std::sync::Arc;

use super::{Highlight, Highlights, LiveMatch, StartedFrom, Verdict};
use crate::party::PartyEvent;
use crate::scene::{Event, GameKind, MatchInfo, Outcome, Scene, TICKS_PER_SECOND};

const TICKS_A_NUMBER: u32 = 36;
const COUNT: u32 = 3 * TICKS_A_NUMBER;
const BRIEFING: u32 = 6 * TICKS_PER_SECOND;
/// The briefing is shorter from the command line, whose users know the game.
const DIRECT_BRIEFING: u32 = 72;
/// A mission has a story to read, and from the map it waits for the crew.
const MISSION_BRIEFING: u32 = 30 * TICKS_PER_SECOND;
const DIRECT_MISSION_BRIEFING: u32 = 3 * TICKS_PER_SECOND;
/// The press that started the match may still be repeating.
const BRIEFING_UNSKIPPABLE: u32 = 45;

/// A round's ending is announced for this long. Everyone is still pressing fire, so it skips nothing.
const BANNER: u32 = TICKS_PER_SECOND;
const SLOWNESS: u32 = 3;
/// The slow motion's last scene is held while its sparks fly, for this many slow ticks.
const LINGER: usize = 14;

const ROUND_RESULT: u32 = 4 * TICKS_PER_SECOND;
const TICKS_A_CREDIT: u32 = 7;
/// The press that skipped the slow motion should not skip the round's result too.
const ROUND_RESULT_UNSKIPPABLE: u32 = 40;

/// Long enough to see who won before a stray shot starts a rematch.
const MATCH_RESULT_UNSKIPPABLE: u32 = 2 * TICKS_PER_SECOND;
/// Whoever is still mashing fire then has to stop for this long before a press counts,
const CEASE_FIRE: u32 = 40;
/// or else keep it up until the result has shown for this long.
const MATCH_RESULT_MASHED: u32 = 8 * TICKS_PER_SECOND;
/// A match started from the command line ends by itself after its result has shown for this long.
const DIRECT_MATCH_RESULT: u32 = 10 * TICKS_PER_SECOND;

pub enum MatchPhase {
    /// The briefing shows until only the count is `left`.
    Countdown {
        left: u32,
    },
    Playing,
    /// A banner, and then the deciding moment in slow motion, if there was one.
    RoundEnd(Outcome, Option<Highlight>),
    RoundResult(Outcome),
    MatchResult(Verdict),
}

/// What a tick of a live match came to.
pub enum TickOutcome {
    Waited,
    /// The rules advanced, to this scene. The highlights and the recording share the one copy.
    Played(Arc<Scene>),
    /// The match's result has shown for long enough.
    Expired,
}

impl MatchPhase {
    /// What a match begins with. Practice has no countdown, and nor has a mission's retry.
    pub(super) fn opening(info: &MatchInfo, entry: StartedFrom, briefed: bool) -> Self {
        let is_mission = info.kind == GameKind::Mission;
        let briefing = match entry {
            _ if info.kind == GameKind::Practice || is_mission && !briefed => return Self::Playing,
            _ if !briefed || info.members.iter().all(|member| !member.human) => 0,
            StartedFrom::Lobby if is_mission => MISSION_BRIEFING,
            StartedFrom::Direct if is_mission => DIRECT_MISSION_BRIEFING,
            StartedFrom::Lobby => BRIEFING,
            StartedFrom::Direct => DIRECT_BRIEFING,
        };
        Self::Countdown { left: briefing + COUNT }
    }
}

impl LiveMatch {
    /// The countdown's 3, 2 or 1. `None` during the briefing.
    pub fn countdown_number(&self) -> Option<u32> {
        let MatchPhase::Countdown { left: left @ ..=COUNT } = self.phase else { return None };
        Some(left.div_ceil(TICKS_A_NUMBER).max(1))
    }

    /// At a round's end, how many slow ticks have passed. `None` while the banner shows.
    pub fn slow_ticks(&self) -> Option<usize> {
        Some((self.phase_age.checked_sub(BANNER)? / SLOWNESS) as usize)
    }

    /// On a round's result, how many credits of each seat's pay have been counted out.
    pub fn credits_counted(&self) -> u32 {
        self.phase_age / TICKS_A_CREDIT
    }

    /// On the match's result, whether it has shown for long enough to believe a press.
    pub fn is_result_read(&self) -> bool {
        self.phase_age >= self.mashed_until.clamp(MATCH_RESULT_UNSKIPPABLE, MATCH_RESULT_MASHED)
    }

    /// Returns whether a press on the match's result counts. One that comes too soon makes it wait longer.
    pub(in crate::party) fn press_on_result(&mut self) -> bool {
        let counts = self.is_result_read();
        if !counts {
            self.mashed_until = self.phase_age + CEASE_FIRE;
        }
        counts
    }

    /// On the match's result, the seconds until it ends by itself, if it will.
    pub fn seconds_to_expiry(&self) -> Option<u32> {
        let left = DIRECT_MATCH_RESULT.saturating_sub(self.phase_age);
        (self.entry == StartedFrom::Direct).then_some(left.div_ceil(TICKS_PER_SECOND))
    }

    pub(in crate::party) fn tick(&mut self, events: &mut Vec<PartyEvent>) -> TickOutcome {
        if let Some(pause) = &mut self.pause {
            pause.age = pause.age.saturating_add(1);
            return TickOutcome::Waited;
        }
        self.phase_age = self.phase_age.saturating_add(1);
        match self.phase {
            MatchPhase::Countdown { left: 0 } | MatchPhase::Playing => {
                return TickOutcome::Played(self.play_tick());
            }
            MatchPhase::Countdown { left } => {
                if left <= COUNT && left.is_multiple_of(TICKS_A_NUMBER) {
                    events.push(PartyEvent::CountedDown);
                }
                self.phase = MatchPhase::Countdown { left: left - 1 };
            }
            MatchPhase::RoundEnd(outcome, ref highlight) => {
                let length = highlight.as_ref().map_or(0, |highlight| highlight.scenes.len() + LINGER);
                if self.slow_ticks() >= Some(length) {
                    self.show_result(outcome, events);
                }
            }
            MatchPhase::RoundResult(_) if self.ballot().is_some() => {
                if self.voting.is_over(self.phase_age) {
                    self.next_round();
                }
            }
            MatchPhase::RoundResult(_) => {
                let most = earnings(self.scene()).iter().copied().max().unwrap_or(0);
                if self.phase_age.is_multiple_of(TICKS_A_CREDIT) && self.credits_counted() <= most {
                    events.push(PartyEvent::CountedCredit);
                }
                if self.phase_age >= ROUND_RESULT {
                    self.next_round();
                }
            }
            MatchPhase::MatchResult(_) if self.seconds_to_expiry() == Some(0) => return TickOutcome::Expired,
            MatchPhase::MatchResult(_) => {}
        }
        TickOutcome::Waited
    }

    /// Returns whether the phase changed.
    pub(in crate::party) fn skip(&mut self, events: &mut Vec<PartyEvent>) -> bool {
        match self.phase {
            MatchPhase::Countdown { left } if self.phase_age >= BRIEFING_UNSKIPPABLE => {
                self.phase = MatchPhase::Countdown { left: left.min(COUNT) };
                return false;
            }
            MatchPhase::RoundEnd(outcome, _) if self.phase_age >= BANNER => self.show_result(outcome, events),
            _ if self.ballot().is_some() => return false,
            MatchPhase::RoundResult(_) if self.phase_age >= ROUND_RESULT_UNSKIPPABLE => self.next_round(),
            _ => return false,
        }
        true
    }

    fn play_tick(&mut self) -> Arc<Scene> {
        let scene = Arc::new(self.preview.tick(&mut self.runner).clone());
        self.summary.observe(&scene);
        let bots = (0..scene.players.len()).filter(|&seat| self.lineup.is_played_by_bot(seat)).count();
        self.summary.most_bots = self.summary.most_bots.max(bots);
        self.highlights.observe(&scene);
        match scene.outcome {
            // No slow motion stands between a lost mission and its retry.
            Some(Outcome::Overrun) if scene.info.kind == GameKind::Mission => {
                self.enter(MatchPhase::RoundEnd(Outcome::Overrun, None));
            }
            Some(outcome) => self.enter(MatchPhase::RoundEnd(outcome, self.highlights.deciding(outcome))),
            None if self.is_playing() => {}
            None => self.enter(MatchPhase::Playing),
        }
        scene
    }

    fn show_result(&mut self, outcome: Outcome, events: &mut Vec<PartyEvent>) {
        if self.is_over() {
            events.push(PartyEvent::MatchDecided);
            self.enter(MatchPhase::MatchResult(self.summary.verdict(self.scene())));
        } else {
            self.enter(MatchPhase::RoundResult(outcome));
        }
    }

    fn next_round(&mut self) {
        self.runner.next_round();
        self.voting = Default::default();
        self.highlights = Highlights::default();
        self.enter(MatchPhase::Countdown { left: COUNT });
    }

    fn enter(&mut self, phase: MatchPhase) {
        (self.phase, self.phase_age) = (phase, 0);
    }
}

/// What each seat was paid, if `scene` ends a round.
pub fn earnings(scene: &Scene) -> &[u32] {
    let paid = scene.events.iter().find_map(|event| match event {
        Event::RoundEnd { credits, .. } => Some(credits.as_slice()),
        _ => None,
    });
    paid.unwrap_or_default()
}
