//! Teams can be told apart in both looks, by more than colour.

use super::*;
use crate::scene::Team::{self, A, B, C, D};
use crate::view::teams;

fn between(teams: &[Team]) -> Scene {
    let mut scene = underway("................\n................\n.1.2.3.4.5.6.7.8\n...............*");
    info(&mut scene).teams = teams.to_vec();
    scene
}

#[test]
fn each_team_wears_a_shape_of_its_own() {
    let mut scene = between(&[A, B, C, D, D, D, D, D]);
    scene.players.truncate(4);
    for area in [Rect::new(0, 0, 80, 24), Rect::new(0, 0, 160, 46)] {
        let frame = deck(&mut renderer(Depth::Truecolor), &scene, area);
        let shapes = [A, B, C, D].map(|team| {
            let pixels = pixels_of(&frame, teams::rgb(team));
            pixels.iter().map(|&at| at - pixels[0]).collect::<Vec<_>>()
        });
        assert!(
            shapes
                .iter()
                .all(|shape| shapes.iter().filter(|&other| other == shape).count() == 1 && shape.len() > 4)
        );
    }
}

#[test]
fn the_ascii_look_letters_every_marine() {
    let text = rows(&deck(
        &mut renderer(Depth::Ascii),
        &between(&[A, B, C, D, A, B, C, D]),
        Rect::new(0, 0, 80, 24),
    ));
    let letters: String = text.concat().chars().filter(char::is_ascii_uppercase).collect();
    assert_eq!(letters, "ABCDABCD");
}

#[test]
fn the_status_row_has_every_team_its_score_and_its_seats_at_any_width() {
    for teams in [[A, B, C, D, A, B, C, D], [B, A, B, B, B, B, B, B], [A, B, C, D, D, D, D, D]] {
        let mut scene = between(&teams);
        for (player, team) in scene.players.iter_mut().zip(teams) {
            (player.credits, player.burned) = (90 + team.number() as u32 * 9 % 10, 0);
        }
        for width in [80, 120, 160, 211] {
            let text = rows(&drawn(&mut renderer(Depth::Ascii), &scene, Rect::new(0, 0, width, 24)));
            let row = text.iter().find(|row| row.contains("[A]")).unwrap();
            for (seat, team) in teams.into_iter().enumerate() {
                let chip = row.split('[').find(|chip| chip.starts_with(&team.to_string())).unwrap();
                let has_seat = chip.split(' ').any(|word| word == (seat + 1).to_string());
                assert!(has_seat && chip.contains(&scene.players[seat].credits.to_string()), "{row}");
            }
        }
    }
}
