//! The check that keyboards' and pads' bindings share.

use std::collections::BTreeMap;

/// A key or pad button with two uses, each named by its setting, such as `keyboard.wasd.fire`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{name:?} is bound twice, to {first} and to {second}: give one of them another")]
pub struct BoundTwice {
    pub name: String,
    pub first: String,
    pub second: String,
}

impl BoundTwice {
    /// Finds the first name with two different settings, among pairs of a name and a setting.
    pub fn check(uses: impl IntoIterator<Item = (String, String)>) -> Result<(), Self> {
        let mut seen = BTreeMap::new();
        for (name, second) in uses {
            if let Some(first) = seen.insert(name.clone(), second.clone()).filter(|first| *first != second) {
                return Err(Self { name, first, second });
            }
        }
        Ok(())
    }
}
