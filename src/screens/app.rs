//! The loop: events as they come, ticks on the clock, and frames when the terminal can take them.

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::time::Instant;

use ratatui::layout::Size;

use super::{Next, Party, Screen, Shell, feedback, widgets};
use crate::app::Clock;
use crate::devices::{DeviceEvent, Sink, Stamped};
use crate::sound::Audio;
use crate::store::{Catalogue, EventLog, LiveFile, Settings};
use crate::terminal::{Signal, Terminal};
use crate::view::Frame;

const SMALLEST: Size = Size::new(80, 24);
/// However fast events come, a frame is drawn after this many.
const MOST_EVENTS_A_FRAME: usize = 256;

/// What the command line hands to the screens.
pub struct Launch {
    pub settings: Settings,
    /// `--config`, which is also where settings are saved.
    pub config: Option<PathBuf>,
    pub catalogue: Catalogue,
    pub party: Party,
    pub log: Option<EventLog<LiveFile>>,
    /// `--phones`, and its address if it has one.
    pub phones: Option<Option<SocketAddr>>,
}

impl Launch {
    /// The player's settings and levels, and nothing else asked for.
    pub fn new(config: Option<&Path>) -> anyhow::Result<Self> {
        Ok(Self {
            settings: Settings::load(config)?,
            config: config.map(Path::to_owned),
            catalogue: Catalogue::load(),
            party: Party::default(),
            log: None,
            phones: None,
        })
    }
}

/// Takes the terminal and runs `first` until it closes or the player quits. The terminal has been
/// given back when this returns.
pub fn run<S: Screen + 'static>(launch: Launch, first: impl FnOnce(&mut Shell) -> S) -> anyhow::Result<()> {
    let (sender, inbox) = mpsc::channel();
    let sink: Sink = Arc::new(move |stamped| _ = sender.send(stamped));
    let terminal = open_terminal(Arc::clone(&sink))?;
    let mut shell = Shell::new(launch, terminal, sink)?;
    let _audio = Audio::start(shell.sound.source());
    let screens: Vec<Box<dyn Screen>> = vec![Box::new(first(&mut shell))];
    let mut app = App { screens, shell, clock: Clock::starting(Instant::now()), stale: true, visible: true };

    while !app.screens.is_empty() {
        app.draw();
        let waited = inbox.recv_timeout(app.clock.deadline().saturating_duration_since(Instant::now()));
        let mut pressed = false;
        for stamped in waited.into_iter().chain(inbox.try_iter()).take(MOST_EVENTS_A_FRAME) {
            // If this thread ran late, each input still goes to the tick that it was made in.
            app.catch_up(stamped.at);
            pressed |= stamped.event.press().is_some();
            app.handle(stamped.event);
        }
        app.catch_up(Instant::now());
        app.stale |= pressed && app.screens.last_mut().is_some_and(|screen| screen.has_news());
    }
    Ok(())
}

/// Takes the terminal, and delivers its signals along with the devices' events.
pub fn open_terminal(sink: Sink) -> anyhow::Result<Terminal> {
    Terminal::open_local(move |signal| {
        let event = match signal {
            Signal::Quit => DeviceEvent::Quit,
            Signal::Suspend => DeviceEvent::Suspend,
            Signal::Resized => DeviceEvent::Resized,
        };
        sink(Stamped { at: Instant::now(), event });
    })
}

struct App {
    screens: Vec<Box<dyn Screen>>,
    shell: Shell,
    clock: Clock,
    /// Whether the picture may have changed since the last frame.
    stale: bool,
    /// Whether the terminal was large enough for the last tick or frame.
    visible: bool,
}

impl App {
    fn catch_up(&mut self, until: Instant) {
        // Judged by the present, since the stamps of presses made during a stall would hide it.
        if self.clock.skip_stall(Instant::now()) {
            self.interrupt();
        }
        (0..self.clock.due(until)).for_each(|_| self.tick());
    }

    fn tick(&mut self) {
        self.stale = true;
        self.shell.tick();
        self.note_size(self.shell.terminal.size());
        let Some(screen) = self.screens.last_mut().filter(|_| self.visible) else { return };
        let next = screen.tick(&mut self.shell);
        feedback::update_phones(&self.shell, screen.as_ref());
        self.follow(next);
    }

    fn note_size(&mut self, size: Size) {
        let was_visible = std::mem::replace(&mut self.visible, fits(size));
        if was_visible && !self.visible {
            // Or a steered marine would walk off as soon as the window is large enough.
            self.shell.keyboard.forget_held();
        }
    }

    fn handle(&mut self, mut event: DeviceEvent) {
        self.shell.note(&event);
        let Some(screen) = self.screens.last_mut() else { return };
        let is_mute = event.key().is_some_and(|press| press.key.is('m') && !press.bound);
        match &mut event {
            DeviceEvent::Quit => return self.follow(Next::Quit),
            DeviceEvent::Suspend => return self.suspend(),
            _ if is_mute && !screen.wants_every_key() => return self.shell.toggle_mute(),
            // What cannot be seen must not be played or chosen.
            DeviceEvent::Press(_) if !fits(self.shell.terminal.size()) => return,
            DeviceEvent::Press(press) if self.shell.party.is_unseated_phone(press.device) => {
                press.menu = None
            }
            _ => {}
        }
        let next = screen.event(&event, &mut self.shell);
        self.follow(next);
    }

    fn follow(&mut self, next: Next) {
        match next {
            Next::Stay | Next::Consumed => {}
            Next::Open(screen) => self.screens.push(screen),
            Next::Quit => self.screens.clear(),
            Next::Close => {
                self.screens.pop();
                if let Some(screen) = self.screens.last_mut() {
                    screen.uncover(&mut self.shell);
                }
            }
        }
    }

    fn suspend(&mut self) {
        self.shell.keyboard.forget_held();
        self.shell.terminal.suspend();
        self.clock = Clock::starting(Instant::now());
        self.interrupt();
    }

    fn interrupt(&mut self) {
        if let Some(screen) = self.screens.last_mut() {
            screen.interrupt(&mut self.shell);
        }
    }

    fn draw(&mut self) {
        if std::mem::take(&mut self.stale)
            && let Some(mut frame) = self.shell.terminal.frame().map(Frame::from)
        {
            self.compose(&mut frame);
            self.shell.terminal.present(frame.into());
        }
    }

    fn compose(&mut self, frame: &mut Frame) {
        let area = frame.area;
        self.note_size(area.as_size());
        match self.screens.last_mut() {
            Some(screen) if self.visible => {
                screen.draw(area, frame, &self.shell);
                if let Some(notice) = self.shell.notice() {
                    widgets::notice(notice, area, frame);
                }
            }
            _ => widgets::too_small(SMALLEST, area, frame),
        }
        self.shell.look.finish(frame);
    }
}

fn fits(size: Size) -> bool {
    size.width >= SMALLEST.width && size.height >= SMALLEST.height
}
