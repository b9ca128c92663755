//! A diagram shows what its attributes say, and nothing else: it never deals.

use crate::model::Model;
use crate::model::attributes::{Change, choice};
use crate::puzzle::{Board, Chance, Error, Size, Square, notation};

const BITS: [&str; 8] = ["0", "1", "2", "3", "4", "5", "6", "7"];

pub struct Diagram {
    pub board: Board,
    pub target: Option<Square>,
    pub ring: Option<Square>,
    /// The bit whose region is shaded.
    pub region: Option<usize>,
}

impl Model for Diagram {
    type Action = ();

    fn new(_: &mut dyn Chance) -> Self {
        Self {
            board: Board::all_tails(Size::CHESSBOARD),
            target: None,
            ring: None,
            region: None,
        }
    }

    fn configure(&mut self, change: &Change, _: &mut dyn Chance) -> Result<(), Error> {
        let size = change.read("squares", Size::read)?;
        let size = size.unwrap_or(Size::CHESSBOARD);
        let mut board = Board::all_tails(size);
        change.lay_out(&mut board)?;
        *self = Self {
            board,
            target: change.target(size)?,
            ring: change.read("ring", |text| notation::square(text, size))?,
            region: change.read("region", |text| choice(text, &BITS[..size.bits()]))?,
        };
        Ok(())
    }

    fn apply(&mut self, (): (), _: &mut dyn Chance) {}
}
