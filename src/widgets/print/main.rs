//! Prints JSON for the build: the catalogue and the boards' geometry, or the stills that it is asked for.

#[cfg(target_arch = "wasm32")]
compile_error!("the descriptions are left out of wasm, so run this natively");

use coin_puzzle::{Size, Square};
use coin_widgets::catalogue::{Attribute, Element, Kind, Opens, SHARED_PARTS, Values};
use coin_widgets::{ELEMENTS, Widget};
use serde_json::{Value, json};
use std::collections::HashMap;

fn main() {
    match std::env::args().nth(1) {
        Some(file) => println!("{}", stills(&std::fs::read_to_string(file).unwrap())),
        None => println!("{:#}", catalogue()),
    }
}

/// Takes a pack's wordings or null, and a list of `[tag, [[name, value], …]]`.
fn stills(json: &str) -> Value {
    type Elements = Vec<(String, Vec<(String, String)>)>;
    let (pack, elements): (Option<HashMap<_, _>>, Elements) = serde_json::from_str(json).unwrap();
    Value::from_iter(elements.iter().map(|(tag, attributes)| {
        Widget::still(tag, attributes, pack.clone())
            .unwrap_or_else(|error| panic!("<{tag}> {error}"))
    }))
}

fn catalogue() -> Value {
    let sizes = Size::all().map(
        |size| json!({ "squares": size.count(), "columns": size.columns(), "bits": size.bits() }),
    );
    let chess_names = Size::CHESSBOARD.squares().map(Square::chess_name);
    json!({
        "elements": Value::from_iter(ELEMENTS.iter().map(element)),
        "pieces": coin_widgets::pieces(),
        "geometry": { "sizes": Value::from_iter(sizes), "chessNames": Value::from_iter(chess_names) },
    })
}

fn element(element: &&Element) -> Value {
    let about = element.about.facts;
    let members = about.members.iter().map(|member| {
        json!({
            "sort": member.sort,
            "name": member.name,
            "type": member.holds,
            "description": member.description,
        })
    });
    let kinds = element.kinds.iter().map(|one| kind(one, element, &[]));
    json!({
        "tag": element.tag,
        "interface": about.interface,
        "module": about.module,
        "description": about.description,
        "members": Value::from_iter(members),
        "own": kind(&element.own, element, SHARED_PARTS),
        "kinds": Value::from_iter(kinds),
    })
}

fn kind(kind: &Kind, element: &Element, shared_parts: &[(&str, &str)]) -> Value {
    let about = kind.about.facts;
    let attributes = kind.attributes.iter().map(|one| attribute(one, element));
    let phrases = kind.phrases.concat().into_iter().map(|phrase| {
        let (key, english) = phrase.split();
        let words = phrase.words.iter().flat_map(|&(slot, words)| {
            let words = words.iter().map(|word| word.split());
            words.map(move |(key, english)| json!({ "slot": slot, "key": key, "english": english }))
        });
        json!({
            "group": phrase.group,
            "key": key,
            "form": phrase.form.map(|form| form.to_lowercase().replace('_', "-")),
            "english": english,
            "words": Value::from_iter(words),
        })
    });
    let parts = (shared_parts.iter().chain(about.parts))
        .map(|(name, description)| json!({ "name": name, "description": description }));
    json!({
        "name": kind.name,
        "title": about.title,
        "summary": about.summary,
        "squares": match about.opens {
            Opens::OnAnyPosition | Opens::OnlyAsGiven => Some(0),
            Opens::OnSquares(squares) => Some(squares),
            Opens::InItsOwnWay => None,
        },
        "isDiagram": matches!(about.opens, Opens::OnlyAsGiven),
        "attributes": Value::from_iter(attributes),
        "phrases": Value::from_iter(phrases),
        "parts": Value::from_iter(parts),
    })
}

fn attribute(attribute: &Attribute, element: &Element) -> Value {
    let about = attribute.about.facts;
    let mut menu = about.menu.to_vec();
    let (holds, choices) = match about.values {
        Values::Text => ("string", vec![]),
        Values::Number => ("number", vec![]),
        Values::Flag => ("boolean", vec![]),
        Values::Choice(choices) => {
            let titles = about.titles.iter().map(|title| title.split().1);
            menu.extend(choices.iter().copied().zip(titles));
            ("string", choices.to_vec())
        }
        Values::Kinds => {
            let kinds = element.kinds.iter();
            menu.extend(kinds.map(|kind| (kind.name, kind.about.facts.title)));
            ("string", menu.iter().map(|&(name, _)| name).collect())
        }
    };
    let menu = menu.iter().map(|(value, title)| {
        assert!(choices.contains(value), "{value} is not a choice");
        let unused = about.unused.iter().find(|(choice, _)| choice == value);
        json!({ "value": value, "title": title, "unused": unused.map(|(_, what)| what) })
    });
    json!({
        "name": attribute.name,
        "type": holds,
        "choices": choices,
        "default": about.default,
        "description": about.description,
        "menu": Value::from_iter(menu),
        "isInLinks": about.is_in_links,
    })
}
