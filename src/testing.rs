//! What the property tests share.

use proptest::test_runner::{Config, RngSeed};

/// Seeded, so that a failure repeats and no file is written.
pub fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(21609), failure_persistence: None, ..Config::default() }
}
