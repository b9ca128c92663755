//! The plans that people try first, and the figure that sets them against the warden.

use super::model::{Action, Strategies};
use crate::model::Model;
use crate::oracle::{board_with, heads_of, parity_of};
use crate::support::{Element, seeded, size};
use coin_puzzle::puzzle::rivals::Plan;
use coin_puzzle::{Board, Position, Size, Square};
use std::collections::BTreeSet;

fn read(plan: Plan, heads: &[usize], squares: usize) -> usize {
    match plan {
        Plan::Spell => (0..squares.ilog2() as usize).fold(0, |word, coin| {
            2 * word + usize::from(heads.contains(&coin))
        }),
        Plan::Count => heads.len() % squares,
        Plan::Add => heads.iter().sum::<usize>() % squares,
        Plan::Xor => parity_of(heads),
    }
}

/// The targets that some flip reaches.
fn in_reach(plan: Plan, heads: &[usize], squares: usize) -> BTreeSet<usize> {
    let after = |coin| {
        let mut heads = heads.to_vec();
        match heads.iter().position(|&head| head == coin) {
            Some(index) => drop(heads.swap_remove(index)),
            None => heads.push(coin),
        }
        read(plan, &heads, squares)
    };
    (0..squares).map(after).collect()
}

fn rate(plan: Plan, squares: usize) -> (usize, usize) {
    let rate = plan.rate(size(squares));
    (rate.wins, rate.out_of)
}

#[test]
fn the_rates_are_the_known_fractions() {
    for (plan, squares, fraction) in [
        (Plan::Spell, 4, (3, 4)),
        (Plan::Spell, 64, (7, 64)),
        (Plan::Count, 4, (15, 32)),
        (Plan::Count, 8, (255, 1024)),
        (Plan::Add, 4, (7, 8)),
        (Plan::Add, 8, (13, 16)),
        (Plan::Add, 16, (25, 32)),
        (Plan::Add, 64, (97, 128)),
        (Plan::Xor, 64, (1, 1)),
    ] {
        assert_eq!(rate(plan, squares), fraction, "{plan:?} on {squares}");
        assert!(!plan.rate(size(squares)).is_just_under);
    }
}

#[test]
fn the_rates_match_playing_every_board_up_to_sixteen_squares() {
    for squares in [2, 4, 8, 16] {
        for plan in Plan::ALL {
            let mut won = 0;
            for coins in 0..1 << squares {
                let heads: Vec<_> = (0..squares).filter(|at| coins >> at & 1 == 1).collect();
                let reading = plan.read(&board_with(&heads, size(squares)));
                assert_eq!(reading.number(), read(plan, &heads, squares));
                won += in_reach(plan, &heads, squares).len();
            }
            let (wins, out_of) = rate(plan, squares);
            // All heads and all tails are the two cases by which counting falls short.
            let short = 2 * usize::from(plan.rate(size(squares)).is_just_under);
            assert_eq!(
                (won + short) * out_of,
                wins * (squares << squares),
                "{plan:?} on {squares}"
            );
        }
    }
}

#[test]
fn the_rates_match_a_sample_of_larger_boards() {
    let mut chance = seeded(7);
    for squares in [32, 64] {
        for plan in Plan::ALL {
            let boards = (0..1000).map(|_| Board::random(size(squares), &mut chance));
            let won: usize = boards
                .map(|board| in_reach(plan, &heads_of(&board), squares).len())
                .sum();
            let stated = plan.rate(size(squares)).per_thousand();
            assert!(
                (won / squares).abs_diff(stated) <= 6,
                "{plan:?} on {squares}"
            );
        }
    }
}

#[test]
fn counting_on_a_large_board_is_just_under_a_short_fraction() {
    for (squares, fraction, per_thousand) in [(32, (1, 16), 62), (64, (1, 32), 31)] {
        let counting = Plan::Count.rate(size(squares));
        assert!(counting.is_just_under);
        assert_eq!(
            (rate(Plan::Count, squares), counting.per_thousand()),
            (fraction, per_thousand)
        );
    }
}

#[test]
fn the_warden_beats_a_plan_just_when_it_can_lose() {
    for squares in [2, 4, 8, 16, 32, 64] {
        for plan in Plan::ALL {
            let check = |mut chance: &mut dyn FnMut() -> u32| {
                let mut position = Position::random(size(squares), &mut chance);
                plan.beat(&mut position, &mut chance);
                let reached = in_reach(plan, &heads_of(&position.board), squares);
                assert_eq!(
                    reached.contains(&position.target.number()),
                    plan.rate(size(squares)).is_certain(),
                    "{plan:?} on {position:?}"
                );
            };
            (0..20).for_each(|seed| check(&mut seeded(seed)));
            // On all tails and all heads, adding reaches every target.
            check(&mut || 0);
            check(&mut || u32::MAX);
        }
    }
}

#[test]
fn each_try_starts_from_the_wardens_board() {
    let mut figure = Element::<Strategies>::open(&[("heads", "5 13"), ("target", "15")]);
    (0..2).for_each(|_| figure.apply(Action::NextPlan));
    figure.apply(Action::Try(3.into()));
    figure.apply(Action::Try(13.into()));
    assert_eq!(heads_of(&figure.model.shown()), [5]);
    let outcomes = [3, 13, 4].map(|coin| figure.model.outcome(coin.into()).map(Square::number));
    assert_eq!(outcomes, [Some(5), Some(5), None]);
    figure.apply(Action::Try(13.into()));
    assert_eq!(heads_of(&figure.model.shown()), [5, 13]);
}

#[test]
fn only_the_last_plan_survives_being_backed() {
    let mut figure = Element::<Strategies>::open(&[]);
    for plan in Plan::ALL {
        assert!(!figure.model.is_exhausted());
        figure.apply(Action::AskWarden);
        figure.apply(Action::TryAll);
        assert_eq!(figure.model.is_won(), plan == Plan::Xor);
        figure.apply(Action::NextPlan);
    }
}

#[test]
fn a_bad_size_states_the_range_and_changes_nothing() {
    let mut figure = Element::<Strategies>::open(&[]);
    figure.apply(Action::TryAll);
    for squares in ["1", "12", "128", "many"] {
        figure.set(&[("squares", squares)]);
        assert_eq!(
            figure.error(),
            format!(
                "squares: “{squares}” is not a size for this figure; use 2, 4, 8, 16, 32 or 64"
            )
        );
        assert!(figure.model.is_exhausted());
    }
    let too_large = Position::random(Size::LARGEST, &mut seeded(1));
    let error = figure.model.set_position(&too_large).unwrap_err();
    assert!(error.message().ends_with("32 or 64"));
}
