//! The stripes of a board, their lamps, and the one square that fits them all.

use super::doubling::Doubling;
use crate::model::hunt::Hunt;
use crate::model::steps::Steps;
use crate::model::{Model, attributes::Change, deal_anew};
use crate::puzzle::{Chance, Error, Position, Size, Square};

pub const STEPS: [&str; 4] = ["wire", "count", "choose", "double"];
pub const WIRING: usize = 0;
pub const POINTING: usize = 1;
pub const CHOOSING: usize = 2;
pub const DOUBLING: usize = 3;

/// The state of the `regions` figure.
pub struct Regions {
    /// The step that is showing.
    pub steps: Steps,
    /// The coins and the target.
    pub position: Position,
    /// How far along the lamps this step has come. Until the coin is to be found, the first is taken as done.
    pub hunt: Hunt,
    /// The lamp whose stripe the reader has asked to see, if not the newest.
    pub shown: Option<usize>,
    /// The coin that the reader has just turned over.
    pub flipped: Option<Square>,
    /// A wrong coin that the reader has turned over, and must turn back.
    pub tried: Option<Square>,
    /// The reader has turned a coin in this step.
    pub has_flipped: bool,
    /// The last step, which has a board of its own.
    pub doubling: Doubling,
}

/// What a reader can do to the figure.
#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// Show a step from its start.
    Step(usize),
    /// Turn over a coin.
    Flip(Square),
    /// Shade the stripe for a bit.
    Show(usize),
    /// Wire up the next lamp, or have it read.
    NextLamp,
    /// Say whether the coin to flip is inside the next lamp's stripe.
    Answer(bool),
    /// Turn back the coin that was tried.
    TurnBack,
    /// Deal new coins.
    Deal,
}

impl Regions {
    /// The bit whose lamp is next.
    pub fn next_lamp(&self) -> Option<usize> {
        let lamp = self.hunt.lamp(self.position.size());
        lamp.filter(|_| !self.has_arrived())
    }

    /// The bit whose lamp was wired or read last.
    pub fn last_lamp(&self) -> usize {
        self.next_lamp().map_or(0, |bit| bit + 1)
    }

    /// Whether the reader has flipped the coin that was to be found.
    pub fn has_arrived(&self) -> bool {
        self.steps.current == CHOOSING && self.flipped.is_some()
    }

    fn start_step(&mut self) {
        self.hunt = Hunt::default();
        self.hunt.done = usize::from(self.steps.current < CHOOSING);
        (self.shown, self.flipped, self.tried, self.has_flipped) = (None, None, None, false);
    }

    fn flip(&mut self, square: Square) {
        if self.steps.current == CHOOSING && square != self.position.coin_to_flip() {
            self.tried = (self.tried != Some(square)).then_some(square);
        } else {
            self.position.board.flip(square);
            (self.flipped, self.tried, self.has_flipped) = (Some(square), None, true);
        }
    }
}

impl Model for Regions {
    type Action = Action;

    fn new(chance: &mut dyn Chance) -> Self {
        Self {
            steps: Steps::default(),
            position: Position::random(Size::CHESSBOARD, chance),
            hunt: Hunt {
                done: 1,
                has_missed: false,
            },
            shown: None,
            flipped: None,
            tried: None,
            has_flipped: false,
            doubling: Doubling::after(Size::FOUR, chance),
        }
    }

    fn configure(&mut self, change: &Change, chance: &mut dyn Chance) -> Result<(), Error> {
        let steps = self.steps.changed(change, &STEPS)?;
        let mut position = self.position;
        change.apply_to(&mut position, Size::CHESSBOARD, chance)?;
        if core::mem::replace(&mut self.steps, steps).current != steps.current {
            self.start_step();
        }
        self.set_position(&position)
    }

    fn apply(&mut self, action: Action, chance: &mut dyn Chance) {
        let size = self.position.size();
        let (is_doubling, doubling) = (self.steps.current == DOUBLING, &mut self.doubling);
        match action {
            Action::Flip(coin) if is_doubling => {
                doubling.tried = (doubling.tried != Some(coin)).then_some(coin)
            }
            Action::NextLamp if is_doubling => {
                (doubling.has_new_lamp, doubling.tried) = (true, None)
            }
            Action::Deal if is_doubling => {
                *doubling = Doubling::after(doubling.position.size(), chance)
            }
            Action::Step(step) => {
                self.steps.go(step, &STEPS);
                self.start_step();
            }
            Action::Flip(square) if size.contains(square) && !self.has_arrived() => {
                self.flip(square)
            }
            Action::Show(bit) if bit < size.bits() => {
                (self.shown, self.flipped) = (Some(bit), None)
            }
            Action::NextLamp if self.next_lamp().is_some() => {
                self.hunt.done += 1;
                (self.shown, self.flipped) = (None, None);
            }
            Action::Answer(is_inside) => {
                self.hunt
                    .answer(is_inside, self.position.coin_to_flip(), size)
            }
            Action::TurnBack => self.tried = None,
            Action::Deal => {
                deal_anew(&mut self.position.board, chance);
                self.start_step();
            }
            _ => {}
        }
    }

    fn is_won(&self) -> bool {
        match self.steps.current {
            WIRING => self.next_lamp().is_none() && self.has_flipped,
            POINTING | CHOOSING => self.next_lamp().is_none() && self.flipped.is_some(),
            _ => self.doubling.is_won(),
        }
    }

    fn position(&self) -> Option<&Position> {
        Some(&self.position)
    }

    fn set_position(&mut self, position: &Position) -> Result<(), Error> {
        if core::mem::replace(&mut self.position, *position) != *position {
            self.start_step();
        }
        Ok(())
    }
}
