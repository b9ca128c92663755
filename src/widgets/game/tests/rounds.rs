//! Rounds played alone.

use super::*;
use crate::game::model::{HINTS, Player, Stage};
use crate::model::Model;
use crate::oracle::{heads_of, parity_of};

/// Every board and target on 2, 4 and 8 squares.
fn every_opening(player: &str, mut check: impl FnMut(&dyn Fn() -> Element<Game>, usize, usize)) {
    for squares in [2, 4, 8] {
        for coins in 0..1 << squares {
            for target in 0..squares {
                let open = || {
                    Element::open(&[
                        ("player", player),
                        ("squares", &squares.to_string()),
                        ("board", &format!("{coins:#x}")),
                        ("target", &target.to_string()),
                    ])
                };
                check(&open, squares, target);
            }
        }
    }
}

fn pointed_to(game: &Element<Game>) -> usize {
    parity_of(&heads_of(&game.model.round.position.board))
}

#[test]
fn just_one_coin_frees_the_first_prisoner_and_the_others_name_their_wrong_bits() {
    every_opening("first", |open, squares, target| {
        let mut wins = 0;
        for coin in 0..squares {
            let game = after(open(), &[choose(coin as u8)]);
            let (round, parity) = (&game.model.round, pointed_to(&game));
            assert_eq!(round.guess.number(), parity);
            assert_eq!(round.outcome(), Some(parity == target));
            for bit in 0..3 {
                let differs = (parity >> bit) % 2 != (target >> bit) % 2;
                assert_eq!(round.bits_off() >> bit & 1 == 1, differs);
            }
            wins += usize::from(parity == target);
        }
        assert_eq!(wins, 1);
    });
}

#[test]
fn the_second_prisoner_gets_a_board_that_points_to_the_target() {
    every_opening("second", |open, squares, target| {
        assert_eq!(pointed_to(&open()), target);
        for guess in 0..squares {
            let round = after(open(), &[choose(guess as u8)]).model.round;
            assert_eq!(round.outcome(), Some(guess == target));
            assert_eq!(round.misflipped_bits(), 0);
        }
    });
}

#[test]
fn no_warden_wins() {
    every_opening("warden", |open, _, target| {
        let laid = open().model.round.position.board;
        let game = after(open(), &[const { Action::Continue }; 4]);
        let round = &game.model.round;
        assert_eq!(round.outcome(), Some(true));
        assert_eq!(pointed_to(&game), target);
        assert_eq!(round.position.board, laid.flipped(round.flip.unwrap()));
    });
}

#[test]
fn the_warden_lays_the_coins_and_the_target() {
    let aim = Action::Aim(Square::from(7));
    let mut game = after(example("warden"), &[Action::Clear, choose(3), aim]);
    assert_eq!(heads_of(&game.model.round.position.board), [3]);
    game.apply(Action::Random);
    assert!(heads_of(&game.model.round.position.board).len() > 1);
    assert_eq!(game.model.round.position.target.number(), 7);
}

#[test]
fn a_lost_round_shades_a_wrong_region_and_can_be_played_again() {
    for player in ["first", "second"] {
        let mut game = after(example(player), &[Action::Hint, choose(20)]);
        let bit = game.model.help.shaded.unwrap();
        assert_eq!(game.model.round.bits_off() >> bit & 1, 1);
        game.apply(Action::Again);
        assert_eq!(game.model, example(player).model);
    }
}

#[test]
fn hints_come_one_at_a_time_and_stop() {
    let mut game = example("first");
    for asked in 1..7 {
        game.apply(Action::Hint);
        assert_eq!(game.model.help.hints, asked.min(HINTS));
    }
    game.apply(Action::Deal(size(4)));
    assert_eq!(game.model.help.hints, 0);
}

#[test]
fn wins_climb_the_ladder_for_one_prisoner() {
    let mut game = Element::<Game>::open(&[("player", "second"), ("squares", "2")]);
    let mut climbed = vec![];
    loop {
        assert_eq!(game.model.next_rung(), None);
        game.apply(choose(pointed_to(&game) as u8));
        assert!(game.model.has_climbed(game.model.size()));
        climbed.push(game.model.size().count());
        let Some(next) = game.model.next_rung() else {
            break;
        };
        game.apply(Action::Deal(next));
    }
    assert_eq!(climbed, [2, 4, 16, 64]);
    game.apply(Action::Play(Player::First));
    assert!(!game.model.has_climbed(size(2)));
    let lost = after(example("first"), &[choose(0)]);
    assert!(!lost.model.has_climbed(size(64)));
}

#[test]
fn changing_player_deals_afresh() {
    let game = after(example("first"), &[Action::Play(Player::Second)]);
    assert_ne!(game.model.round, example("second").model.round);
}

#[test]
fn attributes_restart_the_round_and_bad_ones_change_nothing() {
    let mut game = after(example("first"), &[choose(20)]);
    let before = game.model.clone();
    game.set(&[("player", "guard")]);
    assert_eq!(
        game.error(),
        "player: “guard” is not one of first, second, warden, friends"
    );
    game.set(&[("target", "64")]);
    game.set(&[("title", "A game")]);
    assert_eq!(game.model, before);
    game.set(&[("player", "warden"), ("target", "11")]);
    assert_eq!(game.error(), "");
    assert_eq!(game.model, example("warden").model);
}

#[test]
fn a_bare_game_is_the_first_prisoner_on_64_squares_and_shows_scripts_nothing() {
    let game = Element::<Game>::open(&[]).model;
    assert_eq!((game.round.stage, game.size()), (Stage::Flip, size(64)));
    assert_eq!(game.position(), None);
    assert_eq!(&*game.saved(), "");
}

#[test]
fn the_size_that_is_chosen_already_leaves_the_wardens_coins() {
    for player in ["warden", "friends"] {
        let game = after(example(player), &[Action::Deal(size(64))]);
        assert_eq!(game.model, example(player).model);
    }
}
