//! Grilles, doors, teleporters and conveyors.

use super::*;

#[test]
fn a_grille_stops_marines_and_the_kreep_but_not_bolts() {
    let story = on("1|.N").hold(Right, 0).run(3000);
    assert_eq!((story.path().as_str(), story.dead(), story.scene.kreep), ("", vec![], 2));
    assert_eq!(on("1|.*").tap(Fire, 0, 0).run(20).endings()[0].1.0, Outcome::Purged);
}

#[test]
fn a_door_opens_in_time_for_a_running_marine_and_shuts_behind() {
    let story = on("1.+....").hold(Right, 0).watch(80, |scene| {
        let in_the_doorway = scene.players[0].at().tile() == TilePos::new(2, 0);
        assert!(!in_the_doorway || scene.doors[0].gap == crate::scene::Door::OPEN);
    });
    assert_eq!(story.steps(), on("1......").hold(Right, 0).run(80).steps());
    assert_eq!(story.scene.doors[0].gap, 0);
}

#[test]
fn a_shut_door_stops_bolts() {
    assert_eq!(on("1.+.x").tap(Fire, 20, 0).run(60).content(4, 0), TileContent::Crate);
    assert_eq!(on(".1+.x").tap(Fire, 20, 0).run(60).content(4, 0), TileContent::Nothing);
}

#[test]
fn the_kreep_forces_a_door_slowly() {
    let ripening = |map| {
        let story = on(map).run(400);
        let first = |is: fn(&Event) -> bool| story.ticks_of(is)[0];
        first(|event| matches!(event, Event::Ripened { .. }))
            - first(|event| matches!(event, Event::Budded { .. }))
    };
    assert_eq!(ripening("1.......N"), 36);
    assert_eq!(ripening("1......+N"), 144);
}

#[test]
fn a_teleporter_puts_a_marine_on_its_pair_without_breaking_stride() {
    let story = on("1A#A..").hold(Right, 0).run(13);
    assert!(
        story
            .events
            .contains(&(12, Event::Teleport { seat: 0, from: TilePos::new(1, 0), to: TilePos::new(3, 0) }))
    );
    assert_eq!(story.marine(0).tile, TilePos::new(4, 0));
}

#[test]
fn an_occupied_exit_blocks_its_teleporter() {
    // The second marine comes out beside the first, and stands there.
    let story = on("1A#A2").hold(Right, 30).seat(1).tap(Left, 0, 0).run(60);
    assert_eq!((story.path().as_str(), story.marine(1).tile), ("", TilePos::new(1, 0)));
    let both_at_once = on("1A#A2").tap(Right, 0, 0).seat(1).tap(Left, 0, 0).run(30);
    assert_eq!(both_at_once.ticks_of(|event| matches!(event, Event::Teleport { .. })), [12]);
}

#[test]
fn the_kreep_never_comes_through_a_teleporter() {
    assert_eq!(on("1.A#A.N").run(3000).content(2, 0), TileContent::Nothing);
}

#[test]
fn a_conveyor_moves_whoever_stands_still_and_leaves_their_aim() {
    let story = on("1v.\n.v.\n...").tap(Right, 0, 0).run(60);
    assert_eq!((story.marine(0).tile, story.marine(0).facing), (TilePos::new(1, 2), Direction::Right));
    assert_eq!(on("1v.\n.v.\n...").hold(Right, 0).run(60).path(), "RR");
}
