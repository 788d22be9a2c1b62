//! The lobby: press fire to join, try the controls, and set the match up.

mod cards;
mod fight_rules;
mod headline;
mod mutators;
mod page;
mod seat_list;
mod setup;
mod teams;
mod tonight;

use ratatui::layout::Rect;

use super::arenas::ArenaPicture;
use super::labels::MenuKeys;
use super::phone_code::PhoneCode;
use super::{Context, Next, Screen, widgets};
use crate::devices::keyboard::{Key, KeySet};
use crate::devices::{Device, DeviceEvent, KeyPress, MenuAction};
use crate::party::StartedFrom;
use crate::sound::Cue;
use crate::view::{Frame, Renderer};
use setup::{SetupMenu, SetupRequest};

/// Switches between `steer` and `step`.
const SCHEME_KEY: char = 'k';

pub struct Lobby {
    /// For the party's warm-up.
    renderer: Renderer,
    arena_picture: ArenaPicture,
    setup: SetupMenu,
    /// Who is working the setup menu. Everyone else can still join, walk and shoot.
    menu_user: Option<Device>,
    phone_code: Option<PhoneCode>,
}

impl Lobby {
    pub fn new(cx: &Context) -> Self {
        Self {
            renderer: Renderer::new(cx.viewer.look),
            arena_picture: ArenaPicture::default(),
            setup: SetupMenu::default(),
            menu_user: None,
            phone_code: PhoneCode::new(cx),
        }
    }

    /// `None` if the key is no shortcut.
    fn shortcut(&mut self, KeyPress { key, bound, .. }: KeyPress, cx: &mut Context) -> Option<Next> {
        let is_uncovered = self.menu_user.is_none() && self.phone_code.is_none();
        Some(match key {
            Key::Enter if is_uncovered && cx.party.seats.seat_of(arrows(cx)).is_some() => {
                self.grant(SetupRequest::Start, cx)
            }
            _ if bound => return None,
            Key::Tab => self.hand_menu_to(self.menu_user.is_none().then_some(arrows(cx)), cx),
            _ if key.is('p') && self.phone_code.take().is_some() => Next::Stay,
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
        if let Some(code) = &mut self.phone_code {
            // The others are joining and trying their buttons, which should leave the code alone.
            let is_shown_by = is_same_user(self.menu_user.unwrap_or(arrows(cx)), device);
            let is_phone = matches!(device, Device::Phone(_));
            let is_joining = cx.party.seats.seat_of(device).is_none() && self.menu_user.is_none();
            match action {
                MenuAction::Move(way) if is_shown_by => code.turn(way.delta().0 as isize, cx),
                MenuAction::Confirm if is_joining && !is_phone => self.phone_code = None,
                MenuAction::Move(_) | MenuAction::Confirm if !is_shown_by => {}
                MenuAction::Back if is_phone && !is_shown_by => {}
                _ => return Some(self.hand_menu_to(None, cx)),
            }
            return None;
        }
        Some(match (self.menu_user, action) {
            (Some(user), _) if is_same_user(user, device) => {
                let request = self.setup.event(event, cx)?;
                self.grant(request, cx)
            }
            (_, MenuAction::Start) => self.hand_menu_to(Some(device), cx),
            (Some(_), MenuAction::Escape) => self.hand_menu_to(None, cx),
            (None, MenuAction::Escape) if tab_is_taken(cx) => self.hand_menu_to(Some(arrows(cx)), cx),
            (None, MenuAction::Escape) => self.grant(SetupRequest::Leave, cx),
            // On a Nintendo pad, the button that goes back is fire, which joins.
            (None, MenuAction::Back) if cx.party.seats.devices().next().is_none() && !event.fires() => {
                self.grant(SetupRequest::Leave, cx)
            }
            _ => return None,
        })
    }

    fn hand_menu_to(&mut self, user: Option<Device>, cx: &mut Context) -> Next {
        cx.viewer.sound.cue(Cue::Move);
        self.menu_user = user;
        self.phone_code = None;
        self.setup = SetupMenu::default();
        cx.party.release_all_at(cx.viewer.terminal);
        Next::Stay
    }

    fn grant(&mut self, request: SetupRequest, cx: &mut Context) -> Next {
        match request {
            SetupRequest::Start => match cx.party.why_not_ready() {
                Some(reason) => cx.viewer.announce(reason),
                None => {
                    self.menu_user = None;
                    cx.party.start_match(StartedFrom::Lobby);
                }
            },
            SetupRequest::ShowPhones => {
                if cx.party.devices.phones.is_none()
                    && let Err(error) = cx.party.start_phones(None)
                {
                    cx.viewer.announce(format!("{error:#}"));
                }
                self.phone_code = PhoneCode::new(cx);
            }
            SetupRequest::Open(screen) => {
                // The warm-up goes on underneath, where it will hear no releases from here.
                cx.party.release_all_at(cx.viewer.terminal);
                return Next::Open(screen);
            }
            SetupRequest::CloseMenu => return self.hand_menu_to(None, cx),
            SetupRequest::Leave if cx.viewer.is_host() => cx.party.close_lobby(),
            SetupRequest::Leave => return Next::Quit,
        }
        Next::Stay
    }

    fn draw_hints(&self, area: Rect, frame: &mut Frame, cx: &Context) {
        let keys = MenuKeys::of(cx);
        let is_free = !cx.party.settings.keyboard.is_bound(SCHEME_KEY.into());
        let scheme = cx.viewer.keyboard.mode().scheme().filter(|_| is_free);
        let try_other = scheme.map(|scheme| format!("try {}", scheme.other()));
        let hints = match (self.menu_user, cx.viewer.last_device) {
            (Some(_), _) => {
                vec![
                    (keys.up_down, "move"),
                    (keys.left_right, "change"),
                    (keys.confirm, "choose"),
                    (keys.back, "done"),
                ]
            }
            (None, Device::Keys(..)) => {
                let mut hints = match cx.party.seats.seat_of(arrows(cx)) {
                    Some(_) => vec![("Enter", "start"), (menu_key(cx), "set up")],
                    None => vec![(menu_key(cx), "set up and start")],
                };
                hints.extend(try_other.as_deref().map(|text| ("K", text)));
                hints.extend(cx.viewer.is_host().then_some(("P", "phones")));
                hints.extend((!tab_is_taken(cx)).then_some(("Esc", "back")));
                hints
            }
            (None, _) => vec![(keys.pause, "set up, and again to start")],
        };
        widgets::footer(hints, area, frame);
    }
}

fn arrows(cx: &Context) -> Device {
    cx.viewer.keys(KeySet::Arrows)
}

/// Either half of the keyboard works a menu that the keyboard opened.
fn is_same_user(user: Device, device: Device) -> bool {
    user == device || matches!((user, device), (Device::Keys(..), Device::Keys(..)))
}

/// Esc opens the menu for those who play with Tab.
fn tab_is_taken(cx: &Context) -> bool {
    cx.party.settings.keyboard.is_bound(Key::Tab)
}

fn menu_key(cx: &Context) -> &'static str {
    if tab_is_taken(cx) { "Esc" } else { "Tab" }
}

impl Screen for Lobby {
    fn event(&mut self, event: &DeviceEvent, cx: &mut Context) -> Next {
        if self.menu_user.is_some_and(|user| *event == DeviceEvent::Disconnected(user)) {
            return self.hand_menu_to(None, cx);
        }
        let shortcut = event.key().and_then(|press| self.shortcut(press, cx));
        if let Some(next) = shortcut.or_else(|| self.menu(event, cx)) {
            return next;
        }
        if let Some((device, input)) = event.input()
            && !self.menu_user.is_some_and(|user| is_same_user(user, device))
            && !event.press().is_some_and(|press| cx.party.offer_seat(press))
        {
            cx.party.play(device, input);
        }
        Next::Stay
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        if let Some(scene) = cx.party.scene() {
            self.renderer.observe(scene);
        }
        Next::Stay
    }

    fn draw(&mut self, area: Rect, frame: &mut Frame, cx: &Context) {
        self.draw_page(area, frame, cx);
    }

    fn uncover(&mut self, cx: &mut Context) {
        cx.party.refresh_lobby();
        // A phone that has given up its seat can no longer work a menu.
        self.menu_user.take_if(|user| cx.party.seats.is_unseated_phone(*user));
    }

    fn is_menu(&self) -> bool {
        self.menu_user.is_some()
    }
}
