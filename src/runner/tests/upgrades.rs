//! A survival run: its vote, its upgrades, and the decks that hold queens.

use super::*;
use crate::game::Ballot;
use crate::scene::{Burn, GameKind, PickupKind, QueenKind, Upgrade};

/// Ends the deck as a purge.
fn clear(runner: &mut Runner) -> &mut Ballot {
    let scene = runner.scene_mut();
    (scene.kreep, scene.queen) = (0, None);
    runner.tick();
    runner.ballot_mut().expect("a vote follows a purge")
}

fn run_on(map: &str) -> Runner {
    Runner::new(&on(map).quiet().tuned(|plan| plan.chosen_kind = Some(GameKind::Survival)).plan)
}

/// The second deck of a run that chose `upgrade`, and the events of `ticks` with these buttons down.
fn after(upgrade: Upgrade, map: &str, buttons: &[Button], ticks: u32) -> Story {
    let mut runner = run_on(map);
    clear(&mut runner).offer = [upgrade; 3];
    runner.next_round();
    buttons.iter().for_each(|&button| runner.send(0, Input::Press(button)));
    let events = (0..ticks)
        .flat_map(|tick| runner.tick().events.iter().map(|event| (tick, event.clone())).collect::<Vec<_>>());
    Story { events: events.collect(), scene: runner.scene().clone() }
}

fn burns(story: &Story) -> usize {
    story.ticks_of(|event| matches!(event, Event::Burned { what: Burn::Cell, .. })).len()
}

/// It changes nothing on a deck where nobody dies.
const NONE: Upgrade = Upgrade::SpareClone;

#[test]
fn each_upgrade_of_the_gun_burns_more_than_the_plain_gun() {
    for (upgrade, map, buttons, ticks, plain, upgraded) in [
        (Upgrade::Drill, "1..***\n......\n*.....", &[Fire][..], 17, 1, 3),
        (Upgrade::Broadside, "*..\n...\n1..\n...\n*.*", &[Fire], 17, 0, 2),
        (Upgrade::JumpJets, "...*\n1..*\n...*\n....\n...*", &[Leap], 1, 0, 3),
        (Upgrade::Bloodlust, "1..********", &[Fire], 70, 3, 5),
        (Upgrade::Railgun, "1..***\n......\n*.....", &[Fire], 1, 0, 3),
        (Upgrade::ChainBurn, "...*\n1..N\n...*\n....\n...*", &[Fire], 130, 0, 2),
    ] {
        let burned = |upgrade| burns(&after(upgrade, map, buttons, ticks));
        assert_eq!((burned(NONE), burned(upgrade)), (plain, upgraded), "{upgrade:?}");
    }
}

#[test]
fn run_and_gun_and_a_hair_trigger_fire_sooner() {
    let map = "1..............\n...............\n..............*";
    let second_shot = |upgrade, buttons| after(upgrade, map, buttons, 40).shot_ticks()[1];
    assert_eq!(
        [NONE, Upgrade::RunAndGun, Upgrade::HairTrigger].map(|upgrade| second_shot(upgrade, &[Fire])),
        [18, 18, 16]
    );
    assert_eq!([NONE, Upgrade::RunAndGun].map(|upgrade| second_shot(upgrade, &[Right, Fire])), [18, 6]);
}

#[test]
fn plating_shields_and_a_scavenger_gets_a_flamer_from_a_nest() {
    assert_eq!(
        [NONE, Upgrade::Plating].map(|upgrade| after(upgrade, "1..*", &[], 1).marine(0).shield),
        [false, true]
    );
    let weapon =
        |upgrade| after(upgrade, "1..N\n....\n*...", &[Fire], 125).marine(0).weapon.map(|weapon| weapon.kind);
    assert_eq!([NONE, Upgrade::Scavenger].map(weapon), [None, Some(PickupKind::Flamer)]);
}

#[test]
fn a_sixth_sense_lengthens_warnings_and_weedkiller_slows_the_nests() {
    let second_deck = |upgrade, ticks, fires| {
        let mut runner = Runner::new(
            &on("1.......N").tuned(|plan| (plan.rules.safe_start, plan.rules.creatures) = (0, false)).plan,
        );
        clear(&mut runner).offer = [upgrade; 3];
        runner.next_round();
        runner.send(0, if fires { Input::Press(Fire) } else { Input::ReleaseAll });
        let mut seen = (0..ticks).map(|_| runner.tick().clone());
        seen.find(|scene| if fires { !scene.lashes.is_empty() } else { scene.kreep > 1 }).unwrap()
    };
    assert_eq!(
        [NONE, Upgrade::SixthSense].map(|upgrade| second_deck(upgrade, 99, true).lashes[0].strikes_at),
        [40, 53]
    );
    assert!(second_deck(NONE, 300, false).tick < second_deck(Upgrade::Weedkiller, 300, false).tick);
}

#[test]
fn a_spare_clone_is_kept_from_deck_to_deck_until_it_is_used() {
    let mut runner = run_on("1_.*");
    let mut lives_after = |upgrade, falls: bool| {
        if falls {
            runner.send(0, Input::Stroke(Right, Scheme::Step));
            (0..40).for_each(|_| _ = runner.tick());
        }
        clear(&mut runner).offer = [upgrade; 3];
        runner.next_round();
        runner.scene().players[0].spare_lives
    };
    let lives = [(Upgrade::SpareClone, false), (Upgrade::Drill, false), (Upgrade::Plating, true)];
    assert_eq!(lives.map(|(upgrade, falls)| lives_after(upgrade, falls)), [1, 1, 0]);
}

#[test]
fn with_no_votes_the_run_goes_on_and_is_never_offered_what_it_cannot_use() {
    let mut runner = run_on("1..*");
    for _ in 0..40 {
        let had = runner.scene().upgrades.clone();
        let offer @ [a, b, c] = clear(&mut runner).offer;
        assert!(
            a != b && b != c && a != c && offer.iter().all(|one| one.info().repeats || !had.contains(one))
        );
        assert_eq!(runner.tick().upgrades, [had, vec![b]].concat());
    }
}

#[test]
fn most_votes_win_and_the_seats_take_turns_to_settle_a_tie() {
    let mut runner = run_on("123*");
    let mut winner = |votes: &[isize]| {
        let ballot = clear(&mut runner);
        votes.iter().enumerate().for_each(|(seat, &by)| ballot.point(seat, by));
        let offer = ballot.offer;
        runner.next_round();
        offer.iter().position(|upgrade| runner.scene().upgrades.last() == Some(upgrade)).unwrap()
    };
    assert_eq!([winner(&[-1, 1, 1]), winner(&[-1, 1]), winner(&[-1, 1])], [2, 2, 0]);
}

#[test]
fn every_fifth_deck_holds_a_queen_in_her_lair_or_on_the_one_arena_if_she_fits() {
    let queens = |map: &str, arenas: usize| {
        let mut runner = Runner::new(
            &on(map).quiet().tuned(|plan| plan.levels = vec![plan.levels[0].clone(); arenas]).plan,
        );
        let decks = (2..=20).filter_map(|_| {
            clear(&mut runner);
            let scene = runner.tick();
            Some((scene.round, scene.queen.as_ref()?.kind, scene.deck.id == "test"))
        });
        decks.collect::<Vec<_>>()
    };
    use QueenKind::{Empress, Matriarch, Ram, Wyrm};
    assert_eq!(
        queens("1.*", 2),
        [(5, Ram, false), (10, Wyrm, false), (15, Empress, false), (20, Matriarch, false)]
    );
    assert_eq!(
        queens("1.....\n......\n.....*", 1),
        [(5, Wyrm, true), (10, Empress, true), (15, Wyrm, true), (20, Empress, true)]
    );
    assert_eq!(queens("1.*", 1), []);
}

#[test]
fn a_party_match_has_no_vote_and_no_queen() {
    let mut runner =
        Runner::new(&on("1....2\n......\n.....*").quiet().tuned(|plan| plan.rules.credits.to_win = 99).plan);
    for _ in 0..6 {
        runner.scene_mut().kreep = 0;
        runner.tick();
        assert!(runner.ballot().is_none() && runner.tick().queen.is_none());
    }
}

#[test]
fn bots_take_what_serves_them_best_but_leave_the_choice_to_a_person() {
    let bot = Some(crate::bots::Profile {
        character: crate::bots::Character::Loyal,
        skill: crate::bots::Skill::Hard,
    });
    let offers_of_plating_taken = |bots: usize| {
        let runs = (0..40).filter_map(|seed| {
            let mut plan = on("1.2...*").quiet().plan;
            (plan.seed, plan.chosen_kind) = (seed, Some(GameKind::Survival));
            plan.seats[..bots].iter_mut().for_each(|seat| seat.bot = bot);
            let mut runner = Runner::new(&plan);
            let offer = clear(&mut runner).offer;
            [offer[0], offer[2]]
                .contains(&Upgrade::Plating)
                .then(|| runner.tick().upgrades == [Upgrade::Plating])
        });
        runs.collect::<BTreeSet<bool>>()
    };
    assert_eq!([2, 1].map(offers_of_plating_taken), [[true].into(), [false].into()]);
}
