//! What spreadsheets and tables put round a picture: labels, rules and empty cells.

use super::picture::{is_coins, one_coin};
use super::scan::{Line, Page};
use crate::puzzle::{Board, Size, Square};
use crate::text::Text;

/// Takes away a table's rule, `a` to `h` above or below, and `8` to `1` down either side.
pub fn strip_frame(page: &mut Page, size: Size) {
    let mut index = 0;
    while let Some(line) = page.lines.get(index) {
        let is_rule =
            !line.words.is_empty() && line.words.iter().all(|word| word.is_made_of(b"-:+"));
        let letters = line
            .words
            .iter()
            .fold(Text::default(), |letters, word| letters.and(word.text));
        if is_rule || (size == Size::CHESSBOARD && letters.eq_ignore_ascii_case("abcdefgh")) {
            page.has_rule |= is_rule;
            page.lines.remove(index);
        } else {
            index += 1;
        }
    }
    // A Markdown table must have a heading, so people leave it empty.
    if page.has_rule && page.lines.len() == size.rows() + 1 && page.lines[0].words.is_empty() {
        page.lines.remove(0);
    }
    if size == Size::CHESSBOARD {
        strip_ranks(page, true);
        strip_ranks(page, false);
    }
}

/// Reads a full grid of delimited cells, in which an empty cell is tails.
pub fn read_cells(page: &Page, board: &mut Board) -> Option<()> {
    let size = board.size();
    if page.lines.len() != size.rows() {
        return None;
    }
    board.clear();
    for (row, line) in page.lines.iter().enumerate() {
        let has_outer_pipes = line.pipes == size.columns() + 1 && line.delimiters == line.pipes;
        // In a table, a row two cells short could pass for one without outer pipes.
        let is_bare = line.delimiters == size.columns() - 1 && line.pipes == page.lines[0].pipes;
        if !(has_outer_pipes || is_bare) {
            return None;
        }
        let mut next_column = 0;
        for word in &line.words {
            let column = word.cell.wrapping_sub(usize::from(has_outer_pipes));
            if column < next_column || column >= size.columns() {
                return None;
            }
            next_column = column + 1;
            board.set(
                Square::from((row * size.columns() + column) as u8),
                one_coin(word)?,
            );
        }
    }
    Some(())
}

fn strip_ranks(page: &mut Page, on_left: bool) -> Option<()> {
    let place = |line: &Line| if on_left { 0 } else { line.words.len() - 1 };
    let mut rank = b'8';
    for line in page.lines.iter().filter(|line| !line.words.is_empty()) {
        let label = line.words[place(line)].text;
        // Without a row of coins or of cells beside them, the numbers are a list.
        let is_row =
            line.delimiters >= 8 || line.words.get(usize::from(on_left)).is_some_and(is_coins);
        if !(is_row && label.as_bytes() == [rank]) {
            return None;
        }
        rank -= 1;
    }
    for line in page
        .lines
        .iter_mut()
        .filter(|line| rank == b'0' && !line.words.is_empty())
    {
        line.words.remove(place(line));
        line.delimiters = line.delimiters.saturating_sub(1);
        line.pipes = line.pipes.saturating_sub(1);
        for word in &mut line.words {
            word.cell = word.cell.wrapping_sub(usize::from(on_left));
        }
    }
    Some(())
}
