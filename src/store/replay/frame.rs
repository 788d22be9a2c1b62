//! One tick, stored as how it differs from a guess that everything carried on as it was going.
//!
//! The guess is part of the format and knows none of the rules. A wrong one costs only bytes.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::header::empty_scene;
use super::numbers::{Bounds, Numbers, Stored, numbers_of, put_padded};
use crate::scene::{Bolt, Deck, Event, Grid, MatchInfo, Scene, TileContent, TilePos};

const PLAYER_WIDTH: usize = 24;
const OPTION_WIDTH: usize = 3;
const MOST_NUMBERS: usize = 1 << 17;
const MOST_BOLTS: usize = 1 << 15;

#[derive(Serialize, Deserialize)]
pub struct Frame {
    /// How many numbers describe the clocks, players, doors, spores and fires.
    length: u32,
    /// Those that did not keep their pace: how many were passed over, and how far off this one is.
    surprises: Vec<(u32, i32)>,
    /// The bolts that ended, by index, the bolts that began, the things that changed, and the events.
    changes: Vec<i32>,
}

/// The guess at the next scene's numbers: each goes on changing as it last did.
#[derive(Default)]
struct Trend {
    values: Vec<i32>,
    paces: Vec<i32>,
}

impl Trend {
    fn guess(&self, index: usize) -> i32 {
        self.values.get(index).map_or(0, |value| value.wrapping_add(self.paces[index]))
    }

    fn follow(&mut self, values: Vec<i32>) {
        self.paces.clear();
        self.paces.extend(values.iter().zip(&self.values).map(|(new, old)| new.wrapping_sub(*old)));
        self.paces.resize(values.len(), 0);
        self.values = values;
    }
}

fn flown(bolt: Bolt) -> Bolt {
    Bolt { at: bolt.at.moved(bolt.direction, bolt.speed), age: bolt.age + 1, ..bolt }
}

fn aged(content: TileContent) -> TileContent {
    match content {
        TileContent::Bud { age, ripe_at } => {
            TileContent::Bud { age: age.saturating_add(1).min(ripe_at), ripe_at }
        }
        other => other,
    }
}

pub struct Encoder {
    trend: Trend,
    bolts: Vec<Bolt>,
    contents: Grid<TileContent>,
}

impl Encoder {
    pub fn new(deck: &Deck) -> Self {
        let contents = Grid::new(deck.tiles.width(), deck.tiles.height());
        Self { trend: Trend::default(), bolts: Vec::new(), contents }
    }

    pub fn encode(&mut self, scene: &Scene) -> Frame {
        let values = describe(scene);
        let mut surprises = Vec::new();
        let mut passed = 0;
        for (index, value) in values.iter().enumerate() {
            match value.wrapping_sub(self.trend.guess(index)) {
                0 => passed += 1,
                off => surprises.push((std::mem::take(&mut passed), off)),
            }
        }
        let length = values.len() as u32;
        self.trend.follow(values);

        let mut changes = numbers_of(&self.bolt_changes(&scene.bolts));
        let pairs = scene.contents.iter().zip(self.contents.iter());
        let changed: Vec<_> =
            pairs.filter(|&((_, new), (_, old))| new != aged(old)).map(|(new, _)| new).collect();
        changed.put(&mut changes);
        self.contents.clone_from(&scene.contents);
        scene.events.put(&mut changes);
        Frame { length, surprises, changes }
    }

    fn bolt_changes(&mut self, bolts: &[Bolt]) -> (Vec<u32>, Vec<Bolt>) {
        let mut rest = bolts;
        let mut ended = Vec::new();
        for (index, &old) in (0..).zip(&self.bolts) {
            match rest.split_first() {
                Some((&next, after)) if next == flown(old) => rest = after,
                _ => ended.push(index),
            }
        }
        bolts.clone_into(&mut self.bolts);
        (ended, rest.to_vec())
    }
}

fn describe(scene: &Scene) -> Vec<i32> {
    // No `..`: a new field of the scene must not be forgotten here.
    #[rustfmt::skip]
    let Scene {
        round, tick, kreep, time_left, extraction, outcome, players, doors, spores, fires,
        info: _, deck: _, contents: _, bolts: _, events: _,
    } = scene;
    let mut out = Vec::with_capacity(PLAYER_WIDTH * (players.len() + 2));
    [round, tick, kreep].iter().for_each(|count| count.put(&mut out));
    put_padded(time_left, OPTION_WIDTH, &mut out);
    put_padded(extraction, OPTION_WIDTH, &mut out);
    put_padded(outcome, OPTION_WIDTH, &mut out);
    players.iter().for_each(|player| put_padded(player, PLAYER_WIDTH, &mut out));
    doors.put(&mut out);
    spores.put(&mut out);
    fires.put(&mut out);
    out
}

pub struct Decoder {
    pub scene: Scene,
    trend: Trend,
    /// So that a tick costs what changed in it, not the size of the deck.
    buds: Vec<TilePos>,
}

impl Decoder {
    pub fn new(info: Arc<MatchInfo>, deck: Arc<Deck>) -> Self {
        Self { scene: empty_scene(info, deck), trend: Trend::default(), buds: Vec::new() }
    }

    /// Moves the scene on by `frame`. After `None` the frame made no sense, and nor does the scene.
    pub fn decode(&mut self, frame: &Frame) -> Option<()> {
        let tiles = &self.scene.deck.tiles;
        let bounds =
            Bounds { seats: self.scene.info.members.len(), width: tiles.width(), height: tiles.height() };
        let length = Some(frame.length as usize).filter(|&length| length <= MOST_NUMBERS)?;
        let mut values: Vec<i32> = (0..length).map(|index| self.trend.guess(index)).collect();
        let mut rest = values.iter_mut();
        for &(passed, off) in &frame.surprises {
            let value = rest.nth(passed as usize)?;
            *value = value.wrapping_add(off);
        }
        self.restore(&mut Numbers::new(&values, bounds), bounds.seats)?;
        self.trend.follow(values);

        let mut changes = Numbers::new(&frame.changes, bounds);
        self.move_bolts(changes.get()?, changes.get()?, bounds)?;
        self.change_things(changes.get()?)?;
        self.scene.events = changes.get()?;
        let pays_every_seat = |event: &Event| match event {
            Event::RoundEnd { credits, .. } | Event::MatchEnd { credits, .. } => {
                credits.len() == bounds.seats
            }
            _ => true,
        };
        self.scene.events.iter().all(pays_every_seat).then_some(())
    }

    fn restore(&mut self, from: &mut Numbers, seats: usize) -> Option<()> {
        let scene = &mut self.scene;
        (scene.round, scene.tick, scene.kreep) = (from.within(1..)? as u32, from.get()?, from.get()?);
        scene.time_left = from.padded(OPTION_WIDTH)?;
        scene.extraction = from.padded(OPTION_WIDTH)?;
        scene.outcome = from.padded(OPTION_WIDTH)?;
        scene.players = (0..seats).map(|_| from.padded(PLAYER_WIDTH)).collect::<Option<_>>()?;
        (scene.doors, scene.spores, scene.fires) = (from.get()?, from.get()?, from.get()?);
        let sound = scene.spores.iter().all(|spore| spore.age <= spore.lands_at)
            && scene.fires.iter().all(|&(_, ticks)| ticks <= u8::MAX.into());
        sound.then_some(())
    }

    fn move_bolts(&mut self, ended: Vec<u32>, begun: Vec<Bolt>, bounds: Bounds) -> Option<()> {
        let mut ended = ended.into_iter().peekable();
        let flying = (0..).zip(&self.scene.bolts).filter(|(index, _)| ended.next_if_eq(index).is_none());
        let bolts: Vec<Bolt> = flying.map(|(_, &bolt)| flown(bolt)).chain(begun).collect();
        let sound = bolts.len() <= MOST_BOLTS && bolts.iter().all(|bolt| bounds.is_near(bolt.at));
        self.scene.bolts = bolts;
        sound.then_some(())
    }

    fn change_things(&mut self, changed: Vec<(TilePos, TileContent)>) -> Option<()> {
        let contents = &mut self.scene.contents;
        for &bud in &self.buds {
            contents[bud] = aged(contents[bud]);
        }
        for (pos, content) in changed {
            match content {
                TileContent::Bud { age, ripe_at } if age > ripe_at => return None,
                TileContent::Bud { .. } => self.buds.push(pos),
                _ => {}
            }
            contents[pos] = content;
        }
        self.buds.sort_unstable();
        self.buds.dedup();
        self.buds.retain(|&bud| matches!(contents[bud], TileContent::Bud { .. }));
        Some(())
    }
}
