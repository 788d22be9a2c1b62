//! Where a marine may go. The rules ask it of the scene, and a bot of what it has seen.

use super::{CargoKind, Direction, Scene, Seat, TileContent, TilePos};

pub trait Terrain {
    fn scene(&self) -> &Scene;

    /// What stands on `pos`, as far as the asker knows.
    fn content(&self, pos: TilePos) -> TileContent;

    #[inline]
    fn is_held_by_another(&self, seat: Seat, pos: TilePos) -> bool {
        self.scene().holder_of(pos).is_some_and(|holder| holder != seat)
    }

    /// Whether nothing and nobody else is on `pos`.
    #[inline]
    fn is_vacant(&self, seat: Seat, pos: TilePos) -> bool {
        self.content(pos) == TileContent::Nothing
            && !self.is_held_by_another(seat, pos)
            && !self.scene().is_flooded(pos)
            && !self.scene().queen_blocks(seat, pos)
            && !self.scene().creatures.iter().any(|creature| creature.is_solid() && creature.tile() == pos)
    }

    /// Whether a move may end on `pos`. A pit can be entered. An occupied exit blocks its teleporter.
    fn can_enter(&self, seat: Seat, pos: TilePos) -> bool {
        let deck = &self.scene().deck;
        !deck.tiles.get(pos).is_solid()
            && self.is_vacant(seat, pos)
            && deck.exit_from(pos).is_none_or(|exit| self.is_vacant(seat, exit))
    }

    /// Where a leap from `from` would land, if the way and the landing are free.
    fn landing(&self, seat: Seat, from: TilePos, direction: Direction) -> Option<TilePos> {
        let (over, landing) = (from.next(direction), from.moved(direction, 2));
        let clear = self.content(over).is_low()
            && !self.scene().deck.tiles.get(over).is_solid()
            && !self.is_held_by_another(seat, over);
        let is_light = self.scene().carried_by(seat) != Some(CargoKind::Survivor);
        (clear && is_light && self.can_enter(seat, landing)).then_some(landing)
    }
}

impl Terrain for Scene {
    fn scene(&self) -> &Scene {
        self
    }

    fn content(&self, pos: TilePos) -> TileContent {
        self.contents.get(pos)
    }
}
