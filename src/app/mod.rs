//! The clock and the loop.

mod clock;
mod layers;

pub use clock::Clock;
