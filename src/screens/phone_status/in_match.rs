//! What a seated phone says in each phase of a match.

use super::{play_state, result};
use crate::devices::phones::{PhonePrompt, PhoneState};
use crate::party::{LiveMatch, MatchPhase, Party, earnings};
use crate::scene::{Outcome, Seat};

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
        MatchPhase::Playing => in_play(play_state(seat, party)),
        MatchPhase::RoundEnd(outcome, _) => round_over(*outcome, seat, live).buttons("Skip", ""),
        MatchPhase::RoundResult(_) if live.ballot().is_some() => vote(seat, live),
        MatchPhase::RoundResult(outcome) => round_over(*outcome, seat, live).buttons("Next", ""),
    };
    prompt.pause("Pause")
}

fn countdown(live: &LiveMatch) -> PhonePrompt {
    let scene = live.scene();
    let ready =
        PhonePrompt::new("Get ready", format!("Round {}: {}.", scene.round, scene.deck.name)).playing();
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

fn in_play(state: PhoneState) -> PhonePrompt {
    let say = |headline, advice| PhonePrompt::new(headline, advice).playing();
    match state {
        PhoneState::Drone { fast_forward: true, .. } => {
            say("Drone", "Only bots are left. Hold Faster to speed them up.").buttons("Dash", "Faster")
        }
        PhoneState::Drone { .. } => {
            say("Drone", "Dash to burn the KREEP or stun a marine.").buttons("Dash", "")
        }
        PhoneState::Marked => say("Marked", "You killed a crewmate: no purge pay."),
        PhoneState::Marine | PhoneState::Menu => say("Marine", "Eyes on the big screen."),
    }
}

/// The controls stay as they were in play, since thumbs are still on them.
fn round_over(outcome: Outcome, seat: Seat, live: &LiveMatch) -> PhonePrompt {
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
