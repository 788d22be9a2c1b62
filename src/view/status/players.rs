//! The row of players: colour, number, name, credits, burn count, weapon and state.

use std::mem::{Discriminant, discriminant};
use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::{KeptRow, LONGEST_NAME, fitting, name_of, shortened, strong, text, width_of, write};
use crate::scene::{Body, GameKind, MAX_SEATS, MatchInfo, Player, Scene, Seat, Weapon};
use crate::view::art::pickups;
use crate::view::canvas::centred;
use crate::view::palette::{seat_colour, ui};
use crate::view::space::px;
use crate::view::teams::team_tag;

/// The signs before a burn count: the leader's, and anyone else's.
pub const TOP_BURNER: &str = "▲";
const BURNER: &str = "△";
/// A player takes no more of the row than this.
const WIDEST: u16 = 44;
/// The columns from which a name is shown, and from which credits are also a bar.
const NAME_FROM: usize = 15;
const BAR_FROM: usize = 39;
const BAR: u32 = 12;
/// A state is a word only while this much of the name still fits.
const SHORTEST_NAME: usize = 5;

/// All that the row is made from.
#[derive(Clone, Debug, PartialEq)]
pub struct Facts {
    info: Arc<MatchInfo>,
    players: Vec<PlayerFacts>,
}

#[derive(Clone, Debug, PartialEq)]
struct PlayerFacts {
    body: Discriminant<Body>,
    arms: Option<(Option<Weapon>, Option<u8>)>,
    credits: u32,
    marked: bool,
    burned: u32,
    spare_lives: u8,
}

impl Facts {
    pub fn of(scene: &Scene) -> Self {
        Self { info: Arc::clone(&scene.info), players: scene.players.iter().map(PlayerFacts::of).collect() }
    }
}

impl PlayerFacts {
    fn of(player: &Player) -> Self {
        let Player { body, credits, marked, burned, spare_lives, buttons: _ } = *player;
        let arms = player.marine().map(|marine| (marine.weapon, marine.ammo));
        Self { body: discriminant(&body), arms, credits, marked, burned, spare_lives }
    }
}

/// Each seat's part of the row. Most changes are to one of them.
#[derive(Clone, Debug, Default)]
pub struct Chips([KeptRow<ChipFacts>; MAX_SEATS]);

#[derive(Clone, Debug, PartialEq)]
struct ChipFacts {
    info: Arc<MatchInfo>,
    player: PlayerFacts,
    is_top_burner: bool,
    is_on_match_point: bool,
}

/// Something to say about a player, as a word and as a sign.
struct State {
    word: String,
    sign: String,
    colour: Color,
}

impl State {
    fn new(word: impl Into<String>, sign: impl Into<String>, colour: Color) -> Self {
        Self { word: word.into(), sign: sign.into(), colour }
    }
}

pub fn draw(scene: &Scene, chips: &mut Chips, row: Rect, buffer: &mut Buffer) {
    if scene.info.has_teams() {
        return draw_teams(scene, row, buffer);
    }
    let count = scene.players.len() as u16;
    let each = (row.width / count.max(1)).min(WIDEST);
    let row = centred(row, px((each * count).into(), 1));
    let top_burner = scene.top_burner();
    for (seat, player) in scene.players.iter().enumerate() {
        let area = Rect { x: row.x + seat as u16 * each, width: each, ..row };
        let facts = ChipFacts {
            info: Arc::clone(&scene.info),
            player: PlayerFacts::of(player),
            is_top_burner: top_burner == Some(seat),
            is_on_match_point: scene.is_on_match_point(seat),
        };
        chips.0[seat].draw(Some(facts), area, buffer, |buffer| {
            write(&chip(scene, seat, each.saturating_sub(1).into()), area, buffer)
        });
    }
}

/// A team takes room for each of its players, and as much again as one of them for itself.
fn draw_teams(scene: &Scene, row: Rect, buffer: &mut Buffer) {
    let mut sides: Vec<Seat> = scene.info.sides().collect();
    sides.sort_by_key(|&seat| scene.info.team_of(seat));
    let shares = (sides.len() + scene.players.len()) as u16;
    let width = row.width.min(shares * WIDEST / 2);
    let (left, mut used) = (centred(row, px(width.into(), 1)).x, 0);
    for side in sides {
        let from = used * width / shares;
        used += 1 + scene.info.side_of(side).count() as u16;
        let area = Rect { x: left + from, width: used * width / shares - from, ..row };
        let chip = fitting(area.width.saturating_sub(1).into(), 5, |brevity| team_chip(scene, side, brevity));
        write(&chip, area, buffer);
    }
}

/// What a team shares, and then each of its players. From `brevity` 0 to 5 it loses the bar, the
/// ends of names, names, spaces and spare lives.
fn team_chip(scene: &Scene, side: Seat, brevity: usize) -> Line<'static> {
    let gap = if brevity < 4 { " " } else { "" };
    let sign = |state: State| {
        strong(format!("{gap}{}", if brevity < 2 { state.word } else { state.sign }), state.colour)
    };
    let mut line = Line::from_iter(scene.info.team_of(side).map(team_tag));
    line.extend(credits(scene, side).map(|credits| strong(format!("{gap}{credits}"), ui::ACCENT)));
    line.extend(bar(scene, side).filter(|_| brevity == 0).into_iter().flatten());
    line.extend(burns(scene, side).into_iter().flat_map(|burns| [Span::raw(gap), burns]));
    line.extend(mark(&scene.players[side]).map(sign));
    for seat in scene.info.side_of(side) {
        let (player, number) = (&scene.players[seat], seat + 1);
        let label = match player.marine() {
            Some(_) if brevity < 4 => format!(" {number} "),
            Some(_) => number.to_string(),
            None if brevity < 4 => format!("({number})"),
            None => "~".to_owned(),
        };
        line.extend([Span::raw(" "), badge(scene, seat, label)]);
        if let Some(&room) = [LONGEST_NAME, LONGEST_NAME, SHORTEST_NAME].get(brevity) {
            let name = name_of(scene, seat);
            let colour = if player.marine().is_some() { seat_colour(scene, seat) } else { ui::MUTED };
            line.push_span(text(format!(" {}", shortened(name, room)), colour));
        }
        line.extend([arms(player), lives(player).filter(|_| brevity < 5)].into_iter().flatten().map(sign));
    }
    line
}

/// The fullest wording that fits `width`.
fn chip(scene: &Scene, seat: Seat, width: usize) -> Line<'static> {
    let (player, colour) = (&scene.players[seat], seat_colour(scene, seat));
    let name = name_of(scene, seat);
    let states: Vec<_> =
        [mark(player), absence(player), arms(player), lives(player)].into_iter().flatten().collect();
    let label = if player.marine().is_some() { format!(" {} ", seat + 1) } else { format!("({})", seat + 1) };
    let badge = badge(scene, seat, label);
    let facts = |words: usize| {
        let credits = credits(scene, seat).map(|credits| strong(format!(" {credits}"), ui::ACCENT));
        let bar = bar(scene, seat).into_iter().filter(|_| width >= BAR_FROM).flatten();
        let burns = burns(scene, seat).into_iter().flat_map(|burns| [Span::raw(" "), burns]);
        let states = states.iter().enumerate().map(|(index, state)| {
            strong(format!(" {}", if index < words { &state.word } else { &state.sign }), state.colour)
        });
        Line::from_iter(credits.into_iter().chain(bar).chain(burns).chain(states))
    };
    let name_room = |facts: &Line| width.saturating_sub(badge.width() + width_of(facts) + 1);
    let leaves_the_name = |facts: &Line| name_room(facts) >= name.width().min(SHORTEST_NAME);
    let facts = (1..=states.len()).rev().map(facts).find(leaves_the_name).unwrap_or_else(|| facts(0));
    if width < NAME_FROM || badge.width() + width_of(&facts) > width {
        return crowded_chip(scene, seat, width);
    }
    let mut line = Line::from(badge.clone());
    if name_room(&facts) >= name.width().clamp(1, 3) {
        let colour = if player.marine().is_some() { colour } else { ui::MUTED };
        line.push_span(text(format!(" {}", shortened(name, name_room(&facts))), colour));
    }
    line.extend(facts);
    line
}

/// No name, and the weapon or the ammunition inside the badge, so that the row keeps its shape. The credits
/// come first, and then as many whole signs as fit.
fn crowded_chip(scene: &Scene, seat: Seat, width: usize) -> Line<'static> {
    let (player, number) = (&scene.players[seat], seat + 1);
    let credits = credits(scene, seat).map(|credits| strong(credits, ui::ACCENT));
    let others =
        [mark(player), lives(player)].map(|state| state.map(|state| strong(state.sign, state.colour)));
    let signs: Vec<_> = [credits, burns(scene, seat)].into_iter().chain(others).flatten().collect();
    let wide = match arms(player) {
        Some(arms) => format!("{number}{}", arms.sign),
        None if player.marine().is_some() => format!(" {number} "),
        None => format!("({number})"),
    };
    let used = |signs: &[Span]| signs.iter().map(Span::width).sum::<usize>();
    let has_room = wide.len() + used(&signs[..signs.len().min(2)]) <= width;
    let mut line = Line::from(badge(scene, seat, if has_room { wide } else { format!("{number} ") }));
    // Spare columns go between the signs, from the right.
    let spare = width.saturating_sub(line.width() + used(&signs));
    let unspaced = signs.len().saturating_sub(spare);
    for (index, sign) in signs.into_iter().enumerate() {
        if index >= unspaced {
            line.push_span(" ");
        }
        if line.width() + sign.width() <= width {
            line.push_span(sign);
        }
    }
    line
}

/// It is filled in while the marine lives.
fn badge(scene: &Scene, seat: Seat, label: String) -> Span<'static> {
    match scene.players[seat].body {
        Body::Marine(_) => strong(label, ui::BACKGROUND).bg(seat_colour(scene, seat)),
        _ => text(label, seat_colour(scene, seat)),
    }
}

fn credits(scene: &Scene, seat: Seat) -> Option<String> {
    let star = if scene.is_on_match_point(seat) { "★" } else { "" };
    (!matches!(scene.info.kind, GameKind::Practice | GameKind::Mission))
        .then(|| format!("{}{star}", scene.players[seat].credits))
}

/// The way to winning a party match.
fn bar(scene: &Scene, seat: Seat) -> Option<[Span<'static>; 2]> {
    let full = (scene.players[seat].credits.saturating_mul(BAR) / scene.info.stakes.to_win.max(1)).min(BAR);
    let [full, empty] = [("■", full), ("·", BAR - full)].map(|(sign, count)| sign.repeat(count as usize));
    (scene.info.kind == GameKind::Party)
        .then(|| [text(format!(" {full}"), ui::ACCENT), text(empty, ui::FAINT)])
}

/// A marked player's count earns nothing, and is left out.
fn burns(scene: &Scene, seat: Seat) -> Option<Span<'static>> {
    let (burned, marked) = (scene.side_burned(seat), scene.players[seat].marked);
    match scene.top_burner() {
        _ if marked || scene.info.kind == GameKind::Practice => None,
        Some(top) if top == seat => {
            Some(strong(format!("{TOP_BURNER}{burned}"), ui::BACKGROUND).bg(ui::KREEP))
        }
        _ => Some(text(format!("{BURNER}{burned}"), ui::KREEP)),
    }
}

fn mark(player: &Player) -> Option<State> {
    player.marked.then(|| State::new("MARKED", "!", ui::DANGER))
}

fn absence(player: &Player) -> Option<State> {
    match player.body {
        Body::Marine(_) => None,
        Body::Drone(_) => Some(State::new("drone", "~", ui::MUTED)),
        Body::Respawning { .. } => Some(State::new("down", "…", ui::MUTED)),
    }
}

/// The weapon and its shots, or else the ammunition under `scarce`.
fn arms(player: &Player) -> Option<State> {
    let marine = player.marine()?;
    Some(match (marine.weapon, marine.ammo) {
        (Some(Weapon { kind, shots }), _) => {
            let art = pickups::of(kind);
            State::new(format!("{} {shots}", art.name), format!("{}{shots}", &art.letters[..1]), ui::GOOD)
        }
        (None, Some(0)) => State::new("reload", "|0", ui::DANGER),
        (None, Some(ammo)) => State::new(format!("ammo {ammo}"), format!("|{ammo}"), ui::TEXT),
        (None, None) => return None,
    })
}

fn lives(player: &Player) -> Option<State> {
    let hearts = "♥".repeat(player.spare_lives.into());
    (player.spare_lives > 0).then(|| State::new(&hearts, &hearts, ui::GOOD))
}
