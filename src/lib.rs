//! termkreep, a couch action game for a terminal. The library exports only the program's entry point.

mod bots;
mod cli;
mod devices;
mod game;
mod host;
mod intent;
mod runner;
mod scene;
mod screens;
mod sound;
mod store;
mod view;

pub use cli::run;
