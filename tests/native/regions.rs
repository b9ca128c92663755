//! The `regions` figure and its doubling step.

use crate::oracle::{heads_of, parity_of};
use crate::support::{Element, seeded};
use coin_puzzle::model::figures::doubling::Doubling;
use coin_puzzle::model::figures::regions::{Action, Regions};

fn candidates(figure: &Element<Regions>) -> Vec<usize> {
    figure
        .model
        .candidates()
        .map(|square| square.number())
        .collect()
}

#[test]
fn each_wish_halves_the_candidates_down_to_one_for_every_set_of_regions() {
    for set in 0..64 {
        let mut figure = Element::<Regions>::open(&[]);
        for (made, bit) in [3, 0, 5, 1, 4, 2].into_iter().enumerate() {
            assert_eq!(candidates(&figure).len(), 64 >> made);
            figure.apply(Action::Wish(bit, set >> bit & 1 == 1));
        }
        assert_eq!(candidates(&figure), [set]);
    }
}

#[test]
fn the_worked_example_counts_and_aims() {
    let mut figure = Element::<Regions>::open(&[("heads", "17 21 38 44 55"), ("target", "11")]);
    assert_eq!(
        [5, 4, 3, 2, 1, 0].map(|bit| figure.model.position.board.heads_in_region(bit)),
        [3, 3, 1, 4, 2, 3]
    );
    figure.apply(Action::AimAtTarget);
    assert_eq!(candidates(&figure), [50]);
    figure.apply(Action::Wish(0, false));
    assert_eq!(
        candidates(&figure),
        [50, 51],
        "a wish made twice is taken back"
    );
    figure.set(&[("squares", "4")]);
    assert_eq!((candidates(&figure).len(), figure.model.shown), (4, 1));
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
    figure.apply(Action::AimAtTarget);
    figure.apply(Action::Flip(26.into()));
    assert_eq!(candidates(&figure).len(), 64);
    figure.apply(Action::Step(1));
    assert_ne!(heads_of(&figure.model.position.board), [17, 26]);
}
