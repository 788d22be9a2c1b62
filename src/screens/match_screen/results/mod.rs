//! What each kind of game shows around its rounds: its orders, a round's result and the match's.
//!
//! A kind is one file with a [`ResultView`], and a row in [`view_of`]. The views are built from the
//! shapes in `page`, `standings` and `awards`.

mod awards;
pub mod mission;
pub mod page;
mod party;
mod standings;
mod survival;
pub mod upgrades;

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::devices::{Device, DeviceEvent, MenuAction};
use crate::party::{LiveMatch, StartedFrom, Verdict};
use crate::scene::{GameKind, Outcome, Scene};
use crate::screens::labels::MenuKeys;
use crate::screens::{Context, Next, widgets};
use crate::view::{Frame, ui};

/// `area` is the whole screen, which already shows the deck, dimmed.
pub trait ResultView {
    /// Two or three words to be read from afar, and then the goal in lines of at most 66 columns.
    fn orders(&self, scene: &Scene, cx: &Context) -> (String, Vec<Line<'static>>);

    fn draw_round(&self, outcome: Outcome, live: &LiveMatch, area: Rect, frame: &mut Frame, cx: &Context);

    fn draw_match(&self, verdict: &Verdict, live: &LiveMatch, area: Rect, frame: &mut Frame, cx: &Context);

    /// A press on the match's result. `None` if it may still be played, or ask for a seat.
    fn match_menu(&self, event: &DeviceEvent, cx: &mut Context) -> Option<Next> {
        rematch_or_leave(event, cx)
    }
}

pub fn view_of(kind: GameKind) -> &'static dyn ResultView {
    match kind {
        // Practice has no countdown and no ending.
        GameKind::Party | GameKind::Practice => &party::PartyResults,
        GameKind::Survival => &survival::SurvivalResults,
        GameKind::Mission => &mission::MissionResults,
    }
}

fn rematch_or_leave(event: &DeviceEvent, cx: &mut Context) -> Option<Next> {
    let ((device, action), entry) = (event.menu()?, cx.party.live_match()?.entry);
    match action {
        MenuAction::Move(_) => return None,
        _ if action != MenuAction::Escape && !cx.party.press_on_result() => return None,
        MenuAction::Confirm | MenuAction::Start => cx.party.restart_match(),
        // With no lobby to go back to, ending the match would end the host's game.
        _ if entry == StartedFrom::Direct && !cx.viewer.is_host() => return Some(Next::Quit),
        _ if entry == StartedFrom::Direct && matches!(device, Device::Phone(_)) => {}
        MenuAction::Back | MenuAction::Escape => cx.party.end_match(),
    }
    Some(Next::Stay)
}

fn draw_round_hints(area: Rect, frame: &mut Frame, cx: &Context) {
    let keys = MenuKeys::of(cx);
    widgets::footer([(keys.go_on, "next round"), (keys.pause, "pause")], area, frame);
}

/// The hints for [`rematch_or_leave`], with `again` as the word for a rematch.
fn draw_match_hints(again: &str, live: &LiveMatch, area: Rect, frame: &mut Frame, cx: &Context) {
    if !live.is_result_read() {
        widgets::footer([], area, frame);
        return Line::from("Cease fire...".fg(ui::MUTED)).centered().render(widgets::last_row(area), frame);
    }
    let keys = MenuKeys::of(cx);
    let (back, leave) = match (live.seconds_to_expiry(), cx.viewer.last_device) {
        (Some(seconds), Device::Phone(_)) => ("", format!("The game ends in {seconds}")),
        (Some(seconds), _) => (keys.back, format!("quit (by itself in {seconds})")),
        (None, _) => (keys.back, "lobby".to_owned()),
    };
    widgets::footer([(keys.go_on, again), (back, leave.as_str())], area, frame);
}
