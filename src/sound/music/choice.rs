//! Which tune a round calls for, and how intense.

use super::{MOST_INTENSE, Music, Tune};
use crate::scene::{MissionGoal, Pose, Scene, TICKS_PER_SECOND};

/// How long a round's music waits before it builds by itself.
const OPENING: u32 = 7 * TICKS_PER_SECOND;
/// Enough cells and nests, or creatures, to count as a danger.
const MUCH_KREEP: u32 = 45;
const MANY_CREATURES: usize = 3;

/// A queen has a tune of her own, which rises with her phases. Other rounds take turns, and a mission
/// that has somewhere to get to gallops.
pub fn round_music(scene: &Scene) -> Music {
    if let Some(queen) = &scene.queen {
        let is_fighting = !matches!(queen.pose, Pose::Arriving | Pose::Dying);
        let intensity = if is_fighting { MOST_INTENSE.min(1 + queen.phase as u8) } else { 0 };
        return Music { tune: Tune::Queen, intensity };
    }
    let tune = match scene.mission.as_ref().map(|mission| mission.goal) {
        Some(MissionGoal::Queen) => Tune::Queen,
        Some(MissionGoal::Escape | MissionGoal::Carry) => Tune::EvenRound,
        _ if scene.round.is_multiple_of(2) => Tune::EvenRound,
        _ => Tune::OddRound,
    };
    Music { tune, intensity: danger(scene) }
}

/// Each danger adds a step of intensity. Only a round's last seconds, or a wave, reach the top.
fn danger(scene: &Scene) -> u8 {
    if scene.sudden_death.is_some() || scene.extraction.is_some() {
        return MOST_INTENSE;
    }
    let is_well_on = match &scene.mission {
        Some(mission) => mission.done > 0 && 2 * mission.done >= mission.total,
        None => scene.tick >= 2 * OPENING,
    };
    let dangers = [
        scene.tick >= OPENING,
        is_well_on,
        scene.kreep >= MUCH_KREEP,
        !scene.creatures.is_empty(),
        scene.creatures.len() >= MANY_CREATURES,
        scene.marines().count() < scene.players.len(),
    ];
    (dangers.into_iter().filter(|&is_there| is_there).count() as u8).min(MOST_INTENSE - 1)
}
