//! Files that keep the game waiting.

use std::fs::{self, File};

use crate::support::{Home, Pty};

const SETTINGS: &str = "config/termkreep/config.toml";
const REFUSAL: &str = "not saved";

/// Takes the settings' lock, as another copy of the game does while it saves.
fn lock_the_settings(home: &Home) -> File {
    home.write(SETTINGS, "[sound]\nvolume = 20\n");
    let lock = File::open(home.write("config/termkreep/.config.toml.lock", "")).unwrap();
    lock.lock().unwrap();
    lock
}

/// Turns the volume up three times, and sees each on screen.
fn three_changes(game: &Pty) {
    game.wait_for("Difficulty");
    game.tap("up");
    for volume in ["30%", "40%", "50%"] {
        game.tap("right");
        game.wait_for(volume);
    }
}

fn saved(home: &Home) -> String {
    fs::read_to_string(home.path(SETTINGS)).unwrap()
}

#[test]
fn changes_made_while_another_copy_has_the_lock_show_at_once_and_are_saved_later() {
    let home = Home::new();
    let lock = lock_the_settings(&home);
    let mut game = Pty::kitty(&home, &[]).start();
    game.wait_for("Party");
    game.choose("Options");
    three_changes(&game);
    game.tap("up up up right");
    game.wait_for("◂ on ▸");
    game.wait_for(REFUSAL);
    // A game that waited for the lock would show the first change only together with its refusal.
    let mut frames = game.frames().map(|frame| frame.contents());
    assert!(frames.any(|shown| shown.contains("30%") && !shown.contains(REFUSAL)));
    assert_eq!(saved(&home), "[sound]\nvolume = 20\n");
    drop(lock);
    game.quit();
    assert_eq!(saved(&home), "[sound]\nvolume = 50\n\n[view]\ncalm = true\n");
}

#[test]
fn play_goes_on_and_quitting_ends_while_another_copy_keeps_the_lock() {
    let home = Home::new();
    let _lock = lock_the_settings(&home);
    let mut game =
        Pty::kitty(&home, &["play", "--level", "practice", "--seats", "wasd", "--log", "log"]).start();
    home.wait_for_event("log", "round_start");
    game.tap("esc down down enter");
    three_changes(&game);
    game.tap("esc esc");
    game.tap_until_it_fires("f", &home);
    game.quit();
    assert!(game.text().contains("another termkreep"), "{}", game.text());
    assert_eq!(saved(&home), "[sound]\nvolume = 20\n");
}
