//! The reading thread on Windows. Its console always reports releases, but makes them up where the
//! terminal sends none, and it types a paste key by key.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEvent, MouseEventKind};

use super::Key;
use super::report::{KeyMotion, KeyReport, TerminalReport};
use crate::devices::{Mouse, MouseAction, MouseButton};

/// This many whole taps at once, not all of one key, were not typed by hand.
const SHORTEST_PASTE: usize = 3;

/// Reads until the console is gone.
#[cfg(windows)]
pub fn read(keyboard: &super::Keyboard) {
    use std::time::{Duration, Instant};

    use crossterm::event;

    /// A poll can be used up by a record of Shift, which gives no event.
    const LOOKS: usize = 3;
    const PASTE_PAUSE: Duration = Duration::from_millis(30);

    let next_within = |wait| (0..LOOKS).any(|_| event::poll(wait).unwrap_or(false)).then(event::read)?.ok();
    let mut console = Console::default();
    while let Ok(first) = event::read() {
        // What came together gets one stamp, so that a made-up release is known however late it is read.
        let now = Instant::now();
        let mut events = vec![first];
        events.extend(std::iter::from_fn(|| next_within(Duration::ZERO)));
        if pasted_text(&events).is_some() {
            events.extend(std::iter::from_fn(|| next_within(PASTE_PAUSE)));
        }
        if events.iter().any(Event::is_resize) {
            keyboard.tracker().send(crate::devices::DeviceEvent::Resized, now);
        }
        console.reports(&events).into_iter().for_each(|report| keyboard.report(report, now));
    }
}

#[derive(Default)]
struct Console {
    /// The console sends repeats as further presses. Only the latest key repeats.
    repeating: Option<KeyReport>,
}

impl Console {
    /// For events that arrived together.
    fn reports(&mut self, events: &[Event]) -> Vec<TerminalReport> {
        match pasted_text(events) {
            Some(text) => vec![TerminalReport::Paste(text)],
            None => events.iter().filter_map(|event| self.report(event)).collect(),
        }
    }

    fn report(&mut self, event: &Event) -> Option<TerminalReport> {
        if *event == Event::FocusLost {
            self.repeating = None;
            return Some(TerminalReport::FocusLost);
        }
        if let Event::Mouse(mouse) = *event {
            return Some(TerminalReport::Mouse(translate_mouse(mouse)));
        }
        let mut report = translate(event.as_key_event()?)?;
        let same = self.repeating.is_some_and(|last| last.is_same_key(&report));
        match report.motion {
            // The key that was repeating may be coming up under another name.
            KeyMotion::Release if same || report.can_be_renamed() => self.repeating = None,
            KeyMotion::Release => {}
            _ if same => report.motion = KeyMotion::Repeat,
            _ => self.repeating = Some(report),
        }
        Some(TerminalReport::Key(report))
    }
}

fn pasted_text(events: &[Event]) -> Option<String> {
    let keys: Vec<KeyEvent> = events.iter().filter_map(Event::as_key_event).collect();
    let typed = |tap: &[KeyEvent]| match tap[0].code {
        _ if !tap[0].is_press()
            || tap.get(1).is_some_and(|up| !up.is_release() || up.code != tap[0].code) =>
        {
            None
        }
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        code => code.as_char(),
    };
    let text: Vec<char> = keys.chunks(2).map(typed).collect::<Option<_>>()?;
    (text.len() >= SHORTEST_PASTE && text.iter().any(|&c| c != text[0])).then(|| text.into_iter().collect())
}

fn translate_mouse(event: MouseEvent) -> Mouse {
    let button = |button| match button {
        crossterm::event::MouseButton::Left => MouseButton::Left,
        crossterm::event::MouseButton::Middle => MouseButton::Middle,
        crossterm::event::MouseButton::Right => MouseButton::Right,
    };
    let action = match event.kind {
        MouseEventKind::Down(which) => MouseAction::Down(button(which)),
        MouseEventKind::Drag(which) => MouseAction::Drag(button(which)),
        MouseEventKind::Up(_) => MouseAction::Up,
        MouseEventKind::Moved => MouseAction::Hover,
        MouseEventKind::ScrollUp => MouseAction::Wheel(0, -1),
        MouseEventKind::ScrollDown => MouseAction::Wheel(0, 1),
        MouseEventKind::ScrollLeft => MouseAction::Wheel(-1, 0),
        MouseEventKind::ScrollRight => MouseAction::Wheel(1, 0),
    };
    Mouse { action, column: event.column, row: event.row }
}

fn translate(event: KeyEvent) -> Option<KeyReport> {
    let motion = if event.kind == KeyEventKind::Release { KeyMotion::Release } else { KeyMotion::Press };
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
    let named_by_shift = event.modifiers.intersects(KeyModifiers::SHIFT | KeyModifiers::ALT);
    Some(KeyReport { control, named_by_shift, ..report })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `+w` is a key going down and `-w` a key coming up.
    fn together(script: &str) -> Vec<TerminalReport> {
        let event = |word: &str| {
            let kind = if word.starts_with('+') { KeyEventKind::Press } else { KeyEventKind::Release };
            let code = KeyCode::Char(word.chars().nth(1).unwrap());
            Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind))
        };
        Console::default().reports(&script.split(' ').map(event).collect::<Vec<_>>())
    }

    fn motions(script: &str) -> Vec<KeyMotion> {
        let motion =
            |report| if let TerminalReport::Key(key) = report { key.motion } else { panic!("{report:?}") };
        together(script).into_iter().map(motion).collect()
    }

    #[test]
    fn a_further_press_is_a_repeat_until_the_key_comes_up_under_any_name() {
        use KeyMotion::{Press, Release, Repeat};
        assert_eq!(motions("+d +d -d +d"), [Press, Repeat, Release, Press]);
        assert_eq!(motions("+. -; +."), [Press, Release, Press]);
    }

    #[test]
    fn whole_taps_of_several_keys_at_once_are_a_paste() {
        assert_eq!(together("+S -S +a -a +m -m"), [TerminalReport::Paste("Sam".into())]);
        assert_eq!(motions("+d -d +d -d +d -d").len(), 6);
        assert_eq!(motions("+w +d +f -w -d -f").len(), 6);
    }
}
