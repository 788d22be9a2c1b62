//! Choosing the tile, the tool and the mirror.

use ratatui::layout::{Margin, Position, Rect};
use ratatui::text::Text;
use ratatui::widgets::Widget;
use strum::VariantArray;

use super::{Answer, Dialog};
use crate::devices::keyboard::Key;
use crate::devices::phones::PhonePrompt;
use crate::devices::{Device, DeviceEvent, MenuAction, Mouse, MouseAction};
use crate::intent::Direction;
use crate::screens::editor::actions::{Action, LETTER_KEYS};
use crate::screens::editor::brushes::{brush_for, palette};
use crate::screens::editor::easel::Easel;
use crate::screens::editor::hotspots::Hotspots;
use crate::screens::editor::shapes::{Mirror, Tool};
use crate::screens::editor::swatches::{SwatchLayout, Swatches, draw_options, key_of};
use crate::screens::editor::words::paragraph;
use crate::screens::labels::MenuKeys;
use crate::screens::menu::{cycled, turned};
use crate::screens::{Context, SizeClass, widgets};
use crate::sound::Cue;
use crate::view::{Frame, ui};

const COLUMNS: usize = 6;
const WIDTH: u16 = 12 * COLUMNS as u16;

/// Under the rows of tiles come the tools and then the mirrors, which left and right change at once.
pub struct Palette {
    column: usize,
    row: usize,
    swatches: Swatches,
    hotspots: Hotspots,
    panel: Rect,
}

/// What the cursor is on.
#[derive(Clone, Copy)]
enum Place {
    /// By its index in the palette.
    Brush(usize),
    Tools,
    Mirrors,
}

impl Palette {
    pub fn new(easel: &Easel) -> Self {
        let index = easel.brush.index(easel.is_mission());
        Self {
            column: index % COLUMNS,
            row: index / COLUMNS,
            swatches: Swatches::default(),
            hotspots: Hotspots::default(),
            panel: Rect::ZERO,
        }
    }

    fn place(&self, easel: &Easel) -> Place {
        let brushes = palette(easel.is_mission()).len();
        match self.row.checked_sub(brushes.div_ceil(COLUMNS)) {
            None => Place::Brush((self.row * COLUMNS + self.column).min(brushes - 1)),
            Some(0) => Place::Tools,
            Some(_) => Place::Mirrors,
        }
    }

    fn step(&mut self, way: Direction, easel: &Easel) -> Answer {
        let (brushes, (across, down)) = (palette(easel.is_mission()).len(), way.delta());
        match (self.place(easel), across as isize) {
            (_, 0) => self.row = turned(self.row, down as isize, brushes.div_ceil(COLUMNS) + 2),
            (Place::Brush(index), by) => {
                let next = turned(index, by, brushes);
                (self.column, self.row) = (next % COLUMNS, next / COLUMNS);
            }
            (Place::Tools, by) => {
                return Answer::DoAndStay(Action::UseTool(cycled(Tool::VARIANTS, &easel.tool, by)));
            }
            (Place::Mirrors, by) => {
                return Answer::DoAndStay(Action::UseMirror(cycled(Mirror::VARIANTS, &easel.mirror, by)));
            }
        }
        Answer::Stay
    }

    fn mouse_event(&mut self, Mouse { action, column, row }: Mouse, easel: &Easel) -> Answer {
        let cell = Position::new(column, row);
        match (action, self.hotspots.at(cell)) {
            (MouseAction::Down(_), Some(action @ Action::UseBrush(_))) => return Answer::Do(action),
            (MouseAction::Down(_), Some(action)) => return Answer::DoAndStay(action),
            (MouseAction::Down(_), None) if !self.panel.contains(cell) => return Answer::Close,
            (MouseAction::Hover, Some(Action::UseBrush(brush))) => {
                let index = brush.index(easel.is_mission());
                (self.column, self.row) = (index % COLUMNS, index / COLUMNS);
            }
            _ => {}
        }
        Answer::Stay
    }
}

impl Dialog for Palette {
    fn phone_prompt(&self) -> Option<PhonePrompt> {
        Some(PhonePrompt::new("Tiles and tools", "Choose with the stick."))
    }

    fn event(&mut self, event: &DeviceEvent, easel: &Easel, cx: &mut Context) -> Answer {
        if let &DeviceEvent::Mouse(mouse) = event {
            return self.mouse_event(mouse, easel);
        }
        if let Some(press) = event.key() {
            let typed = press
                .typed
                .and_then(|symbol| brush_for(symbol, easel.is_mission()))
                .filter(|brush| key_of(brush).is_some());
            match (Action::of_letter(press), typed) {
                _ if press.key == Key::Tab => return Answer::Close,
                (Some(action @ (Action::UseTool(_) | Action::TurnMirror)), _) => {
                    return Answer::DoAndStay(action);
                }
                (None, Some(brush)) => return Answer::Do(Action::UseBrush(brush)),
                _ => {}
            }
        }
        let Some((_, action)) = event.menu() else { return Answer::Stay };
        cx.viewer.sound.cue(Cue::Move);
        match (action, self.place(easel)) {
            (MenuAction::Move(way), _) => self.step(way, easel),
            (MenuAction::Confirm, Place::Brush(index)) => {
                Answer::Do(Action::UseBrush(&palette(easel.is_mission())[index]))
            }
            _ => Answer::Close,
        }
    }

    fn draw(&mut self, easel: &Easel, area: Rect, frame: &mut Frame, cx: &Context) {
        let (is_mission, place) = (easel.is_mission(), self.place(easel));
        let layout = SwatchLayout {
            columns: COLUMNS as u16,
            size: SizeClass::of(area).pick([4, 6, 8, 8]),
            named: true,
        };
        let tile_rows = layout.rows(is_mission);
        let inside = widgets::panel("Tiles and tools", WIDTH, tile_rows + 6, area, frame);
        (self.panel, self.hotspots) = (inside.outer(Margin::new(2, 1)), Hotspots::default());
        let (brush, option_row) = match place {
            Place::Brush(index) => (Some(&palette(is_mission)[index]), None),
            Place::Tools => (None, Some(0)),
            Place::Mirrors => (None, Some(1)),
        };
        self.swatches.draw(easel, brush, layout, inside, cx.viewer.look, frame);
        layout
            .places(is_mission, inside)
            .for_each(|(brush, place)| self.hotspots.add(place, Action::UseBrush(brush)));
        let options = widgets::centred(Rect { y: inside.y + tile_rows + 1, height: 2, ..inside }, 46, 2);
        draw_options(easel, option_row, options, &mut self.hotspots, frame);

        let is_tool = |action: &Action| matches!(action, Action::UseTool(tool) if *tool == easel.tool);
        let (about, key) = match (brush, place) {
            (Some(brush), _) => (brush.about, key_of(brush)),
            (_, Place::Tools) => (
                easel.tool.about(),
                LETTER_KEYS.iter().find(|(_, action)| is_tool(action)).map(|&(letter, _)| letter),
            ),
            _ => (easel.mirror.about(), Some('m')),
        };
        Text::from(paragraph(about, ui::TEXT, WIDTH))
            .centered()
            .render(Rect { y: inside.bottom() - 2, height: 2, ..inside }, frame);
        let keys = MenuKeys::of(cx);
        let key = key
            .filter(|_| matches!(cx.viewer.last_device, Device::Keys(..)))
            .map(|key| key.to_ascii_uppercase().to_string());
        let hints = [("↑↓←→", "move"), (keys.confirm, "choose"), (keys.back, "back")];
        widgets::footer(
            hints.into_iter().chain(key.as_deref().map(|key| (key, "is its key while painting"))),
            area,
            frame,
        );
    }
}
