//! Tests that span the formats.

pub mod damage;
mod keeping;
mod saving;
