//! Phones against the real binary, on loopback. The page itself is tested in `tests/phone`.
#![cfg(unix)]

mod guards;
pub mod handset;
mod playing;
mod screens;

use crate::support::{Home, Pty, route};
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
        home.write_hall();
        let arguments =
            ["play", "--level", "hall.toml", "--seats", seats, "--log", "log", "--phones", "127.0.0.1:0"];
        let game = Pty::kitty(&home, &arguments).start();
        let address = Address::logged(&home);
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
        self.home.wait_for_route(seat, condition)
    }
}
