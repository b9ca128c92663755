//! A message in coins, the warden's damage to it, and the search for that damage.

use crate::model::example::lay_out_example;
use crate::model::hunt::Hunt;
use crate::model::odd_boards::size_to_hold;
use crate::model::sizes::read_squares;
use crate::model::{Model, attributes::Change};
use crate::prelude::*;
use crate::puzzle::hamming::{encode, is_data};
use crate::puzzle::{Board, Chance, Error, Square, parity};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Writing,
    Finding,
    /// The reader has turned the coin that the lamps point to.
    Mended,
    /// Square 0 makes the number of heads even, and the warden has turned two coins.
    Guarded,
}

/// The state of the `hamming` figure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hamming {
    /// The message with its check coins.
    pub sent: Board,
    /// The coins that are not as they were sent.
    pub damage: Vec<Square>,
    pub stage: Stage,
    pub hunt: Hunt,
    /// A coin that the reader has just pressed in vain.
    pub missed: Option<Square>,
}

/// What a reader can do to the `hamming` figure.
#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// Turn over a coin of the message, or blame one.
    Press(Square),
    /// Say whether the turned coin is inside the next lamp's stripe.
    Answer(bool),
    /// Have the warden turn this many coins.
    Damage(usize),
    /// Put square 0 to work.
    Guard,
    /// Go back to writing.
    Write,
}

impl Hamming {
    /// The coins as they lie now.
    pub fn received(&self) -> Board {
        self.damage.iter().copied().fold(self.sent, Board::flipped)
    }

    fn begin(&mut self, stage: Stage) {
        encode(&mut self.sent, stage == Stage::Guarded);
        (self.stage, self.hunt, self.missed) = (stage, Hunt::default(), None);
        self.damage.clear();
    }

    /// Turns different coins, and never the spare.
    fn damage(&mut self, count: usize, chance: &mut dyn Chance) {
        let coins = self.sent.size().count() - 1;
        let (first, step) = (chance.below(coins), 1 + chance.below(coins - 1));
        let turned = [first, (first + step) % coins].map(|coin| Square::from(coin as u8 + 1));
        self.damage.extend(turned.into_iter().take(count));
    }
}

impl Model for Hamming {
    type Action = Action;

    fn new(_: &mut dyn Chance) -> Self {
        let mut sent = Board::all_tails(size_to_hold(7));
        lay_out_example(&mut sent);
        encode(&mut sent, false);
        Self {
            sent,
            damage: Vec::new(),
            stage: Stage::Writing,
            hunt: Hunt::default(),
            missed: None,
        }
    }

    fn configure(&mut self, change: &Change, _: &mut dyn Chance) -> Result<(), Error> {
        let mut sent = self.sent;
        if change.touches("squares") {
            let is_allowed = |squares| matches!(squares, 7 | 8 | 63 | 64);
            sent.resize(size_to_hold(
                read_squares(change, 7, is_allowed, "7, 8, 63 or 64")? - 1,
            ));
            if change.is_opening() {
                lay_out_example(&mut sent);
            }
        }
        if change.touches_coins() && !change.lay_out(&mut sent)? {
            lay_out_example(&mut sent);
        }
        if core::mem::replace(&mut self.sent, sent) != sent {
            self.begin(Stage::Writing);
        }
        Ok(())
    }

    fn apply(&mut self, action: Action, chance: &mut dyn Chance) {
        let pointed = parity(&self.received());
        self.missed = None;
        match (self.stage, action) {
            (Stage::Writing, Action::Press(square)) if is_data(square) => {
                self.sent.flip(square);
                self.begin(Stage::Writing);
            }
            (Stage::Finding, Action::Press(square)) if square == pointed => {
                match self.damage[..] {
                    [_] => self.damage.clear(),
                    _ => self.damage.push(square),
                }
                self.stage = Stage::Mended;
            }
            (_, Action::Press(square)) => self.missed = Some(square),
            (_, Action::Answer(is_inside)) => {
                self.hunt.answer(is_inside, pointed, self.sent.size())
            }
            (_, Action::Damage(count)) => {
                self.begin(Stage::Finding);
                self.damage(count, chance);
            }
            (_, Action::Guard) => {
                self.begin(Stage::Guarded);
                self.damage(2, chance);
            }
            (_, Action::Write) => self.begin(Stage::Writing),
        }
    }

    fn is_won(&self) -> bool {
        self.stage == Stage::Mended && self.damage.is_empty()
    }
}
