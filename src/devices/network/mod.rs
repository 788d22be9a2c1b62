//! Listening for players, as the phone server and the ssh door both do.

mod addresses;
mod slots;

use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use tokio::net::TcpStream;
use tokio::runtime::Runtime;

pub use addresses::{Address, reaching};
use slots::Slots;
pub use slots::{MOST_CONNECTIONS, Slot};

/// Listens on exactly `address`. Without one, listens on every IPv4 interface, at `usual_port` or at
/// a free one if that is taken. `whom` is for the error.
pub fn listen(whom: &str, address: Option<SocketAddr>, usual_port: u16) -> anyhow::Result<TcpListener> {
    match address {
        Some(address) => TcpListener::bind(address).with_context(|| {
            format!("cannot listen for {whom} on {address} (give one of this machine's addresses, and port 0 to pick a free port)")
        }),
        None => bind_preferring((Ipv4Addr::UNSPECIFIED, usual_port).into())
            .with_context(|| format!("cannot listen for {whom}")),
    }
}

fn bind_preferring(address: SocketAddr) -> io::Result<TcpListener> {
    TcpListener::bind(address).or_else(|_| TcpListener::bind((address.ip(), 0)))
}

/// A runtime for one thread, and `listener` as a part of it.
pub fn runtime_for(listener: TcpListener) -> io::Result<(Runtime, tokio::net::TcpListener)> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    listener.set_nonblocking(true)?;
    let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
    Ok((runtime, listener))
}

/// Serves each connection in a task of its own, for ever.
pub async fn accept<F>(listener: tokio::net::TcpListener, serve: impl Fn(TcpStream, Arc<Slot>) -> F)
where
    F: Future<Output = ()> + Send + 'static,
{
    let mut slots = Slots::default();
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                // Without it a short message can wait for the acknowledgement of the one before it.
                let _ = stream.set_nodelay(true);
                tokio::spawn(serve(stream, slots.admit(peer.ip())));
                // Players and earlier arrivals go before the next of a flood.
                tokio::task::yield_now().await;
            }
            // Out of file descriptors, most likely. Trying again at once would spin.
            Err(_) => tokio::time::sleep(Duration::from_millis(50)).await,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_usual_port_that_is_taken_gives_way_to_a_free_one() {
        let first = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let taken = first.local_addr().unwrap();
        assert_ne!(bind_preferring(taken).unwrap().local_addr().unwrap(), taken);
    }
}
