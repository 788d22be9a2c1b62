//! What play looks like: movement, feedback, calm and darkness.

use super::*;
use crate::scene::{
    Bolt, Burn, Cause, Extraction, Lane, Mutator, Outcome, PickupKind, Spore, TileContent, TilePos,
};
use crate::view::palette::{self, kreep};

const DOUBLED: Rect = Rect::new(0, 0, 320, 90);
const SPOT: TilePos = TilePos::new(8, 3);

fn corner_of_amber(frame: &Frame) -> Px {
    pixels_of(frame, palette::suit(crate::scene::SuitColour::Amber).helmet)
        .into_iter()
        .reduce(|a, b| a.zip(b, i32::min))
        .unwrap()
}

#[test]
fn the_first_tick_of_a_step_moves_the_marine_at_every_size() {
    for (area, pixel) in [(SMALL, 1), (MEDIUM, 1), (LARGE, 1), (DOUBLED, 2)] {
        for way in Direction::ALL {
            let (mut scene, mut renderer) = (underway(EVERYTHING), renderer(Depth::Truecolor));
            marine(&mut scene, 0).facing = way;
            renderer.observe(&scene);
            let before = corner_of_amber(&drawn(&mut renderer, &scene, area));
            stride(&mut scene, 0, way, 1);
            let after = corner_of_amber(&drawn(&mut renderer, &scene, area));
            assert_eq!(after - before, Px::toward(way) * pixel, "{way} in {area}");
        }
    }
}

#[test]
fn the_first_tick_of_a_step_moves_the_marine_in_ascii() {
    for way in Direction::ALL {
        let mut scene = underway(EVERYTHING);
        marine(&mut scene, 0).facing = way;
        let find = |scene: &Scene| {
            let rows = rows(&drawn(&mut renderer(Depth::Plain), scene, SMALL));
            let mut deck = rows.iter().zip(0..).filter(|(row, _)| row.contains("##"));
            deck.find_map(|(row, y)| Some(px(row.find('1')? as i32, y))).unwrap()
        };
        let before = find(&scene);
        stride(&mut scene, 0, way, 1);
        assert_eq!(find(&scene) - before, Px::toward(way));
    }
}

#[test]
fn a_shot_that_was_never_observed_flashes_and_leaves_no_trace() {
    for (depth, calm) in DEPTHS.into_iter().flat_map(|depth| [(depth, false), (depth, true)]) {
        let (scene, mut renderer) = (underway(EVERYTHING), Renderer::new(Look { depth, calm }));
        renderer.observe(&scene);
        let quiet = drawn(&mut renderer, &scene, SMALL);
        let preview =
            Scene { events: vec![Event::Shot { seat: 0, direction: Direction::Right }], ..scene.clone() };
        assert_ne!(drawn(&mut renderer, &preview, SMALL), quiet, "{depth}");
        assert_eq!(drawn(&mut renderer, &scene, SMALL), quiet, "{depth}");
    }
}

fn eventful() -> Vec<Event> {
    let (seat, by, at) = (0, 1, SPOT);
    let lane = Lane { from: at, to: at.moved(Direction::Right, 2), direction: Direction::Right };
    let burns = [Burn::Bud, Burn::Cell, Burn::NestHit, Burn::Nest].map(|what| Event::Burned { by, at, what });
    let deaths = [Cause::Shot, Cause::Kreep, Cause::Blast, Cause::Pit].map(|cause| Event::Death {
        kind: None,
        seat,
        at: at.centre(),
        cause,
        by: None,
    });
    let others = [
        Event::Spawn { seat, at },
        Event::Leap { seat, from: at, to: at.moved(Direction::Right, 2) },
        Event::Teleport { seat, from: TilePos::new(12, 6), to: TilePos::new(12, 8) },
        Event::Shot { seat, direction: Direction::Up },
        Event::Spark { at: at.centre() },
        Event::CrateBroken { by, at },
        Event::Blast { by, at },
        Event::ShieldBroken { seat },
        Event::Marked { seat },
        Event::LastMarine { seat },
        Event::Glanced { at: at.centre() },
        Event::Flanked { by, at },
        Event::Crashed { at: at.centre() },
        Event::Slain { kind: CreatureKind::Crawler, at: at.centre(), by: None },
        Event::Drop { kind: PickupKind::Rail, at },
        Event::PickedUp { seat, kind: PickupKind::Rail },
        Event::Flame { seat, lane },
        Event::Rail { seat, lane },
        Event::MineLaid { seat, at },
        Event::RoundEnd { outcome: Outcome::Delivered, credits: vec![5] },
    ];
    burns.into_iter().chain(deaths).chain(others).collect()
}

#[test]
fn every_event_has_feedback_in_every_look() {
    for (depth, event) in DEPTHS.into_iter().flat_map(|depth| eventful().into_iter().map(move |e| (depth, e)))
    {
        let after = |events: &[Event]| {
            let (mut scene, mut renderer) = (underway(EVERYTHING), renderer(depth));
            for events in [events, &[], &[]] {
                next_tick(&mut scene, events);
                renderer.observe(&scene);
            }
            deck(&mut renderer, &scene, SMALL)
        };
        assert!(after(std::slice::from_ref(&event)) != after(&[]), "{event:?} is unseen in {depth}");
    }
}

#[test]
fn every_state_looks_different_in_every_look() {
    type Change = fn(&mut Scene);
    let states: [(&str, Change); 17] = [
        ("at rest", |_| {}),
        ("facing up", |scene| marine(scene, 0).facing = Direction::Up),
        ("facing down", |scene| marine(scene, 0).facing = Direction::Down),
        ("facing left", |scene| marine(scene, 0).facing = Direction::Left),
        ("shielded", |scene| marine(scene, 0).shield = true),
        ("stunned", |scene| marine(scene, 0).stun_timer = 9),
        ("marked", |scene| scene.players[0].marked = true),
        ("leaping", |scene| marine(scene, 0).motion = Motion::Leaping { from: SPOT, ticks: 6 }),
        ("teetering", |scene| marine(scene, 0).motion = Motion::Teetering { from: SPOT, ticks: 13 }),
        ("on a bud", |scene| scene.contents[TilePos::new(2, 2)] = TileContent::Bud { age: 1, ripe_at: 36 }),
        ("awaiting pickup", |scene| scene.extraction = Some(Extraction { seat: 0, ticks_left: 99 })),
        ("a drone", |scene| scene.players[0].body = Body::Drone(drone(SPOT.centre()))),
        ("dashing", |scene| {
            scene.players[0].body = Body::Drone(Drone { dashing: true, ..drone(SPOT.centre()) })
        }),
        ("with a beacon", |scene| {
            let beacon = Some(TilePos::new(3, 5).centre());
            scene.players[0].body = Body::Drone(Drone { beacon, ..drone(SPOT.centre()) });
        }),
        ("a bolt", |scene| {
            scene.bolts.push(Bolt {
                owner: 0,
                at: SPOT.centre(),
                direction: Direction::Left,
                speed: 80,
                age: 5,
            });
        }),
        ("a spore", |scene| {
            scene.spores.push(Spore { from: TilePos::new(3, 9), to: SPOT, age: 9, lands_at: 60 })
        }),
        ("an open door", |scene| scene.doors[0].gap = 8),
    ];
    for (depth, area) in DEPTHS.into_iter().flat_map(|depth| [SMALL, MEDIUM, LARGE].map(|area| (depth, area)))
    {
        let mut seen = Vec::new();
        for (name, change) in states {
            let mut scene = underway(EVERYTHING);
            change(&mut scene);
            let frame = deck(&mut renderer(depth), &scene, area);
            assert!(!seen.contains(&frame), "{name} is unclear in {depth}, {area}");
            seen.push(frame);
        }
    }
}

#[test]
fn a_still_calm_screen_never_changes_and_a_lively_one_changes_little() {
    let cells_changed = |calm: bool| {
        let (mut scene, mut renderer) =
            (underway(EVERYTHING), Renderer::new(Look { depth: Depth::Truecolor, calm }));
        next_tick(&mut scene, &eventful());
        (0..120).for_each(|_| renderer.observe(&scene));
        let mut shown = drawn(&mut renderer, &scene, SMALL);
        let changes = (0..120).map(|_| {
            renderer.observe(&scene);
            let before = std::mem::replace(&mut shown, drawn(&mut renderer, &scene, SMALL));
            SMALL.positions().filter(|&at| colours_at(&before, at) != colours_at(&shown, at)).count()
        });
        changes.sum::<usize>()
    };
    assert_eq!(cells_changed(true), 0);
    assert!((1..600).contains(&cells_changed(false)), "{}", cells_changed(false));
}

#[test]
fn endless_blasts_shake_at_most_three_times_a_second_and_never_when_calm() {
    let shakes = |calm: bool| {
        let (mut scene, mut renderer) =
            (underway(EVERYTHING), Renderer::new(Look { depth: Depth::Truecolor, calm }));
        let rest = corner_of_amber(&drawn(&mut renderer, &scene, SMALL));
        let shaken: Vec<_> = (0..60)
            .map(|_| {
                next_tick(&mut scene, &[Event::Blast { by: 0, at: TilePos::new(17, 8) }]);
                renderer.observe(&scene);
                corner_of_amber(&drawn(&mut renderer, &scene, SMALL)) != rest
            })
            .collect();
        shaken.chunk_by(|a, b| a == b).filter(|run| run[0]).count()
    };
    assert_eq!((shakes(false), shakes(true)), (3, 0));
}

#[test]
fn splats_stay_until_a_new_round_or_a_rewind() {
    let calm = || Renderer::new(Look { depth: Depth::Truecolor, calm: true });
    let (mut scene, mut renderer) = (underway(EVERYTHING), calm());
    let clean = deck(&mut calm(), &scene, SMALL);
    next_tick(&mut scene, &[Event::Burned { by: 0, at: SPOT, what: Burn::Cell }]);
    for _ in 0..600 {
        renderer.observe(&scene);
        next_tick(&mut scene, &[]);
    }
    assert!(deck(&mut renderer, &scene, SMALL) != clean);
    for later in [Scene { round: 2, ..scene.clone() }, Scene { tick: 5, ..scene }] {
        let mut renderer = renderer.clone();
        renderer.observe(&later);
        assert!(deck(&mut renderer, &later, SMALL) == clean);
    }
}

#[test]
fn drawing_between_ticks_changes_nothing_that_follows() {
    let run = |draws: usize| {
        let (mut scene, mut renderer) = (underway(EVERYTHING), renderer(Depth::Truecolor));
        for event in eventful() {
            next_tick(&mut scene, &[event]);
            renderer.observe(&scene);
            (0..draws).for_each(|_| drop(drawn(&mut renderer, &scene, SMALL)));
        }
        drawn(&mut renderer, &scene, SMALL)
    };
    assert!(run(0) == run(2));
}

#[test]
fn every_player_has_a_numbered_marker_in_the_countdown_and_after_a_teleport() {
    let numbers = |renderer: &mut Renderer, scene: &Scene| {
        let text = rows(&drawn(renderer, scene, SMALL))[1..22].concat();
        ('1'..='8').filter(|&digit| text.contains(digit)).collect::<String>()
    };
    let (mut scene, mut renderer) = (sketch(EVERYTHING), renderer(Depth::Truecolor));
    (0..300).for_each(|_| renderer.observe(&scene));
    assert_eq!(numbers(&mut renderer, &scene), "12345678");
    next_tick(&mut scene, &[Event::Teleport { seat: 4, from: TilePos::new(12, 6), to: TilePos::new(6, 4) }]);
    renderer.observe(&scene);
    assert_eq!(numbers(&mut renderer, &scene), "5");
    (0..120).for_each(|_| renderer.observe(&scene));
    assert_eq!(numbers(&mut renderer, &scene), "");
}

#[test]
fn the_markers_of_a_column_of_players_come_in_their_order() {
    let scene = sketch("####\n#3.#\n#..#\n#1.#\n#..#\n#2.#\n#..#\n#..#\n#..#\n#N*#\n####");
    let text = rows(&drawn(&mut renderer(Depth::Truecolor), &scene, SMALL))[1..22].concat();
    assert_eq!(text.chars().filter(char::is_ascii_digit).collect::<String>(), "312");
}

#[test]
fn a_blackout_shows_only_what_is_lit() {
    let mut scene = underway("#1.............*N#");
    info(&mut scene).mutators.toggle(Mutator::Blackout);
    let sees_kreep = |scene: &Scene| {
        let pixels = pixels_of(&drawn(&mut renderer(Depth::Truecolor), scene, SMALL), kreep::FLESH);
        let text = rows(&drawn(&mut renderer(Depth::Plain), scene, SMALL)).concat();
        (!pixels.is_empty(), text.contains("%%"))
    };
    assert_eq!(sees_kreep(&scene), (false, false));
    scene.fires.push((TilePos::new(13, 0), 10));
    assert_eq!(sees_kreep(&scene), (true, true));
}

#[test]
fn aiming_moves_in_on_a_point() {
    let (scene, mut renderer) = (underway(EVERYTHING), renderer(Depth::Truecolor));
    let whole = drawn(&mut renderer, &scene, SMALL);
    renderer.aim(Some(scene.players[5].at()));
    let close = drawn(&mut renderer, &scene, SMALL);
    let (far, near) = (
        pixels_of(&whole, palette::kit(&scene, 5).helmet),
        pixels_of(&close, palette::kit(&scene, 5).helmet),
    );
    assert!(near.len() > far.len());
    assert!(near.iter().all(|&at| (at - px(40, 24)).reach() <= 4), "{near:?}");
    renderer.aim(None);
    assert!(drawn(&mut renderer, &scene, SMALL) == whole);
}
