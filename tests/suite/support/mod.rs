//! What the tests share.

mod home;

pub use home::{Home, Run};
