//! The looks: chosen from the terminal by themselves, overridden by the player, and calm when asked.
#![cfg(unix)]

use std::collections::HashSet;

use vt100::{Color, Screen};

use crate::support::{Home, Launch, Pty, wait_until};

const RANGE: &str = "map = '''
##########
#1.....x.#
#.A>>>.A.#
##########
'''";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Seen {
    Truecolour,
    Indexed,
    Ascii,
    Plain,
}

fn play(home: &Home, more: &[&str]) -> Launch {
    home.write("range.toml", RANGE);
    Pty::kitty(home, &[&["play", "--level", "range.toml", "--seats", "arrows"], more].concat())
}

/// The look of a screen, which must not mix two of them.
fn look_of(screen: &Screen) -> Seen {
    let cells = (0..24).flat_map(|row| (0..80).filter_map(move |column| screen.cell(row, column)));
    let colours: Vec<_> = cells.flat_map(|cell| [cell.fgcolor(), cell.bgcolor()]).collect();
    let exact = colours.iter().any(|colour| matches!(colour, Color::Rgb(..)));
    let indexed = colours.iter().any(|colour| matches!(colour, Color::Idx(16..)));
    let basic = colours.iter().any(|colour| matches!(colour, Color::Idx(..16)));
    let text = screen.contents();
    match (exact, indexed, basic) {
        (true, false, false) if text.contains('▀') => Seen::Truecolour,
        (false, true, false) if text.contains('▀') => Seen::Indexed,
        (false, false, true) if text.is_ascii() && text.contains("1>") => Seen::Ascii,
        (false, false, false) if text.is_ascii() && text.contains("1>") => Seen::Plain,
        mixed => panic!("exact, indexed and basic colours are {mixed:?} in\n{text}"),
    }
}

fn look_under(variables: &[(&str, &str)], colours: &str) -> Seen {
    let home = Home::new();
    home.write("settings.toml", format!("[view]\ncolours = \"{colours}\""));
    let launch = play(&home, &["--config", "settings.toml"]);
    let mut game = variables.iter().fold(launch, |launch, (name, value)| launch.env(name, value)).start();
    let screen = game.wait_for_screen("the status row", |screen| screen.contents().contains("Practice"));
    game.quit();
    look_of(&screen)
}

#[test]
fn the_look_suits_the_terminal() {
    let terminals: [(&[(&str, &str)], Seen); 9] = [
        (&[], Seen::Truecolour),
        (&[("COLORTERM", ""), ("TERM", "xterm-kitty")], Seen::Truecolour),
        (&[("COLORTERM", "")], Seen::Indexed),
        (&[("COLORTERM", ""), ("TERM", "xterm-16color")], Seen::Ascii),
        (&[("LANG", "C")], Seen::Ascii),
        (&[("LANG", "en_IN")], Seen::Truecolour),
        (&[("LANG", ""), ("TERM", "screen.xterm-256color")], Seen::Ascii),
        (&[("LANG", ""), ("TERM", "tmux-256color")], Seen::Ascii),
        (&[("NO_COLOR", "1")], Seen::Plain),
    ];
    for (variables, look) in terminals {
        assert_eq!(look_under(variables, "auto"), look, "{variables:?}");
    }
}

#[test]
fn the_player_can_override_the_look() {
    assert_eq!(look_under(&[], "256"), Seen::Indexed);
    assert_eq!(look_under(&[], "ascii"), Seen::Ascii);
    assert_eq!(look_under(&[("COLORTERM", "")], "truecolor"), Seen::Truecolour);
    assert_eq!(look_under(&[("NO_COLOR", "1")], "truecolor"), Seen::Truecolour);
}

/// What a terminal that draws ambiguous characters two cells wide answers to the game's probe.
const TOO_WIDE: &str = "\x1b[2;6R";

#[test]
fn a_terminal_that_draws_blocks_too_wide_gets_the_ascii_look() {
    let home = Home::new();
    let mut game = play(&home, &[]).start();
    assert_eq!(
        look_of(&game.wait_for_screen("blocks", |screen| screen.contents().contains('▀'))),
        Seen::Truecolour
    );
    assert!(game.output().windows(4).any(|bytes| bytes == b"\x1b[6n"));
    game.send(TOO_WIDE);
    game.wait_for("##1> . . . . .[] .##");
    assert_eq!(look_of(&game.screen()), Seen::Ascii);
    game.quit();
}

#[test]
fn a_chosen_look_keeps_its_colours_where_blocks_are_too_wide() {
    let home = Home::new();
    home.write("settings.toml", "view.colours = \"truecolor\"");
    let mut game = play(&home, &["--config", "settings.toml"]).start();
    game.wait_for("▀");
    game.send(TOO_WIDE);
    let screen = game.wait_for_screen("only ASCII", |screen| screen.contents().is_ascii());
    let middle: HashSet<_> =
        (0..80).map(|x| format!("{:?}", screen.cell(11, x).unwrap().bgcolor())).collect();
    assert!(middle.len() > 3 && middle.iter().all(|colour| colour.starts_with("Rgb")), "{middle:?}");
    game.quit();
}

#[test]
fn doctor_says_when_blocks_are_too_wide() {
    let home = Home::new();
    let mut doctor = Pty::kitty(&home, &["doctor"]).start();
    doctor.wait_for("smooth band");
    doctor.send(TOO_WIDE);
    doctor.quit();
    assert!(String::from_utf8_lossy(&doctor.output()).contains("ambiguous"));
}

#[test]
fn a_terminal_that_answers_nothing_gets_the_look_that_its_environment_promises() {
    let home = Home::new();
    let mut game = Pty::silent(&home, &["play", "--level", "practice"]).start();
    game.wait_for("▀");
    game.quit();
}

#[test]
fn the_ascii_look_never_relies_on_the_terminals_own_colours() {
    let home = Home::new();
    let mut game = play(&home, &[]).env("LANG", "C").start();
    game.wait_for("Practice");
    game.tap("esc");
    let screen = game.wait_for_screen("the menu", |screen| screen.contents().contains("Resume"));
    for cell in
        (0..24).flat_map(|row| (0..80).map(move |x| (row, x))).map(|(y, x)| screen.cell(y, x).unwrap())
    {
        assert_eq!(cell.bgcolor(), Color::Idx(0));
        assert!(cell.contents().trim().is_empty() || cell.fgcolor() != Color::Default, "{cell:?}");
    }
    game.quit();
}

#[test]
fn the_game_is_playable_with_no_colour_and_no_unicode() {
    let home = Home::new();
    let mut game = play(&home, &[]).env("NO_COLOR", "1").env("LANG", "C").start();
    game.wait_for("##1> . . . . .[] .##");
    game.tap("right");
    game.wait_for("## .1> . . . .[] .##");
    game.tap("enter");
    game.wait_for("## .1> . . . . , .##");
    game.quit();
    assert!(game.output().is_ascii());
}

#[test]
fn a_still_calm_screen_writes_nothing() {
    let homes = [Home::new(), Home::new()];
    let (mut calm, mut lively) = (play(&homes[0], &["--calm"]).start(), play(&homes[1], &[]).start());
    calm.wait_for("Practice");
    // The lively game's animation is the clock: the calm one must sit through two seconds of it.
    wait_until(|| {
        let before = calm.output().len();
        for _ in 0..14 {
            let written = lively.output().len();
            wait_until(|| if lively.output().len() > written { Ok(()) } else { Err("no animation".into()) });
        }
        if calm.output().len() == before { Ok(()) } else { Err("the calm game still writes".into()) }
    });
    calm.quit();
    lively.quit();
}
