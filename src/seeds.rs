//! The seed of every property test.

use proptest::test_runner::{Config, RngSeed};

const VARIABLE: &str = "TERMKREEP_TEST_SEED";
const USUAL_SEED: u64 = 7;

/// A fixed seed, unless `TERMKREEP_TEST_SEED` names another or is `fresh`. A failing test shows the seed.
pub fn config(cases: u32) -> Config {
    let seed = match std::env::var(VARIABLE).as_deref() {
        Err(_) => USUAL_SEED,
        Ok("fresh") => rand::random(),
        Ok(text) => text.parse().unwrap_or_else(|_| panic!("{VARIABLE} is a number or fresh, not {text:?}")),
    };
    println!("{VARIABLE}={seed}");
    Config { cases, rng_seed: RngSeed::Fixed(seed), failure_persistence: None, ..Config::default() }
}
