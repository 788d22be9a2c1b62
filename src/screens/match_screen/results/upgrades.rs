//! Between two decks of a survival run: three upgrades, and who wants which.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::page;
use crate::devices::{DeviceEvent, MenuAction};
use crate::game::{Ballot, DECKS_A_QUEEN};
use crate::party::LiveMatch;
use crate::scene::{Direction, Scene, Upgrade};
use crate::screens::labels::MenuKeys;
use crate::screens::{Context, Next, SizeClass, widgets};
use crate::sound::Cue;
use crate::view::{Frame, Lettering, Look, UpgradeIcon, seat_colour, ui};

/// The decks that the track shows.
const TRACK: u32 = 2 * DECKS_A_QUEEN;

/// Always `None`: the press also goes on to the match, so that a held direction is known when play resumes.
pub fn vote(event: &DeviceEvent, cx: &mut Context) -> Option<Next> {
    let (device, action) = event.menu()?;
    let (by, cue) = match action {
        MenuAction::Move(Direction::Left) => (-1, Cue::Move),
        MenuAction::Move(Direction::Right) => (1, Cue::Move),
        _ if action == MenuAction::Confirm || event.fires() => (0, Cue::Confirm),
        _ => return None,
    };
    if cx.party.vote(device, by) {
        cx.viewer.sound.cue(cue);
    }
    None
}

pub fn draw(ballot: &Ballot, live: &LiveMatch, area: Rect, frame: &mut Frame, cx: &Context) {
    let (scene, class) = (live.scene(), SizeClass::of(area));
    let inside = page::open(&format!("Deck {} is clean · {}", scene.round, scene.deck.name), area, frame);
    let [head, track_row, cards, owned] =
        page::parts([class.pick([3, 4, 4, 7]), 1, class.pick([12, 14, 23, 28]), 1], inside);
    Lettering::new("Choose an upgrade", ui::ACCENT, cx.viewer.look).centred().render(head, frame);
    track(scene).render(track_row, frame);
    let places: [Rect; 3] =
        Layout::horizontal([Constraint::Fill(1); 3]).spacing(class.pick([0, 2, 3, 4])).areas(cards);
    for (index, place) in places.into_iter().enumerate() {
        card(ballot, index, live, (place, class), frame, cx);
    }
    kit(&scene.upgrades, owned.width).render(owned, frame);

    let keys = MenuKeys::of(cx);
    let closing = match live.seconds_to_vote() {
        Some(seconds @ 1..) => format!("Closes in {seconds}"),
        _ => String::new(),
    };
    let hints = [(keys.left_right, "choose"), (keys.go_on, "take it"), (keys.pause, "pause")];
    widgets::footer(
        hints.into_iter().chain(Some(("", closing.as_str())).filter(|_| !closing.is_empty())),
        area,
        frame,
    );
}

fn card(
    ballot: &Ballot,
    index: usize,
    live: &LiveMatch,
    (area, class): (Rect, SizeClass),
    frame: &mut Frame,
    cx: &Context,
) {
    let (upgrade, leads, look) = (ballot.offer[index], ballot.leader() == index, cx.viewer.look);
    let (title, colour) = match (leads, live.is_vote_closed()) {
        (true, true) => ("Taken", ui::GOOD),
        (true, false) => ("▼", ui::ACCENT),
        (false, false) => ("", ui::BORDER),
        (false, true) => return,
    };
    let inside = widgets::bordered(title, colour, area, frame);
    let voters = voters(ballot, index, live.scene(), cx);
    // The three names are of one size.
    let is_room = |&rows: &u16| {
        let endless = Rect::new(0, 0, 500, rows);
        ballot
            .offer
            .iter()
            .all(|one| Lettering::new(one.info().name, colour, look).width(endless) <= inside.width)
    };
    let name_rows = [4, 3].into_iter().filter(|_| class >= SizeClass::Large).find(is_room).unwrap_or(1);
    let [icon, name, help, votes] =
        page::parts([class.pick([4, 4, 8, 12]), name_rows, class.pick([3, 3, 2, 2]), 1], inside);
    UpgradeIcon { upgrade, look }.render(icon, frame);
    let info = upgrade.info();
    // Large letters are a picture, so the name is also given as text.
    let lettering = Lettering::new(info.name, if leads { colour } else { ui::TEXT }, look).centred();
    let words =
        if lettering.fits(name) { format!("{}: {}", info.name, info.help) } else { info.help.to_owned() };
    lettering.render(name, frame);
    Paragraph::new(words)
        .fg(if leads { ui::TEXT } else { ui::MUTED })
        .centered()
        .wrap(Wrap { trim: true })
        .render(help, frame);
    let fitting = [true, false].map(voters).into_iter().min_by_key(|line| line.width() > votes.width.into());
    fitting.unwrap_or_default().centered().render(votes, frame);
}

/// The people who point at a card, with their names or only their numbers, and a tick for a vote that is cast.
fn voters<'a>(
    ballot: &'a Ballot,
    card: usize,
    scene: &'a Scene,
    cx: &'a Context,
) -> impl Fn(bool) -> Line<'static> + 'a {
    move |is_named| {
        let seats =
            cx.party.seats.devices().map(|(seat, _)| seat).filter(|&seat| ballot.card_of(seat) == card);
        Line::from_iter(seats.map(|seat| {
            let who = if is_named {
                format!(" {} {}", seat + 1, scene.info.members[seat].name)
            } else {
                (seat + 1).to_string()
            };
            let tag = Span::from(match ballot.votes[seat] {
                Some(vote) if vote.is_cast => format!("{who}✓"),
                _ => format!("{who} "),
            });
            tag.fg(seat_colour(scene, seat)).bold().reversed()
        }))
    }
}

/// The decks that are cleared and those to come, with a star for each queen.
fn track(scene: &Scene) -> Line<'static> {
    let first = (scene.round / DECKS_A_QUEEN).saturating_sub(1) * DECKS_A_QUEEN + 1;
    let deck = |number: u32| match (number.is_multiple_of(DECKS_A_QUEEN), number <= scene.round) {
        (true, true) => "★ ".fg(ui::GOOD),
        (true, false) => "☆ ".fg(ui::KREEP),
        (false, true) => "■ ".fg(ui::GOOD),
        (false, false) => "□ ".fg(ui::MUTED),
    };
    let news = match DECKS_A_QUEEN - 1 - scene.round % DECKS_A_QUEEN {
        0 => " A queen is next!".fg(ui::DANGER).bold(),
        1 => " One more deck, and then a queen".fg(ui::TEXT),
        decks => format!(" {decks} more decks, and then a queen").fg(ui::TEXT),
    };
    Line::from_iter((first..first + TRACK).map(deck).chain([news])).centered()
}

/// The newest upgrades, as many as fit.
pub fn draw_icons(upgrades: &[Upgrade], area: Rect, frame: &mut Frame, look: Look) {
    let each = 4 * area.height;
    let Some(room) = area.width.checked_div(each) else { return };
    let shown = &upgrades[upgrades.len().saturating_sub(room.into())..];
    let row = widgets::centred(area, each * shown.len() as u16, area.height);
    for (&upgrade, place) in shown.iter().rev().zip(0..) {
        UpgradeIcon { upgrade, look }.render(Rect { x: row.x + place * each, width: each, ..row }, frame);
    }
}

/// What the crew has, newest first, as far as `width` allows.
pub fn kit(upgrades: &[Upgrade], width: u16) -> Line<'static> {
    let mut names: Vec<String> = Vec::new();
    for (index, upgrade) in upgrades.iter().enumerate().rev() {
        let count = upgrades.iter().filter(|&other| other == upgrade).count();
        if !upgrades[index + 1..].contains(upgrade) {
            names.push(if count > 1 {
                format!("{} x{count}", upgrade.info().name)
            } else {
                upgrade.info().name.to_owned()
            });
        }
    }
    let text = if names.is_empty() {
        "It serves the whole crew, for the rest of the run".to_owned()
    } else {
        format!("Upgrades: {}", names.join(", "))
    };
    Line::from(crate::view::shortened(&text, width.into())).fg(ui::MUTED).centered()
}
