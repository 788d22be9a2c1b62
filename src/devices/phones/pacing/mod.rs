//! A phone's reports into events, with the rhythm that the thumb gave them.
//!
//! The budget and the network change the gaps between a phone's presses, and the resolver reads
//! meaning into those gaps. Two rules undo the damage without a standing delay:
//!
//! - Stretched, a tap would outlast a step and move two lanes. So a direction is only lent: it is
//!   released just short of a step after its press, and held again (which is not a press) once a
//!   report shows that the thumb really stayed that long. A late report costs a pause, never a step.
//!   While firing, the loan goes by the pivot instead, so that a flick meant to aim never walks.
//! - Squeezed, two quick flicks would overflow the resolver's queue. So a change of direction that
//!   arrives too soon after the last one waits out the gap that it had on the phone.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::wire::{Edge, PageReport, PhoneControl};
use crate::devices::{Device, DeviceEvent, MENU_REPEAT_DELAY, MENU_REPEAT_PERIOD, MenuAction, Press};
use crate::intent::{Beacon, Button, Buttons, Direction, Input, Stick};

/// A step, and so the longest tap. The page's `TAP_MS` is the same.
const TAP: Duration = Duration::from_millis(200);
/// A tick short of a step, in case this thread wakes late.
const LOAN: Duration = Duration::from_millis(180);
/// A loan ends this much before the end of the pivot, for the same reason.
const PIVOT_MARGIN: Duration = Duration::from_millis(18);

#[derive(Clone, Copy)]
enum Queued {
    Input(Input),
    Pause,
    Leave,
    /// The direction has been down for longer than a tap, and perhaps than the pivot.
    Keep {
        direction: Direction,
        past_pivot: bool,
    },
}

pub struct Pacer {
    device: Device,
    /// How long a direction only aims, while firing.
    pivot: Duration,
    /// In order of time.
    queue: VecDeque<(Instant, Queued)>,
    /// The last change of direction: its time on the phone, and here.
    last_turn: Option<(u64, Instant)>,
    /// By direction, the phone's time of a press that could still be a tap or an aim, and whether
    /// it is known to be longer than a tap.
    unproven: [Option<(u64, bool)>; 4],
    /// The directions whose last press only turned the marine, as far as the presses tell.
    aiming: Buttons,
    /// The last direction pressed, and when the last step that was asked for has surely ended.
    facing: Option<Direction>,
    walks_until: Option<Instant>,
    /// By direction, when it will be released unless it is kept.
    loans: [Option<Instant>; 4],
    /// What the game has been told is down.
    down: Buttons,
    /// The direction that is held, and when it next repeats in a menu.
    repeat: Option<(Direction, Instant)>,
    stick: Stick,
    /// Where the touch pad is being touched.
    touch: Option<Beacon>,
}

impl Pacer {
    pub fn new(device: Device, pivot: Duration) -> Self {
        Self {
            device,
            pivot,
            aiming: Buttons::NONE,
            facing: None,
            walks_until: None,
            queue: VecDeque::new(),
            last_turn: None,
            unproven: [None; 4],
            loans: [None; 4],
            down: Buttons::NONE,
            repeat: None,
            stick: Stick::CENTRE,
            touch: None,
        }
    }

    pub fn receive(&mut self, report: &PageReport, now: Instant) {
        let stick = report.stick.map_or(self.stick, |[x, y]| Stick { x: x.max(-127), y: y.max(-127) });
        let finger = report
            .finger
            .map(|at| at.map(|n| n.min(Beacon::TOUCH_SPAN)))
            .map(|[x, y]| Beacon::Touch { x, y });
        for &(time, Edge { control, down }) in &report.edges {
            match control {
                PhoneControl::Button(button) => {
                    let mut due = now;
                    match button.direction() {
                        Some(direction) => {
                            due = self.time_turn(time, now);
                            self.unproven[direction as usize] = down.then_some((time, false));
                        }
                        // A dash goes the way that the stick points, so the stick goes first.
                        None => self.point(stick, now),
                    }
                    self.push(
                        due,
                        Queued::Input(if down { Input::Press(button) } else { Input::Release(button) }),
                    );
                }
                PhoneControl::Pause if down => self.push(now, Queued::Pause),
                PhoneControl::Leave if down => self.push(now, Queued::Leave),
                PhoneControl::Pause | PhoneControl::Leave => {}
                PhoneControl::Pad => self.touch(finger.filter(|_| down), now),
            }
        }
        self.point(stick, now);
        if self.touch.is_some() && finger.is_some() {
            self.touch(finger, now);
        }
        for direction in Direction::ALL {
            let Some((pressed, was_past_tap)) = self.unproven[direction as usize] else { continue };
            let length = between(pressed, report.time);
            let past_pivot = length >= self.pivot;
            if length >= TAP && (past_pivot || !was_past_tap) {
                self.unproven[direction as usize] = (!past_pivot).then_some((pressed, true));
                self.push(now, Queued::Keep { direction, past_pivot });
            }
        }
    }

    /// When [`Self::take_due`] next has something.
    pub fn next_due(&self) -> Option<Instant> {
        let others = [self.queue.front().map(|&(due, _)| due), self.repeat.map(|(_, due)| due)];
        self.loans.into_iter().chain(others).flatten().min()
    }

    pub fn take_due(&mut self, now: Instant) -> Vec<DeviceEvent> {
        let mut events = Vec::new();
        while let Some((_, queued)) = self.queue.front().copied().filter(|&(due, _)| due <= now) {
            self.queue.pop_front();
            self.perform(queued, now, &mut events);
        }
        for direction in Direction::ALL {
            if self.loans[direction as usize].is_some_and(|end| end <= now) {
                self.perform(Queued::Input(Input::Release(direction.into())), now, &mut events);
            }
        }
        self.repeat.take_if(|(direction, _)| !self.down.contains(*direction));
        if let Some((direction, _)) = self.repeat.filter(|&(_, due)| due <= now) {
            self.repeat = Some((direction, now + MENU_REPEAT_PERIOD));
            events.push(DeviceEvent::Press(Press::in_menu(self.device, MenuAction::Move(direction))));
        }
        events
    }

    /// When a change of direction made at the phone's `time` is due. It never waits over a step.
    fn time_turn(&mut self, time: u64, now: Instant) -> Instant {
        let spaced = self.last_turn.map_or(now, |(before, due)| due + between(before, time).min(TAP));
        let due = spaced.clamp(now, now + TAP);
        self.last_turn = Some((time, due));
        due
    }

    fn point(&mut self, stick: Stick, now: Instant) {
        if std::mem::replace(&mut self.stick, stick) != stick {
            self.push(now, Queued::Input(Input::Stick(stick)));
        }
    }

    fn touch(&mut self, touch: Option<Beacon>, now: Instant) {
        if std::mem::replace(&mut self.touch, touch) != touch {
            self.push(now, Queued::Input(Input::Beacon(touch.unwrap_or(Beacon::Lift))));
        }
    }

    /// Events keep their order: a shot pressed after a turn is sent after it.
    fn push(&mut self, due: Instant, queued: Queued) {
        let due = self.queue.back().map_or(due, |&(last, _)| due.max(last));
        self.queue.push_back((due, queued));
    }

    fn perform(&mut self, queued: Queued, now: Instant, events: &mut Vec<DeviceEvent>) {
        let input = match queued {
            Queued::Pause => {
                return events.push(DeviceEvent::Press(Press::in_menu(self.device, MenuAction::Start)));
            }
            Queued::Leave => return events.push(DeviceEvent::Leave(self.device)),
            Queued::Keep { direction, past_pivot } => {
                if self.aiming.contains(direction) && !past_pivot {
                    return;
                }
                self.aiming.set(direction, false);
                self.repeat = Some((direction, now + MENU_REPEAT_DELAY - TAP));
                let was_down = self.down.contains(direction);
                self.set(direction.into(), true, None);
                if was_down {
                    return;
                }
                Input::Held(self.down)
            }
            Queued::Input(Input::Press(button)) => {
                self.repeat.take_if(|_| button.direction().is_some());
                let loan_end = button.direction().map(|direction| now + self.lend(direction, now));
                self.set(button, true, loan_end);
                return events.push(DeviceEvent::Press(Press::of_button(self.device, button)));
            }
            Queued::Input(Input::Release(button)) if !self.down.contains(button) => return,
            Queued::Input(input @ Input::Release(button)) => {
                if button.direction().is_some() && !self.aiming.contains(button) {
                    self.walks_until = Some(now + TAP);
                }
                self.set(button, false, None);
                input
            }
            Queued::Input(input) => input,
        };
        events.push(DeviceEvent::Input(self.device, input));
    }

    /// Notes a press of `direction`, and returns for how long it is lent.
    fn lend(&mut self, direction: Direction, now: Instant) -> Duration {
        let can_aim = self.down.contains(Button::Fire) && !self.pivot.is_zero();
        let is_walking = self.walks_until.is_some_and(|end| now < end)
            || Direction::ALL.into_iter().any(|way| self.down.contains(way) && !self.aiming.contains(way));
        let turns = self.facing.replace(direction) != Some(direction);
        let aims = can_aim && turns && !is_walking;
        self.aiming.set(direction, aims);
        let pivot = self.pivot.saturating_sub(PIVOT_MARGIN);
        // Any release ends a pivot, so an aim is lent for all of it. What may be a step never outlasts one.
        if aims {
            pivot
        } else if can_aim {
            pivot.min(LOAN)
        } else {
            LOAN
        }
    }

    fn set(&mut self, button: Button, down: bool, loan_end: Option<Instant>) {
        self.down.set(button, down);
        if let Some(direction) = button.direction() {
            self.loans[direction as usize] = loan_end;
        }
    }
}

fn between(earlier: u64, later: u64) -> Duration {
    Duration::from_millis(later.saturating_sub(earlier))
}

#[cfg(test)]
mod tests;
