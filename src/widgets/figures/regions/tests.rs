//! The `regions` figure and its doubling step.

use super::doubling::Doubling;
use super::model::{Action, Regions};
use crate::oracle::{heads_of, parity_of};
use crate::support::{Element, seeded};

fn left(figure: &Regions) -> Vec<usize> {
    let squares = figure.position.size().squares();
    let left = squares.filter(|&square| figure.is_left(square));
    left.map(usize::from).collect()
}

#[test]
fn each_right_wish_halves_the_coins_down_to_the_one_to_flip_and_a_wrong_one_does_not() {
    for target in 0..64 {
        let attributes = [
            ("heads", "17 21 38 44 55"),
            ("target", &*target.to_string()),
        ];
        let mut figure = Element::<Regions>::open(&attributes);
        let coin = parity_of(&[17, 21, 38, 44, 55, target]);
        for bit in (0..6).rev() {
            figure.apply(Action::Wish(bit, coin >> bit & 1 == 0));
            assert_eq!(left(&figure.model).len(), 2 << bit);
            figure.apply(Action::Wish(bit, coin >> bit & 1 == 1));
        }
        assert_eq!(left(&figure.model), [coin]);
    }
}

#[test]
fn the_old_plan_and_one_new_bit_solve_the_doubled_board() {
    let mut chance = seeded(4);
    for half in Doubling::halves() {
        for _ in 0..300 {
            let doubling = Doubling::deal(half, &mut chance);
            let (board, target) = (doubling.position.board, doubling.position.target);
            let new_bit = doubling.second_half_heads() % 2 * half.count();
            assert_eq!(
                parity_of(&heads_of(&doubling.overlay())) + new_bit,
                parity_of(&heads_of(&board))
            );
            let coin = doubling.square(doubling.place_to_flip(), doubling.flips_second_half());
            assert_eq!(parity_of(&heads_of(&board.flipped(coin))), target.number());
        }
    }
    assert!(
        Doubling::halves()
            .map(|half| half.count())
            .eq([2, 4, 8, 16, 32])
    );
}

#[test]
fn a_flip_clears_the_wishes_and_a_finished_step_deals_again() {
    let attributes = [("step", "choose"), ("heads", "17"), ("target", "11")];
    let mut figure = Element::<Regions>::open(&attributes);
    figure.apply(Action::Step(1));
    assert_eq!(heads_of(&figure.model.position.board), [17]);
    figure.apply(Action::Wish(5, false));
    figure.apply(Action::Flip(26.into()));
    assert_eq!(figure.model.wishes, [None; 8]);
    figure.apply(Action::Step(1));
    assert_ne!(heads_of(&figure.model.position.board), [17, 26]);
}

#[test]
fn every_deal_has_a_pair_that_cancels_and_is_not_yet_won() {
    let mut chance = seeded(5);
    for half in Doubling::halves() {
        for _ in 0..300 {
            let position = Doubling::deal(half, &mut chance).position;
            let heads = heads_of(&position.board);
            assert!(heads.contains(&0) && heads.contains(&half.count()));
            assert_ne!(parity_of(&heads), position.target.number());
        }
    }
}
