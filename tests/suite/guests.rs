//! Guests against the real binary, through OpenSSH's own client on loopback.
#![cfg(unix)]

mod guards;
mod visits;

use serde_json::Value;

use crate::support::{Home, Launch, Pty};

const LOOPBACK: &str = "127.0.0.1";

/// A game with its door open.
struct Host {
    game: Pty,
    home: Home,
    /// The latest `ssh` event.
    door: Value,
}

impl Host {
    /// A practice match in a long hall.
    fn playing(seats: &str) -> Self {
        Self::playing_at(Home::new(), seats)
    }

    fn playing_at(home: Home, seats: &str) -> Self {
        home.write_hall();
        let ssh = format!("{LOOPBACK}:0");
        let arguments = ["play", "--level", "hall.toml", "--seats", seats, "--log", "log", "--ssh", &ssh];
        let _ = std::fs::remove_file(home.path("log"));
        let game = Pty::kitty(&home, &arguments).start();
        let door = home.wait_for_event("log", "ssh");
        Self { game, home, door }
    }

    /// In the lobby, with the host seated. The title keeps no log, so the door is read off the screen.
    fn in_the_lobby() -> Self {
        let home = Home::new();
        let game = Pty::kitty(&home, &["--ssh", &format!("{LOOPBACK}:0")]).start();
        game.wait_for("Party");
        game.tap("enter");
        game.wait_for("ssh -p");
        game.tap("enter");
        let door = door_on_screen(&game);
        Self { game, home, door }
    }

    /// The client's command line: `options`, the door as `user`, and then `command`.
    fn ssh_as(&self, user: &str, options: &[&str], command: &[&str]) -> Vec<String> {
        let known_hosts = format!("UserKnownHostsFile={}", self.home.path("known_hosts").display());
        let (port, target) = (self.door["port"].to_string(), format!("{user}@{LOOPBACK}"));
        let own =
            ["ssh", "-F", "none", "-o", &known_hosts, "-o", "StrictHostKeyChecking=accept-new", "-p", &port];
        [&own[..], &["-o", "BatchMode=yes"], options, &[&target], command]
            .concat()
            .into_iter()
            .map(String::from)
            .collect()
    }

    fn code(&self) -> &str {
        self.door["user"].as_str().unwrap()
    }

    fn ssh(&self, options: &[&str], command: &[&str]) -> Vec<String> {
        self.ssh_as(self.code(), options, command)
    }

    /// A guest who has a picture, in the kind of terminal that `terminal` makes.
    #[track_caller]
    fn guest(&self, terminal: fn(&Home, &[&str]) -> Launch) -> Pty {
        let guest = terminal(&self.home, &[]).instead(self.ssh(&[], &[])).start();
        guest.wait_for_picture();
        guest
    }

    /// Has `player` walk a few tiles, which shows that it has `seat` and that the game is running.
    #[track_caller]
    fn walk(&self, player: &Pty, seat: u64) {
        let before = self.home.wait_for_route(seat, |_| true).matches('R').count();
        player.hold("right");
        self.home.wait_for_route(seat, |route| route.matches('R').count() >= before + 2);
        player.release("right");
    }
}

fn door_on_screen(game: &Pty) -> Value {
    let text = game.wait_for("ssh -p");
    let mut words = text[text.find("ssh -p").unwrap()..].split([' ', '@']).skip(2);
    let port: u16 = words.next().unwrap().parse().unwrap();
    serde_json::json!({ "port": port, "user": words.next().unwrap() })
}

/// Checks that the guest's client ends with `status`, after `farewell`, and leaves the terminal as it was.
#[track_caller]
fn assert_sent_home(guest: &mut Pty, status: u32, farewell: &str) {
    assert_eq!(guest.wait_for_exit(), Some(status), "{}", guest.text());
    guest.assert_given_back();
    guest.wait_for(farewell);
}

#[test]
fn a_guest_seat_needs_the_door() {
    let run = Home::new().run(&["play", "--seats", "guest,bot"]);
    assert_eq!(run.status, Some(2));
    assert!(run.stderr.contains("add --ssh"), "{}", run.stderr);
}

#[test]
fn the_host_key_is_made_once_and_kept_from_others_and_the_code_is_new_each_time() {
    use std::os::unix::fs::PermissionsExt;
    let mut first = Host::playing("guest");
    let key = first.home.path("data/termkreep/ssh_host_key");
    let mode = || key.metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!((mode(), first.door["host"].as_str()), (0o600, Some(LOOPBACK)));
    first.game.quit();
    std::fs::set_permissions(&key, PermissionsExt::from_mode(0o644)).unwrap();

    let mut second = Host::playing_at(first.home, "guest");
    assert_eq!((mode(), &second.door["fingerprint"]), (0o600, &first.door["fingerprint"]));
    assert_ne!(second.door["user"], first.door["user"]);
    second.game.quit();

    std::fs::write(&key, "not a key").unwrap();
    let mut third = Pty::kitty(&second.home, &["--ssh", "127.0.0.1:0"]).size(300, 24).start();
    assert_eq!(third.wait_for_exit(), Some(1));
    third.wait_for("ssh_host_key: this is not an Ed25519 key");
    assert_eq!(std::fs::read_to_string(&key).unwrap(), "not a key");
}

#[cfg(target_os = "linux")]
#[test]
fn nothing_listens_unless_it_was_asked_for() {
    let ports = |game: &Pty| {
        let pid = game.pid().as_raw_nonzero();
        let open = std::fs::read_dir(format!("/proc/{pid}/fd")).unwrap();
        let open: Vec<_> = open.filter_map(|entry| std::fs::read_link(entry.ok()?.path()).ok()).collect();
        let tables = ["tcp", "tcp6"]
            .map(|name| std::fs::read_to_string(format!("/proc/{pid}/net/{name}")).unwrap_or_default());
        let inodes =
            tables.iter().flat_map(|table| table.lines()).filter_map(|row| row.split_whitespace().nth(9));
        inodes.filter(|inode| open.contains(&format!("socket:[{inode}]").into())).count()
    };
    let home = Home::new();
    let game = Pty::kitty(&home, &[]).start();
    game.wait_for("Party");
    game.tap("enter");
    game.wait_for("Guests");
    assert_eq!(ports(&game), 0);
    assert!(!home.path("data/termkreep/ssh_host_key").exists());

    let host = Host::in_the_lobby();
    assert_eq!(ports(&host.game), 1);
    host.game.tap("o");
    host.game.wait_for("Close the door");
    host.game.tap("up enter");
    crate::support::wait_until(|| (ports(&host.game) == 0).then_some(()).ok_or("an open port".into()));
    host.game.tap("o");
    assert_ne!(door_on_screen(&host.game)["user"], host.door["user"]);
    assert_eq!(ports(&host.game), 1);
}
