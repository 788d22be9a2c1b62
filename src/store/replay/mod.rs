//! Replays. They store what happened, never presses to run again, so they outlive the rules.

mod block;
mod frame;
mod header;
mod layout;
mod numbers;
mod reader;
mod recorder;
mod shelf;
#[cfg(test)]
mod tests;

pub use block::Landmark;
pub use reader::{Ending, Replay};
pub use recorder::Recorder;
pub use shelf::{Shelf, Shelved};

use crate::scene::TICKS_PER_SECOND;

/// A number of frames as minutes and seconds.
pub fn clock(frames: usize) -> String {
    let seconds = frames / TICKS_PER_SECOND as usize;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
