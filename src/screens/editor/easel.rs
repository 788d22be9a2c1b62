//! The draft and its history, and the brush, tool and cursor that change it.

use std::collections::VecDeque;

use super::brushes::{Brush, WALL_BRUSH};
use super::shapes::{Mirror, Tool};
use crate::scene::TilePos;
use crate::store::Draft;

/// A step shares every row that it did not change, so most take about a kilobyte.
const MOST_STEPS: usize = 5000;

pub struct Easel {
    pub brush: &'static Brush,
    pub tool: Tool,
    pub mirror: Mirror,
    cursor: TilePos,
    past: VecDeque<Draft>,
    present: Draft,
    future: Vec<Draft>,
    stroke: Option<Stroke>,
}

/// Painting that has begun. It becomes one step of the history when it ends.
struct Stroke {
    brush: &'static Brush,
    tool: Tool,
    start: TilePos,
    result: Draft,
}

impl Easel {
    pub fn new(draft: Draft) -> Self {
        Self {
            brush: WALL_BRUSH,
            tool: Tool::Draw,
            mirror: Mirror::Off,
            cursor: TilePos::new(2.min(draft.map.width() - 1), 2.min(draft.map.height() - 1)),
            past: VecDeque::new(),
            present: draft,
            future: Vec::new(),
            stroke: None,
        }
    }

    /// With the stroke that is under way.
    pub fn draft(&self) -> &Draft {
        self.stroke.as_ref().map_or(&self.present, |stroke| &stroke.result)
    }

    pub fn is_mission(&self) -> bool {
        self.present.field("goal").is_some()
    }

    pub fn cursor(&self) -> TilePos {
        self.cursor
    }

    /// Where a line or a box began, until it ends.
    pub fn anchor(&self) -> Option<TilePos> {
        self.stroke.as_ref().filter(|stroke| stroke.tool.has_two_ends()).map(|stroke| stroke.start)
    }

    /// Moves the cursor as near to `to` as the map goes. A stroke follows it.
    pub fn move_to(&mut self, to: TilePos) {
        let map = &self.present.map;
        let to = TilePos::new(to.x.clamp(0, map.width() - 1), to.y.clamp(0, map.height() - 1));
        let from = std::mem::replace(&mut self.cursor, to);
        if from != to {
            self.paint(from);
        }
    }

    /// Begins a stroke at the cursor. Returns false if the level can take no more of `brush`.
    pub fn begin(&mut self, brush: &'static Brush, tool: Tool) -> bool {
        self.end();
        let tool = if brush.is_counted() { Tool::Draw } else { tool };
        self.stroke = Some(Stroke { brush, tool, start: self.cursor, result: self.present.clone() });
        let had_room = self.paint(self.cursor);
        if brush.is_counted() || tool == Tool::Fill {
            self.end();
        }
        had_room
    }

    pub fn end(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.change(stroke.result);
        }
    }

    /// Forgets a line or a box that has only one end, and keeps what has been drawn by hand.
    pub fn let_go(&mut self) {
        self.stroke.take_if(|stroke| stroke.tool.has_two_ends());
        self.end();
    }

    /// One step of the history, unless nothing changes.
    pub fn change(&mut self, draft: Draft) {
        self.stroke = None;
        if draft != self.present {
            self.past.push_back(std::mem::replace(&mut self.present, draft));
            self.past.drain(..self.past.len().saturating_sub(MOST_STEPS));
            self.future.clear();
            self.move_to(self.cursor);
        }
    }

    /// Returns whether there was a step to undo.
    pub fn undo(&mut self) -> bool {
        self.let_go();
        let Some(earlier) = self.past.pop_back() else { return false };
        let later = self.return_to(earlier);
        self.future.push(later);
        true
    }

    pub fn redo(&mut self) -> bool {
        self.let_go();
        let Some(later) = self.future.pop() else { return false };
        let earlier = self.return_to(later);
        self.past.push_back(earlier);
        true
    }

    /// Returns the draft that it left.
    fn return_to(&mut self, draft: Draft) -> Draft {
        let left = std::mem::replace(&mut self.present, draft);
        self.move_to(self.cursor);
        left
    }

    /// Carries the stroke on to the cursor, which was at `from`.
    fn paint(&mut self, from: TilePos) -> bool {
        let Some(Stroke { brush, tool, start, result }) = &mut self.stroke else { return true };
        let before = &self.present.map;
        if tool.has_two_ends() {
            result.map = before.clone();
        }
        let from = if tool.has_two_ends() { *start } else { from };
        let (shape, mut had_room) = (tool.tiles(from, self.cursor, before), true);
        // The images of a spawn or a teleporter take the later numbers. Elsewhere the original is on top.
        let mut images = self.mirror.images().to_vec();
        if !brush.is_counted() {
            images.reverse();
        }
        for image in images {
            // A fill spreads from the cursor's image, in case the map is not yet symmetrical.
            let tiles = match tool {
                Tool::Fill => {
                    let seed = image.of_tile(self.cursor, before);
                    let is_alike = before.get(seed) == before.get(self.cursor);
                    if is_alike { tool.tiles(seed, seed, before) } else { Vec::new() }
                }
                _ => shape.iter().map(|&at| image.of_tile(at, before)).collect(),
            };
            tiles
                .into_iter()
                .for_each(|at| had_room &= brush.put(image.of_symbol(brush.symbol), at, &mut result.map));
        }
        had_room
    }
}
