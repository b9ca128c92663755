//! What the cube figure says.

use super::model::{Cube, PROOF_STEPS, Topic};
use crate::dom::phrase::Phrase;
use crate::prelude::*;
use crate::puzzle::colouring::{Colouring, MOST_SQUARES, Search};
use crate::view::Context;

phrases! {
    in "cube";
    HEADS_LETTER = "H";
    TAILS_LETTER = "T";
    COLOUR = "colour {colour}";
    UNPAINTED = "unpainted";
    CORNER = "Board {board}: {colour}", colour: COLOUR | UNPAINTED;
    FLIP_TO = "flip leads to {colour}", colour: COLOUR | UNPAINTED;
    IN_REACH = "Every colour is one flip away.";
    OUT_OF_REACH = "Out of reach: {colours}.";
    SCORE = "The prisoners win {score} of {cases} cases.";
    PAINTING = "Pick a colour and paint corners. One gets a tick when its neighbours show every colour.";
    PERFECT = "Perfect: from every board, one flip reaches every colour. The warden cannot win.";
    BEATEN = "The warden lays out {board}, marked “!”, and names target {target}. No flip from there reaches colour {target}.";
    NONE_PERFECT = "Of all {scored} colourings, none is perfect. The best win {score} of {cases}. Here is one.";
    SOME_PERFECT = "Of all {scored} colourings, {perfect} are perfect. Here is one.";
    FOUND_PERFECT = "Dropping each colouring at its first fault leaves {perfect} that are perfect. Here is one.";
    BY_XOR = "Each corner’s colour is its parity. Each coin changes that in its own way, so the neighbours all differ.";
    PROOF_STEP = "Step {step} of {steps}.";
    PROOF_NEED = "Think of colour 0 alone. Each of the {corners} corners needs a neighbour of that colour.";
    PROOF_ONE = "One corner of colour 0 serves just its {squares} neighbours. Each wears a small 0.";
    PROOF_SHORT = "With {fewer} of them, at most {served} of the {corners} are served. So each colour needs {share} corners.";
    PROOF_END = "Then {squares} colours need {needed} corners, and there are only {corners}. Here, colour 0 goes short.";
}

const PROOF: [Phrase; PROOF_STEPS] = [PROOF_NEED, PROOF_ONE, PROOF_SHORT, PROOF_END];

/// Phrases about one colouring.
pub struct Words<'a> {
    pub context: &'a Context,
    pub colouring: &'a Colouring,
}

impl Words<'_> {
    /// A phrase, with the number of cases filled in.
    pub fn say(&self, phrase: Phrase) -> Text {
        self.context
            .say(phrase)
            .with("cases", self.colouring.cases())
    }

    /// A board as letters, from square 0: `HTT`.
    pub fn picture(&self, corner: usize) -> Text {
        let mut picture = Text::default();
        for square in 0..self.colouring.squares() {
            picture = picture.and(self.context.say(match corner >> square & 1 {
                1 => HEADS_LETTER,
                _ => TAILS_LETTER,
            }));
        }
        picture
    }

    pub fn colour(&self, colour: Option<usize>) -> Text {
        match colour {
            Some(colour) => self.say(COLOUR).with("colour", colour),
            None => self.say(UNPAINTED),
        }
    }

    pub fn flip_to(&self, colour: Option<usize>) -> Text {
        self.about_colour(FLIP_TO, colour)
    }

    fn about_colour(&self, phrase: Phrase, colour: Option<usize>) -> Text {
        let name = if colour.is_some() { COLOUR } else { UNPAINTED };
        self.context
            .say_with(phrase, "colour", name)
            .with("colour", colour.unwrap_or_default())
            .with("cases", self.colouring.cases())
    }

    pub fn corner(&self, corner: usize) -> Text {
        self.about_colour(CORNER, self.colouring.colour(corner))
            .with("board", self.picture(corner))
    }

    /// Which colours no flip from `corner` reaches.
    pub fn reach(&self, corner: usize) -> Text {
        let mut missing = Text::default();
        for colour in 0..self.colouring.squares() {
            if !self.colouring.reaches(corner, colour) {
                missing = missing.and_item(", ", colour);
            }
        }
        let phrase = if missing.is_empty() {
            IN_REACH
        } else {
            OUT_OF_REACH
        };
        self.say(phrase).with("colours", missing)
    }

    pub fn corner_and_reach(&self, corner: usize) -> Text {
        text!(self.corner(corner), ". ", self.reach(corner))
    }

    pub fn score(&self) -> Text {
        self.say(SCORE).with("score", self.colouring.score())
    }

    pub fn status(&self, cube: &Cube) -> Text {
        let status = match &cube.topic {
            Topic::Painting if self.colouring.is_perfect() => self.say(PERFECT),
            Topic::Painting => self.say(PAINTING),
            Topic::Beaten(target) => self
                .say(BEATEN)
                .with("board", self.picture(cube.chosen))
                .with("target", *target),
            Topic::Searched(search) => self.findings(search),
            Topic::Xor => self.say(BY_XOR),
            Topic::Proof(step) => self.proof(*step),
        };
        status.with("squares", self.colouring.squares())
    }

    fn findings(&self, search: &Search) -> Text {
        let phrase = match self.colouring.squares() {
            MOST_SQUARES => FOUND_PERFECT,
            _ if search.example.is_perfect() => SOME_PERFECT,
            _ => NONE_PERFECT,
        };
        self.say(phrase)
            .with("scored", search.scored)
            .with("score", search.best_score)
            .with("perfect", search.best_count)
    }

    fn proof(&self, step: usize) -> Text {
        let (squares, share) = (
            self.colouring.squares(),
            self.colouring.corners_per_colour(),
        );
        text!(self.say(PROOF_STEP), " ", self.say(PROOF[step]))
            .with("step", step + 1)
            .with("steps", PROOF_STEPS)
            .with("corners", self.colouring.corners())
            .with("fewer", share - 1)
            .with("served", (share - 1) * squares)
            .with("share", share)
            .with("needed", share * squares)
    }
}
