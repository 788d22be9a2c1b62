//! Keys, pads, phones and the mouse, while no dialog is open.

use ratatui::layout::Position;

use super::actions::{Action, PAD_BUTTONS};
use super::brushes::{Brush, ERASER, brush_for};
use super::shapes::Tool;
use super::{AddCode, Editor};
use crate::devices::keyboard::Key;
use crate::devices::{Device, DeviceEvent, KeyPress, MenuAction, Mouse, MouseAction, MouseButton, Press};
use crate::intent::{Button, Direction, Input};
use crate::scene::TilePos;
use crate::screens::{Context, Next};
use crate::sound::Cue;
use crate::store::has_code;
use crate::view::ui;

/// Tiles for one notch of the wheel.
const WHEEL_STEP: i32 = 2;

/// What keeps a stroke going until it is let go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StrokeHolder {
    Button(Device, Button),
    Mouse,
}

impl Editor {
    pub(super) fn paint_event(&mut self, event: &DeviceEvent, cx: &mut Context) -> Next {
        let action = match *event {
            DeviceEvent::Mouse(mouse) => self.mouse_event(mouse, cx),
            DeviceEvent::Paste(ref text) if has_code(text) => {
                return Next::open(AddCode::new(Some(text.clone())));
            }
            DeviceEvent::Press(press) => match event.key() {
                Some(key) => self.key(key, press, cx),
                None if matches!(press.device, Device::Keys(..)) => None,
                None => self.button(event, press, cx),
            },
            DeviceEvent::KeyRepeat(key) => {
                self.move_by_key(key.key);
                Action::of_letter(key).filter(|action| matches!(action, Action::Undo | Action::Redo))
            }
            DeviceEvent::Input(device, input) => {
                self.note_release(device, input);
                None
            }
            _ => None,
        };
        action.map_or(Next::Stay, |action| {
            cx.viewer.sound.cue(Cue::Move);
            self.act(action, cx)
        })
    }

    /// Letters are commands and tiles here, whatever they do in play.
    fn key(&mut self, key: KeyPress, press: Press, cx: &Context) -> Option<Action> {
        match key.key {
            Key::Enter | Key::Space => self.press_to_paint(press, cx),
            Key::Escape => return self.cancel_or(Action::Menu),
            Key::Tab => return Some(Action::Palette),
            Key::Backspace | Key::Delete => return Some(Action::Erase),
            _ => {
                self.move_by_key(key.key);
                let tile = || brush_for(key.typed?, self.easel.is_mission()).map(Action::UseBrush);
                return Action::of_letter(key).or_else(tile);
            }
        }
        None
    }

    fn move_by_key(&mut self, key: Key) {
        let (across, down) = self.viewport.room();
        let (way, tiles) = match key {
            Key::Left => (Direction::Left, 1),
            Key::Right => (Direction::Right, 1),
            Key::Up => (Direction::Up, 1),
            Key::Down => (Direction::Down, 1),
            Key::Home => (Direction::Left, across / 2),
            Key::End => (Direction::Right, across / 2),
            Key::PageUp => (Direction::Up, down / 2),
            Key::PageDown => (Direction::Down, down / 2),
            _ => return,
        };
        self.move_cursor(self.easel.cursor().moved(way, tiles));
    }

    /// A pad's or a phone's press.
    fn button(&mut self, event: &DeviceEvent, press: Press, cx: &Context) -> Option<Action> {
        let shortcut = event
            .pad_button()
            .and_then(|(_, pressed)| PAD_BUTTONS.iter().find(|(button, _)| *button == pressed));
        match (press.menu, shortcut) {
            (Some(MenuAction::Move(way)), _) => self.move_cursor(self.easel.cursor().next(way)),
            (Some(MenuAction::Confirm), _) => self.press_to_paint(press, cx),
            (Some(MenuAction::Start | MenuAction::Escape), _) => return Some(Action::Menu),
            (_, Some((_, action))) => return Some(action.clone()),
            (Some(MenuAction::Back), _) => return self.cancel_or(Action::Palette),
            (None, None) => {}
        }
        None
    }

    fn cancel_or(&mut self, action: Action) -> Option<Action> {
        let had_anchor = self.easel.anchor().is_some();
        self.easel.let_go();
        (!had_anchor).then_some(action)
    }

    fn press_to_paint(&mut self, press: Press, cx: &Context) {
        // Only a press that will be followed by its release can be held.
        let held = match press.input {
            Some(Input::Press(button)) => Some(StrokeHolder::Button(press.device, button)),
            _ => None,
        };
        self.start_painting(self.easel.brush, held, cx);
        if self.easel.anchor().is_some() {
            self.held = None;
        } else if held.is_none() {
            self.easel.end();
        }
    }

    /// Ends a line or a box that has one end, or else begins a stroke.
    fn start_painting(&mut self, brush: &'static Brush, held: Option<StrokeHolder>, cx: &Context) {
        cx.viewer.sound.cue(Cue::Move);
        (self.held, self.note) = (held, None);
        if self.easel.anchor().is_some() {
            self.easel.end();
        } else if !self.easel.begin(brush, self.easel.tool) {
            self.say(
                format!("A level can have no more {}s. Erase one to move it.", brush.name.to_lowercase()),
                ui::ACCENT,
            );
        }
    }

    fn note_release(&mut self, device: Device, input: Input) {
        let is_let_go = |held: &mut StrokeHolder| match (*held, input) {
            (StrokeHolder::Button(holder, button), Input::Release(released)) => {
                (holder, button) == (device, released)
            }
            (StrokeHolder::Button(holder, _), Input::ReleaseAll | Input::Held(_)) => holder == device,
            _ => false,
        };
        if self.held.take_if(is_let_go).is_some() {
            self.easel.end();
        }
    }

    fn mouse_event(&mut self, Mouse { action, column, row }: Mouse, cx: &Context) -> Option<Action> {
        let cell = Position::new(column, row);
        let grid = self.viewport.grid?;
        let tile = grid.tile_at(cell);
        let is_on_deck = grid.area.contains(cell) && self.easel.draft().map.get(tile).is_some();
        match action {
            MouseAction::Down(_) if !is_on_deck => return self.hotspots.at(cell),
            MouseAction::Down(button) => {
                self.easel.move_to(tile);
                match button {
                    MouseButton::Left => self.start_painting(self.easel.brush, Some(StrokeHolder::Mouse), cx),
                    MouseButton::Right if self.easel.anchor().is_some() => self.easel.let_go(),
                    MouseButton::Right => self.start_painting(ERASER, Some(StrokeHolder::Mouse), cx),
                    MouseButton::Middle => return Some(Action::PickBrush),
                }
            }
            MouseAction::Drag(_) if self.held == Some(StrokeHolder::Mouse) => {
                self.easel.move_to(tile);
                self.viewport.bring_into_view(self.easel.cursor(), 0);
            }
            // The button may have come up outside the window, unreported.
            MouseAction::Up | MouseAction::Hover if self.held == Some(StrokeHolder::Mouse) => {
                self.held = None;
                // A click with no drag leaves a line waiting for its other end.
                if self.easel.anchor() != Some(self.easel.cursor()) || self.easel.tool == Tool::Draw {
                    self.easel.end();
                }
            }
            MouseAction::Hover if is_on_deck && self.held.is_none() => self.easel.move_to(tile),
            MouseAction::Wheel(across, down) => {
                let moved =
                    self.viewport.scroll_by(across * WHEEL_STEP, down * WHEEL_STEP, &self.easel.draft().map);
                let cursor = self.easel.cursor();
                self.easel.move_to(TilePos::new(cursor.x + moved.x, cursor.y + moved.y));
            }
            MouseAction::Drag(_) | MouseAction::Up | MouseAction::Hover => {}
        }
        None
    }
}
