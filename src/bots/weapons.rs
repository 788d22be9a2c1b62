//! What a picked-up weapon would hit from a tile, and whether it would spare friends.

use super::aim::{self, Prospect};
use super::motive::Stance;
use super::sight::Sight;
use crate::scene::{Direction, PickupKind, Terrain, TilePos};

/// The KREEP and creatures that one shot would burn.
pub fn target(sight: &Sight, kind: PickupKind, from: TilePos, way: Direction) -> Option<Prospect> {
    let (mut cells, mut nest, mut distance) = (0, false, i32::MAX);
    for pos in sight.scene.weapon_reach(kind, from, way) {
        let content = sight.content(pos);
        let heading = (kind == PickupKind::Flamer).then_some(way);
        let is_queen = sight.scene.has_queen_on(pos) && sight.can_wound_queen(heading);
        if content.is_kreep() || is_queen {
            cells += 1;
            nest |= content.is_nest() || is_queen;
            distance = distance.min(pos.distance(from));
        }
    }
    let worth = if nest { aim::NEST } else { aim::worth_of_cells(cells) };
    (cells > 0).then_some(Prospect { worth, distance })
}

/// Friends get a tile's margin, since they may walk into it.
pub fn is_safe(sight: &Sight, stance: &Stance, kind: PickupKind, from: TilePos, way: Direction) -> bool {
    sight.scene.weapon_reach(kind, from, way).all(|pos| {
        pos != from
            && sight.friends(stance).all(|friend| friend.tile.distance(pos) > 1)
            && (!sight.explodes(sight.content(pos)) || aim::blast_is_safe(sight, stance, from.centre(), pos))
    })
}
