//! Inputs to a direction: the four resolvers, and steering.
//!
//! A [`Controller`] takes one player's [`Input`]s and a [`Situation`] each tick, and gives one
//! [`Command`]. It knows nothing else of the world.

mod command;
mod controller;
mod held;
mod input;
mod polled;
mod queue;
mod settings;
mod situation;
mod steering;

pub use command::{Command, Finger, Move, Trigger};
pub use controller::Controller;
pub use input::{Beacon, Button, Buttons, Direction, Input, Stick};
pub use settings::{Resolver, Settings};
pub use situation::{Around, Ground, Phase, Situation};
