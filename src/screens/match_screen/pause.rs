//! The pause menu, which also waits for an unplugged pad.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use crate::devices::{DeviceEvent, MenuAction};
use crate::party::{LiveMatch, StartedFrom};
use crate::screens::help::Help;
use crate::screens::labels::MenuKeys;
use crate::screens::menu::{Menu, MenuItem, Pick};
use crate::screens::options::Options;
use crate::screens::phone_code::PhoneCode;
use crate::screens::{Context, Next, widgets};
use crate::view::{Frame, seat_colour, ui};

/// The others are still fighting for this long, and their presses are not meant for the menu.
const REACTION_TICKS: u32 = 45;

#[derive(Clone, Copy)]
enum PauseChoice {
    Resume,
    Help,
    Options,
    Phones,
    Restart,
    Leave,
}

/// The pause is the party's, and each viewer has a menu of its own over it.
#[derive(Default)]
pub struct PauseMenu {
    menu: Menu,
    showing_code: bool,
}

impl PauseMenu {
    /// `None` if the press may still be held for when play resumes, or ask for a seat.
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
        let choices = choices(code.is_some(), cx);
        if let Some(code) = code.filter(|_| self.showing_code) {
            match action {
                MenuAction::Move(way) => code.turn(way.delta().0 as isize, cx),
                _ => self.showing_code = false,
            }
            return None;
        }
        let choice = match self.menu.event(event, choices.len(), cx)? {
            Pick::Choose if action != MenuAction::Start => choices[self.menu.cursor],
            Pick::Choose | Pick::Back if cx.party.awaited_seat().is_none() => PauseChoice::Resume,
            _ => return None,
        };
        match choice {
            PauseChoice::Resume => cx.party.resume(),
            PauseChoice::Restart => {
                cx.party.restart_match();
                cx.party.resume();
            }
            PauseChoice::Help => return Some(Next::open(Help::default())),
            PauseChoice::Options => return Some(Next::open(Options::new())),
            PauseChoice::Phones => self.showing_code = true,
            PauseChoice::Leave if cx.viewer.is_host() => cx.party.end_match(),
            PauseChoice::Leave => return Some(Next::Quit),
        }
        Some(Next::Stay)
    }

    pub fn draw(
        &self,
        live: &LiveMatch,
        code: Option<&PhoneCode>,
        area: Rect,
        frame: &mut Frame,
        cx: &Context,
    ) {
        if let Some(code) = code.filter(|_| self.showing_code) {
            return code.draw(true, area, frame, cx);
        }
        let unplugged = cx.party.awaited_seat();
        let mut reason = vec![Line::default()];
        if let Some(seat) = unplugged {
            let lost = format!("Seat {}, {}, is unplugged.", seat + 1, live.scene().info.members[seat].name);
            reason.push(Line::from(lost).fg(seat_colour(live.scene(), seat)).bold());
            reason.extend([
                Line::from("Press a button on a free pad to take it.").fg(ui::TEXT),
                Line::default(),
            ]);
        }
        let label = |choice| match choice {
            PauseChoice::Resume if unplugged.is_some() => "Let a bot stand in",
            PauseChoice::Resume => "Resume",
            PauseChoice::Help => "How to play",
            PauseChoice::Options => "Options",
            PauseChoice::Phones => "Phone code",
            PauseChoice::Restart => "Restart the match",
            PauseChoice::Leave if !cx.viewer.is_host() => "Leave the game",
            PauseChoice::Leave if live.entry == StartedFrom::Lobby => "Back to the lobby",
            PauseChoice::Leave => "Quit",
        };
        let items: Vec<MenuItem> =
            choices(code.is_some(), cx).into_iter().map(label).map(MenuItem::new).collect();
        let (top, rows) = (reason.len() as u16, items.len() as u16);
        let inside =
            widgets::panel("Paused", if unplugged.is_some() { 42 } else { 28 }, top + rows + 1, area, frame);
        Text::from(reason).centered().render(inside, frame);
        self.menu.draw(&items, Rect { y: inside.y + top, height: rows, ..inside }, frame);
        let keys = MenuKeys::of(cx);
        let resume = unplugged.is_none().then_some((keys.pause, "resume"));
        widgets::footer(
            [(keys.up_down, "move"), (keys.confirm, "choose")].into_iter().chain(resume),
            area,
            frame,
        );
    }
}

fn choices(has_phones: bool, cx: &Context) -> Vec<PauseChoice> {
    if !cx.viewer.is_host() {
        return vec![PauseChoice::Resume, PauseChoice::Help, PauseChoice::Leave];
    }
    let phones = has_phones.then_some(PauseChoice::Phones);
    [PauseChoice::Resume, PauseChoice::Help, PauseChoice::Options]
        .into_iter()
        .chain(phones)
        .chain([PauseChoice::Restart, PauseChoice::Leave])
        .collect()
}
