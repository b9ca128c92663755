//! A picture's title, sender and legend. A picture that is whole without them has lost nothing.

use super::facts::{after, is};
use super::frame::column_header;
use super::word::{Word, all, any, coins, count, lines, mention};
use crate::puzzle::Size;

const FACES: &str = "heads tails";

/// Where the last lines start that are like `1 = heads`.
pub fn legend_start(words: &[Word], size: Size) -> usize {
    let is_legend = |line: &&[Word]| {
        let is_pairing = any(line, is::COLON) && mention(line, FACES) && !any(line, is::SQUARE);
        is_pairing && size.columns() > 2 && !is_row(line, size) && line[0].line > words[0].line
    };
    let legend = lines(words).into_iter().rev().take_while(is_legend);
    legend.fold(words.len(), |start, line| start - line.len())
}

/// Where the picture may start, in the order to try: in the title's last line, or after it.
pub fn ends(words: &[Word], size: Size) -> [usize; 2] {
    // A picture in unknown symbols is all names, so only its height says where it starts.
    let is_unknown = (coins(words) + count(words, is::BLANK)) * 2 < size.count();
    let is_header = |words| column_header(words, size.columns()).is_some();
    let last_coin = words.iter().rfind(|word| word.coins > 0);
    let spelled_to = last_coin.filter(|it| it.is(FACES)).map_or(0, |it| it.line);
    let (lines, mut ends, mut end) = (lines(words), [0; 2], 0);
    for (index, &line) in lines.iter().enumerate() {
        let (start, is_top_row) = (end, index + size.rows() == lines.len());
        end += line.len();
        // `A: HTTH` may be a sender's line, unless the next is `B: TTHH`.
        let has_colon = lines.get(index + 1).is_some_and(|it| any(it, is::COLON));
        let is_labelled = has_colon && line[0].plain.len() < 3 && is_row(line, size);
        let is_legend = matches!(line, [.., sign, face] if sign.is("=") && face.is(FACES));
        let length = if is_labelled || is_legend {
            0
        } else {
            name_length(line)
        };
        let (name, rest) = line.split_at(length);
        // A sender's row may have a label, or few coins among empty cells.
        let is_first =
            |it: &Word| !it.has(after::CELL) && (!it.has(is::NAME) || it.plain.len() < 2);
        let is_long = rest.len().max(coins(rest)) >= size.columns().max(4);
        let is_sent = length > 0 && is_long && is_first(&rest[0]);
        let has_row = is_row(line, size) || (is_sent && all(&rest[1..], is::CELL));
        let is_run = size.columns() > 4 && line.len() == 1 && line[0].plain.len() == size.columns();
        let is_foreign = is_top_row && (is_unknown || is_run);
        if is_foreign || has_row || is_header(line) || is_header(rest) {
            let is_sender = length > 0 && !is_row(name, size);
            return if is_sender { [start + length; 2] } else { ends };
        }
        let is_name = |word: &Word| word.has(is::NAME) && (word.plain.len() > 1 || line.len() == 1);
        let may_be_row = line[0].line < spelled_to || (is_top_row && any(line, is::BLANK));
        if length > 0
            || is_legend
            || line.iter().any(is_name)
            || (mention(line, FACES) && !may_be_row)
        {
            ends = [if length > 0 { start + length } else { end }, end];
        } else if !all(line, is::BLANK) {
            break;
        }
    }
    ends
}

/// How many words of `line` are a name after which coins could start.
fn name_length(line: &[Word]) -> usize {
    let ends_name = |&index: &usize| {
        let (word, next) = (line[index], line.get(index + 1).unwrap_or(&line[index]));
        // In `Round 1 0 1…`, nothing says where the coins start.
        let is_plain = next.has(is::LETTERS | after::OPENING) || next.coins > 6;
        let is_name = word.has(is::NAME) && line[0].has(is::NAME) && word.plain.len() > 1;
        (word.has(is::COLON) && !line[0].is("target http https"))
            || (is_name && is_plain && next.coins > 0)
    };
    (0..line.len()).rfind(ends_name).map_or(0, |last| last + 1)
}

/// Whether `line` has hex, or about as many coins together as a row has.
fn is_row(line: &[Word], size: Size) -> bool {
    let least = if any(line, is::COLON) { 4 } else { 0 };
    let fewest = (size.columns() * 7).div_ceil(8).max(least);
    let is_coins = |words| coins(words) >= fewest.max(count(words, is::NAME) * 4 + 1);
    any(line, is::HEX) || line.split(|word| word.has(is::COLON)).any(is_coins)
}
