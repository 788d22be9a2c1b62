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
mod rows;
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
