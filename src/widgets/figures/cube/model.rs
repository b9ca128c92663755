//! Painting the cube of boards.

use crate::model::sizes::read_squares;
use crate::model::{Model, attributes::Change};
use crate::prelude::*;
use crate::puzzle::colouring::{Colouring, FEWEST_SQUARES, MOST_SQUARES, Search};
use crate::puzzle::{Chance, Error};

/// The size that has no perfect colouring, and on which the figure opens.
pub const AWKWARD_SQUARES: usize = 3;

/// The steps in the counting proof.
pub const PROOF_STEPS: usize = 4;

/// The proof's own picture: each corner's colour, and the step at which it is painted.
const PROOF_PICTURE: [(u8, u8); 8] = [
    (0, 1),
    (1, 3),
    (1, 3),
    (2, 3),
    (1, 3),
    (2, 3),
    (2, 3),
    (0, 2),
];

/// The state of the `cube` figure.
pub struct Cube {
    /// The colouring in hand.
    pub colouring: Colouring,
    /// The colour that pressing a corner paints. With `None`, pressing only chooses it.
    pub brush: Option<usize>,
    /// The corner whose board is shown.
    pub chosen: usize,
    /// What the figure is telling the reader.
    pub topic: Topic,
    /// The reader's work at each size, kept while they visit another.
    shelf: [Colouring; 3],
    earlier: Vec<Colouring>,
}

/// What the figure is telling the reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// How the painting stands.
    Painting,
    /// The warden has picked the chosen corner, and this target.
    Beaten(usize),
    /// The result of a search, whose example is the colouring in hand.
    Searched(Search),
    /// The colouring in hand is by parity.
    Xor,
    /// A step of the counting proof, from 0.
    Proof(usize),
}

/// What a reader can do to the cube.
#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// Go to the cube for this many squares.
    Resize(usize),
    /// Take up a colour, or put the brush down.
    Brush(Option<usize>),
    /// Choose a corner, and paint it if there is a brush.
    Press(usize),
    /// Flip this coin of the chosen board, and so move along an edge.
    Flip(usize),
    /// Have the warden pick the next corner that beats the colouring.
    AskWarden,
    /// Search the colourings, and show one of the best.
    Search,
    /// Paint by XOR where that works. Where nothing does, take the proof's next step.
    Explain,
    /// Take back the last change to the colouring.
    Undo,
}

impl Cube {
    /// The colouring on show: the reader's, or the proof's, which leaves the reader's alone.
    pub fn shown(&self) -> Colouring {
        let Topic::Proof(step) = self.topic else {
            return self.colouring;
        };
        let mut picture = Colouring::blank(AWKWARD_SQUARES);
        for (corner, &(colour, first_step)) in PROOF_PICTURE.iter().enumerate() {
            if step >= first_step.into() {
                picture.paint(corner, colour.into());
            }
        }
        picture
    }

    /// Whether there is a change to take back.
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    fn resize(&mut self, squares: usize) {
        let wanted = squares.wrapping_sub(FEWEST_SQUARES);
        if squares == self.colouring.squares() || wanted >= self.shelf.len() {
            return;
        }
        self.shelf[self.colouring.squares() - FEWEST_SQUARES] = self.colouring;
        self.colouring = self.shelf[wanted];
        self.earlier.clear();
        (self.brush, self.chosen, self.topic) = (Some(0), 0, Topic::Painting);
    }

    fn ask_warden(&mut self) -> Topic {
        // A full turn comes back to the corner that was chosen.
        for _ in 0..self.colouring.corners() {
            self.chosen = (self.chosen + 1) % self.colouring.corners();
            if let Some(target) = self.colouring.missing_colour(self.chosen) {
                return Topic::Beaten(target);
            }
        }
        Topic::Painting
    }
}

impl Model for Cube {
    type Action = Action;

    fn new(_: &mut dyn Chance) -> Self {
        Self {
            colouring: Colouring::blank(AWKWARD_SQUARES),
            brush: Some(0),
            chosen: 0,
            topic: Topic::Painting,
            shelf: [
                Colouring::blank(2),
                Colouring::blank(3),
                Colouring::blank(4),
            ],
            earlier: Vec::new(),
        }
    }

    fn configure(&mut self, change: &Change, _: &mut dyn Chance) -> Result<(), Error> {
        if change.touches("squares") {
            let is_allowed = |squares| matches!(squares, FEWEST_SQUARES..=MOST_SQUARES);
            let range = "a size for this figure; use 2, 3 or 4";
            self.resize(read_squares(change, AWKWARD_SQUARES, is_allowed, range)?);
        }
        Ok(())
    }

    fn apply(&mut self, action: Action, chance: &mut dyn Chance) {
        let before = self.colouring;
        let squares = before.squares();
        match action {
            Action::Resize(squares) => return self.resize(squares),
            Action::Brush(brush) if brush < Some(squares) => self.brush = brush,
            Action::Press(corner) if corner < before.corners() => {
                // The proof hides the reader's colouring, so a press there must not change it.
                if let Some(colour) = self.brush
                    && !matches!(self.topic, Topic::Proof(_))
                {
                    self.colouring.paint(corner, colour);
                }
                (self.chosen, self.topic) = (corner, Topic::Painting);
            }
            Action::Flip(square) if square < squares => {
                self.chosen ^= 1 << square;
                if let Topic::Beaten(_) = self.topic {
                    self.topic = Topic::Painting;
                }
            }
            Action::Brush(_) | Action::Press(_) | Action::Flip(_) => {}
            Action::AskWarden => self.topic = self.ask_warden(),
            Action::Search => {
                let search = Colouring::search(squares, chance);
                (self.colouring, self.topic) = (search.example, Topic::Searched(search));
            }
            Action::Explain if squares == AWKWARD_SQUARES => {
                self.chosen = 0;
                self.topic = match self.topic {
                    Topic::Proof(step) if step + 1 < PROOF_STEPS => Topic::Proof(step + 1),
                    Topic::Proof(_) => Topic::Painting,
                    _ => Topic::Proof(0),
                }
            }
            Action::Explain => {
                self.colouring.paint_by_xor();
                self.topic = Topic::Xor;
            }
            Action::Undo => {
                if let Some(earlier) = self.earlier.pop() {
                    (self.colouring, self.topic) = (earlier, Topic::Painting);
                }
                return;
            }
        }
        if self.colouring != before {
            self.earlier.push(before);
        }
    }
}
