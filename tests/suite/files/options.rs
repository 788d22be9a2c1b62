//! The options and records screens, and the files behind them.

use std::fs;

use crate::phones::handset::{Address, Handset};
use crate::support::{Home, Launch, Pty, VirtualPads, wait_until};

const OWN: &str = "config/termkreep/config.toml";
const RECORDS: &str = "data/termkreep/records.toml";

fn opened(launch: Launch, row: &str, sign: &str) -> Pty {
    let game = launch.size(80, 24).start();
    game.choose(row);
    game.wait_for(sign);
    game
}

fn options(home: &Home) -> Pty {
    opened(Pty::kitty(home, &[]), "Options", "Difficulty")
}

#[track_caller]
fn wait_for_file(home: &Home, expected: &str) {
    wait_until(|| match fs::read_to_string(home.path(OWN)).unwrap_or_default() {
        text if text == expected => Ok(()),
        text => Err(format!("the file holds {text:?}")),
    });
}

#[test]
fn a_change_applies_at_once_and_is_saved_among_the_players_comments() {
    let home = Home::new();
    home.write(OWN, "# mine\n[sound]\nvolume = 20 # the baby sleeps\n");
    let mut game = options(&home);
    game.tap("up right up left up up up left");
    wait_for_file(
        &home,
        "# mine\n[sound]\nvolume = 30 # the baby sleeps\nmusic = 50\n\n[view]\ncolours = \"ascii\"\n",
    );
    assert!(game.wait_for("< ascii >").is_ascii());
    game.quit();
}

#[test]
fn a_key_rebound_from_the_pause_menu_works_in_the_same_round() {
    let home = Home::new();
    let arguments = ["play", "--level", "practice", "--seats", "wasd", "--log", "log"];
    let mut game = Pty::kitty(&home, &arguments).start();
    home.wait_for_event("log", "round_start");
    game.tap("esc down down enter");
    game.wait_for("Difficulty");
    // M is the mute key everywhere else.
    game.tap("right right down down down down down enter m");
    wait_for_file(&home, "[keyboard.wasd]\nfire = [\"m\"]\n");
    game.tap("esc esc");
    game.tap_until_it_fires("m", &home);
    game.quit();
}

#[test]
fn a_key_in_use_is_swapped_and_the_defaults_come_back() {
    let home = Home::new();
    let mut game = options(&home);
    game.tap("right right down enter g");
    game.wait_for("[G] was the WASD player's leap, which is now [W].");
    game.tap("right esc right e");
    wait_for_file(&home, "[keyboard.wasd]\nup = [\"g\", \"e\"]\nleap = [\"w\"]\n");
    game.tap("left left");
    game.wait_for("That is its only one.");
    game.tap("up up enter");
    wait_for_file(&home, "[keyboard.wasd]\nup = [\"w\"]\nleap = [\"g\"]\n");
    game.quit();
}

#[test]
fn a_name_is_typed_with_keys_that_otherwise_work_the_menu() {
    let home = Home::new();
    let mut game = options(&home);
    game.tap("right down down enter m a g s space f x backspace enter right");
    wait_for_file(&home, "[players]\n2 = { name = \"mags f\", resolver = \"fixed\" }\n");
    game.quit();
}

#[test]
fn a_paste_into_a_name_is_text_and_its_line_break_is_no_enter() {
    let home = Home::new();
    let mut game = options(&home);
    game.tap("right down enter");
    game.send("\x1b[200~ Zoë\r\x03W\n\x1b[201~\x1b[0;;29483u");
    game.tap("enter right");
    wait_for_file(&home, "[players]\n1 = { name = \"Zoë W猫\", resolver = \"fixed\" }\n");
    game.quit();
}

#[test]
fn two_copies_keep_each_others_changes() {
    let home = Home::new();
    let (mut first, mut second) = (options(&home), options(&home));
    first.tap("down right");
    wait_for_file(&home, "[rules]\ndifficulty = \"hard\"\n");
    second.tap("up left");
    wait_for_file(&home, "[rules]\ndifficulty = \"hard\"\n\n[sound]\nvolume = 50\n");
    first.quit();
    second.quit();
}

#[test]
fn a_file_spoiled_meanwhile_or_a_full_disk_costs_a_notice_and_nothing_else() {
    let home = Home::new();
    home.write(OWN, "# mine\n");
    let no_room = Pty::kitty(&home, &[]).under(["sh", "-c", "ulimit -f 0; exec \"$@\"", "sh"]);
    for (launch, meanwhile) in [(no_room, "# mine\n"), (Pty::kitty(&home, &[]), "[half typed")] {
        let mut game = opened(launch, "Options", "Difficulty");
        home.write(OWN, meanwhile);
        game.tap("up right");
        assert!(game.wait_for("not saved").contains("70%"));
        game.quit();
        assert_eq!(fs::read_to_string(home.path(OWN)).unwrap(), meanwhile);
    }
}

#[test]
#[ignore = "needs umockdev"]
fn a_pad_alone_names_a_seat_picks_a_key_and_rebinds_itself() {
    let home = Home::new();
    let pads = VirtualPads::new(&home, 1);
    let mut game = Pty::kitty(&home, &[]).pads(&pads).start();
    let tap = |presses: &str| {
        for press in presses.split(' ') {
            pads.play(&match press {
                "up" | "down" | "left" | "right" => format!("0 dpad {press}; wait 40; 0 dpad none; wait 60"),
                button => format!("0 press {button}; wait 40; 0 release {button}; wait 60"),
            });
        }
    };
    game.wait_for("Party");
    tap("up up south right down south right south south east down down down south start");
    let named = "[players]\n1 = { name = \"Bo\" }\n";
    wait_for_file(&home, named);
    tap("up right down south right south");
    let keyed = format!("{named}\n[keyboard.wasd]\nup = [\"b\"]\n");
    wait_for_file(&home, &keyed);
    // East would go back from any other screen. Up cancels.
    tap("up right right down south up south east");
    wait_for_file(&home, &format!("{keyed}\n[pads]\nfire = [\"east\"]\nleap = [\"left-bumper\"]\n"));
    game.quit();
}

#[test]
fn a_phone_alone_spells_a_name_and_picks_a_pad_button() {
    let home = Home::new();
    let arguments =
        ["play", "--level", "practice", "--seats", "phone", "--log", "log", "--phones", "127.0.0.1:0"];
    let mut game = Pty::kitty(&home, &arguments).start();
    let address = Address::logged(&home);
    let phone = Handset::connect(&address, "one");
    phone.wait_for("number", 1);
    home.wait_for_event("log", "round_start");
    let tap = |controls: &str| controls.split(' ').for_each(|control| phone.tap(control));
    tap("pause down down fire right down fire right fire up fire");
    let named = "[players]\n1 = { name = \"B\" }\n";
    wait_for_file(&home, named);
    tap("up left left down fire right right fire");
    wait_for_file(&home, &format!("{named}\n[pads]\nfire = [\"west\"]\n"));
    game.quit();
}

#[test]
fn the_sample_records_are_shown() {
    let home = Home::new();
    home.write(RECORDS, include_str!("../../samples/records.toml"));
    let mut game = opened(Pty::kitty(&home, &[]), "Records", "Exterminator x3, Company Man x1");
    let has_row = |text: String, row: &str| {
        text.lines().any(|line| line.split_whitespace().collect::<Vec<_>>().join(" ").contains(row))
    };
    assert!(has_row(game.text(), "1 Zoë 4 9 4"), "{}", game.text());
    game.tap("right");
    game.wait_for("No plain run on easy yet");
    game.tap("right right");
    assert!(has_row(game.wait_for("with no bots or mutators"), "1 3 2:20 Zoë 2026-12-21"));
    game.tap("right");
    assert!(has_row(game.wait_for("ricochet"), "normal 1 7 5:12 Zoë, Azure 2026-12-20"));
    game.quit();
}

#[test]
fn records_that_cannot_be_read_say_why() {
    let home = Home::new();
    home.write(RECORDS, "format = 2");
    opened(Pty::kitty(&home, &[]), "Records", "upgrade").quit();
}
