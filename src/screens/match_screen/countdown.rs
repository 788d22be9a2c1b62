//! Before a round: the goal and everyone's controls if it is the first, and then 3, 2, 1.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::round::Round;
use super::session::LiveMatch;
use super::{Act, Entry, Then};
use crate::devices::{Device, MenuAction};
use crate::scene::{GameKind, Scene, TICKS_PER_SECOND};
use crate::screens::labels::{MenuKeys, PlayKeys};
use crate::screens::{Shell, widgets};
use crate::sound::Cue;
use crate::view::{Banner, Frame, dim, ui};

const TICKS_A_NUMBER: u32 = 36;
const COUNT: u32 = 3 * TICKS_A_NUMBER;
const BRIEFING: u32 = 6 * TICKS_PER_SECOND;
/// Whoever starts from the command line has played before.
const DIRECT_BRIEFING: u32 = 72;
/// The press that started the match may still be repeating.
const UNSKIPPABLE: u32 = 45;

pub struct Countdown {
    /// The briefing shows until only the count is left.
    left: u32,
    age: u32,
}

impl Countdown {
    /// What a match begins with. Practice has no countdown.
    pub fn opening(session: &LiveMatch, briefed: bool) -> Box<dyn Act> {
        let table = &session.scene().info;
        let briefing = match session.entry {
            _ if table.kind == GameKind::Practice => return Box::new(Round),
            _ if !briefed || table.members.iter().all(|member| !member.human) => 0,
            Entry::Lobby => BRIEFING,
            Entry::Direct => DIRECT_BRIEFING,
        };
        Box::new(Self { left: briefing + COUNT, age: 0 })
    }

    pub fn new() -> Self {
        Self { left: COUNT, age: 0 }
    }
}

impl Act for Countdown {
    fn tick(&mut self, session: &mut LiveMatch, shell: &mut Shell) -> Then {
        if self.left == 0 {
            session.play_tick(shell);
            return Round::then(session);
        }
        if self.left <= COUNT && self.left.is_multiple_of(TICKS_A_NUMBER) {
            shell.sound.cue(Cue::Countdown);
        }
        (self.left, self.age) = (self.left - 1, self.age + 1);
        session.idle_tick();
        Then::Stay
    }

    fn menu(&mut self, action: MenuAction, _: &mut LiveMatch, _: &mut Shell) -> Then {
        if action == MenuAction::Confirm && self.age >= UNSKIPPABLE {
            self.left = self.left.min(COUNT);
        }
        Then::Stay
    }

    fn draw(&mut self, session: &mut LiveMatch, area: Rect, frame: &mut Frame, shell: &Shell) {
        session.draw(area, frame);
        if self.left > COUNT {
            dim(area, frame);
            return draw_briefing(session.scene(), area, frame, shell);
        }
        let number = self.left.div_ceil(TICKS_A_NUMBER).max(1).to_string();
        let rows = if widgets::is_spacious(area) { 10 } else { 5 };
        Banner { text: &number, colour: ui::TEXT, look: shell.look }
            .render(widgets::centred(area, 20, rows), frame);
    }
}

fn draw_briefing(scene: &Scene, area: Rect, frame: &mut Frame, shell: &Shell) {
    let mut lines = vec![Line::default()];
    lines.extend(goal(scene).map(Line::centered));
    lines.push(Line::default());
    for (seat, device) in shell.party.devices() {
        let mut line = widgets::hints(PlayKeys::of(device, shell).hints()).left_aligned();
        line.spans.splice(0..0, ["   ".into(), widgets::seat_tag(seat, &scene.info.members[seat].name, 20)]);
        lines.push(line);
    }
    if shell.party.devices().any(|(_, device)| matches!(device, Device::Keys(..))) {
        lines.extend([
            Line::default(),
            Line::from(shell.keyboard.mode().how_to_play()).fg(ui::MUTED).centered(),
        ]);
    }
    let inside = widgets::panel("Orders", 66, lines.len() as u16 + 1, area, frame);
    Text::from(lines).render(inside, frame);
    let keys = MenuKeys::of(shell);
    widgets::footer([("Fire", "ready"), (keys.pause, "pause")], area, frame);
}

fn goal(scene: &Scene) -> [Line<'static>; 3] {
    let pay = scene.info.stakes;
    let burn = "Burn out the KREEP".fg(ui::KREEP).bold();
    if scene.info.kind == GameKind::Survival {
        return [
            Line::from(vec![burn, ", deck after deck.".fg(ui::TEXT)]),
            Line::from("It grows faster each time, and buds under anyone beside it.").fg(ui::TEXT),
            Line::from("The run ends when it overruns you.").fg(ui::MUTED),
        ];
    }
    [
        Line::from(vec![burn, format!(" together, for {} credits each...", pay.purge).fg(ui::TEXT)]),
        Line::from(vec![
            "...or be the ".fg(ui::TEXT),
            "last marine alive".fg(ui::ACCENT).bold(),
            format!(" and sell it, for {}.", pay.bounty).fg(ui::TEXT),
        ]),
        Line::from(format!("One shot kills. The first to {} credits wins.", pay.to_win)).fg(ui::MUTED),
    ]
}
