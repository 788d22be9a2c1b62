//! What can be seen under `blackout`. The view and the bots share it, so bots see no more than people.

use super::{Body, Mutator, Scene, TILE, WorldPos};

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
        bodies.chain(bolts).chain(fires)
    }

    pub fn is_lit(&self, point: WorldPos) -> bool {
        let reaches = |light: Light| light.at.distance_squared(point) <= i64::from(light.radius).pow(2);
        !self.info.mutators.has(Mutator::Blackout) || self.lights().any(reaches)
    }
}
