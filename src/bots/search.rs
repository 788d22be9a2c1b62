//! Finds the place most worth going to, and the way there. A long search is spread over several ticks.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::task::Poll;

use super::sight::Sight;
use crate::scene::{Direction, Grid, TilePos};

/// The most tiles that one bot reads in a tick of searching. A standard deck takes about half of it.
const READS_A_TICK: u32 = 24_000;
/// What looking at a place costs beside its reads.
const READS_A_PLACE: u32 = 30;

/// One move of a route.
#[derive(Clone, Copy, Debug)]
pub struct Hop {
    pub from: TilePos,
    pub direction: Direction,
    pub leap: bool,
    /// Where it ends, which for a teleporter is the far end.
    pub to: TilePos,
    /// In ticks, with risks counted as delay.
    pub cost: i32,
}

/// What a search is after. `Task` is what is to be done at the place found.
pub trait Objective<Task> {
    /// The most that any place can be worth. The search stops when no farther one could win.
    fn ceiling(&self) -> i32;

    fn hop(&self, from: TilePos, direction: Direction) -> Option<Hop>;

    /// Whether a step onto a tile is the same from every side, once past the start. If so, it is worked out once.
    fn steps_are_alike(&self) -> bool {
        false
    }

    /// What `pos` is worth, in ticks of travel. Only a worth above `to_beat` matters.
    fn appraise(&self, pos: TilePos, to_beat: i32) -> Option<(i32, Task)>;
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// The search that last reached it, so that nothing needs clearing between searches.
    search: u32,
    cost: i32,
    by: Option<LastHop>,
    step: KnownStep,
}

/// What stepping onto a node was found to take.
#[derive(Clone, Copy, Default)]
struct KnownStep {
    /// The call of [`Search::resume`] that it holds for.
    stint: u32,
    cost: u16,
    /// Counted again at each use, so that a tick's search goes no farther for having remembered.
    reads: u16,
}

/// The hop that led to a node, kept small: a bot has one for each of up to 128x128 tiles.
#[derive(Clone, Copy)]
struct LastHop {
    from: (u8, u8),
    direction: Direction,
    leap: bool,
}

#[derive(Clone)]
pub struct Search<Task> {
    nodes: Grid<Node>,
    frontier: BinaryHeap<Reverse<(i32, TilePos)>>,
    count: u32,
    stint: u32,
    /// The best place so far, with its worth less the way there.
    best: Option<(i32, TilePos, Task)>,
    /// How many places the last search looked at.
    pub effort: u32,
    /// The last search's route, with the next hop last.
    pub route: Vec<Hop>,
}

impl<Task> Search<Task> {
    pub fn new(sight: &Sight) -> Self {
        let tiles = &sight.scene.deck.tiles;
        let nodes = Grid::new(tiles.width(), tiles.height());
        Self {
            nodes,
            frontier: BinaryHeap::new(),
            count: 0,
            stint: 0,
            best: None,
            effort: 0,
            route: Vec::new(),
        }
    }

    pub fn start(&mut self, from: TilePos) {
        (self.count, self.effort, self.best) = (self.count + 1, 0, None);
        self.route.clear();
        self.frontier.clear();
        if self.nodes.contains(from) {
            self.reach(from, 0, None);
        }
    }

    /// Carries on looking for the place whose worth less the way there is greatest. Once done, it sets the route.
    pub fn resume(&mut self, sight: &Sight, objective: &impl Objective<Task>) -> Poll<Option<Task>> {
        let (ceiling, steps_are_alike) = (objective.ceiling(), objective.steps_are_alike());
        self.stint += 1;
        while let Some(&Reverse((cost, pos))) = self.frontier.peek() {
            let best_score = self.best.as_ref().map_or(i32::MIN / 2, |&(score, ..)| score);
            if ceiling - cost <= best_score {
                break;
            }
            if sight.count_reads(READS_A_PLACE) > READS_A_TICK {
                return Poll::Pending;
            }
            self.frontier.pop();
            if cost > self.nodes[pos].cost {
                continue;
            }
            self.effort += 1;
            if let Some((worth, task)) = objective.appraise(pos, best_score + cost)
                && worth - cost > best_score
            {
                self.best = Some((worth - cost, pos, task));
            }
            // Going straight on is a shade cheaper, so routes have long legs and not staircases.
            let course = self.nodes[pos].by.map(|hop| hop.direction);
            for direction in Direction::ALL {
                let hop = match steps_are_alike && course.is_some() {
                    true => self.remembered_hop(sight, objective, pos, direction),
                    false => objective.hop(pos, direction),
                };
                if let Some(hop) = hop {
                    self.reach(hop.to, cost + hop.cost + i32::from(course != Some(direction)), Some(hop));
                }
            }
        }
        let Some((_, mut pos, task)) = self.best.take() else { return Poll::Ready(None) };
        while let Some(LastHop { from: (x, y), direction, leap }) = self.nodes[pos].by {
            let from = TilePos::new(x.into(), y.into());
            self.route.push(Hop {
                from,
                direction,
                leap,
                to: pos,
                cost: self.nodes[pos].cost - self.nodes[from].cost,
            });
            pos = from;
        }
        Poll::Ready(Some(task))
    }

    fn remembered_hop(
        &mut self,
        sight: &Sight,
        objective: &impl Objective<Task>,
        from: TilePos,
        direction: Direction,
    ) -> Option<Hop> {
        let to = from.next(direction);
        let known = self.nodes.get(to).step;
        if known.stint == self.stint {
            sight.count_reads(known.reads.into());
            return Some(Hop { from, direction, leap: false, to, cost: known.cost.into() });
        }
        let before = sight.reads.get();
        let hop = objective.hop(from, direction)?;
        if !hop.leap && hop.to == to {
            let reads = (sight.reads.get() - before) as u16;
            self.nodes[to].step = KnownStep { stint: self.stint, cost: hop.cost as u16, reads };
        }
        Some(hop)
    }

    fn reach(&mut self, pos: TilePos, cost: i32, by: Option<Hop>) {
        let node = &mut self.nodes[pos];
        if node.search != self.count || cost < node.cost {
            let by = by.map(|Hop { from, direction, leap, .. }| LastHop {
                from: (from.x as u8, from.y as u8),
                direction,
                leap,
            });
            *node = Node { search: self.count, cost, by, ..*node };
            self.frontier.push(Reverse((cost, pos)));
        }
    }
}
