//! What is around a marine: where it may go, and what its resolver is told.

use super::round::Round;
use crate::intent::{Around, Direction, Ground, Phase, Situation};
use crate::scene::{Marine, Motion, STEP_TICKS, Seat, Tile, TileContent, TilePos};

impl Round {
    pub fn situation(&self, seat: Seat) -> Situation {
        let Some(marine) = self.marine(seat) else { return Situation::ABSENT };
        let phase = self.phase(seat, &marine);
        let exit = self.scene.deck.exit_from(marine.tile).filter(|_| marine.motion != Motion::Standing);
        let behind = match (phase, marine.motion) {
            (Phase::Moving { .. }, Motion::Stepping { from, .. })
                if !self.players[seat].turned_late && self.is_vacant(seat, from) =>
            {
                Some(self.around(seat, from))
            }
            _ => None,
        };
        Situation {
            phase,
            facing: marine.facing,
            ahead: self.around(seat, exit.unwrap_or(marine.tile)),
            behind,
            leaping: matches!(marine.motion, Motion::Leaping { .. }),
            gun_recharging: marine.gun_timer > 0,
        }
    }

    fn phase(&self, seat: Seat, marine: &Marine) -> Phase {
        if marine.stun_timer > 0 || self.scene.deck.tiles.get(marine.tile) == Tile::Pit {
            return Phase::Helpless;
        }
        match marine.motion {
            Motion::Standing if self.players[seat].arrived => Phase::Arriving,
            Motion::Standing => Phase::Standing,
            Motion::Teetering { .. } => Phase::Helpless,
            Motion::Stepping { ticks, .. }
            | Motion::Leaping { ticks, .. }
            | Motion::Sliding { ticks, .. } => {
                // The scene counts a move's first tick as 1.
                Phase::Moving { ticks: ticks - 1, left: STEP_TICKS + 1 - ticks }
            }
        }
    }

    fn around(&self, seat: Seat, pos: TilePos) -> Around {
        Around(pos.neighbours().map(|neighbour| match self.scene.deck.tiles.get(neighbour) {
            tile if tile.is_solid() => Ground::Solid,
            _ if !self.can_enter(seat, neighbour) => Ground::Blocked,
            Tile::Pit => Ground::Pit,
            _ => Ground::Open,
        }))
    }

    /// Whether nothing and nobody else is on `pos`.
    pub fn is_vacant(&self, seat: Seat, pos: TilePos) -> bool {
        self.scene.contents.get(pos) == TileContent::Nothing && !self.is_held_by_another(seat, pos)
    }

    pub fn is_held_by_another(&self, seat: Seat, pos: TilePos) -> bool {
        self.scene.holder_of(pos).is_some_and(|holder| holder != seat)
    }

    /// Whether a move may end on `pos`. An occupied exit blocks its teleporter.
    pub fn can_enter(&self, seat: Seat, pos: TilePos) -> bool {
        !self.scene.deck.tiles.get(pos).is_solid()
            && self.is_vacant(seat, pos)
            && self.scene.deck.exit_from(pos).is_none_or(|exit| self.is_vacant(seat, exit))
    }

    /// Where a leap from `from` would land, if the way and the landing are free.
    pub fn landing(&self, seat: Seat, from: TilePos, direction: Direction) -> Option<TilePos> {
        let (over, landing) = (from.next(direction), from.moved(direction, 2));
        let low = matches!(
            self.scene.contents.get(over),
            TileContent::Nothing | TileContent::Cell | TileContent::Bud { .. }
        );
        let clear =
            low && !self.scene.deck.tiles.get(over).is_solid() && !self.is_held_by_another(seat, over);
        (clear && self.can_enter(seat, landing)).then_some(landing)
    }
}
