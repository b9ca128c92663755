//! The puzzle on two squares, and then binary as yes-or-no questions.

use crate::model::sizes::apply_at_one_size;
use crate::model::steps::Steps;
use crate::model::with_trial;
use crate::model::{Model, attributes::Change};
use crate::puzzle::{Board, Chance, Error, Position, Size, Square, parity};

pub const STEPS: [&str; 2] = ["coins", "binary"];

/// Four layouts, each with two targets.
pub const CASES: usize = 8;

/// How the second prisoner reads the two coins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    /// An odd number of heads means square 1.
    CountHeads,
    /// Heads on square 1 means square 1.
    ReadCoinOne,
}

/// What the reader has found out about one case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// There are flips still to try.
    Open,
    /// This flip frees the prisoners.
    Won(Square),
    /// Both flips fail.
    Lost,
}

/// The state of the `two-squares` figure.
pub struct TwoSquares {
    /// The step that is showing.
    pub steps: Steps,
    /// The plan on trial.
    pub plan: Plan,
    /// The case in play: bit 0 is the target, and bits 1 and 2 are coins 0 and 1.
    pub case: usize,
    /// The coin that the reader has flipped.
    pub flipped: Option<Square>,
    /// The chessboard square whose number the questions spell.
    pub asked: Square,
    tried: [[bool; 2]; CASES],
}

/// What a reader can do to the figure.
#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// Show a step.
    Step(usize),
    /// Try another plan, from scratch.
    Adopt(Plan),
    /// Take up a case.
    Case(usize),
    /// Flip this coin in place of any other, or turn it back.
    Try(Square),
    /// Ask the questions of this square.
    Ask(Square),
}

/// The warden's coins and target in a case.
pub fn position_of(case: usize) -> Position {
    let mut board = Board::all_tails(Size::SMALLEST);
    for coin in Size::SMALLEST.squares() {
        board.set(coin, case >> (coin.number() + 1) & 1 == 1);
    }
    Position {
        board,
        target: Square::from(case as u8 & 1),
    }
}

impl TwoSquares {
    /// The square that the second prisoner names in `case` once `coin` is flipped.
    pub fn named(&self, case: usize, coin: Square) -> Square {
        self.read(&position_of(case).board.flipped(coin))
    }

    /// The square that the second prisoner would name in the case in play, after this flip or none.
    pub fn pointed(&self, flipped: Option<Square>) -> Square {
        self.read(&with_trial(position_of(self.case).board, flipped))
    }

    fn read(&self, board: &Board) -> Square {
        match self.plan {
            Plan::CountHeads => Square::from(board.heads().count() as u8 % 2),
            Plan::ReadCoinOne => parity(board),
        }
    }

    /// Whether the reader has won once with the coin that tells, and once with the spare.
    pub fn has_found_both_jobs(&self) -> bool {
        let has_won_with = |coin| (0..CASES).any(|case| self.finding(case) == Finding::Won(coin));
        self.plan == Plan::ReadCoinOne && Size::SMALLEST.squares().all(has_won_with)
    }

    /// What the flips tried so far show.
    pub fn finding(&self, case: usize) -> Finding {
        let tried = self.tried[case];
        for coin in Size::SMALLEST.squares() {
            if tried[coin.number()] && self.named(case, coin) == position_of(case).target {
                return Finding::Won(coin);
            }
        }
        if tried == [true; 2] {
            Finding::Lost
        } else {
            Finding::Open
        }
    }
}

impl Model for TwoSquares {
    type Action = Action;

    fn new(_: &mut dyn Chance) -> Self {
        Self {
            steps: Steps::default(),
            plan: Plan::CountHeads,
            case: 0,
            flipped: None,
            asked: Square::from(11),
            tried: Default::default(),
        }
    }

    fn configure(&mut self, change: &Change, chance: &mut dyn Chance) -> Result<(), Error> {
        let steps = self.steps.changed(change, &STEPS)?;
        let mut position = position_of(self.case);
        apply_at_one_size(change, &mut position, &position_of(0), chance)?;
        self.steps = steps;
        if let Some(case) =
            (0..CASES).find(|&case| case != self.case && position_of(case) == position)
        {
            self.apply(Action::Case(case), chance);
        }
        Ok(())
    }

    fn is_won(&self) -> bool {
        self.has_found_both_jobs()
    }

    fn apply(&mut self, action: Action, _: &mut dyn Chance) {
        match action {
            Action::Step(step) => self.steps.go(step, &STEPS),
            Action::Adopt(plan) if plan != self.plan => {
                (self.plan, self.flipped, self.tried) = (plan, None, Default::default())
            }
            // The case after the last is the first.
            Action::Case(case) => (self.case, self.flipped) = (case % CASES, None),
            Action::Try(coin) if self.flipped == Some(coin) => self.flipped = None,
            Action::Try(coin) if Size::SMALLEST.contains(coin) => {
                self.flipped = Some(coin);
                self.tried[self.case][coin.number()] = true;
            }
            Action::Ask(square) if Size::CHESSBOARD.contains(square) => self.asked = square,
            _ => {}
        }
    }
}
