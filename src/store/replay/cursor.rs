//! Playing blocks: their stored values into checked scenes, a tick at a time.

use std::sync::Arc;

use super::block::{Block, BlockContent, BlockSetup, StoredTick};
use super::stored::ReadContext;
use super::{format1, format2, tags};
use crate::scene::{Deck, Grid, MatchInfo, Scene, TileContent, TilePos};

pub struct Cursor {
    /// Counted from the block's first.
    pub frame: usize,
    pub scene: Scene,
    /// In the block.
    frames: usize,
    reading: ReadContext,
    ticks: Ticks,
}

enum Ticks {
    Format1(format1::Format1Ticks),
    Format2(format2::Format2Ticks),
}

impl Ticks {
    fn next(&mut self) -> Option<StoredTick<'_>> {
        match self {
            Self::Format1(ticks) => ticks.next(),
            Self::Format2(ticks) => ticks.next_tick(),
        }
    }
}

impl Cursor {
    /// At the block's first frame, or `None` if that is damaged. `other` is any scene of the same replay.
    pub fn start(block: &Block, other: Option<&Scene>) -> Option<Self> {
        let mut reading = ReadContext::WIDEST;
        let (BlockSetup { info, deck, contents }, mut ticks) = match &block.content {
            BlockContent::Format1(content) => {
                format1::unpack(content, block.frames).map(|(setup, ticks)| (setup, Ticks::Format1(ticks)))?
            }
            BlockContent::Opening { setup, ticks } => {
                format2::Format2Ticks::opening(setup, ticks, &mut reading)
                    .map(|(setup, ticks)| (setup, Ticks::Format2(ticks)))?
            }
            BlockContent::Sequel(_) => return None,
        };
        let (info, deck): (MatchInfo, Deck) = (reading.restore(&info).ok()?, reading.restore(&deck).ok()?);
        let (seats, width, height) = (info.members.len(), deck.tiles.width(), deck.tiles.height());
        let mut reading = ReadContext { seats, width, height, ..reading };
        let contents: Option<Grid<TileContent>> = reading.restore(&contents).ok()?;
        let contents = contents.unwrap_or_else(|| Grid::new(width, height));
        let is_possible = tags::is_possible_setup(&info, &deck)
            && other.is_none_or(|other| other.players.len() == seats)
            && (contents.width(), contents.height()) == (width, height)
            && contents.iter().all(|(_, content)| tags::is_possible_content(content));
        if !is_possible {
            return None;
        }
        let info = shared(info, other.map(|other| &other.info));
        let deck = shared(deck, other.map(|other| &other.deck));
        let scene = restore(&ticks.next()?, &mut reading, (info, deck, contents))?;
        Some(Self { frame: 0, scene, frames: block.frames.into(), reading, ticks })
    }

    /// At the first frame of `block`, which comes next in the file.
    pub fn enter(self, block: &Block) -> Option<Self> {
        let BlockContent::Sequel(content) = &block.content else {
            return Self::start(block, Some(&self.scene));
        };
        let Self { scene, mut reading, ticks: Ticks::Format2(ticks), .. } = self.finish()? else {
            return None;
        };
        let mut ticks = Ticks::Format2(ticks.sequel(content, &mut reading)?);
        let scene = restore(&ticks.next()?, &mut reading, (scene.info, scene.deck, scene.contents))?;
        Some(Self { frame: 0, scene, frames: block.frames.into(), reading, ticks })
    }

    /// At the block's last frame.
    pub fn finish(self) -> Option<Self> {
        let last = self.frames - 1;
        self.advance_to(last)
    }

    /// Moves on to `frame`, or gives `None` if there is damage on the way.
    pub fn advance_to(mut self, frame: usize) -> Option<Self> {
        while self.frame < frame {
            let Scene { info, deck, contents, .. } = self.scene;
            self.scene = restore(&self.ticks.next()?, &mut self.reading, (info, deck, contents))?;
            self.frame += 1;
        }
        Some(self)
    }

    /// Whether something from a newer version has been left out so far.
    pub fn has_skipped(&self) -> bool {
        self.reading.skipped
    }
}

fn restore(
    tick: &StoredTick,
    reading: &mut ReadContext,
    (info, deck, mut contents): (Arc<MatchInfo>, Arc<Deck>, Grid<TileContent>),
) -> Option<Scene> {
    for (pos, content) in reading.restore::<Vec<(TilePos, TileContent)>>(&tick.tiles).ok()? {
        contents[pos] = tags::is_possible_content(content).then_some(content)?;
    }
    let events = reading.restore(&tick.events).ok()?;
    tags::restore_scene(&tick.scene, reading, (info, deck, contents), events)
        .ok()
        .filter(tags::is_possible_scene)
}

/// The old pointer while the value is the same, which spares the view comparing decks on every tick.
fn shared<T: PartialEq>(value: T, old: Option<&Arc<T>>) -> Arc<T> {
    old.filter(|old| ***old == value).map_or_else(|| Arc::new(value), Arc::clone)
}
