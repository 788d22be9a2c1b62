//! The event log: JSON Lines, the same from `simulate`, live play and a replay.

mod live;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::path::Path;

pub use live::LiveFile;
use serde::Serialize;

use super::FileError;
use crate::scene::{Event, Scene, Seat, StepKind, TilePos};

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
        for event in &scene.events {
            self.add(event, scene);
        }
        self.send()
    }

    /// Logs that the phone server is listening at `url`.
    pub fn phones(&mut self, url: &str) -> io::Result<()> {
        self.line("phones").field("url", url);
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

    fn line(&mut self, event: &str) -> Line<'_> {
        self.lines.extend_from_slice(b"{\"tick\":");
        let mut line = Line(&mut self.lines);
        line.value(self.tick).field("event", event);
        line
    }

    fn add(&mut self, event: &Event, scene: &Scene) {
        match *event {
            Event::RoundStart => {
                self.line("round_start").field("level", &scene.deck.id).field("round", scene.round);
            }
            Event::Step { seat, from, to, kind } => {
                let mut line = self.line("step");
                line.seat("seat", seat).tile("from", from).tile("to", to);
                match kind {
                    StepKind::Walk => &mut line,
                    StepKind::Late => line.field("late", true),
                    StepKind::Conveyor => line.field("conveyor", true),
                };
            }
            Event::Face { seat, direction } => {
                self.line("face").seat("seat", seat).word("direction", direction);
            }
            Event::Leap { seat, from, to } => {
                self.line("leap").seat("seat", seat).tile("from", from).tile("to", to);
            }
            Event::Shot { seat, direction } => {
                self.line("shot").seat("seat", seat).word("direction", direction);
            }
            Event::Death { seat, cause, by, .. } => {
                let mut line = self.line("death");
                line.seat("seat", seat).word("cause", cause);
                if let Some(by) = by {
                    line.seat("by", by);
                }
            }
            Event::RoundEnd { outcome, ref credits } => {
                self.line("round_end").word("outcome", outcome).field("credits", credits);
            }
            Event::MatchEnd { winner, ref credits } => {
                self.line("match_end").field("winner", winner.map(|seat| seat + 1)).field("credits", credits);
            }
            Event::Teleport { seat, from, to } => {
                self.line("teleport").seat("seat", seat).tile("from", from).tile("to", to);
            }
            Event::Spawn { seat, at } if scene.tick > 0 => {
                self.line("spawn").seat("seat", seat).tile("at", at);
            }
            Event::Blast { by, at } => {
                self.line("blast").tile("at", at).seat("by", by);
            }
            Event::Stunned { seat, by } => {
                self.line("stun").seat("seat", seat).seat("by", by);
            }
            Event::Marked { seat } => {
                self.line("marked").seat("seat", seat);
            }
            Event::Dash { seat } => {
                self.line("dash").seat("seat", seat);
            }
            Event::ShieldBroken { seat } => {
                self.line("shield").seat("seat", seat);
            }
            Event::LastMarine { seat } => {
                self.line("last_marine").seat("seat", seat);
            }
            Event::Spawn { .. }
            | Event::Spark { .. }
            | Event::Burned { .. }
            | Event::Budded { .. }
            | Event::Ripened { .. }
            | Event::CrateBroken { .. }
            | Event::DoorOpened { .. } => {}
        }
    }
}

/// A JSON object being written, with its fields in the order given. Dropping it ends the line.
struct Line<'a>(&'a mut Vec<u8>);

impl Line<'_> {
    fn field(&mut self, name: &str, value: impl Serialize) -> &mut Self {
        for part in [",\"", name, "\":"] {
            self.0.extend_from_slice(part.as_bytes());
        }
        self.value(value)
    }

    fn value(&mut self, value: impl Serialize) -> &mut Self {
        serde_json::to_writer(&mut *self.0, &value).expect("numbers and text are valid JSON");
        self
    }

    fn seat(&mut self, name: &str, seat: Seat) -> &mut Self {
        self.field(name, seat + 1)
    }

    fn tile(&mut self, name: &str, tile: TilePos) -> &mut Self {
        self.field(name, [tile.x, tile.y])
    }

    fn word(&mut self, name: &str, word: impl std::fmt::Display) -> &mut Self {
        self.field(name, format_args!("{word}"))
    }
}

impl Drop for Line<'_> {
    fn drop(&mut self) {
        self.0.extend_from_slice(b"}\n");
    }
}
