//! Function pointers and closures.

use std::rc::Rc;

use gotype::Result;
use gotype::prelude::*;

#[derive(GoType)]
struct Hooks {
    pub on_name: Box<dyn Fn(&str) -> usize>,
    pub counter: Box<dyn FnMut() -> u32>,
    pub optional: Option<fn()>,
    hidden: fn(),
}

fn hooks() -> Hooks {
    let mut count = 0;
    let counter = Box::new(move || {
        count += 1;
        count
    });
    Hooks {
        on_name: Box::new(str::len),
        counter,
        optional: None,
        hidden: || (),
    }
}

#[test]
fn a_function_type_has_inputs_and_outputs() {
    let ty = Type::of::<fn(&str, &mut u8) -> (bool, char)>();
    assert_eq!(
        (ty.kind(), ty.num_in(), ty.num_out(), ty.is_variadic()),
        (Kind::Func, 2, 2, false)
    );
    assert_eq!(
        [ty.input(0), ty.input(1), ty.input(2)],
        [
            Some(Type::of::<str>()),
            Some(Type::of::<u8>().pointer_to()),
            None
        ]
    );
    assert_eq!(
        (ty.output(1), Type::of::<fn()>().num_out()),
        (Some(Type::of::<char>()), 0)
    );
    assert_eq!(ty.to_string(), "fn(&str, &mut u8) -> (bool, char)");
}

#[test]
fn pointers_and_closures_are_called() -> Result<()> {
    let add: fn(i64, i64) -> i64 = |a, b| a + b;
    let push: fn(&mut String, char) = String::push;
    let shared: Rc<dyn Fn(u8) -> u8> = Rc::new(|n| n * 2);
    let mut text = String::new();
    assert_eq!(value_of(&add).call(args![1i64, 2i64])?.assert::<i64>()?, 3);
    assert_eq!(
        value_of(&shared)
            .to_any()?
            .value()
            .call(args![4u8])?
            .assert::<u8>()?,
        8
    );
    assert_eq!(
        value_of(&hooks())
            .field(0)?
            .call(args![String::from("four")])?
            .assert::<usize>()?,
        4
    );
    value_of(&push).call(args![&mut text, 'x'])?;
    assert_eq!(text, "x");
    refused!(
        value_of(&add).call(args![1i64]),
        ArgCount,
        "cannot call `fn(i64, i64) -> i64`: it takes 2 arguments (i64, i64), but was given 1"
    );
    refused!(
        value_of(&add).call(args![1i64, true]),
        TypeMismatch,
        "cannot call `fn(i64, i64) -> i64`: argument 2: expected `i64`, found `bool`"
    );
    refused!(
        value_of(&1u8).call(args![]),
        WrongKind,
        "cannot use `call` on this `u8`: it is of kind Uint8, and not a function or a bound method"
    );
    Ok(())
}

#[test]
fn a_closure_with_state_must_be_addressable() -> Result<()> {
    let mut hooks = hooks();
    refused!(
        value_of(&hooks).field(1)?.call(args![]),
        Unaddressable,
        "cannot call `Hooks.counter`: it is not addressable; start from `value_of(&mut x)`, and pass through no \
         `view`, `&`, `Rc`, `Arc` or key"
    );
    for expected in 1..=2 {
        assert_eq!(
            value_of(&mut hooks)
                .field(1)?
                .call(args![])?
                .assert::<u32>()?,
            expected
        );
    }
    Ok(())
}

#[test]
fn a_function_field_is_set_unless_it_is_unexported() -> Result<()> {
    let mut hooks = hooks();
    let constant: Box<dyn Fn(&str) -> usize> = Box::new(|_| 9);
    value_of(&mut hooks).field(0)?.set(constant)?;
    assert_eq!((hooks.on_name)(""), 9);
    refused!(value_of(&hooks).field(2)?.call(args![]), WrongKind);
    refused!(value_of(&hooks).field(3)?.call(args![]), Unexported);
    Ok(())
}

#[test]
fn a_closure_keeps_the_bounds_of_its_pointer() -> Result<()> {
    let shared: std::sync::Arc<dyn Fn(u8) -> u8> = std::sync::Arc::new(|n| n + 1);
    assert_eq!(
        value_of(&shared)
            .to_any()?
            .value()
            .call(args![1u8])?
            .assert::<u8>()?,
        2
    );
    let mut changing: Box<dyn FnMut(&str) -> usize + Send + Sync> = Box::new(str::len);
    refused!(value_of(&changing).call(args!["ab"]), Unaddressable);
    assert_eq!(
        value_of(&mut changing)
            .call(args!["ab"])?
            .assert::<usize>()?,
        2
    );
    let shareable = [type_of(&shared), type_of(&changing)]
        .map(|ty| ty.implements(Type::of::<gotype::SyncAny>()));
    assert_eq!(shareable, [false, true]);
    Ok(())
}
