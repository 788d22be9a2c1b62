//! The pause menu. It also waits for an unplugged pad, and lets players come and go.

use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use crate::devices::keyboard::KeySet;
use crate::devices::phones::PhonePrompt;
use crate::devices::{Device, DeviceEvent, MenuAction};
use crate::party::{LiveMatch, StartedFrom};
use crate::screens::guest_options::GuestOptions;
use crate::screens::guests::GuestsScreen;
use crate::screens::help::Help;
use crate::screens::labels::{MenuKeys, device_label};
use crate::screens::menu::{ItemSize, Menu, MenuItem, Pick};
use crate::screens::options::Options;
use crate::screens::phone_code::PhoneCode;
use crate::screens::{Context, Next, SizeClass, widgets};
use crate::view::{Frame, seat_colour, ui};

/// The others are still fighting for this long, and their presses are not meant for the menu.
const REACTION_TICKS: u32 = 45;

#[derive(Clone, Copy, PartialEq, Eq)]
enum PauseChoice {
    Resume,
    Help,
    Options,
    Phones,
    Guests,
    OwnTerminal,
    Seat,
    Restart,
    End,
    /// To the first page.
    Back,
    Join(Device),
    StepAway(Device),
    Leave(Device),
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum PausePage {
    #[default]
    First,
    Code,
    /// Coming and going, for this device.
    Seat(Device),
    /// Asks this device whether it means it.
    Confirm(Device, PauseChoice),
}

/// The pause is the party's, and each viewer has a menu of its own over it.
#[derive(Default)]
pub struct PauseMenu {
    menu: Menu,
    page: PausePage,
}

impl PauseMenu {
    /// `None` if the press may still be held for when play resumes.
    pub fn event(
        &mut self,
        event: &DeviceEvent,
        code: Option<&mut PhoneCode>,
        cx: &mut Context,
    ) -> Option<Next> {
        let ((device, action), pause) = (event.menu()?, cx.party.live_match()?.pause?);
        let is_meant = pause.opener == Some(device)
            || cx.party.seats.seat_of(device).is_none()
            || action == MenuAction::Escape
            || pause.age >= REACTION_TICKS;
        if !is_meant {
            return None;
        }
        let choices = self.choices(code.is_some(), cx);
        if let Some(code) = code.filter(|_| self.page == PausePage::Code) {
            match action {
                MenuAction::Move(way) => code.turn(way.delta().0 as isize, cx),
                _ => self.page = PausePage::First,
            }
            return None;
        }
        // Anyone can close another's page, but nobody can answer for them.
        if self.is_anothers(device) && matches!(action, MenuAction::Move(_) | MenuAction::Confirm) {
            return None;
        }
        let choice = match self.menu.event(event, choices.len(), cx)? {
            Pick::Choose if action != MenuAction::Start => choices[self.menu.cursor],
            Pick::Choose | Pick::Back if self.page != PausePage::First => PauseChoice::Back,
            Pick::Choose | Pick::Back if cx.party.awaited_seat().is_none() => PauseChoice::Resume,
            _ => return None,
        };
        Some(self.choose(choice, device, cx))
    }

    /// For the pages after the first.
    pub fn phone_prompt(&self, phone: Device, cx: &Context) -> Option<PhonePrompt> {
        let (title, reason) = self.heading(cx.party.live_match()?, cx);
        let prompt = match self.page {
            PausePage::First => return None,
            PausePage::Code => {
                PhonePrompt::new("Phones", "Others can scan the code now.").buttons("Done", "Back")
            }
            _ if self.is_anothers(phone) => {
                PhonePrompt::new("Paused", "Another player is choosing.").buttons("", "Back")
            }
            _ => PhonePrompt::new(title, format!("{} Choose with the stick.", reason[0])),
        };
        Some(prompt)
    }

    fn is_anothers(&self, device: Device) -> bool {
        let (PausePage::Seat(owner) | PausePage::Confirm(owner, _)) = self.page else { return false };
        owner != device && !matches!((owner, device), (Device::Keys(..), Device::Keys(..)))
    }

    fn choose(&mut self, choice: PauseChoice, by: Device, cx: &mut Context) -> Next {
        let turn_to = |page| Self { menu: Menu::default(), page };
        let is_first = self.page == PausePage::First;
        let is_retry = choice == PauseChoice::Restart && cx.party.attempt().is_some();
        match choice {
            PauseChoice::Resume => cx.party.resume(),
            PauseChoice::Help => return Next::open(Help::default()),
            PauseChoice::Options => return Next::open(Options::new()),
            PauseChoice::Guests => return Next::open(GuestsScreen::default()),
            PauseChoice::OwnTerminal => return Next::open(GuestOptions::default()),
            PauseChoice::Phones => self.page = PausePage::Code,
            PauseChoice::Seat => *self = turn_to(PausePage::Seat(by)),
            PauseChoice::Back => *self = turn_to(PausePage::First),
            // A mission is short, and its retry is instant.
            PauseChoice::Restart | PauseChoice::End if is_first && !is_retry => {
                *self = turn_to(PausePage::Confirm(by, choice))
            }
            PauseChoice::Restart => {
                cx.party.restart_match();
                cx.party.resume();
            }
            PauseChoice::End if cx.viewer.is_host() => cx.party.end_match(),
            PauseChoice::End => {
                cx.party.remove_guest(cx.viewer.terminal);
                // Nobody else may have known why it was paused.
                if cx.party.awaited_seat().is_none() {
                    cx.party.resume();
                }
                return Next::Quit;
            }
            PauseChoice::Join(device) | PauseChoice::StepAway(device) | PauseChoice::Leave(device) => {
                match choice {
                    PauseChoice::Join(_) => _ = cx.party.admit(device),
                    PauseChoice::StepAway(_) => cx.party.step_away(device),
                    _ => cx.party.leave(device),
                }
                *self = turn_to(PausePage::First);
                // Whoever has gone can no longer resume it.
                if !matches!(choice, PauseChoice::Join(_)) && cx.party.awaited_seat().is_none() {
                    cx.party.resume();
                }
            }
        }
        Next::Stay
    }

    fn choices(&self, has_phones: bool, cx: &Context) -> Vec<PauseChoice> {
        use PauseChoice::*;
        match self.page {
            PausePage::Confirm(_, choice) => vec![Back, choice],
            PausePage::Seat(owner) => {
                let devices = match owner {
                    Device::Keys(..) => KeySet::ALL.map(|set| cx.viewer.keys(set)).to_vec(),
                    _ => vec![owner],
                };
                let choices = devices.into_iter().flat_map(|device| match cx.party.seats.seat_of(device) {
                    Some(_) => vec![StepAway(device), Leave(device)],
                    None => Vec::from_iter(cx.party.seat_for(device).map(|_| Join(device))),
                });
                [Back].into_iter().chain(choices).collect()
            }
            _ if !cx.viewer.is_host() => vec![Resume, Help, OwnTerminal, Seat, End],
            _ => [Resume, Help, Options]
                .into_iter()
                .chain(has_phones.then_some(Phones))
                .chain(cx.party.guests.sign.is_some().then_some(Guests))
                .chain([Seat, Restart, End])
                .collect(),
        }
    }

    /// The page's title, and any lines above its choices.
    fn heading(&self, live: &LiveMatch, cx: &Context) -> (&'static str, Vec<Line<'static>>) {
        let plain = |text: &'static str| vec![Line::from(text).fg(ui::TEXT)];
        match (self.page, cx.party.awaited_seat()) {
            (PausePage::Seat(_), _) => ("Join or leave", plain("A bot plays any seat that is left.")),
            (PausePage::Confirm(_, PauseChoice::End), _) if !cx.viewer.is_host() => {
                ("Are you sure?", plain("A bot takes your seat, and the others play on."))
            }
            (PausePage::Confirm(..), _) => {
                ("Are you sure?", plain("This throws the match away, for everyone."))
            }
            (_, Some(seat)) => {
                let lost = format!("Seat {}, {}, is unplugged.", seat + 1, cx.party.name(seat));
                let lost = Line::from(lost).fg(seat_colour(live.scene(), seat)).bold();
                ("Paused", [vec![lost], plain("Press a button on a free pad to take it.")].concat())
            }
            _ => ("Paused", Vec::new()),
        }
    }

    pub fn draw(
        &self,
        live: &LiveMatch,
        code: Option<&PhoneCode>,
        area: Rect,
        frame: &mut Frame,
        cx: &Context,
    ) {
        if let Some(code) = code.filter(|_| self.page == PausePage::Code) {
            return code.draw(true, area, frame, cx);
        }
        let (class, (title, reason)) = (SizeClass::of(area), self.heading(live, cx));
        let items: Vec<_> = self
            .choices(code.is_some(), cx)
            .into_iter()
            .map(|choice| MenuItem::new(self.label(choice, live, cx)))
            .collect();
        let top = if reason.is_empty() { 0 } else { reason.len() as u16 + 1 };
        let (look, most) = (cx.viewer.look, widgets::page_rows(area) - top);
        let size = ItemSize::on(area, look, items.len(), most);
        let (rows, margin) = (size.rows(items.len(), most), u16::from(size != ItemSize::Spaced));
        let longest = items.iter().map(|item| item.label.chars().count()).max().unwrap_or(0);
        let width =
            size.columns(longest).max(if reason.is_empty() { class.pick([28, 34, 40, 48]) } else { 48 });
        let room = Size::new(width, top + rows + 2 * margin);
        // Large ASCII letters are lost among the walls of a deck.
        let words = if look.is_ascii() { "" } else { title };
        let inside = widgets::headed_panel(words, title, room, area, frame, look);
        Text::from(reason).centered().render(Rect { y: inside.y + 1, height: top, ..inside }, frame);
        let list = Rect { y: inside.y + top + margin, height: rows, ..inside };
        self.menu.draw_sized(&items, size, list, frame, look);
        let (keys, has_back) = match self.page {
            PausePage::Seat(owner) | PausePage::Confirm(owner, _) => (MenuKeys::on(owner, cx), true),
            _ => (MenuKeys::of(cx), false),
        };
        let resume = cx.party.awaited_seat().is_none().then_some((keys.pause, "resume"));
        let out = if has_back { Some((keys.back, "back")) } else { resume };
        widgets::footer(
            [(keys.up_down, "move"), (keys.confirm, "choose")].into_iter().chain(out),
            area,
            frame,
        );
    }

    fn label(&self, choice: PauseChoice, live: &LiveMatch, cx: &Context) -> String {
        let name =
            |device| cx.party.seats.seat_of(device).map(|seat| cx.party.name(seat)).unwrap_or_default();
        let label = match choice {
            PauseChoice::Resume if cx.party.awaited_seat().is_some() => "Let a bot stand in",
            PauseChoice::Resume => "Resume",
            PauseChoice::Help => "How to play",
            PauseChoice::Options => "Options",
            PauseChoice::Phones => "Phone code",
            PauseChoice::Guests => "Guests",
            PauseChoice::OwnTerminal => "Your terminal",
            PauseChoice::Seat => "Join or leave",
            PauseChoice::Restart if cx.party.attempt().is_some() => "Retry the mission",
            PauseChoice::Restart => "Restart the match",
            PauseChoice::End if !cx.viewer.is_host() => "Leave the game",
            PauseChoice::End if cx.party.is_map_open() => "Back to the map",
            PauseChoice::End if live.entry == StartedFrom::Lobby => "Back to the lobby",
            PauseChoice::End => "Quit",
            PauseChoice::Back if matches!(self.page, PausePage::Confirm(..)) => "No, keep playing",
            PauseChoice::Back => "Back",
            PauseChoice::Join(device) => return format!("Join with {}", device_label(device)),
            PauseChoice::StepAway(device) => return format!("{}: let a bot play for now", name(device)),
            PauseChoice::Leave(device) => return format!("{}: leave the match", name(device)),
        };
        label.to_owned()
    }
}
