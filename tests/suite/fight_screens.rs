//! The fight's switches, help, fast-forward and reveal, in a pseudo-terminal.
#![cfg(unix)]

use std::fs;

use crate::support::{Home, Pty};

const SETTINGS: &str = "config/termkreep/config.toml";
/// The first spawn is beside a pit.
const BRINK: &str = "name = 'Brink'\ngrowth = 0\nmap = '''\n###########\n#1_.2.3.4.#\n#.........#\n#5.6.7.8.N#\n###########\n'''";
/// One round, which runs out of time before anyone can be hurt or the nest can be burned.
const STALEMATE: &str = "
    [rules]
    round_limit = 1700
    safe_start = 1800
    creatures = false
    pickups = false
    kreep.nest_hits = 100
    credits.most_rounds = 1";

fn in_the_lobby_menu(home: &Home) -> Pty {
    let game = Pty::kitty(home, &[]).size(80, 24).start();
    game.wait_for("Survival");
    game.tap("enter enter tab");
    game.wait_for("Everyone in?");
    game
}

#[test]
fn the_lobby_switches_off_creatures_pickups_and_sudden_death_and_they_are_saved() {
    let home = Home::new();
    let mut game = in_the_lobby_menu(&home);
    game.tap("down down down down down down enter down enter down right down left esc");
    game.wait_for("normal, 3 off");
    game.quit();
    let saved = fs::read_to_string(home.path(SETTINGS)).unwrap();
    assert_eq!(saved, "[rules]\ncreatures = false\npickups = false\nsudden_death = false\n");
}

#[test]
fn how_to_play_explains_each_threat_and_pickup_on_the_smallest_screen() {
    let home = Home::new();
    let game = in_the_lobby_menu(&home);
    game.tap("up up up enter left left");
    for words in
        ["Supply drop", "three lanes wide", "friends too", "over walls", "trip them", "Shield", "for a while"]
    {
        game.wait_for(words);
    }
    game.tap("left");
    for words in
        ["Get off it!", "Lash", "Run round it", "Crawler", "back or side", "shot or not", "can't burn"]
    {
        game.wait_for(words);
    }
}

#[test]
fn a_fast_forwarded_round_is_recorded_whole_and_only_its_result_reveals_the_bots() {
    let home = Home::new();
    home.write("brink.toml", BRINK);
    home.write(SETTINGS, STALEMATE);
    let seats = "arrows,bot,bot,bot,bot,bot,bot,bot";
    let arguments = ["play", "--level", "brink.toml", "--seats", seats, "--keyboard", "hold", "--log", "log"];
    let mut game = Pty::kitty(&home, &arguments).size(80, 24).start();
    home.wait_for_event("log", "round_start");
    game.hold("right");
    game.wait_for("for 4× speed");
    game.hold("/");
    assert!(!game.wait_for("4× SPEED").contains("loyal"));
    let ending = home.wait_for_event("log", "match_end");
    let result = game.wait_for("rematch");
    for character in ["loyal", "greedy", "traitor"] {
        let dealt = ending["characters"].as_array().unwrap().iter().filter(|&dealt| dealt == character);
        assert_eq!(result.matches(character).count(), dealt.count(), "{result}");
    }
    game.quit();
    let replay =
        fs::read_dir(home.path("data/termkreep/replays/auto")).unwrap().next().unwrap().unwrap().path();
    assert_eq!(home.run(&["replay", replay.to_str().unwrap(), "--events"]).events(), home.log("log"));
}
