//! The story's scenes of `<coin-game>`, on every board of four squares.

use crate::game::model::{Action, Game, Stage};
use crate::oracle::{heads_of, parity_of};
use crate::support::Element;

fn each_board(step: &str, check: impl Fn(&dyn Fn() -> Element<Game>, u8)) {
    for board in 0..16 {
        let hex = format!("0x{board:x}");
        let open = || Element::open(&[("step", step), ("squares", "4"), ("board", &hex)]);
        (0..4).for_each(|square| check(&open, square));
    }
}

#[test]
fn the_watched_prisoners_find_every_key_with_one_flip() {
    each_board("watch", |open, key| {
        let mut scene = open();
        let laid = scene.model.round.position.board;
        scene.apply(Action::Continue);
        assert_eq!(scene.model.round.stage, Stage::Lay, "no key is hidden yet");
        scene.apply(Action::Choose(key.into()));
        (0..4).for_each(|_| scene.apply(Action::Continue));
        let round = scene.model.round;
        assert_eq!(round.position.board, laid.flipped(round.flip.unwrap()));
        assert_eq!(
            parity_of(&heads_of(&round.position.board)),
            usize::from(key)
        );
        assert_eq!((round.guess, round.outcome()), (key.into(), Some(true)));
    });
}

#[test]
fn a_guess_is_judged_by_the_coins_as_they_were_given() {
    for step in ["guess", "escape"] {
        each_board(step, |open, guess| {
            let mut scene = open();
            let key = parity_of(&heads_of(&scene.model.round.position.board));
            assert_eq!(scene.model.round.flip, None);
            if step == "escape" {
                for is_odd in [key & 2 != 0, key & 1 != 0] {
                    scene.apply(Action::Answer(!is_odd));
                    scene.apply(Action::Answer(is_odd));
                }
            }
            scene.apply(Action::Choose(guess.into()));
            assert_eq!(scene.model.round.outcome(), Some(key == usize::from(guess)));

            // Only the scene with lamps takes a second guess on the spot.
            scene.apply(Action::Choose((key as u8).into()));
            let is_free = key == usize::from(guess) || step == "escape";
            assert_eq!(scene.model.round.outcome(), Some(is_free));
        });
    }
}

#[test]
fn without_its_step_the_game_is_the_players_again() {
    let mut game = Element::<Game>::open(&[("step", "guess"), ("player", "friends")]);
    assert_eq!(&*game.model.saved(), "");
    game.change(&[("step", None)]);
    assert_eq!(game.model.round.stage, Stage::Lay);
    assert!(game.model.saved().starts_with("v1-"));
}
