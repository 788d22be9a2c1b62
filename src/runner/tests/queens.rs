//! The queens, each in her lair of a survival run.

use strum::VariantArray;

use super::*;
use crate::bots::{Character, Profile, Skill};
use crate::scene::{Attacker, Pose, Queen, QueenKind, StrikeKind, Terrain, Tile};

/// Each kind of strike, by a queen and in a phase that has it.
const STRIKES: [(QueenKind, u32, StrikeKind); 9] = [
    (QueenKind::Matriarch, 1, StrikeKind::Tendril),
    (QueenKind::Matriarch, 3, StrikeKind::Tendril),
    (QueenKind::Ram, 1, StrikeKind::Charge),
    (QueenKind::Ram, 3, StrikeKind::Rocks),
    (QueenKind::Wyrm, 1, StrikeKind::Spikes),
    (QueenKind::Wyrm, 3, StrikeKind::Acid),
    (QueenKind::Wyrm, 3, StrikeKind::Rocks),
    (QueenKind::Empress, 1, StrikeKind::Tide),
    (QueenKind::Empress, 3, StrikeKind::Tide),
];

/// A run whose next tick is the first in her lair, where only she can do harm.
fn lair(kind: QueenKind, crew: usize) -> Runner {
    let mut plan =
        on(&"1.*\n...\n234".replace(|digit: char| digit.to_digit(10) > Some(crew as u32), ".")).quiet().plan;
    (plan.seed, plan.chosen_kind) = (0, Some(crate::scene::GameKind::Survival));
    plan.levels.push(plan.levels[0].clone());
    let mut runner = Runner::new(&plan);
    runner.scene_mut().round = 5 * (kind as u32 + 1) - 1;
    runner.scene_mut().kreep = 0;
    runner.tick();
    runner.next_round();
    // Whatever the run was offered on the way, the queen is met with a plain gun.
    runner.scene_mut().upgrades.clear();
    runner.scene_mut().players.iter_mut().for_each(|player| player.spare_lives = 0);
    let spawn = runner.scene().players[0].at().tile();
    put(&mut runner, spawn, Direction::Right);
    assert_eq!(queen(&mut runner).kind, kind);
    runner
}

fn queen(runner: &mut Runner) -> &mut Queen {
    runner.scene_mut().queen.as_mut().expect("alive")
}

fn put(runner: &mut Runner, tile: TilePos, facing: Direction) {
    runner.scene_mut().players[0].body = Body::Marine(Marine { facing, ..Marine::new(tile) });
}

/// Plays until `is_time`, with the first marine out of harm's way.
fn wait(runner: &mut Runner, is_time: impl Fn(&Scene) -> bool) {
    for _ in 0..3000 {
        if let Body::Marine(marine) = &mut runner.scene_mut().players[0].body {
            marine.safe_timer = 1;
        }
        if is_time(runner.tick()) {
            return;
        }
    }
    panic!("it never happened");
}

/// Stops on the tick that such a strike is marked, with no other about.
fn marked(kind: QueenKind, phase: u32, strike: StrikeKind) -> Runner {
    let mut runner = lair(kind, 1);
    queen(&mut runner).phase = phase;
    wait(&mut runner, |scene| scene.strikes.iter().any(|marked| marked.kind == strike && marked.age == 0));
    runner.scene_mut().strikes.retain(|marked| marked.kind == strike && marked.age == 0);
    runner
}

/// What kills the first marine by the time that the present strike has passed `tile`. `inputs` are by tick from now.
fn fate(mut runner: Runner, tile: TilePos, inputs: &[(u32, Input)]) -> Option<(Cause, Option<Attacker>)> {
    let strike = runner.scene().strikes[0].clone();
    for tick in 1..=strike.ticks_until(tile).unwrap() + strike.holds {
        inputs.iter().filter(|&&(at, _)| at == tick).for_each(|&(_, input)| runner.send(0, input));
        // Later strikes have their own tests.
        runner.scene_mut().strikes.retain(|other| other.age == tick - 1);
        for event in &runner.tick().events {
            if let Event::Death { cause, kind, .. } = *event {
                return Some((cause, kind));
            }
        }
    }
    None
}

fn is_free(scene: &Scene, pos: TilePos) -> bool {
    scene.deck.tiles.get(pos) == Tile::Floor && scene.can_enter(0, pos) && !scene.has_queen_on(pos)
}

/// The shortest walk from `from` to a tile that is not marked.
fn way_out(scene: &Scene, from: TilePos) -> Vec<Direction> {
    let mut walks = std::collections::VecDeque::from([(from, Vec::new())]);
    loop {
        let (pos, walk) = walks.pop_front().unwrap();
        if scene.strikes[0].ticks_until(pos).is_none() {
            return walk;
        }
        let ways = Direction::ALL.into_iter().filter(|&way| is_free(scene, pos.next(way)));
        walks.extend(ways.map(|way| (pos.next(way), [&walk[..], &[way]].concat())));
    }
}

#[test]
fn a_step_begun_on_the_tick_of_any_strike_is_the_last_in_time() {
    for (kind, phase, strike) in STRIKES {
        let mut runner = marked(kind, phase, strike);
        let scene = runner.scene().clone();
        let mut tiles = scene.strikes[0].tiles().filter(|&(pos, ..)| is_free(&scene, pos));
        let (tile, _, due) = tiles.find(|&(pos, ..)| way_out(&scene, pos).len() == 1).unwrap();
        let way = way_out(&scene, tile)[0];
        put(&mut runner, tile, way);
        let stepping_at = |tick| {
            fate(
                runner.clone(),
                tile,
                &[(tick, Input::Press(way.into())), (tick + 3, Input::Release(way.into()))],
            )
        };
        assert!(due >= 40, "{kind} {strike:?} gives {due} ticks");
        assert_eq!(stepping_at(due), None, "{kind} {strike:?}");
        assert_eq!(stepping_at(due + 1), Some((Cause::Kreep, Some(Attacker::Queen))), "{kind} {strike:?}");
    }
}

/// With a slow person's 20 ticks to react, and a phone's 5 ticks of delay.
#[test]
fn there_is_time_to_walk_out_of_any_strike_with_every_keyboard_and_from_a_phone() {
    const REACTED: u32 = 25;
    for (kind, phase, strike) in STRIKES {
        let mut runner = lair(kind, 1);
        queen(&mut runner).phase = phase;
        // The ring of rocks falls beside whoever she came up under.
        let is_aimed = |scene: &Scene| {
            let tile = scene.players[0].at().tile();
            let is_it =
                |marked: &crate::scene::Strike| marked.kind == strike && marked.ticks_until(tile).is_some();
            scene.strikes.last().is_some_and(|marked| marked.age == 0 && is_it(marked))
        };
        if (kind, strike) == (QueenKind::Wyrm, StrikeKind::Rocks) || strike == StrikeKind::Acid {
            wait(&mut runner, |scene| {
                scene.queen.as_ref().is_some_and(|queen| queen.pose == Pose::Tunnelling)
            });
            let beside = queen(&mut runner).to.moved(Direction::Right, 2);
            put(&mut runner, beside, Direction::Left);
        }
        wait(&mut runner, is_aimed);
        let scene = runner.scene_mut();
        scene.strikes.drain(..scene.strikes.len() - 1);
        let tile = scene.players[0].at().tile();
        let walk = way_out(scene, tile);
        let steps = || walk.iter().zip((REACTED..).step_by(12)).map(|(&way, tick)| (tick, Button::from(way)));
        let taps =
            steps().flat_map(|(tick, way)| [(tick, Input::Press(way)), (tick + 4, Input::Release(way))]);
        let strokes = |scheme| steps().map(move |(tick, way)| (tick, Input::Stroke(way, scheme)));
        let stop = (
            REACTED + 12 * walk.len() as u32 - 6,
            Input::Stroke(walk[walk.len() - 1].opposite().into(), Scheme::Steer),
        );
        let ways: [Vec<_>; 3] =
            [taps.collect(), strokes(Scheme::Step).collect(), strokes(Scheme::Steer).chain([stop]).collect()];
        assert!(fate(runner.clone(), tile, &[]).is_some(), "{kind} {strike:?}");
        for inputs in ways {
            assert_eq!(fate(runner.clone(), tile, &inputs), None, "{kind} {strike:?} {inputs:?}");
        }
    }
}

#[test]
fn no_tile_of_a_lair_is_safe_to_camp_on() {
    for &kind in QueenKind::VARIANTS {
        let mut start = lair(kind, 1);
        wait(&mut start, |scene| scene.tick == 140);
        let scene = start.scene();
        for (tile, _) in scene.contents.iter().filter(|&(pos, _)| is_free(scene, pos)) {
            let mut runner = start.clone();
            put(&mut runner, tile, Direction::Right);
            assert!((0..600).any(|_| runner.tick().outcome.is_some()), "{kind} spares {tile:?}");
        }
    }
}

/// Whether a bolt from that side wounds her.
fn is_soft(runner: &Runner, side: Direction) -> bool {
    let mut runner = runner.clone();
    let (at, health) = (queen(&mut runner).tile(), queen(&mut runner).health);
    put(&mut runner, at.moved(side, 2), side.opposite());
    runner.send(0, Input::Press(Fire));
    let until = runner.scene().tick + 4;
    wait(&mut runner, |scene| scene.tick == until);
    queen(&mut runner).health < health
}

fn soft_sides(runner: &Runner) -> Vec<Direction> {
    Direction::ALL.into_iter().filter(|&side| is_soft(runner, side)).collect()
}

fn in_pose(kind: QueenKind, pose: Pose) -> Runner {
    let mut runner = lair(kind, 1);
    wait(&mut runner, |scene| scene.queen.as_ref().is_some_and(|queen| queen.pose == pose));
    runner
}

#[test]
fn the_matriarch_is_soft_on_one_side_and_turns_it_away_after_four_hits() {
    assert_eq!(soft_sides(&in_pose(QueenKind::Matriarch, Pose::Arriving)), []);
    let mut runner = in_pose(QueenKind::Matriarch, Pose::Waiting);
    assert_eq!(soft_sides(&runner), [Direction::Down]);
    put(&mut runner, TilePos::new(9, 8), Direction::Up);
    runner.send(0, Input::Press(Fire));
    wait(&mut runner, |scene| scene.events.iter().any(|event| matches!(event, Event::Glanced { .. })));
    let Queen { health, full_health, facing, .. } = *queen(&mut runner);
    assert_eq!((full_health - health, facing.is_perpendicular_to(Direction::Down)), (4, true));
}

#[test]
fn the_ram_is_soft_behind_and_when_dazed_on_her_flanks_too() {
    let mut rearing = in_pose(QueenKind::Ram, Pose::Rearing);
    assert_eq!(soft_sides(&rearing), [queen(&mut rearing).facing.opposite()]);
    let mut dazed = in_pose(QueenKind::Ram, Pose::Dazed);
    let Queen { facing, ref open, .. } = *queen(&mut dazed);
    assert_eq!((open.len(), open.contains(&facing)), (3, false));
}

#[test]
fn the_wyrm_cannot_be_hurt_underground_or_through_her_beak() {
    assert_eq!(soft_sides(&in_pose(QueenKind::Wyrm, Pose::Burrowed)), []);
    let mut runner = lair(QueenKind::Wyrm, 1);
    put(&mut runner, TilePos::new(5, 5), Direction::Up);
    wait(&mut runner, |scene| scene.queen.as_ref().is_some_and(|queen| queen.pose == Pose::Rearing));
    let (soft, Queen { facing, from, .. }) = (soft_sides(&runner), queen(&mut runner).clone());
    assert_eq!((from, soft.len(), soft.contains(&facing)), (TilePos::new(5, 5), 3, false));
}

#[test]
fn the_empress_is_sealed_while_a_nest_stands_and_grows_them_again_for_each_phase() {
    let mut runner = in_pose(QueenKind::Empress, Pose::Waiting);
    assert_eq!(soft_sides(&runner), []);
    runner.send(0, Input::Press(Fire));
    for (x, facing, left) in [(2, Direction::Right, 1), (16, Direction::Left, 0)] {
        put(&mut runner, TilePos::new(x, 5), facing);
        wait(&mut runner, |scene| scene.nests == left);
    }
    wait(&mut runner, |scene| scene.events.iter().any(|event| matches!(event, Event::QueenRoared { .. })));
    runner.send(0, Input::Release(Fire));
    wait(&mut runner, |scene| scene.nests == 2);
    assert_eq!((queen(&mut runner).phase, soft_sides(&runner)), (2, vec![]));
}

#[test]
fn her_health_grows_with_the_crew() {
    let health = |crew| queen(&mut lair(QueenKind::Matriarch, crew)).health;
    assert_eq!([1, 2, 4].map(health), [60, 100, 180]);
}

#[test]
fn a_hard_bot_takes_the_first_three_queens_through_three_phases_and_her_death_purges_the_deck() {
    for &kind in &QueenKind::VARIANTS[..3] {
        let mut runner = lair(kind, 1);
        runner.stand_in(0, Some(Profile { character: Character::Loyal, skill: Skill::Hard }));
        let mut story = String::new();
        while runner.scene().outcome.is_none() {
            story.extend(runner.tick().events.iter().filter_map(|event| match event {
                Event::QueenArrived { .. } => Some('A'),
                Event::QueenRoared { .. } => Some('R'),
                Event::QueenSlain { .. } => Some('S'),
                _ => None,
            }));
        }
        assert_eq!((&*story, runner.scene().outcome), ("ARRRS", Some(Outcome::Purged)), "{kind}");
    }
}

#[test]
fn the_wyrm_spares_a_marine_whom_she_has_boxed_in() {
    let mut runner = lair(QueenKind::Wyrm, 1);
    put(&mut runner, TilePos::new(3, 3), Direction::Up);
    wait(&mut runner, |scene| {
        scene.queen.as_ref().is_some_and(|queen| queen.pose == Pose::Waiting && queen.moves == 1)
    });
    // Between her, the wall and two pits.
    put(&mut runner, TilePos::new(1, 3), Direction::Up);
    Arc::make_mut(&mut runner.scene_mut().deck).tiles[TilePos::new(1, 5)] = Tile::Pit;
    while queen(&mut runner).pose != Pose::Burrowed {
        assert_eq!(runner.tick().outcome, None);
    }
}
