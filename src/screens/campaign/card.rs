//! The mission under the map's cursor: its picture, story, goal and medals.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::medals;
use crate::game::Level;
use crate::party::{MatchSetup, Occupant};
use crate::runner::Runner;
use crate::scene::{Medals, Scene, TICKS_PER_SECOND};
use crate::screens::{Context, SizeClass, widgets};
use crate::store::MissionKey;
use crate::view::{DeckPicture, Frame, Lettering, Look, Medal, dim, ui};

#[derive(Default)]
pub struct MissionCard {
    /// The mission last shown, as it waits for its first tick.
    opening: Option<(usize, Look, DeckPicture)>,
}

impl MissionCard {
    pub fn draw(&mut self, size: SizeClass, area: Rect, frame: &mut Frame, cx: &Context) {
        let (missions, index) = (cx.party.missions(), cx.party.map_cursor());
        let (listed, is_unlocked) = (missions[index], cx.party.is_unlocked(index));
        let (name, Some(mission)) = (&listed.level.deck.name, &listed.level.mission) else { return };
        let inside = widgets::bordered(&format!("{} · {name}", index + 1), ui::BORDER, area, frame);
        let columns = [Constraint::Length(size.pick([40, 48, 80, 104])), Constraint::Fill(1)];
        let [picture, words] = Layout::horizontal(columns).spacing(size.pick([2, 2, 4, 6])).areas(inside);

        let look = cx.viewer.look;
        self.opening.take_if(|(shown, shown_in, _)| (*shown, *shown_in) != (index, look));
        let paint = || (index, look, DeckPicture::new(opening(&listed.level, cx), look));
        self.opening.get_or_insert_with(paint).2.render(picture, frame);
        if !is_unlocked {
            dim(picture, frame);
        }

        let win = cx.party.crew_win(&MissionKey::of(listed));
        let rows = [
            Constraint::Length(size.pick([0, 5, 6, 7])),
            Constraint::Fill(1),
            Constraint::Length(size.pick([1, 1, 2, 2])),
            Constraint::Length(size.pick([3, 3, 8, 13])),
            Constraint::Length(1),
        ];
        let [top, story, goal, prizes, standing] = Layout::vertical(rows).areas(words);
        if !top.is_empty() {
            Lettering::new(name, ui::ACCENT, look).render(top.inner(Margin::new(0, 1)), frame);
        }
        Paragraph::new(mission.story.as_str()).fg(ui::TEXT).wrap(Wrap { trim: true }).render(story, frame);
        Line::from(medals::order(mission.goal)).fg(ui::KREEP).bold().render(widgets::row(goal, 0), frame);
        let terms = medals::terms(mission.par * TICKS_PER_SECOND, mission.feat);
        draw_medals(terms, win.medals, prizes, frame, look);
        let line = match win.best {
            _ if !is_unlocked => Line::from(format!("Locked: win mission {index} first")).fg(ui::DANGER),
            Some(best) => Line::from(format!("Best time {}", medals::time(best.ticks))).fg(ui::GOOD),
            None => Line::default(),
        };
        line.render(standing, frame);
    }
}

/// Side by side over their terms, or with three rows as a list.
fn draw_medals(terms: [String; 3], won: Medals, area: Rect, frame: &mut Frame, look: Look) {
    let columns: [Rect; 3] = Layout::horizontal([Constraint::Fill(1); 3]).spacing(2).areas(area);
    for (medal, (term, is_won)) in terms.into_iter().zip(medals::each(won)).enumerate() {
        let term = term.fg(if is_won { ui::TEXT } else { ui::MUTED });
        if area.height <= 3 {
            Line::from(vec![medals::star(is_won), " ".into(), term])
                .render(widgets::row(area, medal as u16), frame);
            continue;
        }
        let [picture, words] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(3)]).areas(columns[medal]);
        Medal { emblem: medals::EMBLEMS[medal], is_won, look }.render(picture, frame);
        Paragraph::new(term).centered().wrap(Wrap { trim: true }).render(words, frame);
    }
}

fn opening(level: &Level, cx: &Context) -> Scene {
    let seats = [Occupant::Script].into_iter().collect();
    let plan = MatchSetup::on(level.clone()).plan(&seats, &cx.party.settings, &cx.party.catalogue);
    Runner::new(&plan).scene().clone()
}
