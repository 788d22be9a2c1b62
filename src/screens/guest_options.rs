//! A guest's own options. They last for the visit, and touch none of the host's.

use ratatui::layout::Rect;
use strum::VariantArray;

use super::menu::{Menu, MenuItem, Pick, cycled};
use super::{Context, Next, Screen};
use crate::devices::DeviceEvent;
use crate::devices::keyboard::ModeChoice;
use crate::view::{Colours, Frame};

/// The desktop is the host's.
const MODES: [ModeChoice; 4] = [ModeChoice::Auto, ModeChoice::Hold, ModeChoice::Steer, ModeChoice::Step];

#[derive(Clone, Copy, VariantArray)]
enum GuestRow {
    Colours,
    Calm,
    Keyboard,
}

#[derive(Default)]
pub struct GuestOptions {
    menu: Menu,
}

impl Screen for GuestOptions {
    fn event(&mut self, event: &DeviceEvent, cx: &mut Context) -> Next {
        let by = match self.menu.event(event, GuestRow::VARIANTS.len(), cx) {
            None => return Next::Stay,
            Some(Pick::Back) => return Next::Close,
            Some(Pick::Choose) => 1,
            Some(Pick::Adjust(by)) => by,
        };
        let own = &mut cx.viewer.guest_choices;
        match GuestRow::VARIANTS[self.menu.cursor] {
            GuestRow::Colours => own.view.colours = cycled(Colours::VARIANTS, &own.view.colours, by),
            GuestRow::Calm => own.view.calm ^= true,
            GuestRow::Keyboard => own.mode = cycled(&MODES, &own.mode, by),
        }
        cx.viewer.apply(&cx.party.settings);
        Next::Stay
    }

    fn draw(&mut self, area: Rect, frame: &mut Frame, cx: &Context) {
        let own = cx.viewer.guest_choices;
        let row = |row: &GuestRow| match row {
            GuestRow::Colours => (
                MenuItem::new("Colours").set_to(own.view.colours),
                "ssh seldom says that a terminal has truecolour. Try it.",
            ),
            GuestRow::Calm => (
                MenuItem::new("Calm mode").set_to(if own.view.calm { "on" } else { "off" }),
                "No shake, flashes or ambient animation, and fewer bytes.",
            ),
            GuestRow::Keyboard => {
                (MenuItem::new("Keyboard").set_to(own.mode), cx.viewer.keyboard.mode().how_to_play())
            }
        };
        let (items, help): (Vec<_>, Vec<_>) = GuestRow::VARIANTS.iter().map(row).unzip();
        self.menu.draw_page("Your terminal", &items, help[self.menu.cursor], area, frame, cx);
    }
}
