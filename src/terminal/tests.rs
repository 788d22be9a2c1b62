//! The ways out that the game cannot be made to take, tried on a copy of this test program in a pty.

use std::io::Read;
use std::thread;

use portable_pty::{CommandBuilder, ExitStatus, PtySize};

use super::{MouseUse, Terminal};

const ROLE: &str = "TERMKREEP_TEST_ROLE";

/// In the copy, takes the terminal and does `deed`. In the original, checks that the copy gave the
/// terminal back, and returns how it ended and what it printed afterward.
fn in_a_pty(deed: fn(&Terminal)) -> (ExitStatus, String) {
    if std::env::var_os(ROLE).is_some() {
        let terminal = Terminal::open_local(|_| {}).unwrap();
        terminal.use_mouse(MouseUse::Tracked);
        deed(&terminal);
        std::process::exit(0);
    }
    let pair = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();
    let settings = pair.master.get_termios();
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["--exact", "--nocapture", thread::current().name().unwrap()]);
    command.env(ROLE, "copy");
    let mut child = pair.slave.spawn_command(command).unwrap();
    drop(pair.slave);
    let mut output = String::new();
    pair.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();

    assert_eq!(pair.master.get_termios(), settings);
    let (during, after) = output.split_once("\x1b[?1049l").expect("the alternate screen was left");
    assert!(
        ["\x1b[?1049h", "\x1b[<1u", "\x1b[?1004l"].iter().all(|mode| during.contains(mode)),
        "{during:?}"
    );
    for report in [1000, 1002, 1003, 1006] {
        assert!(output.rfind(&format!("[?{report}l")) > output.rfind(&format!("[?{report}h")), "{output:?}");
    }
    assert!(after.starts_with("\x1b[?25h") && !after.contains("\x1b[?2026h"), "{after:?}");
    (child.wait().unwrap(), after.to_owned())
}

fn draw_for_ever(terminal: &Terminal) {
    for symbol in ["a", "b"].into_iter().cycle() {
        if let Some(mut frame) = terminal.frame() {
            frame.text[(0, 0)].set_symbol(symbol);
            terminal.present(frame);
        }
        thread::sleep(std::time::Duration::from_millis(1));
    }
}

#[test]
fn a_panic_is_printed_after_the_terminal_is_given_back() {
    let (status, after) = in_a_pty(|_| panic!("the reactor is leaking"));
    assert!(!status.success() && after.contains("the reactor is leaking\r\n"), "{after:?}");
}

#[test]
fn a_panic_on_another_thread_ends_the_game_too() {
    let (status, after) = in_a_pty(|terminal| {
        thread::spawn(|| panic!("the reactor is leaking"));
        draw_for_ever(terminal);
    });
    assert!(status.exit_code() == 101 && after.contains("the reactor is leaking\r\n"), "{after:?}");
}

#[test]
fn an_app_that_ignores_a_signal_is_ended_with_the_terminal_given_back() {
    let (status, _) = in_a_pty(|terminal| {
        signal_hook::low_level::raise(signal_hook::consts::SIGTERM).unwrap();
        draw_for_ever(terminal);
    });
    assert!(status.signal().is_some(), "{status:?}");
}
