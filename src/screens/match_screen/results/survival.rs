//! A survival run: the vote after each deck, and how far the crew got.

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::page::{self, Headline};
use super::{ResultView, awards, upgrades};
use crate::devices::{DeviceEvent, MenuAction};
use crate::party::{LiveMatch, Verdict};
use crate::scene::{Direction, Outcome, Scene, TICKS_PER_SECOND, clock};
use crate::screens::{Context, Next, SizeClass};
use crate::store::Standing;
use crate::view::{Frame, Lettering, Portrait, ui};

/// A larger crew would squeeze the headline, and stands in a row under it.
const MOST_BESIDE_HEADLINE: usize = 4;

pub struct SurvivalResults;

impl ResultView for SurvivalResults {
    fn orders(&self, _: &Scene, _: &Context) -> (String, Vec<Line<'static>>) {
        let goal = vec![
            Line::from(vec!["Burn out the KREEP".fg(ui::KREEP).bold(), ", deck after deck.".fg(ui::TEXT)]),
            Line::from("Each deck earns an upgrade, and every fifth holds a queen.").fg(ui::TEXT),
            Line::from("The run ends when it overruns you.").fg(ui::MUTED),
        ];
        ("Survive".to_owned(), goal)
    }

    fn draw_round(&self, _: Outcome, live: &LiveMatch, area: Rect, frame: &mut Frame, cx: &Context) {
        if let Some(ballot) = live.ballot() {
            upgrades::draw(ballot, live, area, frame, cx);
        }
    }

    fn draw_match(&self, verdict: &Verdict, live: &LiveMatch, area: Rect, frame: &mut Frame, cx: &Context) {
        let (scene, summary, daily_line) = (live.scene(), &live.summary, live.daily_line());
        let title = summary.daily.map_or("Run over".to_owned(), |day| format!("Daily run · {day}"));
        let inside = page::open(&title, area, frame);
        let mut facts = Text::from_iter(summary.standing.as_ref().map(|standing| comparison(standing, live)));
        facts.extend((!scene.upgrades.is_empty()).then(|| upgrades::kit(&scene.upgrades, inside.width)));
        let (class, look, time) = (SizeClass::of(area), cx.viewer.look, clock(summary.ticks as usize));
        let has_pictures = !look.is_ascii();
        let (head, share) = (Headline::rows(area, 1), if daily_line.is_some() { 3 } else { 0 });
        let figures = if has_pictures { class.pick([0, 3, 4, 7]) } else { 0 };
        let icons = if has_pictures && !scene.upgrades.is_empty() { class.pick([0, 4, 4, 8]) } else { 0 };
        let crew = Vec::from_iter(0..scene.players.len());
        let (beside, below) = crew.split_at(if crew.len() <= MOST_BESIDE_HEADLINE { crew.len() } else { 0 });
        let line_up = if below.is_empty() { 0 } else { class.pick([3, 4, 6, 6]) };
        let spare = inside.height.saturating_sub(head + line_up + figures + icons + 2 + share + 5);
        let prize_rows = awards::rows(&verdict.awards, inside.width).min(spare);
        let [head, line_up, figures, icons, middle, share, prizes] =
            page::parts([head, line_up, figures, icons, 2, share, prize_rows], inside);

        let text = decks(scene.purges()).to_uppercase();
        let detail = format!("purged in {time}");
        Headline { text: &text, colour: ui::KREEP, portraits: beside, detail: &detail }
            .draw(scene, head, frame, cx);
        let widths = below.iter().map(|_| Constraint::Length(2 * line_up.height + 3));
        for (&seat, &place) in
            below.iter().zip(Layout::horizontal(widths).flex(Flex::Center).split(line_up).iter())
        {
            Portrait { seat, outfit: scene.info.outfit(seat), look }.render(place, frame);
        }
        let best = summary.standing.as_ref().and_then(|standing| standing.best.as_ref());
        let best = best.map(|best| format!("    Best {}", decks(best.purges))).unwrap_or_default();
        if !figures.is_empty() {
            Lettering::new(&format!("Time {time}{best}"), ui::TEXT, look).centred().render(figures, frame);
        }
        upgrades::draw_icons(&scene.upgrades, icons, frame, look);
        facts.centered().render(middle, frame);
        if let Some(line) = daily_line {
            let hint = Line::from(vec![
                "Tell a friend: ".fg(ui::MUTED),
                "↓".fg(ui::ACCENT).bold(),
                " copies this line".fg(ui::MUTED),
            ]);
            Paragraph::new(vec![hint, Line::from(line).fg(ui::GOOD)])
                .centered()
                .wrap(Wrap { trim: true })
                .render(share, frame);
        }
        awards::draw(&verdict.awards, live, prizes, frame);
        super::draw_match_hints("try again", live, area, frame, cx);
    }

    fn match_menu(&self, event: &DeviceEvent, cx: &mut Context) -> Option<Next> {
        let line = cx.party.live_match().filter(|live| live.is_result_read()).and_then(LiveMatch::daily_line);
        if let (Some(line), (_, MenuAction::Move(Direction::Down))) = (line, event.menu()?) {
            cx.viewer.to_copy = Some(line);
            cx.viewer.announce("Copied, if this terminal allows it. The mouse can select it too");
        }
        super::rematch_or_leave(event, cx)
    }
}

fn decks(count: u32) -> String {
    format!("{count} {}", if count == 1 { "deck" } else { "decks" })
}

/// This run's place, the best of its kind, and the streak.
fn comparison(standing: &Standing, live: &LiveMatch) -> Line<'static> {
    let is_daily = live.summary.daily.is_some();
    let mut spans = match standing.place {
        Some(1) if is_daily => vec![],
        Some(1) => vec!["A new record!   ".fg(ui::ACCENT).bold()],
        Some(place) => vec![format!("Number {place} in the records.   ").fg(ui::TEXT)],
        None => vec![],
    };
    if let Some(best) = &standing.best {
        let label = match best.is_plain() {
            _ if is_daily => "Best of the day",
            true => "Best run",
            false => "Best custom run",
        };
        let time = clock(best.seconds as usize * TICKS_PER_SECOND as usize);
        spans.extend([
            format!("{label}: ").fg(ui::MUTED),
            format!("{} in {time}", decks(best.purges)).fg(ui::TEXT).bold(),
        ]);
    }
    if standing.streak > 0 {
        let days = format!("{} {}", standing.streak, if standing.streak == 1 { "day" } else { "days" });
        spans.extend(["   Streak: ".fg(ui::MUTED), days.fg(ui::ACCENT).bold()]);
    }
    Line::from(spans)
}
