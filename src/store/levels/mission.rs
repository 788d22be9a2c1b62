//! The fields that make a level file a mission.

use std::ops::RangeInclusive;

use strum::VariantArray;
use toml_edit::{Item, Key};

use super::file::one_line;
use crate::game::Mission;
use crate::scene::{CargoKind, CreatureKind, Deed, Feat, MissionGoal, Mutator, PickupKind, QueenKind};
use crate::store::error::FileError;
use crate::store::toml_file::TomlFile;
use crate::text::{choose, quoted};

const LONGEST_STORY: usize = 240;
/// In seconds. An easier go's longer limit still fits a replay's timers.
const LONGEST_TIME: i64 = 1800;
const MOST_DEEDS: u32 = 9999;

/// Each field, and the goals that it is for, if it is not for all.
const FIELDS: [(&str, &[MissionGoal]); 21] = [
    ("goal", &[]),
    ("story", &[]),
    ("par", &[]),
    ("feat", &[]),
    ("lives", &[]),
    ("limit", &[]),
    ("creatures", &[]),
    ("hatch_period", &[]),
    ("lashes", &[]),
    ("lash_warning", &[]),
    ("eyes", &[]),
    ("nest_hits", &[]),
    ("drops", &[]),
    ("mutators", &[]),
    ("sudden_death", &[]),
    ("wave_period", &[]),
    ("cargo", &[MissionGoal::Carry]),
    ("swarms", &[MissionGoal::Hold]),
    ("swarm_size", &[MissionGoal::Hold]),
    ("ward_health", &[MissionGoal::Hold]),
    ("queen", &[MissionGoal::Queen]),
];

pub fn field_names() -> impl Iterator<Item = &'static str> {
    FIELDS.iter().map(|&(name, _)| name)
}

pub fn fields_for(goal: MissionGoal) -> impl Iterator<Item = &'static str> {
    FIELDS.iter().filter(move |(_, goals)| goals.is_empty() || goals.contains(&goal)).map(|&(name, _)| name)
}

/// The mission that a file's entries describe, or `None` for a plain level.
pub fn read(toml: &TomlFile, entries: &[(&str, &Key, &Item)]) -> Result<Option<Mission>, FileError> {
    let fields = entries.iter().filter_map(|&(name, key, item)| {
        let (_, goals) = FIELDS.iter().find(|&&(known, _)| known == name)?;
        Some((Field { toml, name, key, item }, *goals))
    });
    let fields: Vec<(Field, &[MissionGoal])> = fields.collect();
    let Some((first, _)) = fields.first() else { return Ok(None) };
    let Some((goal, _)) = fields.iter().find(|(field, _)| field.name == "goal") else {
        return Err(first.misplaced("a mission", "add a line such as goal = \"purge\""));
    };
    let mut mission = Mission::new(goal.choice(MissionGoal::VARIANTS)?);
    for (field, goals) in &fields {
        if let Some(own) = goals.first().filter(|_| !goals.contains(&mission.goal)) {
            return Err(field.misplaced(&format!("the goal {own}"), "change the goal"));
        }
        field.set_in(&mut mission)?;
        if field.name == "creatures" && mission.goal == MissionGoal::Hold && mission.creatures.is_empty() {
            return Err(field.error("with no creatures no swarm would come; name at least one"));
        }
    }
    if let Some((field, _)) = fields.iter().find(|(field, _)| field.name == "feat")
        && let Some(remedy) = what_the_feat_lacks(&mission)
    {
        return Err(field.error(format!("this feat could never be done; {remedy}, or choose another")));
    }
    Ok(Some(mission))
}

fn what_the_feat_lacks(mission: &Mission) -> Option<&'static str> {
    // A queen brings creatures and strikes of her own.
    let can_lack = !mission.feat.is_met_by(0) && mission.goal != MissionGoal::Queen;
    let remedy = match mission.feat.deed {
        Deed::Lures if !mission.creatures.contains(&CreatureKind::Charger) => "add \"charger\" to creatures",
        Deed::Kills if mission.creatures.is_empty() => "name some creatures",
        Deed::Pickups if mission.drops.is_empty() => "add a line such as drops = [\"rail\"]",
        Deed::Flanks if !mission.eyes => "set eyes = true",
        Deed::Lashes if !mission.lashes => "set lashes = true",
        _ => return None,
    };
    can_lack.then_some(remedy)
}

struct Field<'a> {
    toml: &'a TomlFile,
    name: &'a str,
    key: &'a Key,
    item: &'a Item,
}

impl Field<'_> {
    fn set_in(&self, mission: &mut Mission) -> Result<(), FileError> {
        match self.name {
            "story" => mission.story = one_line(self.text()?, LONGEST_STORY).unwrap_or_default(),
            "par" => mission.par = self.number(1..=LONGEST_TIME)?,
            "feat" => mission.feat = feat(self.text()?).map_err(|message| self.error(message))?,
            "lives" => mission.lives = self.number(1..=9)? as u8,
            "limit" => mission.limit = self.number(5..=LONGEST_TIME)?,
            "creatures" => mission.creatures = self.list("creature", CreatureKind::VARIANTS)?,
            "hatch_period" => mission.hatch_period = self.number(12..=7200)?,
            "lashes" => mission.lashes = self.switch()?,
            "lash_warning" => mission.lash_warning = Some(self.number(24..=240)?),
            "eyes" => mission.eyes = self.switch()?,
            "nest_hits" => mission.nest_hits = Some(self.number(1..=100)?),
            "drops" => mission.drops = self.list("pickup", PickupKind::VARIANTS)?,
            "mutators" => mission.mutators = self.list("mutator", Mutator::VARIANTS)?.into_iter().collect(),
            "sudden_death" => mission.sudden_death = Some(self.number(1..=LONGEST_TIME)?),
            "wave_period" => mission.wave_period = self.number(13..=600)?,
            "cargo" => mission.cargo = self.choice(CargoKind::VARIANTS)?,
            "queen" => mission.queen = self.choice(QueenKind::VARIANTS)?,
            "swarms" => mission.swarms = self.number(1..=30)?,
            "swarm_size" => mission.swarm_size = self.number(1..=30)?,
            "ward_health" => mission.ward_health = self.number(1..=20)? as u8,
            _ => {}
        }
        Ok(())
    }

    fn error(&self, message: impl AsRef<str>) -> FileError {
        self.toml.error(self.item.span(), message)
    }

    fn misplaced(&self, owner: &str, remedy: &str) -> FileError {
        self.toml.error(
            self.key.span(),
            format!("{} is only for {owner}; {remedy}, or remove this line", self.name),
        )
    }

    fn text(&self) -> Result<&str, FileError> {
        self.toml.string(self.name, self.item)
    }

    fn number(&self, range: RangeInclusive<i64>) -> Result<u32, FileError> {
        Ok(self.toml.number(self.name, self.item, range)? as u32)
    }

    fn switch(&self) -> Result<bool, FileError> {
        self.item
            .as_bool()
            .ok_or_else(|| self.toml.mistyped(self.name, self.item, "true or false, without quotes"))
    }

    fn choice<T: Clone + ToString>(&self, choices: &[T]) -> Result<T, FileError> {
        self.toml.choice(self.name, self.item, choices)
    }

    /// A list of names, or one name alone.
    fn list<T: Clone + ToString>(&self, what: &str, choices: &[T]) -> Result<Vec<T>, FileError> {
        let wanted = format!("a list of names in quotes, such as [\"{}\"]", choices[0].to_string());
        let mistyped = || self.toml.mistyped(self.name, self.item, &wanted);
        let value = self.item.as_value().ok_or_else(mistyped)?;
        let values = value.as_array().map_or_else(|| vec![value], |list| list.iter().collect());
        let chosen = values.into_iter().map(|value| {
            let name = value.as_str().ok_or_else(|| {
                self.toml
                    .error(value.span(), format!("this is not a {what}'s name; give {} {wanted}", self.name))
            })?;
            choose(what, name, choices).map_err(|message| self.toml.error(value.span(), message))
        });
        chosen.collect()
    }
}

/// From "no deaths", "at most 20 shots" or "at least 3 lures".
fn feat(text: &str) -> Result<Feat, String> {
    let lower = text.to_lowercase();
    let parts = match lower.split_whitespace().collect::<Vec<_>>()[..] {
        ["no", deed] => Some((true, "0", deed)),
        ["at", "most", count, deed] => Some((true, count, deed)),
        ["at", "least", count, deed] | [count, deed] => Some((false, count, deed)),
        _ => None,
    };
    let counted = parts.and_then(|(is_limit, count, deed)| Some((is_limit, count.parse().ok()?, deed)));
    let Some((is_limit, count @ ..=MOST_DEEDS, deed)) = counted else {
        return Err(format!(
            "{} is not a feat; write it like \"no deaths\", \"at most 20 shots\" or \"at least 3 lures\"",
            quoted(text)
        ));
    };
    let is_singular =
        |known: &&Deed| ["s", "es"].iter().any(|end| known.to_string() == format!("{deed}{end}"));
    let deed = Deed::VARIANTS
        .iter()
        .find(is_singular)
        .map_or_else(|| choose("deed", deed, Deed::VARIANTS), |&d| Ok(d))?;
    Ok(Feat { deed, count, is_limit })
}
