//! The server's thread: it accepts connections, and checks each request's token and origin.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{Path, Request, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpStream;
use tokio::sync::{mpsc, watch};

use super::roster::PhoneRoster;
use super::token::UrlToken;
use super::{PhoneId, PhoneStatus, connection, page, wire};
use crate::devices::Sink;
use crate::devices::network::{self, Slot};

/// How long a connection has to fetch the page or become a phone.
const HANDSHAKE: Duration = Duration::from_secs(5);
/// How long the end of the game waits for phones to take note. After a signal it has 800 ms in all.
const FAREWELL: Duration = Duration::from_millis(250);
/// Browsers send every cookie of the host, whichever port set it.
const MOST_HEADER_BYTES: usize = 32 * 1024;
const KEY_LENGTHS: std::ops::RangeInclusive<usize> = 16..=64;

pub enum ServerCall {
    Show(PhoneId, Box<PhoneStatus>),
    Buzz(PhoneId, u32),
    Stop,
}

/// What the connections have in common. They all run on one thread, so the lock is never contended.
pub struct ServerState {
    token: UrlToken,
    page: Bytes,
    /// How long a direction only aims, while firing.
    pub pivot: Duration,
    /// Each WebSocket holds a receiver until it has closed.
    pub open_sockets: watch::Sender<()>,
    roster: Mutex<PhoneRoster>,
}

impl ServerState {
    pub fn roster(&self) -> MutexGuard<'_, PhoneRoster> {
        self.roster.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct PhoneServer {
    calls: mpsc::UnboundedSender<ServerCall>,
    thread: Option<JoinHandle<()>>,
}

impl PhoneServer {
    pub fn start(
        listener: std::net::TcpListener,
        token: UrlToken,
        budget: u32,
        pivot: Duration,
        sink: Sink,
    ) -> io::Result<Self> {
        let (runtime, listener) = network::runtime_for(listener)?;
        let roster = Mutex::new(PhoneRoster::new(sink));
        let (page, open_sockets) = (page::document(budget, pivot).into(), watch::Sender::new(()));
        let shared = Arc::new(ServerState { token, page, pivot, open_sockets, roster });
        let (calls, inbox) = mpsc::unbounded_channel();
        let thread = thread::Builder::new().name("phones".into()).spawn(move || {
            let routes = routes(shared.clone());
            runtime.spawn(network::accept(listener, move |stream, slot| serve(stream, slot, routes.clone())));
            runtime.block_on(take_calls(inbox, &shared));
        })?;
        Ok(Self { calls, thread: Some(thread) })
    }

    pub fn call(&self, call: ServerCall) {
        // It fails only if the thread has panicked, and the panic has been reported.
        let _ = self.calls.send(call);
    }
}

impl Drop for PhoneServer {
    fn drop(&mut self) {
        self.call(ServerCall::Stop);
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

async fn take_calls(mut inbox: mpsc::UnboundedReceiver<ServerCall>, shared: &ServerState) {
    loop {
        match inbox.recv().await {
            Some(ServerCall::Show(phone, status)) => shared.roster().show(phone, *status),
            Some(ServerCall::Buzz(phone, milliseconds)) => shared.roster().buzz(phone, milliseconds),
            Some(ServerCall::Stop) | None => break,
        }
    }
    shared.roster().end();
    let _ = tokio::time::timeout(FAREWELL, shared.open_sockets.closed()).await;
}

async fn serve(stream: TcpStream, slot: Arc<Slot>, routes: Router) {
    let service = TowerToHyperService::new(routes.layer(Extension(slot.clone())));
    let http =
        http1::Builder::new().max_buf_size(MOST_HEADER_BYTES).serve_connection(TokioIo::new(stream), service);
    tokio::select! {
        _ = tokio::time::timeout(HANDSHAKE, http.with_upgrades()) => {}
        () = slot.evicted() => {}
    }
}

fn routes(shared: Arc<ServerState>) -> Router {
    Router::new()
        .route("/{token}", get(document))
        .route("/{token}/", get(document))
        .route("/{token}/{claim}/{key}", get(socket))
        .layer(middleware::from_fn_with_state(shared.clone(), guard))
        .with_state(shared)
}

async fn guard(State(shared): State<Arc<ServerState>>, request: Request, next: Next) -> Response {
    let offered = request.uri().path().split('/').nth(1).unwrap_or_default();
    let mut response = if !shared.token.admits(offered) {
        (StatusCode::FORBIDDEN, Html(page::STALE)).into_response()
    } else if is_foreign(request.headers()) {
        (StatusCode::FORBIDDEN, "Only the game's own page may connect.").into_response()
    } else {
        next.run(request).await
    };
    // One request a connection, which frees its slot at once.
    response.headers_mut().entry(header::CONNECTION).or_insert(header::HeaderValue::from_static("close"));
    response
}

/// Whether a browser says that some other site made the request.
fn is_foreign(headers: &HeaderMap) -> bool {
    let own = headers.get(header::HOST).map(|host| [b"http://", host.as_bytes()].concat());
    let is_own = |origin: &[u8]| own.as_ref().is_some_and(|own| own.eq_ignore_ascii_case(origin));
    headers.get_all(header::ORIGIN).iter().any(|origin| !is_own(origin.as_bytes()))
}

async fn document(State(shared): State<Arc<ServerState>>) -> impl IntoResponse {
    let policy =
        "img-src data:; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
    let headers = [
        (header::CACHE_CONTROL, "no-store"),
        (header::CONTENT_SECURITY_POLICY, policy),
        (header::REFERRER_POLICY, "same-origin"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    (headers, Html(shared.page.clone()))
}

async fn socket(
    State(shared): State<Arc<ServerState>>,
    Extension(slot): Extension<Arc<Slot>>,
    Path((_, claim, key)): Path<(String, String, String)>,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !matches!(claim.as_str(), "own" | "borrowed") || !KEY_LENGTHS.contains(&key.len()) {
        let advice = "Connect to /TOKEN/own/KEY or /TOKEN/borrowed/KEY, with a key of 16 to 64 characters.";
        return (StatusCode::BAD_REQUEST, advice).into_response();
    }
    upgrade
        .max_message_size(wire::MOST_BYTES)
        .max_frame_size(wire::MOST_BYTES)
        .read_buffer_size(wire::MOST_BYTES)
        .write_buffer_size(0)
        .max_write_buffer_size(16 * wire::MOST_BYTES)
        .on_upgrade(move |socket| connection::serve(socket, slot, shared, key, claim == "borrowed"))
}
