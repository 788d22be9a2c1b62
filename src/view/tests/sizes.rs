//! Tile sizes, and drawing in any room at all.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Size;

use super::*;
use crate::scene::{Tile, TileContent, TilePos};
use crate::view::art::font::Font;
use crate::view::layout::{TileSize, deck_area, pixels_in};
use crate::view::{Banner, Icon, Lettering, Logo, Portrait, Symbol, dim, ui};

#[test]
fn the_largest_tile_that_fits_is_used() {
    let scene = underway(EVERYTHING);
    let sizes = [
        (80, 24, 4),
        (100, 29, 4),
        (100, 30, 5),
        (120, 30, 5),
        (119, 35, 5),
        (120, 35, 6),
        (160, 45, 7),
        (160, 46, 8),
        (211, 56, 9),
        (240, 68, 12),
        (270, 80, 13),
        (320, 90, 16),
        (500, 150, 25),
    ];
    for (width, height, pixels) in sizes {
        let screen = pixels_in(deck_area(Rect::new(0, 0, width, height)));
        assert_eq!(TileSize::choose(&scene.deck, screen, 8).pixels, pixels, "{width}x{height}");
    }
}

fn widgets(look: Look, area: Rect, frame: &mut Frame) {
    Logo { look, ticks: 50 }.render(area, frame);
    for text in ["", "3", "DELIVERED", "Bartholomew Featherstonehaugh wins", "Жора"] {
        Banner { text, colour: ui::GOOD, look }.render(area, frame);
    }
    (0..8).for_each(|seat| {
        Portrait { seat, outfit: crate::scene::Outfit::of_seat(seat), look }.render(area, frame)
    });
    for symbol in [
        Symbol::Marine,
        Symbol::Marked,
        Symbol::Drone,
        Symbol::Tile(Tile::Pit),
        Symbol::TileContent(TileContent::Barrel),
    ] {
        Icon { symbol, look }.render(area, frame);
    }
}

#[test]
fn nothing_is_drawn_outside_its_area_however_small() {
    let mut scene = sketch(EVERYTHING);
    scene.events = vec![
        Event::Blast { by: 0, at: TilePos::new(1, 1) },
        Event::Spawn { seat: 0, at: TilePos::new(2, 2) },
    ];
    let sides =
        [(0, 0), (1, 1), (0, 9), (9, 0), (2, 3), (3, 4), (7, 5), (13, 7), (31, 12), (81, 25), (243, 69)];
    for (depth, (width, height)) in
        [Depth::Truecolor, Depth::Ascii].into_iter().flat_map(|d| sides.map(|s| (d, s)))
    {
        let (area, mut renderer) = (Rect::new(3, 2, width, height), renderer(depth));
        let mut frame = Frame::empty(Rect::new(0, 0, width + 6, height + 4));
        for aim in [None, Some(WorldPos::new(0, 0))] {
            renderer.aim(aim);
            renderer.draw(&scene, area, &mut frame);
            renderer.observe(&scene);
            renderer.draw_note("A note that is longer than some of these areas", &mut frame);
            renderer.draw_deck(&scene, area, &mut frame);
        }
        widgets(renderer.look, area, &mut frame);
        dim(area, &mut frame);
        for at in frame.area.positions().filter(|&at| !area.contains(at)) {
            assert_eq!(frame[at], Cell::EMPTY, "{at} beside {area} in {depth}");
        }
    }
}

#[test]
fn a_frame_leaves_nothing_of_the_one_before() {
    for (depth, area) in DEPTHS.into_iter().flat_map(|d| [SMALL, Rect::new(0, 0, 101, 31)].map(|a| (d, a))) {
        let (scene, mut renderer) = (underway(EVERYTHING), renderer(depth));
        let mut used = Frame::from_layers(Buffer::filled(area, Cell::new("?")), Vec::new());
        renderer.draw(&scene, area, &mut used);
        renderer.look.finish(&mut used);
        assert!(used == drawn(&mut renderer, &scene, area), "{depth} in {area}");
    }
}

#[test]
fn a_banner_is_large_where_it_can_be_and_readable_where_it_cannot() {
    let banner = |text, depth| {
        let mut frame = Frame::empty(Rect::new(0, 0, 80, 5));
        Banner { text, colour: ui::GOOD, look: Look { depth, calm: false } }.render(frame.area, &mut frame);
        rows(&frame)
    };
    assert!(banner("DELIVERED", Depth::Truecolor).iter().all(|row| row.contains('▀')));
    assert!(banner("DELIVERED", Depth::Ascii).iter().all(|row| row.contains("##")));
    assert_eq!(banner("Жора wins", Depth::Truecolor)[2].trim(), "Жора wins");
}

#[test]
fn a_name_with_accents_is_lettered_as_its_plain_capitals() {
    let pixels = |text| {
        let mut pixels = Vec::new();
        Font::LARGE.trace(text, |at| pixels.push(at));
        (Font::can_write(text), Font::LARGE.measure(text), pixels)
    };
    let names = [
        ("Zoë", "ZOE"),
        ("Zoe\u{308}", "ZOE"),
        ("Łukasz", "LUKASZ"),
        ("Weiß", "WEISS"),
        ("Sæþór", "SAETHOR"),
    ];
    for (name, plain) in names {
        assert_eq!(pixels(name), pixels(plain), "{name}");
    }
    assert!(!Font::can_write("É, Enter"));
}

#[test]
fn the_names_of_a_list_share_the_size_that_the_longest_allows() {
    let look = Look { depth: Depth::Truecolor, calm: false };
    let size = |names: &[&str]| Lettering::common_size(names, Size::new(30, 4), look);
    assert_eq!(size(&["Jade"]), Size::new(23, 4));
    assert_eq!(size(&["Jade", "Жора"]), Size::new(23, 4));
    assert_eq!(size(&["Jade", "Beatriz"]), Size::new(27, 3));
    assert_eq!(size(&["Jade", "Maximiliane"]), Size::new(11, 1));
}

#[test]
fn no_two_letters_of_a_font_look_alike() {
    for font in [Font::SMALL, Font::SMALL_BROAD, Font::LARGE, Font::BOLD] {
        let mut seen = Vec::new();
        for letter in ('A'..='Z').chain('1'..='9').chain("!?.:-+' ".chars()) {
            let mut pixels = Vec::new();
            font.trace(&letter.to_string(), |at| pixels.push(at));
            assert!(!seen.contains(&pixels), "{letter}");
            seen.push(pixels);
        }
    }
}
