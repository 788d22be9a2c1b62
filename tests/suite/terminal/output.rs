//! What reaches the screen: repaints, looks, and silence.

use super::field::Field;
use crate::support::{Home, Launch, Pty};

const STILL: [&str; 6] = ["play", "--level", "practice", "--seats", "arrows", "--calm"];

fn cells(screen: &vt100::Screen) -> Vec<(bool, vt100::Color, vt100::Color)> {
    // A cell's two pixels, and whether it has text.
    let look = |cell: &vt100::Cell| match cell.contents() {
        "▀" => (false, cell.fgcolor(), cell.bgcolor()),
        text => (!text.trim().is_empty(), cell.bgcolor(), cell.bgcolor()),
    };
    (0..24).flat_map(|row| (0..80).map(move |column| look(screen.cell(row, column).unwrap()))).collect()
}

#[test]
fn any_resize_is_survived_and_followed_by_a_full_repaint() {
    let home = Home::new();
    let mut game = Pty::kitty(&home, &STILL).start();
    game.wait_for_picture();
    game.tap("esc");
    game.wait_for("Resume");
    let before = cells(&game.screen());
    for (columns, rows) in [(0, 0), (1, 1), (500, 200), (79, 24), (80, 23), (1, 200), (500, 1)] {
        let frames = game.repaints();
        game.resize(columns, rows);
        crate::support::wait_until(|| {
            (game.repaints() > frames).then_some(()).ok_or(format!("{columns}x{rows}"))
        });
        game.resize(80, 24);
        game.wait_for_screen("the same picture", |screen| cells(screen) == before);
    }
    game.quit();
}

#[test]
fn every_screen_starts_at_any_size_and_says_what_it_needs() {
    for arguments in [&[][..], &["play"], &["lab"]] {
        let home = Home::new();
        let mut game = Pty::legacy(&home, arguments).size(0, 0).start();
        game.wait_for_screen("the alternate screen", vt100::Screen::alternate_screen);
        game.resize(60, 20);
        game.wait_for("80x24");
        game.quit();
    }
}

#[test]
fn the_look_follows_the_terminal_unless_the_player_chose_one() {
    type Setup = fn(Launch) -> Launch;
    let cases: [(Setup, &str, &str); 7] = [
        (|launch| launch, "auto", "truecolour blocks"),
        (|launch| launch.env("COLORTERM", ""), "auto", "indexed blocks"),
        (|launch| launch.env("TERM", "linux"), "auto", "basic"),
        (|launch| launch.env("LANG", "C"), "auto", "basic"),
        (|launch| launch.env("NO_COLOR", "1"), "auto", ""),
        (|launch| launch.env("NO_COLOR", "1"), "truecolor", "truecolour blocks"),
        (|launch| launch.env("LANG", "C"), "256", "indexed blocks"),
    ];
    for (number, (setup, choice, expected)) in cases.into_iter().enumerate() {
        let home = Home::new();
        home.write("config/termkreep/config.toml", format!("view.colours = \"{choice}\""));
        let mut game = setup(Pty::legacy(&home, &STILL)).start();
        game.wait_for_picture();
        game.tap("esc");
        game.wait_for("Resume");
        let coloured = cells(&game.screen()).iter().any(|cell| cell.1 != vt100::Color::Default);
        game.quit();
        let output = String::from_utf8(game.output()).unwrap();
        let (truecolour, indexed) = (output.contains("8;2;"), output.contains("8;5;"));
        let basic = !truecolour
            && !indexed
            && (coloured || (31..38).any(|code| output.contains(&format!("{code}m"))));
        let found = [
            (truecolour, "truecolour"),
            (indexed, "indexed"),
            (basic, "basic"),
            (!output.is_ascii(), "blocks"),
        ];
        let found: Vec<_> = found.into_iter().filter_map(|(found, name)| found.then_some(name)).collect();
        assert_eq!(found.join(" "), expected, "case {number}");
    }
}

#[test]
fn a_terminal_that_stops_reading_costs_frames_and_never_ticks_or_keys() {
    for terminal in [Pty::legacy, Pty::silent] {
        let field = Field::new("arrows");
        let mut game = field.start(terminal);
        let frozen = game.freeze();
        game.tap("right");
        field.wait_for_trail(1, |trail| trail.len() >= 12);
        game.tap("esc");
        drop(frozen);
        game.wait_for("Resume");
        game.quit();
    }
}

#[test]
fn a_terminal_that_becomes_too_small_ends_a_steered_walk() {
    let field = Field::new("arrows");
    let game = field.start(Pty::legacy);
    game.tap("right");
    field.wait_for_trail(1, |trail| !trail.is_empty());
    game.resize(60, 20);
    game.wait_for("80x24");
    game.resize(80, 24);
    game.wait_for("Practice");
    field.wait_for_rest(1);
}

#[test]
fn a_chosen_keyboard_mode_that_cannot_work_says_so() {
    let home = Home::new();
    let game = Pty::legacy(&home, &["play", "--level", "practice", "--keyboard", "hold"]).start();
    game.wait_for_picture();
    game.tap("right");
    game.wait_for("Keyboard hold does not work here");
}
