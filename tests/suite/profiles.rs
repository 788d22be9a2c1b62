//! Profiles on the disk: what older files become, and what the next launch remembers.
#![cfg(unix)]

use std::fs::read_to_string;

use crate::support::{Home, Pty};

const RECORDS: &str = "data/termkreep/records.toml";
const SETTINGS: &str = "config/termkreep/config.toml";
/// As release 3d0f27a wrote them. Seat 1 is Zoë, who has 4 wins in 9 matches.
const OLD_RECORDS: &str = include_str!("../samples/records.toml");
const OLD_SETTINGS: &str = include_str!("../samples/settings.toml");

fn in_the_picker(home: &Home) -> Pty {
    let game = Pty::kitty(home, &[]).start();
    game.choose("Party");
    game.wait_for("Press fire to join");
    game.tap("enter");
    game.wait_for("Who plays?");
    game
}

#[test]
fn a_seats_name_and_its_record_become_one_player_and_nothing_else_changes() {
    let home = Home::new();

    home.write(SETTINGS, OLD_SETTINGS);
    home.write(RECORDS, OLD_RECORDS);
    home.write("gallery.toml", "growth = 0\nmap = '''\n1..*\n2...\n'''");
    let arguments =
        ["play", "--level", "gallery.toml", "--seats", "arrows,script", "--to-win", "4", "--log", "log"];
    let mut game = Pty::kitty(&home, &arguments).start();
    home.wait_for_event("log", "round_start");
    game.tap("enter");
    home.wait_for_event("log", "match_end");
    game.quit();

    let records = read_to_string(home.path(RECORDS)).unwrap();
    let changed: Vec<_> =
        OLD_RECORDS.lines().filter(|&line| !records.lines().any(|now| now == line)).collect();
    assert!(changed.starts_with(&["matches = 9", "wins = 4"]) && changed.len() <= 3, "{records}");
    assert!(
        records.contains("matches = 10\nwins = 5") && records.matches("[[players]]").count() == 2,
        "{records}"
    );
    assert_eq!(read_to_string(home.path(SETTINGS)).unwrap(), OLD_SETTINGS);
    assert!(in_the_picker(&home).text().contains("Zoë"));
}

#[test]
fn whoever_has_a_record_can_be_picked_though_no_seat_has_their_name_any_more() {
    let home = Home::new();
    home.write(RECORDS, OLD_RECORDS);
    let game = in_the_picker(&home);
    game.tap("right enter");
    game.wait_for("1 Zoë");
}

#[test]
fn the_next_launch_offers_a_keyboard_the_profile_that_it_made() {
    let home = Home::new();
    let mut game = in_the_picker(&home);
    game.tap("left enter b o m enter down right enter");
    game.wait_for("1 bom");
    game.quit();
    let saved = read_to_string(home.path("data/termkreep/profiles.toml")).unwrap();
    assert!(saved.contains("colour = \"azure\"") && saved.contains("devices = [\"arrows\"]"), "{saved}");

    let game = in_the_picker(&home);
    game.wait_for("bom");
    game.tap("down");
    game.wait_for("azure");
}
