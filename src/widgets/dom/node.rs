//! A description of an element, what is in it, and what pressing it means.

use crate::prelude::*;
use core::any::Any;

/// One of a model's actions, with its type erased so that one copy of this code serves every view.
pub type Action = Box<dyn Any>;

type Handler = Box<dyn Fn(&Gesture) -> Option<Action>>;

/// What a reader did to a node.
pub enum Gesture {
    /// A click, a tap, Enter or Space, with the index of the spot that it landed on.
    Press(Option<usize>),
    /// A new value in a field.
    Enter(Text),
}

/// Something that a reader can point at or focus, such as square 5 of the coin board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Spot {
    pub area: &'static str,
    pub index: usize,
}

/// An element holds either text or children. Boxed, so that a chain of calls passes one pointer.
pub struct Node(pub(super) Box<Description>);

#[derive(Default)]
pub(super) struct Description {
    pub tag: &'static str,
    pub key: usize,
    pub attributes: Vec<(&'static str, Text)>,
    pub text: Option<Text>,
    pub children: Vec<Node>,
    pub spot: Option<Spot>,
    /// Which of the three marks a cell has.
    pub marks: [bool; 3],
    pub handler: Option<Handler>,
}

pub fn element(tag: &'static str) -> Node {
    Node(Box::new(Description {
        tag,
        ..Description::default()
    }))
}

/// A `div` with a class.
pub fn block(class: &str) -> Node {
    element("div").class(class)
}

/// A `span` with a class and text.
pub fn span(class: &str, text: impl Show) -> Node {
    element("span").class(class).text(text)
}

impl Node {
    /// Sets an attribute. Setting it again adds a word to it, as `class` and `part` need.
    pub fn attr(self, name: &'static str, value: impl Show) -> Self {
        self.add(name, value.text())
    }

    fn add(mut self, name: &'static str, value: Text) -> Self {
        match self
            .0
            .attributes
            .iter()
            .position(|(known, _)| *known == name)
        {
            Some(index) => {
                let (_, words) = self.0.attributes.swap_remove(index);
                self.add(name, text!(words, " ", value))
            }
            None => {
                self.0.attributes.push((name, value));
                self
            }
        }
    }

    pub fn attr_if(self, condition: bool, name: &'static str, value: &str) -> Self {
        if condition {
            self.attr(name, value)
        } else {
            self
        }
    }

    /// Sets an ARIA state to `true` or `false`.
    pub fn state(self, name: &'static str, value: bool) -> Self {
        self.attr(name, if value { "true" } else { "false" })
    }

    pub fn class(self, class: &str) -> Self {
        self.class_if(!class.is_empty(), class)
    }

    pub fn class_if(self, condition: bool, class: &str) -> Self {
        self.attr_if(condition, "class", class)
    }

    pub fn part(self, part: impl Show) -> Self {
        self.attr("part", part)
    }

    pub fn role(self, role: &str) -> Self {
        self.attr("role", role)
    }

    /// The name that a screen reader speaks.
    pub fn label(self, label: impl Show) -> Self {
        self.attr("aria-label", label)
    }

    /// Children are matched by their place, so hide one that comes and goes before a control.
    pub fn hidden(self, is_hidden: bool) -> Self {
        self.attr_if(is_hidden, "hidden", "")
    }

    pub fn text(mut self, text: impl Show) -> Self {
        self.0.text = Some(text.text());
        self
    }

    pub fn child(mut self, child: Node) -> Self {
        self.0.children.push(child);
        self
    }

    /// An element is replaced, and not patched, when its key changes.
    pub fn key(mut self, key: usize) -> Self {
        self.0.key = key;
        self
    }

    /// Lets the view know when this node is pointed at or focused.
    pub fn spot(mut self, area: &'static str, index: usize) -> Self {
        self.0.spot = Some(Spot { area, index });
        self
    }

    /// Takes the focus when an action removes the control that had it. Give this to something that
    /// cannot be pressed, just before the next control, so that a second press does nothing.
    pub fn catches_focus(self, condition: bool) -> Self {
        self.attr_if(condition, "data-catches-focus", "")
            .attr_if(condition, "tabindex", "-1")
    }

    pub fn on(mut self, handler: impl Fn(&Gesture) -> Option<Action> + 'static) -> Self {
        self.0.handler = Some(Box::new(handler));
        self
    }

    pub fn on_press<A: Clone + 'static>(self, action: A) -> Self {
        self.on(move |gesture| match gesture {
            Gesture::Press(_) => Some(Box::new(action.clone())),
            Gesture::Enter(_) => None,
        })
    }

    /// Rewrites all that is seen or spoken, here and in every child.
    pub fn reword(&mut self, reword: &dyn Fn(&str) -> Text) {
        let node = &mut *self.0;
        if let Some(text) = &mut node.text {
            *text = reword(text);
        }
        for (name, value) in &mut node.attributes {
            if *name == "aria-label" {
                *value = reword(value);
            }
        }
        for child in &mut node.children {
            child.reword(reword);
        }
    }

    /// The value of an attribute.
    pub fn get(&self, name: &str) -> Option<&str> {
        let (_, value) = self.0.attributes.iter().find(|(known, _)| *known == name)?;
        Some(value)
    }
}
