//! What a bot keeps from earlier ticks of a round: where the others were, and what lay in the dark.

use std::collections::VecDeque;

use crate::scene::{
    Direction, Grid, MAX_SEATS, Marine, Motion, Mutator, STEP_TICKS, Scene, Seat, TILE, TileContent, TilePos,
    WorldPos,
};

/// Ticks between looks at what the lights show, under `blackout`.
const GLANCE: u32 = 6;

/// A marine at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    pub at: WorldPos,
    pub tile: TilePos,
    pub facing: Direction,
    /// The way it is moving, if it is.
    pub course: Option<Direction>,
    pub firing: bool,
}

impl Sighting {
    pub fn of(marine: &Marine) -> Self {
        let course = match marine.motion {
            Motion::Standing | Motion::Teetering { .. } => None,
            Motion::Stepping { .. } | Motion::Leaping { .. } => Some(marine.facing),
            Motion::Sliding { from, .. } => Direction::ALL.into_iter().find(|&d| from.next(d) == marine.tile),
        };
        let firing = marine.gun_timer > 0 && marine.ammo != Some(0);
        Self { at: marine.at, tile: marine.tile, facing: marine.facing, course, firing }
    }

    /// Where it will be after `ticks` if it keeps on while the tiles ahead are `open`.
    pub fn after(&self, ticks: u32, open: impl Fn(TilePos) -> bool) -> WorldPos {
        let Some(course) = self.course else { return self.at };
        let travel = ticks as i32 * TILE / STEP_TICKS as i32;
        let mut stop = self.tile;
        let way_to =
            |tile: TilePos| (tile.centre().x - self.at.x).abs() + (tile.centre().y - self.at.y).abs();
        while way_to(stop) < travel && open(stop.next(course)) {
            stop = stop.next(course);
        }
        self.at.moved(course, travel.min(way_to(stop)))
    }
}

/// A tile as it last looked in the light.
#[derive(Clone, Copy, Default)]
pub struct Glimpse {
    pub content: TileContent,
    pub tick: Option<u32>,
}

#[derive(Clone)]
pub struct Memory {
    /// Everyone's last few ticks, oldest first.
    trail: VecDeque<[Option<Sighting>; MAX_SEATS]>,
    /// Kept only under `blackout`.
    pub glimpses: Option<Grid<Glimpse>>,
    /// How many of the glimpses are of KREEP.
    kreep_glimpsed: u32,
    /// A bit for each column, and each row, that began with a nest. It only spares a search from looking down others.
    nest_lines: [u128; 2],
}

impl Memory {
    pub fn new(scene: &Scene) -> Self {
        let dark = scene.info.mutators.has(Mutator::Blackout);
        let glimpses = dark.then(|| Grid::new(scene.contents.width(), scene.contents.height()));
        let nests = scene.contents.iter().filter(|(_, content)| content.is_nest());
        let nest_lines =
            nests.fold([0; 2], |[columns, rows], (pos, _)| [columns | 1 << pos.x, rows | 1 << pos.y]);
        Self { trail: VecDeque::new(), glimpses, kreep_glimpsed: 0, nest_lines }
    }

    pub fn watch(&mut self, scene: &Scene, reaction: u32) {
        if self.trail.is_empty() || scene.tick.is_multiple_of(GLANCE) {
            self.glance(scene);
        }
        if self.trail.len() >= reaction as usize {
            self.trail.pop_front();
        }
        let mut sightings = [None; MAX_SEATS];
        for (seat, marine) in scene.marines() {
            sightings[seat] = Some(Sighting::of(marine));
        }
        self.trail.push_back(sightings);
    }

    /// How `seat` looked a reaction time ago, which is the newest that a bot can act on.
    pub fn sighting(&self, seat: Seat) -> Option<Sighting> {
        self.trail.front()?[seat]
    }

    /// Whether what is known of `pos` is from the latest look.
    pub fn is_in_view(&self, pos: TilePos, now: u32) -> bool {
        self.glimpses
            .as_ref()
            .is_none_or(|glimpses| glimpses.get(pos).tick.is_some_and(|tick| now - tick < GLANCE))
    }

    pub fn may_face_a_nest(&self, pos: TilePos, way: Direction) -> bool {
        let [columns, rows] = self.nest_lines;
        match way {
            Direction::Up | Direction::Down => columns >> pos.x & 1 == 1,
            Direction::Left | Direction::Right => rows >> pos.y & 1 == 1,
        }
    }

    pub fn knows_of_kreep(&self) -> bool {
        self.glimpses.is_none() || self.kreep_glimpsed > 0
    }

    fn glance(&mut self, scene: &Scene) {
        let Some(glimpses) = &mut self.glimpses else { return };
        for light in scene.lights() {
            let (middle, reach) = (light.at.tile(), light.radius / TILE + 1);
            for y in middle.y - reach..=middle.y + reach {
                for x in middle.x - reach..=middle.x + reach {
                    let pos = TilePos::new(x, y);
                    let lit = light.at.distance_squared(pos.centre()) <= i64::from(light.radius).pow(2);
                    if lit && glimpses.contains(pos) {
                        let content = scene.contents[pos];
                        self.kreep_glimpsed += u32::from(content.is_kreep());
                        self.kreep_glimpsed -= u32::from(glimpses[pos].content.is_kreep());
                        glimpses[pos] = Glimpse { content, tick: Some(scene.tick) };
                    }
                }
            }
        }
    }
}
