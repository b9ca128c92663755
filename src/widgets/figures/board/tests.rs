//! The `board` figure.

use super::model::Diagram;
use crate::support::Element;
use crate::view::{Context, View};

fn described(figure: &Element<Diagram>) -> String {
    let drawn = figure.model.draw(&Context::default());
    drawn.get("aria-label").unwrap().to_owned()
}

#[test]
fn it_shows_what_is_given_and_never_deals() {
    let marks = [
        ("heads", "1 6"),
        ("target", "3"),
        ("ring", "6"),
        ("region", "2"),
    ];
    let mut figure = Element::<Diagram>::open(&marks);
    figure.set(&[("squares", "8")]);
    assert_eq!(
        described(&figure),
        "A board of 8 coins, with heads on 1, 6. The target is square 3. Coin 6 has a ring round it. \
         Region 2 is shaded: each square whose number has a 1 in the binary place worth 4."
    );
    figure.change(&marks.map(|(name, _)| (name, None)));
    assert_eq!(described(&figure), "A board of 8 coins, all tails.");
}

#[test]
fn a_mark_that_is_off_the_board_is_named_and_changes_nothing() {
    for (name, value) in [("ring", "4"), ("target", "4"), ("region", "2")] {
        let mut figure = Element::<Diagram>::open(&[("squares", "4")]);
        figure.set(&[("heads", "1"), (name, value)]);
        assert!(figure.error().starts_with(name), "{}", figure.error());
        assert_eq!(described(&figure), "A board of 4 coins, all tails.");
    }
}
