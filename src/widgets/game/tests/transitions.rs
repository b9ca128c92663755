//! Every action in every state.

use super::links::{FIRST, GUESS, SECOND, WAITING};
use super::*;
use crate::game::model::{Player, link};
use crate::model::Model;
use crate::support::seeded;
use crate::text::Show;

fn actions() -> Vec<(&'static str, Action)> {
    vec![
        ("choose", choose(50)),
        ("aim", Action::Aim(Square::from(5))),
        ("random", Action::Random),
        ("clear", Action::Clear),
        ("continue", Action::Continue),
        ("send", Action::SendLink),
        ("again", Action::Again),
        ("leave", Action::Leave),
        ("hint", Action::Hint),
        ("shade", Action::Shade(0)),
        ("coach", Action::ToggleCoach),
        ("paste-guess", Action::Paste(GUESS.text())),
        ("paste-first", Action::Paste(FIRST.text())),
        ("copied", Action::Copied(true)),
        // These never do anything here.
        ("answer", Action::Answer(true)),
        ("look", Action::Look),
        ("choose-off", choose(64)),
        ("aim-off", Action::Aim(Square::from(64))),
        ("shade-off", Action::Shade(6)),
    ]
}

fn name(game: &Game) -> String {
    let cover = if game.round.is_covered { "Covered" } else { "" };
    format!("{cover}{:?}", game.round.stage)
}

/// The state's name, then each action that changes anything, with `>` and any new state.
fn exits(game: &Game) -> String {
    let mut exits = format!("{}:", name(game));
    for (label, action) in actions() {
        let mut next = game.clone();
        next.apply(action, &mut seeded(1));
        if name(&next) != name(game) {
            exits += &format!(" {label}>{}", name(&next));
        } else if next != *game {
            exits += &format!(" {label}");
        }
    }
    exits
}

/// Checks the exits of the opening state, and of the state after each step.
fn walk(mut game: Element<Game>, steps: &[Action], expected: &[&str]) {
    let mut found = vec![exits(&game.model)];
    for step in steps {
        game.apply(step.clone());
        found.push(exits(&game.model));
    }
    assert_eq!(found, expected);
}

#[test]
fn as_a_prisoner() {
    for (player, stage) in [("first", "Flip"), ("second", "Name")] {
        let moving = format!("{stage}: choose>Verdict hint shade coach");
        let over = format!("Verdict: again>{stage} hint shade");
        walk(example(player), &[choose(1)], &[&moving, &over]);
    }
}

#[test]
fn as_the_warden() {
    let expected = [
        "Lay: choose aim random clear continue>Count shade",
        "Count: continue>Compare shade",
        "Compare: continue>Flipped shade",
        "Flipped: continue>Verdict shade",
        "Verdict: again>Lay shade",
    ];
    walk(
        example("warden"),
        &[const { Action::Continue }; 4],
        &expected,
    );
}

#[test]
fn on_one_device() {
    let go = || Action::Continue;
    let expected = [
        "Lay: choose aim random clear continue>CoveredFlip send>CoveredFlip leave shade",
        "CoveredFlip: continue>Flip leave",
        "Flip: choose>CoveredName leave hint shade coach",
        "CoveredName: continue>Name leave",
        "Name: choose>Verdict leave hint shade coach",
        "Verdict: leave shade",
    ];
    let steps = [go(), go(), choose(50), go(), choose(11)];
    walk(example("friends"), &steps, &expected);
    let reloaded = opened(&example("friends").model.saved());
    walk(reloaded, &[], &["CoveredLay: continue>Lay leave"]);
}

#[test]
fn by_links() {
    let waiting = after(example("friends"), &[Action::SendLink]);
    let expected = ["CoveredFlip: leave paste-guess paste-first copied"];
    walk(waiting, &[], &expected);
    let expected = ["CoveredFlip: continue>Flip leave paste-guess>Verdict paste-first copied"];
    walk(opened(WAITING), &[], &expected);
    let expected = [
        "Flip: choose>CoveredName leave hint shade coach copied",
        "CoveredName: leave copied",
    ];
    walk(opened(FIRST), &[choose(50)], &expected);
    let expected = [
        "Name: choose>CoveredJudge leave hint shade coach copied",
        "CoveredJudge: leave copied",
    ];
    walk(opened(SECOND), &[choose(11)], &expected);
    let expected = [
        "Judge: choose leave shade paste-guess paste-first>Verdict copied",
        "Judge: choose continue>Verdict leave shade paste-guess paste-first>Verdict copied",
        "Verdict: leave hint shade copied",
    ];
    walk(opened(GUESS), &[choose(11), Action::Continue], &expected);
}

#[test]
fn any_run_of_actions_keeps_the_squares_on_the_board_and_a_game_with_friends_saved() {
    let mut rng = fastrand::Rng::with_seed(5);
    let mut game = example("friends");
    let mut kinds = std::collections::BTreeSet::new();
    for _ in 0..40_000 {
        let action = match rng.usize(..20) {
            0 => Action::Play(rng.choice(Player::ALL).unwrap()),
            1 => Action::Deal(size(2 << rng.usize(..8))),
            2..6 => choose(rng.u8(..) >> rng.u8(..8)),
            6..8 => Action::Continue,
            _ => rng.choice(actions()).unwrap().1,
        };
        game.apply(action);
        if let Some(code) = game.model.to_send().filter(|_| rng.bool()) {
            game = opened(&code);
        }
        let (round, size) = (game.model.round, game.model.size());
        let squares = [round.position.target, round.guess];
        assert!(
            squares
                .iter()
                .chain(&round.flip)
                .all(|&square| size.contains(square))
        );
        if game.model.player == Player::Friends {
            let code = game.model.saved();
            let mut reopened = link::read(&code).unwrap();
            assert!(reopened.is_covered || !round.is_covered);
            reopened.is_covered = round.is_covered;
            assert_eq!(reopened, round);
            kinds.insert(code.split('-').nth(1).unwrap().to_owned());
        }
    }
    assert!(kinds.len() >= 11, "{kinds:?}");
}
