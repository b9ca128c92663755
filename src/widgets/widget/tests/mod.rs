//! How attributes are judged, alone and together.

mod elements;

use crate::figures::{
    any_size::model::AnySize, four_squares::model::FourSquares, hats::model::Hats,
};
use crate::game::model::Game;
use crate::model::options::{Labels, Options};
use crate::oracle::heads_of;
use crate::support::Element;
use crate::two_boards::model::{Action, TwoBoards};

type Puzzle = Element<TwoBoards>;

fn state(puzzle: &Puzzle) -> (usize, Vec<usize>, usize) {
    let position = &puzzle.model.position;
    (
        position.size().count(),
        heads_of(&position.board),
        position.target.number(),
    )
}

fn example() -> Puzzle {
    Puzzle::open(&[("heads", "3 21 38"), ("target", "41")])
}

#[test]
fn attributes_set_together_work_in_any_order() {
    let attributes = [("squares", "256"), ("heads", "200"), ("target", "255")];
    for order in [
        [0, 1, 2],
        [0, 2, 1],
        [1, 0, 2],
        [1, 2, 0],
        [2, 0, 1],
        [2, 1, 0],
    ] {
        let mut puzzle = example();
        puzzle.set(&order.map(|index| attributes[index]));
        assert_eq!(
            (state(&puzzle), puzzle.error()),
            ((256, vec![200], 255), "")
        );
    }
}

#[test]
fn a_change_applies_that_attribute_alone() {
    let mut puzzle = example();
    puzzle.apply(Action::Flip(5.into()));
    puzzle.set(&[("target", "7"), ("class", "big")]);
    assert_eq!(state(&puzzle), (64, vec![3, 5, 21, 38], 7));
}

#[test]
fn what_fewer_squares_drop_comes_back_unless_it_was_replaced() {
    let mut puzzle = example();
    puzzle.set(&[("squares", "16")]);
    assert_eq!((state(&puzzle), puzzle.error()), ((16, vec![3], 0), ""));
    puzzle.apply(Action::Flip(5.into()));
    puzzle.set(&[("squares", "32")]);
    assert_eq!(state(&puzzle), (32, vec![3, 5, 21], 0));
    puzzle.change(&[("squares", None)]);
    assert_eq!(state(&puzzle), (64, vec![3, 5, 21, 38], 41));

    puzzle.set(&[("squares", "16")]);
    puzzle.set(&[("heads", "2"), ("target", "0")]);
    puzzle.set(&[("squares", "64")]);
    assert_eq!(state(&puzzle), (64, vec![2], 0));
}

#[test]
fn figures_with_sizes_of_their_own_get_it_back_too() {
    fn shrink_and_grow<M: crate::model::Model>() -> M {
        let mut figure = Element::open(&[("squares", "15"), ("heads", "2 12"), ("target", "9")]);
        for squares in ["3", "7", "15"] {
            figure.set(&[("squares", squares)]);
        }
        figure.model
    }
    assert_eq!(heads_of(&shrink_and_grow::<Hats>().hats), [2, 12]);
    let AnySize { board, target, .. } = shrink_and_grow();
    assert_eq!((heads_of(&board), target.number()), (vec![2, 12], 9));
}

#[test]
fn a_bad_attribute_holds_up_those_set_with_it_until_it_is_mended() {
    let mut puzzle = example();
    puzzle.set(&[("squares", "16"), ("target", "40")]);
    assert_eq!(
        puzzle.error(),
        "target: square 40 is off the board (0 to 15)"
    );
    assert_eq!(state(&puzzle), state(&example()));

    puzzle.set(&[("heads", "9")]);
    assert_eq!(state(&puzzle), (64, vec![9], 41));
    assert!(puzzle.error().starts_with("target"));

    // Good on the board that was kept, but still not on the one that was asked for.
    puzzle.set(&[("target", "30")]);
    assert_eq!(state(&puzzle), (64, vec![9], 30));
    puzzle.set(&[("heads", "9")]);
    assert!(puzzle.error().starts_with("target: square 30"));

    puzzle.set(&[("target", "4")]);
    assert_eq!((state(&puzzle), puzzle.error()), ((16, vec![9], 4), ""));
}

#[test]
fn board_and_heads_together_are_refused_until_one_goes() {
    let mut puzzle = example();
    puzzle.set(&[("board", "0x2")]);
    assert!(puzzle.error().starts_with("board and heads"));
    assert_eq!(state(&puzzle), state(&example()));
    puzzle.change(&[("heads", None)]);
    assert_eq!((state(&puzzle), puzzle.error()), ((64, vec![1], 41), ""));
}

#[test]
fn a_bad_opening_position_lends_only_its_size_until_it_is_mended() {
    let mut puzzle = Puzzle::open(&[("target", "99"), ("heads", "1 2"), ("squares", "16")]);
    assert_eq!(state(&puzzle).0, 16);
    assert_ne!(state(&puzzle).1, [1, 2]);
    assert!(puzzle.error().starts_with("target: square 99"));
    assert!(!puzzle.model.can_undo());
    puzzle.set(&[("target", "9")]);
    assert_eq!((state(&puzzle), puzzle.error()), ((16, vec![1, 2], 9), ""));
}

#[test]
fn a_step_or_a_saved_game_holds_beside_a_bad_attribute_on_opening() {
    let figure = Element::<FourSquares>::open(&[("target", "9"), ("step", "mend")]);
    assert!(figure.model.is_mending());
    assert!(figure.error().starts_with("target: square 9"));

    let code = "v1-second-64-0084104000220000-f61291fe";
    let game = Element::<Game>::open(&[
        ("game", code),
        ("player", "warden"),
        ("target", "3"),
        ("squares", "63"),
    ]);
    assert_eq!(&*game.model.saved(), code);
    assert!(game.error().starts_with("squares: "));
}

#[test]
fn an_absent_board_is_dealt_over_the_whole_size() {
    let (_, heads, _) = state(&Puzzle::open(&[("squares", "256")]));
    assert!(heads.iter().any(|&square| square > 200));
}

#[test]
fn curled_quotes_are_read_unless_they_cut_the_value() {
    let mut puzzle = Puzzle::open(&[("target", "”11″"), ("heads", "“17,21”")]);
    assert_eq!(
        (state(&puzzle), puzzle.error()),
        ((64, vec![17, 21], 11), "")
    );
    puzzle.set(&[("heads", "”38")]);
    assert!(puzzle.error().starts_with("heads: curly quotes"));
    assert_eq!(state(&puzzle).1, [17, 21]);
}

#[test]
fn a_bad_option_lists_the_choices_and_keeps_the_last_good_one() {
    let mut options = Options::default();
    assert_eq!(options.apply("labels", Some("Binary")), Some(Ok(())));
    let error = options.apply("labels", Some("roman")).unwrap().unwrap_err();
    assert_eq!(
        error.message(),
        "“roman” is not one of none, decimal, binary, chess"
    );
    assert_eq!(options.labels, Some(Labels::Binary));
    options.apply("labels", None);
    assert_eq!(options, Options::default());
}
