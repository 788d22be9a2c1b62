//! The real binary in a pseudo-terminal, measured.
fn main() {}
