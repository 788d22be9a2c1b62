//! The lobby: press fire to join, try the controls, and set the match up.

mod cards;
mod fight_rules;
mod headline;
mod mutators;
mod nameplate;
mod page;
mod picker_card;
mod presses;
mod seat_list;
mod setup;
mod teams;
mod tonight;

use ratatui::layout::Rect;

use super::arenas::ArenaPicture;
use super::phone_code::PhoneCode;
use super::{Context, Next, Screen};
use crate::devices::phones::PhonePrompt;
use crate::devices::{Device, DeviceEvent};
use crate::party::StartedFrom;
use crate::view::{Frame, Renderer};
use presses::{MENU_PATIENCE, menu_key};
use setup::{SetupMenu, SetupRequest};

pub struct Lobby {
    /// For the party's warm-up.
    renderer: Renderer,
    arena_picture: ArenaPicture,
    setup: SetupMenu,
    /// Who is working the setup menu. Everyone else can still join, walk and shoot.
    menu_user: Option<Device>,
    /// Ticks since they last pressed anything.
    menu_idle: u32,
    /// A panel hides the cards.
    is_covered: bool,
    phone_code: Option<PhoneCode>,
}

impl Lobby {
    pub fn new(cx: &Context) -> Self {
        Self {
            renderer: Renderer::new(cx.viewer.look),
            arena_picture: ArenaPicture::default(),
            setup: SetupMenu::default(),
            menu_user: None,
            menu_idle: 0,
            is_covered: false,
            phone_code: PhoneCode::new(cx),
        }
    }

    fn grant(&mut self, request: SetupRequest, cx: &mut Context) -> Next {
        match request {
            SetupRequest::Start if cx.party.waits_for_host() => {}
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
                self.is_covered = true;
                return Next::Open(screen);
            }
            SetupRequest::CloseMenu => return self.hand_menu_to(None, cx),
            SetupRequest::Leave if cx.viewer.is_host() => cx.party.close_lobby(),
            SetupRequest::Leave => return Next::Quit,
        }
        Next::Stay
    }
}

/// Whether a pad or phone can no longer work a menu.
fn is_gone(device: Device, cx: &Context) -> bool {
    cx.party.devices.is_unplugged(device) || cx.party.seats.is_unseated_phone(device)
}

impl Screen for Lobby {
    fn event(&mut self, event: &DeviceEvent, cx: &mut Context) -> Next {
        self.hear(event, cx)
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        self.menu_idle = self.menu_idle.saturating_add(1);
        if self.menu_user.is_some_and(|user| is_gone(user, cx)) {
            self.hand_menu_to(None, cx);
        }
        if let Some(scene) = cx.party.scene() {
            self.renderer.observe(scene);
        }
        Next::Stay
    }

    fn draw(&mut self, area: Rect, frame: &mut Frame, cx: &Context) {
        self.draw_page(area, frame, cx);
    }

    fn uncover(&mut self, cx: &mut Context) {
        self.is_covered = false;
        cx.party.refresh_lobby();
    }

    fn keeps(&self, device: Device, cx: &Context) -> bool {
        self.menu_user.is_some_and(|user| !is_gone(user, cx)) && !self.has_menu(device)
    }

    fn phone_prompt(&self, phone: Device, cx: &Context) -> Option<PhonePrompt> {
        let seat = cx.party.seats.seat_of(phone)?;
        let play = |advice: &str| PhonePrompt::new("Lobby", advice).playing();
        let prompt = match (cx.party.picker(phone), self.menu_user) {
            _ if self.has_menu(phone) && self.phone_code.is_some() => {
                PhonePrompt::new("Phones", "Others can scan the code now.").buttons("Done", "Back")
            }
            _ if self.has_menu(phone) => {
                PhonePrompt::new("Set up", self.setup.help(cx)).buttons("OK", "Done").pause("OK")
            }
            (Some(picker), _) => picker_card::phone_prompt(picker, seat, cx.party),
            (None, Some(user)) => {
                let name =
                    cx.party.seats.seat_of(user).map_or("The host".to_owned(), |seat| cx.party.name(seat));
                play(&format!("{name} has the menu. Try your marine."))
            }
            (None, None) => play("Try your marine. Hold Leap to change your profile.").pause("Set up"),
        };
        Some(match self.menu_user {
            _ if self.has_menu(phone) => prompt,
            _ if self.phone_code.is_some() => {
                PhonePrompt { leap: "Back".to_owned(), ..prompt.pause("Close") }
            }
            Some(_) if self.menu_idle < MENU_PATIENCE => prompt.pause(""),
            _ => prompt.pause("Set up"),
        })
    }

    fn is_menu(&self) -> bool {
        self.menu_user.is_some()
    }
}
