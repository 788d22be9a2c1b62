//! Each mutator's effect, beside the same play without it.

use super::*;
use crate::game::mutators::{PRESETS, made_pointless_by, random_three};
use crate::scene::Mutators;

/// What `measure` finds without the mutator, and with it.
fn compare<T>(play: Play, mutator: Mutator, ticks: u32, measure: impl Fn(Story) -> T) -> (T, T) {
    (measure(play.clone().run(ticks)), measure(play.with(mutator).run(ticks)))
}

#[test]
fn shield_survives_one_bolt_blast_or_bud() {
    let first_death = |story: Story| story.deaths().first().map(|&(tick, _)| tick);
    assert_eq!(
        compare(on("1.2").quiet().hold(Fire, 0), Mutator::Shield, 60, first_death),
        (Some(4), Some(22))
    );
    assert_eq!(compare(on("1o\n.o").tap(Fire, 0, 0), Mutator::Shield, 60, first_death), (Some(1), None));
    assert_eq!(compare(on("1*").quiet(), Mutator::Shield, 90, first_death), (Some(36), Some(72)));
}

#[test]
fn adrenaline_speeds_the_gun_of_whoever_burns() {
    let shots =
        compare(on("1..N").quiet().hold(Fire, 0), Mutator::Adrenaline, 40, |story| story.shot_ticks());
    assert_eq!(shots, (vec![0, 18, 36], vec![0, 18, 28, 38]));
}

#[test]
fn chaos_makes_cells_crawl() {
    let after =
        compare(on("1.........*").quiet(), Mutator::Chaos, 700, |s| (s.content(10, 0), s.scene.kreep));
    assert_eq!(after, ((TileContent::Cell, 1), (TileContent::Nothing, 1)));
}

#[test]
fn slow_shots_fly_a_tile_a_step() {
    let death = |map| on(map).quiet().with(Mutator::SlowShots).tap(Fire, 0, 0).run(90).deaths()[0].0;
    assert_eq!(death("1...2") - death("1..2"), 12);
}

#[test]
fn volatile_crates_explode_and_chain() {
    assert_eq!(
        compare(on("1..xx2").quiet().tap(Fire, 0, 0), Mutator::Volatile, 40, |story| story.dead()),
        (vec![], vec![1])
    );
}

#[test]
fn ricochet_bounces_once_and_spares_the_owner() {
    let play = on("2.1..#").quiet().tap(Fire, 0, 0);
    assert_eq!(compare(play, Mutator::Ricochet, 60, |story| story.dead()), (vec![], vec![1]));
    assert_eq!(on("#1..#").with(Mutator::Ricochet).tap(Fire, 0, 0).run(30).scene.bolts, []);
}

#[test]
fn a_ricochet_is_stopped_by_a_door_that_has_shut_where_it_was_fired() {
    let play = on("1+..........#\n..###########\n..###########\n2.###########\n3.#########.#");
    let play = play.quiet().with(Mutator::Ricochet).with(Mutator::SlowShots);
    let mut leftmost = i32::MAX;
    play.tap(Right, 0, 0).tap(Fire, 13, 0).tap(Down, 20, 20).watch(400, |scene| {
        leftmost = scene.bolts.iter().fold(leftmost, |least, bolt| least.min(bolt.at.tile().x));
    });
    assert_eq!(leftmost, 1);
}

#[test]
fn piercing_burns_through_cells_and_stops_at_a_nest() {
    let play = on("1..***N*").quiet().tap(Fire, 0, 0);
    assert_eq!(compare(play, Mutator::Piercing, 60, |story| story.scene.kreep), (4, 2));
}

#[test]
fn blackout_lights_only_what_is_near_a_marine_or_a_bolt() {
    let lit = |story: Story| [1, 8, 14].map(|x| story.scene.is_lit(TilePos::new(x, 0).centre()));
    let play = on("1..............").tap(Fire, 0, 0);
    assert_eq!(compare(play, Mutator::Blackout, 24, lit), ([true; 3], [true, true, false]));
}

#[test]
fn truce_has_no_friendly_fire_and_no_bounty() {
    let shooting = on("1.2o\n....\n...*").quiet().tap(Fire, 0, 0);
    assert_eq!(compare(shooting, Mutator::Truce, 60, |story| story.dead()), (vec![1], vec![]));
    let last_marine = on("1.|*\n2_..").quiet().seat(1).tap(Right, 0, 0);
    assert_eq!(compare(last_marine, Mutator::Truce, 600, |story| story.endings().len()), (1, 0));
}

#[test]
fn clones_are_out_after_the_third_life() {
    let lives = compare(on("1_.*").quiet().hold(Right, 0), Mutator::Clones, 600, |s| {
        (s.dead().len(), s.endings().len())
    });
    assert_eq!(lives, ((1, 1), (3, 1)));
}

#[test]
fn spores_bud_far_from_the_nest() {
    let budded =
        |story: Story| story.pick(|event| if let Event::Budded { at } = *event { Some(at.x) } else { None });
    let (without, with) = compare(on("1.........N").quiet(), Mutator::Spores, 400, budded);
    assert!(without.is_empty() && with[0].1 <= 2, "{with:?}");
}

#[test]
fn underdog_shields_whoever_trails_by_four() {
    let second_round = |bounty| {
        let play =
            on("1.2\n...\n..*").quiet().tuned(|plan| plan.rules.credits.bounty = bounty).tap(Fire, 0, 0);
        compare(play, Mutator::Underdog, 490, |story| [0, 1].map(|seat| story.marine(seat).shield))
    };
    assert_eq!(second_round(4), ([false, false], [false, true]));
    assert_eq!(second_round(3).1, [false, false]);
}

#[test]
fn scarce_reloads_slowly_after_six_bolts() {
    assert_eq!(
        field().with(Mutator::Scarce).hold(Fire, 0).run(200).shot_ticks(),
        [0, 18, 36, 54, 72, 90, 180, 198]
    );
}

#[test]
fn tail_gun_also_fires_backward() {
    let play = on("2.1.3").quiet().tap(Fire, 0, 0);
    assert_eq!(compare(play, Mutator::TailGun, 30, |story| story.dead()), (vec![2], vec![2, 1]));
}

#[test]
fn no_preset_or_random_three_holds_a_pointless_mutator() {
    use rand::SeedableRng;
    let mut dice = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1);
    let random: Vec<Mutators> = (0..200).map(|_| random_three(&mut dice)).collect();
    assert!(random.iter().all(|set| set.iter().count() == 3));
    for set in PRESETS.iter().map(|preset| preset.mutators.iter().copied().collect()).chain(random) {
        assert!(set.iter().all(|mutator| made_pointless_by(mutator, set).is_none()), "{set:?}");
    }
}
