//! What stays the same through a block: the table and the deck.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::numbers::{Bounds, Numbers, Stored};
use crate::game::level::MAX_SIDE;
use crate::scene::{Deck, Grid, MAX_SEATS, MatchInfo, Member, Mutator, Scene, TilePos};
use crate::store::words::{clipped, printable};

/// Longer than any name or file name.
const LONGEST_TEXT: usize = 255;

#[derive(Serialize, Deserialize)]
pub struct Header {
    /// Each seat's name, and whether a person played it.
    members: Vec<(String, bool)>,
    id: String,
    name: String,
    width: u8,
    height: u8,
    /// The mode, mutators, stakes, theme, teleporters and tiles.
    numbers: Vec<i32>,
}

impl Header {
    pub fn of(info: &MatchInfo, deck: &Deck) -> Self {
        let mut numbers = Vec::new();
        info.kind.put(&mut numbers);
        info.mutators.iter().collect::<Vec<_>>().put(&mut numbers);
        info.stakes.put(&mut numbers);
        deck.theme.put(&mut numbers);
        deck.teleporters.iter().map(|&[a, b]| (a, b)).collect::<Vec<_>>().put(&mut numbers);
        deck.tiles.iter().for_each(|(_, tile)| tile.put(&mut numbers));
        Self {
            members: info.members.iter().map(|member| (member.name.clone(), member.human)).collect(),
            id: deck.id.clone(),
            name: deck.name.clone(),
            width: deck.tiles.width() as u8,
            height: deck.tiles.height() as u8,
            numbers,
        }
    }

    pub fn restore(&self) -> Option<(MatchInfo, Deck)> {
        let sides_fit = [self.width, self.height].iter().all(|&side| (1..=MAX_SIDE).contains(&side.into()));
        if !sides_fit || !(1..=MAX_SEATS).contains(&self.members.len()) || self.id.len() > 4 * LONGEST_TEXT {
            return None;
        }
        let (width, height) = (self.width.into(), self.height.into());
        let mut numbers = Numbers::new(&self.numbers, Bounds { seats: self.members.len(), width, height });
        let member =
            |(name, human): &(String, bool)| Member { name: clipped(name, LONGEST_TEXT), human: *human };
        let info = MatchInfo {
            members: self.members.iter().map(member).collect(),
            kind: numbers.get()?,
            mutators: numbers.get::<Vec<Mutator>>()?.into_iter().collect(),
            stakes: numbers.get()?,
        };
        let mut deck = Deck {
            id: printable(&self.id),
            name: clipped(&self.name, LONGEST_TEXT),
            theme: numbers.get()?,
            teleporters: numbers
                .get::<Vec<(TilePos, TilePos)>>()?
                .into_iter()
                .map(<[TilePos; 2]>::from)
                .collect(),
            tiles: Grid::new(width, height),
        };
        for y in 0..height {
            for x in 0..width {
                deck.tiles[TilePos::new(x, y)] = numbers.get()?;
            }
        }
        (deck.teleporters.len() <= 3).then_some((info, deck))
    }
}

/// The scene that a block's first frame is a change from.
pub fn empty_scene(info: Arc<MatchInfo>, deck: Arc<Deck>) -> Scene {
    Scene {
        contents: Grid::new(deck.tiles.width(), deck.tiles.height()),
        info,
        deck,
        round: 0,
        tick: 0,
        time_left: None,
        kreep: 0,
        doors: Vec::new(),
        players: Vec::new(),
        bolts: Vec::new(),
        spores: Vec::new(),
        fires: Vec::new(),
        extraction: None,
        outcome: None,
        events: Vec::new(),
    }
}
