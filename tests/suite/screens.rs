//! The screens, walked through in a pseudo-terminal as a player would.
#![cfg(unix)]

use crate::support::{Home, Pty, wait_until};

/// One shot from the first spawn ends a round.
const SHOOTING_GALLERY: &str =
    "name = 'Gallery'\ngrowth = 0\nmap = '''\n#######\n#1...*#\n#2....#\n#######\n'''";

fn in_the_lobby(home: &Home) -> Pty {
    let game = Pty::kitty(home, &[]).start();
    game.wait_for("Survival");
    game.tap("enter");
    game.wait_for("Press fire to join");
    game
}

/// At the result of a match from the command line. Mashing would put the rematch off until just before it quits.
fn ask_for_a_rematch(game: &Pty, home: &Home) {
    game.wait_for("rematch");
    game.tap("f");
    home.wait_for_count("round_start", 2);
}

#[test]
fn three_presses_lead_from_launch_to_a_round_that_finishes_and_the_terminal_is_given_back() {
    for launch in [Pty::kitty, Pty::legacy, Pty::silent] {
        let home = Home::new();
        home.write("config/termkreep/config.toml", "[rules]\nround_limit = 60");
        let mut game = launch(&home, &[]).start();
        game.wait_for("Survival");
        game.tap("enter enter b");
        let orders = game.wait_for("Orders");
        assert!(orders.contains("Burn out the KREEP") && orders.contains("Space fire"), "{orders}");
        game.tap_until("space", "Time ran out");
        game.quit();
    }
}

#[test]
fn practice_is_on_the_title_and_leaves_nothing_behind_for_a_party() {
    let home = Home::new();
    let game = Pty::kitty(&home, &[]).start();
    game.choose("Practice");
    game.wait_for("PRACTICE");
    game.tap("esc");
    game.choose("Party");
    game.wait_for("PARTY");
}

#[test]
fn left_and_right_move_between_the_titles_groups() {
    let home = Home::new();
    let game = Pty::kitty(&home, &[]).start();
    game.wait_for("▸ Party");
    game.wait_for("New here?");
    game.tap("right");
    game.wait_for("▸ Lesson");
    game.tap("down left");
    game.wait_for("▸ Campaign");
}

#[test]
fn a_large_title_is_in_pixel_letters_and_names_the_choice_in_text() {
    for (columns, rows) in [(150, 42), (160, 46), (200, 52), (211, 56)] {
        let home = Home::new();
        let game = Pty::kitty(&home, &[]).size(columns, rows).start();
        game.wait_for("Party: Burn it");
        game.wait_for("New here?");
        game.tap("right");
        let title = game.wait_for("Lesson: Learn to play");
        let labels = ["Daily run", "How to play", "Replays"];
        assert!(!labels.iter().any(|label| title.contains(label)), "{title}");
    }
}

#[test]
fn two_join_on_one_keyboard_and_without_bots_the_lobby_calls_it_a_duel() {
    let home = Home::new();
    let game = in_the_lobby(&home);
    game.tap("f enter f enter");
    let lobby = game.wait_for("[.] fire");
    assert!(lobby.contains("F fire") && lobby.contains("Keyboard hold"), "{lobby}");
    game.tap("tab down left left");
    assert!(game.wait_for("DUEL").contains("truce"));
    game.tap("down down enter enter esc");
    game.wait_for("with a shield");
}

#[test]
fn the_lobby_will_not_start_with_nobody_and_says_why() {
    let home = Home::new();
    let game = in_the_lobby(&home);
    game.tap("tab enter");
    game.wait_for("Nobody has joined");
}

#[test]
fn mutators_come_from_presets_and_a_pointless_one_says_so() {
    let home = Home::new();
    let game = in_the_lobby(&home);
    game.tap("enter tab down down down down enter right");
    let list = game.wait_for("First night");
    assert!(list.contains("[x] shield") && list.contains("Pointless with shield"), "{list}");
    game.tap("down enter esc");
    game.wait_for("3 on");
}

#[test]
fn a_preset_keeps_a_survival_run_a_survival_run() {
    let home = Home::new();
    let game = Pty::kitty(&home, &[]).start();
    game.choose("Survival");
    game.tap("f enter tab down down down down enter right");
    assert!(game.wait_for("First night").contains("[ ] truce"));
    game.tap("esc");
    assert!(game.wait_for("Start the match").contains("SURVIVAL"));
}

#[test]
fn whoever_plays_with_tab_sets_up_with_esc() {
    let home = Home::new();
    home.write("config/termkreep/config.toml", "keyboard.wasd.fire = 'tab'");
    let game = in_the_lobby(&home);
    game.tap("tab");
    game.wait_for("Esc set up and start");
    game.tap("esc enter");
    game.wait_for("Orders");
}

#[test]
fn a_direction_held_through_a_rematch_stays_held_and_a_script_gets_no_record() {
    let home = Home::new();
    home.write("gallery.toml", SHOOTING_GALLERY);
    home.write("config/termkreep/config.toml", "[rules.credits]\nto_win = 4");
    let arguments = ["play", "--level", "gallery.toml", "--seats", "arrows,script", "--log", "log"];
    let mut game = Pty::kitty(&home, &arguments).start();
    home.wait_for_event("log", "round_start");
    game.tap("enter");
    game.wait_for("Match over");
    game.hold("right");
    ask_for_a_rematch(&game, &home);
    assert_eq!(home.wait_for_event("log", "step")["tick"], 0);
    game.quit();
    let records = std::fs::read_to_string(home.path("data/termkreep/records.toml")).unwrap();
    assert!(records.contains("Amber") && records.matches("[[players]]").count() == 1, "{records}");
}

#[test]
fn the_other_players_presses_do_not_work_a_pause_menu_that_has_just_opened() {
    // Either player may have pressed Esc, and up and fire would choose Quit.
    for still_playing in ["up enter", "w f"] {
        let home = Home::new();
        let arguments = ["play", "--level", "practice", "--seats", "arrows,wasd", "--log", "log"];
        let game = Pty::kitty(&home, &arguments).start();
        home.wait_for_event("log", "round_start");
        game.tap(&format!("esc {still_playing} esc"));
        game.tap_until_it_fires("f", &home);
    }
}

#[test]
fn a_vacant_seat_is_not_announced_on_top_of_the_controls() {
    let home = Home::new();
    let game =
        Pty::kitty(&home, &["play", "--level", "practice", "--seats", "arrows,pad,pad,pad,pad,pad,pad,pad"])
            .start();
    let screen = game.wait_for("plug one in");
    let row = screen.lines().find(|row| row.contains("plug one in")).unwrap();
    let note = row.trim_matches(|c: char| !c.is_ascii_alphanumeric());
    assert!(note.starts_with("Seat") && note.ends_with("plug one in"), "{row}");
}

#[test]
fn a_lone_keyboard_player_works_the_pause_menu_at_once() {
    for (seat, keys) in [("arrows", "esc down enter"), ("wasd", "esc s f")] {
        let home = Home::new();
        let game = Pty::kitty(&home, &["play", "--level", "practice", "--seats", seat]).start();
        game.wait_for("Amber");
        game.tap(keys);
        game.wait_for("Murder leaves a mark");
    }
}

#[test]
fn a_match_ends_in_slow_motion_and_awards_and_a_rematch_is_one_press() {
    let home = Home::new();
    home.write("gallery.toml", SHOOTING_GALLERY);
    home.write("short.toml", "[rules.credits]\nto_win = 4");
    let arguments = [
        "play",
        "--level",
        "gallery.toml",
        "--seats",
        "arrows,wasd",
        "--config",
        "short.toml",
        "--log",
        "log",
    ];
    let mut game = Pty::kitty(&home, &arguments).start();
    home.wait_for_event("log", "round_start");
    game.tap("enter");
    assert!(game.wait_for("Match over").contains("wins in round 1, with 4 credits"));
    ask_for_a_rematch(&game, &home);
    game.wait_until_shown("SLOW MOTION");
    game.quit();
    assert!(std::fs::read_to_string(home.path("data/termkreep/records.toml")).unwrap().contains("Amber"));
}

#[test]
fn play_logs_the_same_bytes_as_simulate_and_ends_without_a_press() {
    let home = Home::new();
    home.write("short.toml", "[rules]\nround_limit = 150\n[rules.credits]\nmost_rounds = 1");
    let matchup = ["--seats", "bot,bot,bot,bot", "--seed", "9", "--config", "short.toml"];
    let mut game = Pty::kitty(&home, &[&["play", "--log", "log"], &matchup[..]].concat()).start();
    assert_eq!(game.wait_for_exit(), Some(0));
    game.assert_given_back();
    let simulated = home.run(&[&["simulate"], &matchup[..]].concat()).ok();
    assert_eq!(std::fs::read_to_string(home.path("log")).unwrap(), simulated);
}

#[test]
fn a_saved_level_is_reloaded_and_a_wrong_one_is_explained_in_place() {
    let home = Home::new();
    home.write("mine.toml", SHOOTING_GALLERY);
    let mut game =
        Pty::kitty(&home, &["play", "--level", "mine.toml", "--seats", "arrows,wasd", "--log", "log"])
            .start();
    home.wait_for_event("log", "round_start");
    home.write("mine.toml", SHOOTING_GALLERY.replace("2.", "2?") + "\n");
    let fault = game.wait_for("not reloaded");
    assert!(fault.contains("mine.toml, line 6, column 3") && fault.contains("'?'"), "{fault}");
    home.write("mine.toml", SHOOTING_GALLERY.replace('2', ".") + "\n\n");
    game.wait_for("has spawns for 1");
    home.write("mine.toml", SHOOTING_GALLERY.replace("Gallery", "Second Draft"));
    assert!(!game.wait_for("Second Draft").contains("not reloaded"));
    game.quit();
}

#[test]
fn the_pause_menu_leads_to_the_help_and_out() {
    let home = Home::new();
    let mut game = Pty::kitty(&home, &["play", "--level", "practice", "--seats", "arrows"]).start();
    game.wait_for("Amber");
    game.tap("esc down enter");
    game.wait_for("Murder leaves a mark");
    game.tap("right right");
    game.wait_for("Teleporter");
    game.tap("esc up up enter");
    game.wait_for("Are you sure?");
    game.tap("down enter");
    assert_eq!(game.wait_for_exit(), Some(0));
    game.assert_given_back();
}

#[test]
fn the_lab_scores_one_tap_under_all_four_resolvers() {
    let home = Home::new();
    let mut game = Pty::kitty(&home, &["lab"]).start();
    game.wait_for("FEEL LAB");
    game.tap("space");
    game.wait_for("now fixed");
    // A tap counts only on the run, so go to and fro between the crates until one has.
    let mut ways = ["left", "right"];
    let mut timeline = String::new();
    let scores = wait_until(|| {
        let shown = game.text();
        let decisions = shown.lines().find(|line| line.contains("  decisions")).unwrap_or_default();
        if timeline != decisions {
            timeline = decisions.to_owned();
            ways.reverse();
            game.release(ways[1]);
            game.hold(ways[0]);
            game.tap("up");
        }
        if shown.contains("Last tap") { Ok(shown) } else { Err(shown) }
    });
    let row = |resolver| scores.lines().find(|line| line.contains(resolver)).unwrap();
    assert!(row("▸ fixed").contains("✗") && row("▸ fixed").contains(" 0% 0/"), "{scores}");
    assert!(
        ["  recent", "  buffered", "  intent"].into_iter().all(|name| row(name).contains('%')),
        "{scores}"
    );
    game.tap("esc");
    assert_eq!(game.wait_for_exit(), Some(0));
}

#[test]
fn a_bad_level_in_the_players_folder_is_reported_and_skipped() {
    let home = Home::new();
    home.write("data/termkreep/levels/broken.toml", "map = '1?'");
    let game = Pty::kitty(&home, &[]).start();
    assert!(game.wait_for("Skipped").contains("Survival"));
}

#[test]
fn m_mutes() {
    let home = Home::new();
    let game = in_the_lobby(&home);
    game.tap("m");
    game.wait_for("Sound off");
    game.tap("m");
    game.wait_for("Sound on");
}
