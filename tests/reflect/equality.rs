//! Go's `==`.

use std::cell::Cell;
use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

use gotype::Result;
use gotype::prelude::*;

#[derive(GoType)]
struct Key {
    pub name: String,
    secret: u8,
}

#[derive(GoType)]
enum Shape {
    Dot,
    Line(u8),
}

#[derive(GoType)]
struct Recursive(pub Option<Box<Recursive>>);

fn equal<A: GoType, B: GoType>(a: A, b: B) -> Result<bool> {
    Any::new(a).equal(&Any::new(b))
}

#[test]
fn comparable_types_are_those_of_go() {
    macro_rules! check {
        ($expected:literal: $($ty:ty),*) => { $(assert_eq!(Type::of::<$ty>().comparable(), $expected, stringify!($ty));)* };
    }
    check!(true: f64, String, Key, Shape, Recursive, [u8; 2], (), Option<u8>, Rc<Vec<u8>>, Any<'static>, Duration);
    check!(false: Vec<u8>, HashMap<u8, u8>, fn(), Cell<u8>, (u8, Vec<u8>), [Vec<u8>; 0], Result<u8, Vec<u8>>);
}

#[test]
fn values_compare_by_type_and_content() -> Result<()> {
    let key = |secret| Key {
        name: "a".into(),
        secret,
    };
    assert!(equal(key(1), key(1))? && !equal(key(1), key(2))?);
    assert!(equal(Shape::Line(1), Shape::Line(1))? && !equal(Shape::Line(1), Shape::Line(2))?);
    assert!(!equal(Shape::Dot, Shape::Line(0))? && !equal([1u8, 2], [1u8, 3])?);
    assert!(
        equal(Some(1u8), Some(1u8))?
            && equal(None::<u8>, None::<u8>)?
            && !equal(Some(0u8), None::<u8>)?
    );
    assert!(!equal(1u8, 1i8)? && !equal(f64::NAN, f64::NAN)? && equal(0.0f64, -0.0f64)?);
    assert!(Any::from(&1u8).equal(&Any::new(1u8))?);
    Ok(())
}

#[test]
fn nil_equals_only_nil() -> Result<()> {
    assert!(
        equal(Any::nil(), Any::nil())?
            && !equal(Any::nil(), None::<u8>)?
            && !equal(vec![1u8], Any::nil())?
    );
    Ok(())
}

#[test]
fn pointers_compare_by_their_target() -> Result<()> {
    let shared = Rc::new(vec![1u8]);
    assert!(equal(shared.clone(), shared.clone())? && !equal(shared, Rc::new(vec![1u8]))?);
    assert!(!value_of(&mut 1u8).equal(&value_of(&mut 1u8))?);
    Ok(())
}

#[test]
fn an_uncomparable_type_is_an_error_only_where_go_panics() -> Result<()> {
    refused!(
        equal(vec![1u8], vec![1u8]),
        Uncomparable,
        "cannot compare two values of `Vec<u8>` with `==`: the type is not comparable; use `deep_equal`"
    );
    assert!(!equal(vec![1u8], vec![1i8])?);
    let holding_a_list = |first: u8| (first, Any::new(vec![0u8]));
    refused!(equal(holding_a_list(1), holding_a_list(1)), Uncomparable);
    assert!(!equal(holding_a_list(1), holding_a_list(2))?);
    Ok(())
}
