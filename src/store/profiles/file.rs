//! `profiles.toml` into [`Profiles`].

use std::path::Path;

use strum::VariantArray;

use super::{FORMAT, MOST_PROFILES, PlayerProfile, ProfileChange, ProfileId, Profiles, tidy_name};
use crate::intent::Resolver;
use crate::scene::{Helmet, SuitColour};
use crate::store::entries::{Entry, count, entries_of, fields, word, words};
use crate::store::toml_file::TomlFile;
use crate::store::{DEFAULT_RESOLVER, FileError};
use crate::text::{choose, quoted, same_name};

pub const SECTION: &str = "profiles";
const FIELDS: [&str; 6] = ["name", "id", "colour", "helmet", "resolver", "devices"];

pub struct ProfilesFile {
    pub toml: TomlFile,
    /// In the order of the file.
    pub profiles: Profiles,
}

impl ProfilesFile {
    pub fn parse(path: &Path, text: String) -> Result<Self, FileError> {
        let toml = TomlFile::parse(path, text, FORMAT)?;
        let mut profiles = Profiles::default();
        let sections =
            toml.entries(toml.document.as_table(), |name| choose("section", name, &["format", SECTION]))?;
        for (_, _, item) in sections.into_iter().filter(|&(section, ..)| section == SECTION) {
            for entry in entries_of(&toml, SECTION, item)? {
                let span = entry.1.clone();
                let profile = profile(&toml, entry)?;
                let fault = match profiles.get(profile.id).or(profiles.named(&profile.name)) {
                    _ if profile.name.is_empty() => "this profile's name is empty; give it one".to_owned(),
                    Some(other) => {
                        format!(
                            "this profile has the name or the id of {}; change one of the two",
                            quoted(&other.name)
                        )
                    }
                    None => match profiles.apply(&ProfileChange::Put(profile)) {
                        true => continue,
                        false => format!("there can be at most {MOST_PROFILES} profiles; delete one"),
                    },
                };
                return Err(toml.error(span, fault));
            }
        }
        Ok(Self { toml, profiles })
    }
}

fn profile(toml: &TomlFile, entry: Entry) -> Result<PlayerProfile, FileError> {
    let (mut profile, mut id) = (PlayerProfile::default(), None);
    for (field, item) in fields(toml, entry, &FIELDS, &FIELDS[1..])? {
        match field {
            "name" => profile.name = tidy_name(&word(toml, field, item)?),
            "id" => id = Some(ProfileId(count(toml, field, item)?)),
            "colour" => profile.colour = Some(toml.choice(field, item, SuitColour::VARIANTS)?),
            "helmet" => profile.helmet = Some(toml.choice(field, item, Helmet::VARIANTS)?),
            "resolver" if same_name(toml.string(field, item)?, DEFAULT_RESOLVER) => {}
            "resolver" => profile.resolver = Some(toml.choice(field, item, Resolver::VARIANTS)?),
            _ => profile.devices = words(toml, field, item)?,
        }
    }
    Ok(PlayerProfile { id: id.unwrap_or(ProfileId::of_name(&profile.name)), ..profile })
}
