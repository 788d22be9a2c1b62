//! Attempts at a mission: by bots, by a bot on a keyboard with no releases, and by players who stand still.

use std::sync::Arc;

use super::typist::Typist;
use super::{Contestant, Tournament, on_every_core};
use crate::bots::{Character, Skill};
use crate::game::Level;
use crate::intent::{Direction, Scheme};
use crate::runner::Runner;
use crate::scene::{Medals, Scene};

#[derive(Clone, Copy, Debug)]
pub enum Crew {
    /// This many loyal bots.
    Bots(Skill, usize),
    /// One `hard` bot, through a [`Typist`].
    Typing(Scheme),
    /// This many who never take a step, and hold fire if they are given a way to face.
    Still(Option<Direction>, usize),
}

#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    pub medals: Medals,
    pub ticks: u32,
}

impl Crew {
    fn table(self) -> Vec<Contestant> {
        match self {
            Self::Bots(skill, seats) => vec![Contestant::Bot(Character::Loyal, skill); seats],
            Self::Typing(_) => vec![Contestant::Idle],
            Self::Still(way, seats) => {
                vec![way.map_or(Contestant::Idle, |way| Contestant::Camper { way, steps: 0 }); seats]
            }
        }
    }
}

impl Tournament {
    /// Attempt `number`, from 0. `watch` is shown every tick.
    pub fn attempt(
        &self,
        mission: &Arc<Level>,
        crew: Crew,
        number: u32,
        mut watch: impl FnMut(&Scene),
    ) -> Attempt {
        let table = crew.table();
        let plan = self.plan(&table, std::slice::from_ref(mission), number);
        let mut runner = Runner::new(&plan);
        let mut typist =
            if let Crew::Typing(scheme) = crew { Some(Typist::new(scheme, plan.seed)) } else { None };
        for tick in 0.. {
            let campers =
                table.iter().enumerate().filter_map(|(seat, camper)| Some((seat, camper.input(tick)?)));
            let strokes = typist.as_mut().map(|typist| typist.strokes(runner.scene())).unwrap_or_default();
            campers
                .chain(strokes.into_iter().map(|stroke| (0, stroke)))
                .for_each(|(seat, input)| runner.send(seat, input));
            watch(runner.tick());
            if runner.is_over() {
                break;
            }
        }
        let last = runner.scene();
        Attempt {
            medals: last.mission.as_ref().map(|state| state.medals).unwrap_or_default(),
            ticks: last.tick,
        }
    }

    /// One for each of the tournament's seeds, in any order.
    pub fn attempts(&self, mission: &Arc<Level>, crew: Crew) -> Vec<Attempt> {
        let play =
            |number, attempts: &mut Vec<Attempt>| attempts.push(self.attempt(mission, crew, number, |_| {}));
        on_every_core(self.matches, play, Vec::extend)
    }
}
