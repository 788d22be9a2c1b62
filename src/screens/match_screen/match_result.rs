//! The end of a match: the winner, the standings and the awards. A rematch is one press.

use std::cmp::Reverse;

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use crate::devices::{Device, MenuAction};
use crate::game::Award;
use crate::party::{LiveMatch, StartedFrom, Verdict};
use crate::scene::{Character, GameKind, Scene, Seat};
use crate::screens::labels::MenuKeys;
use crate::screens::{Context, Next, widgets};
use crate::view::{Banner, Frame, Portrait, Renderer, dim, seat_colour, shortened, ui};

/// The width of one player in the standings.
const COLUMN: usize = 18;

/// `None` if the press means nothing here.
pub fn menu(action: MenuAction, cx: &mut Context) -> Option<Next> {
    let live = cx.party.live_match()?;
    match action {
        MenuAction::Move(_) => return None,
        _ if action != MenuAction::Escape && !live.is_result_read() => return None,
        MenuAction::Confirm | MenuAction::Start => cx.party.restart_match(),
        // With no lobby to go back to, ending the match would end the host's game.
        _ if live.entry == StartedFrom::Direct && !cx.viewer.is_host() => return Some(Next::Quit),
        MenuAction::Back | MenuAction::Escape => cx.party.end_match(),
    }
    Some(Next::Stay)
}

fn headline(verdict: &Verdict, live: &LiveMatch) -> (String, String) {
    let scene = live.scene();
    match (scene.info.kind, verdict.winner) {
        (GameKind::Survival, _) => {
            let purges = scene.purges();
            let record = match live.summary.record_place {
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

fn award_lines(verdict: &Verdict, scene: &Scene) -> Text<'static> {
    let line = |award: &Award| {
        Line::from(vec![
            widgets::fitted(&format!("★ {}", award.title), 19).fg(ui::ACCENT),
            widgets::member_tag(scene, award.seat, 14),
            format!(" {}", award.reason).fg(ui::TEXT),
        ])
    };
    verdict.awards.iter().map(line).collect()
}

/// Everyone's credits, most first, four to a line. Under each bot is its character, which may have been secret.
fn standings(verdict: &Verdict, scene: &Scene) -> Text<'static> {
    let mut seats: Vec<Seat> = (0..scene.players.len()).collect();
    seats.sort_by_key(|&seat| Reverse(scene.players[seat].credits));
    let score = |&seat: &Seat| {
        let credits = format!(" {}", scene.players[seat].credits);
        let name = shortened(&scene.info.members[seat].name, COLUMN - 2 - credits.len());
        column(Line::from(vec![name.fg(seat_colour(scene, seat)).bold(), credits.fg(ui::TEXT)]))
    };
    let character = |seat: Seat| verdict.characters.get(seat).copied().flatten();
    let reveal = |&seat: &Seat| {
        column(match character(seat) {
            None => Line::default(),
            Some(Character::Loyal) => Line::from("was loyal".fg(ui::MUTED)),
            Some(Character::Greedy) => Line::from("was greedy".fg(ui::ACCENT)),
            Some(other) => Line::from(format!("was a {other}").fg(ui::DANGER).bold()),
        })
    };
    let mut text = Text::default();
    for row in seats.chunks(4) {
        text.push_line(row.iter().flat_map(score).collect::<Line>().centered());
        if row.iter().any(|&seat| character(seat).is_some()) {
            text.push_line(row.iter().flat_map(reveal).collect::<Line>().centered());
        }
    }
    text
}

/// `line` in the middle of one column of the standings.
fn column(mut line: Line<'static>) -> Line<'static> {
    let spare = COLUMN.saturating_sub(line.width());
    line.spans.insert(0, " ".repeat(spare / 2).into());
    line.push_span(" ".repeat(spare - spare / 2));
    line
}

pub fn draw(
    verdict: &Verdict,
    live: &LiveMatch,
    renderer: &mut Renderer,
    area: Rect,
    frame: &mut Frame,
    cx: &Context,
) {
    renderer.draw_deck(live.scene(), area, frame);
    dim(area, frame);
    let scene = live.scene();
    let (width, portrait_rows) = if widgets::is_spacious(area) { (120, 12) } else { (74, 6) };
    let standings =
        if scene.info.kind == GameKind::Party { standings(verdict, scene) } else { Text::default() };
    let rows = [portrait_rows + 1, standings.height() as u16, verdict.awards.len() as u16];
    let inside = widgets::panel(
        "Match over",
        width,
        (rows.iter().sum::<u16>() + 3).min(area.height - 3),
        Rect { height: area.height - 1, ..area },
        frame,
    );
    let [top, table, awards] =
        Layout::vertical(rows.map(Constraint::Length)).flex(Flex::Center).spacing(1).areas(inside);

    let portrait_columns = if verdict.winner.is_some() { 2 * portrait_rows + 2 } else { 0 };
    let [portrait, words] =
        Layout::horizontal([Constraint::Length(portrait_columns), Constraint::Fill(1)]).areas(top);
    if let Some(seat) = verdict.winner {
        Portrait { seat, outfit: scene.info.outfit(seat), look: cx.viewer.look }.render(portrait, frame);
    }
    let (text, subtitle) = headline(verdict, live);
    let colour = verdict.winner.map_or(ui::KREEP, |seat| seat_colour(scene, seat));
    Banner { text: &text, colour, look: cx.viewer.look }
        .render(Rect { height: portrait_rows, ..words }, frame);
    Line::from(subtitle).fg(ui::TEXT).centered().render(widgets::last_row(words), frame);
    standings.render(table, frame);
    award_lines(verdict, scene).render(widgets::centred(awards, 74, awards.height), frame);

    let leave = match live.seconds_to_expiry() {
        Some(seconds) => format!("quit (by itself in {seconds})"),
        None => "lobby".to_owned(),
    };
    // On a Nintendo pad, fire is the button that goes back.
    let keys = MenuKeys::of(cx);
    let again = if matches!(cx.viewer.last_device, Device::Pad(_)) { keys.confirm } else { "Fire" };
    widgets::footer([(again, "rematch"), (keys.back, leave.as_str())], area, frame);
}
