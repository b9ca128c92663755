//! Whole elements without their DOM: the catalogue, the rule for attributes, Reset and warnings.

use crate::catalogue::{self, Values};
use crate::figures::{four_squares::model::FourSquares, ledger::model as ledger};
use crate::model::attributes::Value;
use crate::oracle::heads_of;
use crate::support::{Element, seeded, settings};
use crate::widget::Headless;
use crate::{ELEMENTS, figures::FIGURE, game::GAME, two_boards::PUZZLE};
use coin_puzzle::Position;
use std::collections::BTreeMap;

struct Tag {
    state: Headless,
    chance: Box<dyn FnMut() -> u32>,
    warnings: Vec<String>,
}

impl Tag {
    fn open(element: &'static catalogue::Element, attributes: &[(&str, &str)]) -> Self {
        let mut chance = Box::new(seeded(12));
        let mut tag = Self {
            state: Headless::new(element, &mut chance),
            chance,
            warnings: Vec::new(),
        };
        tag.set(attributes);
        tag
    }

    fn set(&mut self, attributes: &[(&str, &str)]) {
        let present = attributes.iter().map(|&(name, value)| (name, Some(value)));
        self.change(&present.collect::<Vec<_>>());
    }

    fn change(&mut self, changes: &[(&str, Option<&str>)]) {
        let warn = &mut |warning: &str| self.warnings.push(warning.into());
        self.state.apply(&settings(changes), &mut self.chance, warn);
    }

    fn flip_in_ledger(&mut self, square: u8) {
        let flip = Box::new(ledger::Action::Flip(square.into()));
        self.state.act(flip, &mut self.chance);
    }

    fn reset(&mut self) {
        self.state.reset(&mut self.chance);
    }

    /// Squares, heads and target.
    fn shown(&self) -> (usize, Vec<usize>, usize) {
        let Position { board, target } = self.state.position().unwrap();
        (board.size().count(), heads_of(board), target.number())
    }

    fn error(&self) -> &str {
        self.state.refusal().map_or("", |error| error.message())
    }
}

/// Every value that the catalogue offers, by attribute, with absence and some that may be bad.
fn values_to_try(element: &catalogue::Element) -> Vec<(&'static str, Vec<Option<&'static str>>)> {
    let kinds = [&element.own].into_iter().chain(element.kinds);
    let mut tried = BTreeMap::<_, Vec<_>>::new();
    for attribute in kinds.flat_map(|kind| kind.attributes) {
        let values = match (attribute.about.facts.values, attribute.name) {
            (Values::Choice(choices), _) => choices.to_vec(),
            (Values::Kinds, _) => element.kinds.iter().map(|kind| kind.name).collect(),
            (_, "squares") => vec!["2", "3", "4", "7", "16", "64", "128"],
            (_, "board") => vec!["0x1", "0x0010", "0xZZ", "HTHT"],
            (_, "heads") => vec!["", "1", "1,2", "40", "100", "”17"],
            (_, "target") => vec!["0", "1", "9", "99", "”3″"],
            // Not a good `game`: that brings a size of its own, as a reader's choice does.
            _ => vec![],
        };
        let all = tried.entry(attribute.name).or_insert(vec![Some("?")]);
        all.extend(values.into_iter().map(Some));
    }
    for (&name, values) in &mut tried {
        let absences = if name == "kind" { 1 } else { values.len() + 2 };
        values.extend(vec![None; absences]);
    }
    tried.into_iter().collect()
}

#[test]
fn every_change_goes_as_foreseen_and_valid_attributes_show_no_error() {
    let mut rng = fastrand::Rng::with_seed(12);
    for &element in ELEMENTS {
        let (values, mut mended) = (values_to_try(element), 0);
        for _ in 0..300 {
            let mut tag = Tag::open(element, &[]);
            let (mut written, mut history) = (BTreeMap::new(), Vec::new());
            for _ in 0..30 {
                let changes: Vec<_> = (0..rng.usize(1..4))
                    .map(|_| {
                        let (name, values) = rng.choice(&values).unwrap();
                        (*name, *rng.choice(values).unwrap())
                    })
                    .collect();
                let had_error = !tag.error().is_empty();
                let (before, seed) = (tag.state.position().copied(), rng.u64(..));
                let foreseen = tag.state.foresee(&settings(&changes), &mut seeded(seed));
                tag.chance = Box::new(seeded(seed));
                tag.change(&changes);
                assert_eq!(tag.state.position().copied(), foreseen, "{changes:?}");
                if !had_error && !tag.error().is_empty() {
                    assert_eq!(foreseen, before, "{changes:?} was refused");
                }
                if rng.u8(..8) == 0 && !element.kinds.is_empty() {
                    tag.reset();
                }
                written.extend(changes.iter().copied());
                history.push(changes);
                let present: Vec<_> = (written.iter())
                    .filter_map(|(&name, &value)| Some((name, value?)))
                    .collect();
                if Tag::open(element, &present).error().is_empty() {
                    assert_eq!(tag.error(), "", "<{}> after {history:?}", element.tag);
                    mended += usize::from(had_error);
                }
            }
        }
        assert!(mended > 200, "<{}> mended only {mended}", element.tag);
    }
}

#[test]
fn a_removal_waits_with_the_change_that_it_came_in() {
    let mut tag = Tag::open(&PUZZLE, &[("heads", "1,2"), ("target", "3")]);
    tag.change(&[("heads", None), ("board", Some("0xZZ"))]);
    assert!(tag.error().starts_with("board: "));
    assert_eq!(tag.shown(), (64, vec![1, 2], 3));
    tag.set(&[("board", "0x10")]);
    assert_eq!((tag.shown(), tag.error()), ((64, vec![4], 3), ""));
}

#[test]
fn a_bad_option_holds_up_the_board_unless_it_is_opening() {
    let mut tag = Tag::open(&PUZZLE, &[("heads", "1"), ("target", "3"), ("tails", "?")]);
    assert_eq!(tag.shown(), (64, vec![1], 3));
    tag.set(&[("tails", "shown"), ("labels", "roman"), ("target", "5")]);
    assert!(tag.error().starts_with("labels: “roman”"));
    assert_eq!(tag.shown(), (64, vec![1], 3));
    tag.change(&[("labels", None)]);
    assert_eq!((tag.shown(), tag.error()), ((64, vec![1], 5), ""));
}

#[test]
fn an_attribute_set_to_the_value_that_it_has_is_applied_again() {
    let mut tag = Tag::open(&FIGURE, &[("kind", "ledger"), ("heads", "1")]);
    tag.flip_in_ledger(9);
    tag.set(&[("kind", "ledger"), ("labels", "none")]);
    assert_eq!(tag.shown().1, [1, 9]);
    tag.set(&[("heads", "1")]);
    assert_eq!(tag.shown().1, [1]);
}

#[test]
fn reset_goes_back_to_the_attributes_and_the_first_deal() {
    let mut tag = Tag::open(&FIGURE, &[("kind", "ledger"), ("heads", "1")]);
    tag.flip_in_ledger(9);
    tag.set(&[("target", "5")]);
    tag.set(&[("squares", "2")]);
    tag.reset();
    assert_eq!((tag.shown(), tag.error()), ((2, vec![1], 0), ""));
    tag.change(&[("squares", None)]);
    tag.reset();
    assert_eq!(tag.shown(), (64, vec![1], 5));

    tag.change(&[("heads", None), ("target", None)]);
    let dealt = tag.shown();
    for _ in 0..2 {
        tag.flip_in_ledger(9);
        tag.reset();
        assert_eq!(tag.shown(), dealt);
    }
}

#[test]
fn a_new_kind_opens_on_the_attributes_as_they_stand() {
    let attributes = [("squares", "128"), ("heads", "100"), ("target", "7")];
    let mut tag = Tag::open(&FIGURE, &[&[("kind", "cube")], &attributes[..]].concat());
    assert!(tag.error().starts_with("squares: "));
    tag.set(&[("kind", "ledger")]);
    tag.flip_in_ledger(9);
    tag.set(&[("kind", "dice")]);
    assert!(tag.error().starts_with("kind: “dice” is not one of "));
    assert_eq!(tag.shown().1, [9, 100]);
    tag.set(&[("kind", "strategies")]);
    assert!(tag.error().starts_with("squares: "));
    assert_eq!(tag.shown().1, [9, 100]);
    tag.set(&[("kind", "regions")]);
    assert_eq!((tag.shown(), tag.error()), ((128, vec![100], 7), ""));
}

#[test]
fn four_squares_goes_back_to_its_own_position() {
    let mut figure = Element::<FourSquares>::open(&[]);
    let usual = figure.model.position;
    for _ in 0..8 {
        figure.set(&[("heads", "1 2"), ("target", "0")]);
        figure.change(&[("heads", None), ("target", None)]);
        assert_eq!(figure.model.position, usual);
    }
}

#[test]
fn an_undeclared_attribute_is_never_read() {
    let attributes = [("title", "“Coins”!"), ("alt", "”cut"), ("rule", "”x")];
    for element in [&PUZZLE, &GAME] {
        let tag = Tag::open(element, &attributes);
        assert_eq!((tag.error(), tag.warnings.len()), ("", 0));
    }
}

#[test]
fn a_phrase_keeps_its_own_quotes_and_loses_an_editors() {
    let read = |value| {
        let value = Value::new("text-unsolved", value);
        value.fault.is_none().then(|| String::from(&*value.text))
    };
    for own in [
        "“{flip}”号硬币。",
        "“{flip}”号是“目标”",
        "„Ziel“ ist {target}, sagt der „Wärter“",
        "“Flip coin {flip}”",
    ] {
        assert_eq!(read(own).as_deref(), Some(own));
    }
    assert_eq!(read("”Zufall”").as_deref(), Some("Zufall"));
    assert_eq!(read("”l’échiquier”").as_deref(), Some("l’échiquier"));
    assert_eq!(read("”L’échiquier"), None);
}

#[test]
fn a_doubtful_attribute_is_warned_of_once_and_shows_no_error() {
    for (name, value, warning) in [
        (
            "highlight",
            "Target",
            "“Target” is not one of target, parity, flip, heads, region",
        ),
        (
            "text-taget",
            "Ziel",
            "no such phrase; see custom-elements.json",
        ),
        (
            "text-flipped",
            "{square} {party}",
            "the English has no “{party}”",
        ),
    ] {
        let mut tag = Tag::open(&FIGURE, &[(name, value)]);
        tag.warnings.clear();
        tag.set(&[("kind", "ledger")]);
        tag.set(&[("target", "1")]);
        tag.reset();
        assert_eq!(tag.warnings, [format!("<coin-figure> {name}: {warning}")]);
        assert_eq!(tag.error(), "");
    }
}

#[test]
fn every_listed_phrase_is_accepted() {
    for &element in ELEMENTS {
        for kind in [&element.own].into_iter().chain(element.kinds) {
            let mut tag = Tag::open(element, &[("kind", kind.name)]);
            let phrases = kind.phrases.concat().into_iter().map(|one| one.split());
            for (key, english) in phrases {
                tag.set(&[(&format!("text-{key}"), english)]);
            }
            assert_eq!(tag.warnings, [""; 0], "{} {}", element.tag, kind.name);
        }
    }
}
