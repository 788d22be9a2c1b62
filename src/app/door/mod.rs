//! The ssh server that lets guests in. It has a thread of its own, and hands each guest to the loop
//! as a [`Link`]. All that it ever grants is one terminal that shows the game.

mod code;
mod connection;
mod link;
mod requests;
mod socket;

use std::net::SocketAddr;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::Context;
use russh::keys::PrivateKey;
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::ssh_key::{HashAlg, LineEnding};
use russh::server::Config;
use russh::{MethodKind, MethodSet, SshId};
use tokio::sync::oneshot;

use code::DoorCode;
pub use link::{Arrival, Link};

use crate::devices::network::{self, Address};
use crate::party::DoorSign;
use crate::store::HostKeyFile;

const USUAL_PORT: u16 = 7722;
/// A guest who answers nothing for this many seconds is hung up on.
const LONGEST_SILENCE: usize = 120;

/// Dropping it closes the port and every connection.
pub struct Door {
    addresses: Vec<Address>,
    port: u16,
    fingerprint: String,
    shared: Arc<DoorState>,
    arrivals: Receiver<Arrival>,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

/// What the connections have in common.
struct DoorState {
    config: Arc<Config>,
    entry: Mutex<Entry>,
    arrivals: Sender<Arrival>,
}

struct Entry {
    code: DoorCode,
    last_wrong_guess: Option<Instant>,
}

impl DoorState {
    fn entry(&self) -> MutexGuard<'_, Entry> {
        self.entry.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Door {
    /// Listens on exactly `address`, or else on every interface. It reads the disk.
    pub fn open(address: Option<SocketAddr>) -> anyhow::Result<Self> {
        let listener = network::listen("guests", address, USUAL_PORT)?;
        let (bound, key) = (listener.local_addr()?, host_key()?);
        let fingerprint = key.fingerprint(HashAlg::Sha256).to_string();
        let (arrived, arrivals) = mpsc::channel();
        let entry = Mutex::new(Entry { code: DoorCode::random(), last_wrong_guess: None });
        let shared = Arc::new(DoorState { config: Arc::new(config(key)), entry, arrivals: arrived });
        let (runtime, listener) = network::runtime_for(listener).context("cannot start the ssh server")?;
        let (door, (stop, stopped)) = (Arc::clone(&shared), oneshot::channel());
        let serve = move |stream, slot| connection::serve(stream, slot, Arc::clone(&door));
        let thread = thread::Builder::new().name("ssh".into()).spawn(move || {
            runtime.spawn(network::accept(listener, serve));
            let _ = runtime.block_on(stopped);
        })?;
        let (addresses, port) = (network::reaching(bound.ip()), bound.port());
        Ok(Self { addresses, port, fingerprint, shared, arrivals, running: Some((stop, thread)) })
    }

    pub fn sign(&self) -> DoorSign {
        DoorSign {
            addresses: self.addresses.clone(),
            port: self.port,
            code: self.shared.entry().code.to_string(),
            fingerprint: self.fingerprint.clone(),
        }
    }

    /// Those who are in stay in.
    pub fn change_code(&self) {
        self.shared.entry().code = DoorCode::random();
    }

    /// The next guest who has logged in and asked for a terminal. It never waits.
    pub fn next_arrival(&self) -> Option<Arrival> {
        self.arrivals.try_recv().ok()
    }
}

impl Drop for Door {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

fn host_key() -> anyhow::Result<PrivateKey> {
    let file = HostKeyFile::find()?;
    let fresh = PrivateKey::from(Ed25519Keypair::from_seed(&rand::random())).to_openssh(LineEnding::LF)?;
    let key = PrivateKey::from_openssh(file.read_or_keep(fresh.as_bytes())?);
    Ok(key
        .ok()
        .filter(|key| key.algorithm().is_ed25519() && !key.is_encrypted())
        .ok_or_else(|| file.damaged())?)
}

fn config(key: PrivateKey) -> Config {
    let mut config = Config::default();
    config.server_id = SshId::Standard("SSH-2.0-termkreep".into());
    config.keys = vec![key];
    // The code is the user's name, so nobody is asked for a password or a key.
    config.methods = MethodSet::from(&[MethodKind::None][..]);
    config.max_auth_attempts = 2;
    // Keys are few, and a small window keeps a flood at its sender's end.
    config.window_size = 32 * 1024;
    config.max_channels = 2;
    config.keepalive_interval = Some(Duration::from_secs(1));
    config.keepalive_max = LONGEST_SILENCE;
    config.inactivity_timeout = Some(Duration::from_secs(LONGEST_SILENCE as u64));
    config
}
