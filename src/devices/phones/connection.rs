//! One phone's WebSocket, from its first report to its last.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::ws::{CloseFrame, Message, WebSocket};
use tokio::sync::watch;
use tokio::time::{sleep_until, timeout};

use super::pacing::Pacer;
use super::roster::{Outbox, Ticket};
use super::server::ServerState;
use super::wire::{self, CloseReason, PageNotice, PageReport};
use crate::devices::network::Slot;
use crate::devices::{Device, DeviceEvent};

/// A page reports at least every 250 ms, so after this long it is locked or out of range.
const SILENCE: Duration = Duration::from_millis(900);
/// The status is repeated this often, so that the page can tell a dead link from a quiet one.
const STATUS_PERIOD: Duration = Duration::from_millis(500);
/// A write waits only when the phone has left a whole socket buffer unread.
const WRITE_LIMIT: Duration = Duration::from_millis(50);
/// How long a page has to answer a close frame.
const CLOSE_LIMIT: Duration = Duration::from_millis(500);

pub async fn serve(
    mut socket: WebSocket,
    slot: Arc<Slot>,
    shared: Arc<ServerState>,
    key: String,
    borrowed: bool,
) {
    let socket_open = shared.open_sockets.subscribe();
    let admission = shared.roster().connect(&key, borrowed);
    let (ticket, outbox) = match admission {
        Ok(admitted) => admitted,
        Err(close_reason) => return close(socket, &slot, Some(close_reason)).await,
    };
    slot.protect(true);
    let mut connection = Connection::new(&mut socket, &shared, ticket, outbox);
    let reason = loop {
        if let Err(reason) = connection.turn().await {
            break reason;
        }
    };
    let last_heard = connection.last_heard;
    shared.roster().hang_up(ticket);
    slot.protect(false);
    let closing = async move {
        close(socket, &slot, reason).await;
        drop(socket_open);
    };
    let waiting = async {
        // A page that is only reloading comes back before this, and the game need not hear that it left.
        sleep_until((last_heard + SILENCE).into()).await;
        shared.roster().report_gone(ticket);
    };
    tokio::join!(closing, waiting);
}

async fn close(mut socket: WebSocket, slot: &Slot, reason: Option<CloseReason>) {
    let frame =
        reason.map(CloseReason::code_and_text).map(|(code, text)| CloseFrame { code, reason: text.into() });
    let goodbye = async {
        // Closing with reports unread resets the connection, which can lose the reason on its way.
        if socket.send(Message::Close(frame)).await.is_ok() {
            for _ in 0..wire::MOST_MESSAGES_A_SECOND {
                let Some(Ok(_)) = socket.recv().await else { break };
            }
        }
    };
    tokio::select! {
        _ = timeout(CLOSE_LIMIT, goodbye) => {}
        () = slot.evicted() => {}
    }
}

struct Connection<'a> {
    socket: &'a mut WebSocket,
    shared: &'a ServerState,
    ticket: Ticket,
    outbox: watch::Receiver<Outbox>,
    pacer: Pacer,
    /// When each message of the last second came.
    arrivals: VecDeque<Instant>,
    last_heard: Instant,
    status_due: Instant,
    buzzes_sent: u64,
}

impl<'a> Connection<'a> {
    fn new(
        socket: &'a mut WebSocket,
        shared: &'a ServerState,
        ticket: Ticket,
        outbox: watch::Receiver<Outbox>,
    ) -> Self {
        let now = Instant::now();
        Self {
            socket,
            shared,
            ticket,
            outbox,
            pacer: Pacer::new(Device::Phone(ticket.phone), shared.pivot),
            arrivals: VecDeque::new(),
            last_heard: now,
            status_due: now,
            buzzes_sent: 0,
        }
    }

    /// Waits for the next thing to happen, and deals with it. An error ends the connection, and has a
    /// reason if the phone can still be told one.
    async fn turn(&mut self) -> Result<(), Option<CloseReason>> {
        let deadline = self.last_heard + SILENCE;
        let wake = self.pacer.next_due().unwrap_or(deadline).min(deadline).min(self.status_due);
        tokio::select! {
            biased;
            _ = self.outbox.changed() => self.status_due = Instant::now(),
            message = self.socket.recv() => self.receive(message.ok_or(None)?.map_err(reason_for)?)?,
            () = sleep_until(wake.into()) => {}
        }
        let now = Instant::now();
        self.shared.roster().report(self.ticket, self.pacer.take_due(now));
        if now >= self.last_heard + SILENCE {
            return Err(Some(CloseReason::Silent));
        }
        if now >= self.status_due {
            self.status_due = now + STATUS_PERIOD;
            self.send_status().await?;
        }
        Ok(())
    }

    fn receive(&mut self, message: Message) -> Result<(), Option<CloseReason>> {
        let now = Instant::now();
        self.arrivals.retain(|&at| now - at < Duration::from_secs(1));
        self.arrivals.push_back(now);
        if self.arrivals.len() > wire::MOST_MESSAGES_A_SECOND {
            return Err(Some(CloseReason::TooFast));
        }
        let report: PageReport = match message {
            Message::Text(text) => serde_json::from_str(&text).map_err(|_| CloseReason::Malformed)?,
            Message::Binary(_) => return Err(Some(CloseReason::Malformed)),
            Message::Close(_) => return Err(None),
            // A browser answers these even while its page is frozen, so they are no sign of life.
            Message::Ping(_) | Message::Pong(_) => return Ok(()),
        };
        self.last_heard = now;
        let name = report.name.as_deref().map(wire::clean_name);
        let named = name.map(|name| DeviceEvent::Named(Device::Phone(self.ticket.phone), name));
        self.shared.roster().report(self.ticket, named);
        self.pacer.receive(&report, now);
        Ok(())
    }

    async fn send_status(&mut self) -> Result<(), Option<CloseReason>> {
        let Outbox { status, buzzes, buzz_milliseconds, close_reason } =
            self.outbox.borrow_and_update().clone();
        if close_reason.is_some() {
            return Err(close_reason);
        }
        if std::mem::replace(&mut self.buzzes_sent, buzzes) != buzzes {
            self.send(PageNotice::Buzz(buzz_milliseconds)).await?;
        }
        self.send(PageNotice::Status(Box::new(status))).await
    }

    async fn send(&mut self, notice: PageNotice) -> Result<(), Option<CloseReason>> {
        let text = serde_json::to_string(&notice).expect("a notice is plain data");
        let sent = timeout(WRITE_LIMIT, self.socket.send(Message::text(text))).await;
        sent.ok().and_then(Result::ok).ok_or(None)
    }
}

/// axum does not export the type of its WebSocket errors, so their text is all there is to go by.
fn reason_for(error: axum::Error) -> Option<CloseReason> {
    Some(if error.to_string().contains("too long") { CloseReason::TooLarge } else { CloseReason::Malformed })
}
