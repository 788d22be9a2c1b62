//! Awards come from what really happened.

use super::*;
use crate::game::Tally;

fn awards(play: Play, ticks: u32) -> Vec<(Seat, &'static str, String)> {
    let mut tally = Tally::default();
    play.watch(ticks, |scene| tally.observe(scene));
    tally.awards().into_iter().map(|award| (award.seat, award.title, award.reason)).collect()
}

#[test]
fn a_traitor_and_the_one_who_stopped_them_are_both_remembered() {
    let play = on("1.2.34\n......\n5...|*").quiet().tap(Fire, 40, 0).seat(1).tap(Fire, 0, 20);
    assert_eq!(
        awards(play, 60),
        [
            (0, "Sheriff", "brought down a traitor".into()),
            (1, "Backstabber", "killed 2 innocent crewmates".into())
        ]
    );
}

#[test]
fn mishaps_are_told_by_their_cause() {
    let play = on("1o..\n....\n2_|*").quiet().tap(Fire, 40, 0).seat(1).tap(Right, 0, 0);
    let titles: Vec<_> = awards(play, 45).into_iter().map(|(seat, title, _)| (seat, title)).collect();
    assert_eq!(titles, [(0, "So Close"), (1, "Mind the Gap"), (0, "Own Goal")]);
}

#[test]
fn nobody_wins_an_award_for_nothing_or_for_a_tie() {
    assert_eq!(awards(on("1_\n2_").tap(Right, 0, 0).seat(1).tap(Right, 0, 0), 30), []);
}

#[test]
fn a_player_who_waits_for_a_clone_is_no_drone() {
    // Seat 1's slow bolt is still flying when they walk into a pit.
    let play = on("1....2\n_.....\n-\n*").quiet().with(Mutator::Clones).with(Mutator::SlowShots);
    let titles: Vec<_> =
        awards(play.tap(Fire, 0, 0).tap(Down, 20, 3), 70).into_iter().map(|(_, title, _)| title).collect();
    assert_eq!(titles, ["Mind the Gap"]);
}

#[test]
fn dodging_lashes_and_failing_to_are_both_remembered() {
    let lashing = |plan: &mut Plan| (plan.rules.fight.lash_bolts, plan.rules.kreep.nest_hits) = (1, 100);
    let play = on(".......\n2.1...N").quiet().with(Mutator::Clones).with(Mutator::Truce).tuned(lashing);
    // A shot from the lane, a step out of it, and a step back to face the nest again.
    let dodging = (0..12).map(|turn| turn * 120).fold(play, |play, at| {
        play.tap(Fire, at, 0).tap(Up, at + 20, 3).tap(Left, at + 35, 3).tap(Down, at + 70, 3).tap(
            Right,
            at + 85,
            3,
        )
    });
    let earned = awards(dodging, 1440);
    assert!(earned.contains(&(0, "Light Feet", "dodged 12 lashes".into())), "{earned:?}");
    assert!(earned.iter().any(|(seat, title, _)| (*seat, *title) == (1, "Slow Learner")), "{earned:?}");
}
