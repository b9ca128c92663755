//! What is known of a word, one bit to a fact.

/// What lies between a word and the one before. Up to `ANYTHING`, the likelier to end a row comes first.
pub mod after {
    pub const LINE: u32 = 1;
    /// One pair of brackets has closed and another has opened.
    pub const BRACKETS: u32 = 1 << 1;
    pub const SEMICOLON: u32 = 1 << 2;
    pub const SLASH: u32 = 1 << 3;
    pub const PIPE: u32 = 1 << 4;
    pub const COMMA: u32 = 1 << 5;
    pub const TAB: u32 = 1 << 6;
    pub const ANYTHING: u32 = 1 << 7;
    pub const OPENING: u32 = 1 << 8;
    pub const CLOSING: u32 = 1 << 9;
    /// A quotation mark, unless it is one of a pair round a single word.
    pub const QUOTE: u32 = 1 << 10;
    pub const RULE: u32 = 1 << 11;
    /// An empty line, or an empty cell within a line.
    pub const GAP: u32 = 1 << 12;
    /// The `>` that quotes a line, or a bullet other than `+`.
    pub const MARK: u32 = 1 << 13;
    pub const COMMENT: u32 = 1 << 14;
    pub const AND: u32 = 1 << 15;
    /// A round bracket that is no function's.
    pub const ASIDE: u32 = 1 << 16;

    pub const CELL: u32 = SEMICOLON | SLASH | PIPE | COMMA | TAB;
    pub const ALL: u32 = (1 << 17) - 1;
}

/// What a word could be.
pub mod is {
    /// An empty cell.
    pub const BLANK: u32 = 1 << 17;
    /// It says nothing, as a row's label or a table's rule.
    pub const SPARE: u32 = 1 << 18;
    /// Coins, as digits.
    pub const BITS: u32 = 1 << 19;
    /// Coins, as anything else.
    pub const LETTERS: u32 = 1 << 20;
    /// No coin, but like a square or a range of them.
    pub const SQUARE: u32 = 1 << 21;
    pub const HEX: u32 = 1 << 22;
    /// Neither coins nor a whole number.
    pub const NAME: u32 = 1 << 23;
    /// A time of day or a date.
    pub const TIME: u32 = 1 << 24;
    /// A colon or an equals sign.
    pub const COLON: u32 = 1 << 25;
    /// It ended in a full stop.
    pub const STOPPED: u32 = 1 << 26;

    pub const NUMBER: u32 = BITS | SQUARE | HEX;
    pub const CELL: u32 = BITS | LETTERS | BLANK;
}
