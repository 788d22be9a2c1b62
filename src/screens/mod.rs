//! One file a screen.
mod party;
pub use party::{Occupant, Party, Place};
