//! Profiles: who plays on this machine.

/// A profile's for life, whatever it is renamed to. Other files refer to a profile by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ProfileId(pub u32);

impl ProfileId {
    /// The id of the first profile to be called `name`, in any letter case. A record or a seat name
    /// that has no id therefore belongs to that profile.
    pub fn of_name(name: &str) -> Self {
        // FNV-1a. Files hold these numbers, so the hash must never change.
        let folded = name.trim().to_lowercase();
        Self(
            folded.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)),
        )
    }
}
