//! Phones against the real binary, on loopback. The page itself is tested in `tests/phone`.
#![cfg(unix)]

mod guards;
pub mod handset;
mod playing;

use serde_json::Value;

use crate::support::{Home, Pty};
use handset::{Address, Handset};

/// A practice match in a long hall, with phones in every seat.
struct Hall {
    game: Pty,
    home: Home,
    address: Address,
}

impl Hall {
    fn new(seats: &str) -> Self {
        let home = Home::new();
        let row = |first: char| format!("#{first}{}#\n", ".".repeat(125));
        let wall = "#".repeat(128);
        let floor: String = "...1..2".chars().map(row).collect();
        home.write("hall.toml", format!("map = '''\n{wall}\n{floor}{wall}\n'''\n"));
        let arguments =
            ["play", "--level", "hall.toml", "--seats", seats, "--log", "log", "--phones", "127.0.0.1:0"];
        let game = Pty::kitty(&home, &arguments).start();
        let address = Address::parse(home.wait_for_event("log", "phones")["url"].as_str().unwrap());
        Self { game, home, address }
    }

    /// Connects the phone called `key`, which must be given `seat`.
    fn seat(&self, key: &str, seat: u64) -> Handset {
        let phone = Handset::connect(&self.address, key);
        phone.wait_for("number", seat);
        phone
    }

    /// Waits until the steps of `seat`, a letter each, satisfy `condition`.
    #[track_caller]
    fn wait_for_route(&self, seat: u64, condition: impl Fn(&str) -> bool) -> String {
        route(&self.home.wait_for_log("log", |log| condition(&route(log, seat))), seat)
    }
}

fn route(log: &[Value], seat: u64) -> String {
    let steps = log.iter().filter(|event| event["event"] == "step" && event["seat"] == seat);
    let letter = |step: &Value| {
        let along = |axis: usize| step["to"][axis].as_i64().unwrap() - step["from"][axis].as_i64().unwrap();
        match (along(0), along(1)) {
            (1, 0) => 'R',
            (-1, 0) => 'L',
            (0, -1) => 'U',
            (0, 1) => 'D',
            _ => panic!("{step} is not one tile"),
        }
    };
    steps.map(letter).collect()
}
