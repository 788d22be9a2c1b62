//! One terminal's view of the party: its screens, size, look and keyboard.

use std::time::{Duration, Instant};

use ratatui::layout::Size;

use crate::devices::keyboard::{KeySet, Keyboard};
use crate::devices::{DeviceEvent, TerminalId};
use crate::party::{Party, PartyEvent};
use crate::screens::{Context, Next, ScreenStack, ViewerState, too_small, update_phones};
use crate::store::Settings;
use crate::terminal::{ColourSupport, Terminal};
use crate::view::{self, Colours, Depth, Frame, Look};

const SMALLEST: Size = Size::new(80, 24);

pub struct Viewer {
    terminal: Terminal,
    pub state: ViewerState,
    screens: ScreenStack,
    /// What the keyboard was last told, once it has been.
    lone_player: Option<Option<KeySet>>,
    /// Whether the picture may have changed since the last frame.
    stale: bool,
    /// At the last tick or frame.
    large_enough: bool,
    /// What the party's views were last worked out from.
    measured: Option<(Size, Look)>,
    pub last_frame_began: Instant,
    pub last_frame_took: Duration,
}

impl Viewer {
    /// `keyboard` reads the keys of `terminal`, which has been started.
    pub fn new(id: TerminalId, terminal: Terminal, keyboard: Keyboard, settings: &Settings) -> Self {
        Self {
            state: ViewerState::new(id, keyboard, settings, |view| choose_look(&terminal, view)),
            large_enough: fits(terminal.size()),
            terminal,
            screens: ScreenStack::default(),
            lone_player: None,
            stale: true,
            measured: None,
            last_frame_began: Instant::now(),
            last_frame_took: Duration::ZERO,
        }
    }

    /// Opens the first screen.
    pub fn begin(&mut self, party: &mut Party, first: impl FnOnce(&mut Context) -> Next) {
        self.measure(party);
        let mut cx = Context { party, viewer: &mut self.state };
        self.screens.go(first(&mut cx), &mut cx);
    }

    pub fn id(&self) -> TerminalId {
        self.state.terminal
    }

    pub fn is_finished(&self) -> bool {
        self.screens.is_finished(self.state.is_host())
    }

    pub fn is_stale(&self) -> bool {
        self.stale
    }

    pub fn is_large_enough(&self) -> bool {
        self.large_enough
    }

    /// Has the phones in the room follow what this viewer shows.
    pub fn update_phones(&mut self, party: &mut Party) {
        update_phones(&self.screens, self.large_enough, &Context { party, viewer: &mut self.state });
    }

    /// Takes in the terminal's size, and what it can show.
    pub fn measure(&mut self, party: &mut Party) {
        let size = self.terminal.size();
        self.state.look = choose_look(&self.terminal, self.state.view_settings(&party.settings));
        self.note_size(size);
        if self.measured.replace((size, self.state.look)) != Some((size, self.state.look)) {
            party.views.set(self.id(), fits(size).then(|| view::most_views(size.into(), self.state.look)));
        }
    }

    pub fn tick(&mut self, party: &mut Party) {
        self.stale = true;
        self.state.tick();
        self.state.sound.play(self.screens.music(party));
        self.tick_screen(party);
    }

    pub fn tick_screen(&mut self, party: &mut Party) {
        if self.large_enough {
            self.screens.tick(&mut Context { party, viewer: &mut self.state });
        }
    }

    pub fn event(&mut self, mut event: DeviceEvent, party: &mut Party) {
        self.state.note(&event, &party.settings);
        let has_shortcuts = party.typist(self.id()).is_none()
            && self.screens.top().is_some_and(|screen| !screen.wants_every_key());
        let is_mute = event.key().is_some_and(|press| press.key.is('m') && !press.bound)
            && self.state.is_host()
            && has_shortcuts;
        let mut cx = Context { party, viewer: &mut self.state };
        match &mut event {
            DeviceEvent::Quit => return self.screens.go(Next::Quit, &mut cx),
            _ if is_mute => return cx.viewer.toggle_mute(&mut cx.party.settings),
            DeviceEvent::KeyAdvice(advice) if has_shortcuts => return cx.viewer.announce(advice),
            // A terminal that is too small ignores presses, since its player cannot see what they do.
            DeviceEvent::Press(_) | DeviceEvent::Mouse(_) if !fits(self.terminal.size()) => return,
            // Where there is a table to join, a phone with no seat can only ask for one.
            DeviceEvent::Press(press)
                if cx.party.seats.is_unseated_phone(press.device) && cx.party.has_table() =>
            {
                press.menu = None
            }
            _ => {}
        }
        self.screens.event(&event, &mut cx);
    }

    /// Catches up with what the party has done, whoever asked it to.
    pub fn follow(&mut self, events: &[PartyEvent], party: &mut Party) {
        events.iter().for_each(|event| self.state.react(event, party));
        let lone_player = party.seats.lone_keyboard(self.id());
        if self.lone_player.replace(lone_player) != Some(lone_player) {
            self.state.keyboard.set_lone_player(lone_player);
        }
        self.screens.follow_party(&mut Context { party, viewer: &mut self.state });
    }

    /// Decides whether presses between ticks are worth a frame. `has_moved` is the match's answer.
    pub fn after_presses(&mut self, has_moved: bool, party: &Party) {
        self.stale |= has_moved || self.screens.top().is_some_and(|screen| screen.needs_redraw(party));
    }

    /// Draws, unless nothing has changed or the terminal is behind. It never waits.
    pub fn draw(&mut self, party: &mut Party, is_seen_anywhere: bool) {
        let began = Instant::now();
        let Some(blank) = std::mem::take(&mut self.stale).then(|| self.terminal.frame()).flatten() else {
            return;
        };
        let mut frame = Frame::from(blank);
        let area = frame.area;
        self.state.look = choose_look(&self.terminal, self.state.view_settings(&party.settings));
        self.note_size(area.as_size());
        if self.large_enough {
            self.screens.draw(area, &mut frame, &Context { party, viewer: &mut self.state });
        } else {
            too_small(SMALLEST, !is_seen_anywhere, area, &mut frame);
        }
        self.state.look.finish(&mut frame);
        self.terminal.use_mouse(self.screens.top().map(|screen| screen.mouse()).unwrap_or_default());
        self.state.to_copy.take().into_iter().for_each(|text| self.terminal.copy(text));
        self.terminal.present(frame.into());
        (self.last_frame_began, self.last_frame_took) = (began, began.elapsed());
    }

    /// The words on screen now.
    #[cfg(all(test, unix))]
    pub fn text(&mut self, party: &mut Party) -> String {
        let area = ratatui::layout::Rect::from((Default::default(), self.terminal.size()));
        let mut frame = Frame::empty(area);
        self.screens.draw(area, &mut frame, &Context { party, viewer: &mut self.state });
        let symbol =
            |at: ratatui::layout::Position| if frame.pixels(at).is_some() { " " } else { frame[at].symbol() };
        area.rows().map(|row| row.positions().map(symbol).collect::<String>() + "\n").collect()
    }

    pub fn interrupt(&mut self) {
        self.screens.top().into_iter().for_each(|screen| screen.interrupt());
    }

    /// Returns when the process is continued.
    pub fn suspend(&self) {
        self.state.keyboard.forget_held();
        self.terminal.suspend();
    }

    pub fn into_terminal(self) -> Terminal {
        self.terminal
    }

    fn note_size(&mut self, size: Size) {
        if std::mem::replace(&mut self.large_enough, fits(size)) && !self.large_enough {
            // Otherwise a steered marine would keep walking while its player cannot see it.
            self.state.keyboard.forget_held();
        }
    }
}

fn fits(size: Size) -> bool {
    size.width >= SMALLEST.width && size.height >= SMALLEST.height
}

fn choose_look(terminal: &Terminal, chosen: view::Settings) -> Look {
    terminal.set_look_chosen(chosen.colours != Colours::Auto);
    let best = match terminal.colours() {
        _ if terminal.environment().no_color => Depth::Plain,
        ColourSupport::Truecolour => Depth::Truecolor,
        ColourSupport::Indexed => Depth::Indexed,
        ColourSupport::Ascii => Depth::Ascii,
    };
    // A shake repaints the whole screen, which takes a slow link over a second.
    Look::new(view::Settings { calm: chosen.calm || terminal.is_slow(), ..chosen }, best)
}
