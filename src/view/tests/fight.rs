//! What the fight looks like: warnings, creatures, the nest's eye, pickups and the flood.

use strum::VariantArray;

use super::*;
use crate::scene::{
    Eye, Lane, Lash, Mine, Mutator, Pickup, PickupKind, Shell, SuddenDeath, TileContent, Weapon,
};
use crate::view::palette::danger;

const ROOM: &str = "
    ####################
    #..................#
    #..................#
    #..................#
    #..................#
    #.1................#
    #..................#
    #..................#
    #................N.#
    #..................#
    ####################";
const SPOT: TilePos = TilePos::new(10, 5);
const NEST: TilePos = TilePos::new(17, 8);
const LANE: Lane = Lane { from: TilePos::new(9, 5), to: TilePos::new(12, 5), direction: Direction::Right };

fn room(change: impl FnOnce(&mut Scene)) -> Scene {
    let mut scene = underway(ROOM);
    change(&mut scene);
    scene
}

/// Every depth and tile size, lively and calm.
fn looks() -> impl Iterator<Item = (Look, Rect)> {
    let looks = DEPTHS.into_iter().flat_map(|depth| [false, true].map(|calm| Look { depth, calm }));
    let areas = |look: Look| [SMALL, MEDIUM, LARGE].into_iter().take(if look.is_ascii() { 1 } else { 3 });
    looks.flat_map(move |look| areas(look).map(move |area| (look, area)))
}

/// One tile as someone with no colour vision sees it: its characters, or its pixels in six shades of grey.
fn shape(scene: &Scene, look: Look, area: Rect, pos: TilePos) -> String {
    let size = i32::from(area.width) / 20;
    let cells = if look.is_ascii() { px(2, 1) } else { px(size, size / 2) };
    let frame =
        deck(&mut Renderer::new(look), scene, Rect::new(0, 0, 20 * cells.x as u16, 11 * cells.y as u16));
    let tile = Rect::new((pos.x * cells.x) as u16, (pos.y * cells.y) as u16, cells.x as u16, cells.y as u16);
    let grey = |colour| match colour {
        ratatui::style::Color::Indexed(index) => Rgb::indexed(index).luma() / 43,
        colour => Rgb::of(colour).unwrap().luma() / 43,
    };
    let cell = |at| match frame.pixels(at) {
        Some(pixels) => format!("{:?}", pixels.map(grey)),
        None => format!("{}{:?}", frame[at].symbol(), frame[at].modifier),
    };
    tile.positions().map(cell).collect()
}

#[track_caller]
fn assert_told_apart(scenes: &[Scene], tiles: &[TilePos]) {
    for (look, area) in looks() {
        let mut seen = Vec::new();
        for (index, scene) in scenes.iter().enumerate() {
            let shapes: Vec<_> = tiles.iter().map(|&pos| shape(scene, look, area, pos)).collect();
            let twin = seen.iter().position(|other| *other == shapes);
            assert_eq!(twin, None, "scene {index} has a twin in {look:?}, {area}");
            seen.push(shapes);
        }
    }
}

/// Each threat, `ticks` before it kills on [`SPOT`].
fn threats(ticks: u32) -> [Scene; 5] {
    let beside = SPOT.next(Direction::Up);
    // A mine's dark edge falls on the tiles beside it, so this one is at a corner.
    let corner = TilePos::new(SPOT.x + 1, SPOT.y - 1);
    let rearing = creature(CreatureKind::Charger, Activity::Rearing, TilePos::new(7, 5));
    [
        room(|scene| scene.lashes.push(Lash { lane: LANE, age: 60 - ticks, strikes_at: 60 })),
        room(|scene| scene.creatures.push(Creature { to: LANE.to, age: 60 - ticks, lasts: 60, ..rearing })),
        room(|scene| {
            scene.shells.push(Shell { owner: 0, from: beside, to: beside, age: 30, lands_at: 29 + ticks })
        }),
        room(|scene| {
            scene.mines.push(Mine { owner: 0, at: corner, arming_timer: 0, fuse_timer: Some(ticks) })
        }),
        room(|scene| scene.sudden_death = Some(SuddenDeath { ring: 5, timer: ticks, period: 300 })),
    ]
}

fn in_the_dark(mut scene: Scene) -> Scene {
    info(&mut scene).mutators.toggle(Mutator::Blackout);
    scene
}

#[test]
fn every_threat_marks_its_tiles_in_the_same_way_even_in_the_dark() {
    for ((look, area), ticks) in looks().zip([40, 20, 1].into_iter().cycle()) {
        let wanted = shape(&threats(ticks)[0], look, area, SPOT);
        for (index, scene) in threats(ticks).into_iter().enumerate() {
            assert_eq!(shape(&scene, look, area, SPOT), wanted, "threat {index} in {look:?}, {area}");
            assert_eq!(shape(&in_the_dark(scene), look, area, SPOT), wanted, "dark {index} in {look:?}");
        }
    }
}

#[test]
fn a_warning_counts_down_and_ends_in_something_else_again() {
    let flood =
        |timer, ring| room(|scene| scene.sudden_death = Some(SuddenDeath { ring, timer, period: 300 }));
    let mut scenes = Vec::from([121, 40, 20, 5].map(|timer| flood(timer, 5)));
    let mut overgrown = flood(300, 6);
    overgrown.contents[SPOT] = TileContent::Cell;
    let lash = room(|scene| scene.lashes.push(Lash { lane: LANE, age: 40, strikes_at: 40 }));
    scenes.extend([flood(300, 6), overgrown, lash]);
    assert_told_apart(&scenes, &[SPOT]);
    assert_told_apart(&[in_the_dark(room(|_| {})), in_the_dark(flood(300, 6))], &[SPOT]);
}

#[test]
fn the_stripes_cover_only_the_tiles_that_will_kill() {
    let striped = |scene: &Scene| {
        let pixels = pixels_of(&drawn(&mut renderer(Depth::Truecolor), scene, SMALL), danger::HOT);
        let mut tiles: Vec<_> = pixels.iter().map(|at| TilePos::new(at.x / 4, (at.y - 2) / 4)).collect();
        tiles.sort();
        tiles.dedup();
        tiles
    };
    let [lash, mut charge, ..] = threats(30);
    assert_eq!(striped(&lash), LANE.tiles().collect::<Vec<_>>());
    assert_eq!(striped(&charge), (8..=12).map(|x| TilePos::new(x, 5)).collect::<Vec<_>>());
    let barrel = LANE.to.next(Direction::Right);
    charge.contents[barrel] = TileContent::Barrel;
    let around = striped(&charge);
    assert!(barrel.square().iter().all(|pos| around.contains(pos) || *pos == barrel), "{around:?}");
}

#[test]
fn creatures_pickups_and_mines_are_told_apart_by_shape() {
    let poses = [
        (CreatureKind::Crawler, Activity::Hatching),
        (CreatureKind::Charger, Activity::Rearing),
        (CreatureKind::Charger, Activity::Rushing),
        (CreatureKind::Charger, Activity::Dazed),
        (CreatureKind::Pod, Activity::Swelling),
    ];
    let poses = CreatureKind::VARIANTS.iter().map(|&kind| (kind, Activity::Waiting)).chain(poses);
    let charger = creature(CreatureKind::Charger, Activity::Waiting, SPOT);
    let turned =
        [Direction::Up, Direction::Down, Direction::Left].map(|facing| Creature { facing, ..charger });
    let creatures = poses.map(|(kind, activity)| creature(kind, activity, SPOT)).chain(turned);
    let pickup = |kind, age| Pickup { kind, at: SPOT, age, lands_at: 90, fades_at: 900 };
    let pickups = PickupKind::VARIANTS.iter().map(|&kind| pickup(kind, 90));
    let pickups = pickups.chain([0, 899].map(|age| pickup(PickupKind::Shield, age)));
    let mines = [(9, None), (0, None), (0, Some(30))].map(|(arming_timer, fuse_timer)| Mine {
        owner: 0,
        at: SPOT,
        arming_timer,
        fuse_timer,
    });
    let buds = [0, 35].map(|age| TileContent::Bud { age, ripe_at: 36 });

    let mut scenes = vec![room(|_| {})];
    scenes.extend(creatures.map(|creature| room(|scene| scene.creatures.push(creature))));
    scenes.extend(pickups.map(|pickup| room(|scene| scene.pickups.push(pickup))));
    scenes.extend(mines.map(|mine| room(|scene| scene.mines.push(mine))));
    scenes.extend(buds.map(|bud| room(|scene| scene.contents[SPOT] = bud)));
    assert_told_apart(&scenes, &[SPOT]);
}

#[test]
fn a_nest_shows_its_wounds_and_which_side_is_closing() {
    let wounded = |health| room(|scene| scene.contents[NEST] = TileContent::Nest { health });
    assert_told_apart(&[100, 70, 45, 10].map(wounded), &[NEST]);
    let eyes = Direction::ALL.into_iter().flat_map(|side| [2, 1, 0].map(|hits_left| (side, hits_left)));
    let eyes = eyes.map(|(side, hits_left)| Eye { nest: NEST, side, hits_left, timer: 9 });
    let scenes: Vec<_> = eyes.map(|eye| room(|scene| scene.eyes.push(eye))).chain([room(|_| {})]).collect();
    assert_told_apart(&scenes, &NEST.neighbours());
}

#[test]
fn a_swelling_pod_marks_where_its_buds_will_go() {
    let pod = |activity| room(|scene| scene.creatures.push(creature(CreatureKind::Pod, activity, SPOT)));
    for pos in SPOT.neighbours() {
        assert_told_apart(&[pod(Activity::Waiting), pod(Activity::Swelling)], &[pos]);
    }
}

#[test]
fn a_rail_and_a_mortar_show_where_they_are_aimed() {
    let holding = |kind| room(|scene| marine(scene, 0).weapon = Some(Weapon { kind, shots: 3 }));
    assert_told_apart(&[room(|_| {}), holding(PickupKind::Rail)], &[TilePos::new(18, 5)]);
    assert_told_apart(&[room(|_| {}), holding(PickupKind::Mortar)], &[TilePos::new(7, 5)]);
}

#[test]
fn a_fading_pickup_blinks_under_three_times_a_second_and_never_when_calm() {
    let blinks = |calm| {
        let shown = (780..900).map(|age| {
            let pickup = Pickup { kind: PickupKind::Rail, at: SPOT, age, lands_at: 90, fades_at: 900 };
            shape(&room(|scene| scene.pickups.push(pickup)), Look { depth: Depth::Plain, calm }, SMALL, SPOT)
        });
        shown.collect::<Vec<_>>().chunk_by(|a, b| a == b).count() / 2
    };
    assert_eq!((blinks(false), blinks(true)), (5, 0));
}
