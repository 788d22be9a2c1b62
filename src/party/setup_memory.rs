//! The lobby's set-up, kept from one visit and one launch to the next.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};

use super::files::DiskReport;
use super::{MatchSetup, Party, PartyEvent};
use crate::scene::GameKind;
use crate::store::{FileError, SavedSetup, SavedSetups};
use crate::text::quoted;

#[derive(Default)]
pub struct SetupMemory {
    setups: SavedSetups,
    /// The kind whose set-up the lobby is showing.
    open: Option<GameKind>,
    /// With none, nothing is written.
    saver: Option<Saver>,
}

/// Each save writes the latest that was sent, so they may run in any order.
struct Saver {
    changes: Sender<SavedSetups>,
    /// Emptied by a save that fails, so that a full disk is told of once.
    unsaved: Arc<Mutex<Option<Receiver<SavedSetups>>>>,
}

impl SetupMemory {
    fn shown(&mut self) -> Option<&mut SavedSetup> {
        match self.open? {
            GameKind::Party => Some(&mut self.setups.party),
            GameKind::Survival => Some(&mut self.setups.survival),
            _ => None,
        }
    }
}

impl Party {
    /// Takes the set-ups of the last launch, and saves every change from now on. A file that could not
    /// be read is left as it is.
    pub fn remember_setups(&mut self, loaded: Result<SavedSetups, FileError>) {
        match loaded {
            Ok(setups) => {
                let (changes, unsaved) = mpsc::channel();
                self.memory.setups = setups;
                self.memory.saver = Some(Saver { changes, unsaved: Arc::new(Mutex::new(Some(unsaved))) });
            }
            Err(fault) => {
                self.events.push(PartyEvent::Fault(format!("The set-up is not remembered: {fault}")))
            }
        }
    }

    /// Sets the table as it was last set for a `kind` of game.
    pub(super) fn recall_setup(&mut self, kind: GameKind) {
        self.memory.open = Some(kind);
        let Some(SavedSetup { mut playlist, to_win, mutators, teams, seats, skill }) =
            self.memory.shown().cloned()
        else {
            // The arena that was asked for is the whole playlist.
            self.setup.playlist = self.setup.arena.iter().map(|arena| arena.deck.id.clone()).collect();
            return;
        };
        // A practice level would turn the game that was asked for into another.
        playlist.retain(|id| !self.catalogue.level(id).is_some_and(|level| level.is_practice()));
        if let Some(gone) = playlist.iter().find(|id| self.catalogue.level(id).is_none()) {
            self.events.push(PartyEvent::Fault(format!(
                "The playlist goes on without {}, which has gone",
                quoted(gone)
            )));
        }
        self.setup = MatchSetup { playlist, to_win, mutators, teams, ..MatchSetup::default() };
        self.setup.follow_playlist(&self.catalogue);
        self.seats.fill_to(seats);
        // These teams were saved for the table as it is now.
        self.seats.take_shifts();
        self.seats.set_bot_skill(skill);
    }

    /// Saves any change that the lobby has made.
    pub(super) fn note_setup(&mut self) {
        self.follow_shifts();
        let Some(saved) = self.memory.shown() else { return };
        let (setup, has_bots) = (&self.setup, self.seats.bots() > 0);
        let now = SavedSetup {
            playlist: setup.playlist.clone(),
            to_win: setup.to_win,
            mutators: setup.mutators,
            teams: setup.teams.clone(),
            // People who overflow the table tonight are not owed bots in their place tomorrow.
            seats: if has_bots { self.seats.len() } else { saved.seats.min(self.seats.len()) },
            skill: if has_bots { self.seats.bot_skill() } else { saved.skill },
        };
        if *saved != now {
            *saved = now;
            self.save_setups();
        }
    }

    /// What was chosen for one kind of game stays out of the next.
    pub(super) fn shelve_setup(&mut self) {
        self.note_setup();
        if self.memory.shown().is_some() {
            self.setup = MatchSetup::default();
        }
        self.setup.playlist.clear();
        self.setup.teams.clear();
        self.memory.open = None;
    }

    fn save_setups(&mut self) {
        let Some(saver) = &self.memory.saver else { return };
        if saver.changes.send(self.memory.setups.clone()).is_err() {
            return;
        }
        let unsaved = Arc::clone(&saver.unsaved);
        self.files.start_save("set-up", move || {
            let Ok(mut unsaved) = unsaved.lock() else { return DiskReport::Saved };
            match unsaved.as_ref().and_then(|changes| changes.try_iter().last()).map(|latest| latest.save()) {
                Some(Err(fault)) => {
                    *unsaved = None;
                    DiskReport::Failed(format!("The set-up is not remembered: {fault}"))
                }
                _ => DiskReport::Saved,
            }
        });
    }
}
