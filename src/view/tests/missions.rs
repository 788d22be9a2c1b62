//! What shows a mission's crew where to go.

use super::*;
use crate::game::level::LevelInfo;
use crate::game::{Level, Mission};
use crate::runner::Runner;
use crate::scene::{CargoKind, MissionGoal};
use crate::store::Settings;
use crate::tournament::{Contestant, Tournament};
use crate::view::cues::{self, Target};
use crate::view::route::Route;
use crate::view::space::{Area, Pane, Scale};

fn opening(goal: MissionGoal, map: &str) -> Scene {
    let mission = Mission { cargo: CargoKind::Survivor, ..Mission::new(goal) };
    let info = LevelInfo { id: "test".into(), name: "Test".into(), theme: Default::default(), growth: 0 };
    let level = Level::with_mission(info, Some(mission), &Vec::from_iter(map.split_whitespace())).unwrap();
    let tournament = Tournament {
        settings: Settings::built_in(),
        arenas: Vec::new(),
        teams: Vec::new(),
        matches: 1,
        seed: 0,
    };
    Runner::new(&tournament.plan(&[Contestant::Idle], &[Arc::new(level)], 0)).scene().clone()
}

fn lift(scene: &mut Scene) {
    scene.mission.as_mut().unwrap().cargo[0].carrier = Some(0);
}

fn has_mark(scene: &Scene, x: i32, y: i32, way: Direction) -> bool {
    Route::of(scene).marks(scene).any(|mark| mark == (TilePos::new(x, y), way))
}

#[test]
fn the_marks_of_an_escape_lead_to_the_leap_that_has_a_landing() {
    let scene = opening(MissionGoal::Escape, "W1..__..E ###.__..# ###._...#");
    assert!(has_mark(&scene, 3, 0, Direction::Down) && has_mark(&scene, 3, 2, Direction::Right));
}

#[test]
fn the_marks_lead_a_survivors_carrier_round_the_pit() {
    let mut scene = opening(MissionGoal::Carry, "E1._..S ##._.## ##._.## ##._.## ##...##");
    let mut route = Route::of(&scene);
    assert_eq!(route.marks(&scene).count(), 0);
    lift(&mut scene);
    route.follow(&scene);
    assert!(route.marks(&scene).eq(Route::of(&scene).marks(&scene)));
    assert!(has_mark(&scene, 4, 0, Direction::Down) && has_mark(&scene, 4, 4, Direction::Left));
}

#[test]
fn an_arrow_points_to_cargo_out_of_view_and_then_to_the_airlock() {
    let gap = ".".repeat(20);
    let mut scene = opening(MissionGoal::Carry, &format!("E{gap}1{gap}S*"));
    let pane = Pane { area: Area::sized(px(80, 44)), shift: px(-44, 20), seat: None, carried: None };
    let arrows = |scene: &Scene| {
        let arrows = cues::pointers(scene, Scale::square(4), pane, px(1, 1));
        Vec::from_iter(arrows.iter().map(|arrow| (arrow.target, arrow.direction)))
    };
    assert_eq!(arrows(&scene), [(Target::Cargo, Direction::Right)]);
    lift(&mut scene);
    assert_eq!(arrows(&scene), [(Target::Airlock, Direction::Left)]);
}
