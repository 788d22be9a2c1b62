//! How the KREEP grows and consumes.

use super::*;

/// Two nests in the middle of a wide floor, with the spawns far off to the left.
fn garden(seats: usize) -> Play {
    let mut rows = vec![".".repeat(60); 21];
    rows[10].replace_range(40..42, "NN");
    for seat in 1..=seats {
        rows[6 + seat].replace_range(0..1, &seat.to_string());
    }
    on(&rows.join("\n")).tuned(|plan| plan.rules.creatures = false)
}

fn buds(play: Play, ticks: u32) -> Vec<TilePos> {
    let budded =
        play.run(ticks).pick(|event| if let Event::Budded { at } = *event { Some(at) } else { None });
    budded.into_iter().map(|(_, at)| at).collect()
}

#[test]
fn it_buds_at_once_under_a_marine_beside_it_and_consumes_after_36_ticks() {
    assert_eq!(on("1*").quiet().run(60).deaths(), [(36, (0, Cause::Kreep, None))]);
    assert_eq!(on("..1*").quiet().hold(Left, 36).run(60).dead(), NOBODY);
}

#[test]
fn a_bud_can_be_shot() {
    let story = on("..1*").quiet().tap(Left, 2, 0).tap(Right, 16, 0).tap(Fire, 17, 0).run(60);
    assert_eq!((story.content(2, 0), story.content(3, 0)), (TileContent::Nothing, TileContent::Cell));
}

#[test]
fn a_nest_takes_seven_hits() {
    let story = on("1..N").quiet().hold(Fire, 0).run(6 * 18 + 8);
    assert_eq!((story.shots().len(), story.endings().len()), (7, 1));
}

#[test]
fn a_nest_takes_fourteen_hits_from_a_crew_of_four() {
    let story = on("1..N\n2###\n3###\n4###").quiet().hold(Fire, 0).run(13 * 18 + 8);
    assert_eq!((story.shots().len(), story.endings().len()), (14, 1));
}

#[test]
fn growth_follows_the_formula() {
    // With cells adding nothing: 2.15 x 2 nests x (6 s + 6 s x 6 s / 90 s) = 27.5 buds for a crew of four.
    let count =
        |seats| buds(garden(seats).tuned(|plan| plan.rules.kreep.cells_per_bud = 1_000_000), 360).len();
    assert_eq!([count(2), count(4), count(8)], [9, 27, 37]);
    assert!(buds(garden(4), 360).len() > count(4));
}

#[test]
fn difficulty_scales_growth() {
    use crate::game::Difficulty::{Easy, Hard, Normal};
    let counts = [Easy, Normal, Hard]
        .map(|level| buds(garden(4).tuned(|plan| plan.rules.difficulty = level), 600).len());
    assert!(counts[0] < counts[1] && counts[1] < counts[2], "{counts:?}");
}

#[test]
fn it_leans_toward_marines() {
    let buds = buds(garden(4), 1500);
    let toward = buds.iter().filter(|bud| bud.x <= 40).count();
    assert!(toward * 10 > buds.len() * 6, "{toward} of {}", buds.len());
}

#[test]
fn growth_slows_while_marines_are_not_fighting() {
    let steady =
        |plan: &mut Plan| (plan.rules.kreep.cells_per_bud, plan.rules.kreep.doubling) = (1_000_000, 108_000);
    let [fresh, idle] = [360, 720].map(|ticks| buds(garden(4).tuned(steady), ticks).len());
    // 4.3 buds a second for 6 s, and then 22% of that.
    assert_eq!((fresh, idle - fresh), (25, 6));
}

#[test]
fn it_does_not_creep_up_on_a_marine_during_the_safe_start() {
    assert!(on("1..N").tuned(|plan| plan.rules.creatures = false).run(900).deaths()[0].0 > 300);
    let by_way_of_a_friend = on("12N").tuned(|plan| plan.rules.creatures = false).run(900).deaths()[0].0;
    assert!(by_way_of_a_friend > 300);
}

#[test]
fn the_last_hit_on_a_nest_counts_as_25_burns() {
    assert_eq!(on("1..N").quiet().hold(Fire, 0).run(6 * 18 + 8).scene.players[0].burned, 6 + 25);
}
