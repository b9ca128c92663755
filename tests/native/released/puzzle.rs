//! The root of the crate, and `puzzle`.

mod root {
    use coin_puzzle::{Board, Error, Position, Size, Square, coin_to_flip, parity};
}

mod boards {
    use coin_puzzle::puzzle::text::{Show, Text};
    use coin_puzzle::puzzle::{
        Board, Chance, Error, Position, Size, Square, SystemChance, coin_to_flip, parity,
    };
    use std::fmt::{Debug, Display};
    use std::hash::Hash;
    use std::ops::BitXor;

    implements!(Board: Send + Sync + Copy + Debug + Eq);
    const _: fn(Size) -> Board = Board::all_tails;
    const _: fn(Size, &mut dyn Chance) -> Board = Board::random;
    const _: fn(&str, Size) -> Result<Board, Error> = Board::read;
    const _: fn(&Board) -> Size = Board::size;
    const _: fn(&Board, Square) -> bool = Board::is_heads;
    fn _heads(it: &Board) -> impl Iterator<Item = Square> {
        Board::heads(it)
    }
    const _: fn(&Board, usize) -> usize = Board::heads_in_region;
    const _: fn(&mut Board, Square) = Board::flip;
    const _: fn(Board, Square) -> Board = Board::flipped;
    const _: fn(&mut Board, Square, bool) = Board::set;
    const _: fn(&mut Board) = Board::clear;
    const _: fn(&mut Board, &mut dyn Chance) = Board::toss;
    const _: fn(&mut Board, Size) = Board::resize;
    const _: fn(&Board) -> String = Board::to_hex;
    implements!(SystemChance: Send + Sync + Chance);
    const _: SystemChance = SystemChance;
    implements!(Error: Send + Sync + Clone + Debug + Eq + Show + Display + std::error::Error);
    const _: fn(&Error) -> &str = Error::message;
    implements!(Position: Send + Sync + Copy + Debug + Eq);
    fields!(Position {
        board: Board,
        target: Square
    });
    const _: fn(Size, &mut dyn Chance) -> Position = Position::random;
    const _: fn(&Position) -> Size = Position::size;
    const _: fn(&Position) -> Square = Position::parity;
    const _: fn(&Position) -> Square = Position::coin_to_flip;
    const _: fn(&Position) -> bool = Position::is_solved;
    const _: fn(&mut Position, Size) = Position::resize;
    implements!(Size: Send + Sync + Copy + Debug + Ord);
    const _: Size = Size::SMALLEST;
    const _: Size = Size::FOUR;
    const _: Size = Size::SIXTEEN;
    const _: Size = Size::CHESSBOARD;
    const _: Size = Size::LARGEST;
    const _: fn(usize) -> Result<Size, Error> = Size::new;
    const _: fn(&str) -> Result<Size, Error> = Size::read;
    fn _all() -> impl DoubleEndedIterator<Item = Size> {
        Size::all()
    }
    const _: fn(Size) -> usize = Size::count;
    const _: fn(Size) -> usize = Size::bits;
    const _: fn(Size) -> usize = Size::columns;
    const _: fn(Size) -> usize = Size::rows;
    fn _squares(it: Size) -> impl DoubleEndedIterator<Item = Square> {
        Size::squares(it)
    }
    const _: fn(Size, Square) -> bool = Size::contains;
    const _: fn(Size, usize) -> Result<Square, Error> = Size::square;
    const _: fn(Size, &mut dyn Chance) -> Square = Size::random_square;
    const _: fn(Size, Square) -> Text = Size::label;
    implements!(Square: Send + Sync + Copy + Debug + Default + Ord + Hash + From<u8> + BitXor<Output = Square> + Show);
    const _: Square = Square::FIRST;
    const _: fn(Square) -> usize = Square::number;
    const _: fn(Square, usize) -> bool = Square::is_in_region;
    const _: fn(Square) -> Option<Text> = Square::chess_name;
    const _: fn(&Board, Square) -> Square = coin_to_flip;
    const _: fn(&Board) -> Square = parity;
}

mod colouring {
    use coin_puzzle::puzzle::Chance;
    use coin_puzzle::puzzle::colouring::{Colouring, FEWEST_SQUARES, MOST_SQUARES, Search};
    use std::fmt::Debug;

    const _: usize = FEWEST_SQUARES;
    const _: usize = MOST_SQUARES;
    implements!(Colouring: Send + Sync + Copy + Debug + Eq);
    const _: fn(usize) -> Colouring = Colouring::blank;
    const _: fn(&Colouring) -> usize = Colouring::squares;
    const _: fn(&Colouring) -> usize = Colouring::corners;
    const _: fn(&Colouring) -> usize = Colouring::cases;
    const _: fn(&Colouring, usize) -> Option<usize> = Colouring::colour;
    const _: fn(&mut Colouring, usize, usize) = Colouring::paint;
    const _: fn(&mut Colouring) = Colouring::paint_by_xor;
    const _: fn(&Colouring, usize, usize) -> bool = Colouring::reaches;
    const _: fn(&Colouring, usize) -> Option<usize> = Colouring::missing_colour;
    const _: fn(&Colouring) -> usize = Colouring::score;
    const _: fn(&Colouring) -> bool = Colouring::is_perfect;
    const _: fn(&Colouring) -> usize = Colouring::corners_per_colour;
    const _: fn(usize, &mut dyn Chance) -> Search = Colouring::search;
    implements!(Search: Send + Sync + Copy + Debug + Eq);
    fields!(Search {
        scored: usize,
        best_score: usize,
        best_count: usize,
        example: Colouring
    });
}

mod hamming {
    use coin_puzzle::puzzle::hamming::{Diagnosis, diagnose, encode, is_check, is_data};
    use coin_puzzle::puzzle::{Board, Square};
    use std::fmt::Debug;

    implements!(Diagnosis: Send + Sync + Copy + Debug + Eq);
    variants!(Diagnosis: Clean, Blame(Square), BeyondRepair);
    const _: fn(Square) -> bool = is_check;
    const _: fn(Square) -> bool = is_data;
    const _: fn(&mut Board, bool) = encode;
    const _: fn(&Board, bool) -> Diagnosis = diagnose;
}

mod hats {
    use coin_puzzle::puzzle::hats::{Tally, guess, is_right, seen_by};
    use coin_puzzle::puzzle::{Board, Square};
    use std::fmt::Debug;

    const _: fn(&Board, Square) -> Square = seen_by;
    const _: fn(Square, Square) -> Option<bool> = guess;
    const _: fn(&Board, Square) -> Option<bool> = is_right;
    implements!(Tally: Send + Sync + Copy + Debug + Default + Eq);
    fields!(Tally {
        won: usize,
        lost: usize,
        right: usize,
        wrong: usize
    });
    const _: fn(&mut Tally, &Board) -> bool = Tally::play;
}

mod notation {
    use coin_puzzle::puzzle::notation::{LONGEST_TEXT, Source, number, read_into, square};
    use coin_puzzle::puzzle::{Board, Error, Size, Square};
    use std::fmt::Debug;

    const _: usize = LONGEST_TEXT;
    implements!(Source: Send + Sync + Copy + Debug + Eq);
    variants!(Source: Anywhere, Link, List);
    const _: fn(&mut Board, &str, Source) -> Result<(), Error> = read_into;
    const _: fn(&str, Size) -> Result<Square, Error> = square;
    const _: fn(&str) -> Option<usize> = number;
}

mod rivals {
    use coin_puzzle::puzzle::rivals::{Plan, Rate};
    use coin_puzzle::puzzle::{Board, Chance, Position, Size, Square};
    use std::fmt::Debug;

    implements!(Plan: Send + Sync + Copy + Debug + Eq);
    variants!(Plan: Spell, Count, Add, Xor);
    const _: [Plan; 4] = Plan::ALL;
    const _: fn(Plan, &Board) -> Square = Plan::read;
    const _: fn(Plan, &Board, Square) -> Square = Plan::read_after;
    const _: fn(Plan, &Position) -> usize = Plan::winning_flips;
    const _: fn(Plan, Size) -> Rate = Plan::rate;
    const _: fn(Plan, &mut Position, &mut dyn Chance) = Plan::beat;
    implements!(Rate: Send + Sync + Copy + Debug + Eq);
    fields!(Rate {
        wins: usize,
        out_of: usize,
        is_just_under: bool
    });
    const _: fn(Rate) -> bool = Rate::is_certain;
    const _: fn(Rate) -> usize = Rate::per_thousand;
}

mod rules {
    use coin_puzzle::puzzle::Square;
    use coin_puzzle::puzzle::rules::{Rule, Verdict, can_reach_all, fair_share, flips};
    use std::fmt::Debug;

    implements!(Rule: Send + Sync + Copy + Debug + Eq);
    variants!(Rule: ExactlyOne, AtMostOne, AtMostTwo);
    implements!(Verdict: Send + Sync + Copy + Debug + Eq);
    variants!(Verdict: PowerOfTwo, NumberFromOne, Split, Indivisible, TooFewBoards, NotShown);
    const _: fn(usize, Rule) -> Verdict = Verdict::on;
    const _: fn(Verdict) -> bool = Verdict::works;
    const _: fn(Square, usize, Rule) -> [Option<Square>; 2] = flips;
    const _: fn(usize) -> usize = fair_share;
    const _: fn(usize, usize) -> bool = can_reach_all;
}

mod text {
    use coin_puzzle::puzzle::Board;
    use coin_puzzle::puzzle::text::{Show, Text, binary, quoted, split_at_slot};
    use std::fmt::Debug;
    use std::ops::Deref;

    implements!(Text: Send + Sync + Clone + Debug + Eq + Default + Deref<Target = str> + Show);
    const _: fn(Text, usize) -> Text = Text::and;
    const _: fn(Text, &str, usize) -> Text = Text::with;
    const _: fn(Text, usize) -> Text = Text::and_digit;
    implements!(&str: Show);
    implements!(&Text: Show);
    implements!(usize: Show);
    implements!(&Board: Show);
    const _: fn(usize, usize) -> Text = binary;
    const _: fn(&str) -> Text = quoted;
    const _: for<'a> fn(&'a str, &str) -> Option<(&'a str, &'a str)> = split_at_slot;
}
