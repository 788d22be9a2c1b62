//! Supply drops, and what each pickup does.

use strum::VariantArray;

use super::*;
use crate::scene::PickupKind::{Flamer, Mines, Mortar, Rail, RapidFire, Shield};
use crate::scene::{Pickup, PickupKind};

/// With `kind` under the first marine, who takes it on tick 0. A weapon is ready on tick 18.
fn holding(kind: PickupKind, map: &str) -> Play {
    on(map).quiet().arranged(move |scene| {
        let at = scene.players[0].at().tile();
        scene.pickups.push(Pickup { kind, at, age: 1, lands_at: 0, fades_at: 100 });
    })
}

fn supplied(map: &str) -> Play {
    on(map).quiet().tuned(|plan| plan.rules.pickups = true)
}

fn drops(story: &Story) -> Vec<(u32, (PickupKind, TilePos))> {
    story.pick(|event| if let Event::Drop { kind, at } = *event { Some((kind, at)) } else { None })
}

fn burned(story: &Story) -> Vec<(i32, i32)> {
    let burns =
        story.pick(|event| if let Event::Burned { at, .. } = *event { Some((at.x, at.y)) } else { None });
    burns.into_iter().map(|(_, at)| at).collect::<BTreeSet<_>>().into_iter().collect()
}

const HALL: &str = "
    1...................2
    --------------------#
    *";

#[test]
fn every_twelve_seconds_a_tile_is_marked_and_gets_a_pickup() {
    let story = supplied(HALL).run(1100);
    assert_eq!(story.ticks_of(|event| matches!(event, Event::DropMarked { .. })), [270, 990]);
    assert_eq!(drops(&story).iter().map(|&(tick, _)| tick).collect::<Vec<_>>(), [360, 1080]);
    assert_eq!(story.scene.pickups.len(), 1, "the first has faded");
}

#[test]
fn a_drop_is_fair_and_a_little_nearer_to_whoever_trails() {
    let mean_x = |credits: [u32; 2]| {
        let paid =
            move |scene: &mut Scene| (scene.players[0].credits, scene.players[1].credits) = credits.into();
        let x = |seed| drops(&supplied(HALL).arranged(paid).tuned(|plan| plan.seed = seed).run(361))[0].1.1.x;
        (0..20).map(x).sum::<i32>() / 2
    };
    // In tenths of a tile. The middle is 100.
    let (even, first_trails, second_trails) = (mean_x([0, 0]), mean_x([0, 4]), mean_x([4, 0]));
    assert!(
        (90..=110).contains(&even)
            && (70..95).contains(&first_trails)
            && (106..=130).contains(&second_trails)
    );
}

#[test]
fn every_kind_turns_up() {
    let kinds = |seed| drops(&supplied(HALL).tuned(|plan| plan.seed = seed).run(3300));
    let seen: Vec<_> = (0..12).flat_map(kinds).map(|(_, (kind, _))| kind).collect();
    assert!(PickupKind::VARIANTS.iter().all(|kind| seen.contains(kind)), "{seen:?}");
}

#[test]
fn a_marine_who_waits_on_the_mark_gets_it_once_it_has_landed() {
    let marked = |scene: &mut Scene| (scene.pickups[0].age, scene.pickups[0].lands_at) = (0, 50);
    let story = holding(Shield, HALL).arranged(marked).run(60);
    assert_eq!(story.ticks_of(|event| *event == Event::PickedUp { seat: 0, kind: Shield }), [50]);
    assert!(story.marine(0).shield);
}

#[test]
fn some_crates_hold_one_but_not_in_practice_or_with_pickups_switched_off() {
    let found = |play: Play| {
        (0..8)
            .map(|seed| drops(&play.clone().tuned(|plan| plan.seed = seed).hold(Fire, 0).run(250)).len())
            .sum::<usize>()
    };
    let store = "1.xxxxxxxxxx#\n-\n*";
    assert!((2..30).contains(&found(supplied(store))));
    assert_eq!([found(on(store).quiet()), found(supplied("1.xxxxxxxxxx"))], [0, 0]);
}

#[test]
fn a_flamer_burns_three_lanes_for_three_tiles_and_stops_at_walls() {
    let story = holding(Flamer, "..***\n1.***\n..#**").tap(Fire, 18, 0).run(20);
    assert_eq!(burned(&story), [(2, 0), (2, 1), (3, 0), (3, 1)]);
}

#[test]
fn a_rail_takes_the_whole_lane_and_friends_too() {
    let story = holding(Rail, "1.*x.2.|.*#*\n............").tap(Fire, 18, 0).run(20);
    assert_eq!((burned(&story), story.content(3, 0)), (vec![(2, 0), (9, 0)], TileContent::Nothing));
    assert_eq!(
        (story.deaths(), story.scene.players[0].marked),
        (vec![(18, (1, Cause::Shot, Some(0)))], true)
    );
}

#[test]
fn a_mortar_lobs_over_a_wall_and_gives_45_ticks_to_leave_its_mark() {
    let play = || holding(Mortar, "1.#...2.\n........\n.*...*..").tap(Fire, 18, 0);
    assert_eq!(play().run(70).deaths(), [(63, (1, Cause::Blast, Some(0)))]);
    let dead = |tick| play().seat(1).tap(Right, tick, 3).run(70).dead();
    assert_eq!((dead(58), dead(59)), (vec![], vec![1]));
}

#[test]
fn a_mortar_fired_at_the_edge_of_the_deck_spares_its_gunner() {
    for map in ["1\n-\n*", "1.\n-\n*", "1.#\n-\n*", "1..\n-\n*"] {
        assert_eq!(holding(Mortar, map).tap(Fire, 18, 0).run(100).dead(), NOBODY, "{map}");
    }
}

#[test]
fn a_mine_slides_up_to_the_kreep_and_blasts_it() {
    let story = holding(Mines, "....**\n1...**\n....**").tap(Fire, 18, 0).run(100);
    assert_eq!(story.ticks_of(|event| *event == Event::Blast { by: 0, at: TilePos::new(3, 1) }), [84]);
    assert_eq!(burned(&story), [(4, 0), (4, 1), (4, 2)]);
}

#[test]
fn a_rival_trips_a_mine_and_has_36_ticks_to_get_clear_and_its_owner_does_not() {
    let map = "1....2.\n-\n*";
    let dead = |tick| holding(Mines, map).tap(Fire, 18, 0).seat(1).tap(Right, tick, 3).run(100).dead();
    assert_eq!((dead(79), dead(80)), (vec![], vec![1]));
    let owner = holding(Mines, "1......\n-\n*").tap(Fire, 18, 0).hold(Right, 60).run(200);
    assert_eq!((owner.dead(), owner.scene.mines.len()), (vec![], 1));
}

#[test]
fn a_weapon_lasts_a_few_shots_and_then_the_gun_is_back() {
    for (kind, shots) in [(Flamer, 6), (Rail, 4), (Mortar, 4), (Mines, 4)] {
        let mut first_bolt = None;
        let story = holding(kind, "1.........\n-\n*").hold(Fire, 0).watch(200, |scene| {
            first_bolt = first_bolt.or(scene.bolts.first().map(|_| scene.tick));
        });
        assert_eq!(first_bolt, Some(story.shot_ticks()[shots]), "{kind}");
    }
}

#[test]
fn rapid_fire_doubles_the_gun_for_eight_seconds_and_needs_no_reload() {
    let shots = holding(RapidFire, "1.....\n-\n*").with(Mutator::Scarce).hold(Fire, 0).run(510).shot_ticks();
    assert_eq!((&shots[..3], &shots[shots.len() - 3..]), (&[0, 9, 18][..], &[477, 486, 504][..]));
}

#[test]
fn under_a_truce_no_weapon_hurts_a_friend() {
    for (kind, map) in [(Flamer, "1.2"), (Rail, "1.2"), (Mortar, "1....2"), (Mines, "1...2")] {
        let play = || holding(kind, &format!("{map}\n-\n*")).tap(Fire, 18, 0);
        assert_eq!(
            (play().run(100).dead(), play().with(Mutator::Truce).run(100).dead()),
            (vec![1], vec![]),
            "{kind}"
        );
    }
}
