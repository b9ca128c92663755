//! The story's last scene: the reader counts each lamp, and then reads them.

use super::{Action, Round, Stage};
use crate::model::hunt::Hunt;
use crate::prelude::*;
use crate::puzzle::{Board, Square};

/// How many lamps the reader counts before they may hand over the rest.
pub const OWN_LAMPS: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Escape {
    pub counting: Hunt,
    pub reading: Hunt,
    /// The heads that the reader has pressed in this stripe. They pair off in this order.
    pub pressed: Vec<Square>,
    /// The last press was on a coin that does not count.
    pub has_strayed: bool,
    /// The board is as it was before the first prisoner's flip.
    pub is_rewound: bool,
    /// The board that the scene opened on, while another is in play.
    pub first_board: Option<Board>,
}

/// A coin that the first prisoner could have flipped. Any would do, so this one is not the spare, and is always the same.
pub fn her_coin(board: &Board) -> Square {
    let seed = board.heads().fold(0, |seed, head| seed + head.number());
    Square::from((1 + seed % (board.size().count() - 1)) as u8)
}

impl Escape {
    pub(super) fn play(&mut self, action: &Action, round: &mut Round) {
        let (size, key) = (round.position.size(), round.position.target);
        self.has_strayed = false;
        match (self.counting.lamp(size), action) {
            _ if round.outcome() == Some(true) => {
                self.is_rewound ^= matches!(action, Action::Continue)
            }
            (Some(bit), &Action::Choose(square)) => {
                self.has_strayed =
                    !(square.is_in_region(bit) && round.position.board.is_heads(square));
                match self.pressed.iter().position(|&head| head == square) {
                    // Its partner is let go with it.
                    Some(place) => drop(
                        self.pressed
                            .drain(place & !1..self.pressed.len().min((place | 1) + 1)),
                    ),
                    None if self.has_strayed => {}
                    None => self.pressed.push(square),
                }
            }
            (Some(_), &Action::Answer(is_odd)) => {
                self.counting.answer(is_odd, key, size);
                self.pressed.clear();
            }
            (Some(_), Action::Hint) if self.counting.done >= OWN_LAMPS => {
                self.counting = Hunt {
                    done: size.bits(),
                    has_missed: false,
                };
                self.pressed.clear();
            }
            (None, &Action::Choose(square)) => round.name(square),
            (None, &Action::Answer(is_inside)) => {
                self.reading.answer(is_inside, key, size);
                round.stage = Stage::Name;
            }
            _ => {}
        }
    }
}
