//! The clock and the loop.

mod clock;

pub use clock::Clock;
