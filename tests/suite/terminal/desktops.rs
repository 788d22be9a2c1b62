//! Real terminals and real key presses, on a private X server or Wayland compositor.

use super::field::{Field, assert_lane_changes};
use crate::support::{BINARY, Desktop, rig};

fn start(field: &Field, terminal: &str, wrapper: &[&str]) -> Desktop {
    start_with(field, terminal, wrapper, &[])
}

fn start_with(field: &Field, terminal: &str, wrapper: &[&str], flags: &[&str]) -> Desktop {
    let desktop =
        Desktop::start(&field.home, terminal, &[wrapper, &[BINARY], &field.arguments(flags)].concat());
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
#[ignore = "needs Xvfb, xdotool, xterm and GNU screen"]
fn gnu_screen_in_xterm_changes_lane_on_every_tap() {
    let screen = "printf 'startup_message off\nautodetach off\n' > screenrc
        SCREENDIR=\"$PWD/screens\" exec screen -c screenrc \"$@\"";
    changes_lane_on_every_tap("xterm", &["sh", "-c", screen, "sh"]);
}

#[test]
#[ignore = "needs sway and foot"]
fn foot_on_wayland_changes_lane_on_every_tap() {
    changes_lane_on_every_tap("foot", &[]);
}

#[test]
#[ignore = "needs sway, xfce4-terminal and umockdev"]
fn vte_on_wayland_changes_lane_on_every_tap_where_evdev_is_readable() {
    changes_lane_on_every_tap("vte", &[rig("virtual-keyboard").to_str().unwrap(), "--held", "held", "--"]);
}

#[test]
#[ignore = "needs sway and xfce4-terminal"]
fn vte_on_wayland_steps() {
    let field = Field::new("arrows");
    let mut desktop = start_with(&field, "vte", &[], &["--keyboard", "step"]);
    desktop.play("wait 1000; tap d 50; tap Down 50");
    field.wait_for_trail(1, |trail| !trail.is_empty());
    assert_eq!(field.wait_for_rest(1), "D");

    desktop.play("down Right");
    field.wait_for_trail(1, |trail| trail.len() > 8);
    desktop.play("up Right");
    let walked = field.wait_for_rest(1);
    assert_eq!(walked.trim_end_matches('R'), "D");

    desktop.play("down Right");
    field.wait_for_trail(1, |trail| trail.len() > walked.len() + 3);
    desktop.play("tap Up 50; up Right");
    field.wait_for_trail(1, |trail| trail.contains('U'));
    assert_eq!(field.wait_for_rest(1).replace('R', ""), "DU");
    desktop.quit();
}

#[test]
#[ignore = "needs sway and xfce4-terminal"]
fn vte_on_wayland_steers() {
    steers("vte", &[]);
}

#[test]
#[ignore = "needs Xvfb, xdotool and xterm"]
fn xterm_without_x11_steers() {
    steers("xterm", &["env", "-u", "DISPLAY"]);
}

#[test]
#[ignore = "needs Xvfb, xdotool and kitty"]
fn the_wheel_and_a_paste_do_nothing_in_kitty() {
    let field = Field::new("arrows");
    // The wrapper puts "./\n./" on the clipboard, which is fire and leap.
    let copy = r#"printf '\033]52;c;Li8KLi8=\007'; exec "$@""#;
    let mut desktop = start(&field, "kitty", &["sh", "-c", copy, "sh"]);
    desktop.play("wait 1000; tap d 80; wheel up; wheel down; wheel up");
    desktop.play("down Control_L; down Shift_L; tap v 50; up Shift_L; up Control_L; wait 500; tap Left 50");
    field.wait_for_trail(1, |trail| trail.contains('L'));
    assert_eq!(field.wait_for_rest(1).replace('L', ""), "");
    desktop.quit();
}

/// A long press and a shot keep the marine walking, and the opposite key stops it.
fn steers(terminal: &str, wrapper: &[&str]) {
    let field = Field::new("arrows");
    let mut desktop = start(&field, terminal, wrapper);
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
