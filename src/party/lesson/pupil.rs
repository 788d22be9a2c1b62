//! How one player is getting on with a step, and what they need to be told.

use super::Step;
use super::steps::CELL_DISTANCE;
use crate::devices::Device;
use crate::scene::{
    Attacker, Burn, Cause, Direction, Event, Lane, Motion, Scene, Seat, TICKS_PER_SECOND, Tile, TilePos,
};

/// A hint comes after this long without a deed, or this much longer without a score.
const IDLE: u32 = 4 * TICKS_PER_SECOND;
const ASTRAY: u32 = 14 * TICKS_PER_SECOND;
/// Standing against a wall for this long is no longer a turn.
const BLOCKED: u32 = TICKS_PER_SECOND;
/// How long a mistake's hint stays.
const HINT_LASTS: u32 = 5 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// They are doing nothing, or nothing that helps: say what to press first.
    Start,
    Blocked,
    /// They fired or leapt where there is no use for it.
    WrongButton,
    /// Keys were pressed that have no marine.
    WrongKeys,
    Fell,
    Lashed,
    /// Their lane is lit.
    Lit,
    /// The nest has shut this side.
    Shut(Direction),
}

#[derive(Clone, Debug)]
pub struct Pupil {
    pub device: Device,
    pub score: u32,
    spawn: TilePos,
    /// The lash that lit up under them.
    threat: Option<Lane>,
    /// The last mistake, and the ticks for which it is still told.
    mistake: Option<(Hint, u32)>,
    idle_ticks: u32,
    ticks_since_score: u32,
    blocked_ticks: u32,
}

impl Pupil {
    pub(super) fn new(device: Device, spawn: TilePos) -> Self {
        Self {
            device,
            score: 0,
            spawn,
            threat: None,
            mistake: None,
            idle_ticks: 0,
            ticks_since_score: 0,
            blocked_ticks: 0,
        }
    }

    /// What is most worth telling them now.
    pub(super) fn hint(&self, seat: Seat, scene: &Scene) -> Option<Hint> {
        let shut = scene.eyes.iter().find(|eye| eye.hits_left == 0).map(|eye| Hint::Shut(eye.side));
        let is_lost = self.idle_ticks >= IDLE || self.ticks_since_score >= ASTRAY;
        (self.threat.filter(|&lane| is_in(lane, seat, scene)).map(|_| Hint::Lit))
            .or(self.mistake.map(|(hint, _)| hint))
            .or(shut)
            .or((self.blocked_ticks >= BLOCKED).then_some(Hint::Blocked))
            .or(is_lost.then_some(Hint::Start))
    }

    pub(super) fn tell(&mut self, hint: Hint) {
        self.mistake = Some((hint, HINT_LASTS));
    }

    /// Takes in one tick of `step`, in which this pupil plays `seat`.
    pub(super) fn observe(&mut self, step: Step, seat: Seat, scene: &Scene) {
        self.mistake = self.mistake.and_then(|(hint, ticks)| Some((hint, ticks.checked_sub(1)?)));
        let is_active = scene.players[seat].buttons.iter().next().is_some();
        self.idle_ticks = if is_active { 0 } else { self.idle_ticks.saturating_add(1) };
        self.ticks_since_score = self.ticks_since_score.saturating_add(1);
        let marine = scene.players[seat].marine();
        let faces_a_wall = marine.is_some_and(|marine| {
            marine.motion == Motion::Standing
                && scene.deck.tiles.get(marine.tile.next(marine.facing)).is_solid()
        });
        self.blocked_ticks = if faces_a_wall { self.blocked_ticks.saturating_add(1) } else { 0 };

        let before = self.score;
        scene.events.iter().for_each(|event| self.note(event, step, seat, scene));
        let has_dodged =
            self.threat.take_if(|lane| scene.lashes.iter().all(|lash| lash.lane != *lane)).is_some();
        self.score = match step {
            Step::Walk | Step::Lanes | Step::Leap => {
                let is_out =
                    marine.is_some_and(|marine| matches!(scene.deck.tiles.get(marine.tile), Tile::Door(_)));
                self.score.max(is_out.into())
            }
            Step::Pivot => {
                let cells =
                    Direction::ALL.map(|way| scene.contents.get(self.spawn.moved(way, CELL_DISTANCE)));
                self.score.max(cells.iter().filter(|cell| !cell.is_kreep()).count() as u32)
            }
            Step::Lash => self.score + u32::from(has_dodged),
            Step::Flank => (scene.nests == 0).into(),
            Step::Drone => self.score,
        };
        if self.score > before {
            self.ticks_since_score = 0;
            // A marine who is falling may well score, and should still hear why it fell.
            self.mistake.take_if(|(hint, _)| *hint != Hint::Fell);
        }
    }

    fn note(&mut self, event: &Event, step: Step, seat: Seat, scene: &Scene) {
        match *event {
            Event::Death { seat: dead, cause, kind, .. } if dead == seat => {
                self.threat = None;
                match (cause, kind) {
                    (Cause::Pit, _) => self.tell(Hint::Fell),
                    (_, Some(Attacker::Lash)) => self.tell(Hint::Lashed),
                    _ => self.tell(Hint::Start),
                }
            }
            Event::LashWarning { lane } if is_in(lane, seat, scene) => self.threat = Some(lane),
            Event::Shot { seat: by, .. }
                if by == seat && matches!(step, Step::Walk | Step::Lanes | Step::Leap) =>
            {
                self.tell(Hint::WrongButton);
            }
            Event::Leap { seat: by, .. } if by == seat && step < Step::Leap => self.tell(Hint::WrongButton),
            // The drones share their cells, so that a quick friend leaves nobody short.
            Event::Burned { what: Burn::Cell, .. } if step == Step::Drone => self.score += 1,
            _ => {}
        }
    }
}

fn is_in(lane: Lane, seat: Seat, scene: &Scene) -> bool {
    scene.players[seat].marine().is_some_and(|marine| lane.contains(marine.tile))
}
