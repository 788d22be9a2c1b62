//! The event log: JSON Lines, the same from `simulate`, live play and a replay.

mod line;
mod live;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::Path;

use line::{Line, LogEvent};
pub use live::LiveFile;

use super::FileError;
use crate::scene::Scene;

pub struct EventLog<W> {
    out: W,
    tick: u32,
    /// One tick's lines, so that they leave in one write.
    lines: Vec<u8>,
}

impl EventLog<LiveFile> {
    /// A log for live play. Its writes return at once, and reach the file from another thread. If
    /// the disk fails, one later write returns the error and the rest do nothing.
    pub fn live(path: &Path) -> Result<Self, FileError> {
        LiveFile::create(path).map(Self::new)
    }
}

impl<W: Write> EventLog<W> {
    /// `out` gets at most one write a tick, so buffer it where speed matters.
    pub fn new(out: W) -> Self {
        Self { out, tick: 0, lines: Vec::new() }
    }

    /// Logs a tick's events.
    pub fn write(&mut self, scene: &Scene) -> io::Result<()> {
        self.tick = scene.tick;
        for entry in scene.events.iter().filter_map(|event| LogEvent::of(event, scene)) {
            self.add(entry);
        }
        self.send()
    }

    /// Logs that the phone server is listening at `url`.
    pub fn phones(&mut self, url: &str) -> io::Result<()> {
        self.add(LogEvent::Phones { url });
        self.send()
    }

    /// Logs that the ssh door is open at `address`, to `user`.
    pub fn ssh(&mut self, address: SocketAddr, user: &str, fingerprint: &str) -> io::Result<()> {
        self.add(LogEvent::Ssh { host: address.ip(), port: address.port(), user, fingerprint });
        self.send()
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    fn send(&mut self) -> io::Result<()> {
        let sent = self.out.write_all(&self.lines);
        self.lines.clear();
        sent
    }

    fn add(&mut self, entry: LogEvent) {
        let line = Line { tick: self.tick, entry };
        serde_json::to_writer(&mut self.lines, &line).expect("numbers and text are valid JSON");
        self.lines.push(b'\n');
    }
}
