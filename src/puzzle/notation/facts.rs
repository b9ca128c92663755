//! What is known of a word, one bit to a fact, so that a line's facts are its words' added up.

/// A set of the facts in [`after`] and [`is`].
pub type Facts = u32;

/// What lies between a word and the one before. Up to `ANYTHING`, the likelier to end a row comes first.
pub mod after {
    use super::Facts;

    pub const LINE: Facts = 1;
    /// One pair of brackets has closed and another has opened.
    pub const BRACKETS: Facts = 1 << 1;
    pub const SEMICOLON: Facts = 1 << 2;
    pub const SLASH: Facts = 1 << 3;
    pub const PIPE: Facts = 1 << 4;
    pub const COMMA: Facts = 1 << 5;
    pub const TAB: Facts = 1 << 6;
    /// Holds for every word.
    pub const ANYTHING: Facts = 1 << 7;
    pub const OPENING: Facts = 1 << 8;
    pub const SQUARE_OPENING: Facts = 1 << 9;
    pub const CLOSING: Facts = 1 << 10;
    pub const RULE: Facts = 1 << 11;

    pub const CELL: Facts = SEMICOLON | SLASH | PIPE | COMMA | TAB;
    pub const EMPTY_LIST: Facts = SQUARE_OPENING | CLOSING;
    pub const ALL: Facts = (1 << 12) - 1;
}

/// What a word could be.
pub mod is {
    use super::Facts;

    /// An empty cell.
    pub const BLANK: Facts = 1 << 12;
    /// A row's label.
    pub const LABEL: Facts = 1 << 13;
    /// Coins, as 0 and 1.
    pub const BITS: Facts = 1 << 14;
    /// Coins, as H and T or as true and false.
    pub const LETTERS: Facts = 1 << 15;
    /// A coin, as heads or tails.
    pub const FACE: Facts = 1 << 16;
    /// It has a digit where a square has one, as a mistyped square has too.
    pub const NUMBER: Facts = 1 << 17;
    /// A number too short to be a row, and no coin.
    pub const SQUARE: Facts = 1 << 18;
    /// A number six symbols long, as a binary label is on 64 squares.
    pub const SIX_LONG: Facts = 1 << 19;
    pub const HEX: Facts = 1 << 20;
    /// More than one symbol, and neither coins nor a number.
    pub const NAME: Facts = 1 << 21;
    /// A time of day, or a date with its year first.
    pub const TIME: Facts = 1 << 22;
    /// As a name, it would say that what follows is not simply the heads.
    pub const WARNING: Facts = 1 << 23;
    /// A colon or an equals sign.
    pub const COLON: Facts = 1 << 24;
    /// Made of what tables are ruled with.
    pub const DASHES: Facts = 1 << 25;
    /// On a line of nothing but dashes.
    pub const RULE: Facts = 1 << 26;
    pub const AND: Facts = 1 << 27;
    /// It ended in a full stop.
    pub const STOPPED: Facts = 1 << 28;

    pub const COINS: Facts = BITS | LETTERS | FACE;
}
