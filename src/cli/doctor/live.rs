//! The live test: a lamp for every button, lit for as long as the game would count it as held.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Size};
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use crate::app::open_terminal;
use crate::devices::keyboard::{Key, KeySet, Keyboard, Mode};
use crate::devices::pads::{PadControl, PadEvent, Pads};
use crate::devices::{Device, DeviceEvent, KeyPress, Sink, Stamped};
use crate::intent::{Button, Buttons, Input};
use crate::store::Settings;
use crate::terminal::{ColourSupport, Environment};

/// The test ends by itself if nobody starts it, or once nobody goes on with it.
const UNSTARTED: Duration = Duration::from_secs(5);
const ABANDONED: Duration = Duration::from_secs(20);
/// How long a lamp stays lit for a key that will report no release.
const BLINK: Duration = Duration::from_millis(150);
const REDRAW: Duration = Duration::from_millis(50);
const RUMBLE: Duration = Duration::from_millis(200);

#[derive(Clone, Copy)]
pub struct Tested {
    pub mode: Mode,
    /// What tells of releases in `desktop` mode.
    pub source: Option<&'static str>,
    /// Whether any key was pressed to prove the mode.
    pub pressed: bool,
    pub size: Size,
    /// With what the terminal itself answered.
    pub environment: Environment,
}

#[derive(Default)]
struct Lamps {
    held: Buttons,
    /// The latest press, and when.
    pressed: Option<(Button, Instant)>,
    news: String,
}

impl Lamps {
    fn take(&mut self, input: Input, at: Instant) {
        match input {
            Input::Press(button) | Input::Stroke(button, _) => {
                self.held.set(button, matches!(input, Input::Press(_)));
                self.pressed = Some((button, at));
                self.news.clear();
            }
            Input::Release(button) => {
                self.held.set(button, false);
                if let Some((_, since)) = self.pressed.filter(|&(latest, _)| latest == button) {
                    self.news =
                        format!("{button} for {} ms", at.saturating_duration_since(since).as_millis());
                }
            }
            Input::Held(buttons) => self.held = buttons,
            Input::ReleaseAll => self.held = Buttons::NONE,
            Input::Stick(stick) => self.news = format!("stick {} {}", stick.x, stick.y),
            Input::Beacon(_) => {}
        }
    }

    fn line(&self, device: Device, settings: &Settings) -> Line<'static> {
        let name = match device {
            Device::Keys(_, set) => set.to_string(),
            Device::Pad(id) => format!("pad {}", id.0 + 1),
            Device::Phone(id) => format!("phone {}", id.0 + 1),
        };
        let mut line = Line::from(format!("{name:8}"));
        for button in Button::ALL {
            let key = if let Device::Keys(_, set) = device {
                settings.keyboard.bindings(set).keys(button).first()
            } else {
                None
            };
            let label = key.map_or_else(|| button.to_string(), Key::to_string);
            let blinking = self.pressed.is_some_and(|(latest, at)| latest == button && at.elapsed() < BLINK);
            let lit = self.held.contains(button) || blinking;
            line.push_span(if lit {
                format!("[{label:^5}]").bold().reversed()
            } else {
                format!(" {label:^5} ").into()
            });
        }
        line.push_span(format!("  {}", self.news));
        line
    }
}

/// Runs until Esc, Q or Ctrl+C, or until it is left alone.
pub fn test(
    settings: &Settings,
    pads: &Pads,
    sink: Sink,
    events: &Receiver<Stamped>,
) -> anyhow::Result<Tested> {
    let terminal = open_terminal(Arc::clone(&sink))?;
    let keyboard = Keyboard::start(&settings.keyboard, sink, terminal.answers());
    let mut devices = BTreeMap::from(KeySet::ALL.map(|set| (Device::local_keys(set), Lamps::default())));
    let (mut last_key, mut end) = (None, Instant::now() + UNSTARTED);
    while Instant::now() < end {
        if let Some(mut frame) = terminal.frame() {
            let lamps = devices.iter().map(|(&device, lamps)| lamps.line(device, settings));
            draw(&mut frame.text, keyboard.mode(), lamps, last_key, end, terminal.colours());
            terminal.present(frame);
        }
        let Ok(Stamped { at, event }) = events.recv_timeout(REDRAW) else { continue };
        if matches!(event, DeviceEvent::Press(_) | DeviceEvent::Input(..)) {
            end = at + ABANDONED;
        }
        if let Some(KeyPress { key, bound, .. }) = event.key() {
            if key == Key::Escape || key.is('q') && !bound {
                break;
            }
            last_key = Some((key, bound));
        }
        if let Some((pad, _)) = event.pad_button() {
            pads.rumble(pad, 0.7, RUMBLE);
        }
        if let Some((device, input)) = event.input() {
            devices.entry(device).or_default().take(input, at);
        }
        match event {
            DeviceEvent::Quit => break,
            DeviceEvent::Pad(pad, PadEvent::Pushed(button @ PadControl::Button(_))) => {
                devices.entry(Device::Pad(pad)).or_default().news = button.in_words();
            }
            DeviceEvent::Connected(device) => drop(devices.insert(device, Lamps::default())),
            DeviceEvent::Disconnected(device) => drop(devices.remove(&device)),
            DeviceEvent::Suspend => {
                terminal.suspend();
                end = Instant::now() + ABANDONED;
            }
            _ => {}
        }
    }
    Ok(Tested {
        mode: keyboard.mode(),
        source: keyboard.source_name(),
        pressed: last_key.is_some(),
        size: terminal.size(),
        environment: terminal.environment(),
    })
}

fn draw(
    frame: &mut Buffer,
    mode: Mode,
    lamps: impl Iterator<Item = Line<'static>>,
    last_key: Option<(Key, bool)>,
    end: Instant,
    colours: ColourSupport,
) {
    let mut lines = vec![
        "termkreep doctor: key test".bold().into(),
        Line::default(),
        Line::from(vec!["Keyboard mode: ".into(), mode.to_string().bold()]),
        mode.how_to_play().into(),
        Line::default(),
        "Hold several keys at once: one that stays dark is past your keyboard's limit.".into(),
        "A pad appears when it is plugged in, and rumbles when a button is pressed.".into(),
        Line::default(),
    ];
    lines.extend(lamps);
    lines.push(Line::default());
    lines.push(last_key.map_or_else(Line::default, |(key, bound)| {
        format!("Last key: {key}{}", if bound { "" } else { ", which is not bound" }).into()
    }));
    lines.push(Line::default());
    if colours != ColourSupport::Ascii {
        let shade = |n: u8| Span::from(" ").bg(Color::Rgb(n * 4, 255 - n * 4, 128));
        lines.push((0..64).map(shade).collect());
        lines.push("A terminal with truecolour shows this as one smooth band.".into());
        lines.push(Line::default());
    }
    let left = end.saturating_duration_since(Instant::now()).as_secs() + 1;
    lines.push(format!("Esc prints the report. Left alone, it comes in {left} s.").bold().into());
    Paragraph::new(lines).render(frame.area.inner(Margin::new(1, 1)), frame);
}
