//! Crawlers, chargers and pods.

use super::*;
use crate::scene::CreatureKind::{Charger, Crawler, Pod};
use crate::scene::{Activity, Attacker, Creature, CreatureKind};

impl Play {
    /// With a creature that acts on the first tick.
    fn facing(self, kind: CreatureKind, x: i32, y: i32) -> Self {
        let creature = Creature::new(kind, TilePos::new(x, y), Direction::Left, Activity::Waiting, 0);
        self.arranged(move |scene| scene.creatures.push(creature))
    }
}

/// A map with some KREEP shut away below it, so that the round goes on.
fn pen(rows: &[&str]) -> Play {
    on(&format!("{}\n-\n*", rows.join("\n"))).quiet()
}

fn slain(story: &Story) -> Vec<(CreatureKind, Option<Seat>)> {
    let slain =
        story.pick(|event| if let Event::Slain { kind, by, .. } = *event { Some((kind, by)) } else { None });
    slain.into_iter().map(|(_, slain)| slain).collect()
}

fn hatches(play: Play, ticks: u32) -> Vec<(u32, u32, CreatureKind)> {
    let mut hatches = Vec::new();
    play.watch(ticks, |scene| {
        for event in &scene.events {
            if let Event::Hatch { kind, .. } = *event {
                hatches.push((scene.round, scene.tick, kind));
            }
        }
    });
    hatches
}

fn hatchery() -> Play {
    on("1.......\n......N.\n2.......").tuned(|plan| plan.rules.kreep.nest_rate = 0)
}

#[test]
fn crawlers_hatch_in_twos_and_threes_once_the_safe_start_is_over() {
    let brood = |seed| hatches(hatchery().tuned(|plan| plan.seed = seed), 301);
    let sizes: BTreeSet<usize> = (0..12).map(|seed| brood(seed).len()).collect();
    assert_eq!(sizes, [2, 3].into());
    assert!(brood(0).iter().all(|&hatch| hatch == (1, 300, Crawler)));
}

#[test]
fn chargers_come_from_the_second_round_and_pods_from_the_third() {
    let all: Vec<_> =
        (0..6).flat_map(|seed| hatches(hatchery().tuned(|plan| plan.seed = seed), 3000)).collect();
    let first_round =
        |wanted| all.iter().filter(|&&(.., kind)| kind == wanted).map(|&(round, ..)| round).min();
    assert_eq!([Crawler, Charger, Pod].map(first_round), [Some(1), Some(2), Some(3)]);
}

#[test]
fn none_hatches_with_creatures_switched_off_or_with_no_way_to_a_marine() {
    assert_eq!(hatches(hatchery().tuned(|plan| plan.rules.creatures = false), 1000), []);
    assert_eq!(hatches(on("1._..N.").tuned(|plan| plan.rules.kreep.nest_rate = 0), 1000), []);
}

#[test]
fn a_crawler_walks_a_tile_in_16_ticks_round_walls_and_dies_of_its_bite() {
    let death = |rows| pen(rows).facing(Crawler, 3, 0).run(200);
    let story = death(&["1...", "...."]);
    assert_eq!(
        (story.deaths(), story.attackers()),
        (vec![(40, (0, Cause::Kreep, None))], vec![Attacker::Creature(Crawler)])
    );
    assert_eq!(slain(&story), [(Crawler, None)]);
    assert_eq!(death(&["1.#.", "...."]).deaths()[0].0, 40 + 2 * 16);
}

#[test]
fn a_crawler_can_be_shot_on_the_tick_of_its_bite_and_no_later() {
    let story = |tick| pen(&["1..."]).facing(Crawler, 3, 0).tap(Fire, tick, 0).run(60);
    assert_eq!((slain(&story(40)), story(40).scene.players[0].burned), (vec![(Crawler, Some(0))], 1));
    assert_eq!((story(40).dead(), story(41).dead()), (vec![], vec![0]));
}

#[test]
fn a_marine_outruns_a_crawler_and_can_leap_over_it() {
    assert_eq!(pen(&[".1.........."]).facing(Crawler, 0, 0).hold(Right, 0).run(120).dead(), NOBODY);
    assert_eq!(
        pen(&["1....."]).facing(Crawler, 3, 0).tap(Leap, 34, 0).hold(Right, 35).run(70).dead(),
        NOBODY
    );
}

#[test]
fn a_hatching_creature_is_harmless_for_40_ticks() {
    let hatching = |scene: &mut Scene| {
        (scene.creatures[0].activity, scene.creatures[0].lasts) = (Activity::Hatching, 40)
    };
    assert_eq!(
        pen(&["1."]).facing(Crawler, 1, 0).arranged(hatching).tap(Right, 0, 0).run(60).deaths()[0].0,
        39
    );
}

#[test]
fn a_drone_can_dash_a_crawler() {
    let story = pen(&["1_.........2"]).facing(Crawler, 2, 0).tap(Right, 0, 0).tap(Fire, 20, 0).run(60);
    assert_eq!(slain(&story), [(Crawler, Some(0))]);
}

const ALLEY: [&str; 2] = ["..1....", "......."];

#[test]
fn a_charger_rears_for_30_ticks_and_then_runs_a_marine_down() {
    let story = pen(&ALLEY).facing(Charger, 6, 0).run(100);
    assert_eq!(story.ticks_of(|event| matches!(event, Event::Reared { .. } | Event::Rushed { .. })), [0, 30]);
    assert_eq!((story.deaths()[0].0, story.attackers()), (43, vec![Attacker::Creature(Charger)]));
}

#[test]
fn a_sidestep_begun_as_the_horns_arrive_is_the_last_in_time() {
    let dead = |from, tick| pen(&ALLEY).facing(Charger, from, 0).tap(Down, tick, 3).run(100).dead();
    assert_eq!((dead(6, 43), dead(6, 44)), (vec![], vec![0]));
    assert_eq!((dead(3, 31), dead(3, 32)), (vec![], vec![0]), "from the next tile");
}

#[test]
fn a_charger_is_armoured_in_front_and_lies_dazed_with_its_back_turned() {
    let head_on = pen(&ALLEY).facing(Charger, 6, 0).hold(Fire, 0).run(100);
    assert_eq!((slain(&head_on), head_on.dead()), (vec![], vec![0]));
    assert!(!head_on.ticks_of(|event| matches!(event, Event::Glanced { .. })).is_empty());

    let sidestep = pen(&["...1...", "......."]).facing(Charger, 6, 0).tap(Down, 20, 3).tap(Up, 60, 3);
    let story = sidestep.tap(Left, 80, 3).tap(Fire, 95, 0).run(110);
    assert_eq!((slain(&story), story.dead()), (vec![(Charger, Some(0))], vec![]));
}

#[test]
fn a_charger_that_is_not_rushing_blocks_the_way_and_does_no_harm() {
    let dazed =
        |scene: &mut Scene| (scene.creatures[0].activity, scene.creatures[0].lasts) = (Activity::Dazed, 100);
    let story = pen(&["1..."]).facing(Charger, 2, 0).arranged(dazed).hold(Right, 0).run(90);
    assert_eq!((story.path(), story.dead()), ("R".into(), vec![]));
}

#[test]
fn a_charger_can_be_lured_into_a_pit_a_barrel_or_a_rival_and_nobody_is_marked() {
    let lure = |row| pen(&[row, "......."]).facing(Charger, 6, 0).tap(Down, 20, 3).run(90);
    let stories = ["_...1..", "o...1..", "2...1..", "2o..1.."].map(lure);
    assert_eq!(slain(&stories[0]), [(Charger, None)]);
    assert_eq!(slain(&stories[1]), [(Charger, Some(0))]);
    assert_eq!(stories[2].deaths()[0].1, (1, Cause::Kreep, None));
    assert_eq!(stories[3].deaths()[0].1, (1, Cause::Blast, None));
    for story in stories {
        assert_eq!(story.ticks_of(|event| *event == Event::Lured { seat: 0 }).len(), 1);
        assert!(!story.scene.players[0].marked);
    }
}

#[test]
fn a_rush_ends_where_it_was_shown_to_even_if_the_way_has_opened() {
    // Seat 2 shoots away the crate that they were sheltering behind.
    let play = pen(&["2.x.1..", "......."]).facing(Charger, 6, 0).tap(Down, 3, 3);
    assert_eq!(play.seat(1).tap(Fire, 5, 0).run(100).dead(), NOBODY);
}

#[test]
fn a_pod_crosses_pits_and_grilles_and_buds_round_a_marine_who_stays() {
    let play = || pen(&["1._|.", ".####", "."]).facing(Pod, 4, 0);
    let story = play().run(200);
    assert_eq!(story.ticks_of(|event| matches!(event, Event::Swelled { .. })), [60]);
    assert_eq!((story.deaths()[0].0, story.attackers()), (115, vec![Attacker::Creature(Pod)]));
    assert_eq!(
        (play().tap(Down, 115, 3).run(140).dead(), play().tap(Down, 116, 3).run(140).dead()),
        (vec![], vec![0])
    );
}

#[test]
fn a_pod_buds_where_it_is_shot_and_over_a_pit_leaves_nothing() {
    let buds = |rows| {
        let story = pen(rows).facing(Pod, 5, 1).tap(Fire, 0, 0).run(20);
        assert_eq!(slain(&story), [(Pod, Some(0))]);
        story.ticks_of(|event| matches!(event, Event::Budded { .. })).len()
    };
    assert_eq!([buds(&[".......", "1......", "......."]), buds(&["...____", "1..____", "...____"])], [5, 0]);
}

#[test]
fn a_pod_never_buds_where_no_marine_could_go() {
    let story = pen(&["1..|..", "..#..."]).facing(Pod, 5, 0).tap(Fire, 0, 0).run(20);
    assert_eq!(
        (slain(&story).len(), story.ticks_of(|event| matches!(event, Event::Budded { .. }))),
        (1, vec![])
    );
}

#[test]
fn a_purge_takes_the_creatures_with_it() {
    let story = on("1.*\n...\n...").quiet().facing(Crawler, 2, 2).tap(Fire, 0, 0).run(5);
    assert_eq!((story.endings()[0].1.0, story.scene.creatures), (Outcome::Purged, vec![]));
}

#[test]
fn the_last_marine_draws_a_swarm_at_once() {
    let hall = format!("1_{0}\n2.{0}\n..{0}N.\n..{0}..", ".".repeat(30));
    let broods =
        |play: Play| hatches(play, 600).into_iter().map(|(_, tick, _)| tick).collect::<BTreeSet<_>>();
    let play = || on(&hall).tuned(|plan| plan.rules.kreep.nest_rate = 0);
    assert_eq!(broods(play()).len(), 1);
    let swarm = broods(play().tap(Right, 340, 0));
    assert!(swarm.is_superset(&[300, 356, 380].into()) && swarm.len() >= 8, "{swarm:?}");
}

#[test]
fn with_no_nest_left_the_cells_hatch_for_the_last_stand_alone() {
    let play = || on("1_.....\n2....*.").quiet().tuned(|plan| plan.rules.creatures = true);
    assert_eq!(hatches(play(), 100), []);
    assert_eq!(hatches(play().tap(Right, 0, 0), 100)[0], (1, 16, Crawler));
}
