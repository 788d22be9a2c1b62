//! Keeps the last second of play, and the moment that decided the round.

use std::collections::VecDeque;

use crate::scene::{Event, Outcome, Scene, WorldPos};

const KEPT_TICKS: usize = 50;
/// The kill that leaves one marine is kept with this much of what followed.
const FOLLOW_THROUGH: u32 = 8;

/// The moment that decided a round.
pub struct Highlight {
    /// At least one.
    pub scenes: VecDeque<Scene>,
    /// Where the last kill or burn in it happened.
    pub focus: WorldPos,
    /// It is the kill that left one marine, and not the round's last second.
    pub is_last_kill: bool,
}

#[derive(Default)]
pub struct Highlights {
    recent: VecDeque<Scene>,
    /// The scene that the last tick pushed out of `recent`.
    dropped: Option<Scene>,
    /// The tick on which one marine was left, and that moment once it has been kept.
    last_kill: Option<(u32, Option<VecDeque<Scene>>)>,
}

impl Highlights {
    /// The scene just before the kept ones. A renderer that observes each of these stays as it was
    /// before a highlight, stains and all.
    pub fn just_dropped(&self) -> Option<&Scene> {
        self.dropped.as_ref()
    }

    /// Whether the last tick completed the moment of the kill that left one marine.
    pub fn has_just_kept_last_kill(&self) -> bool {
        let latest = self.recent.back().map(|scene| scene.tick);
        self.last_kill.as_ref().is_some_and(|(tick, _)| latest == Some(tick + FOLLOW_THROUGH))
    }

    pub(super) fn observe(&mut self, scene: &Scene) {
        if self.recent.len() == KEPT_TICKS {
            self.dropped = self.recent.pop_front();
        }
        self.recent.push_back(scene.clone());
        if scene.events.iter().any(|event| matches!(event, Event::LastMarine { .. })) {
            self.last_kill = Some((scene.tick, None));
        }
        if self.has_just_kept_last_kill()
            && let Some((_, kept)) = &mut self.last_kill
        {
            *kept = Some(self.recent.clone());
        }
    }

    /// `None` when the round simply ran out of time.
    pub(super) fn deciding(&self, outcome: Outcome) -> Option<Highlight> {
        let (scenes, is_last_kill) = match (outcome, &self.last_kill) {
            (Outcome::Delivered, Some((_, Some(kept)))) => (kept, true),
            _ => (&self.recent, false),
        };
        let mut latest_first = scenes.iter().flat_map(|scene| &scene.events).rev();
        let focus = latest_first.find_map(|event| match *event {
            Event::Burned { at, .. } if outcome == Outcome::Purged => Some(at.centre()),
            Event::QueenSlain { at } => Some(at.centre()),
            Event::Death { at, .. } if outcome != Outcome::Purged => Some(at),
            _ => None,
        })?;
        Some(Highlight { scenes: scenes.clone(), focus, is_last_kill })
    }
}
