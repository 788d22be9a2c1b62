//! What each character wants just now: to burn, to fight or to keep out of the way.

use super::profile::Character;
use super::sight::Sight;
use super::trust::Trust;
use crate::scene::{Body, GameKind, MAX_SEATS, Player, Scene, Seat, TICKS_PER_SECOND};

/// With this little KREEP left, a purge is moments away.
const LAST_CELLS: u32 = 12;

/// With this much KREEP for each living marine, a purge looks unlikely.
const HOPELESS: u32 = 30;

/// About how long a marine takes to find and burn one cell.
const TICKS_A_CELL: u32 = 24;

/// A loyal bot leaves its work only for an enemy within this many tiles. Chasing farther loses
/// more rounds to the KREEP, and to ambushes, than it wins.
const TOO_CLOSE: i32 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Goal {
    #[default]
    Burn,
    Hunt,
    Hide,
    /// Nothing is at stake, as in practice.
    Stroll,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stance {
    pub goal: Goal,
    /// By seat: shot on sight. Everyone else is a friend.
    pub enemies: [bool; MAX_SEATS],
    /// After the bounty, so the last of the KREEP must be left alive.
    pub wants_bounty: bool,
}

impl Stance {
    pub fn may_burn(&self, sight: &Sight) -> bool {
        !self.wants_bounty || sight.scene.kreep > LAST_CELLS / 3
    }
}

/// The stance for now, given the one before: a bot that has turned stays turned for the round.
pub fn stance(sight: &Sight, character: Character, trust: &Trust, before: Stance) -> Stance {
    let scene = sight.scene;
    match scene.info.kind {
        GameKind::Practice => return Stance { goal: Goal::Stroll, ..Stance::default() },
        GameKind::Survival | GameKind::Mission => return Stance::default(),
        GameKind::Party => {}
    }
    let rivals = || scene.marines().filter(|&(seat, _)| sight.is_rival(seat));
    let me = &scene.players[sight.seat];
    let lives = |player: &Player| match player.body {
        Body::Drone(_) => 0,
        _ => 1 + u32::from(player.spare_lives),
    };
    // The deaths that stand between this bot and the bounty.
    let left = sight.rivals().map(|seat| lives(&scene.players[seat])).sum::<u32>();
    let can_kill = rivals().any(|(_, rival)| rival.safe_timer == 0);
    // Whatever its character, a bot stands by a team that has turned, and never burns its team's specimen.
    let team_has_turned = scene.info.has_teams() && (me.marked || left == 0);
    let wants_bounty = before.wants_bounty
        || team_has_turned
        || match character {
            // Once marked, a purge pays nothing.
            Character::Loyal => left == 0 && (me.marked || is_too_late_to_purge(scene)),
            Character::Greedy => left == 0 || me.marked || can_kill && betrayal_pays(sight, left),
            Character::Traitor => {
                left == 0 || me.marked || can_kill && likes_the_odds(sight, left) && is_time_to_strike(sight)
            }
            Character::Coward => left == 0 || can_kill && left == 1,
        };
    let mut enemies = [false; MAX_SEATS];
    for (seat, _) in rivals() {
        enemies[seat] = wants_bounty || trust.condemns(sight, seat);
    }
    let is_close = |seat: Seat| scene.players[seat].at().tile().distance(me.at().tile()) <= TOO_CLOSE;
    let goal = match character {
        _ if wants_bounty && left == 0 => Goal::Hide,
        _ if wants_bounty => Goal::Hunt,
        Character::Coward => Goal::Hide,
        _ if rivals().any(|(seat, _)| enemies[seat] && is_close(seat)) => Goal::Hunt,
        _ => Goal::Burn,
    };
    Stance { goal, enemies, wants_bounty }
}

/// Whether the Company will arrive before the last marine could burn what is left.
pub fn is_too_late_to_purge(scene: &Scene) -> bool {
    scene.extraction.is_some_and(|extraction| scene.kreep > 3 + extraction.ticks_left / TICKS_A_CELL)
}

/// A traitor stays its hand on three arenas in four, unless one shot would win the bounty.
fn likes_the_odds(sight: &Sight, left: u32) -> bool {
    left <= 1 || sight.roll(0, 8).is_multiple_of(4)
}

/// A traitor keeps up appearances for a different while each round, or until a purge is near.
fn is_time_to_strike(sight: &Sight) -> bool {
    let patience = (8 + sight.roll(0, 0) % 16) * TICKS_PER_SECOND;
    sight.scene.tick >= patience || is_purge_near(sight.scene)
}

fn is_purge_near(scene: &Scene) -> bool {
    scene.kreep <= LAST_CELLS && scene.nests <= 1
}

fn betrayal_pays(sight: &Sight, left: u32) -> bool {
    let scene = sight.scene;
    let stakes = scene.info.stakes;
    let unmarked = (0..scene.players.len()).filter(|&seat| !scene.players[seat].marked);
    let most_burned = unmarked.map(|seat| scene.side_burned(seat)).max().unwrap_or(0);
    let after_purge = |seat: Seat| {
        let player = &scene.players[seat];
        let bonus = if scene.side_burned(seat) == most_burned { stakes.top_burner } else { 0 };
        player.credits + if player.marked { 0 } else { stakes.purge + bonus }
    };
    let mine = after_purge(sight.seat);
    let best_other = sight.rivals().map(after_purge).max().unwrap_or(0);
    let purge_is_near = is_purge_near(scene);
    let purge_is_lost = scene.kreep >= HOPELESS * scene.marines().count() as u32;
    if mine >= stakes.to_win && mine > best_other && !purge_is_lost {
        return false;
    }
    let purge_loses_the_match = best_other >= stakes.to_win && best_other > mine;
    // Not at once even in a duel: a few seconds' work shows whether the purge is worth having.
    let one_shot_from_bounty = left == 1 && is_time_to_strike(sight);
    purge_is_lost
        || one_shot_from_bounty
        || purge_loses_the_match && purge_is_near
        || scene.is_on_match_point(sight.seat) && left == 2
}
