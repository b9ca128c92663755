//! A game with friends as one word, for a link or for the page's address.
//!
//! `v1-KIND-SQUARES-COIN_BOARD[-TARGET][-GUESS][-FLIP]-CHECK`. `v2` has the game's number before the
//! check. Links must open for ever: add kinds or a version, and never change what is here.

use super::{Round, Stage};
use crate::prelude::*;
use crate::puzzle::{Board, Error, Position, Size, Square, notation};
use crate::text::slice;

/// What comes between a page's address and the code.
pub const MARKER: &str = "#game=";

pub(crate) const DAMAGED: &str =
    "this link is cut short or damaged; ask for it again, and copy all of it";
pub(crate) const OTHER_VERSION: &str = "this link is from another version of the game";

const CHECK_DIGITS: usize = 8;

// The squares that a kind carries, in the order that they are written.
const TARGET: u8 = 1;
const GUESS: u8 = 2;
const FLIP: u8 = 4;
// How it opens.
const BY_LINK: u8 = 8;
const COVERED: u8 = 16;

/// A game on one device reopens covered, since anyone may be holding the device by then.
const KINDS: [(&str, Stage, u8); 12] = [
    ("warden", Stage::Lay, COVERED | TARGET),
    ("passfirst", Stage::Flip, COVERED | TARGET),
    ("passsecond", Stage::Name, COVERED | TARGET | FLIP),
    ("over", Stage::Verdict, TARGET | GUESS | FLIP),
    ("sendfirst", Stage::Flip, BY_LINK | COVERED | TARGET),
    ("first", Stage::Flip, BY_LINK | TARGET),
    ("sendsecond", Stage::Name, BY_LINK | COVERED),
    ("second", Stage::Name, BY_LINK),
    ("sendguess", Stage::Judge, BY_LINK | COVERED | GUESS),
    ("guess", Stage::Judge, BY_LINK | GUESS),
    ("verdict", Stage::Verdict, BY_LINK | TARGET | GUESS | FLIP),
    ("ruling", Stage::Verdict, BY_LINK | TARGET | GUESS),
];

/// The code that reopens `round`. It is empty at a stage that friends never reach.
pub fn write(round: &Round) -> Text {
    let has = |flags: u8, flag: u8| flags & flag != 0;
    let Some(&(kind, _, flags)) = KINDS.iter().find(|&&(_, stage, flags)| {
        stage == round.stage
            && has(flags, BY_LINK) == round.is_by_link
            && (!round.is_by_link || has(flags, COVERED) == round.is_covered)
            && (!has(flags, FLIP) || round.flip.is_some())
    }) else {
        return Text::default();
    };
    let Position { board, target } = &round.position;
    let hex = text!(board);
    let coins = slice(&hex, "0x".len(), hex.len());
    let version = if round.number == 0 { "v1-" } else { "v2-" };
    let mut code = text!(version, kind, "-", board.size().count(), "-", coins);
    for (flag, square) in [
        (TARGET, *target),
        (GUESS, round.guess),
        (FLIP, round.flip.unwrap_or_default()),
    ] {
        if has(flags, flag) {
            let masked = square.number() ^ mask(&code);
            code = text!(code, "-", masked);
        }
    }
    if round.number != 0 {
        code = text!(code, "-", round.number);
    }
    sealed(code)
}

/// Reads a code, alone or in a link, with any words round the link.
pub fn read(text: &str) -> Result<Round, Error> {
    let code = code_in(text);
    let body = slice(&code, 0, code.len().saturating_sub(CHECK_DIGITS + 1));
    if sealed(text!(body)) != code {
        return Err(error!(DAMAGED));
    }
    // Writing it again refuses spare fields, and every other way of spelling the same round.
    parse(body)
        .filter(|round| write(round) == code)
        .ok_or_else(|| error!(OTHER_VERSION))
}

/// The letters, digits and hyphens after the last marker, or from the start if there is none.
fn code_in(text: &str) -> Text {
    // Some messengers escape the equals sign.
    let follows_marker = |&end: &usize| {
        [MARKER, "#game%3D", "#game%3d"]
            .iter()
            .any(|marker| slice(text, end.saturating_sub(marker.len()), end) == *marker)
    };
    let start = (0..text.len() + 1).rfind(follows_marker).unwrap_or(0);
    let rest = slice(text, start, text.len()).trim_ascii_start();
    let is_code = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'-';
    text!(slice(rest, 0, rest.bytes().take_while(is_code).count()))
}

fn parse(body: &str) -> Option<Round> {
    let mut start = "v1-".len();
    // The next field, and everything before its hyphen.
    let mut next = || {
        let rest = slice(body, start, body.len());
        let length = rest.bytes().take_while(|&byte| byte != b'-').count();
        let before = slice(body, 0, start - 1);
        start += length + 1;
        (slice(rest, 0, length), before)
    };
    let kind = next().0;
    let &(_, stage, flags) = KINDS.iter().find(|(name, ..)| *name == kind)?;
    let size = Size::read(next().0).ok()?;
    let board = Board::read(&text!("0x", next().0), size).ok()?;
    let mut squares = [Square::FIRST; 3];
    for (place, square) in squares.iter_mut().enumerate() {
        if flags >> place & 1 == 1 {
            let (field, before) = next();
            *square = size.square(notation::number(field)? ^ mask(before)).ok()?;
        }
    }
    let [target, guess, flip] = squares;
    Some(Round {
        position: Position { board, target },
        flip: (flags & FLIP != 0).then_some(flip),
        guess,
        stage,
        is_by_link: flags & BY_LINK != 0,
        is_covered: flags & COVERED != 0,
        number: notation::number(next().0).unwrap_or(0),
    })
}

/// Keeps a square from being read off the address bar at a glance. It is no cipher.
fn mask(before: &str) -> usize {
    crc32(before) as usize & 255
}

fn sealed(body: Text) -> Text {
    let check = crc32(&body) as usize;
    (0..CHECK_DIGITS).rev().fold(body.and("-"), |code, digit| {
        code.and_digit(check >> (4 * digit) & 15)
    })
}

/// The CRC-32 of zip and PNG.
fn crc32(text: &str) -> u32 {
    let mut crc = u32::MAX;
    for byte in text.bytes() {
        crc ^= u32::from(byte);
        for _ in 0..8 {
            crc = (crc >> 1) ^ ((crc & 1) * 0xedb8_8320);
        }
    }
    !crc
}
