//! Doors slide open for marines and creatures, and stay open for whatever is in the doorway.

use super::collision;
use super::round::Round;
use crate::scene::{Body, Door, Event};

impl Round {
    /// A door opens fully in less than a step, so a running marine never has to slow.
    pub fn slide_doors(&mut self) {
        for index in 0..self.scene.doors.len() {
            let door = self.scene.doors[index];
            let opening = self.is_called_open(door);
            if opening && door.gap == 0 {
                self.emit(Event::DoorOpened { at: door.pos });
            }
            self.scene.doors[index].gap =
                if opening { Door::OPEN.min(door.gap + 1) } else { door.gap.saturating_sub(1) };
        }
    }

    fn is_called_open(&self, door: Door) -> bool {
        self.scene.contents.get(door.pos).is_alive()
            || self.scene.creatures.iter().any(|creature| creature.tile().distance(door.pos) <= 1)
            || self.scene.players.iter().any(|player| match player.body {
                Body::Marine(marine) => marine.tile.distance(door.pos) <= 1,
                // A fallen friend must be able to follow the crew.
                Body::Drone(drone) if self.mission.is_some() => drone.at.tile().distance(door.pos) <= 1,
                // Elsewhere a drone cannot open a door, but one never shuts on it.
                Body::Drone(drone) => {
                    !door.is_shut() && collision::is_in_doorway(&self.scene, drone.at, door.pos)
                }
                Body::Respawning { .. } => false,
            })
    }
}
