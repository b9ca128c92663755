//! The plans that people try first, against the warden.

use crate::model::sizes::{out_of_range, read_squares};
use crate::model::with_trial;
use crate::model::{Model, attributes::Change};
use crate::puzzle::rivals::Plan;
use crate::puzzle::{Board, Chance, Error, Position, Size, Square};

const USUAL_SIZE: Size = Size::SIXTEEN;
const LARGEST_SIZE: Size = Size::CHESSBOARD;
const RANGE: &str = "a size for this figure; use 2, 4, 8, 16, 32 or 64";

/// The state of the `strategies` figure.
pub struct Strategies {
    /// How the second prisoner reads the coins.
    pub plan: Plan,
    /// The warden's coins and target. Trying a flip leaves them alone.
    pub position: Position,
    /// The coin that is turned over for now.
    pub trial: Option<Square>,
    /// The warden chose the position to beat this plan.
    pub is_challenge: bool,
    /// The flips tried so far, as heads.
    tried: Board,
}

/// What a reader can do to the figure.
#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// Read the same coins by the next plan.
    NextPlan,
    /// Have the warden look for coins and a target that beat the plan.
    AskWarden,
    /// Turn over this coin in place of the last one tried, or turn it back.
    Try(Square),
    /// Try every flip.
    TryAll,
}

impl Strategies {
    /// The coins as they lie, with the one on trial turned over.
    pub fn shown(&self) -> Board {
        with_trial(self.position.board, self.trial)
    }

    /// Where flipping `coin` made the board point, if it has been tried.
    pub fn outcome(&self, coin: Square) -> Option<Square> {
        self.tried
            .is_heads(coin)
            .then(|| self.plan.read_after(&self.position.board, coin))
    }

    /// Whether every flip has been tried.
    pub fn is_exhausted(&self) -> bool {
        self.tried.heads().count() == self.position.size().count()
    }

    fn forget_trials(&mut self) {
        self.tried = Board::all_tails(self.position.size());
        (self.trial, self.is_challenge) = (None, false);
    }
}

impl Model for Strategies {
    type Action = Action;

    fn new(chance: &mut dyn Chance) -> Self {
        Self {
            plan: Plan::Spell,
            position: Position::random(USUAL_SIZE, chance),
            trial: None,
            is_challenge: false,
            tried: Board::all_tails(USUAL_SIZE),
        }
    }

    fn configure(&mut self, change: &Change, chance: &mut dyn Chance) -> Result<(), Error> {
        if change.touches("squares") {
            let is_allowed = |squares| Size::new(squares).is_ok_and(|size| size <= LARGEST_SIZE);
            read_squares(change, USUAL_SIZE.count(), is_allowed, RANGE)?;
        }
        let mut next = self.position;
        change.apply_to(&mut next, USUAL_SIZE, chance)?;
        self.set_position(&next)
    }

    fn apply(&mut self, action: Action, chance: &mut dyn Chance) {
        match action {
            Action::Try(coin) => {
                self.tried.set(coin, true);
                self.trial = (self.trial != Some(coin)).then_some(coin);
            }
            Action::TryAll => {
                self.position
                    .size()
                    .squares()
                    .for_each(|coin| self.tried.set(coin, true));
                self.trial = None;
            }
            Action::NextPlan => {
                self.plan = Plan::ALL[(self.plan as usize + 1) % Plan::ALL.len()];
                self.forget_trials();
            }
            Action::AskWarden => {
                self.plan.beat(&mut self.position, chance);
                self.forget_trials();
                self.is_challenge = true;
            }
        }
    }

    fn is_won(&self) -> bool {
        let is_hit = |coin| self.outcome(coin) == Some(self.position.target);
        self.is_challenge && self.tried.heads().any(is_hit)
    }

    fn position(&self) -> Option<&Position> {
        Some(&self.position)
    }

    fn set_position(&mut self, position: &Position) -> Result<(), Error> {
        if position.size() > LARGEST_SIZE {
            return Err(out_of_range(&text!(position.size().count()), RANGE));
        }
        if *position != self.position {
            self.position = *position;
            self.forget_trials();
        }
        Ok(())
    }
}
