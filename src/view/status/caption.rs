//! The line that explains the game as it happens.

use ratatui::text::{Line, Span};

use super::mission::{self, MissionNews};
use super::notices::Notices;
use super::{LONGEST_NAME, fitting, is_human, name, shortened, strong, text};
use crate::scene::{Attacker, Body, Cause, Event, Extraction, GameKind, Scene, Seat, TICKS_PER_SECOND};
use crate::view::art::creatures;
use crate::view::palette::{seat_colour, ui};
use crate::view::teams::side_colour;

/// How long the round's opening line stays, and news of a bot's death and of a person's, in ticks.
const OPENING: u32 = 180;
const BOT_NEWS: u32 = 150;
const HUMAN_NEWS: u32 = 300;
/// During an extraction, a death is told for this long before the countdown takes the line back.
const NEWS_IN_EXTRACTION: u32 = 100;

#[derive(Clone, Copy, Debug)]
struct Obituary {
    tick: u32,
    seat: Seat,
    cause: Cause,
    by: Option<Seat>,
    attacker: Option<Attacker>,
    /// The tile that they died on was flooded.
    flooded: bool,
    /// It marked the killer.
    marked: bool,
}

/// What is still worth telling.
#[derive(Clone, Debug, Default)]
pub struct News {
    deaths: Vec<Obituary>,
    notices: Notices,
    mission: MissionNews,
}

impl News {
    pub fn read(&mut self, scene: &Scene) {
        self.notices.read(scene);
        self.mission.read(scene);
        self.deaths.retain(|death| death.tick + HUMAN_NEWS > scene.tick);
        for event in &scene.events {
            if let Event::Death { seat, at, cause, by, kind: attacker } = *event {
                let marked = by.is_some_and(|seat| scene.events.contains(&Event::Marked { seat }));
                // A marine who is stepping holds the tile ahead.
                let flooded =
                    at.tile().neighbours().into_iter().chain([at.tile()]).any(|pos| scene.is_flooded(pos))
                        && (scene.events.contains(&Event::Flooded) || scene.is_flooded(at.tile()));
                self.deaths.push(Obituary { tick: scene.tick, seat, cause, by, attacker, flooded, marked });
            }
        }
    }

    /// A person's death comes before a bot's, and then the latest.
    fn headline(&self, scene: &Scene) -> Option<Obituary> {
        let is_fresh = |death: &Obituary| {
            let lasts = if is_human(scene, death.seat) { HUMAN_NEWS } else { BOT_NEWS };
            scene.tick < death.tick + if scene.extraction.is_some() { NEWS_IN_EXTRACTION } else { lasts }
        };
        self.deaths
            .iter()
            .copied()
            .filter(is_fresh)
            .max_by_key(|death| (is_human(scene, death.seat), death.tick))
    }
}

pub fn caption(scene: &Scene, news: &News, width: usize) -> Option<Line<'static>> {
    let death = news.headline(scene);
    let extraction = scene.extraction.filter(|_| scene.outcome.is_none());
    // Whoever is back on their feet has more pressing news than their own death.
    if death.is_none_or(|death| !is_human(scene, death.seat) || scene.players[death.seat].marine().is_some())
        && let Some(line) = news.mission.line(scene).or_else(|| mission::orders(scene))
    {
        return Some(line);
    }
    let is_minor = death.is_none_or(|death| !is_human(scene, death.seat) && !death.marked);
    if is_minor
        && let Some(advice) = scene.queen.as_ref().and_then(|queen| super::queen::advice(queen, width))
    {
        return Some(advice);
    }
    if extraction.is_none()
        && is_minor
        && let Some(notice) = news.notices.line(scene, death.is_some(), width)
    {
        return Some(notice);
    }
    match (death, extraction) {
        (Some(death), Some(extraction)) => Some(fitting(width, 1, |brevity| {
            let mut spans = obituary(scene, death, 2);
            spans.push(text(" ", ui::TEXT));
            spans.extend(last_marine(scene, extraction, brevity + 1));
            spans.into()
        })),
        (Some(death), None) => Some(fitting(width, 2, |brevity| obituary(scene, death, brevity).into())),
        (None, Some(extraction)) => {
            Some(fitting(width, 2, |brevity| last_marine(scene, extraction, brevity).into()))
        }
        (None, None) if scene.tick < OPENING && scene.info.kind != GameKind::Practice => {
            Some(fitting(width, 2, |brevity| opening(scene, brevity).into()))
        }
        (None, None) => None,
    }
}

/// The seat's team, or else its name.
fn side(scene: &Scene, seat: Seat) -> Span<'static> {
    strong(shortened(&scene.info.side_name(seat), LONGEST_NAME), side_colour(scene, seat))
}

fn obituary(scene: &Scene, death: Obituary, brevity: usize) -> Vec<Span<'static>> {
    let killer = death.by.filter(|&by| by != death.seat);
    let (words, killer) = match (death.cause, killer) {
        (Cause::Shot, Some(_)) => ("was shot by ", killer),
        (Cause::Shot, None) => ("was shot", None),
        (Cause::Blast, Some(_)) => ("was blown up by ", killer),
        (Cause::Blast, None) => ("was caught in a blast", None),
        (Cause::Kreep, _) => match death.attacker {
            Some(Attacker::Lash) => ("was caught by a lash", None),
            Some(Attacker::Queen) => ("was struck down by the queen", None),
            Some(Attacker::Creature(kind)) => (creatures::of(kind).killed, None),
            None if death.flooded => ("drowned in the flood", None),
            None => ("was eaten by the KREEP", None),
        },
        (Cause::Pit, _) => ("fell down a pit", None),
    };
    let mut spans = vec![name(scene, death.seat), text(format!(" {words}"), ui::TEXT)];
    spans.extend(killer.map(|seat| name(scene, seat)));
    let flies = is_human(scene, death.seat)
        && scene.players.get(death.seat).is_some_and(|player| matches!(player.body, Body::Drone(_)));
    if death.marked && (brevity == 0 || brevity == 1 && !flies) {
        let who = if scene.info.has_teams() { ", whose team is " } else { ", who is now " };
        spans.extend([text(who, ui::TEXT), strong("MARKED", ui::DANGER)]);
        spans.push(text(": no pay for a purge", ui::TEXT));
    }
    spans.push(text(".", ui::TEXT));
    if flies {
        let help = match scene.info.kind {
            GameKind::Mission => [" Keep your drone beside a friend to be revived.", " Fly to a friend.", ""],
            _ => {
                [" Fly on as a drone: move to steer, fire to dash.", " Fly your drone, and fire to dash.", ""]
            }
        };
        spans.push(text(help[brevity], ui::ACCENT));
    }
    spans
}

fn last_marine(scene: &Scene, extraction: Extraction, brevity: usize) -> Vec<Span<'static>> {
    let last = if scene.info.has_teams() {
        " is the last team: keep the specimen alive!"
    } else {
        " is the last marine: keep the specimen alive!"
    };
    let order = [last, ": keep the specimen alive!", ": keep it alive!"];
    vec![
        side(scene, extraction.seat),
        strong(order[brevity], ui::ACCENT),
        text([" Extraction in ", " Out in ", " "][brevity], ui::TEXT),
        strong(extraction.ticks_left.div_ceil(TICKS_PER_SECOND).to_string(), ui::ACCENT),
    ]
}

/// Match point if there is one, or else the round, the deck, the mutators and the safe start.
fn opening(scene: &Scene, brevity: usize) -> Vec<Span<'static>> {
    let leaders: Vec<_> = scene.info.sides().filter(|&seat| scene.is_on_match_point(seat)).collect();
    if !leaders.is_empty() {
        let mut spans = vec![strong("★ MATCH POINT", ui::ACCENT)];
        let is_everyone = leaders.len() > 2 && leaders.len() == scene.info.sides().count();
        spans.extend(is_everyone.then(|| text(" for everyone", ui::TEXT)));
        for (&seat, index) in leaders.iter().zip(0..).filter(|_| !is_everyone) {
            spans.push(text(if index == 0 { " for " } else { ", " }, ui::TEXT));
            spans.push(if brevity < 2 || scene.info.has_teams() {
                side(scene, seat)
            } else {
                strong((seat + 1).to_string(), seat_colour(scene, seat))
            });
        }
        spans.push(text(if brevity == 0 { ": one delivery wins the match" } else { "" }, ui::TEXT));
        return spans;
    }
    let mut spans =
        vec![text(format!("Round {} · ", scene.round), ui::MUTED), strong(scene.deck.name.clone(), ui::TEXT)];
    let mutators: Vec<_> = scene.info.mutators.iter().map(|mutator| mutator.to_string()).collect();
    match (mutators.len(), brevity) {
        (0, _) | (_, 2) => {}
        (_, 0) => spans.push(text(format!(" · {}", mutators.join(", ")), ui::ACCENT)),
        (count, _) => spans.push(text(format!(" · {count} mutators"), ui::ACCENT)),
    }
    let safe = scene.marines().map(|(_, marine)| marine.safe_timer).min().unwrap_or(0);
    if safe > 0 && brevity < 2 && scene.info.kind == GameKind::Party {
        let seconds = safe.div_ceil(TICKS_PER_SECOND);
        spans.push(text(format!(" · no friendly fire for {seconds} s"), ui::GOOD));
    }
    spans
}
