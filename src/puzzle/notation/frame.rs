//! The headers that tables, spreadsheets and chess diagrams put round a picture.

use super::facts::{Facts, is};
use super::word::{Tally, Word, count, digits, line_length, without};
use crate::puzzle::Size;

/// Where letters start when they are counted, far from any number in a header.
const LETTERS: usize = 1 << 20;

/// Labels that count up or down by one, in numbers or in letters.
#[derive(Default)]
pub struct Count {
    first: usize,
    last: usize,
    length: usize,
    /// Not only 0s and 1s, which on the smallest boards look like coins.
    is_distinct: bool,
}

impl Count {
    fn add(&mut self, label: &[u8]) -> Option<()> {
        let value = match label {
            [letter @ b'a'..=b'z'] => LETTERS + usize::from(*letter),
            _ => digits(label, 10)?,
        };
        if self.length == 0 {
            self.first = value;
        } else if value.abs_diff(self.first) != self.length || value.abs_diff(self.last) != 1 {
            return None;
        }
        self.is_distinct |= digits(label, 2).is_none();
        (self.last, self.length) = (value, self.length + 1);
        Some(())
    }

    fn is_down(&self) -> bool {
        self.first > self.last
    }
}

/// Reads a line as the labels of `least` columns or more. A name may stand in the corner.
pub fn column_header(line: &[Word], least: usize) -> Option<Count> {
    let mut labels = Count::default();
    match &without(line, is::BLANK)[..] {
        [run] if run.coins == 0 => run
            .plain
            .chunks(1)
            .try_for_each(|label| labels.add(label))?,
        words => {
            let corner = count(words.get(..1)?, is::NAME);
            words[corner..]
                .iter()
                .try_for_each(|label| labels.add(label.plain))?;
        }
    }
    // Numbers that start anywhere but at 0 or 1 are squares.
    let is_squares = (2..LETTERS).contains(&labels.first.min(labels.last));
    (labels.length >= least && !is_squares).then_some(labels)
}

/// Marks the row headers as labels. Returns the rows between the column headers, and whether
/// those run from right to left.
pub fn take_off<'a, 'b>(mut words: &'b mut [Word<'a>], size: Size) -> (&'b [Word<'a>], bool) {
    let tally = Tally::of(words);
    let has_letters = tally.any(is::LETTERS | is::FACE);
    // A smaller grid's header is known too, so that its refusal can be about its size.
    let least = if tally.symbols < size.count() {
        size.columns().min(4)
    } else {
        size.columns()
    };
    let (mut has_header, mut is_mirrored) = (false, false);
    let (mut start, mut rows, mut is_top) = (0, 0..words.len(), true);
    while let Some(rest @ [_, ..]) = words.get(start..) {
        let (line, below) = rest.split_at(line_length(rest));
        let is_blank = count(line, is::BLANK) == line.len();
        let is_bottom = !is_blank && below.iter().all(|word| word.has(is::BLANK));
        if is_top != is_bottom
            && let Some(labels) = column_header(line, least)
            && (has_letters || labels.is_distinct || is_labelled(below))
            // So few at the bottom are more likely a labelled row.
            && (is_top || labels.length > 3)
        {
            rows = if is_top {
                start + line.len()..rows.end
            } else {
                rows.start..start
            };
            has_header = true;
            is_mirrored |= labels.is_down();
        }
        start += line.len();
        is_top &= is_blank;
    }
    words = &mut words[rows];
    for on_left in [true, false] {
        if let Some(labels) = row_header(words, on_left, 0) {
            let is_sure = (labels.length > 1 && (has_letters || labels.is_distinct))
                || (on_left && has_header && is_labelled(words));
            // One coin to a row, counted down, would be the board backwards.
            if is_sure && !(labels.is_down() && labels.length == size.count()) {
                row_header(words, on_left, is::LABEL);
            }
        }
    }
    (words, is_mirrored)
}

/// A board has an even number of columns, so an odd number in its first row includes a label.
fn is_labelled(rows: &[Word]) -> bool {
    Tally::of(&rows[..line_length(rows)]).cells % 2 == 1
}

/// Reads the labels down one side, and gives each the facts in `mark`.
fn row_header(mut rows: &mut [Word], on_left: bool, mark: Facts) -> Option<Count> {
    let mut labels = Count::default();
    while !rows.is_empty() {
        let row;
        (row, rows) = rows.split_at_mut(line_length(rows));
        let last = row.len() - 1;
        let places = (0..=last).map(|step| if on_left { step } else { last - step });
        if let Some((step, place)) = places
            .enumerate()
            .find(|&(_, place)| !row[place].has(is::BLANK | is::LABEL))
        {
            labels.add(row[place].plain).filter(|()| step < last)?;
            row[place].facts |= mark;
            if let Some(colon) = row.get_mut(place + 1).filter(|next| next.has(is::COLON)) {
                colon.facts |= mark;
            }
        }
    }
    Some(labels)
}
