//! What a seated phone says in each phase of a match.

use super::{play_state, result};
use crate::devices::phones::{PhonePrompt, PhoneState};
use crate::party::{LiveMatch, MatchPhase, Party, earnings};
use crate::scene::{GameKind, Outcome, Scene, Seat};

pub fn prompt(seat: Seat, live: &LiveMatch, party: &Party) -> PhonePrompt {
    if let Some(pause) = live.pause {
        let opener = pause.opener.and_then(|device| party.seats.seat_of(device));
        let by =
            opener.filter(|&opener| opener != seat).map(|opener| format!("{} paused. ", party.name(opener)));
        let advice = format!("{}Choose with the stick.", by.unwrap_or_default());
        return PhonePrompt::new("Paused", advice).buttons("OK", "Resume").pause("Resume");
    }
    let prompt = match &live.phase {
        MatchPhase::MatchResult(verdict) => return result::prompt(seat, verdict, live, party),
        MatchPhase::Countdown { .. } => countdown(live),
        MatchPhase::Playing => in_play(seat, play_state(seat, party), live.scene()),
        MatchPhase::RoundEnd(outcome, _) => round_over(*outcome, seat, live).buttons("Skip", ""),
        MatchPhase::RoundResult(_) if live.ballot().is_some() => vote(seat, live),
        MatchPhase::RoundResult(outcome) => round_over(*outcome, seat, live).buttons("Next", ""),
    };
    prompt.pause("Pause")
}

fn countdown(live: &LiveMatch) -> PhonePrompt {
    let scene = live.scene();
    let which = match scene.info.kind {
        GameKind::Party | GameKind::Practice => format!("Round {}", scene.round),
        GameKind::Survival => format!("Deck {}", scene.round),
        GameKind::Mission => "Mission".to_owned(),
    };
    let ready = PhonePrompt::new("Get ready", format!("{which}: {}.", scene.deck.name)).playing();
    if live.countdown_number().is_some() { ready } else { ready.buttons("Skip", "") }
}

fn vote(seat: Seat, live: &LiveMatch) -> PhonePrompt {
    let Some(ballot) = live.ballot() else { return countdown(live) };
    let card =
        ballot.offer[if live.is_vote_closed() { ballot.leader() } else { ballot.card_of(seat) }].info();
    let (advice, button) = match ballot.votes[seat] {
        _ if live.is_vote_closed() => ("The crew has taken it.", ""),
        Some(vote) if vote.is_cast => ("You have voted for it.", ""),
        _ => ("Left and right choose.", "Vote"),
    };
    PhonePrompt::new(card.name, format!("{}. {advice}", card.help)).buttons(button, "")
}

fn in_play(seat: Seat, state: PhoneState, scene: &Scene) -> PhonePrompt {
    let say = |headline, advice| PhonePrompt::new(headline, advice).playing();
    let can_be_revived =
        scene.mission.iter().flat_map(|mission| &mission.revivals).any(|revival| revival.seat == seat);
    match state {
        PhoneState::Drone { fast_forward, .. } if can_be_revived => {
            say("Drone", "Stay beside a living friend to be revived.")
                .buttons("Dash", if fast_forward { "Faster" } else { "" })
        }
        PhoneState::Drone { fast_forward: true, .. } => {
            say("Drone", "Only bots are left. Hold Faster to speed them up.").buttons("Dash", "Faster")
        }
        PhoneState::Drone { .. } if scene.info.kind == GameKind::Party => {
            say("Drone", "Dash to burn the KREEP or stun a marine.").buttons("Dash", "")
        }
        PhoneState::Drone { .. } => say("Drone", "Dash to burn the KREEP.").buttons("Dash", ""),
        PhoneState::Marked => say("Marked", "You killed a crewmate: no purge pay."),
        PhoneState::Marine | PhoneState::Menu => say("Marine", "Eyes on the big screen."),
    }
}

/// The controls stay as they were in play, since thumbs are still on them.
fn round_over(outcome: Outcome, seat: Seat, live: &LiveMatch) -> PhonePrompt {
    if let Some(mission) = &live.scene().mission {
        let headline = if mission.medals.finish { "Cleared" } else { "Failed" };
        return PhonePrompt::new(headline, "The mission is over.").playing();
    }
    let headline = match outcome {
        Outcome::Purged => "Purged",
        Outcome::Delivered => "Delivered",
        Outcome::Overrun => "Overrun",
    };
    let advice = match earnings(live.scene()).get(seat) {
        None | Some(0) => "The round is over.".to_owned(),
        Some(1) => "You earn 1 credit.".to_owned(),
        Some(credits) => format!("You earn {credits} credits."),
    };
    PhonePrompt::new(headline, advice).playing()
}
