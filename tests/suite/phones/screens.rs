//! Each screen from a phone alone, going only by what the phone says.

use serde_json::json;

use super::handset::{Address, Handset};
use crate::support::{Home, Pty, repeat_until, wait_until};

/// A phone that has the lobby's menu. The keyboard has only called up the code.
fn in_set_up(home: &Home) -> (Pty, Handset) {
    let game = Pty::kitty(home, &["--phones", "127.0.0.1:0", "--ssh", "127.0.0.1:0"]).start();
    game.wait_for("Survival");
    game.tap("enter");
    let phone = Handset::connect(&Address::shown(&game), "one");
    phone.choose("Fire");
    phone.wait_for("prompt/headline", "Who plays?");
    phone.tap("fire");
    phone.wait_for("prompt/headline", "Lobby");
    phone.choose("Close");
    phone.choose("Set up");
    phone.wait_for("prompt/headline", "Set up");
    (game, phone)
}

fn wait_for_title(phone: &Handset, is_wanted: bool) {
    wait_until(|| {
        let advice = phone.says("advice");
        if advice.ends_with("chooses another.") == is_wanted { Ok(()) } else { Err(advice) }
    });
}

fn open(phone: &Handset, choice: &str) {
    wait_for_title(phone, true);
    phone.move_until("down", "headline", choice);
    phone.choose("OK");
}

fn on_title(home: &Home) -> (Pty, Handset) {
    let (game, phone) = in_set_up(home);
    phone.move_until("up", "advice", "Everyone keeps their seat");
    phone.choose("OK");
    (game, phone)
}

#[test]
fn a_phone_opens_and_closes_each_page_of_the_set_up() {
    let home = Home::new();
    let (_game, phone) = in_set_up(&home);
    for (row, page, way_out) in [
        ("Give a seat a shield", "Seats", "Done"),
        ("Bend the rules", "Mutators", "Done"),
        ("See the arenas", "Arenas", "Done"),
        ("The difficulty", "Fight rules", "Done"),
        ("Two to four", "Teams", "Done"),
        ("A friend types", "Guests", "Done"),
        ("The offer", "How to play", "Back"),
        ("Keys, pads", "Options", "Back"),
        ("Any phone", "Phones", "Back"),
    ] {
        phone.move_until("down", "advice", row);
        phone.choose("OK");
        phone.wait_for("prompt/headline", page);
        phone.wait_for("prompt/leap", way_out);
        phone.tap("leap");
        phone.wait_for("prompt/headline", if page == "Phones" { "Lobby" } else { "Set up" });
    }
}

#[test]
fn a_phone_opens_and_closes_each_page_of_the_title() {
    let home = Home::new();
    let (_game, phone) = on_title(&home);
    for (choice, way_out) in [
        ("Campaign", "Title"),
        ("Feel lab", "Leave"),
        ("How to play", "Back"),
        ("Replays", "Back"),
        ("Records", "Back"),
        ("Options", "Back"),
    ] {
        open(&phone, choice);
        wait_for_title(&phone, false);
        phone.choose(way_out);
    }
    open(&phone, "Lesson");
    phone.wait_for("state", "marine");
    phone.choose("Pause");
    phone.wait_for("prompt/headline", "Paused");
    phone.move_until("down", "advice", "OK is: Leave");
    phone.choose("OK");
    phone.wait_for("prompt/headline", "Lesson");
}

#[test]
fn a_phone_paints_and_saves_one_arena_and_tries_another() {
    let home = Home::new();
    let (_game, phone) = on_title(&home);
    let from_menu = |row: &str| {
        phone.choose("Menu");
        phone.wait_for("prompt/fire", "OK");
        phone.move_until("down", "advice", &format!("OK is: {row}"));
        phone.choose("OK");
    };
    open(&phone, "Editor");
    phone.choose("Tiles");
    phone.wait_for("prompt/headline", "Tiles and tools");
    phone.choose("Back");
    phone.choose("Paint");
    from_menu("Save");
    // A new arena is asked for a name.
    phone.choose("Choose");
    phone.choose("Done");
    wait_until(|| {
        let advice = phone.says("advice");
        if advice.starts_with("Saved as") { Ok(()) } else { Err(advice) }
    });
    from_menu("Open");
    phone.wait_for("prompt/headline", "Open");
    phone.move_until("down", "advice", "OK is: Bulkheads");
    phone.choose("OK");
    from_menu("Play it");
    phone.wait_for("prompt/headline", "Trying the draft");
    phone.choose("Editor");
    from_menu("Close the editor");
    wait_for_title(&phone, true);
}

#[test]
fn a_phone_is_invited_to_the_map_where_another_starts_a_mission() {
    let home = Home::new();
    let (_game, phone) = on_title(&home);
    open(&phone, "Campaign");
    phone.wait_for("prompt/fire", "Play");
    let friend = Handset::connect(&phone.address, "two");
    friend.wait_for("prompt/headline", "Press fire to join");
    friend.choose("Fire");
    friend.wait_for("number", 2);
    phone.choose("Play");
    friend.wait_for("prompt/headline", "Get ready");
}

/// A phone in the one seat of a game that starts at once.
fn playing(home: &Home, matchup: &[&str]) -> (Pty, Handset) {
    let arguments =
        [&["play", "--seats", "phone", "--log", "log", "--phones", "127.0.0.1:0"], matchup].concat();
    let game = Pty::kitty(home, &arguments).start();
    let address = Address::logged(home);
    let phone = Handset::connect(&address, "one");
    phone.wait_for("prompt/headline", "Marine");
    (game, phone)
}

#[test]
fn a_phone_is_told_that_its_mission_failed_and_retries_it() {
    let home = Home::new();
    home.write("ledge.toml", "goal = \"purge\"\npar = 30\nfeat = \"at least 6 flanks\"\nmap = '''\n#######\n#1_234#\n#....N#\n#######\n'''");
    let (_game, phone) = playing(&home, &["--mission", "ledge.toml"]);
    phone.hold("right");
    phone.wait_for("result/won", false);
    phone.wait_for("prompt/headline", "Mission failed");
    // Still held, it would lose the retry at once, and bring the result back.
    phone.release("right");
    phone.choose("Retry");
    phone.wait_for("result", json!(null));
}

#[test]
fn a_phone_votes_for_an_upgrade_and_tries_a_run_again() {
    let home = Home::new();
    home.write("ledge.toml", "growth = 0\nmap = '''\n#####\n#1.*#\n#_###\n#####\n'''");
    let (_game, phone) = playing(&home, &["--mutators", "truce", "--level", "ledge.toml"]);
    phone.tap("fire");
    phone.wait_for("prompt/fire", "Vote");
    let first = phone.says("headline");
    repeat_until(
        || phone.tap("right"),
        || (phone.says("headline") != first).then_some(()).ok_or(format!("still on {first}")),
    );
    phone.choose("Vote");
    phone.wait_for("prompt/headline", "Marine");
    phone.hold("down");
    phone.wait_for("prompt/headline", "Decks purged: 1");
    phone.release("down");
    phone.choose("Again");
    phone.wait_for("result", json!(null));
}

#[test]
fn a_phone_is_told_when_the_window_is_too_small_to_play_in() {
    let home = Home::new();
    home.write_hall();
    let (game, phone) = playing(&home, &["--level", "hall.toml"]);
    game.resize(40, 12);
    phone.wait_for("prompt/advice", "The game's window is too small.");
    phone.wait_for("prompt/fire", "");
    game.resize(80, 24);
    phone.wait_for("prompt/fire", "Fire");
}
