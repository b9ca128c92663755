//! The rows-and-columns coach.

use super::*;
use crate::oracle::{heads_of, parity_of};

#[test]
fn true_answers_lead_to_the_parity_and_false_ones_go_nowhere() {
    let mut game = example("second");
    for size in Size::all().flat_map(|size| [size; 20]) {
        game = after(game, &[Action::Deal(size), Action::ToggleCoach]);
        let (heads, columns) = (heads_of(&game.model.round.position.board), size.columns());
        let lines = (1..columns).map(|column| (false, column));
        for (is_row, number) in lines.chain((1..size.rows()).map(|row| (true, row))) {
            let asked = game.model.help.coach.unwrap().line(size).unwrap();
            assert_eq!((asked.is_row, asked.number), (is_row, number));
            let place = |head: usize| {
                if is_row {
                    head / columns
                } else {
                    head % columns
                }
            };
            let is_odd = heads.iter().filter(|&&head| place(head) == number).count() % 2 == 1;

            game.apply(Action::Answer(!is_odd));
            let coach = game.model.help.coach.unwrap();
            assert!(coach.has_missed && coach.line(size) == Some(asked));
            game.apply(Action::Answer(is_odd));
        }
        let coach = game.model.help.coach.unwrap();
        assert_eq!(coach.line(size), None);
        assert_eq!(coach.row * columns + coach.column, parity_of(&heads));
        game.apply(Action::Answer(true));
        assert_eq!(game.model.help.coach, Some(coach));
    }
}

#[test]
fn the_coach_leaves_when_sent_away_or_for_a_hint_or_the_move() {
    for action in [Action::ToggleCoach, Action::Hint, choose(0)] {
        let game = after(example("first"), &[Action::ToggleCoach, action]);
        assert_eq!(game.model.help.coach, None);
    }
}

#[test]
fn the_coach_keeps_its_place_until_the_round_ends() {
    let counted = || {
        after(
            example("first"),
            &[Action::ToggleCoach, Action::Answer(true)],
        )
    };
    let place = counted().model.help.coach;
    assert_eq!(place.unwrap().step, 1);
    for away in [Action::Hint, Action::ToggleCoach] {
        let game = after(counted(), &[away, Action::ToggleCoach]);
        assert_eq!(game.model.help.coach, place);
    }
    let again = after(counted(), &[choose(0), Action::Again, Action::ToggleCoach]);
    assert_eq!(again.model.help.coach.unwrap().step, 0);
}
