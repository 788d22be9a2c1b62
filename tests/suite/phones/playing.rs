//! Joining, playing, dropping out and coming back.

use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rustix::process::Signal;
use serde_json::json;
use tungstenite::Message;

use super::handset::{Address, Handset, close_code};
use super::{Hall, route};
use crate::support::{Home, Pty};

/// What a camera would read from the screen's half blocks.
fn scan(screen: &vt100::Screen) -> Option<String> {
    const ZOOM: usize = 4;
    let is_dark = |x: usize, y: usize| {
        let cell = screen.cell((y / 2) as u16, x as u16).unwrap();
        let inked = matches!((cell.contents(), y % 2), ("█", _) | ("▀", 0) | ("▄", 1));
        match if inked != cell.inverse() { cell.fgcolor() } else { cell.bgcolor() } {
            vt100::Color::Rgb(_, green, _) => green < 128,
            vt100::Color::Idx(index) => !matches!(index, 15 | 231),
            vt100::Color::Default => true,
        }
    };
    let (rows, columns) = screen.size();
    let (width, height) = (usize::from(columns.get()) * ZOOM, usize::from(rows.get()) * 2 * ZOOM);
    let mut image =
        rqrr::PreparedImage::prepare_from_bitmap(width, height, |x, y| is_dark(x / ZOOM, y / ZOOM));
    image.detect_grids().iter().find_map(|grid| Some(grid.decode().ok()?.1))
}

#[test]
fn the_lobbys_code_scans_at_80x24_and_leads_to_a_seat() {
    let home = Home::new();
    let mut game = Pty::kitty(&home, &["--phones", "127.0.0.1:0"]).size(80, 24).start();
    game.wait_for("Party");
    game.tap("enter");
    let screen = game.wait_for_screen("a QR code", |screen| scan(screen).is_some());
    let url = scan(&screen).unwrap();
    assert!(screen.contents().contains(&url) && screen.contents().contains("Wi-Fi"), "{}", screen.contents());

    let phone = Handset::connect(&Address::parse(&url), "player");
    phone.wait_for("place", "unseated");
    phone.tap("fire");
    phone.wait_for("place", "seated");
    phone.send(json!({ "time": 0, "name": "\u{1b}]0;Ada\u{7}" }));
    phone.wait_for("name", "]0;Ada");
    game.wait_for("]0;Ada");
    game.quit();
}

#[test]
fn phones_take_the_seats_in_order_and_move_only_their_own_marines() {
    let mut hall = Hall::new("phone,phone");
    let (first, second) = (hall.seat("first", 1), hall.seat("second", 2));
    let third = Handset::connect(&hall.address, "third");
    third.tap("down");
    first.tap("up");
    second.tap("right");
    hall.wait_for_route(2, |route| route == "R");
    assert_eq!(hall.wait_for_route(1, |route| !route.is_empty()), "U");
    hall.game.quit();
}

#[test]
fn a_phone_that_goes_silent_stops_walking_and_gets_its_own_seat_back() {
    let mut hall = Hall::new("phone,phone");
    let mut locked = hall.address.socket("first").unwrap();
    locked.read().unwrap();
    locked.send(Message::text(json!({ "time": 200, "edges": [[0, "+right"]] }).to_string())).unwrap();
    let second = hall.seat("second", 2);
    assert_eq!(close_code(&mut locked), 4000);

    hall.game.wait_for("Seat 1's phone is away");
    // The second marine's steps are the clock, and show that the first has stopped.
    second.hold("right");
    let [earlier, later] =
        [1, 3].map(|steps| route(&hall.home.wait_for_log("log", |log| route(log, 2).len() >= steps), 1));
    assert!(!earlier.is_empty() && earlier == later, "{earlier} and then {later}");

    let stranger = Handset::connect(&hall.address, "stranger");
    stranger.tap("fire");
    let first = hall.seat("first", 1);
    first.tap("fire");
    assert_eq!(hall.home.wait_for_event("log", "shot")["seat"], 1);
    hall.game.quit();
}

/// The reports are those that the page makes at a budget of 10 with its bucket nearly empty, so
/// that a release waits until 125 ms after its press.
#[test]
fn every_flick_is_one_lane_behind_delay_and_jitter() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    let mut reports = vec![json!({ "time": 0, "edges": [[0, "+right"]] }), json!({ "time": 200 })];
    for (n, length) in [0, 200, 50, 190, 100, 180, 150, 170, 200, 200].into_iter().enumerate() {
        let way = ["up", "down"][n % 2];
        let at = 600 * (n as u64 + 1) + rng.random_range(0..200);
        let back = at + length;
        reports.extend([
            json!({ "time": at, "edges": [[at, "-right"], [at, format!("+{way}")]] }),
            json!({ "time": back.max(at + 125), "edges": [[back, format!("-{way}")], [back, "+right"]] }),
            json!({ "time": back.max(at + 50) + 200 }),
        ]);
    }

    let mut hall = Hall::new("phone");
    let phone = hall.seat("player", 1);
    let start = Instant::now();
    for (n, report) in reports.into_iter().enumerate() {
        // The worst of the jitter: every press early, and every release late.
        let delay = if n % 3 == 2 { 40 } else { 120 };
        sleep(
            Duration::from_millis(report["time"].as_u64().unwrap() + delay).saturating_sub(start.elapsed()),
        );
        phone.send(report);
    }
    let route = hall.wait_for_route(1, |route| route.matches('D').count() >= 5 && route.ends_with("RRRRR"));
    assert_eq!(route.replace('R', ""), "UD".repeat(5), "{route}");
    hall.game.quit();
}

#[test]
fn a_phone_opens_the_lobby_from_the_title_and_can_leave_and_join_again() {
    let home = Home::new();
    let game = Pty::kitty(&home, &["--phones", "127.0.0.1:0"]).start();
    game.wait_for("Survival");
    game.tap("enter");
    let phone = Handset::connect(&Address::shown(&game), "one");
    game.tap("esc esc");
    game.wait_for("Feel lab");
    phone.tap("fire");
    phone.wait_for("number", 1);
    // Away with the code, into the menu, down to the seats, and left to "free seat".
    "pause pause down down down fire left fire".split(' ').for_each(|control| phone.tap(control));
    phone.wait_for("place", "unseated");
    phone.tap("fire");
    phone.wait_for("number", 1);
}

#[test]
fn a_drone_flies_to_a_finger_on_the_touch_pad() {
    let home = Home::new();
    // The drone starts off facing the wall, so only the finger can lead it down to seat 2.
    home.write("shaft.toml", "growth = 0\nmap = '''\n1_#3\n#.#.\n#.#.\n#.#.\n#2#*\n'''");
    let matchup = ["play", "--level", "shaft.toml", "--seats", "phone,script,script"];
    let _game =
        Pty::kitty(&home, &[&matchup[..], &["--log", "log", "--phones", "127.0.0.1:0"]].concat()).start();
    let address = Address::logged(&home);
    let phone = Handset::connect(&address, "one");
    home.wait_for_event("log", "round_start");
    phone.tap("right");
    phone.wait_for("state", "drone");
    phone.send(json!({ "time": 0, "edges": [[0, "+pad"]], "finger": [375, 900] }));
    phone.hold("fire");
    assert_eq!(home.wait_for_event("log", "stun")["seat"], 2);
}

#[test]
fn however_the_host_ends_the_game_phones_are_told() {
    let endings: [fn(&mut Pty); 5] = [
        |game| game.quit(),
        |game| game.hang_up(),
        |game| game.signal(Signal::TERM),
        |game| game.signal(Signal::INT),
        |game| game.signal(Signal::QUIT),
    ];
    for end in endings {
        let mut hall = Hall::new("phone");
        let mut socket = hall.address.socket("player").unwrap();
        socket.read().unwrap();
        let listener = thread::spawn(move || {
            loop {
                // Each status is answered, so that silence does not end the connection first.
                let _ = socket.send(Message::text(r#"{"time":0}"#));
                if let Message::Close(frame) = socket.read().unwrap() {
                    break u16::from(frame.unwrap().code);
                }
            }
        });
        end(&mut hall.game);
        assert_eq!(listener.join().unwrap(), 4003);
    }
}

#[test]
fn the_status_says_who_won_while_the_result_is_up() {
    let home = Home::new();
    home.write("ledge.toml", "growth = 0\nmap = '''\n1_#3\n#.#.\n#2#*\n'''");
    let matchup = ["play", "--level", "ledge.toml", "--seats", "phone,script", "--to-win", "1"];
    let _game =
        Pty::kitty(&home, &[&matchup[..], &["--log", "log", "--phones", "127.0.0.1:0"]].concat()).start();
    let address = Address::logged(&home);
    let phone = Handset::connect(&address, "one");
    phone.wait_for("state", "marine");
    phone.wait_for("result", json!(null));
    home.wait_for_event("log", "round_start");
    phone.tap("right");
    phone.wait_for("result/winner", 2);
    phone.wait_for("result/standings/0/number", 2);
    phone.wait_for("state", "menu");
    phone.wait_for("credits", 0);
    phone.wait_for("prompt/fire", "Rematch");
    phone.tap("fire");
    phone.wait_for("result", json!(null));
}
