//! The link format. These codes have been given out, so they must open for ever.

use super::*;
use crate::game::model::{Stage, link};
use crate::oracle::heads_of;

pub const FIRST: &str = "v1-first-64-0080104000220000-209-4064d35a";
pub const WAITING: &str = "v1-sendfirst-64-0080104000220000-254-6215a98e";
pub const SEND_SECOND: &str = "v1-sendsecond-64-0084104000220000-5db23184";
pub const SECOND: &str = "v1-second-64-0084104000220000-f61291fe";
pub const GUESS: &str = "v1-guess-64-0084104000220000-40-89525b5a";
pub const VERDICT: &str = "v1-verdict-64-0084104000220000-24-105-11-3f59c839";
pub const RULING: &str = "v1-ruling-64-0084104000220000-92-201-94542c3c";

/// Each code, its stage, and what it holds: the target is 11, the guess 12 and the flip 50.
#[rustfmt::skip]
const PINNED: [(&str, Stage, &str); 12] = [
    ("v1-warden-64-0080104000220000-12-e539b18b", Stage::Lay, "covered target"),
    ("v1-passfirst-64-0080104000220000-99-2ecbd6c6", Stage::Flip, "covered target"),
    ("v1-passsecond-64-0084104000220000-196-125-d54ec9c7", Stage::Name, "covered target flip"),
    ("v1-over-64-0084104000220000-51-118-165-39fe83f6", Stage::Verdict, "target guess flip"),
    (WAITING, Stage::Flip, "link covered target"),
    (FIRST, Stage::Flip, "link target"),
    (SEND_SECOND, Stage::Name, "link covered"),
    (SECOND, Stage::Name, "link"),
    ("v1-sendguess-64-0084104000220000-7-a768a3b7", Stage::Judge, "link covered guess"),
    (GUESS, Stage::Judge, "link guess"),
    (VERDICT, Stage::Verdict, "link target guess flip"),
    (RULING, Stage::Verdict, "link target guess"),
];

/// Adds the check by long division on a list of bits, which is not how the game does it.
fn sealed(body: &str) -> String {
    let mut bits: Vec<bool> = body
        .bytes()
        .flat_map(|byte| (0..8).map(move |bit| byte >> bit & 1 == 1))
        .chain([false; 32])
        .enumerate()
        .map(|(place, bit)| bit != (place < 32))
        .collect();
    for place in 0..bits.len() - 32 {
        if bits[place] {
            for power in [32, 26, 23, 22, 16, 12, 11, 10, 8, 7, 5, 4, 2, 1, 0] {
                bits[place + 32 - power] ^= true;
            }
        }
    }
    let remainder = bits.iter().rev().take(32);
    let check = remainder.fold(0, |check, &bit| 2 * check + u32::from(!bit));
    format!("{body}-{check:08x}")
}

fn refusal(text: &str) -> String {
    link::read(text).unwrap_err().message().to_owned()
}

#[test]
fn every_kind_of_link_still_opens() {
    for (code, stage, holds) in PINNED {
        let round = link::read(code).unwrap();
        let held = |what, number| if holds.contains(what) { number } else { 0 };
        let heads: &[usize] = match stage {
            Stage::Lay | Stage::Flip => &[17, 21, 38, 44, 55],
            _ => &[17, 21, 38, 44, 50, 55],
        };
        assert_eq!(round.stage, stage);
        assert_eq!(heads_of(&round.position.board), heads);
        assert_eq!(round.position.target.number(), held("target", 11));
        assert_eq!(round.guess.number(), held("guess", 12));
        assert_eq!(round.flip.map_or(0, Square::number), held("flip", 50));
        assert_eq!(round.is_by_link, holds.contains("link"));
        assert_eq!(round.is_covered, holds.contains("covered"));
        assert_eq!(&*link::write(&round), code);
        assert_eq!(sealed(code.rsplit_once('-').unwrap().0), code);
    }
}

#[test]
fn the_smallest_and_largest_boards_still_open() {
    let small = link::read("v1-first-2-2-104-d643f388").unwrap().position;
    assert_eq!((small.size(), small.target.number()), (size(2), 1));
    assert_eq!(heads_of(&small.board), [1]);
    let large = link::read(&format!("v1-second-256-8{}-af27ee45", "0".repeat(63)));
    assert_eq!(heads_of(&large.unwrap().position.board), [255]);
}

#[test]
fn a_link_opens_from_among_a_messages_words() {
    for text in [
        format!(" {FIRST}\n"),
        format!("#game={FIRST}"),
        format!("play.html#game%3D{FIRST}"),
        format!("play.html#game%3d{FIRST}"),
        format!("Your turn — (https://example.org/play.html#game={FIRST}). Good luck!"),
    ] {
        assert_eq!(link::read(&text), link::read(FIRST));
    }
}

#[test]
fn every_cut_and_every_changed_dropped_or_doubled_character_is_damage() {
    for (code, ..) in PINNED {
        for place in 0..code.len() {
            let (before, here, rest) = (&code[..place], &code[place..=place], &code[place + 1..]);
            let mut damaged = vec![
                before.to_owned(),
                format!("{before}{rest}"),
                format!("{before}{here}{here}{rest}"),
            ];
            let others = ('!'..='~').chain(['é', '🪙']);
            damaged.extend(others.map(|other| format!("{before}{other}{rest}")));
            for text in damaged.iter().filter(|text| *text != code) {
                assert!(refusal(text).contains("cut short or damaged"), "{text}");
            }
        }
    }
}

#[test]
fn a_sound_link_that_we_did_not_write_is_from_another_version() {
    for body in [
        "v2-second-64-0084104000220000",
        "v2-second-64-0084104000220000-0",
        "v2-second-64-0084104000220000-07",
        "v3-second-64-0084104000220000-7",
        "v1-third-64-0084104000220000",
        "v1-second-63-0084104000220000",
        "v1-second-64-84104000220000",
        "v1-second-64-0084104000220000-11",
        "v1-second-2-f",
        "v1-first-64-0080104000220000",
        "v1-first-64-0080104000220000-0",
        "v1-first-64-0080104000220000-99999999999999999999999",
        "v1--",
    ] {
        assert!(refusal(&sealed(body)).contains("another version"), "{body}");
    }
}

#[test]
fn shuffled_fields_with_a_good_check_are_refused_or_written_back_exactly() {
    let mut rng = fastrand::Rng::with_seed(11);
    let fields: Vec<_> = PINNED.iter().flat_map(|pin| pin.0.split('-')).collect();
    let mut opened = 0;
    for _ in 0..5_000 {
        let mut parts: Vec<_> = rng.choice(PINNED).unwrap().0.split('-').collect();
        parts.pop();
        let place = rng.usize(..parts.len());
        parts[place] = rng.choice(&fields).unwrap();
        let code = sealed(&parts.join("-"));
        if let Ok(round) = link::read(&code) {
            assert_eq!(*link::write(&round), *code);
            opened += 1;
        }
    }
    assert!((100..4_900).contains(&opened), "{opened}");
}

#[test]
fn a_numbered_link_opens_and_hands_its_number_on() {
    let first = "v2-first-64-0080104000220000-18-7678";
    let second = after(opened(&sealed(first)), &[choose(50)]);
    let expected = sealed("v2-second-64-0084104000220000-7678");
    assert_eq!(&*second.model.to_send().unwrap(), expected);
    let mut round = link::read(FIRST).unwrap();
    round.number = 7678;
    assert_eq!(link::read(&sealed(first)), Ok(round));
}

#[test]
fn a_damaged_link_holds_the_game_until_the_player_has_seen_it() {
    let mut game = example("first");
    game.set(&[("game", &FIRST[..20])]);
    assert_eq!(game.error(), "");
    let game = after(game, &[choose(50), Action::Leave, Action::Continue]);
    assert_eq!(game.model, example("first").model);
}
