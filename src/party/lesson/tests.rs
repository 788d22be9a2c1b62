//! Each step with an idle player, a clumsy one and one who presses anything at all.

use std::collections::{BTreeSet, VecDeque};
use std::sync::LazyLock;

use proptest::prelude::*;
use strum::VariantArray;

use super::*;
use crate::devices::keyboard::KeySet;
use crate::devices::pads::PadId;
use crate::intent::Button;
use crate::party::Occupant;
use crate::scene::{Direction, STEP_TICKS, Terrain, Tile, TilePos};
use crate::store::{Catalogue, Settings};

const PLAYER: Device = Device::local_keys(KeySet::Arrows);

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(Catalogue::built_in);

fn lesson_for(step: Step, players: usize) -> Lesson {
    let friends = (1..players).map(|pad| Device::Pad(PadId(pad)));
    let devices: Vec<_> = std::iter::once(PLAYER).chain(friends).collect();
    let seats = devices.iter().copied().map(Occupant::Person).collect();
    let plan = MatchSetup::on(step.room(players)).plan(&seats, &Settings::built_in(), &CATALOGUE);
    let mut lesson = Lesson::new(step, &devices, plan);
    lesson.play_tick();
    lesson
}

impl Lesson {
    fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| _ = self.play_tick());
    }

    fn hold(&mut self, button: impl Into<Button>, ticks: u32) {
        let button = button.into();
        self.send(PLAYER, Input::Press(button));
        self.wait(ticks);
        self.send(PLAYER, Input::Release(button));
        self.wait(STEP_TICKS);
    }

    /// Fires for long enough to send a bolt that way, without a step.
    fn shoot(&mut self, way: Direction) {
        self.send(PLAYER, Input::Press(Button::Fire));
        // A tap toward where the marine already faces would be a step.
        match self.scene().players[0].marine() {
            Some(marine) if marine.facing != way => self.hold(way, 2),
            _ => self.wait(STEP_TICKS),
        }
        self.hold(Button::Fire, 8);
    }

    /// Takes one step or leap along a shortest way to a tile that `is_goal`. Returns whether it stood on one.
    fn head_for(&mut self, is_goal: impl Fn(TilePos) -> bool) -> bool {
        let scene = self.scene();
        let start = scene.players[0].at().tile();
        let (mut seen, mut frontier) = (BTreeSet::new(), VecDeque::from([(start, None)]));
        let first_move = loop {
            let Some((at, first)) = frontier.pop_front() else { break None };
            if is_goal(at) {
                break first;
            }
            for way in Direction::ALL.into_iter().filter(|_| !seen.contains(&(at.x, at.y))) {
                let step = Some(at.next(way)).filter(|&to| scene.can_enter(0, to));
                let firm = |to: &TilePos| scene.deck.tiles.get(*to).is_footing();
                let leap = scene.landing(0, at, way).filter(firm).map(|to| (to, true));
                let next = step.filter(firm).map(|to| (to, false)).or(leap);
                frontier.extend(next.map(|(to, leaps)| (to, first.or(Some((way, leaps))))));
            }
            seen.insert((at.x, at.y));
        };
        match first_move.filter(|_| scene.players[0].marine().is_some()) {
            Some((way, true)) => {
                self.shoot(way);
                self.hold(Button::Leap, 1);
            }
            Some((way, false)) => self.hold(way, 1),
            None => self.wait(STEP_TICKS),
        }
        first_move.is_none() && is_goal(start)
    }

    /// Does the next thing that the step asks for, from wherever the player is.
    fn obey(&mut self, turn: usize) {
        let (scene, spawn) = (self.scene().clone(), self.step.room(self.pupils.len()).spawns[0]);
        let nest = scene.contents.iter().find(|(_, content)| content.is_nest()).map(|(at, _)| at);
        match (self.step, nest) {
            (Step::Pivot, _) if self.head_for(|at| at == spawn) => self.shoot(Direction::ALL[turn % 4]),
            (Step::Walk | Step::Lanes | Step::Leap, _) => {
                self.head_for(|at| matches!(scene.deck.tiles.get(at), Tile::Door(_)));
            }
            (Step::Lash | Step::Flank, _) if self.hint(0) == Some(Hint::Lit) => {
                self.head_for(|at| scene.lashes.iter().all(|lash| !lash.lane.contains(at)));
                self.wait(2 * TICKS_PER_SECOND);
            }
            (Step::Lash, _) if self.head_for(|at| at == spawn) => self.shoot(Direction::Right),
            (Step::Flank, Some(nest)) => {
                let is_top_shut =
                    scene.eye_of(nest).is_some_and(|eye| (eye.hits_left == 0) == (eye.side == Direction::Up));
                let side = if is_top_shut { Direction::Down } else { Direction::Up };
                if self.head_for(|at| at == nest.moved(side, 2)) {
                    self.shoot(side.opposite());
                }
            }
            (Step::Drone, _) => {
                self.hold([Direction::Up, Direction::Right, Direction::Down, Direction::Left][turn % 4], 180);
                self.hold(Button::Fire, 1);
            }
            _ => {}
        }
    }

    #[track_caller]
    fn assert_can_be_passed(&mut self) {
        self.send(PLAYER, Input::ReleaseAll);
        for turn in 0..150 {
            if self.phase == LessonPhase::Passed {
                return;
            }
            self.obey(turn);
        }
        panic!("{} is a dead end, at {:?}", self.step, self.scene().players[0]);
    }
}

#[test]
fn doing_nothing_gets_a_hint_and_passes_no_step() {
    for &step in Step::VARIANTS {
        let mut lesson = lesson_for(step, 1);
        assert_eq!(lesson.hint(0), None, "{step}");
        lesson.wait(5 * TICKS_PER_SECOND);
        assert_eq!(lesson.hint(0), Some(Hint::Start), "{step}");
        lesson.wait(30 * TICKS_PER_SECOND);
        assert_eq!((lesson.phase, lesson.pupils[0].score), (LessonPhase::Playing, 0), "{step}");
        lesson.assert_can_be_passed();
    }
}

#[test]
fn each_wrong_move_gets_its_own_hint_and_the_step_can_still_be_passed() {
    for (step, button, ticks, hint) in [
        (Step::Walk, Button::Left, 90, Hint::Blocked),
        (Step::Walk, Button::Fire, 1, Hint::WrongButton),
        (Step::Lanes, Button::Right, 120, Hint::Blocked),
        (Step::Lanes, Button::Leap, 1, Hint::WrongButton),
        (Step::Pivot, Button::Up, 30, Hint::Fell),
        (Step::Leap, Button::Right, 100, Hint::Fell),
        (Step::Leap, Button::Fire, 1, Hint::WrongButton),
        (Step::Lash, Button::Fire, 70, Hint::Lit),
        (Step::Lash, Button::Fire, 150, Hint::Lashed),
        (Step::Lash, Button::Right, 100, Hint::Fell),
        (Step::Flank, Button::Fire, 150, Hint::Lashed),
        (Step::Drone, Button::Leap, 900, Hint::Start),
    ] {
        let mut lesson = lesson_for(step, 1);
        lesson.hold(button, ticks);
        assert_eq!((lesson.hint(0), lesson.pupils[0].score), (Some(hint), 0), "{step}, {button:?}");
        lesson.assert_can_be_passed();
    }
}

#[test]
fn a_shut_side_is_named_and_waiting_does_not_open_it() {
    let mut lesson = lesson_for(Step::Flank, 1);
    lesson.hold(Button::Fire, 45);
    lesson.hold(Button::Up, 1);
    lesson.wait(20 * TICKS_PER_SECOND);
    assert_eq!(lesson.hint(0), Some(Hint::Shut(Direction::Left)));
}

#[test]
fn the_other_half_of_the_keyboard_is_told_that_it_has_no_marine() {
    let mut lesson = lesson_for(Step::Walk, 1);
    lesson.send(Device::local_keys(KeySet::Wasd), Input::Press(Button::Right));
    assert_eq!(lesson.hint(0), Some(Hint::WrongKeys));
}

#[test]
fn idle_friends_hold_up_no_step_for_long() {
    for (&step, players) in Step::VARIANTS.iter().flat_map(|step| [(step, 2), (step, 3), (step, 4)]) {
        lesson_for(step, players).assert_can_be_passed();
    }
}

proptest! {
    #![proptest_config(crate::seeds::config(40))]

    #[test]
    fn no_presses_lead_to_a_dead_end(
        step in prop::sample::select(Step::VARIANTS),
        presses in prop::collection::vec((prop::sample::select(Button::ALL.to_vec()), 1..50u32), 0..30),
    ) {
        let mut lesson = lesson_for(step, 1);
        presses.into_iter().for_each(|(button, ticks)| lesson.hold(button, ticks));
        lesson.assert_can_be_passed();
    }
}
