//! `#[go_methods]` on blocks that were not written for reflection.

#![forbid(unsafe_code)]
#![allow(dead_code, reason = "some methods are there only to be listed")]

mod consuming;
mod generic_types;
mod instances;
mod iterators;
mod left_out;
mod odd_signatures;
mod trait_objects;

use gotype::{Any, ErrorKind, GoType, Result, Type};

/// The exported methods of `&mut T`, which include those of `T`.
fn method_names<T: GoType>() -> Vec<&'static str> {
    let methods = Type::of::<T>().pointer_to().methods();
    methods.map(|method| method.name()).collect()
}

fn unreflected_names<T: GoType>() -> Vec<&'static str> {
    let left_out = Type::of::<T>().unreflected_methods();
    left_out.map(|(name, _)| name).collect()
}

#[track_caller]
fn returned<T: GoType>(result: Result<Any<'_>>) -> T {
    result.unwrap().assert().unwrap()
}

/// The message of an operation that must be refused with this kind of error.
#[track_caller]
fn refusal<T>(result: Result<T>, kind: ErrorKind) -> String {
    let error = result.err().expect("the operation must be refused");
    assert_eq!(error.kind(), kind, "{error}");
    error.to_string()
}
