//! The attributes that change how a board looks, and not what is on it.

use super::attributes::choice;
use crate::puzzle::Error;

/// What is written on each square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Labels {
    /// Nothing.
    None,
    /// Its number.
    #[default]
    Decimal,
    /// Its number in binary.
    Binary,
    /// Its chess name on 64 squares, and its number on other boards.
    Chess,
}

/// The values of `answer`, `labels`, `tails` and `theme`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// Parity and flip wait behind a Reveal button.
    pub hides_answer: bool,
    /// `None` leaves the choice to the widget.
    pub labels: Option<Labels>,
    /// Tails are drawn as coins, and not as empty squares.
    pub shows_tails: bool,
    /// `auto`, `light` or `dark`.
    pub theme: &'static str,
}

pub const ANSWERS: [&str; 2] = ["shown", "hidden"];
pub const LABELS: [&str; 4] = ["none", "decimal", "binary", "chess"];
pub const TAILS: [&str; 2] = ["hidden", "shown"];
pub const THEMES: [&str; 3] = ["auto", "light", "dark"];

impl Default for Options {
    fn default() -> Self {
        Self {
            hides_answer: false,
            labels: None,
            shows_tails: false,
            theme: THEMES[0],
        }
    }
}

impl Options {
    /// Applies one attribute, or returns `None` if it is not an option.
    pub fn apply(&mut self, name: &str, value: Option<&str>) -> Option<Result<(), Error>> {
        // The first choice is what an absent attribute means.
        let pick = |choices: &[&str]| value.map_or(Ok(0), |text| choice(text, choices));
        Some(match name {
            "answer" => pick(&ANSWERS).map(|index| self.hides_answer = index == 1),
            "tails" => pick(&TAILS).map(|index| self.shows_tails = index == 1),
            "theme" => pick(&THEMES).map(|index| self.theme = THEMES[index]),
            "labels" => pick(&LABELS).map(|index| {
                let labels = [Labels::None, Labels::Decimal, Labels::Binary, Labels::Chess];
                self.labels = value.map(|_| labels[index]);
            }),
            _ => return None,
        })
    }
}
