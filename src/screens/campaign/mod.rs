//! The campaign's map: choose a mission, and see what has been won.

mod card;
pub mod medals;
mod route;

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Clear, Widget};
use strum::VariantArray;

use super::labels::{MenuKeys, PlayKeys};
use super::menu::turned;
use super::{Context, Next, Screen, SizeClass, widgets};
use crate::devices::keyboard::{Key, KeySet};
use crate::devices::phones::PhonePrompt;
use crate::devices::{Device, DeviceEvent, MenuAction};
use crate::intent::Direction;
use crate::party::{LARGEST_CREW, StartedFrom};
use crate::scene::Helmet;
use crate::sound::Cue;
use crate::store::MissionKey;
use crate::view::{Frame, starfield, ui};
use card::MissionCard;

#[derive(Default)]
pub struct MapScreen {
    card: MissionCard,
}

/// Left and right go to the next mission, and up and down to the next sector.
fn move_cursor(way: Direction, cx: &mut Context) {
    let (across, down) = way.delta();
    let by = across as isize + down as isize * route::SECTOR as isize;
    let to = turned(cx.party.map_cursor(), by, cx.party.missions().len());
    cx.party.move_map_cursor(to);
    cx.viewer.sound.cue(Cue::Move);
}

/// The crew's medals, and the helmet that its leading player is nearest to.
fn heading(cx: &Context) -> Line<'static> {
    let missions = cx.party.missions();
    let campaign = missions.iter().filter(|listed| listed.file.is_none());
    let won: u32 =
        campaign.clone().map(|listed| cx.party.crew_win(&MissionKey::of(listed)).medals.count()).sum();
    let mut line = Line::from(vec![
        "CAMPAIGN".fg(ui::KREEP).bold(),
        format!("   ★ {won}").fg(ui::ACCENT).bold(),
        format!(" of {} medals", 3 * campaign.count()).fg(ui::TEXT),
    ]);
    let most =
        cx.party.crew().into_iter().map(|id| cx.party.progress.saved.campaign_medals(id)).max().unwrap_or(0);
    if let Some(helmet) = Helmet::VARIANTS.iter().find(|helmet| helmet.medals() > most) {
        line.push_span(format!("   {} more for the {helmet} helmet", helmet.medals() - most).fg(ui::MUTED));
    }
    line.centered()
}

fn crew(cx: &Context) -> Line<'static> {
    let mut line = Line::default();
    for seat in 0..cx.party.seats.len() {
        let mut tag = widgets::player_tag(cx.party, seat, 12);
        tag.content = tag.content.trim_end().to_owned().into();
        let medals = cx.party.profile_id(seat).map(|id| cx.party.progress.saved.campaign_medals(id));
        line.extend([
            tag,
            medals.map_or(" bot".to_owned(), |count| format!(" ★{count}")).fg(ui::MUTED),
            "   ".into(),
        ]);
    }
    if cx.party.seats.people() < LARGEST_CREW {
        let who = if cx.party.seats.is_empty() { "Press" } else { "Friends: press" };
        line.push_span(format!("{who} fire to join").fg(ui::GOOD));
    }
    line.centered()
}

fn draw_hints(area: Rect, frame: &mut Frame, cx: &Context) {
    let keys = MenuKeys::of(cx);
    let menu = if matches!(cx.viewer.last_device, Device::Keys(..)) { "Tab" } else { keys.pause };
    let is_leaving = match cx.viewer.last_device {
        Device::Keys(..) => !cx.viewer.is_host(),
        _ => cx.party.seats.people() > 1,
    };
    // Enter would seat a second marine beside a lone player on WASD.
    let wasd = PlayKeys::of(cx.viewer.keys(KeySet::Wasd), cx);
    let is_on_wasd = matches!(cx.viewer.last_device, Device::Keys(..))
        && cx.party.seats.lone_keyboard(cx.viewer.terminal) == Some(KeySet::Wasd);
    let mut hints = vec![(keys.left_right, "mission")];
    if cx.party.is_unlocked(cx.party.map_cursor()) {
        hints.push((if is_on_wasd { &wasd.fire } else { keys.confirm }, "play"));
    }
    hints.extend([(menu, "crew and helmets"), (keys.back, if is_leaving { "leave" } else { "title" })]);
    widgets::footer(hints, area, frame);
}

impl Screen for MapScreen {
    fn event(&mut self, event: &DeviceEvent, cx: &mut Context) -> Next {
        if event.key().is_some_and(|press| press.key == Key::Tab && !press.bound) {
            cx.party.open_crew_lobby();
            return Next::Stay;
        }
        if event.press().is_some_and(|press| cx.party.offer_crew_seat(press)) {
            return Next::Stay;
        }
        let Some((device, action)) = event.menu() else { return Next::Stay };
        match action {
            MenuAction::Move(way) => move_cursor(way, cx),
            // Until then the cursor may not be where it will be.
            MenuAction::Confirm if !cx.party.progress.is_loaded => {}
            MenuAction::Confirm => {
                cx.viewer.sound.cue(Cue::Confirm);
                cx.party.start_mission(cx.party.map_cursor(), StartedFrom::Lobby);
            }
            MenuAction::Start => cx.party.open_crew_lobby(),
            // One player's leap should not close the map for the rest.
            MenuAction::Back if cx.party.seats.people() > 1 => cx.party.leave(device),
            MenuAction::Back | MenuAction::Escape if !cx.viewer.is_host() => return Next::Quit,
            MenuAction::Back | MenuAction::Escape => {
                cx.viewer.sound.cue(Cue::Back);
                cx.party.close_map();
            }
        }
        Next::Stay
    }

    fn draw(&mut self, area: Rect, frame: &mut Frame, cx: &Context) {
        let size = SizeClass::of(area);
        starfield(cx.viewer.look, area, frame);
        let page = widgets::centred(
            Rect { height: area.height - 1, ..area },
            size.pick([80, 110, 150, 200]),
            area.height,
        );
        let rows = [1, size.pick([8, 10, 14, 17]), size.pick([13, 16, 24, 30]), 1];
        let spacing = u16::from(page.height >= rows.iter().sum::<u16>() + 3);
        let [top, way, card, seats] =
            Layout::vertical(rows.map(Constraint::Length)).flex(Flex::Center).spacing(spacing).areas(page);
        for (line, row) in [(heading(cx), top), (crew(cx), seats)] {
            Clear.render(row, frame);
            line.render(row, frame);
        }
        route::draw(size, way, frame, cx);
        self.card.draw(size, card, frame, cx);
        draw_hints(area, frame, cx);
    }

    fn phone_prompt(&self, _: Device, cx: &Context) -> Option<PhonePrompt> {
        let (index, missions) = (cx.party.map_cursor(), cx.party.missions());
        let play = if cx.party.is_unlocked(index) { "Play" } else { "" };
        let back = if cx.party.seats.people() > 1 { "Leave" } else { "Title" };
        let prompt = PhonePrompt::new(&missions[index].level.deck.name, "Choose a mission with the stick.");
        Some(prompt.buttons(play, back).pause("Crew"))
    }
}
