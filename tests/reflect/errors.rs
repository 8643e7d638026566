//! What an `Error` holds beside its message, and the limits on what a message quotes.

use std::collections::BTreeMap;
use std::error::Error as _;

use gotype::prelude::*;
use gotype::{Error, Result};

#[derive(GoType, Default)]
struct Order {
    pub count: u8,
    pub lines: Vec<Line>,
    pub notes: BTreeMap<String, String>,
}

#[derive(GoType, Default)]
struct Line {
    pub price: f32,
}

#[derive(GoType)]
enum State {
    Open,
}

#[go_methods]
impl Order {
    pub fn take(&self, count: u8) -> u8 {
        count
    }
}

#[test]
fn a_mismatch_has_both_types() -> Result<()> {
    let mut order = Order::default();
    let errors = [
        value_of(&mut order).field(0)?.set(1.5f32).unwrap_err(),
        value_of(&order)
            .call_method("take", args![1.5f32])
            .unwrap_err(),
        Any::new(1.5f32).assert::<u8>().unwrap_err(),
    ];
    for error in errors {
        assert_eq!(error.expected(), Some(Type::of::<u8>()), "{error}");
        assert_eq!(error.actual(), Some(Type::of::<f32>()), "{error}");
    }
    Ok(())
}

#[test]
fn a_wrong_kind_has_the_type_that_was_met() {
    let error = value_of(&1u8).str().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::WrongKind);
    assert_eq!(error.actual(), Some(Type::of::<u8>()));
    assert_eq!(error.expected(), None);
}

#[test]
fn a_failed_path_has_its_place_and_its_cause() {
    let order = Order {
        lines: vec![Line::default()],
        ..Order::default()
    };
    let error = value_of(&order).path("lines[0].prise").unwrap_err();
    assert!(error.path().unwrap().starts_with("lines[0]"), "{error:?}");
    let cause: &Error = error.source().unwrap().downcast_ref().unwrap();
    assert_eq!(cause.kind(), ErrorKind::NotFound);
    assert!(error.to_string().ends_with(&cause.to_string()));
}

#[test]
fn a_clone_keeps_every_fact() {
    let error = Any::new(1.5f32).assert::<u8>().unwrap_err();
    let error = error.context("cannot load").at_path("count");
    let clone = error.clone();
    assert_eq!(clone.to_string(), error.to_string());
    assert_eq!(clone.path(), Some("count"));
    assert_eq!(clone.expected(), Some(Type::of::<u8>()));
    assert!(clone.source().is_some());
}

#[test]
fn a_number_that_may_not_fit_is_sent_to_coerce() -> Result<()> {
    let mut order = Order::default();
    let errors = [
        value_of(&mut order).field(0)?.set(300).unwrap_err(),
        value_of(&mut order).field(0)?.set(-1i8).unwrap_err(),
        value_of(&mut 0f32).elem()?.set(1u64).unwrap_err(),
    ];
    for message in errors.map(|error| error.to_string()) {
        assert!(message.contains("`coerce`"), "{message}");
        assert!(!message.contains("`convert`"), "{message}");
    }
    Ok(())
}

#[test]
fn a_huge_name_is_cut_in_every_message() -> Result<()> {
    let name = "x".repeat(1 << 20);
    let mut order = Order::default();
    let errors = [
        value_of(&order).field_by_name(&name).unwrap_err(),
        value_of(&order).method_by_name(&name).unwrap_err(),
        value_of(&order).call_method(&name, args![]).unwrap_err(),
        value_of(&order).path(&name).unwrap_err(),
        value_of(&order).field(2)?.map_index(&name).unwrap_err(),
        value_of(&mut order).path_or_insert(&name).unwrap_err(),
        Type::lookup(&name).unwrap_err(),
        Type::of::<u8>().parse(&name).unwrap_err(),
        Type::of::<State>().parse(&name).unwrap_err(),
    ];
    for message in errors.map(|error| error.to_string()) {
        assert!(message.len() < 2000, "{}", &message[..200]);
        assert!(message.contains("cut at"), "{message}");
    }
    Ok(())
}
