//! The end of a match, as phones show it.

use std::cmp::Reverse;

use super::{colour, has_played};
use crate::devices::phones::{PhonePrompt, PhoneResult, PhoneStanding};
use crate::party::{LiveMatch, MatchPhase, Party, StartedFrom, Verdict};
use crate::scene::{GameKind, Seat, Team};

pub fn of(live: &LiveMatch) -> Option<PhoneResult> {
    let MatchPhase::MatchResult(verdict) = &live.phase else { return None };
    let scene = live.scene();
    let paid = (0..scene.players.len()).filter(|_| scene.info.kind == GameKind::Party);
    let standing = |seat| PhoneStanding {
        number: seat + 1,
        colour: colour(scene.info.outfit(seat)),
        name: scene.info.members[seat].name.clone(),
        credits: scene.players[seat].credits,
    };
    let mut standings: Vec<_> = paid.map(standing).collect();
    standings.sort_by_key(|standing| Reverse(standing.credits));
    Some(PhoneResult {
        winner: verdict.winner.map(|seat| seat + 1),
        name: verdict.winner.map(|seat| scene.info.side_name(seat)),
        team: verdict.winner.and_then(|seat| scene.info.team_of(seat)).map(Team::number),
        won: scene.mission.as_ref().map(|mission| mission.medals.finish),
        standings,
    })
}

pub fn prompt(seat: Seat, verdict: &Verdict, live: &LiveMatch, party: &Party) -> PhonePrompt {
    let scene = live.scene();
    let headline = match verdict.winner {
        Some(winner) if scene.info.same_side(winner, seat) && has_played(seat, party) => "You win".to_owned(),
        Some(winner) => format!("{} wins", scene.info.side_name(winner)),
        None if scene.info.kind == GameKind::Party => "Draw".to_owned(),
        None => format!("Decks purged: {}", scene.purges()),
    };
    let (over, again) = match scene.info.kind {
        GameKind::Survival => ("The run is over.", "Again"),
        _ => ("The match is over.", "Rematch"),
    };
    let advice = match live.seconds_to_expiry() {
        _ if !live.is_result_read() => format!("{over} Cease fire."),
        Some(seconds) => format!("{over} The game ends in {seconds} s."),
        None => over.to_owned(),
    };
    let prompt = PhonePrompt::new(headline, advice);
    match live.entry {
        _ if !live.is_result_read() => prompt.buttons("", ""),
        StartedFrom::Lobby => prompt.buttons(again, "Lobby").pause(again),
        StartedFrom::Direct => prompt.buttons(again, "").pause(again),
    }
}
