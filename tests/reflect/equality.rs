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

/// Each level holds the one below twice, so a walk that forgets what it has seen does not end.
#[test]
fn comparability_is_worked_out_once_for_each_type() -> Result<()> {
    macro_rules! nest {
        ($last:ident) => {};
        ($below:ident $name:ident $($rest:ident)*) => {
            #[derive(GoType)]
            #[allow(dead_code, reason = "only the types matter")]
            enum $name { A($below), B(Option<$below>), C }
            nest!($name $($rest)*);
        };
    }
    #[derive(GoType)]
    struct L0;
    nest!(L0 L1 L2 L3 L4 L5 L6 L7 L8 L9 L10 L11 L12 L13 L14 L15 L16 L17 L18 L19 L20);
    nest!(L20 L21 L22 L23 L24 L25 L26 L27 L28 L29 L30 L31 L32 L33 L34 L35 L36 L37 L38 L39 L40);

    assert!(Type::of::<L40>().comparable());
    assert!(!Type::of::<(L40, Vec<u8>)>().comparable());
    assert!(value_of(&L40::C).equal(&value_of(&L40::C))?);
    assert!(!value_of(&L40::C).equal(&value_of(&L40::B(None)))?);
    Ok(())
}
