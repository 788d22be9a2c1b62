//! The thread that writes frames, so that a slow terminal drops frames and never ticks.

use std::io;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use ratatui::layout::Size;

use super::encoder::Encoder;
use super::glyph::Restrictions;
use super::layers::Layers;
use super::modes::{Modes, MouseUse};
use super::pace::{Pace, QUESTION};
use super::probe;
use super::{Environment, Stream};

/// While a write has lasted this long, a new frame would only go stale behind it.
const SLOW_WRITE: Duration = Duration::from_millis(8);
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
    writing_since: Option<Instant>,
    pace: Pace,
    mouse: MouseUse,
    /// Text for the clipboard, to go out ahead of the next frame.
    to_copy: Option<String>,
}

fn question_if(asks: bool) -> &'static [u8] {
    if asks { QUESTION } else { b"" }
}

impl FrameWriter {
    pub fn new(stream: Arc<dyn Stream>, environment: Environment) -> Self {
        Self { modes: Modes::new(stream, environment), state: Mutex::default(), changed: Condvar::new() }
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
        drop(state);
        self.changed.notify_all();
    }

    /// Writes frames until [`Self::finish`], or until the terminal is gone.
    pub fn run(&self) -> io::Result<()> {
        let mut encoder = if self.modes.answers_in_bytes() { Encoder::probing() } else { Encoder::default() };
        let mut bytes = Vec::new();
        while let Some((frame, repaint, limits)) = self.next_frame() {
            self.send_requests()?;
            if repaint {
                encoder.forget();
            }
            let most_bytes = self.lock().pace.most_bytes();
            bytes.clear();
            bytes.extend(encoder.encode(&frame, limits, most_bytes));
            let began = Instant::now();
            let mut state = self.lock();
            state.spare = Some(frame);
            if bytes.is_empty() || !state.open {
                continue;
            }
            bytes.extend(question_if(state.pace.sending(began, bytes.len())));
            state.writing_since = Some(began);
            drop(state);
            self.modes.write(&bytes)?;
            let mut state = self.lock();
            state.writing_since = None;
            state.pace.written(began, Instant::now(), bytes.len());
        }
        Ok(())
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

    fn next_frame(&self) -> Option<(Layers, bool, Restrictions)> {
        let mut state = self.lock();
        while !state.finished {
            let now = Instant::now();
            state = if state.waiting.is_none() || !state.open {
                self.changed.wait(state).unwrap_or_else(PoisonError::into_inner)
            } else if let Some(until) = state.pace.wait(now) {
                self.changed.wait_timeout(state, until - now).unwrap_or_else(PoisonError::into_inner).0
            } else {
                let limits = Restrictions {
                    only_ascii: state.limits.only_ascii || state.failed_probe,
                    ..state.limits
                };
                return Some((state.waiting.take()?, std::mem::take(&mut state.repaint), limits));
            };
        }
        None
    }

    fn lock(&self) -> MutexGuard<'_, WriterState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
