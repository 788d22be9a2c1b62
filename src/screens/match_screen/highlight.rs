//! Keeps the last second of play, and the moment that decided the round.

use std::collections::VecDeque;

use crate::scene::{Event, Outcome, Scene, WorldPos};
use crate::view::Renderer;

const KEPT_TICKS: usize = 50;
/// The kill that leaves one marine is kept with this much of what followed.
const FOLLOW_THROUGH: u32 = 8;

#[derive(Clone)]
pub struct Moment {
    /// As it was before the first of `scenes`, stains and all.
    pub renderer: Renderer,
    pub scenes: VecDeque<Scene>,
    /// Where the last kill or burn in it happened.
    pub focus: Option<WorldPos>,
}

pub struct Highlights {
    recent: Moment,
    /// The tick on which one marine was left, and that moment once it has been kept.
    last_marine: Option<(u32, Option<Moment>)>,
}

impl Highlights {
    pub fn new(renderer: &Renderer) -> Self {
        Self {
            recent: Moment { renderer: renderer.clone(), scenes: VecDeque::new(), focus: None },
            last_marine: None,
        }
    }

    pub fn observe(&mut self, scene: &Scene) {
        let recent = &mut self.recent;
        if recent.scenes.len() == KEPT_TICKS
            && let Some(oldest) = recent.scenes.pop_front()
        {
            recent.renderer.observe(&oldest);
        }
        recent.scenes.push_back(scene.clone());
        if scene.events.iter().any(|event| matches!(event, Event::LastMarine { .. })) {
            self.last_marine = Some((scene.tick, None));
        }
        if let Some((tick, kept)) = &mut self.last_marine
            && scene.tick == *tick + FOLLOW_THROUGH
        {
            *kept = Some(recent.clone());
        }
    }

    /// `None` when the round simply ran out of time.
    pub fn deciding(&self, outcome: Outcome) -> Option<Moment> {
        let moment = match (outcome, &self.last_marine) {
            (Outcome::Delivered, Some((_, Some(kept)))) => kept,
            _ => &self.recent,
        };
        let mut latest_first = moment.scenes.iter().flat_map(|scene| &scene.events).rev();
        let focus = latest_first.find_map(|event| match *event {
            Event::Burned { at, .. } if outcome == Outcome::Purged => Some(at.centre()),
            Event::Death { at, .. } if outcome != Outcome::Purged => Some(at),
            _ => None,
        });
        focus.map(|_| Moment { focus, ..moment.clone() })
    }
}
