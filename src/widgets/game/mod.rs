//! `<coin-game>`: the puzzle as a game, and the story's first and last scenes.

pub mod model;
#[cfg(test)]
mod tests;
mod view;

use crate::catalogue::entry::*;
use crate::view::{bits, board, cast, floor, lamps, scene};

declare_attributes! {
    PLAYER "player" {
        values: Values::Choice(&model::PLAYER_NAMES),
        description: "The part that the reader plays.",
        default: Some(model::PLAYER_NAMES[0]),
        menu: &[
            ("first", "Play the first prisoner"),
            ("second", "Play the second prisoner"),
            ("warden", "Play the warden"),
            ("friends", "Play with friends"),
        ],
    }
    LINK_PAGE "link-page" {
        description: "The address of a page that opens the links of a game with friends.",
    }
    KEY_ANSWER "answer" {
        values: Values::Choice(&crate::model::options::ANSWERS),
        description: "With `hidden`, the scene `guess` offers to show the key after a miss.",
    }
    GUESS "guess" {
        values: Values::Number,
        description: "The square that the reader first guessed, which the scene `escape` shows at its end.",
    }
    COACH "coach" {
        values: Values::Flag,
        description: "A prisoner's first round opens with the coach called.",
    }
    GAME_CODE "game" {
        description: "A code from such a link or from `save`, which reopens that game.",
    }
}

pub static GAME: Element = Element {
    tag: "coin-game",
    own: Kind {
        name: "",
        open: open::<model::Game>,
        attributes: &[
            PLAYER,
            step(
                &model::scenes::STEPS,
                &view::TITLES,
                &[
                    ("watch", "target"),
                    ("guess", "target"),
                    ("escape", "target"),
                ],
            ),
            SQUARES,
            BOARD,
            HEADS,
            TARGET,
            LINK_PAGE,
            GAME_CODE,
            KEY_ANSWER,
            GUESS,
            COACH,
            LABELS,
            TAILS,
            THEME,
            FROM_LINK,
            HIGHLIGHT,
        ],
        phrases: &[
            view::PHRASES,
            view::buttons::PHRASES,
            view::coach::PHRASES,
            view::escape::PHRASES,
            view::friends::PHRASES,
            view::guess::PHRASES,
            view::lessons::PHRASES,
            view::story::PHRASES,
            view::watch::PHRASES,
            cast::PHRASES,
            floor::PHRASES,
            lamps::PHRASES,
            scene::PHRASES,
            board::PHRASES,
            bits::PHRASES,
        ],
        about: unshipped(AboutKind {
            title: "The game",
            summary: "Two prisoners go free if one flip of a coin tells where the warden hid the key.",
            opens: Opens::OnAnyPosition,
            parts: &[
                (
                    "verdict",
                    "How the round ended. Its `data-outcome` is `free` or `caught`.",
                ),
                ("is-guess", "The square that the second prisoner named."),
                ("coach", "The advice to the player."),
                ("hint", "The latest hint, or what went wrong."),
                ("link", "The link to send."),
                ("copy", "The button that copies the link."),
                ("reply", "The field for a reply."),
                ("refusal", "Why a reply was refused."),
            ],
        }),
    },
    kinds: &[],
    about: unshipped(AboutElement {
        interface: "CoinGameElement",
        module: "explainer.js",
        description: "The puzzle as a game. `squares`, `board`, `heads` and `target` set its first round.",
        members: &[Member {
            sort: "event",
            name: "save",
            holds: "CustomEvent<{ game: string }>",
            description: "The code that reopens a game with friends changed. It is empty in any other game.",
        }],
    }),
};
