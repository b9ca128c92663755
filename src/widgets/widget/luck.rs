//! Where a widget's random bits come from.

use crate::prelude::*;
use crate::puzzle::Chance;

/// The browser's randomness, unless one of our pages needs a deal that it can repeat.
#[derive(Default)]
pub struct Luck {
    /// The bits that the coming change has drawn, so that it deals what was foreseen.
    pub foreseen: Vec<u32>,
    #[cfg(feature = "explainer")]
    seeded: Option<fastrand::Rng>,
}

impl Luck {
    /// Repeats what this seed gave before. Zero goes back to the browser's randomness.
    pub fn seed(&mut self, _seed: u32) {
        #[cfg(feature = "explainer")]
        (self.seeded = (_seed != 0).then(|| fastrand::Rng::with_seed(_seed.into())));
    }

    /// Gives the bits that were foreseen, and then adds to them.
    pub fn replay(&mut self) -> impl Chance {
        let mut drawn = 0;
        move || {
            if drawn == self.foreseen.len() {
                let bits = self.bits();
                self.foreseen.push(bits);
            }
            drawn += 1;
            self.foreseen[drawn - 1]
        }
    }
}

impl Chance for Luck {
    fn bits(&mut self) -> u32 {
        #[cfg(feature = "explainer")]
        if let Some(seeded) = &mut self.seeded {
            return seeded.u32(..);
        }
        crate::toss()
    }
}
