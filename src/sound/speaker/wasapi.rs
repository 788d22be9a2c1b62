//! Sound on Windows, through cpal. The system converts to the device's own rate and channels.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, ErrorKind, Stream, StreamConfig};

use super::{CHANNELS, FillSamples, SAMPLE_RATE};

const CONFIG: StreamConfig = StreamConfig {
    channels: CHANNELS as u16,
    sample_rate: SAMPLE_RATE as u32,
    buffer_size: BufferSize::Default,
};

pub fn play(fill: impl FillSamples) -> Option<Stream> {
    // A stream stays on its device when the player picks another. It then stops calling `fill`, so
    // that it is taken for lost and opened again on the new one.
    let replaced = Arc::new(AtomicBool::new(false));
    let seen = Arc::clone(&replaced);
    let stream = cpal::default_host().default_output_device()?.build_output_stream(
        CONFIG,
        move |samples: &mut [f32], _| {
            if seen.load(Ordering::Relaxed) { samples.fill(0.0) } else { fill(samples) }
        },
        move |error| _ = replaced.fetch_or(error.kind() == ErrorKind::StreamInvalidated, Ordering::Relaxed),
        None,
    );
    stream.ok().filter(|stream| stream.play().is_ok())
}

pub fn device_name() -> Option<String> {
    let device = cpal::default_host().default_output_device()?;
    Some(device.description().map(|description| description.name().to_owned()).unwrap_or_default())
}
