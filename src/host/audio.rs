//! The audio device.
