//! Laying out a round: its deck, who stands where, and what they start with.

use std::sync::Arc;

use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::blasts::Fuses;
use super::kreep::Organism;
use super::mutators::{CLONE_SPARE_LIVES, SCARCE_GROWTH_PERCENT, UNDERDOG_GAP};
use super::nests::Nests;
use super::queens::lair_of;
use super::rotation::Rotation;
use super::round::{PlayerState, Round};
use super::run::{queen_of, toughened};
use super::{Dice, Level, Setup};
use crate::scene::{Body, GameKind, Marine, MatchInfo, Mutator, Scene, TilePos};

pub fn open_round(
    setup: &Setup,
    info: Arc<MatchInfo>,
    rotation: &mut Rotation,
    number: u32,
    credits: &[u32],
) -> Round {
    let is_one_arena = setup.levels.len() == 1;
    let queen = queen_of(number, setup.seed, is_one_arena).filter(|_| setup.kind == GameKind::Survival);
    let lair = queen.filter(|_| !is_one_arena).map(lair_of);
    let level = lair.as_ref().unwrap_or_else(|| &setup.levels[rotation.deal(&setup.levels)]);
    let mut spawns = level.spawns[..setup.entrants.len()].to_vec();
    if number > 1 {
        spawns.shuffle(&mut rotation.dice);
    }
    let mut scene = level.opening_scene(info, &spawns);
    scene.round = number;
    equip(&mut scene, setup, credits);
    let mut rules =
        if setup.kind == GameKind::Survival { toughened(setup.rules, number) } else { setup.rules };
    if scene.info.kind == GameKind::Practice {
        (rules.creatures, rules.pickups, rules.sudden_death) = (false, false, false);
    }
    let mut lots: Vec<usize> = (0..spawns.len()).collect();
    lots.shuffle(&mut rotation.dice);
    let player = |(spawn, lot): (TilePos, usize)| PlayerState { spawn, lot, ..PlayerState::default() };
    let mut round = Round {
        organism: Organism::new(&scene, growth(setup, level, &scene)),
        nests: Nests::new(&scene, rules.kreep.nest_hits),
        fuses: Fuses::new(scene.contents.width(), scene.contents.height()),
        scene,
        rules,
        forgiveness: setup.forgiveness,
        dice: Dice::from_rng(&mut rotation.dice),
        players: spawns.into_iter().zip(lots).map(player).collect(),
        flights: Vec::new(),
        hot_lanes: Vec::new(),
        prey_maps: Default::default(),
        next_hatch: rules.safe_start,
        mission: None,
        mission_timers: Default::default(),
        begun: false,
    };
    round.scene.time_left = (round.scene.info.kind != GameKind::Practice).then(|| round.time_left());
    if let Some(mission) = &level.mission {
        round.open_mission(mission);
    }
    if let Some(kind) = queen {
        round.meet_queen(kind);
    }
    round
}

fn equip(scene: &mut Scene, setup: &Setup, credits: &[u32]) {
    let has = |mutator| setup.mutators.has(mutator);
    let lead = credits.iter().copied().max().unwrap_or(0);
    for ((player, entrant), &credits) in scene.players.iter_mut().zip(&setup.entrants).zip(credits) {
        player.credits = credits;
        player.spare_lives = if has(Mutator::Clones) { CLONE_SPARE_LIVES } else { 0 };
        if let Body::Marine(marine) = &mut player.body {
            let underdog = has(Mutator::Underdog) && credits + UNDERDOG_GAP <= lead;
            marine.shield = entrant.shield || has(Mutator::Shield) || underdog;
            marine.safe_timer = setup.rules.safe_start;
            marine.ammo = has(Mutator::Scarce).then_some(Marine::MAGAZINE);
        }
    }
}

/// This round's growth, in percent of the standard.
fn growth(setup: &Setup, level: &Level, scene: &Scene) -> u64 {
    let rules = &setup.rules.kreep;
    let difficulty = rules.percent_at(setup.rules.difficulty);
    let rise =
        if scene.info.kind == GameKind::Survival { rules.survival_rise * (scene.round - 1) } else { 0 };
    let scarcity = if setup.mutators.has(Mutator::Scarce) { SCARCE_GROWTH_PERCENT } else { 100 };
    u64::from(level.growth) * u64::from(difficulty) * u64::from(100 + rise) * scarcity / 1_000_000
}
