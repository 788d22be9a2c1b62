//! Pads of any make getting a seat, keeping it and being set up, with no keyboard.

use super::field::Field;
use super::pad_makes::{Make, play, start, tap};
use crate::support::{Home, Pty, VirtualPads, wait_until};

fn at_the_title(home: &Home, kinds: &str) -> (Pty, VirtualPads) {
    let pads = VirtualPads::of_kinds(home, kinds.split(',').count(), kinds);
    let game = Pty::kitty(home, &[]).pads(&pads).start();
    game.wait_for("Party");
    (game, pads)
}

#[test]
#[ignore = "needs umockdev"]
fn a_device_that_has_never_pressed_gives_way_and_the_first_press_counts() {
    for (kinds, count) in [("lights,xbox", 2), ("arcade,xbox", 2), ("dualsense,xbox,xbox", 3)] {
        let field = Field::new("pad");
        let (_game, pads) = start(&field, count, kinds);
        let xbox = Make::of("xbox");
        play("R*", &xbox, 1, 1, &pads, &field);
        // Now the seat is that pad's for good.
        pads.play(&[tap(0, 0x120), tap(0, 0x130)].concat());
        play("U", &xbox, 1, 1, &pads, &field);
    }
}

#[test]
#[ignore = "needs umockdev"]
fn pads_that_return_in_the_other_order_get_their_own_marines() {
    for kinds in [["xbox", "dualsense"], ["xbox", "xbox"]] {
        let field = Field::new("pad,pad");
        let (game, pads) = start(&field, 2, &kinds.join(","));
        let makes = kinds.map(Make::of);
        pads.play("0 unplug; 1 unplug");
        game.wait_for("Seat 1, Amber, is unplugged");
        for (pad, taken) in [(1, "Azure takes seat 2"), (0, "Amber takes seat 1")] {
            pads.play(&format!("{pad} plug; wait 300; {}", tap(pad, 0x133)));
            game.wait_for(taken);
        }
        play("U", &makes[0], 0, 1, &pads, &field);
        play("D", &makes[1], 1, 2, &pads, &field);
    }
}

#[test]
#[ignore = "needs umockdev"]
fn a_nintendo_pad_confirms_with_a_and_either_main_button_joins() {
    const B: u32 = 0x130;
    const A: u32 = 0x131;
    for joins in [A, B] {
        let home = Home::new();
        let (game, pads) = at_the_title(&home, "switch-pro");
        game.tap("enter");
        game.wait_for("(B) on any pad");
        pads.play(&tap(0, joins));
        game.wait_for("(A) done");
        pads.play(&tap(0, joins));
        game.wait_for("(B) fire");
        game.wait_for("(+) set up");
        pads.play(&tap(0, 0x13b));
        game.wait_for("(A) choose");
        pads.play(&tap(0, A));
        game.wait_for("Orders");
        pads.play(&format!("wait 500; {}", tap(0, 0x13b)));
        game.wait_for("Resume");
    }
}

#[test]
#[ignore = "needs umockdev"]
fn a_stick_with_two_buttons_gets_from_the_title_into_a_match() {
    let home = Home::new();
    let (game, pads) = at_the_title(&home, "two-button");
    pads.play(&tap(0, 0x120));
    game.wait_for("Wrong controls on pad 1?");
    game.wait_for("Hold 2 buttons set up");
    pads.play("0 key 0x120 1; 0 key 0x121 1; wait 1500; 0 key 0x120 0; 0 key 0x121 0");
    game.wait_for("(1) choose");
    pads.play(&tap(0, 0x120));
    game.wait_for("Orders");
}

#[test]
#[ignore = "needs umockdev"]
fn a_wrong_guess_is_mended_from_the_pad_and_stays_mended() {
    let field = Field::new("pad");
    let sideways = Make::sideways_arcade();
    let (mut game, pads) = start(&field, 1, "arcade");
    pads.play("0 key 0x128 1; 0 key 0x12a 1");
    game.wait_for("Press up on the stick");
    pads.play("0 key 0x128 0; 0 key 0x12a 0");
    "UDLR*^*".chars().for_each(|mark| pads.play(&sideways.tap(0, mark)));
    game.wait_for("Resume");
    pads.play(&sideways.tap(0, '*'));
    field.pass(1);
    play("UL*", &sideways, 0, 1, &pads, &field);
    game.quit();

    let again = Field::new("pad");
    let saved = "config/termkreep/config.toml";
    again.home.write(saved, std::fs::read(field.home.path(saved)).unwrap());
    let (_game, pads) = start(&again, 1, "arcade");
    play("DR*", &sideways, 0, 1, &pads, &again);
}

#[test]
#[ignore = "needs umockdev"]
fn the_options_set_a_pad_up_and_forget_it() {
    let home = Home::new();
    let (game, pads) = at_the_title(&home, "snes");
    let saved_has = |text: &str| {
        let saved = || std::fs::read_to_string(home.path("config/termkreep/config.toml")).unwrap_or_default();
        wait_until(|| saved().contains(text).then_some(()).ok_or_else(saved));
    };
    // A confirms, and is leap in play.
    let snes = Make::of("snes");
    let taps = |marks: &str| marks.chars().for_each(|mark| pads.play(&snes.tap(0, mark)));
    taps("UU^LUU^");
    game.wait_for("pad 1: Super Famicom Controller");
    taps("UU");
    game.wait_for("That one is up already");
    taps("DLR^*^");
    saved_has("-lefty:-a1,+lefty:+a1,-leftx:-a0,+leftx:+a0,a:b1,b:b2,");
    taps("D^");
    saved_has("setups = []");
}
