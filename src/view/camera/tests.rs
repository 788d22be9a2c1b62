use std::collections::VecDeque;

use super::*;
use crate::scene::sketch::sketch;
use crate::scene::{Activity, CreatureKind, Direction, Grid, STEP_TICKS, Tile, TilePos};
use crate::store::Catalogue;
use crate::view::cues::{Target, pointers};
use crate::view::tests::{creature, drone, info, marine, next_tick, stride};

const SMALL: Viewport = Viewport { scale: Scale::square(4), size: px(80, 44) };
/// 80x24, a quarter of it, 120x36, 160x46, and 80x24 in ASCII.
const SCREENS: [Viewport; 5] = [
    SMALL,
    Viewport { scale: Scale::square(4), size: px(39, 21) },
    Viewport { scale: Scale::square(4), size: px(120, 68) },
    Viewport { scale: Scale::square(6), size: px(160, 88) },
    Viewport { scale: Scale::ASCII, size: px(80, 22) },
];

struct Rig {
    scene: Scene,
    camera: Camera,
    viewport: Viewport,
}

impl Rig {
    /// An open deck of 100x60, with people side by side in the middle.
    fn hall(people: usize, viewport: Viewport) -> Self {
        let mut rows = vec![".".repeat(100); 60];
        rows[30].replace_range(50..50 + people, &"12345678"[..people]);
        Self::new(sketch(&rows.join("\n")), viewport)
    }

    fn new(scene: Scene, viewport: Viewport) -> Self {
        let mut rig = Self { scene, camera: Camera::default(), viewport };
        rig.panes();
        rig
    }

    fn panes(&mut self) -> Vec<Pane> {
        self.camera.panes(&self.scene, self.viewport)
    }

    fn tick(&mut self) -> Vec<Pane> {
        next_tick(&mut self.scene, &[]);
        self.camera.observe(&self.scene);
        self.panes()
    }

    fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| drop(self.tick()));
    }

    /// Walks a seat, and shows `following` every tick.
    fn walk(&mut self, seat: Seat, way: Direction, steps: u32, mut following: impl FnMut(&Self, &[Pane])) {
        for tick in 0..steps * STEP_TICKS {
            stride(&mut self.scene, seat, way, tick % STEP_TICKS + 1);
            let panes = self.tick();
            following(self, &panes);
        }
    }

    fn place(&mut self, seat: Seat, tile: TilePos) {
        let marine = marine(&mut self.scene, seat);
        (marine.tile, marine.at) = (tile, tile.centre());
    }

    fn on_screen(&self, seat: Seat, pane: Pane) -> Px {
        self.viewport.scale.player(&self.scene.players[seat]) + pane.shift
    }

    /// Whether a pane shows the whole marine, and `ahead` tiles of whatever deck lies before it.
    fn shows(&self, seat: Seat, pane: Pane, ahead: i32) -> bool {
        let (marine, scale) = (self.scene.players[seat].marine().unwrap(), self.viewport.scale);
        let (corner, deck) = (scale.marine(marine), Area::sized(scale.deck(&self.scene.deck)));
        let far = corner + Px::toward(marine.facing).zip(scale.0, |sign, tile| sign * tile * ahead);
        let corners = [corner, far].into_iter().flat_map(|at| [at, at + scale.0 - px(1, 1)]);
        corners.filter(|&at| deck.contains(at)).all(|at| pane.area.contains(at + pane.shift))
    }
}

#[test]
fn wiggling_moves_it_by_no_more_than_a_pixel() {
    for (viewport, run_up, way) in SCREENS.into_iter().flat_map(|viewport| {
        [0, 8].into_iter().flat_map(move |run_up| Direction::ALL.map(|way| (viewport, run_up, way)))
    }) {
        let mut rig = Rig::hall(1, viewport);
        rig.walk(0, way, run_up, |_, _| {});
        rig.wait(90);
        let rest = rig.panes()[0].shift;
        for way in [way.opposite(), way].repeat(10) {
            rig.walk(0, way, 1, |_, panes| {
                assert!((panes[0].shift - rest).reach() <= 1, "{viewport:?} {way}")
            });
        }
    }
}

#[test]
fn it_looks_ahead_and_then_moves_exactly_with_the_marine() {
    for (viewport, way) in SCREENS.into_iter().flat_map(|viewport| Direction::ALL.map(|way| (viewport, way)))
    {
        let mut rig = Rig::hall(1, viewport);
        rig.walk(0, way, 9, |_, _| {});
        let pane = rig.panes()[0];
        let place = rig.on_screen(0, pane);
        let lead = (viewport.size / 2 - place).zip(Px::toward(way), |gap, sign| gap * sign);
        // A quarter of the smallest viewport has no room to look further ahead than behind.
        assert!(lead.x + lead.y >= i32::from(viewport.size.y > 21), "{viewport:?} {way}");
        rig.walk(0, way, 3, |rig, panes| assert_eq!(rig.on_screen(0, panes[0]), place, "{viewport:?} {way}"));
    }
}

#[test]
fn a_lane_change_does_not_change_the_side_it_looks_to() {
    let mut rig = Rig::hall(1, SMALL);
    rig.walk(0, Direction::Right, 10, |_, _| {});
    let rest = rig.panes()[0].shift;
    rig.walk(0, Direction::Up, 1, |_, panes| assert_eq!(panes[0].shift, rest));
}

#[test]
fn a_preview_is_framed_as_the_next_tick_will_be() {
    let mut rig = Rig::hall(1, SMALL);
    rig.walk(0, Direction::Right, 10, |_, _| {});
    rig.wait(60);
    let rest = rig.panes();
    stride(&mut rig.scene, 0, Direction::Right, 1);
    let preview = rig.panes();
    assert_ne!(preview, rest);
    assert_eq!(rig.tick(), preview);
}

/// The shortest way on foot, through any prop.
fn route(scene: &Scene, from: TilePos, to: TilePos) -> Option<Vec<Direction>> {
    let tiles = &scene.deck.tiles;
    let mut onward: Grid<Option<Direction>> = Grid::new(tiles.width(), tiles.height());
    let mut queue = VecDeque::from([to]);
    while let Some(pos) = queue.pop_front() {
        for way in Direction::ALL {
            let next = pos.next(way);
            if !tiles.get(next).is_solid() && next != to && onward[next].is_none() {
                onward[next] = Some(way.opposite());
                queue.push_back(next);
            }
        }
    }
    let (mut ways, mut pos) = (Vec::new(), from);
    while pos != to {
        ways.push(onward[pos]?);
        pos = pos.next(onward[pos]?);
    }
    Some(ways)
}

#[test]
fn on_a_tour_of_each_large_deck_it_shows_the_way_ahead_and_neither_jumps_nor_sticks() {
    let catalogue = Catalogue::built_in();
    let large: Vec<_> = catalogue.levels().filter(|level| !level.deck.is_standard_size()).collect();
    assert!(large.len() >= 4);
    for (level, viewport) in large.into_iter().flat_map(|level| SCREENS.map(|viewport| (level, viewport))) {
        let mut rig = Rig::new(level.opening_scene(sketch("1").info, &level.spawns[..1]), viewport);
        let floor = || level.deck.tiles.iter().filter(|&(_, tile)| tile == Tile::Floor).map(|(pos, _)| pos);
        let tour = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
        let (mut shift, mut steps) = (rig.panes()[0].shift, 0);
        let (ahead, context) =
            (if viewport.size.y > 21 { 2 } else { 1 }, format!("{} on {viewport:?}", level.deck.id));
        for stop in tour.map(|(dx, dy)| floor().max_by_key(|pos| pos.x * dx + pos.y * dy).unwrap()) {
            let from = marine(&mut rig.scene, 0).tile;
            for way in route(&rig.scene, from, stop).unwrap_or_default() {
                steps += 1;
                rig.walk(0, way, 1, |rig, panes| {
                    let moved = panes[0].shift - std::mem::replace(&mut shift, panes[0].shift);
                    assert!(moved.reach() <= 3, "it jumped {moved:?} in {context}");
                    assert!(
                        rig.shows(0, panes[0], ahead),
                        "blind at {:?} in {context}",
                        rig.scene.players[0].at()
                    );
                });
            }
            rig.wait(120);
            shift = rig.panes()[0].shift;
            assert!(rig.camera.views.iter().all(|view| view.follower.has_arrived()), "it stuck in {context}");
        }
        assert!(steps > 60, "the tour of {context} took only {steps} steps");
    }
}

#[test]
fn it_stops_at_the_edge_and_keeps_off_the_void() {
    // An L, whose upright is at the right.
    let mut rows = vec![format!("{}{}", " ".repeat(30), ".".repeat(30)); 30];
    rows.extend(vec![".".repeat(60); 15]);
    rows[1].replace_range(33..34, "1");
    let mut rig = Rig::new(sketch(&rows.join("\n")), SMALL);
    assert_eq!(rig.panes()[0].shift, px(-30 * 4, 0));
    // Round the corner, the same stop must let go.
    rig.walk(0, Direction::Down, 41, |_, _| {});
    rig.walk(0, Direction::Left, 32, |_, _| {});
    rig.wait(60);
    assert_eq!(rig.panes()[0].shift, px(0, 44 - 45 * 4));
}

#[test]
fn two_people_share_a_view_until_they_part_and_it_does_not_flicker() {
    let mut rig = Rig::hall(2, SMALL);
    let mut counts = vec![rig.panes().len()];
    let mut following = |rig: &Rig, panes: &[Pane]| {
        assert!(rig.shows(0, panes[0], 1) && rig.shows(1, panes[panes.len() - 1], 1));
        counts.push(panes.len());
    };
    rig.walk(1, Direction::Right, 15, &mut following);
    for way in [Direction::Left, Direction::Right].repeat(12) {
        rig.walk(1, way, 2, &mut following);
    }
    rig.walk(1, Direction::Left, 12, &mut following);
    counts.dedup();
    assert_eq!(counts, [1, 2, 1]);
}

#[test]
fn a_latecomer_gets_a_view_at_once() {
    let mut rig = Rig::hall(3, SMALL);
    info(&mut rig.scene).members[2].human = false;
    rig.place(1, TilePos::new(5, 5));
    rig.place(2, TilePos::new(95, 55));
    assert_eq!(rig.tick().len(), 2);
    info(&mut rig.scene).members[2].human = true;
    let panes = rig.tick();
    assert!(rig.shows(2, panes[2], 0));
}

#[test]
fn everyone_sees_their_own_marine_at_once_after_a_teleport() {
    for people in 1..=8 {
        let mut rig = Rig::hall(people, SMALL);
        for hop in 1..6 {
            (0..people).for_each(|seat| {
                rig.place(seat, TilePos::new((seat as i32 + hop) * 37 % 100, hop * 23 % 60))
            });
            let panes = rig.tick();
            for seat in 0..people {
                let own = panes.iter().find(|pane| pane.seat.is_none_or(|owner| owner == seat)).unwrap();
                assert!(rig.shows(seat, *own, 0), "seat {seat} of {people}");
            }
        }
    }
}

#[test]
fn with_nobody_to_follow_it_follows_whoever_is_fighting() {
    let mut rig = Rig::hall(2, SMALL);
    info(&mut rig.scene).members.iter_mut().for_each(|member| member.human = false);
    let mut rig = Rig::new(rig.scene, SMALL);
    rig.walk(0, Direction::Left, 30, |rig, panes| assert!(rig.shows(0, panes[0], 1)));
    next_tick(
        &mut rig.scene,
        &[Event::Burned { by: 1, at: TilePos::new(55, 30), what: crate::scene::Burn::Cell }],
    );
    rig.camera.observe(&rig.scene);
    let panes = rig.panes();
    assert!(panes.len() == 1 && rig.shows(1, panes[0], 1));
}

#[test]
fn it_turns_to_the_living_while_every_person_is_an_idle_drone() {
    let mut scene = Rig::hall(3, SMALL).scene;
    info(&mut scene).members[2].human = false;
    let mut rig = Rig::new(scene, SMALL);
    rig.place(2, TilePos::new(5, 5));
    let fly = |rig: &mut Rig, seat: Seat, x: i32| {
        rig.scene.players[seat].body = Body::Drone(drone(TilePos::new(x, 30).centre()));
    };
    let shown = |rig: &mut Rig| {
        let panes = rig.panes();
        (0..3)
            .filter(|&seat| panes.iter().any(|&pane| pane.area.contains(rig.on_screen(seat, pane))))
            .collect::<Vec<_>>()
    };
    fly(&mut rig, 0, 90);
    rig.wait(2 * IDLE_DRONES);
    assert_eq!(shown(&mut rig), [0, 1], "one person still lives");
    fly(&mut rig, 1, 51);
    rig.wait(IDLE_DRONES);
    assert_eq!(shown(&mut rig), [0, 1], "the last sees what killed them");
    rig.wait(1);
    assert_eq!((shown(&mut rig), rig.panes().len()), (vec![2], 1));
    fly(&mut rig, 1, 52);
    rig.wait(1);
    assert_eq!(shown(&mut rig), [0, 1]);
}

#[test]
fn a_creature_gets_an_arrow_just_before_it_comes_into_view() {
    let mut rig = Rig::hall(1, SMALL);
    let pane = rig.tick()[0];
    let edge = pane.tiles(SMALL.scale, &rig.scene.deck).last().unwrap().x;
    for (beyond, arrows) in [(-1, 0), (1, 1), (3, 1), (6, 0)] {
        let at = TilePos::new(edge + beyond, 30);
        rig.scene.creatures = vec![creature(CreatureKind::Crawler, Activity::Waiting, at)];
        let found = pointers(&rig.scene, SMALL.scale, pane, px(1, 1));
        let found: Vec<_> = found.iter().map(|arrow| (arrow.target, arrow.direction)).collect();
        assert_eq!(found, vec![(Target::Creature, Direction::Right); arrows], "{beyond} beyond");
    }
}

#[test]
fn arrows_point_to_marines_and_nests_out_of_view() {
    let mut scene = Rig::hall(3, SMALL).scene;
    info(&mut scene).members[1..].iter_mut().for_each(|member| member.human = false);
    scene.contents[TilePos::new(50, 2)] = crate::scene::TileContent::Nest { health: 100 };
    let mut rig = Rig::new(scene, SMALL);
    rig.place(1, TilePos::new(5, 31));
    let pane = rig.tick()[0];
    let arrows = pointers(&rig.scene, SMALL.scale, pane, px(1, 1));
    let arrows: Vec<_> = arrows.iter().map(|arrow| (arrow.target, arrow.direction, arrow.at)).collect();
    assert_eq!(
        arrows,
        [(Target::Kreep, Direction::Up, px(40, 1)), (Target::Player(1), Direction::Left, px(1, 26))]
    );
}
