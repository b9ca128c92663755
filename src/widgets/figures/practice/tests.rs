//! The `practice` figure.

use super::model::{Action, Practice, Record};
use crate::model::Model;
use crate::oracle::{heads_of, parity_of};
use crate::support::{Element, size};

/// Plays a round that takes this long, and misses by `off`.
fn play(figure: &mut Element<Practice>, is_first: bool, seconds: u32, off: usize) -> Record {
    assert!(!figure.model.tick(1000));
    figure.apply(Action::Start(is_first));
    assert!(figure.model.tick(1000 + 10 * seconds));
    let position = figure.model.position;
    let mut squares = heads_of(&position.board);
    squares.extend(is_first.then_some(position.target.number()));
    figure.apply(Action::Choose(((parity_of(&squares) ^ off) as u8).into()));
    figure.model.record()
}

#[test]
fn each_prisoner_and_size_has_its_own_best_time_and_streak() {
    let figure = &mut Element::<Practice>::open(&[]);
    let record = |best, streak| Record {
        best: Some(best),
        streak,
    };
    assert_eq!(play(figure, false, 30, 0), record(30, 1));
    assert_eq!(play(figure, false, 40, 0), record(30, 2));
    assert_eq!(play(figure, true, 50, 0), record(50, 1));
    assert_eq!(play(figure, false, 5, 1), record(30, 0));
    figure.apply(Action::Resize(size(64)));
    assert_eq!(play(figure, true, 90, 0), record(90, 1));
}
