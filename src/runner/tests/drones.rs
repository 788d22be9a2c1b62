//! Drones: flight, the dash and the beacon. In each map the first marine walks into the pit beside it.

use super::*;
use crate::intent::{Beacon, Stick};
use crate::scene::{TILE, WorldPos};

/// The first seat is a drone from tick 16.
fn haunted(map: &str) -> Play {
    on(map).quiet().tap(Right, 0, 0)
}

fn stick(x: i8, y: i8) -> Input {
    Input::Stick(Stick { x, y })
}

const HALL: &str = "
    1_..........
    ............
    ............
    2.3......|.*";

#[test]
fn a_drone_flies_at_any_angle_and_by_keys_too() {
    let start = TilePos::new(1, 0).centre();
    let at = haunted(HALL).input(20, stick(120, 40)).run(50).drone(0).at;
    let (dx, dy) = (at.x - start.x, at.y - start.y);
    assert!(dx > 2 * TILE && (dx - 3 * dy).abs() < dx / 10, "{dx}, {dy}");
    let at = haunted(HALL).hold(Right, 20).hold(Down, 20).run(40).drone(0).at;
    assert!(at.x > start.x && at.x - start.x == at.y - start.y);
}

#[test]
fn a_drone_slides_along_a_wall_without_catching_on_its_seams() {
    let mut xs = Vec::new();
    haunted(HALL).input(20, stick(90, -90)).watch(120, |scene| xs.push(scene.players[0].at().x));
    assert!(xs[20..].windows(2).all(|pair| pair[1] - pair[0] == 18));
}

#[test]
fn a_dash_burns_one_cell_every_fifty_ticks_and_never_the_last() {
    let story = haunted("1_.***\n2.3...").hold(Fire, 50).run(400);
    assert_eq!(
        story.ticks_of(|event| matches!(event, Event::Dash { .. })),
        [50, 100, 150, 200, 250, 300, 350]
    );
    assert_eq!((story.scene.kreep, story.scene.players[0].burned), (1, 2));
}

#[test]
fn a_new_drone_dashes_on_a_fresh_press_and_not_on_fire_held_through_its_death() {
    let dashes = |play: Play| play.run(100).ticks_of(|event| matches!(event, Event::Dash { .. }));
    assert_eq!(dashes(haunted(HALL).tap(Fire, 17, 0)), [17]);
    assert_eq!(dashes(haunted(HALL).tap(Fire, 5, 60).tap(Fire, 70, 0)), [70]);
}

#[test]
fn a_dash_stuns_for_twenty_ticks_and_empties_the_queue() {
    let ambush = || haunted("1_.2....\n3.....|*").tap(Fire, 50, 0).seat(1);
    let stunned = ambush().run(80).ticks_of(|event| matches!(event, Event::Stunned { seat: 1, by: 0 }))[0];
    let steps = |play: Play| play.run(120).ticks_of(|event| matches!(event, Event::Step { seat: 1, .. }));
    assert_eq!(steps(ambush().hold(Right, stunned + 1))[0], stunned + 20);
    assert_eq!(steps(ambush().tap(Left, stunned - 3, 0).tap(Down, stunned - 2, 0)), [stunned - 3]);
}

#[test]
fn a_stunned_marine_is_then_immune_for_120_ticks() {
    let stuns = |again| {
        let ambush = haunted("1_.2#\n3.###\n..|.*").tap(Fire, 50, 0).tap(Fire, again, 0);
        ambush.run(300).ticks_of(|event| matches!(event, Event::Stunned { .. }))
    };
    let first = stuns(999)[0];
    assert_eq!(stuns(first + 139), [first, first + 140]);
    assert_eq!(stuns(first + 120), [first]);
}

fn beacons(play: Play, ticks: u32) -> Vec<Option<WorldPos>> {
    let mut beacons = Vec::new();
    play.watch(ticks, |scene| {
        beacons.push(if let Body::Drone(drone) = scene.players[0].body { drone.beacon } else { None })
    });
    beacons
}

#[test]
fn a_beacon_blends_to_the_finger_in_half_a_second_and_the_drone_follows() {
    let play = || haunted(HALL).input(20, Input::Beacon(Beacon::Tile { x: 11, y: 0 }));
    let (beacons, goal) = (beacons(play(), 60), TilePos::new(11, 0).centre());
    assert_eq!(
        [beacons[20], beacons[35], beacons[50]],
        [TilePos::new(1, 0).centre(), TilePos::new(6, 0).centre(), goal].map(Some)
    );
    assert_ne!(beacons[49], Some(goal));
    assert_eq!(play().run(200).drone(0).at, goal);
}

#[test]
fn a_moving_finger_is_caught_up_with_and_the_beacon_glides_on_after_it_lifts() {
    let touch = |x| Input::Beacon(Beacon::Touch { x, y: 0 });
    let dragged = (20..60).fold(haunted(HALL), |play, tick| play.input(tick, touch(tick as u16 * 10)));
    let lifted = dragged
        .input(60, Input::Beacon(Beacon::Lift))
        .input(70, touch(0))
        .input(80, Input::Beacon(Beacon::Lift));
    let xs: Vec<_> = beacons(lifted, 101).into_iter().map(|beacon| beacon.map_or(0, |at| at.x)).collect();
    assert_eq!([xs[50], xs[59]], [500, 590].map(|part| part * (12 * TILE - 1) / 1000));
    assert_eq!(xs[70], xs[59]);
    assert!(xs[79] < xs[70] && xs[99] > 0 && xs[100] == 0);
}

#[test]
fn the_shortest_tap_sends_a_drone_all_the_way() {
    for length in [0, 4] {
        let tap = haunted(HALL).input(20, Input::Beacon(Beacon::Touch { x: 900, y: 500 }));
        let at = tap.input(20 + length, Input::Beacon(Beacon::Lift)).run(200).drone(0).at;
        assert_eq!(at.x, 900 * (12 * TILE - 1) / 1000, "{length} ticks");
    }
}
