//! The game in a terminal: keyboards, pads, and always giving the terminal back.
#![cfg(unix)]

mod desktops;
mod doctor;
mod evdev;
mod field;
mod giving_back;
mod keys;
mod output;
mod pad_makes;
mod pad_seats;
mod pads;
mod pictures;
