//! `<coin-puzzle>` as Rust draws it into a real DOM.

use crate::js;
use coin_widgets::Widget;
use wasm_bindgen::JsCast;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::{Element, Event};

struct Mounted {
    widget: Widget,
    frame: Element,
}

impl Mounted {
    fn example() -> Self {
        let frame = js("document.body.appendChild(document.createElement('div'))").unchecked_into();
        let mut mounted = Self {
            widget: Widget::new(&"coin-puzzle".into(), false),
            frame,
        };
        mounted.configure("[['heads', '17 21 38 44 55'], ['target', '11']]");
        mounted
    }

    fn configure(&mut self, changes: &str) {
        self.widget
            .configure(&self.frame, js(changes).unchecked_ref());
    }

    fn find(&self, selector: &str) -> Element {
        self.frame
            .query_selector(selector)
            .unwrap()
            .expect(selector)
    }

    fn text(&self, part: &str) -> String {
        self.find(&format!("[part~={part}]"))
            .text_content()
            .unwrap()
    }

    fn readouts(&self) -> [String; 3] {
        ["target", "parity", "flip"].map(|part| self.text(part))
    }

    /// Returns the square that should take the focus.
    fn send(&mut self, selector: &str, event: &str) -> Option<String> {
        let event: Event = js(event).unchecked_into();
        self.find(selector).dispatch_event(&event).unwrap();
        self.widget
            .handle(&self.frame, &event)?
            .get_attribute("data-square")
    }
}

const CLICK: &str = "new MouseEvent('click')";
const COIN_50: &str = "[part=coin-board] [data-square='50']";

#[wasm_bindgen_test]
fn a_flip_updates_the_readouts_and_keeps_the_same_squares() {
    let mut puzzle = Mounted::example();
    assert_eq!(puzzle.readouts(), ["11", "57", "50"]);
    assert_eq!(puzzle.text("flip-bits"), "110010");
    let square = puzzle.find(COIN_50);
    puzzle.send(COIN_50, CLICK);
    assert_eq!(puzzle.readouts(), ["11", "11", "0"]);
    assert_eq!(puzzle.find(COIN_50), square);
    assert_eq!(square.get_attribute("aria-label").unwrap(), "50, heads");
}

#[wasm_bindgen_test]
fn the_ring_is_no_copy_of_the_row_before_it() {
    let ring = Mounted::example().find("[role=row] + .ring");
    assert_eq!(ring.tag_name(), "I");
}

#[wasm_bindgen_test]
fn an_arrow_key_asks_for_the_focus_to_move() {
    let next = Mounted::example().send(COIN_50, "new KeyboardEvent('keydown', { key: 'ArrowUp' })");
    assert_eq!(next.as_deref(), Some("42"));
}

#[wasm_bindgen_test]
fn bad_input_keeps_the_state_and_stays_text() {
    let mut puzzle = Mounted::example();
    puzzle.configure("[['target', '<b>']]");
    assert!(
        puzzle
            .text("error")
            .starts_with("target: unknown symbol “<b>”")
    );
    puzzle.configure("[['target', '3'], ['heads', '1,2,64', [1, 2, 64]]]");
    assert!(puzzle.text("error").starts_with("heads[2]: square 64"));
    assert_eq!(puzzle.readouts(), ["11", "57", "50"]);
}

#[wasm_bindgen_test]
fn a_widget_carries_on_after_resting_and_after_its_dom_is_emptied() {
    let mut puzzle = Mounted::example();
    puzzle.widget.rest();
    puzzle.send(COIN_50, CLICK);
    assert_eq!(puzzle.readouts(), ["11", "11", "0"]);
    puzzle.frame.set_text_content(None);
    puzzle.configure("[['target', '10']]");
    assert_eq!(puzzle.readouts(), ["10", "11", "1"]);
}
