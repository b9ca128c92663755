//! Writes a description as HTML, for the build.

use super::Node;
use std::format;
use std::string::String;

fn escaped(text: &str) -> String {
    (text.replace('&', "&amp;").replace('<', "&lt;")).replace('"', "&quot;")
}

impl Node {
    /// HTML that parses to what [`patch`](super::patch::patch) would build.
    pub fn html(&self) -> String {
        self.html_in_menu(None)
    }

    /// A menu's value is no attribute of its own, but a mark on one of its options.
    fn html_in_menu(&self, chosen: Option<&str>) -> String {
        let node = &self.0;
        let tag = node.tag.trim_start_matches("svg:");
        let tag = if tag.is_empty() { "div" } else { tag };
        let mut html = format!("<{tag}");
        for (name, value) in &node.attributes {
            html += &format!(" {name}=\"{}\"", escaped(value));
        }
        html += match tag {
            "option" if self.get("value") == chosen => " selected>",
            // Or a reload would put back the choice of a figure that has since started again.
            "select" => " autocomplete=\"off\">",
            "input" => return html + ">",
            _ => ">",
        };
        html += &escaped(node.text.as_deref().unwrap_or_default());
        for child in &node.children {
            html += &child.html_in_menu(self.get("value"));
        }
        html + &format!("</{tag}>")
    }
}
