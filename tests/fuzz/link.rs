//! Any text is a game that writes the same link again, or is refused.
#![no_main]

use coin_widgets::link;

libfuzzer_sys::fuzz_target!(|text: &str| {
    // Without a right check on the end, almost nothing would get past the reader's first line.
    let sealed = format!("{text}-{:08x}", crc32fast::hash(text.as_bytes()));
    for text in [text, &sealed] {
        if let Ok(round) = link::read(text) {
            let code = link::write(&round);
            assert!(text.contains(&*code));
            assert_eq!(link::read(&code), Ok(round));
            assert!(round.position.size().contains(round.position.target));
        }
    }
});
