//! Whatever else connects, the match runs on and a seated phone keeps playing.

use std::io::{ErrorKind, Read, Write};
use std::net::TcpStream;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::json;
use tungstenite::Message;

use super::Hall;
use super::handset::{Address, Handset, close_code};
use crate::support::wait_until;

/// Runs `trouble` while seat 1 runs right. It must not lose a tick of its stride, or its controls.
fn while_a_phone_plays(trouble: impl FnOnce(&Hall)) {
    let mut hall = Hall::new("phone");
    let phone = hall.seat("player", 1);
    phone.hold("right");
    hall.wait_for_route(1, |route| route.len() > 1);
    trouble(&hall);
    phone.tap("up");
    let route = hall.wait_for_route(1, |route| route.contains("UR"));
    assert_eq!(route.replace('R', ""), "U");

    let log = hall.home.log("log");
    let ticks: Vec<_> =
        log.iter().filter(|e| e["event"] == "step").map(|e| e["tick"].as_u64().unwrap()).collect();
    assert!(ticks.windows(2).all(|pair| pair[1] - pair[0] == 12), "{ticks:?}");
    assert!(log.iter().all(|event| event["event"] != "shot"));
    hall.game.quit();
}

fn is_open(mut stream: &TcpStream) -> bool {
    stream.set_nonblocking(true).unwrap();
    stream.read(&mut [0]).is_err_and(|error| error.kind() == ErrorKind::WouldBlock)
}

#[test]
fn nothing_is_served_without_the_token() {
    while_a_phone_plays(|Hall { address, .. }| {
        let token = &address.token;
        let page = address.get(&format!("/{token}"));
        assert!(page.starts_with("HTTP/1.1 200") && page.contains("<title>termkreep</title>"));
        for wrong in ["", "favicon.ico", &token[1..], &format!("{token}0"), &format!("{}u", &token[..15])] {
            let response = address.get(&format!("/{wrong}"));
            assert!(response.starts_with("HTTP/1.1 403") && !response.contains(token), "{response}");
            // Even with the seated phone's own key.
            assert_eq!(Address { token: wrong.into(), ..*address }.socket("player").err(), Some(403));
        }
    });
}

#[test]
fn a_foreign_origin_is_refused() {
    while_a_phone_plays(|Hall { address, .. }| {
        let host = address.host;
        let own = format!("http://{host}");
        for origin in ["http://other.invalid", "null", "http://127.0.0.1", &format!("{own}.other.invalid")] {
            assert_eq!(address.socket_from(origin, "player").err(), Some(403), "{origin}");
        }
        assert!(address.socket_from(&own, "guest").is_ok());
    });
}

#[test]
fn junk_closes_only_its_own_connection() {
    while_a_phone_plays(|Hall { address, .. }| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut junk = |length| (0..length).map(|_| rng.random()).collect::<Vec<u8>>();
        let endless_header = [b"GET / HTTP/1.1\r\nCookie: ".as_slice(), &[b'a'; 100_000]].concat();
        for bytes in [junk(10), junk(100_000), endless_header] {
            let mut stream = address.stream();
            // The server may hang up before the last byte.
            let _ = stream.write_all(&bytes);
            let ended = stream.read_to_end(&mut Vec::new());
            assert!(!ended.is_err_and(|error| error.kind() == ErrorKind::WouldBlock));
        }
        let texts =
            ["", "fire", "{}", r#"{"time":-1}"#, r#"{"time":0,"edges":[[0,"é"]]}"#, &"[".repeat(1000)];
        for message in texts.map(Message::text).into_iter().chain([Message::binary(junk(50))]) {
            let mut socket = address.socket("guest").unwrap();
            socket.send(message).unwrap();
            assert_eq!(close_code(&mut socket), 1007);
        }
        let mut socket = address.socket("guest").unwrap();
        socket.get_mut().write_all(&[0xff; 20]).unwrap();
        assert!(matches!(close_code(&mut socket), 1007 | 1009));
    });
}

#[test]
fn a_message_may_be_1024_bytes_and_a_second_may_hold_200() {
    const SILENCE: u16 = 4000;
    while_a_phone_plays(|Hall { address, .. }| {
        for (bytes, count, code) in [(1024, 1, SILENCE), (1025, 1, 1009), (10, 200, SILENCE), (10, 201, 1008)]
        {
            let mut socket = address.socket("guest").unwrap();
            for _ in 0..count {
                socket.write(Message::text(format!("{:bytes$}", r#"{"time":0}"#))).unwrap();
            }
            socket.flush().unwrap();
            assert_eq!(close_code(&mut socket), code, "{count} of {bytes} bytes");
        }
    });
}

#[test]
fn a_flood_of_presses_is_cut_off() {
    while_a_phone_plays(|Hall { address, .. }| {
        let presses = json!({ "time": 0, "edges": vec![json!([0, "+fire"]); 60] }).to_string();
        for _ in 0..5 {
            let mut socket = address.socket("flooder").unwrap();
            assert!((0..1_000_000).any(|_| socket.send(Message::text(presses.clone())).is_err()));
        }
    });
}

#[test]
fn idle_connections_are_held_to_the_limit_and_lock_nobody_out() {
    while_a_phone_plays(|Hall { address, .. }| {
        let idle: Vec<_> = (0..100).map(|_| address.stream()).collect();
        for mut stalled in idle.iter().step_by(2) {
            let _ = stalled.write_all(b"GET / HTTP/1.1\r\nHost:");
        }
        // The server takes connections in order, so by now it has seen all hundred.
        drop(Handset::connect(address, "latecomer"));
        assert!(idle.iter().filter(|stream| is_open(stream)).count() <= 30);
        wait_until(
            || if idle.iter().any(is_open) { Err("an idle connection is open".into()) } else { Ok(()) },
        );
    });
}

#[test]
fn a_seated_phone_returns_through_a_full_house() {
    let mut hall = Hall::new("phone");
    drop(hall.seat("player", 1));
    let crowd: Vec<_> = (0..28).map(|n| Handset::connect(&hall.address, &format!("onlooker{n}"))).collect();
    let _idle: Vec<_> = (0..100).map(|_| hall.address.stream()).collect();
    let _player = hall.seat("player", 1);
    assert_eq!(close_code(&mut hall.address.socket("one-more").unwrap()), 1013);
    drop(crowd);
    hall.game.quit();
}
