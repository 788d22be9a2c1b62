//! What a bot makes of the others' shooting: who meant it, and who is forgiven.

use super::sight::Sight;
use crate::scene::{Cause, Direction, Event, MAX_SEATS, Marine, Seat, TILE, Terrain, WorldPos};

/// A shot this soon after a burn the same way is taken as more of the same work.
const STILL_WORKING: u32 = 45;

/// Shots aimed at a bot, with nothing else to hit, before it shoots back at an unmarked marine.
const PROVOCATIONS: u32 = 2;

#[derive(Clone, Copy, Default)]
struct Conduct {
    aim: Option<Direction>,
    /// When it last burned something, if it has aimed the same way since.
    burned_at: Option<u32>,
    /// When its first killing will have sunk in.
    blamed_from: Option<u32>,
    forgiven: bool,
    provocations: u32,
}

#[derive(Clone, Default)]
pub struct Trust {
    this_round: [Conduct; MAX_SEATS],
    /// Who has murdered in this match. Their accidents are not believed.
    murderers: [bool; MAX_SEATS],
}

impl Trust {
    pub fn new_round(&mut self) {
        self.this_round = Default::default();
    }

    pub fn watch(&mut self, sight: &Sight) {
        let scene = sight.scene;
        for event in &scene.events {
            match *event {
                Event::Shot { seat, direction } => self.weigh_shot(sight, seat, direction),
                Event::Burned { by, .. } => self.this_round[by].burned_at = Some(scene.tick),
                Event::Death { seat, at, cause, by: Some(by), .. }
                    if by != seat && !scene.players[seat].marked =>
                {
                    let accident = cause != Cause::Shot || self.had_another_target(sight, by, at);
                    let conduct = &mut self.this_round[by];
                    conduct.forgiven = accident && conduct.blamed_from.is_none() && !self.murderers[by];
                    let disbelief = if self.murderers[by] { 0 } else { 2 * sight.reflexes.thought };
                    conduct.blamed_from.get_or_insert(scene.tick + sight.reflexes.reaction + disbelief);
                    self.murderers[by] |= !conduct.forgiven;
                    // The killer's teammates share the mark, and the blame.
                    let Conduct { forgiven, blamed_from, .. } = *conduct;
                    for seat in scene.info.side_of(by) {
                        self.this_round[seat] = Conduct { forgiven, blamed_from, ..self.this_round[seat] };
                    }
                }
                _ => {}
            }
        }
    }

    /// Whether `seat` has earned being shot at.
    pub fn condemns(&self, sight: &Sight, seat: Seat) -> bool {
        let conduct = &self.this_round[seat];
        let has_sunk_in = conduct.blamed_from.is_none_or(|tick| sight.scene.tick >= tick);
        sight.scene.players[seat].marked && !conduct.forgiven && has_sunk_in
            || conduct.provocations >= PROVOCATIONS
    }

    fn weigh_shot(&mut self, sight: &Sight, seat: Seat, direction: Direction) {
        let conduct = &mut self.this_round[seat];
        if conduct.aim.replace(direction) != Some(direction) {
            conduct.burned_at = None;
        }
        let Some(me) = sight.scene.players[sight.seat].marine() else { return };
        let gun = sight.scene.players[seat].at();
        let (ahead, aside) = gun.bearing(direction, me.at);
        let at_me = ahead > 0 && aside <= TILE / 2 && ahead <= sight.clear_run(gun.tile(), direction) * TILE;
        if at_me && me.safe_timer == 0 && !self.had_another_target(sight, seat, me.at) {
            self.this_round[seat].provocations += 1;
        }
    }

    /// Whether a bolt of `shooter`'s that reached `at` could have been meant for something else.
    fn had_another_target(&self, sight: &Sight, shooter: Seat, at: WorldPos) -> bool {
        let conduct = &self.this_round[shooter];
        let Some(aim) = conduct.aim else { return true };
        let behind = at.tile().moved(aim, sight.clear_run(at.tile(), aim) + 1);
        let was_fair_game = |(seat, marine): (Seat, &Marine)| {
            seat != shooter && sight.scene.players[seat].marked && at.bearing(aim, marine.at).1 <= TILE
        };
        conduct.burned_at.is_some_and(|tick| sight.scene.tick <= tick + STILL_WORKING)
            || sight.content(behind).is_kreep()
            || sight.scene.marines().any(was_fair_game)
    }
}
