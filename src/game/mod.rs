//! The rules. They use integers only, and no clock or I/O. `round.rs` has the order of a tick.

mod actions;
mod awards;
mod beacon;
mod blasts;
mod bolts;
mod collision;
mod creatures;
mod doors;
mod drone;
mod ending;
mod harm;
mod kreep;
mod lash;
pub mod level;
mod matches;
mod missions;
mod movement;
pub mod mutators;
mod nests;
mod opening;
mod paths;
mod pickups;
mod queens;
mod respawn;
mod rotation;
mod round;
mod run;
mod settings;
mod spores;
mod sudden_death;
mod surroundings;
mod upgrades;

pub use awards::{Award, Tally};
pub use level::Level;
pub use matches::{Entrant, Match, Setup};
pub use missions::Mission;
pub use run::{Ballot, DECKS_A_QUEEN};
pub use settings::{Difficulty, Forgiveness, Rules};

/// The rules' random stream: the same on every platform, and `Clone`.
type Dice = rand::rngs::Xoshiro256PlusPlus;
