//! Real terminals and real key presses, on a private X server.

use super::field::{Field, assert_lane_changes};
use crate::support::{BINARY, Desktop};

fn start(field: &Field, terminal: &str, wrapper: &[&str]) -> Desktop {
    let desktop =
        Desktop::start(&field.home, terminal, &[wrapper, &[BINARY], &field.arguments(&[])].concat());
    field.home.wait_for_event("log", "round_start");
    desktop
}

/// Holds Right, taps Up for 50 ms eight times, and lets go.
fn changes_lane_on_every_tap(terminal: &str, wrapper: &[&str]) {
    let field = Field::new("arrows");
    let mut desktop = start(&field, terminal, wrapper);
    desktop.play("wait 1000; tap d 80; down Right");
    field.wait_for_trail(1, |trail| trail.len() >= 5);
    // 470 ms a tap, so that the taps fall all over the step.
    desktop.play(&"tap Up 50; wait 420;".repeat(8));
    field.wait_for_trail(1, |trail| trail.matches('U').count() >= 8 && trail.ends_with("RRR"));
    desktop.play("up Right");
    assert_lane_changes(&field.wait_for_rest(1), 8);
    desktop.quit();
}

#[test]
#[ignore = "needs Xvfb, xdotool and kitty"]
fn kitty_changes_lane_on_every_tap_without_x11() {
    changes_lane_on_every_tap("kitty", &["env", "-u", "DISPLAY"]);
}

#[test]
#[ignore = "needs Xvfb, xdotool and kitty"]
fn kitty_changes_lane_on_every_tap_with_x11_there_too() {
    changes_lane_on_every_tap("kitty", &[]);
}

#[test]
#[ignore = "needs Xvfb, xdotool and xterm"]
fn xterm_changes_lane_on_every_tap() {
    changes_lane_on_every_tap("xterm", &[]);
}

#[test]
#[ignore = "needs Xvfb, xdotool, xterm and tmux"]
fn tmux_in_xterm_changes_lane_on_every_tap() {
    // A server of its own, which ends with the window, and no status line to take the 24th row.
    let tmux = "echo 'set -g status off; set -g exit-unattached on' > tmux.conf
        exec tmux -S \"$PWD/tmux\" -f tmux.conf new-session \"$@\"";
    changes_lane_on_every_tap("xterm", &["sh", "-c", tmux, "sh"]);
}

#[test]
#[ignore = "needs Xvfb, xdotool and xterm"]
fn xterm_without_x11_steers() {
    let field = Field::new("arrows");
    let mut desktop = start(&field, "xterm", &["env", "-u", "DISPLAY"]);
    desktop.play("tap d 80; tap Right 1200; tap period 50");
    field.wait_for_trail(1, |trail| trail.contains("*RRRR"));
    desktop.play("tap Left 50");
    assert_eq!(field.wait_for_rest(1).replace('R', ""), "*");
    desktop.quit();
}

#[test]
#[ignore = "needs Xvfb, xdotool, xterm, kitty and setxkbmap"]
fn a_held_key_is_held_under_other_layouts_with_shift_down() {
    // 39 is the key in the place of a US layout's S.
    for (terminal, layout) in [("xterm", "ru"), ("xterm", "gr"), ("kitty", "ru"), ("kitty", "fr")] {
        let field = Field::new("arrows");
        let swapped =
            "[keyboard.wasd]\ndown = [\"f1\"]\nright = [\"f2\"]\n[keyboard.arrows]\ndown = [\"s\"]\n";
        field.home.write("config/termkreep/config.toml", swapped);
        let mut desktop = start(&field, terminal, &["sh", "-c", "setxkbmap $0 && exec \"$@\"", layout]);
        desktop.play("wait 1000; tap F2 80; down 39; wait 100; down Shift_L");
        field.wait_for_trail(1, |trail| trail.len() >= 3);
        desktop.play("up 39; up Shift_L");
        let trail = field.wait_for_rest(1);
        assert!(trail.len() < 12 && trail.chars().all(|step| step == 'D'), "{terminal} {layout}: {trail}");
        // Without a Latin layout beside it, xterm itself cannot type Ctrl+C.
        if terminal == "kitty" {
            desktop.quit();
        }
    }
}
