//! What the view remembers of a round: short effects, lasting stains, shake, markers and a mission's route.

use super::art::pickups;
use super::colour::Rgb;
use super::noise::noise;
use super::palette::{self, kreep};
use super::route::Route;
use super::space::{Px, px};
use crate::scene::{
    Burn, Cause, Direction, Event, Grid, Lane, MAX_SEATS, MissionEvent, Outcome, Scene, Seat, StrikeKind,
    TilePos, WorldPos,
};

/// How long a numbered marker points at a player, in ticks.
const MARKER_TICKS: u32 = 80;
/// Sparks, rings and flames all move on together, once in this many ticks. They are most of what changes
/// on screen, and the cells of one frame share the cost of their colours.
const EFFECT_BEAT: u32 = 3;
/// A shake's offsets, and the ticks that each lasts. A terminal can shift a picture sideways, but half
/// a row up or down would repaint all of it.
const SHAKE: [Px; 3] = [px(1, 0), px(-1, 0), px(1, 0)];
const SHAKE_BEAT: u32 = 3;
/// A chain of blasts starts at most three shakes a second.
const SHAKE_REST: u32 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EffectKind {
    Muzzle(Seat, Direction),
    /// Bits of one colour thrown outward, `reach` tenths of a tile at most.
    Burst {
        colour: Rgb,
        bits: i32,
        reach: i32,
    },
    /// A circle that grows to a radius of `reach` tenths of a tile.
    Ring {
        colour: Rgb,
        reach: i32,
    },
    /// A circle that closes on its middle.
    Arrival(Rgb),
    /// The way from a teleporter to its exit.
    Trail {
        colour: Rgb,
        to: WorldPos,
    },
    Blast,
    /// A nest lights up where it is hit.
    Flinch,
    Fall(Seat),
    /// The Company's beam takes the last marine.
    Beam,
    Streak(Streak, Lane),
}

/// An effect that fills a lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Streak {
    Flame,
    Rail(Seat),
    /// A spent lash draws back, so that its victim can see what it was.
    Recoil,
}

impl EffectKind {
    pub fn ticks(self) -> u32 {
        match self {
            Self::Muzzle(..) | Self::Flinch => 4,
            Self::Burst { reach, .. } => 8 + reach as u32,
            Self::Ring { reach, .. } => 8 + reach as u32 / 2,
            Self::Arrival(_) | Self::Trail { .. } => 18,
            Self::Blast | Self::Fall(_) => 28,
            Self::Beam => 90,
            Self::Streak(Streak::Recoil, _) => 20,
            Self::Streak(..) => 16,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct VisualEffect {
    pub kind: EffectKind,
    pub at: WorldPos,
    pub age: u32,
    /// Its age at the last [`EFFECT_BEAT`].
    shown_age: u32,
    pub seed: i32,
}

impl VisualEffect {
    pub fn percent_done(&self) -> i32 {
        (self.shown_age * 100 / self.kind.ticks()) as i32
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stain {
    #[default]
    Clean,
    Slime,
    Splinters,
    Scorch,
    /// Where this seat's marine died.
    Remains(u8),
}

#[derive(Clone, Debug, Default)]
pub struct Effects {
    /// Ticks since the round was first seen, whether or not the scene moved in them.
    pub clock: u32,
    pub live: Vec<VisualEffect>,
    pub stains: Grid<Stain>,
    pub route: Route,
    marker_until: [u32; MAX_SEATS],
    shaken_at: Option<u32>,
}

impl Effects {
    pub fn new(scene: &Scene) -> Self {
        let stains = Grid::new(scene.deck.tiles.width(), scene.deck.tiles.height());
        Self { stains, route: Route::of(scene), ..Self::default() }
    }

    pub fn pass_time(&mut self) {
        self.clock += 1;
        self.live.retain_mut(|effect| {
            effect.age += 1;
            if self.clock.is_multiple_of(EFFECT_BEAT) {
                effect.shown_age = effect.age;
            }
            effect.age < effect.kind.ticks()
        });
    }

    pub fn has_marker(&self, seat: Seat) -> bool {
        self.clock < self.marker_until[seat]
    }

    pub fn shake(&self) -> Px {
        let beat = self.shaken_at.map(|at| ((self.clock - at) / SHAKE_BEAT) as usize);
        beat.and_then(|beat| SHAKE.get(beat).copied()).unwrap_or_default()
    }

    /// Starts whatever this tick's events call for.
    pub fn react(&mut self, scene: &Scene) {
        self.route.follow(scene);
        for event in &scene.events {
            self.react_to(event, scene);
        }
    }

    fn react_to(&mut self, event: &Event, scene: &Scene) {
        let place = |seat: Seat| scene.players.get(seat).map(|player| player.at()).unwrap_or_default();
        let colour = |seat: Seat| palette::kit(scene, seat).main;
        match *event {
            Event::Spawn { seat, at } => self.arrive(scene, seat, at),
            Event::Teleport { seat, from, to } => {
                self.add(EffectKind::Trail { colour: colour(seat), to: to.centre() }, from.centre());
                self.arrive(scene, seat, to);
            }
            Event::Shot { seat, direction } => self.add(EffectKind::Muzzle(seat, direction), place(seat)),
            Event::Leap { from, .. } => self.burst(palette::DARK_METAL, 4, 6, from.centre()),
            Event::Spark { at } => self.burst(palette::FIRE[1], 3, 5, at),
            Event::Burned { at, what, .. } => self.burn(at, what),
            Event::CrateBroken { at, .. } => {
                self.burst(palette::WOOD[0], 7, 10, at.centre());
                self.stain(at, Stain::Splinters);
            }
            Event::Blast { at, .. } => {
                self.add(EffectKind::Blast, at.centre());
                self.burst(palette::FIRE[1], 8, 24, at.centre());
                self.stain(at, Stain::Scorch);
                self.start_shake();
            }
            Event::ShieldBroken { seat } => {
                self.add(EffectKind::Ring { colour: palette::SHIELD, reach: 14 }, place(seat));
                self.burst(palette::SHIELD, 8, 14, place(seat));
            }
            Event::Death { seat, at, cause, .. } => self.die(scene, seat, at, cause),
            Event::Marked { seat } => self.add(EffectKind::Arrival(palette::ALARM), place(seat)),
            Event::Dash { seat } => self.burst(colour(seat), 4, 6, place(seat)),
            Event::Stunned { seat, .. } => self.burst(palette::GOLD, 5, 8, place(seat)),
            Event::LastMarine { seat } => self.add(EffectKind::Arrival(palette::GOLD), place(seat)),
            Event::RoundEnd { outcome, ref credits } => {
                for seat in (0..credits.len()).filter(|&seat| credits[seat] > 0) {
                    self.burst(palette::GOLD, 10, 20, place(seat));
                }
                if let Some((seat, _)) = scene.marines().next().filter(|_| outcome == Outcome::Delivered) {
                    self.add(EffectKind::Beam, place(seat));
                }
            }
            Event::Glanced { at } => self.burst(palette::ARMOUR[0], 4, 9, at),
            Event::Flanked { at, .. } => self.burst(palette::ARMOUR[0], 8, 14, at.centre()),
            Event::Lash { lane } => self.streak(Streak::Recoil, lane),
            Event::Crashed { at } => self.burst(palette::ARMOUR[1], 7, 12, at),
            Event::Slain { at, .. } => {
                self.burst(kreep::LIGHT, 6, 11, at);
                self.burst(kreep::BILE, 4, 8, at);
                self.stain(at.tile(), Stain::Slime);
            }
            Event::Drop { at, .. } => {
                self.add(EffectKind::Ring { colour: palette::SUPPLY[0], reach: 14 }, at.centre());
            }
            Event::PickedUp { seat, kind } => {
                self.add(EffectKind::Arrival(pickups::of(kind).colour), place(seat))
            }
            Event::Flame { lane, .. } => self.streak(Streak::Flame, lane),
            Event::Rail { seat, lane } => self.streak(Streak::Rail(seat), lane),
            Event::MineLaid { seat, at } => {
                self.add(EffectKind::Trail { colour: palette::METAL, to: at.centre() }, place(seat));
            }
            Event::SuddenDeath => self.start_shake(),
            Event::QueenArrived { at } | Event::QueenRoared { at } => {
                self.add(EffectKind::Ring { colour: kreep::HOT, reach: 50 }, at.centre());
                self.start_shake();
            }
            Event::QueenHit { at, .. } => {
                self.add(EffectKind::Flinch, at);
                self.burst(kreep::ACID, 6, 12, at);
            }
            Event::Struck { kind: kind @ (StrikeKind::Rocks | StrikeKind::Spikes), .. } => {
                let landed = scene
                    .strikes
                    .iter()
                    .filter(|strike| strike.kind == kind && strike.age == strike.strikes_at);
                for (pos, ..) in landed.flat_map(|strike| strike.tiles()) {
                    self.burst(palette::METAL, 3, 8, pos.centre());
                }
            }
            Event::QueenSlain { at } => {
                self.add(EffectKind::Ring { colour: kreep::PALE, reach: 70 }, at.centre());
                for pos in at.square() {
                    self.burst(kreep::LIGHT, 8, 40, pos.centre());
                    self.burst(kreep::ACID, 4, 28, pos.centre());
                    self.stain(pos, Stain::Slime);
                }
                self.start_shake();
            }
            Event::StrikeMarked { .. } | Event::Struck { .. } => {}
            // These show in the scene itself.
            Event::Step { .. } | Event::Face { .. } | Event::Budded { .. } | Event::DoorOpened { .. } => {}
            Event::EyeShut { .. }
            | Event::LashWarning { .. }
            | Event::Hatch { .. }
            | Event::Reared { .. } => {}
            Event::Rushed { .. }
            | Event::Swelled { .. }
            | Event::DropMarked { .. }
            | Event::Lobbed { .. } => {}
            Event::Ripened { .. } | Event::MineTripped { .. } | Event::Flooded => {}
            Event::Mission(event) => self.react_to_mission(event, scene),
            Event::RoundStart | Event::Lured { .. } | Event::MatchEnd { .. } => {}
        }
    }

    fn react_to_mission(&mut self, event: MissionEvent, scene: &Scene) {
        let ring = |colour| EffectKind::Ring { colour, reach: 16 };
        match event {
            MissionEvent::WaveBroke => self.start_shake(),
            MissionEvent::WardWounded { at } => self.burst(palette::SHIELD, 10, 16, at.centre()),
            MissionEvent::Lifted { seat, .. } => self.burst(palette::GOLD, 6, 10, scene.players[seat].at()),
            MissionEvent::CargoDropped { at } => self.add(EffectKind::Arrival(palette::GOLD), at.centre()),
            MissionEvent::BroughtOut { at, .. } => self.add(ring(palette::GOLD), at.centre()),
            MissionEvent::Revived { seat, .. } => {
                self.add(ring(palette::SUPPLY[0]), scene.players[seat].at())
            }
            MissionEvent::Swarm { .. } | MissionEvent::WardAttacked { .. } | MissionEvent::End { .. } => {}
        }
    }

    fn arrive(&mut self, scene: &Scene, seat: Seat, at: TilePos) {
        self.marker_until[seat] = self.clock + MARKER_TICKS;
        self.add(EffectKind::Arrival(palette::kit(scene, seat).main), at.centre());
    }

    fn burn(&mut self, at: TilePos, what: Burn) {
        match what {
            Burn::Bud => self.burst(kreep::SHEEN, 3, 6, at.centre()),
            Burn::Cell => {
                self.burst(kreep::SHEEN, 6, 9, at.centre());
                self.stain(at, Stain::Slime);
            }
            Burn::NestHit => {
                self.add(EffectKind::Flinch, at.centre());
                self.burst(kreep::GLOW, 3, 9, at.centre());
            }
            Burn::Nest => {
                self.add(EffectKind::Ring { colour: kreep::GLOW, reach: 28 }, at.centre());
                self.burst(kreep::LIGHT, 20, 26, at.centre());
                self.burst(kreep::EYE, 8, 16, at.centre());
                self.stain(at, Stain::Slime);
                self.start_shake();
            }
        }
    }

    fn die(&mut self, scene: &Scene, seat: Seat, at: WorldPos, cause: Cause) {
        self.marker_until[seat] = self.clock + MARKER_TICKS;
        if cause == Cause::Pit {
            return self.add(EffectKind::Fall(seat), at);
        }
        let ring = if cause == Cause::Kreep { kreep::GLOW } else { Rgb::WHITE };
        self.add(EffectKind::Ring { colour: ring, reach: 16 }, at);
        self.burst(palette::kit(scene, seat).main, 16, 20, at);
        self.stain(at.tile(), Stain::Remains(seat as u8));
    }

    fn add(&mut self, kind: EffectKind, at: WorldPos) {
        let seed = noise(at.x + self.live.len() as i32, at.y + self.clock as i32) as i32;
        self.live.push(VisualEffect { kind, at, age: 0, shown_age: 0, seed });
    }

    fn burst(&mut self, colour: Rgb, bits: i32, reach: i32, at: WorldPos) {
        self.add(EffectKind::Burst { colour, bits, reach }, at);
    }

    fn streak(&mut self, streak: Streak, lane: Lane) {
        self.add(EffectKind::Streak(streak, lane), lane.from.centre());
    }

    fn stain(&mut self, at: TilePos, stain: Stain) {
        let keeps_remains = matches!(self.stains.get(at), Stain::Remains(_)) && stain == Stain::Slime;
        if self.stains.contains(at) && !keeps_remains {
            self.stains[at] = stain;
        }
    }

    fn start_shake(&mut self) {
        if self.shaken_at.is_none_or(|at| self.clock - at >= SHAKE_REST) {
            self.shaken_at = Some(self.clock);
        }
    }
}
