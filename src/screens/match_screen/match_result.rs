//! The end of a match: the winner, the standings and the awards. A rematch is one press.

use std::cmp::Reverse;

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::session::LiveMatch;
use super::{Act, Entry, Kind, Then};
use crate::devices::MenuAction;
use crate::game::Award;
use crate::scene::{GameKind, Scene, Seat, TICKS_PER_SECOND};
use crate::screens::labels::MenuKeys;
use crate::screens::{Shell, widgets};
use crate::sound::Cue;
use crate::view::{Banner, Frame, Portrait, dim, seat_colour, ui};

/// Long enough to see who won before a stray shot starts a rematch.
const UNSKIPPABLE: u32 = TICKS_PER_SECOND;
/// A match started from the command line ends by itself after this long.
const DIRECT_SECONDS: u32 = 10;

pub struct MatchResult {
    winner: Option<Seat>,
    awards: Vec<Award>,
    /// A survival run's place in the records, from 1.
    place: Option<usize>,
    age: u32,
}

impl MatchResult {
    pub fn new(session: &mut LiveMatch, shell: &mut Shell) -> Self {
        shell.sound.cue(Cue::Victory);
        let (winner, awards) = session.verdict();
        Self { winner, awards, place: session.record_place, age: 0 }
    }

    fn headline(&self, scene: &Scene) -> (String, String) {
        match (scene.info.kind, self.winner) {
            (GameKind::Survival, _) => {
                let purges = scene.purges();
                let record = match self.place {
                    Some(1) => "A new record!".to_owned(),
                    Some(place) => format!("Number {place} in the records."),
                    None => String::new(),
                };
                let decks = if purges == 1 { "DECK" } else { "DECKS" };
                (format!("{purges} {decks}"), format!("purged before the end. {record}"))
            }
            (_, Some(seat)) => (
                scene.info.members[seat].name.to_uppercase(),
                format!("wins in round {}, with {} credits", scene.round, scene.players[seat].credits),
            ),
            (_, None) => ("DRAW".to_owned(), format!("Nobody leads after round {}", scene.round)),
        }
    }

    fn award_lines(&self, scene: &Scene) -> Text<'static> {
        let line = |award: &Award| {
            Line::from(vec![
                widgets::fitted(&format!("★ {}", award.title), 19).fg(ui::ACCENT),
                widgets::seat_tag(award.seat, &scene.info.members[award.seat].name, 14),
                format!(" {}", award.reason).fg(ui::TEXT),
            ])
        };
        self.awards.iter().map(line).collect()
    }
}

/// Everyone's credits, most first, four to a line.
fn standings(scene: &Scene) -> Text<'static> {
    let mut seats: Vec<Seat> = (0..scene.players.len()).collect();
    seats.sort_by_key(|&seat| Reverse(scene.players[seat].credits));
    let entry = |&seat: &Seat| {
        let name = widgets::fitted(&scene.info.members[seat].name, 11);
        [
            format!("  {}", name.trim_end()).fg(seat_colour(seat)).bold(),
            format!(" {}  ", scene.players[seat].credits).fg(ui::TEXT),
        ]
    };
    seats.chunks(4).map(|row| row.iter().flat_map(entry).collect::<Line>().centered()).collect()
}

impl Act for MatchResult {
    fn tick(&mut self, session: &mut LiveMatch, _: &mut Shell) -> Then {
        self.age += 1;
        let timed_out = session.entry == Entry::Direct && self.age >= DIRECT_SECONDS * TICKS_PER_SECOND;
        if timed_out { Then::Leave } else { Then::Stay }
    }

    fn menu(&mut self, action: MenuAction, _: &mut LiveMatch, _: &mut Shell) -> Then {
        match action {
            MenuAction::Escape => Then::Leave,
            _ if self.age < UNSKIPPABLE => Then::Stay,
            MenuAction::Confirm | MenuAction::Start => Then::Rematch,
            MenuAction::Back => Then::Leave,
            MenuAction::Move(_) => Then::Stay,
        }
    }

    fn draw(&mut self, session: &mut LiveMatch, area: Rect, frame: &mut Frame, shell: &Shell) {
        session.renderer.draw_deck(session.runner.scene(), area, frame);
        dim(area, frame);
        let scene = session.scene();
        let (width, portrait_rows) = if widgets::is_spacious(area) { (120, 12) } else { (74, 6) };
        let standings = if scene.info.kind == GameKind::Party { standings(scene) } else { Text::default() };
        let rows = [portrait_rows + 1, standings.height() as u16, self.awards.len() as u16];
        let inside = widgets::panel(
            "Match over",
            width,
            rows.iter().sum::<u16>() + 3,
            Rect { height: area.height - 1, ..area },
            frame,
        );
        let [top, table, awards] =
            Layout::vertical(rows.map(Constraint::Length)).flex(Flex::Center).spacing(1).areas(inside);

        let portrait_columns = if self.winner.is_some() { 2 * portrait_rows + 2 } else { 0 };
        let [portrait, words] =
            Layout::horizontal([Constraint::Length(portrait_columns), Constraint::Fill(1)]).areas(top);
        if let Some(seat) = self.winner {
            Portrait { seat, look: shell.look }.render(portrait, frame);
        }
        let (text, subtitle) = self.headline(scene);
        let colour = self.winner.map_or(ui::KREEP, seat_colour);
        Banner { text: &text, colour, look: shell.look }
            .render(Rect { height: portrait_rows, ..words }, frame);
        Line::from(subtitle).fg(ui::TEXT).centered().render(widgets::last_row(words), frame);
        standings.render(table, frame);
        self.award_lines(scene).render(widgets::centred(awards, 74, awards.height), frame);

        let leave = match session.entry {
            Entry::Lobby => "lobby".to_owned(),
            Entry::Direct => format!("quit (by itself in {})", DIRECT_SECONDS - self.age / TICKS_PER_SECOND),
        };
        widgets::footer([("Fire", "rematch"), (MenuKeys::of(shell).back, leave.as_str())], area, frame);
    }

    fn kind(&self) -> Kind {
        Kind::Epilogue
    }
}
