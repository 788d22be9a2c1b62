//! A match: rounds on a rotation of arenas, until somebody has won.

use std::sync::Arc;

use super::opening::open_round;
use super::rotation::Rotation;
use super::round::Round;
use super::run::Ballot;
use super::{Forgiveness, Level, Rules};
use crate::intent::{Command, Direction, Situation};
use crate::scene::{
    Character, Event, GameKind, MatchInfo, Member, Mutators, Outcome, Scene, Seat, Stakes, Team,
};

#[derive(Clone, Debug)]
pub struct Entrant {
    pub member: Member,
    /// A bot's, which is kept out of the scene until the match ends.
    pub character: Option<Character>,
    /// The handicap: a shield in every round.
    pub shield: bool,
}

#[derive(Clone, Debug)]
pub struct Setup {
    /// One to eight, by seat.
    pub entrants: Vec<Entrant>,
    /// By seat, or empty.
    pub teams: Vec<Team>,
    /// At least one, each with a spawn for every entrant.
    pub levels: Vec<Arc<Level>>,
    pub kind: GameKind,
    pub mutators: Mutators,
    pub seed: u64,
    pub rules: Rules,
    pub forgiveness: Forgiveness,
}

#[derive(Clone, Debug)]
pub struct Match {
    setup: Arc<Setup>,
    rotation: Rotation,
    round: Round,
    /// Between two decks of a survival run.
    pub ballot: Option<Ballot>,
    over: bool,
}

impl Match {
    pub fn new(mut setup: Setup) -> Self {
        if let Some(mission) = &setup.levels[0].mission {
            (setup.rules, setup.mutators) = (mission.rules(setup.rules), mission.mutators);
        }
        let mut rotation = Rotation::new(setup.seed);
        let round =
            open_round(&setup, Arc::new(info(&setup)), &mut rotation, 1, &vec![0; setup.entrants.len()]);
        Self { setup: Arc::new(setup), rotation, round, ballot: None, over: false }
    }

    pub fn scene(&self) -> &Scene {
        &self.round.scene
    }

    #[cfg(test)]
    pub fn scene_mut(&mut self) -> &mut Scene {
        &mut self.round.scene
    }

    pub fn is_over(&self) -> bool {
        self.over
    }

    /// Plays one tick of a round that has not ended.
    pub fn tick(&mut self, control: impl FnMut(Seat, &Situation) -> Command) {
        self.round.tick(control);
        if let Some(outcome) = self.scene().outcome
            && let Some(winner) = self.verdict(outcome)
        {
            self.over = true;
            let seats = self.setup.entrants.iter().zip(&self.scene().info.members);
            let characters =
                seats.map(|(entrant, member)| entrant.character.filter(|_| !member.human)).collect();
            self.round.emit(Event::MatchEnd { winner, credits: self.credits(), characters });
        }
        if self.scene().outcome.is_some() && !self.over && self.setup.kind == GameKind::Survival {
            self.ballot = Some(Ballot::after(self.scene(), self.setup.seed));
        }
    }

    pub fn next_round(&mut self) {
        let (info, number, credits) =
            (Arc::clone(&self.scene().info), self.scene().round + 1, self.credits());
        let next = open_round(&self.setup, info, &mut self.rotation, number, &credits);
        let last = std::mem::replace(&mut self.round, next);
        if let Some(ballot) = self.ballot.take() {
            self.round.carry_on_from(&last.scene, &ballot);
        }
    }

    /// Deals the rounds to come from `levels`, which are as in [`Setup`].
    pub fn deal_from(&mut self, levels: Vec<Arc<Level>>) {
        if levels.iter().map(|level| &level.deck.id).ne(self.setup.levels.iter().map(|level| &level.deck.id))
        {
            let current = levels.iter().position(|level| level.deck.id == self.scene().deck.id);
            self.rotation.restart(current);
            Arc::make_mut(&mut self.setup).levels = levels;
        }
    }

    pub fn launch_drones(&mut self) {
        for seat in self.round.seats() {
            self.round.launch_drone(seat, self.scene().players[seat].at(), Direction::Right);
        }
    }

    /// Changes who is shown in a seat, for the rest of the match. Its result stands as it was.
    pub fn reseat(&mut self, seat: Seat, member: Member) {
        if !self.over {
            Arc::make_mut(&mut self.round.scene.info).members[seat] = member;
        }
    }

    fn credits(&self) -> Vec<u32> {
        self.scene().players.iter().map(|player| player.credits).collect()
    }

    /// `Some` when the match is over, holding the winner if there is one.
    fn verdict(&self, outcome: Outcome) -> Option<Option<Seat>> {
        let (scene, rules) = (self.scene(), &self.setup.rules.credits);
        if scene.info.kind == GameKind::Mission {
            return Some(None);
        }
        if scene.info.kind == GameKind::Survival {
            return (outcome == Outcome::Overrun || scene.round >= rules.most_purges).then_some(None);
        }
        let credits = self.credits();
        let most = *credits.iter().max()?;
        let mut leaders = scene.info.sides().filter(|&seat| credits[seat] == most);
        let leader = leaders.next().filter(|_| leaders.next().is_none());
        (leader.is_some() && most >= rules.to_win || scene.round >= rules.most_rounds).then_some(leader)
    }
}

fn info(setup: &Setup) -> MatchInfo {
    let pay = &setup.rules.credits;
    MatchInfo {
        members: setup.entrants.iter().map(|entrant| entrant.member.clone()).collect(),
        teams: setup.teams.clone(),
        kind: setup.kind,
        mutators: setup.mutators,
        stakes: Stakes {
            purge: pay.purge,
            top_burner: pay.top_burner,
            bounty: pay.bounty,
            to_win: pay.to_win,
        },
    }
}
