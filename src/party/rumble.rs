//! What each player feels of a scene, through a pad's motors or a phone.

use std::time::Duration;

use super::{Devices, Seats};
use crate::devices::Device;
use crate::scene::{Event, Lane, Scene, Seat, TilePos};

/// A blast is felt this many tiles away, and a charger's crash half as far.
const BLAST_FELT_WITHIN: i32 = 6;

/// How hard, from 0 to 1, and for how many milliseconds.
type Jolt = (f32, u32);

/// For a marine who stands where something is about to strike.
const WARNING: Jolt = (0.35, 160);

pub fn rumble(scene: &Scene, seats: &Seats, devices: &Devices) {
    for (seat, device) in seats.devices() {
        let Some((strength, milliseconds)) = strongest_jolt(scene, seat) else { continue };
        match (device, &devices.phones) {
            (Device::Pad(pad), _) => {
                devices.pads.rumble(pad, strength, Duration::from_millis(milliseconds.into()))
            }
            (Device::Phone(phone), Some(phones)) => phones.buzz(phone, milliseconds / 2),
            _ => {}
        }
    }
}

fn strongest_jolt(scene: &Scene, player: Seat) -> Option<Jolt> {
    scene.events.iter().filter_map(|event| jolt(scene, event, player)).max_by(|a, b| a.0.total_cmp(&b.0))
}

fn jolt(scene: &Scene, event: &Event, player: Seat) -> Option<Jolt> {
    let body = scene.players.get(player)?;
    let distance = |at: TilePos| body.at().tile().distance(at);
    let stands_in = |lane: Lane| body.marine().is_some_and(|marine| lane.contains(marine.tile));
    let stands_by = |at: TilePos| body.marine().is_some_and(|marine| at.touches(marine.tile));
    let is_shelled = || scene.shells.iter().any(|shell| shell.age <= 1 && stands_by(shell.to));
    let is_under_a_strike = || {
        let newest = scene.strikes.iter().filter(|strike| strike.age == 0);
        newest.flat_map(|strike| &strike.lanes).any(|&lane| stands_in(lane))
    };
    Some(match *event {
        Event::Death { seat, .. } if seat == player => (1.0, 400),
        Event::Death { by, .. } if by == Some(player) => (0.5, 150),
        Event::ShieldBroken { seat } | Event::Stunned { seat, .. } if seat == player => (0.7, 200),
        Event::Blast { at, .. } if distance(at) <= BLAST_FELT_WITHIN => {
            (0.9 - 0.1 * distance(at) as f32, 200)
        }

        Event::LashWarning { lane } | Event::Reared { lane } if stands_in(lane) => WARNING,
        Event::Swelled { at } | Event::MineTripped { at } if stands_by(at) => WARNING,
        Event::Lobbed { .. } if is_shelled() => WARNING,
        Event::SuddenDeath => (0.6, 600),
        Event::StrikeMarked { .. } if is_under_a_strike() => WARNING,
        Event::QueenArrived { .. } | Event::QueenRoared { .. } => (0.7, 700),
        Event::QueenSlain { .. } => (0.95, 800),
        Event::QueenHit { by, .. } if by == player => (0.2, 50),

        // Near misses.
        Event::Hatch { at, .. } if distance(at) <= 2 => (0.2, 80),
        Event::Lash { lane } if lane.tiles().any(stands_by) => (0.45, 80),
        Event::Crashed { at } if distance(at.tile()) <= BLAST_FELT_WITHIN / 2 => (0.55, 140),
        Event::Drop { at, .. } if distance(at) <= 2 => (0.25, 80),
        Event::Flooded if body.marine().is_some() => (0.3, 200),

        // The player's own deeds.
        Event::PickedUp { seat, .. } if seat == player => (0.4, 90),
        Event::Flame { seat, .. } if seat == player => (0.3, 220),
        Event::Rail { seat, .. } if seat == player => (0.65, 110),
        Event::Lobbed { seat } if seat == player => (0.5, 110),
        Event::MineLaid { seat, .. } if seat == player => (0.25, 60),
        Event::Slain { by: Some(seat), .. } | Event::Flanked { by: seat, .. } | Event::Lured { seat }
            if seat == player =>
        {
            (0.25, 60)
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::sketch::sketch;
    use crate::scene::{Cause, CreatureKind, Direction, PickupKind, Shell};

    const FIRST: TilePos = TilePos::new(0, 0);
    const LANE: Lane = Lane { from: TilePos::new(3, 0), to: FIRST, direction: Direction::Left };

    /// What a marine on [`FIRST`] feels, and one far away.
    fn felt(events: Vec<Event>) -> [Option<Jolt>; 2] {
        let shell =
            Shell { owner: 1, from: TilePos::new(5, 0), to: TilePos::new(1, 0), age: 0, lands_at: 45 };
        let scene = Scene { events, shells: vec![shell], ..sketch("1..........2") };
        [0, 1].map(|seat| strongest_jolt(&scene, seat))
    }

    #[test]
    fn a_warning_is_felt_only_by_a_marine_in_its_way() {
        let beside = TilePos::new(1, 0);
        for event in [
            Event::LashWarning { lane: LANE },
            Event::Reared { lane: LANE },
            Event::Swelled { at: beside },
            Event::MineTripped { at: beside },
        ] {
            assert_eq!(felt(vec![event.clone()]), [Some(WARNING), None], "{event:?}");
        }
        assert_eq!(felt(vec![Event::Lobbed { seat: 1 }]), [Some(WARNING), Some((0.5, 110))]);
    }

    #[test]
    fn near_misses_and_own_deeds_are_not_felt_across_the_deck() {
        let (seat, kind) = (0, CreatureKind::Crawler);
        for event in [
            Event::Hatch { kind, at: FIRST },
            Event::Lash { lane: LANE },
            Event::Crashed { at: FIRST.centre() },
            Event::Drop { kind: PickupKind::Rail, at: FIRST },
            Event::PickedUp { seat, kind: PickupKind::Rail },
            Event::Flame { seat, lane: LANE },
            Event::Rail { seat, lane: LANE },
            Event::MineLaid { seat, at: FIRST },
            Event::Slain { kind, at: FIRST.centre(), by: Some(seat) },
            Event::Flanked { by: seat, at: FIRST },
            Event::Lured { seat },
        ] {
            assert!(matches!(felt(vec![event.clone()]), [Some(_), None]), "{event:?}");
        }
    }

    #[test]
    fn everyone_feels_sudden_death_and_a_death_outweighs_it() {
        let death = Event::Death { seat: 0, at: FIRST.centre(), cause: Cause::Kreep, by: None, kind: None };
        assert_eq!(
            felt(vec![death, Event::SuddenDeath, Event::Flooded]),
            [Some((1.0, 400)), Some((0.6, 600))]
        );
    }
}
