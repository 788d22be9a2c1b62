//! One connection, from its first byte to the goodbye.

use std::sync::Arc;
use std::time::Duration;

use russh::ChannelWriteHalf;
use russh::server::{Msg, start_stream};
use tokio::net::TcpStream;
use tokio::sync::{mpsc, oneshot};
use tokio::time::sleep;

use super::DoorState;
use super::link::Link;
use super::requests::Requests;
use super::socket::Socket;
use crate::devices::network::Slot;

/// How long a connection has to log in and ask for its terminal.
const LOGIN_TIME: Duration = Duration::from_secs(10);
/// How long a guest has to take the last bytes, and to hang up in turn.
const GOODBYE_TIME: Duration = Duration::from_secs(2);

pub(super) async fn serve(stream: TcpStream, slot: Arc<Slot>, door: Arc<DoorState>) {
    let (link, frames) = Link::new(slot.peer);
    let (opened, channel) = oneshot::channel();
    let requests = Requests::new(Arc::clone(&door), Arc::clone(&slot), Arc::clone(&link), opened);
    let socket = Socket::new(stream, Arc::clone(&link));
    let session = async { start_stream(Arc::clone(&door.config), socket, requests).await?.1.await };
    let no_login = async {
        sleep(LOGIN_TIME).await;
        slot.is_protected()
    };
    let goodbye = async {
        link.farewell().await;
        sleep(GOODBYE_TIME).await;
    };
    tokio::select! {
        _ = session => {}
        Err(_) = write(channel, frames, &link) => {}
        () = goodbye => {}
        () = slot.evicted() => {}
        false = no_login => {}
    }
}

/// Sends what the game writes, as fast as the guest takes it, and then the farewell.
async fn write(
    channel: oneshot::Receiver<ChannelWriteHalf<Msg>>,
    mut frames: mpsc::Receiver<Vec<u8>>,
    link: &Link,
) -> anyhow::Result<()> {
    let channel = channel.await?;
    let farewell = loop {
        tokio::select! {
            biased;
            Some(bytes) = frames.recv() => channel.data_bytes(bytes).await?,
            farewell = link.farewell() => break farewell,
        }
    };
    channel.data_bytes(format!("termkreep: {}\r\n", farewell.text)).await?;
    channel.exit_status(farewell.is_refusal.into()).await?;
    channel.eof().await?;
    Ok(channel.close().await?)
}
