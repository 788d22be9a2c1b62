//! The way that a mission's crew should go next, which both looks mark on the floor.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::successors;
use std::sync::Arc;

use crate::scene::{CargoKind, Deck, Direction, Grid, Scene, SiteKind, Tile, TileContent, TilePos};

/// In tiles, along a straight.
const SPACING: i32 = 4;
/// In steps. It is more than the two tiles covered, so that the way leaps only where that is worth it.
const LEAP: u32 = 4;

/// Finding it searches the whole deck, so it is kept until the journey changes.
#[derive(Clone, Debug, Default)]
pub struct Route {
    journey: Option<Journey>,
    marks: Vec<(TilePos, Direction)>,
}

impl Route {
    pub fn of(scene: &Scene) -> Self {
        let mut route = Self::default();
        route.follow(scene);
        route
    }

    pub fn follow(&mut self, scene: &Scene) {
        let journey = Journey::of(scene);
        if journey != self.journey {
            self.marks = journey.as_ref().map(Journey::marks).unwrap_or_default();
            self.journey = journey;
        }
    }

    /// The bare tiles that get a mark, and the way that each points.
    pub fn marks(&self, scene: &Scene) -> impl Iterator<Item = (TilePos, Direction)> {
        self.marks.iter().copied().filter(|&(pos, _)| {
            scene.deck.tiles.get(pos) == Tile::Floor
                && scene.contents.get(pos) == TileContent::Nothing
                && !scene.is_flooded(pos)
                && scene.floods_in(pos).is_none()
        })
    }
}

/// It runs between fixed places, so that the marks stay still while marines move.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Journey {
    deck: Arc<Deck>,
    starts: Vec<TilePos>,
    ends: Vec<TilePos>,
    leaps: bool,
}

impl Journey {
    fn of(scene: &Scene) -> Option<Self> {
        let deck = &scene.deck;
        let all = |kind| deck.sites_of(kind).collect::<Vec<_>>();
        let middle = |kind| Vec::from_iter(deck.sites_of(kind).nth(deck.sites_of(kind).count() / 2));
        let carried = scene.cargo().iter().find(|cargo| cargo.carrier.is_some());
        let (starts, ends) = match (scene.cargo().is_empty(), deck.wave.is_some()) {
            (true, true) => (middle(SiteKind::Wave), all(SiteKind::Airlock)),
            _ if carried.is_some() || scene.wave().is_some() => {
                (all(SiteKind::Cargo), all(SiteKind::Airlock))
            }
            (false, true) => (middle(SiteKind::Airlock), all(SiteKind::Cargo)),
            _ => return None,
        };
        Some(Self {
            deck: Arc::clone(deck),
            starts,
            ends,
            leaps: carried.is_none_or(|cargo| cargo.kind != CargoKind::Survivor),
        })
    }

    fn marks(&self) -> Vec<(TilePos, Direction)> {
        let costs = self.costs();
        let mut is_traced = Grid::new(costs.width(), costs.height());
        self.starts.iter().flat_map(|&start| self.trace(start, &costs, &mut is_traced)).collect()
    }

    /// Where a step or a leap lands, before any teleporter acts, and its cost.
    fn hop(&self, from: TilePos, way: Direction) -> Option<(TilePos, u32)> {
        let is_leap = self.leaps && self.deck.tiles.get(from.next(way)) == Tile::Pit;
        let (to, cost) = if is_leap { (from.moved(way, 2), LEAP) } else { (from.next(way), 1) };
        self.deck.tiles.get(to).is_footing().then_some((to, cost))
    }

    fn after_teleporting(&self, pos: TilePos) -> TilePos {
        self.deck.exit_from(pos).unwrap_or(pos)
    }

    /// From standing on each tile to the nearest end.
    fn costs(&self) -> Grid<Option<u32>> {
        let mut costs = Grid::<Option<u32>>::new(self.deck.tiles.width(), self.deck.tiles.height());
        let mut frontier: BinaryHeap<_> = self.ends.iter().map(|&end| Reverse((0, end))).collect();
        while let Some(Reverse((cost, pos))) = frontier.pop() {
            if costs[pos].is_none() {
                costs[pos] = Some(cost);
                let hops = Direction::ALL.map(|way| self.hop(self.after_teleporting(pos), way));
                let fresh = hops.into_iter().flatten().filter(|&(from, _)| costs[from].is_none());
                frontier.extend(fresh.map(|(from, more)| Reverse((cost + more, from))));
            }
        }
        costs
    }

    /// Where a hop from `from` ends, if it is on a shortest way.
    fn advance(&self, from: TilePos, way: Direction, costs: &Grid<Option<u32>>) -> Option<TilePos> {
        let (landing, price) = self.hop(from, way)?;
        let to = self.after_teleporting(landing);
        (costs.get(to)? + price == costs.get(from)?).then_some(to)
    }

    /// The marks from `start` to an end or to an earlier way, in legs as long as can be. Two that touched
    /// would read as one shape, so of two corners in a row only the first has one.
    fn trace(
        &self,
        start: TilePos,
        costs: &Grid<Option<u32>>,
        is_traced: &mut Grid<bool>,
    ) -> Vec<(TilePos, Direction)> {
        let (mut marks, mut pos, mut last_mark) = (Vec::new(), start, start);
        loop {
            let leg = |way| Vec::from_iter(successors(Some(pos), |&from| self.advance(from, way, costs)));
            let legs = Direction::ALL.into_iter().map(|way| (way, leg(way)));
            let longest = legs.max_by_key(|(_, leg)| leg.len()).filter(|(_, leg)| leg.len() > 1);
            let Some((way, leg)) = longest else { return marks };
            let corner = leg[leg.len() - 1];
            for (index, hop) in leg.windows(2).enumerate() {
                let at = hop[0];
                if std::mem::replace(&mut is_traced[at], true) {
                    return marks;
                }
                let is_needed = index == 0 || at.distance(hop[1]) > 1;
                let is_due = at.distance(last_mark) >= SPACING && at.distance(corner) > 1;
                if (is_needed || is_due) && at.distance(last_mark) > 1 {
                    marks.push((at, way));
                    last_mark = at;
                }
            }
            pos = corner;
        }
    }
}
