//! The little deck in the lobby, where whoever has joined can walk and shoot at once.

use std::sync::Arc;

use ratatui::layout::Rect;

use crate::devices::Device;
use crate::game::Level;
use crate::game::level::LevelInfo;
use crate::intent::Input;
use crate::runner::Runner;
use crate::scene::{Scene, Theme, TileContent, TilePos};
use crate::screens::{Occupant, Party, Shell, feedback};
use crate::view::{Frame, Renderer};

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

pub struct Yard {
    runner: Runner,
    renderer: Renderer,
    /// By seat. An unplugged seat has none, and its marine stands still.
    devices: Vec<Option<Device>>,
}

impl Yard {
    pub fn new(shell: &Shell) -> Self {
        Self::on(level(), shell)
    }

    fn on(level: Level, shell: &Shell) -> Self {
        shell.seating_changed();
        let mut people =
            Party { arena: Some(Arc::new(level)), mutators: Default::default(), ..shell.party.clone() };
        people.fill_to(0);
        let mut runner = Runner::new(&people.plan(&shell.settings, &shell.catalogue));
        shell.hand_over_held(&mut runner);
        Self { runner, renderer: Renderer::new(shell.look), devices: seated(shell).collect() }
    }

    /// Starts afresh if the table has changed. Those who were here stay where they stood.
    pub fn follow(&mut self, shell: &Shell) {
        if seated(shell).eq(self.devices.iter().copied()) {
            return;
        }
        let mut level = level();
        let before = |device| Some(self.scene().players[self.seat_of(device)?]);
        let players: Vec<_> = seated(shell).map(|device| device.and_then(before)).collect();
        let is_clear = |&pos: &TilePos| {
            level.deck.tiles.get(pos).is_footing() && level.contents.get(pos) == TileContent::Nothing
        };
        let stood: Vec<_> =
            players.iter().map(|player| Some(player.as_ref()?.marine()?.tile).filter(is_clear)).collect();
        let mut free = level.spawns.iter().copied().filter(|&spawn| !stood.contains(&Some(spawn)));
        level.spawns = stood.iter().filter_map(|tile| tile.or_else(|| free.next())).collect();

        *self = Self::on(level, shell);
    }

    pub fn scene(&self) -> &Scene {
        self.runner.scene()
    }

    pub fn send(&mut self, device: Device, input: Input) {
        if let Some(seat) = self.seat_of(device) {
            self.runner.send(seat, input);
        }
    }

    pub fn release_all(&mut self) {
        (0..self.devices.len()).for_each(|seat| self.runner.send(seat, Input::ReleaseAll));
    }

    pub fn tick(&mut self, shell: &mut Shell) {
        self.follow(shell);
        let scene = self.runner.tick();
        self.renderer.observe(scene);
        // The first tick would sound like a round beginning.
        if scene.tick > 0 {
            shell.sound.observe(scene);
            feedback::rumble(shell, scene);
        }
    }

    pub fn draw(&mut self, area: Rect, frame: &mut Frame, shell: &Shell) {
        self.renderer.look = shell.look;
        self.renderer.draw_deck(self.runner.scene(), area, frame);
    }

    fn seat_of(&self, device: Device) -> Option<usize> {
        self.devices.iter().position(|&other| other == Some(device))
    }
}

fn seated(shell: &Shell) -> impl Iterator<Item = Option<Device>> {
    let occupants = shell.party.places.iter().map(|place| place.occupant);
    occupants.filter(|occupant| occupant.is_for_a_person()).map(Occupant::device)
}

fn level() -> Level {
    let heading = LevelInfo { id: "lobby".into(), name: "Lobby".into(), theme: Theme::Steel, growth: 0 };
    Level::new(heading, &MAP).expect("the lobby's map is sound")
}
