//! Reports into device events: which keys are down, whose they are, and what the mode makes of them.

mod releases;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use super::advice::Adviser;
use super::desktop::{Desktop, SeenKey};
use super::mode::Evidence;
use super::report::{KeyMotion, KeyReport, TerminalReport};
use super::{Key, KeySet, Mode, Settings};
use crate::devices::{Device, DeviceEvent, KeyPress, MenuAction, Press, Pressed, Sink, Stamped, TerminalId};
use crate::intent::{Button, Direction, Input};

/// No keyboard starts repeating sooner than this after a press.
const SOONEST_REPEAT: Duration = Duration::from_millis(120);
/// A key's last repeat can arrive this long after the desktop saw it come up.
const LAST_REPEAT: Duration = Duration::from_millis(60);

type Binding = (KeySet, Button);

struct Down {
    report: KeyReport,
    since: Instant,
    /// What it holds down. A pause takes this away.
    holds: Option<Binding>,
    /// Where the desktop saw it go down. It is asked until the key comes up.
    seen: Option<SeenKey>,
}

pub struct Tracker {
    terminal: TerminalId,
    settings: Settings,
    sink: Sink,
    lone_player: Option<KeySet>,
    evidence: Evidence,
    down: Vec<Down>,
    last_press: Option<Instant>,
    adviser: Adviser,
    desktop: Desktop,
    source_name: Option<&'static str>,
    /// The desktop missed the last press that it was judged by.
    unseen_press: bool,
    /// The last key that the desktop saw come up after it had been repeating.
    lifted: Option<(KeyReport, Instant)>,
}

impl Tracker {
    pub fn new(terminal: TerminalId, settings: &Settings, sink: Sink) -> Self {
        let evidence = Evidence::new(settings.mode, settings.fallback);
        Self {
            terminal,
            settings: settings.clone(),
            sink,
            lone_player: Some(KeySet::Arrows),
            evidence,
            down: Vec::new(),
            last_press: None,
            adviser: Adviser::default(),
            desktop: Desktop::default(),
            source_name: None,
            unseen_press: false,
            lifted: None,
        }
    }

    pub fn mode(&self, now: Instant) -> Mode {
        self.evidence.shown(now)
    }

    pub fn reconfigure(&mut self, settings: &Settings, now: Instant) {
        if *settings != self.settings {
            self.forget_held(now);
            self.settings = settings.clone();
            (self.evidence.choice, self.evidence.fallback) = (settings.mode, settings.fallback);
        }
    }

    pub fn set_lone_player(&mut self, player: Option<KeySet>) {
        self.lone_player = player;
    }

    /// The keys stay known as down, so that the repeats of the Esc that paused do not resume.
    pub fn forget_held(&mut self, at: Instant) {
        self.down.iter_mut().for_each(|down| down.holds = None);
        for set in KeySet::ALL {
            self.input(set, Input::ReleaseAll, at);
        }
    }

    pub fn quit(&self, at: Instant) {
        self.send(DeviceEvent::Quit, at);
    }

    pub fn send(&self, event: DeviceEvent, at: Instant) {
        (self.sink)(Stamped { at, event });
    }

    pub fn report(&mut self, report: TerminalReport, at: Instant) {
        match report {
            TerminalReport::PromiseOfReleases => self.learn(at, |evidence| evidence.promised = true),
            TerminalReport::FocusLost => self.lose_focus(at),
            TerminalReport::Mouse(mouse) => self.send(DeviceEvent::Mouse(mouse), at),
            TerminalReport::Paste(text) => self.send(DeviceEvent::Paste(one_line(&text)), at),
            TerminalReport::Composed(text) => {
                for c in text.chars().filter(|c| !c.is_control()) {
                    let key = KeyReport::of_char(c, KeyMotion::Typed);
                    self.press(&key, at);
                    self.advise(&key, true, at);
                }
            }
            TerminalReport::Key(key) if key.motion == KeyMotion::Release => self.release(&key, at),
            TerminalReport::Key(key) if is_ctrl_and(&key, 'c') => self.quit(at),
            TerminalReport::Key(key) if is_ctrl_and(&key, 'z') => {
                if key.motion != KeyMotion::Repeat {
                    self.lose_focus(at);
                    self.send(DeviceEvent::Suspend, at);
                }
            }
            TerminalReport::Key(key) => {
                self.press(&key, at);
                self.advise(&key, false, at);
            }
        }
    }

    /// Another window or the shell has the keyboard now, so no releases will arrive.
    fn lose_focus(&mut self, at: Instant) {
        self.down.clear();
        self.forget_held(at);
    }

    fn press(&mut self, report: &KeyReport, at: Instant) {
        self.last_press = Some(at);
        if report.motion == KeyMotion::Repeat || self.evidence.waiting_since.is_none() {
            self.evidence.waiting_since = Some(at);
        }
        let binding = self.binding(report);
        let asks =
            self.evidence.wants_desktop() && (binding.is_some() || menu_action(report.key, None).is_some());
        let seen = if asks { self.find_on_desktop(report) } else { None };
        if self.is_repeat(report, at, seen.is_some()) {
            return self.repeat(report, binding, at);
        }
        self.lift(|down| down.report.is_same_key(report), at);
        if asks {
            self.judge_desktop(report, seen, at);
        }

        let mode = self.evidence.working();
        let stays_down =
            if mode == Mode::Desktop { seen.is_some() } else { report.motion != KeyMotion::Typed };
        if stays_down {
            self.down.push(Down { report: *report, since: at, holds: binding, seen });
        }
        let press = Press {
            device: self.device(binding),
            pressed: Some(Pressed::Key(key_press(report, binding))),
            menu: menu_action(report.key, binding.map(|(_, button)| button)),
            input: binding.map(|(_, button)| press_in(mode, button)),
        };
        self.send(DeviceEvent::Press(press), at);
        if let Some(binding) = binding.filter(|_| mode.scheme().is_none()) {
            self.release_unless_held(binding, at);
        }
    }

    fn advise(&mut self, report: &KeyReport, composed: bool, at: Instant) {
        if self.binding(report).is_some() {
            self.adviser.note_bound(report);
        } else if !report.control
            && let Some(advice) = self.adviser.advise(report, composed, &self.settings, self.lone_player)
        {
            self.send(DeviceEvent::KeyAdvice(advice), at);
        }
    }

    fn is_repeat(&self, report: &KeyReport, at: Instant, seen_down: bool) -> bool {
        let down = self.down.iter().find(|down| down.report.is_same_key(report));
        if report.motion == KeyMotion::Repeat {
            return true;
        }
        match self.evidence.working() {
            // A key that a pause forgot may have come up unreported.
            Mode::Hold => down.is_some_and(|down| down.holds.is_some()),
            Mode::Desktop => {
                let just_lifted =
                    self.lifted.is_some_and(|(key, up)| key.is_same_key(report) && at < up + LAST_REPEAT);
                down.is_some_and(|down| down.seen.is_some() && at >= down.since + SOONEST_REPEAT)
                    || (just_lifted && !seen_down)
            }
            Mode::Strokes(_) => false,
        }
    }

    fn repeat(&mut self, report: &KeyReport, binding: Option<Binding>, at: Instant) {
        let menu = menu_action(report.key, binding.map(|(_, button)| button))
            .filter(|action| matches!(action, MenuAction::Move(_)));
        let input = binding.and_then(|binding| self.repeated_input(report, binding, at));
        if menu.is_some() || input.is_some() {
            self.send(
                DeviceEvent::Press(Press { device: self.device(binding), pressed: None, menu, input }),
                at,
            );
        }
        self.send(DeviceEvent::KeyRepeat(key_press(report, binding)), at);
    }

    /// What a repeat does in play.
    fn repeated_input(&mut self, report: &KeyReport, binding: Binding, at: Instant) -> Option<Input> {
        let (mode, (_, button)) = (self.evidence.working(), binding);
        let known = self.down.iter().position(|down| down.report.is_same_key(report));
        if known.is_some_and(|index| self.down[index].holds.is_some()) {
            return mode.scheme().map(|scheme| Input::Stroke(button, scheme));
        }
        // A direction still held after a pause walks on. A fire key is the Enter that ended the pause.
        button.direction()?;
        match known {
            Some(index) => self.down[index].holds = Some(binding),
            None if mode == Mode::Desktop => return None,
            None => self.down.push(Down { report: *report, since: at, holds: Some(binding), seen: None }),
        }
        Some(press_in(mode, button))
    }

    /// A button with two keys is up when both are.
    fn release_unless_held(&self, (set, button): Binding, at: Instant) {
        if !self.down.iter().any(|down| down.holds == Some((set, button))) {
            self.input(set, Input::Release(button), at);
        }
    }

    /// Takes in evidence. When that changes the mode, the players are told what is held.
    fn learn(&mut self, at: Instant, change: impl FnOnce(&mut Evidence)) {
        let before = self.evidence.working();
        change(&mut self.evidence);
        let after = self.evidence.working();
        if before == after || (before, after) == (Mode::Desktop, Mode::Hold) {
            return;
        }
        if after != Mode::Hold {
            self.down.clear();
        }
        for set in KeySet::ALL {
            let held = self.down.iter().filter_map(|down| down.holds).filter(|&(owner, _)| owner == set);
            self.input(set, Input::Held(held.map(|(_, button)| button).collect()), at);
        }
    }

    fn binding(&self, report: &KeyReport) -> Option<Binding> {
        report.names().into_iter().find_map(|name| {
            let own =
                self.settings.uses().find(|&(key, ..)| key == name).map(|(_, set, button)| (set, button));
            own.or_else(|| {
                Some((self.lone_player.filter(|_| self.settings.lone_fire.contains(&name))?, Button::Fire))
            })
        })
    }

    /// Whose key it is. An unbound one is the lone player's, or else the arrow player's.
    fn device(&self, binding: Option<Binding>) -> Device {
        let set = binding.map(|(set, _)| set).or(self.lone_player).unwrap_or(KeySet::Arrows);
        Device::Keys(self.terminal, set)
    }

    fn input(&self, set: KeySet, input: Input, at: Instant) {
        self.send(DeviceEvent::Input(Device::Keys(self.terminal, set), input), at);
    }
}

/// Pasted text with its line breaks as spaces, and with no other control characters.
fn one_line(text: &str) -> String {
    let spaced = text.chars().map(|c| if c.is_whitespace() { ' ' } else { c });
    spaced.filter(|c| !c.is_control()).collect()
}

/// By label where the label is Latin, so that AZERTY's W is not taken for the Z in its place.
fn is_ctrl_and(report: &KeyReport, letter: char) -> bool {
    let latin = matches!(report.key, Key::Char('a'..='z'));
    report.control && (if latin { report.key } else { report.position }) == Key::Char(letter)
}

fn key_press(report: &KeyReport, binding: Option<Binding>) -> KeyPress {
    KeyPress { key: report.key, typed: report.typed.filter(|_| !report.control), bound: binding.is_some() }
}

fn press_in(mode: Mode, button: Button) -> Input {
    mode.scheme().map_or(Input::Press(button), |scheme| Input::Stroke(button, scheme))
}

fn menu_action(key: Key, button: Option<Button>) -> Option<MenuAction> {
    Some(match (key, button) {
        (Key::Escape, _) => MenuAction::Escape,
        (Key::Enter | Key::Space, _) | (_, Some(Button::Fire)) => MenuAction::Confirm,
        (_, Some(Button::Leap)) => MenuAction::Back,
        (_, Some(button)) => MenuAction::Move(button.direction()?),
        (Key::Up, None) => MenuAction::Move(Direction::Up),
        (Key::Down, None) => MenuAction::Move(Direction::Down),
        (Key::Left, None) => MenuAction::Move(Direction::Left),
        (Key::Right, None) => MenuAction::Move(Direction::Right),
        _ => return None,
    })
}
