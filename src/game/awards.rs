//! Awards at the end of a match, each counted from its events.

use std::cmp::Reverse;

use crate::scene::{Attacker, Body, Burn, Cause, Event, Lane, MAX_SEATS, Outcome, Scene, Seat, StepKind};

/// Something that is counted for each seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stat {
    Murder,
    Justice,
    Delivery,
    FumbledDelivery,
    DroneKill,
    LastCell,
    Nest,
    Burn,
    DroneBurn,
    Stun,
    Blast,
    Crate,
    Leap,
    Teleport,
    Step,
    Betrayed,
    Eaten,
    Fell,
    OwnBlast,
    Lure,
    Flank,
    Slay,
    Dodge,
    Lashed,
    Pickup,
}

struct Prize {
    stat: Stat,
    title: &'static str,
    /// The least that is worth a mention. Awards rank by how many times over it their count is.
    least: u32,
    /// What to say of one, and of `{}` of them.
    one: &'static str,
    many: &'static str,
}

#[rustfmt::skip]
const PRIZES: [Prize; 25] = {
    const fn prize(stat: Stat, title: &'static str, least: u32, one: &'static str, many: &'static str) -> Prize {
        Prize { stat, title, least, one, many }
    }
    [
        prize(Stat::DroneKill, "Last Laugh", 1, "killed from beyond the grave", "killed {} times from beyond the grave"),
        prize(Stat::FumbledDelivery, "So Close", 1, "died waiting for the Company", "died waiting for the Company {} times"),
        prize(Stat::OwnBlast, "Own Goal", 1, "blew themselves up", "blew themselves up {} times"),
        prize(Stat::Delivery, "Company Pet", 1, "delivered the specimen", "delivered the specimen {} times"),
        prize(Stat::Lure, "Matador", 1, "lured a charger to disaster", "lured {} chargers to disaster"),
        prize(Stat::Lashed, "Slow Learner", 2, "", "stayed in a lit lane {} times"),
        prize(Stat::Dodge, "Light Feet", 12, "", "dodged {} lashes"),
        prize(Stat::Flank, "Blind Side", 6, "", "flanked a shut nest {} times"),
        prize(Stat::Slay, "Pest Control", 8, "", "killed {} creatures"),
        prize(Stat::Pickup, "Magpie", 4, "", "took {} pickups"),
        prize(Stat::Justice, "Sheriff", 1, "brought down a traitor", "brought down {} traitors"),
        prize(Stat::Murder, "Backstabber", 2, "", "killed {} innocent crewmates"),
        prize(Stat::Fell, "Mind the Gap", 1, "fell down a pit", "fell down {} pits"),
        prize(Stat::Betrayed, "Too Trusting", 2, "", "was betrayed {} times"),
        prize(Stat::Eaten, "Fertiliser", 2, "", "fed the KREEP {} times"),
        prize(Stat::LastCell, "Closer", 2, "", "burned the last cell {} times"),
        prize(Stat::Stun, "Poltergeist", 2, "", "stunned {} marines as a drone"),
        prize(Stat::Nest, "Nest Wrecker", 2, "", "destroyed {} nests"),
        prize(Stat::Blast, "Demolition", 4, "", "set off {} blasts"),
        prize(Stat::DroneBurn, "Unpaid Overtime", 15, "", "burned {} cells as a drone"),
        prize(Stat::Teleport, "Frequent Flyer", 4, "", "teleported {} times"),
        prize(Stat::Leap, "Kangaroo", 8, "", "leapt {} times"),
        prize(Stat::Crate, "Stevedore", 8, "", "broke {} crates"),
        prize(Stat::Burn, "Exterminator", 100, "", "burned the KREEP {} times"),
        prize(Stat::Step, "Marathon", 600, "", "ran {} tiles"),
    ]
};

const MOST_EACH: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Award {
    pub seat: Seat,
    pub title: &'static str,
    pub reason: String,
}

#[derive(Clone, Debug, Default)]
pub struct Tally {
    counts: [[u32; MAX_SEATS]; PRIZES.len()],
    /// As of the tick before.
    marked: [bool; MAX_SEATS],
    drones: [bool; MAX_SEATS],
    awaiting_extraction: Option<Seat>,
    /// Who stood in a lane when it lit up, until its lash has struck.
    threatened: Vec<(Lane, Seat)>,
}

impl Tally {
    pub fn observe(&mut self, scene: &Scene) {
        if scene.tick == 0 {
            *self = Self { counts: self.counts, ..Self::default() };
        }
        let mut last_burner = None;
        for event in &scene.events {
            match *event {
                Event::Step { seat, kind: StepKind::Walk, .. } => self.count(Stat::Step, seat),
                Event::Leap { seat, .. } => self.count(Stat::Leap, seat),
                Event::Teleport { seat, .. } => self.count(Stat::Teleport, seat),
                Event::CrateBroken { by, .. } => self.count(Stat::Crate, by),
                Event::Blast { by, .. } => self.count(Stat::Blast, by),
                Event::Stunned { by, .. } => self.count(Stat::Stun, by),
                Event::Death { seat, cause, by, kind, .. } => {
                    self.count(Stat::Lashed, (kind == Some(Attacker::Lash)).then_some(seat));
                    self.count_death(seat, cause, by);
                }
                Event::Lured { seat } => self.count(Stat::Lure, seat),
                Event::Flanked { by, .. } => self.count(Stat::Flank, by),
                Event::Slain { by, .. } => self.count(Stat::Slay, by),
                Event::PickedUp { seat, .. } => self.count(Stat::Pickup, seat),
                Event::LashWarning { lane } => {
                    let in_lane = scene.marines().filter(|(_, marine)| lane.contains(marine.tile));
                    self.threatened.extend(in_lane.map(|(seat, _)| (lane, seat)));
                }
                Event::Lash { lane } => self.count_dodges(scene, lane),
                Event::Burned { by, what, .. } => {
                    self.count(if self.drones[by] { Stat::DroneBurn } else { Stat::Burn }, by);
                    self.count(Stat::Nest, (what == Burn::Nest).then_some(by));
                    last_burner = Some(by);
                }
                Event::RoundEnd { outcome: Outcome::Purged, .. } => self.count(Stat::LastCell, last_burner),
                Event::RoundEnd { outcome: Outcome::Delivered, .. } => {
                    self.count(Stat::Delivery, self.awaiting_extraction)
                }
                _ => {}
            }
        }
        for (seat, player) in scene.players.iter().enumerate() {
            self.marked[seat] = player.marked;
            self.drones[seat] = matches!(player.body, Body::Drone(_));
        }
        self.awaiting_extraction = scene.extraction.map(|extraction| extraction.seat);
    }

    fn count_dodges(&mut self, scene: &Scene, struck: Lane) {
        let threatened: Vec<_> = self.threatened.extract_if(.., |(lane, _)| *lane == struck).collect();
        for (_, seat) in threatened {
            let is_clear = scene.players[seat].marine().is_some_and(|marine| !struck.contains(marine.tile));
            self.count(Stat::Dodge, is_clear.then_some(seat));
        }
    }

    fn count_death(&mut self, seat: Seat, cause: Cause, by: Option<Seat>) {
        self.count(Stat::FumbledDelivery, self.awaiting_extraction.filter(|&last| last == seat));
        match by {
            None if cause == Cause::Pit => self.count(Stat::Fell, seat),
            None => self.count(Stat::Eaten, (cause == Cause::Kreep).then_some(seat)),
            Some(killer) if killer == seat => self.count(Stat::OwnBlast, seat),
            Some(killer) => {
                self.count(Stat::DroneKill, self.drones[killer].then_some(killer));
                if self.marked[seat] {
                    self.count(Stat::Justice, killer);
                } else {
                    self.count(Stat::Murder, killer);
                    self.count(Stat::Betrayed, seat);
                }
            }
        }
    }

    fn count(&mut self, stat: Stat, seat: impl Into<Option<Seat>>) {
        if let Some(seat) = seat.into() {
            self.counts[stat as usize][seat] += 1;
        }
    }

    /// Each prize goes to whoever did it most, outright. Give each player one award before anyone gets a second.
    pub fn awards(&self) -> Vec<Award> {
        let mut earned: Vec<(&Prize, Seat, u32)> =
            PRIZES.iter().filter_map(|prize| self.winner(prize)).collect();
        earned.sort_by_key(|&(prize, _, count)| Reverse(count / prize.least));
        let mut given = [0; MAX_SEATS];
        let mut ranked: Vec<(usize, Award)> = Vec::new();
        for (prize, seat, count) in earned {
            given[seat] += 1;
            if given[seat] <= MOST_EACH {
                let reason = if count == 1 {
                    prize.one.to_owned()
                } else {
                    prize.many.replace("{}", &count.to_string())
                };
                ranked.push((given[seat], Award { seat, title: prize.title, reason }));
            }
        }
        ranked.sort_by_key(|&(rank, _)| rank);
        ranked.into_iter().map(|(_, award)| award).collect()
    }

    fn winner<'a>(&self, prize: &'a Prize) -> Option<(&'a Prize, Seat, u32)> {
        let counts = &self.counts[prize.stat as usize];
        let (seat, &most) = counts.iter().enumerate().max_by_key(|&(_, count)| count)?;
        let outright = counts.iter().filter(|&&count| count == most).count() == 1;
        (outright && most >= prize.least).then_some((prize, seat, most))
    }
}
