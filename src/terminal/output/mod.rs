//! Writes frames, so that a slow terminal drops frames and never ticks.
//!
//! Whatever might wait is done on a thread of its own. A frame that need not is sent by its caller,
//! since waking that thread costs as much as the frame itself.

use std::io;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use ratatui::layout::Size;

use super::encoder::Encoder;
use super::glyph::Restrictions;
use super::layers::Layers;
use super::modes::{FreeLine, Modes, MouseUse};
use super::pace::{Pace, QUESTION};
use super::probe;
use super::{Environment, Stream};

/// While a write has lasted this long, a new frame would only go stale behind it.
const SLOW_WRITE: Duration = Duration::from_millis(8);
/// After a frame that took longer than this to encode, the next is left to the thread.
const QUICK_ENCODING: Duration = Duration::from_millis(1);
/// Key releases that were already on their way when the modes ended arrive within this.
const STRAGGLERS: Duration = Duration::from_millis(20);

pub struct FrameWriter {
    pub modes: Modes,
    state: Mutex<WriterState>,
    changed: Condvar,
}

#[derive(Default)]
struct WriterState {
    open: bool,
    finished: bool,
    repaint: bool,
    limits: Restrictions,
    /// Whether the probe has shown that the terminal can only be sent ASCII.
    failed_probe: bool,
    waiting: Option<Layers>,
    spare: Option<Layers>,
    /// Whoever is sending a frame has taken it, so that frames go out one at a time.
    encoding: Option<Box<Encoding>>,
    /// That of a frame whose end the thread has still to send.
    half_sent: Option<Box<Encoding>>,
    last_encoding: Duration,
    writing_since: Option<Instant>,
    pace: Pace,
    mouse: MouseUse,
    /// Text for the clipboard, to go out ahead of the next frame.
    to_copy: Option<String>,
}

struct Encoding {
    encoder: Encoder,
    /// Of the last frame.
    bytes: Vec<u8>,
}

/// A frame whose turn has come.
struct Job {
    frame: Layers,
    limits: Restrictions,
    most_bytes: Option<usize>,
    encoding: Box<Encoding>,
}

impl WriterState {
    fn take_job(&mut self, now: Instant) -> Option<Job> {
        if !self.open || self.encoding.is_none() || self.pace.wait(now).is_some() {
            return None;
        }
        let (frame, mut encoding) = (self.waiting.take()?, self.encoding.take()?);
        if std::mem::take(&mut self.repaint) {
            encoding.encoder.forget();
        }
        let limits = Restrictions { only_ascii: self.limits.only_ascii || self.failed_probe, ..self.limits };
        Some(Job { frame, limits, most_bytes: self.pace.most_bytes(), encoding })
    }
}

fn question_if(asks: bool) -> &'static [u8] {
    if asks { QUESTION } else { b"" }
}

impl FrameWriter {
    pub fn new(stream: Arc<dyn Stream>, environment: Environment) -> Self {
        let encoder = if stream.answers_in_bytes() { Encoder::probing() } else { Encoder::default() };
        let encoding = Some(Box::new(Encoding { encoder, bytes: Vec::new() }));
        let state = Mutex::new(WriterState { encoding, ..WriterState::default() });
        Self { modes: Modes::new(stream, environment), state, changed: Condvar::new() }
    }

    pub fn open(&self) -> io::Result<()> {
        self.modes.take()?;
        // A Windows console would give its answers as keys, and a write waits for it anyway.
        if self.modes.answers_in_bytes() {
            let questions = self.lock().pace.opening(Instant::now());
            self.modes.write(&QUESTION.repeat(questions))?;
        }
        let mut state = self.lock();
        (state.open, state.repaint) = (true, true);
        Ok(())
    }

    /// Gives the terminal back. Once it has answered a last question, it has sent all that it ever
    /// will in the game's modes, and none of that can reach the shell.
    pub fn close(&self) {
        self.lock().open = false;
        self.modes.give_back(
            || question_if(self.lock().pace.asking(Instant::now())),
            || {
                let state = self.lock();
                let patience = state.pace.owed().unwrap_or_default();
                let waited =
                    self.changed.wait_timeout_while(state, patience, |state| state.pace.owed().is_some());
                drop(waited);
                std::thread::sleep(STRAGGLERS);
            },
        );
    }

    /// Ends [`Self::run`].
    pub fn finish(&self) {
        self.lock().finished = true;
        self.changed.notify_all();
    }

    #[cfg(unix)]
    pub fn repaint(&self) {
        self.lock().repaint = true;
    }

    pub fn set_limits(&self, limits: Restrictions) {
        self.lock().limits = limits;
    }

    pub fn use_mouse(&self, mouse: MouseUse) {
        self.lock().mouse = mouse;
    }

    pub fn copy(&self, text: String) {
        self.lock().to_copy = Some(text);
    }

    pub fn answered(&self) {
        let mut state = self.lock();
        state.pace.answered(Instant::now());
        if state.waiting.is_some() || !state.open {
            self.changed.notify_all();
        }
    }

    pub fn probe_answered(&self, column: u16) {
        let mut state = self.lock();
        if probe::is_too_wide(column) && !state.failed_probe {
            (state.failed_probe, state.repaint) = (true, true);
        }
    }

    pub fn failed_probe(&self) -> bool {
        self.lock().failed_probe
    }

    pub fn is_slow(&self) -> bool {
        self.lock().pace.is_slow(Instant::now())
    }

    pub fn blank_frame(&self, size: Size) -> Option<Layers> {
        let now = Instant::now();
        let mut state = self.lock();
        let stuck = state.writing_since.is_some_and(|since| now > since + SLOW_WRITE);
        if !state.open || stuck || state.pace.wait(now).is_some() {
            return None;
        }
        let frame = state.spare.take().unwrap_or_default();
        drop(state);
        Some(frame.blank(size))
    }

    pub fn present(&self, frame: Layers) {
        let mut state = self.lock();
        if let Some(dropped) = state.waiting.replace(frame) {
            state.spare = Some(dropped);
        }
        let may_go_at_once = state.to_copy.is_none() && state.last_encoding < QUICK_ENCODING;
        let mouse = state.mouse;
        drop(state);
        let line = may_go_at_once.then(|| self.modes.free_line(mouse)).flatten();
        if !line.is_some_and(|line| self.send_at_once(line)) {
            self.changed.notify_all();
        }
    }

    /// Returns whether nothing is left for the thread.
    fn send_at_once(&self, line: FreeLine) -> bool {
        let Some(job) = self.lock().take_job(Instant::now()) else { return false };
        let encoded = self.encode(job);
        let is_whole = encoded.bytes.is_empty() || line.write(&encoded.bytes);
        if is_whole {
            self.finish_write(encoded);
        } else {
            self.lock().half_sent = Some(encoded);
        }
        is_whole
    }

    /// Writes frames until [`Self::finish`], or until the terminal is gone.
    pub fn run(&self) -> io::Result<()> {
        let mut state = self.lock();
        while !state.finished {
            let now = Instant::now();
            if let Some(encoded) = state.half_sent.take() {
                drop(state);
                self.modes.write(&[])?;
                self.finish_write(encoded);
            } else if let Some(job) = state.take_job(now) {
                drop(state);
                self.send_requests()?;
                let encoded = self.encode(job);
                self.modes.write(&encoded.bytes)?;
                self.finish_write(encoded);
            } else {
                state = match state.pace.wait(now).filter(|_| state.open && state.waiting.is_some()) {
                    Some(until) => {
                        self.changed
                            .wait_timeout(state, until - now)
                            .unwrap_or_else(PoisonError::into_inner)
                            .0
                    }
                    None => self.changed.wait(state).unwrap_or_else(PoisonError::into_inner),
                };
                continue;
            }
            state = self.lock();
        }
        Ok(())
    }

    /// Its bytes are empty if there is nothing to send. Call [`Self::finish_write`] either way.
    fn encode(&self, Job { frame, limits, most_bytes, mut encoding }: Job) -> Box<Encoding> {
        let (began, Encoding { encoder, bytes }) = (Instant::now(), &mut *encoding);
        bytes.clear();
        bytes.extend(encoder.encode(&frame, limits, most_bytes));
        let now = Instant::now();
        let mut state = self.lock();
        (state.spare, state.last_encoding) = (Some(frame), now - began);
        if !state.open {
            bytes.clear();
        } else if !bytes.is_empty() {
            bytes.extend(question_if(state.pace.sending(now, bytes.len())));
            state.writing_since = Some(now);
        }
        encoding
    }

    fn finish_write(&self, encoding: Box<Encoding>) {
        let mut state = self.lock();
        if let Some(began) = state.writing_since.take() {
            state.pace.written(began, Instant::now(), encoding.bytes.len());
        }
        state.encoding = Some(encoding);
    }

    /// Sends what has been asked for beside the picture.
    fn send_requests(&self) -> io::Result<()> {
        let mut state = self.lock();
        let (mouse, to_copy) = (state.mouse, state.to_copy.take());
        drop(state);
        self.modes.use_mouse(mouse)?;
        let Some(text) = to_copy else { return Ok(()) };
        self.modes
            .write(format!("\x1b]52;c;{}\x07", data_encoding::BASE64.encode(text.as_bytes())).as_bytes())
    }

    fn lock(&self) -> MutexGuard<'_, WriterState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests;
