//! Games with friends.

use super::links::{FIRST, GUESS, SECOND, WAITING};
use super::*;
use crate::game::model::{Stage, link};
use crate::oracle::{heads_of, parity_of};
use crate::text::Show;

fn sent(game: &Element<Game>) -> String {
    game.model.to_send().unwrap().to_string()
}

fn waiting_warden() -> Element<Game> {
    after(example("friends"), &[Action::SendLink])
}

#[test]
fn every_flip_and_guess_gets_the_same_verdict_by_links_as_on_one_device() {
    for (coin, guess) in (0..64).flat_map(|coin| (0..64).map(move |guess| (coin, guess))) {
        let first = after(opened(&sent(&waiting_warden())), &[choose(coin)]);
        let second = after(opened(&sent(&first)), &[choose(guess)]);
        let reply = Action::Paste(sent(&second).as_str().text());
        let mut by_links = after(waiting_warden(), &[reply]).model.round;
        assert_eq!(by_links.outcome(), Some(guess == 11));
        assert_eq!(by_links.flip, Some(Square::from(coin)));

        let go = || Action::Continue;
        let steps = [go(), go(), choose(coin), go(), choose(guess)];
        (by_links.is_by_link, by_links.number) = (false, 0);
        assert_eq!(after(example("friends"), &steps).model.round, by_links);
    }
}

#[test]
fn the_second_prisoners_link_depends_on_the_coins_alone() {
    let coins = link::read(SECOND).unwrap().position.board;
    for (coin, target) in (0..64).flat_map(|coin| (0..64).map(move |target| (coin, target))) {
        let mut laid = link::read(FIRST).unwrap();
        laid.position.board = coins.flipped(Square::from(coin));
        laid.position.target = Square::from(target);
        let first = after(opened(&link::write(&laid)), &[choose(coin)]);
        assert_eq!(sent(&first), SECOND);
        // So does the first prisoner's own address, which they might send by mistake.
        assert_eq!(&*first.model.saved(), links::SEND_SECOND);
    }
}

#[test]
fn the_guess_meets_the_target_in_four_ways() {
    let pasted_reply = after(opened(WAITING), &[Action::Paste(GUESS.text())]);
    let pasted_first = after(opened(GUESS), &[Action::Paste(FIRST.text())]);
    let mut same_tab = opened(WAITING);
    same_tab.set(&[("game", GUESS)]);
    for game in [pasted_reply, pasted_first, same_tab] {
        assert_eq!(sent(&game), links::VERDICT);
    }
    let remembered = after(opened(GUESS), &[Action::Continue, choose(12), choose(11)]);
    assert_eq!(remembered.model.round.stage, Stage::Judge);
    let remembered = after(remembered, &[Action::Continue]);
    assert_eq!(sent(&remembered), links::RULING);
}

#[test]
fn a_reply_from_another_game_is_refused_and_the_game_kept() {
    let stranger = after(example("friends"), &[choose(1), Action::SendLink]);
    let code = stranger.model.saved();
    for (reply, why) in [
        (GUESS, "not the other half"),
        (SECOND, "not the other half"),
        (&GUESS[..30], "cut short"),
    ] {
        let game = after(opened(&code), &[Action::Paste(reply.text())]);
        assert_eq!(game.model.round, stranger.model.round);
        assert!(game.model.help.refusal.unwrap().message().contains(why));
    }
}

#[test]
fn a_lost_game_says_whose_mistake_it_was() {
    let play = |coin, guess| {
        let go = || Action::Continue;
        let steps = [go(), go(), choose(coin), go(), choose(guess)];
        let round = after(example("friends"), &steps).model.round;
        let parity = parity_of(&heads_of(&round.position.board));
        (parity, round.misflipped_bits(), round.misread_bits())
    };
    assert_eq!(play(51, 10), (10, 0b1, 0));
    assert_eq!(play(50, 15), (11, 0, 0b100));
}

#[test]
fn leaving_takes_two_presses_in_a_row() {
    let leave = || Action::Leave;
    let game = after(opened(FIRST), &[leave(), Action::Hint, leave()]);
    assert_eq!(&*game.model.saved(), FIRST);
    assert_eq!(after(game, &[leave()]).model.round.stage, Stage::Lay);
}

#[test]
fn the_last_games_guess_is_refused_by_the_next_even_on_the_same_coins() {
    for squares in ["2", "4", "64"] {
        let mut warden = Element::open(&[("player", "friends"), ("squares", squares)]);
        let mut last_guess: Option<String> = None;
        for _ in 0..50 {
            warden = after(warden, &[Action::Clear, Action::SendLink]);
            if let Some(stale) = last_guess {
                warden.apply(Action::Paste(stale.as_str().text()));
                assert_eq!(warden.model.round.outcome(), None);
                assert!(warden.model.help.refusal.is_some());
            }
            let first = after(opened(&sent(&warden)), &[choose(1)]);
            let guess = sent(&after(opened(&sent(&first)), &[choose(0)]));
            warden.apply(Action::Paste(guess.as_str().text()));
            assert_eq!(warden.model.round.flip, Some(Square::from(1)));
            warden.apply(Action::Deal(warden.model.size()));
            last_guess = Some(guess);
        }
    }
}

#[test]
fn the_senders_own_address_leads_to_the_turn_that_it_offers() {
    let warden = waiting_warden();
    let first = after(opened(&sent(&warden)), &[choose(50)]);
    let second = after(opened(&sent(&first)), &[choose(11)]);
    for sender in [warden, first, second] {
        let friend = after(opened(&sender.model.saved()), &[Action::Continue]);
        assert_eq!(*friend.model.saved(), *sent(&sender));
    }
}

#[test]
fn another_games_link_waits_for_an_answer() {
    let waiting = waiting_warden().model.saved();
    for other in [FIRST, GUESS, WAITING, links::VERDICT] {
        for (answer, expected) in [(Action::Continue, &*waiting), (Action::Leave, other)] {
            let mut game = waiting_warden();
            game.set(&[("game", other)]);
            assert_eq!(game.model.saved(), waiting);
            assert_eq!(&*after(game, &[answer]).model.saved(), expected);
        }
    }
}

#[test]
fn a_link_asks_before_it_ends_whatever_friends_have_begun() {
    let go = || Action::Continue;
    let first_prisoner = || opened(&sent(&waiting_warden()));
    for (game, actions, asks) in [
        (example("friends"), vec![], false),
        (example("friends"), vec![choose(3)], true),
        (example("friends"), vec![go()], true),
        (example("friends"), vec![go(), go()], true),
        (example("friends"), vec![go(), go(), choose(50), go()], true),
        (
            example("friends"),
            vec![go(), go(), choose(50), go(), choose(1)],
            false,
        ),
        (example("first"), vec![Action::Hint], false),
        (first_prisoner(), vec![], false),
        (first_prisoner(), vec![choose(50)], true),
    ] {
        let mut game = after(game, &actions);
        let own = game.model.saved();
        game.set(&[("game", SECOND)]);
        let expected = if asks { &own } else { SECOND };
        assert_eq!(&*game.model.saved(), expected, "{actions:?}");
    }
}

#[test]
fn a_saved_code_offers_its_sender_no_other_players_turn() {
    let waiting = waiting_warden().model.saved();
    let reloaded = Element::open(&[("player", "friends"), ("game", &waiting)]);
    assert_eq!(after(reloaded, &[Action::Continue]).model.saved(), waiting);
}

#[test]
fn a_new_board_on_one_device_is_covered_until_the_warden_has_it() {
    let go = || Action::Continue;
    let played = [go(), go(), choose(50), go(), choose(11)];
    for squares in [4, 64] {
        let game = after(
            after(example("friends"), &played),
            &[Action::Deal(size(squares))],
        );
        assert!(game.model.round.is_covered);
    }
    let left = after(example("friends"), &[go(), Action::Leave, Action::Leave]);
    assert!(left.model.round.is_covered);
}
