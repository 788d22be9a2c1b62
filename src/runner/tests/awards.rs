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
