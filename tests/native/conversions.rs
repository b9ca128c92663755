//! The standard traits of the crate's types.

use coin_puzzle::puzzle::hamming::diagnose;
use coin_puzzle::puzzle::hats::Tally;
use coin_puzzle::puzzle::notation::Source;
use coin_puzzle::puzzle::rules::{Rule, Verdict};
use coin_puzzle::{Board, Position, Size, Square};
use std::collections::HashSet;

#[test]
fn values_print_as_numbers_and_text_do() {
    let (square, size) = (Square::from(11), Size::CHESSBOARD);
    assert_eq!(
        format!("{square:>3}|{square:06b}|{size:<3}|"),
        " 11|001011|64 |"
    );
    assert_eq!(format!("{:>5}", Board::all_tails(Size::FOUR)), "  0x0");
    assert_eq!(format!("{:>7}", size.label(square)), " 001011");
    assert_eq!(square.chess_name().as_deref(), Some("d7"));
}

#[test]
fn sizes_and_squares_come_back_from_text_and_numbers() {
    for size in Size::all() {
        assert_eq!(size.to_string().parse(), Ok(size));
        assert_eq!(Size::try_from(usize::from(size)), Ok(size));
    }
    for square in Size::default().squares() {
        assert_eq!(square.to_string().parse(), Ok(square));
        assert_eq!(format!("{square:06b}").parse(), Ok(square));
        assert_eq!(square.chess_name().unwrap().parse(), Ok(square));
        assert_eq!(Square::from(u8::from(square)), square);
    }
    assert!("64".parse::<Square>().is_err());
    assert!("48".parse::<Size>().is_err());
}

#[test]
fn a_chessboard_is_its_64_bits() {
    let mut random = fastrand::Rng::with_seed(64);
    let tossed = (0..200).map(|_| random.u64(..));
    for bits in [0, u64::MAX].into_iter().chain(tossed) {
        let board = Board::from(bits);
        assert_eq!(board.to_string(), format!("{bits:#018x}"));
        assert_eq!(board.to_string().parse(), Ok(board));
        assert_eq!(u64::try_from(board), Ok(bits));
    }
}

#[test]
fn a_board_of_another_size_is_never_taken_for_a_chessboard() {
    for size in Size::all().filter(|&size| size != Size::CHESSBOARD) {
        let board = Board::all_tails(size).flipped(Square::FIRST);
        assert!(board.to_string().parse::<Board>().is_err(), "{size}");
        assert_eq!(u64::try_from(board).ok(), (size.count() < 64).then_some(1));
    }
}

#[test]
fn equal_positions_are_one_key() {
    let mut shrunk = Board::from(0xff05);
    shrunk.resize(Size::FOUR);
    let boards = [shrunk, Board::read("0 2", Size::FOUR).unwrap(), 5.into()];
    let target = Square::FIRST;
    let positions = HashSet::from(boards.map(|board| Position { board, target }));
    assert_eq!(positions.len(), 2);
}

#[test]
fn choices_and_outcomes_are_keys_too() {
    let rule = Rule::ExactlyOne;
    let verdicts = [2, 3, 4, 6].map(|squares| (rule, Verdict::on(squares, rule)));
    assert_eq!(HashSet::from(verdicts).len(), 2);
    let diagnoses = [0b1110, 0, 0b10].map(|coins| diagnose(&Board::from(coins), false));
    assert_eq!(HashSet::from(diagnoses).len(), 2);
    assert_eq!(HashSet::from([Tally::default(); 2]).len(), 1);
    assert_eq!(HashSet::from([Source::Link, Source::List]).len(), 2);
}

#[test]
fn xor_works_in_place() {
    let mut square = Square::from(57);
    square ^= Square::from(11);
    assert_eq!(usize::from(square), 50);
}
