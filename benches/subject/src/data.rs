//! Ordinary data: a syntax tree, maps and boxes.
//!
//! The enums have a `repr` because facet needs one.

use std::collections::BTreeMap;

#[cfg(feature = "peers")]
use bevy_reflect::Reflect;
#[cfg(feature = "peers")]
use facet::Facet;
use gotype::GoType;
use serde::{Deserialize, Serialize};

/// A node of a syntax tree. It has no boxes, which bevy_reflect cannot reflect.
#[derive(Debug, PartialEq, Serialize, Deserialize, GoType)]
#[cfg_attr(feature = "peers", derive(Reflect, Facet), reflect(no_field_bounds))]
#[repr(u8)]
pub enum Node {
    Number {
        value: i64,
        suffix: Option<String>,
    },
    Name {
        text: String,
        line: u32,
    },
    Call {
        function: String,
        arguments: Vec<Node>,
        is_method: bool,
    },
    Let {
        name: String,
        annotation: Option<String>,
        values: Vec<Node>,
    },
    Block {
        label: Option<String>,
        statements: Vec<Node>,
    },
}

/// The same sequence of choices in every run.
struct Choices(u32);

impl Choices {
    fn below(&mut self, limit: u32) -> u32 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (self.0 >> 16) % limit
    }

    fn word(&mut self) -> String {
        const WORDS: [&str; 6] = ["i", "len", "item", "total", "buffer", "position"];
        WORDS[self.below(6) as usize].into()
    }

    fn optional_word(&mut self) -> Option<String> {
        (self.below(2) == 0).then(|| self.word())
    }
}

/// A tree of exactly `size` nodes.
fn node(size: u32, choices: &mut Choices) -> Node {
    match (size, choices.below(3)) {
        (1, 0) => Node::Number {
            value: choices.below(1000).into(),
            suffix: choices.optional_word(),
        },
        (1, _) => Node::Name {
            text: choices.word(),
            line: choices.below(500),
        },
        (_, 0) => Node::Call {
            function: choices.word(),
            arguments: children(size - 1, choices),
            is_method: choices.below(2) == 0,
        },
        (_, 1) => Node::Let {
            name: choices.word(),
            annotation: choices.optional_word(),
            values: children(size - 1, choices),
        },
        _ => Node::Block {
            label: choices.optional_word(),
            statements: children(size - 1, choices),
        },
    }
}

/// Up to four trees, of `size` nodes in all.
fn children(size: u32, choices: &mut Choices) -> Vec<Node> {
    let count = size.min(2 + choices.below(3));
    let share = |index| (size + index) / count;
    (0..count).map(|i| node(share(i), choices)).collect()
}

/// A syntax tree of 1,100 nodes.
pub fn tree() -> Node {
    node(1100, &mut Choices(1))
}

#[derive(Debug, PartialEq, Serialize, Deserialize, GoType)]
#[cfg_attr(feature = "peers", derive(Reflect, Facet))]
pub struct Article {
    pub price: i64,
    pub stock: BTreeMap<String, u32>,
}

/// A map of 200 articles, each with a map of three entries.
pub fn maps() -> BTreeMap<String, Article> {
    let mut choices = Choices(2);
    let mut article = || Article {
        price: choices.below(10_000).into(),
        stock: ["north", "south", "west"]
            .map(|store| (store.into(), choices.below(100)))
            .into(),
    };
    (0..200)
        .map(|index| (format!("article-{index}"), article()))
        .collect()
}

#[derive(Debug, PartialEq, Serialize, Deserialize, GoType)]
#[cfg_attr(feature = "peers", derive(Facet))]
#[repr(u8)]
pub enum Formula {
    Number(i64),
    Negate(Box<Formula>),
    Add {
        left: Box<Formula>,
        right: Box<Formula>,
    },
}

/// A formula of exactly `size` nodes.
fn formula(size: u32, choices: &mut Choices) -> Formula {
    if size == 1 {
        Formula::Number(choices.below(1000).into())
    } else if size == 2 || choices.below(4) == 0 {
        Formula::Negate(formula(size - 1, choices).into())
    } else {
        Formula::Add {
            left: formula(size / 2, choices).into(),
            right: formula((size - 1) / 2, choices).into(),
        }
    }
}

/// A formula of 1,000 boxed nodes.
pub fn boxes() -> Formula {
    formula(1000, &mut Choices(3))
}
