//! What our own pages ask of a widget: what they need to keep a reader's progress.

use super::Widget;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Widget {
    /// Has the same presses deal the same coins from now on. Zero leaves them to chance.
    pub fn seed(&mut self, seed: u32) {
        self.luck.seed(seed);
    }

    /// How many actions the reader has taken.
    pub fn acts(&self) -> u32 {
        self.acts
    }

    /// Whether the reader has done what the scene asks.
    pub fn won(&self) -> bool {
        self.state.subject.is_won()
    }

    /// The square that the reader has guessed with no help, if any.
    pub fn guessed(&self) -> Option<usize> {
        Some(self.game()?.guessed()?.number())
    }

    /// Tells the time, in tenths of a second. Returns whether a clock is running.
    pub fn tick(&mut self, frame: &web_sys::Element, now: u32) -> bool {
        let before = self.take_drawn();
        let is_running = self.state.subject.tick(now);
        match is_running {
            true => self.redraw(frame, before),
            false => self.drawn = Some(before),
        }
        is_running
    }
}
