//! A replay and a renderer, kept at the same frame.

use crate::scene::{Scene, TICKS_PER_SECOND};
use crate::store::{FileError, Landmark, Replay};
use crate::view::{Look, Renderer};

/// After a jump the renderer runs through this much of the round first, so that its stains, sparks
/// and camera are as they were.
const LEAD_IN: usize = 60 * TICKS_PER_SECOND as usize;

/// A jump to a death lands this long before it, so that the cause can be seen.
const BEFORE_A_DEATH: usize = 3 * TICKS_PER_SECOND as usize / 2;

pub struct ReplayView {
    pub replay: Replay,
    pub renderer: Renderer,
    pub scene: Scene,
    frame: usize,
}

impl ReplayView {
    pub fn new(replay: Replay, look: Look) -> Self {
        let (scene, mut renderer) = (replay.opening().clone(), Renderer::new(look));
        renderer.observe(&scene);
        Self { replay, renderer, scene, frame: 0 }
    }

    pub fn frame(&self) -> usize {
        self.frame
    }

    pub fn is_at_the_end(&self) -> bool {
        self.frame + 1 == self.replay.frames()
    }

    /// Goes to `frame`, or to the end if that comes first.
    ///
    /// # Errors
    /// Damage on the way there. The frame is then the one from before.
    pub fn go_to(&mut self, frame: usize) -> Result<(), FileError> {
        let target = frame.min(self.replay.frames() - 1);
        let mut first = self.replay.round_start(target).max(target.saturating_sub(LEAD_IN));
        if (first..=target).contains(&self.frame) {
            first = self.frame + 1;
        } else {
            self.renderer = Renderer::new(self.renderer.look);
        }
        for frame in first..=target {
            self.renderer.observe(self.replay.scene(frame)?);
        }
        self.scene.clone_from(self.replay.scene(target)?);
        self.frame = target;
        Ok(())
    }

    /// Where a jump to the next or the previous `landmark` lands, if there is one that way.
    pub fn beside(&self, landmark: Landmark, forward: bool, grace: usize) -> Option<usize> {
        let mut landings = self.replay.frames_of(landmark).map(|frame| match landmark {
            Landmark::Death => frame.saturating_sub(BEFORE_A_DEATH).max(self.replay.round_start(frame)),
            _ => frame,
        });
        if forward {
            landings.find(|&landing| landing > self.frame)
        } else {
            landings.rfind(|&landing| landing + grace < self.frame)
        }
    }
}
