//! A party match: the Company's offer, who was paid, who won, and how the night stands.

use std::cmp::Reverse;

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::page::{self, Headline};
use super::standings::{Score, Standings};
use super::{ResultView, awards};
use crate::party::{LiveMatch, Verdict, earnings};
use crate::scene::{Character, Outcome, Scene, Seat};
use crate::screens::{Context, tally};
use crate::view::{Banner, Frame, side_colour, ui};

/// The table gives up its portraits before the awards have fewer rows than this.
const FEWEST_AWARD_ROWS: u16 = 4;

pub struct PartyResults;

impl ResultView for PartyResults {
    fn orders(&self, scene: &Scene, _: &Context) -> (String, Vec<Line<'static>>) {
        let (pay, has_teams) = (scene.info.stakes, scene.info.has_teams());
        let (each, last) =
            if has_teams { ("a team", "last team alive") } else { ("each", "last marine alive") };
        let shots = if has_teams { "One shot kills, but never a teammate." } else { "One shot kills." };
        let goal = vec![
            Line::from(vec![
                "Burn out the KREEP".fg(ui::KREEP).bold(),
                format!(" together, for {} credits {each}...", pay.purge).fg(ui::TEXT),
            ]),
            Line::from(vec![
                "...or be the ".fg(ui::TEXT),
                last.fg(ui::ACCENT).bold(),
                format!(" and sell it, for {}.", pay.bounty).fg(ui::TEXT),
            ]),
            Line::from(format!("{shots} First to {} credits wins.", pay.to_win)).fg(ui::MUTED),
        ];
        (format!("First to {}", pay.to_win), goal)
    }

    fn draw_round(&self, outcome: Outcome, live: &LiveMatch, area: Rect, frame: &mut Frame, cx: &Context) {
        let scene = live.scene();
        let inside = page::open(&format!("Round {} · {}", scene.round, scene.deck.name), area, frame);
        let earned = |seat: Seat| earnings(scene).get(seat).copied().unwrap_or(0);
        let score = |seat: Seat| Score {
            before: scene.players[seat].credits - earned(seat),
            counted: earned(seat).min(live.credits_counted()),
            earned: earned(seat),
        };
        let notes = |seat: Seat| {
            let standing = match outcome {
                // A team's is said once.
                _ if scene.info.side_of(seat).next() != Some(seat) => None,
                _ if scene.is_on_match_point(seat) => Some("★ match point".fg(ui::ACCENT)),
                _ if scene.players[seat].marked => Some("marked".fg(ui::DANGER)),
                Outcome::Purged if earned(seat) > scene.info.stakes.purge => Some("top burner".fg(ui::GOOD)),
                _ => None,
            };
            [format!("burned {:<3}", scene.players[seat].burned).fg(ui::MUTED)]
                .into_iter()
                .chain(standing)
                .collect()
        };
        let standings =
            Standings { scene, sides: scene.info.sides().collect(), score: Some(&score), notes: &notes };
        let wins = tally::line(inside.width, cx);
        let (head_rows, win_rows) = (Headline::rows(area, scene.players.len()), u16::from(wins.is_some()));
        let table_rows = standings.rows(area, inside.height - head_rows - win_rows - 1);
        let [head, table, foot] = page::parts([head_rows, table_rows, win_rows], inside);
        let Banner { text, colour, .. } = Banner::of(outcome, cx.viewer.look);
        Headline { text, colour, portraits: &[], detail: &round_summary(outcome, scene) }
            .draw(scene, head, frame, cx);
        standings.draw(table, frame, cx);
        wins.render(foot, frame);
        super::draw_round_hints(area, frame, cx);
    }

    fn draw_match(&self, verdict: &Verdict, live: &LiveMatch, area: Rect, frame: &mut Frame, cx: &Context) {
        let scene = live.scene();
        let inside = page::open("Match over", area, frame);
        let mut sides: Vec<Seat> = scene.info.sides().collect();
        sides.sort_by_key(|&seat| Reverse(scene.players[seat].credits));
        let score = |seat: Seat| Score { before: scene.players[seat].credits, ..Score::default() };
        let notes = |seat: Seat| Vec::from_iter(verdict.characters.get(seat).copied().flatten().map(reveal));
        let standings = Standings { scene, sides, score: Some(&score), notes: &notes };
        let wins = tally::line(inside.width, cx);
        let (head_rows, win_rows) = (Headline::rows(area, scene.players.len()), u16::from(wins.is_some()));
        let (room, award_rows) =
            (inside.height - head_rows - win_rows - 2, awards::rows(&verdict.awards, inside.width));
        let table_rows = standings.rows(area, room.saturating_sub(award_rows.min(FEWEST_AWARD_ROWS)));
        let rows = [head_rows, table_rows, award_rows.min(room.saturating_sub(table_rows)), win_rows];
        let [head, table, prizes, foot] = page::parts(rows, inside);

        let winners: Vec<Seat> =
            verdict.winner.into_iter().flat_map(|seat| scene.info.side_of(seat)).collect();
        let (text, colour, detail) = match verdict.winner {
            Some(seat) => (
                scene.info.side_name(seat).to_uppercase(),
                side_colour(scene, seat),
                format!(
                    "{} wins in round {}, with {} credits",
                    scene.info.side_name(seat),
                    scene.round,
                    scene.players[seat].credits
                ),
            ),
            None => ("DRAW".to_owned(), ui::KREEP, format!("Nobody leads after round {}", scene.round)),
        };
        Headline { text: &text, colour, portraits: &winners, detail: &detail }.draw(scene, head, frame, cx);
        standings.draw(table, frame, cx);
        awards::draw(&verdict.awards, live, prizes, frame);
        wins.render(foot, frame);
        super::draw_match_hints("rematch", live, area, frame, cx);
    }
}

fn round_summary(outcome: Outcome, scene: &Scene) -> String {
    let pay = scene.info.stakes;
    match (outcome, scene.extraction) {
        (Outcome::Purged, _) => format!("The KREEP is gone: {} credits for every clean record.", pay.purge),
        (Outcome::Delivered, Some(extraction)) => {
            format!(
                "{} sells the specimen for {} credits.",
                scene.info.side_name(extraction.seat),
                pay.bounty
            )
        }
        _ if scene.time_left == Some(0) => "Time ran out. Nobody is paid.".to_owned(),
        _ => "The KREEP took everyone. Nobody is paid.".to_owned(),
    }
}

/// A bot's character, which may have been secret.
fn reveal(character: Character) -> Span<'static> {
    match character {
        Character::Loyal => "was loyal".fg(ui::MUTED),
        Character::Greedy => "was greedy".fg(ui::ACCENT),
        other => format!("was a {other}").fg(ui::DANGER).bold(),
    }
}
