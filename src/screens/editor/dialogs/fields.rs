//! The fields of a level file, as the details dialog offers them.

use std::ops::RangeInclusive;

use strum::VariantArray;
use toml_edit::Value;

use crate::game::Mission;
use crate::scene::{CargoKind, CreatureKind, MissionGoal, Mutator, PickupKind, QueenKind, Theme};
use crate::store::{Draft, MOST_GROWTH};

/// What the goal's row says of a level that is not a mission.
pub const NO_GOAL: &str = "none";

pub struct Field {
    /// As a file has it.
    pub name: &'static str,
    pub label: &'static str,
    pub kind: FieldKind,
    /// What it is when the file leaves it out, given a mission that sets nothing.
    usual: fn(&Mission) -> Option<Value>,
    pub about: &'static str,
}

pub enum FieldKind {
    /// Of at most this many characters.
    Text(usize),
    /// With the step that left and right take.
    Number(RangeInclusive<i64>, i64),
    Switch,
    OneOf(fn() -> Vec<String>),
    AnyOf(fn() -> Vec<String>),
}

fn names<T: VariantArray + ToString>() -> Vec<String> {
    T::VARIANTS.iter().map(T::to_string).collect()
}

fn number(number: impl Into<i64>) -> Option<Value> {
    Some(number.into().into())
}

const fn field(
    name: &'static str,
    label: &'static str,
    kind: FieldKind,
    usual: fn(&Mission) -> Option<Value>,
    about: &'static str,
) -> Field {
    Field { name, label, kind, usual, about }
}

#[rustfmt::skip]
pub static FIELDS: &[Field] = {
    use FieldKind::{AnyOf, Number, OneOf, Switch, Text};
    &[
        field("name", "Name", Text(80), |_| None, "What the game calls it."),
        field("author", "Author", Text(80), |_| None, "Who made it."),
        field("description", "Description", Text(400), |_| None, "Its idea, for the arena browser."),
        field("theme", "Theme", OneOf(names::<Theme>), |_| Some(Theme::default().to_string().into()), "The colours of its walls and floor."),
        field("growth", "Growth", Number(0..=MOST_GROWTH as i64, 5), |_| number(100), "How fast the KREEP spreads, in percent. The bots can suggest one."),
        field("goal", "Mission goal", OneOf(|| [vec![NO_GOAL.to_owned()], names::<MissionGoal>()].concat()), |_| Some(NO_GOAL.into()),
            "With a goal it is a mission, which has more tiles and details."),
        field("story", "Story", Text(240), |_| None, "A line or two, shown before it starts."),
        field("par", "Par time", Number(1..=1800, 5), |m| number(m.par), "The seconds that earn a medal."),
        field("feat", "Feat", Text(40), |_| Some("no deaths".into()), "For a medal: \"no deaths\", \"at most 20 shots\", \"at least 3 leaps\"."),
        field("lives", "Lives", Number(1..=9, 1), |m| number(m.lives), "The crew shares them."),
        field("limit", "Time limit", Number(5..=1800, 15), |m| number(m.limit), "The seconds after which it is lost."),
        field("cargo", "Cargo", OneOf(names::<CargoKind>), |m| Some(m.cargo.to_string().into()), "A sample rouses the KREEP. Nobody can leap with a survivor."),
        field("queen", "Queen", OneOf(names::<QueenKind>), |m| Some(m.queen.to_string().into()), "Which queen it is."),
        field("swarms", "Swarms", Number(1..=30, 1), |m| number(m.swarms), "How many the wards must outlive."),
        field("swarm_size", "First swarm", Number(1..=30, 1), |m| number(m.swarm_size), "Its creatures, for one marine. Each swarm has one more."),
        field("ward_health", "Ward health", Number(1..=20, 1), |m| number(m.ward_health), "The wounds that kill a ward."),
        field("wave_period", "Wave pace", Number(13..=600, 1), |m| number(m.wave_period), "The ticks that the wave takes over a tile."),
        field("creatures", "Creatures", AnyOf(names::<CreatureKind>), |m| Some(m.creatures.iter().map(CreatureKind::to_string).collect()), "Those that hatch."),
        field("hatch_period", "Hatching pace", Number(12..=7200, 30), |m| number(m.hatch_period), "The ticks between broods, for one marine."),
        field("lashes", "Lashes", Switch, |m| Some(m.lashes.into()), "Whether the KREEP answers fire."),
        field("lash_warning", "Lash warning", Number(24..=240, 4), |_| None, "The ticks for which a lane lights up first."),
        field("eyes", "Nests shut", Switch, |m| Some(m.eyes.into()), "Whether a nest shuts the side that is hit."),
        field("nest_hits", "Nest hits", Number(1..=100, 1), |_| None, "The hits that kill a nest."),
        field("drops", "Drops", AnyOf(names::<PickupKind>), |_| Some(Value::Array(Default::default())), "The pickups that land."),
        field("mutators", "Mutators", AnyOf(names::<Mutator>), |_| Some(Value::Array(Default::default())), "Those that are always on."),
        field("sudden_death", "Sudden death", Number(1..=1800, 15), |_| None, "The second at which the KREEP closes in."),
    ]
};

impl Field {
    /// What the draft sets it to, or else what the game takes it for.
    pub fn value(&self, draft: &Draft) -> Option<Value> {
        draft.field(self.name).cloned().or_else(|| self.usual())
    }

    pub fn usual(&self) -> Option<Value> {
        (self.usual)(&Mission::new(MissionGoal::Purge))
    }

    /// The names in a list, which a file may also write as one name alone.
    pub fn listed(&self, draft: &Draft) -> Vec<String> {
        match self.value(draft) {
            Some(Value::Array(list)) => list.iter().filter_map(Value::as_str).map(str::to_owned).collect(),
            other => Vec::from_iter(other.as_ref().and_then(Value::as_str).map(str::to_owned)),
        }
    }
}
