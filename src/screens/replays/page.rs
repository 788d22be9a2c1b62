//! The browser's picture: the list over the chosen replay's last frame, and who played in it.

use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::{ListedReplay, MOST_ROWS, ReplaySummary, Replays};
use crate::scene::{Player, Scene, clock};
use crate::screens::labels::MenuKeys;
use crate::screens::menu::ItemSize;
use crate::screens::playback::verdict;
use crate::screens::table::{Column, Table, TableRow};
use crate::screens::{Context, SizeClass, widgets};
use crate::text::shown;
use crate::view::{Frame, Lettering, Look, Portrait, dim, seat_colour, starfield, team_tag, ui};

const COLUMNS: [Column; 5] = [
    Column::left("Played", [22, 22]).in_small_print(),
    Column::right("Length", [6, 19]),
    Column::right("Rounds", [6, 6]).in_small_print(),
    Column::left("Result", [24, 68]),
    Column::right("", [5, 5]).in_small_print(),
];
/// The rows for the mutators and the path, and for the standings as text and as portraits.
const DETAIL_ROWS: u16 = 3;
const STANDING_ROWS: [u16; 2] = [2, 11];
/// A player's share of a line of standings.
const STANDING_COLUMNS: usize = 19;

impl Replays {
    pub(super) fn draw_page(&mut self, area: Rect, frame: &mut Frame, cx: &Context) {
        let keys = MenuKeys::of(cx);
        let entries = self.entries.as_deref().unwrap_or_default();
        let Some(entry) = entries.get(self.menu.cursor) else {
            let text = match cx.party.settings.replays.keep_megabytes {
                _ if self.entries.is_none() => "",
                0 => "Saving is off: keep_megabytes is 0 in your settings.",
                _ => "No replays yet. Every match is saved here.",
            };
            let inside = widgets::page("Replays", 56, 3, area, frame, cx);
            Line::from(text.fg(ui::TEXT)).centered().render(widgets::row(inside, 1), frame);
            return widgets::footer([(keys.back, "back")], area, frame);
        };
        // In characters, the deck would be scraps around the box.
        if let (Some(Ok(summary)), false) = (&entry.summary, cx.viewer.look.is_ascii()) {
            self.renderer.look = cx.viewer.look;
            self.renderer.draw_deck(&summary.last, area, frame);
            dim(area, frame);
        } else {
            starfield(cx.viewer.look, area, frame);
        }
        self.draw_list(entries, area, frame, cx.viewer.look);
        let keeping = if entry.file.kept { ("←", "stop keeping") } else { ("→", "keep for good") };
        widgets::footer(
            [(keys.up_down, "move"), (keys.confirm, "watch"), keeping, (keys.back, "back")],
            area,
            frame,
        );
    }

    fn draw_list(&self, entries: &[ListedReplay], area: Rect, frame: &mut Frame, look: Look) {
        let has_portraits = SizeClass::of(area) >= SizeClass::Large;
        let standing_rows = STANDING_ROWS[usize::from(has_portraits)];
        let (most, count) =
            (widgets::page_rows(area) - standing_rows - DETAIL_ROWS - 2, entries.len().clamp(4, MOST_ROWS));
        let size = ItemSize::on(area, look, count, most).min(ItemSize::Lettered);
        let table_rows = size.rows(count, most) + 1;
        let room = Size::new(SizeClass::of(area).page_width(), table_rows + 1 + standing_rows + DETAIL_ROWS);
        let title = format!("Replays, {} of {}", self.menu.cursor + 1, entries.len());
        let inside = widgets::headed_panel("Replays", &title, room, area, frame, look);
        let near = |index: usize| index.abs_diff(self.menu.cursor) <= MOST_ROWS;
        let row = |(index, entry): (usize, &ListedReplay)| {
            if near(index) { entry.row() } else { TableRow::default() }
        };
        let rows: Vec<_> = entries.iter().enumerate().map(row).collect();
        let table = Rect { height: table_rows, ..inside };
        Table { columns: &COLUMNS, rows: &rows, size }.draw(&self.menu, table, frame, look);
        let below = Rect { y: table.bottom() + 1, height: standing_rows + DETAIL_ROWS, ..inside };
        entries[self.menu.cursor].draw_details(has_portraits, below, frame, look);
    }
}

impl ListedReplay {
    fn row(&self) -> TableRow {
        let [length, rounds, result] = match &self.summary {
            None => Default::default(),
            Some(Err(_)) => ["", "", "Cannot be played"].map(String::from),
            Some(Ok(ReplaySummary { frames, last })) => [
                clock(*frames),
                last.round.to_string(),
                verdict(last).unwrap_or_else(|| "Unfinished".to_owned()),
            ],
        };
        let kept = if self.file.kept { "kept" } else { "" }.to_owned();
        let cells = vec![self.file.title(), length, rounds, result, kept];
        TableRow { cells, greyed: matches!(self.summary, Some(Err(_))) }
    }

    fn draw_details(&self, has_portraits: bool, mut area: Rect, frame: &mut Frame, look: Look) {
        let last = match &self.summary {
            None => return,
            Some(Err(fault)) => return widgets::prose(fault.to_string()).fg(ui::DANGER).render(area, frame),
            Some(Ok(summary)) => &summary.last,
        };
        let mut lines = Vec::new();
        if has_portraits {
            draw_crew(last, area, frame, look);
            area = Rect { y: area.bottom() - DETAIL_ROWS, height: DETAIL_ROWS, ..area };
        } else {
            lines = standings(last);
        }
        let mutators: Vec<String> = last.info.mutators.iter().map(|mutator| mutator.to_string()).collect();
        if !mutators.is_empty() {
            let listed = widgets::elided(&format!("With {}", mutators.join(", ")), area.width.into());
            lines.push(listed.fg(ui::TEXT).into());
        }
        lines.push(shown(&self.file.path).fg(ui::MUTED).into());
        Paragraph::new(lines).centered().wrap(Wrap { trim: false }).render(area, frame);
    }
}

/// Four players to a line.
fn standings(last: &Scene) -> Vec<Line<'static>> {
    let standing = |(seat, player): (usize, &Player)| {
        let team = last.info.team_of(seat).map(team_tag).unwrap_or_default();
        let mut name = widgets::member_tag(last, seat, STANDING_COLUMNS - team.width() - 5);
        name.content = name.content.trim_end().to_owned().into();
        let rest = STANDING_COLUMNS - team.width() - name.width();
        [team, name, widgets::fitted(&format!(" {}", player.credits), rest).fg(ui::TEXT).bold()]
    };
    let standings: Vec<_> = last.players.iter().enumerate().map(standing).collect();
    standings.chunks(4).map(|four| four.concat().into()).collect()
}

/// Each player's portrait, name and credits, side by side.
fn draw_crew(last: &Scene, area: Rect, frame: &mut Frame, look: Look) {
    let count = last.players.len() as u16;
    let each = (area.width / count.max(1)).min(24);
    let left = widgets::centred(area, each * count, 1).x;
    for (seat, player) in last.players.iter().enumerate() {
        let card = Rect { x: left + seat as u16 * each, width: each, height: 6, ..area };
        Portrait { seat, outfit: last.info.outfit(seat), look }.render(card, frame);
        let mut name = Line::from_iter(last.info.team_of(seat).map(team_tag));
        name.push_span(last.info.members[seat].name.as_str().fg(seat_colour(last, seat)).bold());
        name.centered().render(Rect { y: card.bottom(), height: 1, ..card }, frame);
        Lettering::new(&player.credits.to_string(), ui::TEXT, look)
            .centred()
            .render(Rect { y: card.bottom() + 1, height: 3, ..card }, frame);
    }
}
