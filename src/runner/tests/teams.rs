//! Teams: who can be harmed, what is shared, and who delivers.

use super::*;
use crate::scene::Team::{self, A, B, C};

fn between(teams: &[Team], map: &str) -> Play {
    on(map).quiet().tuned(|plan| plan.teams = teams.to_vec())
}

#[test]
fn a_bolt_passes_through_a_teammate_and_marks_the_whole_team() {
    let story = between(&[A, A, B, B], "1.2.3\n....#\n4...*").tap(Fire, 0, 0).run(30);
    assert_eq!(story.dead(), [2]);
    assert!(story.scene.players.iter().map(|player| player.marked).eq([true, true, false, false]));
}

#[test]
fn a_blast_spares_a_teammate() {
    assert_eq!(between(&[A, A, B], "1..o2\n...3.\n-----\n....*").tap(Fire, 0, 0).run(40).dead(), [2]);
}

#[test]
fn a_purge_pays_teammates_alike_and_a_marked_team_nothing() {
    let clean = between(&[A, B, A, B], "1..*\n2.3.\n4...").tap(Fire, 0, 0).run(20);
    assert_eq!(clean.endings()[0].1, (Outcome::Purged, vec![4, 2, 4, 2]));
    let marked =
        between(&[A, A, B, B], "1...*\n2.3..\n4....").tap(Fire, 20, 0).seat(1).tap(Fire, 0, 0).run(40);
    assert_eq!(marked.endings()[0].1, (Outcome::Purged, vec![0, 0, 2, 2]));
}

#[test]
fn burns_count_by_the_head() {
    let burned =
        |scene: &mut Scene| scene.players.iter_mut().zip([6, 5, 5]).for_each(|(player, n)| player.burned = n);
    let story = between(&[A, B, B], "1..*\n2.3.").arranged(burned).tap(Fire, 0, 0).run(20);
    assert_eq!(story.endings()[0].1, (Outcome::Purged, vec![4, 2, 2]));
}

#[test]
fn the_last_team_delivers_while_any_of_it_lives() {
    for faller in [0, 1] {
        let play = between(&[A, A, B], "_1.3\n_2..\n----\n...*").hold(Right, 0).input(1, Input::ReleaseAll);
        let story = play.tap(Fire, 20, 0).seat(faller).tap(Left, 100, 20).run(600);
        assert_eq!(story.dead(), [2, faller]);
        assert_eq!(story.endings(), [(story.deaths()[0].0 + 480, (Outcome::Delivered, vec![5, 5, 0]))]);
    }
}

#[test]
fn nobody_delivers_while_two_teams_live() {
    let story = between(&[A, B, C], "1.2\n3..\n---\n..*").tap(Fire, 0, 0).run(600);
    assert_eq!((story.dead(), story.scene.extraction, story.endings()), (vec![1], None, vec![]));
}

#[test]
fn level_teammates_are_no_tie() {
    let story = between(&[B, A, A], "3..*\n####\n1.2.").tuned(|plan| plan.rules.credits.to_win = 4);
    let ends = story.seat(2).hold(Fire, 0).run(100).pick(|event| match event {
        Event::MatchEnd { winner, credits, .. } => Some((*winner, credits.clone())),
        _ => None,
    });
    assert_eq!(ends[0].1, (Some(1), vec![2, 4, 4]));
}
