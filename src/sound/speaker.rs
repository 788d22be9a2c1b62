//! The audio device. It is opened and watched on its own thread, and its absence is silence.

use std::env;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use maudio::device::device_type::DeviceType;
use maudio::device::{Device, DeviceOps};

/// Every real backend. Left to itself, miniaudio ends on one that mixes for nobody.
const BACKENDS: [Backend; 10] = [
    Backend::Wasapi,
    Backend::DSound,
    Backend::WinMm,
    Backend::CoreAudio,
    Backend::PulseAudio,
    Backend::Alsa,
    Backend::Jack,
    Backend::Sndio,
    Backend::Audio4,
    Backend::Oss,
];

const CHANNELS: u32 = 2;
const SAMPLES_A_SECOND: f32 = 48_000.0 * CHANNELS as f32;
const PERIOD_MILLISECONDS: u32 = 12;
const WATCH_PERIOD: Duration = Duration::from_secs(1);
/// Seconds between the attempts to replace a device that has gone.
const RETRIES: [u64; 5] = [1, 2, 5, 15, 60];
/// A stuck driver must not hold up quitting, or `doctor`.
const CLOSE_LIMIT: Duration = Duration::from_millis(250);
const PROBE_LIMIT: Duration = Duration::from_secs(2);

type Source = Arc<Mutex<dyn FnMut(&mut [f32]) + Send>>;

/// Plays until it is dropped.
///
/// ALSA and JACK write complaints straight to standard error, so while this lives that stream goes
/// nowhere. A panic gets it back first. Drop this before printing an error.
pub struct Audio {
    stop: mpsc::Sender<()>,
    stopped: Receiver<()>,
    _hush: hush::Hush,
}

impl Audio {
    /// Returns at once. If there is a device, it calls `source` for 48 kHz stereo, left then right.
    pub fn start(source: impl FnMut(&mut [f32]) + Send + 'static) -> Self {
        let hush = hush::Hush::begin();
        let source: Source = Arc::new(Mutex::new(source));
        let (stop, stopping) = mpsc::channel();
        let (running, stopped) = mpsc::channel();
        // No thread means no sound, which is not worth an error.
        let _ = thread::Builder::new().name("audio".into()).spawn(move || {
            play(&source, &stopping);
            drop(running);
        });
        Self { stop, stopped, _hush: hush }
    }
}

impl Drop for Audio {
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
    let _hush = hush::Hush::begin();
    let (answer, answered) = mpsc::channel();
    thread::spawn(move || {
        let name = open(|_| {}).map(|device| device.get_name(DeviceType::Playback).unwrap_or_default());
        let _ = answer.send(name);
    });
    match answered.recv_timeout(PROBE_LIMIT) {
        Ok(Some(name)) if name.is_empty() => Ok("the default device".into()),
        Ok(Some(name)) => Ok(name.replace(char::is_control, " ")),
        Ok(None) => Err("no playback device could be opened"),
        Err(_) => Err("the audio system did not answer"),
    }
}

/// With no device at the start it gives up at once: that machine has no sound.
fn play(source: &Source, stopping: &Receiver<()>) {
    let wait = |time| stopping.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
    let mut retries = [].iter();
    loop {
        let played = Arc::new(AtomicUsize::new(0));
        if let Some(mut device) = open(feeder(source.clone(), played.clone()))
            && device.device_start().is_ok()
        {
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

fn feeder(source: Source, played: Arc<AtomicUsize>) -> impl Fn(&mut [f32]) + Clone + Send + 'static {
    move |samples| {
        played.fetch_add(samples.len(), Ordering::Relaxed);
        if let Ok(mut source) = source.lock() {
            source(samples);
        }
    }
}

/// miniaudio spins on an unplugged ALSA device, which takes no samples, and on a null one, which
/// takes them as fast as they come. Either must be closed.
fn is_healthy(samples: usize, elapsed: Duration) -> bool {
    samples > 0 && (samples as f32) < 4.0 * SAMPLES_A_SECOND * elapsed.as_secs_f32()
}

fn open(fill: impl Fn(&mut [f32]) + Clone + Send + 'static) -> Option<Device<f32>> {
    let mut backends = BACKENDS.into_iter().filter(|&backend| backend != Backend::Alsa || has_alsa());
    backends.find_map(|backend| {
        // A context each: in a shared one, JACK frees a pointer that a failed PulseAudio left behind.
        let context = ContextBuilder::new().preferred_backends([backend]).build().ok()?;
        let fill = fill.clone();
        DeviceBuilder::playback()
            .f32()
            .context(&context)
            .playback_channels(CHANNELS)
            .sample_rate(SampleRate::Sr48000)
            .period_size_millis(PERIOD_MILLISECONDS)
            .with_callback(move |_, samples| fill(samples))
            .ok()
    })
}

/// Whether there is a sound card or a setup of the user's own. With neither, ALSA would try dozens
/// of missing device nodes, which is futile, and fatal under umockdev.
fn has_alsa() -> bool {
    let own = env::home_dir().map(|home| home.join(".asoundrc"));
    env::var_os("ALSA_CONFIG_PATH").is_some()
        || ["/dev/snd", "/etc/asound.conf"]
            .map(PathBuf::from)
            .into_iter()
            .chain(own)
            .any(|path| path.exists())
}

#[cfg(unix)]
mod hush {
    use std::fs::File;
    use std::os::fd::{AsFd, OwnedFd};
    use std::sync::{Mutex, Once};
    use std::{io, panic};

    use rustix::stdio::dup2_stderr;

    static REAL_STDERR: Mutex<Option<OwnedFd>> = Mutex::new(None);

    /// Standard error goes nowhere until the first of these is dropped.
    pub struct Hush {
        is_first: bool,
    }

    impl Hush {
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

    impl Drop for Hush {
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
}

/// The Windows backends print nothing.
#[cfg(not(unix))]
mod hush {
    pub struct Hush;

    impl Hush {
        pub fn begin() -> Self {
            Self
        }
    }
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
