//! The `desktop` mode in a terminal that reports no releases, with an emulated evdev keyboard.
#![cfg(target_os = "linux")]

use super::field::{Field, assert_lane_changes};
use crate::support::{Home, Launch, Pty, rig, wait_until};

const UP: u16 = 103;
const RIGHT: u16 = 106;
const P: u16 = 25;
/// The key in the place of a US layout's Q, which types A on AZERTY.
const Q: u16 = 16;

/// Makes exactly these keys down, and plugs the keyboard in if it is not.
fn hold(home: &Home, codes: &[u16]) {
    let draft = home.write("held.new", codes.iter().map(|code| format!("{code} ")).collect::<String>());
    std::fs::rename(draft, home.path("held")).unwrap();
}

fn with_keyboard(launch: Launch) -> Launch {
    let rig = rig("virtual-keyboard");
    launch.under([rig.to_str().unwrap(), "--held", "held", "--log", "evdev.log", "--"])
}

/// How often the game has `found` the keyboard, or `asked` for its keys.
fn times(home: &Home, word: &str) -> usize {
    std::fs::read_to_string(home.path("evdev.log")).unwrap_or_default().matches(word).count()
}

fn wait_until_found(home: &Home) {
    wait_until(|| (times(home, "found") > 0).then_some(()).ok_or("the keyboard was never opened".into()));
}

fn start(field: &Field, mode: &str) -> Pty {
    hold(&field.home, &[]);
    let game = field.begin(with_keyboard(Pty::legacy(&field.home, &field.arguments(&["--keyboard", mode]))));
    wait_until_found(&field.home);
    field.pass(1);
    game
}

#[test]
#[ignore = "needs umockdev"]
fn every_tap_changes_lane_and_letting_go_stops() {
    for mode in ["auto", "desktop", "x11"] {
        let field = Field::new("arrows");
        let mut game = start(&field, mode);
        hold(&field.home, &[RIGHT]);
        game.tap("right");
        field.wait_for_trail(1, |trail| trail.len() >= 3);
        for taps in 1..=8 {
            hold(&field.home, &[RIGHT, UP]);
            game.tap("up");
            hold(&field.home, &[RIGHT]);
            field.wait_for_trail(1, |trail| trail.matches("UR").count() == taps);
        }
        hold(&field.home, &[]);
        assert_lane_changes(&field.wait_for_rest(1), 8);
        game.quit();
    }
}

#[test]
#[ignore = "needs umockdev"]
fn the_keyboard_is_asked_only_about_a_bound_key_that_the_terminal_delivered() {
    let field = Field::new("arrows");
    let game = start(&field, "auto");
    let before = times(&field.home, "asked");
    hold(&field.home, &[P, RIGHT]);
    game.tap("p");
    field.pass(2);
    assert_eq!((times(&field.home, "asked"), field.trail(1).as_str()), (before, ""));

    game.tap("right");
    field.wait_for_trail(1, |trail| trail.len() >= 2);
    hold(&field.home, &[P]);
    field.wait_for_rest(1);
    let after = times(&field.home, "asked");
    field.pass(2);
    assert!(after > before && times(&field.home, "asked") == after);
}

#[test]
#[ignore = "needs umockdev"]
fn a_keyboard_that_sees_no_press_is_not_believed() {
    let field = Field::new("arrows");
    let game = start(&field, "desktop");
    game.tap("right");
    field.wait_for_trail(1, |trail| trail.starts_with("RRRR"));
}

#[test]
#[ignore = "needs umockdev"]
fn a_letter_is_held_under_another_layout_and_unplugging_lets_go() {
    let field = Field::new("arrows");
    let swapped = "[keyboard.wasd]\nleft = [\"f1\"]\n[keyboard.arrows]\nleft = [\"a\"]\n";
    field.home.write("config/termkreep/config.toml", swapped);
    let game = start(&field, "auto");
    hold(&field.home, &[Q]);
    game.tap("a");
    field.wait_for_trail(1, |trail| trail.starts_with("LLL"));
    std::fs::remove_file(field.home.path("held")).unwrap();
    assert!(field.wait_for_rest(1).len() < 20);
}

#[test]
#[ignore = "needs umockdev"]
fn a_keyboard_plugged_in_later_is_found_and_doctor_names_the_source() {
    let home = Home::new();
    let mut game = with_keyboard(Pty::legacy(&home, &["doctor"]).size(80, 50)).start();
    game.wait_for("key test");
    game.tap("up");
    game.wait_for("mode: steer");
    hold(&home, &[UP]);
    game.tap_until("up", "mode: desktop");
    game.quit();
    assert!(game.text().contains("desktop mode: evdev tells"), "{}", game.text());
}

#[test]
#[ignore = "needs umockdev"]
fn a_keyboard_that_may_not_be_read_costs_nothing_and_doctor_names_the_group() {
    // Root could read it anyway, so root gives that power up.
    const REFUSE: &str = r#"chmod 000 "$UMOCKDEV_DIR"/dev/input/event*
        [ "$(id -u)" != 0 ] || set -- setpriv --inh-caps=-all --bounding-set=-dac_override,-dac_read_search "$@"
        exec "$@""#;
    let home = Home::new();
    hold(&home, &[UP]);
    let launch = Pty::legacy(&home, &["doctor"]).size(80, 60).under(["sh", "-c", REFUSE, "sh"]);
    let mut game = with_keyboard(launch).start();
    game.wait_for("key test");
    game.tap("up");
    game.wait_for("Last key: Up");
    game.quit();
    assert!(
        game.text().contains("steer mode") && game.text().contains("usermod -aG input"),
        "{}",
        game.text()
    );
}
