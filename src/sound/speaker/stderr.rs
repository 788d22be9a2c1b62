//! Sending standard error nowhere, so that a sound library's complaints do not spoil the picture.

use std::fs::File;
use std::os::fd::{AsFd, OwnedFd};
use std::sync::{Mutex, Once};
use std::{io, panic};

use rustix::stdio::dup2_stderr;

static REAL_STDERR: Mutex<Option<OwnedFd>> = Mutex::new(None);

/// Standard error goes nowhere until the first of these is dropped, or a thread panics.
pub struct Silenced {
    is_first: bool,
}

impl Silenced {
    pub fn begin() -> Self {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let report = panic::take_hook();
            panic::set_hook(Box::new(move |panic| {
                restore();
                report(panic);
            }));
        });
        Self { is_first: divert().is_some() }
    }
}

impl Drop for Silenced {
    fn drop(&mut self) {
        if self.is_first {
            restore();
        }
    }
}

fn divert() -> Option<()> {
    let mut real = REAL_STDERR.lock().ok().filter(|real| real.is_none())?;
    let copy = io::stderr().as_fd().try_clone_to_owned().ok()?;
    dup2_stderr(File::options().write(true).open("/dev/null").ok()?).ok()?;
    *real = Some(copy);
    Some(())
}

fn restore() {
    if let Some(real) = REAL_STDERR.lock().ok().and_then(|mut real| real.take()) {
        let _ = dup2_stderr(real);
    }
}
