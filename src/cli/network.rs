//! The flags that open a port. Without them nothing listens until the lobby asks.

use std::net::SocketAddr;

use super::WrongCall;
use crate::app::Launch;
use crate::party::Occupant;

#[derive(clap::Args, Default, PartialEq)]
pub struct Ports {
    /// Let phones join, listening on every interface or on this address. Port 0 picks a free one
    #[arg(long, value_name = "ADDR:PORT")]
    phones: Option<Option<SocketAddr>>,
    /// Let guests join over ssh, listening on every interface or on this address. Port 0 picks a free one
    #[arg(long, value_name = "ADDR:PORT")]
    ssh: Option<Option<SocketAddr>>,
}

impl Ports {
    /// `launch`, with these ports to open.
    pub fn add_to(self, launch: Launch) -> Result<Launch, WrongCall> {
        for (port, seat, advice) in [
            (self.phones, Occupant::AwaitingPhone, "a phone seat needs the phone server; add --phones"),
            (self.ssh, Occupant::AwaitingGuest, "a guest seat needs the ssh door; add --ssh"),
        ] {
            if port.is_none() && launch.seats.seats_of(seat).next().is_some() {
                return Err(WrongCall(advice.into()));
            }
        }
        Ok(Launch { phones: self.phones, ssh: self.ssh, ..launch })
    }
}
