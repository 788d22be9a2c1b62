//! A round's ending: a second to take it in, and then the deciding moment again, slowly.

use ratatui::layout::Rect;
use ratatui::style::Stylize;

use crate::party::{Highlight, Highlights, LiveMatch};
use crate::scene::{Outcome, Scene};
use crate::screens::{Context, SizeClass, widgets};
use crate::view::{Banner, Frame, Renderer, ui};

/// The party keeps a highlight's scenes, and this keeps the stains and sparks that came before them.
pub struct SlowMotion {
    /// As it was before the last second of play.
    before_recent: Renderer,
    /// As it was before the kill that left one marine.
    before_last_kill: Option<Renderer>,
    /// Once the slow motion has begun: its renderer, and how many slow ticks that has observed.
    showing: Option<(Renderer, usize)>,
}

impl SlowMotion {
    /// `renderer` is at the start of a round.
    pub fn new(renderer: &Renderer) -> Self {
        Self { before_recent: renderer.clone(), before_last_kill: None, showing: None }
    }

    /// Call it after each tick of play.
    pub fn follow_play(&mut self, highlights: &Highlights) {
        for scene in highlights.just_dropped() {
            self.before_recent.observe(scene);
        }
        if highlights.has_just_kept_last_kill() {
            self.before_last_kill = Some(self.before_recent.clone());
        }
    }

    pub fn advance_to(&mut self, slow_tick: usize, highlight: &Highlight) {
        let (renderer, observed) = self.showing.get_or_insert_with(|| {
            let kept = self.before_last_kill.as_ref().filter(|_| highlight.is_last_kill);
            let mut renderer = kept.unwrap_or(&self.before_recent).clone();
            renderer.aim(Some(highlight.focus));
            (renderer, 0)
        });
        (*observed..=slow_tick).for_each(|tick| renderer.observe(scene_at(tick, highlight)));
        *observed = slow_tick + 1;
    }

    /// Returns whether the slow motion has begun, and so was drawn.
    pub fn draw(
        &mut self,
        highlight: Option<&Highlight>,
        area: Rect,
        frame: &mut Frame,
        cx: &Context,
    ) -> bool {
        let Some(((renderer, observed), highlight)) = self.showing.as_mut().zip(highlight) else {
            return false;
        };
        renderer.look = cx.viewer.look;
        renderer.draw(scene_at(*observed - 1, highlight), area, frame);
        let mut note = widgets::hints([("Fire", "skip")]);
        note.spans.insert(0, "● SLOW MOTION   ".fg(ui::DANGER).bold());
        renderer.draw_note(note, frame);
        true
    }
}

/// The last scene is held while its sparks fly.
fn scene_at(slow_tick: usize, highlight: &Highlight) -> &Scene {
    &highlight.scenes[slow_tick.min(highlight.scenes.len() - 1)]
}

pub fn draw_banner(
    outcome: Outcome,
    live: &LiveMatch,
    renderer: &mut Renderer,
    area: Rect,
    frame: &mut Frame,
) {
    renderer.draw(live.scene(), area, frame);
    let rows = SizeClass::of(area).pick([5, 10, 10, 15]);
    let banner = match live.scene().mission {
        Some(_) => Banner::of_mission(outcome == Outcome::Purged, renderer.look),
        None => Banner::of(outcome, renderer.look),
    };
    banner.render(widgets::centred(area, area.width, rows), frame);
}
