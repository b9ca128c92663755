//! The game's rules, its coach and its links.

mod coach;
mod friends;
mod links;
mod rounds;
mod scenes;
mod transitions;

use crate::game::model::{Action, Game};
use crate::support::{Element, size};
use coin_puzzle::{Size, Square};

/// Heads on 17, 21, 38, 44 and 55: parity 57, so target 11 needs coin 50.
const EXAMPLE: &str = "0x0080104000220000";

fn example(player: &str) -> Element<Game> {
    Element::open(&[("player", player), ("board", EXAMPLE), ("target", "11")])
}

fn opened(code: &str) -> Element<Game> {
    let game = Element::open(&[("game", &format!("play.html#game={code}"))]);
    assert_eq!(game.error(), "", "{code}");
    game
}

fn choose(number: u8) -> Action {
    Action::Choose(Square::from(number))
}

fn after(mut game: Element<Game>, actions: &[Action]) -> Element<Game> {
    for action in actions {
        game.apply(action.clone());
    }
    game
}
