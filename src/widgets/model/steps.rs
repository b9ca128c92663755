//! Figures that teach in steps. The `step` attribute shows one alone.

use crate::model::attributes::{Change, choice};
use crate::puzzle::Error;

/// Which step of a figure is showing.
#[derive(Clone, Copy, Default)]
pub struct Steps {
    /// An index into the figure's step names.
    pub current: usize,
    /// The author chose the step, so the reader cannot.
    pub is_fixed: bool,
}

impl Steps {
    /// These steps after any change to `step`.
    pub fn changed(self, change: &Change, names: &[&str]) -> Result<Self, Error> {
        if !change.touches("step") {
            return Ok(self);
        }
        let chosen = change.read("step", |text| choice(text, names))?;
        Ok(Self {
            current: chosen.unwrap_or(0),
            is_fixed: chosen.is_some(),
        })
    }

    /// Moves to a step, if there is one.
    pub fn go(&mut self, step: usize, names: &[&str]) {
        if step < names.len() {
            self.current = step;
        }
    }
}
