//! What playback draws over the deck: the timeline, the tools, the presses and the endings.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};
use strum::VariantArray;

use super::{Playback, PlaybackTool, REAL_TIME};
use crate::devices::Device;
use crate::intent::Button;
use crate::scene::{Event, GameKind, Scene, clock};
use crate::screens::labels::MenuKeys;
use crate::screens::{Context, SizeClass, widgets};
use crate::store::Landmark;
use crate::view::{Banner, Frame, Lettering, seat_colour, ui};

const BUTTON_MARKS: [(Button, &str); 6] = [
    (Button::Left, "←"),
    (Button::Up, "↑"),
    (Button::Down, "↓"),
    (Button::Right, "→"),
    (Button::Fire, "F"),
    (Button::Leap, "L"),
];

impl Playback {
    pub(super) fn draw_controls(&self, area: Rect, frame: &mut Frame, cx: &Context) {
        let rows = Rect { y: area.bottom() - 3, height: 3, ..area };
        Clear.render(rows, frame);
        self.draw_timeline(widgets::row(rows, 0), frame);
        self.tools(matches!(cx.viewer.last_device, Device::Keys(..))).render(widgets::row(rows, 1), frame);

        let keys = MenuKeys::of(cx);
        let effect = match self.tool {
            PlaybackTool::Seek => "5 seconds",
            PlaybackTool::Tick => "one tick",
            PlaybackTool::Speed => "slower, faster",
            PlaybackTool::Round => "by rounds",
            PlaybackTool::Death => "by deaths",
            PlaybackTool::Presses => "show, hide",
        };
        let confirm = match self.paused {
            _ if self.view.is_at_the_end() => "again",
            true => "play",
            false => "pause",
        };
        let hints =
            [(keys.confirm, confirm), (keys.up_down, "tool"), (keys.left_right, effect), (keys.back, "back")];
        widgets::footer(hints, area, frame);
    }

    fn draw_timeline(&self, area: Rect, frame: &mut Frame) {
        let (replay, scene, now) = (&self.view.replay, &self.view.scene, self.view.frame());
        let state = match self.speed {
            _ if self.view.is_at_the_end() && !scene.events.iter().any(ends_the_match) => "cut".to_owned(),
            _ if self.view.is_at_the_end() => "end".to_owned(),
            speed if speed < REAL_TIME => format!("1/{}x", REAL_TIME / speed),
            speed => format!("{}x", speed / REAL_TIME),
        };
        let before = format!(" {state:>5} {}/{} ", clock(now), clock(replay.frames()));
        let after = match self.paused || self.view.is_at_the_end() {
            true => format!(" round {:<2} tick {:<4} ", scene.round, scene.tick),
            false => format!(" round {:<2} playing   ", scene.round),
        };
        let lengths = [
            Constraint::Length(before.len() as u16),
            Constraint::Fill(1),
            Constraint::Length(after.len() as u16),
        ];
        let [left, bar, right] = Layout::horizontal(lengths).areas(area);
        before.fg(ui::TEXT).render(left, frame);
        after.fg(ui::MUTED).render(right, frame);

        let column = |frame: usize| frame * usize::from(bar.width) / replay.frames();
        let track = |x: usize| if x < column(now) { "━".fg(ui::ACCENT) } else { "─".fg(ui::FAINT) };
        let mut cells: Vec<Span> = (0..bar.width.into()).map(track).collect();
        let deaths = replay.frames_of(Landmark::Death).map(|frame| (frame, "x".fg(ui::DANGER)));
        let rounds = replay.frames_of(Landmark::Round).map(|frame| (frame, "│".fg(ui::TEXT)));
        for (frame, mark) in deaths.chain(rounds).chain([(now, "●".fg(ui::ACCENT).bold())]) {
            if let Some(cell) = cells.get_mut(column(frame)) {
                *cell = mark;
            }
        }
        Line::from(cells).render(bar, frame);
    }

    fn tools(&self, with_shortcuts: bool) -> Line<'static> {
        let spans = PlaybackTool::VARIANTS.iter().flat_map(|&tool| {
            let chosen = Style::new().fg(ui::BACKGROUND).bg(ui::ACCENT).bold();
            let name =
                Span::styled(format!(" {tool} "), if tool == self.tool { chosen } else { ui::TEXT.into() });
            let shortcuts = match tool.shortcuts().map(|key| key.to_ascii_uppercase()) {
                _ if !with_shortcuts => " ".to_owned(),
                [back, forward] if back == forward => format!(" {back} "),
                [back, forward] => format!(" {back} {forward} "),
            };
            [name, shortcuts.fg(ui::MUTED)]
        });
        Line::from_iter(spans).centered()
    }
}

/// Each seat's six buttons, lit while they are down.
pub fn presses(scene: &Scene) -> Line<'static> {
    let mut spans = Vec::new();
    for (seat, player) in scene.players.iter().enumerate() {
        let colour = seat_colour(scene, seat);
        spans.push(format!(" {} ", seat + 1).fg(colour).bold());
        spans.extend(BUTTON_MARKS.map(|(button, mark)| match player.buttons.contains(button) {
            true => mark.fg(colour).bold().reversed(),
            false => mark.fg(ui::FAINT),
        }));
    }
    Line::from(spans)
}

/// How the round ended, and under that how the match did.
pub fn draw_ending(scene: &Scene, area: Rect, frame: &mut Frame, cx: &Context) {
    let (class, look) = (SizeClass::of(area), cx.viewer.look);
    let Some(banner) = Banner::of_ending(scene, look) else { return };
    let middle = widgets::centred(area, area.width, class.banner_rows());
    banner.render(middle, frame);
    let Some(verdict) = verdict(scene) else { return };
    let (words, rows) = (Lettering::new(&verdict, ui::TEXT, look), class.lettering_rows());
    let room = Rect { width: area.width - 4, height: rows, ..area };
    let rows = if words.fits(room) { rows } else { 1 };
    let below = Rect { y: middle.bottom(), height: rows + 2, ..area };
    let outside = widgets::centred(below, words.width(room) + 4, rows + 2);
    words.render(widgets::bordered("", banner.colour, outside, frame), frame);
}

fn ends_the_match(event: &Event) -> bool {
    matches!(event, Event::MatchEnd { .. })
}

/// How the match came out, if `scene` is its last.
pub fn verdict(scene: &Scene) -> Option<String> {
    let &Event::MatchEnd { winner, .. } = scene.events.iter().find(|event| ends_the_match(event))? else {
        return None;
    };
    Some(match (scene.info.kind, winner) {
        (GameKind::Mission, _) if scene.mission.as_ref()?.medals.finish => "Mission cleared".to_owned(),
        (GameKind::Mission, _) => "Mission failed".to_owned(),
        (GameKind::Survival, _) => format!("{} purged", scene.purges()),
        (_, Some(seat)) => format!("{} won", scene.info.side_name(seat)),
        (_, None) => "A draw".to_owned(),
    })
}
