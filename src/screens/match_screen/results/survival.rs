//! A survival run: each deck that is cleared, and how far the crew got.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::page::{self, Headline};
use super::standings::Standings;
use super::{ResultView, awards};
use crate::party::{LiveMatch, Verdict};
use crate::scene::{Outcome, Scene, Seat};
use crate::screens::Context;
use crate::view::{Banner, Frame, ui};

pub struct SurvivalResults;

impl ResultView for SurvivalResults {
    fn orders(&self, _: &Scene) -> (String, Vec<Line<'static>>) {
        let goal = vec![
            Line::from(vec!["Burn out the KREEP".fg(ui::KREEP).bold(), ", deck after deck.".fg(ui::TEXT)]),
            Line::from("It grows faster each time, and buds under anyone beside it.").fg(ui::TEXT),
            Line::from("The run ends when it overruns you.").fg(ui::MUTED),
        ];
        ("Survive".to_owned(), goal)
    }

    fn draw_round(&self, outcome: Outcome, live: &LiveMatch, area: Rect, frame: &mut Frame, cx: &Context) {
        let scene = live.scene();
        let inside = page::open(&format!("Round {} · {}", scene.round, scene.deck.name), area, frame);
        let notes = |seat: Seat| vec![format!("burned {}", scene.players[seat].burned).fg(ui::MUTED)];
        let crew = Standings { scene, sides: scene.info.sides().collect(), score: None, notes: &notes };
        let head_rows = Headline::rows(area, scene.players.len());
        let [head, table] = page::parts([head_rows, crew.rows(area, inside.height - head_rows - 1)], inside);
        let Banner { text, colour, .. } = Banner::of(outcome, cx.viewer.look);
        let detail = format!("Deck {} is clean. The next grows faster.", scene.round);
        Headline { text, colour, portraits: &[], detail: &detail }.draw(scene, head, frame, cx);
        crew.draw(table, frame, cx);
        super::draw_round_hints(area, frame, cx);
    }

    fn draw_match(&self, verdict: &Verdict, live: &LiveMatch, area: Rect, frame: &mut Frame, cx: &Context) {
        let scene = live.scene();
        let inside = page::open("Match over", area, frame);
        let [head, prizes] =
            page::parts([Headline::rows(area, 1), awards::rows(&verdict.awards, inside.width)], inside);
        let record = match live.summary.record_place {
            Some(1) => "A new record!".to_owned(),
            Some(place) => format!("Number {place} in the records."),
            None => String::new(),
        };
        let text = format!("{} {}", scene.purges(), if scene.purges() == 1 { "DECK" } else { "DECKS" });
        let (crew, detail) =
            (Vec::from_iter(0..scene.players.len()), format!("purged before the end. {record}"));
        Headline { text: &text, colour: ui::KREEP, portraits: &crew, detail: &detail }
            .draw(scene, head, frame, cx);
        awards::draw(&verdict.awards, live, prizes, frame);
        super::draw_match_hints("rematch", live, area, frame, cx);
    }
}
