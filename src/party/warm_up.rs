//! The little deck in the lobby, where whoever has joined can walk and shoot at once.

use super::lineup::Lineup;
use super::{MatchSetup, Party};
use crate::devices::Device;
use crate::game::Level;
use crate::game::level::LevelInfo;
use crate::intent::{Button, Input};
use crate::runner::Runner;
use crate::scene::{MAX_SEATS, Scene, Seat, Theme, TileContent, TilePos};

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

/// Holding leap for this many ticks opens one's picker.
const LONG_HOLD: u32 = 40;
/// A keyboard with no releases shows that a key is held by repeating it, at least this often.
const REPEAT_GAP: u32 = 8;

#[derive(Clone, Copy, Default)]
struct LeapHold {
    ticks: u32,
    stroke_timer: u32,
}

pub struct WarmUp {
    pub(super) runner: Runner,
    pub(super) lineup: Lineup,
    /// By seat, as far as the last person. A bot's seat among them has none, and its marine stands still.
    devices: Vec<Option<Device>>,
    leaps: [LeapHold; MAX_SEATS],
}

impl WarmUp {
    pub fn new(party: &Party) -> Self {
        Self::on(level(), party)
    }

    fn on(level: Level, party: &Party) -> Self {
        let people = party.seats.up_to_last_person();
        let setup = MatchSetup { resolver: party.setup.resolver, ..MatchSetup::on(level) };
        let mut plan = setup.plan(&people, &party.settings, &party.catalogue);
        plan.seats.iter_mut().for_each(|seat| seat.bot = None);
        let mut runner = Runner::new(&plan);
        party.devices.hand_over_held(&people, &mut runner);
        Self {
            runner,
            lineup: Lineup::of(&plan),
            devices: seated(party).collect(),
            leaps: Default::default(),
        }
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
            if matches!(input, Input::Stroke(Button::Leap, _)) {
                self.leaps[seat].stroke_timer = REPEAT_GAP;
            }
        }
    }

    pub fn tick(&mut self) -> &Scene {
        let scene = self.runner.tick();
        for (hold, player) in self.leaps.iter_mut().zip(&scene.players) {
            hold.stroke_timer = hold.stroke_timer.saturating_sub(1);
            let is_held = hold.stroke_timer > 0 || player.buttons.contains(Button::Leap);
            hold.ticks = if is_held { hold.ticks.saturating_add(1) } else { 0 };
        }
        scene
    }

    /// Whoever has just held leap for long enough.
    pub fn holder_of_leap(&self) -> Option<Seat> {
        self.leaps.iter().position(|hold| hold.ticks == LONG_HOLD)
    }

    fn seat_of(&self, device: Device) -> Option<usize> {
        self.devices.iter().position(|&other| other == Some(device))
    }
}

fn seated(party: &Party) -> impl Iterator<Item = Option<Device>> {
    party.seats[..party.seats.past_last_person()].iter().map(|config| config.occupant.owner())
}

fn level() -> Level {
    let info = LevelInfo { id: "lobby".into(), name: "Lobby".into(), theme: Theme::Steel, growth: 0 };
    Level::new(info, &MAP).expect("the lobby's map is sound")
}
