//! Marines' moves: steps, leaps, conveyors, teleporters and falls.

use rand::seq::SliceRandom;

use super::harm::Blow;
use super::round::Round;
use crate::intent::{Command, Direction, Move, Situation};
use crate::scene::{
    Cause, Event, MAX_SEATS, Marine, Motion, STEP_TICKS, Seat, StepKind, Terrain, Tile, TilePos,
};

#[derive(Clone, Copy)]
enum Gait {
    Step(StepKind),
    Leap,
}

/// A move that was possible when the tick began. Another marine may want the same tile.
#[derive(Clone, Copy)]
struct Wish {
    from: TilePos,
    to: TilePos,
    gait: Gait,
}

/// What a marine would do on this tick.
#[derive(Clone, Copy)]
struct NextMove {
    facing: Direction,
    wish: Option<Wish>,
}

impl Round {
    /// Carries every move on by a tick, and ends those that are done.
    pub fn advance_moves(&mut self) {
        for seat in self.seats() {
            self.players[seat].arrived = false;
            let Some(marine) = self.marine(seat) else { continue };
            match marine.motion {
                Motion::Stepping { from, ticks }
                | Motion::Leaping { from, ticks }
                | Motion::Sliding { from, ticks }
                    if ticks == STEP_TICKS =>
                {
                    self.arrive(seat, marine, from);
                }
                _ => {}
            }
            self.carry_on(seat);
        }
    }

    fn arrive(&mut self, seat: Seat, mut marine: Marine, from: TilePos) {
        self.players[seat].arrived = !matches!(marine.motion, Motion::Sliding { .. });
        marine.motion = match self.scene.deck.tiles.get(marine.tile) {
            Tile::Pit => Motion::Teetering { from, ticks: STEP_TICKS },
            _ => Motion::Standing,
        };
        if let Some(exit) = self.scene.deck.exit_from(marine.tile)
            && !self.scene.contents.get(exit).is_alive()
        {
            self.emit(Event::Teleport { seat, from: marine.tile, to: exit });
            (marine.tile, marine.at) = (exit, exit.centre());
        }
        self.put_marine(seat, marine);
    }

    fn carry_on(&mut self, seat: Seat) {
        let origin = self.players[seat].origin;
        let grace = if self.players[seat].forgiven { self.forgiveness.ledge_grace } else { STEP_TICKS };
        let Some(marine) = self.marine_mut(seat) else { return };
        match &mut marine.motion {
            Motion::Standing => {}
            Motion::Teetering { ticks, .. } if *ticks >= grace => self.kill(seat, Blow::of(Cause::Pit)),
            Motion::Teetering { ticks, .. } => *ticks += 1,
            Motion::Stepping { ticks, .. }
            | Motion::Leaping { ticks, .. }
            | Motion::Sliding { ticks, .. } => {
                *ticks += 1;
                marine.at = origin.toward(marine.tile.centre(), *ticks as i32, STEP_TICKS as i32);
            }
        }
    }

    /// Everyone plans against the same deck, so no seat has an edge. A coin settles a shared tile.
    pub fn start_moves(&mut self, commands: &[Command], situations: &[Situation]) {
        let mut plans = [None; MAX_SEATS];
        for seat in self.seats() {
            plans[seat] = self.plan(seat, &commands[seat], &situations[seat]);
        }
        let mut order: [Seat; MAX_SEATS] = std::array::from_fn(|seat| seat);
        let order = &mut order[self.seats()];
        if self.is_contested(&plans) {
            order.shuffle(&mut self.dice);
        }
        for &mut seat in order {
            if let Some(plan) = plans[seat] {
                self.carry_out(seat, plan);
            }
        }
    }

    fn is_contested(&self, plans: &[Option<NextMove>]) -> bool {
        let targets = || plans.iter().filter_map(|plan| Some(plan.as_ref()?.wish?.to));
        let clash = |a: TilePos, b: TilePos| a == b || self.scene.deck.exit_from(a) == Some(b);
        targets().enumerate().any(|(index, a)| targets().skip(index + 1).any(|b| clash(a, b)))
    }

    fn plan(&mut self, seat: Seat, command: &Command, situation: &Situation) -> Option<NextMove> {
        let marine = self.marine(seat).filter(|marine| marine.stun_timer == 0)?;
        let facing = match command.movement {
            Move::Stay => marine.facing,
            Move::Face(direction) | Move::Go(direction) | Move::LateTurn(direction) => direction,
        };
        let wish = match (marine.motion, command.movement) {
            (Motion::Standing, _) => self.decide(seat, marine.tile, facing, command),
            (Motion::Stepping { from, .. }, Move::LateTurn(_)) => {
                self.step(seat, from, facing, StepKind::Late)
            }
            (
                Motion::Stepping { from, .. } | Motion::Sliding { from, .. } | Motion::Teetering { from, .. },
                _,
            ) if command.forgiving && self.scene.deck.tiles.get(marine.tile) == Tile::Pit => {
                // A leap that lands in a pit has no ledge behind it.
                (from.distance(marine.tile) == 1).then(|| self.leap(seat, from, facing, command)).flatten()
            }
            _ => None,
        };
        (situation.decides() || wish.is_some()).then_some(NextMove { facing, wish })
    }

    fn decide(&mut self, seat: Seat, tile: TilePos, facing: Direction, command: &Command) -> Option<Wish> {
        if let Some(leap) = self.leap(seat, tile, facing, command) {
            return Some(leap);
        }
        let walk = match command.movement {
            Move::Go(_) => self.step(seat, tile, facing, StepKind::Walk),
            _ => None,
        };
        walk.or_else(|| match self.scene.deck.tiles.get(tile) {
            Tile::Conveyor(direction) => self.step(seat, tile, direction, StepKind::Conveyor),
            _ => None,
        })
    }

    fn step(&self, seat: Seat, from: TilePos, direction: Direction, kind: StepKind) -> Option<Wish> {
        let to = from.next(direction);
        self.scene.can_enter(seat, to).then_some(Wish { from, to, gait: Gait::Step(kind) })
    }

    fn leap(&mut self, seat: Seat, from: TilePos, direction: Direction, command: &Command) -> Option<Wish> {
        if !self.take_leap_press(seat, command) {
            return None;
        }
        Some(Wish { from, to: self.scene.landing(seat, from, direction)?, gait: Gait::Leap })
    }

    fn carry_out(&mut self, seat: Seat, plan: NextMove) {
        let Some(mut marine) = self.marine(seat) else { return };
        let wish = plan.wish.filter(|wish| self.scene.can_enter(seat, wish.to));
        let under_own_power = wish.is_some_and(|wish| !matches!(wish.gait, Gait::Step(StepKind::Conveyor)));
        if wish.is_none() && marine.motion != Motion::Standing {
            return;
        }
        if marine.facing != plan.facing && !under_own_power {
            self.emit(Event::Face { seat, direction: plan.facing });
        }
        marine.facing = plan.facing;
        if let Some(wish) = wish {
            self.set_off(seat, &mut marine, wish);
        }
        self.put_marine(seat, marine);
    }

    fn set_off(&mut self, seat: Seat, marine: &mut Marine, Wish { from, to, gait }: Wish) {
        let state = &mut self.players[seat];
        state.turned_late = matches!(gait, Gait::Step(StepKind::Late));
        // A leap from the ledge is drawn from where the marine is, so that it never jerks back.
        state.origin = if matches!(gait, Gait::Leap) { marine.at } else { from.centre() };
        marine.at = state.origin.toward(to.centre(), 1, STEP_TICKS as i32);
        marine.tile = to;
        marine.motion = match gait {
            Gait::Step(StepKind::Conveyor) => Motion::Sliding { from, ticks: 1 },
            Gait::Step(_) => Motion::Stepping { from, ticks: 1 },
            Gait::Leap => Motion::Leaping { from, ticks: 1 },
        };
        match gait {
            Gait::Step(kind) => self.emit(Event::Step { seat, from, to, kind }),
            Gait::Leap => {
                marine.leap_timer = self.rules.leap_recharge;
                self.emit(Event::Leap { seat, from, to });
            }
        }
    }

    fn put_marine(&mut self, seat: Seat, marine: Marine) {
        if let Some(body) = self.marine_mut(seat) {
            *body = marine;
        }
    }
}
