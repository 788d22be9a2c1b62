//! An opening block and its sequels, as they are recorded.

use std::mem::take;
use std::sync::Arc;

use super::edit_finder::EditFinder;
use super::{MOST_SEQUELS, OPENING, SEQUEL, Summary};
use crate::scene::{Deck, Event, Grid, MatchInfo, Scene, TileContent};
use crate::store::replay::block::{Landmark, MOST_FRAMES};
use crate::store::replay::stored::Stored;
use crate::store::replay::tags::store_scene;
use crate::store::replay::value::{MOST_VALUES, Value};

pub struct Draft {
    info: Arc<MatchInfo>,
    deck: Arc<Deck>,
    summary: Summary,
    /// `None` once the opening block is sealed.
    first_contents: Option<Grid<TileContent>>,
    sealed: usize,
    contents: Grid<TileContent>,
    edit_finder: EditFinder,
    /// By tick.
    events: Vec<Value>,
    event_values: usize,
}

/// A finished block, not yet packed.
pub struct Sealed {
    pub info: Arc<MatchInfo>,
    pub deck: Arc<Deck>,
    kind: i64,
    summary: Summary,
    content: Vec<u8>,
}

impl Draft {
    /// `scene` is the first that will be added.
    pub fn new(scene: &Scene) -> Self {
        Self {
            info: Arc::clone(&scene.info),
            deck: Arc::clone(&scene.deck),
            summary: Summary::default(),
            first_contents: Some(scene.contents.clone()),
            sealed: 0,
            contents: scene.contents.clone(),
            edit_finder: EditFinder::default(),
            events: Vec::new(),
            event_values: 0,
        }
    }

    pub fn can_take(&self, scene: &Scene) -> bool {
        self.sealed <= MOST_SEQUELS && self.info == scene.info && self.deck == scene.deck
    }

    /// A busy block ends early, so that it has room for its last tick.
    pub fn is_full(&self) -> bool {
        self.summary.frames == MOST_FRAMES || self.edit_finder.size() + self.event_values > MOST_VALUES / 4
    }

    pub fn add(&mut self, scene: &Scene) {
        let changed: Vec<_> = scene.contents.changes_since(&self.contents).collect();
        changed.iter().for_each(|&(pos, content)| self.contents[pos] = content);
        self.edit_finder.add(Value::record([store_scene(scene), changed.store()]));

        let events = scene.events.store();
        self.event_values += events.size();
        self.events.push(events);

        let landmarks = scene.events.iter().filter_map(|event| match event {
            Event::RoundStart => Some(Landmark::Round),
            Event::Death { .. } => Some(Landmark::Death),
            Event::MatchEnd { .. } => Some(Landmark::MatchEnd),
            _ => None,
        });
        let frame = self.summary.frames;
        self.summary.landmarks.extend(landmarks.map(|landmark| (frame, landmark)));
        self.summary.frames += 1;
    }

    /// Ends the block, unless it is empty, and begins its sequel.
    pub fn seal(&mut self) -> Option<Sealed> {
        if self.summary.frames == 0 {
            return None;
        }
        let contents = self.first_contents.take();
        let content = [contents.store(), self.edit_finder.take_edits(), Value::List(take(&mut self.events))];
        (self.sealed, self.event_values) = (self.sealed + 1, 0);
        Some(Sealed {
            info: Arc::clone(&self.info),
            deck: Arc::clone(&self.deck),
            kind: if contents.is_some() { OPENING } else { SEQUEL },
            summary: take(&mut self.summary),
            content: Value::record(content).to_bytes(),
        })
    }
}

impl Sealed {
    pub fn into_part(self) -> Vec<u8> {
        super::part(self.kind, self.summary, &self.content)
    }
}
