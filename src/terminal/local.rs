//! The terminal that the game was started in.

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use anyhow::{Context, ensure};
use ratatui::layout::Size;

use super::handle::TerminalState;
use super::{Environment, Signal, Stream, Terminal};

/// How long a dying process waits for the terminal to be given back.
const LAST_WAIT: Duration = Duration::from_millis(900);

impl Terminal {
    /// Fails where [`Self::open_local`] would find no terminal to draw on.
    pub fn check() -> anyhow::Result<()> {
        ensure!(
            io::stdout().is_terminal(),
            "standard output is not a terminal: run this in one, or use `termkreep simulate` to play without"
        );
        #[cfg(windows)]
        ensure!(crossterm::ansi_support::supports_ansi(), "this console is too old: use Windows Terminal");
        Ok(())
    }

    /// Takes over the terminal on standard output. It is also given back on a signal or a panic.
    ///
    /// # Errors
    /// When standard output is not a terminal, or there is no keyboard. Nothing has been written then.
    pub fn open_local(on_signal: impl Fn(Signal) + Send + Sync + 'static) -> anyhow::Result<Self> {
        Self::check()?;
        let terminal =
            Self::new(StandardOutput { unblocking: reopen_pty() }, Environment::detect(), on_signal);
        #[cfg(unix)]
        let terminal = terminal.watching_signals().context("cannot watch for signals")?;
        #[cfg(windows)]
        super::console_events::watch(&terminal.shared).context("cannot watch for console events")?;
        give_back_on_panic(&terminal.shared);
        terminal.start().context("cannot take over the terminal")?;
        Ok(terminal)
    }

    #[cfg(unix)]
    fn watching_signals(mut self) -> io::Result<Self> {
        self.signals = Some(super::signals::SignalWatcher::start(&self.shared)?);
        Ok(self)
    }
}

struct StandardOutput {
    /// The same terminal, where a write never waits.
    unblocking: Option<File>,
}

/// Standard output itself must stay blocking, since the shell shares it. A console is left out, because
/// it draws during the write.
#[cfg(target_os = "linux")]
fn reopen_pty() -> Option<File> {
    use rustix::fs::{Mode, OFlags};
    let name = rustix::termios::ttyname(io::stdout(), Vec::new()).ok()?;
    let flags = OFlags::WRONLY | OFlags::NONBLOCK | OFlags::NOCTTY | OFlags::CLOEXEC;
    name.to_bytes()
        .starts_with(b"/dev/pts/")
        .then(|| rustix::fs::open(&name, flags, Mode::empty()))?
        .ok()
        .map(File::from)
}

#[cfg(not(target_os = "linux"))]
fn reopen_pty() -> Option<File> {
    None
}

impl Stream for StandardOutput {
    fn send(&self, mut bytes: &[u8]) -> io::Result<()> {
        let mut out = output();
        loop {
            let step = if bytes.is_empty() { out.flush().map(|()| 0) } else { out.write(bytes) };
            match step {
                Ok(0) if bytes.is_empty() => return Ok(()),
                Ok(0) => return Err(io::ErrorKind::WriteZero.into()),
                Ok(written) => bytes = &bytes[written..],
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                // An earlier program may have left the terminal non-blocking.
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                    std::thread::sleep(Duration::from_millis(2))
                }
                Err(error) => return Err(error),
            }
        }
    }

    fn sends_at_once(&self) -> bool {
        self.unblocking.is_some()
    }

    fn send_what_fits(&self, bytes: &[u8]) -> usize {
        self.unblocking.as_ref().and_then(|mut pty| pty.write(bytes).ok()).unwrap_or(0)
    }

    fn size(&self) -> Size {
        #[cfg(unix)]
        let size = rustix::termios::tcgetwinsize(io::stdout()).map(|size| (size.ws_col, size.ws_row));
        #[cfg(not(unix))]
        let size = crossterm::terminal::size();
        size.unwrap_or_default().into()
    }

    fn set_raw(&self, raw: bool) -> io::Result<()> {
        if raw { crossterm::terminal::enable_raw_mode() } else { crossterm::terminal::disable_raw_mode() }
    }

    #[cfg(windows)]
    fn capture_mouse(&self, on: bool) {
        use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
        let _ = if on {
            crossterm::execute!(io::stdout(), EnableMouseCapture)
        } else {
            crossterm::execute!(io::stdout(), DisableMouseCapture)
        };
    }

    fn discard_input(&self) {
        #[cfg(unix)]
        let _ = rustix::termios::tcflush(io::stdout(), rustix::termios::QueueSelector::IFlush);
    }

    fn answers_in_bytes(&self) -> bool {
        cfg!(unix)
    }
}

/// Rust's own buffer would split a frame at its last line feed, into two writes.
#[cfg(unix)]
fn output() -> impl Write {
    struct Unbuffered;

    impl Write for Unbuffered {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            Ok(rustix::io::write(io::stdout(), bytes)?)
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    Unbuffered
}

/// A Windows console needs Rust's conversion to UTF-16.
#[cfg(not(unix))]
fn output() -> impl Write {
    io::stdout().lock()
}

fn give_back_on_panic(shared: &Arc<TerminalState>) {
    let (shared, owner) = (Arc::downgrade(shared), thread::current().id());
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let shared = shared.upgrade();
        if let Some(shared) = &shared {
            shared.close_within(LAST_WAIT);
        }
        report(panic);
        // A panic on the owning thread unwinds and saves. After one elsewhere the game would play on unseen.
        if shared.is_some() && thread::current().id() != owner {
            std::process::exit(101);
        }
    }));
}
