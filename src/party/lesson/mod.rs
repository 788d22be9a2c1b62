//! The lesson: one small room for each thing to learn, played by the real rules of practice.

mod pupil;
mod steps;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

pub use pupil::{Hint, Pupil};
pub use steps::Step;

use super::{LARGEST_CREW, MatchSetup, Party, PartyEvent, rumble};
use crate::devices::Device;
use crate::intent::{Input, Resolver};
use crate::runner::{Plan, Preview, Runner};
use crate::scene::{GameKind, Mutator, Scene, Seat, TICKS_PER_SECOND};

/// Once one player has passed a step, the others have this long, so that nobody can hold up the rest.
const GRACE: u32 = 8 * TICKS_PER_SECOND;
const CHEER: u32 = 80;
/// The press that made the last dash may be one of many.
const ENDING_UNSKIPPABLE: u32 = TICKS_PER_SECOND;
/// The pivot's room cannot be passed on much less.
const SHORTEST_PIVOT: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonPhase {
    Playing,
    /// The step is passed, and the next is about to begin.
    Passed,
    Finished,
}

pub struct Lesson {
    pub step: Step,
    pub phase: LessonPhase,
    /// By seat.
    pub pupils: Vec<Pupil>,
    pub is_paused: bool,
    /// Ticks since the phase began or, in play, since the first pupil passed.
    age: u32,
    runner: Runner,
    preview: Preview,
}

impl Lesson {
    /// `plan` seats one marine for each of `devices`. Its level and kind are the step's own from here on.
    fn new(step: Step, devices: &[Device], mut plan: Plan) -> Self {
        plan.chosen_kind = Some(GameKind::Practice);
        plan.mutators = [Mutator::Truce].into_iter().collect();
        plan.rules = step.rules(plan.rules);
        plan.controls.pivot = plan.controls.pivot.max(SHORTEST_PIVOT);
        plan.seats.truncate(LARGEST_CREW);
        plan.seats.iter_mut().for_each(|seat| (seat.resolver, seat.shield) = (Resolver::Intent, false));
        let mut runner = Runner::new(&plan);
        if step == Step::Drone {
            runner.launch_drones();
        }
        let pupils = devices.iter().zip(&plan.levels[0].spawns).map(|(&device, &at)| Pupil::new(device, at));
        Self {
            step,
            phase: LessonPhase::Playing,
            pupils: pupils.collect(),
            is_paused: false,
            age: 0,
            runner,
            preview: Preview::default(),
        }
    }

    pub fn scene(&self) -> &Scene {
        self.runner.scene()
    }

    /// The scene with the presses since its tick already showing.
    pub fn scene_to_draw(&self) -> Cow<'_, Scene> {
        self.preview.applied_to(self.scene()).map_or(Cow::Borrowed(self.scene()), Cow::Owned)
    }

    pub fn is_playing(&self) -> bool {
        self.phase == LessonPhase::Playing && !self.is_paused
    }

    pub fn has_passed(&self, seat: Seat) -> bool {
        self.pupils[seat].score >= self.step.needed()
    }

    pub fn hint(&self, seat: Seat) -> Option<Hint> {
        self.pupils[seat].hint(seat, self.scene()).filter(|_| !self.has_passed(seat))
    }

    /// Whether the ending has shown for long enough to believe a press.
    pub fn is_ending_read(&self) -> bool {
        self.phase == LessonPhase::Finished && self.age >= ENDING_UNSKIPPABLE
    }

    pub(super) fn send(&mut self, device: Device, input: Input) {
        if !self.is_playing() {
            return;
        }
        match self.pupils.iter().position(|pupil| pupil.device == device) {
            Some(seat) => self.preview.send(&mut self.runner, seat, input),
            None if matches!((device, input), (Device::Keys(..), Input::Press(_) | Input::Stroke(..))) => {
                let beside =
                    self.pupils.iter_mut().filter(|pupil| pupil.device.terminal() == device.terminal());
                beside.for_each(|pupil| pupil.tell(Hint::WrongKeys));
            }
            None => {}
        }
    }

    pub(super) fn look_ahead(&mut self) -> bool {
        self.is_playing() && self.preview.look_ahead(&self.runner)
    }

    /// Every button is let go, since no release reaches a lesson that stands still.
    pub fn pause(&mut self) {
        self.is_paused = true;
        self.let_go();
    }

    /// Counts the step as passed.
    pub fn skip_step(&mut self) {
        self.is_paused = false;
        if self.phase == LessonPhase::Playing {
            (self.phase, self.age) = (LessonPhase::Passed, CHEER);
        }
    }

    fn let_go(&mut self) {
        self.preview.settle(&mut self.runner);
        (0..self.pupils.len()).for_each(|seat| self.runner.send_while_stopped(seat, Input::ReleaseAll));
    }

    /// Returns whether the step was passed on this tick.
    fn play_tick(&mut self) -> bool {
        let scene = self.preview.tick(&mut self.runner);
        if self.phase != LessonPhase::Playing {
            self.age += 1;
            return false;
        }
        for (seat, pupil) in self.pupils.iter_mut().enumerate() {
            pupil.observe(self.step, seat, scene);
        }
        let passed = (0..self.pupils.len()).filter(|&seat| self.has_passed(seat)).count();
        self.age += u32::from(passed > 0);
        let is_over = passed > 0 && (passed == self.pupils.len() || self.age >= GRACE);
        if is_over {
            (self.phase, self.age) = (LessonPhase::Passed, 0);
            self.let_go();
        }
        is_over
    }
}

impl Party {
    pub fn lesson(&self) -> Option<&Lesson> {
        self.lesson.as_ref()
    }

    pub fn lesson_mut(&mut self) -> Option<&mut Lesson> {
        self.lesson.as_mut()
    }

    /// Begins the lesson, for whoever is seated and `first`.
    pub fn open_lesson(&mut self, first: Device) {
        self.seat_crew(first);
        self.begin_step(Step::Walk);
    }

    pub fn close_lesson(&mut self) {
        self.lesson = None;
    }

    pub(super) fn tick_lesson(&mut self) {
        let devices = self.pupil_devices();
        let Some(lesson) = self.lesson.as_mut().filter(|lesson| !lesson.is_paused) else { return };
        let has_same_pupils = devices.iter().eq(lesson.pupils.iter().map(|pupil| &pupil.device));
        match (lesson.phase, lesson.step.next()) {
            (LessonPhase::Finished, _) => lesson.age = lesson.age.saturating_add(1),
            (LessonPhase::Playing, _) if !has_same_pupils => {
                let step = lesson.step;
                self.begin_step(step);
            }
            (LessonPhase::Passed, Some(next)) if lesson.age >= CHEER => self.begin_step(next),
            (LessonPhase::Passed, None) if lesson.age >= CHEER => {
                (lesson.phase, lesson.age) = (LessonPhase::Finished, 0);
                self.events.push(PartyEvent::MatchDecided);
                self.progress.won.has_taken_lesson = true;
                self.save_progress();
            }
            _ => {
                if lesson.play_tick() {
                    self.events.push(PartyEvent::CountedDown);
                }
                // The first tick would sound like a round beginning.
                if lesson.scene().tick > 0 {
                    rumble::rumble(lesson.scene(), &self.seats, &self.devices);
                    self.events.push(PartyEvent::Played);
                }
            }
        }
    }

    /// A phone whose link has only stumbled keeps its marine.
    fn pupil_devices(&self) -> Vec<Device> {
        self.seats.iter().filter_map(|config| config.occupant.owner()).take(LARGEST_CREW).collect()
    }

    /// With nobody left, a bot has the room until someone joins.
    fn begin_step(&mut self, step: Step) {
        let devices = self.pupil_devices();
        let mut seats = self.seats.clone();
        seats.fill_to(1);
        let setup = MatchSetup::on(step.room(devices.len().max(1)));
        self.lesson = Some(Lesson::new(step, &devices, setup.plan(&seats, &self.settings, &self.catalogue)));
    }
}
