//! The lesson, played to its end in a pseudo-terminal by what the screen shows.
#![cfg(unix)]

use crate::phones::handset::{Address, Handset};
use crate::support::{Home, Pty, wait_until};

/// The ASCII look shows where the marine is, and the longest warning leaves a busy machine time to dodge.
const SETTINGS: &str = "view = { colours = 'ascii', calm = true }\nrules.fight.lash_warning = 240";

struct Pupil {
    game: Pty,
    /// Whether the terminal reports releases. If not, the keyboard steers.
    holds: bool,
}

impl Pupil {
    /// The tile of the marine or the drone.
    fn tile(&self) -> Option<(usize, usize)> {
        let shown = self.game.text();
        let deck: Vec<_> = shown.lines().filter(|row| row.trim_start().starts_with("##")).collect();
        let left = deck.first()?.find('#')?;
        // "P1" is the marker over it.
        deck.iter().zip(0..).find_map(|(row, y)| Some(((row.replace("P1", "  ").find('1')? - left) / 2, y)))
    }

    #[track_caller]
    fn until(&self, condition: impl Fn(&Self) -> bool, mut act: impl FnMut()) {
        wait_until(|| {
            if condition(self) {
                return Ok(());
            }
            act();
            Err(self.game.text())
        });
    }

    fn shows(&self, text: &str) -> bool {
        self.game.text().contains(text)
    }

    /// Goes `way` until `condition` holds. A wall or a door must stop the marine there.
    #[track_caller]
    fn run(&self, way: &str, condition: impl Fn(&Self) -> bool) {
        if self.holds {
            self.game.hold(way);
            self.until(condition, || {});
            self.game.release(way);
        } else {
            // The first tap may only stop or turn the marine.
            self.until(condition, || self.game.tap(way));
        }
    }

    #[track_caller]
    fn run_to(&self, route: &[(&str, (usize, usize))]) {
        route.iter().for_each(|&(way, tile)| self.run(way, |pupil| pupil.tile() == Some(tile)));
    }

    #[track_caller]
    fn fire_until(&self, text: &str) {
        self.until(|pupil| pupil.shows(text), || self.game.tap("space"));
    }

    /// Turns toward a pit, by a step at most where a held key would walk into it.
    #[track_caller]
    fn face(&self, way: &str, marine: &str) {
        self.game.tap(way);
        self.until(|pupil| pupil.shows(marine), || {});
    }

    fn walk(&self) {
        self.game.wait_for(if self.holds {
            "hold a direction to walk"
        } else {
            "tap a direction to keep walking"
        });
        self.game.wait_for("Hint: Press right to set off");
        self.run_to(&[
            ("right", (6, 1)),
            ("down", (6, 7)),
            ("right", (11, 7)),
            ("up", (11, 1)),
            ("right", (18, 1)),
        ]);
        self.run("down", |pupil| pupil.tile().is_some_and(|(_, y)| y == 7));
        self.run("right", |pupil| pupil.shows("+ Walk"));
    }

    fn change_lanes(&self) {
        self.game.wait_for("change lane");
        self.game.hold("right");
        for (pillar, across, steered) in
            [((4, 3), "up", 'A'), ((7, 2), "down", 'B'), ((11, 3), "up", 'A'), ((15, 2), "down", 'B')]
        {
            self.until(|pupil| pupil.tile() == Some(pillar), || {});
            // In one write, since a delay between the two would be a longer walk.
            if self.holds { self.game.tap(across) } else { self.game.send(format!("\x1b[{steered}\x1b[C")) }
        }
        self.game.wait_for("+ Lanes");
        self.game.release("right");
    }

    fn pivot(&self) {
        self.game.wait_for("stay on your island");
        self.game.hold("space");
        for (way, steered, score) in [
            ("right", 'C', "1 of 4"),
            ("up", 'A', "2 of 4"),
            ("left", 'D', "3 of 4"),
            ("down", 'B', "+ Pivot"),
        ] {
            let turn =
                || if self.holds { self.game.tap(way) } else { self.game.send(format!(" \x1b[{steered}")) };
            self.until(|pupil| pupil.shows(score), turn);
        }
        self.game.release("space");
    }

    fn leap(&self) {
        self.game.wait_for("Leap the pits");
        let column = |pupil: &Self| pupil.tile().map_or(0, |(x, _)| x);
        for ledge in [6, 12] {
            let mut left = None;
            // One tap a tile, which a steered marine does not mind.
            let step = || {
                let now = column(self);
                if now < ledge && left.replace(now) != Some(now) {
                    self.game.tap("right");
                }
            };
            self.until(|pupil| column(pupil) == ledge, step);
            self.until(|pupil| column(pupil) > ledge + 1, || self.game.tap("/"));
        }
        self.run("right", |pupil| pupil.shows("+ Leap"));
    }

    fn dodge(&self) {
        self.game.wait_for("until it lashes back");
        for (way, row, score) in [("up", 1, "1 of 2"), ("down", 7, "+ Lash")] {
            self.face("right", "1>");
            self.fire_until("Your lane is lit");
            self.run(way, |pupil| pupil.tile().is_some_and(|(_, y)| y == row));
            self.game.wait_for(score);
        }
    }

    fn flank(&self) {
        self.game.wait_for("Burn out the nest");
        self.fire_until("Your lane is lit");
        self.run_to(&[("up", (1, 1)), ("right", (7, 1))]);
        self.game.wait_for("Its left side is shut");
        self.face("down", "1v");
        self.fire_until("Your lane is lit");
        self.run("left", |pupil| pupil.tile().is_some_and(|(x, _)| x == 1));
        self.run_to(&[("down", (1, 7)), ("right", (7, 7))]);
        self.face("up", "1^");
        self.fire_until("+ Flank");
    }

    fn fly(&self) {
        self.game.wait_for("fly on as drones");
        self.run("up", |pupil| pupil.tile().is_some_and(|(_, y)| y == 1));
        for (way, corner, score) in
            [("right", (18, 1), "1 of 3"), ("down", (18, 7), "2 of 3"), ("left", (1, 7), "+ Drone")]
        {
            self.run(way, |pupil| pupil.tile() == Some(corner) || pupil.shows("+ Drone"));
            self.until(|pupil| pupil.shows(score) || pupil.shows("+ Drone"), || self.game.tap("space"));
        }
    }
}

fn play_the_lesson(holds: bool) {
    let home = Home::new();
    home.write("config/termkreep/config.toml", SETTINGS);
    let game =
        if holds { Pty::kitty(&home, &[]) } else { Pty::legacy(&home, &["--keyboard", "steer"]) }.start();
    game.wait_for("New here?");
    game.tap("right enter");
    let mut pupil = Pupil { game, holds };
    [Pupil::walk, Pupil::change_lanes, Pupil::pivot, Pupil::leap, Pupil::dodge, Pupil::flank, Pupil::fly]
        .into_iter()
        .for_each(|step| step(&pupil));

    pupil.game.wait_for("That was the whole lesson");
    pupil.until(|pupil| pupil.shows("Orders"), || pupil.game.tap("enter"));
    pupil.game.wait_for("Burn every nest and cell");
    pupil.game.quit();
    let progress = std::fs::read_to_string(home.path("data/termkreep/progress.toml")).unwrap();
    assert!(progress.contains("lesson = true"), "{progress}");
}

#[test]
fn the_lesson_leads_to_the_first_mission_in_hold() {
    play_the_lesson(true);
}

#[test]
fn the_lesson_leads_to_the_first_mission_in_steer() {
    play_the_lesson(false);
}

#[test]
fn a_friend_joins_and_a_step_can_be_skipped_or_the_lesson_left() {
    let home = Home::new();
    let game = Pty::legacy(&home, &["--keyboard", "step"]).start();
    game.choose("Lesson");
    game.wait_for("Arrows: tap for one step");
    game.tap("d");
    game.wait_for("Those keys have no marine");
    game.tap("f");
    game.wait_for("2  WASD: tap for one step");
    game.tap("esc");
    game.choose("Skip this step");
    game.wait_for("then hold right again");
    game.tap("esc");
    game.choose("Leave the lesson");
    game.wait_for("Feel lab");
}

#[test]
fn a_phone_joins_and_is_taught_its_own_controls() {
    let home = Home::new();
    let game = Pty::kitty(&home, &["--phones", "127.0.0.1:0"]).start();
    game.choose("Party");
    let address = Address::shown(&game);
    game.tap("esc esc");
    game.choose("Lesson");
    game.wait_for("Walk to the door");
    let phone = Handset::connect(&address, "pupil");
    phone.wait_for("place", "unseated");
    phone.tap("fire");
    phone.wait_for("prompt/advice", "Walk to the door");
    phone.wait_for("state", "marine");
    game.wait_for("slide your left thumb");
}
