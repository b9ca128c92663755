//! The headers that tables, spreadsheets and chess diagrams put round a picture.

use super::facts::{after, is};
use super::word::{Word, all, any, digits, lines, mention, refuse, without};
use crate::prelude::*;
use crate::puzzle::{Error, Size};

/// Where letters start when they are counted, far from any number in a header.
const LETTERS: usize = 1 << 20;
const MIRRORED: &str =
    " means that the columns are labelled backwards, as on a board seen from the other side";
const UPSIDE_DOWN: &str =
    " has rank 1 on top, where a chess diagram has rank 8; turn the rows round";

/// The first and last of labels that count up or down by one, in numbers or in letters.
fn counted(labels: &[Word]) -> Option<(usize, usize)> {
    let value = |label: &Word| match label.plain {
        [letter @ 'a'..='z'] => Some(LETTERS + *letter as usize),
        plain => digits(plain, 10),
    };
    let first = value(labels.first()?)?;
    let mut steps = labels.iter().enumerate().skip(1);
    steps.try_fold((first, first), |(_, last), (step, label)| {
        let next = value(label)?;
        (next.abs_diff(first) == step && next.abs_diff(last) == 1).then_some((first, next))
    })
}

/// Reads a line as the labels of `least` columns or more. A name may stand in the corner.
pub fn column_header(line: &[Word], least: usize) -> Option<(usize, usize)> {
    let labels = match &without(line, is::BLANK)[..] {
        [run] if run.coins == 0 => run.symbols().collect(),
        [corner, rest @ ..] if corner.has(is::NAME) && corner.plain.len() > 1 => rest.to_vec(),
        labels => labels.to_vec(),
    };
    // Numbers that start anywhere but at 0 or 1 are squares.
    let ends = counted(&labels).filter(|_| labels.len() >= least);
    ends.filter(|&(first, last)| !(2..LETTERS).contains(&first.min(last)))
}

/// Reads the labels down one side. Gives their ends, and the rows without them.
pub fn row_header<'a>(words: &[Word<'a>], on_left: bool) -> Option<(usize, usize, Vec<Word<'a>>)> {
    let (mut marked, mut labels) = (words.to_vec(), Vec::new());
    for row in marked.chunk_by_mut(|a, b| a.line == b.line) {
        let last = row.len() - 1;
        let mut places = (0..=last).map(|step| if on_left { step } else { last - step });
        if let Some(place) = places.find(|&place| !row[place].has(is::BLANK)) {
            // Outer pipes make no row of `| 1 |`.
            let is_alone = last == 2 && all(&[row[0], row[2]], is::BLANK);
            labels.push(places.next().filter(|_| !is_alone).map(|_| row[place])?);
            let colon = row.get(place + 1).is_some_and(|next| next.has(is::COLON));
            row[place].facts |= is::SPARE;
            row[place + usize::from(colon)].facts |= is::SPARE;
        }
    }
    counted(&labels).map(|(first, last)| (first, last, without(&marked, is::SPARE)))
}

/// A spreadsheet has row 1 on top too, but its letters are above, and are capitals or in cells.
fn is_chess(files: &[Word], is_below: bool) -> bool {
    let has_file = |file| files.iter().any(|word| word.written[0] == file);
    let is_sheet = has_file('A') || any(files, after::COMMA | after::SEMICOLON | after::TAB);
    (has_file('a') || has_file('A')) && (is_below || !is_sheet || mention(files, "rank"))
}

/// The rows without their headers, unless those say that the board is turned round.
pub fn take_off<'a>(words: &[Word<'a>], size: Size) -> Result<Vec<Word<'a>>, Error> {
    let (mut rows, mut header, has_letters) = (lines(words), None, any(words, is::LETTERS));
    // A smaller grid's header is known too, so that its refusal can be about its size.
    let most = if rows.len() <= size.rows() { 4 } else { 16 };
    let is_filled = |line: &&[Word]| !all(line, is::BLANK);
    // A board has an even number of columns, so an odd number in a row includes a label.
    let cells = |row: &&[Word]| row.iter().map(|word| word.coins.max(1)).sum::<usize>();
    let is_labelled = rows.last().map_or(0, cells) % 2 == 1;
    let top = rows.iter().position(is_filled);
    // So few labels at the bottom are more likely a labelled row.
    let bottom = rows.iter().rposition(is_filled);
    let bottom = bottom.filter(|_| size.columns() > 3 && bottom != top);
    for place in bottom.into_iter().chain(top) {
        if let Some((first, last)) = column_header(rows[place], size.columns().min(most))
            && (has_letters || first.max(last) > 1 || is_labelled)
        {
            if first > last {
                return refuse(rows[place], MIRRORED);
            }
            header = Some(rows[place]);
            let (is_top, end) = (Some(place) == top, rows.len());
            rows.drain(if is_top { 0..place + 1 } else { place..end });
        }
    }
    let mut words = rows.concat();
    for on_left in [true, false] {
        if let Some((first, last, bare)) = row_header(&words, on_left)
            && ((first != last && (has_letters || first.max(last) > 1)) || (on_left && header.is_some() && is_labelled))
            // One coin to a row, counted down, would be the board backwards.
            && first != last + size.count() - 1
        {
            if let Some(files) = header.filter(|_| (first, last, size.count()) == (1, 8, 64))
                && is_chess(files, files[0].line > words[0].line)
            {
                return refuse(files, UPSIDE_DOWN);
            }
            words = bare;
        }
    }
    Ok(words)
}
