//! The box that waits for a key or a pad button. Another kind of device picks one from a list.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use strum::VariantArray;

use super::binding::{Bindable, BoundAction, KeyUse, PadUse, bind};
use crate::devices::keyboard::Key;
use crate::devices::pads::PadButton;
use crate::devices::{Device, DeviceEvent, MenuAction, Press, Pressed};
use crate::intent::Direction;
use crate::screens::labels::{MenuKeys, labels_in_hand};
use crate::screens::menu::turned;
use crate::screens::{Context, SizeClass, widgets};
use crate::sound::Cue;
use crate::view::{Frame, Lettering, ui};

pub struct Capture {
    action: BoundAction,
    adding: bool,
    /// Places along the list, which is a ring.
    browsed: isize,
}

pub enum Captured {
    NotYet,
    Cancelled,
    Bound { remark: Option<String> },
}

impl Capture {
    pub fn new(action: BoundAction, adding: bool) -> Self {
        Self { action, adding, browsed: 0 }
    }

    pub fn event(&mut self, event: &DeviceEvent, cx: &mut Context) -> Captured {
        let Some(Press { device, pressed, menu, .. }) = event.press() else { return Captured::NotYet };
        let remark = match (self.action, pressed, menu) {
            (_, _, Some(MenuAction::Escape)) => return Captured::Cancelled,
            (BoundAction::Key(action), Some(Pressed::Key(press)), _) => {
                bind(action, press.key, self.adding, cx)
            }
            (BoundAction::Pad(action), Some(Pressed::PadButton(button)), _) => {
                bind(action, button, self.adding, cx)
            }
            // A pad has no button to spare for this.
            (BoundAction::Pad(_), _, Some(MenuAction::Move(Direction::Up))) if self.listens_to(device) => {
                return Captured::Cancelled;
            }
            (_, _, Some(wish)) if !self.listens_to(device) => match (wish, self.action) {
                (MenuAction::Move(direction), _) => {
                    self.browsed += direction.delta().0 as isize;
                    cx.viewer.sound.cue(Cue::Move);
                    return Captured::NotYet;
                }
                (MenuAction::Confirm, BoundAction::Key(action)) => {
                    bind(action, self.listed_key(), self.adding, cx)
                }
                (MenuAction::Confirm, BoundAction::Pad(action)) => {
                    bind(action, self.listed_button(), self.adding, cx)
                }
                _ => return Captured::Cancelled,
            },
            _ => return Captured::NotYet,
        };
        cx.viewer.sound.cue(Cue::Confirm);
        Captured::Bound { remark }
    }

    pub fn draw(&self, area: Rect, frame: &mut Frame, cx: &Context) {
        let labels = labels_in_hand(cx);
        let (kind, name, listed) = match self.action {
            BoundAction::Key(action) => ("key", action.name(), KeyUse::shown(self.listed_key(), &labels)),
            BoundAction::Pad(action) => {
                ("pad button", action.name(), PadUse::shown(self.listed_button(), &labels))
            }
        };
        let class = SizeClass::of(area);
        let large_rows = if cx.viewer.look.is_ascii() { 0 } else { class.pick([0, 0, 6, 6]) };
        let outside = widgets::centred(area, class.pick([58, 58, 100, 100]), 7 + large_rows);
        let inside = widgets::bordered(&self.action.label(), ui::ACCENT, outside, frame);
        if large_rows > 0 {
            let words =
                if matches!(self.action, BoundAction::Key(_)) { "Press a key" } else { "Press a button" };
            Lettering::new(words, ui::ACCENT, cx.viewer.look)
                .centred()
                .render(Rect { y: inside.y + 2, height: 4, ..inside }, frame);
        }
        let inside = Rect { y: inside.y + large_rows, height: inside.height - large_rows, ..inside };
        let prompt = format!("Press {} {kind} for {name}", if self.adding { "another" } else { "a" });
        let keys = MenuKeys::of(cx);
        let direct = self.listens_to(cx.viewer.last_device);
        Line::from(prompt.fg(ui::TEXT).bold())
            .centered()
            .render(widgets::row(inside, 1 + u16::from(direct)), frame);
        if direct {
            let cancel = if matches!(self.action, BoundAction::Pad(_)) { "↑" } else { keys.back };
            return widgets::footer([(cancel, "cancel")], area, frame);
        }
        let offer =
            Line::from(vec!["or pick one: ".fg(ui::MUTED), format!("◂ {listed} ▸").fg(ui::ACCENT).bold()]);
        offer.centered().render(widgets::row(inside, 3), frame);
        widgets::footer(
            [(keys.left_right, "pick"), (keys.confirm, "take it"), (keys.back, "cancel")],
            area,
            frame,
        );
    }

    /// Whether a press on `device` is itself the answer.
    fn listens_to(&self, device: Device) -> bool {
        matches!(
            (self.action, device),
            (BoundAction::Key(_), Device::Keys(..)) | (BoundAction::Pad(_), Device::Pad(_))
        )
    }

    fn listed_key(&self) -> Key {
        let characters = ('a'..='z').chain('0'..='9').chain(",./;'[]-=".chars()).map(Key::from);
        let named =
            [Key::Up, Key::Down, Key::Left, Key::Right, Key::Tab, Key::Backspace, Key::Enter, Key::Space];
        let keys: Vec<Key> = characters.chain(named).collect();
        keys[turned(0, self.browsed, keys.len())]
    }

    fn listed_button(&self) -> PadButton {
        PadButton::VARIANTS[turned(0, self.browsed, PadButton::VARIANTS.len())]
    }
}
