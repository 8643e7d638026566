//! Any text as a path through a value that has something of every kind.

#![no_main]

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use gotype::prelude::*;
use gotype::{Path, Result};

#[derive(GoType, Clone, Debug, Default, PartialEq)]
#[go(export)]
struct Node {
    n: u8,
    next: Option<Box<Node>>,
    kids: BTreeMap<String, Node>,
    list: Vec<(i8, Option<u8>)>,
    #[go(embed)]
    base: Base,
}

#[derive(GoType, Clone, Debug, Default, PartialEq)]
#[go(export)]
struct Base {
    ids: BTreeMap<i16, Option<[u8; 2]>>,
}

#[derive(GoType, Clone, Debug, PartialEq)]
enum Shape {
    Dot { at: Option<Base> },
    Line(u8, u8),
}

#[derive(GoType, Debug, PartialEq)]
struct Root {
    pub node: Node,
    pub shapes: [Shape; 2],
    /// `Shape` has no zero value, so nothing can be inserted here.
    pub named: BTreeMap<char, Shape>,
    pub set: BTreeSet<u64>,
    pub text: String,
    pub cell: RefCell<Option<Node>>,
    pub shared: Rc<Node>,
    private: Option<Node>,
}

fn root() -> Root {
    let leaf = Node {
        list: vec![(1, None), (2, Some(3))],
        ..Node::default()
    };
    let node = Node {
        kids: [
            ("a".into(), leaf.clone()),
            ("é \"\n".into(), Node::default()),
        ]
        .into(),
        base: Base {
            ids: [(-1, Some([4, 5])), (7, None)].into(),
        },
        ..leaf.clone()
    };
    Root {
        node,
        shapes: [Shape::Dot { at: None }, Shape::Line(6, 7)],
        named: [('a', Shape::Dot { at: None })].into(),
        set: [0, u64::MAX].into(),
        text: "é".into(),
        cell: RefCell::default(),
        shared: Rc::new(leaf),
        private: None,
    }
}

/// All that can be seen of a result.
fn outcome(result: Result<Value<'_>>) -> Result<(Type, bool, bool, String), (ErrorKind, String)> {
    result
        .map(|value| {
            (
                value.ty(),
                value.can_set(),
                value.can_interface(),
                value.to_string(),
            )
        })
        .map_err(|error| (error.kind(), error.to_string()))
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (original, mut data) = (root(), root());
    let parsed = Path::parse(text);
    let follow = |value: Value<'_>| match &parsed {
        Ok(path) => outcome(path.get(value)),
        Err(error) => Err((error.kind(), error.to_string())),
    };
    match &parsed {
        Ok(path) => assert_eq!(path.as_str(), text),
        Err(error) => assert_eq!(error.kind(), ErrorKind::Parse),
    }

    let shared = outcome(value_of(&data).path(text));
    assert_eq!(shared, follow(value_of(&data)));
    assert!(
        !matches!(shared, Ok((_, true, ..))),
        "a path from `&` can be set"
    );
    let before = outcome(value_of(&mut data).path(text));
    assert_eq!(before, follow(value_of(&mut data)));
    assert_eq!(data, original, "reading changed the value");

    let inserted = outcome(value_of(&mut data).path_or_insert(text));
    if inserted.is_err() || before.is_ok() {
        assert_eq!(inserted.as_ref().ok(), before.as_ref().ok());
        assert_eq!(data, original, "something was inserted for nothing");
    } else {
        assert_eq!(
            inserted,
            follow(value_of(&mut data)),
            "what was inserted cannot be read back"
        );
    }
    assert_eq!(
        (&data.shared, &data.private),
        (&original.shared, &original.private)
    );
});
