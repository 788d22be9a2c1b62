//! The audio device. It is opened and watched on its own thread, and its absence is silence.
//!
//! Each system has one `backend`, with two functions. `play(fill)` returns something that plays until
//! it is dropped, and `device_name()` makes no sound. Both give `None` where there is no device.

// Cargo.toml chooses the crates by the same conditions.
#[cfg_attr(windows, path = "wasapi.rs")]
#[cfg_attr(
    all(
        unix,
        not(target_env = "musl"),
        any(target_arch = "x86_64", target_arch = "x86", target_arch = "aarch64")
    ),
    path = "miniaudio.rs"
)]
#[cfg_attr(
    all(
        unix,
        any(
            target_env = "musl",
            not(any(target_arch = "x86_64", target_arch = "x86", target_arch = "aarch64"))
        )
    ),
    path = "pulse.rs"
)]
mod backend;
#[cfg(unix)]
mod stderr;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::SAMPLE_RATE;

const CHANNELS: u8 = 2;
const SAMPLES_A_SECOND: f32 = SAMPLE_RATE * CHANNELS as f32;
/// How much the device is given at a time. On Windows the system chooses.
#[cfg(unix)]
const PERIOD_MILLISECONDS: u32 = 12;
const WATCH_PERIOD: Duration = Duration::from_secs(1);
/// Seconds between the attempts to replace a device that has gone.
const RETRIES: [u64; 5] = [1, 2, 5, 15, 60];
/// A stuck driver must not hold up quitting, or `doctor`.
const CLOSE_LIMIT: Duration = Duration::from_millis(250);
const PROBE_LIMIT: Duration = Duration::from_secs(2);

type SharedSource = Arc<Mutex<dyn FnMut(&mut [f32]) + Send>>;

/// What a backend calls, on a thread of its own, for the next samples.
trait FillSamples: Fn(&mut [f32]) + Clone + Send + 'static {}
impl<F: Fn(&mut [f32]) + Clone + Send + 'static> FillSamples for F {}

/// Plays until it is dropped.
///
/// ALSA and JACK write complaints straight to standard error, so while this lives that stream goes
/// nowhere. A panic gets it back first. Drop this before printing an error.
pub struct Speaker {
    stop: mpsc::Sender<()>,
    stopped: Receiver<()>,
    #[cfg(unix)]
    _silenced: stderr::Silenced,
}

impl Speaker {
    /// Returns at once. If there is a device, it calls `source` for 48 kHz stereo, left then right.
    pub fn start(source: impl FnMut(&mut [f32]) + Send + 'static) -> Self {
        #[cfg(unix)]
        let silenced = stderr::Silenced::begin();
        let source: SharedSource = Arc::new(Mutex::new(source));
        let (stop, stopping) = mpsc::channel();
        let (running, stopped) = mpsc::channel();
        // No thread means no sound, which is not worth an error.
        let _ = thread::Builder::new().name("audio".into()).spawn(move || {
            play(&source, &stopping);
            drop(running);
        });
        Self {
            stop,
            stopped,
            #[cfg(unix)]
            _silenced: silenced,
        }
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        let _ = self.stop.send(());
        let _ = self.stopped.recv_timeout(CLOSE_LIMIT);
    }
}

/// The name of the device that the game would play through. It makes no sound and prints nothing.
///
/// # Errors
/// A phrase that says why there is none.
pub fn probe() -> Result<String, &'static str> {
    #[cfg(unix)]
    let _silenced = stderr::Silenced::begin();
    let (answer, answered) = mpsc::channel();
    thread::spawn(move || answer.send(backend::device_name()));
    match answered.recv_timeout(PROBE_LIMIT) {
        Ok(Some(name)) if name.is_empty() => Ok("the default device".into()),
        Ok(Some(name)) => Ok(name.replace(char::is_control, " ")),
        Ok(None) => Err("no playback device could be opened"),
        Err(_) => Err("the audio system did not answer"),
    }
}

/// With no device at the start it gives up at once: that machine has no sound.
fn play(source: &SharedSource, stopping: &Receiver<()>) {
    let wait = |time| stopping.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
    let mut retries = [].iter();
    loop {
        let played = Arc::new(AtomicUsize::new(0));
        if let Some(device) = backend::play(counting_fill(source.clone(), played.clone())) {
            loop {
                let since = Instant::now();
                if !wait(WATCH_PERIOD) {
                    return;
                }
                if !is_healthy(played.swap(0, Ordering::Relaxed), since.elapsed()) {
                    break;
                }
                retries = RETRIES.iter();
            }
            // Closing waits for ever on a PulseAudio server that has died.
            let _ = thread::Builder::new().name("lost audio".into()).spawn(move || drop(device));
        }
        if !retries.next().is_some_and(|&seconds| wait(Duration::from_secs(seconds))) {
            return;
        }
    }
}

fn counting_fill(source: SharedSource, played: Arc<AtomicUsize>) -> impl FillSamples {
    move |samples: &mut [f32]| {
        played.fetch_add(samples.len(), Ordering::Relaxed);
        if let Ok(mut source) = source.lock() {
            source(samples);
        }
    }
}

/// An unplugged device takes no samples, and ALSA's null device takes them as fast as they come.
/// Either must be closed, because miniaudio spins on them.
fn is_healthy(samples: usize, elapsed: Duration) -> bool {
    samples > 0 && (samples as f32) < 4.0 * SAMPLES_A_SECOND * elapsed.as_secs_f32()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_device_is_healthy_only_while_it_plays_in_real_time() {
        let second = Duration::from_secs(1);
        assert!(is_healthy(96_000, second));
        assert!(is_healthy(40_000, 600 * second), "the game was suspended");
        assert!(!is_healthy(0, second));
        assert!(!is_healthy(960_000, second));
    }
}
