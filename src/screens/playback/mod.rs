//! A replay being played. Up and down pick a tool and left and right use it, so a pad or a phone
//! can do all that a keyboard's shortcuts can.

mod overlay;
mod replay_view;

use ratatui::layout::Rect;
use strum::{Display, VariantArray};

use self::replay_view::ReplayView;
use super::menu::cycled;
use super::{Context, Next, Screen};
use crate::devices::keyboard::Key;
use crate::devices::phones::PhonePrompt;
use crate::devices::{Device, DeviceEvent, KeyPress, MenuAction};
use crate::intent::Direction;
use crate::scene::TICKS_PER_SECOND;
use crate::sound::Music;
use crate::store::{Ending, Landmark, Replay};
use crate::view::Frame;

pub use overlay::verdict;

const SECOND: usize = TICKS_PER_SECOND as usize;
const SEEK: usize = 5 * SECOND;
/// While playing, a jump back passes over a landmark this near, or it could never get past it.
const GRACE: usize = SECOND;
const ROUND_END_HOLD: usize = 2 * SECOND;
/// The controls lie over the deck, so they go this long after the last press.
const CONTROLS_STAY: usize = 5 * SECOND;

/// Speeds are in eighths of real time.
const REAL_TIME: usize = 8;
const FASTEST: usize = 8 * REAL_TIME;

#[derive(Clone, Copy, PartialEq, Eq, Display, VariantArray)]
enum PlaybackTool {
    Seek,
    Tick,
    Speed,
    Round,
    Death,
    Presses,
}

impl PlaybackTool {
    /// The keys for back and forward.
    fn shortcuts(self) -> [char; 2] {
        match self {
            Self::Seek => ['j', 'l'],
            Self::Tick => [',', '.'],
            Self::Speed => ['-', '+'],
            Self::Round => ['[', ']'],
            Self::Death => ['b', 'n'],
            Self::Presses => ['p', 'p'],
        }
    }
}

pub struct Playback {
    view: ReplayView,
    tool: PlaybackTool,
    paused: bool,
    speed: usize,
    shows_presses: bool,
    /// Eighths of a tick that have passed and not been played.
    owed: usize,
    /// Ticks for which a round's last frame has been held.
    held: usize,
    /// Ticks since the last press.
    idle: usize,
}

impl Playback {
    pub fn new(replay: Replay, cx: &mut Context) -> Self {
        if let Ending::Damaged(fault) = replay.ending() {
            cx.viewer.announce(fault);
        }
        Self {
            view: ReplayView::new(replay, cx.viewer.look),
            tool: PlaybackTool::Seek,
            paused: false,
            speed: REAL_TIME,
            shows_presses: false,
            owed: 0,
            held: 0,
            idle: 0,
        }
    }

    fn go_to(&mut self, frame: usize, cx: &mut Context) {
        self.held = 0;
        if let Err(fault) = self.view.go_to(frame) {
            self.paused = true;
            cx.viewer.announce(fault);
        }
    }

    fn apply(&mut self, tool: PlaybackTool, forward: bool, cx: &mut Context) {
        let now = self.view.frame();
        let moved = |frames: usize| Some(if forward { now + frames } else { now.saturating_sub(frames) });
        let grace = if self.paused { 0 } else { GRACE };
        let target = match tool {
            PlaybackTool::Seek => moved(SEEK),
            PlaybackTool::Tick => {
                self.paused = true;
                moved(1)
            }
            PlaybackTool::Round => {
                self.view.beside(Landmark::Round, forward, grace).or((!forward).then_some(0))
            }
            PlaybackTool::Death => self.view.beside(Landmark::Death, forward, grace),
            PlaybackTool::Speed => {
                self.speed = if forward { self.speed * 2 } else { self.speed / 2 }.clamp(1, FASTEST);
                None
            }
            PlaybackTool::Presses => {
                self.shows_presses ^= true;
                None
            }
        };
        if let Some(frame) = target {
            self.go_to(frame, cx);
        }
    }

    /// `None` if the key is no shortcut.
    fn shortcut(&mut self, KeyPress { key, typed, .. }: KeyPress, cx: &mut Context) -> Option<Next> {
        // `+` is on the same key as `=`, and should not need Shift.
        let is = |symbol: char| typed == Some(symbol) || key.is(symbol) || symbol == '+' && key.is('=');
        let named = |tool: &PlaybackTool| Some((*tool, tool.shortcuts().into_iter().position(is)? == 1));
        match (key, PlaybackTool::VARIANTS.iter().find_map(named)) {
            (_, Some((tool, forward))) => self.apply(tool, forward, cx),
            (Key::Home, _) => self.go_to(0, cx),
            (Key::End, _) => self.go_to(usize::MAX, cx),
            _ if key.is('q') => return Some(Next::Close),
            _ => return None,
        }
        Some(Next::Stay)
    }

    fn play_a_tick(&mut self, cx: &mut Context) {
        let ReplayView { scene, renderer, .. } = &mut self.view;
        if scene.outcome.is_some() && self.held < ROUND_END_HOLD {
            self.held += 1;
            renderer.observe(scene);
        } else if !self.view.is_at_the_end() {
            self.go_to(self.view.frame() + 1, cx);
            if self.speed <= REAL_TIME {
                cx.viewer.sound.observe(&self.view.scene);
            }
        }
    }
}

impl Screen for Playback {
    fn event(&mut self, event: &DeviceEvent, cx: &mut Context) -> Next {
        if event.press().is_some() {
            self.idle = 0;
        }
        if let Some(next) = event.key().and_then(|press| self.shortcut(press, cx)) {
            return next;
        }
        let Some((_, action)) = event.menu() else { return Next::Stay };
        match action {
            MenuAction::Move(Direction::Up) => self.tool = cycled(PlaybackTool::VARIANTS, &self.tool, -1),
            MenuAction::Move(Direction::Down) => self.tool = cycled(PlaybackTool::VARIANTS, &self.tool, 1),
            MenuAction::Move(way) => self.apply(self.tool, way == Direction::Right, cx),
            MenuAction::Confirm | MenuAction::Start if self.view.is_at_the_end() => {
                self.paused = false;
                self.go_to(0, cx);
            }
            MenuAction::Confirm | MenuAction::Start => self.paused ^= true,
            MenuAction::Back | MenuAction::Escape => return Next::Close,
        }
        Next::Stay
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        self.idle = self.idle.saturating_add(1);
        self.owed = if self.paused { 0 } else { self.owed + self.speed };
        while self.owed >= REAL_TIME && !self.paused {
            self.owed -= REAL_TIME;
            self.play_a_tick(cx);
        }
        Next::Stay
    }

    fn draw(&mut self, area: Rect, frame: &mut Frame, cx: &Context) {
        let ReplayView { scene, renderer, .. } = &mut self.view;
        renderer.look = cx.viewer.look;
        renderer.draw(scene, area, frame);
        if self.shows_presses {
            renderer.draw_note(overlay::presses(scene), frame);
        }
        if !self.paused || self.view.is_at_the_end() {
            overlay::draw_ending(&self.view.scene, area, frame, cx);
        }
        if self.paused || self.idle < CONTROLS_STAY || self.view.is_at_the_end() {
            self.draw_controls(area, frame, cx);
        }
    }

    fn interrupt(&mut self) {
        self.idle = 0;
    }

    /// A tune could not follow the seeking and the changes of speed.
    fn music(&self, _: Option<Music>) -> Option<Music> {
        None
    }

    fn phone_prompt(&self, _: Device, _: &Context) -> Option<PhonePrompt> {
        let play = if self.view.is_at_the_end() {
            "Again"
        } else if self.paused {
            "Play"
        } else {
            "Pause"
        };
        let advice = format!("Left and right: {}. Up and down choose another tool.", self.tool);
        Some(PhonePrompt::new("Replay", advice).buttons(play, "Back").pause(play))
    }
}
