//! The warden and the prisoners. Their faces say how things stand.

use super::Context;
use crate::dom::{Node, block, element};
use crate::prelude::*;

phrases! {
    in "cast";
    FACES_WAITING = "The warden smirks. The prisoner is calm.";
    FACES_CAUGHT = "The warden gloats. The prisoner is worried.";
    FACES_FREE = "The warden is shocked. The prisoner cheers.";
}

/// How things stand for the prisoners.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fortune {
    Open,
    Bad,
    Good,
}

impl Fortune {
    /// `None` is a round that is not over.
    pub fn of(is_free: Option<bool>) -> Self {
        match is_free {
            None => Self::Open,
            Some(false) => Self::Bad,
            Some(true) => Self::Good,
        }
    }
}

/// Who is at the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Room {
    /// Both prisoners wait behind the door.
    Empty,
    First,
    Second,
    /// The second prisoner tries out a plan, with no door in sight.
    Practice,
    /// Both prisoners are on their way out, and the warden lies where he fell.
    Open,
}

/// A speech bubble.
pub enum Line {
    Warden(Text),
    Prisoner(Text),
}

/// Paths, each with its class. The last three are the faces, in the order of [`Fortune`].
pub type Piece = [(&'static str, &'static str); 7];

pub const ROOK: Piece = [
    ("stone", "M-18-62-21-10H21L18-62z"),
    ("trim", "M-23-62v-20h11v8h6v-8H6v8h6v-8h11v20z"),
    ("trim", "M-21-10h42a5 5 0 0 1 0 10h-42a5 5 0 0 1 0-10z"),
    ("key", "M-2-21a3.5 3.5 0 1 0 0 .1H10v4M5-21v3"),
    (
        "face open",
        "M-11-53l8 2M11-54l-8 3M-7-47v2M7-47v2M-6-37q7 3 13-3",
    ),
    (
        "face bad",
        "M-12-56l9 4M12-56l-9 4M-7-48v1M7-48v1M-9-41q9 13 18 0z",
    ),
    (
        "face good",
        "M-12-56l7-2M12-56l-7-2M-7-52v4M7-52v4M0-42a4 5 0 1 0 .1 0",
    ),
];

pub const PAWN: Piece = [
    ("cloth", "M-8-40Q-8-22-16-9H16Q8-22 8-40z"),
    ("stripes", "M-7-32H7M-10-23H10M-13-15H13"),
    (
        "trim",
        "M-15-10h30a5 5 0 0 1 0 10h-30a5 5 0 0 1 0-10zM-10-44h20a3 3 0 0 1 0 6h-20a3 3 0 0 1 0-6z",
    ),
    ("cloth", "M0-73a15 15 0 1 0 .1 0z"),
    ("face open", "M-5-62v3M5-62v3M-4-53q4 3 8 0"),
    (
        "face bad",
        "M-5-60v2M5-60v2M-9-63l5-3M9-63l-5-3M-4-50q4-4 8 0",
    ),
    ("face good", "M-9-59q3-5 6 0M3-59q3-5 6 0M-5-54q5 9 10 0z"),
];

/// Every face is drawn and the styles show one, so that a face can wait for the ring to arrive.
pub fn piece(class: &str, paths: &Piece) -> Node {
    let svg = element("svg:svg")
        .class("piece")
        .class(class)
        .attr("viewBox", "-28 -84 56 86");
    paths.iter().fold(svg, |svg, &(class, outline)| {
        svg.child(element("svg:path").class(class).attr("d", outline))
    })
}

impl Context {
    /// The warden has his say, with one prisoner listening. `None` is a try that is not over.
    pub fn taunt(&self, is_won: Option<bool>, words: Text) -> Node {
        self.cast(
            Fortune::of(is_won),
            Room::Practice,
            Some(Line::Warden(words)),
        )
    }

    pub fn cast(&self, fortune: Fortune, room: Room, line: Option<Line>) -> Node {
        let (mood, faces) = match fortune {
            Fortune::Open => ("is-open", FACES_WAITING),
            Fortune::Bad => ("is-bad", FACES_CAUGHT),
            Fortune::Good => ("is-good", FACES_FREE),
        };
        let place = match room {
            Room::Empty => "",
            Room::First => "has-first",
            Room::Second => "has-second",
            Room::Practice => "is-practice",
            Room::Open => "is-escape",
        };
        let picture = block("")
            .role("img")
            .label(self.say(faces))
            .child(piece("warden", &ROOK))
            .child(block("door"))
            .child(piece("pawn first", &PAWN))
            .child(piece("pawn second", &PAWN))
            .child(block("door bars"));
        let bubble = match line {
            Some(Line::Warden(words)) => block("bubble").text(words),
            Some(Line::Prisoner(words)) => block("bubble answering").text(words),
            None => block("bubble").hidden(true),
        };
        block("cast wall")
            .class(mood)
            .class(place)
            .child(picture)
            .child(bubble)
    }
}
