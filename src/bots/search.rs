//! Finds the place most worth going to, and the way there.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::scene::{Direction, Grid, TilePos};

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

/// What a search is after.
pub trait Objective {
    /// What is to be done at the place found.
    type Task;

    /// The most that any place can be worth. The search stops when no farther one could win.
    fn ceiling(&self) -> i32;

    fn hop(&self, from: TilePos, direction: Direction) -> Option<Hop>;

    /// What `pos` is worth, in ticks of travel. Only a worth above `to_beat` matters.
    fn appraise(&self, pos: TilePos, to_beat: i32) -> Option<(i32, Self::Task)>;
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// The search that last reached it, so that nothing needs clearing between searches.
    search: u32,
    cost: i32,
    by: Option<Hop>,
}

#[derive(Clone, Default)]
pub struct Search {
    nodes: Grid<Node>,
    frontier: BinaryHeap<Reverse<(i32, TilePos)>>,
    count: u32,
    /// How many tiles the last search looked at.
    pub effort: u32,
    /// The last search's route, with the next hop last.
    pub route: Vec<Hop>,
}

impl Search {
    pub fn new(width: i32, height: i32) -> Self {
        Self { nodes: Grid::new(width, height), ..Self::default() }
    }

    /// Finds the place whose worth less the way there is greatest, and sets the route to it.
    pub fn run<Q: Objective>(&mut self, start: TilePos, objective: &Q) -> Option<Q::Task> {
        self.count += 1;
        self.effort = 0;
        self.route.clear();
        self.frontier.clear();
        if !self.nodes.contains(start) {
            return None;
        }
        self.reach(start, 0, None);
        let (mut best, mut best_score) = (None, i32::MIN / 2);
        let ceiling = objective.ceiling();
        while let Some(Reverse((cost, pos))) = self.frontier.pop() {
            if ceiling - cost <= best_score {
                break;
            }
            if cost > self.nodes[pos].cost {
                continue;
            }
            self.effort += 1;
            if let Some((worth, task)) = objective.appraise(pos, best_score + cost)
                && worth - cost > best_score
            {
                (best, best_score) = (Some((pos, task)), worth - cost);
            }
            // Going straight on is a shade cheaper, so routes have long legs and not staircases.
            let course = self.nodes[pos].by.map(|hop| hop.direction);
            for direction in Direction::ALL {
                if let Some(hop) = objective.hop(pos, direction) {
                    self.reach(hop.to, cost + hop.cost + i32::from(course != Some(direction)), Some(hop));
                }
            }
        }
        let (mut pos, task) = best?;
        while let Some(hop) = self.nodes[pos].by {
            self.route.push(hop);
            pos = hop.from;
        }
        Some(task)
    }

    fn reach(&mut self, pos: TilePos, cost: i32, by: Option<Hop>) {
        let node = &mut self.nodes[pos];
        if node.search != self.count || cost < node.cost {
            *node = Node { search: self.count, cost, by };
            self.frontier.push(Reverse((cost, pos)));
        }
    }
}
