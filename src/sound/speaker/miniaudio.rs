//! Sound through miniaudio, which loads the system's sound library when it runs.

use std::env;
use std::path::PathBuf;

use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use maudio::device::device_type::DeviceType;
use maudio::device::{Device, DeviceOps};

use super::{CHANNELS, FillSamples, PERIOD_MILLISECONDS};

/// Every real backend of Unix. Left to itself, miniaudio ends on one that mixes for nobody.
const BACKENDS: [Backend; 7] = [
    Backend::CoreAudio,
    Backend::PulseAudio,
    Backend::Alsa,
    Backend::Jack,
    Backend::Sndio,
    Backend::Audio4,
    Backend::Oss,
];

pub fn play(fill: impl FillSamples) -> Option<Device<f32>> {
    let mut device = open(fill)?;
    device.device_start().ok()?;
    Some(device)
}

pub fn device_name() -> Option<String> {
    open(|_: &mut [f32]| {}).map(|device| device.get_name(DeviceType::Playback).unwrap_or_default())
}

fn open(fill: impl FillSamples) -> Option<Device<f32>> {
    let mut backends = BACKENDS.into_iter().filter(|&backend| backend != Backend::Alsa || has_alsa());
    backends.find_map(|backend| {
        // A context each: in a shared one, JACK frees a pointer that a failed PulseAudio left behind.
        let context = ContextBuilder::new().preferred_backends([backend]).build().ok()?;
        let fill = fill.clone();
        DeviceBuilder::playback()
            .f32()
            .context(&context)
            .playback_channels(CHANNELS.into())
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
