//! The code mends one error, is fooled by two, and catches them with square 0.

use super::model::{Action, Hamming};
use crate::model::Model;
use crate::oracle::{board_with, heads_of, parity_of};
use crate::support::{Element, seeded, size};
use coin_puzzle::puzzle::hamming::{Diagnosis, diagnose, encode, is_data};
use coin_puzzle::{Board, Size, Square};

/// All 16 short messages, and then a few long ones.
fn messages(uses_square_zero: bool) -> Vec<Board> {
    let short = (0..16).map(|message| {
        let data = [3, 5, 6, 7].into_iter().enumerate();
        let heads = data
            .filter(|(digit, _)| message >> digit & 1 == 1)
            .map(|(_, square)| square);
        board_with(&heads.collect::<Vec<_>>(), size(8))
    });
    let long = (0..3).map(|seed| Board::random(Size::CHESSBOARD, &mut seeded(seed)));
    let mut all: Vec<_> = short.chain(long).collect();
    all.iter_mut()
        .for_each(|board| encode(board, uses_square_zero));
    all
}

#[test]
fn the_codes_carry_4_and_57_digits_and_the_short_one_has_hammings_weights() {
    let data = |size: Size| size.squares().filter(|&square| is_data(square)).count();
    assert_eq!((data(size(8)), data(Size::CHESSBOARD)), (4, 57));
    let mut with_weight = [0; 8];
    messages(false)[..16]
        .iter()
        .for_each(|sent| with_weight[sent.heads().count()] += 1);
    assert_eq!(with_weight, [1, 0, 0, 7, 7, 0, 0, 1]);
}

#[test]
fn every_board_sent_points_to_0_and_any_one_error_to_itself() {
    for uses_square_zero in [false, true] {
        for sent in messages(uses_square_zero) {
            let heads = heads_of(&sent);
            assert_eq!(
                (parity_of(&heads), diagnose(&sent, uses_square_zero)),
                (0, Diagnosis::Clean)
            );
            assert!(if uses_square_zero {
                heads.len().is_multiple_of(2)
            } else {
                !heads.contains(&0)
            });
            for coin in sent.size().squares().skip(usize::from(!uses_square_zero)) {
                assert_eq!(
                    diagnose(&sent.flipped(coin), uses_square_zero),
                    Diagnosis::Blame(coin)
                );
            }
        }
    }
}

#[test]
fn any_two_errors_blame_a_third_square_and_square_0_catches_them_but_not_three() {
    for (plain, guarded) in messages(false).into_iter().zip(messages(true)) {
        for one in plain.size().squares() {
            for other in plain.size().squares().take(one.number()) {
                let [plain, guarded] =
                    [plain, guarded].map(|sent| sent.flipped(one).flipped(other));
                let third = Square::from(parity_of(&[one.number(), other.number()]) as u8);
                assert_eq!(diagnose(&plain, false), Diagnosis::Blame(third));
                assert_eq!(diagnose(&guarded, true), Diagnosis::BeyondRepair);
                if other != Square::FIRST {
                    assert!(
                        [one, other, third].into_iter().any(is_data),
                        "the message is spoiled"
                    );
                    assert_eq!(
                        diagnose(&guarded.flipped(third), true),
                        Diagnosis::Blame(Square::FIRST)
                    );
                }
            }
        }
    }
}

#[test]
fn the_coin_that_the_lamps_point_to_mends_one_turn_and_makes_two_into_three() {
    let mut figure = Element::<Hamming>::open(&[]);
    for (turned, left) in [(1, 0), (2, 3)].repeat(100) {
        figure.apply(Action::Damage(turned));
        let pointed = parity_of(&heads_of(&figure.model.received())) as u8;
        figure.apply(Action::Press((pointed ^ 1).into()));
        assert!(!figure.model.is_won());
        figure.apply(Action::Press(pointed.into()));
        let (sent, mended) = (figure.model.sent, figure.model.received());
        let wrong = size(8)
            .squares()
            .filter(|&coin| sent.is_heads(coin) != mended.is_heads(coin));
        assert_eq!((wrong.count(), figure.model.is_won()), (left, left == 0));
    }
}

#[test]
fn attributes_give_the_data_and_the_checks_follow() {
    let mut figure = Element::<Hamming>::open(&[("squares", "63"), ("heads", "1 3 48")]);
    assert_eq!(heads_of(&figure.model.sent), [1, 2, 3, 16, 32, 48]);
    figure.set(&[("squares", "7")]);
    figure.set(&[("squares", "16")]);
    assert_eq!(figure.error(), "squares: “16” is not 7, 8, 63 or 64");
    assert_eq!(heads_of(&figure.model.sent), [1, 2, 3]);
}
