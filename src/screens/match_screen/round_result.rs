//! Between rounds: how it ended, who was paid, and how the race stands.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::countdown::Countdown;
use super::session::LiveMatch;
use super::{Act, Then};
use crate::devices::MenuAction;
use crate::scene::{Event, GameKind, Outcome, Scene, Seat, TICKS_PER_SECOND};
use crate::screens::labels::MenuKeys;
use crate::screens::{Shell, widgets};
use crate::sound::Cue;
use crate::view::{Banner, Frame, dim, seat_colour, ui};

const SHOWN: u32 = 4 * TICKS_PER_SECOND;
/// The pay is counted out a credit at a time.
const TICKS_A_CREDIT: u32 = 7;
/// The press that skipped the slow motion should not skip this too.
const UNSKIPPABLE: u32 = 40;
/// The race to the winning total is drawn this many marks long.
const TRACK: u32 = 12;

pub struct RoundResult {
    outcome: Outcome,
    age: u32,
}

impl RoundResult {
    pub fn new(outcome: Outcome) -> Self {
        Self { outcome, age: 0 }
    }

    fn summary(&self, scene: &Scene) -> String {
        let pay = scene.info.stakes;
        match (self.outcome, scene.extraction) {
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

    fn standing(&self, scene: &Scene, seat: Seat) -> Line<'static> {
        let (player, stakes) = (&scene.players[seat], scene.info.stakes);
        let earned = earnings(scene).get(seat).copied().unwrap_or(0);
        let counted = earned.min(self.age / TICKS_A_CREDIT);
        let before = player.credits - earned;
        let mut spans = vec![widgets::seat_tag(seat, &scene.info.members[seat].name, 15)];
        if scene.info.kind == GameKind::Party {
            spans.extend(track(seat, before, before + counted, stakes.to_win));
            spans.push(format!("{:>3}", before + counted).fg(ui::TEXT).bold());
            spans.push(
                widgets::fitted(&if earned > 0 { format!(" +{earned}") } else { String::new() }, 5)
                    .fg(ui::ACCENT),
            );
        }
        let note = format!("burned {:<4}", player.burned).fg(ui::MUTED);
        spans.extend([
            note,
            match self.outcome {
                _ if scene.is_on_match_point(seat) => "★ match point".fg(ui::ACCENT),
                _ if player.marked => "marked".fg(ui::DANGER),
                Outcome::Purged if earned > stakes.purge => "top burner".fg(ui::GOOD),
                _ => Span::default(),
            },
        ]);
        Line::from(spans)
    }
}

fn earnings(scene: &Scene) -> &[u32] {
    let paid = scene.events.iter().find_map(|event| match event {
        Event::RoundEnd { credits, .. } => Some(credits.as_slice()),
        _ => None,
    });
    paid.unwrap_or_default()
}

/// A seat's way toward the winning total: what it had, what it has just gained, and what is left.
pub fn track(seat: Seat, before: u32, now: u32, to_win: u32) -> [Span<'static>; 3] {
    let marks = |credits: u32| (credits * TRACK / to_win).min(TRACK) as usize;
    [
        "■ ".repeat(marks(before)).fg(seat_colour(seat)),
        "◆ ".repeat(marks(now) - marks(before)).fg(ui::TEXT),
        "· ".repeat(TRACK as usize - marks(now)).fg(ui::FAINT),
    ]
}

fn next_round(session: &mut LiveMatch) -> Then {
    session.next_round();
    Then::act(Countdown::new())
}

impl Act for RoundResult {
    fn tick(&mut self, session: &mut LiveMatch, shell: &mut Shell) -> Then {
        self.age += 1;
        let most = earnings(session.scene()).iter().copied().max().unwrap_or(0);
        if self.age.is_multiple_of(TICKS_A_CREDIT) && self.age / TICKS_A_CREDIT <= most {
            shell.sound.cue(Cue::Move);
        }
        if self.age < SHOWN { Then::Stay } else { next_round(session) }
    }

    fn menu(&mut self, action: MenuAction, session: &mut LiveMatch, _: &mut Shell) -> Then {
        if action == MenuAction::Confirm && self.age >= UNSKIPPABLE {
            next_round(session)
        } else {
            Then::Stay
        }
    }

    fn draw(&mut self, session: &mut LiveMatch, area: Rect, frame: &mut Frame, shell: &Shell) {
        session.renderer.draw_deck(session.runner.scene(), area, frame);
        dim(area, frame);
        let scene = session.scene();
        let seats = scene.players.len() as u16;
        let (width, banner_rows) = if widgets::is_spacious(area) { (120, 10) } else { (72, 5) };
        let spacing = if seats <= 4 || widgets::is_spacious(area) { 2 } else { 1 };
        let title = format!("Round {} · {}", scene.round, scene.deck.name);
        let inside = widgets::panel(&title, width, banner_rows + 5 + spacing * (seats - 1) + 1, area, frame);
        Banner::of(self.outcome, shell.look)
            .render(Rect { y: inside.y + 1, height: banner_rows, ..inside }, frame);
        Line::from(self.summary(scene))
            .fg(ui::TEXT)
            .centered()
            .render(widgets::row(inside, banner_rows + 2), frame);
        let table =
            widgets::centred(inside, if scene.info.kind == GameKind::Party { 72 } else { 38 }, inside.height);
        for seat in 0..scene.players.len() {
            self.standing(scene, seat)
                .render(widgets::row(table, banner_rows + 4 + spacing * seat as u16), frame);
        }
        widgets::footer([("Fire", "next round"), (MenuKeys::of(shell).pause, "pause")], area, frame);
    }
}
