//! What each tag, and each `kind` of figure, opens on.

use super::Widget;
use super::figure::Figure;
use super::subject::{Subject, open};
use crate::model::figures::*;
use crate::model::game::Game;
use crate::prelude::*;

type Opener = fn() -> Box<dyn Subject>;

/// The build reads these lines, to list the kinds in `custom-elements.json`.
pub const KINDS: &[(&str, Opener)] = &[
    ("two-squares", open::<two_squares::TwoSquares>),
    ("four-squares", open::<four_squares::FourSquares>),
    ("regions", open::<regions::Regions>),
    ("ledger", open::<ledger::Ledger>),
    ("cube", open::<cube::Cube>),
    ("strategies", open::<strategies::Strategies>),
    ("any-size", open::<any_size::AnySize>),
    ("hamming", open::<hamming::Hamming>),
    ("hats", open::<hats::Hats>),
];

/// The kinds that take `for`.
pub const LINKABLE: &[&str] = &["regions", "ledger"];

impl Widget {
    pub(super) fn for_tag(mut self, tag: &str) -> Self {
        match tag {
            "coin-game" => self.subject = open::<Game>(),
            "coin-figure" => {
                self.subject = open::<blank::Blank>();
                self.figure = Some(Figure::default());
            }
            _ => {}
        }
        self
    }
}
