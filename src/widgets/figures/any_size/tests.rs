//! Other sizes and rules: each strategy wins, and each claim of impossibility holds.

use super::model::{Action, AnySize, RULE_NAMES, RULES};
use crate::model::Model;
use crate::oracle::{heads_of, parity_of};
use crate::support::Element;
use coin_puzzle::Square;
use coin_puzzle::puzzle::rules::{Rule, Verdict, can_reach_all, fair_share, flips};

fn sizes_where(rule: Rule, holds: impl Fn(Verdict) -> bool) -> Vec<usize> {
    (2..=64)
        .filter(|&squares| holds(Verdict::on(squares, rule)))
        .collect()
}

fn numbers(coins: [Option<Square>; 2]) -> Vec<usize> {
    coins.into_iter().flatten().map(Square::number).collect()
}

fn is_near(one: usize, other: usize) -> bool {
    (one ^ other).count_ones() <= 1
}

#[test]
fn each_rule_has_its_own_sizes() {
    assert_eq!(
        sizes_where(Rule::ExactlyOne, Verdict::works),
        [2, 4, 8, 16, 32, 64]
    );
    assert_eq!(
        sizes_where(Rule::AtMostOne, Verdict::works),
        [2, 3, 4, 7, 8, 15, 16, 31, 32, 63, 64]
    );
    assert_eq!(sizes_where(Rule::AtMostTwo, Verdict::works).len(), 63);
    let is_impossible = |verdict: Verdict| !verdict.works() && verdict != Verdict::NotShown;
    assert_eq!(sizes_where(Rule::AtMostOne, is_impossible), [5, 6]);
}

#[test]
fn the_counting_proof_is_cited_just_where_the_boards_do_not_divide() {
    for squares in 2..=64 {
        let divides = (1_u128 << squares).is_multiple_of(squares as u128);
        let verdict = Verdict::on(squares, Rule::ExactlyOne);
        assert_eq!(verdict == Verdict::Indivisible, !divides, "{squares}");
    }
}

#[test]
fn two_flips_make_any_difference_on_2_to_256_squares() {
    for squares in 2..=256_usize {
        for difference in 0..squares.next_power_of_two() {
            let coins = numbers(flips(
                Square::from(difference as u8),
                squares - 1,
                Rule::AtMostTwo,
            ));
            assert!(coins.iter().all(|&coin| coin < squares));
            assert_eq!(parity_of(&coins), difference, "on {squares} squares");
        }
    }
}

#[test]
fn three_squares_have_180_colourings_with_declining_and_none_without() {
    let perfect = |may_decline: bool| {
        let is_perfect = |colouring: &usize| {
            (0..8).all(|board| {
                (0..3).all(|target| {
                    (0..8)
                        .filter(|&next| is_near(board, next) && (may_decline || next != board))
                        .any(|next| colouring / 3_usize.pow(next as u32) % 3 == target)
                })
            })
        };
        (0..6561).filter(is_perfect).count()
    };
    assert_eq!((perfect(true), perfect(false)), (180, 0));
}

/// Tries every set of `count` more boards from `from` up, with no pruning and no symmetry.
fn some_set_reaches_all(reaches: &[u64], from: usize, count: usize, reached: u64) -> bool {
    if count == 0 {
        return reached.count_ones() as usize == reaches.len();
    }
    (from..reaches.len())
        .any(|board| some_set_reaches_all(reaches, board + 1, count - 1, reached | reaches[board]))
}

#[test]
fn the_search_agrees_with_trying_every_set() {
    for (squares, fewest) in [(1, 1), (2, 2), (3, 2), (4, 4), (5, 7)] {
        let boards = 0..1_usize << squares;
        let reach = |board| {
            let near = boards.clone().filter(|&other| is_near(board, other));
            near.map(|other| 1_u64 << other).sum()
        };
        let reaches: Vec<u64> = boards.clone().map(reach).collect();
        for count in 0..=fewest {
            assert_eq!(some_set_reaches_all(&reaches, 0, count, 0), count == fewest);
            assert_eq!(can_reach_all(squares, count), count == fewest);
        }
    }
    assert_eq!(fair_share(5), 6);
}

#[test]
fn a_target_on_six_squares_needs_twelve_boards_and_may_get_ten() {
    // Twelve is the known size of the smallest binary code of length 6 and covering radius 1.
    assert!(can_reach_all(6, 12));
    assert!(!can_reach_all(6, 11));
    assert_eq!(fair_share(6), 10);
}

#[test]
fn playing_the_plan_wins_within_the_rule_on_every_size_and_target() {
    for (index, allowed) in [1..=1, 0..=1, 0..=2].into_iter().enumerate() {
        for squares in (2..=64).filter(|&squares| Verdict::on(squares, RULES[index]).works()) {
            let mut figure = Element::<AnySize>::open(&[
                ("squares", &squares.to_string()),
                ("rule", RULE_NAMES[index]),
            ]);
            let on_board = figure.model.first()..=figure.model.last();
            assert_eq!(on_board.clone().count(), squares);
            for target in on_board.clone() {
                figure.set(&[("target", &target.to_string())]);
                let plan = numbers(figure.model.plan().unwrap());
                assert!(allowed.contains(&plan.len()));
                plan.iter()
                    .for_each(|&coin| figure.apply(Action::Flip((coin as u8).into())));
                let heads = heads_of(&figure.model.shown());
                assert!(heads.iter().all(|head| on_board.contains(head)) && figure.model.is_won());
                assert_eq!(parity_of(&heads), target, "{squares} squares, rule {index}");
            }
        }
    }
}

#[test]
fn no_run_of_flips_wins_until_the_warden_allows_two() {
    let mut figure = Element::<AnySize>::open(&[("rule", "exactly-one")]);
    for is_allowed in [false, false, true] {
        [16, 11]
            .into_iter()
            .for_each(|coin| figure.apply(Action::Flip(coin.into())));
        assert_eq!(figure.model.is_won(), is_allowed);
        figure.apply(Action::Bargain);
    }
    for _ in 0..40 {
        figure.apply(Action::Deal);
        assert!(!figure.model.is_won());
    }
}

#[test]
fn it_opens_on_the_essays_example() {
    let figure = Element::<AnySize>::open(&[]).model;
    assert_eq!((figure.squares, figure.rule), (25, Rule::AtMostTwo));
    assert_eq!(numbers(figure.plan().unwrap()), [16, 11]);
}

#[test]
fn attributes_use_the_numbers_on_screen_and_each_applies_alone() {
    let mut figure = Element::<AnySize>::open(&[
        ("heads", "1 7"),
        ("target", "7"),
        ("squares", "7"),
        ("rule", "at-most-one"),
    ]);
    assert_eq!(figure.error(), "");
    assert_eq!(numbers(figure.model.plan().unwrap()), [1]);
    figure.set(&[("rule", "at-most-two")]);
    assert_eq!((figure.model.squares, figure.model.target.number()), (7, 0));
    assert_eq!(heads_of(&figure.model.board), [1]);
}

#[test]
fn a_bad_attribute_states_the_range_and_changes_nothing() {
    for (name, value, message) in [
        (
            "squares",
            "65",
            "squares: “65” is not a number from 2 to 64",
        ),
        ("squares", "1", "squares: “1” is not a number from 2 to 64"),
        (
            "squares",
            "5x5",
            "squares: “5x5” is not a number from 2 to 64",
        ),
        ("target", "25", "target: “25” is not a square from 0 to 24"),
        (
            "heads",
            "3 25",
            "heads: “3 25” is not a list of different numbers from 0 to 24",
        ),
        ("board", "0x1", "board: this figure takes a list, in heads"),
        (
            "rule",
            "two",
            "rule: “two” is not one of exactly-one, at-most-one, at-most-two",
        ),
    ] {
        let mut figure = Element::<AnySize>::open(&[]);
        let before = figure.model.clone();
        figure.set(&[(name, value)]);
        assert_eq!((figure.error(), &figure.model), (message, &before));
    }
}

#[test]
fn a_good_attribute_holds_beside_a_bad_one_on_opening() {
    let figure = Element::<AnySize>::open(&[("squares", "9"), ("rule", "x")]);
    assert_eq!(figure.model.squares, 9);
    assert!(figure.error().starts_with("rule: "));
    let figure = Element::<AnySize>::open(&[("squares", "99"), ("rule", "exactly-one")]);
    assert_eq!(figure.model.rule, Rule::ExactlyOne);
    assert!(figure.error().starts_with("squares: "));
}
