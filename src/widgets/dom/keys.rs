//! What each key does in a widget. One that does something is kept from the page, because slide
//! decks and books bind keys too, and cannot see into a shadow root to tell what has the focus.

use wasm_bindgen::prelude::*;
use web_sys::{Event, KeyboardEvent};

#[wasm_bindgen]
extern "C" {
    type MaybeKeyed;
    /// Autofill sends a `keydown` with no key.
    #[wasm_bindgen(method, getter)]
    fn key(event: &MaybeKeyed) -> Option<alloc::string::String>;
}

/// What has the focus.
pub enum Control {
    /// The cell with this index, in a grid of `count` cells.
    Cell {
        index: usize,
        count: usize,
        columns: usize,
    },
    #[cfg(feature = "explainer")]
    Field,
    /// Words or a whole grid, which have caught the focus from a control that is gone.
    #[cfg(feature = "explainer")]
    Catcher {
        is_grid: bool,
    },
    Button,
}

/// What a key does to a control.
pub enum Effect {
    Press,
    MoveTo(usize),
    /// Goes from a grid to the cell that is its way in.
    #[cfg(feature = "explainer")]
    StepIn,
    /// Not even what the browser would do: Space would scroll the page.
    #[cfg(feature = "explainer")]
    Nothing,
    /// The browser sees to it.
    Native,
}

/// Claims a `keydown`, `keypress` or `keyup` that `control` has a use for, and says what is left to do.
pub fn claim(event: &KeyboardEvent, control: &Control) -> Option<Effect> {
    if event.alt_key() || event.meta_key() {
        return None;
    }
    let key = event.unchecked_ref::<MaybeKeyed>().key()?;
    let effect = effect(&key, event.ctrl_key(), control)?;
    event.stop_propagation();
    if matches!(effect, Effect::Native) || Event::type_(event) != "keydown" {
        return None;
    }
    event.prevent_default();
    Some(effect)
}

/// Swallows the repeats of a held Enter or Space, and says whether this was one.
#[cfg(feature = "explainer")]
pub fn swallow_held_press(event: &Event) -> bool {
    let key = event.unchecked_ref::<MaybeKeyed>().key();
    let is_held = matches!(key.as_deref(), Some("Enter" | " "))
        && event.unchecked_ref::<KeyboardEvent>().repeat();
    if is_held {
        event.prevent_default();
        event.stop_propagation();
    }
    is_held
}

fn effect(key: &str, with_control: bool, control: &Control) -> Option<Effect> {
    let presses = key == "Enter" || key == " ";
    match *control {
        Control::Cell { .. } if presses => Some(Effect::Press),
        Control::Cell {
            index,
            count,
            columns,
        } => destination(key, with_control, index, count, columns).map(Effect::MoveTo),
        #[cfg(feature = "explainer")]
        Control::Field => match with_control {
            true => matches!(key, "Home" | "End"),
            false => !matches!(key, "Tab" | "Escape"),
        }
        .then_some(Effect::Native),
        #[cfg(feature = "explainer")]
        Control::Catcher { .. } if presses => Some(Effect::Nothing),
        #[cfg(feature = "explainer")]
        Control::Catcher { is_grid } => destination(key, with_control, 0, 1, 1)
            .filter(|_| is_grid)
            .map(|_| Effect::StepIn),
        Control::Button => (presses && !with_control).then_some(Effect::Native),
    }
}

/// Where an ARIA grid key moves the focus from cell `from`.
fn destination(
    key: &str,
    with_control: bool,
    from: usize,
    count: usize,
    columns: usize,
) -> Option<usize> {
    let column = from.checked_rem(columns)?;
    let (row_start, last) = (from - column, count - 1);
    let row_end = last.min(row_start + columns - 1);
    Some(match (key, with_control) {
        ("Home", true) => 0,
        ("End", true) => last,
        (_, true) => return None,
        ("Home", _) => row_start,
        ("End", _) => row_end,
        ("ArrowLeft", _) => from - usize::from(column > 0),
        ("ArrowRight", _) => row_end.min(from + 1),
        ("ArrowUp", _) => from.checked_sub(columns).unwrap_or(from),
        ("ArrowDown", _) => {
            if from + columns > last {
                from
            } else {
                from + columns
            }
        }
        ("PageUp", _) => column,
        ("PageDown", _) => last - (last - column) % columns,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::destination;

    #[test]
    fn keys_stop_at_the_edges_of_a_ragged_grid() {
        let from = |key, cell| destination(key, false, cell, 7, 3);
        assert_eq!(from("ArrowLeft", 3), Some(3));
        assert_eq!(from("ArrowRight", 2), Some(2));
        assert_eq!(from("ArrowRight", 6), Some(6));
        assert_eq!(from("ArrowDown", 4), Some(4));
        assert_eq!(from("ArrowUp", 1), Some(1));
        assert_eq!(from("PageDown", 0), Some(6));
        assert_eq!(from("PageDown", 2), Some(5));
        assert_eq!(from("End", 6), Some(6));
        assert_eq!(from("Tab", 0), None);
    }
}
