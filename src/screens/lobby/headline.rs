//! The lobby's lines that say what the game will be, and how to join it.

use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::devices::keyboard::{Key, KeySet};
use crate::scene::GameKind;
use crate::screens::labels::{NEXT_IN_LINE, PlayKeys, joining_button};
use crate::screens::{Context, widgets};
use crate::view::ui;

pub fn headline(cx: &Context) -> Line<'static> {
    let pay = &cx.party.settings.rules.credits;
    let to_win = cx.party.setup.to_win(&cx.party.settings);
    let (name, text) = match cx.party.kind() {
        GameKind::Practice => ("PRACTICE", "no KREEP, no clock and no ending".to_owned()),
        GameKind::Mission => ("MISSION", "together against the KREEP".to_owned()),
        GameKind::Survival if cx.party.setup.daily.is_some() => {
            ("DAILY RUN", "the same decks, upgrades and queens for everyone today".to_owned())
        }
        GameKind::Survival => ("SURVIVAL", "purge deck after deck, until you are overrun".to_owned()),
        GameKind::Party if cx.party.seats.len() == 2 => {
            ("DUEL", "add bots for the full offer, or the truce mutator to team up".to_owned())
        }
        GameKind::Party if !cx.party.setup.teams.is_empty() => (
            "TEAMS",
            format!(
                "burn it for {} credits, or sell it as a team for {}. First to {to_win} wins",
                pay.purge, pay.bounty
            ),
        ),
        GameKind::Party => (
            "PARTY",
            format!(
                "burn it for {} credits each, or sell it alone for {}. First to {} wins",
                pay.purge, pay.bounty, to_win
            ),
        ),
    };
    Line::from(vec![name.fg(ui::KREEP).bold(), format!("  {text}").fg(ui::TEXT)]).centered()
}

pub fn invitation(cx: &Context) -> Line<'static> {
    if cx.party.free_seat().is_none() {
        let is_in_line = cx.party.is_in_line(cx.viewer.terminal);
        let text = if is_in_line { NEXT_IN_LINE } else { "The table is full" };
        return Line::from(text).fg(ui::GOOD).bold().centered();
    }
    let [wasd, arrows] = KeySet::ALL.map(|set| cx.viewer.keys(set));
    let mut ways = Vec::new();
    if cx.party.seats.seat_of(arrows).is_none() {
        let fire = &cx.party.settings.keyboard.arrows.fire;
        let key = if fire.contains(&Key::Enter) { "Enter".to_owned() } else { PlayKeys::of(arrows, cx).fire };
        ways.push((key, "on the arrows"));
    }
    if cx.party.seats.seat_of(wasd).is_none() {
        ways.push((PlayKeys::of(wasd, cx).fire, "on WASD"));
    }
    if cx.viewer.is_host() {
        ways.push((joining_button(cx).to_owned(), "on any pad"));
    }
    let mut line = widgets::hints(ways.iter().map(|(key, who)| (key.as_str(), *who)));
    line.spans.insert(0, "Join with  ".fg(ui::GOOD).bold());
    line
}
