//! What the door refuses. Every address here is a listener of the test's own, on loopback.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::os::unix::net::UnixListener;
use std::process::{Command, Stdio};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::*;

/// Runs a client with no terminal, which must fail and get no output. Returns what it complained of.
#[track_caller]
fn refused(host: &Host, ssh: Vec<String>) -> String {
    let output = Command::new(&ssh[0])
        .args(&ssh[1..])
        .current_dir(host.home.path(""))
        .stdin(Stdio::null())
        .output()
        .unwrap();
    assert!(!output.status.success() && output.stdout.is_empty(), "{ssh:?}: {output:?}");
    String::from_utf8_lossy(&output.stderr).into_owned()
}

fn connect(host: &Host) -> TcpStream {
    TcpStream::connect(format!("{LOOPBACK}:{}", host.door["port"])).unwrap()
}

/// Checks that the game still takes presses, and has not paused itself as it does after a stall.
#[track_caller]
fn assert_undisturbed(host: &Host) {
    host.walk(&host.game, 1);
    assert!(!host.game.text().contains("Paused"));
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_wrong_code_a_command_and_sftp_get_nothing() {
    let host = Host::playing("arrows,guest");
    for user in ["root", &host.code()[1..]] {
        assert!(refused(&host, host.ssh_as(user, &["-tt"], &[])).contains("Permission denied"));
    }
    for (options, command) in [
        (&[][..], &["touch", "made"][..]),
        (&["-tt"], &["touch", "made"]),
        (&["-s"], &["sftp"]),
        (&["-T"], &[]),
    ] {
        let said = refused(&host, host.ssh(options, command));
        assert!(said.contains("no commands or files"), "{said}");
    }
    assert!(!host.home.path("made").exists());
    assert_undisturbed(&host);
    host.walk(&host.guest(Pty::kitty), 2);
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn no_kind_of_forwarding_is_granted() {
    let host = Host::playing("arrows,guest");
    let path = |name: &str| host.home.path(name).display().to_string();
    let (port, socket) =
        (TcpListener::bind((LOOPBACK, 0)).unwrap(), UnixListener::bind(path("target")).unwrap());
    let target = port.local_addr().unwrap().to_string();

    assert!(refused(&host, host.ssh(&["-W", &target], &[])).contains("administratively prohibited"));
    for remote in
        [format!("{LOOPBACK}:0:{target}"), format!("{}:{target}", path("remote")), format!("{LOOPBACK}:0")]
    {
        let said = refused(&host, host.ssh(&["-N", "-o", "ExitOnForwardFailure=yes", "-R", &remote], &[]));
        assert!(said.contains("forwarding failed"), "{said}");
    }
    assert!(!host.home.path("remote").exists());
    let said = refused(&host, host.ssh(&["-N", "-o", "Tunnel=yes", "-o", "ExitOnForwardFailure=yes"], &[]));
    assert!(said.to_lowercase().contains("tunnel") || said.contains("prohibited"), "{said}");

    // A guest who asks for these as well still plays.
    let [to_port, to_socket] =
        [format!("{}:{target}", path("a")), format!("{}:{}", path("b"), path("target"))];
    let options = ["-v", "-E", &path("said"), "-A", "-Y", "-L", &to_port, "-L", &to_socket];
    let launch = Pty::kitty(&host.home, &[]).instead(host.ssh(&options, &[]));
    let agent = UnixListener::bind(path("agent")).unwrap();
    std::thread::spawn(move || agent.incoming().for_each(drop));
    let guest = launch.env("DISPLAY", &path("display:0")).env("SSH_AUTH_SOCK", &path("agent")).start();
    guest.wait_for_picture();
    for name in ["a", "b"] {
        let mut passed = Vec::new();
        let _ = std::os::unix::net::UnixStream::connect(path(name)).unwrap().read_to_end(&mut passed);
        assert!(passed.is_empty());
    }
    let said = std::fs::read_to_string(path("said")).unwrap();
    assert_eq!(said.matches("open failed: administratively prohibited").count(), 2, "{said}");
    assert!(said.contains("X11 forwarding request failed") && !said.contains("rtype auth-agent"), "{said}");
    port.set_nonblocking(true).unwrap();
    socket.set_nonblocking(true).unwrap();
    assert!(port.accept().is_err() && socket.accept().is_err());
    host.walk(&guest, 2);
    assert_undisturbed(&host);
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_flood_of_bytes_ends_that_visit_alone() {
    let host = Host::playing("arrows,guest,guest");
    let other = host.guest(Pty::kitty);
    let flood = host.home.write("flood", "\x1b[A\x1b[Bx".repeat(1 << 20));
    let ssh = host.ssh(&["-tt"], &[]);
    let output =
        Command::new(&ssh[0]).args(&ssh[1..]).stdin(std::fs::File::open(flood).unwrap()).output().unwrap();
    let shown = String::from_utf8_lossy(&output.stdout);
    assert!(shown.contains("\x1b[?1049l") && shown.contains("far more than anyone types"), "{shown}");

    let mut stranger = connect(&host);
    let _ = stranger.write_all(&[b"SSH-2.0-stranger\r\n", &[0xff; 1 << 20][..]].concat());
    let _ = stranger.read_to_end(&mut Vec::new());
    assert_undisturbed(&host);
    host.walk(&other, 2);
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn an_absurd_window_is_drawn_at_the_limit_or_told_that_it_is_too_small() {
    let host = Host::playing("arrows,guest");
    let guest = host.guest(Pty::kitty);
    for (columns, rows, drawn_at) in [(u16::MAX, 3, "500x3"), (70, u16::MAX, "70x150")] {
        guest.claim_size(columns, rows);
        guest.wait_for_output(drawn_at);
    }
    for size in [0, 1, u16::MAX] {
        guest.claim_size(size, size);
        assert_undisturbed(&host);
    }
    guest.resize(80, 24);
    guest.wait_for("Practice");
    host.walk(&guest, 2);
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn connections_that_never_log_in_are_closed_and_lock_nobody_out() {
    let host = Host::playing("arrows,guest,guest");
    let early = host.guest(Pty::kitty);
    let idlers: Vec<TcpStream> = (0..40).map(|_| connect(&host)).collect();
    host.walk(&host.guest(Pty::kitty), 3);
    let without_a_terminal = host.ssh(&["-N"], &[]);
    assert!(refused(&host, without_a_terminal).contains("closed"));
    for mut idler in idlers {
        let mut heard = String::new();
        idler.read_to_string(&mut heard).unwrap();
        assert!("SSH-2.0-termkreep\r\n".starts_with(&heard), "{heard}");
    }
    assert_undisturbed(&host);
    host.walk(&early, 2);
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn the_seventeenth_guest_is_told_why_not_and_gets_in_when_one_leaves() {
    let host = Host::playing("arrows,guest");
    let mut guests: Vec<Pty> = (0..16).map(|_| host.guest(Pty::kitty)).collect();
    let mut extra = Pty::kitty(&host.home, &[]).instead(host.ssh(&[], &[])).start();
    assert_sent_home(&mut extra, 1, "16 guests already");
    guests[15].quit();
    host.guest(Pty::kitty).wait_for("The table is full");
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_guest_can_neither_open_the_arena_browser_nor_add_a_level() {
    let mut host = Host::in_the_lobby();
    let paste = format!("\x1b[200~{}\x1b[201~", include_str!("../../samples/level.code"));
    let guest = host.guest(Pty::kitty);
    guest.wait_for("Leave the game");
    guest.send(&paste);
    guest.tap("tab");
    guest.choose("Arena");
    guest.send(&paste);
    guest.wait_for("Only the host can change this");
    // This row can be reached only if the others opened nothing.
    guest.choose("Your terminal");
    guest.wait_for("Calm");
    host.game.quit();
    assert!(!host.home.path("data/termkreep/levels").exists());
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn no_press_of_a_guest_reaches_the_files_the_options_or_the_quit_of_the_host() {
    const KEYS: [&str; 24] = [
        "up",
        "down",
        "down",
        "down",
        "left",
        "right",
        "enter",
        "enter",
        "enter",
        "esc",
        "tab",
        "backspace",
        "space",
        "m",
        "p",
        "o",
        "k",
        "e",
        "q",
        "b",
        "c",
        "f",
        "ctrl+z",
        "ctrl+s",
    ];
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for mut host in [Host::in_the_lobby(), Host::playing("arrows,guest")] {
        let mut seen = String::new();
        for _ in 0..12 {
            let guest = host.guest(Pty::kitty);
            for _ in 0..60 {
                // Some presses leave the game, which is the guest's own business.
                if guest.screen().alternate_screen() {
                    guest.tap(KEYS.choose(&mut random).unwrap());
                    // Slower than the door's limit on presses. A screen that is missed here fails nothing.
                    std::thread::sleep(std::time::Duration::from_millis(25));
                    seen += &guest.text();
                }
            }
        }
        for forbidden in ["Options", "Quit", "Editor", "SHA256", "ssh -p", "http://", "Sound off"] {
            assert!(!seen.contains(forbidden), "a guest saw {forbidden}");
        }
        assert!(seen.contains("Leave the game"));
        host.game.quit();
        assert!(
            !host.home.path("config/termkreep").exists() && !host.home.path("data/termkreep/levels").exists()
        );
    }
}
