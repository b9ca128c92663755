//! `cube`: boards as corners, flips as edges, and a plan as a colouring.

use super::drawing::{self, letter};
use super::model::{AWKWARD_SQUARES, Action, Cube, Lesson, PROOF_STEPS};
use crate::dom::controls::button;
use crate::dom::phrase::Phrase;
use crate::dom::readout::status;
use crate::dom::{Node, block};
use crate::prelude::*;
use crate::puzzle::colouring::{FEWEST_SQUARES, MOST_SQUARES};
use crate::view::frame::alone;
use crate::view::scene::{offers, scene};
use crate::view::{Context, View};

phrases! {
    in "cube";
    CUBE_TITLE = "Colour the cube";
    FIND_WEAK = "Paint them all. I will find the weak corner.";
    BEATEN = "From here, no flip reaches {colour}. Ha!";
    NO_WEAK = "Bah. There is no weak corner.";
    PAINTING = "Press a corner to paint it, and again for the next colour. It earns a tick when it is next to them all.";
    SCORE = "Your plan wins {score} of the {cases} cases. Can you mend it?";
    PERFECT = "Perfect! From every board, one flip reaches every colour.";
    BY_XOR = "The lamps paint it perfectly. A search finds {perfect} perfect ways in all.";
    NONE_PERFECT = "Of all {scored} ways to paint it, none is perfect. The best win {score} of {cases}.";
    PROOF_NEED = "Think of colour A alone. Each of the {corners} corners needs a neighbour painted A.";
    PROOF_ONE = "One corner painted A serves only its {squares} neighbours, which have the ticks now.";
    PROOF_SHORT = "Two serve at most {served} of the {corners}. So colour A needs {share} corners, as do B and C.";
    PROOF_END = "That makes {needed} corners, and there are only {corners}. Some colour must go short.";
    HOPELESS = "Is it hopeless? Show me";
    PAINT_BY_XOR = "Let the lamps paint it";
    NEXT_STEP = "Next step";
    MORE_SQUARES = "Try {squares} squares";
    BACK_TO = "Back to {squares} squares";
    MY_PAINTING = "Back to my painting";
}

const PROOF: [Phrase; PROOF_STEPS] = [PROOF_NEED, PROOF_ONE, PROOF_SHORT, PROOF_END];

impl Cube {
    fn taunt(&self, context: &Context) -> Text {
        match self.weak_spot() {
            Some((_, colour)) => context.say(BEATEN).with("colour", letter(colour)),
            None => context.say(if self.shown().is_perfect() {
                NO_WEAK
            } else {
                FIND_WEAK
            }),
        }
    }

    fn words(&self, context: &Context) -> Text {
        let (shown, share) = (self.shown(), self.shown().corners_per_colour());
        let words = match self.lesson {
            Some(Lesson::Proof(step)) => context.say(PROOF[step]),
            Some(Lesson::Best(search)) if shown.is_perfect() => {
                context.say(BY_XOR).with("perfect", search.best_count)
            }
            Some(Lesson::Best(search)) => context.say(NONE_PERFECT).with("scored", search.scored),
            None if shown.is_perfect() => context.say(PERFECT),
            None => context.say(if self.weak_spot().is_some() {
                SCORE
            } else {
                PAINTING
            }),
        };
        words
            .with("score", shown.score())
            .with("cases", shown.cases())
            .with("squares", self.squares)
            .with("corners", shown.corners())
            .with("served", (share - 1) * self.squares)
            .with("share", share)
            .with("needed", share * self.squares)
    }
}

impl View for Cube {
    fn draw(&self, context: &Context) -> Node {
        let (is_perfect, is_finished) = (self.shown().is_perfect(), self.is_finished());
        let resize = |phrase, squares: usize| {
            button(context.say(phrase).with("squares", squares)).on_press(Action::Resize(squares))
        };
        let explain = match self.lesson {
            Some(_) => context.button(NEXT_STEP, Action::Explain),
            None if self.squares == AWKWARD_SQUARES => {
                context.button(HOPELESS, Action::Explain).plain()
            }
            None => context.button(PAINT_BY_XOR, Action::Explain).plain(),
        };
        let scene = scene(
            context.taunt(
                self.weak_spot()
                    .map(|_| false)
                    .or(is_perfect.then_some(true)),
                self.taunt(context),
            ),
            block("steady").child(drawing::draw(self, context)),
            status(self.words(context)).class_if(is_perfect, "good"),
            offers([
                (!is_finished, explain),
                (
                    is_finished && self.squares < MOST_SQUARES,
                    resize(MORE_SQUARES, self.squares + 1),
                ),
            ]),
        );
        let back = match self.lesson {
            Some(_) => (true, resize(MY_PAINTING, self.squares)),
            None => (
                self.squares > FEWEST_SQUARES,
                resize(BACK_TO, self.squares - 1),
            ),
        };
        alone(context, "cube", CUBE_TITLE, scene, back)
    }

    fn announce(&self, _: &Action, context: &Context) -> Text {
        let describe = |corner| drawing::describe(self, context, corner);
        match (self.painted, self.weak_spot()) {
            (painted, Some((weak, _))) if !matches!(self.lesson, Some(Lesson::Proof(_))) => {
                let painted = painted.map(describe).unwrap_or_default();
                text!(
                    painted,
                    " ",
                    self.words(context),
                    " ",
                    describe(weak),
                    " ",
                    self.taunt(context)
                )
            }
            (Some(corner), _) if !self.is_finished() => describe(corner),
            _ => self.words(context),
        }
    }
}
