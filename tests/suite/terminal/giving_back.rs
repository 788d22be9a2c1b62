//! Every way out leaves the shell as it was. Panics are tested in `src/terminal`.

use std::process::Command;

use rustix::process::Signal;

use super::field::Field;
use crate::support::{Home, Pty, wait_until};

/// `wanted` is the letter that `ps` gives: `T` when stopped, and `Z` when ended.
fn wait_until_in_state(game: &Pty, wanted: u8) {
    let pid = game.pid().as_raw_nonzero().to_string();
    wait_until(|| {
        // A small Linux has no `ps`, and macOS has no /proc.
        let state = match std::fs::read_to_string(format!("/proc/{pid}/stat")) {
            Ok(stat) => stat.rsplit(") ").next().unwrap().as_bytes()[..1].to_vec(),
            Err(_) => Command::new("ps").args(["-o", "stat=", "-p", &pid]).output().unwrap().stdout,
        };
        state.contains(&wanted).then_some(()).ok_or_else(|| format!("the game is {}", state.escape_ascii()))
    });
}

#[test]
fn ctrl_c_gives_back_every_kind_of_terminal_from_every_command() {
    for terminal in [Pty::kitty, Pty::legacy, Pty::silent] {
        for arguments in [&[][..], &["play"], &["lab"], &["doctor"]] {
            let home = Home::new();
            let mut game = terminal(&home, arguments).start();
            game.wait_for_picture();
            game.quit();
        }
    }
}

#[test]
fn a_terminal_with_no_alternate_screen_is_left_clean() {
    let home = Home::new();
    let mut game = Pty::legacy(&home, &["play"]).start();
    game.wait_for_picture();
    game.quit();
    let output = String::from_utf8(game.output()).unwrap();
    let mut plain = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
    plain.process(output.replace("\x1b[?1049h", "").replace("\x1b[?1049l", "").as_bytes());
    let screen = plain.screen();
    assert_eq!((screen.contents().trim(), screen.cursor_position()), ("", (0, 0)));
    assert_eq!(screen.cell(12, 40).unwrap().bgcolor(), vt100::Color::Default);
}

#[test]
fn ctrl_c_quits_even_while_the_terminal_reads_nothing() {
    let home = Home::new();
    let arguments = ["play", "--seats", "bot,bot,bot,bot", "--log", "log"];
    let game = Pty::silent(&home, &arguments).size(160, 46).start();
    game.wait_for_picture();
    let _frozen = game.freeze();
    home.wait_for_log("log", |log| log.last().is_some_and(|event| event["tick"].as_u64() > Some(120)));
    game.send("\x03");
    wait_until_in_state(&game, b'Z');
    assert!(game.is_cooked());
}

#[test]
fn releases_still_on_their_way_never_reach_the_prompt() {
    let field = Field::new("arrows");
    let mut game = field.start(Pty::kitty);
    game.hold("right");
    game.send_as_the_modes_end("\x1b[1;1:3C\x1b[99;5:3u\x1b[57442;1:3u");
    game.quit();
}

#[test]
fn each_ending_signal_gives_the_terminal_back_with_keys_still_down() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP, Signal::QUIT] {
        let field = Field::new("arrows");
        let mut game = field.start(Pty::kitty);
        game.hold("right");
        game.send_as_the_modes_end("\x1b[1;1:3C");
        game.signal(signal);
        assert_eq!(game.wait_for_exit(), Some(0), "{signal:?}");
        game.assert_given_back();
    }
}

#[test]
fn closing_the_window_ends_the_game_with_or_without_a_hangup() {
    // The shell in between takes the hangup for itself and lives on, so the game gets none.
    for wrapper in [&[][..], &["sh", "-c", "trap : HUP; \"$@\"; exit", "sh"]] {
        for arguments in [&["--config", "calm.toml"][..], &["play"]] {
            let home = Home::new();
            home.write("calm.toml", "view.calm = true");
            let mut game = Pty::kitty(&home, arguments).under(wrapper).start();
            game.wait_for_picture();
            game.send("\x1b[1;");
            game.hang_up();
            assert_eq!(game.wait_for_exit(), Some(0));
        }
    }
}

#[test]
fn suspending_gives_the_terminal_back_and_resuming_finds_nothing_held() {
    let field = Field::new("arrows");
    let mut game = field.start(Pty::kitty);
    game.tap("tab");
    let suspensions: [fn(&Pty); 2] = [|game| game.hold("ctrl+z"), |game| game.signal(Signal::TSTP)];
    for suspend in suspensions {
        let before = field.trail(1);
        game.hold("right");
        field.wait_for_trail(1, |trail| trail != before);
        game.send_as_the_modes_end("\x1b[1;1:3C");
        suspend(&game);
        wait_until_in_state(&game, b'T');
        game.assert_given_back();
        game.signal(Signal::CONT);
        game.wait_for_picture();
        assert!(!game.is_cooked());
        field.wait_for_rest(1);
    }
    game.quit();
}

#[test]
fn fg_in_a_real_shell_finds_the_match_paused_even_through_a_wrapper_script() {
    let home = Home::new();
    let script = "set -m; sh -c '\"$@\"; exit' sh \"$@\"; echo suspended; read go; fg; echo ended $?";
    let mut game = Pty::kitty(&home, &["play"]).under(["bash", "-c", script, "bash"]).start();
    game.wait_for_picture();
    game.hold("ctrl+z");
    game.wait_for("suspended");
    game.assert_given_back();
    game.send("\n");
    game.wait_for("Resume");
    game.quit();
    game.wait_for("ended 0");
}

#[test]
fn a_suspended_game_can_be_killed_without_taking_the_terminal_again() {
    let home = Home::new();
    let script = "set -m; \"$@\"; bg; read go; kill %1; bg; while kill -0 %1; do sleep 0.1; done; echo gone";
    let mut game = Pty::kitty(&home, &["play"]).under(["bash", "-c", script, "bash"]).start();
    game.wait_for_picture();
    game.hold("ctrl+z");
    game.wait_for("Stopped");
    game.send("\n");
    game.wait_for("gone");
    game.wait_for_exit();
    game.assert_given_back();
}

#[test]
fn a_long_stall_pauses_instead_of_racing() {
    let home = Home::new();
    let game = Pty::legacy(&home, &["play", "--log", "log"]).start();
    home.wait_for_event("log", "round_start");
    game.signal(Signal::STOP);
    wait_until_in_state(&game, b'T');
    std::thread::sleep(std::time::Duration::from_secs(1));
    game.signal(Signal::CONT);
    game.wait_for("Resume");
}

#[test]
fn without_a_terminal_there_is_one_clear_line() {
    for arguments in [&[][..], &["play"], &["lab"]] {
        let run = Home::new().run(arguments);
        assert_eq!(
            (run.status, run.stdout.as_str(), run.stderr.lines().count()),
            (Some(1), "", 1),
            "{run:?}"
        );
        assert!(run.stderr.contains("not a terminal") && !run.stderr.contains('\x1b'), "{run:?}");
    }
}

#[test]
fn keys_are_read_from_the_terminal_when_standard_input_is_not_one() {
    let home = Home::new();
    let mut game = Pty::legacy(&home, &["play"]).under(["sh", "-c", "exec \"$@\" < /dev/null", "sh"]).start();
    game.wait_for_picture();
    game.quit();
}

#[test]
fn a_refused_start_leaves_the_log_file_alone() {
    let home = Home::new();
    let log = home.write("log", "last night's match");
    assert_eq!(home.run(&["play", "--log", "log"]).status, Some(1));
    assert_eq!(std::fs::read_to_string(log).unwrap(), "last night's match");
}
