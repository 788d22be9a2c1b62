use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier, Style};

use super::*;

const COLOURS: [(Color, vt100::Color); 5] = [
    (Color::Reset, vt100::Color::Default),
    (Color::LightRed, vt100::Color::Idx(9)),
    (Color::Indexed(200), vt100::Color::Idx(200)),
    (Color::Rgb(0, 10, 255), vt100::Color::Rgb(0, 10, 255)),
    (Color::Rgb(99, 100, 9), vt100::Color::Rgb(99, 100, 9)),
];

fn emulator(columns: u16, rows: u16) -> vt100::Parser {
    vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0)
}

fn blank(columns: u16, rows: u16) -> Layers {
    Layers::default().blank(Size::new(columns, rows))
}

fn line(text: &str) -> Layers {
    let mut frame = blank(8, 1);
    frame.text.set_string(0, 0, text, Style::new());
    frame
}

/// What a person sees of a cell.
fn look(symbol: &str, fg: vt100::Color, bg: vt100::Color, bold: bool, inverse: bool) -> String {
    let (fg, bg) = (format!("{fg:?}").replace("Default", "Text"), format!("{bg:?}"));
    match symbol {
        "" | " " if !inverse => format!("{bg} {bg}"),
        "▀" if !inverse && !bold => format!("{fg} {bg}"),
        _ => format!("{symbol} {fg} {bg} {bold} {inverse}"),
    }
}

/// The first cell in which `terminal` does not show `frame`.
fn difference(terminal: &vt100::Parser, frame: &Layers) -> Option<String> {
    let known = |colour| COLOURS.iter().find(|pair| pair.0 == colour).unwrap().1;
    frame.text.area.positions().zip(&frame.pixels).find_map(|(Position { x, y }, &[upper, lower])| {
        let (drawn, seen) = (&frame.text[(x, y)], terminal.screen().cell(y, x).unwrap());
        let has = |style| drawn.modifier.contains(style);
        let wanted = match drawn.symbol() {
            "" => look("▀", known(upper), known(lower), false, false),
            text => {
                look(text, known(drawn.fg), known(drawn.bg), has(Modifier::BOLD), has(Modifier::REVERSED))
            }
        };
        let seen = look(seen.contents(), seen.fgcolor(), seen.bgcolor(), seen.bold(), seen.inverse());
        (seen != wanted).then(|| format!("{seen} for {wanted} at {x}, {y}"))
    })
}

#[test]
fn a_terminal_shows_every_frame_of_a_random_film_exactly() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut frame = blank(14, 12);
    let (mut encoder, mut terminal) = (Encoder::default(), emulator(14, 12));
    for number in 0..300 {
        for _ in 0..random.random_range(0..90) {
            let symbol = ["", "", "", "█", " ", "a", "─", "é"][random.random_range(0..8)];
            let [fg, bg] = [(); 2].map(|()| COLOURS[random.random_range(0..5)].0);
            let index = random.random_range(0..14 * 12);
            frame.pixels[index] = [(); 2].map(|()| COLOURS[random.random_range(1..5)].0);
            let cell = &mut frame.text.content[index];
            cell.set_symbol(symbol).set_fg(fg).set_bg(bg).modifier = match random.random_range(0..12) {
                0 => Modifier::BOLD,
                1 => Modifier::REVERSED,
                _ => Modifier::empty(),
            };
        }
        if number % 50 == 49 {
            terminal.process(b"\x1b[31;7mnoise");
            encoder.forget();
        }
        terminal.process(encoder.encode(&frame, Restrictions::default(), None));
        assert_eq!(difference(&terminal, &frame), None, "frame {number}");
    }
}

/// A window of 60x20 on a scatter of short strokes, with its corner at `x`, `y`.
fn landscape(x: i32, y: i32) -> Layers {
    let mut frame = blank(60, 20);
    for (index, at) in frame.text.area.positions().enumerate() {
        let place = ((i32::from(at.x) + x).div_euclid(2) * 1000 + i32::from(at.y) + y) as u64;
        let mut random = Xoshiro256PlusPlus::seed_from_u64(place);
        frame.text[at].set_symbol("");
        frame.pixels[index] = [(); 2].map(|()| COLOURS[random.random_range(1..5)].0);
    }
    frame
}

#[test]
fn a_view_that_scrolls_among_things_that_do_not_is_shifted_and_not_sent_again() {
    let (mut encoder, mut terminal) = (Encoder::default(), emulator(60, 20));
    let (mut x, mut y, mut whole) = (0, 0, 0);
    for (dx, dy) in [(0, 0), (1, 0), (-1, 0), (3, 0), (-5, 0), (0, 1), (0, -1), (0, 2), (0, -2)] {
        (x, y) = (x + dx, y + dy);
        let mut frame = landscape(x, y);
        frame.text.set_string(0, 0, "A status row. ".repeat(5), Style::new());
        frame.text.set_string(50, 9, "a minimap", Style::new());
        let bytes = encoder.encode(&frame, Restrictions::default(), None);
        terminal.process(bytes);
        assert_eq!(difference(&terminal, &frame), None, "by {dx}, {dy}");
        assert!(whole == 0 || bytes.len() < whole / 4, "{} of {whole} bytes by {dx}, {dy}", bytes.len());
        whole = whole.max(bytes.len());
    }
}

#[test]
fn two_views_that_scroll_at_random_show_exactly_however_few_bytes_a_frame_may_take() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
    let (mut encoder, mut terminal) = (Encoder::default(), emulator(60, 20));
    let mut corners = [(0, 0); 2];
    for number in 0..60 {
        for (x, y) in &mut corners {
            (*x, *y) = (*x + random.random_range(-3..=3), *y + random.random_range(-4..=4) / 3);
        }
        let [mut frame, right] = corners.map(|(x, y)| landscape(x, y));
        (0..60 * 20)
            .filter(|index| index % 60 > 30)
            .for_each(|index| frame.pixels[index] = right.pixels[index]);
        let most_bytes = (number % 2 == 0).then_some(2500);
        // Every fourth picture is overtaken by the next before it is whole.
        let frames = if number % 4 == 0 { 1 } else { 20 };
        for _ in 0..frames {
            let bytes = encoder.encode(&frame, Restrictions::default(), most_bytes);
            assert!(bytes.len() <= most_bytes.unwrap_or(usize::MAX), "{} bytes", bytes.len());
            terminal.process(bytes);
        }
        assert!(frames == 1 || difference(&terminal, &frame).is_none(), "frame {number}");
    }
}

#[test]
fn on_a_slow_link_a_busy_top_does_not_starve_the_bottom() {
    let (mut encoder, mut terminal) = (Encoder::default(), emulator(60, 20));
    for number in 0..20 {
        let mut frame = landscape(number * 100, 0);
        frame.text.set_string(0, 19, "the last row", Style::new());
        terminal.process(encoder.encode(&frame, Restrictions::default(), Some(2000)));
    }
    assert!(terminal.screen().contents().contains("the last row"));
}

#[test]
fn wide_characters_can_move_by_half_their_width() {
    let (mut encoder, mut terminal) = (Encoder::default(), emulator(8, 1));
    for text in ["a日本b..", "日本語c.", "ab日e\u{301}本.", "abcdefgh"] {
        terminal.process(encoder.encode(&line(text), Restrictions::default(), None));
        assert_eq!(terminal.screen().contents().trim_end(), text);
    }
}

#[test]
fn a_frame_that_looks_the_same_costs_nothing() {
    let mut encoder = Encoder::default();
    let mut frame = line("a");
    frame.text[(1, 0)].set_symbol("");
    frame.pixels[1] = [Color::Red; 2];
    assert!(encoder.encode(&frame, Restrictions::default(), None).starts_with(BEGIN_UPDATE));
    frame.pixels[0] = [Color::Blue; 2];
    frame.text[(1, 0)].set_symbol(" ").set_fg(Color::Green).set_bg(Color::Red);
    assert_eq!(encoder.encode(&frame, Restrictions::default(), None), b"");
}

#[test]
fn each_colour_is_sent_once_when_that_is_shorter() {
    let mut frame = blank(40, 1);
    for x in 0..40 {
        frame.text[(x, 0)].set_bg(Color::Rgb(200, 200, 200 + (x % 2) as u8));
    }
    let bytes = Encoder::default().encode(&frame, Restrictions::default(), None).to_vec();
    assert_eq!(String::from_utf8(bytes).unwrap().matches("48;2").count(), 2);
}

#[test]
fn limits_and_control_characters_never_reach_the_terminal() {
    let mut frame = blank(6, 1);
    frame.text.set_string(0, 0, "┌─ж", Style::new().fg(Color::Red));
    frame.text[(3, 0)].set_symbol("\x07");
    frame.text[(4, 0)].set_symbol("\x1b]");
    let bytes =
        Encoder::default().encode(&frame, Restrictions { no_colour: true, only_ascii: true }, None).to_vec();
    assert_eq!(bytes, [BEGIN_UPDATE, b"\x1b[0m\x1b[2J\x1b[H+-?", END_UPDATE].concat());
}

#[test]
fn a_frame_can_ask_for_ascii() {
    let mut frame = Layers { only_ascii: true, ..line("←↑→↓│•e\u{301}") };
    frame.text[(7, 0)].set_symbol("");
    frame.pixels[7] = [Color::Indexed(200), Color::Indexed(100)];
    let mut terminal = emulator(8, 1);
    terminal.process(Encoder::default().encode(&frame, Restrictions::default(), None));
    assert_eq!(terminal.screen().contents().trim_end(), "<^>v|*e");
    assert_eq!(terminal.screen().cell(0, 7).unwrap().bgcolor(), vt100::Color::Idx(200));
}
