//! The hat game: the team wins n times in n + 1, though half of all guesses are wrong.

use super::model::{Action, Hats, RUN, TEAMS};
use crate::model::Model;
use crate::oracle::{board_with, heads_of, parity_of};
use crate::support::Element;
use coin_puzzle::puzzle::hats::{Tally, guess, seen_by};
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
fn the_reader_wins_by_the_plan_unless_the_hats_point_to_0() {
    for players in TEAMS {
        let mut figure = Element::<Hats>::open(&[("squares", &players.to_string())]);
        for _ in 0..100 {
            figure.apply(Action::Deal);
            let gold = heads_of(&figure.model.hats);
            let seen = parity_of(&gold) ^ if gold.contains(&players) { players } else { 0 };
            figure.apply(Action::Say(
                (seen == 0 || seen == players).then_some(seen == 0),
            ));
            assert_eq!(figure.model.is_won(), parity_of(&gold) != 0);
        }
    }
}

#[test]
fn runs_add_up_and_come_close_to_the_exact_chance() {
    for players in TEAMS {
        let mut figure = Element::<Hats>::open(&[("squares", &players.to_string())]);
        (0..10).for_each(|_| figure.apply(Action::Run));
        let (tally, _) = figure.model.tally;
        assert_eq!(tally.won + tally.lost, 10 * RUN);
        assert_eq!(
            (tally.right, tally.wrong),
            (tally.won, tally.lost * players)
        );
        let (rounds, loss) = ((10 * RUN) as f64, 1.0 / (players + 1) as f64);
        let deviation = (rounds * loss * (1.0 - loss)).sqrt();
        assert!((tally.lost as f64 - rounds * loss).abs() < 4.0 * deviation);
    }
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
