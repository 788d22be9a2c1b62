//! Every tile size, and what a deck that does not fit is given.

use super::*;
use crate::scene::{Lane, Lash, Tile, TileContent};
use crate::view::layout::most_views;
use crate::view::palette::{self, danger, kreep};

/// Every size that is painted, and each way of enlarging one.
const SIZES: [u16; 12] = [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 17];

/// The smallest terminal that shows a standard deck at `size` pixels a tile.
fn terminal_for(size: u16) -> Rect {
    Rect::new(0, 0, 20 * size, (11 * size).div_ceil(2) + 2)
}

fn bounds(pixels: &[Px]) -> (Px, Px) {
    let corner = |pick: fn(i32, i32) -> i32| pixels.iter().copied().reduce(|a, b| a.zip(b, pick)).unwrap();
    (corner(i32::min), corner(i32::max))
}

/// A standard deck with nothing on it but a marine in a corner.
fn bare() -> Scene {
    let mut rows = vec![".".repeat(20); 11];
    rows[9].replace_range(1..2, "1");
    underway(&rows.join("\n"))
}

fn picture(scene: &Scene, area: Rect) -> Frame {
    drawn(&mut Renderer::new(Look { depth: Depth::Truecolor, calm: true }), scene, area)
}

#[test]
fn at_every_size_a_warning_fills_its_tiles_exactly_and_thickens() {
    for size in SIZES {
        let stripes = |age| {
            let lane = Lane { from: TilePos::new(5, 4), to: TilePos::new(7, 4), direction: Direction::Right };
            let frame = picture(
                &Scene { lashes: vec![Lash { lane, age, strikes_at: 40 }], ..bare() },
                terminal_for(size),
            );
            let [hot, ground] = [danger::HOT, danger::GROUND].map(|colour| pixels_of(&frame, colour));
            let (low, high) = bounds(&[&hot[..], &ground].concat());
            assert_eq!(high - low + px(1, 1), px(3, 1) * size.into());
            hot.len() * 100 / (hot.len() + ground.len())
        };
        let (thin, thick) = (stripes(1), stripes(20));
        assert!(thin >= 15 && thick >= thin + 10, "{thin}% and {thick}% at {size}");
    }
}

#[test]
fn at_every_size_a_marine_facing_left_mirrors_one_facing_right() {
    for size in SIZES {
        let [right, left] = [Direction::Right, Direction::Left].map(|facing| {
            let mut scene = bare();
            marine(&mut scene, 0).facing = facing;
            pixels_of(&picture(&scene, terminal_for(size)), palette::kit(&scene, 0).main)
        });
        let mirrored = |at: &Px| px(3 * i32::from(size) - 1 - at.x, at.y);
        assert!(
            right.len() == left.len() && right.iter().map(mirrored).all(|at| left.contains(&at)),
            "{size}"
        );
    }
}

#[test]
fn a_still_conveyor_points_its_way_at_every_size() {
    for (size, way) in (4..=11).flat_map(|size| Direction::ALL.map(|way| (size, way))) {
        let mut scene = bare();
        Arc::make_mut(&mut scene.deck).tiles[TilePos::new(6, 4)] = Tile::Conveyor(way);
        let frame = picture(&scene, terminal_for(size));
        let arrow = [Rgb(0x8494ac), Rgb(0x56647a)].map(|colour| pixels_of(&frame, colour)).concat();
        let ahead = |at: &Px| at.x * way.delta().0 + at.y * way.delta().1;
        let tip = arrow.iter().map(ahead).max().unwrap();
        let (low, high) = bounds(&arrow.iter().copied().filter(|at| ahead(at) == tip).collect::<Vec<_>>());
        let (whole_low, whole_high) = bounds(&arrow);
        let across = |size: Px| if way.delta().0 == 0 { size.x } else { size.y };
        assert!(across(high - low) + 2 <= across(whole_high - whole_low), "{way} at {size}");
    }
}

#[test]
fn a_terminal_splits_into_as_many_views_as_get_about_16x9_tiles() {
    let views = |depth| {
        [(80, 24), (120, 30), (160, 46), (211, 56)]
            .map(|(width, height)| most_views(Rect::new(0, 0, width, height), Look { depth, calm: false }))
    };
    assert_eq!((views(Depth::Truecolor), views(Depth::Ascii)), ([1, 2, 4, 8], [4, 8, 8, 8]));
}

/// An open deck of 60x40, with two people and a nest far apart.
fn hall() -> Scene {
    let mut rows = vec![".".repeat(60); 40];
    rows[20].replace_range(10..11, "1");
    rows[35].replace_range(50..51, "2");
    let mut scene = underway(&rows.join("\n"));
    scene.contents[TilePos::new(55, 5)] = TileContent::Nest { health: 100 };
    scene
}

fn following(seat: Seat, depth: Depth) -> Renderer {
    let mut renderer = renderer(depth);
    renderer.follow([seat].into_iter());
    renderer
}

#[test]
fn a_terminal_follows_only_its_own_players_and_its_minimap_shows_the_rest() {
    let scene = hall();
    let frame = drawn(&mut following(0, Depth::Truecolor), &scene, SMALL);
    let (other, nest) = (pixels_of(&frame, palette::kit(&scene, 1).main), pixels_of(&frame, kreep::LIGHT));
    assert!(
        matches!((&other[..], &nest[..]), ([other], [nest]) if other.x > 64 && other.y > nest.y),
        "{other:?} {nest:?}"
    );
    assert!(rows(&frame)[1..23].concat().contains("2►"));
    let ascii = rows(&drawn(&mut following(0, Depth::Plain), &scene, SMALL));
    assert!(ascii[2..8].iter().any(|row| row.contains('@') && row.ends_with('|')), "{ascii:#?}");
}

#[test]
fn the_minimap_never_hides_the_player() {
    for (x, y) in [(0, 0), (59, 0), (57, 2), (0, 39), (59, 39)] {
        let (mut scene, tile) = (hall(), TilePos::new(x, y));
        (marine(&mut scene, 0).tile, marine(&mut scene, 0).at) = (tile, tile.centre());
        let frame = drawn(&mut following(0, Depth::Truecolor), &scene, SMALL);
        assert!(!pixels_of(&frame, palette::kit(&scene, 0).visor).is_empty(), "at {x}, {y}");
    }
}

#[test]
fn a_marine_stays_steady_while_the_deck_scrolls_by_whole_rows() {
    let (mut scene, mut renderer) = (hall(), following(0, Depth::Truecolor));
    let mut places = Vec::new();
    for tick in 0..12 * STEP_TICKS {
        stride(&mut scene, 0, Direction::Down, tick % STEP_TICKS + 1);
        next_tick(&mut scene, &[]);
        renderer.observe(&scene);
        let frame = drawn(&mut renderer, &scene, SMALL);
        places.push(pixels_of(&frame, palette::kit(&scene, 0).visor)[0]);
    }
    let settled = &places[9 * STEP_TICKS as usize..];
    assert!(settled.iter().all(|&place| place == settled[0]), "{settled:?}");
}

#[test]
fn a_deck_that_nearly_fits_is_not_covered_by_a_minimap() {
    let has_map = |height: u16| {
        let frame = drawn(&mut following(0, Depth::Plain), &hall(), Rect::new(0, 0, 120, height + 2));
        rows(&frame)[2].ends_with('|')
    };
    assert_eq!([35, 36, 40].map(has_map), [true, false, false]);
}

#[test]
fn the_ascii_deck_grows_with_the_window() {
    for (width, height, zoom) in [(80, 24, 1), (120, 30, 2), (160, 46, 4), (211, 56, 4)] {
        let shown = rows(&drawn(&mut renderer(Depth::Plain), &bare(), Rect::new(0, 0, width, height)));
        let marine = "1".repeat(zoom) + &">".repeat(zoom);
        assert_eq!(shown.iter().filter(|row| row.contains(&marine)).count(), zoom, "{shown:#?}");
    }
}
