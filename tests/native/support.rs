//! Seeded randomness, for the tests of both crates.

pub fn seeded(seed: u64) -> impl FnMut() -> u32 {
    let mut rng = fastrand::Rng::with_seed(seed);
    move || rng.u32(..)
}
