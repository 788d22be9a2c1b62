use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use strum::VariantArray;

use super::*;
use crate::scene::{MAX_SEATS, Outfit, Theme};
use crate::terminal::ascii_for;
use crate::view::palette::{kreep, suit};
use crate::view::tests::{EVERYTHING, SMALL, drawn, renderer, rows, underway};
use crate::view::theme::ThemeColours;

fn finished(line: Line, depth: Depth) -> Frame {
    let mut frame = Frame::empty(Rect::new(0, 0, line.width() as u16, 1));
    line.render(frame.area, &mut frame);
    Look { depth, calm: false }.finish(&mut frame);
    frame
}

#[test]
fn the_setting_overrides_the_terminal() {
    let depth = |colours, best| Look::new(Settings { calm: false, colours }, best).depth;
    assert_eq!(depth(Colours::Auto, Depth::Indexed), Depth::Indexed);
    assert_eq!(depth(Colours::Truecolor, Depth::Plain), Depth::Truecolor);
    assert_eq!(depth(Colours::Indexed, Depth::Truecolor), Depth::Indexed);
    assert_eq!(depth(Colours::Ascii, Depth::Truecolor), Depth::Ascii);
    assert_eq!(depth(Colours::Ascii, Depth::Plain), Depth::Plain);
}

#[test]
fn a_finished_frame_holds_only_what_the_terminal_can_show() {
    let frame = |depth| drawn(&mut renderer(depth), &underway(EVERYTHING), SMALL);
    let indexed = frame(Depth::Indexed);
    for at in SMALL.positions() {
        let colours = indexed.pixels(at).unwrap_or([indexed[at].fg, indexed[at].bg]);
        assert!(matches!(colours, [Color::Indexed(16..), Color::Indexed(16..)]), "{colours:?} at {at}");
    }
    for cell in &frame(Depth::Ascii).content {
        assert!(!matches!(cell.fg, Color::Rgb(..) | Color::Indexed(_)), "{cell:?}");
    }
    let plain = frame(Depth::Plain);
    assert!(plain.only_ascii && !indexed.only_ascii);
    for cell in &plain.content {
        assert!(cell.symbol().chars().all(|c| c.is_ascii() || ascii_for(c) != '?'), "{cell:?}");
        assert_eq!((cell.fg, cell.bg), (Color::Reset, Color::Reset));
    }
}

#[test]
fn the_plain_look_gives_everything_a_shape_of_its_own() {
    let rows = rows(&drawn(&mut renderer(Depth::Plain), &underway(EVERYTHING), SMALL));
    let deck: Vec<_> = rows.iter().map(|row| row.trim()).filter(|row| row.starts_with("##")).collect();
    let expected = [
        "########################################",
        "## . . . . . . . . . .>>>>vv . .____ .##",
        "## .1> . .2> . .3> . .^^<<<< . .____ .##",
        "## . . . . . . . . . . . . . . . . . .##",
        "## . .4> . .5> . .6> . .7> . .8> . . .##",
        "## . . . . . . . . . . . . . . . . . .##",
        "## .[]() .##==##::## . .AA .BB .CC . .##",
        "## . . . .][ . . .:: . . . . . . . . .##",
        "## .%%%% .########## . .AA .BB .CC . .##",
        "## .%%@@%% . . . . . . . . . . . . . .##",
        "########################################",
    ];
    assert_eq!(deck, expected);
}

#[test]
fn a_selection_survives_without_colour() {
    let frame =
        finished(Line::from(vec!["a".bg(ui::ACCENT), "b".bg(ui::PANEL), "c".fg(ui::FAINT)]), Depth::Plain);
    let modifiers: Vec<_> = frame.content.iter().map(|cell| cell.modifier).collect();
    assert_eq!(modifiers, [Modifier::REVERSED, Modifier::empty(), Modifier::DIM]);
}

#[test]
fn nothing_that_is_dimmed_stays_bright_in_ascii() {
    let mut frame = Frame::empty(Rect::new(0, 0, 2, 1));
    Line::from(vec!["a".fg(Rgb::WHITE), "b".bg(Rgb::WHITE).fg(Rgb::BLACK)]).render(frame.area, &mut frame);
    dim(frame.area, &mut frame);
    Look { depth: Depth::Ascii, calm: false }.finish(&mut frame);
    assert!(frame.content.iter().all(|cell| cell.fg == Color::DarkGray && cell.modifier.is_empty()));
}

#[test]
fn every_palette_entry_is_its_own_nearest() {
    assert!((16..=255).all(|index| reduce::index_for(Rgb::indexed(index)) == index));
}

#[test]
fn players_and_the_kreep_stay_apart_in_256_colours() {
    let colours: Vec<_> =
        (0..MAX_SEATS).map(|seat| suit(Outfit::of_seat(seat).colour).main).chain([kreep::FLESH]).collect();
    for (index, a) in colours.iter().enumerate() {
        for b in &colours[..index] {
            let [near_a, near_b] = [a, b].map(|&colour| Rgb::indexed(reduce::index_for(colour)));
            assert!(near_a.distance(near_b).min(a.distance(*b)) > 20_000, "{a:x?} and {b:x?}");
        }
    }
}

#[test]
fn players_differ_by_more_than_hue() {
    let greys = |seat| {
        [
            suit(Outfit::of_seat(seat).colour).helmet,
            suit(Outfit::of_seat(seat).colour).visor,
            suit(Outfit::of_seat(seat).colour).suit,
            suit(Outfit::of_seat(seat).colour).boots,
        ]
        .map(Rgb::luma)
    };
    for (a, b) in (0..MAX_SEATS).flat_map(|a| (0..a).map(move |b| (a, b))) {
        let contrast = greys(a).into_iter().zip(greys(b)).map(|(a, b)| (a - b).abs()).max().unwrap();
        assert!(contrast >= 30, "seats {a} and {b} differ by {contrast}");
    }
}

#[test]
fn in_every_theme_floors_are_dark_and_walls_are_lit_from_above() {
    for (&theme, depth) in Theme::VARIANTS.iter().flat_map(|t| [(t, Depth::Truecolor), (t, Depth::Indexed)]) {
        let ThemeColours { floor, face, top, edge, .. } = ThemeColours::new(theme, depth);
        assert!(floor.iter().all(|floor| (24..48).contains(&floor.luma())), "{theme} in {depth}");
        assert!(
            floor[1].luma() + 30 < top.luma() && face.luma() < top.luma() && top.luma() < edge.luma(),
            "{theme}"
        );
    }
}
