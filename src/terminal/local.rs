//! The terminal as the app sees it.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;
use std::time::Duration;

use anyhow::{Context, ensure};
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::colours::{ColourSupport, Environment};
use super::glyph::Limits;
use super::output::Output;

/// No screen is larger, and a frame of the 65,535 squared that a pty can claim would not fit in memory.
const LARGEST: Size = Size::new(1200, 400);
/// How long a dying process waits for the terminal to be given back.
const LAST_WAIT: Duration = Duration::from_millis(900);
/// How long a quit waits for a terminal that has stopped reading.
const QUIT_WAIT: Duration = Duration::from_secs(2);

/// What the system asks of the app. It is delivered on another thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix signals a suspend or a resize"))]
pub enum Signal {
    /// Save and leave now. A process that has not left in about a second is ended.
    Quit,
    /// Pause, and call [`Terminal::suspend`].
    Suspend,
    /// [`Terminal::size`] may have changed.
    Resized,
}

/// The terminal in the game's modes. It is given back when this is dropped, and on a panic.
pub struct Terminal {
    shared: Arc<Shared>,
    environment: Environment,
    #[cfg(unix)]
    signals: super::signals::Watcher,
}

/// What the terminal's threads share.
pub(super) struct Shared {
    pub output: Output,
    pub on_signal: Box<dyn Fn(Signal) + Send + Sync>,
    size: AtomicU32,
}

impl Terminal {
    /// Fails where [`Self::open`] would find no terminal to draw on.
    pub fn check() -> anyhow::Result<()> {
        ensure!(
            io::stdout().is_terminal(),
            "standard output is not a terminal: run this in one, or use `termkreep simulate` to play without"
        );
        #[cfg(windows)]
        ensure!(crossterm::ansi_support::supports_ansi(), "this console is too old: use Windows Terminal");
        Ok(())
    }

    /// Takes the terminal over, without waiting for it to say anything.
    ///
    /// # Errors
    /// When standard output is not a terminal, or there is no keyboard. Nothing has been written then.
    pub fn open(on_signal: impl Fn(Signal) + Send + Sync + 'static) -> anyhow::Result<Self> {
        Self::check()?;
        let shared =
            Arc::new(Shared { output: Output::default(), on_signal: Box::new(on_signal), size: 0.into() });
        let terminal = Self {
            #[cfg(unix)]
            signals: super::signals::Watcher::start(&shared).context("cannot watch for signals")?,
            shared: Arc::clone(&shared),
            environment: Environment::detect(),
        };
        terminal.set_look_chosen(false);
        shared.measure();
        give_back_on_panic(&shared);
        shared.output.open().context("cannot take over the terminal")?;
        thread::Builder::new().name("frames".into()).spawn(move || {
            if shared.output.run().is_err() {
                (shared.on_signal)(Signal::Quit);
            }
        })?;
        Ok(terminal)
    }

    /// For whoever reads the keyboard to call on each device-attributes answer from the terminal.
    /// The answers tell how far behind the picture is.
    pub fn answers(&self) -> impl Fn() + Send + 'static {
        let shared = Arc::clone(&self.shared);
        move || shared.output.answered()
    }

    /// In cells. It can be as small as 0x0.
    pub fn size(&self) -> Size {
        // Windows has no signal for a resize.
        if cfg!(windows) {
            self.shared.measure();
        }
        let packed = self.shared.size.load(Ordering::Relaxed);
        Size::new((packed >> 16) as u16, packed as u16)
    }

    pub fn colours(&self) -> ColourSupport {
        self.environment.colours()
    }

    /// Says whether the player chose the look. Until they do, `NO_COLOR` strips every colour from
    /// frames, and a locale without UTF-8 turns every character into ASCII.
    pub fn set_look_chosen(&self, chosen: bool) {
        let Environment { no_color, utf8, .. } = self.environment;
        self.shared
            .output
            .set_limits(Limits { no_colour: no_color && !chosen, only_ascii: !utf8 && !chosen });
    }

    /// Whether it has lately been unable to take every frame.
    pub fn is_slow(&self) -> bool {
        self.shared.output.is_slow()
    }

    /// A blank frame of the terminal's size, or `None` while the terminal is behind. Never blocks.
    pub fn frame(&self) -> Option<Buffer> {
        self.shared.output.blank_frame(self.size())
    }

    /// Shows a frame, in place of any that has not gone out yet. Never blocks.
    pub fn present(&self, frame: Buffer) {
        self.shared.output.present(frame);
    }

    /// Gives the terminal to the shell and stops the process. Returns after `fg`, with the terminal
    /// taken again, so start a new clock. On Windows it does nothing.
    pub fn suspend(&self) {
        #[cfg(unix)]
        self.signals.suspend(&self.shared);
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.shared.close_within(QUIT_WAIT);
        self.shared.output.finish();
    }
}

impl Shared {
    /// Reads the size again.
    pub fn measure(&self) {
        #[cfg(unix)]
        let size = rustix::termios::tcgetwinsize(io::stdout()).map(|size| (size.ws_col, size.ws_row));
        #[cfg(not(unix))]
        let size = crossterm::terminal::size();
        let (width, height) = size.unwrap_or_default();
        let packed = u32::from(width.min(LARGEST.width)) << 16 | u32::from(height.min(LARGEST.height));
        if self.size.swap(packed, Ordering::Relaxed) != packed {
            self.output.repaint();
        }
    }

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
            let _ = crossterm::terminal::disable_raw_mode();
        }
    }
}

fn give_back_on_panic(shared: &Arc<Shared>) {
    let (shared, owner) = (Arc::downgrade(shared), thread::current().id());
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let shared = shared.upgrade();
        if let Some(shared) = &shared {
            shared.close_within(LAST_WAIT);
        }
        report(panic);
        // The owner unwinds and saves what it can. After any other thread, it would play on unseen.
        if shared.is_some() && thread::current().id() != owner {
            std::process::exit(101);
        }
    }));
}
