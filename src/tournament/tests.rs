//! The campaign can be won, medals and all. `termkreep bench missions` says how often.

use std::sync::Arc;

use super::typist::MOST_LATENESS;
use super::{Crew, Tournament};
use crate::bots::Skill;
use crate::game::Level;
use crate::intent::{Direction, Scheme};
use crate::scene::{Medals, Theme};
use crate::store::{Catalogue, Settings};

/// For each mission, a seed that wins: every medal alone, as a crew of three, with `step`, and with `steer`.
/// A change to the rules or the bots can spoil a seed, and the failing test then names another.
const SEEDS: [(&str, [u32; 4]); 24] = [
    ("first-light", [0, 0, 0, 0]),
    ("backlash", [0, 0, 0, 0]),
    ("vermin", [1, 0, 0, 0]),
    ("run-for-it", [0, 0, 0, 0]),
    ("night-shift", [0, 0, 0, 0]),
    ("bullring", [0, 0, 0, 0]),
    ("specimens", [0, 0, 0, 0]),
    ("the-ram", [0, 0, 0, 0]),
    ("thin-ice", [0, 0, 0, 0]),
    ("snowfall", [2, 0, 0, 1]),
    ("cold-sleep", [0, 0, 0, 0]),
    ("long-shot", [1, 0, 0, 0]),
    ("two-saplings", [0, 0, 0, 0]),
    ("night-bloom", [0, 0, 0, 0]),
    ("bramble", [0, 0, 1, 2]),
    ("the-matriarch", [1, 0, 1, 0]),
    ("short-fuse", [3, 0, 0, 1]),
    ("hot-rod", [1, 0, 0, 0]),
    ("kill-floor", [1, 0, 0, 0]),
    ("the-wyrm", [0, 0, 0, 0]),
    ("collapse", [1, 0, 1, 2]),
    ("no-one-left", [0, 0, 1, 2]),
    ("the-throat", [0, 0, 0, 0]),
    ("the-empress", [3, 0, 54, 3]),
];
/// How far a failing test looks for a seed to suggest.
const SEEDS_TO_SUGGEST_FROM: u32 = 100;

fn campaign() -> Vec<Arc<Level>> {
    Catalogue::built_in().missions().map(|listed| Arc::new(listed.level.clone())).collect()
}

fn tournament() -> Tournament {
    Tournament { settings: Settings::built_in(), arenas: Vec::new(), teams: Vec::new(), matches: 1, seed: 0 }
}

#[track_caller]
fn assert_every_mission(column: usize, crew: Crew, is_enough: impl Fn(Medals) -> bool) {
    let tournament = tournament();
    let mut faults = Vec::new();
    for (mission, (id, seeds)) in campaign().iter().zip(SEEDS) {
        let wins = |&seed: &u32| is_enough(tournament.attempt(mission, crew, seed, |_| {}).medals);
        if !wins(&seeds[column]) {
            let other = (0..SEEDS_TO_SUGGEST_FROM).find(wins);
            faults.push(format!("{id}, column {column}: seed {} fails; try {other:?}", seeds[column]));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn a_lone_bot_earns_every_medal() {
    assert_every_mission(0, Crew::Bots(Skill::Hard, 1), |medals| medals.count() == 3);
}

#[test]
fn a_crew_of_three_wins_every_mission() {
    assert_every_mission(1, Crew::Bots(Skill::Hard, 3), |medals| medals.finish);
}

#[test]
fn every_mission_is_won_with_step_by_taps_as_late_as_the_resolver_forgives() {
    assert_eq!(MOST_LATENESS, Settings::built_in().controls.late_turn);
    assert_every_mission(2, Crew::Typing(Scheme::Step), |medals| medals.finish);
}

#[test]
fn every_mission_is_won_with_steer() {
    assert_every_mission(3, Crew::Typing(Scheme::Steer), |medals| medals.finish);
}

#[test]
fn no_mission_is_won_by_standing_still() {
    let tournament = tournament();
    for mission in campaign() {
        for crew in [Crew::Still(None, 1), Crew::Still(Some(Direction::Right), 1)] {
            assert!(!tournament.attempt(&mission, crew, 0, |_| {}).medals.finish, "{}", mission.deck.id);
        }
    }
}

#[test]
fn the_campaign_goes_through_the_themes_by_fours_with_room_for_four_and_no_warning() {
    let themes = [Theme::Steel, Theme::Rust, Theme::Ice, Theme::Garden, Theme::Reactor, Theme::Void];
    let campaign = campaign();
    assert_eq!(Vec::from_iter(campaign.iter().map(|level| &level.deck.id)), SEEDS.map(|(id, _)| id));
    for (place, level) in campaign.iter().enumerate() {
        let (id, mission) = (&level.deck.id, level.mission.as_ref().unwrap());
        assert_eq!((level.deck.theme, level.spawns.len()), (themes[place / 4], 4), "{id}");
        assert_eq!(level.warnings(), [], "{id}");
        assert!(!mission.story.is_empty() && level.description.is_some(), "{id}");
    }
}
