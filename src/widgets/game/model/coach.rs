//! The rows-and-columns method, one line of the board at a time.
//!
//! A square's low bits are its column and its high bits its row. So the parity's column is the XOR
//! of the columns that hold an odd number of heads, and its row likewise.

use crate::puzzle::{Board, Size, Square};

/// A column or a row, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    /// A row, and not a column.
    pub is_row: bool,
    /// Its place, from the top or from the left.
    pub number: usize,
}

impl Line {
    /// The line to count at this step. Column 0 and row 0 add nothing, so they are left out.
    pub fn at(step: usize, size: Size) -> Option<Self> {
        let is_row = step + 1 >= size.columns();
        let number = step + 1 - if is_row { size.columns() - 1 } else { 0 };
        (!is_row || number < size.rows()).then_some(Self { is_row, number })
    }

    /// Whether `square` lies in this line.
    pub fn contains(self, square: Square, size: Size) -> bool {
        let (row, column) = row_and_column(square, size);
        self.number == if self.is_row { row } else { column }
    }

    /// How many heads lie in this line.
    pub fn heads(self, board: &Board) -> usize {
        board
            .heads()
            .filter(|&square| self.contains(square, board.size()))
            .count()
    }
}

/// Where a square lies, counted from 0 at the top left.
pub fn row_and_column(square: Square, size: Size) -> (usize, usize) {
    let columns = size.columns();
    (square.number() / columns, square.number() % columns)
}

/// How far the reader has counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Coach {
    /// How many lines are done.
    pub step: usize,
    /// The XOR of the odd columns so far.
    pub column: usize,
    /// The XOR of the odd rows so far.
    pub row: usize,
    /// The last answer was wrong, so the same line is asked again.
    pub has_missed: bool,
}

impl Coach {
    /// The line to count now, or `None` when all are done.
    pub fn line(&self, size: Size) -> Option<Line> {
        Line::at(self.step, size)
    }

    /// The coach once this many lines have been counted.
    pub(super) fn after(steps: usize, board: &Board) -> Self {
        let mut coach = Self::default();
        while let Some(line) = coach.line(board.size()).filter(|_| coach.step < steps) {
            coach.answer(line.heads(board) % 2 == 1, board);
        }
        coach
    }

    pub(super) fn answer(&mut self, is_odd: bool, board: &Board) {
        let Some(line) = self.line(board.size()) else {
            return;
        };
        self.has_missed = is_odd != (line.heads(board) % 2 == 1);
        if self.has_missed {
            return;
        }
        self.step += 1;
        match (is_odd, line.is_row) {
            (true, true) => self.row ^= line.number,
            (true, false) => self.column ^= line.number,
            (false, _) => {}
        }
    }
}
