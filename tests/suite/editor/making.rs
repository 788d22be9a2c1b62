//! An arena from nothing to a friend's levels folder, with each kind of device.

use super::{LEVELS, click, click_on, mouse, read};
use crate::support::{Home, Pty, VirtualPads};

/// What each test paints on the second to fourth rows.
const PAINTED: &str = "#..................#\n#.1..N........N..3.#\n#.####........####.#\n";

/// Takes the code on screen to another home, where the bots play it.
fn give_to_a_friend(game: &Pty, home: &Home, id: &str) {
    let shown = game.wait_for("KREEP1");
    let saved = read(home, &format!("{LEVELS}/{id}.toml"));
    assert!(saved.contains(PAINTED), "{saved}");
    game.wait_for_copy(home.run(&["share", id]).ok().trim());

    let friend = Home::new();
    friend.run(&["add", &shown]).ok();
    assert_eq!(read(&friend, &format!("{LEVELS}/{id}.toml")), saved);
    let events = friend.run(&["simulate", "--level", id, "--ticks", "200"]).events();
    assert!(events.iter().any(|event| event["event"] == "shot"));
}

#[test]
fn with_keys_alone() {
    let home = Home::new();
    let mut game = Pty::legacy(&home, &["edit"]).start();
    game.wait_for("The map has no spawn");
    game.tap("m m m m 1 space right right right n space down # l space left left left space");
    game.wait_for("Playable by 4");
    game.tap("p");
    game.wait_for("back to the editor");
    game.tap("p");
    game.wait_for("S save");
    game.tap("s K e y s enter");
    game.wait_until_shown("Saved as");
    game.tap("c");
    give_to_a_friend(&game, &home, "keys");
    game.quit();
}

#[test]
fn with_the_mouse() {
    let home = Home::new();
    let mut game = Pty::kitty(&home, &["edit", &format!("{LEVELS}/mouse.toml")]).start();
    let tile = |x: u16, y: u16| (4 * x + 1, 2 * y + 2);
    click_on(&game, "Wall");
    click_on(&game, "4-way");
    click_on(&game, "Spawn");
    click(&game, tile(2, 2));
    for (brush, next) in [("Spawn", "Nest"), ("Nest", "Wall")] {
        game.wait_for("Tab tiles");
        click_on(&game, brush);
        game.wait_for("Tiles and tools");
        click_on(&game, &format!("{next}   "));
        if next == "Nest" {
            click(&game, tile(5, 2));
        }
    }
    mouse(&game, 0, tile(2, 3), true);
    mouse(&game, 32, tile(6, 3), true);
    mouse(&game, 0, tile(6, 3), false);
    mouse(&game, 2, tile(6, 3), true);
    mouse(&game, 2, tile(6, 3), false);
    click_on(&game, "P play");
    game.wait_for("back to the editor");
    game.tap("esc");
    click_on(&game, "S save");
    game.wait_until_shown("Saved as");
    click_on(&game, "Esc menu");
    click_on(&game, "Share as a code");
    give_to_a_friend(&game, &home, "mouse");
    game.quit();
}

#[test]
#[ignore = "needs umockdev"]
fn with_a_pad_alone() {
    let home = Home::new();
    let pads = VirtualPads::new(&home, 1);
    let mut game = Pty::kitty(&home, &["edit"]).pads(&pads).start();
    let press = |presses: &str| {
        for name in presses.split(' ') {
            pads.play(&match name {
                "up" | "down" | "left" | "right" => format!("0 dpad {name}; wait 50; 0 dpad none; wait 50"),
                "hold" => "0 press south; wait 50".to_owned(),
                "let-go" => "0 release south; wait 50".to_owned(),
                _ => format!("0 press {name}; wait 30; 0 release {name}; wait 30"),
            });
        }
    };
    game.wait_for("Untitled");
    // Only the buttons that a phone has too.
    press("east up left down right right south south right right right east right south south");
    press("down east left left left south hold left left left let-go start south");
    game.wait_for("back to the editor");
    press("start start down down south right right down south up left left south start");
    game.wait_until_shown("Saved as");
    press("start down down down south");
    give_to_a_friend(&game, &home, "pa");
    game.quit();
}
