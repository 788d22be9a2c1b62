//! The campaign's map, results and medals, in a pseudo-terminal.
#![cfg(unix)]

use std::fs::{self, File};

use rustix::process::Signal;
use serde_json::Value;

use crate::support::{Home, Pty};

const PROGRESS: &str = "data/termkreep/progress.toml";
/// One shot wins all three medals.
const GALLERY: &str = "name = 'Gallery'\ngoal = 'purge'\npar = 200\ngrowth = 0\nstory = 'One cell is left.'\nmap = '''\n#######\n#1...*#\n#2....#\n#######\n'''";
/// A step to the right is a fall, and an easier go has lives to spare.
const TRAP: &str = "goal = 'purge'\ngrowth = 0\nmap = '''\n#######\n#1_..*#\n#.....#\n#######\n'''";
const DASH: &str = "goal = 'escape'\nwave_period = 120\nmap = '''\n########################\n#W.................1..E#\n########################\n'''";

fn home_with(mission: &str) -> Home {
    let home = Home::new();
    home.write("data/termkreep/levels/mine.toml", mission);
    home
}

fn play(home: &Home, seats: &str) -> Pty {
    let game = Pty::kitty(home, &["play", "--mission", "mine", "--seats", seats, "--log", "log"]).start();
    home.wait_for_event("log", "round_start");
    game
}

fn missions(home: &Home) -> Vec<Value> {
    serde_json::from_str(&home.run(&["missions", "--json"]).ok()).unwrap()
}

fn medals(home: &Home) -> Value {
    missions(home).iter().find(|mission| mission["id"] == "mine").unwrap()["medals"].clone()
}

#[test]
fn a_killed_game_keeps_every_medal_that_it_has_shown() {
    let home = home_with(GALLERY);
    let mut game = play(&home, "arrows");
    game.tap_until("space", "New medal!");
    game.signal(Signal::KILL);
    assert_eq!(game.wait_for_exit(), None);
    assert_eq!(medals(&home), 3);
}

#[test]
fn a_medal_that_cannot_be_saved_is_not_shown_until_a_later_save_holds_it() {
    let home = home_with(GALLERY);
    let lock = File::open(home.write("data/termkreep/.progress.toml.lock", "")).unwrap();
    lock.lock().unwrap();
    let game = play(&home, "arrows");
    game.tap("space");
    game.wait_for_screen("a refusal", |screen| screen.contents().matches("not saved").count() >= 3);
    assert!(!String::from_utf8_lossy(&game.output()).contains("medal!"));
    drop(lock);
    game.tap("r");
    game.tap_until("space", "New medal!");
    assert_eq!(medals(&home), 3);
}

#[test]
fn a_medal_is_new_if_one_of_the_crew_lacks_it() {
    let home = home_with(GALLERY);
    for (seats, status) in [("arrows", "New medal!"), ("arrows", "won again"), ("arrows,wasd", "New medal!")]
    {
        let mut game = play(&home, seats);
        game.tap_until("enter", status);
        game.quit();
        fs::remove_file(home.path("log")).unwrap();
    }
}

#[test]
fn a_damaged_file_is_named_and_left_as_it_is() {
    let home = home_with(GALLERY);
    let file = home.write(PROGRESS, "[[wins]\n");
    let mut game = play(&home, "arrows");
    game.tap_until("space", "Won in");
    game.quit();
    assert_eq!(fs::read_to_string(file).unwrap(), "[[wins]\n");
    assert!(home.run(&["doctor"]).stdout.contains("progress.toml, line 1"));
    let listing = home.run(&["missions"]);
    assert!(listing.status == Some(1) && listing.stderr.contains("progress.toml, line 1"), "{listing:?}");
}

#[test]
fn bots_and_simulate_keep_no_medals() {
    let home = home_with(GALLERY);
    let log = home.run(&["simulate", "--mission", "mine", "--seats", "bot"]).events();
    assert!(log.iter().any(|line| line["event"] == "mission_end" && line["won"] == true));
    let mut game = play(&home, "bot");
    game.wait_for("no medal is kept");
    game.quit();
    assert!(!home.path(PROGRESS).exists());
}

#[test]
fn a_retry_is_one_press_and_three_losses_offer_an_easier_go_for_one_medal() {
    let home = home_with(TRAP);
    let game = play(&home, "arrows");
    for losses in 1..=3 {
        game.tap("right");
        let result = game.wait_for("▸ Retry");
        assert!(result.contains("No marine was left standing"), "{result}");
        assert_eq!(result.contains("Easier go"), losses == 3, "{result}");
        game.tap(["r", "enter", "right enter"][losses - 1]);
        let after =
            game.wait_for_screen("the deck", |screen| !screen.contents().contains("Retry")).contents();
        assert!(!after.contains("Orders"), "{after}");
        home.wait_for_count("round_start", losses + 1);
    }
    assert!(game.tap_until("space", "New medal!").contains("not on an easier go"));
    assert_eq!(medals(&home), 1);
}

#[test]
fn an_escape_shows_the_ghost_of_the_best_run_in_a_later_launch() {
    let home = home_with(DASH);
    home.write("config/termkreep/config.toml", "view.colours = 'ascii'");
    let mut game = play(&home, "arrows");
    assert!(!game.text().contains("g>"));
    game.tap_until("right", "New medal!");
    game.quit();
    fs::remove_file(home.path("log")).unwrap();
    play(&home, "arrows").wait_for("g>");
}

#[test]
fn the_map_locks_what_is_not_reached_and_plays_a_players_own_mission_for_two() {
    let home = home_with(GALLERY);
    let listed = missions(&home);
    let name = |index: usize| listed[index]["name"].as_str().unwrap();
    let game = Pty::kitty(&home, &[]).start();
    game.choose("Campaign");
    assert!(game.wait_for(&format!("1 · {}", name(0))).contains("Finish within"));
    game.tap("right");
    game.wait_for("Locked");
    game.wait_for("←→ mission   Tab crew");
    game.tap_until("enter", &format!("Win {} first", name(0)));
    game.tap("left left f");
    assert!(game.wait_for("One cell is left.").contains("Gallery"));
    game.tap("enter");
    assert!(game.wait_for("Orders").contains("One cell is left."));
    game.tap_until("enter", "New medal!");
    game.tap("esc");
    assert!(game.wait_for("Best time").contains("★ 0 of"), "a player's own medals unlock nothing");
    assert_eq!(fs::read_to_string(home.path(PROGRESS)).unwrap().matches("[[wins]]").count(), 2);
}

#[test]
fn a_won_mission_leads_to_the_next_and_the_map_opens_on_it_for_that_profile_alone() {
    let home = Home::new();
    let listed = missions(&home);
    let crew = "arrows,bot:loyal:hard,bot:loyal:hard,bot:loyal:hard";
    let first = listed[0]["id"].as_str().unwrap();
    let mut game = Pty::kitty(&home, &["play", "--mission", first, "--seats", crew, "--seed", "1"]).start();
    game.tap_until("x", "▸ Next mission");
    game.tap("enter");
    game.wait_for("Orders");
    game.quit();

    let second = format!("2 · {}", listed[1]["name"].as_str().unwrap());
    let mut game = Pty::kitty(&home, &[]).start();
    game.choose("Campaign");
    assert!(!game.wait_for(&second).contains("Locked"));
    game.quit();

    // Amber gives a name of their own, and keeps the medals.
    let mut game = Pty::kitty(&home, &[]).start();
    game.choose("Campaign");
    game.wait_for(&second);
    game.tap("tab");
    game.wait_for("Start the mission");
    game.tap("right enter z o e enter esc");
    game.wait_for_screen("Zoe on the map", |screen| {
        let shown = screen.contents().to_lowercase();
        shown.contains("zoe ★") && !shown.contains("zoe ★0")
    });
    game.quit();

    let progress = fs::read_to_string(home.path(PROGRESS)).unwrap();
    let others = progress.lines().map(|line| if line.starts_with("profile") { "profile = 1" } else { line });
    home.write(PROGRESS, others.collect::<Vec<_>>().join("\n"));
    let game = Pty::kitty(&home, &[]).start();
    game.choose("Campaign");
    game.wait_for("★ 0 of");
    game.tap("right");
    game.wait_for("Locked");
}

#[test]
fn medals_unlock_a_helmet_for_their_owner() {
    let home = home_with(GALLERY);
    let mut game = play(&home, "arrows");
    game.tap_until("space", "New medal!");
    game.quit();
    let won = fs::read_to_string(home.path(PROGRESS)).unwrap();
    let first = missions(&home)[0]["id"].as_str().unwrap().to_owned();
    // The helmets are a ring, so the one before the first is the last that is unlocked.
    for (mission, last_helmet) in [("own/mine", "spikes"), (first.as_str(), "ears")] {
        home.write(PROGRESS, won.replace("own/mine", mission));
        let game = Pty::kitty(&home, &[]).start();
        game.choose("Campaign");
        game.wait_for(if last_helmet == "ears" { "★ 3 of" } else { "3 more for the ears helmet" });
        game.tap("tab");
        game.wait_for("Start the mission");
        game.tap("down down left");
        game.wait_for(last_helmet);
    }
}
