use rand::SeedableRng;

/// Unlike `StdRng` and `SmallRng`, this generator is the same on every platform and in every release.
pub type Random = rand::rngs::Xoshiro256PlusPlus;

pub fn default_seed() -> u32 {
    1
}

/// One of a seed's independent streams. Giving each source of chance its own stream lets two policies
/// meet the same arrivals however many other numbers they draw.
pub fn stream(seed: u32, number: u32) -> Random {
    Random::seed_from_u64(u64::from(seed) << 32 | u64::from(number))
}
