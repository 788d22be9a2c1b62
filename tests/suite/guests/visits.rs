//! Coming, playing and going.

use rustix::process::Signal;

use super::*;
use crate::support::named;

const TERMINALS: [fn(&Home, &[&str]) -> Launch; 2] = [Pty::kitty, Pty::legacy];

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_guest_joins_plays_resizes_and_leaves_with_releases_or_without() {
    for (terminal, has_releases) in TERMINALS.into_iter().zip([true, false]) {
        let host = Host::playing("arrows,guest");
        let mut guest = host.guest(terminal);
        guest.tap("up");
        let steps = if has_releases { "U" } else { "UU" };
        host.home.wait_for_route(2, |route| route.starts_with(steps));
        host.walk(&guest, 2);
        assert_eq!(host.home.wait_for_route(2, |_| true).starts_with("UR"), has_releases);

        guest.resize(60, 10);
        guest.wait_for("is 60x10");
        host.walk(&host.game, 1);
        guest.resize(160, 46);
        guest.wait_for_screen("a picture that fills the window", |screen| {
            screen.rows(0, 160).skip(40).any(|row| row.trim().chars().count() > 100)
        });

        guest.hold("ctrl+c");
        assert_sent_home(&mut guest, 0, "you have left");
        host.walk(&host.game, 1);
    }
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn the_client_sees_the_key_that_the_host_shows() {
    let host = Host::playing("guest");
    let _guest = host.guest(Pty::kitty);
    let seen =
        std::process::Command::new("ssh-keygen").arg("-lf").arg(host.home.path("known_hosts")).output();
    let seen = String::from_utf8(seen.unwrap().stdout).unwrap();
    assert_eq!(seen.split(' ').nth(1), host.door["fingerprint"].as_str());
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_guest_whose_link_drops_comes_back_to_the_same_seat() {
    for terminal in TERMINALS {
        let host = Host::playing("arrows,guest,guest");
        let mut first = host.guest(terminal);
        host.walk(&first, 2);
        let second = host.guest(Pty::kitty);
        host.walk(&second, 3);
        first.signal(Signal::KILL);
        first.wait_for_exit();
        host.walk(&host.game, 1);

        let back = host.guest(terminal);
        back.hold("up");
        host.home.wait_for_route(2, |route| route.ends_with("UUU"));
        assert!(!host.home.wait_for_route(3, |_| true).contains('U'));
    }
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_stalled_guest_holds_up_nobody_shows_as_silent_and_plays_on_afterwards() {
    let host = Host::playing("arrows,guest");
    let guest = host.guest(Pty::kitty);
    guest.signal(Signal::STOP);
    host.walk(&host.game, 1);
    open_the_guest_list(&host.game);
    host.game.wait_for("silent");
    guest.signal(Signal::CONT);
    host.game.wait_for(" ms");
    host.game.tap("esc");
    host.game.wait_for("Resume");
    host.game.tap("esc");
    guest.wait_for_screen("play", |screen| !screen.contents().contains("Paused"));
    host.walk(&guest, 2);
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn at_a_full_table_a_guest_watches_and_takes_the_next_free_seat() {
    for terminal in TERMINALS {
        let host = Host::playing("arrows,guest");
        let mut first = host.guest(Pty::kitty);
        host.walk(&first, 2);
        first.tap("down");
        let watcher = host.guest(terminal);
        watcher.tap("enter up");
        watcher.wait_for("The table is full");
        host.walk(&first, 2);
        assert!(!host.home.wait_for_route(2, |_| true).contains('U'));

        first.quit();
        watcher.wait_for_screen("a seat", |screen| !screen.contents().contains("The table is full"));
        watcher.hold("up");
        host.home.wait_for_route(2, |route| route.ends_with("UUU"));
    }
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_removed_guest_is_sent_home_and_the_old_code_is_refused() {
    for terminal in TERMINALS {
        let mut host = Host::playing("arrows,guest,guest");
        let (mut removed, kept) = (host.guest(terminal), host.guest(Pty::kitty));
        open_the_guest_list(&host.game);
        host.game.tap("down enter");
        host.game.wait_for("again for yes");
        host.game.tap("enter");
        assert_sent_home(&mut removed, 0, "the host has removed you");

        let mut again = terminal(&host.home, &[]).instead(host.ssh(&[], &[])).start();
        assert_eq!(again.wait_for_exit(), Some(255));
        again.wait_for("Permission denied");
        host.door = door_on_screen(&host.game);
        let logged = host.home.wait_for_count("ssh", 2);
        assert_eq!(named(&logged, "ssh")[1]["user"], host.door["user"]);
        kept.wait_for("Paused");
        host.guest(terminal).wait_for("Paused");
    }
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn every_way_that_the_host_ends_gives_each_guest_their_terminal_back() {
    let endings: [fn(&mut Pty); 4] = [
        |game| game.hold("ctrl+c"),
        |game| game.signal(Signal::TERM),
        |game| game.signal(Signal::INT),
        Pty::hang_up,
    ];
    for end in endings {
        let mut host = Host::playing("arrows,guest,guest");
        let (stalled, guests) = (host.guest(Pty::kitty), TERMINALS.map(|terminal| host.guest(terminal)));
        stalled.signal(Signal::STOP);
        end(&mut host.game);
        for mut guest in guests {
            assert_sent_home(&mut guest, 0, "the host has ended the game");
        }
        host.game.wait_for_exit();
    }
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn one_guest_seats_two_in_the_lobby_each_with_a_round_trip_and_they_play() {
    let host = Host::in_the_lobby();
    let guest = host.guest(Pty::kitty);
    guest.wait_for("Leave the game");
    guest.tap("enter enter f f");
    host.game.wait_for_screen("two round trips", |screen| screen.contents().matches(" ms").count() == 2);
    host.game.tap("tab enter");
    guest.wait_until_shown("Round 1");
}

/// From a match.
fn open_the_guest_list(game: &Pty) {
    game.tap("esc");
    game.choose("Guests");
    game.wait_for("Close the door");
}
