//! The looks as people see them: on light and dark terminals, and with red-green colour blindness.

use ratatui::style::Style;

use super::*;
use crate::scene::{MAX_SEATS, Outfit};
use crate::view::palette::{ARMOUR, danger, kreep, suit};
use crate::view::tests::{EVERYTHING, SMALL, renderer, underway};

type Matrix = [[f64; 3]; 3];

/// What each kind of eye makes of linear RGB, after Machado, Oliveira and Fernandes (2009) at full
/// severity, and after Viénot, Brettel and Mollon (1999).
#[rustfmt::skip]
const EYES: [(&str, Matrix); 5] = [
    ("full colour", [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]),
    ("protan (Machado)", [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.0520]]),
    ("deutan (Machado)", [[0.3673, 0.8606, -0.2280], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]]),
    ("protan (Viénot)", [[0.1124, 0.8876, 0.0], [0.1124, 0.8876, 0.0], [0.0040, -0.0040, 1.0]]),
    ("deutan (Viénot)", [[0.2928, 0.7072, 0.0], [0.2928, 0.7072, 0.0], [-0.0223, 0.0223, 1.0]]),
];
/// Linear RGB to CIE XYZ, with white at 1.
const TO_XYZ: Matrix = [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]];

/// The 16 basic colours of xterm and of Tango, which GNOME Terminal offers.
#[rustfmt::skip]
const PALETTES: [[u32; 16]; 2] = [
    [0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
     0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff],
    [0x2e3436, 0xcc0000, 0x4e9a06, 0xc4a000, 0x3465a4, 0x75507b, 0x06989a, 0xd3d7cf,
     0x555753, 0xef2929, 0x8ae234, 0xfce94f, 0x729fcf, 0xad7fa8, 0x34e2e2, 0xeeeeec],
];
#[rustfmt::skip]
const BASIC: [Color; 16] = {
    use Color::*;
    [Black, Red, Green, Yellow, Blue, Magenta, Cyan, Gray,
     DarkGray, LightRed, LightGreen, LightYellow, LightBlue, LightMagenta, LightCyan, White]
};

fn linear(rgb: Rgb) -> [f64; 3] {
    let channels = rgb.channels().map(|channel| f64::from(channel) / 255.0);
    channels.map(|value| if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) })
}

fn times(matrix: Matrix, vector: [f64; 3]) -> [f64; 3] {
    matrix.map(|row| row.iter().zip(vector).map(|(a, b)| a * b).sum::<f64>().clamp(0.0, 1.0))
}

/// The distance in CIELAB, where about 2 is just noticeable side by side.
fn difference(a: Rgb, b: Rgb, eye: Matrix) -> f64 {
    let [a, b] = [a, b].map(|rgb| {
        let curve = |value: f64| if value > 0.008856 { value.cbrt() } else { 7.787 * value + 16.0 / 116.0 };
        let [x, y, z] = times(TO_XYZ, times(eye, linear(rgb))).map(curve);
        [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
    });
    a.iter().zip(b).map(|(a, b)| (a - b).powi(2)).sum::<f64>().sqrt()
}

/// The contrast ratio of WCAG 2, from 1 to 21.
fn contrast(a: Rgb, b: Rgb) -> f64 {
    let [a, b] = [a, b].map(|rgb| times(TO_XYZ, linear(rgb))[1] + 0.05);
    a.max(b) / a.min(b)
}

/// The least difference between two colours for any eye, in truecolour or in 256 colours.
fn least_difference(a: Rgb, b: Rgb) -> (f64, &'static str) {
    let pairs = [[a, b], [a, b].map(|rgb| Rgb::indexed(reduce::index_for(rgb)))];
    let all = EYES.iter().flat_map(|&(name, eye)| pairs.map(|[a, b]| (difference(a, b, eye), name)));
    all.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
}

#[test]
fn the_simulation_confuses_colours_that_colour_blind_people_do() {
    let (orange, green) = (Rgb(0xd09020), Rgb(0x70b020));
    assert!(difference(orange, green, EYES[0].1) > 50.0);
    assert!(least_difference(orange, green).0 < 10.0);
}

#[test]
fn seats_are_told_apart_under_red_green_colour_blindness() {
    for (a, b) in (0..MAX_SEATS).flat_map(|a| (0..a).map(move |b| (a, b))) {
        for part in [
            |seat| suit(Outfit::of_seat(seat).colour).main,
            |seat| suit(Outfit::of_seat(seat).colour).helmet,
            |seat| suit(Outfit::of_seat(seat).colour).suit,
        ] {
            let least = least_difference(part(a), part(b));
            assert!(least.0 >= 22.0, "seats {} and {}: {least:?}", b + 1, a + 1);
        }
    }
}

#[test]
fn seats_are_told_from_the_kreep_under_red_green_colour_blindness() {
    // Its light colour is only in highlights and buds, so that may come nearer than its body.
    let parts = [(kreep::RIM, 25.0), (kreep::VEIN, 25.0), (kreep::FLESH, 25.0), (kreep::LIGHT, 15.0)];
    for (seat, (colour, wanted)) in (0..MAX_SEATS).flat_map(|seat| parts.map(|part| (seat, part))) {
        let least = least_difference(suit(Outfit::of_seat(seat).colour).main, colour);
        assert!(least.0 >= wanted, "seat {} and {colour:x?}: {least:?}", seat + 1);
    }
}

#[test]
fn threats_stand_out_from_what_lies_under_them_under_red_green_colour_blindness() {
    let floor = Rgb(0x252c3d);
    for (name, threat, ground) in [
        ("a creature on cells", kreep::HOT, kreep::FLESH),
        ("armour on cells", ARMOUR[0], kreep::FLESH),
        ("early stripes", danger::RED, floor),
        ("stripes", danger::HOT, danger::GROUND),
        ("the last stripes", danger::WHITE_HOT, danger::RED),
        ("the shore", danger::HOT, floor),
        ("a cell in the flood", kreep::FLESH, danger::DEPTHS),
    ] {
        let least = least_difference(threat, ground);
        assert!(least.0 >= 25.0, "{name}: {least:?}");
    }
}

#[test]
fn every_seat_stands_out_from_the_background() {
    for seat in 0..MAX_SEATS {
        assert!(
            contrast(suit(Outfit::of_seat(seat).colour).main, palette::SPACE) >= 4.0,
            "seat {}",
            seat + 1
        );
    }
}

#[test]
fn the_ascii_look_can_be_read_on_light_and_dark_terminals() {
    let mut frame = Frame::empty(SMALL);
    renderer(Depth::Ascii).draw(&underway(EVERYTHING), SMALL, &mut frame);
    // Any colour of the 256 may be asked for, as text or as a fill.
    let colours = (16..=255).map(|index| Rgb::indexed(index).colour());
    let styles = colours.flat_map(|colour| [Style::new().fg(colour), Style::new().bg(colour)]);
    for (cell, style) in frame.content.iter_mut().zip(styles) {
        cell.set_char('a').set_style(style);
    }
    Look { depth: Depth::Ascii, calm: false }.finish(&mut frame);
    let themes = [[Rgb::BLACK, Rgb::WHITE], [Rgb::WHITE, Rgb::BLACK]];
    for (palette, [text, background]) in PALETTES.iter().flat_map(|palette| themes.map(|t| (palette, t))) {
        let seen = |colour, unset| BASIC.iter().position(|&c| c == colour).map_or(unset, |n| Rgb(palette[n]));
        for cell in &frame.content {
            // Dark grey is for what should recede: the floor, and choices that cannot be made.
            let wanted = if cell.fg == Color::DarkGray { 1.7 } else { 3.0 };
            let ratio = contrast(seen(cell.fg, text), seen(cell.bg, background));
            assert!(ratio >= wanted, "{cell:?} on {background:x?} has {ratio:.2}");
        }
    }
}
