//! The match's result: how long it stays, and that it stands.

use super::*;
use crate::bots::{Character, Skill};
use crate::game::Level;
use crate::party::{MatchSetup, Occupant};
use crate::scene::TICKS_PER_SECOND;
use crate::store::{Catalogue, Settings};

/// The first seat's bot has just won.
fn at_the_result() -> LiveMatch {
    let setup = MatchSetup {
        to_win: Some(1),
        seed: Some(1),
        ..MatchSetup::on(Level::from_map("1...*\n#####\n2...."))
    };
    let seats = Seats::from_iter([
        Occupant::Bot { character: Some(Character::Loyal), skill: Skill::Normal },
        Occupant::Script,
    ]);
    let plan = setup.plan(&seats, &Settings::built_in(), &Catalogue::built_in());
    let mut live = LiveMatch::new(&plan, StartedFrom::Lobby, 1, false);
    while !live.is_decided() {
        live.tick(&mut Vec::new());
    }
    live
}

/// The result's age when a press first counts, with one made on each tick that `is_pressed`.
fn dismissed_at(is_pressed: impl Fn(u32) -> bool) -> u32 {
    let mut live = at_the_result();
    while !(is_pressed(live.phase_age) && live.press_on_result()) {
        live.tick(&mut Vec::new());
    }
    live.phase_age
}

#[test]
fn a_result_outlasts_mashing_and_yields_to_one_press_after_it() {
    let second = TICKS_PER_SECOND;
    assert_eq!(dismissed_at(|tick| tick == second || tick == 2 * second), 2 * second);
    assert_eq!(dismissed_at(|tick| tick % 10 == 0 && tick <= 4 * second || tick == 5 * second), 5 * second);
    assert_eq!(dismissed_at(|tick| tick % 10 == 0), 8 * second);
}

#[test]
fn a_latecomer_in_the_winners_seat_is_not_the_winner() {
    let mut live = at_the_result();
    let before = live.scene().info.clone();
    live.runner.show_as(0, "Late".to_owned(), before.outfit(1), true);
    assert_eq!(live.scene().info, before);
}
