//! Replays. They store what happened, never presses to run again, so they outlive the rules.
//!
//! ```text
//! Scene ⇄ tags ⇄ Value ⇄ format2 ⇄ file
//!                Value ← format1 ← file
//! ```
//!
//! Only [`tags`] names the scene's fields, so it is the one file to edit when the scene grows.

mod block;
mod cursor;
mod file;
mod format1;
mod format2;
mod reader;
mod recorder;
mod shelf;
mod stored;
mod tags;
#[cfg(test)]
mod tests;
mod value;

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
