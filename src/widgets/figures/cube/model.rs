//! Painting the cube of boards.

use crate::model::sizes::read_squares;
use crate::model::{Model, attributes::Change};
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
    pub squares: usize,
    /// What the figure is showing in place of the reader's work.
    pub lesson: Option<Lesson>,
    /// The corner that was painted last.
    pub painted: Option<usize>,
    /// The reader's work at each size.
    work: [Colouring; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    /// One of the best colourings. Where there is a perfect one, it is the lamps'.
    Best(Search),
    /// A step of the counting proof, from 0.
    Proof(usize),
}

/// What a reader can do to the cube.
#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// Go to the reader's work on this many squares.
    Resize(usize),
    /// Give a corner its next colour.
    Press(usize),
    /// Show the best colouring, and then each step of the proof.
    Explain,
}

impl Cube {
    /// The colouring on show.
    pub fn shown(&self) -> Colouring {
        let step = match self.lesson {
            None => return self.work[self.squares - FEWEST_SQUARES],
            Some(Lesson::Best(search)) => return search.example,
            Some(Lesson::Proof(step)) => step,
        };
        let mut picture = Colouring::blank(AWKWARD_SQUARES);
        for (corner, &(colour, first_step)) in PROOF_PICTURE.iter().enumerate() {
            if step >= first_step.into() {
                picture.paint(corner, colour.into());
            }
        }
        picture
    }

    /// Once every corner is painted, the one that the warden walks to, and the colour that it cannot reach.
    pub fn weak_spot(&self) -> Option<(usize, usize)> {
        let shown = self.shown();
        let mut corners = 0..shown.corners();
        let is_painted = corners.clone().all(|corner| shown.colour(corner).is_some());
        corners.find_map(|corner| {
            Some(corner)
                .zip(shown.missing_colour(corner))
                .filter(|_| is_painted)
        })
    }

    /// Whether there is no more to learn on this size.
    pub fn is_finished(&self) -> bool {
        self.shown().is_perfect() || self.lesson == Some(Lesson::Proof(PROOF_STEPS - 1))
    }
}

impl Model for Cube {
    type Action = Action;

    fn new(_: &mut dyn Chance) -> Self {
        Self {
            squares: AWKWARD_SQUARES,
            lesson: None,
            painted: None,
            work: [2, 3, 4].map(Colouring::blank),
        }
    }

    fn configure(&mut self, change: &Change, chance: &mut dyn Chance) -> Result<(), Error> {
        if change.touches("squares") {
            let is_allowed = |squares| matches!(squares, FEWEST_SQUARES..=MOST_SQUARES);
            let range = "a size for this figure; use 2, 3 or 4";
            self.apply(
                Action::Resize(read_squares(change, AWKWARD_SQUARES, is_allowed, range)?),
                chance,
            );
        }
        Ok(())
    }

    fn apply(&mut self, action: Action, chance: &mut dyn Chance) {
        self.painted = None;
        match (action, self.lesson) {
            (Action::Resize(squares), _) => (self.squares, self.lesson) = (squares, None),
            // A lesson hides the reader's work, so a press there only brings it back.
            (Action::Press(_), Some(_)) => self.lesson = None,
            (Action::Press(corner), None) => {
                let work = &mut self.work[self.squares - FEWEST_SQUARES];
                work.paint(
                    corner,
                    work.colour(corner)
                        .map_or(0, |colour| (colour + 1) % self.squares),
                );
                self.painted = Some(corner);
            }
            (Action::Explain, None) => {
                let mut search = Colouring::search(self.squares, chance);
                if search.example.is_perfect() {
                    search.example.paint_by_xor();
                }
                self.lesson = Some(Lesson::Best(search));
            }
            (Action::Explain, _) if self.is_finished() => {}
            (Action::Explain, Some(Lesson::Best(_))) => self.lesson = Some(Lesson::Proof(0)),
            (Action::Explain, Some(Lesson::Proof(step))) => {
                self.lesson = Some(Lesson::Proof(step + 1))
            }
        }
    }

    fn is_won(&self) -> bool {
        self.squares >= AWKWARD_SQUARES && self.is_finished()
    }
}
