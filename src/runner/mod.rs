//! The one function that advances a match by a tick: seats, resolvers, bots, game. Live play,
//! `simulate`, the title's demo and the tests all call [`Runner::tick`].

mod preview;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use preview::Preview;

use crate::bots::{Bot, Profile, choose_upgrade, deal_characters};
use crate::game::{Ballot, Entrant, Forgiveness, Level, Match, Rules, Setup};
use crate::intent::{self, Controller, Input, Resolver, Situation};
use crate::scene::{Event, GameKind, Member, Mutators, Outfit, Scene, Seat, Team};

/// Who sits in a seat.
#[derive(Clone, Debug)]
pub struct SeatPlan {
    pub name: String,
    /// With none, the seat's own.
    pub outfit: Option<Outfit>,
    /// With none, inputs come through [`Runner::send`].
    pub bot: Option<Profile>,
    /// The bot's character is dealt in secret for each match, whatever its profile says.
    pub secret: bool,
    pub resolver: Resolver,
    pub shield: bool,
}

/// Everything that decides how a match goes, inputs aside.
#[derive(Clone, Debug)]
pub struct Plan {
    /// One to eight.
    pub seats: Vec<SeatPlan>,
    /// By seat, or empty where everyone plays for themselves.
    pub teams: Vec<Team>,
    /// The rotation: at least one, each with a spawn for every seat.
    pub levels: Vec<Arc<Level>>,
    /// With none, the seats, mutators and levels decide.
    pub chosen_kind: Option<GameKind>,
    pub mutators: Mutators,
    pub seed: u64,
    pub controls: intent::Settings,
    pub forgiveness: Forgiveness,
    pub rules: Rules,
}

impl Plan {
    /// A mission is played as one, whatever was chosen.
    pub fn kind(&self) -> GameKind {
        if self.levels[0].mission.is_some() {
            return GameKind::Mission;
        }
        let is_practice = self.levels.iter().all(|level| level.is_practice());
        self.chosen_kind.unwrap_or(GameKind::of(self.seats.len(), self.mutators, is_practice))
    }
}

#[derive(Clone)]
struct Driver {
    controller: Controller,
    bot: Option<Bot>,
    /// What the next tick will apply, in order.
    inputs: Vec<Input>,
    /// What the resolver was told on the last tick.
    situation: Situation,
}

#[derive(Clone)]
pub struct Runner {
    game: Match,
    drivers: Vec<Driver>,
    seed: u64,
}

impl Runner {
    pub fn new(plan: &Plan) -> Self {
        let mut seats = plan.seats.clone();
        for (seat, character) in
            seats.iter_mut().zip(deal_characters(plan.seed)).filter(|(seat, _)| seat.secret)
        {
            seat.bot = seat.bot.map(|profile| Profile { character, ..profile });
        }
        let entrant = |seat: &SeatPlan| Entrant {
            member: Member { name: seat.name.clone(), human: seat.bot.is_none(), outfit: seat.outfit },
            character: seat.bot.map(|profile| profile.character),
            shield: seat.shield,
        };
        let game = Match::new(Setup {
            entrants: seats.iter().map(entrant).collect(),
            teams: plan.teams.clone(),
            levels: plan.levels.clone(),
            kind: plan.kind(),
            mutators: plan.mutators,
            seed: plan.seed,
            rules: plan.rules,
            forgiveness: plan.forgiveness,
        });
        let driver = |(index, seat): (Seat, &SeatPlan)| Driver {
            controller: Controller::new(intent::Settings { resolver: seat.resolver, ..plan.controls }),
            bot: seat.bot.map(|profile| new_bot(index, profile, plan.seed)),
            inputs: Vec::new(),
            situation: Situation::ABSENT,
        };
        Self { game, drivers: seats.iter().enumerate().map(driver).collect(), seed: plan.seed }
    }

    /// The last tick played, or the deck as it waits for a round's first.
    pub fn scene(&self) -> &Scene {
        self.game.scene()
    }

    #[cfg(test)]
    pub fn scene_mut(&mut self) -> &mut Scene {
        self.game.scene_mut()
    }

    /// What a seat's resolver was told on the last tick.
    pub fn situation(&self, seat: Seat) -> &Situation {
        &self.drivers[seat].situation
    }

    /// Whether the match has ended.
    pub fn is_over(&self) -> bool {
        self.game.is_over()
    }

    /// The vote on a survival run's next upgrade, from a deck's end until the next is laid out.
    pub fn ballot(&self) -> Option<&Ballot> {
        self.game.ballot.as_ref()
    }

    pub fn ballot_mut(&mut self) -> Option<&mut Ballot> {
        self.game.ballot.as_mut()
    }

    /// Calls the vote off, so that the run goes on with a plain crew.
    pub fn forgo_upgrades(&mut self) {
        self.game.ballot = None;
    }

    /// Queues an input for the next tick.
    pub fn send(&mut self, seat: Seat, input: Input) {
        self.drivers[seat].inputs.push(input);
    }

    /// Takes an input while nothing is being played: it changes what is held, and is not a press.
    pub fn send_while_stopped(&mut self, seat: Seat, input: Input) {
        let driver = &mut self.drivers[seat];
        driver.inputs.push(input);
        driver.controller.command(&std::mem::take(&mut driver.inputs), &Situation::ABSENT);
    }

    /// Plays one tick. If the round has ended, that is the first of the next round; after the
    /// match's end nothing more happens.
    pub fn tick(&mut self) -> &Scene {
        if self.is_over() {
            return self.scene();
        }
        self.next_round();
        for driver in &mut self.drivers {
            if let Some(bot) = &mut driver.bot {
                bot.play(self.game.scene(), &mut driver.inputs);
            }
        }
        self.game.tick(|seat, situation| {
            let driver = &mut self.drivers[seat];
            let command = driver.controller.command(&driver.inputs, situation);
            driver.inputs.clear();
            driver.situation = *situation;
            command
        });
        for event in &self.game.scene().events {
            if let Event::Death { seat, .. } | Event::Stunned { seat, .. } | Event::Spawn { seat, .. } =
                *event
                && self.game.scene().tick > 0
            {
                self.drivers[seat].controller.forget_presses();
            }
        }
        // Bots leave the choice to people, where there are any.
        if let Some(ballot) = &mut self.game.ballot
            && self.drivers.iter().all(|driver| driver.bot.is_some())
        {
            ballot.first_card = choose_upgrade(&ballot.offer);
        }
        self.scene()
    }

    /// Lays out the next round, if this one has ended and the match has not.
    pub fn next_round(&mut self) {
        if self.scene().outcome.is_some() && !self.is_over() {
            self.game.next_round();
            for driver in &mut self.drivers {
                driver.controller.forget_presses();
            }
        }
    }

    /// Makes every player a drone, where they stand.
    pub fn launch_drones(&mut self) {
        self.game.launch_drones();
    }

    /// Has a bot play `seat`, or with `None` hands it back.
    pub fn stand_in(&mut self, seat: Seat, profile: Option<Profile>) {
        self.send_while_stopped(seat, Input::ReleaseAll);
        self.drivers[seat].bot = profile.map(|profile| new_bot(seat, profile, self.seed));
    }

    /// Changes who is shown in `seat`, for the rest of the match.
    pub fn show_as(&mut self, seat: Seat, name: String, outfit: Outfit, human: bool) {
        let mut member = self.scene().info.members[seat].clone();
        (member.name, member.outfit, member.human) = (name, Some(outfit), human);
        self.game.reseat(seat, member);
    }

    /// Replaces the plan's levels, from the next round.
    pub fn deal_from(&mut self, levels: Vec<Arc<Level>>) {
        self.game.deal_from(levels);
    }

    pub fn reconfigure(&mut self, seat: Seat, controls: intent::Settings) {
        self.drivers[seat].controller.reconfigure(controls);
    }
}

/// Each bot has a random stream of its own, apart from the rules' and from the other bots'.
fn new_bot(seat: Seat, profile: Profile, seed: u64) -> Bot {
    const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
    Bot::new(seat, profile, seed.wrapping_add(GOLDEN_RATIO.wrapping_mul(seat as u64 + 1)))
}
