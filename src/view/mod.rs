//! A scene into pixels and cells.
//!
//! ```text
//! let look = Look::new(settings.view, best_depth_of_the_terminal);
//! let mut renderer = Renderer::new(look);
//!
//! renderer.observe(&scene);                     // every tick; again and again while a scene stands still
//!
//! renderer.draw(&scene, area, frame);          // the deck and the status rows, as often as wanted
//! renderer.draw_note("Esc pauses", frame);     // a line of the screen's own
//! renderer.draw_deck(&scene, area, frame);     // or the deck alone,
//! dim(area, frame);                            // darkened under a menu
//! Banner { text: "PURGED", colour: ui::GOOD, look }.render(area, frame);
//!
//! look.finish(frame);                          // last, over every whole frame
//! ```
//!
//! A slow-motion replay draws a clone of the renderer, taken before the moment and given [`Renderer::aim`].
//! Screens also have [`Logo`], [`Portrait`], [`Icon`], the [`ui`] colours and [`seat_colour`].

mod art;
mod ascii;
mod blueprint;
mod camera;
mod canvas;
mod colour;
mod cues;
mod danger;
mod effects;
mod frame;
pub mod gif;
mod layout;
mod look;
mod minimap;
mod noise;
mod paint;
mod palette;
mod renderer;
mod route;
mod space;
mod status;
mod stretch;
mod teams;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

pub use art::pickups::of as pickup_art;
pub use blueprint::{Blueprint, TileGrid};
pub use frame::Frame;
pub use layout::most_views;
pub use look::{Depth, Look, dim};
pub use palette::{seat_colour, suit_colour, ui};
pub use renderer::Renderer;
use serde::Deserialize;
pub use status::shortened;
use strum::{Display, VariantArray};
pub use teams::{side_colour, team_colour, team_tag};
pub use widgets::{
    Banner, DeckPicture, Emblem, Icon, Lettering, Logo, Medal, Portrait, Symbol, UpgradeIcon, Voyage,
    starfield,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Display, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Colours {
    Auto,
    Truecolor,
    #[serde(rename = "256")]
    #[strum(serialize = "256")]
    Indexed,
    Ascii,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub calm: bool,
    pub colours: Colours,
}
