//! The rules.

pub mod level;
mod settings;

pub use level::Level;
pub use settings::{Difficulty, Forgiveness, Rules};
