//! A party night in a pseudo-terminal: the set-up, its memory, teams, the results and the tally.
#![cfg(unix)]

use std::fs;

use crate::support::{Home, Pty};

const SETUP: &str = "data/termkreep/setup.toml";
const OWN_LEVEL: &str = "data/termkreep/levels/gallery.toml";
/// Only the first spawn has a shot, and it ends a round.
const GALLERY: &str = "name = 'Gallery'\nauthor = 'Ada'\ndescription = 'One shot wins.'\ngrowth = 0
map = '''\n1......*\n########\n2.3.4.5.\n.6.7.8..\n'''";

fn in_the_lobby(home: &Home) -> Pty {
    let game = Pty::kitty(home, &[]).size(80, 24).start();
    game.wait_for("Survival");
    game.tap("enter");
    // A notice covers the top of the menu.
    game.wait_for("Length");
    game
}

fn has_row(screen: &str, label: &str, value: &str) -> bool {
    screen.lines().any(|row| row.split_once(label).is_some_and(|(_, rest)| rest.contains(value)))
}

/// Eight seats in two teams, with the arrows having just won for team A.
fn at_a_result(home: &Home) -> Pty {
    home.write(OWN_LEVEL, GALLERY);
    home.write(SETUP, "[party]\nplaylist = ['gallery']\nto_win = 4\nteams = [1, 2]\nseats = 8");
    let game = in_the_lobby(home);
    game.tap("enter tab enter");
    assert!(game.wait_for("Orders").contains("last team alive"));
    game.tap_until("space", "Match over");
    game
}

#[test]
fn the_set_up_is_remembered_and_leaves_simulate_alone() {
    let home = Home::new();
    let simulated = || home.run(&["simulate", "--ticks", "120"]).ok();
    let before = simulated();
    let mut game = in_the_lobby(&home);
    game.tap("tab down right down right down down enter right esc down enter enter down enter esc");
    game.tap("down down right down right");
    game.wait_for("First to 20");
    game.quit();

    let lobby = in_the_lobby(&home).wait_for("First to 20");
    let rows = [("Bots", "5"), ("Bot skill", "hard"), ("Arena", "playlist of 2"), ("Teams", "3 v 2")];
    assert!(rows.iter().all(|(label, value)| has_row(&lobby, label, value)), "{lobby}");
    assert!(!has_row(&lobby, "Mutators", "none"), "{lobby}");
    assert_eq!(simulated(), before);
}

#[test]
fn a_playlist_goes_on_without_a_level_that_has_gone() {
    let home = Home::new();
    home.write(SETUP, "[party]\nplaylist = ['gone', 'core']");
    let game = in_the_lobby(&home);
    game.wait_until_shown("without \"gone\"");
    game.tap("enter tab enter");
    game.wait_for("Orders");
    game.wait_until_shown("Round 1 · Core");
}

#[test]
fn a_set_up_that_cannot_be_read_is_named_and_kept() {
    let home = Home::new();
    home.write(SETUP, "[party]\nseats = 9");
    let mut game = Pty::kitty(&home, &[]).size(80, 24).start();
    game.wait_for("not remembered");
    game.tap("enter");
    game.wait_for("Length");
    game.tap("enter tab down right up enter");
    game.wait_for("Orders");
    game.quit();
    assert_eq!(fs::read_to_string(home.path(SETUP)).unwrap(), "[party]\nseats = 9");
}

#[test]
fn the_browser_shows_an_own_level_with_its_idea_size_and_author() {
    let home = Home::new();
    home.write(OWN_LEVEL, GALLERY);
    let game = in_the_lobby(&home);
    game.tap("tab down down down down down enter");
    let browser = game.wait_for("One shot wins.");
    assert!(has_row(&browser, "[ ] Gallery", "own") && has_row(&browser, "8x4", "by Ada"), "{browser}");
    game.tap("right enter");
    assert!(has_row(&game.wait_for("Start the match"), "Arena", "Gallery"));
}

#[test]
fn each_player_changes_their_own_team_and_one_team_alone_cannot_start() {
    let home = Home::new();
    home.write(SETUP, "[party]\nseats = 2");
    let game = in_the_lobby(&home);
    game.tap("enter f tab down down down down down down down enter a");
    game.wait_for("needs two teams");
    game.tap("enter tab tab enter");
    game.wait_for("on one team");
}

#[test]
fn a_result_outlasts_mashing_and_then_one_press_is_a_rematch() {
    let home = Home::new();
    let game = at_a_result(&home);
    game.tap("space space space");
    let result = game.wait_for("rematch");
    assert!(
        result.contains("Team A wins in round 1") && has_row(&result, "Wins tonight", "Amber ★"),
        "{result}"
    );
    game.tap("space");
    game.wait_for("MATCH POINT");
}

#[test]
fn a_result_is_whole_at_every_size_and_its_win_is_in_the_lobby_and_the_records() {
    let home = Home::new();
    let mut game = at_a_result(&home);
    for (columns, rows) in
        [(110, 30), (120, 30), (150, 42), (160, 46), (200, 52), (211, 56), (250, 24), (80, 60), (80, 24)]
    {
        game.resize(columns, rows);
        game.wait_for_screen("a whole result", |screen| {
            let text = screen.contents();
            let has_hints =
                text.lines().nth(usize::from(rows) - 1).is_some_and(|row| row.contains("rematch"));
            has_hints && text.matches("was ").count() == 7 && text.contains("Wins tonight")
        });
    }
    game.tap("esc");
    assert!(has_row(&game.wait_for("Start the match"), "Wins tonight", "Amber ★"));
    game.quit();
    assert!(fs::read_to_string(home.path("data/termkreep/records.toml")).unwrap().contains("wins = 1"));
}
