//! What a finished match adds to the records.

use super::session::LiveMatch;
use crate::scene::{GameKind, Seat, TICKS_PER_SECOND};
use crate::screens::Shell;
use crate::store::{MatchReport, Records, Standing, Survived};

/// Returns a survival run's place in the records.
pub fn keep(session: &LiveMatch, shell: &mut Shell) -> Option<usize> {
    let (scene, (winner, awards)) = (session.scene(), session.verdict());
    let standing = |seat: Seat| Standing {
        name: scene.info.members[seat].name.clone(),
        won: winner == Some(seat),
        awards: awards
            .iter()
            .filter(|award| award.seat == seat)
            .map(|award| award.title.to_owned())
            .collect(),
    };
    let report = MatchReport {
        // A seat that a bot stood in for, or that nobody came to, is nobody's record.
        players: shell.party.devices().map(|(seat, _)| standing(seat)).collect(),
        survival: (scene.info.kind == GameKind::Survival).then(|| Survived {
            purges: scene.purges(),
            seconds: session.ticks / TICKS_PER_SECOND,
            difficulty: session.difficulty,
            mutators: scene.info.mutators,
        }),
    };
    Records::add(&report).unwrap_or_else(|fault| {
        shell.announce(format!("The records were not saved: {fault}"));
        None
    })
}
