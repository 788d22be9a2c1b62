//! What can be seen under `blackout`. The view and the bots share it, so bots see no more than people.

use super::{Body, Creature, Lane, Mutator, Scene, SiteKind, TILE, TilePos, WorldPos};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Light {
    pub at: WorldPos,
    pub radius: i32,
}

impl Light {
    fn new(at: WorldPos, half_tiles: i32) -> Self {
        let radius = half_tiles * TILE / 2;
        Self { at, radius }
    }
}

impl Scene {
    /// Every source of light. It matters only under `blackout`.
    pub fn lights(&self) -> impl Iterator<Item = Light> {
        let bodies = self.players.iter().filter_map(|player| match player.body {
            // A torch throws its light ahead.
            Body::Marine(marine) => Some(Light::new(marine.at.moved(marine.facing, TILE), 6)),
            Body::Drone(drone) => Some(Light::new(drone.at, 2)),
            Body::Respawning { .. } => None,
        });
        let bolts = self.bolts.iter().map(|bolt| Light::new(bolt.at, 3));
        let fires = self.fires.iter().map(|(at, _)| Light::new(at.centre(), 8));
        // Whatever can kill or be raced for shows itself.
        let glow = |pos: TilePos| Light::new(pos.centre(), 1);
        let creatures = self.creatures.iter().map(|creature| Light::new(creature.at(), 2));
        let lanes = self
            .lashes
            .iter()
            .map(|lash| lash.lane)
            .chain(self.creatures.iter().filter_map(Creature::charge));
        let marks = self.pickups.iter().map(|pickup| pickup.at).chain(self.mines.iter().map(|mine| mine.at));
        let targets = self.shells.iter().map(|shell| Light::new(shell.to.centre(), 3));
        let goals = self.deck.sites_of(SiteKind::Airlock).chain(self.deck.sites_of(SiteKind::Ward));
        let glowing = lanes.flat_map(Lane::tiles).chain(marks).chain(goals).map(glow);
        let queen = self.queen.iter().map(|queen| Light::new(queen.at(), 6));
        bodies.chain(queen).chain(bolts).chain(fires).chain(creatures).chain(targets).chain(glowing)
    }

    pub fn is_lit(&self, point: WorldPos) -> bool {
        let reaches = |light: Light| light.at.distance_squared(point) <= i64::from(light.radius).pow(2);
        !self.info.mutators.has(Mutator::Blackout) || self.lights().any(reaches)
    }
}
