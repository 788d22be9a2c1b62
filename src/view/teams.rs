//! How teams are told apart: each has a letter and a colour.

use ratatui::style::{Color, Stylize};
use ratatui::text::Span;

use super::colour::Rgb;
use super::palette::{kit, ui};
use crate::scene::{Scene, Seat, Team};

/// By team. They differ in lightness and in blue against yellow, which red-green colour blindness leaves.
const COLOURS: [Rgb; 4] = [Rgb(0xffb020), Rgb(0x48a0ff), Rgb(0xf4f4f4), Rgb(0x20b070)];

pub(super) fn rgb(team: Team) -> Rgb {
    COLOURS[team as usize]
}

pub fn team_colour(team: Team) -> Color {
    rgb(team).colour()
}

/// The colour of `seat`'s team, or else its own.
pub fn side_colour(scene: &Scene, seat: Seat) -> Color {
    side_rgb(scene, seat).colour()
}

/// The colour of `seat`'s bolts, which tells whom they can harm.
pub(super) fn side_rgb(scene: &Scene, seat: Seat) -> Rgb {
    scene.info.team_of(seat).map_or(kit(scene, seat).main, rgb)
}

/// The team's letter on its colour, three columns wide.
pub fn team_tag(team: Team) -> Span<'static> {
    format!("[{team}]").fg(ui::BACKGROUND).bg(team_colour(team)).bold()
}
