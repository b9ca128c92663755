//! Makes the DOM match a new description by touching only what differs from the old one.

use super::{Node, element};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

/// Updates `target`, which `old` describes, so that `new` does. `None` means that it did not.
pub fn patch(target: &Element, old: &Node, new: &Node) -> Option<()> {
    let mut old_children = &old.0.children[..];
    if old.0.text != new.0.text {
        // This also clears away any <font> that page translation put round the old text.
        target.set_text_content(Some(new.0.text.as_deref().unwrap_or_default()));
        old_children = &[];
    }
    if old_children.is_empty() {
        fill(target, &new.0.children)?;
    } else {
        patch_children(target, old_children, &new.0.children)?;
    }
    // After the children, because a menu's value must name one of its options.
    for (name, value) in &new.0.attributes {
        if old.get(name) != Some(value) {
            set_attribute(target, name, value)?;
        }
    }
    for (name, _) in &old.0.attributes {
        if new.get(name).is_none() {
            target.remove_attribute(name).ok()?;
        }
    }
    Some(())
}

fn patch_children(parent: &Element, old: &[Node], new: &[Node]) -> Option<()> {
    let mut next = parent.first_element_child();
    for (index, old) in old.iter().enumerate() {
        let child = next?;
        next = child.next_element_sibling();
        match new.get(index) {
            None => child.remove(),
            Some(new) if looks_the_same(old, new) => {}
            Some(new) if (old.0.tag, old.0.key) == (new.0.tag, new.0.key) => {
                patch(&child, old, new)?;
            }
            Some(new) => drop(parent.replace_child(&*create(parent, new)?, &child).ok()?),
        }
    }
    fill(parent, new.get(old.len()..).unwrap_or_default())
}

/// Adds `nodes` at the end of `parent`.
fn fill(parent: &Element, nodes: &[Node]) -> Option<()> {
    let mut row_above = None;
    for node in nodes {
        let is_row = node.get("role") == Some("row");
        let child = match row_above.filter(|_| is_row) {
            // A copy of the row above, patched, takes half the calls that a new one does.
            Some((row, description)) => copy(&row, description, node)?,
            None => create(parent, node)?,
        };
        parent.append_child(&child).ok()?;
        row_above = is_row.then_some((child, node));
    }
    Some(())
}

fn create(parent: &Element, node: &Node) -> Option<Element> {
    let document = parent.owner_document()?;
    let created = match node.0.tag.strip_prefix("svg:") {
        #[cfg(feature = "explainer")]
        Some(tag) => document
            .create_element_ns(Some("http://www.w3.org/2000/svg"), tag)
            .ok()?,
        _ => document.create_element(node.0.tag).ok()?,
    };
    patch(&created, &element(""), node)?;
    Some(created)
}

fn copy(original: &Element, old: &Node, new: &Node) -> Option<Element> {
    let copy: Element = original.clone_node_with_deep(true).ok()?.unchecked_into();
    patch(&copy, old, new)?;
    Some(copy)
}

fn set_attribute(target: &Element, name: &str, value: &str) -> Option<()> {
    match name {
        // A content security policy allows this, where it would refuse the attribute.
        "style" => target
            .unchecked_ref::<HtmlElement>()
            .style()
            .set_css_text(value),
        #[cfg(feature = "explainer")]
        "value" => target
            .unchecked_ref::<web_sys::HtmlInputElement>()
            .set_value(value),
        _ => target.set_attribute(name, value).ok()?,
    }
    Some(())
}

fn looks_the_same(old: &Node, new: &Node) -> bool {
    let (old, new) = (&old.0, &new.0);
    (old.tag, old.key, &old.text, &old.attributes) == (new.tag, new.key, &new.text, &new.attributes)
        && old.children.len() == new.children.len()
        && old
            .children
            .iter()
            .zip(&new.children)
            .all(|(old, new)| looks_the_same(old, new))
}
