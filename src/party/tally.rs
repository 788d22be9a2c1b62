//! The night's wins. They go by player, whichever seat that player has, and last until the game is quit.

use std::cmp::Reverse;

use super::Party;
use crate::scene::{Event, GameKind, Scene, SuitColour};
use crate::store::ProfileId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Winner {
    /// A bot has none, and goes by its name.
    pub profile: Option<ProfileId>,
    /// As they were in their last win.
    pub name: String,
    pub colour: SuitColour,
    pub wins: u32,
}

#[derive(Debug, Default)]
pub struct NightTally {
    /// Most wins first, and of two with as many, the one who got there first.
    pub winners: Vec<Winner>,
}

impl Party {
    /// Call it on a match's last tick.
    pub(super) fn count_win(&mut self) {
        let profiles: Vec<_> = (0..self.seats.len()).map(|seat| self.profile_id(seat)).collect();
        if let Some(live) = &self.live_match {
            self.tally.count(live.scene(), &profiles);
        }
    }
}

impl NightTally {
    /// `last` is a match's last scene, and `profiles` is by seat. Each of a winning team has a win.
    fn count(&mut self, last: &Scene, profiles: &[Option<ProfileId>]) {
        let winner = last.events.iter().find_map(|event| match *event {
            Event::MatchEnd { winner, .. } if last.info.kind == GameKind::Party => winner,
            _ => None,
        });
        for seat in winner.into_iter().flat_map(|seat| last.info.side_of(seat)) {
            let (profile, name) = (profiles[seat], last.info.members[seat].name.clone());
            let is_them =
                |winner: &mut Winner| winner.profile == profile && (profile.is_some() || winner.name == name);
            let wins = 1 + self.winners.extract_if(.., is_them).map(|winner| winner.wins).sum::<u32>();
            self.winners.push(Winner { profile, name, colour: last.info.outfit(seat).colour, wins });
        }
        self.winners.sort_by_key(|winner| Reverse(winner.wins));
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::scene::sketch::sketch;
    use crate::scene::{Seat, Team};

    fn won_by(winner: Option<Seat>, names: [&str; 3], teams: &[Team]) -> Scene {
        let mut scene = sketch("123*");
        let info = Arc::make_mut(&mut scene.info);
        info.teams = teams.to_vec();
        info.members.iter_mut().zip(names).for_each(|(member, name)| member.name = name.to_owned());
        scene.events.push(Event::MatchEnd { winner, credits: vec![0; 3], characters: Vec::new() });
        scene
    }

    #[test]
    fn wins_follow_the_player_and_go_to_a_whole_team() {
        let mut tally = NightTally::default();
        let [ada, bo, bot] = [Some(ProfileId(1)), Some(ProfileId(2)), None];
        tally.count(&won_by(Some(0), ["Ada", "Bo", "Cy"], &[]), &[ada, bo, bot]);
        tally.count(&won_by(Some(0), ["Bo", "Ada", "Cy"], &[]), &[bo, ada, bot]);
        tally.count(&won_by(None, ["Bo", "Ada", "Cy"], &[]), &[bo, ada, bot]);
        tally.count(&won_by(Some(1), ["Ada", "Cy", "Bob"], &[Team::A, Team::B, Team::B]), &[ada, bot, bo]);
        let counted: Vec<_> =
            tally.winners.iter().map(|winner| (winner.name.as_str(), winner.wins)).collect();
        assert_eq!(counted, [("Bob", 2), ("Ada", 1), ("Cy", 1)]);
    }
}
