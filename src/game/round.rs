//! A round's state, and the whole order of a tick.

use std::sync::Arc;

use super::actions::Buffers;
use super::blasts::Fuses;
use super::bolts::Flight;
use super::drone::DroneState;
use super::kreep::Organism;
use super::lash::HotLane;
use super::missions::{Mission, MissionTimers};
use super::nests::Nests;
use super::paths::PreyMap;
use super::{Dice, Difficulty, Forgiveness, Rules};
use crate::intent::{Command, Situation};
use crate::scene::{Body, Event, MAX_SEATS, Marine, Mutator, Scene, Seat, TilePos, Upgrade, WorldPos};

/// What the rules know of a player beyond what the scene shows.
#[derive(Clone, Debug, Default)]
pub struct PlayerState {
    pub spawn: TilePos,
    /// Where the move under way is drawn from.
    pub origin: WorldPos,
    /// A step or a leap ended on this tick.
    pub arrived: bool,
    /// The step under way is a late turn, which is never itself taken back.
    pub turned_late: bool,
    /// Whether the last command came with forgiveness.
    pub forgiven: bool,
    pub buffers: Buffers,
    pub drone_state: DroneState,
    /// Whether they were marked when this tick began.
    pub was_marked: bool,
    /// The tick of their last burn, which breaks a tie for most burned.
    pub last_burn: u32,
    /// Drawn for each round. The lowest wins a dead heat, so that no seat is favoured.
    pub lot: usize,
    pub stun_immunity_timer: u32,
    pub shield_grace_timer: u32,
    pub adrenaline_timer: u32,
    pub respawn_timer: u32,
}

#[derive(Clone, Debug)]
pub struct Round {
    pub scene: Scene,
    pub rules: Rules,
    pub forgiveness: Forgiveness,
    pub dice: Dice,
    /// By seat.
    pub players: Vec<PlayerState>,
    pub flights: Vec<Flight>,
    pub fuses: Fuses,
    pub organism: Organism,
    pub nests: Nests,
    pub hot_lanes: Vec<HotLane>,
    /// By [`Travel`](super::paths::Travel).
    pub prey_maps: [PreyMap; 2],
    /// The tick of the next brood.
    pub next_hatch: u32,
    pub mission: Option<Arc<Mission>>,
    pub mission_timers: MissionTimers,
    pub begun: bool,
}

impl Round {
    /// Plays one tick, asking `control` once for each seat's command.  Changing the order changes how the controls feel.
    pub fn tick(&mut self, mut control: impl FnMut(Seat, &Situation) -> Command) {
        self.begin_tick();
        self.run_down_timers();
        self.relax_eyes();
        self.respawn_the_dead();
        self.advance_moves();

        let mut situations = [Situation::ABSENT; MAX_SEATS];
        let mut commands = [Command::default(); MAX_SEATS];
        for seat in self.seats() {
            situations[seat] = self.situation(seat);
            commands[seat] = control(seat, &situations[seat]);
            self.scene.players[seat].buttons = commands[seat].buttons;
            self.players[seat].forgiven = commands[seat].forgiving;
            self.buffer_actions(seat, &commands[seat], &situations[seat]);
        }

        self.start_moves(&commands, &situations);
        self.take_pickups();
        // After the moves, so that a step begun on a warning's last tick is in time.
        self.strike_lashes();
        self.move_queen();
        // After the moves, so that a shot goes the way that was just chosen.
        self.fire_guns(&commands);
        self.slide_doors();
        self.fly_bolts();
        self.fly_drones(&commands);
        self.fly_shells();
        self.watch_mines();
        self.burn_fuses();
        self.work_upgrades();
        // After the shots, so that a creature or a bud can be shot on its very last tick.
        self.move_creatures();
        self.grow_kreep();
        self.drop_supplies();
        self.close_in();
        match self.mission.clone() {
            Some(mission) => self.run_mission(&mission),
            None => self.judge(),
        }
        self.end_tick();
    }

    fn begin_tick(&mut self) {
        self.scene.events.clear();
        if std::mem::replace(&mut self.begun, true) {
            self.scene.tick = self.scene.tick.saturating_add(1);
        } else {
            self.emit(Event::RoundStart);
            for seat in self.seats() {
                self.emit(Event::Spawn { seat, at: self.players[seat].spawn });
            }
        }
        for (state, player) in self.players.iter_mut().zip(&self.scene.players) {
            state.was_marked = player.marked;
        }
    }

    fn run_down_timers(&mut self) {
        for (state, player) in self.players.iter_mut().zip(&mut self.scene.players) {
            run_down([
                &mut state.stun_immunity_timer,
                &mut state.shield_grace_timer,
                &mut state.adrenaline_timer,
            ]);
            match &mut player.body {
                Body::Marine(marine) => {
                    run_down([
                        &mut marine.gun_timer,
                        &mut marine.leap_timer,
                        &mut marine.stun_timer,
                        &mut marine.rapid_timer,
                    ]);
                    marine.boosted = state.adrenaline_timer > 0;
                }
                Body::Drone(drone) => run_down([&mut drone.dash_timer]),
                Body::Respawning { .. } => run_down([&mut state.respawn_timer]),
            }
        }
    }

    fn end_tick(&mut self) {
        for seat in self.seats() {
            if let Some(marine) = self.marine_mut(seat) {
                run_down([&mut marine.safe_timer]);
            }
        }
    }

    pub fn seats(&self) -> std::ops::Range<Seat> {
        0..self.players.len()
    }

    pub fn has(&self, mutator: Mutator) -> bool {
        self.scene.has(mutator)
    }

    /// A warning of `ticks` lasts half as long again on `easy`, and a third longer with a sixth sense.
    pub fn warning(&self, ticks: u32) -> u32 {
        let ticks = if self.scene.upgrades.contains(&Upgrade::SixthSense) { ticks * 4 / 3 } else { ticks };
        if self.rules.difficulty == Difficulty::Easy { ticks * 3 / 2 } else { ticks }
    }

    pub fn marine_tiles(&self) -> Vec<TilePos> {
        self.scene.marines().map(|(_, marine)| marine.tile).collect()
    }

    pub fn distance_to_a_marine(&self, pos: TilePos) -> Option<i32> {
        self.scene.marines().map(|(_, marine)| marine.tile.distance(pos)).min()
    }

    pub fn emit(&mut self, event: Event) {
        self.scene.events.push(event);
    }

    pub fn marine(&self, seat: Seat) -> Option<Marine> {
        self.scene.players[seat].marine().copied()
    }

    pub fn marine_mut(&mut self, seat: Seat) -> Option<&mut Marine> {
        match &mut self.scene.players[seat].body {
            Body::Marine(marine) => Some(marine),
            _ => None,
        }
    }
}

fn run_down<const N: usize>(timers: [&mut u32; N]) {
    for timer in timers {
        *timer = timer.saturating_sub(1);
    }
}
