//! Which music goes with what the party is doing.

use crate::party::{LiveMatch, MatchPhase, Party};
use crate::scene::{GameKind, Outcome};
use crate::sound::{Music, Tune, round_music};

const THEME: Music = Music { tune: Tune::Title, intensity: 1 };
/// The theme without its melody, for people to talk, read or learn over.
const WAITING: Music = Music { tune: Tune::Title, intensity: 0 };

pub fn for_party(party: &Party) -> Option<Music> {
    let Some(live) = party.live_match() else {
        return Some(if party.room().is_some() { WAITING } else { THEME });
    };
    match live.phase {
        // Practice can go on for an hour, with nothing at stake.
        _ if live.scene().info.kind == GameKind::Practice => None,
        _ if live.pause.is_some() => Some(WAITING),
        MatchPhase::Countdown { .. } if live.countdown_number().is_none() => Some(WAITING),
        MatchPhase::Playing => Some(round_music(live.scene())),
        MatchPhase::MatchResult(_) => {
            Some(Music { tune: if is_won(live) { Tune::Won } else { Tune::Lost }, intensity: 0 })
        }
        MatchPhase::RoundResult(_) if live.ballot().is_some() => Some(WAITING),
        // The count, a round's ending and its pay have sounds of their own.
        _ => None,
    }
}

/// Whether the people in the room have something to cheer. With only bots playing, any winner will do.
pub fn is_won(live: &LiveMatch) -> bool {
    let (MatchPhase::MatchResult(verdict), scene) = (&live.phase, live.scene()) else { return false };
    let members = &scene.info.members;
    match (scene.info.kind, verdict.winner) {
        (GameKind::Party, Some(winner)) => {
            scene.info.side_of(winner).any(|seat| members[seat].human)
                || members.iter().all(|member| !member.human)
        }
        (GameKind::Party, None) => false,
        // Every run ends in defeat, so a record is its victory.
        (GameKind::Survival, _) => {
            scene.purges() > 0
                && live.summary.standing.as_ref().is_some_and(|standing| standing.place == Some(1))
        }
        _ => scene.outcome == Some(Outcome::Purged),
    }
}
