//! The mission under the map's cursor: its picture, story, goal and medals.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::medals;
use crate::game::Level;
use crate::party::{MatchSetup, Occupant};
use crate::runner::Runner;
use crate::scene::{Scene, TICKS_PER_SECOND};
use crate::screens::{Context, SizeClass, widgets};
use crate::store::MissionKey;
use crate::view::{DeckPicture, Frame, Lettering, Look, dim, ui};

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
        let columns = [Constraint::Length(size.pick([40, 60, 80, 104])), Constraint::Fill(1)];
        let [picture, words] = Layout::horizontal(columns).spacing(size.pick([2, 2, 4, 6])).areas(inside);

        let look = cx.viewer.look;
        self.opening.take_if(|(shown, shown_in, _)| (*shown, *shown_in) != (index, look));
        let paint = || (index, look, DeckPicture::new(opening(&listed.level, cx), look));
        self.opening.get_or_insert_with(paint).2.render(picture, frame);
        if !is_unlocked {
            dim(picture, frame);
        }

        let win = cx.party.crew_win(&MissionKey::of(listed));
        let terms = medals::terms(mission.par * TICKS_PER_SECOND, mission.feat);
        let mut facts = vec![Line::from(medals::order(mission.goal)).fg(ui::KREEP).bold()];
        facts.extend(medals::each(win.medals).into_iter().zip(terms).map(|(is_won, term)| {
            Line::from(vec![
                medals::star(is_won),
                format!(" {term}").fg(if is_won { ui::TEXT } else { ui::MUTED }),
            ])
        }));
        facts.push(match win.best {
            _ if !is_unlocked => Line::from(format!("Locked: win mission {index} first")).fg(ui::DANGER),
            Some(best) => Line::from(format!("Best time {}", medals::time(best.ticks))).fg(ui::GOOD),
            None => Line::default(),
        });
        let (name_rows, pitch) = (size.pick([0, 0, 6, 6]), size.pick([1, 1, 2, 3]));
        let rows = [
            Constraint::Length(name_rows),
            Constraint::Fill(1),
            Constraint::Length(facts.len() as u16 * pitch),
        ];
        let [top, story, table] = Layout::vertical(rows).areas(words);
        if name_rows > 0 {
            Lettering::new(name, ui::ACCENT, cx.viewer.look).render(top, frame);
        }
        Paragraph::new(mission.story.as_str()).fg(ui::TEXT).wrap(Wrap { trim: true }).render(story, frame);
        for (line, place) in facts.into_iter().zip(0..) {
            line.render(widgets::row(table, place * pitch), frame);
        }
    }
}

fn opening(level: &Level, cx: &Context) -> Scene {
    let seats = [Occupant::Script].into_iter().collect();
    let plan = MatchSetup::on(level.clone()).plan(&seats, &cx.party.settings, &cx.party.catalogue);
    Runner::new(&plan).scene().clone()
}
