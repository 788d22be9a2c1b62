//! A match: rounds on a rotation of arenas, until somebody has won.

use std::sync::Arc;

use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::blasts::Fuses;
use super::kreep::Organism;
use super::mutators::{CLONE_SPARE_LIVES, SCARCE_GROWTH_PERCENT, UNDERDOG_GAP};
use super::nests::Nests;
use super::queens::lair_of;
use super::round::{PlayerState, Round};
use super::run::{Ballot, queen_of, toughened};
use super::{Dice, Forgiveness, Level, Rules};
use crate::intent::{Command, Situation};
use crate::scene::{
    Body, Character, Event, GameKind, Marine, MatchInfo, Member, Mutator, Mutators, Outcome, Scene, Seat,
    Stakes, Team, TilePos,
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

/// Deals every arena once before any comes again, and never the same one twice running.
#[derive(Clone, Debug)]
struct Rotation {
    dice: Dice,
    undealt: Vec<usize>,
    last: Option<usize>,
}

impl Rotation {
    fn deal(&mut self, levels: &[Arc<Level>]) -> usize {
        if self.undealt.is_empty() {
            self.undealt = (0..levels.len()).collect();
            self.undealt.shuffle(&mut self.dice);
            // A match opens on a plain deck, or failing that on one that everyone can see whole.
            let merit = |level: usize| match (self.last, &levels[level].deck) {
                (Some(last), _) => u8::from(last != level),
                (None, deck) => u8::from(deck.is_plain()) + u8::from(deck.is_standard_size()),
            };
            if let Some(leader) = (0..levels.len()).max_by_key(|&place| merit(self.undealt[place])) {
                self.undealt.swap(leader, levels.len() - 1);
            }
        }
        self.last = self.undealt.pop();
        self.last.unwrap_or(0)
    }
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
        let mut rotation =
            Rotation { dice: Dice::seed_from_u64(setup.seed), undealt: Vec::new(), last: None };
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
            (self.rotation.undealt, self.rotation.last) = (Vec::new(), current);
            Arc::make_mut(&mut self.setup).levels = levels;
        }
    }

    pub fn launch_drones(&mut self) {
        for seat in self.round.seats() {
            self.round.launch_drone(seat, self.scene().players[seat].at(), crate::intent::Direction::Right);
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

fn open_round(
    setup: &Setup,
    info: Arc<MatchInfo>,
    rotation: &mut Rotation,
    number: u32,
    credits: &[u32],
) -> Round {
    let is_one_arena = setup.levels.len() == 1;
    let queen = queen_of(number, setup.seed, is_one_arena).filter(|_| setup.kind == GameKind::Survival);
    let lair = queen.filter(|_| !is_one_arena).map(lair_of);
    let level = lair.as_ref().unwrap_or_else(|| &setup.levels[rotation.deal(&setup.levels)]);
    let mut spawns = level.spawns[..setup.entrants.len()].to_vec();
    if number > 1 {
        spawns.shuffle(&mut rotation.dice);
    }
    let mut scene = level.opening_scene(info, &spawns);
    scene.round = number;
    equip(&mut scene, setup, credits);
    let mut rules =
        if setup.kind == GameKind::Survival { toughened(setup.rules, number) } else { setup.rules };
    if scene.info.kind == GameKind::Practice {
        (rules.creatures, rules.pickups, rules.sudden_death) = (false, false, false);
    }
    let mut lots: Vec<usize> = (0..spawns.len()).collect();
    lots.shuffle(&mut rotation.dice);
    let player = |(spawn, lot): (TilePos, usize)| PlayerState { spawn, lot, ..PlayerState::default() };
    let mut round = Round {
        organism: Organism::new(&scene, growth(setup, level, &scene)),
        nests: Nests::new(&scene, rules.kreep.nest_hits),
        fuses: Fuses::new(scene.contents.width(), scene.contents.height()),
        scene,
        rules,
        forgiveness: setup.forgiveness,
        dice: Dice::from_rng(&mut rotation.dice),
        players: spawns.into_iter().zip(lots).map(player).collect(),
        flights: Vec::new(),
        hot_lanes: Vec::new(),
        prey_maps: Default::default(),
        next_hatch: rules.safe_start,
        mission: None,
        mission_timers: Default::default(),
        begun: false,
    };
    round.scene.time_left = (round.scene.info.kind != GameKind::Practice).then(|| round.time_left());
    if let Some(mission) = &level.mission {
        round.open_mission(mission);
    }
    if let Some(kind) = queen {
        round.meet_queen(kind);
    }
    round
}

fn equip(scene: &mut Scene, setup: &Setup, credits: &[u32]) {
    let has = |mutator| setup.mutators.has(mutator);
    let lead = credits.iter().copied().max().unwrap_or(0);
    for ((player, entrant), &credits) in scene.players.iter_mut().zip(&setup.entrants).zip(credits) {
        player.credits = credits;
        player.spare_lives = if has(Mutator::Clones) { CLONE_SPARE_LIVES } else { 0 };
        if let Body::Marine(marine) = &mut player.body {
            let underdog = has(Mutator::Underdog) && credits + UNDERDOG_GAP <= lead;
            marine.shield = entrant.shield || has(Mutator::Shield) || underdog;
            marine.safe_timer = setup.rules.safe_start;
            marine.ammo = has(Mutator::Scarce).then_some(Marine::MAGAZINE);
        }
    }
}

/// This round's growth, in percent of the standard.
fn growth(setup: &Setup, level: &Level, scene: &Scene) -> u64 {
    let rules = &setup.rules.kreep;
    let difficulty = rules.percent_at(setup.rules.difficulty);
    let rise =
        if scene.info.kind == GameKind::Survival { rules.survival_rise * (scene.round - 1) } else { 0 };
    let scarcity = if setup.mutators.has(Mutator::Scarce) { SCARCE_GROWTH_PERCENT } else { 100 };
    u64::from(level.growth) * u64::from(difficulty) * u64::from(100 + rise) * scarcity / 1_000_000
}
