//! Mines: slid along the floor, and tripped by the KREEP, a creature or a rival beside them.

use super::Arms;
use crate::game::round::Round;
use crate::scene::{Direction, Event, Mine, Seat, TilePos};

pub const ARMS: Arms = Arms { shots: 4, period: 24, fire };

const ARMING: u32 = 30;
/// Long enough to walk out of the marked tiles.
const FUSE: u32 = 36;

fn fire(round: &mut Round, owner: Seat, from: TilePos, direction: Direction) {
    let at = round.scene.mine_target(from, direction);
    round.scene.mines.push(Mine { owner, at, arming_timer: ARMING, fuse_timer: None });
    round.emit(Event::MineLaid { seat: owner, at });
}

impl Round {
    pub fn watch_mines(&mut self) {
        for mut mine in std::mem::take(&mut self.scene.mines) {
            match mine.fuse_timer {
                Some(1) => {
                    self.detonate(mine.at, mine.owner);
                    continue;
                }
                Some(ticks) => mine.fuse_timer = Some(ticks - 1),
                None if mine.arming_timer > 0 => mine.arming_timer -= 1,
                None if self.trips(mine) => {
                    mine.fuse_timer = Some(FUSE);
                    self.emit(Event::MineTripped { at: mine.at });
                }
                None => {}
            }
            self.scene.mines.push(mine);
        }
    }

    fn trips(&self, mine: Mine) -> bool {
        let scene = &self.scene;
        let is_near = |pos: TilePos| pos.distance(mine.at) <= 1;
        let is_rival = |seat: Seat| seat != mine.owner && scene.info.may_harm(mine.owner, seat);
        std::iter::once(mine.at).chain(mine.at.neighbours()).any(|pos| scene.contents.get(pos).is_kreep())
            || mine.at.square().into_iter().any(|pos| scene.has_queen_on(pos))
            || scene.creatures.iter().any(|creature| creature.tile().distance(mine.at) <= 2)
            || scene.marines().any(|(seat, marine)| is_rival(seat) && is_near(marine.tile))
    }
}
