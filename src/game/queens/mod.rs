//! Queens. Each kind is a file and a row of [`BREEDS`]. Her arrival, wounds, phases and death are here, and
//! the strikes that she attacks with are in `strikes.rs`.

mod empress;
mod matriarch;
mod ram;
mod shapes;
mod strikes;
mod wyrm;

use super::Level;
use super::level::LevelInfo;
use super::paths::distances;
use super::round::Round;
use crate::scene::{
    CreatureKind, Deck, Direction, Event, Grid, Pose, Queen, QueenKind, Scene, Seat, Theme, Tile,
    TileContent, TilePos, WorldPos,
};

/// In the order of [`QueenKind`].
const BREEDS: [Breed; 4] = [matriarch::BREED, ram::BREED, wyrm::BREED, empress::BREED];

const ARRIVING: u32 = 150;
const ROARING: u32 = 90;
const DYING: u32 = 40;
const MOST_ROOTS: usize = 2;
/// She hatches no more while this many creatures are about, for each marine.
const MOST_ABOUT: usize = 3;

struct Breed {
    kind: QueenKind,
    /// The hits that she takes from a lone marine.
    health: u32,
    /// What she does on every tick of the fight.
    act: fn(&mut Round, &mut Queen),
    /// Whether bolts wound her from that side.
    is_open: fn(&Scene, &Queen, Direction) -> bool,
    lair: Lair,
}

/// The deck that a survival run meets her on.
struct Lair {
    name: &'static str,
    theme: Theme,
    growth: u32,
    map: [&'static str; 11],
}

fn breed(kind: QueenKind) -> &'static Breed {
    let breed = &BREEDS[kind as usize];
    debug_assert_eq!(breed.kind, kind);
    breed
}

pub fn lair_of(kind: QueenKind) -> Level {
    let Lair { name, theme, growth, ref map } = breed(kind).lair;
    let info = LevelInfo { id: format!("{kind}-lair"), name: name.to_owned(), theme, growth };
    Level::new(info, map).expect("the lairs are valid")
}

/// The place nearest the middle that she can start on, and that marines can walk to.
pub fn room_for_a_queen(deck: &Deck, contents: &Grid<TileContent>, marines: &[TilePos]) -> Option<TilePos> {
    let middle = TilePos::new(deck.tiles.width() / 2, deck.tiles.height() / 2);
    let steps = distances(deck, marines, u16::MAX, |pos| deck.tiles.get(pos).is_footing());
    let reached = steps.iter().filter_map(|(pos, steps)| steps.map(|_| pos));
    reached.filter(|&pos| can_start_on(deck, contents, marines, pos)).min_by_key(|pos| pos.distance(middle))
}

/// Whether she fits on `at`, clear of every marine.
pub fn can_start_on(deck: &Deck, contents: &Grid<TileContent>, marines: &[TilePos], at: TilePos) -> bool {
    fits(deck, contents, at) && !marines.iter().any(|marine| marine.touches(at))
}

/// She flattens crates, barrels and cells, and needs only floor with no nest on it.
fn fits(deck: &Deck, contents: &Grid<TileContent>, at: TilePos) -> bool {
    let is_room =
        |pos| matches!(deck.tiles.get(pos), Tile::Floor | Tile::Conveyor(_)) && !contents.get(pos).is_nest();
    at.square().into_iter().all(is_room)
}

impl Queen {
    fn is_done(&self) -> bool {
        self.age >= self.lasts
    }

    /// Takes up `pose` where she is.
    fn begin(&mut self, pose: Pose, lasts: u32) {
        let here = self.tile();
        (self.pose, self.from, self.to, self.age, self.lasts) = (pose, here, here, 0, lasts);
    }

    /// One of three values, by her phase.
    fn by_phase<T: Copy>(&self, values: [T; Self::PHASES as usize]) -> T {
        values[self.phase as usize - 1]
    }

    fn way_to(&self, pos: TilePos) -> Direction {
        self.at().way_to(pos.centre())
    }
}

impl Round {
    /// Puts a queen on a round that has yet to begin.
    pub fn summon_queen(&mut self, kind: QueenKind, at: TilePos) {
        let mut roots = self.nests.standing.clone();
        roots.sort_by_key(|nest| nest.distance(at));
        roots.truncate(MOST_ROOTS);
        let health = self.for_the_crew(breed(kind).health);
        let queen = Queen { pose: Pose::Arriving, lasts: ARRIVING, roots, ..Queen::new(kind, at, health) };
        self.trample(&queen);
        self.scene.queen = Some(queen);
    }

    /// Each marine after the first adds two thirds of what one has to do.
    fn for_the_crew(&self, hits: u32) -> u32 {
        hits * (2 * self.players.len() as u32 + 1) / 3
    }

    pub fn move_queen(&mut self) {
        self.land_strikes();
        let Some(mut queen) = self.scene.queen.clone() else { return };
        queen.age += 1;
        match queen.pose {
            Pose::Arriving if queen.age == 1 => self.emit(Event::QueenArrived { at: queen.from }),
            Pose::Arriving | Pose::Roaring | Pose::Dying if !queen.is_done() => {}
            Pose::Arriving | Pose::Roaring => queen.begin(Pose::Waiting, 1),
            Pose::Dying => {
                self.scene.queen = None;
                return self.emit(Event::QueenSlain { at: queen.from });
            }
            _ => (breed(queen.kind).act)(self, &mut queen),
        }
        let is_fighting = matches!(queen.pose, Pose::Waiting | Pose::Rearing | Pose::Rushing | Pose::Dazed);
        let is_open =
            |&side: &Direction| is_fighting && (breed(queen.kind).is_open)(&self.scene, &queen, side);
        queen.open = Direction::ALL.into_iter().filter(is_open).collect();
        self.trample(&queen);
        self.scene.queen = Some(queen);
    }

    /// Clears the tiles that she is on.
    fn trample(&mut self, queen: &Queen) {
        for pos in queen.tile().square().into_iter().filter(|&pos| queen.covers(pos)) {
            if self.scene.contents.get(pos) != TileContent::Nothing {
                self.set_content(pos, TileContent::Nothing);
            }
        }
        self.scene.pickups.retain(|pickup| !queen.covers(pickup.at));
        let crushed: Vec<_> =
            self.scene.creatures.extract_if(.., |creature| queen.covers(creature.at().tile())).collect();
        for creature in crushed {
            self.emit(creature.slain(None));
        }
    }

    /// Deals `hits` to a queen on `at`, unless she is shut against `heading`. Returns whether one was there.
    pub fn hit_queen(&mut self, at: WorldPos, heading: Option<Direction>, by: Seat, hits: u32) -> bool {
        let Some(queen) = self.scene.queen.as_mut().filter(|queen| queen.covers(at.tile())) else {
            return false;
        };
        if !queen.is_open_to(heading) {
            self.emit(Event::Glanced { at });
            return true;
        }
        // No blow carries over into the next phase.
        let phase_ends_at = queen.full_health * (Queen::PHASES - queen.phase) / Queen::PHASES;
        queen.health = queen.health.saturating_sub(hits).max(phase_ends_at);
        queen.hits += hits;
        let ends_phase = queen.health == phase_ends_at;
        self.credit_burn(by);
        self.emit(Event::QueenHit { by, at });
        if ends_phase {
            self.end_phase();
        }
        true
    }

    /// Her strikes are called off, and she roars or dies.
    fn end_phase(&mut self) {
        let Some(queen) = &mut self.scene.queen else { return };
        let (at, is_last) = (queen.tile(), queen.phase == Queen::PHASES);
        (queen.open, queen.moves, queen.hits) = (Vec::new(), 0, 0);
        if is_last {
            queen.begin(Pose::Dying, DYING);
            self.wither_everything();
        } else {
            queen.phase += 1;
            queen.begin(Pose::Roaring, ROARING);
        }
        self.scene.strikes.clear();
        self.emit(Event::QueenRoared { at });
    }

    fn wither_everything(&mut self) {
        let growth: Vec<_> = self.scene.contents.iter().filter(|(_, content)| content.is_kreep()).collect();
        for (pos, _) in growth {
            self.set_content(pos, TileContent::Nothing);
        }
        self.nests.standing.clear();
        self.scene.eyes.clear();
        self.wither();
    }

    /// The marine that this move of hers is aimed at. They take turns.
    fn prey_of(&self, queen: &Queen) -> Option<TilePos> {
        let marines = self.marine_tiles();
        marines.get((queen.moves as usize).checked_rem(marines.len())?).copied()
    }

    /// Lays a crawler's egg for each marine and one more, at the corners that are farthest from them.
    fn lay_eggs(&mut self, queen: &Queen) {
        let (at, marines) = (queen.tile(), self.marine_tiles().len());
        let corners = [(-2, -2), (2, 2), (2, -2), (-2, 2)].map(|(x, y)| TilePos::new(at.x + x, at.y + y));
        let is_free = |&pos: &TilePos| {
            self.scene.deck.tiles.get(pos).is_footing()
                && self.scene.contents.get(pos).is_low()
                && self.distance_to_a_marine(pos) > Some(1)
        };
        let mut corners: Vec<_> = corners.into_iter().filter(is_free).collect();
        corners.sort_by_key(|&pos| std::cmp::Reverse(self.distance_to_a_marine(pos)));
        let room = (MOST_ABOUT * marines).saturating_sub(self.scene.creatures.len());
        let lays = self
            .mission
            .as_ref()
            .map_or(self.rules.creatures, |mission| mission.creatures.contains(&CreatureKind::Crawler));
        for pos in corners.into_iter().take(if lays { room.min(marines + 1) } else { 0 }) {
            self.lay_egg(CreatureKind::Crawler, pos, queen.way_to(pos));
        }
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::scene::MAX_SEATS;

    #[test]
    fn every_kind_has_its_own_row_and_a_lair_for_a_full_table() {
        assert_eq!(BREEDS.map(|breed| breed.kind), QueenKind::VARIANTS);
        for &kind in QueenKind::VARIANTS {
            let lair = lair_of(kind);
            let room = room_for_a_queen(&lair.deck, &lair.contents, &lair.spawns);
            assert_eq!((lair.spawns.len(), room), (MAX_SEATS, Some(TilePos::new(9, 5))));
            assert!(lair.deck.is_standard_size() && lair.roomy, "{kind}");
        }
    }
}
