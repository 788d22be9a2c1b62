//! The way to every screen from the title, for any device.

use std::sync::Arc;

use super::sofa::*;
use crate::devices::Device;
use crate::intent::Button;
use crate::party::{LiveMatch, MatchPhase};

#[derive(Clone, Copy, Debug)]
pub enum Waypoint {
    /// The row that begins so.
    Row(&'static str),
    /// Opens the lobby's menu, or pauses.
    Menu,
    Tap(Button),
    /// Starts a short match from the lobby, that so many credits win.
    Start(u32),
    Play,
    /// Begins the mission again, with one second to do it in.
    Hurry,
    /// Fires until the round has ended.
    Shoot,
    Result,
}

use Waypoint::*;

/// Each screen, with words that only it shows.
pub const ROUTES: &[(&str, &[Waypoint])] = &[
    ("Feel lab", &[]),
    ("FEEL LAB", &[Row("Feel lab")]),
    ("The offer", &[Row("How to play")]),
    ("Replays", &[Row("Replays")]),
    ("Easy runs", &[Row("Records")]),
    ("WASD keys", &[Row("Options")]),
    ("Profiles", &[Row("Options"), Tap(Button::Right), Row("Profiles")]),
    ("PRACTICE", &[Row("Practice")]),
    ("PARTY", &[Row("Party")]),
    ("▸ Start the match", &[Row("Party"), Menu]),
    ("free seat", &[Row("Party"), Menu, Row("Seats and shields")]),
    ("ricochet", &[Row("Party"), Menu, Row("Mutators")]),
    ("Arena 1 of", &[Row("Party"), Menu, Row("Arena")]),
    ("Sudden death", &[Row("Party"), Menu, Row("The fight")]),
    ("Teammates", &[Row("Party"), Menu, Row("Teams")]),
    ("Scan the code", &[Row("Party"), Menu, Row("Phones")]),
    ("The door", &[Row("Party"), Menu, Row("Guests")]),
    ("Orders", &[Row("Party"), Start(4)]),
    ("MATCH POINT", &[Row("Party"), Start(4), Play]),
    ("Resume", &[Row("Party"), Start(4), Play, Menu]),
    ("A bot plays any seat", &[Row("Party"), Start(4), Play, Menu, Row("Join or leave")]),
    ("Are you sure?", &[Row("Party"), Start(4), Play, Menu, Row("Back to the lobby")]),
    ("The offer", &[Row("Party"), Start(4), Play, Menu, Row("How to play")]),
    ("next round", &[Row("Party"), Start(12), Play, Shoot, Result]),
    ("rematch", &[Row("Party"), Start(4), Play, Shoot, Result]),
    ("take it", &[Row("Survival"), Start(4), Play, Shoot, Result]),
    ("try again", &[Row("Survival"), Start(4), Play, Result]),
    ("DAILY", &[Row("Daily")]),
    ("Walk", &[Row("Lesson")]),
    ("Skip this step", &[Row("Lesson"), Menu]),
    ("CAMPAIGN", &[Row("Campaign")]),
    ("MISSION", &[Row("Campaign"), Menu]),
    ("pause", &[Row("Campaign"), Tap(Button::Fire), Play]),
    ("Retry", &[Row("Campaign"), Tap(Button::Fire), Hurry, Result]),
];

impl Sofa {
    /// Has `guide`, who is in the first seat, lead the party along `route`.
    #[track_caller]
    pub fn follow(&mut self, guide: Device, route: &[Waypoint]) {
        let rules = &mut self.app.party.settings.rules;
        (rules.round_limit, rules.credits.most_rounds) = (SECOND, 2);
        for &waypoint in route {
            let had_lobby = self.party().is_lobby_open();
            match waypoint {
                Row(label) => self.choose(guide, label),
                Menu => self.menu(guide),
                Tap(button) => self.tap(guide, button),
                Start(to_win) => {
                    self.use_the_gallery();
                    self.app.party.setup.to_win = Some(to_win);
                    self.menu(guide);
                    self.tap(guide, Button::Fire);
                }
                Play => self.until(LiveMatch::is_playing),
                Hurry => {
                    let level = Arc::make_mut(self.app.party.setup.arena.as_mut().unwrap());
                    Arc::make_mut(level.mission.as_mut().unwrap()).limit = 1;
                    self.app.party.restart_match();
                }
                Shoot => self.tap(guide, Button::Fire),
                Result => self.until(|live| {
                    matches!(live.phase, MatchPhase::RoundResult(_)) && live.phase_age > SECOND
                        || live.is_decided() && live.is_result_read()
                }),
            }
            if self.party().is_lobby_open() && !had_lobby {
                self.hide_phone_code();
            }
        }
    }
}
