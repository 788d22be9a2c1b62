//! What each press does in the lobby, and the hints that say so. Fire only joins and shoots.

use ratatui::layout::Rect;

use super::Lobby;
use super::setup::{SetupMenu, SetupRequest};
use crate::devices::keyboard::{Key, KeySet};
use crate::devices::{Device, DeviceEvent, KeyPress, MenuAction};
use crate::scene::TICKS_PER_SECOND;
use crate::screens::guests::GuestsScreen;
use crate::screens::labels::{MenuKeys, PlayKeys};
use crate::screens::{Context, Next, widgets};
use crate::sound::Cue;
use crate::view::Frame;

const START_KEY: char = 'b';
/// Switches between `steer` and `step`.
const SCHEME_KEY: char = 'k';
/// Anyone may take over a menu that has been left alone for this many ticks.
pub(super) const MENU_PATIENCE: u32 = 10 * TICKS_PER_SECOND;

impl Lobby {
    pub(super) fn hear(&mut self, event: &DeviceEvent, cx: &mut Context) -> Next {
        let (terminal, press) = (cx.viewer.terminal, event.press());
        let is_naming = match press.map(|press| press.device) {
            None | Some(Device::Keys(..)) => cx.party.typist(terminal).is_some(),
            Some(device) => cx.party.picker(device).is_some_and(|picker| picker.naming.is_some()),
        };
        if is_naming && cx.party.pick(event, terminal) {
            return Next::Stay;
        }
        let shortcut = event.key().and_then(|press| self.shortcut(press, cx));
        if let Some(next) = shortcut.or_else(|| self.menu(event, cx)) {
            return next;
        }
        if let Some(device) = press.map(|press| press.device).or(event.input().map(|(device, _)| device))
            && !self.has_menu(device)
            && !self.join_or_pick(event, cx)
            && let Some((_, input)) = event.input()
        {
            cx.party.play(device, input);
        }
        Next::Stay
    }

    /// Returns whether the event was used up. Only a phone can show its picker while the cards are hidden.
    fn join_or_pick(&self, event: &DeviceEvent, cx: &mut Context) -> bool {
        let Some(press) = event.press() else { return false };
        if !self.is_covered || matches!(press.device, Device::Phone(_)) {
            return cx.party.offer_seat(press) || cx.party.pick(event, cx.viewer.terminal);
        }
        let has_joined = cx.party.offer_seat(press);
        if let Some(seat) = cx.party.seats.seat_of(press.device).filter(|_| has_joined) {
            cx.party.close_picker(seat);
            cx.viewer.announce(format!("{} takes seat {}", cx.party.name(seat), seat + 1));
        }
        has_joined
    }

    pub(super) fn has_menu(&self, device: Device) -> bool {
        self.menu_user.is_some_and(|user| is_same_user(user, device))
    }

    /// `None` if the key is no shortcut.
    fn shortcut(&mut self, KeyPress { key, bound, .. }: KeyPress, cx: &mut Context) -> Option<Next> {
        Some(match key {
            _ if bound => return None,
            Key::Tab => self.hand_menu_to(self.menu_user.is_none().then_some(keyboard(cx)), cx),
            _ if key.is(START_KEY) => self.grant(SetupRequest::Start, cx),
            _ if key.is('p') && self.phone_code.take().is_some() => Next::Stay,
            _ if key.is('o') && cx.viewer.is_host() => {
                let guests = GuestsScreen::opening_the_door(cx);
                self.grant(SetupRequest::Open(Box::new(guests)), cx)
            }
            _ if key.is('p') && cx.viewer.is_host() => self.grant(SetupRequest::ShowPhones, cx),
            _ if key.is(SCHEME_KEY) => {
                let other = cx.viewer.keyboard.mode().scheme()?.other();
                cx.viewer.switch_scheme(other, cx.party);
                cx.viewer.sound.cue(Cue::Move);
                Next::Stay
            }
            _ => return None,
        })
    }

    /// `None` if the press may still be played, or ask for a seat.
    fn menu(&mut self, event: &DeviceEvent, cx: &mut Context) -> Option<Next> {
        let (device, action) = event.menu()?;
        let has_menu = self.has_menu(device);
        if has_menu {
            self.menu_idle = 0;
        }
        if let Some(code) = &mut self.phone_code {
            // The others are joining and trying their buttons, which should leave the code alone.
            let is_shown_by = has_menu || self.menu_user.is_none() && matches!(device, Device::Keys(..));
            let is_joining = cx.party.seats.seat_of(device).is_none() && !matches!(device, Device::Phone(_));
            match action {
                MenuAction::Move(way) if is_shown_by => code.turn(way.delta().0 as isize, cx),
                MenuAction::Confirm if is_joining && self.menu_user.is_none() => self.phone_code = None,
                MenuAction::Move(_) | MenuAction::Confirm if !is_shown_by => {}
                _ if is_shown_by => return Some(self.hand_menu_to(None, cx)),
                _ => {
                    self.phone_code = None;
                    return Some(Next::Stay);
                }
            }
            return None;
        }
        Some(match (self.menu_user, action) {
            _ if has_menu => {
                let request = self.setup.event(event, cx)?;
                self.grant(request, cx)
            }
            (Some(_), MenuAction::Start) if self.menu_idle < MENU_PATIENCE => Next::Stay,
            (_, MenuAction::Start) => self.hand_menu_to(Some(device), cx),
            (Some(_), MenuAction::Escape) => self.hand_menu_to(None, cx),
            (None, MenuAction::Escape) if tab_is_taken(cx) => self.hand_menu_to(Some(keyboard(cx)), cx),
            (None, MenuAction::Escape) => self.grant(SetupRequest::Leave, cx),
            // On a Nintendo pad, the button that goes back is fire, which joins.
            (None, MenuAction::Back) if cx.party.seats.devices().next().is_none() && !event.fires() => {
                self.grant(SetupRequest::Leave, cx)
            }
            _ => return None,
        })
    }

    pub(super) fn hand_menu_to(&mut self, user: Option<Device>, cx: &mut Context) -> Next {
        cx.viewer.sound.cue(Cue::Move);
        (self.menu_user, self.menu_idle) = (user, 0);
        self.phone_code = None;
        self.setup = SetupMenu::default();
        cx.party.release_all_at(cx.viewer.terminal);
        Next::Stay
    }

    pub(super) fn draw_hints(&self, area: Rect, frame: &mut Frame, cx: &Context) {
        let device = self.menu_user.unwrap_or(cx.viewer.last_device);
        let keys = MenuKeys::on(device, cx);
        let is_free = |key: char| !cx.party.settings.keyboard.is_bound(key.into());
        let scheme = cx.viewer.keyboard.mode().scheme().filter(|_| is_free(SCHEME_KEY));
        let try_other = scheme.map(|scheme| format!("try {}", scheme.other()));
        let seated = cx.party.seats.seat_of(device).map(|seat| &cx.party.seats[seat]);
        let (hold_leap, twice) =
            (format!("Hold {}", PlayKeys::of(device, cx).leap), format!("{} twice", keys.pause));
        let reopen = seated.filter(|config| config.picker.is_none()).map(|_| (hold_leap.as_str(), "profile"));
        let is_naming = cx.party.picker(device).is_some_and(|picker| picker.naming.is_some());
        let mut hints = match (self.menu_user, device) {
            _ if cx.party.typist(cx.viewer.terminal).is_some() => {
                vec![("Type", "a name"), ("Enter", "save"), ("Esc", "cancel")]
            }
            (Some(_), _) => {
                vec![
                    (keys.up_down, "move"),
                    (keys.left_right, "change"),
                    (keys.confirm, "choose"),
                    (keys.back, "done"),
                ]
            }
            (None, Device::Keys(..)) => {
                let mut hints = match is_free(START_KEY) && cx.party.seats.devices().next().is_some() {
                    true => vec![("B", "start"), (menu_key(cx), "set up")],
                    false => vec![(menu_key(cx), "set up and start")],
                };
                hints.extend(reopen);
                hints.extend(try_other.as_deref().map(|text| ("K", text)));
                hints.extend([("P", "phones"), ("O", "guests")].into_iter().filter(|_| cx.viewer.is_host()));
                hints.extend((!tab_is_taken(cx)).then_some(("Esc", "back")));
                hints
            }
            (None, _) if is_naming => {
                vec![(keys.up_down, "letter"), ("→", "add"), ("←", "erase"), (keys.confirm, "save")]
            }
            (None, _) if cx.party.seats.devices().next().is_none() => vec![(keys.pause, "set up")],
            (None, _) => [(keys.pause, "set up"), (&twice, "play")].into_iter().chain(reopen).collect(),
        };
        // The menu has these too.
        for shortcut in [("O", "guests"), ("P", "phones")] {
            if widgets::hints(hints.iter().copied()).width() > area.width.into() {
                hints.retain(|&hint| hint != shortcut);
            }
        }
        widgets::footer(hints, area, frame);
    }
}

/// Enter and the arrow keys also work a menu for the lone player on WASD.
pub fn is_same_user(user: Device, device: Device) -> bool {
    user == device || matches!((user, device), (Device::Keys(_, KeySet::Wasd), Device::Keys(..)))
}

/// The half of this viewer's keyboard that Tab and Esc speak for.
fn keyboard(cx: &Context) -> Device {
    cx.viewer.keys(cx.party.seats.lone_keyboard(cx.viewer.terminal).unwrap_or(KeySet::Arrows))
}

/// Esc opens the menu for those who play with Tab.
fn tab_is_taken(cx: &Context) -> bool {
    cx.party.settings.keyboard.is_bound(Key::Tab)
}

pub fn menu_key(cx: &Context) -> &'static str {
    if tab_is_taken(cx) { "Esc" } else { "Tab" }
}
