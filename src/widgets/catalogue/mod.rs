//! How an element, a kind of figure and an attribute describe themselves. The widgets run on these
//! entries, and the build prints them to make the manifest, the types and the panel's menus.

pub(crate) mod attributes;
pub(crate) mod members;
pub(crate) mod subject;

use crate::dom::phrase::Phrase;
use core::marker::PhantomData;
use subject::Opener;

pub use members::SHARED_PARTS;

/// All that an entry is written with.
pub(crate) mod entry {
    pub use super::{attributes::*, subject::open, *};
}

/// A custom element.
pub struct Element {
    /// Its name in HTML.
    pub tag: &'static str,
    /// What it shows until `kind` says otherwise. Every kind shares these attributes and phrases.
    pub own: Kind,
    /// What `kind` chooses from.
    pub kinds: &'static [Kind],
    /// For the manifest.
    pub about: Unshipped<AboutElement>,
}

/// One thing that an element can show: a model with its view.
pub struct Kind {
    /// Its value of `kind`.
    pub name: &'static str,
    pub(crate) open: Opener,
    /// No attribute is read unless it is listed.
    pub attributes: &'static [Attribute],
    /// The `PHRASES` of each view file that it draws with.
    pub phrases: &'static [&'static [Phrase]],
    /// For the manifest and the panel.
    pub about: Unshipped<AboutKind>,
}

/// An attribute, other than `text-*`.
pub struct Attribute {
    /// Its name in HTML.
    pub name: &'static str,
    /// For the manifest, the types, the panel and the iframe.
    pub about: Unshipped<AboutAttribute>,
}

/// A description that the build needs and readers do not. In wasm it takes no bytes.
pub struct Unshipped<T> {
    /// The description.
    #[cfg(not(target_arch = "wasm32"))]
    pub facts: T,
    kind: PhantomData<T>,
}

pub(crate) const fn unshipped<T: Copy>(_facts: T) -> Unshipped<T> {
    Unshipped {
        #[cfg(not(target_arch = "wasm32"))]
        facts: _facts,
        kind: PhantomData,
    }
}

/// What the manifest says of an element.
#[derive(Clone, Copy)]
pub struct AboutElement {
    /// Its interface in TypeScript.
    pub interface: &'static str,
    /// The npm module that defines it.
    pub module: &'static str,
    /// One sentence or two.
    pub description: &'static str,
    /// Its properties, methods and events.
    pub members: &'static [Member],
}

/// A property, a method or an event.
#[derive(Clone, Copy)]
pub struct Member {
    /// `field`, `readonly`, `method` or `event`.
    pub sort: &'static str,
    /// Its name in JavaScript.
    pub name: &'static str,
    /// Its type in TypeScript.
    pub holds: &'static str,
    /// One sentence or two.
    pub description: &'static str,
}

/// What the manifest and the panel say of a kind.
#[derive(Clone, Copy)]
pub struct AboutKind {
    /// Its name in the panel's menu.
    pub title: &'static str,
    /// What it shows, for a reader who cannot see it. Translators find it under `summaries`.
    pub summary: &'static str,
    /// Whether the panel hands it the reader's position.
    pub opens: Opens,
    /// Its CSS parts, each with a description.
    pub parts: &'static [(&'static str, &'static str)],
}

/// The positions that the panel can open a kind on.
#[derive(Clone, Copy)]
pub enum Opens {
    /// Whichever the reader has set.
    OnAnyPosition,
    /// Whichever the reader has set, and it must have one, since it never deals.
    OnlyAsGiven,
    /// The reader's, if it has this many squares.
    OnSquares(usize),
    /// None.
    InItsOwnWay,
}

/// What is said of an attribute.
#[derive(Clone, Copy)]
pub struct AboutAttribute {
    /// What it takes.
    pub values: Values,
    /// One sentence or two.
    pub description: &'static str,
    /// The value that its absence stands for, if there is one.
    pub default: Option<&'static str>,
    /// The panel's words for the values that it offers.
    pub menu: &'static [(&'static str, &'static str)],
    /// The panel's words for every choice, in order.
    pub titles: &'static [Phrase],
    /// The choices that make no use of `"target"`, or of any `"position"`, which the panel then leaves out.
    pub unused: &'static [(&'static str, &'static str)],
    /// Whether `embed.html` copies it from the query, which anyone can write.
    pub is_in_links: bool,
}

/// What an attribute takes.
#[derive(Clone, Copy)]
pub enum Values {
    /// Any text.
    Text,
    /// A whole number.
    Number,
    /// Nothing: it is present or absent.
    Flag,
    /// One of these.
    Choice(&'static [&'static str]),
    /// The name of one of the element's kinds.
    Kinds,
}

impl Kind {
    /// Whether it lists this attribute.
    pub fn takes(&self, name: &str) -> bool {
        self.attributes.iter().any(|known| known.name == name)
    }
}
