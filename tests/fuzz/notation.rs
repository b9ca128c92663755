//! Any text is a short refusal, or a board that a fence round the text does not change. The first
//! byte picks the size.
#![no_main]

use coin_puzzle::puzzle::notation::{self, Source};
use coin_puzzle::{Board, Size};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((first, rest)) = bytes.split_first() else {
        return;
    };
    let size = Size::new(2 << (first % 8)).unwrap();
    let text = String::from_utf8_lossy(rest);
    for source in [Source::Anywhere, Source::Link, Source::List] {
        let mut board = Board::all_tails(size);
        match notation::read_into(&mut board, &text, source) {
            Ok(()) => {
                assert_eq!(Board::read(&board.to_hex(), size), Ok(board));
                let (fenced, mut again) = (format!("```\r\n{text}\r\n```"), board);
                assert_eq!(notation::read_into(&mut again, &fenced, source), Ok(()));
                assert_eq!(again, board);
            }
            Err(error) => assert!((10..400).contains(&error.message().len())),
        }
    }
    assert!(notation::square(&text, size).map_or(true, |square| size.contains(square)));
});
