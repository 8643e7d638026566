//! Random values that borrow, read through `view_of` and compared with a model: safety rule 16.
//!
//! Each part must have the model's kind, flags and text. Then every way out of it and into it is
//! tried: nothing that is owned may point into the borrowed text, and the value must not change.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use gotype::prelude::*;
use gotype::{Reflect, view_of};
use proptest::collection::vec;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

#[derive(GoType)]
enum Expr<'a> {
    Word(&'a str),
    Fixed(&'static str),
    Either(Cow<'a, str>),
    Lent(&'a String),
    Object(Box<dyn Reflect>),
    Slot(Cell<&'a str>),
    Sink(fn(&'a str)),
    List(Vec<Self>),
    Boxed(Box<Self>),
    Maybe(Option<Rc<Self>>),
    Named(BTreeMap<&'a str, Self>),
    Hidden(Box<Private<'a>>),
}

const LEAVES: u8 = 7;
const VARIANTS: u8 = 12;

#[derive(GoType)]
struct Private<'a>(Expr<'a>);

/// Makes an expression whose shape the numbers choose, and whose borrows are of `home`.
fn build<'a>(choices: &mut impl Iterator<Item = u8>, home: &'a String, depth: u8) -> Expr<'a> {
    let choice = choices.next().unwrap_or(0);
    let text = &home[usize::from(choice) % home.len()..];
    let mut inner = || build(choices, home, depth + 1);
    match choice % if depth < 4 { VARIANTS } else { LEAVES } {
        0 => Expr::Word(text),
        1 => Expr::Fixed("fixed"),
        2 => Expr::Either(Cow::Borrowed(text)),
        3 => Expr::Lent(home),
        4 => Expr::Object(Box::new(text.to_owned())),
        5 => Expr::Slot(Cell::new(text)),
        6 => Expr::Sink(|_| panic!("a function that takes a borrow was called")),
        7 => Expr::List(vec![inner(), inner()]),
        8 => Expr::Boxed(Box::new(inner())),
        9 => Expr::Maybe(Some(Rc::new(inner()))),
        10 => Expr::Named(BTreeMap::from([(text, inner())])),
        _ => Expr::Hidden(Box::new(Private(inner()))),
    }
}

/// What reflection must show of a part.
#[derive(Debug, PartialEq)]
struct Node {
    kind: Kind,
    /// Its type mentions the lifetime.
    borrows: bool,
    text: Option<String>,
    parts: Vec<Node>,
}

fn node(kind: Kind, borrows: bool, parts: impl IntoIterator<Item = Node>) -> Node {
    Node {
        kind,
        borrows,
        text: None,
        parts: parts.into_iter().collect(),
    }
}

fn leaf(kind: Kind, borrows: bool, text: &str) -> Node {
    Node {
        text: Some(text.to_owned()),
        ..node(kind, borrows, [])
    }
}

/// The model of an expression, read from it with plain Rust.
fn model(expr: &Expr<'_>) -> Node {
    let pointer = |target| node(Kind::Pointer, true, [target]);
    let field = match expr {
        Expr::Word(text) => leaf(Kind::String, true, text),
        Expr::Fixed(text) => leaf(Kind::String, false, text),
        Expr::Either(text) => leaf(Kind::String, true, text),
        Expr::Lent(text) => pointer(leaf(Kind::String, false, text)),
        Expr::Object(object) => {
            let text = leaf(Kind::String, false, &object.reflect().to_string());
            node(Kind::Interface, false, [text])
        }
        Expr::Slot(slot) => leaf(Kind::Opaque, true, slot.get()),
        Expr::Sink(_) => node(Kind::Opaque, true, []),
        Expr::List(list) => node(Kind::Slice, true, list.iter().map(model)),
        Expr::Boxed(boxed) => pointer(model(boxed)),
        Expr::Maybe(maybe) => node(Kind::Option, true, maybe.as_deref().map(model).map(pointer)),
        Expr::Named(named) => {
            let entries = named.iter();
            let parts =
                entries.flat_map(|(key, value)| [leaf(Kind::String, true, key), model(value)]);
            node(Kind::Map, true, parts)
        }
        Expr::Hidden(private) => pointer(node(Kind::Struct, true, [model(&private.0)])),
    };
    node(Kind::Enum, true, [field])
}

fn parts(value: Value<'_>) -> Vec<Value<'_>> {
    match value.kind() {
        Kind::Struct | Kind::Enum | Kind::Tuple => {
            value.fields().unwrap().map(|(_, field)| field).collect()
        }
        Kind::Slice => value.iter().unwrap().collect(),
        Kind::Map => value.entries().unwrap().flat_map(<[_; 2]>::from).collect(),
        _ => value.elem().into_iter().collect(),
    }
}

fn points_into(value: Value<'_>, home: &str) -> bool {
    let range = home.as_bytes().as_ptr_range();
    let is_inside = value.str().is_ok_and(|text| range.contains(&text.as_ptr()));
    is_inside || parts(value).into_iter().any(|part| points_into(part, home))
}

/// Every `'static` type that a part could be mistaken for.
macro_rules! for_each_static_type {
    ($each:ident) => {
        $each!(&'static str);
        $each!(Cow<'static, str>);
        $each!(&'static String);
        $each!(Cell<&'static str>);
        $each!(fn(&'static str));
        $each!(Expr<'static>);
        $each!(Vec<Expr<'static>>);
        $each!(Box<Expr<'static>>);
        $each!(Rc<Expr<'static>>);
        $each!(Option<Rc<Expr<'static>>>);
        $each!(BTreeMap<&'static str, Expr<'static>>);
        $each!(Private<'static>);
    };
}

fn try_every_way_out(value: &Value<'_>, borrows: bool, home: &str) {
    let mut copies = vec![
        value.to_any(),
        value.view().interface().and_then(Any::into_owned),
    ];
    macro_rules! try_as {
        ($ty:ty) => {
            assert!(!borrows || value.downcast_ref::<$ty>().is_none());
            let any = value.view().interface();
            assert!(!borrows || !any.is_ok_and(|any| any.downcast::<$ty>().is_ok()));
            copies.push(value.convert(Type::of::<$ty>()));
            copies.push(value.coerce(Type::of::<$ty>()));
            copies.push(Type::of::<Option<$ty>>().wrap(value.view()));
        };
    }
    for_each_static_type!(try_as);
    copies.push(Type::of::<Box<Any<'static>>>().wrap(value.view()));
    for copy in copies.iter().flatten() {
        assert!(!points_into(copy.value(), home), "{} leaks", copy.ty());
    }
}

fn try_every_way_in(mut value: Value<'_>, short: &str) {
    assert!(!value.can_addr());
    assert!(value.set(short).is_err() && value.set(Any::new("static")).is_err());
    assert!(value.set_zero().is_err() && value.append(Expr::Word("")).is_err());
    assert!(value.borrow_mut().is_err() && value.reborrow().unique_elem().is_none());
    assert!(value.call(args![Any::new("static")]).is_err());
}

fn check(mut value: Value<'_>, node: &Node, is_exported: bool, home: &str) {
    assert_eq!(value.kind(), node.kind);
    assert_eq!(value.ty().holds_borrow(), node.borrows);
    assert_eq!(value.can_interface(), is_exported);
    let shown = node.text.as_deref().filter(|_| node.kind == Kind::String);
    assert_eq!(value.str().ok(), shown);
    assert!(!node.borrows || value.ty().zero().is_err());

    try_every_way_out(&value, node.borrows, home);
    try_every_way_in(value.reborrow(), &String::from("short"));

    let parts = parts(value);
    assert_eq!(parts.len(), node.parts.len());
    // The only struct is `Private`.
    let is_exported = is_exported && node.kind != Kind::Struct;
    for (part, node) in parts.into_iter().zip(&node.parts) {
        check(part, node, is_exported, home);
    }
}

#[test]
fn a_view_agrees_with_the_model_and_lets_no_borrow_in_or_out() {
    let config = Config {
        failure_persistence: None,
        ..Config::default()
    };
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::XorShift));
    let seen = RefCell::new(BTreeSet::new());
    let result = runner.run(&vec(0..u8::MAX, 1..24), |choices| {
        let home = String::from("borrowed");
        let expr = build(&mut choices.into_iter(), &home, 0);
        let before = model(&expr);
        check(view_of(&expr), &before, true, &home);
        assert_eq!(model(&expr), before);
        seen.borrow_mut()
            .insert(view_of(&expr).variant().unwrap().index());
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
    assert_eq!(seen.borrow().len(), usize::from(VARIANTS));
}

#[test]
fn the_search_for_leaks_finds_a_borrow() {
    let home = String::from("borrowed");
    let expr = Expr::List(vec![Expr::Word(&home[2..])]);
    assert!(points_into(view_of(&expr), &home));
    assert!(!points_into(view_of(&Expr::Word("other")), &home));
}
