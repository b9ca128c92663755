//! The `four-squares` figure.

use super::model::{Action, FourSquares};
use crate::support::Element;
use coin_puzzle::Size;

fn can_win(model: &FourSquares) -> bool {
    Size::FOUR
        .squares()
        .any(|coin| model.message(Some(coin)) == model.position.target)
}

fn labelled(labels: [usize; 4]) -> Element<FourSquares> {
    let mut figure = Element::<FourSquares>::open(&[("step", "mend")]);
    for (square, label) in Size::FOUR.squares().zip(labels) {
        for bit in 0..2 {
            if figure.model.label(square).is_in_region(bit) != (label >> bit & 1 == 1) {
                figure.apply(Action::Toggle(square, bit));
            }
        }
    }
    figure
}

#[test]
fn spelling_is_stuck_on_all_tails_with_target_three() {
    let figure = Element::<FourSquares>::open(&[]);
    let messages: Vec<_> = Size::FOUR
        .squares()
        .map(|coin| figure.model.message(Some(coin)).number())
        .collect();
    assert_eq!(
        (messages, figure.model.position.target.number()),
        (vec![2, 1, 0, 0], 3)
    );
    assert_eq!(figure.model.reaches(3.into()), None);
}

#[test]
fn just_the_24_arrangements_of_the_four_labels_always_win() {
    let mut perfect = 0;
    for code in 0..256 {
        let labels = [0, 2, 4, 6].map(|shift| code >> shift & 3);
        let mut figure = labelled(labels);
        let wins = (0..64).filter(|case| {
            figure.set(&[
                ("board", &format!("0x{:x}", case / 4)),
                ("target", &(case % 4).to_string()),
            ]);
            can_win(&figure.model)
        });
        let wins = wins.count();
        assert_eq!(wins, figure.model.reach() * 16);
        assert_eq!(wins == 64, (0..4).all(|label| labels.contains(&label)));
        figure.apply(Action::Warden);
        assert_eq!(
            can_win(&figure.model),
            wins == 64,
            "the warden beats every plan that can be beaten"
        );
        perfect += usize::from(wins == 64);
    }
    assert_eq!(perfect, 24);
}

#[test]
fn own_numbers_are_the_parity_and_a_shuffle_keeps_them_whole() {
    let mut figure = Element::<FourSquares>::open(&[("step", "mend"), ("board", "0101")]);
    figure.apply(Action::OwnNumbers);
    assert_eq!(figure.model.message(None).number(), 2);
    figure.apply(Action::Shuffle);
    assert!(
        Size::FOUR
            .squares()
            .all(|square| figure.model.label(square) != square)
    );
    assert_eq!(figure.model.reach(), 4);
}
