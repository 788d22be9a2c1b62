//! An open field to walk in, and the log of what was done there.

use serde_json::Value;

use crate::support::{Home, Launch, Pty};

const WIDTH: usize = 120;
const ROWS_A_PLAYER: usize = 24;

/// A level with a field for each player, and a last seat on a belt that goes round for ever. That
/// seat's steps are the tests' clock: they show that ticks passed in which nothing else happened.
pub struct Field {
    pub home: Home,
    seats: String,
    players: usize,
}

impl Field {
    /// `seats` must leave out `wasd`, which rides the belt.
    pub fn new(seats: &str) -> Self {
        let players = seats.split(',').count();
        let wall = "#".repeat(WIDTH);
        let mut rows = vec![wall.clone()];
        for player in 1..=players {
            let floor = |row| {
                let spawn = if row == ROWS_A_PLAYER / 2 { player.to_string() } else { ".".into() };
                format!("#{}{spawn}{}#", ".".repeat(30), ".".repeat(WIDTH - 33))
            };
            rows.extend((0..ROWS_A_PLAYER).map(floor).chain([wall.clone()]));
        }
        rows.extend([format!("#{}>v#", players + 1), "##^<#".into(), "#####".into()]);
        let home = Home::new();
        home.write("field.toml", format!("map = '''\n{}\n'''", rows.join("\n")));
        Self { home, seats: format!("{seats},wasd"), players }
    }

    pub fn arguments<'a>(&'a self, more: &[&'a str]) -> Vec<&'a str> {
        [&["play", "--level", "field.toml", "--log", "log", "--seats", &self.seats], more].concat()
    }

    pub fn start(&self, terminal: fn(&Home, &[&str]) -> Launch) -> Pty {
        self.begin(terminal(&self.home, &self.arguments(&[])))
    }

    /// Starts the game and the clock.
    pub fn begin(&self, launch: Launch) -> Pty {
        let game = launch.start();
        self.home.wait_for_event("log", "round_start");
        game.wait_for_picture();
        // As a bare character, which tells the game nothing about releases.
        game.send("d");
        self.pass(1);
        game
    }

    /// Waits for the time of this many steps, counted from now.
    pub fn pass(&self, steps: usize) {
        let beats = |log: &[Value]| log.iter().filter(|event| event["seat"] == self.players + 1).count();
        // The log is written up to a step's time late.
        let wanted = beats(&self.home.log("log")) + steps + 1;
        self.home.wait_for_log("log", |log| beats(log) >= wanted);
    }

    /// What a seat has done: `R`, `L`, `U` or `D` for a step, `*` for a shot and `^` for a leap.
    pub fn trail(&self, seat: usize) -> String {
        trail(&self.home.log("log"), seat)
    }

    #[track_caller]
    pub fn wait_for_trail(&self, seat: usize, condition: impl Fn(&str) -> bool) -> String {
        trail(&self.home.wait_for_log("log", |log| condition(&trail(log, seat))), seat)
    }

    /// Waits until a seat stands still for the time of three steps, soon enough that no wall can
    /// have stopped it. Returns its trail.
    #[track_caller]
    pub fn wait_for_rest(&self, seat: usize) -> String {
        for _ in 0..3 {
            let before = self.trail(seat);
            self.pass(2);
            if self.trail(seat) == before {
                return before;
            }
        }
        panic!("seat {seat} never stopped: {}", self.trail(seat));
    }

    /// The ticks on which a seat's steps began.
    pub fn step_ticks(&self, seat: usize) -> Vec<u64> {
        let log = self.home.log("log");
        let steps = log.iter().filter(|event| event["seat"] == seat && event["event"] == "step");
        steps.map(|step| step["tick"].as_u64().unwrap()).collect()
    }
}

fn trail(log: &[Value], seat: usize) -> String {
    let mark = |event: &Value| {
        let along = |axis: usize| Some(event["to"][axis].as_i64()? - event["from"][axis].as_i64()?);
        match (event["event"].as_str()?, along(0), along(1)) {
            ("step", Some(1), _) => Some('R'),
            ("step", Some(-1), _) => Some('L'),
            ("step", _, Some(-1)) => Some('U'),
            ("step", ..) => Some('D'),
            ("shot", ..) => Some('*'),
            ("leap", ..) => Some('^'),
            _ => None,
        }
    };
    log.iter().filter(|event| event["seat"] == seat).filter_map(mark).collect()
}

/// Checks a walk to the right that moved up by exactly one lane, `count` times.
#[track_caller]
pub fn assert_lane_changes(trail: &str, count: usize) {
    assert_eq!(trail.replace('R', ""), "U".repeat(count), "{trail}");
    assert!(trail.starts_with('R') && trail.ends_with('R'), "{trail}");
}
