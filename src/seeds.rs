//! The seed of every property test.

use proptest::test_runner::{Config, RngSeed};

const VARIABLE: &str = "TERMKREEP_TEST_SEED";
const SCALE: &str = "TERMKREEP_TEST_SCALE";
const USUAL_SEED: u64 = 7;

/// A fixed seed, unless `TERMKREEP_TEST_SEED` names another or is `fresh`. A failing test shows the seed.
/// `TERMKREEP_TEST_SCALE` multiplies the number of cases.
pub fn config(cases: u32) -> Config {
    let seed = match std::env::var(VARIABLE).as_deref() {
        Err(_) => USUAL_SEED,
        Ok("fresh") => rand::random(),
        Ok(text) => text.parse().unwrap_or_else(|_| panic!("{VARIABLE} is a number or fresh, not {text:?}")),
    };
    let scale = std::env::var(SCALE).map_or(Ok(1), |text| text.parse());
    let cases = cases.saturating_mul(scale.unwrap_or_else(|_| panic!("{SCALE} is a whole number")));
    println!("{VARIABLE}={seed}, for {cases} cases");
    Config { cases, rng_seed: RngSeed::Fixed(seed), failure_persistence: None, ..Config::default() }
}
