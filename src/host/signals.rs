//! Unix signals and job control.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use rustix::process;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::low_level;

use super::terminal::{Shared, Signal};

const ENDINGS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
/// How long the app has to leave by itself, and then how long the terminal has to be given back.
const TIME_TO_LEAVE: Duration = Duration::from_millis(800);
const TIME_TO_GIVE_BACK: Duration = Duration::from_millis(150);
/// The signals that a suspension itself causes have all been seen by this long after it.
const ECHO: Duration = Duration::from_millis(100);

pub struct Watcher {
    ending: Arc<AtomicBool>,
    /// When the last suspension ended. It is locked during one, which holds signals back.
    resumed: Arc<Mutex<Option<Instant>>>,
}

impl Watcher {
    pub fn start(shared: &Arc<Shared>) -> io::Result<Self> {
        let watcher = Self { ending: Arc::default(), resumed: Arc::default() };
        for signal in ENDINGS {
            signal_hook::flag::register(signal, Arc::clone(&watcher.ending))?;
        }
        let mut signals = Signals::new(ENDINGS.into_iter().chain([SIGWINCH, SIGTSTP, SIGCONT]))?;
        let (shared, resumed) = (Arc::clone(shared), Arc::clone(&watcher.resumed));
        thread::Builder::new().name("signals".into()).spawn(move || {
            for signal in &mut signals {
                let resumed = *resumed.lock().unwrap_or_else(PoisonError::into_inner);
                let own = resumed.is_some_and(|at| at.elapsed() < ECHO);
                match signal {
                    SIGTSTP | SIGCONT if own => {}
                    SIGTSTP => (shared.on_signal)(Signal::Suspend),
                    SIGCONT | SIGWINCH => {
                        if signal == SIGCONT && !is_in_background() {
                            shared.output.modes.reassert();
                        }
                        // There and back again leaves the size as it was, but not the picture.
                        shared.measure();
                        shared.output.repaint();
                        (shared.on_signal)(Signal::Resized);
                    }
                    _ => end(&shared, signal),
                }
            }
        })?;
        Ok(watcher)
    }

    pub fn suspend(&self, shared: &Shared) {
        let mut resumed = self.resumed.lock().unwrap_or_else(PoisonError::into_inner);
        shared.output.close();
        // The shell takes over only when the whole job has stopped, with any script that started us.
        if foreground_group() == Some(process::getpgrp()) {
            let _ = process::kill_current_process_group(process::Signal::TSTP);
        }
        let _ = low_level::raise(SIGSTOP);
        // `bg` and `kill` also wake a job, and neither gives it the terminal.
        while is_in_background() {
            thread::sleep(ECHO);
            if self.ending.load(Ordering::SeqCst) {
                return;
            }
            if is_in_background() {
                let _ = low_level::raise(SIGSTOP);
            }
        }
        shared.measure();
        let reopened = shared.output.open();
        *resumed = Some(Instant::now());
        (shared.on_signal)(if reopened.is_ok() { Signal::Resized } else { Signal::Quit });
    }
}

/// Asks the app to leave, and ends the process if it does not.
fn end(shared: &Arc<Shared>, signal: i32) {
    (shared.on_signal)(Signal::Quit);
    thread::sleep(TIME_TO_LEAVE);
    shared.close_within(TIME_TO_GIVE_BACK);
    let _ = low_level::emulate_default_handler(signal);
}

fn foreground_group() -> Option<process::Pid> {
    rustix::termios::tcgetpgrp(io::stdout()).ok()
}

fn is_in_background() -> bool {
    foreground_group().is_some_and(|group| group != process::getpgrp())
}
