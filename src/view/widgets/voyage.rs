//! The campaign's way through the ship: a sector for each theme, and a corridor from stop to stop.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use crate::scene::Theme;
use crate::view::canvas::Canvas;
use crate::view::colour::Rgb;
use crate::view::frame::Frame;
use crate::view::layout::pixels_in;
use crate::view::look::Look;
use crate::view::noise::roll;
use crate::view::palette::{self, kreep, ui};
use crate::view::space::{Area, Px, px};
use crate::view::theme::{ThemeColours, wall_grain};

/// The side of a wall's tile, in pixels.
const GRAIN: i32 = 4;

/// The caller writes each stop's number and medals over it.
#[derive(Clone, Copy, Debug)]
pub struct Voyage<'a> {
    /// They share the width equally.
    pub sectors: &'a [Theme],
    /// The cell in the middle of each, in order from left to right.
    pub stops: &'a [Position],
    /// How many stops can be played. The KREEP holds the ship beyond them.
    pub reached: usize,
    pub look: Look,
}

impl Voyage<'_> {
    pub fn render(self, area: Rect, frame: &mut Frame) {
        if self.look.is_ascii() {
            return self.in_characters(area, frame);
        }
        let size = pixels_in(area);
        let pixel = |stop: &Position| px(i32::from(stop.x - area.x), 2 * i32::from(stop.y - area.y));
        let front = self.stops.get(self.reached).map_or(i32::MAX, |stop| pixel(stop).x);
        let mut canvas = Canvas::new(size, Rgb::CLEAR);
        for at in Area::sized(size).points() {
            canvas.set(at, self.hull(at, size, front));
        }
        let width = if size.y >= 24 { 2 } else { 1 };
        for (index, pair) in self.stops.windows(2).enumerate() {
            let (from, to) = (pixel(&pair[0]), pixel(&pair[1]));
            let colour = if index + 1 < self.reached { palette::GOLD } else { palette::MUTED };
            let steps = (to - from).reach().max(1);
            for step in 0..=steps {
                canvas.fill(from + (to - from) * step / steps, px(width, width), colour);
            }
        }
        canvas.show(area, frame);
    }

    fn hull(self, at: Px, size: Px, front: i32) -> Rgb {
        let from_edge = at.y.min(size.y - 1 - at.y);
        // A blunt stern and a longer bow.
        let inset = (size.y / 8 - at.x).max((size.y / 3 - (size.x - 1 - at.x)) / 2).max(0);
        let sector = at.x as usize * self.sectors.len() / size.x as usize;
        let Some(&theme) = self.sectors.get(sector).filter(|_| from_edge >= inset) else { return Rgb::CLEAR };
        let colours = ThemeColours::new(theme, self.look.depth);
        let is_bulkhead = (at.x + 1) as usize * self.sectors.len() / size.x as usize != sector;
        let is_overgrown = at.x - roll(0, at.y / 2, 4) + 2 >= front && roll(at.x / 2, at.y / 2, 5) < 2;
        match from_edge - inset {
            0 => colours.edge,
            _ if is_bulkhead => colours.edge,
            1 => wall_grain(theme, &colours, at.x, at.y, GRAIN),
            _ if is_overgrown => [kreep::RIM, kreep::VEIN][usize::from(roll(at.x, at.y, 3) == 0)],
            _ => wall_grain(theme, &colours, at.x, at.y, GRAIN).mix(colours.floor[0], 55),
        }
    }

    fn in_characters(self, area: Rect, frame: &mut Frame) {
        let sector = usize::from(area.width) / self.sectors.len().max(1);
        let hull = format!("{}+", "=".repeat(sector.saturating_sub(1))).repeat(self.sectors.len());
        for y in [area.top(), area.bottom() - 1] {
            frame.set_string(area.x, y, &hull, Style::new().fg(ui::BORDER));
        }
        for (index, pair) in self.stops.windows(2).enumerate() {
            let [from, to] = [pair[0], pair[1]].map(|stop| px(stop.x.into(), stop.y.into()));
            let slope = if to.y > from.y { "\\" } else { "/" };
            let (mark, colour) = if index + 1 < self.reached { (slope, ui::GOOD) } else { (".", ui::MUTED) };
            let steps = (to.y - from.y).abs().max(1);
            for at in (0..=steps).map(|step| from + (to - from) * step / steps) {
                frame.set_string(at.x as u16, at.y as u16, mark, Style::new().fg(colour));
            }
        }
    }
}
