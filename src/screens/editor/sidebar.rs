//! Beside the deck, where there is room: the palette, the checks and the bots' report.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::Editor;
use super::actions::Action;
use super::judge::ROUNDS;
use super::page::growth_key;
use super::swatches::{SwatchLayout, draw_options};
use super::words::{self, paragraph};
use crate::screens::{Context, SizeClass, widgets};
use crate::view::{Frame, ui};

const REPORT_ROWS: [u16; 4] = [5, 5, 8, 8];

impl Editor {
    pub(super) fn draw_sidebar(&mut self, area: Rect, class: SizeClass, frame: &mut Frame, cx: &Context) {
        let (is_mission, brush) = (self.easel.is_mission(), self.easel.brush);
        let layout = match class {
            SizeClass::Small | SizeClass::Medium => {
                SwatchLayout { columns: if is_mission { 9 } else { 6 }, size: 4, named: false }
            }
            SizeClass::Large => SwatchLayout { columns: 6, size: 4, named: false },
            SizeClass::Huge => SwatchLayout { columns: 6, size: 6, named: false },
        };
        let (tile_rows, about_rows) = (layout.rows(is_mission), class.pick([0, 0, 5, 5]));
        let rows = [
            Constraint::Length(tile_rows + about_rows + 4),
            Constraint::Fill(1),
            Constraint::Length(class.pick(REPORT_ROWS) + 2),
        ];
        let [tiles, checks, report] = Layout::vertical(rows).areas(area);

        let inside = widgets::bordered(brush.name, ui::BORDER, tiles, frame);
        self.swatches.draw(&self.easel, Some(brush), layout, inside, cx.viewer.look, frame);
        layout
            .places(is_mission, inside)
            .for_each(|(brush, place)| self.hotspots.add(place, Action::UseBrush(brush)));
        let about = Rect { y: inside.y + tile_rows + 1, height: about_rows.saturating_sub(2), ..inside };
        Text::from(paragraph(brush.about, ui::MUTED, about.width)).render(about, frame);
        draw_options(
            &self.easel,
            None,
            Rect { y: inside.bottom() - 2, height: 2, ..inside },
            &mut self.hotspots,
            frame,
        );

        let inside = widgets::bordered("Checks", ui::BORDER, checks, frame);
        Text::from(self.check_lines(inside.width)).render(inside, frame);
        self.hotspots.add(checks, Action::NextProblem);

        let inside = widgets::bordered("Bots", ui::BORDER, report, frame);
        Text::from(self.report_lines(inside, cx)).render(inside, frame);
        self.hotspots.add(report, Action::Judge);
    }

    fn check_lines(&self, width: u16) -> Vec<Line<'static>> {
        let Some(checked) = self.checker.latest() else { return Vec::new() };
        let (map, (status, colour)) = (&self.easel.draft().map, words::status(checked));
        let roominess =
            checked.level.as_ref().map_or("", |level| if level.roomy { ", roomy" } else { ", not roomy" });
        let size = format!("  {}x{}{roominess}", map.width(), map.height());
        let mut lines = vec![Line::from(vec![status.fg(colour).bold(), size.fg(ui::MUTED)])];
        // The remedy shows when the cursor is on the tile.
        for problem in checked.problems.iter().take(10) {
            let cause = if problem.at.is_some() {
                problem.message.split(';').next().unwrap_or_default()
            } else {
                &problem.message
            };
            lines.extend(paragraph(&words::sentence(cause), ui::TEXT, width));
        }
        if checked.level.as_ref().is_some_and(|level| level.is_practice()) {
            lines.extend(paragraph(
                "With no nest or cell it is a practice level, with no clock and no ending.",
                ui::MUTED,
                width,
            ));
        }
        lines
    }

    fn report_lines(&self, area: Rect, cx: &Context) -> Vec<Line<'static>> {
        let Some(judge) = &self.judge else {
            let offer = format!(
                "Judge has the bots play {ROUNDS} rounds while you paint, and shows how it went and where they died."
            );
            return paragraph(&offer, ui::MUTED, area.width);
        };
        let mut lines = vec![words::figures(judge)];
        for (index, four) in words::shares(judge).chunks(4).enumerate() {
            let heading = if index == 0 { "Pay    " } else { "       " }.fg(ui::MUTED);
            lines.push(Line::from_iter([heading].into_iter().chain(four.iter().flatten().cloned())));
        }
        lines.extend(words::advice(judge, growth_key(cx)));
        lines.extend(words::progress(judge, 10));
        lines.extend(
            (judge.draft != *self.easel.draft())
                .then(|| Line::from("Edited since: judge it again".fg(ui::ACCENT))),
        );
        lines.extend(self.shows_report.then(|| Line::from(words::heat_key(judge, cx.viewer.look))));
        lines
    }
}
