//! Bots stand by their teams.

use super::*;
use crate::scene::Team::{self, A, B};

fn between(teams: &[Team], map: &str, seats: &[Option<Profile>]) -> Game {
    Game::new(Plan { teams: teams.to_vec(), ..plan(map, seats) })
}

#[test]
fn a_bot_leaves_the_specimen_for_its_team_to_deliver() {
    let mut game = between(&[A, A, B], "1.3####\n#######\n2.....#\n#####.*", &[PERSON, LOYAL, PERSON]);
    game.hold(0, Button::Fire, 1).run(600);
    assert_eq!(game.scene().outcome, Some(Outcome::Delivered));
}

#[test]
fn a_bot_finishes_what_its_teammate_began() {
    let map = "1.3#####\n########\n2.......\n.......4\n########\n5.*#####";
    let mut game = between(&[A, A, B, B, A], map, &[PERSON, LOYAL, PERSON, PERSON, PERSON]);
    assert!(game.run(300).is_alive(3), "it turned by itself");
    assert!(!game.hold(0, Button::Fire, 1).run(600).is_alive(3));
}

#[test]
fn a_bot_fires_through_a_teammate() {
    between(&[A, A, B], "12..*\n#####\n3....", &[LOYAL, PERSON, PERSON]).purges();
}
