//! Phones as pads: a small web server, and the page that it hands out.
//!
//! [`Phones::start`] listens. Show [`Phones::url`] of one of [`Phones::addresses`] as a
//! [`QrCode`], and tell each phone what to display with [`Phones::show`]. A phone reports to the
//! sink like any other device:
//!
//! | Event | When |
//! |---|---|
//! | `Connected` | It came, or came back after `Disconnected`, with the same [`PhoneId`] |
//! | `Press` | A direction, fire (`Confirm`), leap (`Back`) or its pause button (`Start`). A held direction repeats, for menus |
//! | `Input::Release`, `Stick`, `Beacon` | As they happen |
//! | `Input::Held` | A direction proved to be a hold and not a tap: see [`pacing`] |
//! | `Named` | After `Connected` if it has a name, and on each change. Empty once it is cleared |
//! | `Leave` | Its player gave up their seat |
//! | `Input::ReleaseAll` | Its connection ended |
//! | `Disconnected` | It has been silent for 0.9 s. A quick reload never gets this far |

mod connection;
mod pacing;
mod page;
mod qr;
mod roster;
mod server;
mod status;
mod token;
mod wire;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::net::SocketAddr;

use anyhow::{Context, Result};
use serde::Deserialize;

use super::network::{self, Address};
use super::{Sink, ticks};
pub use qr::QrCode;
use server::{PhoneServer, ServerCall};
pub use status::{PhonePlace, PhonePrompt, PhoneResult, PhoneSeat, PhoneStanding, PhoneState, PhoneStatus};
use token::UrlToken;

/// A phone keeps its id across reloads and lost connections.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PhoneId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub budget: u32,
    pub port: u16,
}

/// The running server. Dropping it tells every phone that the game is over, and closes the port.
pub struct Phones {
    bound: SocketAddr,
    token: UrlToken,
    server: PhoneServer,
    shown: RefCell<BTreeMap<PhoneId, PhoneStatus>>,
}

impl Phones {
    /// Listens on exactly `listen`. Without it, listens on every IPv4 interface, at the port in
    /// `settings` or at a free one if that is taken. `pivot` is the setting of that name, in ticks.
    ///
    /// # Errors
    /// When the address is in use or is not this machine's.
    pub fn start(listen: Option<SocketAddr>, settings: &Settings, pivot: u32, sink: Sink) -> Result<Self> {
        let listener = network::listen("phones", listen, settings.port)?;
        let bound = listener.local_addr()?;
        let token = UrlToken::random();
        let server = PhoneServer::start(listener, token.clone(), settings.budget, ticks(pivot), sink)
            .context("cannot start the phone server")?;
        Ok(Self { bound, token, server, shown: RefCell::default() })
    }

    /// Where phones can reach the server, likeliest first. It is never empty, and the first is a
    /// loopback address only when there is no other. Each call reads the interface list afresh.
    pub fn addresses(&self) -> Vec<Address> {
        network::reaching(self.bound.ip())
    }

    /// What a phone opens. It is at most 45 characters for an IPv4 address.
    pub fn url(&self, address: &Address) -> String {
        format!("http://{}/{}", SocketAddr::new(address.ip, self.bound.port()), self.token)
    }

    /// Sets what `phone` displays, now and after a reload. It never blocks, and repeating a
    /// status costs one comparison. Until told otherwise a phone is [`PhonePlace::Unseated`].
    pub fn show(&self, phone: PhoneId, status: PhoneStatus) {
        let mut shown = self.shown.borrow_mut();
        if shown.get(&phone) != Some(&status) {
            shown.insert(phone, status.clone());
            self.server.call(ServerCall::Show(phone, Box::new(status)));
        }
    }

    /// Vibrates `phone`, where its browser can. It never blocks.
    pub fn buzz(&self, phone: PhoneId, milliseconds: u32) {
        self.server.call(ServerCall::Buzz(phone, milliseconds));
    }
}

#[cfg(test)]
mod tests;
