//! Clients that speak the wire format: a well-behaved phone, and bare sockets.

use std::io::{ErrorKind, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Error, HandshakeError, Message, WebSocket};

use crate::support::{Home, Pty, wait_until};

const PATIENCE: Duration = Duration::from_secs(60);
const MOST_ROWS: usize = 30;
const HEARTBEAT: Duration = Duration::from_millis(100);

pub type Socket = WebSocket<TcpStream>;

#[derive(Clone)]
pub struct Address {
    pub host: SocketAddr,
    pub token: String,
}

impl Address {
    pub fn parse(url: &str) -> Self {
        let (host, token) = url.strip_prefix("http://").unwrap().split_once('/').unwrap();
        let host: SocketAddr = host.parse().unwrap();
        assert!(host.ip().is_loopback(), "{url}");
        Self { host, token: token.into() }
    }

    /// From the event log in the file `log`.
    #[track_caller]
    pub fn logged(home: &Home) -> Self {
        Self::parse(home.wait_for_event("log", "phones")["url"].as_str().unwrap())
    }

    /// From the lobby's screen.
    #[track_caller]
    pub fn shown(game: &Pty) -> Self {
        let text = game.wait_for("http://");
        Self::parse(text[text.find("http://").unwrap()..].split_whitespace().next().unwrap())
    }

    pub fn stream(&self) -> TcpStream {
        let stream = TcpStream::connect(self.host).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
    }

    /// The whole response to a request for `path`.
    pub fn get(&self, path: &str) -> String {
        let mut stream = self.stream();
        stream.write_all(format!("GET {path} HTTP/1.1\r\nHost: {}\r\n\r\n", self.host).as_bytes()).unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    /// A WebSocket opened by a page at `origin`, or the HTTP status that refused it.
    pub fn socket_from(&self, origin: &str, key: &str) -> Result<Socket, u16> {
        let mut request =
            format!("ws://{}/{}/own/{key:_<16}", self.host, self.token).into_client_request().unwrap();
        request.headers_mut().insert("Origin", origin.parse().unwrap());
        match tungstenite::client(request, self.stream()) {
            Ok((socket, _)) => Ok(socket),
            Err(HandshakeError::Failure(Error::Http(response))) => Err(response.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    pub fn socket(&self, key: &str) -> Result<Socket, u16> {
        self.socket_from(&format!("http://{}", self.host), key)
    }
}

/// Reads to the end, and returns the server's close code.
pub fn close_code(socket: &mut Socket) -> u16 {
    loop {
        if let Message::Close(frame) = socket.read().unwrap() {
            return frame.unwrap().code.into();
        }
    }
}

/// A phone that stays in touch until it is dropped.
pub struct Handset {
    pub address: Address,
    reports: mpsc::Sender<Value>,
    status: Arc<Mutex<Value>>,
    started: Instant,
}

impl Handset {
    pub fn connect(address: &Address, key: &str) -> Self {
        let mut socket = address.socket(key).unwrap();
        // The first status shows that the game has been told, so phones connect in a known order.
        assert!(socket.read().unwrap().is_text(), "the server turned {key} away");
        socket.get_ref().set_nonblocking(true).unwrap();
        let (reports, outbox) = mpsc::channel();
        let status = Arc::new(Mutex::new(Value::Null));
        let shown = status.clone();
        thread::spawn(move || {
            loop {
                let report = match outbox.recv_timeout(HEARTBEAT) {
                    Ok(report) => report,
                    // Stamped at the dawn of time, it keeps the line open and vouches for nothing.
                    Err(RecvTimeoutError::Timeout) => json!({ "time": 0 }),
                    Err(RecvTimeoutError::Disconnected) => return,
                };
                let mut outcome = socket.send(Message::text(report.to_string()));
                while outcome.is_ok() {
                    outcome = socket.read().map(|message| {
                        let notice: Value = serde_json::from_slice(&message.into_data()).unwrap_or_default();
                        if let Some(status) = notice.get("status") {
                            *shown.lock().unwrap() = status.clone();
                        }
                    });
                }
                if !matches!(outcome, Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock) {
                    return;
                }
            }
        });
        Self { address: address.clone(), reports, status, started: Instant::now() }
    }

    #[track_caller]
    pub fn send(&self, report: Value) {
        self.reports.send(report).expect("the server dropped this phone");
    }

    #[track_caller]
    pub fn tap(&self, control: &str) {
        let time = self.started.elapsed().as_millis();
        self.send(
            json!({ "time": time, "edges": [[time, format!("+{control}")], [time, format!("-{control}")]] }),
        );
    }

    /// Presses `control`, and vouches for it as a hold.
    #[track_caller]
    pub fn hold(&self, control: &str) {
        let time = self.started.elapsed().as_millis();
        self.send(json!({ "time": time + 200, "edges": [[time, format!("+{control}")]] }));
    }

    #[track_caller]
    pub fn release(&self, control: &str) {
        let time = self.started.elapsed().as_millis();
        self.send(json!({ "time": time, "edges": [[time, format!("-{control}")]] }));
    }

    /// One of the status's words: `headline`, `advice`, `fire`, `leap` or `pause`.
    pub fn says(&self, part: &str) -> String {
        self.status.lock().unwrap()["prompt"][part].as_str().unwrap_or_default().to_owned()
    }

    /// Taps `way`, a row at a time, until that `part` of its words begins with `text`.
    #[track_caller]
    pub fn move_until(&self, way: &str, part: &str, text: &str) {
        let words = || [self.says("headline"), self.says("advice")];
        for _ in 0..MOST_ROWS {
            let before = words();
            if self.says(part).starts_with(text) {
                return;
            }
            self.tap(way);
            wait_until(|| if words() == before { Err(format!("stuck on {before:?}")) } else { Ok(()) });
        }
        panic!("no row says {text}");
    }

    /// Taps the button that has this label, once one has.
    #[track_caller]
    pub fn choose(&self, label: &str) {
        self.tap(wait_until(|| {
            let button = ["fire", "leap", "pause"].into_iter().find(|button| self.says(button) == label);
            button.ok_or_else(|| format!("no {label} button in {}", self.status.lock().unwrap()))
        }));
    }

    /// Waits until a field of the status that the phone shows has this value. `a/b` is a field of a field.
    #[track_caller]
    pub fn wait_for(&self, field: &str, value: impl Into<Value>) {
        let value = value.into();
        wait_until(|| {
            let status = self.status.lock().unwrap();
            if *status.pointer(&format!("/{field}")).unwrap_or(&Value::Null) == value {
                Ok(())
            } else {
                Err(format!("the phone shows {status}"))
            }
        });
    }
}
