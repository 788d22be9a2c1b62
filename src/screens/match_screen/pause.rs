//! The pause menu, which also waits for an unplugged pad.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::Entry;
use super::session::LiveMatch;
use crate::devices::{Device, DeviceEvent, MenuAction};
use crate::screens::help::Help;
use crate::screens::labels::MenuKeys;
use crate::screens::menu::{Item, Menu, Pick};
use crate::screens::options::Options;
use crate::screens::{Next, Shell, widgets};
use crate::sound::Cue;
use crate::view::{Frame, seat_colour, ui};

/// The others are still fighting for this long, and their presses are not meant for the menu.
const REACTION_TICKS: u32 = 45;

pub enum Verdict {
    /// Still paused.
    Show(Next),
    Resume,
    Restart,
}

#[derive(Clone, Copy)]
enum Choice {
    Resume,
    Help,
    Options,
    Phones,
    Restart,
    Leave,
}

pub struct Pause {
    menu: Menu,
    showing_code: bool,
    /// With none, the game paused by itself, or either of two keyboard players did.
    opener: Option<Device>,
    opened_at: u32,
}

impl Pause {
    pub fn new(opener: Option<Device>, shell: &Shell) -> Self {
        shell.sound.cue(Cue::Back);
        Self { menu: Menu::default(), showing_code: false, opener, opened_at: shell.ticks }
    }

    pub fn event(&mut self, event: &DeviceEvent, session: &mut LiveMatch, shell: &mut Shell) -> Verdict {
        let Some((device, action)) = event.menu() else { return Verdict::Show(Next::Stay) };
        let is_meant = self.opener == Some(device)
            || shell.party.seat_of(device).is_none()
            || action == MenuAction::Escape
            || shell.ticks.wrapping_sub(self.opened_at) >= REACTION_TICKS;
        if !is_meant {
            return Verdict::Show(Next::Stay);
        }
        if let Some(code) = session.phone_code.as_mut().filter(|_| self.showing_code) {
            match action {
                MenuAction::Move(way) => code.turn(way.delta().0 as isize, shell),
                _ => self.showing_code = false,
            }
            return Verdict::Show(Next::Stay);
        }
        let choices = choices(session);
        let unplugged = session.unplugged(shell);
        let choice = match self.menu.event(event, choices.len(), shell) {
            Some(Pick::Choose) if action != MenuAction::Start => choices[self.menu.cursor],
            Some(Pick::Choose | Pick::Back) if unplugged.is_none() => Choice::Resume,
            _ => return Verdict::Show(Next::Stay),
        };
        Verdict::Show(match choice {
            Choice::Resume => {
                unplugged.into_iter().for_each(|seat| session.stand_in(seat));
                return Verdict::Resume;
            }
            Choice::Restart => return Verdict::Restart,
            Choice::Help => Next::open(Help::default()),
            Choice::Options => Next::open(Options::new()),
            Choice::Leave => Next::Close,
            Choice::Phones => {
                self.showing_code = true;
                Next::Consumed
            }
        })
    }

    pub fn draw(&self, session: &LiveMatch, area: Rect, frame: &mut Frame, shell: &Shell) {
        if let Some(code) = session.phone_code.as_ref().filter(|_| self.showing_code) {
            return code.draw(true, area, frame, shell);
        }
        let unplugged = session.unplugged(shell);
        let mut reason = vec![Line::default()];
        if let Some(seat) = unplugged {
            let lost =
                format!("Seat {}, {}, is unplugged.", seat + 1, session.scene().info.members[seat].name);
            reason.push(Line::from(lost).fg(seat_colour(seat)).bold());
            reason.extend([
                Line::from("Press a button on a free pad to take it.").fg(ui::TEXT),
                Line::default(),
            ]);
        }
        let label = |choice| match choice {
            Choice::Resume if unplugged.is_some() => "Let a bot stand in",
            Choice::Resume => "Resume",
            Choice::Help => "How to play",
            Choice::Options => "Options",
            Choice::Phones => "Phone code",
            Choice::Restart => "Restart the match",
            Choice::Leave if session.entry == Entry::Lobby => "Back to the lobby",
            Choice::Leave => "Quit",
        };
        let items: Vec<Item> = choices(session).into_iter().map(label).map(Item::new).collect();
        let (top, rows) = (reason.len() as u16, items.len() as u16);
        let inside =
            widgets::panel("Paused", if unplugged.is_some() { 42 } else { 28 }, top + rows + 1, area, frame);
        Text::from(reason).centered().render(inside, frame);
        self.menu.draw(&items, Rect { y: inside.y + top, height: rows, ..inside }, frame);
        let keys = MenuKeys::of(shell);
        let resume = unplugged.is_none().then_some((keys.pause, "resume"));
        widgets::footer(
            [(keys.up_down, "move"), (keys.confirm, "choose")].into_iter().chain(resume),
            area,
            frame,
        );
    }
}

fn choices(session: &LiveMatch) -> Vec<Choice> {
    let phones = session.phone_code.is_some().then_some(Choice::Phones);
    [Choice::Resume, Choice::Help, Choice::Options]
        .into_iter()
        .chain(phones)
        .chain([Choice::Restart, Choice::Leave])
        .collect()
}
