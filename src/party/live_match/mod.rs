//! One match being played live: its runner, and where it has got to.

mod fast_forward;
mod highlight;
mod phase;
mod summary;
#[cfg(test)]
mod tests;
mod voting;

use std::borrow::Cow;

use fast_forward::FastForward;
pub use fast_forward::SPEED as FAST_FORWARD;
pub use highlight::{Highlight, Highlights};
pub use phase::{MatchPhase, TickOutcome, earnings};
use summary::MatchSummary;
pub use summary::Verdict;
use voting::Voting;

use super::Seats;
use super::lineup::Lineup;
use crate::devices::Device;
use crate::intent::Input;
use crate::runner::{Plan, Preview, Runner};
use crate::scene::{Scene, Seat};
use crate::store::FileError;

/// How the players got here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartedFrom {
    Lobby,
    /// From the command line, so nothing may wait for a press.
    Direct,
}

#[derive(Clone, Copy, Debug)]
pub struct Pause {
    pub opener: Option<Device>,
    /// In ticks.
    pub age: u32,
}

pub struct LiveMatch {
    /// It tells this match from the party's others.
    pub number: u32,
    pub entry: StartedFrom,
    pub phase: MatchPhase,
    /// Ticks since the phase began, pauses aside.
    pub phase_age: u32,
    /// The age that the match's result must reach, after the last press that came too soon.
    mashed_until: u32,
    pub pause: Option<Pause>,
    pub summary: MatchSummary,
    pub highlights: Highlights,
    /// Why the level's file, as last saved, is not the one being played.
    pub level_fault: Option<FileError>,
    pub(super) runner: Runner,
    pub(super) fast_forward: FastForward,
    preview: Preview,
    voting: Voting,
    pub(super) lineup: Lineup,
}

impl LiveMatch {
    pub(super) fn new(plan: &Plan, entry: StartedFrom, number: u32, briefed: bool) -> Self {
        let runner = Runner::new(plan);
        Self {
            number,
            entry,
            phase: MatchPhase::opening(&runner.scene().info, entry, briefed),
            phase_age: 0,
            mashed_until: 0,
            pause: None,
            summary: MatchSummary::new(plan.rules.difficulty),
            highlights: Highlights::default(),
            level_fault: None,
            runner,
            fast_forward: FastForward::default(),
            preview: Preview::default(),
            voting: Voting::default(),
            lineup: Lineup::of(plan),
        }
    }

    /// The last tick played, or the deck as it waits for a round's first.
    pub fn scene(&self) -> &Scene {
        self.runner.scene()
    }

    /// The scene with the presses since its tick already showing.
    pub fn scene_to_draw(&self) -> Cow<'_, Scene> {
        self.preview.applied_to(self.scene()).map_or(Cow::Borrowed(self.scene()), Cow::Owned)
    }

    /// Whether the rules are running.
    pub fn is_playing(&self) -> bool {
        self.pause.is_none() && matches!(self.phase, MatchPhase::Playing)
    }

    /// Whether the result is on show, so that there is nothing left to pause.
    pub fn is_decided(&self) -> bool {
        matches!(self.phase, MatchPhase::MatchResult(_))
    }

    /// Whether the last tick has been played.
    pub(super) fn is_over(&self) -> bool {
        self.runner.is_over()
    }

    pub(super) fn send(&mut self, seat: Seat, input: Input) {
        // A direction pressed during a pause is held when play resumes. The fire that resumed it is not.
        let is_for_the_menu = match input {
            Input::Press(button) => button.direction().is_none(),
            other => matches!(other, Input::Stroke(..)),
        };
        if self.is_playing() {
            self.fast_forward.hear(input);
            self.preview.send(&mut self.runner, seat, input);
        } else if self.pause.is_none() || !is_for_the_menu {
            self.runner.send_while_stopped(seat, input);
        }
    }

    pub(super) fn look_ahead(&mut self) -> bool {
        self.is_playing() && self.preview.look_ahead(&self.runner)
    }

    /// Pauses, with every person's buttons let go. Returns whether there was anything to pause.
    pub(super) fn pause_for(&mut self, opener: Option<Device>, seats: &Seats) -> bool {
        if self.pause.is_some() || self.is_decided() {
            return false;
        }
        self.pause = Some(Pause { opener, age: 0 });
        self.fast_forward.let_go();
        self.preview.settle(&mut self.runner);
        for (seat, config) in seats.iter().enumerate() {
            if config.occupant.is_for_a_person() && !self.lineup.is_played_by_bot(seat) {
                self.runner.send_while_stopped(seat, Input::ReleaseAll);
            }
        }
        true
    }
}
