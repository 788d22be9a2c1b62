//! One match being played live, and everything that follows its ticks.

use std::sync::Arc;

use ratatui::layout::Rect;

use super::highlight::Highlights;
use super::{Entry, record};
use crate::devices::Device;
use crate::game::{Award, Difficulty, Tally};
use crate::intent::{self, Input};
use crate::runner::{Preview, Runner};
use crate::scene::{Event, MAX_SEATS, Scene, Seat};
use crate::screens::phone_code::PhoneCode;
use crate::screens::{Occupant, Shell, feedback};
use crate::store::{FileError, LevelWatcher, Recorder};
use crate::view::{Frame, Renderer};

/// How often the level's file is looked at, in ticks.
const WATCH_PERIOD: u32 = 6;
const MOST_AWARDS: usize = 8;

pub struct LiveMatch {
    pub entry: Entry,
    pub runner: Runner,
    pub renderer: Renderer,
    pub tally: Tally,
    pub highlights: Highlights,
    /// Of play, in all rounds.
    pub ticks: u32,
    pub difficulty: Difficulty,
    /// A finished survival run's place in the records, from 1.
    pub record_place: Option<usize>,
    /// The unplugged seats that a bot is playing.
    pub stand_ins: [bool; MAX_SEATS],
    /// Whether the rotation holds a deck that needs the camera.
    pub has_large_decks: bool,
    pub phone_code: Option<PhoneCode>,
    /// Why the level's file, as last saved, is not the one being played.
    pub level_fault: Option<FileError>,
    watcher: Option<LevelWatcher>,
    preview: Preview,
    recorder: Option<Recorder>,
}

impl LiveMatch {
    pub fn new(shell: &mut Shell, entry: Entry) -> Self {
        let plan = shell.party.plan(&shell.settings, &shell.catalogue);
        shell.party.seed = shell.party.seed.map(|seed| seed.wrapping_add(1));
        let runner = Runner::new(&plan);
        let mut renderer = Renderer::new(shell.look);
        renderer.observe(runner.scene());
        let mut session = Self {
            entry,
            highlights: Highlights::new(&renderer),
            runner,
            renderer,
            tally: Tally::default(),
            ticks: 0,
            difficulty: plan.rules.difficulty,
            record_place: None,
            stand_ins: [false; MAX_SEATS],
            has_large_decks: plan.levels.iter().any(|level| !level.deck.is_standard_size()),
            phone_code: PhoneCode::new(shell),
            level_fault: None,
            watcher: shell.party.arena_file.as_deref().map(LevelWatcher::new),
            preview: Preview::default(),
            recorder: Some(Recorder::automatic(&shell.settings.replays)),
        };
        shell.party.seats_of(Occupant::Unplugged).for_each(|seat| session.stand_in(seat));
        shell.hand_over_held(&mut session.runner);
        session
    }

    /// The same table, from the first round.
    pub fn restart(&mut self, shell: &mut Shell) {
        *self = Self {
            watcher: self.watcher.take(),
            level_fault: self.level_fault.take(),
            ..Self::new(shell, self.entry)
        };
    }

    pub fn scene(&self) -> &Scene {
        self.runner.scene()
    }

    /// The winner and the awards, once the match is over.
    pub fn verdict(&self) -> (Option<Seat>, Vec<Award>) {
        let winner = self.scene().events.iter().find_map(|event| match *event {
            Event::MatchEnd { winner, .. } => winner,
            _ => None,
        });
        (winner, self.tally.awards().into_iter().take(MOST_AWARDS).collect())
    }

    pub fn send(&mut self, device: Device, input: Input, playing: bool, shell: &Shell) {
        match shell.party.seat_of(device) {
            Some(seat) if playing => self.preview.send(&mut self.runner, seat, input),
            Some(seat) => self.runner.send_while_stopped(seat, input),
            None => {}
        }
    }

    pub fn release_all(&mut self, shell: &Shell) {
        shell.keyboard.forget_held();
        self.preview.settle(&mut self.runner);
        for (seat, place) in shell.party.places.iter().enumerate() {
            if place.occupant.is_for_a_person() && !self.stand_ins[seat] {
                self.runner.send_while_stopped(seat, Input::ReleaseAll);
            }
        }
    }

    pub fn look_ahead(&mut self) -> bool {
        self.preview.look_ahead(&self.runner)
    }

    pub fn play_tick(&mut self, shell: &mut Shell) {
        let scene = self.preview.tick(&mut self.runner);
        self.ticks = self.ticks.saturating_add(1);
        self.renderer.observe(scene);
        self.tally.observe(scene);
        self.highlights.observe(scene);
        shell.log(scene);
        shell.sound.observe(scene);
        feedback::rumble(shell, scene);
        if let Some(recorder) = &mut self.recorder {
            recorder.record(scene);
            if let Some(fault) = recorder.notice() {
                shell.announce(format!("This match is not being saved: {fault}"));
            }
        }
        // At once, since a player may well quit before the result is shown.
        if self.runner.is_over() {
            self.record_place = record::keep(self, shell);
            self.stop_recording(shell);
        }
    }

    /// Lets sparks and smoke finish while the rules stand still.
    pub fn idle_tick(&mut self) {
        self.renderer.observe(self.runner.scene());
    }

    pub fn next_round(&mut self) {
        self.runner.next_round();
        self.idle_tick();
        self.highlights = Highlights::new(&self.renderer);
    }

    /// Completes the replay, which is then there to be watched.
    fn stop_recording(&mut self, shell: &mut Shell) {
        if let Some(Err(fault)) = self.recorder.take().map(Recorder::finish) {
            shell.announce(format!("The replay was not saved whole: {fault}"));
        }
    }

    pub fn draw(&mut self, area: Rect, frame: &mut Frame) {
        let ahead = self.preview.applied_to(self.runner.scene());
        self.renderer.draw(ahead.as_ref().unwrap_or(self.runner.scene()), area, frame);
    }

    /// Takes up resolvers and names that were changed in the options.
    pub fn follow_settings(&mut self, shell: &Shell) {
        shell.party.devices().for_each(|(seat, _)| self.hand_to_person(seat, shell));
    }

    /// Gives `seat` its player's name and resolver, with nothing held.
    pub fn hand_to_person(&mut self, seat: Seat, shell: &Shell) {
        let resolver = shell.party.resolver_of(seat, &shell.settings);
        self.stand_ins[seat] = false;
        self.runner.stand_in(seat, None);
        self.runner.reconfigure(seat, intent::Settings { resolver, ..shell.settings.controls });
        self.runner.seat_person(seat, shell.party.name(seat, &shell.settings));
    }

    /// Returns whether the level's file has been saved anew, and can be played.
    pub fn reload_level(&mut self, shell: &mut Shell) -> bool {
        let (Some(watcher), Some(file)) = (&mut self.watcher, &shell.party.arena_file) else { return false };
        let Some(saved) = shell.ticks.is_multiple_of(WATCH_PERIOD).then(|| watcher.changed()).flatten()
        else {
            return false;
        };
        self.level_fault = match saved {
            Ok(level) => match shell.party.misfit(&level) {
                Some(reason) => Some(FileError::new(file, reason)),
                None => {
                    shell.party.arena = Some(Arc::new(level));
                    None
                }
            },
            Err(fault) => Some(fault),
        };
        self.level_fault.is_none()
    }
}
