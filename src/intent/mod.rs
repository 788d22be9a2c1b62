//! Inputs to a direction: the four resolvers, and steering.

mod input;
mod settings;

pub use input::{Beacon, Button, Buttons, Direction, Input, Stick};
pub use settings::{Resolver, Settings};
