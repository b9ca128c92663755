//! The attributes that widgets share. An element or a kind lists those that it takes.

use super::{AboutAttribute, Attribute, Values, unshipped};
use crate::model::options;

pub const PLAIN: AboutAttribute = AboutAttribute {
    values: Values::Text,
    description: "",
    default: None,
    menu: &[],
    titles: &[],
    unused: &[],
    is_in_links: true,
};

/// Declares attributes, each with those of its facts that are not as in [`PLAIN`].
macro_rules! declare_attributes {
    ($($constant:ident $name:literal { $($fact:ident: $value:expr,)+ })+) => {
        $(pub const $constant: Attribute = Attribute {
            name: $name,
            about: unshipped(AboutAttribute { $($fact: $value,)+ ..PLAIN }),
        };)+
    };
}
#[cfg(feature = "explainer")]
pub(crate) use declare_attributes;

declare_attributes! {
    SQUARES "squares" {
        values: Values::Number,
        description: "How many squares: 2, 4, 8 … 256. A figure or the game may take another range.",
    }
    BOARD "board" {
        description: "The coins, in any board notation. Random if absent.",
    }
    HEADS "heads" {
        description: "The heads-up squares, as a list, in place of `board`. Empty means none.",
    }
    TARGET "target" {
        description: "The target square. Random if absent.",
    }
    FROM_LINK "from-link" {
        values: Values::Flag,
        description: "`board` came from an address, so its hex must be full width.",
        is_in_links: false,
    }
    ANSWER "answer" {
        values: Values::Choice(&options::ANSWERS),
        description: "`hidden` keeps parity and flip behind a Reveal button.",
        default: Some(options::ANSWERS[0]),
    }
    LABELS "labels" {
        values: Values::Choice(&options::LABELS),
        description: "What is written on each square.",
        menu: &[
            ("decimal", "Its number"),
            ("binary", "Its number in binary"),
            ("chess", "Its chess name, on 64 squares"),
            ("none", "Nothing"),
        ],
    }
    TAILS "tails" {
        values: Values::Choice(&options::TAILS),
        description: "Whether tails are drawn as coins.",
        default: Some(options::TAILS[0]),
    }
    THEME "theme" {
        values: Values::Choice(&options::THEMES),
        description: "`auto` follows the colour of the text round the element.",
        default: Some(options::THEMES[0]),
        menu: &[("light", "Light"), ("dark", "Dark")],
    }
}

#[cfg(feature = "explainer")]
pub use explainer::*;

#[cfg(feature = "explainer")]
mod explainer {
    use super::*;
    use crate::dom::phrase::Phrase;

    /// The values of `highlight`, which `figure.css` acts on.
    pub const HIGHLIGHTS: [&str; 5] = ["target", "parity", "flip", "heads", "region"];

    declare_attributes! {
        HIGHLIGHT "highlight" {
            values: Values::Choice(&HIGHLIGHTS),
            description: "Outlines that thing, for prose that points at it. It needs the explainer's script or module.",
        }
        KIND "kind" {
            values: Values::Kinds,
            description: "Which figure.",
        }
        FOR "for" {
            description: "The id of the `<coin-puzzle>` whose board to show and edit.",
            is_in_links: false,
        }
    }

    /// `step`, for a figure with these steps, each with its title. See [`AboutAttribute::unused`].
    pub const fn step(
        names: &'static [&'static str],
        titles: &'static [Phrase],
        unused: &'static [(&'static str, &'static str)],
    ) -> Attribute {
        Attribute {
            name: "step",
            about: unshipped(AboutAttribute {
                values: Values::Choice(names),
                description: "The one step to show.",
                titles,
                unused,
                ..PLAIN
            }),
        }
    }
}
