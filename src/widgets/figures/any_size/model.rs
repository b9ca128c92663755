//! Any number of squares, under three rules for how many coins are flipped.

use crate::model::Model;
use crate::model::attributes::{Change, choice};
use crate::model::example::lay_out_example;
use crate::model::odd_boards::{keep_only, read_heads, size_to_hold};
use crate::model::sizes::read_squares;
use crate::puzzle::rules::{Rule, Verdict, flips};
use crate::puzzle::{Board, Chance, Error, Position, Size, Square, parity};
use crate::text::quoted;

/// The fewest squares on offer.
pub const FEWEST: usize = 2;
/// How many sizes are on offer: 2 to 64.
pub const SIZE_COUNT: usize = 63;
/// The rules, in the order of their attribute values.
pub const RULES: [Rule; 3] = [Rule::ExactlyOne, Rule::AtMostOne, Rule::AtMostTwo];

pub const RULE_NAMES: [&str; 3] = ["exactly-one", "at-most-one", "at-most-two"];
const USUAL_SQUARES: usize = 25;
const USUAL_RULE: Rule = Rule::AtMostTwo;
/// With the example's coins on 25 squares, this takes two flips.
const USUAL_TARGET: u8 = 19;

/// The state of the `any-size` figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AnySize {
    /// How many squares there are.
    pub squares: usize,
    /// How many flips are allowed.
    pub rule: Rule,
    /// The coins, on the smallest usual board that holds them.
    pub board: Board,
    /// The square that the second prisoner must name.
    pub target: Square,
    /// The verdict on each size under this rule, kept because two of them take a search.
    pub verdicts: [Verdict; SIZE_COUNT],
}

/// What a reader can do to the `any-size` figure.
#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// Deal a board with this many squares.
    Resize(usize),
    /// Change the rule.
    Allow(Rule),
    /// Choose the target, counting from the board's first square.
    Aim(usize),
    /// Turn over a coin.
    Flip(Square),
    /// Deal new coins and a new target.
    Random,
}

fn is_on_offer(squares: usize) -> bool {
    (FEWEST..FEWEST + SIZE_COUNT).contains(&squares)
}

impl AnySize {
    /// The verdict on this size and rule.
    pub fn verdict(&self) -> Verdict {
        self.verdicts[self.squares - FEWEST]
    }

    /// The number of the first square: 1 where declining stands in for square 0.
    pub fn first(&self) -> usize {
        usize::from(self.verdict() == Verdict::NumberFromOne)
    }

    /// The number of the last square.
    pub fn last(&self) -> usize {
        self.first() + self.squares - 1
    }

    /// The coins that make the board point to the target, if we have a strategy.
    pub fn plan(&self) -> Option<[Option<Square>; 2]> {
        let difference = parity(&self.board) ^ self.target;
        self.verdict()
            .works()
            .then(|| flips(difference, self.last(), self.rule))
    }

    fn has(&self, square: Square) -> bool {
        (self.first()..=self.last()).contains(&square.number())
    }

    fn allow(&mut self, rule: Rule) {
        self.rule = rule;
        for (index, verdict) in self.verdicts.iter_mut().enumerate() {
            *verdict = Verdict::on(FEWEST + index, rule);
        }
    }

    fn aim(&mut self, index: usize) {
        if index < self.squares {
            self.target = Square::from((self.first() + index) as u8);
        }
    }

    /// Drops the heads that no longer fit, and moves such a target to the first square.
    fn fit(&mut self) {
        let (first, last) = (self.first(), self.last());
        self.board.resize(size_to_hold(last));
        keep_only(&mut self.board, first, last);
        if !self.has(self.target) {
            self.aim(0);
        }
    }

    fn deal(&mut self, chance: &mut dyn Chance) {
        self.fit();
        self.board.toss(chance);
        self.aim(chance.below(self.squares));
    }

    /// A deal that is already won would leave the reader nothing to do.
    fn leave_work(&mut self) {
        self.fit();
        if parity(&self.board) == self.target {
            self.aim((self.target.number() - self.first() + 1) % self.squares);
        }
    }

    fn read_target(&mut self, change: &Change, text: &str) -> Result<(), Error> {
        match change.target(self.board.size()) {
            Ok(Some(square)) if self.has(square) => {
                self.target = square;
                Ok(())
            }
            _ => Err(error!(
                "target: ",
                quoted(text),
                " is not a square from ",
                self.first(),
                " to ",
                self.last()
            )),
        }
    }
}

impl Model for AnySize {
    type Action = Action;

    fn new(_: &mut dyn Chance) -> Self {
        let mut figure = Self {
            squares: USUAL_SQUARES,
            rule: USUAL_RULE,
            board: Board::all_tails(Size::CHESSBOARD),
            target: Square::from(USUAL_TARGET),
            verdicts: [Verdict::NotShown; SIZE_COUNT],
        };
        figure.allow(USUAL_RULE);
        lay_out_example(&mut figure.board);
        figure.fit();
        figure
    }

    fn configure(&mut self, change: &Change, _: &mut dyn Chance) -> Result<(), Error> {
        let mut next = *self;
        if change.touches("rule") {
            let index = change.read("rule", |text| choice(text, &RULE_NAMES))?;
            next.allow(index.map_or(USUAL_RULE, |index| RULES[index]));
        }
        if change.touches("squares") {
            next.squares =
                read_squares(change, USUAL_SQUARES, is_on_offer, "a number from 2 to 64")?;
            if change.is_opening() {
                next.board.resize(Size::CHESSBOARD);
                lay_out_example(&mut next.board);
            } else {
                // Square 0 stands for whichever is first, where `fit` leaves a target that is dropped.
                let is_first = self.target.number() == self.first();
                let target = if is_first { Square::FIRST } else { self.target };
                let board = self.board;
                let mut kept = Position { board, target };
                change.resize(&mut kept, self.last() + 1, Size::LARGEST);
                (next.board, next.target) = (kept.board, kept.target);
            }
        }
        next.fit();
        let (first, last) = (next.first(), next.last());
        read_heads(change, &mut next.board, first, last)?;
        if change.touches("target") {
            next.target = Square::from(USUAL_TARGET);
            if let Some(text) = change.get("target") {
                next.read_target(change, text)?;
            }
        }
        next.fit();
        *self = next;
        Ok(())
    }

    fn apply(&mut self, action: Action, chance: &mut dyn Chance) {
        match action {
            Action::Resize(squares) if is_on_offer(squares) && squares != self.squares => {
                self.squares = squares;
                self.deal(chance);
                self.leave_work();
            }
            Action::Resize(_) => {}
            Action::Allow(rule) => self.allow(rule),
            Action::Aim(index) => self.aim(index),
            Action::Flip(square) => self.board.flip(square),
            Action::Random => {
                let before = self.board;
                self.deal(chance);
                self.fit();
                if self.board == before {
                    self.board.flip(self.target);
                }
                self.leave_work();
            }
        }
        self.fit();
    }
}
