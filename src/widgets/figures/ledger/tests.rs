//! The `ledger` figure.

use super::model::{Action, Ledger, Stage};
use crate::oracle::{heads_of, parity_of};
use crate::support::Element;
use coin_puzzle::Size;

#[test]
fn the_steps_run_to_the_target_and_back_at_every_size() {
    for size in Size::all() {
        let mut figure = Element::<Ledger>::open(&[("squares", &size.count().to_string())]);
        let start = figure.model.position;
        let mut stages = vec![Stage::List];
        stages.extend((1..=size.bits()).map(Stage::Columns));
        stages.extend([
            Stage::Target,
            Stage::Xor,
            Stage::SecondList,
            Stage::SecondColumns,
        ]);
        for &stage in &stages {
            assert_eq!(figure.model.stage(), stage);
            assert_eq!(
                figure.model.board() == start.board,
                stage < Stage::SecondList
            );
            figure.apply(Action::Forward);
        }
        assert_eq!(
            parity_of(&heads_of(&figure.model.board())),
            start.target.number()
        );
        for &stage in stages.iter().rev() {
            assert_eq!(figure.model.stage(), stage);
            figure.apply(Action::Back);
        }
        assert_eq!((figure.model.step, figure.model.position), (0, start));
    }
}

#[test]
fn every_new_board_starts_from_the_list_or_else_from_the_finished_sum() {
    let changes: [fn(&mut Element<Ledger>); 6] = [
        |figure| figure.apply(Action::Random),
        |figure| figure.apply(Action::FiveHeads),
        |figure| figure.apply(Action::Clear),
        |figure| figure.set(&[("squares", "2")]),
        |figure| figure.set(&[("heads", "1 2")]),
        |figure| figure.set(&[("target", "12")]),
    ];
    for change in changes {
        for (step, stage) in [(None, Stage::List), (Some("sum"), Stage::Xor)] {
            for steps in 1..=10 {
                let mut figure = Element::<Ledger>::open(&[("target", "11")]);
                figure.change(&[("step", step)]);
                assert_eq!(figure.model.stage(), stage);
                (0..steps).for_each(|_| figure.apply(Action::Forward));
                change(&mut figure);
                assert_eq!(figure.model.stage(), stage);
            }
        }
    }
}

#[test]
fn only_the_first_prisoner_can_turn_a_coin() {
    for steps in 0..=10 {
        let mut figure = Element::<Ledger>::open(&[]);
        (0..steps).for_each(|_| figure.apply(Action::Forward));
        let before = figure.model.position;
        let coin = before.coin_to_flip();
        figure.apply(Action::Flip(coin));
        let expected = match steps {
            0..=8 => before.board.flipped(coin),
            _ => before.board,
        };
        assert_eq!(figure.model.position.board, expected);
        assert_eq!(figure.model.step, steps);
    }
}

#[test]
fn five_heads_means_five_wherever_they_fit() {
    for size in Size::all() {
        let mut figure = Element::<Ledger>::open(&[("squares", &size.count().to_string())]);
        for _ in 0..50 {
            figure.apply(Action::FiveHeads);
            assert_eq!(figure.model.board().heads().count(), size.count().min(5));
        }
    }
}
