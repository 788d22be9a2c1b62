use proptest::prelude::*;

use super::warnings::Flaw::{self, *};
use super::*;
use crate::intent::Direction;
use crate::scene::{QueenKind, Tile};

/// Each warning's flaw, tile and number of tiles. Rows are separated by `/`.
fn flaws(map: &str) -> Vec<(Flaw, [i32; 2], usize)> {
    let warnings = Level::from_map(&map.replace('/', "\n")).warnings();
    warnings.iter().map(|warning| (warning.flaw, [warning.at.x, warning.at.y], warning.tiles.len())).collect()
}

#[test]
fn fittings_need_no_block_of_floor_and_complete_none() {
    assert!(Level::from_map("1.#..\n..+..").roomy);
    assert!(!Level::from_map("1..\n>>>").roomy);
}

#[test]
fn every_tile_that_the_kreep_can_grow_onto_needs_a_line_of_fire() {
    assert_eq!(flaws("#######/#1...2#/###-###/#..N..#/#######"), [(Pocket, [1, 3], 2), (Pocket, [4, 3], 2)]);
    assert_eq!(flaws("#######/#1...2#/#-----#/#..N..#/#######"), []);
    // Beyond two pits, round a corner, behind a door that nobody can open, and behind a crate that a bolt breaks.
    assert_eq!(flaws("1.__N/####."), [(Pocket, [4, 1], 1)]);
    assert_eq!(flaws("1._N/###."), []);
    assert_eq!(flaws("1.|N+."), [(Pocket, [5, 0], 1)]);
    assert_eq!(flaws("1.|Nx/####."), [(Pocket, [4, 1], 1)]);
    // A teleporter lets marines in, and a pit or a crate out of sight keeps the KREEP out.
    assert_eq!(flaws("1A|N./###.A"), []);
    assert_eq!(flaws("1.|N/###_/###."), []);
    assert_eq!(flaws("1.|N/###x/###."), []);
}

#[test]
fn kreep_that_does_not_grow_leaves_no_pocket() {
    assert_eq!(Level { growth: 0, ..Level::from_map("1.|N\n###.") }.warnings(), []);
}

#[test]
fn a_spawn_that_cannot_join_the_game_is_named() {
    assert_eq!(flaws("1#2..N"), [(SealedSpawn(1), [0, 0], 1)]);
    assert_eq!(flaws("1..N|2"), [(SealedSpawn(2), [5, 0], 1)]);
    assert_eq!(flaws("1.N#.2.3"), [(SealedSpawn(2), [5, 0], 4), (SealedSpawn(3), [7, 0], 4)]);
    assert_eq!(flaws("1.#2....."), [(SealedSpawn(1), [0, 0], 2)]);
    for playable in ["1", "1.#2.", "1x2..N", "1+2..N", "1_2..N", "1A#A2.N", "1.|2..N", "1.*#2.*"] {
        assert_eq!(flaws(playable), [], "{playable}");
    }
}

#[test]
fn a_slip_in_the_walls_is_named_once() {
    assert_eq!(flaws("######/#1...#/#...#/######"), [(UnevenRow(-1), [5, 2], 1)]);
    assert_eq!(flaws("######/#1...#/#..../######"), [(UnevenRow(-1), [5, 2], 1)]);
    assert_eq!(flaws("######/#1....#/#....#/######"), [(UnevenRow(1), [6, 1], 1)]);
    assert_eq!(flaws("####/#1...#/#....#/######"), [(UnevenRow(-2), [4, 0], 2)]);
    assert_eq!(flaws("######/#1...#/#....#/##..##"), [(Gap, [2, 3], 2)]);
    assert_eq!(flaws("  ####/ ##..##/##1.../ ##..##/  ####"), [(Gap, [5, 2], 1)]);
    for shaped in [" ####/#1...#/#....#/ ####", "########/#1.....#/#..#####/#..#/####", "1.../.../...."] {
        assert_eq!(flaws(shaped), [], "{shaped}");
    }
}

/// The tile that a mission's map is refused for, if it is.
fn refused_at(mission: Mission, map: &str) -> Option<[i32; 2]> {
    let rows: Vec<&str> = map.split('/').collect();
    let at = Level::with_mission(LevelInfo::for_tests(), Some(mission), &rows).err()?.at.unwrap();
    Some([at.x, at.y])
}

#[test]
fn a_queen_needs_one_site_with_room_that_every_marine_can_reach() {
    let refused_at = |map| refused_at(Mission::new(MissionGoal::Queen), map);
    assert_eq!(refused_at("1.2.../....Q./......"), None);
    assert_eq!(refused_at("1#2.../.#..Q./.#...."), Some([4, 1]));
    assert_eq!(refused_at("2#1.../.#..Q./.#...."), Some([4, 1]));
    assert_eq!(refused_at("1..2../....Q./......"), Some([4, 1]));
    assert_eq!(refused_at("1....#/....Q./......"), Some([4, 1]));
    assert_eq!(refused_at("1...../..Q.Q./......"), Some([4, 1]));
}

#[test]
fn only_the_empress_needs_every_nest_in_reach() {
    let refused_at = |queen, map| refused_at(Mission { queen, ..Mission::new(MissionGoal::Queen) }, map);
    assert_eq!(refused_at(QueenKind::Empress, "1....#N/...Q.##/.....##"), Some([6, 0]));
    assert_eq!(refused_at(QueenKind::Empress, "1....#*/...Q.##/.....##"), None);
    assert_eq!(refused_at(QueenKind::Wyrm, "1....#N/...Q.##/.....##"), None);
}

#[test]
fn a_swarm_needs_a_way_in_for_a_lone_marine_too() {
    let refused_at = |map| refused_at(Mission::new(MissionGoal::Hold), map);
    assert_eq!([refused_at("1H#2.@"), refused_at("2H#1.@")], [Some([5, 0]), None]);
}

proptest! {
    #![proptest_config(crate::seeds::config(200))]

    #[test]
    fn the_sweep_finds_what_a_ray_from_each_tile_finds(rows in prop::collection::vec("[.#_|+ ]{1,8}", 1..8)) {
        let level = Level::from_map(&format!("1\n.{}", rows.join(".\n.")));
        let reached = survey::reach(&level.deck, &level.spawns, true);
        let lets_bolts_by = |&pos: &TilePos| match level.deck.tiles.get(pos) {
            Tile::Door(_) => reached.get(pos),
            tile => !tile.is_opaque(),
        };
        for (target, exposed) in survey::in_line_of_fire(&level.deck, &reached).iter() {
            let ray = |direction| (1..).map(move |tiles| target.moved(direction, tiles)).take_while(lets_bolts_by);
            prop_assert_eq!(exposed, Direction::ALL.into_iter().flat_map(ray).any(|pos| reached.get(pos)));
        }
    }
}
