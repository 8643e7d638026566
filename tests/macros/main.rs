//! The macros on code as people write it.

mod conditional;
mod declarative;
mod default_bodies;
mod doc_comments;
mod enums;
mod generic_methods;
mod generics;
mod hygiene;
mod interfaces;
mod lints;
mod names;
mod ordinary_code;
mod signatures;

use gotype::{Any, GoType, Result, Type};

fn field_names<T: GoType>() -> Vec<&'static str> {
    Type::of::<T>().fields().map(|field| field.name()).collect()
}

/// The exported methods of `&mut T`, which include those of `T`.
fn method_names<T: GoType>() -> Vec<&'static str> {
    Type::of::<T>()
        .pointer_to()
        .methods()
        .map(|method| method.name())
        .collect()
}

#[track_caller]
fn returned<T: GoType>(result: Result<Any<'_>>) -> T {
    result.unwrap().assert().unwrap()
}

/// The text of a result that borrows it.
#[track_caller]
fn text(result: Result<Any<'_>>) -> String {
    result
        .unwrap()
        .downcast_ref::<str>()
        .expect("the result is a `&str`")
        .to_owned()
}
