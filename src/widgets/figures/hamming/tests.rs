//! The code mends one error, is fooled by two, and catches them with square 0.

use super::model::{Action, Hamming};
use crate::oracle::{heads_of, parity_of};
use crate::support::Element;
use coin_puzzle::puzzle::hamming::{Diagnosis, is_data};
use coin_puzzle::{Size, Square};

fn damage(figure: &mut Element<Hamming>, squares: &[u8]) {
    figure.apply(Action::Undamage);
    for &square in squares {
        figure.apply(Action::Damage(Square::from(square)));
    }
}

/// All 16 short messages and a few long ones, each with its number of squares.
fn messages(uses_square_zero: bool) -> Vec<(Element<Hamming>, u8)> {
    let short = (0..16).map(|message| {
        let mut figure = Element::<Hamming>::open(&[("heads", "")]);
        for (digit, square) in [3, 5, 6, 7].into_iter().enumerate() {
            if message >> digit & 1 == 1 {
                figure.apply(Action::Write(Square::from(square)));
            }
        }
        (figure, 8)
    });
    let long = (0..3).map(|deals| {
        let mut figure = Element::<Hamming>::open(&[("squares", "64")]);
        (0..deals).for_each(|_| figure.apply(Action::Random));
        (figure, 64)
    });
    let mut all: Vec<_> = short.chain(long).collect();
    for (figure, _) in all.iter_mut().filter(|_| uses_square_zero) {
        figure.apply(Action::ToggleSquareZero);
    }
    all
}

#[test]
fn the_codes_carry_4_and_57_digits() {
    let data = |size: Size| size.squares().filter(|&square| is_data(square)).count();
    assert_eq!(
        (data(Size::new(8).unwrap()), data(Size::CHESSBOARD)),
        (4, 57)
    );
}

#[test]
fn every_board_sent_points_to_0_and_square_0_evens_the_heads() {
    for uses_square_zero in [false, true] {
        for (figure, _) in messages(uses_square_zero) {
            let heads = heads_of(&figure.model.sent);
            assert_eq!(parity_of(&heads), 0);
            assert_eq!(figure.model.diagnosis(), Diagnosis::Clean);
            match uses_square_zero {
                true => assert_eq!(heads.len() % 2, 0),
                false => assert!(!heads.contains(&0)),
            }
        }
    }
}

#[test]
fn short_messages_have_the_weights_of_the_7_4_code() {
    let mut with_weight = [0; 8];
    for (figure, _) in &messages(false)[..16] {
        with_weight[figure.model.sent.heads().count()] += 1;
    }
    assert_eq!(with_weight, [1, 0, 0, 7, 7, 0, 0, 1]);
}

#[test]
fn any_one_error_is_mended() {
    for uses_square_zero in [false, true] {
        for (mut figure, squares) in messages(uses_square_zero) {
            for coin in u8::from(!uses_square_zero)..squares {
                damage(&mut figure, &[coin]);
                assert_eq!(figure.model.diagnosis(), Diagnosis::Blame(coin.into()));
                assert_eq!(figure.model.mended(), Some(figure.model.sent));
            }
        }
    }
}

#[test]
fn any_two_errors_blame_a_third_square_and_spoil_the_message() {
    for (mut figure, squares) in messages(false) {
        for one in 1..squares {
            for other in 1..one {
                damage(&mut figure, &[one, other]);
                let third = parity_of(&[one.into(), other.into()]) as u8;
                assert!(![0, one, other].contains(&third));
                assert_eq!(figure.model.diagnosis(), Diagnosis::Blame(third.into()));
                let (sent, mended) = (figure.model.sent, figure.model.mended().unwrap());
                let mut data = sent.size().squares().filter(|&square| is_data(square));
                assert!(data.any(|square| sent.is_heads(square) != mended.is_heads(square)));
            }
        }
    }
}

#[test]
fn square_0_catches_any_two_errors_but_not_three() {
    for (mut figure, squares) in messages(true) {
        for one in 0..squares {
            for other in 0..one {
                damage(&mut figure, &[one, other]);
                assert_eq!(figure.model.mended(), None);
                if one + 1 < squares {
                    damage(&mut figure, &[one, other, one + 1]);
                    assert_ne!(figure.model.mended().unwrap(), figure.model.sent);
                }
            }
        }
    }
}

#[test]
fn attributes_give_the_data_and_the_checks_follow() {
    let mut figure = Element::<Hamming>::open(&[("squares", "63"), ("heads", "1 3 48")]);
    assert_eq!(heads_of(&figure.model.sent), [1, 2, 3, 16, 32, 48]);
    figure.set(&[("squares", "7")]);
    assert_eq!(heads_of(&figure.model.sent), [1, 2, 3]);
    let before = figure.model;
    figure.set(&[("squares", "16")]);
    assert_eq!(figure.error(), "squares: “16” is not 7, 8, 63 or 64");
    assert_eq!(figure.model, before);
}

#[test]
fn checks_the_gap_and_stale_actions_change_nothing() {
    let mut figure = Element::<Hamming>::open(&[]);
    let before = figure.model;
    assert_eq!(heads_of(&before.sent), [2, 3, 6, 7]);
    for action in [
        Action::Write(Square::from(4)),
        Action::Write(Square::from(9)),
        Action::Damage(Square::FIRST),
        Action::Damage(Square::from(255)),
        Action::Resize(15),
        Action::Resize(7),
    ] {
        figure.apply(action);
        assert_eq!(figure.model, before, "{action:?}");
    }
}

#[test]
fn a_change_of_code_keeps_the_message() {
    let data = |figure: &Element<Hamming>| {
        let heads = figure.model.sent.heads().filter(|&square| is_data(square));
        heads.map(Square::number).collect::<Vec<_>>()
    };
    let mut figure = Element::<Hamming>::open(&[("squares", "63"), ("heads", "3 6 48")]);
    figure.apply(Action::Resize(7));
    assert_eq!(data(&figure), [3, 6]);
    figure.apply(Action::Write(Square::from(5)));
    figure.apply(Action::Resize(63));
    assert_eq!(data(&figure), [3, 5, 6, 48]);
    assert_eq!(parity_of(&heads_of(&figure.model.sent)), 0);
}
