//! Care for friends, which is the same at every skill.

use strum::VariantArray;

use super::*;

/// Whether a bot that cannot move fires within two seconds.
fn fires(map: &str, mutator: Option<Mutator>) -> bool {
    let at_skill = |&skill: &Skill| {
        let mut plan = plan(map, &[Some(Profile { character: Character::Loyal, skill }), PERSON]);
        plan.mutators = mutator.into_iter().collect();
        Game::new(plan).run(120).has_fired(0)
    };
    let answers: Vec<bool> = Skill::VARIANTS.iter().map(at_skill).collect();
    assert!(answers.iter().all(|&answer| answer == answers[0]));
    answers[0]
}

#[test]
fn holds_fire_with_a_friend_in_or_beside_the_line() {
    assert!(!fires("1|.2..N", None));
    assert!(!fires("1|....N\n##.2...", None));
    assert!(fires("1|....N\n##.....\n##.2...", None));
}

#[test]
fn does_not_trust_one_cell_to_stop_a_bolt() {
    assert!(!fires("1|.*..2", None));
    assert!(fires("1|.***..2", None));
    assert!(!fires("1|.***..2", Some(Mutator::Piercing)));
}

#[test]
fn minds_its_back_with_a_tail_gun_or_a_ricochet() {
    let map = "2.|1|..*";
    assert!(fires(map, None));
    assert!(!fires(map, Some(Mutator::TailGun)));
    assert!(!fires(map, Some(Mutator::Ricochet)));
}

#[test]
fn leaves_a_barrel_that_a_friend_stands_by() {
    assert!(fires("1|..o*\n##....\n##....\n##2...", None));
    assert!(!fires("1|..o*\n##....\n##..2.", None));
}

#[test]
fn fires_past_friends_under_a_truce() {
    assert!(fires("1|.2..N", Some(Mutator::Truce)));
}

#[test]
fn a_friend_can_run_across_its_line_at_any_moment() {
    let map = "
        ########.##
        ########.##
        1|........N
        ########.##
        ########.##
        ########.##
        ########2##";
    for start in 60..78 {
        let mut game = Game::new(plan(map, &[LOYAL, PERSON]));
        assert!(game.run(start).has_fired(0));
        assert!(game.hold(1, Button::Up, 90).is_alive(1), "shot after setting off on tick {start}");
    }
}

#[test]
fn does_not_walk_into_a_stream_of_fire() {
    let map = "
        ####1####
        ####.####
        ####.####
        2........
        ####.####
        ####....*";
    for seed in 0..6 {
        let mut game = Game::new(Plan { seed, ..plan(map, &[LOYAL, PERSON]) });
        game.hold(1, Button::Fire, 300).purges();
    }
}
