//! Unix signals and job control.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use ratatui::layout::Size;
use rustix::process;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::{flag, low_level};

use super::Stream;
use super::handle::{Signal, TerminalState};

const ENDINGS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
/// How long the app has to leave by itself, and then how long the terminal has to be given back.
const TIME_TO_LEAVE: Duration = Duration::from_millis(800);
const TIME_TO_GIVE_BACK: Duration = Duration::from_millis(150);
/// How long a job that wakes in the background looks for the reason before it stops again.
const TIME_AWAKE: Duration = Duration::from_millis(100);
/// Only a process's controlling terminal signals a resize, so the size is also asked for this often.
const SIZE_TRUSTED: Duration = Duration::from_millis(250);

#[derive(Clone, Default)]
pub struct SignalWatcher {
    ending: Arc<AtomicBool>,
    /// Set by SIGTSTP and SIGCONT, and cleared after a suspension, which causes one of each itself.
    stop_asked: Arc<AtomicBool>,
    continued: Arc<AtomicBool>,
    /// Locked during a suspension, to hold signals back.
    suspension: Arc<Mutex<()>>,
    /// The terminal's size and when it was asked for, unless it may have changed since.
    size: Arc<Mutex<Option<(Instant, Size)>>>,
}

impl SignalWatcher {
    pub fn start(shared: &Arc<TerminalState>) -> io::Result<Self> {
        let watcher = Self::default();
        for signal in ENDINGS {
            flag::register(signal, Arc::clone(&watcher.ending))?;
        }
        flag::register(SIGTSTP, Arc::clone(&watcher.stop_asked))?;
        flag::register(SIGCONT, Arc::clone(&watcher.continued))?;
        let mut signals = Signals::new(ENDINGS.into_iter().chain([SIGWINCH, SIGTSTP, SIGCONT]))?;
        let (shared, listener) = (Arc::clone(shared), watcher.clone());
        thread::Builder::new()
            .name("signals".into())
            .spawn(move || signals.forever().for_each(|signal| listener.handle(signal, &shared)))?;
        Ok(watcher)
    }

    /// As last asked for, which spares every tick and frame a system call.
    pub fn size(&self, stream: &dyn Stream, now: Instant) -> Size {
        let mut known = self.known_size();
        known.take_if(|(asked, _)| now > *asked + SIZE_TRUSTED);
        known.get_or_insert_with(|| (now, stream.size())).1
    }

    fn known_size(&self) -> MutexGuard<'_, Option<(Instant, Size)>> {
        self.size.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn resized(&self, shared: &TerminalState) {
        *self.known_size() = None;
        // Two resizes can end at the old size, and the picture still needs a repaint.
        shared.output.repaint();
        (shared.on_signal)(Signal::Resized);
    }

    fn handle(&self, signal: i32, shared: &Arc<TerminalState>) {
        drop(self.suspension.lock());
        match signal {
            SIGTSTP if self.stop_asked.swap(false, Ordering::SeqCst) => (shared.on_signal)(Signal::Suspend),
            // After a SIGSTOP the shell has had the terminal, and has set its own line settings.
            SIGCONT if self.continued.swap(false, Ordering::SeqCst) && !is_in_background() => {
                shared.output.modes.reassert();
                self.resized(shared);
            }
            SIGTSTP | SIGCONT => {}
            SIGWINCH => self.resized(shared),
            _ => {
                (shared.on_signal)(Signal::Quit);
                thread::sleep(TIME_TO_LEAVE);
                shared.close_within(TIME_TO_GIVE_BACK);
                let _ = low_level::emulate_default_handler(signal);
            }
        }
    }

    pub fn suspend(&self, shared: &TerminalState) {
        let _suspension = self.suspension.lock().unwrap_or_else(PoisonError::into_inner);
        if self.ending.load(Ordering::SeqCst) {
            return;
        }
        shared.output.close();
        if self.stop_until_foreground() {
            *self.known_size() = None;
            (shared.on_signal)(if shared.output.open().is_ok() { Signal::Resized } else { Signal::Quit });
        }
        self.stop_asked.store(false, Ordering::SeqCst);
        self.continued.store(false, Ordering::SeqCst);
    }

    /// Returns false if the job was woken only to be ended.
    fn stop_until_foreground(&self) -> bool {
        // The shell takes over only when the whole job has stopped, with any script that started us.
        if foreground_group() == Some(process::getpgrp()) {
            let _ = process::kill_current_process_group(process::Signal::TSTP);
        }
        loop {
            let _ = low_level::raise(SIGSTOP);
            // `bg` and `kill` also wake a job, and neither gives it the terminal.
            if is_in_background() {
                thread::sleep(TIME_AWAKE);
            }
            let ending = self.ending.load(Ordering::SeqCst);
            if ending || !is_in_background() {
                return !ending;
            }
        }
    }
}

fn foreground_group() -> Option<process::Pid> {
    rustix::termios::tcgetpgrp(io::stdout()).ok()
}

fn is_in_background() -> bool {
    foreground_group().is_some_and(|group| group != process::getpgrp())
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Stream for Size {
        fn send(&self, _: &[u8]) -> io::Result<()> {
            Ok(())
        }

        fn size(&self) -> Size {
            *self
        }
    }

    #[test]
    fn a_resize_that_brings_no_signal_is_found_all_the_same() {
        let (watcher, start) = (SignalWatcher::default(), Instant::now());
        let (before, after) = (Size::new(80, 24), Size::new(160, 46));
        assert_eq!(watcher.size(&before, start), before);
        assert_eq!(watcher.size(&after, start + SIZE_TRUSTED), before);
        assert_eq!(watcher.size(&after, start + 2 * SIZE_TRUSTED), after);
    }
}
