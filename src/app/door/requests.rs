//! The answer to each thing that a client can ask. russh refuses what is not here: passwords, keys,
//! agents, and every kind of port and socket forwarding.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};

use russh::server::{Auth, ChannelOpenHandle, Handler, Msg, Session};
use russh::{Channel, ChannelId, ChannelWriteHalf, Disconnect, Error, Pty};
use tokio::sync::oneshot;

use super::{Arrival, DoorState, Link};
use crate::app::allowance::Allowance;
use crate::devices::keyboard::MOST_BYTES_A_READ;
use crate::devices::network::Slot;
use crate::text::clipped;

/// After a wrong guess every answer waits this long, so that a quick one does not give the code away.
const GUESS_DELAY: Duration = Duration::from_secs(1);
/// Those that say what a terminal can show.
const VARIABLES: [&str; 6] = ["TERM", "COLORTERM", "NO_COLOR", "LANG", "LC_ALL", "LC_CTYPE"];
const LONGEST_VARIABLE: usize = 64;
/// A terminal's answers to the frames come to a few KB a second.
const TYPED_BYTES_A_SECOND: u32 = 32 * 1024;
const LONGEST_PASTE: u32 = 256 * 1024;
const PING_PERIOD: Duration = Duration::from_secs(1);
const ONLY_THE_GAME: &str =
    "termkreep: this is a game, with no commands or files. Connect from a terminal, with no command.";

pub(super) struct Requests {
    door: Arc<DoorState>,
    slot: Arc<Slot>,
    link: Arc<Link>,
    /// The code that it logged in with.
    user: String,
    /// A connection gets one channel, which goes here.
    opened: Option<oneshot::Sender<ChannelWriteHalf<Msg>>>,
    variables: BTreeMap<&'static str, String>,
    has_terminal: bool,
    /// Once the guest is in the game.
    keys: Option<Sender<Vec<u8>>>,
    typed: Allowance,
    next_ping: Instant,
}

impl Requests {
    pub fn new(
        door: Arc<DoorState>,
        slot: Arc<Slot>,
        link: Arc<Link>,
        opened: oneshot::Sender<ChannelWriteHalf<Msg>>,
    ) -> Self {
        Self {
            door,
            slot,
            link,
            user: String::new(),
            opened: Some(opened),
            variables: BTreeMap::new(),
            has_terminal: false,
            keys: None,
            typed: Allowance::new(TYPED_BYTES_A_SECOND, LONGEST_PASTE),
            next_ping: Instant::now(),
        }
    }

    fn note_variable(&mut self, name: &str, value: &str) {
        if let Some(name) = VARIABLES.into_iter().find(|&known| known == name) {
            self.variables.insert(name, clipped(value, LONGEST_VARIABLE));
        }
    }

    fn time_round_trip(&mut self, session: &mut Session) -> Result<(), Error> {
        let sent = Instant::now();
        if sent < self.next_ping {
            return Ok(());
        }
        self.next_ping = sent + PING_PERIOD;
        let (link, (reply, replied)) = (Arc::clone(&self.link), oneshot::channel());
        tokio::spawn(async move {
            if replied.await.is_ok() {
                link.state().round_trip = Some(sent.elapsed());
            }
        });
        session.send_ping(reply)
    }
}

impl Drop for Requests {
    /// Before the keys end, so that their end is seen as a lost link.
    fn drop(&mut self) {
        self.link.state().is_closed = true;
    }
}

/// The client prints the reason.
fn refuse(reason: &str, session: &mut Session) -> Result<(), Error> {
    session.disconnect(Disconnect::ByApplication, reason, "en")
}

/// OpenSSH hides the rhythm of typing from 9.5 on.
fn delays_keys(client: &str) -> bool {
    let Some((_, version)) = client.split_once("OpenSSH_") else { return false };
    let numbers =
        version.split(|c: char| !c.is_ascii_digit()).filter_map(|number| number.parse::<u32>().ok());
    numbers.take(2).ge([9, 5])
}

impl Handler for Requests {
    type Error = Error;

    async fn auth_none(&mut self, user: &str) -> Result<Auth, Error> {
        let wait_from = self.door.entry().last_wrong_guess;
        if let Some(guessed) = wait_from {
            tokio::time::sleep_until((guessed + GUESS_DELAY).into()).await;
        }
        let mut entry = self.door.entry();
        if !entry.code.admits(user) {
            entry.last_wrong_guess = Some(Instant::now());
            return Ok(Auth::reject());
        }
        self.user = user.to_owned();
        Ok(Auth::Accept)
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Error> {
        // Dropping the reply refuses the channel.
        if let Some(opened) = self.opened.take() {
            let _ = opened.send(channel.split().1);
            reply.accept().await;
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        channel: ChannelId,
        term: &str,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Error> {
        self.has_terminal = true;
        self.note_variable("TERM", term);
        self.link.resize(columns, rows);
        session.channel_success(channel)
    }

    async fn env_request(
        &mut self,
        channel: ChannelId,
        name: &str,
        value: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        self.note_variable(name, value);
        session.channel_success(channel)
    }

    async fn shell_request(&mut self, channel: ChannelId, session: &mut Session) -> Result<(), Error> {
        if !self.has_terminal || self.keys.is_some() {
            return refuse(ONLY_THE_GAME, session);
        }
        if !self.door.entry().code.admits(&self.user) {
            return refuse("termkreep: the code has changed. Ask the host for the new one.", session);
        }
        let (typed, keys) = mpsc::channel();
        self.keys = Some(typed);
        self.slot.protect(true);
        let (link, variables) = (Arc::clone(&self.link), std::mem::take(&mut self.variables));
        let delays_keys = delays_keys(&String::from_utf8_lossy(session.remote_sshid()));
        self.door
            .arrivals
            .send(Arrival { link, keys, variables, delays_keys })
            .map_err(|_| Error::Disconnect)?;
        session.channel_success(channel)?;
        self.time_round_trip(session)
    }

    async fn data(&mut self, _: ChannelId, bytes: &[u8], session: &mut Session) -> Result<(), Error> {
        self.typed.spend(bytes.len());
        if self.typed.is_spent(Instant::now()) {
            self.link.state().is_flooding = true;
        } else if let Some(keys) = &self.keys {
            bytes.chunks(MOST_BYTES_A_READ).for_each(|chunk| drop(keys.send(chunk.to_vec())));
        }
        self.time_round_trip(session)
    }

    async fn window_change_request(
        &mut self,
        _: ChannelId,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &mut Session,
    ) -> Result<(), Error> {
        self.link.resize(columns, rows);
        Ok(())
    }

    async fn channel_close(&mut self, _: ChannelId, _: &mut Session) -> Result<(), Error> {
        // Ending it from this side would have the client report a fault.
        self.link.hang_up("goodbye.");
        (self.keys, self.has_terminal) = (None, false);
        Ok(())
    }

    async fn exec_request(&mut self, _: ChannelId, _: &[u8], session: &mut Session) -> Result<(), Error> {
        refuse(ONLY_THE_GAME, session)
    }

    async fn subsystem_request(&mut self, _: ChannelId, _: &str, session: &mut Session) -> Result<(), Error> {
        refuse(ONLY_THE_GAME, session)
    }

    async fn x11_request(
        &mut self,
        channel: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(channel)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_newer_openssh_clients_delay_keys() {
        for (client, delays) in [
            ("SSH-2.0-OpenSSH_9.2p1 Debian-2", false),
            ("SSH-2.0-OpenSSH_9.5", true),
            ("SSH-2.0-OpenSSH_10.0p2", true),
            ("SSH-2.0-OpenSSH_for_Windows_8.6", false),
            ("SSH-2.0-PuTTY_Release_0.83", false),
        ] {
            assert_eq!(delays_keys(client), delays, "{client}");
        }
    }
}
