//! Any number of squares, under three rules for how many coins are flipped.

use crate::model::Model;
use crate::model::attributes::{Change, choice};
use crate::model::example::lay_out_example;
use crate::model::odd_boards::{keep_only, read_heads, size_to_hold};
use crate::model::sizes::read_squares;
use crate::prelude::*;
use crate::puzzle::rules::{Rule, Verdict, flips};
use crate::puzzle::{Board, Chance, Error, Position, Size, Square, parity};
use crate::text::quoted;

/// The sizes that the warden deals, by turns.
const SIZES: [usize; 4] = [25, 9, 36, 49];
/// The rules, in the order of their attribute values.
pub const RULES: [Rule; 3] = [Rule::ExactlyOne, Rule::AtMostOne, Rule::AtMostTwo];

pub const RULE_NAMES: [&str; 3] = ["exactly-one", "at-most-one", "at-most-two"];
const USUAL_SQUARES: usize = 25;
const USUAL_RULE: Rule = Rule::AtMostTwo;
/// With the example's coins on 25 squares, this takes two flips.
const USUAL_TARGET: u8 = 19;

/// The state of the `any-size` figure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnySize {
    /// How many squares there are.
    pub squares: usize,
    /// How many flips are allowed.
    pub rule: Rule,
    /// The coins, on the smallest usual board that holds them.
    pub board: Board,
    /// The square that the second prisoner must name.
    pub target: Square,
    /// Kept, because two verdicts take a search.
    pub verdict: Verdict,
    /// The coins that the reader has turned over, oldest first. There are never more than the rule allows.
    pub flipped: Vec<Square>,
    /// The reader has asked which coins to flip.
    pub is_helped: bool,
}

/// What a reader can do to the `any-size` figure.
#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// Turn over a coin, in place of the oldest if need be, or turn it back.
    Flip(Square),
    /// Have the warden loosen the rule.
    Bargain,
    /// Show the coins to flip.
    Help,
    /// Deal a board of the next size.
    Deal,
}

impl AnySize {
    /// The number of the first square: 1 where declining stands in for square 0.
    pub fn first(&self) -> usize {
        usize::from(self.verdict == Verdict::NumberFromOne)
    }

    /// The number of the last square.
    pub fn last(&self) -> usize {
        self.first() + self.squares - 1
    }

    /// The coins as they lie now.
    pub fn shown(&self) -> Board {
        self.flipped
            .iter()
            .copied()
            .fold(self.board, Board::flipped)
    }

    /// The lamps that were wrong before any flip.
    pub fn difference(&self) -> Square {
        parity(&self.board) ^ self.target
    }

    /// The coins that make the board point to the target, if the rule allows so many.
    pub fn plan(&self) -> Option<[Option<Square>; 2]> {
        let plan = flips(self.difference(), self.last(), self.rule);
        (plan[1].is_none() || self.rule == Rule::AtMostTwo).then_some(plan)
    }

    pub fn has(&self, square: Square) -> bool {
        (self.first()..=self.last()).contains(&square.number())
    }

    /// Drops the heads that no longer fit, and moves such a target to the first square.
    fn fit(&mut self) {
        self.verdict = Verdict::on(self.squares, self.rule);
        let (first, last) = (self.first(), self.last());
        self.board.resize(size_to_hold(last));
        keep_only(&mut self.board, first, last);
        if !self.has(self.target) {
            self.target = Square::from(first as u8);
        }
        (self.flipped, self.is_helped) = (Vec::new(), false);
    }

    /// The warden puts the key where the lamps spell the largest number, which is off the board if it can be.
    fn deal(&mut self, chance: &mut dyn Chance) {
        let place = SIZES.iter().position(|&squares| squares == self.squares);
        self.squares = SIZES[place.map_or(0, |place| (place + 1) % SIZES.len())];
        self.board = Board::random(Size::CHESSBOARD, chance);
        self.fit();
        let pointed = parity(&self.board);
        let targets = self
            .board
            .size()
            .squares()
            .filter(|&square| self.has(square));
        self.target = targets
            .max_by_key(|&target| (target ^ pointed).number())
            .unwrap_or_default();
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
            verdict: Verdict::NotShown,
            flipped: Vec::new(),
            is_helped: false,
        };
        lay_out_example(&mut figure.board);
        figure.fit();
        figure
    }

    fn configure(&mut self, change: &Change, _: &mut dyn Chance) -> Result<(), Error> {
        if !["rule", "squares", "board", "heads", "target"]
            .iter()
            .any(|name| change.touches(name))
        {
            return Ok(());
        }
        let mut next = self.clone();
        if change.touches("rule") {
            let index = change.read("rule", |text| choice(text, &RULE_NAMES))?;
            next.rule = index.map_or(USUAL_RULE, |index| RULES[index]);
        }
        if change.touches("squares") {
            next.squares = read_squares(
                change,
                USUAL_SQUARES,
                |squares| matches!(squares, 2..=64),
                "a number from 2 to 64",
            )?;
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
            Action::Flip(coin) if self.flipped.contains(&coin) => {
                self.flipped.retain(|&other| other != coin)
            }
            Action::Flip(coin) if self.has(coin) => {
                if self.flipped.len() > usize::from(self.rule == Rule::AtMostTwo) {
                    self.flipped.remove(0);
                }
                self.flipped.push(coin);
            }
            Action::Flip(_) => {}
            Action::Bargain => {
                self.rule = RULES[(self.rule as usize + 1).min(RULES.len() - 1)];
                self.fit();
            }
            Action::Help => (self.is_helped, self.flipped) = (true, Vec::new()),
            Action::Deal => self.deal(chance),
        }
    }

    fn is_won(&self) -> bool {
        parity(&self.shown()) == self.target
            && (self.rule != Rule::ExactlyOne || self.flipped.len() == 1)
    }
}
