//! The hat game: the team wins n times in n + 1, though half of all guesses are wrong.

use super::model::{Action, Hats, RUN, TEAMS};
use crate::oracle::{board_with, heads_of, parity_of};
use crate::support::Element;
use coin_puzzle::puzzle::hats::{Tally, guess, is_right, seen_by};
use coin_puzzle::{Board, Size, Square};

fn every_deal(players: usize) -> impl Iterator<Item = Board> {
    let size = Size::new(players + 1).unwrap();
    (0..1_usize << players).map(move |deal| {
        let gold: Vec<_> = (1..=players)
            .filter(|player| deal >> (player - 1) & 1 == 1)
            .collect();
        board_with(&gold, size)
    })
}

#[test]
fn over_every_deal_the_team_wins_n_in_n_plus_1_and_half_the_guesses_are_wrong() {
    for players in [3, 7, 15] {
        let mut tally = Tally::default();
        for hats in every_deal(players) {
            assert_eq!(tally.play(&hats), parity_of(&heads_of(&hats)) != 0);
        }
        assert_eq!(tally.won + tally.lost, 1 << players);
        assert_eq!(tally.won, tally.lost * players);
        assert_eq!((tally.right, tally.wrong), (tally.won, tally.won));
    }
}

#[test]
fn no_guess_depends_on_the_players_own_hat() {
    for hats in every_deal(7) {
        for player in (1..8).map(Square::from) {
            let choice = |hats| guess(seen_by(&hats, player), player);
            assert_eq!(choice(hats), choice(hats.flipped(player)));
        }
    }
}

#[test]
fn the_player_pointed_to_speaks_alone_or_else_all_are_wrong() {
    let mut figure = Element::<Hats>::open(&[]);
    for players in TEAMS {
        figure.apply(Action::Resize(players));
        for deal in [Action::Deal, Action::DealLoss].repeat(50) {
            figure.apply(deal);
            let gold = heads_of(&figure.model.hats);
            let parity = parity_of(&gold);
            assert!(!gold.contains(&0));
            assert!(parity == 0 || matches!(deal, Action::Deal));
            for player in 1..=players {
                let expected = (parity == 0 || parity == player).then_some(parity != 0);
                assert_eq!(
                    is_right(&figure.model.hats, Square::from(player as u8)),
                    expected
                );
            }
        }
        assert_eq!(figure.model.tally, Tally::default());
    }
}

#[test]
fn runs_add_up_and_come_close_to_the_exact_chance() {
    let mut figure = Element::<Hats>::open(&[]);
    for players in TEAMS {
        figure.apply(Action::Resize(players));
        let on_show = figure.model.hats;
        (0..10).for_each(|_| figure.apply(Action::Run));
        let tally = figure.model.tally;
        assert_eq!(tally.won + tally.lost, 10 * RUN);
        assert_eq!(
            (tally.right, tally.wrong),
            (tally.won, tally.lost * players)
        );
        let (rounds, loss) = ((10 * RUN) as f64, 1.0 / (players + 1) as f64);
        let deviation = (rounds * loss * (1.0 - loss)).sqrt();
        assert!((tally.lost as f64 - rounds * loss).abs() < 4.0 * deviation);
        assert!(figure.model.recent_losses.count_ones() < 32);
        assert_eq!(figure.model.hats, on_show);
    }
}

#[test]
fn looking_toggles_and_ignores_players_who_are_not_there() {
    let mut figure = Element::<Hats>::open(&[]);
    assert_eq!(heads_of(&figure.model.hats), [1, 3, 6, 7]);
    for (player, viewer) in [
        (3, Some(3)),
        (0, Some(3)),
        (8, Some(3)),
        (7, Some(7)),
        (7, None),
    ] {
        figure.apply(Action::Look(Square::from(player)));
        assert_eq!(figure.model.viewer.map(Square::number), viewer);
    }
    figure.apply(Action::Resize(4));
    assert_eq!(figure.model.players(), 7);
}

#[test]
fn attributes_give_the_team_and_its_gold_hats() {
    let mut figure = Element::<Hats>::open(&[("squares", "31"), ("heads", "2, 31")]);
    assert_eq!(heads_of(&figure.model.hats), [2, 31]);
    figure.set(&[("squares", "3")]);
    assert_eq!(heads_of(&figure.model.hats), [2]);
    let before = figure.model;
    figure.set(&[("heads", "0")]);
    assert_eq!(
        figure.error(),
        "heads: “0” is not a list of different numbers from 1 to 3"
    );
    figure.set(&[("heads", "2"), ("squares", "8")]);
    assert_eq!(figure.error(), "squares: “8” is not 3, 7, 15 or 31");
    assert_eq!(figure.model, before);
}
