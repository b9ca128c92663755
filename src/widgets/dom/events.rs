//! Finds what a DOM event means, from the description of the nodes that it landed on.

use super::keys::{self, Control, Effect};
use super::{Action, Gesture, Node, Spot};
use crate::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, PointerEvent};

/// What an event asks of its widget.
pub enum Meaning {
    Act(Action),
    Hover { spot: Option<Spot>, by_touch: bool },
    Focus { spot: Option<Spot>, by_key: bool },
    MoveFocus(Element),
}

/// The nodes that an event passed through, outermost first.
struct Trail<'a> {
    nodes: Vec<&'a Node>,
    target: Element,
}

/// `frame` is the element that `root` describes.
pub fn interpret(event: &Event, frame: &Element, root: &Node) -> Option<Meaning> {
    let target: Element = event.target()?.unchecked_into();
    let mut trail = Trail {
        nodes: Vec::new(),
        target: target.clone(),
    };
    trail.follow(&target, frame, root);
    match &*event.type_() {
        "click" => trail.press(),
        "keydown" | "keypress" | "keyup" => trail.key(event.unchecked_ref()),
        // The frame, which is what a pointer leaves, is no spot.
        "pointerover" | "pointerleave" => Some(Meaning::Hover {
            spot: trail.spot(),
            by_touch: event.unchecked_ref::<PointerEvent>().pointer_type() == "touch",
        }),
        "focusin" => {
            trail.move_tab_stop();
            Some(Meaning::Focus {
                spot: trail.spot(),
                by_key: target.matches(":focus-visible").ok()?,
            })
        }
        "focusout" => Some(Meaning::Focus {
            spot: None,
            by_key: false,
        }),
        #[cfg(feature = "explainer")]
        "change" => {
            let value = target.unchecked_ref::<web_sys::HtmlInputElement>().value();
            trail.act(&Gesture::Enter(text!(&*value)))
        }
        _ => None,
    }
}

impl<'a> Trail<'a> {
    /// Stops early at an element that is not ours, such as page translation's `<font>`.
    fn follow(&mut self, element: &Element, frame: &Element, root: &'a Node) -> Option<&'a Node> {
        if element == frame {
            return Some(root);
        }
        let parent = self.follow(&element.parent_element()?, frame, root)?;
        let mut index = 0;
        let mut sibling = element.previous_element_sibling();
        while let Some(earlier) = sibling {
            index += 1;
            sibling = earlier.previous_element_sibling();
        }
        let node = parent.0.children.get(index)?;
        self.nodes.push(node);
        Some(node)
    }

    fn spot(&self) -> Option<Spot> {
        self.nodes.iter().rev().find_map(|node| node.0.spot)
    }

    fn press(&self) -> Option<Meaning> {
        self.act(&Gesture::Press(self.spot().map(|spot| spot.index)))
    }

    fn act(&self, gesture: &Gesture) -> Option<Meaning> {
        let node = self
            .nodes
            .iter()
            .rev()
            .find(|node| node.0.handler.is_some())?;
        if node.get("aria-disabled").is_some() {
            return None;
        }
        node.0.handler.as_ref()?(gesture).map(Meaning::Act)
    }

    /// The grid whose cell the event landed on.
    fn grid(&self) -> Option<(&Node, Element)> {
        match self.nodes[..] {
            [.., grid, _, cell] if cell.get("role") == Some("gridcell") => {
                Some((grid, self.target.parent_element()?.parent_element()?))
            }
            _ => None,
        }
    }

    fn control(&self) -> Option<Control> {
        let Some((grid, _)) = self.grid() else {
            #[cfg(feature = "explainer")]
            match self.nodes.last()? {
                node if matches!(node.0.tag, "input" | "select") => return Some(Control::Field),
                node if node.get("tabindex").is_some() => {
                    let is_grid = node.get("role") == Some("grid");
                    return Some(Control::Catcher { is_grid });
                }
                _ => {}
            }
            return Some(Control::Button);
        };
        let rows = &grid.0.children;
        Some(Control::Cell {
            index: self.spot()?.index,
            count: rows.iter().map(|row| row.0.children.len()).sum(),
            columns: rows.first()?.0.children.len(),
        })
    }

    fn key(&self, event: &KeyboardEvent) -> Option<Meaning> {
        match keys::claim(event, &self.control()?)? {
            Effect::Press => self.press(),
            Effect::MoveTo(next) => {
                find(&self.grid()?.1, &text!("[data-square='", next, "']")).map(Meaning::MoveFocus)
            }
            #[cfg(feature = "explainer")]
            Effect::StepIn => self.way_in().map(Meaning::MoveFocus),
            _ => None,
        }
    }

    /// Where the focus goes next from the grid that has caught it.
    #[cfg(feature = "explainer")]
    fn way_in(&self) -> Option<Element> {
        find(&self.target, &text!("[", super::grid::WAY_IN, "]"))
    }

    /// A grid is one tab stop: the cell that was focused last, or its way in.
    fn move_tab_stop(&self) -> Option<()> {
        #[cfg(feature = "explainer")]
        if let Some(cell) = self.way_in() {
            return set_tab_stop(&self.target, &cell);
        }
        set_tab_stop(&self.grid()?.1, &self.target)
    }
}

fn set_tab_stop(grid: &Element, cell: &Element) -> Option<()> {
    let previous = find(grid, "[tabindex='0']")?;
    if previous != *cell {
        previous.set_attribute("tabindex", "-1").ok()?;
        cell.set_attribute("tabindex", "0").ok()?;
    }
    Some(())
}

fn find(within: &Element, selector: &str) -> Option<Element> {
    within.query_selector(selector).ok()?
}
