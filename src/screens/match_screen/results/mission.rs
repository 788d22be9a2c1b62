//! A mission's briefing, and its result: three medals, and the way on.

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use strum::VariantArray;

use super::ResultView;
use super::page::{self, Headline};
use crate::devices::phones::PhonePrompt;
use crate::devices::{Device, DeviceEvent, MenuAction};
use crate::party::{Attempt, Debrief, DebriefChoice, LiveMatch, StartedFrom, Verdict};
use crate::scene::{Helmet, MissionState, Outcome, Scene};
use crate::screens::campaign::medals;
use crate::screens::labels::MenuKeys;
use crate::screens::menu::{ItemSize, Menu, MenuItem, turned};
use crate::screens::{Context, Next, SizeClass, widgets};
use crate::sound::Cue;
use crate::view::{Banner, Frame, Look, Medal, ui};

const RETRY_KEY: char = 'r';
/// The columns and lines that the briefing gives a story.
const STORY_COLUMNS: usize = 66;
const STORY_LINES: usize = 5;
/// New medals appear one by one, this many ticks apart.
const MEDAL_PERIOD: u32 = 20;

pub struct MissionResults;

impl ResultView for MissionResults {
    fn orders(&self, scene: &Scene, cx: &Context) -> (String, Vec<Line<'static>>) {
        let mission = cx.party.setup.arena.as_ref().and_then(|level| level.mission.as_ref());
        let story = widgets::wrapped(mission.map_or("", |mission| &mission.story), STORY_COLUMNS);
        let story = story.into_iter().filter(|line| !line.is_empty()).take(STORY_LINES);
        let mut lines: Vec<Line> = story.map(|line| line.fg(ui::TEXT).into()).collect();
        if let (Some(state), Some(attempt)) = (&scene.mission, cx.party.attempt()) {
            let held = medals::each(cx.party.crew_win(&attempt.key).medals);
            let terms = medals::terms(state.par, state.feat).into_iter().zip(held);
            let offered = terms.take(if state.is_eased { 1 } else { 3 }).flat_map(|(term, is_held)| {
                ["   ".into(), medals::star(is_held), format!(" {term}").fg(ui::MUTED)]
            });
            let order = medals::order(state.goal).fg(ui::KREEP).bold();
            lines.extend([Line::default(), order.into(), offered.skip(1).collect()]);
        }
        (scene.deck.name.clone(), lines)
    }

    /// A mission is one round.
    fn draw_round(&self, _: Outcome, _: &LiveMatch, _: Rect, _: &mut Frame, _: &Context) {}

    fn draw_match(&self, _: &Verdict, live: &LiveMatch, area: Rect, frame: &mut Frame, cx: &Context) {
        let (scene, size) = (live.scene(), SizeClass::of(area));
        let (Some(state), Some(attempt)) = (&scene.mission, cx.party.attempt()) else { return };
        let Some(debrief) = &attempt.debrief else { return };
        let number = attempt.index.map_or(String::new(), |index| format!("{} · ", index + 1));
        let inside = page::open(&format!("{number}{}", scene.deck.name), area, frame);
        let has_letters = size >= SizeClass::Large && !cx.viewer.look.is_ascii();
        let buttons = if has_letters { ItemSize::Lettered } else { ItemSize::Line };
        let rows = [size.pick([6, 7, 13, 16]), size.pick([5, 10, 15, 20]) + 2, 1, buttons.rows(1, u16::MAX)];
        let [head, prizes, note, choices] = page::parts(rows, inside);

        let Banner { text, colour, .. } = Banner::of_mission(debrief.medals.finish, cx.viewer.look);
        let crew = Vec::from_iter((0..scene.players.len()).filter(|_| debrief.medals.finish));
        Headline { text, colour, portraits: &crew, detail: &detail(scene, attempt, debrief, cx) }
            .draw(scene, head, frame, cx);
        draw_medals(live, state, attempt, debrief, prizes, frame, cx);
        news(attempt, debrief, cx).centered().render(note, frame);
        draw_choices(live, debrief, buttons, choices, frame, cx.viewer.look);
        draw_hints(live, debrief, area, frame, cx);
    }

    fn match_menu(&self, event: &DeviceEvent, cx: &mut Context) -> Option<Next> {
        let is_retry_key = event.key().is_some_and(|press| press.key.is(RETRY_KEY) && !press.bound);
        let device = event.press()?.device;
        let action = if is_retry_key { MenuAction::Start } else { event.menu()?.1 };
        let (live, debrief) = (cx.party.live_match()?, cx.party.attempt()?.debrief.as_ref()?);
        let (is_direct, is_ready) = (live.entry == StartedFrom::Direct, is_ready(live, debrief));
        let choice = match action {
            MenuAction::Move(way) => {
                let debrief = cx.party.debrief_mut().filter(|_| is_ready)?;
                debrief.cursor =
                    turned(debrief.cursor, (way.delta().0 + way.delta().1) as isize, debrief.choices.len());
                cx.viewer.sound.cue(Cue::Move);
                // The direction is still held if the next press starts a go.
                return None;
            }
            // Neither is a button that a player mashes in a fight.
            MenuAction::Start => DebriefChoice::Retry,
            MenuAction::Escape => DebriefChoice::Leave,
            _ if !is_ready => {
                cx.party.press_on_result();
                return None;
            }
            MenuAction::Confirm => debrief.choices[debrief.cursor],
            MenuAction::Back => DebriefChoice::Leave,
        };
        // With no map to go back to, leaving would end the host's game.
        match choice {
            DebriefChoice::Leave if is_direct && !cx.viewer.is_host() => return Some(Next::Quit),
            DebriefChoice::Leave if is_direct && matches!(device, Device::Phone(_)) => {}
            _ => cx.party.choose_after_mission(choice),
        }
        Some(Next::Stay)
    }
}

/// What a phone says while a mission's result is up.
pub fn phone_prompt(cx: &Context) -> Option<PhonePrompt> {
    let live = cx.party.live_match().filter(|live| live.is_decided())?;
    let debrief = cx.party.attempt()?.debrief.as_ref()?;
    let headline = if debrief.medals.finish { "Mission cleared" } else { "Mission failed" };
    let advice = format!("OK is {}. The stick changes it.", label(debrief.choices[debrief.cursor], live));
    let back = if live.entry == StartedFrom::Lobby { "Map" } else { "" };
    let (confirm, back) = if is_ready(live, debrief) { ("OK", back) } else { ("", "") };
    Some(PhonePrompt::new(headline, advice).buttons(confirm, back).pause("Retry"))
}

fn label(choice: DebriefChoice, live: &LiveMatch) -> &'static str {
    match choice {
        DebriefChoice::NextMission => "Next mission",
        DebriefChoice::Retry => "Retry",
        DebriefChoice::EasierGo => "Easier go",
        DebriefChoice::FullGo => "Full mission",
        DebriefChoice::Leave if live.entry == StartedFrom::Direct => "Quit",
        DebriefChoice::Leave => "Map",
    }
}

fn is_ready(live: &LiveMatch, debrief: &Debrief) -> bool {
    debrief.ready_at.map_or(live.is_result_read(), |age| live.phase_age >= age)
}

/// The time of a win, or the cause of a loss.
fn detail(scene: &Scene, attempt: &Attempt, debrief: &Debrief, cx: &Context) -> String {
    let time = medals::time(scene.tick);
    if !debrief.medals.finish {
        let cause = match scene.time_left {
            Some(0) => "Time ran out",
            _ if scene.wards().iter().any(|ward| ward.health == 0) => "The ward was lost",
            _ if scene.marines().next().is_none() => "No marine was left standing",
            _ => "The KREEP won",
        };
        let done = scene.mission.as_ref().and_then(|state| (100 * state.done).checked_div(state.total));
        return match done.filter(|percent| (10..100).contains(percent)) {
            Some(percent) => format!("{cause} at {time}, {percent}% of the way there"),
            None => format!("{cause} at {time}"),
        };
    }
    let campaign = cx.party.missions().iter().filter(|listed| listed.file.is_none()).count();
    match &debrief.before.best {
        _ if attempt.index.is_some_and(|index| index + 1 == campaign) => {
            format!("Won in {time}: the last mission, and the end of the KREEP")
        }
        Some(best) if scene.tick < best.ticks && !attempt.is_eased => {
            format!("Won in {time}: a new best, from {}", medals::time(best.ticks))
        }
        Some(best) => format!("Won in {time}, against your best of {}", medals::time(best.ticks)),
        None => format!("Won in {time}"),
    }
}

/// A medal is shown only once the disk holds it, so that no kill can take back one that was seen.
fn draw_medals(
    live: &LiveMatch,
    state: &MissionState,
    attempt: &Attempt,
    debrief: &Debrief,
    area: Rect,
    frame: &mut Frame,
    cx: &Context,
) {
    let ticks = live.scene().tick;
    let [earned, before, shared_before, stored] = [
        debrief.medals,
        debrief.before.medals,
        debrief.shared_before,
        cx.party.stored_medals(attempt, debrief),
    ]
    .map(medals::each);
    let shortfalls =
        [String::new(), format!("took {}", medals::time(ticks)), format!("you had {}", state.deeds)];
    let places: [Rect; 3] =
        Layout::horizontal([Constraint::Length(area.width.min(150) / 3); 3]).flex(Flex::Center).areas(area);
    for (medal, (term, place)) in medals::terms(state.par, state.feat).into_iter().zip(places).enumerate() {
        let is_due = live.phase_age >= MEDAL_PERIOD * (medal as u32 + 1);
        let is_won =
            if earned[medal] { shared_before[medal] || is_due && stored[medal] } else { before[medal] };
        Medal { emblem: medals::EMBLEMS[medal], is_won, look: cx.viewer.look }
            .render(Rect { height: place.height.saturating_sub(2), ..place }, frame);
        let status = match (earned[medal], is_won) {
            (true, _) if !is_due => Span::default(),
            (true, true) if !shared_before[medal] => "New medal!".fg(ui::ACCENT).bold(),
            (true, true) => "won again".fg(ui::GOOD),
            (true, false) if !debrief.is_kept => "done".fg(ui::MUTED),
            (true, false) if cx.party.progress.is_saving() => "saving...".fg(ui::MUTED),
            (true, false) => "not saved".fg(ui::DANGER),
            (false, true) => "won before".fg(ui::MUTED),
            (false, false) if attempt.is_eased && medal > 0 => "not on an easier go".fg(ui::MUTED),
            (false, false) if debrief.medals.finish => shortfalls[medal].clone().fg(ui::MUTED),
            (false, false) => Span::default(),
        };
        let term = Line::from(term).fg(if is_won { ui::TEXT } else { ui::MUTED });
        term.centered().render(widgets::row(place, place.height.saturating_sub(2)), frame);
        Line::from(status).centered().render(widgets::last_row(place), frame);
    }
}

/// A helmet that has just been unlocked, what an easier go is, or what comes next.
fn news(attempt: &Attempt, debrief: &Debrief, cx: &Context) -> Line<'static> {
    let unlocked = debrief.medals_before.iter().filter_map(|&(profile, before)| {
        let now = cx.party.progress.saved.campaign_medals(profile);
        Helmet::VARIANTS.iter().rfind(|helmet| (before + 1..=now).contains(&helmet.medals()))
    });
    match unlocked.max_by_key(|helmet| helmet.medals()) {
        Some(helmet) => Line::from(format!("★ The {helmet} helmet is unlocked: put it on from the map"))
            .fg(ui::ACCENT)
            .bold(),
        None if !debrief.is_kept => Line::from("Nobody played, so no medal is kept.").fg(ui::MUTED),
        None if debrief.choices.contains(&DebriefChoice::EasierGo) => {
            Line::from("An easier go has shields, more lives and a slower KREEP, for one medal.").fg(ui::GOOD)
        }
        None => next_mission(attempt, debrief, cx).unwrap_or_default(),
    }
}

fn next_mission(attempt: &Attempt, debrief: &Debrief, cx: &Context) -> Option<Line<'static>> {
    let index = attempt.index.filter(|_| debrief.choices.contains(&DebriefChoice::NextMission))? + 1;
    let level = &cx.party.missions()[index].level;
    Some(Line::from(vec![
        "Next: ".fg(ui::MUTED),
        level.deck.name.clone().fg(ui::TEXT).bold(),
        format!("   {}", medals::order(level.mission.as_ref()?.goal)).fg(ui::KREEP),
    ]))
}

/// Side by side, and greyed until they can be chosen.
fn draw_choices(
    live: &LiveMatch,
    debrief: &Debrief,
    size: ItemSize,
    area: Rect,
    frame: &mut Frame,
    look: Look,
) {
    let (is_ready, labels) =
        (is_ready(live, debrief), debrief.choices.iter().map(|&choice| label(choice, live)));
    let widths = labels.clone().map(|label| Constraint::Length(size.columns(label.len())));
    let places = Layout::horizontal(widths).flex(Flex::Center).spacing(2).split(area);
    for (index, (label, &place)) in labels.zip(places.iter()).enumerate() {
        let menu = if is_ready && index == debrief.cursor { Menu::default() } else { Menu::NO_CURSOR };
        menu.draw_sized(&[MenuItem { greyed: !is_ready, ..MenuItem::new(label) }], size, place, frame, look);
    }
}

fn draw_hints(live: &LiveMatch, debrief: &Debrief, area: Rect, frame: &mut Frame, cx: &Context) {
    let keys = MenuKeys::of(cx);
    let retry = match cx.viewer.last_device {
        Device::Keys(..) => Some("R").filter(|_| !cx.party.settings.keyboard.is_bound(RETRY_KEY.into())),
        _ => Some(keys.pause),
    };
    let leave =
        live.seconds_to_expiry().map_or("map".to_owned(), |seconds| format!("quit (by itself in {seconds})"));
    let mut hints = Vec::new();
    if is_ready(live, debrief) {
        hints.extend([(keys.left_right, "move"), (keys.confirm, "choose")]);
    }
    hints.extend(retry.map(|key| (key, "retry")));
    hints.push((keys.back, &leave));
    widgets::footer(hints, area, frame);
}
