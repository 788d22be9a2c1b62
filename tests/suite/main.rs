//! Tests that drive the real binary. Those that need a rig are ignored by plain `cargo test`.

// Parts of `support` serve only tests that need Unix.
#![cfg_attr(not(unix), expect(unused))]

mod architecture;
mod arenas;
mod campaign;
mod commands;
mod editor;
mod fight_log;
mod fight_screens;
mod files;
mod guests;
mod lesson;
mod looks;
mod missions;
mod night;
mod phones;
mod profiles;
mod replays;
mod runs;
mod screens;
mod sharing;
mod simulate;
mod sound;
mod support;
mod teams;
mod terminal;
