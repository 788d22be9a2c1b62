//! Choosing teams. Everyone moves their own marine at once, and can also pick a bot to move.

use std::collections::BTreeMap;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use strum::VariantArray;

use super::nameplate;
use super::presses::is_same_user;
use crate::devices::phones::PhonePrompt;
use crate::devices::{Device, DeviceEvent, MenuAction};
use crate::scene::{Seat, Team};
use crate::screens::labels::MenuKeys;
use crate::screens::menu::turned;
use crate::screens::{Context, Next, Screen, SizeClass, widgets};
use crate::sound::Cue;
use crate::view::{Frame, Lettering, team_colour, team_tag, ui};

pub struct TeamChoice {
    /// Only whoever opened it closes it, since the others may still be trying their buttons.
    opener: Device,
    /// The seat that a device moves, where that is not its own.
    cursors: BTreeMap<Device, Seat>,
}

/// What the lobby's menu shows: the size of each team.
pub fn summary(cx: &Context) -> String {
    let teams = cx.party.setup.teams(&cx.party.seats);
    let sizes = Team::VARIANTS.iter().map(|team| teams.iter().filter(|&other| other == team).count());
    match sizes.filter(|&size| size > 0).map(|size| size.to_string()).collect::<Vec<_>>()[..] {
        [] => "off".to_owned(),
        [_] => "only one".to_owned(),
        ref sizes => sizes.join(" v "),
    }
}

/// Steps through no teams and two, three and four, as far as the table has seats for them.
pub fn adjust(by: isize, cx: &mut Context) {
    let counts: Vec<_> =
        [0, 2, 3, 4].into_iter().filter(|&count| count <= cx.party.seats.len().max(2)).collect();
    let now = cx.party.setup.teams.iter().max().map_or(0, |team| team.number().max(2));
    let place = counts.iter().position(|&count| count == now).unwrap_or(counts.len() - 1);
    cx.party.setup.deal_teams(counts[turned(place, by, counts.len())]);
}

impl TeamChoice {
    pub fn new(cx: &mut Context) -> Self {
        if cx.party.setup.teams.is_empty() {
            cx.party.setup.deal_teams(2);
        }
        Self { opener: cx.viewer.last_device, cursors: BTreeMap::new() }
    }

    fn cursor(&self, device: Device, cx: &Context) -> Option<Seat> {
        let picked = self.cursors.get(&device).copied().filter(|&seat| seat < cx.party.seats.len());
        picked.or(cx.party.seats.seat_of(device)).or(is_same_user(self.opener, device).then_some(0))
    }

    fn draw_seat(&self, seat: Seat, area: Rect, frame: &mut Frame, cx: &Context) {
        let mut devices = cx.party.seats.devices().map(|(_, device)| device).chain([self.opener]);
        let is_held = devices.any(|device| self.cursor(device, cx) == Some(seat));
        let [left, plate, right] =
            Layout::horizontal([Constraint::Length(2), Constraint::Fill(1), Constraint::Length(2)])
                .areas(area);
        nameplate::draw(seat, plate, frame, cx);
        if is_held {
            "◂".fg(ui::ACCENT).bold().render(widgets::middle(left, 1), frame);
            "▸".fg(ui::ACCENT).bold().render(widgets::middle(right, 1), frame);
        }
    }
}

impl Screen for TeamChoice {
    fn event(&mut self, event: &DeviceEvent, cx: &mut Context) -> Next {
        let Some((device, action)) = event.menu() else {
            return if *event == DeviceEvent::Disconnected(self.opener) { Next::Close } else { Next::Stay };
        };
        match (action, self.cursor(device, cx)) {
            (MenuAction::Move(way), Some(seat)) => {
                let (across, down) = way.delta();
                if down != 0 {
                    self.cursors.insert(device, turned(seat, down as isize, cx.party.seats.len()));
                } else if let Some(team) = cx.party.setup.teams.get_mut(seat) {
                    *team =
                        Team::numbered(team.number().saturating_add_signed(across as isize)).unwrap_or(*team);
                }
                cx.viewer.sound.cue(Cue::Move);
                Next::Stay
            }
            _ if action == MenuAction::Escape || is_same_user(self.opener, device) => {
                cx.viewer.sound.cue(Cue::Confirm);
                Next::Close
            }
            _ => Next::Stay,
        }
    }

    fn is_for_all_players(&self) -> bool {
        true
    }

    fn phone_prompt(&self, phone: Device, _: &Context) -> Option<PhonePrompt> {
        let done = if phone == self.opener { "Done" } else { "" };
        Some(PhonePrompt::new("Teams", "Left and right change your team.").buttons(done, done))
    }

    fn draw(&mut self, area: Rect, frame: &mut Frame, cx: &Context) {
        let (class, teams) = (SizeClass::of(area), cx.party.setup.teams(&cx.party.seats));
        let inside = widgets::page(
            "Teams",
            class.pick([76, 112, 152, 200]),
            widgets::page_rows(area),
            area,
            frame,
            cx,
        );
        let head_rows = class.pick([1, 1, 4, 4]);
        let [heads, _, table, note] = Layout::vertical([
            Constraint::Length(head_rows),
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(1),
        ])
        .areas(inside);
        let width = inside.width / Team::VARIANTS.len() as u16;
        let column = |team: Team, area: Rect| Rect { x: area.x + team as u16 * width, width, ..area };
        for &team in Team::VARIANTS {
            let colour = if teams.contains(&team) { team_colour(team) } else { ui::FAINT };
            let (name, head) = (format!("Team {team}"), column(team, heads));
            let lettering = Lettering::new(&name, colour, cx.viewer.look).centred();
            if lettering.fits(head) {
                lettering.render(head, frame);
            } else {
                Line::from(vec![team_tag(team), format!(" {name}").fg(colour).bold()])
                    .centered()
                    .render(widgets::last_row(head), frame);
            }
            let rule = Rect { y: heads.bottom(), height: 1, ..head };
            Line::from("━".repeat(usize::from(width) - 2).fg(colour)).centered().render(rule, frame);
        }
        let each = (table.height / teams.len().max(1) as u16).clamp(1, 16);
        for (seat, &team) in teams.iter().enumerate() {
            let row = Rect { y: table.y + seat as u16 * each, height: each, ..table };
            self.draw_seat(seat, column(team, row), frame, cx);
        }
        match cx.party.setup.is_one_team(&cx.party.seats) {
            true => Line::from("A match needs two teams.".fg(ui::DANGER)),
            false => Line::from("Teammates cannot harm each other, and share a score.".fg(ui::MUTED)),
        }
        .centered()
        .render(note, frame);
        let keys = MenuKeys::on(self.opener, cx);
        widgets::footer(
            [(keys.left_right, "change team"), (keys.up_down, "move somebody else"), (keys.confirm, "done")],
            area,
            frame,
        );
    }
}
