//! The little deck in the lobby, where whoever has joined can walk and shoot at once.

use super::{MatchSetup, Occupant, Party};
use crate::devices::Device;
use crate::game::Level;
use crate::game::level::LevelInfo;
use crate::intent::Input;
use crate::runner::Runner;
use crate::scene::{Scene, Theme, TileContent, TilePos};

#[rustfmt::skip]
const MAP: [&str; 7] = [
    "############",
    "#.1..5..x..#",
    "#..3..7...o#",
    "#......._..#",
    "#.2..6..._x#",
    "#..4..8...x#",
    "############",
];

pub struct WarmUp {
    runner: Runner,
    /// By seat. An unplugged seat has none, and its marine stands still.
    devices: Vec<Option<Device>>,
}

impl WarmUp {
    pub fn new(party: &Party) -> Self {
        Self::on(level(), party)
    }

    fn on(level: Level, party: &Party) -> Self {
        let mut people = party.seats.clone();
        people.fill_to(0);
        let setup = MatchSetup { resolver: party.setup.resolver, ..MatchSetup::on(level) };
        let mut runner = Runner::new(&setup.plan(&people, &party.settings, &party.catalogue));
        party.devices.hand_over_held(&people, &mut runner);
        Self { runner, devices: seated(party).collect() }
    }

    /// A fresh one, if the table has changed. Those who were here stay where they stood.
    pub fn reseated(&self, party: &Party) -> Option<Self> {
        if seated(party).eq(self.devices.iter().copied()) {
            return None;
        }
        let mut level = level();
        let before = |device| Some(self.scene().players[self.seat_of(device)?]);
        let players: Vec<_> = seated(party).map(|device| device.and_then(before)).collect();
        let is_clear = |&pos: &TilePos| {
            level.deck.tiles.get(pos).is_footing() && level.contents.get(pos) == TileContent::Nothing
        };
        let stood: Vec<_> =
            players.iter().map(|player| Some(player.as_ref()?.marine()?.tile).filter(is_clear)).collect();
        let mut free = level.spawns.iter().copied().filter(|&spawn| !stood.contains(&Some(spawn)));
        level.spawns = stood.iter().filter_map(|tile| tile.or_else(|| free.next())).collect();

        Some(Self::on(level, party))
    }

    pub fn scene(&self) -> &Scene {
        self.runner.scene()
    }

    pub fn send(&mut self, device: Device, input: Input) {
        if let Some(seat) = self.seat_of(device) {
            self.runner.send(seat, input);
        }
    }

    pub fn tick(&mut self) -> &Scene {
        self.runner.tick()
    }

    fn seat_of(&self, device: Device) -> Option<usize> {
        self.devices.iter().position(|&other| other == Some(device))
    }
}

fn seated(party: &Party) -> impl Iterator<Item = Option<Device>> {
    let occupants = party.seats.iter().map(|config| config.occupant);
    occupants.filter(|occupant| occupant.is_for_a_person()).map(Occupant::device)
}

fn level() -> Level {
    let info = LevelInfo { id: "lobby".into(), name: "Lobby".into(), theme: Theme::Steel, growth: 0 };
    Level::new(info, &MAP).expect("the lobby's map is sound")
}
