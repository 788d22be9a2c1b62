//! Plain data: one tick's picture and events. The rules write it; everything else only reads it.

mod actors;
mod creature;
mod deck;
mod event;
mod feat;
mod grid;
mod light;
mod match_info;
mod mission;
mod outfit;
mod pickup;
mod queen;
#[cfg(test)]
pub mod sketch;
mod team;
mod terrain;
mod threat;
mod upgrade;

use std::sync::Arc;

pub use actors::{Body, Bolt, Drone, MAX_SEATS, Marine, Motion, Player, Seat, Spore};
pub use creature::{Activity, Creature, CreatureKind};
pub use deck::{Axis, Deck, Door, Theme, Tile, TileContent};
pub use event::{Attacker, Burn, Cause, Event, Outcome, StepKind};
pub use feat::{Deed, Feat};
pub use grid::{Grid, TILE, TilePos, WorldPos};
pub use match_info::{Character, GameKind, MatchInfo, Member, Mutator, Mutators, Stakes};
pub use mission::{
    Cargo, CargoKind, Medals, MissionEvent, MissionGoal, MissionState, Revival, Site, SiteKind, Ward,
};
pub use outfit::{Helmet, Outfit, SuitColour};
pub use pickup::{Mine, Pickup, PickupKind, Shell, Weapon};
pub use queen::{Pose, Queen, QueenKind, Strike, StrikeKind};
pub use team::Team;
pub use terrain::Terrain;
pub use threat::{Eye, Lane, Lash, SuddenDeath};
pub use upgrade::Upgrade;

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
    /// Ticks until sudden death, and then until the round is overrun. Practice has no clock.
    pub time_left: Option<u32>,
    pub contents: Grid<TileContent>,
    /// How many cells and nests `contents` holds.
    pub kreep: u32,
    /// How many of those are nests.
    pub nests: u32,
    /// In reading order.
    pub doors: Vec<Door>,
    /// By seat.
    pub players: Vec<Player>,
    pub bolts: Vec<Bolt>,
    pub spores: Vec<Spore>,
    pub creatures: Vec<Creature>,
    /// Of the nests that were hit lately.
    pub eyes: Vec<Eye>,
    pub lashes: Vec<Lash>,
    pub pickups: Vec<Pickup>,
    pub shells: Vec<Shell>,
    pub mines: Vec<Mine>,
    /// The flood: sudden death, or a mission's wave.
    pub sudden_death: Option<SuddenDeath>,
    pub queen: Option<Queen>,
    pub strikes: Vec<Strike>,
    /// A survival run's, in the order that they were chosen.
    pub upgrades: Vec<Upgrade>,
    pub mission: Option<MissionState>,
    /// Recent blasts, and the ticks for which each still gives light.
    pub fires: Vec<(TilePos, u32)>,
    pub extraction: Option<Extraction>,
    /// Set on a round's last tick.
    pub outcome: Option<Outcome>,
    pub events: Vec<Event>,
}

/// The wait for the Company, of the last marine or of the last team, whose `seat` is one that lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extraction {
    pub seat: Seat,
    pub ticks_left: u32,
}

impl Scene {
    /// Round 1 before its first tick, with every door shut.
    pub fn new(
        info: Arc<MatchInfo>,
        deck: Arc<Deck>,
        contents: Grid<TileContent>,
        players: Vec<Player>,
    ) -> Self {
        let doors = deck.tiles.iter().filter(|(_, tile)| matches!(tile, Tile::Door(_)));
        Self {
            kreep: contents.iter().filter(|(_, content)| content.is_alive()).count() as u32,
            nests: contents.iter().filter(|(_, content)| content.is_nest()).count() as u32,
            doors: doors.map(|(pos, _)| Door { pos, gap: 0 }).collect(),
            info,
            deck,
            round: 1,
            tick: 0,
            time_left: None,
            contents,
            players,
            bolts: Vec::new(),
            spores: Vec::new(),
            creatures: Vec::new(),
            eyes: Vec::new(),
            lashes: Vec::new(),
            pickups: Vec::new(),
            shells: Vec::new(),
            mines: Vec::new(),
            sudden_death: None,
            queen: None,
            strikes: Vec::new(),
            upgrades: Vec::new(),
            mission: None,
            fires: Vec::new(),
            extraction: None,
            outcome: None,
            events: Vec::new(),
        }
    }

    /// The living marines and their seats.
    pub fn marines(&self) -> impl Iterator<Item = (Seat, &Marine)> {
        let players = self.players.iter().enumerate();
        players.filter_map(|(seat, player)| Some((seat, player.marine()?)))
    }

    /// Who holds `pos`. A marine on the way into a teleporter holds its exit too.
    #[inline]
    pub fn holder_of(&self, pos: TilePos) -> Option<Seat> {
        let holds = |marine: &Marine| {
            marine.tile == pos
                || marine.motion != Motion::Standing && self.deck.exit_from(marine.tile) == Some(pos)
        };
        self.marines().find(|(_, m)| holds(m)).map(|(seat, _)| seat)
    }

    pub fn is_shut_door(&self, pos: TilePos) -> bool {
        let find = || self.doors.binary_search_by_key(&(pos.y, pos.x), |door| (door.pos.y, door.pos.x));
        matches!(self.deck.tiles.get(pos), Tile::Door(_))
            && find().is_ok_and(|index| self.doors[index].is_shut())
    }

    /// Whether a wall or a shut door on `pos` stops a bolt.
    #[inline]
    pub fn stops_bolts(&self, pos: TilePos) -> bool {
        match self.deck.tiles.get(pos) {
            Tile::Door(_) => self.is_shut_door(pos),
            tile => tile.is_opaque(),
        }
    }

    /// Whether nothing is left to burn.
    pub fn is_purged(&self) -> bool {
        self.kreep == 0 && self.queen.is_none()
    }

    /// The first seat of the unmarked side that has burned most, if one leads outright.
    pub fn top_burner(&self) -> Option<Seat> {
        let unmarked = || self.info.sides().filter(|&seat| !self.players[seat].marked);
        let burns = || unmarked().map(|seat| (self.side_burned(seat), seat));
        let (most, seat) = burns().max()?;
        (most > 0 && burns().filter(|&(burned, _)| burned == most).count() == 1).then_some(seat)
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
            && rivals.all(|(other, rival)| self.info.same_side(seat, other) || rival.credits < total)
    }
}
