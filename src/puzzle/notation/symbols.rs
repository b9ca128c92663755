//! Finds the two symbols of a picture that was refused, so that the paste box can ask about them.

use super::classify::classify;
use super::{LONGEST_TEXT, picture, scan, word::Word};
use crate::prelude::*;
use crate::puzzle::Board;

/// Comparing all with all is quick only for so many. The largest board, with its frame, has fewer.
const MOST: usize = 600;

/// Reads a picture in any two symbols, such as X and O, and gives them so that you can ask which is heads.
///
/// `board` then holds the first as heads. The second is empty if it is an empty cell.
pub fn read_two_symbols(board: &mut Board, text: &str) -> Option<[String; 2]> {
    let symbols = &(text.len() <= LONGEST_TEXT).then(|| scan::symbols(text))?;
    let words = &scan::words(symbols);
    let singles: Vec<_> = words.iter().flat_map(|word| word.symbols()).collect();
    [words, &singles].into_iter().find_map(|units| {
        let pair = guess(&units[units.len().saturating_sub(MOST)..])?;
        let alphabet: &String = &pair.map(|unit| unit.plain).join(&' ').iter().collect();
        let (.., verdict) = picture::read(&classify(words, alphabet), board, alphabet);
        verdict
            .ok()
            .map(|()| pair.map(|unit| unit.through(&unit, 0)))
    })
}

/// The commonest unit, and the one most often beside it.
fn guess<'a>(units: &[Word<'a>]) -> Option<[Word<'a>; 2]> {
    let (first, mut neighbours) = (commonest(units)?, Vec::new());
    for pair in units.windows(2).filter(|pair| pair[0].line == pair[1].line) {
        let others = pair.iter().filter(|unit| unit.plain != first.plain);
        neighbours.extend(others.filter(|_| pair.iter().any(|it| it.plain == first.plain)));
    }
    let mut pair = [first, commonest(&neighbours)?];
    pair.swap(0, usize::from(first.plain.is_empty()));
    Some(pair)
}

fn commonest<'a>(units: &[Word<'a>]) -> Option<Word<'a>> {
    let times = |unit: &&Word| units.iter().filter(|it| it.plain == unit.plain).count();
    units.iter().max_by_key(times).copied()
}
