//! The `two-squares` figure.

use super::model::{Action, CASES, Finding, Plan, TwoSquares, position_of};
use crate::support::Element;

fn try_everything(plan: Plan) -> Element<TwoSquares> {
    let mut figure = Element::<TwoSquares>::open(&[]);
    figure.apply(Action::Adopt(plan));
    for case in 0..CASES {
        figure.apply(Action::Case(case));
        assert_eq!(figure.model.finding(case), Finding::Open);
        figure.apply(Action::Try(0.into()));
        figure.apply(Action::Try(1.into()));
    }
    figure
}

fn wins(figure: &TwoSquares) -> usize {
    let is_won = |&case: &usize| matches!(figure.finding(case), Finding::Won(_));
    (0..CASES).filter(is_won).count()
}

#[test]
fn counting_heads_wins_half_of_the_cases() {
    let figure = try_everything(Plan::CountHeads);
    assert_eq!(wins(&figure.model), 4);
    assert_eq!(
        (0..CASES)
            .filter(|&case| figure.model.finding(case) == Finding::Lost)
            .count(),
        4
    );
}

#[test]
fn reading_coin_one_wins_them_all_with_coin_zero_as_the_spare() {
    let figure = try_everything(Plan::ReadCoinOne);
    for case in 0..CASES {
        let position = position_of(case);
        let is_right = position.board.is_heads(1.into()) == (position.target.number() == 1);
        assert_eq!(
            figure.model.finding(case),
            Finding::Won(u8::from(!is_right).into())
        );
    }
}

#[test]
fn a_new_plan_starts_with_no_findings() {
    let mut figure = try_everything(Plan::ReadCoinOne);
    figure.apply(Action::Adopt(Plan::CountHeads));
    assert_eq!((wins(&figure.model), figure.model.flipped), (0, None));
}

#[test]
fn attributes_choose_the_case_and_the_step() {
    let mut figure =
        Element::<TwoSquares>::open(&[("board", "TH"), ("target", "1"), ("step", "binary")]);
    assert_eq!(position_of(figure.model.case).board.to_hex(), "0x2");
    assert_eq!(position_of(figure.model.case).target.number(), 1);
    assert!(figure.model.steps.is_fixed && figure.model.steps.current == 1);
    figure.set(&[("squares", "4")]);
    assert_eq!(figure.error(), "squares: this figure has only 2 squares");
    figure.set(&[("squares", "2"), ("step", "three")]);
    assert_eq!(figure.error(), "step: “three” is not one of coins, binary");
}
