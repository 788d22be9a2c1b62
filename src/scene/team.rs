//! Teams, and the sides that a match is played between: its teams, or else each seat alone.

use strum::{Display, VariantArray};

use super::{MatchInfo, Scene, Seat};

/// A letter on screen, where digits are seats, and a number from 1 in flags, files and the log.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Team {
    A,
    B,
    C,
    D,
}

impl Team {
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn numbered(number: usize) -> Option<Self> {
        Self::VARIANTS.get(number.checked_sub(1)?).copied()
    }
}

impl MatchInfo {
    pub fn has_teams(&self) -> bool {
        !self.teams.is_empty()
    }

    pub fn team_of(&self, seat: Seat) -> Option<Team> {
        self.teams.get(seat).copied()
    }

    /// Whether two seats share a score. Every seat is on its own side.
    pub fn same_side(&self, one: Seat, other: Seat) -> bool {
        one == other || self.team_of(one).is_some_and(|team| self.team_of(other) == Some(team))
    }

    /// `seat` and its teammates.
    pub fn side_of(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        (0..self.members.len()).filter(move |&other| self.same_side(seat, other))
    }

    /// The team's name, or the player's.
    pub fn side_name(&self, seat: Seat) -> String {
        match (self.team_of(seat), self.members.get(seat)) {
            (Some(team), _) => format!("Team {team}"),
            (None, member) => member.map(|member| member.name.clone()).unwrap_or_default(),
        }
    }

    /// The first seat of each side, which stands for it.
    pub fn sides(&self) -> impl Iterator<Item = Seat> {
        (0..self.members.len()).filter(|&seat| self.side_of(seat).next() == Some(seat))
    }
}

impl Scene {
    /// What `seat`'s side has burned. A smaller team's count is scaled up to the size of the largest.
    pub fn side_burned(&self, seat: Seat) -> u32 {
        if !self.info.has_teams() {
            return self.players[seat].burned;
        }
        let size = |seat: Seat| self.info.side_of(seat).count() as u32;
        let largest = self.info.sides().map(size).max().unwrap_or(1);
        let burned = self.info.side_of(seat).map(|seat| self.players[seat].burned);
        burned.fold(0, u32::saturating_add).saturating_mul(largest) / size(seat)
    }
}
