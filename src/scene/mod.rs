//! Plain data: one tick's picture and events. The rules write it; everything else only reads it.

mod actors;
mod deck;
mod event;
mod grid;
mod light;
mod match_info;
#[cfg(test)]
pub mod sketch;

mod terrain;

use std::sync::Arc;

pub use actors::{Body, Bolt, Drone, MAX_SEATS, Marine, Motion, Player, Seat, Spore};
pub use deck::{Axis, Deck, Door, Theme, Tile, TileContent};
pub use event::{Burn, Cause, Event, Outcome, StepKind};
pub use grid::{Grid, TILE, TilePos, WorldPos};
pub use match_info::{GameKind, MatchInfo, Member, Mutator, Mutators, Stakes};
pub use terrain::Terrain;

// Readers of the scene need this to make sense of it.
pub use crate::intent::Direction;

pub const TICKS_PER_SECOND: u32 = 60;

/// How long a step, a leap or a conveyor's push takes.
pub const STEP_TICKS: u32 = 12;

/// A number of ticks as minutes and whole seconds.
pub fn clock(ticks: usize) -> String {
    let seconds = ticks / TICKS_PER_SECOND as usize;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub info: Arc<MatchInfo>,
    pub deck: Arc<Deck>,
    /// From 1.
    pub round: u32,
    /// The tick shown, from 0 in each round. Before the first one it is 0, with no events.
    pub tick: u32,
    /// Ticks until the round is overrun. Practice has no clock.
    pub time_left: Option<u32>,
    pub contents: Grid<TileContent>,
    /// How many cells and nests `contents` holds.
    pub kreep: u32,
    pub doors: Vec<Door>,
    /// By seat.
    pub players: Vec<Player>,
    pub bolts: Vec<Bolt>,
    pub spores: Vec<Spore>,
    /// Recent blasts, and the ticks for which each still gives light.
    pub fires: Vec<(TilePos, u32)>,
    pub extraction: Option<Extraction>,
    /// Set on a round's last tick.
    pub outcome: Option<Outcome>,
    pub events: Vec<Event>,
}

/// The last marine's wait for the Company.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extraction {
    pub seat: Seat,
    pub ticks_left: u32,
}

impl Scene {
    /// The living marines and their seats.
    pub fn marines(&self) -> impl Iterator<Item = (Seat, &Marine)> {
        let players = self.players.iter().enumerate();
        players.filter_map(|(seat, player)| Some((seat, player.marine()?)))
    }

    /// Who holds `pos`. A marine on the way into a teleporter holds its exit too.
    pub fn holder_of(&self, pos: TilePos) -> Option<Seat> {
        let holds = |marine: &Marine| {
            marine.tile == pos
                || marine.motion != Motion::Standing && self.deck.exit_from(marine.tile) == Some(pos)
        };
        self.marines().find(|(_, m)| holds(m)).map(|(seat, _)| seat)
    }

    pub fn is_shut_door(&self, pos: TilePos) -> bool {
        matches!(self.deck.tiles.get(pos), Tile::Door(_))
            && self.doors.iter().any(|d| d.pos == pos && d.is_shut())
    }

    /// How many decks a survival run has cleared.
    pub fn purges(&self) -> u32 {
        self.round.saturating_sub(u32::from(self.outcome != Some(Outcome::Purged)))
    }

    /// Whether `seat` could win the match by delivering the specimen in this round.
    pub fn is_on_match_point(&self, seat: Seat) -> bool {
        let total = self.players[seat].credits + self.info.stakes.bounty;
        let mut rivals = self.players.iter().enumerate();
        self.info.kind == GameKind::Party
            && total >= self.info.stakes.to_win
            && rivals.all(|(other, rival)| other == seat || rival.credits < total)
    }
}
