//! What is around a marine: what its resolver is told.

use super::round::Round;
use crate::intent::{Around, Ground, Phase, Situation};
use crate::scene::{Marine, Motion, STEP_TICKS, Seat, Terrain, Tile, TilePos};

impl Round {
    pub fn situation(&self, seat: Seat) -> Situation {
        let Some(marine) = self.marine(seat) else { return Situation::ABSENT };
        let phase = self.phase(seat, &marine);
        let exit = self.scene.deck.exit_from(marine.tile).filter(|_| marine.motion != Motion::Standing);
        let behind = match (phase, marine.motion) {
            (Phase::Moving { .. }, Motion::Stepping { from, .. })
                if !self.players[seat].turned_late && self.scene.is_vacant(seat, from) =>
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
            leaping: marine.is_leaping(),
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
        let mut around = [Ground::Open; 4];
        for (index, neighbour) in pos.neighbours().into_iter().enumerate() {
            around[index] = match self.scene.deck.tiles.get(neighbour) {
                tile if tile.is_solid() => Ground::Solid,
                _ if !self.scene.can_enter(seat, neighbour) => Ground::Blocked,
                Tile::Pit => Ground::Pit,
                _ => Ground::Open,
            };
        }
        Around(around)
    }
}
