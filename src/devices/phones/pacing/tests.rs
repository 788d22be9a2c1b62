//! A thumb, a budget of 10, a bad network, the pacer and the real resolver, on a simulated clock.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use super::*;
use crate::devices::phones::PhoneId;
use crate::devices::ticks;
use crate::intent::{self, Around, Controller, Ground, Move, Phase, Resolver, Situation};

const PHONE: Device = Device::Phone(PhoneId(0));
const SETTINGS: intent::Settings =
    intent::Settings { resolver: Resolver::Intent, missed_tap: 10, early_turn: 16, late_turn: 3, pivot: 8 };

type TimedEdges = Vec<(u64, &'static str)>;

fn report(json: serde_json::Value) -> PageReport {
    serde_json::from_value(json).unwrap()
}

/// The page's policy for urgent messages at a budget of 10, then 80 ms of delay, give or take 40.
fn transmit(thumb: &TimedEdges, rng: &mut Xoshiro256PlusPlus) -> Vec<(u64, PageReport)> {
    let (mut full_at, mut sent, mut proof_at, mut arrival) = (0, 0, u64::MAX, 0);
    let mut reports = Vec::new();
    for now in 0..thumb[thumb.len() - 1].0 + 500 {
        let made = thumb.iter().take_while(|&&(time, _)| time <= now).count();
        let stick_wobbled = now >= full_at && rng.random_ratio(1, 60);
        if stick_wobbled || (made > sent || now >= proof_at) && now + 125 >= full_at {
            let edges = &thumb[std::mem::replace(&mut sent, made)..made];
            proof_at = edges.last().map_or(proof_at, |&(time, _)| time + 200);
            proof_at = if now >= proof_at { u64::MAX } else { proof_at };
            full_at = full_at.max(now) + 125;
            arrival = (now + rng.random_range(40..=120)).max(arrival);
            reports.push((arrival, report(json!({ "time": now, "edges": edges }))));
        }
    }
    reports
}

/// Each input and the millisecond at which the game gets it.
fn paced(reports: &[(u64, PageReport)]) -> Vec<(u64, Input)> {
    paced_for(SETTINGS.pivot, reports)
}

fn paced_for(pivot: u32, reports: &[(u64, PageReport)]) -> Vec<(u64, Input)> {
    let (mut pacer, start) = (Pacer::new(PHONE, ticks(pivot)), Instant::now());
    let mut inputs = Vec::new();
    for time in 0..reports[reports.len() - 1].0 + 500 {
        let now = start + Duration::from_millis(time);
        reports.iter().filter(|(at, _)| *at == time).for_each(|(_, report)| pacer.receive(report, now));
        let announced = pacer.next_due().is_some_and(|due| due <= now);
        for event in pacer.take_due(now) {
            assert!(announced, "the connection would have slept through {event:?}");
            if let Some((PHONE, input)) = event.input() {
                inputs.push((time, input));
            }
        }
    }
    inputs
}

fn unpaced(reports: &[(u64, PageReport)]) -> Vec<(u64, Input)> {
    let edges =
        reports.iter().flat_map(|(at, report)| report.edges.iter().map(move |&(_, edge)| (*at, edge)));
    let input = |Edge { control, down }| match control {
        PhoneControl::Button(button) if down => Input::Press(button),
        PhoneControl::Button(button) => Input::Release(button),
        PhoneControl::Pause | PhoneControl::Pad | PhoneControl::Leave => unreachable!(),
    };
    edges.map(|(at, edge)| (at, input(edge))).collect()
}

/// The steps of a marine on an open floor.
fn steps(inputs: &[(u64, Input)]) -> Vec<Direction> {
    steps_with(SETTINGS.pivot, inputs)
}

fn steps_with(pivot: u32, inputs: &[(u64, Input)]) -> Vec<Direction> {
    let mut controller = Controller::new(intent::Settings { pivot, ..SETTINGS });
    let mut situation =
        Situation { phase: Phase::Standing, ahead: Around([Ground::Open; 4]), ..Situation::ABSENT };
    let mut steps = Vec::new();
    for tick in 0..inputs[inputs.len() - 1].0 * 60 / 1000 + 40 {
        let now: Vec<_> =
            inputs.iter().filter(|(at, _)| at * 60 / 1000 == tick).map(|&(_, input)| input).collect();
        let movement = controller.command(&now, &situation).movement;
        if let Move::Go(direction) | Move::Face(direction) = movement {
            situation.facing = direction;
        }
        situation.phase = match (movement, situation.phase) {
            (Move::Go(direction), _) => {
                steps.push(direction);
                Phase::Moving { ticks: 1, left: 11 }
            }
            (_, Phase::Moving { left: 1, .. }) => Phase::Arriving,
            (_, Phase::Moving { ticks, left }) => Phase::Moving { ticks: ticks + 1, left: left - 1 },
            _ => Phase::Standing,
        };
    }
    steps
}

/// Runs right, and flicks up for each start and length.
fn flicks(taps: &[(u64, u64)]) -> TimedEdges {
    let flick = |&(at, length): &(u64, u64)| {
        [(at, "-right"), (at, "+up"), (at + length, "-up"), (at + length, "+right")]
    };
    [(0, "+right")].into_iter().chain(taps.iter().flat_map(flick)).chain([(1600, "-right")]).collect()
}

/// In how many of 300 seeded trials the marine does not go up `lanes`, paced and unpaced.
fn misses(lanes: usize, thumb: impl Fn(&mut Xoshiro256PlusPlus) -> TimedEdges) -> [usize; 2] {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(5);
    let trials: Vec<_> = (0..300).map(|_| transmit(&thumb(&mut rng), &mut rng)).collect();
    [paced, unpaced].map(|deliver| {
        let climbed = |reports| steps(&deliver(reports)).iter().filter(|&&way| way == Direction::Up).count();
        trials.iter().filter(|reports| climbed(reports) != lanes).count()
    })
}

#[test]
fn a_flick_of_up_to_a_step_is_one_lane_however_it_is_stretched() {
    let [paced, unpaced] =
        misses(1, |rng| flicks(&[(rng.random_range(600..800), rng.random_range(0..=200))]));
    assert_eq!(paced, 0);
    assert!(unpaced > 0, "the network is too kind to prove anything");
}

#[test]
fn two_quick_flicks_are_two_lanes_however_they_are_squeezed() {
    let [paced, unpaced] = misses(2, |rng| {
        let (at, length) = (rng.random_range(600..800), rng.random_range(50..120));
        flicks(&[(at, length), (at + rng.random_range(205..270), length)])
    });
    assert_eq!(paced, 0);
    assert!(unpaced > 0, "the network is too kind to prove anything");
}

#[test]
fn a_tap_from_standing_is_one_step() {
    let [paced, unpaced] = misses(1, |rng| vec![(300, "+up"), (300 + rng.random_range(100..=200), "-up")]);
    assert_eq!(paced, 0);
    assert!(unpaced > 0, "the network is too kind to prove anything");
}

#[test]
fn a_tap_while_firing_only_aims() {
    let tap =
        |rng: &mut Xoshiro256PlusPlus| vec![(0, "+fire"), (300, "+up"), (rng.random_range(350..=500), "-up")];
    assert_eq!(misses(0, tap)[0], 0);
}

#[test]
fn the_aim_window_follows_the_pivot_setting() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(5);
    let mut walked = |pivot: u32, held: u64| {
        let reports = transmit(&vec![(0, "+fire"), (300, "+up"), (300 + held, "-up")], &mut rng);
        steps_with(pivot, &paced_for(pivot, &reports)).len()
    };
    for pivot in [2, 4, 8, 12, 13, 20, 30, 60] {
        let window = (u64::from(pivot) * 1000 / 60).max(200);
        for held in (40..window).step_by(7) {
            assert_eq!(walked(pivot, held), 0, "a pivot of {pivot} ticks, held for {held} ms");
        }
        assert!(walked(pivot, window + 900) >= 2, "a pivot of {pivot} ticks never walks");
    }
    assert_eq!(walked(0, 150), 1);
}

#[test]
fn a_long_pivot_does_not_stretch_a_lane_change_made_while_firing() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(5);
    for length in (0..=200).step_by(5) {
        let mut thumb = flicks(&[(700, length)]);
        thumb.insert(1, (300, "+fire"));
        let walked = steps_with(30, &paced_for(30, &transmit(&thumb, &mut rng)));
        assert_eq!(walked.iter().filter(|&&way| way == Direction::Up).count(), 1, "{length} ms");
    }
}

#[test]
fn a_hold_keeps_walking() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(5);
    for _ in 0..50 {
        let walked = steps(&paced(&transmit(&vec![(0, "+up"), (2100, "-up")], &mut rng))).len();
        assert!((10..=12).contains(&walked), "{walked} steps");
    }
}

#[test]
fn on_a_clean_link_no_press_waits() {
    let thumb = [(0, "+right"), (60, "-right"), (60, "+up"), (90, "+fire"), (150, "-up"), (160, "-fire")];
    let reports =
        thumb.map(|(time, edge)| (time + 3, report(json!({ "time": time, "edges": [[time, edge]] }))));
    assert_eq!(paced(&reports), unpaced(&reports));
}

#[test]
fn one_late_report_carries_everything_in_order() {
    let edges = json!([[0, "+left"], [50, "-left"], [60, "+fire"], [70, "+pad"], [80, "-pad"], [90, "+pad"]]);
    let late = report(json!({ "time": 100, "edges": edges, "stick": [-128, 5], "finger": [250, 4000] }));
    let touch = Input::Beacon(Beacon::Touch { x: 250, y: 1000 });
    assert_eq!(
        paced(&[(100, late)]),
        [
            (100, Input::Press(Button::Left)),
            (150, Input::Release(Button::Left)),
            (150, Input::Stick(Stick { x: -127, y: 5 })),
            (150, Input::Press(Button::Fire)),
            (150, touch),
            (150, Input::Beacon(Beacon::Lift)),
            (150, touch),
        ]
    );
}

#[test]
fn a_wild_clock_delays_nothing_by_more_than_a_step() {
    let edges =
        json!([[u64::MAX, "+up"], [0, "-up"], [u64::MAX / 2, "+up"], [u64::MAX, "-up"], [0, "+fire"]]);
    let inputs = paced(&[(0, report(json!({ "time": 0, "edges": edges })))]);
    assert!(inputs.contains(&(200, Input::Press(Button::Fire))), "{inputs:?}");
}

#[test]
fn a_held_direction_repeats_in_menus_and_a_tap_does_not() {
    let moves = |length: u64| {
        let (mut pacer, start) = (Pacer::new(PHONE, ticks(SETTINGS.pivot)), Instant::now());
        let moves_at = |&time: &u64| {
            let now = start + Duration::from_millis(time);
            match time {
                0 => pacer.receive(&report(json!({ "time": 0, "edges": [[0, "+down"]] })), now),
                200 if length > 200 => pacer.receive(&report(json!({ "time": 200 })), now),
                _ if time == length => {
                    pacer.receive(&report(json!({ "time": time, "edges": [[time, "-down"]] })), now);
                }
                _ => {}
            }
            pacer.take_due(now).iter().any(|event| event.menu().is_some())
        };
        (0..1500).filter(moves_at).collect::<Vec<_>>()
    };
    assert_eq!([moves(150), moves(350), moves(700)], [vec![0], vec![0], vec![0, 400, 510, 620]]);
}
