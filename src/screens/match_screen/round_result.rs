//! Between rounds: how it ended, who was paid, and how the race stands.

use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::party::{LiveMatch, earnings};
use crate::scene::{GameKind, Outcome, Scene, Seat};
use crate::screens::labels::MenuKeys;
use crate::screens::{Context, widgets};
use crate::view::{Banner, Frame, Renderer, dim, seat_colour, ui};

/// The race to the winning total is drawn this many marks long.
const TRACK: u32 = 12;

fn summary(outcome: Outcome, scene: &Scene) -> String {
    let pay = scene.info.stakes;
    match (outcome, scene.extraction) {
        (Outcome::Purged, _) if scene.info.kind == GameKind::Survival => {
            format!("Deck {} is clean. The next grows faster.", scene.round)
        }
        (Outcome::Purged, _) => {
            format!("The KREEP is gone: {} credits for every clean record.", pay.purge)
        }
        (Outcome::Delivered, Some(extraction)) => {
            format!(
                "{} sells the specimen for {} credits.",
                scene.info.members[extraction.seat].name, pay.bounty
            )
        }
        _ if scene.time_left == Some(0) => "Time ran out. Nobody is paid.".to_owned(),
        _ => "The KREEP took everyone. Nobody is paid.".to_owned(),
    }
}

fn standing(outcome: Outcome, live: &LiveMatch, seat: Seat) -> Line<'static> {
    let scene = live.scene();
    let (player, stakes) = (&scene.players[seat], scene.info.stakes);
    let earned = earnings(scene).get(seat).copied().unwrap_or(0);
    let counted = earned.min(live.credits_counted());
    let before = player.credits - earned;
    let mut spans = vec![widgets::member_tag(scene, seat, 15)];
    if scene.info.kind == GameKind::Party {
        spans.extend(track(seat_colour(scene, seat), before, before + counted, stakes.to_win));
        spans.push(format!("{:>3}", before + counted).fg(ui::TEXT).bold());
        spans.push(
            widgets::fitted(&if earned > 0 { format!(" +{earned}") } else { String::new() }, 5)
                .fg(ui::ACCENT),
        );
    }
    let note = format!("burned {:<4}", player.burned).fg(ui::MUTED);
    spans.extend([
        note,
        match outcome {
            _ if scene.is_on_match_point(seat) => "★ match point".fg(ui::ACCENT),
            _ if player.marked => "marked".fg(ui::DANGER),
            Outcome::Purged if earned > stakes.purge => "top burner".fg(ui::GOOD),
            _ => Span::default(),
        },
    ]);
    Line::from(spans)
}

/// A seat's way toward the winning total: what it had, what it has just gained, and what is left.
fn track(colour: Color, before: u32, now: u32, to_win: u32) -> [Span<'static>; 3] {
    let marks = |credits: u32| (credits * TRACK / to_win).min(TRACK) as usize;
    [
        "■ ".repeat(marks(before)).fg(colour),
        "◆ ".repeat(marks(now) - marks(before)).fg(ui::TEXT),
        "· ".repeat(TRACK as usize - marks(now)).fg(ui::FAINT),
    ]
}

pub fn draw(
    outcome: Outcome,
    live: &LiveMatch,
    renderer: &mut Renderer,
    area: Rect,
    frame: &mut Frame,
    cx: &Context,
) {
    renderer.draw_deck(live.scene(), area, frame);
    dim(area, frame);
    let scene = live.scene();
    let seats = scene.players.len() as u16;
    let (width, banner_rows) = if widgets::is_spacious(area) { (120, 10) } else { (72, 5) };
    let spacing = if seats <= 4 || widgets::is_spacious(area) { 2 } else { 1 };
    let title = format!("Round {} · {}", scene.round, scene.deck.name);
    let inside = widgets::panel(&title, width, banner_rows + 5 + spacing * (seats - 1) + 1, area, frame);
    Banner::of(outcome, cx.viewer.look)
        .render(Rect { y: inside.y + 1, height: banner_rows, ..inside }, frame);
    Line::from(summary(outcome, scene))
        .fg(ui::TEXT)
        .centered()
        .render(widgets::row(inside, banner_rows + 2), frame);
    let table =
        widgets::centred(inside, if scene.info.kind == GameKind::Party { 72 } else { 38 }, inside.height);
    for seat in 0..scene.players.len() {
        standing(outcome, live, seat)
            .render(widgets::row(table, banner_rows + 4 + spacing * seat as u16), frame);
    }
    widgets::footer([("Fire", "next round"), (MenuKeys::of(cx).pause, "pause")], area, frame);
}
