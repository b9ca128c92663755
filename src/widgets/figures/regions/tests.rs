//! The `regions` figure and its doubling step.

use super::model::{Action, Regions};
use crate::model::Model;
use crate::oracle::{heads_of, parity_of};
use crate::support::Element;

#[test]
fn each_right_answer_halves_the_coins_down_to_the_one_to_flip_and_a_wrong_one_does_not() {
    for target in 0..64 {
        let attributes = [
            ("step", "choose"),
            ("heads", "17 21 38 44 55"),
            ("target", &*target.to_string()),
        ];
        let mut figure = Element::<Regions>::open(&attributes);
        let (coin, size) = (
            parity_of(&[17, 21, 38, 44, 55, target]),
            figure.model.position.size(),
        );
        let left = |figure: &Regions| -> Vec<usize> {
            let is_left = |&square: &_| {
                figure
                    .hunt
                    .keeps(square, figure.position.coin_to_flip(), size)
            };
            size.squares().filter(is_left).map(usize::from).collect()
        };
        for bit in (0..6).rev() {
            (0..2).for_each(|_| figure.apply(Action::Answer(coin >> bit & 1 == 0)));
            assert_eq!(
                (left(&figure.model).len(), figure.model.hunt.has_missed),
                (2 << bit, true)
            );
            figure.apply(Action::Answer(coin >> bit & 1 == 1));
        }
        assert_eq!(left(&figure.model), [coin]);
        // A wrong coin is only tried, so scripts and a linked board never see it.
        figure.apply(Action::Flip((coin as u8 ^ 1).into()));
        assert_eq!(heads_of(&figure.model.position.board), [17, 21, 38, 44, 55]);
        figure.apply(Action::Flip((coin as u8).into()));
        assert!(figure.model.is_won());
    }
}

#[test]
fn the_old_lamps_leave_two_coins_of_a_doubled_board_and_the_new_lamp_one() {
    let mut figure = Element::<Regions>::open(&[("step", "double")]);
    for squares in [8, 16, 32, 64].repeat(30) {
        let position = figure.model.doubling.position;
        let coin = parity_of(&heads_of(&position.board)) ^ position.target.number();
        let matching = |figure: &mut Element<Regions>| -> Vec<usize> {
            let matches = |&square: &usize| {
                figure.apply(Action::Flip((square as u8).into()));
                figure.model.doubling.wrong() == Some(0)
            };
            (0..squares).filter(matches).collect()
        };
        let place = coin % (squares / 2);
        assert_ne!(place, 0);
        assert_eq!(matching(&mut figure), [place, place + squares / 2]);
        figure.apply(Action::NextLamp);
        assert_eq!(matching(&mut figure), [coin]);
        figure.apply(Action::Deal);
    }
}
