//! The frame that is drawn between ticks.

use super::*;
use crate::runner::Preview;

fn standing(play: Play) -> (Runner, Preview) {
    let mut runner = Runner::new(&play.plan);
    runner.tick();
    (runner, Preview::default())
}

#[test]
fn a_press_is_shown_exactly_as_the_next_tick_will_show_it() {
    for button in [Up, Fire, Leap] {
        let (mut runner, mut preview) = standing(field());
        let before = runner.scene().clone();
        preview.send(&mut runner, 0, Input::Press(button));
        assert!(preview.look_ahead(&runner));
        let shown = preview.applied_to(runner.scene()).unwrap();
        assert_eq!(runner.scene(), &before, "the rules wait for the tick");
        assert_eq!(shown.players[0].body, preview.tick(&mut runner).players[0].body);
        assert_ne!(shown.players[0].body, before.players[0].body);
        assert_eq!(preview.applied_to(runner.scene()), None);
    }
}

#[test]
fn a_press_that_must_wait_shows_nothing() {
    let (mut runner, mut preview) = standing(field());
    runner.send(0, Input::Press(Right));
    runner.tick();
    preview.send(&mut runner, 0, Input::Press(Up));
    assert!(!preview.look_ahead(&runner));
}

#[test]
fn a_step_that_was_shown_is_never_taken_back_and_the_next_press_is_not_lost() {
    let (mut runner, mut preview) = standing(field());
    preview.send(&mut runner, 0, Input::Press(Right));
    preview.look_ahead(&runner);
    for input in [Input::Release(Right), Input::Press(Left), Input::Release(Left)] {
        preview.send(&mut runner, 0, input);
    }
    let tiles: Vec<i32> =
        (0..30).map(|_| preview.tick(&mut runner).players[0].marine().unwrap().tile.x).collect();
    assert_eq!((tiles[0], tiles[29]), (8, 7));
}
