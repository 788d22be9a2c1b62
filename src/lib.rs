//! termkreep, a couch action game for a terminal. The library exports only the program's entry point.

mod app;
mod bots;
mod cli;
mod devices;
mod game;
mod intent;
mod party;
mod runner;
mod scene;
mod screens;
#[cfg(test)]
mod seeds;
mod sound;
mod store;
mod terminal;
mod text;
mod tournament;
mod view;

pub use cli::run;
