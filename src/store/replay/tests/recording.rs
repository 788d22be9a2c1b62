//! What is recorded comes back exactly, or the recorder says why not.

use proptest::prelude::*;

use super::*;
use crate::scene::sketch::sketch;
use crate::scene::*;
use crate::store::replay::format2::{EditFinder, Trend};
use crate::store::replay::value::Value;

#[test]
fn three_busy_minutes_come_back_exactly_from_under_500_kb() {
    for (seats, mutators) in [(4, Mutators::default()), (8, wild())] {
        let scenes = played(seats, mutators, 3, 3 * 60 * 60);
        let bytes = recorded(&scenes);
        assert!(bytes.len() * 3 * 60 * 60 / scenes.len() < 500_000, "{} bytes", bytes.len());
        let mut replay = opened(&bytes).unwrap();
        assert_eq!((replay.frames(), replay.ending()), (scenes.len(), &Ending::Whole));
        for (frame, scene) in scenes.iter().enumerate() {
            assert!(replay.scene(frame).unwrap() == scene, "frame {frame}");
        }
        assert!(!replay.has_skipped());
        let starts = (0..scenes.len()).filter(|&frame| scenes[frame].events.contains(&Event::RoundStart));
        assert!(replay.frames_of(Landmark::Round).eq(starts));
    }
}

#[test]
fn seeking_in_any_order_finds_the_same_scenes_on_the_same_deck() {
    let scenes = scenes_of(&mut opened(&sample("replays/format1-party")).unwrap());
    let mut replay = opened(&recorded(&scenes[..800])).unwrap();
    let deck = Arc::clone(&replay.scene(0).unwrap().deck);
    for frame in [799, 0, 120, 119, 119, 118, 599, 600, 720, 240, 7] {
        let scene = replay.scene(frame).unwrap();
        assert!(scene == &scenes[frame] && Arc::ptr_eq(&scene.deck, &deck), "frame {frame}");
    }
    assert!(replay.scene(800).is_err());
}

/// `ticks` scenes of the largest deck with `bolts` bolts in the air and `events` events in each.
fn crowded(ticks: u32, bolts: i32, events: usize) -> Vec<Scene> {
    let floor = format!("1{}\n", ".".repeat(127)) + &format!("{}\n", ".".repeat(128)).repeat(127);
    let empty = sketch(&floor);
    let scene = |tick: u32| {
        let at = |index| WorldPos::new(index % 1000 * 20 + tick as i32, index / 1000 * 20);
        let bolt = |index| Bolt { owner: 0, at: at(index), direction: Direction::Right, speed: 1, age: tick };
        let events = vec![Event::Dash { seat: 0 }; events];
        Scene { tick, bolts: (0..bolts).map(bolt).collect(), events, ..empty.clone() }
    };
    (0..ticks).map(scene).collect()
}

#[test]
fn tens_of_thousands_of_bolts_events_and_buds_come_back() {
    let mut budding = crowded(4, 0, 0);
    for scene in &mut budding {
        for pos in (0..128).flat_map(|y| (0..128).map(move |x| TilePos::new(x, y))) {
            scene.contents[pos] = TileContent::Bud { age: scene.tick as u8, ripe_at: 36 };
        }
    }
    for scenes in [crowded(3, 40_000, 0), crowded(3, 0, 40_000), budding] {
        assert!(scenes_of(&mut opened(&recorded(&scenes)).unwrap()) == scenes);
    }
}

#[test]
fn past_a_limit_recording_stops_with_an_error_and_what_came_before_plays() {
    let spoilers: [fn(&mut Scene); 3] = [
        |scene| scene.events = vec![Event::Dash { seat: 0 }; 200_000],
        |scene| scene.players[0].credits = u32::MAX,
        |scene| Arc::make_mut(&mut scene.deck).name = "long".repeat(2000),
    ];
    for spoil in spoilers {
        let mut scenes = SHORT.0.clone();
        spoil(&mut scenes[120]);
        let (bytes, outcome) = try_to_record(&scenes);
        assert!(outcome.unwrap_err().message.contains("stops at 0:02, where the match holds more"));
        let mut replay = opened(&bytes).unwrap();
        assert!(replay.ending() == &Ending::CutShort && scenes_of(&mut replay) == scenes[..120]);
    }
}

/// One of everything that the KREEP attacks with and that marines pick up, and each event of theirs.
pub fn whole_fight() -> Scene {
    use Activity::*;

    let mut scene = sketch("1.....\n2....N");
    let (at, to, seat) = (TilePos::new(1, 0), TilePos::new(4, 0), 1);
    let (lane, off_deck) = (Lane { from: at, to, direction: Direction::Right }, TilePos::new(-2, 1));
    for &kind in CreatureKind::VARIANTS {
        for activity in [Hatching, Waiting, Moving, Rearing, Rushing, Dazed, Swelling] {
            let facing = Direction::Right;
            scene.creatures.push(Creature {
                kind,
                activity,
                from: at,
                to,
                facing,
                age: 3,
                lasts: 9,
                prey: Some(1),
            });
        }
        let attacker = Some(Attacker::Creature(kind));
        scene.events.extend([
            Event::Hatch { kind, at },
            Event::Slain { kind, at: at.centre(), by: Some(seat) },
            Event::Death { seat, at: at.centre(), cause: Cause::Kreep, by: None, kind: attacker },
        ]);
    }
    for &kind in PickupKind::VARIANTS {
        scene.pickups.push(Pickup { kind, at, age: 5, lands_at: 90, fades_at: 810 });
        scene.events.extend([Event::Drop { kind, at }, Event::PickedUp { seat, kind }]);
    }
    let weapon = Some(Weapon { kind: PickupKind::Mortar, shots: 2 });
    scene.players[0].body = Body::Marine(Marine { rapid_timer: 77, weapon, ..Marine::new(at) });
    scene.eyes = vec![Eye { nest: TilePos::new(5, 1), side: Direction::Left, hits_left: 2, timer: 300 }];
    scene.lashes = vec![Lash { lane, age: 7, strikes_at: 40 }];
    scene.shells = vec![Shell { owner: 1, from: at, to: off_deck, age: 4, lands_at: 45 }];
    scene.mines = [None, Some(9)].map(|fuse_timer| Mine { owner: 1, at, arming_timer: 6, fuse_timer }).into();
    scene.sudden_death = Some(SuddenDeath { ring: 0, timer: 100, period: 240 });
    scene.events.extend([
        Event::Death { seat, at: at.centre(), cause: Cause::Kreep, by: None, kind: Some(Attacker::Lash) },
        Event::Blast { by: seat, at: off_deck },
        Event::Glanced { at: at.centre() },
        Event::EyeShut { at },
        Event::Flanked { by: seat, at },
        Event::LashWarning { lane },
        Event::Lash { lane },
        Event::Reared { lane },
        Event::Rushed { at },
        Event::Crashed { at: at.centre() },
        Event::Lured { seat },
        Event::Swelled { at },
        Event::DropMarked { at },
        Event::Flame { seat, lane },
        Event::Rail { seat, lane },
        Event::Lobbed { seat },
        Event::MineLaid { seat, at },
        Event::MineTripped { at },
        Event::SuddenDeath,
        Event::Flooded,
    ]);
    scene.events.extend(Character::VARIANTS.iter().map(|&character| Event::MatchEnd {
        winner: None,
        credits: vec![1, 2],
        characters: vec![None, Some(character)],
    }));
    scene
}

#[test]
fn everything_in_the_fight_comes_and_goes() {
    let (calm, fight) = (sketch("1.....\n2....N"), whole_fight());
    let scenes = [calm.clone(), fight.clone(), fight, calm];
    assert_eq!(scenes_of(&mut opened(&recorded(&scenes)).unwrap()), scenes);
}

#[test]
fn a_name_that_changes_in_a_round_comes_back() {
    let mut scenes = SHORT.0.clone();
    scenes[50..].iter_mut().for_each(|scene| Arc::make_mut(&mut scene.info).members[0].name = "Zoë".into());
    assert!(scenes_of(&mut opened(&recorded(&scenes)).unwrap()) == scenes);
}

/// Few numbers and small shapes, so that one tick often resembles the last.
fn any_value() -> impl Strategy<Value = Value> {
    let number = prop_oneof![9 => -2..4_i64, 1 => prop::sample::select(vec![i64::MIN, i64::MAX])];
    let leaf = prop_oneof![
        9 => number.prop_map(Value::Number),
        1 => Just(Value::Nothing),
        1 => prop::sample::select(vec!["a", "é"]).prop_map(|text| Value::Text(text.into())),
    ];
    let item = leaf.prop_recursive(2, 8, 2, |inner| {
        let inner = prop::collection::vec(inner, 0..3);
        prop_oneof![inner.clone().prop_map(Value::List), inner.prop_map(Value::record)]
    });
    prop::collection::vec(item, 0..6).prop_map(Value::List)
}

proptest! {
    #![proptest_config(crate::seeds::config(500))]

    #[test]
    fn any_run_of_values_comes_back(values in prop::collection::vec(any_value(), 1..12)) {
        let mut edit_finder = EditFinder::default();
        let mut edits = Vec::new();
        for block in values.chunks(5) {
            block.iter().for_each(|value| edit_finder.add(value.clone()));
            edits.extend(Value::read(&mut &*edit_finder.take_edits().to_bytes()).and_then(Value::into_list).unwrap());
        }
        let mut trend = Trend::default();
        let read: Option<Vec<_>> = edits.into_iter().map(|edits| trend.advance(edits).cloned()).collect();
        prop_assert_eq!(read, Some(values));
    }
}

#[test]
fn every_queen_pose_strike_and_upgrade_comes_and_goes() {
    use Pose::*;

    let calm = sketch("1.....\n......\n2....N");
    let (from, to) = (TilePos::new(2, 1), TilePos::new(4, 1));
    let mut scenes = vec![calm.clone()];
    let poses = [Arriving, Waiting, Rearing, Rushing, Dazed, Burrowed, Tunnelling, Roaring, Dying];
    for (pose, &kind) in poses.into_iter().zip(QueenKind::VARIANTS.iter().cycle()) {
        let (facing, mut scene) = (Direction::Right, calm.clone());
        let (open, roots) = (vec![facing], vec![to]);
        scene.queen = Some(Queen {
            kind,
            pose,
            from,
            to,
            facing,
            age: 3,
            lasts: 9,
            health: 7,
            full_health: 60,
            phase: 3,
            open,
            moves: 2,
            hits: 1,
            roots,
        });
        scene.upgrades = Upgrade::VARIANTS.to_vec();
        scene.events = vec![
            Event::QueenArrived { at: from },
            Event::QueenHit { by: 1, at: from.centre() },
            Event::QueenRoared { at: from },
            Event::QueenSlain { at: from },
            Event::Death {
                seat: 1,
                at: to.centre(),
                cause: Cause::Kreep,
                by: None,
                kind: Some(Attacker::Queen),
            },
        ];
        for &kind in StrikeKind::VARIANTS {
            let lanes = vec![Lane { from, to, direction: facing }];
            scene.strikes.push(Strike { kind, lanes, age: 1, strikes_at: 48, pace: 2, holds: 6 });
            scene.events.extend([Event::StrikeMarked { kind, at: from }, Event::Struck { kind, at: from }]);
        }
        scenes.push(scene);
    }
    scenes.push(calm);
    assert_eq!(scenes_of(&mut opened(&recorded(&scenes)).unwrap()), scenes);
}
