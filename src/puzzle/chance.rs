//! Randomness, passed in so that tests can seed it.

/// A source of random bits. Any `FnMut() -> u32` is one.
pub trait Chance {
    /// 32 fair, independent bits.
    fn bits(&mut self) -> u32;
}

impl dyn Chance + '_ {
    /// A number below `bound`: exactly fair for a power of two, and within `bound` / 2³² otherwise.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.bits()) * bound as u64) >> 32) as usize
    }
}

impl<F: FnMut() -> u32> Chance for F {
    fn bits(&mut self) -> u32 {
        self()
    }
}

/// The operating system's or the browser's randomness. Panics on a system that has none.
#[derive(Clone, Copy, Debug, Default)]
pub struct SystemChance;

impl Chance for SystemChance {
    fn bits(&mut self) -> u32 {
        match getrandom::u32() {
            Ok(bits) => bits,
            Err(_) => panic!("this system has no source of randomness"),
        }
    }
}
