//! The reading thread on Windows, whose console always reports releases.

use std::time::Instant;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::report::{KeyReport, Motion, Report};
use super::{Key, Keyboard};
use crate::devices::DeviceEvent;

/// Reads until the console is gone. It is asked no questions, so it gives no answers.
pub fn read(keyboard: &Keyboard, _on_answer: impl Fn()) {
    // The console sends repeats as further presses. Only the latest key repeats.
    let mut repeating: Option<KeyReport> = None;
    keyboard.tracker().report(Report::PromiseOfReleases, Instant::now(), &mut |_| None);
    while let Ok(event) = event::read() {
        let now = Instant::now();
        let report = match event {
            Event::Key(key) => {
                let Some(mut report) = translate(key) else { continue };
                let same = repeating.is_some_and(|last| last.is_same_key(&report));
                match report.motion {
                    Motion::Release if same => repeating = None,
                    Motion::Release => {}
                    _ if same => report.motion = Motion::Repeat,
                    _ => repeating = Some(report),
                }
                Report::Key(report)
            }
            Event::FocusLost => {
                repeating = None;
                Report::FocusLost
            }
            Event::Resize(..) => {
                keyboard.tracker().send(DeviceEvent::Resized, now);
                continue;
            }
            _ => continue,
        };
        keyboard.tracker().report(report, now, &mut |_| None);
    }
}

fn translate(event: KeyEvent) -> Option<KeyReport> {
    let motion = if event.kind == KeyEventKind::Release { Motion::Release } else { Motion::Press };
    let named = |key| KeyReport::new(key, motion);
    let report = match event.code {
        KeyCode::Char(c) => KeyReport::of_char(c, motion),
        KeyCode::Enter => named(Key::Enter),
        KeyCode::Backspace => named(Key::Backspace),
        KeyCode::Tab | KeyCode::BackTab => named(Key::Tab),
        KeyCode::Esc => named(Key::Escape),
        KeyCode::Up => named(Key::Up),
        KeyCode::Down => named(Key::Down),
        KeyCode::Left => named(Key::Left),
        KeyCode::Right => named(Key::Right),
        KeyCode::Home => named(Key::Home),
        KeyCode::End => named(Key::End),
        KeyCode::PageUp => named(Key::PageUp),
        KeyCode::PageDown => named(Key::PageDown),
        KeyCode::Insert => named(Key::Insert),
        KeyCode::Delete => named(Key::Delete),
        KeyCode::F(number @ 1..=12) => named(Key::Function(number)),
        _ => return None,
    };
    // AltGr arrives as Ctrl and Alt together.
    let control =
        event.modifiers.contains(KeyModifiers::CONTROL) && !event.modifiers.contains(KeyModifiers::ALT);
    Some(KeyReport { control, ..report })
}
