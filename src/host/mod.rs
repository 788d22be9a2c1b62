//! The terminal's modes, signals, the 60 Hz clock, frame output and the audio device.

pub mod audio;
