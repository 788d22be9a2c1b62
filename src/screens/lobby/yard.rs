//! The little deck in the lobby, where whoever has joined can walk and shoot at once.

use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::devices::Device;
use crate::game::Level;
use crate::game::level::Heading;
use crate::intent::Input;
use crate::runner::Runner;
use crate::scene::{Pos, Scene, Theme, Thing};
use crate::screens::{Party, Shell, feedback};
use crate::view::Stage;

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
    stage: Stage,
    /// By seat.
    devices: Vec<Device>,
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
        Self {
            runner: Runner::new(&people.plan(&shell.settings, &shell.catalogue)),
            stage: Stage::new(shell.look),
            devices: people.devices().map(|(_, device)| device).collect(),
        }
    }

    /// Starts afresh if the table has changed. Those who were here stay where they stood, holding what they held.
    pub fn follow(&mut self, shell: &Shell) {
        if shell.party.devices().map(|(_, device)| device).eq(self.devices.iter().copied()) {
            return;
        }
        let mut level = level();
        let before = |device| Some(self.scene().players[self.seat_of(device)?]);
        let players: Vec<_> = shell.party.devices().map(|(_, device)| before(device)).collect();
        let is_clear =
            |&pos: &Pos| level.deck.tiles.get(pos).is_footing() && level.things.get(pos) == Thing::Nothing;
        let stood: Vec<_> =
            players.iter().map(|player| Some(player.as_ref()?.marine()?.tile).filter(is_clear)).collect();
        let mut free = level.spawns.iter().copied().filter(|&spawn| !stood.contains(&Some(spawn)));
        level.spawns = stood.iter().filter_map(|tile| tile.or_else(|| free.next())).collect();

        *self = Self::on(level, shell);
        for (seat, player) in players.iter().enumerate() {
            // A steered heading has no release to end it, so only real buttons are carried over.
            if let Some(player) = player.filter(|_| !matches!(self.devices[seat], Device::Keys(_))) {
                self.runner.send_while_stopped(seat, Input::Held(player.buttons));
            }
        }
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
        self.stage.observe(scene);
        // The first tick would sound like a round beginning.
        if scene.tick > 0 {
            shell.sound.observe(scene);
            feedback::rumble(shell, scene);
        }
    }

    pub fn draw(&mut self, area: Rect, buffer: &mut Buffer, shell: &Shell) {
        self.stage.look = shell.look;
        self.stage.draw_deck(self.runner.scene(), area, buffer);
    }

    fn seat_of(&self, device: Device) -> Option<usize> {
        self.devices.iter().position(|&seated| seated == device)
    }
}

fn level() -> Level {
    let heading = Heading { id: "lobby".into(), name: "Lobby".into(), theme: Theme::Steel, growth: 0 };
    Level::new(heading, &MAP).expect("the lobby's map is sound")
}
