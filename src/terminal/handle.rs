//! The terminal as the app sees it.

use std::io;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use ratatui::layout::Size;

use super::colours::{ColourSupport, Environment};
use super::glyph::Restrictions;
use super::layers::Layers;
use super::output::FrameWriter;
use super::{MouseUse, Stream};

/// No screen is larger, and a frame of the 65,535 squared that a pty can claim would not fit in memory.
const LARGEST: Size = Size::new(1200, 400);
/// How long a quit waits for a terminal that has stopped reading.
const QUIT_WAIT: Duration = Duration::from_secs(2);

/// What the system asks of the app. It is delivered on another thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix signals a suspend or a resize"))]
pub enum Signal {
    /// Save and leave now. A process that has not left in about a second, or four on Windows, is ended.
    Quit,
    /// Pause, and call [`Terminal::suspend`].
    Suspend,
    /// [`Terminal::size`] may have changed.
    Resized,
}

/// The terminal in the game's modes. It is given back when this is dropped.
pub struct Terminal {
    pub(super) shared: Arc<TerminalState>,
    environment: Environment,
    /// Only the local terminal has signals.
    #[cfg(unix)]
    pub(super) signals: Option<super::signals::SignalWatcher>,
}

/// What the terminal's threads share.
pub(super) struct TerminalState {
    pub output: FrameWriter,
    pub on_signal: Box<dyn Fn(Signal) + Send + Sync>,
    pub stream: Arc<dyn Stream>,
}

impl Terminal {
    /// A terminal at the other end of `stream`. Nothing is written before [`Self::start`].
    pub fn new(
        stream: impl Stream,
        environment: Environment,
        on_signal: impl Fn(Signal) + Send + Sync + 'static,
    ) -> Self {
        let stream: Arc<dyn Stream> = Arc::new(stream);
        let output = FrameWriter::new(Arc::clone(&stream), environment);
        let terminal = Self {
            shared: Arc::new(TerminalState { output, on_signal: Box::new(on_signal), stream }),
            environment,
            #[cfg(unix)]
            signals: None,
        };
        terminal.set_look_chosen(false);
        terminal
    }

    /// Takes the terminal over, without waiting for it to say anything. This and dropping the
    /// terminal may wait for a write, and nothing else does.
    ///
    /// # Errors
    /// The stream takes nothing.
    pub fn start(&self) -> io::Result<()> {
        let shared = Arc::clone(&self.shared);
        shared.output.open()?;
        thread::Builder::new().name("frames".into()).spawn(move || {
            if shared.output.run().is_err() {
                (shared.on_signal)(Signal::Quit);
            }
        })?;
        Ok(())
    }

    /// For whoever reads the keyboard to call on each answer from the terminal: with `None` for its
    /// device attributes, which tell how far behind the picture is, or with the cursor's column.
    pub fn answers(&self) -> impl Fn(Option<u16>) + Send + 'static {
        let shared = Arc::clone(&self.shared);
        move |column| match column {
            Some(column) => shared.output.probe_answered(column),
            None => shared.output.answered(),
        }
    }

    /// In cells. It can be as small as 0x0.
    pub fn size(&self) -> Size {
        let stream = &*self.shared.stream;
        #[cfg(unix)]
        let size = self
            .signals
            .as_ref()
            .map_or_else(|| stream.size(), |signals| signals.size(stream, std::time::Instant::now()));
        #[cfg(not(unix))]
        let size = stream.size();
        Size::new(size.width.min(LARGEST.width), size.height.min(LARGEST.height))
    }

    /// It can lose `utf8` at any time, once the terminal has shown that it draws characters too wide.
    pub fn environment(&self) -> Environment {
        Environment { utf8: self.environment.utf8 && !self.shared.output.failed_probe(), ..self.environment }
    }

    pub fn colours(&self) -> ColourSupport {
        self.environment().colours()
    }

    /// Says whether the player chose the look. Until they do, `NO_COLOR` strips every colour from
    /// frames, and a locale without UTF-8 turns every character into ASCII.
    pub fn set_look_chosen(&self, chosen: bool) {
        let Environment { no_color, utf8, .. } = self.environment;
        self.shared
            .output
            .set_limits(Restrictions { no_colour: no_color && !chosen, only_ascii: !utf8 && !chosen });
    }

    /// Whether it has lately been unable to take every frame.
    pub fn is_slow(&self) -> bool {
        self.shared.output.is_slow()
    }

    /// A blank frame of the terminal's size, or `None` while the terminal is behind. Never blocks.
    pub fn frame(&self) -> Option<Layers> {
        self.shared.output.blank_frame(self.size())
    }

    /// Shows a frame, in place of any that has not gone out yet. Never blocks.
    pub fn present(&self, frame: Layers) {
        self.shared.output.present(frame);
    }

    /// From the next frame on. Never blocks.
    pub fn use_mouse(&self, mouse: MouseUse) {
        self.shared.output.use_mouse(mouse);
    }

    /// Offers `text` to the terminal's clipboard (OSC 52) with the next frame. Never blocks.
    pub fn copy(&self, text: String) {
        self.shared.output.copy(text);
    }

    /// Gives the terminal to the shell and stops the process. Returns after `fg`, with the terminal
    /// taken again, so start a new clock. Only the local terminal on Unix can do this.
    pub fn suspend(&self) {
        #[cfg(unix)]
        if let Some(signals) = &self.signals {
            signals.suspend(&self.shared);
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.shared.close_within(QUIT_WAIT);
        self.shared.output.finish();
    }
}

impl TerminalState {
    /// Gives the terminal back from any thread, even one that holds a lock which that needs, and
    /// even when the terminal has stopped reading.
    pub fn close_within(self: &Arc<Self>, limit: Duration) {
        let (done, wait) = std::sync::mpsc::channel();
        let shared = Arc::clone(self);
        let _ = thread::Builder::new().spawn(move || {
            shared.output.close();
            done.send(())
        });
        if wait.recv_timeout(limit).is_err() {
            let _ = self.stream.set_raw(false);
        }
    }
}
