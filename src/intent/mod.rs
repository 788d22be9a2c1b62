//! Inputs to a direction: the four resolvers, and the two schemes for keyboards with no releases.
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
mod stepping;

pub use command::{Command, Finger, Move, Trigger};
pub use controller::Controller;
pub use input::{Beacon, Button, Buttons, Direction, Input, Scheme, Stick};
pub use settings::{Resolver, Settings};
pub use situation::{Around, Ground, Phase, Situation};
