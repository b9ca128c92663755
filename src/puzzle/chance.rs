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

/// The operating system's randomness. Where there is no such system, pass a closure instead.
#[cfg(any(unix, windows, target_os = "wasi"))]
#[derive(Clone, Copy, Debug, Default)]
pub struct SystemChance;

#[cfg(any(unix, windows, target_os = "wasi"))]
impl Chance for SystemChance {
    fn bits(&mut self) -> u32 {
        getrandom::u32().expect("the system gives random bits")
    }
}
