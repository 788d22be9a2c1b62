//! What a hit does to whatever stands on a tile, and a blow to a marine.

use super::actions::Buffers;
use super::mutators::ADRENALINE_TICKS;
use super::round::Round;
use crate::scene::{
    Attacker, Body, Burn, Cause, Direction, Event, GameKind, Lane, Marine, Mutator, Seat, TileContent,
    TilePos,
};

/// A shield that takes a blast, a lash or a bite also takes the rest of that chain, strike or brood.
const SHIELD_GRACE: u32 = 12;
/// The extra burns for a nest's last hit. Anyone can steal it, so the quickest gun does not always burn most.
const LAST_HIT_BONUS: u32 = 24;
/// One crate in this many holds a pickup.
const CRATE_ODDS: u32 = 8;

/// A player's attack on a tile.
#[derive(Clone, Copy, Debug)]
pub struct Hit {
    pub by: Seat,
    /// Only a nest needs more than one.
    pub nest_hits: u32,
    /// The way it travels, if a nest can shut its eye against it.
    pub heading: Option<Direction>,
}

/// Something that would kill a marine.
#[derive(Clone, Copy, Debug)]
pub struct Blow {
    pub cause: Cause,
    pub by: Option<Seat>,
    pub kind: Option<Attacker>,
}

impl Blow {
    pub fn of(cause: Cause) -> Self {
        Self { cause, by: None, kind: None }
    }

    pub fn shot_by(seat: Seat) -> Self {
        Self { by: Some(seat), ..Self::of(Cause::Shot) }
    }
}

impl Round {
    pub fn damage(&mut self, at: TilePos, hit: Hit) {
        let Hit { by, nest_hits, heading } = hit;
        match self.scene.contents.get(at) {
            TileContent::Nothing => {}
            _ if self.is_explosive(at) => self.detonate(at, by),
            TileContent::Crate | TileContent::Barrel => self.break_crate(at, by),
            TileContent::Bud { .. } => self.burn(at, by, Burn::Bud),
            TileContent::Cell => self.burn(at, by, Burn::Cell),
            TileContent::Nest { .. } => {
                match heading.filter(|&heading| self.scene.is_shut_against(at, heading)) {
                    Some(heading) => self.emit(Event::Glanced {
                        at: at.centre().toward(at.next(heading.opposite()).centre(), 1, 2),
                    }),
                    None if self.wound_nest(at, by, nest_hits, heading) => self.burn(at, by, Burn::Nest),
                    None => self.burn(at, by, Burn::NestHit),
                }
            }
        }
    }

    /// Hits everything in `lane` at once: creatures, contents, a queen and marines.
    pub fn sweep(&mut self, lane: Lane, hit: Hit) {
        lane.tiles().for_each(|pos| self.slay_creatures_on(pos, hit.by));
        lane.tiles().for_each(|pos| self.damage(pos, hit));
        // `any` stops at her first tile, so a queen is hit only once.
        lane.tiles().any(|pos| self.hit_queen(pos.centre(), hit.heading, hit.by, hit.nest_hits));
        for seat in self.seats() {
            if self.is_exposed_to(hit.by, seat) && lane.contains(self.scene.players[seat].at().tile()) {
                self.strike(seat, Blow::shot_by(hit.by));
            }
        }
    }

    /// Whether a shot of `shooter`'s would hit `seat`, and not pass through.
    pub fn is_exposed_to(&self, shooter: Seat, seat: Seat) -> bool {
        seat != shooter
            && self.scene.info.may_harm(shooter, seat)
            && self.scene.players[seat].marine().is_some_and(Marine::is_exposed)
    }

    pub fn break_crate(&mut self, at: TilePos, by: Seat) {
        self.set_content(at, TileContent::Nothing);
        self.emit(Event::CrateBroken { by, at });
        self.maybe_leave_pickup(at, CRATE_ODDS);
    }

    fn burn(&mut self, at: TilePos, by: Seat, what: Burn) {
        if what != Burn::NestHit {
            self.set_content(at, TileContent::Nothing);
        }
        self.credit_burn(by);
        if what == Burn::Nest {
            self.scene.players[by].burned += LAST_HIT_BONUS;
        }
        self.emit(Event::Burned { by, at, what });
    }

    pub fn credit_burn(&mut self, by: Seat) {
        self.scene.players[by].burned += 1;
        self.players[by].last_burn = self.scene.tick;
        if self.has(Mutator::Adrenaline) {
            self.players[by].adrenaline_timer = ADRENALINE_TICKS;
        }
    }

    /// A lash's or a creature's blow. Returns whether the marine died.
    pub fn maul(&mut self, seat: Seat, kind: Attacker) -> bool {
        self.strike(seat, Blow { kind: Some(kind), ..Blow::of(Cause::Kreep) })
    }

    /// Breaks the marine's shield, or kills it. Returns whether it died.
    pub fn strike(&mut self, seat: Seat, blow: Blow) -> bool {
        let lingers = blow.cause != Cause::Shot;
        if lingers && self.players[seat].shield_grace_timer > 0 {
            return false;
        }
        let shielded = self.marine_mut(seat).is_some_and(|marine| std::mem::take(&mut marine.shield));
        if shielded {
            self.players[seat].shield_grace_timer = if lingers { SHIELD_GRACE } else { 0 };
            self.emit(Event::ShieldBroken { seat });
        } else {
            self.kill(seat, blow);
        }
        !shielded
    }

    pub fn kill(&mut self, seat: Seat, Blow { cause, by, kind }: Blow) {
        let Some(marine) = self.marine(seat) else { return };
        self.emit(Event::Death { seat, at: marine.at, cause, by, kind });
        self.players[seat].buffers = Buffers::default();

        let practice = self.scene.info.kind == GameKind::Practice;
        let is_free =
            practice || self.scene.players[seat].spare_lives == 0 && self.spend_spare_life(seat, &marine);
        let player = &mut self.scene.players[seat];
        if is_free || player.spare_lives > 0 {
            player.spare_lives -= u8::from(!is_free);
            player.body = Body::Respawning { at: marine.at };
            self.players[seat].respawn_timer = self.rules.respawn;
        } else {
            self.launch_drone(seat, marine.at, marine.facing);
        }

        // Marks are judged as the tick began, so two who shoot each other are both marked.
        if let Some(killer) =
            by.filter(|&killer| killer != seat && !practice && !self.players[seat].was_marked)
        {
            self.mark(killer);
        }
    }

    /// A team shares its score, and so it shares the mark.
    fn mark(&mut self, killer: Seat) {
        for seat in self.seats() {
            if self.scene.info.same_side(killer, seat)
                && !std::mem::replace(&mut self.scene.players[seat].marked, true)
            {
                self.emit(Event::Marked { seat });
            }
        }
    }
}
