//! The three endings, marks, credits and the match.

use super::*;

const CREW: &str = "
    1..*
    2..3";

fn winner(story: &Story) -> Vec<(Option<Seat>, Vec<u32>)> {
    let ends = story.pick(|event| match event {
        Event::MatchEnd { winner, credits, .. } => Some((*winner, credits.clone())),
        _ => None,
    });
    ends.into_iter().map(|(_, end)| end).collect()
}

#[test]
fn a_purge_pays_everyone_and_the_top_burner_more() {
    assert_eq!(
        on("1..*\n2.3.").quiet().tap(Fire, 0, 0).run(8).endings()[0].1,
        (Outcome::Purged, vec![4, 2, 2])
    );
}

#[test]
fn a_purge_pays_the_dead_but_not_the_marked() {
    let story = on("1...*\n2.3..").quiet().tap(Fire, 20, 0).seat(1).tap(Fire, 0, 0).run(40);
    assert_eq!(story.endings()[0].1, (Outcome::Purged, vec![4, 0, 2]));
}

#[test]
fn killing_a_marked_marine_leaves_no_mark() {
    let story = on("1.2.3\n....#\n4...*").quiet().tap(Fire, 20, 0).seat(1).tap(Fire, 0, 0).run(40);
    assert_eq!(story.dead(), [2, 1]);
    assert_eq!(
        story.scene.players.iter().map(|player| player.marked).collect::<Vec<_>>(),
        [false, true, false, false]
    );
}

#[test]
fn the_last_marine_delivers_after_eight_seconds() {
    let story = on("1.2\n...\n..*").quiet().tap(Fire, 0, 0).run(500);
    assert_eq!(story.endings(), [(story.deaths()[0].0 + 480, (Outcome::Delivered, vec![5, 0]))]);
}

#[test]
fn a_purge_beats_any_other_ending_on_the_same_tick() {
    let story = on("1o*").quiet().tap(Fire, 0, 0).run(2);
    assert_eq!((story.dead(), story.endings()[0].1.0), (vec![0], Outcome::Purged));
}

#[test]
fn a_round_is_overrun_when_all_are_dead_or_after_150_seconds() {
    assert_eq!(on("1*2").run(37).endings(), [(36, (Outcome::Overrun, vec![0, 0]))]);
    assert_eq!(on("12|*").quiet().run(9001).endings(), [(9000, (Outcome::Overrun, vec![0, 0]))]);
}

#[test]
fn the_match_goes_to_the_first_with_twelve_and_an_outright_lead() {
    let slower = on("1..*\n####\n2..*").quiet().hold(Fire, 0).seat(1);
    let story = [4, 24, 44].into_iter().fold(slower, |play, tick| play.tap(Fire, tick, 0)).run(2000);
    assert_eq!(winner(&story), [(Some(0), vec![12, 6])]);
}

#[test]
fn a_tie_plays_on_and_is_a_draw_after_twenty_rounds() {
    let level_pay = |plan: &mut Plan| plan.rules.credits.top_burner = 0;
    let story = on("1..*\n####\n2..*").quiet().tuned(level_pay).hold(Fire, 0).seat(1).hold(Fire, 0).run(2000);
    assert_eq!(winner(&story), [(None, vec![40, 40])]);
}

#[test]
fn survival_runs_until_the_first_overrun_and_offers_no_bounty() {
    let story = on("1.*").quiet().tap(Fire, 0, 20).tap(Right, 40, 0).run(2000);
    let outcomes: Vec<_> = story.endings().into_iter().map(|(_, (outcome, _))| outcome).collect();
    assert!(outcomes.len() > 3 && outcomes.iter().rev().skip(1).all(|&outcome| outcome == Outcome::Purged));
    assert_eq!((outcomes.last(), winner(&story)[0].0), (Some(&Outcome::Overrun), None));
}

#[test]
fn later_rounds_change_arena_and_shuffle_the_spawns() {
    let mut rounds = Vec::new();
    let more_arenas =
        |plan: &mut Plan| plan.levels.extend(["1*2*3", "1*2\n.3*"].map(|map| Arc::new(Level::from_map(map))));
    on(CREW).tuned(more_arenas).tuned(|plan| plan.rules.round_limit = 5).watch(2000, |scene| {
        if scene.tick == 0 {
            rounds.push((scene.deck.tiles.width(), scene.players[0].at().tile()));
        }
    });
    assert_eq!((rounds.len(), rounds[0].1), (20, TilePos::new(0, 0)));
    assert!(rounds.windows(2).all(|pair| pair[0].0 != pair[1].0));
    assert!(rounds.iter().any(|&(_, spawn)| spawn != TilePos::new(0, 0)));
}

#[test]
fn a_match_opens_on_a_deck_that_needs_no_camera() {
    let wide = Arc::new(Level::from_map(&format!("123{}*", ".".repeat(30))));
    for seed in 0..20 {
        let play =
            on(CREW).tuned(|plan| plan.seed = seed).tuned(|plan| plan.levels.extend(vec![wide.clone(); 3]));
        assert_eq!(play.run(1).scene.deck.tiles.width(), 4);
    }
}

#[test]
fn the_handicap_is_a_shield_for_that_seat_alone() {
    let story = on(CREW).tuned(|plan| plan.seats[1].shield = true).run(1);
    assert_eq!([0, 1, 2].map(|seat| story.marine(seat).shield), [false, true, false]);
}

#[test]
fn a_dead_heat_favours_no_seat() {
    // Two cells burned on one tick, and one cell that two bolts reach together.
    let mirrored = on("1..*\n####\n2..*").quiet().hold(Fire, 18).seat(1).hold(Fire, 18);
    let shared = on("1..*..2x").quiet().hold(Fire, 18).seat(1).hold(Fire, 0).tap(Left, 1, 0);
    for play in [mirrored, shared] {
        let first_is_top =
            |&seed: &u64| play.clone().tuned(|plan| plan.seed = seed).run(27).endings()[0].1.1 == [4, 2];
        let wins = (0..100).filter(first_is_top).count();
        assert!((35..=65).contains(&wins), "seat 1 won {wins} of 100");
    }
}

#[test]
fn a_match_opens_on_a_plain_deck() {
    let pitted = Arc::new(Level::from_map("123_*"));
    for seed in 0..20 {
        let play =
            on(CREW).tuned(|plan| plan.seed = seed).tuned(|plan| plan.levels.extend(vec![pitted.clone(); 3]));
        assert_eq!(play.run(1).scene.deck.tiles.width(), 4);
    }
}
