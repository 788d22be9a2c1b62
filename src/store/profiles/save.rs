//! Changing `profiles.toml`. Only the lines that change are written anew.

use toml_edit::{DocumentMut, Table, TableLike, Value, value};

use super::file::{ProfilesFile, SECTION};
use super::{FORMAT, LIMIT, PlayerProfile, ProfileChange, Profiles};
use crate::store::editing::edit;
use crate::store::entries::{find_entry, find_or_add, push_entry, remove_entry, set_field};
use crate::store::{FileError, Folders};

impl Profiles {
    /// Makes these changes, in order, to what the file holds now.
    ///
    /// # Errors
    /// The file cannot be read or written. It is then untouched.
    pub fn save(changes: &[ProfileChange]) -> Result<(), FileError> {
        Self::save_in(&Folders::find()?, changes)
    }

    pub(super) fn save_in(folders: &Folders, changes: &[ProfileChange]) -> Result<(), FileError> {
        let path = folders.profiles();
        edit(&path, LIMIT, ProfilesFile::parse, |ProfilesFile { toml, profiles }| {
            let (mut document, mut stored) = (toml.document.into_mut(), profiles.0);
            let carried = if path.exists() { Vec::new() } else { Self::carried_over(&folders.records()).0 };
            let carried: Vec<_> = carried.into_iter().map(ProfileChange::Put).collect();
            find_or_add(document.as_table_mut(), "format", value(FORMAT));
            carried.iter().chain(changes).for_each(|change| apply(change, &mut stored, &mut document));
            document
        })
    }
}

/// `stored` is what `document` holds, in order.
fn apply(change: &ProfileChange, stored: &mut Vec<PlayerProfile>, document: &mut DocumentMut) {
    let (ProfileChange::Put(PlayerProfile { id, .. }) | ProfileChange::Remove(id)) = change;
    match (change, stored.iter().position(|profile| profile.id == *id)) {
        (ProfileChange::Put(profile), Some(index)) => {
            let old = std::mem::replace(&mut stored[index], profile.clone());
            if let Some(entry) = find_entry(document, SECTION, index) {
                write(profile, &old, entry);
            }
        }
        (ProfileChange::Put(profile), None) => {
            let mut entry = Table::new();
            write(profile, &PlayerProfile::default(), &mut entry);
            push_entry(document, SECTION, entry);
            stored.push(profile.clone());
        }
        (ProfileChange::Remove(_), Some(index)) => {
            remove_entry(document, SECTION, index);
            stored.remove(index);
        }
        (ProfileChange::Remove(_), None) => {}
    }
}

fn write(profile: &PlayerProfile, old: &PlayerProfile, entry: &mut dyn TableLike) {
    if profile.name != old.name {
        set_field(entry, "name", Some(profile.name.as_str().into()));
        set_field(entry, "id", Some(i64::from(profile.id.0).into()));
    }
    for ((field, new), (_, old)) in choices(profile).into_iter().zip(choices(old)) {
        if new != old {
            set_field(entry, field, new.map(Value::from));
        }
    }
    if profile.devices != old.devices {
        set_field(entry, "devices", (!profile.devices.is_empty()).then(|| profile.devices.iter().collect()));
    }
}

fn choices(profile: &PlayerProfile) -> [(&'static str, Option<String>); 3] {
    [
        ("colour", profile.colour.map(|colour| colour.to_string())),
        ("helmet", profile.helmet.map(|helmet| helmet.to_string())),
        ("resolver", profile.resolver.map(|resolver| resolver.to_string())),
    ]
}
