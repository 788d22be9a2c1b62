//! Keeps the last second of play, and the moment that decided the round.

use std::sync::Arc;

use crate::scene::{Event, Outcome, Scene, WorldPos};

const KEPT_TICKS: usize = 50;
/// Older ticks are let go this many at a time, which is far cheaper than one on each tick.
const DROPPED_TICKS: usize = 30;
/// The kill that leaves one marine is kept with this much of what followed.
const FOLLOW_THROUGH: u32 = 8;

/// The moment that decided a round.
pub struct Highlight {
    /// At least one.
    pub scenes: Vec<Arc<Scene>>,
    /// Where the last kill or burn in it happened.
    pub focus: WorldPos,
    /// It is the kill that left one marine, and not the round's last second.
    pub is_last_kill: bool,
}

#[derive(Default)]
pub struct Highlights {
    recent: Vec<Arc<Scene>>,
    /// The scenes that the last tick pushed out of `recent`.
    dropped: Vec<Arc<Scene>>,
    /// The tick on which one marine was left, and that moment once it has been kept.
    last_kill: Option<(u32, Option<Vec<Arc<Scene>>>)>,
}

impl Highlights {
    /// The scenes just before the kept ones. A renderer that observes each of these stays as it was
    /// before a highlight, stains and all.
    pub fn just_dropped(&self) -> &[Arc<Scene>] {
        &self.dropped
    }

    /// Whether the last tick completed the moment of the kill that left one marine.
    pub fn has_just_kept_last_kill(&self) -> bool {
        let latest = self.recent.last().map(|scene| scene.tick);
        self.last_kill.as_ref().is_some_and(|(tick, _)| latest == Some(tick + FOLLOW_THROUGH))
    }

    pub(super) fn observe(&mut self, scene: &Arc<Scene>) {
        self.recent.push(Arc::clone(scene));
        if scene.events.iter().any(|event| matches!(event, Event::LastMarine { .. })) {
            self.last_kill = Some((scene.tick, None));
        }
        self.dropped.clear();
        let surplus = self.recent.len().saturating_sub(KEPT_TICKS);
        if surplus == DROPPED_TICKS || self.has_just_kept_last_kill() || scene.outcome.is_some() {
            self.dropped.extend(self.recent.drain(..surplus));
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Level;
    use crate::party::{MatchSetup, Occupant, Seats};
    use crate::runner::Runner;
    use crate::scene::Cause;
    use crate::store::{Catalogue, Settings};

    #[test]
    fn a_highlight_is_the_last_ticks_and_all_before_it_have_been_dropped_in_order() {
        let setup = MatchSetup::on(Level::from_map("1...*"));
        let plan =
            setup.plan(&Seats::from_iter([Occupant::Script]), &Settings::built_in(), &Catalogue::built_in());
        let blank = Scene { events: Vec::new(), ..Runner::new(&plan).scene().clone() };
        let death =
            Event::Death { seat: 0, at: WorldPos::default(), cause: Cause::Kreep, by: None, kind: None };
        for (outcome, last) in [Outcome::Delivered, Outcome::Overrun]
            .into_iter()
            .flat_map(|outcome| (FOLLOW_THROUGH..130).map(move |last| (outcome, last)))
        {
            let (mut highlights, mut dropped) = (Highlights::default(), Vec::new());
            for tick in 0..=last {
                let mut scene = Scene { tick, ..blank.clone() };
                match outcome {
                    Outcome::Delivered if tick + FOLLOW_THROUGH == last => {
                        scene.events = vec![death.clone(), Event::LastMarine { seat: 0 }]
                    }
                    Outcome::Overrun if tick == last => {
                        (scene.events, scene.outcome) = (vec![death.clone()], Some(outcome))
                    }
                    _ => {}
                }
                highlights.observe(&Arc::new(scene));
                dropped.extend_from_slice(highlights.just_dropped());
            }
            let shown = highlights.deciding(outcome).unwrap().scenes;
            assert_eq!(shown.len(), KEPT_TICKS.min(last as usize + 1));
            assert!(
                dropped.iter().chain(&shown).map(|scene| scene.tick).eq(0..=last),
                "{outcome:?} at {last}"
            );
        }
    }
}
