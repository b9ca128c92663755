//! What a reader can do to the two boards.

use super::model::{Action, TwoBoards, UNDO_DEPTH};
use crate::model::Model;
use crate::support::Element;

fn example() -> Element<TwoBoards> {
    Element::open(&[("board", "0x0080104000220000"), ("target", "11")])
}

#[test]
fn random_and_clear_keep_the_target_and_undo_retraces_every_step() {
    let mut puzzle = example();
    let mut seen = Vec::new();
    for action in [Action::Flip(50.into()), Action::Random, Action::Clear] {
        seen.push(puzzle.model.position);
        puzzle.apply(action);
        assert_ne!(Some(&puzzle.model.position), seen.last());
        assert_eq!(puzzle.model.position.target.number(), 11);
    }
    assert_eq!(puzzle.model.position.board.heads().count(), 0);
    while let Some(earlier) = seen.pop() {
        puzzle.apply(Action::Undo);
        assert_eq!(puzzle.model.position, earlier);
    }
    assert!(!puzzle.model.can_undo());
}

#[test]
fn undo_brings_back_the_heads_that_a_smaller_board_dropped() {
    let mut puzzle = example();
    puzzle.set(&[("squares", "4")]);
    puzzle.apply(Action::Undo);
    assert_eq!(puzzle.model.position, example().model.position);
}

#[test]
fn actions_that_change_nothing_leave_nothing_to_undo() {
    let mut puzzle = example();
    for action in [
        Action::Aim(11.into()),
        Action::Aim(64.into()),
        Action::Flip(200.into()),
        Action::Undo,
    ] {
        puzzle.apply(action);
    }
    assert_eq!(puzzle.model.position, example().model.position);
    assert!(!puzzle.model.can_undo());
}

#[test]
fn undo_forgets_only_the_oldest_changes() {
    let mut puzzle = example();
    (0..UNDO_DEPTH + 5).for_each(|_| puzzle.apply(Action::Random));
    let undone = (0..).take_while(|_| {
        puzzle
            .model
            .can_undo()
            .then(|| puzzle.apply(Action::Undo))
            .is_some()
    });
    assert_eq!(undone.count(), UNDO_DEPTH);
}

#[test]
fn random_changes_the_coins_even_when_chance_repeats_itself() {
    let mut puzzle = Element::<TwoBoards>::open(&[("squares", "2"), ("heads", "")]).model;
    for _ in 0..4 {
        let before = puzzle.position.board;
        puzzle.apply(Action::Random, &mut || 0);
        assert_ne!(puzzle.position.board, before);
    }
}
